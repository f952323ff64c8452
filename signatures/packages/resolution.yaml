# Faults of packages that another try will not cure.

- id: stale-package-lists
  title: apt asked for a package version that the mirror no longer has
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'E: Failed to fetch \S+\.deb 404 Not Found'
  ends_within: 50
  explanation: The package lists in the runner's image are older than the mirror, which has replaced this version.
  fixes:
    - summary: Refresh the lists before installing; in a Dockerfile, in the same `RUN`.
      command: sudo apt-get update
  examples:
    - 'E: Failed to fetch http://deb.example.org/pool/main/m/mpich/mpich_4.0.2-3_amd64.deb  404  Not Found [IP: 192.0.2.8 80]'

- id: package-source-broken
  title: A package source has closed, moved or changed its key
  verdict: environment
  survivable: true
  priority: 11
  patterns:
    - 'E: The repository ''.*'' (?:(?:does not have|no longer has) a Release file|is (?:not|no longer) signed)'
    - 'E: Release file for \S+ is expired|E: Repository ''.*'' changed its ''\w+'' value'
    - 'E: Failed to fetch \S+/(?:InRelease|Release|Packages\S*) 40[1-4] '
    - 'Could not resolve host: mirrorlist\.|Cannot find a valid baseurl for repo|No URLs in mirrorlist|GPG check FAILED'
    - 'UnavailableInvalidChannel: |CondaToSNonInteractiveError'
    - '^error: \S+ signature from ".*" is (?:invalid|unknown trust)|One of the configured repositories failed'
    - 'Error: No binary for \S+ found when cache-only specified'
  ends_within: 40
  explains: [download-failed, package-not-found]
  explanation: >-
    The source no longer serves this release of the system, or cannot be trusted with the key on
    file. That happens when a release reaches its end of life, and when a vendor renews its key.
  fixes:
    - summary: Move to a supported release, import the vendor's current key, or remove the source if the job does not need it.
  examples:
    - "E: The repository 'http://deb.example.org/debian buster Release' does not have a Release file."
    - 'error: mingw64: signature from "Packager <packages@example.org>" is unknown trust'

- id: package-not-found
  title: A package, or the version asked for, was not found
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 14
  patterns:
    - 'E: (?:Unable to locate package (?P<package>\S+)|Package ''(?P<name>\S+)'' has no installation candidate|Version ''\S+'' for ''\S+'' was not found)'
    - '(?:Could not find a version that satisfies the requirement|No matching distribution found for|Error: Unable to find a match:|error: target not found:) (?P<package>[\w.-]+)'
    - '(?:PackagesNotFoundError|ResolvePackageNotFound):|nothing provides (?:requested )?(?P<package>\S+)|(?P<name>\S+)(?: \S+)? does not exist \(perhaps a'
    - 'No available formula with the name "(?P<package>\S+)"|Error: (?P<name>\S+) has been disabled because|(?P<apk>\S+) \(no such package\)'
    - 'npm (?:ERR!|error) (?:notarget No matching version found for|404 Not Found - GET) (?P<package>\S+)|error: no matching package named (?P<name>\S+)'
    - 'Could not find artifact (?P<package>\S+) in|ERROR: Package ''(?P<name>\S+)'' requires a different Python'
    - 'error NU110[12]: Unable to find package (?P<package>[\w.]+)|Couldn''t find any versions for "(?P<name>[^"]+)"|ERR_PNPM_NO_MATCHING_VERSION'
  ends_within: 50
  fingerprint: [package, name, apk]
  explanation: >-
    The index has no such package for this system or interpreter. Either the commit names it wrongly,
    or the image or the index has moved on, as when a `-latest` runner gets a new release.
  fixes:
    - summary: Check the name and version against this runner's system. With apt, run `apt-get update` first.
    - summary: Pin the runner's image, such as `ubuntu-24.04`, so that it does not change under you.
  examples:
    - 'E: Unable to locate package libmpich-devel'
    - 'ERROR: No matching distribution found for mesher==9.1'

- id: packages-conflict
  title: No set of package versions meets all requirements
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 13
  patterns:
    - 'The following packages have unmet dependencies|trying to overwrite ''\S+'', which is also in package'
    - 'LibMambaUnsatisfiableError|\bUnsatisfiableError: |Could not solve for environment specs|Cannot solve the request because of'
    - 'No solution found when resolving|version solving failed'
    - '==> Error: (?:failed to concretize|concretization failed)'
  ends_within: 100
  quote: 5
  explanation: >-
    Two requirements exclude each other. If the commit did not touch them, a new release of some
    dependency did it.
  fixes:
    - summary: Loosen the pin that the solver names, and install from a lock file so that new releases cannot break the job.
  examples:
    - 'error    libmamba Could not solve for environment specs'

- id: installer-refused
  title: The installer may not change this system
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'error: externally-managed-environment'
    - 'E: Could not open lock file \S+ - open \(13: Permission denied\)'
    - 'sudo: (?:a terminal is required to read the password|no tty present and no askpass)'
    - 'Error: The `brew link` step did not complete successfully|Error: Cannot install \S+ because conflicting formulae are installed'
    - 'E: dpkg was interrupted, you must manually run'
  unless:
    # The script carried on without it, or then failed a check of its own.
    - next: 60
      patterns:
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
        - '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b'
        - '^Successfully installed|test session starts'
  ends_within: 60
  fingerprint: [line]
  explanation: The step lacks the rights, or the files belong to another package manager or package.
  fixes:
    - summary: >-
        For pip, use a virtual environment. For apt, use `sudo`, which must
        work without a password. For Homebrew, `brew unlink` the package that is in the way, such as
        the other MPI.
  examples:
    - 'error: externally-managed-environment'
  near_misses:
    - |
      error: externally-managed-environment
      falling back to a virtual environment

- id: package-script-failed
  title: Someone else's package could not install itself
  role: consequence
  verdict: environment
  survivable: true
  priority: 3
  patterns:
    - '^Warning: The post-install step did not complete successfully'
    - '^Chocolatey (?:installed|upgraded) \d+/\d+ packages\. [1-9]\d* packages failed'
  unless:
    - {within: 12, patterns: ['package was not found with the source|Unable to find package']}
    - {next: 12, patterns: ['(?&got-further)', '(?&carried-on)']}
  ends_within: 8
  explains: [download-missing]
  explanation: The package's own script failed, or what it downloads has gone.
  fixes:
    - summary: Pin the last version that worked, or take the tool from another source.
  examples:
    - 'Chocolatey installed 0/1 packages. 1 packages failed.'
  near_misses:
    - |
      grpahviz not installed. The package was not found with the source(s) listed.
      Chocolatey installed 0/1 packages. 1 packages failed.

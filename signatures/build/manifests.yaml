- id: lock-file-stale
  title: The lock file does not match the project's dependencies
  verdict: code
  priority: 10
  patterns:
    - 'can only install packages when your package\.json and package-lock\.json'
    - 'ERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)'
    - 'Your lockfile needs to be updated, but yarn was run with'
    - 'The lockfile would have been modified by this install'
    - 'pyproject\.toml changed significantly since poetry\.lock was last generated'
    - 'lock ?file .*needs to be updated,? but `?--(?:locked|check)`? was (?:passed|provided)'
    - 'lock-?file not up-to-date with the (?:project|workspace)'
    - 'missing go\.sum entry for module'
    - 'go: updates to go\.mod needed'
    - 'lockfile had changes, but lockfile is frozen|the lockfile can''t be updated because frozen mode|cannot update the lock file \S+ because --locked'
  explanation: The dependencies were changed, and the lock file was not.
  fixes:
    - summary: Regenerate the lock file with the same tool, and commit it.
  examples:
    - 'error: The lockfile at `uv.lock` needs to be updated, but `--locked` was provided.'
    - 'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile"'

- id: manifest-error
  title: The project's manifest is missing, invalid or contradicts itself
  role: consequence
  verdict: code
  symptom: failed-check
  priority: 8
  patterns:
    - 'npm (?:ERR!|error) ERESOLVE (?:could not resolve|unable to resolve)'
    - 'npm (?:ERR!|error) (?:[Mm]issing script: .+|JSON\.parse .+|enoent .*ENOENT: no such file or directory, open .*package\.json)'
    - 'ERROR: Cannot install .+ because these package versions have conflicting dependencies'
    - 'ERROR: (?:Could not open requirements file|Invalid requirement): .+'
    - 'does not appear to be a Python project'
    - 'error: failed to (?:parse|load) manifest'
    - 'Unsatisfiable requirements detected for package \w+'
    - 'Non-parseable POM \S+'
    - 'Blocked mirror for repositories'
    - 'Could not find or load main class \S+'
    # The tools that the workflow sets up are not those that the project asks for.
    - 'The engine "\w+" is incompatible with this module|ERR_PNPM_(?:UNSUPPORTED_ENGINE|BAD_PM_VERSION|NO_SCRIPT|NO_LOCKFILE|NO_PKG_MANIFEST)|npm (?:ERR!|error) engine Unsupported engine'
    - 'cannot be built because it requires rustc|error: rustc \S+ is not supported by the following package|feature `edition20\d\d` is required|go\.mod requires go >= \S+ \(running go'
    - '(?:invalid (?:target|source) release: \d+|release version \d+ not supported|Unsupported class file major version \d+|compiled by a more recent version of the Java Runtime|Gradle plugin requires Java \d+)'
    - '^You must install or update \.NET to run|A compatible \.NET SDK was not found'
    # Cargo, Go, npm, Yarn, NuGet, Maven, Poetry, setuptools, Hatch
    - 'error: failed to select a version for|error: could not find `Cargo\.toml` in|error: no (?:bin|test|example) target named'
    - 'go: (?:go\.mod file not found|cannot find main module|errors parsing go\.mod|inconsistent vendoring)'
    - '`npm ci` command can only install with an existing|^error Command "[^"]+" not found|Couldn''t find a (?:script named|package\.json file)'
    - 'error NU1(?:004|008|01\d|107|201|202|605): .+|there is no POM in this directory|Could not locate Gemfile'
    - 'Poetry could not find a pyproject\.toml|Multiple top-level (?:packages|modules) discovered|configuration error: `(?:project|tool)\.|Unable to determine which files to ship'
  fingerprint: [line]
  quote: 3
  explanation: The tool, in the version that the job sets up, cannot use what the repository declares. Another try will fail the same way.
  examples:
    - 'npm error ERESOLVE could not resolve'
    - "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'requirements.txt'"
    - 'error mesher@6.0.0: The engine "node" is incompatible with this module. Expected version ">=18". Got "16.20.2"'
    - 'error: failed to select a version for the requirement `mesher = "^9"`'

# Package managers that could not reach their servers.

- id: system-packages-unreachable
  title: The system's package mirror failed
  verdict: flake
  specific: true
  survivable: true
  priority: 13
  patterns:
    # apt
    - 'E: Failed to fetch \S+ (?:.*(?:Mirror sync in progress|Hash Sum mismatch|Connection (?:failed|timed out|reset)|Could not (?:connect|resolve|wait)|(?:Unable|Cannot initiate the connection) to |Temporary failure|Error reading from server|Undetermined Error)|(?:408|429|5\d\d) )'
    - '^Err:\d+ https?://.* (?:Could not connect to \S+ \(\S+\), connection timed out|50[234] (?:Bad Gateway|Service Un|Gateway))'
    - 'Clearsigned file isn''t valid, got ''NOSPLIT''|Release file for \S+ is not valid yet'
    - 'gpg: keyserver receive failed: (?:Connection timed out|Server indicated a failure|End of file|No keyserver available|Cannot assign)'
    - 'lazr\.restfulclient\.errors\.ServerError: HTTP Error 5\d\d|Error: retrieving gpg key timed out'
    # dnf, zypper, apk and pacman
    - 'Status code: (?:429|5\d\d) for https?://|Curl error \((?:6|7|18|28|35|52|56|92)\): .* for https?://|Timeout exceeded when accessing ''http'
    - 'ERROR: \S+ (?:temporary error \(try again later\)|network error \(check Internet)'
    - 'error: failed retrieving file ''\S+'' from \S+ : (?:Operation too slow|(?:Connection|Resolving) timed? ?out|Could not resolve|The requested URL returned error: 5)'
    # Snap and Chocolatey
    - 'error: cannot (?:install|perform) .*(?:unable to contact snap store|too many requests|unexpected HTTP status code 5\d\d)'
    - 'Failed to fetch results from V2 feed at .*(?:429|50[0234])'
    # A dnf mirror that is half updated
    - 'Downloading successful, but checksum doesn''t match|Yum repo downloading error: .*all mirrors were already tried'
  unless:
    - within: 0
      patterns: ['resolve host: mirrorlist\.|^\[MIRROR\]']
    # `apt-get update` ends with this warning, and succeeds.
    - next: 40
      patterns: ['W: Some index files failed to download']
    - &progress
      next: 100
      patterns:
        - '^(?:Setting up \S+ \(|Complete!|OK: \d+ MiB|Successfully installed|Installed \d+ packages|added \d+ packages|Transaction finished|Executing transaction|Compiling \S+ v\d|Test project |-- Configuring done)|test session starts|^-- The \w+ compiler identification'
        - '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b'
        - 'The operation was cancell?ed\.$|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)'
        - '^up to date(?:, audited| in )|is already the newest version'
        # The script carried on without it, or then failed a check of its own.
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
  ends_within: 60
  explains: [package-not-found, package-source-broken, stale-package-lists, python-exception]
  explanation: The mirror was down, overloaded or in the middle of an update.
  fixes:
    - &apt_retries
      summary: Have apt try again, before its first use.
      command: echo 'Acquire::Retries "5";' | sudo tee /etc/apt/apt.conf.d/80-retries
      unless: [{within: 10, patterns: ['(?i)\b(?:dnf|yum|zypper|apk|brew|pacman)\b|Curl error|repomd\.xml']}]
    - &prebuilt
      summary: Run the job in a container image that has the packages already.
  examples:
    - 'E: Failed to fetch http://deb.example.org/pool/main/m/mpich/mpich_4.0.2-3_amd64.deb  Connection failed [IP: 192.0.2.8 80]'
    - 'E: Failed to fetch http://deb.example.org/dists/stable/InRelease  503  Service Unavailable'
    - '  - Status code: 503 for https://rpm.example.org/9/repodata/repomd.xml (IP: 192.0.2.8)'
    - 'Error: Failed to download metadata for repo ''baseos'': Yum repo downloading error: repodata/1f-primary.xml.gz - Cannot download, all mirrors were already tried without success'
  near_misses:
    - 'E: Failed to fetch http://deb.example.org/pool/main/m/mpich/mpich_4.0.2-3_amd64.deb  404  Not Found'

# apt and pip only warn when they cannot read an index, and then call the package unknown.
- id: package-index-unreachable
  title: The package index could not be read
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'W: Failed to fetch \S+ .*(?:Connection (?:failed|timed out)|Could not (?:connect|resolve)|Unable to connect|Temporary failure|50[234] )'
    - 'Retrying \(Retry\(total=0,.* after connection broken by .*(?:TimeoutError|Temporary failure|Network is unreachable|ConnectionResetError|RemoteDisconnected|Name or service not known|nodename nor servname)'
    - 'WARNING: .*https?://\S+ (?:temporary error \(try again later\)|DNS lookup error)'
  requires:
    - next: 15
      patterns: ['Unable to locate package|has no installation candidate|No matching distribution found|Could not find a version that|unable to select packages']
  unless:
    - within: 0
      patterns: ['localhost|127\.0\.0\.1']
  ends_within: 60
  explains: [package-not-found]
  explanation: The index did not answer, so the package manager took the package for one that does not exist.
  fixes: [*apt_retries, *prebuilt]
  examples:
    - |
      W: Failed to fetch http://deb.example.org/dists/stable/InRelease  Temporary failure resolving 'deb.example.org'
      E: Unable to locate package mpich
  near_misses:
    - "W: Failed to fetch http://deb.example.org/dists/stable/InRelease  Temporary failure resolving 'deb.example.org'"

- id: python-packages-unreachable
  title: pip or uv could not download a package
  verdict: flake
  specific: true
  survivable: true
  priority: 13
  patterns:
    - 'Could not install packages due to an (?:OS|Environment)Error: .*(?:Read timed out|too many (?:429|5\d\d) error|Connection (?:broken|aborted|reset)|ConnectTimeoutError|Temporary failure|Network is unreachable)'
    - 'pip\._vendor\.urllib3\.exceptions\.(?:ReadTimeoutError|ProtocolError): '
    - 'ERROR: HTTP error (?:429|5\d\d) while getting|error: incomplete-download'
    - 'Failed to download distribution due to network timeout'
  unless: &installer_guards
    - within: 1
      patterns: ['localhost|127\.0\.0\.1']
    - within: 0
      patterns: ['^(?i:\[?warn)|\bWARN\b|\bassert |Retrying in|Retry #']
    - *progress
  ends_within: 60
  # A check of the installer's exit status is an exception here, and no assertion about values.
  explains: [python-exception, package-not-found]
  explanation: &index_explanation The package server, or the way to it, failed for longer than the tool's own retries last.
  fixes:
    - summary: Wait longer, and try more often.
      env: {PIP_RETRIES: '10', PIP_TIMEOUT: '60', UV_HTTP_TIMEOUT: '120', UV_HTTP_RETRIES: '6'}
      safe: true
      cost: a lasting outage takes longer to fail the job
    - summary: 'Cache the packages: `cache: pip` in `actions/setup-python`.'
      ci: github
  examples:
    - "ERROR: Could not install packages due to an OSError: ('Connection broken: IncompleteRead(81 bytes read, 7 more expected)')"
    - 'ERROR: HTTP error 503 while getting https://files.example.org/mesher-1.2.tar.gz'
  near_misses:
    - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/lib/python3'"

- id: conda-channel-unreachable
  title: conda or mamba could not reach a channel
  verdict: flake
  specific: true
  survivable: true
  priority: 13
  patterns:
    - 'CondaHTTPError: HTTP (?:000|408|429|5\d\d) '
    - 'CondaError: Downloaded bytes did not match Content-Length|CondaError: .*Connection broken'
    - '(?:libmamba|RuntimeError:) (?:Multi-download failed.*(?:status: (?:429|5\d\d)|Download error)|Download error \((?:6|7|18|28|35|52|56|92)\)|Transfer finalized, status: (?:429|5\d\d))'
  unless: *installer_guards
  ends_within: 100
  # mamba aborts when it stops its other threads.
  explains: [python-exception, package-not-found, download-failed, cpp-uncaught-exception, process-aborted]
  explanation: *index_explanation
  fixes:
    - summary: Wait longer, and try more often.
      env: {CONDA_REMOTE_MAX_RETRIES: '10', CONDA_REMOTE_READ_TIMEOUT_SECS: '180'}
      safe: true
      cost: a lasting outage takes longer to fail the job
    - summary: Cache the environment, with a lock file as its key.
  examples:
    - 'CondaHTTPError: HTTP 503 SERVICE UNAVAILABLE for url <https://conda.example.org/forge/linux-64/repodata.json>'
    - 'critical libmamba Download error (28) Timeout was reached [https://conda.example.org/forge/noarch/repodata.json.zst]'
  near_misses:
    - 'CondaHTTPError: HTTP 404 NOT FOUND for url <https://conda.example.org/frge/linux-64/repodata.json>'

- id: package-registry-unreachable
  title: A package registry could not be reached
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    # npm, Yarn and pnpm
    - 'npm (?:ERR!|error) code (?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|ENETUNREACH|ERR_SOCKET_TIMEOUT|EIDLETIMEOUT|E(?:429|50[0234]))\b'
    - '(?:error|Error:) .*https://\S+ (?:ESOCKETTIMEDOUT|ETIMEDOUT|Request failed \\?"(?:429|50[0234]))|ERR_PNPM_FETCH_(?:429|5\d\d)|ERR_PNPM_META_FETCH_FAIL.*(?:ETIMEDOUT|ECONNRESET|EAI_AGAIN)'
    # uv, pixi and rustup, which share an HTTP client
    - '(?:Caused by:|▶|error:|dependencies:) .*error sending request for url \(https://[\w.-]+\.[a-z]+/'
    - '(?:Caused by:|▶) (?:error reading a body from connection|connection closed before message completed)'
    - 'HTTP status (?:server error \(5\d\d|client error \(429).* for url \(https://[\w.-]+\.[a-z]+/'
    # cargo, whose "[28] " is taken off like a rank's prefix
    - '^(?:Could(?: not|n''t) (?:resolve host ?name|connect to server)|Timeout was reached|SSL connect error|Failure when receiving data from the peer|Transferred a partial file|(?:Stream error|Error) in the HTTP/?2 framing layer) \(|^(?:Stream error|Error) in the HTTP/?2 framing layer$'
    - 'failed to get (?:successful HTTP|200) response from .*, got (?:429|5\d\d)'
    # Julia
    - 'RequestError: (?:HTTP/[\d.]+ (?:429|5\d\d)|Could not resolve host|(?:Connection|Operation|Resolving) (?:timed out|timeout|too slow)|Failed to connect|Recv failure).* while requesting https://'
    - 'GitError\(Code:ERROR, Class:(?:Net|OS|SSL|HTTP), (?:failed to (?:resolve address|connect)|unexpected http status code: 5|SSL error: .*(?:reset|EOF))'
    # Spack and RubyGems
    - '==> Error: .*(?:Fetch|[Dd]ownload).*(?:timed out|HTTP Error (?:429|50[234])|Connection reset|Temporary failure)'
    - '==> Error: \w+: The read operation timed out|^https?://\S+: .*(?:DetailedHTTPError|DetailedURLError|TimeoutError|URLError).*(?:timed out|returned (?:429|50[234])|Temporary failure|reset by peer)'
    - '(?:Bundler::HTTPError|Gem::RemoteFetcher::\w+).*(?:Timeout|timed out|ECONNRESET|\b50[0234]\b)'
    # Yarn 2 and later, and NuGet
    - 'YN0035: .*Response Code: (?:429|50[0234])|YN0001: .*RequestError: (?:(?:read|connect) E(?:CONNRESET|TIMEDOUT)|socket hang up|getaddrinfo EAI_AGAIN)'
    - 'error NU1301: .*(?:success: (?:429|50[0234])|has timed out after \d+ms|Resource temporarily unavailable|Connection reset)'
    # Bun, and packages that download a program as they are installed
    - '^error: GET https://\S+ - (?:429|50[0234])$|IntegrityCheckFailed extracting tarball'
    - 'npm (?:ERR!|error) .*HTTPError: Response code (?:429|50[0234]) |Download failed: server returned code (?:429|50[0234])'
  requires:
    # Failures of different servers are different problems.
    - optional: true
      before: 3
      after: 3
      patterns:
        - '(?:https?://|host=''|resolve host: |host address .|[Cc]onnect to (?:host )?|EAI_AGAIN |lookup )(?P<server>[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})'
  unless:
    - within: 1
      patterns: ['localhost|127\.0\.0\.1']
    - within: 0
      patterns: ['^(?i:\[?warn)|\bWARN\b|\bassert |Retrying in|Retry #']
    - after: 4
      patterns: ['(?i)invalid peer certificate|certificate verify|UnknownIssuer']
    - *progress
  ends_within: 50
  explains: [python-exception, julia-exception, package-not-found, packages-conflict]
  fingerprint: [server]
  explanation: *index_explanation
  fixes:
    - summary: Cache the downloaded packages, with the lock file as the key.
    - summary: Have npm try more often.
      env: {npm_config_fetch_retries: '6'}
      cost: a lasting outage takes longer to fail the job
      safe: true
      requires: [{within: 3, patterns: ['\bnpm (?:ERR!|error)|ERR_PNPM_']}]
    - summary: Have cargo try more often.
      env: {CARGO_NET_RETRY: '10'}
      cost: a lasting outage takes longer to fail the job
      safe: true
      requires: [{within: 20, patterns: ['crates\.io|\bcargo\b']}]
    - summary: Have Spack wait longer, and use a mirror of the sources that you keep.
      command: spack config add config:connect_timeout:120
      requires: [{within: 20, patterns: ['(?i)\bspack\b|^==> ']}]
  examples:
    - 'npm error code ETIMEDOUT'
    - '  Caused by: error sending request for url (https://index.example.org/simple/mesher/)'
    - '  [28] Timeout was reached (Operation timed out after 30000 milliseconds with 0 bytes received)'
  near_misses:
    - 'npm error code E404'
    - 'warning: spurious network error (2 tries remaining): [28] Timeout was reached'
    - 'Timeout was reached'
    - |
      npm error code ETIMEDOUT
      up to date in 2s

- id: package-manager-locked
  title: Another process held the package manager's lock
  verdict: flake
  specific: true
  survivable: true
  priority: 13
  patterns:
    - 'E: Could not get lock /var/|dpkg: error: dpkg (?:frontend|status database) (?:lock )?(?:is|was) locked by another process'
    - 'Error: (?:Another active Homebrew \S+ process is already in progress|A `brew .*` process has already locked)'
  unless: [*progress]
  ends_within: 15
  explains: [package-not-found]
  explanation: A machine that has just started often updates itself, and two jobs on one machine collide in the same way.
  fixes:
    - summary: Have apt wait for the lock. This covers `install`; put `update` in a loop of a few tries.
      command: echo 'DPkg::Lock::Timeout "300";' | sudo tee /etc/apt/apt.conf.d/80-lock-timeout
    - summary: On your own runners, turn off `unattended-upgrades`.
      cost: security updates must then come with the image
  examples:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912 (unattended-upgr)'
  near_misses:
    - 'Waiting for cache lock: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912'
    - |
      E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 912 (apt)
      mpich is already the newest version (4.0.2-3).

- id: package-cache-damaged
  title: A downloaded package or index is damaged
  verdict: flake
  survivable: true
  priority: 11
  patterns:
    - 'InvalidArchiveError\W+Error with archive|The package for \S+ located at \S+ appears to be corrupted'
    - 'Could not read JSON repodata file|libmamba:? (?:Found incorrect download|Cannot find a valid extracted directory cache|Error when extracting package)'
    - 'ERROR: Wheel ''\S+'' located at \S*/pip-unpack-\S+ is invalid|\btarball has incorrect (?:size|SHA256)'
    - 'ChecksumMismatchError: Conda detected|\[Errno -1\] Metadata file does not match checksum'
  unless:
    - *progress
    # The package that is being built.
    - {within: 0, patterns: ['conda-bld', '(?&merely-quoted)']}
  ends_within: 100
  explains: [python-exception, cpp-uncaught-exception]
  explanation: It arrived in part, or two jobs wrote to the same cache at once.
  fixes:
    - summary: Empty the package cache (`conda clean --all`, `pip cache purge`), and the CI's saved copy of it.
  examples:
    - 'RuntimeError: Could not read JSON repodata file (/opt/conda/pkgs/cache/0a1b2c3d.json) parse error line 12'
    - 'ERROR: Wheel ''scipy'' located at /tmp/pip-unpack-a1b2c3/scipy-1.14.0-cp312-cp312-linux_x86_64.whl is invalid.'
    - 'ChecksumMismatchError: Conda detected a mismatch between the expected content and downloaded content'
  near_misses:
    - "InvalidArchiveError('Error with archive /opt/conda/conda-bld/linux-64/heat-1.0-0.conda.')"

# Pkg only warns, and fails later for lack of the registry.
- id: julia-registry-unreachable
  title: Julia's package registry could not be downloaded
  verdict: flake
  survivable: true
  priority: 12
  patterns: ['could not download https://\S+/registr(?:y/|ies\b)']
  requires:
    - {next: 40, patterns: ['^ERROR: .*(?:to be registered|Registry\.toml|no registries have been installed)']}
  unless:
    - {within: 2, patterns: ['(?&own-server)']}
  ends_within: 120
  explains: [julia-exception, julia-package-error]
  explanation: The package server did not answer, so Pkg knows no packages, or only those of an old copy.
  fixes:
    - summary: Try again after a pause, and keep the depot's registries in the CI's cache.
  examples:
    - |
      ┌ Warning: could not download https://pkg.example.org/registries
      ERROR: expected package `Tides [0a1b2c3d]` to be registered
  near_misses:
    - |
      ┌ Warning: could not download https://pkg.example.org/registries
      ERROR: LoadError: UndefVarError: `dt` not defined

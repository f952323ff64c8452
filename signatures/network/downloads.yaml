# Failed transfers, in the words of the tools and libraries that make them. Most tools retry, so
# each counts only where the step ends soon after and shows no progress. A 404 is no flake.

- id: download-failed
  title: A download failed on the network
  verdict: flake
  survivable: true
  priority: 10
  patterns: &transfer_errors
    # curl, and the programs that quote libcurl
    - 'curl: \((?:6|7|16|18|28|35|55|92)\) |curl: \(56\) (?:\w+SSL|GnuTLS|[Ss]channel|Failure when)'
    - '(?:The requested URL returned error|server returned error):? (?:HTTP/[\d.]+ )?(?:408|429|50[2-4]|5[2-9]\d)\b'
    - 'Could(?: not|n''t) resolve host(?::| name)|Failed to connect to \S+\.[a-z]+ port (?:443|80)\b'
    - 'HTTP/2 stream \d+ was not closed cleanly|transfer closed with \d+ bytes remaining|Operation too slow\. Less than'
    - '(?:Curl|Download) error \((?:6|7|16|18|28|35|52|55|56|92)\)|curl error (?:6|7|18|28|35|56|92) while downloading'
    # wget
    - '\d\d:\d\d:\d\d ERROR (?:429|5\d\d): |wget: (?:unable to resolve host address|bad address|download timed out|can''t connect to remote host)'
    - 'Connecting to \S+\.[a-z]+ \(.*\.\.\. failed: (?:Connection timed out|Network is unreachable)|Unable to establish SSL connection'
    # PowerShell and .NET
    - 'The remote server returned an error: \((?:429|50[0234])\)|The remote name could not be resolved'
    - 'Response status code does not indicate success: (?:429|50[0234])\b'
    # R
    - 'HTTP status was ''(?:429|50[0234]) |URL ''https?://\S+'': (?:Timeout of \d+ seconds was reached|status was ''(?:SSL connect error|Failure when receiving))'
  requires:
    # Failures of different servers are different problems.
    - &server
      optional: true
      before: 3
      after: 3
      patterns:
        - '(?:https?://|host=''|resolve host: |host address .|[Cc]onnect to (?:host )?|EAI_AGAIN |lookup )(?P<server>[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})'
  unless: &guards
    - {before: 1, after: 1, patterns: ['(?&own-server)']}
    - {within: 0, patterns: ['(?&merely-quoted)']}
    - {next: 150, patterns: ['(?&got-further)']}
    - next: 3
      patterns: ['Will retry in \d+ seconds?\. \d+ retr']
    - &carried_on {next: 40, patterns: ['(?&carried-on)']}
    # A name without a dot is a service of the job, or a mistake in the command.
    - within: 0
      patterns:
        - '(?:resolve host(?: address)?:?|bad address) [^\s.]+$|[Cc]onnect to (?:[^\s.]+ port|\S+ port (?:[3-8]\d{3}|90\d\d)\b)'
        - '^\+.*\becho\b|\[✖\]'
    - {before: 8, patterns: ['(?&pretended)']}
  ends_within: 5
  explains: &wreckage [cmake-error, python-child-failed, download-missing, checksum-mismatch, package-not-found]
  fingerprint: [server]
  explanation: &explanation >-
    The server or the way to it failed for a moment, and the step gave up. If every run fails here,
    check that the address is still alive and that the runner may reach it.
  fixes: &transfer_fixes
    - summary: >-
        Let the download retry: `curl --fail --retry 5 --retry-all-errors`, or
        `wget --tries=5 --retry-connrefused --retry-on-http-error=429,500,502,503,504`.
    - &cache
      summary: Keep what was downloaded in the CI system's cache, or in the job's container image.
  examples:
    - 'curl: (28) Failed to connect to data.example.org port 443 after 131072 ms: Connection timed out'
    - 'curl: (22) The requested URL returned error: 503'
    - '2026-03-02 08:15:11 ERROR 502: Bad Gateway.'
    - "wget: unable to resolve host address 'data.example.org'"
  near_misses:
    - 'curl: (7) Failed to connect to localhost port 8080 after 0 ms: Connection refused'
    - 'curl: (22) The requested URL returned error: 404'
    - 'curl: (56) The requested URL returned error: 404'
    - |
      curl: (22) The requested URL returned error: 503
      Warning: Problem : HTTP error. Will retry in 1 seconds. 3 retries left.
      results differ
    - |
      curl: (6) Could not resolve host: data.example.org
      [ 10%] Building C object CMakeFiles/heat.dir/main.c.o
    - 'curl: (6) Could not resolve host: application'
    - 'curl: (7) Failed to connect to web port 8080 after 1 ms: Couldn''t connect to server'
    - 'curl: (52) Empty reply from server'
    - |
      curl: (6) Could not resolve host: data.example.org
      Files expected.dat and result.dat differ
    - |
      Waiting for the server
      curl: (22) The requested URL returned error: 502

# A tool that gives up prints more after the error than a script does.
- id: download-failed-in-tool
  title: A download failed on the network
  verdict: flake
  survivable: true
  fault: download-failed
  priority: 7
  patterns: *transfer_errors
  requires:
    - *server
    - after: 25
      patterns:
        - 'did not complete successfully|returned a non-zero code|executor failed running|CMake Error|make(?:\[\d+\])?: \*\*\* |Execution halted|CalledProcessError|ninja: build stopped'
        - '(?i)(?:failed|unable) to (?:download|fetch|install|retrieve|restore)|could not (?:be )?download|download\w* (?:\S+ )?failed|error downloading|fetchers failed|giving up'
        - '^(?:tar|gzip|unzip|gpg|chmod|xz): |^At \S+ char:\d|FullyQualifiedErrorId|^Build FAILED|npm (?:ERR!|error) |: error NU1301|^(?:==> )?Error: '
      # Those of curl and wget.
      exit_codes: [4, 6-8, 18, 22, 28, 35, 56, 92]
  unless: *guards
  ends_within: 35
  explains: *wreckage
  fingerprint: [server]
  explanation: *explanation
  fixes: *transfer_fixes
  examples:
    - |
      #7 0.412 curl: (22) The requested URL returned error: 503
      #7 ERROR: process "/bin/sh -c ./fetch.sh" did not complete successfully: exit code: 22
      ------
      Dockerfile:4
      --------------------
         3 |     COPY fetch.sh .
         4 | >>> RUN ./fetch.sh
      --------------------
  near_misses:
    - |
      curl: (6) Could not resolve host: data.example.org
      step 1 of 900

- id: remote-request-failed
  title: A request to a remote server failed on the network
  verdict: flake
  survivable: true
  priority: 9
  patterns:
    # Go
    - 'net/http: (?:TLS handshake timeout|request canceled while waiting for connection|timeout awaiting response headers)'
    - '(?:dial|read|write) tcp \S*:(?:443|80): (?:i/o timeout|(?:read|write|connect|wsarecv|connectex): (?:connection (?:reset by peer|timed out)|network is unreachable|An existing connection was|A connection attempt failed))'
    - 'lookup \S+\.[a-z]+(?: on \S+)?: (?:.*i/o timeout|server misbehaving|Temporary failure in name resolution)'
    - '(?:Get|Head) \\?"https://[\w.-]+\.[a-z]+/\S*": (?:(?:unexpected )?EOF|context deadline exceeded|http2: )|stream ID \d+; INTERNAL_ERROR'
    # Node
    - 'getaddrinfo EAI_AGAIN \S+\.[a-z]+|connect (?:ETIMEDOUT|ENETUNREACH|EHOSTUNREACH) \S+:443\b'
    - 'request to https://[\w.-]+\.[a-z]+/\S* failed, reason: (?:socket hang up|(?:read |connect )?E(?:CONNRESET|TIMEDOUT))'
    # Ruby
    - 'Failed to open TCP connection to \S+\.[a-z]+:443 \((?:execution expired|Connection timed out|getaddrinfo: Temporary)'
    # Rust
    - 'http request returned an unsuccessful status code: (?:429|50[0234])'
    - '(?:Caused by:|▶|dns error:) failed to lookup address information: (?:Temporary failure|Try again)'
    # Java
    - 'Connect to \S+\.[a-z]+:443 .*failed: (?:[Cc]onnect(?:ion)? timed out|Network is unreachable)|UnknownHostException: \S+: Temporary failure'
    - 'HTTP response code: (?:429|50[234]) for URL: https://'
    # Any client that prints a gateway's answer beside the address
    - 'https://[\w.-]+\.[a-z]+/\S*.{0,80}\b(?:502 Bad Gateway|503 Service (?:Temporarily )?Unavailable|504 Gateway Time-?out|429 Too Many Requests)'
    - '\b(?:502 Bad Gateway|503 Service (?:Temporarily )?Unavailable|504 Gateway Time-?out|429 Too Many Requests).{0,40}https://[\w.-]+\.[a-z]+/'
    - '\b(?:gh|HTTP 50[0234]): .*(?:\(HTTP 50[0234]\)|\(https://api\.)'
    # Go's module proxy, and the HTTP client of Node's `fetch`
    - 'reading https://[\w.-]+\.[a-z]+/\S*: 500 Internal Server Error'
    - 'Connect Timeout Error \(attempted address(?:es)?: \S+:443'
    - 'An error occurred \((?:SlowDown|ServiceUnavailable|RequestTimeout|Throttling\w*|50[234])\) when calling the \w+ operation'
    - '\berror_temp(?:: |\(.)42[156] |Cannot connect to host [\w.-]+\.[a-z]+:443 ssl:\w+ \[(?:Connect call failed|Temporary failure|Network is unreachable)'
    - 'svn: E\d+: Error running context: (?:Connection (?:timed out|reset)|The server unexpectedly closed)|awaiting response\.\.\. (?:Read error \(Connection|No data received).* Giving up\.'
  requires:
    - *server
  unless: *guards
  ends_within: 40
  explains: *wreckage
  fingerprint: [server]
  explanation: *explanation
  fixes:
    - summary: Run the command that downloads in a loop of a few tries, in a step of its own.
    - *cache
  examples:
    - 'go: example.org/grid@v1.2.0: Get "https://proxy.example.org/grid/@v/v1.2.0.zip": dial tcp 203.0.113.9:443: i/o timeout'
    - 'Error: getaddrinfo EAI_AGAIN data.example.org'
    - 'reading https://proxy.example.org/grid/@v/list: 502 Bad Gateway'
    - 'ftplib.error_temp: 421 Too many connections'
  near_misses:
    - 'Get "https://127.0.0.1:8443/health": net/http: TLS handshake timeout'
    - 'dial tcp 10.96.0.1:443: i/o timeout'
    - 'assert "GET https://api.example.org/v1: 502 Bad Gateway" in text'
    - '[✖] https://docs.example.org/mesh 503 Service Unavailable'

- id: git-transfer-failed
  title: Git lost its connection to the server
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'RPC failed; (?:curl (?:6|7|16|18|28|35|52|55|56|92)|HTTP (?:408|429|5\d\d))\b'
    - 'unable to access ''https?://\S+'': (?:Could not resolve host|Failed to connect|The requested URL returned error: (?:408|429|5\d\d)|(?:Recv|Send) failure|Empty reply|(?:Operation|Connection|SSL connection) time|gnutls_handshake\(\) failed|GnuTLS recv error|(?:Open|Libre)SSL SSL_(?:read|connect))'
    - 'fetch-pack: unexpected disconnect while reading sideband packet|fatal: early EOF|^remote: Internal Server Error'
    - 'ssh: connect to host \S*git\S+ port \d+: (?:Connection|Operation) timed out|unable to look up \S+ \(port 9418\)'
    - 'kex_exchange_identification: .*(?: Connection (?:reset|closed) by .*)? fatal: Could not read from remote'
    - 'unable to connect to [\w.-]+\.[a-z]+: \S+ \S+ errno=(?:Connection (?:refused|timed out)|No route|Network is)'
  requires:
    - *server
  unless: *guards
  ends_within: 50
  explains: [cmake-error, python-exception, git-access-denied, package-not-found]
  fingerprint: [server]
  explanation: The connection broke or timed out in the middle of a clone or fetch. Large transfers break most often.
  fixes:
    - summary: >-
        Fetch less: `fetch-depth: 1` in `actions/checkout`, `--depth 1` for clones and submodules, and
        `GIT_SHALLOW` in CMake's `FetchContent`.
      ci: github
    - summary: Have the runner fetch the sources again when that fails. To fetch less, lower `GIT_DEPTH`.
      env: {GET_SOURCES_ATTEMPTS: '3'}
      ci: gitlab
    - summary: Use HTTP/1.1.
      command: git config --global http.version HTTP/1.1
      requires: [{within: 5, patterns: ['HTTP/2']}]
  examples:
    - 'error: RPC failed; curl 56 GnuTLS recv error (-9): Error decoding the received TLS packet.'
    - "fatal: unable to access 'https://git.example.org/solver.git/': Could not resolve host: git.example.org"
    - |
      fatal: unable to connect to git.example.org:
      git.example.org[0: 203.0.113.7]: errno=Connection refused
  near_misses:
    - "fatal: unable to access 'https://git.example.org/solver.git/': The requested URL returned error: 403"

- id: build-download-failed
  title: The build could not download a dependency
  verdict: flake
  survivable: true
  priority: 11
  patterns:
    # CMake's ExternalProject, FetchContent and file(DOWNLOAD)
    - 'status_string: "(?:Timeout was reached|Could(?: not|n''t) (?:resolve host ?name|connect to server)|SSL connect error|Failure when receiving data|Transferred a partial file|Stream error in the HTTP/2|Server returned nothing)'
    - '\b(?:6|7|18|28|35|56);"(?:Timeout was reached|Could(?: not|n''t) (?:resolve|connect)|SSL connect error|Failure when receiving|Transferred a partial)'
    # Bazel
    - 'Error downloading \[https?://.*(?:GET returned (?:429|5\d\d)|(?i:(?:connect|read) timed out)|Connection reset|Unknown host|Premature EOF)'
    # Maven and Gradle
    - 'Could not transfer (?:artifact|metadata) .*(?:Connection (?:reset|timed out)|(?:Read|[Cc]onnect) timed out|(?i:status(?: code)?|return code is):? (?:429|5\d\d)|Remote host (?:terminated|closed)|Premature end of|Temporary failure|failed to respond)'
    - 'Could not (?:GET|HEAD|get resource) ''https?://\S+''\. (?:Received status code (?:429|5\d\d)|(?:Read timed out|Connection reset|Connect to|Remote host|\S+ failed to respond|Got (?:socket|SSL handshake) exception))'
    - 'Downloading from https://\S+ failed: timeout'
  requires:
    - *server
  unless: *guards
  ends_within: 120
  explains: *wreckage
  fingerprint: [server]
  explanation: *explanation
  fixes:
    - *cache
    - summary: Name a second address. CMake's `URL` and Bazel's `urls` take several, and try them in turn.
  examples:
    - |
      CMake Error at solver-stamp/download-solver.cmake:170 (message):
        Each download failed!
              status_code: 28
              status_string: "Timeout was reached"
    - '[ERROR] Could not transfer artifact org.example:grid:pom:1.2 from/to central (https://maven.example.org/m2): Connection reset'
    - "> Could not GET 'https://maven.example.org/m2/grid-1.2.pom'. Received status code 502 from server: Bad Gateway"
    - |
      > Could not GET 'https://maven.example.org/m2/grid-1.2.pom'.
         > Read timed out
  near_misses:
    - 'status_string: "HTTP response code said error"'
    - '[ERROR] Could not transfer artifact org.example:grid:pom:1.2 from/to central (https://maven.example.org/m2): status code: 401'

- id: python-request-failed
  title: A Python program could not reach a remote server
  verdict: flake
  survivable: true
  priority: 11
  patterns:
    # Only as an exception's own text: programs also print these when they fall back to a copy.
    - '(?:Error|Exception|Timeout)(?:: \(?|\(["\\]*|: .{0,80}\(\W?)HTTPS?ConnectionPool\(host=''[\w.-]+\.[a-z]+'', port=(?:443|80)\): (?:Read timed out|Max retries exceeded .*(?:ConnectTimeoutError|ReadTimeoutError|too many (?:429|5\d\d) error|Temporary failure in name|Network is unreachable|timed out|reset by peer|RemoteDisconnected|SSLEOFError))'
    - '(?:(?:50[234]|52\d) Server|429 Client) Error: .* for url: https://[\w.-]+\.[a-z]+/'
    - '(?:Server|Client) error ''(?:429|50[234]) [\w -]+'' for url ''https://[\w.-]+\.[a-z]+/'
    - '<urlopen error \[(?:Errno|WinError) (?:-3|101|110|60|10060)\]|<urlopen error _ssl\.c:\d+: The handshake operation timed out'
  requires:
    - *server
  unless: *guards
  ends_within: 90
  explains: &python_wreckage [python-exception, package-not-found, cmake-error]
  fingerprint: [server]
  explanation: *explanation
  fixes: &python_fixes
    - summary: Fetch the data in a step of its own with retries, so that tests do not need the network.
    - *cache
  examples:
    - "requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='data.example.org', port=443): Read timed out. (read timeout=30)"
    - 'urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
  near_misses:
    - "requests.exceptions.ReadTimeout: HTTPConnectionPool(host='localhost', port=80): Read timed out. (read timeout=30)"
    - "using the cached copy: HTTPSConnectionPool(host='data.example.org', port=443): Read timed out."
    - 'requests.exceptions.HTTPError: 404 Client Error: Not Found for url: https://data.example.org/mesh.h5'

# These name no server, so the lines around them must show a download.
- id: download-broke-off
  title: A download broke off
  verdict: flake
  survivable: true
  priority: 8
  patterns:
    - '\bHTTP Error (?:429|50[234]): \w'
    - 'Connection broken: (?:IncompleteRead|ConnectionResetError)|client\.IncompleteRead: |ContentTooShortError: '
    - '\(''Connection aborted\.'', (?:ConnectionResetError|RemoteDisconnected|TimeoutError)|<urlopen error (?:\[Errno (?:104|54)\]|timed out)'
    - 'Error: (?:read ECONNRESET|socket hang up|Client network socket disconnected before secure TLS)'
    - 'Exception in thread "main" (?:java\.net\.(?:Socket(?:Timeout)?|Connect)Exception|javax\.net\.ssl\.SSLException: Connection reset)'
    - 'curl: \(52\) Empty reply|curl: \(56\) Recv failure|curl: \(\d+\) The requested URL returned error: 500'
  requires:
    - before: 100
      after: 10
      patterns:
        - '\bDownloading (?:data |file |from |https://|\S+\.(?:whl|gz|zip|conda))|pip[/\\]_vendor|urlretrieve|pooch|in (?:_?download|_?fetch)\w*$|Failed to download'
        - '\b(?:curl|wget) .*https://[\w.-]+\.[a-z]+/|^(?:tar|gzip|xz): '
    - *server
  unless:
    - before: 100
      after: 20
      patterns: ['(?i)localhost|\b127\.0\.0\.1\b|side_effect|monkeypatch|mock\.patch']
    - within: 0
      patterns: ['(?i)warn|retrying|\bassert']
    - next: 60
      patterns: ['Successfully installed|test session starts|The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)', '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b']
    - *carried_on
  ends_within: 35
  explains: *python_wreckage
  fingerprint: [server]
  explanation: *explanation
  fixes: *python_fixes
  examples:
    - |
      Downloading https://data.example.org/mesh.h5
      urllib.error.HTTPError: HTTP Error 503: Service Unavailable
  near_misses:
    - 'urllib.error.HTTPError: HTTP Error 503: Service Unavailable'

- id: coverage-upload-failed
  title: The coverage service did not take the report
  verdict: flake
  survivable: true
  priority: 8
  patterns:
    - 'Unable to locate build via Github Actions API|Exception: Request failed after too many retries'
    - 'Internal server error\. Please contact Coveralls'
  requires:
    - {before: 30, after: 10, patterns: ['(?i)codecov|coveralls|coverage report']}
  unless:
    - {within: 0, patterns: ['(?&merely-quoted)']}
    - {next: 40, patterns: ['(?&got-further)', '(?&carried-on)']}
  ends_within: 15
  explains: [python-exception]
  explanation: The service was down, or had used up its own allowance of requests to GitHub, which uploads without a token need.
  fixes:
    - summary: Upload with a token, and let the job pass without the upload (`fail_ci_if_error` or `fail-on-error` set to `false`).
  examples:
    - |
      info - Found 1 coverage report
      Exception: Request failed after too many retries
  near_misses:
    - 'Exception: Request failed after too many retries'

# An archive that is empty or no archive at all may come from a wrong address. This one began well.
- id: archive-cut-short
  title: A downloaded archive ends too early
  verdict: flake
  survivable: true
  priority: 3
  patterns: ['^tar: (?:Unexpected EOF in archive|Truncated input file)|^(?:gzip|xz|bzip2): (?:stdin: unexpected end of file|\(stdin\): Unexpected end of input)']
  requires:
    - {previous: 20, patterns: ['\b(?:curl|wget) .*https?://|[''’] saved \[|^[Dd]ownloading |% Total % Received']}
  unless:
    - {before: 20, patterns: ['(?&own-server)', '(?&wrong-address)', 'No space left']}
    - {next: 40, patterns: ['(?&got-further)', '(?&carried-on)']}
  ends_within: 8
  explains: [python-child-failed]
  explanation: The connection closed before all of it had arrived.
  fixes:
    - summary: Download to a file with `curl --fail --retry 5 --retry-all-errors`, and unpack it afterwards.
  examples:
    - |
      Downloading https://data.example.org/meshes.tar.gz
      gzip: stdin: unexpected end of file
      tar: Unexpected EOF in archive
  near_misses:
    - 'tar: Unexpected EOF in archive'

- id: dashboard-submit-failed
  title: CDash did not take the results
  verdict: flake
  survivable: true
  priority: 4
  patterns:
    - '^Submission failed: Checksum failed for file|^Error when uploading file: \S+\.xml$|^Problems when submitting via HTTP'
  unless:
    - {within: 12, patterns: ['(?&own-server)', '\b40[0-4]\b|Submission successful']}
    - {next: 40, patterns: ['(?&got-further)', '(?&carried-on)']}
  ends_within: 8
  explanation: Its server was down, full or busy.
  fixes:
    - summary: Give `ctest_submit` a `RETRY_COUNT`, and a `CAPTURE_CMAKE_ERROR` so that it does not fail the job.
  examples:
    - 'Error when uploading file: /src/build/Testing/20260801-0100/Build.xml'

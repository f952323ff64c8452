# Network errors that another try will not cure.

- id: download-missing
  title: The server has no such file, or refused it
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'curl: \(\d+\) The requested URL returned error: 4(?:0[0-5]|10)'
    - '\d\d:\d\d:\d\d ERROR 4(?:0[0-5]|10): |wget: server returned error: HTTP/[\d.]+ 4(?:0[0-5]|10)'
    - 'Unexpected HTTP response: 4(?:0[0-5]|10)|Error downloading \[https?://.*GET returned 40\d'
    - 'Could not (?:GET|HEAD) ''\S+ Received status code 40[1-4]|Could not transfer (?:artifact|metadata) .*status(?: code)?:? 40[1-4]'
  ends_within: 35
  fingerprint: [line]
  explanation: >-
    The server answered, so the network works. Either the address is wrong, or the file was moved or
    now needs a login.
  fixes:
    - summary: Check the address, and use a release archive or a mirror that keeps old versions.
  examples:
    - 'curl: (22) The requested URL returned error: 404'
  near_misses:
    - 'curl: (22) The requested URL returned error: 429'

- id: checksum-mismatch
  title: A download does not have the expected checksum
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'THESE PACKAGES DO NOT MATCH THE HASHES|file DOWNLOAD HASH mismatch|sha256 checksum failed for|SHA-?256 mismatch'
    - 'computed checksums? did NOT match|does not match expected value expected: ''[0-9a-f]{32}'
    - 'hash mismatch in fixed-output derivation'
  ends_within: 40
  explains: [cmake-error]
  explanation: The transfer was cut short, the file was replaced on the server, or the recorded checksum is wrong.
  fixes:
    - summary: >-
        Compare two runs. The same wrong checksum means that the file changed, so find out why before
        you record the new one.
  examples:
    - 'sha256sum: WARNING: 1 computed checksum did NOT match'

- id: certificate-rejected
  title: A server's certificate was not accepted
  role: consequence
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'curl: \((?:60|77)\) |ERROR: cannot verify \S+ certificate|CondaSSLError'
    - 'unable to access ''https://\S+'': (?:SSL certificate problem|server certificate verification failed)'
    - 'Could not fetch URL https://\S+ There was a problem confirming the ssl certificate'
  unless:
    - before: 5
      after: 2
      patterns: ['(?i)localhost|\b127\.0\.0\.1\b']
    # The script carried on without it, or then failed a check of its own.
    - next: 20
      patterns:
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
        - '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b'
  ends_within: 20
  explanation: >-
    The certificate has expired, or this machine does not know its issuer. Old container images and
    proxies that inspect traffic are the usual reasons.
  fixes:
    - summary: Update `ca-certificates` in the image, or add the proxy's certificate to it.
  examples:
    - 'curl: (60) SSL certificate problem: certificate has expired'

- id: api-rate-limit
  title: GitHub's API refused more requests for now
  verdict: flake
  specific: true
  survivable: true
  priority: 14
  patterns:
    - 'API rate limit (?:already )?exceeded for (?:\d+\.\d|[0-9a-f]+:|user ID|installation|site)|You have exceeded a secondary rate limit'
    - '403:? (?:Client Error: )?\(?rate limit exceeded'
  unless:
    - within: 0
      patterns: ['(?i)warn|\bassert|\bexpect|\bmock']
    - next: 40
      patterns: ['Falling back to|Successfully set up|Added to the cache|test session starts|^Test project ', 'The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)']
    - before: 8
      patterns:
        - 'side_effect|monkeypatch|\b[Mm]ock(?:Rejected|Resolved|\.patch|\()|_test\.go:\d+: .*\bwant'
    # The step then failed a check of its own.
    - next: 30
      patterns:
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
        - '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b'
  ends_within: 30
  explains: [python-exception, download-missing, tool-version-missing]
  explanation: >-
    Requests without a token are counted by address, and runners share addresses, so other
    people's jobs use up the allowance.
  fixes:
    - summary: Send the job's token with the requests. An action usually takes it as its `token` input.
      env: {GITHUB_TOKEN: '${{ github.token }}'}
      cost: every program that sees the variable can act with the job's permissions
      ci: github
    - summary: Pin the tool's version, so that nothing has to ask for the latest release.
  examples:
    - '##[error]API rate limit exceeded for 192.0.2.44.'
  near_misses:
    - |
      API rate limit exceeded for 192.0.2.44.
      Falling back to download directly from the project's site
    - 'client.get.side_effect = Error("API rate limit exceeded for 192.0.2.44")'

- id: registry-rate-limit
  title: The image registry refused more pulls for now
  verdict: flake
  specific: true
  survivable: true
  priority: 16
  patterns:
    - '\b(?:toomanyrequests|TOOMANYREQUESTS): |You have reached your (?:unauthenticated )?pull rate limit'
  unless: &recovered
    - within: 1
      patterns: ['localhost|127\.0\.0\.1|\bassert']
    - next: 100
      patterns: ['Status: (?:Downloaded newer image|Image is up to date)|test session starts|^Test project |The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)']
    - before: 3
      patterns:
        - 'side_effect|monkeypatch|\b[Mm]ock(?:Rejected|Resolved|\.patch|\()|_test\.go:\d+: .*\bwant'
    # The script carried on without it, or then failed a check of its own.
    - next: 60
      patterns:
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
  ends_within: 70
  explains: [python-exception, registry-refused, container-start-failed]
  explanation: Registries count anonymous pulls by address, and runners share addresses.
  fixes:
    - summary: Log in before pulling; for a job's `container` or `services`, with `credentials`.
      ci: github
    - summary: Pull through GitLab's dependency proxy, or log in with the variable `DOCKER_AUTH_CONFIG`.
      ci: gitlab
    - &mirror
      summary: Keep a copy of the image in a registry of your own, such as the one beside your repository.
  examples:
    - 'Error response from daemon: toomanyrequests: Rate exceeded'
  near_misses:
    - 'pull_test.go:12: want error "toomanyrequests: slow down", got nil'

- id: registry-unreachable
  title: The image registry failed
  verdict: flake
  survivable: true
  priority: 8
  patterns:
    - 'received unexpected HTTP status: (?:429|5\d\d)|(?:unexpected status|invalid status code from registry)(?: code| from \w+ request to)?:? (?:https://\S+ )?(?:429|5\d\d)\b'
    - 'failed to (?:fetch (?:oauth|anonymous) token|authorize): .*(?:\b5\d\d\b|timeout|reset by peer|EOF)'
    - '(?:Error response from daemon|failed to do request|error pulling image configuration|pinging container registry).*(?:Client\.Timeout exceeded|context deadline exceeded|i/o timeout|connection reset by peer|: (?:unexpected )?EOF)'
    # The registry lists a layer, and then does not deliver it.
    - 'httpReadSeeker: failed open: (?:could not fetch content descriptor|unexpected status code \S+ 5\d\d)'
    - 'failed to (?:copy|compute cache key|register layer): .*(?:unexpected EOF|connection reset by peer)|short read: expected \d+ bytes but got'
    - 'failed to push \S+ (?:.*failed to parse error response (?:429|5\d\d)|unknown blob|blob upload unknown)|failed to copy: cannot reuse body'
  requires:
    # Failures of different servers are different problems.
    - optional: true
      before: 3
      after: 3
      patterns:
        - '(?:https?://|host=''|resolve host: |host address .|[Cc]onnect to (?:host )?|EAI_AGAIN |lookup )(?P<server>[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})'
  unless: *recovered
  ends_within: 50
  explains: [registry-refused, container-start-failed, build-file-error]
  fingerprint: [server]
  explanation: The registry, or the way to it, failed while an image was pulled or pushed.
  fixes:
    - summary: Pull the image in a step of its own, in a loop of a few tries.
    - *mirror
  examples:
    - 'Error response from daemon: received unexpected HTTP status: 503 Service Unavailable'
    - 'ERROR: failed to solve: failed to fetch anonymous token: unexpected status: 502 Bad Gateway'
  near_misses:
    - 'Error response from daemon: Get "http://localhost:5000/v2/": EOF'

- id: registry-refused
  title: The image does not exist, or the job may not use it
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'pull access denied(?: for|,)|manifest for \S+ not found|: manifest unknown|no matching manifest for \S+ in the manifest list'
    - 'failed to resolve source metadata for \S+ .*(?:not found|no match for platform)'
    - 'denied: (?:requested access to the resource is denied|access forbidden|permission_denied|installation not allowed)|unauthorized: (?:authentication required|incorrect username)'
    - '\b(?:ErrImagePull|ImagePullBackOff)\b'
  ends_within: 40
  fingerprint: [line]
  explanation: The name or tag is wrong, the image was removed or never built for this processor, or it is private.
  fixes:
    - summary: >-
        Check the name and tag. For a private image, log in first, and give the job the permission
        `packages: read` (or `write`, to push).
      ci: github
    - summary: >-
        Check the name and tag. For a private image, set `DOCKER_AUTH_CONFIG`, or put this project on the
        job token allowlist of the image's project.
      ci: gitlab
  examples:
    - 'Error response from daemon: manifest for example/solver:9.1 not found: manifest unknown'

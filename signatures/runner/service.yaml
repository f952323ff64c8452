# The runner, and GitHub's services behind it.

- id: runner-lost
  title: The runner went away in the middle of the job
  verdict: flake
  specific: true
  survivable: true
  priority: 20
  patterns:
    - 'The runner has received a shutdown signal|Operating system is shutting down'
    - 'The (?:self-)?hosted runner.{0,120} lost communication with the server'
    - 'The hosted runner encountered an error while running your job|The job was not acquired by Runner'
  # A job on GitLab has shown another job's log.
  unless: [{next: 20, patterns: ['^ERROR: Job failed: (?:exit|command terminated)']}]
  ends_within: 20
  explains: [job-cancelled, process-terminated, process-killed, step-killed, rank-killed]
  explanation: >-
    The machine was stopped, reclaimed or cut off. If it happens at the same place each time, the job
    itself is exhausting the machine's memory or disk.
  fixes:
    - summary: If it repeats, run fewer compilers and tests at once.
      env: {CMAKE_BUILD_PARALLEL_LEVEL: '2', CTEST_PARALLEL_LEVEL: '1'}
      cost: the job takes longer
    - summary: For your own runners, avoid spot instances, and keep updates and scaling from stopping a busy one.
  references:
    - https://github.com/actions/runner/blob/main/src/Runner.Worker/JobRunner.cs
  examples:
    - |
      ##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.
      ##[error]The operation was canceled.
    - 'The self-hosted runner: build-7 lost communication with the server.'

- id: action-download-failed
  title: GitHub could not deliver an action
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'Failed to resolve action download info'
    - 'Failed to download (?:action|archive) ''https://|Action ''https://\S+'' download has timed out'
  unless:
    - after: 10
      patterns: ['success: 40[134]\b|Unable to resolve action|Download action repository|Complete job name']
  ends_within: 8
  explains: [job-cancelled, download-failed]
  explanation: The runner fetches every action before the first step, and GitHub failed on each of its tries.
  fixes:
    - &status
      summary: Run the job again once GitHub's status page shows no incident.
  references:
    - https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionManager.cs
  examples:
    - "##[error]Failed to download archive 'https://api.example.org/repos/example/setup-solver/tarball/4f1c9ab' after 3 attempts."
  near_misses:
    - |
      Failed to resolve action download info. Error: Bad Gateway
      Download action repository 'example/setup-solver@v2'

- id: action-request-failed
  title: An action's download or request failed on the network
  verdict: flake
  survivable: true
  priority: 10
  patterns:
    - 'Unexpected HTTP response: (?:408|429|5\d\d)'
    - '^(?:Error: )*(?:Request timeout: /|(?:read|connect|write) E(?:CONNRESET|TIMEDOUT)\b|socket hang up$|getaddrinfo (?:EAI_AGAIN|ENOTFOUND) \S*github)'
    - '(?:HttpError|Unhandled error): (?:Server Error|Bad Gateway|Service Unavailable|No server is currently available)'
    - '^(?:Error: )?(?:fetch failed|The operation was aborted due to timeout)$|Github API request failed while getting latest release'
    - '<title>Unicorn! |GraphQL: Something went wrong while executing your query'
  # A test's own server fails in the same words, so something must show a download.
  requires:
    - before: 10
      patterns: ['Unexpected HTTP response|Request timeout: /|HttpError|GraphQL: |Unhandled error|(?i:github|download|acquiring)|https://']
    # Failures of different servers are different problems.
    - optional: true
      before: 3
      after: 3
      patterns:
        - '(?:https?://|host=''|resolve host: |host address .|[Cc]onnect to (?:host )?|EAI_AGAIN |lookup )(?P<server>[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})'
  unless:
    - next: 1
      patterns: ['Waiting \d+ seconds before trying again']
    - within: 3
      patterns: ['localhost|127\.0\.0\.1|^at .*(?:node:|\.[jt]s:)']
    - next: 10
      patterns: ['Extract|Adding to the cache|Successfully']
  ends_within: 2
  explains: [job-cancelled, tool-version-missing]
  fingerprint: [server]
  explanation: The server that the action fetches from failed, or turned it away for making too many requests.
  fixes:
    - summary: Ask for a version that the runner's image has already, or keep the tool in the CI system's cache.
  references:
    - https://github.com/actions/toolkit/blob/main/packages/tool-cache/src/tool-cache.ts
  examples:
    - '##[error]Unexpected HTTP response: 502'
    - |
      Fetching the list of versions from https://tools.example.org/versions.json
      ##[error]fetch failed
  near_misses:
    - 'Error: socket hang up'
    - '##[error]Unexpected HTTP response: 404'

- id: storage-service-failed
  title: GitHub's artifact, cache or Pages service failed
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - '(?:Cache|Artifact) service responded with (?:429|5\d\d)'
    - 'Failed to \w+(?:Artifacts?|ArtifactURL|CacheEntry\w*): (?:Failed to make request after|Unable to make request: E)'
    - 'Artifact download failed after \d+ retries|Upload progress stalled|Blob storage chunk did not respond in'
    - 'Unexpected HTTP response from blob storage: 5\d\d|(?:Create Artifact Container|List Artifacts) failed: .*(?:timeout|ECONNRESET|ETIMEDOUT)'
    - '(?:failed to solve|Server startup failed): .*Our services aren''t available right now'
    - 'Failed to create deployment \(status: 5\d\d\)|Deployment failed, try again later'
  # The cache actions only warn, and the job goes on.
  unless:
    - within: 0
      patterns: ['Failed to (?:restore|save)|(?i:warning)|Retrying']
  ends_within: 12
  explanation: The service that stores artifacts and caches did not answer, or answered with an error of its own.
  fixes:
    - *status
    - summary: 'Where the upload is not essential, give its step `continue-on-error: true`.'
  references:
    - https://github.com/actions/toolkit/blob/main/packages/artifact/src/internal/shared/errors.ts
  examples:
    - '##[error]Failed to CreateArtifact: Unable to make request: ETIMEDOUT'
  near_misses:
    - '##[warning]Failed to restore: Cache service responded with 503'

- id: account-limit
  title: The account has reached a limit on storage or spending
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'Artifact storage quota has been hit'
    - 'recent account payments have failed|account is locked due to a billing issue'
    - 'This repository (?:is over its data quota|exceeded its LFS budget)'
  ends_within: 30
  explanation: GitHub refuses the service until the owner frees space or raises the limit.
  fixes:
    - summary: Delete old artifacts and lower `retention-days`, cache Git LFS files, or raise the limit in the billing settings.
      ci: github
  examples:
    - '##[error]Failed to CreateArtifact: Artifact storage quota has been hit. Unable to upload any new artifacts.'

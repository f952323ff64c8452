# What other CI systems say when their own machine fails.

- id: ci-agent-failed
  title: The CI system lost its runner, or could not prepare it
  verdict: flake
  survivable: true
  priority: 4
  patterns:
    # GitLab
    - 'ERROR: (?:Job failed \(system failure\)|Preparation failed): '
    - 'There has been a (?:runner system failure|timeout failure or the job got stuck|scheduler failure|data integrity failure)'
    # Jenkins
    - 'Cannot contact \S+: (?:hudson|java)\.|\S+ was marked offline: |Agent (?:went offline during the build|was removed)'
    - 'hudson\.remoting\.(?:ChannelClosed|RequestAborted)Exception|FATAL: command execution failed'
    # Azure Pipelines, Buildkite and CircleCI
    - 'We stopped hearing from agent|The agent did not connect within the|received a deprovision request'
    - 'Exited with status -1 \(agent lost\)|Received ''killed'' signal.*infrastructure|Task information unavailable'
    # Kubernetes
    - 'The node was low on resource: |[Pp]od \S+ (?:was evicted|status is failed|is being deleted)|timed out waiting for pod to start'
    - 'remote file operation failed: \S+ at hudson\.remoting\.Channel.*Remote call on .* failed'
  unless:
    # The job's own definition names an image or a program that is not there.
    - within: 1
      patterns: ['(?i)manifest (?:for \S+ )?(?:unknown|not found)|pull access denied|invalid reference format|executable file not found|InvalidImageName']
    - {next: 40, patterns: ['is back online', '(?&got-further)']}
    # GitLab's runner outlived it, so the script has only printed those words. A step on GitHub that waits for a
    # job elsewhere, and shows its log, does fail for that reason.
    - {next: 25, patterns: ['^ERROR: Job failed: (?:exit|command terminated)']}
  ends_within: 25
  explains: [process-terminated, step-killed, container-start-failed]
  explanation: The machine that ran the job went away, or its container service failed. The project had no part in that.
  fixes:
    - summary: Have the CI system try such a job again by itself. If it recurs on one runner, look at that machine.
  examples:
    - 'ERROR: Job failed (system failure): prepare environment: exit status 1'
    - 'Cannot contact build-7: hudson.remoting.ChannelClosedException: the channel is closing down'
  near_misses:
    - 'ERROR: Job failed: exit code 1'
    - 'ERROR: Preparation failed: manifest for lab/heat:9 not found'

- id: ci-runner-unavailable
  title: The CI system has no runner for the job, or could not prepare it
  verdict: environment
  survivable: true
  priority: 3
  patterns:
    - 'No runner matching the specified labels was found|No hosted parallelism has been purchased or granted'
    - 'No agent found in pool .* (?:which|that) satisfies|No image label found to route agent pool'
    - 'ERROR: Job failed: prepare environment: |ERROR: Step .* failed: no workspace for '
  ends_within: 10
  explanation: No machine with those labels is online or paid for, or its account cannot run jobs.
  fixes:
    - summary: Check that a runner with the job's labels is online, and that its user can log in.
  examples:
    - 'No runner matching the specified labels was found: self-hosted, infiniband'

# GitLab's runner: what fails before a job's script, after it, or beneath it.

- id: gitlab-image-pull-failed
  title: The runner could not reach the registry of the job's image
  verdict: flake
  survivable: true
  priority: 7
  patterns: ['(?&network-trouble)']
  requires:
    - within: 0
      patterns: ['^ERROR: (?:Job failed|Preparation failed).*(?:failed to pull image|pulling image|image pull failed)']
  unless:
    - {next: 25, exit_codes: any}
  ends_within: 5
  explains: [ci-agent-failed, ci-runner-unavailable, registry-refused]
  explanation: The registry, or the way to it, failed. None of the project's code has run.
  fixes:
    - summary: >-
        In the runner's `config.toml`, set `pull_policy = ["always", "if-not-present"]`, so that it falls
        back on its own copy.
  examples:
    - 'ERROR: Job failed: failed to pull image "lab/heat:9" with specified policies [always]: dial tcp: lookup registry.example.org: no such host'

- id: gitlab-image-unusable
  title: The runner cannot use the job's image
  verdict: unknown
  specific: true
  survivable: true
  priority: 6
  patterns:
    - '^ERROR: Job failed.*(?:invalid reference format|InvalidImageName|executable file not found|no image specified|No Docker image specified)'
    - '^ERROR: Job failed.*(?:invalid pull policy|disallowed image|image pull failed: (?:Back-off|.*not found))'
  ends_within: 5
  fingerprint: [line]
  explains: [ci-runner-unavailable]
  explanation: The job's `image` is misspelled, missing, private or without a shell, or this runner does not allow it.
  fixes:
    - summary: Check `image`, and the variables in it. An image that starts a program of its own needs an empty `entrypoint`.
  examples:
    - 'ERROR: Job failed: failed to pull image "lab/heat:" with specified policies [always]: invalid reference format'
    - 'ERROR: Job failed: prepare environment: waiting for pod running: image pull failed: Back-off pulling image "lab/heat:9"'

- id: gitlab-pod-not-scheduled
  title: Kubernetes had no room for the job's pod
  verdict: flake
  survivable: true
  priority: 9
  patterns:
    - '^ERROR: Job failed.*timed out waiting for pod to start'
    - '^ERROR: Job failed.*pods "\S+" is forbidden: exceeded quota'
  requires:
    - {previous: 20, patterns: ['Unschedulable|nodes are available|FailedScheduling|is forbidden: exceeded quota']}
  unless:
    - {next: 25, exit_codes: any}
  ends_within: 5
  explains: [ci-agent-failed, ci-runner-unavailable]
  explanation: No node had what the pod asks for while the runner waited. None of the project's code has run.
  fixes:
    - summary: Ask for fewer processors, GPUs or memory, or raise `poll_timeout` in the runner's `config.toml`.
  examples:
    - |
      Unschedulable: "0/6 nodes are available: 6 Insufficient cpu."
      ERROR: Job failed (system failure): prepare environment: waiting for pod running: timed out waiting for pod to start

- id: gitlab-pod-lost
  title: Kubernetes took the job's pod away
  verdict: flake
  survivable: true
  priority: 8
  fault: runner-pod-lost
  patterns:
    - '^ERROR: Job failed.*(?:pod "\S+" is (?:disrupted|deleted|being deleted)|pods "\S+" not found)'
  unless:
    - {next: 25, exit_codes: any}
  ends_within: 5
  explains: [ci-agent-failed, ci-runner-unavailable, process-terminated, process-killed, rank-killed]
  explanation: The pod was evicted or deleted, as happens when its node is drained or reclaimed.
  fixes:
    - summary: Keep the runner's pods off nodes that may be reclaimed. Give the job a `retry` for `runner_system_failure`.
  examples:
    - 'ERROR: Job failed (system failure): pod "ci/runner-k3x9-project-7-concurrent-0-w2p8" is disrupted: reason "EvictionByEvictionAPI"'

- id: gitlab-sources-timed-out
  title: The runner ran out of time before the job's script
  verdict: flake
  survivable: true
  priority: 3
  patterns:
    - '^WARNING: (?:get_sources|restore_cache|download_artifacts|prepare_script) could not run to completion'
  ends_within: 3
  explains: [job-timed-out]
  explanation: Fetching the sources, a cache or artifacts stalled. None of the project's code has run.
  fixes:
    - summary: Run the job again. If it recurs, lower `GIT_DEPTH`, and list only the artifacts that the job needs under `dependencies`.
  examples:
    - |
      WARNING: get_sources could not run to completion because the timeout was exceeded.
      ERROR: Job failed: execution took longer than 1h0m0s seconds

- id: gitlab-artifacts-too-large
  title: The job's artifacts are larger than GitLab takes
  verdict: unknown
  specific: true
  survivable: true
  priority: 6
  patterns:
    - 'Uploading artifacts.* coordinator\.\.\. (?:413 |too large archive)'
  ends_within: 6
  explanation: The script passed. Either the change made its artifacts grow, or the server's limit is too low for them.
  fixes:
    - summary: Narrow `artifacts:paths`, or ask an administrator to raise the maximum size of artifacts.
  examples:
    - |
      ERROR: Uploading artifacts as "archive" to coordinator... 413 Request Entity Too Large  id=7
      FATAL: too large

- id: gitlab-artifacts-gone
  title: An earlier job's artifacts are gone
  verdict: environment
  survivable: true
  priority: 6
  patterns:
    - 'Downloading artifacts from coordinator\.\.\. (?:not found|forbidden)'
  ends_within: 6
  explanation: They have expired or were deleted, or this job may not read them. None of the project's code has run.
  fixes:
    - summary: Run the whole pipeline again, and raise `artifacts:expire_in` of the job that makes them.
  examples:
    - |
      ERROR: Downloading artifacts from coordinator... not found  id=7
      FATAL: file does not exist

- id: gitlab-log-limit
  title: The log reached its size limit, and the rest is lost
  role: consequence
  verdict: unknown
  general: true
  survivable: true
  priority: -5
  patterns:
    - '^Job''s log exceeded limit of \d+ bytes'
  ends_within: 2
  explanation: The job went on, but the runner stopped collecting its output. So the log does not show how it ended.
  fixes:
    - summary: >-
        Send the build's output to a file and keep that as an artifact, or raise `output_limit` in the
        runner's `config.toml`.
  examples:
    - "Job's log exceeded limit of 4194304 bytes."

- id: gitlab-queue-timed-out
  title: The job ran out of time while it waited in Slurm's queue
  verdict: flake
  survivable: true
  priority: 10
  patterns: ['\b(?:srun|salloc): job \d+ queued and waiting for resources$']
  requires:
    - {next: 4, patterns: ['^ERROR: Job failed: (?:execution took longer than (?P<time_limit>\S+)|script timeout)']}
  unless:
    - {next: 4, patterns: ['has been allocated resources|Granted job allocation']}
    # What ran in an earlier allocation may have taken the time.
    - {previous: 200, patterns: ['has been allocated resources|Granted job allocation']}
    # Of tests that run at the same time, another may have hung, and held the nodes.
    - {previous: 30, patterns: ['^Start \d+: ']}
  ends_within: 5
  explains: [job-timed-out]
  explanation: The cluster had no free nodes, and the wait counts against the CI job's time limit. The command never ran.
  fixes:
    - summary: Raise the job's `timeout`, or ask Slurm for fewer nodes, a shorter `--time` or a partition for short jobs.
  examples:
    - |
      srun: job 4117 queued and waiting for resources
      ERROR: Job failed: execution took longer than 2h0m0s seconds
  near_misses:
    - |
      srun: job 4117 queued and waiting for resources
      srun: job 4117 has been allocated resources
      ERROR: Job failed: execution took longer than 2h0m0s seconds
    - |
      srun: job 4117 has been allocated resources
      step 90 of 90
      srun: job 4118 queued and waiting for resources
      ERROR: Job failed: execution took longer than 2h0m0s seconds

- id: gitlab-checkout-not-cleaned
  title: The runner could not remove what an earlier job left
  verdict: environment
  survivable: true
  priority: 10
  fault: workspace-not-owned
  patterns: ['^warning: failed to remove \S.*: (?:Permission denied|Directory not empty|Device or resource busy)$']
  requires:
    - {previous: 200, patterns: ['^Checking out [0-9a-f]{8} as ', '^Fetching changes']}
    - {next: 10, exit_codes: any}
  ends_within: 10
  explanation: The runner uses one folder again for each job. An earlier job left files there that belong to another user, or are in use.
  fixes:
    - summary: Remove those files on the runner. Start containers with `--user`, so that they leave no files of root's behind.
  examples:
    - |
      Checking out 4f1c9ab0 as detached HEAD (ref is main)...
      warning: failed to remove build/heat.o: Permission denied
      ERROR: Job failed: exit status 1

- id: gitlab-clone-forbidden
  title: The job may not fetch a project's sources
  verdict: unknown
  specific: true
  survivable: true
  priority: 13
  patterns: ['^remote: (?:You are not allowed to download code|Authentication by CI/CD job token not allowed)']
  ends_within: 10
  explains: [git-access-denied]
  explanation: A job has the rights of whoever started its pipeline. Another project, such as a submodule's, must also allow this one's jobs.
  fixes:
    - summary: Make that person a member of the project, or put this project on the other one's job token allowlist.
  examples:
    - 'remote: You are not allowed to download code from this project.'

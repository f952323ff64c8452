# GitLab's own word for why a job failed. It is in no trace: redherring takes it from the job's record, and
# tries it as the line "failure_reason: WORD" where the trace shows nothing or is missing.

- id: gitlab-reports-runner-failure
  title: GitLab reports that the runner failed
  verdict: flake
  specific: true
  priority: 20
  patterns:
    - '^failure_reason: (?:runner_system_failure|runner_interrupted|runner_external_dependency_failure|no_updates_running)$'
  explanation: >-
    The runner or its executor broke down, was stopped, or fell silent. If it happens at the same place each
    time, the job itself is exhausting the machine's memory or disk.
  fixes:
    - summary: Have GitLab retry such jobs by itself, with `retry` and `when` in `.gitlab-ci.yml`.
    - summary: Ask the runner's administrator to read its own log for that time.
  references: &retry_when
    - https://docs.gitlab.com/ci/yaml/#retrywhen
  examples:
    - 'failure_reason: runner_system_failure'
    - 'failure_reason: no_updates_running'
  near_misses:
    - 'failure_reason: script_failure'

- id: gitlab-reports-own-failure
  title: GitLab could not run the job just then
  verdict: flake
  specific: true
  priority: 20
  patterns:
    - '^failure_reason: (?:api_failure|scheduler_failure|data_integrity_failure|stuck_pending_with_matching_runners)$'
  explanation: >-
    GitLab failed to hand the job to a runner, or every runner that could take it stayed busy. This
    scheduler is GitLab's own, and not a cluster's.
  fixes:
    - summary: If jobs often wait too long, add runners or raise their `concurrent` limit.
  references: *retry_when
  examples:
    - 'failure_reason: scheduler_failure'
    - 'failure_reason: stuck_pending_with_matching_runners'
  near_misses:
    - 'failure_reason: unknown_failure'

- id: gitlab-reports-no-runner
  title: No runner can take the job
  verdict: environment
  specific: true
  priority: 20
  patterns:
    - '^failure_reason: (?:no_matching_runner|stuck_pending(?:_no_matching_runners)?|runner_unsupported|runner_configuration_error|ci_quota_exceeded)$'
  explanation: >-
    No runner with the job's tags is online and fit to run it, or the group has used up its compute minutes.
  fixes:
    - summary: Compare the job's `tags` with the runners in the project's CI/CD settings, and check the group's usage quota.
  references: *retry_when
  examples:
    - 'failure_reason: stuck_pending_no_matching_runners'
    - 'failure_reason: ci_quota_exceeded'
  near_misses:
    - 'failure_reason: stuck_or_timeout_failure'

- id: gitlab-reports-missing-artifacts
  title: The artifacts that the job needs are gone
  verdict: environment
  specific: true
  priority: 20
  patterns:
    - '^failure_reason: missing_dependency_failure$'
  explanation: An earlier job's artifacts have expired or were erased, so GitLab did not start this one.
  fixes:
    - summary: Run a new pipeline, and raise `artifacts:expire_in` in the job that makes them.
  references:
    - https://docs.gitlab.com/ci/yaml/#artifactsexpire_in
  examples:
    - 'failure_reason: missing_dependency_failure'

- id: gitlab-reports-time-out
  title: GitLab stopped the job for its time
  verdict: unknown
  symptom: time-out
  priority: 2
  patterns:
    - '^failure_reason: (?:job_execution_timeout|server_timeout_running|stuck_or_timeout_failure)$'
  explanation: >-
    The job ran into its time limit, or nothing was heard of it for too long. It may hang, its limit may be
    too tight, or it may have spent its time in a cluster's queue.
  fixes:
    - summary: Raise the job's `timeout` if it was still making progress.
  references:
    - https://docs.gitlab.com/ci/yaml/#timeout
  examples:
    - 'failure_reason: job_execution_timeout'

# A hang is the commonest bug in MPI programs, so none of these is a flake.

- id: job-cancelled
  title: The job was cancelled, or ran out of time
  verdict: unknown
  symptom: time-out
  survivable: true
  patterns:
    - '^(?:Error: )?(?:The operation was|A task was) cancell?ed\.'
  ends_within: 10
  explanation: >-
    GitHub prints this when the job reaches `timeout-minutes`, when another job of the matrix fails,
    and when a person or a newer run cancels it. A long silence before it points to a hang, such as
    ranks that wait for each other.
  fixes: &hang_fixes
    - summary: >-
        Start the tests with `redherring run`, which shows where each rank stands after a silence, and
        when the job is stopped.
      command: exec redherring run --hang-after 90s -- COMMAND
      cost: needs Linux
    - summary: >-
        Have Open MPI stop a hung run and print each rank's stack: add
        `--timeout 600 --get-stack-traces` to `mpiexec`.
      stacks: [open-mpi]
      cost: needs `gstack`, which comes with gdb on some systems
    - summary: In Python, have pytest print the stacks of a test that runs for five minutes.
      env: {PYTEST_ADDOPTS: '-o faulthandler_timeout=300'}
      cost: replaces any other `PYTEST_ADDOPTS`
      requires:
        - within: 200
          patterns: ['pytest|[Pp]ython|\.py\b']
    - summary: >-
        Start mpi4py programs with `python -m mpi4py`, so that an exception on one rank ends the
        others instead of leaving them waiting.
      requires:
        - within: 200
          patterns: ['pytest|[Pp]ython|\.py\b']
    - summary: Have the launcher end a hung run early, so that the test fails by name.
      env: {MPIEXEC_TIMEOUT: '900'}
      cost: also ends a sound run that takes over 15 minutes
      # Open MPI 5.0.5 misreads the variable, and stops every run after 14 seconds.
      stacks: [mpich-family, open-mpi-4]
  references:
    - https://github.com/open-mpi/ompi/issues/12837
  examples:
    - '##[error]The operation was canceled.'
  near_misses:
    - 'System.OperationCanceledException: The operation was canceled.'

- id: job-timed-out
  title: The step or job ran out of time
  verdict: unknown
  symptom: time-out
  survivable: true
  priority: 2
  patterns:
    - 'The (?:action|background step) (?:.* )?has timed out'
    - 'has exceeded the maximum execution time'
    - 'Final attempt failed\. Timeout of \d+ms hit'
    - '^ERROR: Job failed: (?:.*execution took longer than |script timeout)'
  ends_within: 10
  explanation: >-
    The time limit ended it. A long silence before this line points to a hang, such as ranks that
    wait for each other; steady output means that the limit is too tight.
  fixes: *hang_fixes
  examples:
    - "##[error]The action 'Run the tests' has timed out after 30 minutes."
    - 'The job running on runner build-7 has exceeded the maximum execution time of 360 minutes.'
    - 'ERROR: Job failed: execution took longer than 1h0m0s seconds'

- id: gitlab-job-cancelled
  title: The job was cancelled
  verdict: unknown
  symptom: time-out
  survivable: true
  patterns:
    - '^ERROR: Job failed: (?:context )?cancell?ed'
  ends_within: 10
  explanation: >-
    A person cancelled it, or a newer pipeline did because the job is `interruptible`. A long silence
    before this line points to a hang, such as ranks that wait for each other.
  fixes: *hang_fixes
  examples:
    - 'ERROR: Job failed: canceled'

- id: run-timed-out
  title: A run was stopped at its time limit
  verdict: unknown
  symptom: time-out
  priority: 3
  patterns:
    - 'APPLICATION TIMED OUT'
    - 'The user-provided time limit for job execution has been'
    - '(?i:\bterminated by timeout)|job ending due to (?:(?:application )?timeout|env var MPIEXEC_TIMEOUT)'
    - '\btimeout: sending signal \w+ to command'
    - 'failed with exit code 124\b'
  exit_codes: [124]
  explains: [rank-killed, process-terminated]
  explanation: >-
    `MPIEXEC_TIMEOUT`, `mpiexec --timeout` or the `timeout` command ended the program. Most often
    the ranks were waiting for each other: a collective call that one of them skipped, or two
    blocking sends.
  fixes: *hang_fixes
  examples:
    - 'The user-provided time limit for job execution has been reached:'
    - "timeout: sending signal TERM to command 'mpiexec'"
    - '##[error]Process completed with exit code 124.'

- id: slurm-node-failure
  title: A node of the cluster failed under the job
  verdict: flake
  specific: true
  priority: 25
  patterns:
    - '\*\*\* (?:JOB|STEP) \S+ (?:ON \S+ )?CANCELLED AT \S+ DUE TO NODE (?:\S+ )?FAILURE'
    - '(?:srun|salloc): error: Node failure on \S+'
    - 'Job killed due node failure'
    - 'srun: error: Nodes \S+ are still not ready'
    - 'Something is wrong with the boot of the nodes'
  explains: [ompi-no-finalize]
  explanation: Slurm lost contact with a node, and ended the job.
  fixes:
    - summary: Run the job again. If the same node fails twice, pass `--exclude` with its name and tell the administrators.
  examples:
    - 'slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:11:12 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
    - 'srun: error: Node failure on node3'

- id: batch-job-preempted
  title: The scheduler took the nodes back for another job
  verdict: flake
  specific: true
  priority: 25
  patterns:
    - 'CANCELLED AT \S+ DUE TO (?:PREEMPTION|JOB REQUEUE)'
    - 'TERM_(?:PREEMPT|REQUEUE_ADMIN): [Jj]ob killed'
  explains: [ompi-no-finalize]
  # A job that was put back in the queue may start again in the same log.
  unless:
    - next: 150
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Exited with exit code \d\d?\b|Segmentation|Floating)']
  explanation: The job ran in a queue whose jobs give way to more urgent ones, or it was put back in the queue.
  fixes:
    - summary: Submit to a partition or QOS that is not pre-empted.
      cost: the job may wait longer, or be charged more
  examples:
    - 'slurmstepd: error: *** STEP 88123.0 ON node3 CANCELLED AT 2026-03-02T10:11:12 DUE TO PREEMPTION ***'
  near_misses:
    - |
      slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:11:12 DUE TO JOB REQUEUE ***
      heat: negative density
      srun: error: node3: task 0: Exited with exit code 1

- id: batch-time-limit
  title: The batch job reached its time limit
  verdict: unknown
  symptom: time-out
  priority: 5
  patterns:
    - 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    - 'PBS: job killed: (?:walltime|cput) \d+ exceeded limit'
    - 'TERM_(?:RUN|CPU)LIMIT: [Jj]ob killed'
    - 'job\.exception .*type=timeout .*resource allocation expired'
  fingerprint: [test]
  explanation: The job was too slow for the time that it asked for, or it hung. A hang is the commonest bug in MPI programs.
  fixes:
    - summary: See whether output was still arriving at the end. If so, ask for more time; if not, look for a deadlock in the last test.
  examples:
    - 'slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:11:12 DUE TO TIME LIMIT ***'
    - '=>> PBS: job killed: walltime 1830 exceeded limit 1800'

- id: batch-out-of-memory
  title: The batch job used more memory than it had asked for
  verdict: environment
  specific: true
  fault: out-of-memory
  priority: 25
  patterns:
    - 'Detected \d+ oom.kill event'
    - 'srun: error: \S+ tasks? [\d,-]+: Out Of Memory'
    - '(?:Job|Step|StepId=) ?[\d.]+ exceeded (?:virtual )?memory limit'
    - 'Exceeded (?:job|step) memory limit(?:$|[^ ])'
    - 'PBS: job killed: p?v?mem .{1,40}exceeded limit'
    - 'TERM_(?:MEMLIMIT|SWAP): [Jj]ob killed'
  explains: [ompi-no-finalize, rank-killed]
  explanation: The scheduler killed a rank at the job's memory limit. If the job used to fit, a recent change may have made it grow.
  fixes:
    - summary: Ask for more with `--mem` or `--mem-per-cpu`, or put fewer ranks on each node.
    - summary: Compare `MaxRSS` in `sacct` with that of a run that passed, to rule out a leak.
  examples:
    - 'slurmstepd: error: Detected 1 oom_kill event in StepId=88123.0. Some of the step tasks have been OOM Killed.'
    - 'srun: error: node3: task 2: Out Of Memory'
  near_misses:
    - 'slurmstepd: error: Exceeded step memory limit at some point.'

- id: slurm-task-ended
  title: Slurm reported the end of a task or a step
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -20
  patterns:
    - 'srun: error: \S+ tasks? [\d,-]+: (?:Exited with exit code|Terminated|Killed|Aborted)'
    - '\*\*\* (?:JOB|STEP) \S+ (?:ON \S+ )?(?:CANCELLED AT|FAILED \(non-zero|STEPD TERMINATED)'
    - 'srun: (?:error: Timed out waiting for job step|Job step aborted|Force Terminated|(?:launch/slurm: \w+: )?Terminating (?:job step|StepId))'
    - 'mpi/pmix\w*: _errhandler: .*Error handler invoked'
  explanation: Slurm prints this whenever a rank fails or the job is cancelled. The reason is in the output before it.
  fixes:
    - summary: Add `--label` to `srun`, to see which rank printed what.
  examples:
    - 'srun: error: node3: tasks 0-3: Exited with exit code 1'
    - 'slurmstepd: error: *** STEP 88123.0 ON node3 CANCELLED AT 2026-03-02T10:11:12 ***'

- id: slurm-notice
  title: Slurm is waiting, or has adjusted a request
  role: harmless
  patterns:
    - 'srun: Job \d+ step creation (?:temporarily|still) disabled, retrying.*'
    - 'error: couldn.t chdir to .*going to /tmp instead'
    - 'error: Unable to create TMPDIR .*'
    - 'error: Setting TMPDIR to /tmp'
    - 'error: Exceeded (?:job|step) memory limit at some point'
  unless:
    - &given_up {next: 3, patterns: ['Force Terminated|CANCELLED AT|Job step aborted|\*\*\*Timeout']}
  examples:
    - 'srun: Job 88123 step creation temporarily disabled, retrying (Requested nodes are busy)'

- id: slurm-step-never-started
  title: A job step waited for resources until the job ended
  verdict: environment
  specific: true
  priority: 12
  patterns:
    - 'srun: Job \d+ step creation still disabled, retrying'
  requires: [*given_up]
  explains: [batch-time-limit, test-timeout]
  explanation: >-
    Another step holds all of the job's processors or memory. That is so where `srun` starts a script that calls
    `srun` again.
  fixes:
    - summary: Start the outer script without `srun`, or give each step `--overlap`.
  examples:
    - |
      srun: Job 88123 step creation still disabled, retrying (Requested nodes are busy)
      slurmstepd: error: *** JOB 88123 ON cn01 CANCELLED AT 2026-03-02T10:11:12 DUE TO TIME LIMIT ***

- id: batch-node-failure
  title: A node of the job failed
  verdict: flake
  specific: true
  priority: 24
  patterns:
    - '(?i)job (?:preempted|requeued|deleted|aborted)\W+(?:due to )?node failure'
    - 'PBS: job killed: node \d+ \(\S+\) requested job (?:terminate|die)|[Ss]ister (?:node|[Mm]om) \S* ?(?:is )?(?:down|failed|lost)'
    - 'TERM_(?:HOST_DOWN|ZOMBIE|REMOVE_HUNG_JOB)\b|Job cannot be executed See Administrator'
    - 'job\.exception .*(?:node-failure|lost contact with job shell)'
    - 'Apid \d+ killed\. Received node (?:event ec_node_(?:failed|unavailable)|failed or halted event)'
  explanation: The scheduler lost a node while the job ran on it.
  fixes:
    - summary: Submit the job again. If one node recurs, tell the cluster's staff.
  examples:
    - 'job requeued due to node failure'

- id: slurm-step-stuck
  title: A node stopped responding under a job step
  role: consequence
  verdict: flake
  specific: true
  priority: 8
  patterns:
    - 'STEPD TERMINATED ON \S+ AT \S+ DUE TO JOB NOT ENDING WITH SIGNALS'
    - 'srun: error: (?:\w+: )?aborting, io error with slurmstepd on node \d+'
  # Slurm says the same while it ends a step that failed, hung, or is writing a large core file.
  unless:
    - within: 200
      patterns:
        - 'srun: error: \S+ tasks? [\d,-]+: (?:Exited with|Segmentation|Aborted|Floating|Bus|Illegal|Out Of)|DUE TO (?:TIME LIMIT|TASK FAILURE)'
        - 'MPI_A(?:BORT|bort)|Process received signal|Segmentation fault|core dumped|^Traceback|terminate called|[Oo]ut of memory|oom.kill'
  explanation: >-
    Slurm lost its helper on a node, or a process there outlived `SIGKILL`. A process does that only while it
    waits in the kernel, usually for a file server or a GPU's driver.
  fixes:
    - summary: Run the job again. If the same node fails twice, pass `--exclude` with its name and tell the administrators.
  examples:
    - 'slurmstepd: error: *** STEP 88123.0 STEPD TERMINATED ON node3 AT 2026-03-02T10:11:12 DUE TO JOB NOT ENDING WITH SIGNALS ***'
  near_misses:
    - |
      srun: error: node3: task 2: Segmentation fault (core dumped)
      slurmstepd: error: *** STEP 88123.0 STEPD TERMINATED ON node3 AT 2026-03-02T10:11:12 DUE TO JOB NOT ENDING WITH SIGNALS ***
    - |
      slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:10:12 DUE TO TIME LIMIT ***
      slurmstepd: error: *** JOB 88123 STEPD TERMINATED ON node3 AT 2026-03-02T10:11:12 DUE TO JOB NOT ENDING WITH SIGNALS ***

- id: slurm-allocation-revoked
  title: Slurm withdrew the job before it started
  verdict: flake
  survivable: true
  priority: 9
  patterns: ['\b(?:srun|salloc): (?:error: )?(?:Prolog failure on node|Job allocation \d+ has been revoked)']
  requires:
    - {before: 2, after: 0, patterns: ['queued and waiting for resources$|Pending job allocation \d+$|Prolog failure on node']}
  unless:
    - {before: 3, patterns: ['has been allocated resources|Granted job allocation']}
    # The wait was ended from outside, so the job may have been cancelled for a hang elsewhere.
    - {within: 5, patterns: ['\*\*\*Timeout|The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)']}
  ends_within: 10
  explanation: It was cancelled while it waited in the queue, or a node's prolog failed. None of the project's code has run.
  fixes:
    - summary: Submit it again. `sacct -j JOBID -o State%30,Reason` shows who withdrew it.
  examples:
    - |
      srun: job 4117 queued and waiting for resources
      srun: Job allocation 4117 has been revoked
    - 'salloc: Prolog failure on node bb08'
  near_misses:
    - |
      salloc: Granted job allocation 4117
      salloc: Job allocation 4117 has been revoked.

- id: batch-script-invalid
  title: The batch script has a mistake
  verdict: code
  specific: true
  priority: 12
  patterns: ['sbatch: error: (?:This does not look like a batch script|Batch script contains)|qsub: directive error']
  explanation: The scheduler could not read the script, so it never became a job.
  examples:
    - 'sbatch: error: Batch script contains DOS line breaks (\r\n)'

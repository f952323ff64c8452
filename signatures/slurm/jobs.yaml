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
    - '\b(?:Job)?State(?:=|: )(?:NODE|BOOT)_FAIL\b'
  # The ranks that are left fail in whatever MPI call they were in.
  explains: &ended_from_outside
    [ompi-no-finalize, batch-job-cancelled, process-terminated, mpich-call-failed, mpich-call-abort, mpich-peer-lost,
     ompi-call-failed, ompi-peer-lost, ompi-daemon-lost, ucx-peer-lost, petsc-signal]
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
  batch_states: [preempted]
  explains: *ended_from_outside
  # A job that was put back in the queue may start again in the same log.
  unless:
    - next: 150
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Exited with exit code \d\d?\b|Segmentation|Floating)']
  explanation: The job ran in a queue whose jobs give way to more urgent ones, or it was put back in the queue.
  fixes:
    - summary: Submit to a partition or QOS that is not pre-empted.
      cost: &dearer the job may wait longer, or be charged more
      schedulers: [slurm]
    - summary: Submit to a queue that is not pre-empted.
      cost: *dearer
      schedulers: [pbs, lsf]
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
  batch_states: [time-limit]
  explains: [batch-job-cancelled]
  fingerprint: [test]
  explanation: The job was too slow for the time that it asked for, or it hung. A hang is the commonest bug in MPI programs.
  fixes:
    - summary: See whether output was still arriving at the end. If so, ask for more time; if not, look for a deadlock in the last test.
    - summary: Ask for more time with `--time`. Add `--kill-on-bad-exit` to `srun`, or the other ranks may wait until the limit for one that has died.
      schedulers: [slurm]
    - summary: Ask for more time with `-l walltime=HH:MM:SS`.
      schedulers: [pbs]
    - summary: Ask for more time with `-W HH:MM`.
      schedulers: [lsf]
  examples:
    - 'slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:11:12 DUE TO TIME LIMIT ***'
    - '=>> PBS: job killed: walltime 1830 exceeded limit 1800'

- id: batch-job-cancelled
  title: The batch job was cancelled
  verdict: unknown
  general: true
  priority: 2
  patterns:
    - '\*\*\* JOB \S+ (?:ON \S+ )?CANCELLED AT \S+ (?:DUE to SIGNAL \w+ )?\*\*\*'
    - 'TERM_(?:FORCE_)?(?:OWNER|ADMIN): [Jj]ob killed'
  batch_states: [cancelled]
  explains: [ompi-no-finalize, rank-killed, process-terminated]
  explanation: >-
    Its owner, an administrator or a script stopped it before its end. The output does not show why, nor whether it
    would have passed. People often cancel a job because it hangs.
  fixes:
    - summary: See who cancelled it. The state names that user's id.
      command: sacct -j JOBID -o JobID,State%30
      schedulers: [slurm]
    - summary: See who deleted it.
      command: tracejob JOBID
      schedulers: [pbs]
    - summary: See who killed it.
      command: bhist -l JOBID
      schedulers: [lsf]
  examples:
    - 'slurmstepd: error: *** JOB 88123 ON node3 CANCELLED AT 2026-03-02T10:11:12 ***'
    - 'TERM_OWNER: job killed by owner.'
  near_misses:
    - 'slurmstepd: error: *** STEP 88123.0 ON node3 CANCELLED AT 2026-03-02T10:11:12 ***'

- id: batch-script-failed
  title: The batch script exited with an error
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -30
  patterns: ['\bJobState=FAILED\b']
  batch_states: [failed]
  explanation: >-
    A script's exit status is that of its last command. Nothing in this output says why that failed. If the job has
    an error file of its own, the reason is probably there.
  fixes:
    - summary: Start the script with `set -ex`, so that it shows each command, and stops at the first that fails.
  examples:
    - |
      JobId=88123 JobName=heat
         JobState=FAILED Reason=NonZeroExitCode ExitCode=1:0
         NodeList=node3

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
    - 'Apid \d+: OOM killer terminated this process'
  batch_states: [out-of-memory]
  # The other ranks wait for the one that was killed, until somebody or the time limit ends the job.
  explains: [ompi-no-finalize, rank-killed, batch-job-cancelled, batch-time-limit]
  explanation: The scheduler killed a rank at the job's memory limit. If the job used to fit, a recent change may have made it grow.
  fixes:
    - summary: Ask for more with `--mem` or `--mem-per-cpu`, or put fewer ranks on each node.
      schedulers: [slurm]
    - summary: Compare `MaxRSS` in `sacct` with that of a run that passed, to rule out a leak.
      schedulers: [slurm]
    - summary: Ask for more with `-l mem=` or `-l select=...:mem=`, or put fewer ranks on each node.
      schedulers: [pbs]
    - summary: Ask for more with `-M` and `-R "rusage[mem=...]"`, or put fewer ranks on each node.
      schedulers: [lsf]
    - summary: Compare the memory that it used with that of a run that passed, to rule out a leak.
      schedulers: [pbs, lsf]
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
    - 'srun: error: \S+ tasks? [\d,-]+: (?:Terminated|Killed|Aborted)'
    - '\*\*\* (?:JOB|STEP) \S+ (?:ON \S+ )?(?:CANCELLED AT|FAILED \(non-zero|STEPD TERMINATED)'
    - 'srun: (?:error: Timed out waiting for job step|Job step aborted|Force Terminated|(?:launch/slurm: \w+: )?Terminating (?:job step|StepId))'
    - 'mpi/pmix\w*: _errhandler: .*Error handler invoked'
  explanation: Slurm prints this whenever a rank fails or the job is cancelled. The reason is in the output before it.
  fixes: &label_ranks
    - summary: Add `--label` to `srun`, to see which rank printed what.
  examples:
    - 'srun: Job step aborted: Waiting up to 32 seconds for job step to finish.'
    - 'slurmstepd: error: *** STEP 88123.0 ON node3 CANCELLED AT 2026-03-02T10:11:12 ***'

- id: slurm-task-exited
  title: A task exited with an error
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  fault: slurm-task-ended
  priority: -19
  patterns: ['srun: error: \S+ tasks? [\d,-]+: Exited with exit code']
  explanation: The program ended itself, and Slurm then ended its other ranks. The reason is in the output before it.
  fixes: *label_ranks
  examples:
    - 'srun: error: node3: tasks 0-3: Exited with exit code 1'
    - |
      srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
      srun: error: node4: task 1: Exited with exit code 3
      srun: error: node3: task 0: Killed

- id: slurm-notice
  title: Slurm is waiting, or has adjusted a request
  role: harmless
  patterns:
    - 'srun: Job \d+ step creation (?:temporarily|still) disabled, retrying.*'
    - 'error: couldn.t chdir to .*going to /tmp instead'
    - 'error: Unable to create TMPDIR .*'
    - 'error: Setting TMPDIR to /tmp'
    - 'error: (?:acct_gather|jobacct_gather|acct_gather_\w+/\w+|_is_a_lwp|xcgroup_delete|_cgroup_procs_check|common_file_write_uint32s|Cannot write to \S*/cgroup\.procs).*'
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
  batch_states: [node-failure]
  explains: *ended_from_outside
  explanation: The scheduler lost a node while the job ran on it.
  fixes:
    - summary: Submit the job again. If one node recurs, tell the cluster's staff.
    - summary: Keep the job off that node with `-R "select[hname!='NODE']"`.
      schedulers: [lsf]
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

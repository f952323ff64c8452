- id: slurm-unavailable
  title: Slurm's daemons did not answer
  verdict: flake
  specific: true
  survivable: true
  startup: true
  priority: 18
  patterns:
    # Only while submitting or launching: the same words appear when a failed job is torn down.
    - 'error: (?:Batch job submission failed|Job submit/allocate failed|Unable to (?:allocate|confirm|create)|Task launch for|Application launch failed).*(?:Socket timed out on send/recv|Unable to contact slurm controller|Zero Bytes were transmitted|Communication connection failure|Unexpected message received|Rate limit exceeded|Resource temporarily unavailable|backup controller in standby|Job credential expired|Job prolog failed|Error configuring interconnect|Slurmd could not connect IO|Required ports are in use|Header lengths are longer|Insane message length|Protocol authentication error|Invalid job credential|Unspecified error)'
    - 'srun: error: timeout waiting for task launch'
  ends_within: 40
  unless:
    # A later try got through, so the failure is that of what it ran.
    - &got-through
      next: 60
      patterns:
        - 'Submitted batch job \d'
        - 'Granted job allocation \d'
        - 'srun: (?:job \d+ has been allocated resources|Step created for)'
        - 'srun: error: \S+ tasks? [\d,-]+: (?:Exited with|Segmentation|Aborted|Floating)'
  explanation: The controller or a node's daemon was overloaded or restarting, so the job or its step did not start.
  fixes:
    - summary: Run the job again, and retry the submission in the script after a pause.
  references:
    - https://github.com/SchedMD/slurm/blob/slurm-23-11-1-1/src/common/slurm_errno.c
  examples:
    - 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation'
    - 'srun: error: Task launch for StepId=88123.0 failed on node node3: Communication connection failure'
  near_misses:
    - 'sbatch: error: Batch job submission failed: Invalid qos specification'
    - 'srun: error: slurm_receive_msgs: Zero Bytes were transmitted or received'
    - |
      sbatch: error: Batch job submission failed: Socket timed out on send/recv operation
      Submitted batch job 88124
      heat: negative density

- id: slurm-resources-busy
  title: The resources that the job asked for were taken
  verdict: flake
  specific: true
  survivable: true
  startup: true
  priority: 15
  patterns:
    - '\b(?:srun|sbatch|salloc): error: .*(?:Requested nodes are busy|Required node not available|configuration not available now|Required partition not available|Immediate execution impossible|Licenses currently unavailable|PrologSlurmctld is still running|Partition in DOWN state)'
    - 'error: (?:QOS|Assoc)MaxSubmitJob\w*Limit'
  explains: [slurm-request-refused]
  ends_within: 40
  unless: [*got-through]
  explanation: The request is valid, but other jobs, maintenance or an earlier step stood in its way.
  fixes:
    - summary: Run the job again later, or let fewer CI jobs submit at once.
  examples:
    - 'srun: error: Unable to create step for job 88123: Requested nodes are busy'

- id: slurm-request-refused
  title: Slurm refused the request
  verdict: environment
  survivable: true
  startup: true
  priority: 10
  patterns:
    - 'error: (?:Batch job submission failed|Job submit/allocate failed|Unable to allocate resources|Unable to (?:create step|confirm allocation) for job \d+|Unable to create job step): (?P<reason>.+)'
    - '\b(?:srun|sbatch|salloc): error: (?P<reason>(?:[Ii]nvalid (?:partition|generic resource|account)|CPU binding outside of job step|Memory specification can not|Slurm job \d+ has expired|Only allocated \d+ nodes).*)'
    - 'srun: error: .*(?P<reason>Unable to satisfy cpu bind request)'
    - '\b(?:srun|sbatch|salloc): (?:fatal: |unrecognized option )(?P<reason>.+)'
  fingerprint: [reason]
  ends_within: 40
  unless:
    - *got-through
    # The job had been stopped, and its script went on to the next launch.
    - {within: 0, patterns: ['already completing or completed']}
  explanation: The job or step asks for an account, a partition or resources that the cluster or the enclosing allocation does not give.
  fixes:
    - summary: Compare the request with `sinfo` and with the allocation. A step inherits the job's `SLURM_*` variables, so set its tasks, CPUs and memory explicitly.
    - summary: Let steps that run at the same time share the allocation.
      env: {SLURM_OVERLAP: '1'}
      cost: they compete for the same cores
      requires: [{within: 0, patterns: ['Unable to create (?:job )?step.*(?:More processors requested|busy|not available)']}]
  examples:
    - 'sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified'
    - 'srun: error: Unable to create step for job 88123: More processors requested than permitted'

- id: slurm-mpi-plugin
  title: Slurm cannot load the MPI plug-in that was asked for
  verdict: environment
  specific: true
  survivable: true
  startup: true
  priority: 20
  patterns:
    - 'pmi/pmix: (?:can not load PMIx library|incorrect PMIx library version)'
    - 'error: (?:MPI: )?[Cc]annot (?:create (?:mpi )?context for|find mpi plugin for) mpi/'
    - 'error: Couldn.t (?:find the|load) specified plugin name for mpi/'
    - '(?i)srun: error: invalid MPI (?:type|plugin name)'
    - 'error: .*MPI plugin.s pre-launch setup failed'
    - 'pmixp_(?:stepd_init|libpmix_init|libpmix_job_set)\(\) failed'
  ends_within: 60
  unless: [*got-through]
  explanation: '`srun` starts MPI ranks through a plug-in, and this one is not installed or lacks its PMIx library.'
  fixes:
    - summary: List the plug-ins, and pass `--mpi` one that the MPI supports.
      command: srun --mpi=list
    - summary: Start the ranks with the MPI's own `mpirun` inside the allocation.
  examples:
    - 'srun: error: MPI: Cannot create context for mpi/pmix_v4'
  near_misses:
    - |
      srun: error: MPI: Cannot create context for mpi/pmix_v4
      heat: negative density
      srun: error: node3: task 0: Exited with exit code 1

- id: slurm-setup-failed
  title: Slurm failed before it started the program
  verdict: environment
  survivable: true
  startup: true
  priority: 8
  patterns:
    - 'srun: error: task \d+ (?P<reason>launch failed: .*)'
    - 'error: (?P<reason>spank: required plugin \S+) .*failed'
    - 'error: (?P<reason>Failed to invoke spank plugin stack|Failed mpi_g_slurmstepd_prefork|Munge encode failed|IO setup failed|Could not open std(?:out|err) file)'
    - 'error: execve\(\): \S+/job\d+/(?P<reason>slurm_script: .+)'
  fingerprint: [reason]
  ends_within: 30
  explanation: >-
    Slurm could not authenticate, or one of its plug-ins, such as that for containers or MPI, could not
    prepare the node. None of the program's code had run.
  fixes:
    - summary: See whether a trivial step starts. If it does not, show the message to the cluster's administrators.
      command: srun -n 1 hostname
  examples:
    - 'srun: error: task 0 launch failed: Unspecified error'
    - 'slurmstepd: error: spank: required plugin spank_box.so: task_init() failed with rc=-1'
    - 'srun: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory'
    - 'slurmstepd: error: execve(): /var/spool/slurmd/job4117/slurm_script: No such file or directory'
  near_misses:
    - 'slurmstepd: error: spank: optional plugin spank_box.so: task_exit() failed with rc=-1'

- id: slurm-node-not-prepared
  title: Slurm could not start the step on a node
  verdict: environment
  survivable: true
  startup: true
  priority: 7
  patterns:
    - &not_launched 'error: (?:Task launch for \S+ failed on node \S+|Application launch failed:) (?P<reason>.+)'
    - &not_prepared 'error: (?P<reason>container_g_(?:join|create)\S* failed|job_manager:? exiting abnormally|Failed to invoke task plugins|pyxis: (?:container start failed|couldn.t start container))'
    - 'error: (?:run_command: )?(?P<reason>Could not run slurm task_prolog|slurm task_prolog can not be executed|TaskProlog failed)'
    - '\bslurmstepd[\w.-]*: fatal: (?P<reason>.+)'
  unless:
    # The job was being ended, or the program is not there.
    - &not_the_node
      within: 8
      patterns: ['already completing or completed|Job credential revoked|execve\(\): |DUE TO TIME LIMIT']
    - &ran_before
      previous: 60
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Exited with|Segmentation|Aborted|Floating)|MPI_A(?:BORT|bort)|Process received signal']
    - &ran_after
      next: 60
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Segmentation|Aborted|Floating)|MPI_A(?:BORT|bort)|Process received signal|^Traceback|ERROR STOP|forrtl: severe|terminate called']
  fingerprint: [reason]
  ends_within: 30
  explanation: &not_prepared_why >-
    Before it starts a task, Slurm reaches the node, runs the site's prologue, and sets up control groups,
    CPU binding and any container. One of these failed, so none of the program's code had run.
  fixes: &trivial_step
    - summary: See whether a trivial step starts. If it does not, show the message to the cluster's administrators.
      command: srun -n 1 hostname
  examples:
    - 'srun: error: Task launch for StepId=88123.0 failed on node node3: Slurmd could not set UID or GID'
    - 'slurmstepd: error: container_g_join failed: 88123'
    - 'slurmstepd: error: TaskProlog failed status=1'
    - 'slurmstepd: fatal: Could not create domain socket: Operation not permitted'
  near_misses:
    - 'srun: error: Task launch for StepId=88123.4 failed on node node3: Job/step already completing or completed'
    - |
      slurmstepd: error: execve(): ./heat: No such file or directory
      slurmstepd: error: job_manager: exiting abnormally: Slurmd could not execve job
    - |
      srun: error: node3: task 0: Exited with exit code 1
      slurmstepd: fatal: Unable to send task exit message

- id: slurm-error-at-launch
  title: Slurm could not start the step on a node
  verdict: environment
  survivable: true
  startup: true
  fault: slurm-node-not-prepared
  priority: 7
  # The reason comes first, in the words of whichever plug-in failed.
  patterns:
    - '\b(?:srun|slurmstepd[\w.-]*): error: (?P<message>.+)'
  requires:
    - next: 6
      patterns: [*not_launched, *not_prepared, 'Failed to invoke spank plugin stack']
  unless:
    - {within: 0, patterns: ['tasks? [\d,-]+: |\*\*\* (?:JOB|STEP)|Error handler invoked', *not_launched, *not_prepared]}
    - *not_the_node
    - *ran_before
    - *ran_after
  fingerprint: [message]
  ends_within: 30
  explanation: *not_prepared_why
  fixes: *trivial_step
  examples:
    - |
      slurmstepd: error: task_g_set_affinity: Invalid argument
      slurmstepd: error: job_manager: exiting abnormally: Slurmd could not execve job
  near_misses:
    - |
      slurmstepd: error: task/cgroup: unable to add task[pid=7719] to memory cg '(null)'
      srun: error: node3: task 0: Exited with exit code 1

- id: slurm-broken
  title: Slurm's own set-up is broken on a node
  role: consequence
  verdict: environment
  survivable: true
  priority: 6
  patterns:
    - 'error: .*(?P<reason>[Cc]an.t find (?:an )?address)(?: for host \S+|,) check slurm\.conf'
    - '\b(?:s(?:run|batch|alloc|queue|info|control|acct)|slurmstepd[\w.-]*): (?:error|fatal): (?:\w+: )*(?P<reason>Unable to (?:resolve "|establish control machine address|process configuration file)|res_nsearch error|DNS SRV lookup failed|failed to fetch config|Could not establish a configuration source|Incompatible (?:Slurm plugin|versions of client and server)|If munged is up|Munge decode failed)'
    - 'error: pyxis: +(?P<reason>\S*enroot/hooks\.d/|\d+ Segmentation fault)'
  # Slurm also prints such lines beside a program that runs on, and while it tears down one that failed.
  unless:
    - within: 60
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Segmentation|Aborted|Floating)|MPI_A(?:BORT|bort)|Process received signal|^Traceback|DUE TO TIME LIMIT']
    - {next: 10, patterns: ['ERROR STOP|^STOP |Assertion|forrtl: |Fortran runtime error|FAIL|Segmentation fault(?: \(core dumped\))?$|terminate called']}
    - {previous: 60, patterns: ['srun: error: \S+ tasks? [\d,-]+: ']}
    - {next: 10, patterns: ['srun: error: \S+ tasks? [\d,-]+: Exited with']}
  fingerprint: [reason]
  ends_within: 6
  explanation: Slurm could not find its configuration, its controller or another node, or a hook of its container plug-in failed.
  fixes: *trivial_step
  examples:
    - "srun: error: _fwd_tree_get_addr: can't find address for host node4, check slurm.conf"
    - 'slurmstepd: error: Unable to establish control machine address'
  near_misses:
    - |
      slurmstepd: error: Unable to establish control machine address
      srun: error: node3: task 0: Exited with exit code 1
    - |
      slurmstepd: error: Unable to establish control machine address
      ERROR STOP negative density

- id: batch-request-refused
  title: The scheduler refused the job
  verdict: environment
  survivable: true
  startup: true
  priority: 10
  patterns:
    - '\bqsub: (?P<reason>Job exceeds queue|Job violates queue|Job rejected by all|Unknown (?:queue|resource)|Unauthorized Request|Illegal attribute or resource|Access to queue is denied)'
    - 'PBS: job killed: (?P<reason>ncpus) [\d.]+ exceeded limit'
    - '(?P<reason>\w[^.]*)\. Job not submitted\.'
    - 'job\.exception .*type=alloc .*(?P<reason>unsatisfiable)'
    - '\bqsub: (?:submit error \()?(?P<reason>Bad UID for job execution|Invalid (?:credential|[Aa]ccount)|would exceed|Maximum number of jobs|Queue is not enabled|No default queue|Job has no walltime|[Rr]equest rejected|Access from host not allowed)'
    - '\bqsub: submit error \((?P<reason>[^)=]+)'
    - '^Unable to run job: (?P<reason>denied|[Jj]ob (?:was )?rejected|unknown resource|.*no suitable queues)'
    - '^apsched: (?P<reason>claim exceeds reservation|request exceeds max|the confirmed user ID)'
  fingerprint: [reason]
  ends_within: 15
  explanation: The job asks PBS, Grid Engine, LSF, ALPS or Flux for a queue, an account or resources that it does not give.
  fixes:
    - summary: Compare the job's queue, account, nodes and time with the cluster's limits.
  examples:
    - 'qsub: Job exceeds queue and/or server resource limits'
    - 'Bad queue name. Job not submitted.'
    - '0.031s: job.exception type=alloc severity=0 alloc denied due to type="unsatisfiable"'
    - 'qsub: submit error (Bad UID for job execution MSG=ruserok failed validating ci/ci from node3)'
    - 'Unable to run job: denied: host "node3" is no submit host.'

- id: slurm-pmix-connection
  title: Slurm's MPI plug-in could not connect to another node
  role: consequence
  verdict: flake
  specific: true
  priority: 14
  patterns:
    - 'pmixp_dconn\w*\.[ch]:\d+.{0,40}Cannot establish (?:the|direct) connection'
    - 'pmixp_server\.c:\d+.{0,40}Cannot establish direct connection'
    - 'pmixp_(?:utils|server)\.c:\d+.{0,40}(?:send failed, rc=\d+, exceeded the retry limit|Cannot send message to )'
    - 'pmixp_dmdx\.c:\d+.{0,40}Bad request from \S+ nspace'
    - 'mpi/pmi2: failed to send temp kvs to'
  # The other node's step is also gone when one of its ranks has failed.
  unless:
    - within: 200
      patterns: ['srun: error: \S+ tasks? [\d,-]+: (?:Exited with|Segmentation|Aborted|Floating)', 'MPI_A(?:BORT|bort)', 'Process received signal']
    - before: 200
      patterns: ['srun: error: \S+ tasks? [\d,-]+:', 'Error handler invoked', 'CANCELLED AT']
  explanation: The helpers that Slurm runs on each node could not reach each other while MPI was starting.
  fixes:
    - summary: Send this traffic through Slurm's own channel.
      env: {SLURM_PMIX_DIRECT_CONN: 'false'}
      cost: large jobs start more slowly
      unless: [{within: 0, patterns: ['mpi/pmi2']}]
    - summary: Run the job again. If it recurs, ask the administrators whether a firewall or a private `/tmp` stands between Slurm's helpers.
      requires: [{within: 0, patterns: ['mpi/pmi2']}]
  examples:
    - 'slurmstepd: error: node3 [1] pmixp_dconn_tcp.c:141 [_tcp_connect] mpi/pmix: ERROR: Cannot establish the connection'
    - 'slurmstepd: error: mpi/pmix_v4: pmixp_p2p_send: node3 [1]: pmixp_utils.c:470: send failed, rc=1001, exceeded the retry limit'
    - 'srun: error: mpi/pmi2: failed to send temp kvs to compute nodes'
  near_misses:
    - |
      srun: error: node4: task 9: Exited with exit code 1
      slurmstepd: error: node3 [1] pmixp_dconn_tcp.c:141 [_tcp_connect] mpi/pmix: ERROR: Cannot establish the connection
    - |
      slurmstepd: error: node3 [1] pmixp_dconn_tcp.c:141 [_tcp_connect] mpi/pmix: ERROR: Cannot establish the connection
      srun: error: node4: task 9: Exited with exit code 1

- id: slurm-error
  title: Slurm reported an error
  role: consequence
  verdict: unknown
  priority: 1
  patterns:
    - '\b(?:srun|sbatch|salloc|slurmstepd[\w.-]*): (?:error|fatal): (?P<message>.+)'
  # Those that only report a rank's end say nothing of the cause.
  unless:
    - within: 0
      patterns: ['tasks? [\d,-]+: ', '\*\*\* (?:JOB|STEP)', 'Error handler invoked', 'Timed out waiting for job step']
  fingerprint: [message]
  examples:
    - 'slurmstepd: error: execve(): ./heat: No such file or directory'
    - 'slurmstepd: error: mpi/pmix_v4: pmixp_coll_ring_reset_if_to: node3 [0]: pmixp_coll_ring.c:742: 0x14b2c8004e10: collective timeout seq=0'

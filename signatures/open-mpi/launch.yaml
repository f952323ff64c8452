- id: ompi-not-enough-slots
  title: Open MPI refused to start more ranks than there are cores
  verdict: environment
  specific: true
  startup: true
  priority: 15
  patterns:
    - '[Tt]here are not enough slots (?:available in the system|on the nodes in your allocation)'
    - 'All nodes which are allocated for this job are already filled'
    - 'get help about: \w+-rmaps-base:alloc-error'
    - 'The requested number of processes exceeds the allocated number of slots'
    - 'Your job has requested a conflicting number of processes'
  explains: &not-run [python-exception, ompi-no-finalize]
  shows: [open-mpi]
  explanation: >-
    Open MPI starts at most one rank per physical core unless it is told otherwise, and many CI machines
    have only one or two. Ranks that are spawned later count too.
  fixes:
    - summary: Allow more ranks than cores. Open MPI 4 reads the first variable, and Open MPI 5 the second.
      env:
        OMPI_MCA_rmaps_base_oversubscribe: '1'
        PRTE_MCA_rmaps_default_mapping_policy: ':oversubscribe'
      cost: ranks share cores, so timings mean little
      safe: true
      unless:
        - within: 0
          patterns: ['conflicting number of processes']
    - summary: Pass `--oversubscribe` to `mpirun`; with CMake, set `MPIEXEC_PREFLAGS` to it.
      cost: other MPIs reject the option
  references:
    - https://github.com/open-mpi/ompi/blob/v4.1.x/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  examples:
    - |
      There are not enough slots available in the system to satisfy the 6
      slots that were requested by the application:
    - 'All nodes which are allocated for this job are already filled.'
  near_misses:
    - 'hash table: not enough slots, growing'

- id: ompi-run-as-root
  title: Open MPI refused to run as root
  verdict: environment
  specific: true
  startup: true
  priority: 15
  patterns:
    - 'has detected an attempt to run as root'
  explains: *not-run
  shows: [open-mpi]
  explanation: Steps in a container run as root, which Open MPI's launcher rejects unless it is allowed twice over.
  fixes:
    - summary: Allow it. Both variables are needed.
      env: {OMPI_ALLOW_RUN_AS_ROOT: '1', OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1'}
      cost: safe only in a throw-away container
      safe: true
    - summary: Pass `--allow-run-as-root` to `mpirun`, or run the container as an ordinary user.
  examples:
    - 'mpiexec has detected an attempt to run as root.'

- id: ompi-ssh-agent-missing
  title: Open MPI found no ssh to start its daemons with
  verdict: environment
  specific: true
  startup: true
  priority: 15
  patterns:
    - 'The value of the MCA parameter "plm_[rs]sh_agent" was set to a path'
    - 'plm_[rs]sh_agent: ssh : rsh'
    - 'No available launching agents were found'
  explains: *not-run
  shows: [open-mpi]
  explanation: Open MPI looks for `ssh` even when all ranks run on one machine, and small container images lack it.
  fixes:
    - summary: Use the launcher that needs no ssh.
      env: {OMPI_MCA_plm: isolated}
      stacks: [open-mpi-4]
      cost: works only where all ranks run on one machine
      safe: true
      requires:
        - within: 8
          patterns: ['plm_rsh_agent']
      unless:
        - within: 200
          patterns: ['\bsrun: |slurmstepd|SLURM_|\s--?(?:hosts?|hostfile|machinefile)\b']
    - summary: Install an ssh client in the image.
      command: apt-get update && apt-get install -y openssh-client
      systems: [linux]
  examples:
    - |
      The value of the MCA parameter "plm_rsh_agent" was set to a path
      that could not be found:

- id: ompi-binding-failed
  title: Open MPI could not pin the ranks to cores
  verdict: environment
  specific: true
  startup: true
  priority: 12
  patterns:
    - 'A request was made to bind (?:to that would result|that would require|to \S+ but an appropriate|a given number of cpus|a process, but at least one node)'
    - '(?:Open MPI|PRTE) tried to bind (?:a new process|memory for a new process)'
    - 'While computing bindings, we found no available cpus'
    - 'No (?:bindable )?objects of the specified type were (?:available|found)'
    - 'An insufficient number of CPUs was found while attempting to map'
    - 'A request for multiple cpus-per-proc was given'
    - 'An attempt to set processor affinity has failed'
    - 'hwloc_set_cpubind returned "'
    - 'A request was made to (?:map a specified number of processes to each object|bind the Open RTE daemons to a core)'
    - '^A request was made to bind a process\. While the system supports binding'
    - 'An attempt was made to bind a process to a specific hardware topology'
    - 'An invalid physical processor id was returned when attempting to set'
    - 'A slot list was provided that exceeds the boundaries on available'
    - 'Not enough \w+ were found on the local host to meet the requested binding'
    - 'A process attempted to bind to resources already allocated on a node'
    - 'The request to bind processes to cpus in a provided list'
    - 'A request to bind processes was made, but no paffinity module'
    - 'The CPU list provided on your cmd line contains at least one ID'
  unless:
    - within: 8
      patterns: ['This is a warning only', 'This is only a warning']
  quote: 3
  shows: [open-mpi]
  explanation: >-
    The ranks were to be tied to particular cores, but this machine or container offers fewer, or does
    not let processes choose.
  fixes:
    - summary: Turn pinning off, and remove `--bind-to` and `--map-by` from the command.
      env: {OMPI_MCA_hwloc_base_binding_policy: none, PRTE_MCA_hwloc_default_binding_policy: none}
      cost: ranks may move between cores, so timings vary more
      safe: true
  examples:
    - |
      A request was made to bind to that would result in binding more
      processes than cpus on a resource:
    - 'Open MPI tried to bind a new process, but something went wrong.  The'
    - 'A slot list was provided that exceeds the boundaries on available'
  near_misses:
    - |
      WARNING: Open MPI tried to bind a process but failed.  This is a
      warning only; your job will continue, though performance may
      Error message: hwloc_set_cpubind returned "Error" for bitmap "0"
    - |
      Open MPI tried to bind a new process to a specific set of processors,
      but ended up binding it to *all* processors.
      This is only a warning -- your job will continue.  You can suppress

- id: ompi-mapping-failed
  title: The ranks cannot be placed on the hosts that were given
  verdict: environment
  startup: true
  priority: 10
  patterns:
    - 'Your job (?:failed to map|has requested more (?:processes than the ppr|cpus per process))'
    - 'There are no (?:allocated resources for the application|available nodes allocated to this job|nodes allocated to this job)'
    - 'There are not enough (?:nodes in your allocation|resources on the available nodes)'
    - 'No nodes (?:are available for this job|were found in the PBS_NODEFILE)'
    - 'of the requested hosts (?:are|is) not included in the current allocation'
    - 'was unable to open the (?:hostfile|rankfile)'
    - 'detected a (?:parse error|bad parameter) in the (?:hostfile|rankfile)'
    - 'A hostfile was provided that contains'
    - 'The rankfile that was used claimed that a host'
    - 'While trying to determine what resources are available,'
    - '^A process could not be mapped:$'
    - 'A mapping directive was given that requires knowledge of a remote'
    - 'A ppr pattern was specified, but the topology information'
    - 'The attempt to assign hardware locations to processes on a'
  fingerprint: [line]
  quote: 3
  shows: [open-mpi]
  explanation: >-
    The host list, the mapping options or the scheduler's variables describe other machines than this
    job has.
  fixes:
    - summary: Make `--host`, `--hostfile` and `--map-by` fit the runner. On one machine, leave them out.
    - summary: Where the job is not under Slurm or PBS, unset the `SLURM_*` and `PBS_*` variables that it inherited.
  examples:
    - 'Open RTE was unable to open the hostfile:'
    - 'Your job has requested more processes than the ppr for'

- id: ompi-bad-option
  title: The launcher or the library rejected an option
  verdict: environment
  fault: launcher-bad-option
  startup: true
  priority: 10
  patterns:
    - '\b(?:mpirun|mpiexec|orterun|prterun)[\w.]*: (?:Error: unknown option|unrecognized option)(?: \W*(?P<option>\w[\w-]*))?'
    - 'An unrecognized option was included on the \S+ command line'
    - '(?P<problem>The specified \S+ (?:policy|directive) is not recognized)'
    - '(?P<problem>The (?:mapping|binding) request contains (?:an unrecognized|a pattern))'
    - '(?P<problem>directive contains an unrecognized qualifier)'
    - '(?P<problem>Conflicting directives for .{1,40} policy)'
    - '(?P<problem>MCA framework parameters can only take a single negation operator)'
    - '(?P<problem>has detected multiple instances of an MCA param)'
    - '(?P<problem>an MCA parameter was listed more than once)'
    - '(?P<problem>one or more applications was given a negative)'
    - '(?P<problem>Unable to open the appfile)'
    - '(?P<problem>No executable was specified on the \S+ command line)'
    - '(?P<problem>\b(?:mpirun|mpiexec|orterun|prterun)\S* could not find anything to do)'
  requires:
    - next: 2
      optional: true
      patterns: ['Option: -*(?P<option>\w[\w-]*)']
  fingerprint: [option, problem]
  quote: 2
  shows: [open-mpi]
  explanation: >-
    Options differ between MPIs, and between Open MPI 4 and 5. If even `-n` is unknown, the launcher
    cannot find the rest of its installation.
  fixes:
    - summary: Compare the command with the manual of the launcher that the step really runs.
      command: command -v mpirun && mpirun --version
    - summary: If Open MPI was moved after it was built, set `OPAL_PREFIX` to its new folder.
    - summary: If `OPAL_PREFIX` is left over from another installation, unset it.
      command: unset OPAL_PREFIX
  examples:
    - 'mpiexec: Error: unknown option "-ppn"'
    - 'An unrecognized option was included on the prterun command line:'

- id: ompi-program-not-found
  title: The launcher could not start the program
  # Either the build failed to make it, or the workflow looks in the wrong place.
  role: consequence
  verdict: unknown
  specific: true
  startup: true
  priority: 14
  patterns:
    - 'was unable to launch the specified application as it could not (?:access or execute|find an executable|change to)'
    - 'was unable to launch the specified application as it (?:could not|lacked)'
    - 'was unable to find the specified executable file'
    - 'tried to fork a new process via the "execve" system call'
  requires:
    - after: 12
      optional: true
      patterns: ['Executable: (?P<program>\S+)']
  fingerprint: [program]
  quote: 3
  shows: [open-mpi]
  explanation: >-
    The program or its working directory does not exist, or may not be executed. An option that the
    launcher does not know can also be taken for the program's name.
  fixes:
    - summary: Check that an earlier step built it at this path. Artifacts lose their execute bit, so `chmod +x` it after a download.
  examples:
    - |
      mpirun was unable to launch the specified application as it could not access
      or execute an executable:

- id: ompi-nested-launch
  title: An MPI program was started from inside another
  verdict: environment
  specific: true
  startup: true
  priority: 15
  patterns:
    - '(?:mpirun|mpiexec|orterun|prterun|Open MPI)\S* does not support recursive calls'
  shows: [open-mpi]
  unless:
    # Where a test starts the launcher, the test may be what needs changing.
    - within: 60
      patterns: ['CalledProcessError', 'AssertionError']
  explanation: >-
    The launcher found the variables of a running Open MPI job. A test driver that has imported
    `mpi4py.MPI` passes them to everything that it starts.
  fixes:
    - summary: Start `mpirun` from a process that has not initialized MPI, or give it an environment without `OMPI_*` and `PMIX_*`.
  examples:
    - 'mpiexec does not support recursive calls'
  near_misses:
    - |
      mpiexec does not support recursive calls
      subprocess.CalledProcessError: Command '['mpiexec', '-n', '2', './heat']' returned non-zero exit status 1.

- id: ompi-inherited-job
  title: A process tried to join an MPI job that it does not belong to
  # Either the tests or the workflow may have started it so.
  verdict: unknown
  specific: true
  startup: true
  priority: 15
  patterns:
    - '(?:getting local rank|orte_ess_init) failed'
  requires:
    - after: 1
      patterns: ['Returned value No permission']
  quote: 1
  shows: [open-mpi-4]
  explanation: >-
    A rank may start MPI once. This is typically a child process of a rank, or a second program in one
    rank's script, which inherited that rank's variables.
  fixes:
    - summary: Start the child without the `OMPI_*` and `PMIX_*` variables, or with `MPI_Comm_spawn`, or give it an `mpirun` of its own.
  examples:
    - |
      getting local rank failed
      --> Returned value No permission (-17) instead of ORTE_SUCCESS

- id: ompi-launcher-limits
  title: The launcher ran out of file descriptors
  verdict: environment
  specific: true
  fault: open-files
  startup: true
  priority: 20
  patterns:
    - '(?i)system limit (?:exceeded )?on (?:the )?number of (?:pipes|files|network connections)'
    - '\b(?:PMIX|PRTE|ORTE)_ERR_SYS_LIMITS_(?:PIPES|SOCKETS|FILES)'
  explains: *not-run
  explanation: The launcher holds several pipes and a socket for every rank, and reached its limit of open files.
  fixes:
    - summary: Raise the limit in the same step, before the tests.
      command: ulimit -n "$(ulimit -Hn)"
      systems: [linux, macos]
  examples:
    - '[node3:7719] [[4401,0],0] ORTE_ERROR_LOG: The system limit on number of pipes a process can open was reached in file odls_default_module.c at line 690'

- id: ompi-launcher-process-limit
  title: The launcher may not start any more processes
  verdict: environment
  specific: true
  fault: process-limit
  startup: true
  priority: 20
  patterns:
    - '(?i)system limit (?:exceeded )?on (?:the )?number of (?:children|processes)'
    - '\b(?:PMIX|PRTE|ORTE)_ERR_SYS_LIMITS_CHILDREN'
    # Open MPI 4 goes on to say that it found no network interface.
    - '\] Unable to start listen thread'
  explains: *not-run
  explanation: Ranks and their threads count against the user's limit of processes, and against a container's.
  fixes:
    - summary: Raise the limit in the same step, before the tests.
      command: ulimit -u "$(ulimit -Hu)"
      systems: [linux, macos]
  examples:
    - '[node3:7719] [[4401,0],0] ORTE_ERROR_LOG: The system limit on number of children a process can have was reached in file odls_default_module.c at line 712'
    - |
      [node3:7719] [[4401,0],0] Unable to start listen thread
      No network interfaces were found for out-of-band communications. We require

- id: out-of-memory
  title: The machine ran out of memory, and killed a process
  verdict: environment
  specific: true
  priority: 15
  patterns:
    - 'Killed(?:: 9)? signal terminated program|internal compiler error: Killed \(program|unable to execute command: Killed'
    - '(?:ld|collect2).{0,20} terminated with signal 9|nvcc error ?: ''[\w+]+'' died due to signal 9'
    - 'process didn''t exit successfully: `\S*rustc .*\(signal: 9, SIGKILL'
    - '(?:[Oo]ut of memory|cgroup out of memory): Kill(?:ed)? process \d+'
    - '(?:Reason:|reason:|terminated with|status:?) OOMKilled|"OOMKilled": true|ResourceExhausted: process .* cannot allocate memory'
    - 'virtual memory exhausted: |\b(?:cc1\w*|f951|lto1): out of memory allocating|LLVM ERROR: out of memory|compiler is out of heap space'
    - '(?i:\b(?:v?fork|posix_spawn|spawn)\b.{0,40}Cannot allocate memory)|\bspawn \S* ?ENOMEM|The paging file is too small for this operation'
    - 'There is insufficient memory for the Java Runtime Environment'
    - 'error #10106: Fatal error in \S+ terminated by kill signal|\b(?:nv|pg)[\w+]+-Fatal-\S+ TERMINATED by signal 9\b|[Cc]atastrophic error: out of memory'
    - '^FAILED: \[code=(?:9|137)\] \S+\.o(?:bj)?$'
  unless:
    # An error follows that no fault of the machine raises.
    - &own_bug
      next: 60
      patterns: ['(?&logic-error)']
  explains: [segfault, process-killed, rank-killed, python-exception, cmake-error, compilation-failed]
  explanation: >-
    The processes together needed more memory than the runner or its container has. One compiler can
    take gigabytes on template-heavy code, and `make -j` without a number starts them all at once.
  fixes: &less_memory
    - summary: Ask for more memory with `--mem` or `--mem-per-cpu`, or put fewer ranks on each node.
      schedulers: [slurm]
    - summary: Ask for more memory with `-l mem=` or `-l select=...:mem=`, or put fewer ranks on each node.
      schedulers: [pbs]
    - summary: Ask for more memory with `-M` and `-R "rusage[mem=...]"`, or put fewer ranks on each node.
      schedulers: [lsf]
    - summary: Run fewer compilers and tests at once, and give every `-j` a number.
      env: {CMAKE_BUILD_PARALLEL_LEVEL: '2', CTEST_PARALLEL_LEVEL: '1'}
      cost: the job takes longer
    - summary: >-
        Use fewer ranks, a smaller case or a larger runner. If the need rose with this commit, look
        for a leak.
  examples:
    - 'c++: fatal error: Killed signal terminated program cc1plus'
    - 'collect2: fatal error: ld terminated with signal 9 [Killed]'
    - '[ 812.4] Out of memory: Killed process 4410 (heat) total-vm:15728640kB'
    - 'ifort: error #10106: Fatal error in /opt/intel/bin/fortcom, terminated by kill signal'
    - 'nvcc error   : ''cudafe++'' died due to signal 9 (Kill signal)'
  near_misses:
    - '"OOMKilled": false,'

# A consequence, so that any cause in the log is preferred.
- id: process-killed
  title: A process was killed, most likely for lack of memory
  role: consequence
  verdict: environment
  survivable: true
  fault: out-of-memory
  patterns:
    - '(?:line \d+|sh|: \d+): \d+ Killed\b'
    - '\*\*\* \[.*\] Killed$'
  unless:
    # Time limits, launchers and clean-up scripts send the same signal.
    - &other_sender
      before: 40
      after: 3
      patterns:
        - '(?i)\btime[d ]*out(?:[^\w-]|-\D|$)|time limit|\bp?kill(?:all)? -|docker (?:kill|stop)|cancell?ed'
        - 'exited on signal|BAD TERMINATION|MPI_A(?:BORT|bort)|srun: '
    # The script went on, so it had stopped that process itself.
    - next: 10
      patterns: ['^Traceback|FAIL']
      exit_codes: [1-99]
  ends_within: 10
  explanation: &killed_explanation >-
    The process got SIGKILL, and no time limit or launcher shows as the sender. On a runner that
    leaves the kernel, which kills the largest process when memory runs out.
  fixes: *less_memory
  examples:
    - './check.sh: line 9:  4410 Killed                  ./heat big.toml'
  near_misses:
    - './check.sh: line 9:  4410 Killed                  timeout -s KILL 60 ./heat'

# Here the step's own status is the wrapper's.
- id: killed-under-wrapper
  title: A process was killed, most likely for lack of memory
  role: consequence
  verdict: environment
  survivable: true
  fault: out-of-memory
  priority: -2
  patterns: ['(?:line \d+|sh|: \d+): \d+ Killed\b']
  requires:
    - {next: 4, patterns: ['(?:exit code|exit status|exited with|\] Error|code=)\W{0,2}137\b']}
  unless: [*other_sender]
  ends_within: 10
  explanation: *killed_explanation
  fixes: *less_memory
  examples:
    - |
      ./check.sh: line 9:  4410 Killed                  ./heat big.toml
      check: exit status 137
      ##[error]Process completed with exit code 2.

- id: step-killed
  title: The step's command was killed, most likely for lack of memory
  role: consequence
  verdict: environment
  survivable: true
  fault: out-of-memory
  priority: -1
  patterns:
    - '(?:failed|successfully:) (?:with )?exit code:? 137\b'
  exit_codes: [137]
  unless: [*other_sender]
  ends_within: 15
  explanation: *killed_explanation
  fixes: *less_memory
  examples:
    - '##[error]Process completed with exit code 137.'
  near_misses:
    - |
      mpirun noticed that process rank 1 with PID 0 on node node3 exited on signal 9 (Killed).
      ##[error]Process completed with exit code 137.

- id: allocation-failed
  title: A request for memory was refused
  role: consequence
  verdict: unknown
  survivable: true
  fault: out-of-memory
  priority: 8
  patterns:
    - '(?:[:\](] ?)[Cc]annot allocate memory(?:$|[).,:'' ])'
    - 'forrtl: severe \(41\): insufficient virtual memory|Allocation would exceed memory limit'
    - 'JavaScript heap out of memory|memory allocation of \d+ bytes failed|fatal error: runtime: out of memory'
  ends_within: 60
  explanation: >-
    Either the machine has too little memory for this case, or the program asked for a wrong amount,
    as it does after an overflow or with a size that was never set.
  fixes:
    - summary: Compare the size that was asked for with the machine's memory and limits.
      command: free -h; ulimit -v
      systems: [linux]
  examples:
    - 'heat: mmap: Cannot allocate memory'
    - 'forrtl: severe (41): insufficient virtual memory'

- id: address-space-limit
  title: A library could not be mapped into memory
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'UCX ERROR pthread_create\(\) (?:failed|returned \d+): Cannot allocate memory'
    - 'failed to map segment from shared object|cannot map zero-fill pages'
    - 'cannot (?:create shared object descriptor|open shared object file): Cannot allocate memory'
    - 'OpenBLAS.{0,12}Memory allocation still failed after'
  unless:
    # The run went on computing.
    - &computing
      next: 6
      patterns: ['(?&stepped-on)']
    - *own_bug
  ends_within: 80
  explains: [segfault, python-exception]
  explanation: >-
    The process reached its limit of address space (`ulimit -v`), of which MPI and BLAS reserve much
    more than they use. A folder mounted `noexec` gives the same message.
  fixes:
    - summary: Raise the limit in the same step, before the tests.
      command: ulimit -v "$(ulimit -Hv)"
      systems: [linux, macos]
  examples:
    - './heat: error while loading shared libraries: libmpi.so.12: failed to map segment from shared object'

- id: fork-out-of-memory
  title: There was no memory left to start a process
  verdict: environment
  specific: true
  fault: out-of-memory
  priority: 15
  patterns:
    - 'OSError: \[Errno 12\] Cannot allocate memory'
  requires:
    - previous: 3
      patterns: ['os\.fork\(\)|fork_exec|_execute_child']
  unless: [*own_bug]
  explanation: A new process starts as a copy of its parent, and the machine had no room for that copy.
  fixes: *less_memory
  examples:
    - |
      self.pid = os.fork()
      OSError: [Errno 12] Cannot allocate memory
  near_misses:
    - |
      grid = mmap.mmap(-1, size)
      OSError: [Errno 12] Cannot allocate memory

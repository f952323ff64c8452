# Signals that the machine provokes about as often as the code does.

- id: bus-error
  title: A process crashed with a bus error
  role: consequence
  verdict: unknown
  symptom: crash
  priority: 3
  patterns:
    - '(?:Signal:|EXIT STRING:|Caught error:|Fatal Python error:|tasks? [\d,-]+:|(?i:signal):? \(?(?:7|10)(?:(?:\.| \()-?\d+)?\)?[:,]?) \(?Bus error'
    - '(?:^|\d )Bus error(?: \(core dumped\)|: 10|$)'
    - '(?:received signal|by signal|died with|signal: (?:7|10),) (?:<Signals\.)?SIGBUS|Caught SIGBUS at'
  quote: 5
  explanation: >-
    On Linux this usually means that a mapped file had no room behind it: a full `/dev/shm`, which
    Docker limits to 64 MB, or a program that was replaced while it ran. A bad pointer can do it too.
  fixes:
    - &shm_size
      summary: >-
        In a container, enlarge shared memory: `--shm-size=2g` in the job's `container.options` or
        on `docker run`.
    - &shm_free
      summary: Print the free shared memory before the tests.
      command: df -h /dev/shm
      systems: [linux]
  examples:
    - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Bus error (signal 7)'
    - '[node3:7719] Signal: Bus error (7)'

- id: bus-error-in-shared-memory
  title: Shared memory ran out while a communication library used it
  verdict: environment
  fault: shm-too-small
  patterns:
    - 'Bus error: nonexistent physical address'
    - 'Signal: Bus error'
  requires:
    # The kernel's code for a page with nothing behind it, as opposed to a misaligned pointer.
    - after: 3
      patterns: ['(?i)non-?exist[ae]nt physical address']
    - after: 12
      patterns:
        - 'libnccl|\bnccl[A-Z]\w+\(|librccl|btl_(?:vader|sm)|uct_mm_|MPIDU_(?:Init_)?shm|MPIDI_(?:POSIX|SHM)_|MPIDU_genq|\bsmr_\w+|psm[23i]_\w*shm|opal_free_list_grow|ucs_mpool_grow'
  explains: [bus-error, segfault]
  quote: 5
  explanation: >-
    Ranks on one machine talk through files in `/dev/shm`. A page there is claimed only when it is
    first touched, so a full `/dev/shm` shows as a bus error. Docker's default is 64 MB.
  fixes: [*shm_size, *shm_free]
  examples:
    - |
      [node3:7719] Signal: Bus error (7)
      [node3:7719] Signal code: Non-existant physical address (2)
      [node3:7719] [ 1] /usr/lib/openmpi/mca_btl_vader.so(mca_btl_vader_frag_init+0x8e)[0x7f10b1c0de8e]
  near_misses:
    - |
      [node3:7719] Signal: Bus error (7)
      [node3:7719] Signal code: Non-existant physical address (2)
      [node3:7719] [ 1] ./heat(read_mapped_mesh+0x8e)[0x402a8e]

- id: illegal-instruction
  title: A process met an instruction that this processor does not run
  verdict: unknown
  symptom: crash
  patterns:
    - '(?:Signal:|EXIT STRING:|Caught error:|Fatal Python error:|tasks? [\d,-]+:|(?i:signal):? \(?4(?:(?:\.| \()-?\d+)?\)?[:,]?) \(?Illegal instruction'
    - '(?:^|\d |: )Illegal instruction(?: \(core dumped\)|: 4|$)'
    - 'line \d+: \d+ Illegal instruction'
    - '(?:received signal|by signal|died with|signal: 4,) (?:<Signals\.)?SIGILL|severe \(168\): Program Exception - illegal instruction'
    - '\*\*\*Exception: Illegal'
    - '(?i)(?:exit|return|status|exception:)\w* (?:code:? |status:? )?\(?(?:0xc000001d|-1073741795|3221225501)\b'
  quote: 5
  explanation: >-
    Runners differ in their processors, so code built with `-march=native` on one and cached can fail
    on the next. But compilers also emit such an instruction on purpose, as for a function that
    lacks its `return`.
  fixes:
    - summary: >-
        Where builds are cached or shipped in an image, name a fixed target such as
        `-march=x86-64-v3` instead of `-march=native`, and clear the cache.
      cost: gives up AVX-512
    - summary: If it fails on every machine, build with `-fsanitize=undefined -Werror=return-type`.
  references:
    - https://github.com/MFlowCode/MFC/issues/1277
  examples:
    - 'Program received signal SIGILL: Illegal instruction.'
    - './check.sh: line 9:  4410 Illegal instruction     (core dumped) ./heat'

- id: stack-overflow
  title: A process ran out of stack
  role: consequence
  verdict: unknown
  symptom: crash
  fault: stack-limit
  priority: 5
  patterns:
    - 'forrtl: severe \(170\): Program Exception - stack overflow|Windows fatal exception: stack overflow'
    - '(?i)(?:exit|return|status)\w* (?:code:? |status:? )?\(?(?:0xc00000fd|-1073741571|3221225725)\b'
  explanation: Either a recursion does not end, or local arrays are larger than the stack.
  fixes:
    - summary: Allocate large arrays on the heap; Intel Fortran does so with `-heap-arrays`.
  examples:
    - 'forrtl: severe (170): Program Exception - stack overflow'

# Launchers kill the remaining ranks after any failure, so any other error says more.
- id: rank-killed
  title: A rank was killed from outside
  role: consequence
  verdict: unknown
  symptom: exit
  priority: -2
  patterns:
    - '(?:EXIT STRING:|tasks? [\d,-]+:|(?i:signal):? 9) \(?Killed'
    - '(?:by signal|died with|signal: 9,) (?:<Signals\.)?SIGKILL'
  unless:
    # Slurm ends the others when one rank gives up.
    - {before: 10, patterns: ['srun: error: \S+ tasks? [\d,-]+: Exited with exit code']}
  explanation: >-
    SIGKILL comes from the kernel when memory runs out, from a time limit, or from the launcher
    after another rank failed. The log does not show which.
  fixes:
    - summary: Look for the kernel's out-of-memory killer, in a later step with `if:` set to `failure()`.
      command: sudo dmesg | grep -iE 'out of memory|killed process'
      systems: [linux]
      ci: github
    - summary: Compare the memory that the job used with what it asked for.
      command: sacct -j JOBID -o JobID,State,MaxRSS,ReqMem
      schedulers: [slurm]
    - summary: If it was memory, run fewer ranks or tests at once, or a smaller case.
  examples:
    - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)'
    - '=   KILLED BY SIGNAL: 9 (Killed)'

- id: process-terminated
  title: A process was told to stop
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -20
  patterns:
    - '(?:EXIT STRING:|tasks? [\d,-]+:|(?i:signal):? \(?15\)?:?) \(?Terminated'
    - 'forrtl: error \((?:78|69)\): process (?:killed|interrupted)'
  explanation: >-
    SIGTERM comes from a launcher after another rank failed, from a time limit, or from a runner
    that is shutting down, as some do when their memory runs out.
  fixes:
    - summary: If nothing failed before it, check the step's use of memory, and run fewer jobs at once.
  examples:
    - 'forrtl: error (78): process killed (SIGTERM)'

# Programs also choose such codes themselves, as MPICH does for its error classes.
- id: signal-exit-code
  title: The step's exit code points to a signal
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -25
  patterns:
    - 'failed with exit code (?:13[24569]|143)\b'
  exit_codes: [132, 134-136, 139, 143]
  # After MPI's own report, the code adds nothing.
  unless:
    - previous: 200
      patterns: ['UCX ERROR|Fatal error in (?:internal_|P?MPI_)|An error occurred in MPI_|PSM3 can.t open']
  explanation: >-
    A shell reports a signal as 128 plus its number: 132 is an illegal instruction, 134 an abort, 135
    a bus error, 136 an arithmetic error and 139 a segmentation fault. 143 is a request to stop, from
    a launcher, a time limit, or a runner that shuts down, as some do when memory runs out.
  fixes:
    - summary: Have Python print its stack when it crashes. Run other programs under `gdb -batch -ex run -ex bt --args`.
      env: {PYTHONFAULTHANDLER: '1'}
  examples:
    - '##[error]Process completed with exit code 139.'
  near_misses:
    - |
      Abort(1090831): Fatal error in internal_Init: Other MPI error, error stack:
      ##[error]Process completed with exit code 143.

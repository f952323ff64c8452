# The operating system's limits, whoever reports them. Signatures for one library outrank these.

- id: disk-full
  title: The disk is full
  verdict: environment
  specific: true
  priority: 15
  patterns:
    # Not after a quote, where it is text in someone's source.
    - '(?i)(?:^|[:\](=,-] ?|ENOSPC |error )no space left on device'
    - 'error message = ''No space left on device|There is not enough space on the disk'
    - '(?:^|[:\](] ?)(?:Disk|Disc) quota exceeded'
    - 'You don''t have enough free space in /|needs \d+ ?[KMG]B (?:more space )?on the \S+ filesystem|NoSpaceLeftError'
    - 'You are running out of disk space\. The runner will stop'
  unless:
    # System V segments, semaphores and inotify have limits of their own behind the same errno.
    - within: 0
      patterns: ['shmget|semget|inotify|file watchers|/dev/shm|/dev/full|shm_open|\bOFI\b|\bfi_\w+|\bibv_|(?i:shared memory)', 'HEAD is now at']
    - &pretended
      before: 25
      patterns: ['side_effect ?=|monkeypatch\.setattr|mock\.patch|raise (?:OS|IO)Error\((?:errno\.|\d)|pytest\.raises\((?:OS|IO)Error']
    # An error follows that no fault of the machine raises.
    - &own_bug
      next: 60
      patterns: ['(?&logic-error)']
  explains: &wreckage
    [segfault, bus-error, process-aborted, python-exception, julia-exception, cpp-uncaught-exception, cmake-error, compilation-failed]
  explanation: >-
    A write failed for lack of space or quota. A CI machine may have as little as 14 GB free,
    which images, debug builds and test output fill quickly.
  fixes:
    - summary: On a hosted Linux runner, delete toolchains that the job does not use, in its first step.
      command: sudo rm -rf /usr/share/dotnet /usr/local/lib/android /opt/ghc /usr/local/.ghcup
      cost: takes about a minute, and removes .NET, Android and Haskell
      ci: github
      systems: [linux]
    - summary: Check your quota on that file system, of bytes and of files, and write large output to scratch space.
      command: quota -s; df -h .
      ci: batch
    - summary: On your own runner, find what fills the disk, and clear old work folders and images.
      command: df -h; docker system df
      systems: [linux, macos]
  examples:
    - "cp: error writing 'out/mesh.h5': No space left on device"
    - 'OSError: [Errno 28] No space left on device'
    - 'Error: ENOSPC: no space left on device, write'
    - "tar: out/mesh.h5: Cannot write: Disk quota exceeded"
  near_misses:
    - 'expect_message(result, "No space left on device")'
    - 'semget: No space left on device'
    - |
      write.side_effect = OSError(28, text)
      OSError: [Errno 28] No space left on device

- id: shared-memory-full
  title: Shared memory is full
  verdict: environment
  specific: true
  fault: shm-too-small
  priority: 14
  patterns:
    - '(?:/dev/shm|shm_open|[Ss]hared memory).{0,160}No space left on device'
    - 'No space left on device.{0,20}/dev/shm'
    - 'unable to write to file </torch_\w+>|insufficient shared memory \(shm\)|out of shared memory\. Please try to raise'
  unless:
    - within: 0
      patterns: ['shmget']
    - *own_bug
  explains: *wreckage
  explanation: >-
    Processes on one machine exchange data through files in `/dev/shm`, and it has no room left.
    Docker gives a container 64 MB unless told otherwise.
  fixes:
    - summary: >-
        In a container, add `--shm-size=2g` to the job's `container.options` or to `docker run`. In
        Kubernetes, mount an `emptyDir` with `medium: Memory` on `/dev/shm`.
    - summary: On your own runner, look for segments that killed jobs left behind.
      command: df -h /dev/shm; ls -l /dev/shm
      systems: [linux]
  examples:
    - "OSError: [Errno 28] No space left on device: '/dev/shm/heat-grid'"

- id: too-many-open-files
  title: A process ran out of file descriptors
  verdict: environment
  specific: true
  fault: open-files
  priority: 15
  patterns:
    - '(?i)(?:^|[:\](=,-] ?|EMFILE |error )too many open files'
    - 'error message = ''Too many open files|cannot open shared object file: Error 24\b'
  unless:
    - *pretended
    - *own_bug
    - within: 0
      patterns: ['HEAD is now at']
  explains: *wreckage
  explanation: >-
    Every file, pipe and socket takes a descriptor, and MPI needs several for each rank. If the
    error comes only late in a long run, look for files that the code never closes.
  fixes:
    - summary: Raise the limit in the same step, before the tests.
      command: ulimit -n "$(ulimit -Hn)"
      systems: [linux, macos]
    - summary: In a container, add `--ulimit nofile=65536:65536` to its options.
  examples:
    - "OSError: [Errno 24] Too many open files: 'out/step_1021.vtu'"
    - 'heat: socketpair: Too many open files'
  near_misses:
    - 'if "Too many open files" in message:'
    - 'HEAD is now at 4f1c9ab Fix: Too many open files'

- id: too-many-processes
  title: No more processes or threads could be started
  verdict: environment
  specific: true
  survivable: true
  fault: process-limit
  priority: 12
  patterns:
    - '(?i)(?:\bv?fork|pthread_create|posix_spawn|thread creation|(?:create|spawn|start) (?:a )?(?:new )?(?:OS |worker )?(?:thread|process))\b.{0,60}Resource temporarily unavailable'
    - 'RuntimeError: can''t start new thread|unable to create (?:new )?native thread|runtime: failed to create new OS thread'
    - 'OMP: Error #34: System unable to allocate necessary resources|: Cannot fork$|\bspawn \S* ?EAGAIN'
    - 'Program is Terminated\. Because you tried to allocate too many memory regions'
  # A shell tries again by itself.
  unless:
    - within: 0
      patterns: ['fork: retry']
    # The run went on computing.
    - &computing
      next: 6
      patterns: ['(?&stepped-on)']
    - *own_bug
  ends_within: 80
  explains: *wreckage
  explanation: >-
    The user or the container reached its limit of processes, in which threads count. Each rank's
    OpenMP and BLAS start a thread for every core of the host unless told otherwise.
  fixes:
    - summary: Give each rank one thread.
      env: {OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1'}
      cost: threaded code runs serially
    - summary: Raise the limit in the same step. In a container, raise `--pids-limit` too.
      command: ulimit -u "$(ulimit -Hu)"
      systems: [linux, macos]
  examples:
    - 'libgomp: Thread creation failed: Resource temporarily unavailable'
    - 'OpenBLAS blas_thread_init: pthread_create failed for thread 21 of 64: Resource temporarily unavailable'
    - 'bash: fork: Resource temporarily unavailable'
  near_misses:
    - 'recv: Resource temporarily unavailable'
    - |
      OpenBLAS blas_thread_init: pthread_create failed for thread 21 of 64: Resource temporarily unavailable
      ValueError: shapes differ

- id: file-size-limit
  title: A file grew beyond the limit on file sizes
  verdict: environment
  specific: true
  # Libraries report only that they could not make a file.
  priority: 25
  patterns:
    - '(?:^|[:(\d] ?)File ?size limit exceeded'
    - '(?:exited on|Caught) signal 25\b|(?:signal|with) (?:<Signals\.)?SIGXFSZ'
  explains: [segfault, rank-killed]
  explanation: >-
    `ulimit -f` caps every file that a process writes. MPI's shared-memory segments are files too,
    so a low limit can stop it from starting.
  fixes:
    - summary: Raise the limit in the same step, before the tests.
      command: ulimit -f "$(ulimit -Hf)"
      systems: [linux, macos]
  examples:
    - 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: File size limit exceeded (signal 25)'
    - './check.sh: line 9:  4410 File size limit exceeded(core dumped) ./heat'

- id: file-system-fault
  title: A file system stopped answering
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - '[:\]] (?i:Stale (?:NFS )?file handle)|error message = ''Stale file handle'
    - ': Cannot send after transport endpoint shutdown'
    - '(?:cannot (?:access|stat|open|create)|failed to (?:open|access|stat)).{0,200}: (?:Transport endpoint is not connected|Input/output error)'
    - '\[Errno 5\] Input/output error: ''/(?:[^dps]|d[^e]|p[^r]|s[^y])'
    - '(?:forrtl|Fortran runtime error|final link failed): (?:Input/output|Remote I/O) error|error message = .(?:Input/output|Remote I/O) error'
    - '(?:can''t (?:close|write)|error (?:writing|reading|closing)|(?:read|write) error).{0,200}: ''?(?:Input/output|Remote I/O) error'
    - '\[Errno (?:108|121)\] (?:Cannot send after|Remote I/O)|IOError: .*Unknown system error -116\b'
    - '\.nfs[0-9a-f]{12,}\S* Device or resource busy|Device or resource busy: \S*\.nfs[0-9a-f]{12,}'
    - '(?:IOException|OSError|IOError|bad interpreter|/s?bin/[\w.-]+): (?:\[Errno 107\] )?Transport endpoint is not connected$'
    - '(?:bad interpreter|/s?bin/[\w.-]+): Input/output error$|/cvmfs/\S+ Too many levels of symbolic links'
    - 'forrtl: (?:An unexpected network error occurred|The specified network name is no longer available)'
  unless:
    # Network libraries use the same errno values for their devices.
    - within: 0
      patterns: ['UCX|\bOFI\b|libfabric|\bibv_|socket|send\w*\(|recv\w*\(|(?i:\bdevice\b(?:$|[^ ]| [^o]))|/dev/|\b[pt]ty\b|std(?:in|out)|standard (?:in|out)put']
    # The step went on, and hung later.
    - &hung
      next: 40
      patterns: ['The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)']
    # The run went on computing.
    - &computing
      next: 6
      patterns: ['(?&stepped-on)']
    # An error follows that no fault of the machine raises.
    - &own_bug
      next: 60
      patterns: ['(?&logic-error)']
  ends_within: 40
  explains: [fortran-runtime-error, julia-exception, compilation-failed, python-exception]
  explanation: >-
    A shared file system, such as NFS or Lustre, lost a file or its server for a moment. Another job
    that deletes the same folder has the same effect.
  fixes:
    - summary: Build and test on the node's own disk, in a folder that no other job uses.
  examples:
    - "rm: cannot remove 'build/CMakeFiles': Stale file handle"
    - |
      forrtl: Input/output error
      forrtl: severe (39): error during read, unit 10, file /scratch/ci/heat.dat
    - 'OSError: [Errno 16] Device or resource busy: ''.nfs00000000a1b2c3d400000012'''
    - 'job.sh: line 12: /usr/bin/cp: Input/output error'
  near_misses:
    - 'shutdown: Transport endpoint is not connected'
    - |
      rm: cannot remove 'old': Stale file handle
      KeyError: 'dt'
    - 'cat: error reading ''/dev/pts/3'': Input/output error'

- id: file-locking-unsupported
  title: The file system does not support locks
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns:
    - '[:\]] No locks available'
  unless:
    - *computing
    - *own_bug
    # This fault ends a program with a message, never with a crash.
    - &crash
      next: 60
      patterns: ['Segmentation fault|SIGSEGV|ERROR STOP']
  ends_within: 80
  explains: [python-exception]
  explanation: The folder is on a file system that is mounted without locking, as NFS and Lustre often are.
  fixes:
    - summary: Keep caches and output on the node's own disk.
  examples:
    - 'OSError: [Errno 37] No locks available'

- id: no-temporary-folder
  title: There is no temporary folder to write to
  verdict: environment
  survivable: true
  fault: tmpdir-unusable
  priority: 10
  patterns:
    - 'No usable temporary directory found in|Cannot create temporary file in \S+: '
    - 'mktemp: failed to create .*: (?:Read-only file system|Permission denied)'
    - 'cannot create temp file for here-document'
  unless:
    - *computing
    - *own_bug
    - *crash
  ends_within: 30
  explains: [python-exception, cmake-error, process-aborted]
  explanation: The folder that `TMPDIR` names, or `/tmp`, is missing, full or read-only.
  fixes:
    - summary: Use the runner's own temporary folder.
      command: export TMPDIR="$RUNNER_TEMP"
      ci: github
    - summary: Set `TMPDIR` to a folder that the job may write to.
  examples:
    - "mktemp: failed to create file via template '/tmp/tmp.XXXXXXXXXX': Read-only file system"

- id: licence-server-busy
  title: The licence server did not answer, or had no free seat
  verdict: flake
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'Cannot connect to license server|License server machine is down or not responding'
    - 'Licensed number of users already reached|Cannot read data from license server'
    - '(?i:(?:FlexNet Licensing|FLEXlm|License Manager) error):? ?-(?:4|15|16|96|97)\b'
  unless:
    - *hung
    - *computing
    - *own_bug
  ends_within: 40
  explains: [licence-invalid, cmake-error, compiler-unusable]
  explanation: A commercial compiler or tool checks out a licence each time it runs, and could not get one.
  fixes:
    - summary: Let fewer jobs use the licence at once, with a `concurrency` group or `max-parallel`.
      ci: github
    - summary: Let fewer jobs use the licence at once, with a `resource_group`.
      ci: gitlab
  examples:
    - 'Licensed number of users already reached.'
  near_misses:
    - 'Connected to license server lic1'

- id: licence-invalid
  title: A tool has no valid licence
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - '(?i:(?:FlexNet Licensing|FLEXlm|License Manager) error):? ?-\d+'
    - 'A license for \S+ (?:is not available|could not be (?:obtained|checked out))|could not checkout FLEXlm license'
    - 'No valid licen[cs]e (?:was )?found|Feature has expired|License checkout failed'
    - '(?i)(?:error|exception)\b.{0,80}\blicen[cs]e (?:has |is )?expired'
  unless:
    - *computing
    - *own_bug
    - *crash
    - {within: 0, patterns: ['(?&merely-quoted)', '(?&source-or-test-name)']}
  ends_within: 40
  explains: [python-exception, julia-exception, cmake-error, compiler-unusable]
  explanation: A commercial compiler or tool found no licence, or an expired one.
  fixes:
    - summary: >-
        Renew the licence, and check the variable that points to it. A pull request from a fork gets
        no secrets, so skip the job there.
  examples:
    - 'FlexNet Licensing error:-10,32'
    - 'gurobipy.GurobiError: License expired 2025-01-31'
  near_misses:
    - 'AssertionError: ''License expired'' not in output'

# Scripts often survive a missing command, so it counts only among a step's last lines.
- id: command-not-found
  title: A command was not found
  role: consequence
  verdict: unknown
  survivable: true
  priority: 6
  patterns:
    - '(?P<command>[^ :]+): [Cc]ommand not found'
    - '(?:sh|\.sh): (?:line )?\d+: (?:exec: )?(?P<command>[^ :]+): not found'
    - '''(?P<command>[^'']+)'' is not recognized as (?:an internal or external command|(?:the|a) name of a cmdlet)'
    - 'Unable to locate executable file: (?P<command>\S+)'
    - 'exec: \\?"(?P<command>[^"\\]+)\\?": executable file not found in'
    - '\benv: [''‘]?(?P<command>[\w.+-]+)[''’]?: No such file or directory'
  ends_within: 12
  fingerprint: [command]
  explanation: >-
    The program is not installed or not on `PATH`. The log does not show whether the commit or the
    runner's image changed.
  fixes:
    - summary: >-
        Install it in an earlier step. Each step has a new shell, so append its folder to
        `$GITHUB_PATH`, or repeat `module load` or `conda activate` in this step.
      ci: github
    - summary: Use an image that has it, or install it or load its module in `before_script`.
      ci: gitlab
    - summary: Load its module in the batch script, or give its full path. A script in the current folder needs `./`.
      ci: batch
  examples:
    - './check.sh: line 4: h5diff: command not found'
    - '/bin/sh: 1: gnuplot: not found'

- id: disk-image-busy
  title: macOS held a disk image busy
  verdict: flake
  survivable: true
  priority: 10
  patterns:
    - 'hdiutil: (?:\w+ failed|couldn''t (?:eject|unmount) \S+) - Resource busy'
  unless:
    - *hung
    - *computing
    - *own_bug
  ends_within: 25
  explains: [cmake-error, python-exception]
  explanation: A background service of macOS had the image or its files open.
  fixes:
    - summary: Run the packaging command in a loop of a few tries, with a pause between them.
  references:
    - https://github.com/actions/runner-images/issues/7522
  examples:
    - 'hdiutil: create failed - Resource busy'

- id: no-display
  title: A program needs a display, and the runner has none
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'qt\.qpa\.xcb: could not connect to display|QXcbConnection: Could not connect to display'
    - 'no display name and no \$DISPLAY environment variable|TclError: couldn.t connect to display'
    - 'ERR\| .*bad X server connection|ERROR.*bad X server connection'
  unless:
    - *computing
    - *own_bug
  ends_within: 40
  explanation: Plotting and rendering libraries open a window unless told otherwise.
  fixes:
    - summary: Have Qt and Matplotlib draw without a window.
      env: {QT_QPA_PLATFORM: offscreen, MPLBACKEND: Agg}
      cost: tests no longer draw on a real display
      unless:
        - within: 0
          patterns: ['bad X server connection']
    - summary: Put `xvfb-run -a` before the command, which gives it a virtual display.
  examples:
    - 'qt.qpa.xcb: could not connect to display'

- id: locale-missing
  title: The locale that the job names is not installed
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - '_S_create_c_locale name not valid|locale\.Error: unsupported locale setting'
  unless:
    - *computing
    - *own_bug
    - *crash
  ends_within: 40
  explains: [cpp-uncaught-exception]
  explanation: Slim container images hold almost no locales, so `LANG`, `LC_ALL` or the program names one that is absent.
  fixes:
    - summary: Use the locale that needs no installation.
      env: {LC_ALL: C.UTF-8}
      cost: changes how every program sorts text and formats numbers and dates
  examples:
    - 'what():  locale::facet::_S_create_c_locale name not valid'

- id: read-only-file-system
  title: A program tried to write to a read-only file system
  verdict: unknown
  survivable: true
  patterns:
    - '\[Errno 30\] Read-only file system'
  ends_within: 20
  fingerprint: [line]
  explanation: Either the code writes to a wrong place, or the container or a disk fault has made the right one read-only.
  fixes:
    - summary: Write output and caches to a temporary folder, or mount the folder writable.
  examples:
    - "OSError: [Errno 30] Read-only file system: '/data/cache'"

- id: cache-folder-unwritable
  title: The job's user has no home folder to keep caches in
  verdict: environment
  survivable: true
  priority: 11
  patterns:
    - '(?:Permission denied|Read-only file system): ''/(?:nonexistent|\.(?:cache|local|config|conda|julia|spack))[/'']'
    - 'Read-only file system: ''/(?:root|home/[\w.-]+)/\.(?:cache|local|config|conda)\b'
    - 'cannot cache function ''[^'']+'': no locator available for file ''\S*/(?:site|dist)-packages/'
    - 'ccache: error: [Ff]ailed to create (?:directory|temporary file for) \S+ (?:Permission denied|Read-only file system)'
  unless:
    - {within: 0, patterns: ['(?&merely-quoted)', 'mkdir -p failed for path']}
    - *computing
    - *own_bug
    - *crash
  ends_within: 20
  explains: [python-exception, read-only-file-system]
  explanation: A container that runs under a user whom its image does not know has `/` as its home, and may not write there.
  fixes:
    - summary: Give the job a home folder of its own.
      command: export HOME="$(mktemp -d)"
  examples:
    - "PermissionError: [Errno 13] Permission denied: '/.cache'"
  near_misses:
    - "PermissionError: [Errno 13] Permission denied: '/results'"

- id: openmp-no-shared-memory
  title: OpenMP's runtime could not create its file in shared memory
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns: ['OMP: Error #\d+: Function Can''t (?:open|set size of|map) SHM\d? failed']
  unless: [*computing, *own_bug]
  ends_within: 40
  explains: [process-aborted]
  explanation: The runtime of Intel's and LLVM's compilers registers each process in `/dev/shm`, which is missing, full or closed to this user.
  fixes:
    - summary: Mount a writable `/dev/shm` in the container, and remove old `__KMP_REGISTERED_LIB_*` files from it.
  examples:
    - |
      OMP: Error #179: Function Can't open SHM2 failed:
      OMP: System error #13: Permission denied

- id: mpi-command-missing
  title: MPI's launcher or compiler wrapper is not installed, or not in PATH
  verdict: environment
  specific: true
  survivable: true
  fault: mpi-not-installed
  startup: true
  priority: 12
  patterns:
    - '(?:^|[ /])(?:mpirun|mpiexec|mpicc|mpicxx|mpif90|mpifort|mpiifort|mpiifx|mpiicx|prterun|prte)(?:\.\w+)?: (?:command )?not found'
    - '(?:Could not find executable|Unable to find executable:) \S*MPIEXEC(?:_EXECUTABLE)?-NOTFOUND'
    - 'FileNotFoundError: .*No such file or directory: .(?:mpirun|mpiexec).$'
    - 'make(?:\[\d+\])?: (?:mpirun|mpiexec|mpicc|mpicxx|mpif90|mpifort): (?:No such file|Command not found)'
  # Scripts also print the launcher's version, and carry on without one.
  ends_within: 5
  explains: [python-exception]
  unless:
    - next: 5
      patterns: ['Traceback \(most recent', 'Segmentation fault|Floating point exception|Aborted', '\bFAIL\b']
  explanation: The step cannot find MPI's programs. A `module load` or a set-up script holds only for the step that runs it.
  fixes:
    - summary: Load an MPI module that this machine has, in the same step. `module spider` or `module avail` lists them.
      requires:
        - within: 200
          patterns: ['\bLmod\b|\bmodule (?:load|spider)\b|[Mm]odulefile|module\(s\) are unknown']
    - summary: Install an MPI, with its launcher.
      command: sudo apt-get update && sudo apt-get install -y libopenmpi-dev openmpi-bin
      systems: [linux]
      unless:
        - within: 200
          patterns: ['\bLmod\b|\bmodule (?:load|spider)\b|[Mm]odulefile|module\(s\) are unknown|\b(?:spack|conda|mamba|pixi|dnf|yum|zypper|apk)\b|/opt/cray|\bsrun: |slurmstepd|slurm_script']
    - summary: On macOS, install an MPI with Homebrew.
      command: brew install open-mpi
      systems: [macos]
      unless:
        - within: 200
          patterns: ['\bLmod\b|\bmodule (?:load|spider)\b|[Mm]odulefile|module\(s\) are unknown|\b(?:spack|conda|mamba|pixi|dnf|yum|zypper|apk)\b|/opt/cray|\bsrun: |slurmstepd|slurm_script']
    - summary: Install an MPI with dnf, and load it with `module load mpi` in each step that uses it.
      command: dnf install -y openmpi-devel
      systems: [linux]
      requires:
        - within: 200
          patterns: ['\b(?:dnf|yum)\b']
    - summary: Add `openmpi` or `mpich` to the conda environment, and activate it in this step.
      requires:
        - within: 200
          patterns: ['\b(?:conda|mamba|pixi)\b']
    - summary: Add an MPI to the Spack environment, and activate it in this step.
      requires:
        - within: 200
          patterns: ['\bspack\b']
    - summary: Where one is installed, load its module in this step, or add its `bin` folder to `$GITHUB_PATH`.
      ci: github
    - summary: Where one is installed, load its module in `before_script`, or add its `bin` folder to `PATH`.
      ci: gitlab
  examples:
    - './check.sh: line 4: mpiexec: command not found'
    - 'Could not find executable MPIEXEC_EXECUTABLE-NOTFOUND'
    - "FileNotFoundError: [Errno 2] No such file or directory: 'mpirun'"
    - 'make[1]: mpif90: No such file or directory'
  near_misses:
    - 'checking for mpicc... not found'
    - './check.sh: line 4: run_mpiexec: command not found'
    - |
      ./check.sh: line 4: mpirun: command not found
      running the serial tests
      Segmentation fault (core dumped)

- id: mpi-wrapper-unsuitable
  title: This MPI was built for another compiler than the machine has
  verdict: environment
  specific: true
  survivable: true
  priority: 15
  patterns:
    - 'wrapper compiler was unable to find the specified compiler'
    - '/mpi(?:i?cc|cxx|c\+\+|i?fort|f90|f77|iicpc|iicx|iicpx|iifx): (?:line )?\d+: (?:eval: )?\S+: (?:command )?not found'
    - 'this installation of Open MPI was not compiled with'
    - 'Cannot read module file \S*\bmpi(?:_f08)?\.mod\S* opened at .*different version of GNU Fortran'
  # Build systems try wrappers that they can do without.
  ends_within: 30
  quote: 1
  explanation: >-
    `mpicc` and `mpifort` call the compilers that MPI was built with, and Fortran's `mpi` module suits
    only that compiler.
  fixes:
    - summary: Install the compiler that MPI was built with, or an MPI that was built with this job's compiler.
    - summary: For C, point the wrapper at the compiler that is there.
      env: {OMPI_CC: gcc, MPICH_CC: gcc, I_MPI_CC: gcc}
      cost: may not be the compiler that the MPI was built with
      unless:
        - within: 3
          patterns: ['(?i)fortran|mpii?f(?:ort|90|77|x)|\bif(?:ort|x)\b']
  examples:
    - 'The Open MPI wrapper compiler was unable to find the specified compiler'
    - '/opt/conda/bin/mpicc: line 325: x86_64-conda-linux-gnu-cc: command not found'
    - "Fatal Error: Cannot read module file '/opt/mpi/lib/mpi.mod' opened at (1), because it was created by a different version of GNU Fortran"
  near_misses:
    - "Fatal Error: Cannot read module file 'heat_mpi.mod' opened at (1), because it was created by a different version of GNU Fortran"

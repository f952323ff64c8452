- id: cmake-error
  title: CMake stopped on an error
  role: consequence
  verdict: code
  symptom: failed-command
  priority: 10
  patterns:
    # The message is on the next line, and belongs to the cause.
    - 'CMake Error (?:at|in) \S+(?: \(\w+\))?: .+'
    - 'CMake Error(?: at \S+| in \S+|:)'
  fingerprint: [line]
  quote: 4
  explanation: The message says what CMake objected to. A package that it cannot find must be installed by the job, or made optional.
  examples:
    - |
      CMake Error at src/CMakeLists.txt:12 (add_library):
        Cannot find source file:
    - 'CMake Error: The source directory "/src/heat" does not appear to contain CMakeLists.txt.'

- id: cmake-version-too-old
  title: This CMake no longer supports the version that a project asks for
  verdict: code
  specific: true
  priority: 12
  patterns:
    - 'Compatibility with CMake < [\d.]+ has been removed from CMake'
  explanation: CMake 4 refuses a `cmake_minimum_required` below 3.5. The project at fault is often a bundled dependency.
  fixes:
    - summary: Raise the version in `cmake_minimum_required`, or update the dependency.
    - summary: Configure it anyway.
      env: {CMAKE_POLICY_VERSION_MINIMUM: '3.5'}
      cost: applies to every CMake project in the job, and old ones may configure differently
  examples:
    - |
      CMake Error at extern/mesher/CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.

- id: mpi-not-found-by-build
  title: The build found no working MPI
  verdict: environment
  priority: 5
  patterns:
    - '^Could NOT find MPI \(missing:'
    - 'ERROR: Dependency "(?:mpi|MPI)" not found'
    - 'Cannot (?:compile|link) MPI programs\. Check your configuration'
  explains: [cmake-error, python-exception, missing-header, missing-link-library]
  explanation: MPI's development files are not installed, or its compiler wrappers are not on the path or do not suit the compiler.
  fixes:
    - summary: Load an MPI module that this machine has, in the same step. `module spider` or `module avail` lists them.
      requires:
        - within: 200
          patterns: ['\bLmod\b|\bmodule (?:load|spider)\b|[Mm]odulefile|module\(s\) are unknown']
    - summary: Install MPI's development package before this step.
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
    - summary: Where MPI is installed, load its module or source its set-up script in this same step.
  examples:
    - |
      CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
        Could NOT find MPI (missing: MPI_C_FOUND MPI_CXX_FOUND)
  near_misses:
    - '-- Could NOT find MPI (missing: MPI_C_FOUND)'

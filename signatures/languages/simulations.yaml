# The forms in which simulation codes stop themselves. They are consequences, so a fault of the machine that
# their text names takes over.

- id: simulation-stopped
  title: The program reported an error, and stopped
  role: consequence
  verdict: code
  symptom: abort
  general: true
  priority: -8
  patterns:
    # Quantum ESPRESSO
    - '^Error in routine \w+ \(-?\d+\):'
    # LAMMPS
    - '^ERROR(?: on proc \d+)?: .+ \((?:\S*src|\.\.)/\S+\.cpp:\d+\)$'
    # FMS, WRF
    - '^FATAL(?: from PE ?\d+): .+|^FATAL CALLED FROM FILE: .+'
    # GROMACS, MOOSE
    - '^Fatal error:$|^\*\*\* ERROR \*\*\*$'
    # CESM and E3SM, GEOS-Chem
    - '^(?:ERROR:? )+in \S+\.[fF]90 at line \d+|^ENDRUN: ?\S.*|^(?:GEOS-Chem|HEMCO) ERROR: .+'
    # SU2, Athena++, ABINIT
    - '^Error in "[^"]+\(.*":$|^### FATAL ERROR in .+|^--- !(?:ERROR|BUG)$'
    # libMesh
    - '^(?:\S+: )?Assertion `.+'' failed\.$'
    # VASP, CP2K
    - 'I REFUSE TO CONTINUE WITH THIS SICK JOB|^VERY BAD NEWS! internal error in .+|^Error EDDDAV: .+|^\* \[ABORT\]'
    # Gaussian, ORCA, Amber
    - '^Error termination via Lnk1e in |^ORCA finished by error termination in .+|^STOP PMEMD Terminated Abnormally'
    # Teuchos, CMSSW
    - '\*\*\* Caught standard std::exception of type |^-+ Begin Fatal Exception '
  unless:
    # It may only pass on what the machine or the set-up has refused it.
    - before: 1
      after: 4
      patterns:
        - '(?i)\b(?:mpi\w*|pmi\w*|uc[xc]|ofi|cuda\w*|hip\w*|gpus?|driver|device|licen[cs]e|library|memory|disk|quota|threads?|ranks|processors)\b'
        - '(?i)connect|network|\bhost|time[d ]*out|permission|denied|no such|not found|not exist|\bopen(?:ing)?\b|\bread|\bwrit|alloc|\bI/O\b|errno'
  fingerprint: [line]
  explanation: The program checked something itself, found it wrong, and exited.
  examples:
    - 'ERROR: Lost atoms: original 4000 current 3990 (src/thermo.cpp:481)'
    - |
      Error in routine diagonalise (12):
      the matrix is not positive definite
    - 'ERROR in SoilWaterMod.F90 at line 212'
    - 'Error EDDDAV: Call to ZHEGV failed. Returncode = 7 1 8'
    - 'ORCA finished by error termination in SCF'
    - |
      ### FATAL ERROR in Mesh constructor
      The number of cells must be even
  near_misses:
    - |
      Error in routine open_buffer (1):
      cannot open the file

- id: computation-broke-down
  title: The computation broke down
  role: consequence
  verdict: code
  symptom: failed-check
  general: true
  priority: -9
  patterns:
    - '\bNaNs? (?:detected|found|encountered|in )|\b(?:is|[Ff]ound|[Dd]etected) NaN\b'
    - '(?i)\bnegative (?:density|pressure|temperature|volume|energy|jacobian|mass) (?:in|at|on|detected|found|encountered)\b|\bCFL (?:violation|condition (?:is )?violated)'
    - '(?i)\b(?:did not|failed to|does not) converge\b|\b(?:solver|solution|simulation) (?:has )?diverged|\bnot positive.definite|\bsingular (?:matrix|jacobian)|(?:matrix|jacobian) is singular'
  requires:
    - {within: 0, patterns: ['^\W*(?:ERROR|FATAL|ABORT\w*|STOP|Error|Fatal)\b']}
  unless:
    - {within: 0, patterns: ['(?i)\bwarn|\bretry|\bexpected|\bignor|\breduc|\bcutting']}
  fingerprint: [line]
  explanation: The program found a value that its equations do not allow, or its solver found no solution.
  examples:
    - 'ERROR: NaN detected in the energy at step 12'
    - 'STOP negative pressure at the inlet'
  near_misses:
    - 'WARNING: the solver did not converge, reducing the time step'

- id: library-call-invalid
  title: A numerical library was called with a wrong argument
  role: consequence
  verdict: code
  symptom: abort
  survivable: true
  priority: 1
  patterns:
    - 'On entry to (?P<what>\w+),? parameter number \d+ had an illegal value'
    - 'Parameter \d+ (?:was incorrect on entry to|to routine) (?P<what>\w+)'
    - 'NetCDF: (?P<what>Index exceeds dimension bound|Start\+count exceeds dimension bound|Operation not allowed in d\w+ mode)'
    - 'Kokkos allocation "[^"]*" is being (?P<what>deallocated after Kokkos::finalize)'
  ends_within: 20
  fingerprint: [what]
  explanation: The library checks its arguments, and refused these. Integers of another width than it was built for have the same effect.
  examples:
    - ' ** On entry to DGEMM  parameter number  8 had an illegal value'
    - 'write_field: NetCDF: Start+count exceeds dimension bound'

- id: ompi-unused-fabric
  title: Open MPI found no usable high-speed network, and chose another transport
  role: harmless
  patterns:
    - 'A high-performance Open MPI point-to-point messaging module'
    - 'was unable to find any relevant network interfaces'
    - 'There was an error initializing an OpenFabrics device'
    - 'By default, for Open MPI 4\.0 and later, infiniband ports'
    - 'No preset parameters were found for the device that Open MPI'
    - 'OpenFabrics device found, but there are no active ports'
    - 'No OpenFabrics connection schemes reported that they were able'
    - 'It appears that your OpenFabrics subsystem is configured to only'
    - 'Open MPI failed to open the /dev/knem device'
    - 'OFI driver detected multiple (?:equidistant )?NICs'
    - 'UCP worker does not support MPI_THREAD_MULTIPLE'
  explanation: The run goes on over shared memory or TCP.
  fixes:
    - summary: Skip the transport that prints it.
      env: {OMPI_MCA_btl: '^openib'}
      cost: InfiniBand is then reached only through UCX or libfabric
      stacks: [open-mpi-4]
  examples:
    - 'WARNING: There was an error initializing an OpenFabrics device.'

- id: ompi-unused-plugin
  title: Open MPI skipped a plug-in that it could not load
  role: harmless
  patterns:
    # The match stops at the first "(ignored)", since another rank's graver reason may share the line.
    - 'unable to open \S*mca_\w+:(?:[^(]|\([^i])*(?:No such file|undefined symbol|[Ss]ymbol not found|missing symbol|[Ff]ile not found|image not found)(?:[^(]|\([^i])*\(ignored\)'
    - 'The library attempted to open the following supporting CUDA libraries'
    - 'but each of them failed\. CUDA-aware support is disabled'
  unless:
    - within: 0
      patterns: ['Too many open files|Cannot allocate memory']
  explanation: The plug-in is for hardware that this machine lacks.
  fixes:
    - summary: Silence it.
      env: {OMPI_MCA_mca_base_component_show_load_errors: '0', OMPI_MCA_opal_warn_on_missing_libcuda: '0'}
      cost: also hides the errors of plug-ins that you need
  examples:
    - '[node3:07719] mca_base_component_repository_open: unable to open mca_mtl_psm2: libpsm2.so.2: cannot open shared object file: No such file or directory (ignored)'
  near_misses:
    - 'unable to open mca_btl_tcp: mca_btl_tcp.so: cannot open shared object file: Too many open files (ignored)'
    - 'unable to open mca_mtl_psm2: libpsm2.so.2: No such file or directory (ignored) [node3:07720] unable to open mca_btl_tcp: Too many open files (ignored)'

- id: ompi-unused-cuda
  title: Open MPI found no CUDA driver, and runs without GPU support
  role: harmless
  patterns:
    - '\S*libcuda\.(?:so\.1|dylib): cannot open shared object file.*'
  requires:
    - before: 8
      patterns: ['CUDA-aware support is disabled']
  examples:
    - |
      but each of them failed.  CUDA-aware support is disabled.
      libcuda.so.1: cannot open shared object file: No such file or directory
  near_misses:
    - './heat: error while loading shared libraries: libcuda.so.1: cannot open shared object file'

- id: ompi-notice
  title: Open MPI or hwloc printed a notice and carried on
  role: harmless
  patterns:
    - '\d+ more process(?:es)? ha(?:s|ve) sent help message.*'
    - 'Set MCA parameter "\w+_base_help_aggregate" to 0.*'
    - 'process has executed an operation involving a call to the'
    - 'WARNING: (?:Open MPI|PRTE) tried to bind a process but failed'
    - 'WARNING: a request was made to bind a process'
    - 'Open MPI will create a shared memory backing file in a'
    - 'has detected that the head of the session directory tree'
    - 'A deprecated MCA (?:variable|parameter) value was specified'
    - 'PMIx was unable to find a usable compression library'
    - '\bhwloc [\d.a-z]* ?(?:has encountered what looks like an error|received invalid information).*'
    - 'Invalid MIT-MAGIC-COOKIE-1 key'
    - 'hwloc/linux: Ignoring PCI device with non-16bit domain'
    - '\[warn\] Epoll (?:MOD|ADD|DEL)\(\d+\) on fd \d+ failed.*'
  examples:
    - '[node3:07719] 3 more processes have sent help message help-mpi-btl-openib.txt / error in device init'
    - '* hwloc 2.7.0 received invalid information from the operating system.'

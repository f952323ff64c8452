# A library of the system or of MPI is the set-up's to provide. Any other may be the project's own,
# and lost through a fault in its build.

- id: missing-shared-library
  title: A library of the system or of MPI was not found
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - '(?:error while loading shared libraries:|(?:Import|OS)Error:|(?:[Cc]ould not|[Uu]nable to|[Ff]ailed to) (?:load|open) (?:shared |dynamic )?library.{0,80}?) (?:\S*/)?(?P<library>lib(?:mpi\w*|pmi\w*|open-(?:pal|rte)|prrte|uc[pstmc]|fabric|psm\w*|ibverbs|rdmacm|hwloc|event\w*|numa|slurm|nccl|cu(?:da|dart|blas|blasLt|sparse|solver|fft|rand|dnn)|nv\w+(?:-ml)?|amdhip64|gfortran|quadmath|gomp|omp|iomp5|stdc\+\+|c\+\+\w*|imf|svml|ifcore\w*|ifport|intlc|irng|sycl|mkl_\w+|tbb|(?:open)?blas|(?:sca)?lapack[\w-]*|hdf5\w*|netcdf\w*|fftw3\w*|boost_\w+|ssl|crypto|crypt|ffi|tinfo|ncurses\w*|icu\w+|python[\d.]+m?|E?GLU?|OpenGL|OSMesa|X\w+|xcb[\w-]*|glib-2\.0|nss3|atomic|[at]san|gsl\w*|(?:par)?metis|(?:pt)?scotch|arpack|umfpack|xml2|readline|ze_loader|OpenCL|hip(?:blas|fft|sparse)|roc(?:blas|fft|sparse|solver)|hsa-runtime64|gdal|proj|geos\w*|tiff|jpeg|png\d*|openjp2|curl|z|bz2|lzma|zstd|sz|aec|sqlite3|expat|freetype|gmp|mpfr|pnetcdf|eccodes|cfitsio|petsc\w*|HYPRE|[sdcz]mumps\w*|superlu\w*|cholmod|flexiblas|sci_\w+|xpmem|nsl|gthread-2\.0|xkbcommon[\w-]*|Qt\d\w+|cupti|rccl|papi|pfm|[st]?atlas|(?:pt)?(?:f77|c)blas|blis|likwid|scorep\w*|darshan|adios2?\w*|lustreapi|alps\w*|hcoll|sharp\w*|nvidia-ml|gcc_s|pgi\w*|pg(?:f90|c|math|mp)\w*|mpifort|cilkrts|udunits2|jasper|grib\w*|tcl[\d.]*|R|Rblas|jvm))\.so[\d.]*: cannot open shared object file: No such'
    - 'Library not loaded: ''?(?:(?:/usr/local|/opt/homebrew)/(?:opt|Cellar)/\S*/|\S*/)(?P<library>lib(?:mpi\w*|pmi\w*|open-pal|hwloc|gfortran|quadmath|gcc_s|g?omp|openblas|hdf5\w*|ssl|crypto|intl|icu\w+))[\d.]*\.dylib'
    - 'MKL FATAL ERROR: Cannot load (?:\S*/)?(?P<library>(?:lib)?mkl_\w+)'
  unless:
    - within: 0
      patterns: ['\(ignored\)|Warning: |WARNING|SKIPPED']
    # The run went on computing.
    - &computing
      next: 6
      patterns: ['(?&stepped-on)']
    # An error follows that no fault of the machine raises.
    - &own_bug
      next: 60
      patterns: ['(?&logic-error)']
    # This fault ends a program with a message, never with a crash.
    - &crash
      next: 60
      patterns: ['Segmentation fault|SIGSEGV|ERROR STOP']
  ends_within: 60
  fingerprint: [library]
  explains: [python-exception, cmake-error, unknown-shared-library]
  explanation: >-
    The program was built against a library that the loader cannot find here. It is not installed,
    or its folder is not on the search path, or a cached build wants a version that has been replaced.
  fixes:
    - summary: >-
        Install the library, or add its folder to `LD_LIBRARY_PATH`. `module load`, `conda activate`
        and `source setvars.sh` last for one step only, so repeat them in this one.
    - summary: Put the library's version into the key of any build cache, so that an upgrade rebuilds.
  examples:
    - './heat: error while loading shared libraries: libmpi.so.40: cannot open shared object file: No such file or directory'
    - 'ImportError: libgfortran.so.5: cannot open shared object file: No such file or directory'
    - 'dyld[911]: Library not loaded: /opt/homebrew/opt/open-mpi/lib/libmpi.40.dylib'
  near_misses:
    - './heat: error while loading shared libraries: libheat.so.2: cannot open shared object file: No such file or directory'
    - 'unable to open mca_accelerator_cuda: libcuda.so.1: cannot open shared object file: No such file or directory (ignored)'
    - 'UserWarning: no GPU support: ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    - |
      Failed to load library libcuda.so.1: cannot open shared object file: No such file or directory
      Segmentation fault (core dumped)

- id: unknown-shared-library
  title: A shared library or one of its symbols was not found
  role: consequence
  verdict: unknown
  survivable: true
  priority: 10
  patterns:
    - 'error while loading shared libraries: (?P<what>\S+)|Library not loaded: (?P<dylib>\S+)'
    - 'symbol lookup error: .*undefined symbol: (?P<what>\w+)'
    - 'dyld(?:\[\d+\])?: Symbol not found: (?P<what>\w+)'
    - '(?i)(?:exit|return|status)\w* (?:code:? |status:? )?\(?(?:0xc000013[59]|-107374151[15]|322122578[15])\b'
  ends_within: 60
  fingerprint: [what, dylib]
  explanation: >-
    The loader found no such library, or another version than the program was built with. If it is
    the project's own, the build is at fault; if not, the set-up is.
  fixes:
    - summary: >-
        Run `ldd` on the program (macOS: `otool -L`) to see which copy of each library it gets, and
        correct its run path or `LD_LIBRARY_PATH` (Windows: `PATH`).
  examples:
    - './heat: error while loading shared libraries: libheat.so.2: cannot open shared object file: No such file or directory'
    - './heat: symbol lookup error: ./libheat.so.2: undefined symbol: heat_restart'

- id: mixed-system-libraries
  title: Libraries from different installations were loaded together
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'version [`''‘](?P<what>GLIBC|GLIBCXX|CXXABI|GFORTRAN|GOMP|GCC|OPENSSL|FABRIC|IBVERBS|MLX5|CURL|ZLIB|LIBTIFF|LIBXML2|XZ|NCURSES\w*?|OMP|LIBFFI\w*?)_[\w.]+[''’] not found'
    - '(?:symbol lookup error:|ImportError:|OSError:) \S*/(?:lib(?:mpi\w*|pmix|open-(?:pal|rte)|prrte|uc[pstmc]|fabric|hwloc|ibverbs|mkl_\w+|k5crypto|krb5|ssh|curl|ldap|p11-kit)|mca_\w+)\.so[\d.]*: undefined symbol: (?P<what>\w+)'
    - 'undefined symbol: \w+, version (?P<what>GLIBC|GLIBCXX|CXXABI|GFORTRAN|OPENSSL|LIBTIFF|LIBFFI)_|FATAL: (?P<what>kernel) too old'
    - '(?P<what>OpenSSL) version mismatch\. Built against'
    - 'OMP: Error #15: Initializing (?P<what>\w+)'
    - 'ValueError: (?P<what>numpy)\.\w+ size changed, may indicate binary incompatibility'
    - 'ImportError: (?P<what>numpy)\.(?:_?core)\.multiarray failed to import'
  unless:
    - within: 0
      patterns: ['\(ignored\)|(?i:warning)']
    - *computing
    - *own_bug
    - *crash
  ends_within: 60
  fingerprint: [what]
  explains: [python-exception, cmake-error, unknown-shared-library, process-aborted]
  explanation: >-
    A program or library was built with one version of a system library and got another when it ran.
    That happens where conda's, a module's and the system's folders share the search path, or a
    binary from a newer system runs in an old container.
  fixes:
    - summary: >-
        Take the compiler's runtime, MPI and their dependencies from one source, and remove the other
        folders from `LD_LIBRARY_PATH`.
    - summary: >-
        For a missing `GLIBC` version, use a newer image or build on the old one. Node.js 20 and later
        need glibc 2.28, which CentOS 7 and Ubuntu 18.04 lack.
  examples:
    - "./heat: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ./heat)"
    - './heat: symbol lookup error: /opt/mkl/lib/libmkl_intel_thread.so.2: undefined symbol: omp_get_num_procs'
    - '/opt/julia/lib/julia/libcurl.so: version `CURL_OPENSSL_4'' not found (required by /usr/lib/libhdf5.so)'
  near_misses:
    - './heat: symbol lookup error: ./libheat.so.2: undefined symbol: heat_restart'

- id: wrong-processor
  title: The program was built for another processor
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'CPU does not support x86-64-v\d|CPU ISA level is lower than required'
    - 'Please verify that both the operating system and the processor support Intel'
    - 'This program was not built to run (?:on the processor )?in your system'
    - '(?:was built with baseline optimizations|compiled to use \w+ instructions),? .{0,80}(?:doesn''t support|aren''t available)'
    - 'cannot execute binary file: Exec format error|Bad CPU type in executable'
    - '^exec (?:/\S+|user process caused):? "?exec format error'
    - 'mach-o file, but is an incompatible architecture'
    - 'error while loading shared libraries: \S+ wrong ELF class'
    - '(?i)\b(?:AVX|SSE|FMA)[\w.-]* (?:instructions? )?(?:set )?(?:is|are) not supported (?:by|on) (?:this|the|your) (?:CPU|processor)'
  unless:
    - *computing
    - *own_bug
    - *crash
  ends_within: 40
  explains: [illegal-instruction, python-exception]
  explanation: The binary or image needs another architecture, or newer instructions, than this runner has.
  fixes:
    - summary: >-
        Fetch or build it for the runner's processor, without `-march=native` or `-xHost`, and put
        `runner.arch` into cache keys.
  examples:
    - 'Fatal glibc error: CPU does not support x86-64-v3'
    - 'exec /bin/sh: exec format error'
    - 'fatal: AVX-512 is not supported on this processor'

- id: library-refused-by-loader
  title: The system's loader refused a library
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - '(?P<what>cannot allocate memory in static TLS block|cannot enable executable stack as shared object requires)'
  unless:
    - within: 0
      patterns: ['\(ignored\)|(?i:warning)']
    - *computing
    - *own_bug
    - *crash
  ends_within: 60
  fingerprint: [what]
  explains: [unknown-shared-library]
  explanation: >-
    The library needs something that is granted only when a program starts: room for thread-local
    data, or an executable stack. Python and MPI's plug-ins load it later.
  fixes:
    - summary: For the TLS block, name the library in `LD_PRELOAD`, or import its module first.
    - summary: For the stack, use a newer build of the library, or link it with `-Wl,-z,noexecstack`.
  examples:
    - 'ImportError: /usr/lib64/libgomp.so.1: cannot allocate memory in static TLS block'

- id: installation-incomplete
  title: A program's installation lacks a part that the job needs
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'Can.t find a usable (?P<what>init|tk)\.tcl in the following'
    - 'Fatal Python error: (?P<what>init_fs_encoding|Py_Initialize): '
    - '(?:The|Trying to use the) dummy (?P<what>Pstream) library'
  unless:
    - {within: 0, patterns: ['(?&merely-quoted)']}
  ends_within: 20
  explains: [python-exception]
  fingerprint: [what]
  explanation: Its own files are missing, or the job's environment points to those of another installation.
  fixes:
    - summary: Set up that program's environment in the same step, or install it again.
  examples:
    - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
    - |
      --> FOAM FATAL ERROR:
      The dummy Pstream library cannot be used in parallel mode

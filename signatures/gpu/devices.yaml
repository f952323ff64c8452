# Faults of the GPU or its driver. Many wrappers print these, so the patterns hold only the
# runtime's own words and the names of its codes.
- id: gpu-hardware-fault
  title: A GPU reported a hardware fault
  verdict: flake
  specific: true
  priority: 25
  patterns:
    - 'uncorrectable (?:ECC|NVLink) error (?:encountered|detected)'
    - '\b(?:CUDA_ERROR_(?:ECC|NVLINK)_UNCORRECTABLE|cudaError(?:ECC|Nvlink)Uncorrectable|hipErrorECCNotCorrectable)\b'
    - 'GPU has fallen off the bus'
    - 'Unable to determine the device handle for GPU'
    - 'GPU is lost\. Reboot the system'
    - 'nvml: GPU is lost'
  unless:
    # Skipped tests, warnings, and source code that a compiler or a traceback quotes.
    - &not_an_error
      within: 0
      patterns: ['SKIP|[Ss]kip|[Ww]arning|\bcase \w+:|[=!]= ?\(?\w*(?:cuda|hip|CUDA_|ZE_)|^\d+ \| ']
    # An error follows that no fault of the machine raises.
    - &own_bug
      next: 60
      patterns: ['(?&logic-error)']
  explains: [cpp-uncaught-exception]
  explanation: The GPU's memory or its link failed. Jobs will keep failing on this machine until the GPU is reset or replaced, and pass on others.
  fixes:
    - summary: Take the machine out of the pool, and give its administrators this report.
      command: nvidia-smi -q -d ECC
  references:
    - https://github.com/MFlowCode/MFC/pull/1748
  examples:
    - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    - 'Unable to determine the device handle for GPU0000:1B:00.0: Unknown Error'
  near_misses:
    - '  88 |     case cudaErrorECCUncorrectable:'

- id: gpu-busy
  title: The GPU is held by another process or needs a reset
  verdict: environment
  specific: true
  priority: 15
  patterns:
    - 'CUDA-capable device(?:s are|\(s\) is/are) busy or unavailable'
    - '\b(?:cudaErrorDevicesUnavailable|CUDA_ERROR_DEVICE_UNAVAILABLE|CUDA_ERROR_MPS_CONNECTION_FAILED)\b'
    - 'MPS client failed to connect to the MPS control daemon'
    # Out of memory before the program has allocated any.
    - '\b(?:cuInit|cuCtxCreate|cuDevicePrimaryCtxRetain|cudaSetDevice|hipSetDevice)\b.*(?:[Oo]ut of memory|OUT_OF_MEMORY|cudaErrorMemoryAllocation)'
    - 'Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES'
    - 'MPS server is not ready to accept new MPS client|exclusive-thread device already in use'
  unless:
    - *not_an_error
    # The run went on computing.
    - &computing
      next: 6
      patterns: ['(?&stepped-on)']
    - *own_bug
  explains: [cpp-uncaught-exception]
  explanation: >-
    The program could not even open the GPU. Another job has filled it, it is in exclusive mode and
    a second process asked for it, or an earlier fault has left it unusable.
  fixes:
    - summary: See what holds the GPU, and give each job its own with `CUDA_VISIBLE_DEVICES`.
      command: nvidia-smi
    - summary: Run one test at a time on each GPU.
      env: {CTEST_PARALLEL_LEVEL: '1'}
      cost: the tests take longer
  examples:
    - 'CUDA error at halo.cu:40: all CUDA-capable devices are busy or unavailable'
    - 'call to cuDevicePrimaryCtxRetain returned error 2: Out of memory'
  near_misses:
    - |
      cudaSetDevice(0): CUDA-capable device(s) is/are busy or unavailable
      iteration 1: 0.5

- id: gpu-driver-mismatch
  title: The GPU driver is missing, or older than the program needs
  verdict: environment
  specific: true
  survivable: true
  priority: 15
  patterns:
    - 'CUDA driver version is insufficient for CUDA runtime version'
    - 'Driver/library version mismatch'
    - 'system has unsupported display driver / cuda driver combination'
    - 'forward compatibility was attempted on non supported HW'
    - 'the provided PTX was compiled with an unsupported toolchain'
    - 'CUDA driver is a stub library'
    - 'The NVIDIA driver on your system is too old'
    - '\b(?:cudaError(?:InsufficientDriver|SystemDriverMismatch|UnsupportedPtxVersion|StubLibrary|SystemNotReady)|hipErrorInsufficientDriver)\b'
    - '\bCUDA_ERROR_(?:SYSTEM_DRIVER_MISMATCH|COMPAT_NOT_SUPPORTED_ON_DEVICE|UNSUPPORTED_PTX_VERSION|STUB_LIBRARY|SYSTEM_NOT_READY)\b'
    - 'unsatisfied condition: cuda>=[\d.]+'
    - '(?:Error 802: |(?:CUDA|[Cc]uda).*)system not yet initialized'
    - 'API call is not supported in the installed CUDA driver|PTX JIT compiler library not found'
    - 'CUDA Driver version found is \d+\. Minimum requirement|cuDNN version incompatibility'
    - '\b(?:CUDA|Cuda|cuda)(?: driver| runtime)? [Ee]rror:? \(?(?:35|36|222|80[34])\b'
  # Programs that can do without a GPU print these and go on, perhaps to a failure of their own.
  unless: &went_on
    - *not_an_error
    - *computing
    - within: 1
      patterns: ['(?i)fall(?:ing|s)? ?back|(?:using|running on|use) (?:the )?CPU|ignor(?:ed|ing)|disabl(?:ed|ing)', 'UCX (?:ERROR|WARN|DIAG|DEBUG)']
    - next: 40
      patterns: ['(?&rank-died)']
  ends_within: 40
  explains: [cpp-uncaught-exception, container-start-failed, nccl-warn, nccl-failed]
  explanation: >-
    The CUDA toolkit is newer than the machine's driver, the driver was upgraded without a reboot,
    or there is no driver at all, as on a runner without a GPU.
  fixes:
    - summary: Compare the CUDA version that the driver supports with the toolkit's. Use an older toolkit, or upgrade the driver and reboot.
      command: nvidia-smi
    - summary: On runners without a GPU, build the GPU tests but do not run them.
  examples:
    - 'CUDA error at halo.cu:40: CUDA driver version is insufficient for CUDA runtime version'
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'CUDA driver error 803 in device.cpp, line 31'
  near_misses:
    - 'SKIPPED [4] tests/test_halo.py:12: CUDA driver version is insufficient for CUDA runtime version'

- id: gpu-not-found
  title: The job sees no GPU
  verdict: environment
  specific: true
  survivable: true
  priority: 14
  patterns:
    - 'no (?:CUDA|ROCm)-capable device is detected'
    - 'No (?:CUDA|HIP) GPUs are available'
    - 'Found no NVIDIA driver on your system|CUDA driver initialization failed'
    - '\b(?:cudaErrorNoDevice|CUDA_ERROR_NO_DEVICE|hipErrorNoDevice)\b'
    - 'call to cuInit returned error \d+'
    - 'could not select device driver "\w*" with capabilities: \[\[gpu\]\]'
    - 'nvidia-container-cli: (?:initialization|device|detection) error'
    - 'Unable to open /dev/kfd read-write|ROCk module is NOT (?:loaded|live)'
    - 'No device of requested type .*available'
    - '\bzeInit\b.*ZE_RESULT_ERROR_UNINITIALIZED'
    - 'CUDA driver (?:library cannot be|not) found|CudaSupportError: Error at driver init'
    - 'CUDA unknown error - this may be due to an incorrectly set up environment'
    - 'Unable to initialize backend ''(?:cuda|rocm|gpu)'''
    - 'clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
    - '\b(?:CUDA|Cuda|cuda)(?: driver| runtime)? [Ee]rror:? \(?100\b'
  unless: *went_on
  ends_within: 40
  explains: [cpp-uncaught-exception, container-start-failed]
  explanation: &no_gpu >-
    The runner has no GPU, its driver is not loaded, the container was started without access to it,
    or `CUDA_VISIBLE_DEVICES` hides it.
  fixes: &no_gpu_fixes
    - summary: Run the job on a runner with a GPU, and add `--gpus all` (for AMD, `--device=/dev/kfd --device=/dev/dri`) to the container's `options`.
    - summary: Check for the GPU in a first step, so that a machine which has lost it fails plainly.
      command: nvidia-smi -L
  references:
    - https://github.com/pytorch/pytorch/issues/87890
  examples:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'hip error at halo.cpp:40: no ROCm-capable device is detected'
    - 'pyopencl._cl.LogicError: clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
  near_misses:
    - 'UserWarning: CUDA initialization: Found no NVIDIA driver on your system.'

- id: gpu-check-failed
  title: The job sees no GPU
  verdict: environment
  specific: true
  survivable: true
  fault: gpu-not-found
  priority: 13
  patterns:
    - 'NVIDIA-SMI has failed because it couldn.t communicate with the NVIDIA driver'
    - 'Failed to initialize NVML: '
    - '^No devices were found$'
    - 'hsa api call failure at line \d+, file: \S*rocminfo'
  # Scripts run `nvidia-smi` for the record, and go on whatever it says.
  unless:
    - *not_an_error
    - next: 40
      patterns: ['^\+ |^Traceback|FAIL|^ERROR|Signal: |Segmentation fault']
  ends_within: 4
  explanation: *no_gpu
  fixes: *no_gpu_fixes
  examples:
    - 'Failed to initialize NVML: Unknown Error'
    - 'No devices were found'
  near_misses:
    - |
      Failed to initialize NVML: Unknown Error
      ERROR: the solver diverged

- id: gpu-wrong-architecture
  title: The program was not built for this GPU
  verdict: environment
  specific: true
  priority: 14
  patterns:
    - 'no kernel image is available for execution on the device'
    - '\b(?:cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU|hipErrorNoBinaryForGpu)\b'
    - 'Unable to find code object for all current devices'
    - 'ERROR: (?:likely mismatch of architecture|running kernels compiled for compute capability)'
    - 'rocBLAS error: Cannot read \S*TensileLibrary\S* .*for GPU arch'
    - 'HSA_STATUS_ERROR_INVALID_ISA: '
    - 'Required aspect fp(?:16|64) is not supported on the device'
    - 'Torch not compiled with CUDA enabled'
  unless:
    - *not_an_error
    - *computing
    - *own_bug
  explains: [cpp-uncaught-exception, python-assertion]
  explanation: GPU code is compiled for listed architectures, and this runner's GPU is not among them. In a mixed pool the result depends on the runner.
  fixes:
    - summary: Add this GPU's architecture to `CMAKE_CUDA_ARCHITECTURES` or `CMAKE_HIP_ARCHITECTURES`, or install a build that has it.
      command: nvidia-smi --query-gpu=name,compute_cap --format=csv
  examples:
    - 'CUDA error at halo.cu:40: no kernel image is available for execution on the device'

- id: gpu-out-of-memory
  title: The GPU ran out of memory
  verdict: unknown
  priority: 8
  patterns:
    - '\b(?:CUDA|HIP|Cuda|cuda|hip)(?: runtime)?(?: [Ee]rror| failure)?(?: \(?\d+\)?)?:? .?out of memory'
    - '\b(?:cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY|hipErrorOutOfMemory|(?:ZE|UR)_RESULT_ERROR_OUT_OF_DEVICE_MEMORY|CUBLAS_STATUS_ALLOC_FAILED)\b'
    - 'call to cuMemAlloc\w* returned error 2\b'
    - 'Kokkos ERROR: (?:Cuda|HIP|SYCL)\w* memory space failed to allocate'
    - 'cupy\.cuda\.memory\.OutOfMemoryError'
    - 'ResourceExhaustedError: .*OOM when allocating tensor'
  unless: [*not_an_error]
  explains: [cpp-uncaught-exception]
  explanation: Either the program asks for more than before or leaks, or other jobs and tests were using the same GPU. The log does not show which.
  fixes:
    - summary: Print what holds the GPU's memory before the tests.
      command: nvidia-smi
    - summary: Run one test at a time on each GPU.
      env: {CTEST_PARALLEL_LEVEL: '1'}
      cost: the tests take longer
  examples:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'

- id: gpu-probe-failed
  title: A library looked for a GPU, found none, and went on
  role: harmless
  patterns:
    - 'failed call to cuInit: .*'
    - "Could not load dynamic library 'lib(?:cu|nv)\\w+\\.so.*"
    - 'Unable to register cu(?:DNN|FFT|BLAS) factory.*'
    - 'Could not find cuda drivers on your machine.*'
    - 'UserWarning: (?:CUDA initialization: |Can.t initialize NVML).*'
    - 'WARNING: The NVIDIA Driver was not detected.*'
  explanation: TensorFlow, JAX and PyTorch look for a GPU when they are imported, and use the CPU where there is none.
  examples:
    - 'E cuda_driver.cc:266] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'

- id: gpu-peers-unlinked
  title: The machine's GPUs cannot reach each other's memory
  verdict: environment
  specific: true
  survivable: true
  priority: 9
  patterns:
    - 'peer access is not supported between these two devices|mapping of buffer object failed'
    - '\b(?:cudaError(?:PeerAccessUnsupported|MapBufferObjectFailed)|CUDA_ERROR_PEER_ACCESS_UNSUPPORTED|hipErrorPeerAccessUnsupported)\b'
  unless: *went_on
  ends_within: 40
  explains: [cpp-uncaught-exception, nccl-warn, nccl-failed]
  explanation: The program needs direct transfers between GPUs, and this machine's wiring, firmware or driver does not give them.
  fixes:
    - summary: See which GPUs are linked, and name only those in `CUDA_VISIBLE_DEVICES`.
      command: nvidia-smi topo -p2p r
  examples:
    - 'RuntimeError: CUDA error: peer access is not supported between these two devices'
  near_misses:
    - 'RuntimeError: CUDA error: peer access is already enabled'
    - 'peer access is not supported between these two devices; falling back to copies through the host'

- id: gpu-runtime-not-started
  title: CUDA could not start
  role: consequence
  verdict: environment
  survivable: true
  priority: 4
  patterns:
    - '\b(?:CUDA|Cuda|cuda)\b.*[:''] ?initialization error'
  unless:
    - *not_an_error
    - *computing
    # CUDA says the same in a child that was forked after its parent had used the GPU.
    - within: 60
      patterns: ['(?i)fork|worker|subprocess|multiprocessing|\bchild\b|Traceback|terminate called|Segmentation|Assert|FAILED [\w\]]+[/.:]']
  ends_within: 15
  explanation: The runtime could not set up the driver. The driver does not suit the toolkit, or one of its kernel modules is not loaded.
  fixes:
    - summary: Check that the driver works and supports the toolkit's version of CUDA.
      command: nvidia-smi
  examples:
    - 'CUDA error at halo.cu:40: initialization error'
  near_misses:
    - |
      RuntimeError: Caught RuntimeError in DataLoader worker process 0.
      RuntimeError: CUDA error: initialization error

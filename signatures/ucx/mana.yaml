- id: ucx-mana-ud-qp
  title: UCX cannot open Azure's mana_0 network adapter
  verdict: flake
  specific: true
  fault: ucx-mana
  priority: 50
  startup: true
  patterns: &mana_patterns
    - 'mana_\d+: iface \S+ failed to create (?:UD|RC) QP'
    - 'uct_iface_open\(\w+/mana_\d+:\d+\) failed'
    - 'UCX ERROR (?:mana_\d+: |ibv_\w+\([^\[]*\bmana_\d+|invalid gid\[\d+\] on mana_\d+)'
    # Older UCX, such as Debian 12's and Ubuntu 24.04's, does not name the adapter. On a hosted
    # runner it can be no other.
    - 'UCX ERROR iface[= ]\w+:? failed to create UD QP TX wr:[\w: ]+ Operation not supported'
    - '\[(?:runnervm|fv-az)[^\]]+\] \S+ UCX ERROR (?:iface[= ]\w+:? failed to create \w+ QP|ibv_create_(?:srq|qp|ah)\()'
  # Open MPI prints the same errors, falls back to another transport, and goes on.
  requires:
    - after: 100
      before: 10
      patterns: &init_failed
        - 'Fatal error in (?:internal_|P?MPI_)Init'
        - 'MPIR?I?_Init_thread\(\d+\)'
        - 'MPIDI_(?:UCX|OFI)_\w*init\w*\(\d+\)'
        - 'PML \w+ cannot be selected'
        - 'It looks like MPI_INIT failed|MPI_INIT has failed because'
        - 'selected pml \w+, but peer'
        - 'An error occurred in MPI_Init'
        - 'No components were able to be opened in the pml'
  explanation: &mana_explanation >-
    Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to
    create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends
    on which runner it gets.
  fixes: &mana_fixes
    - summary: Keep UCX to TCP and shared memory.
      env: {UCX_TLS: 'tcp,sm,self'}
      cost: turns off InfiniBand and RoCE, so set it for CI only
      safe: true
    - summary: Keep UCX to the loopback interface.
      env: {UCX_NET_DEVICES: lo}
      cost: works only where all ranks run on one machine
    - summary: Use MPICH's libfabric module instead of UCX.
      env: {MPIR_CVAR_CH4_NETMOD: ofi}
      stacks: [mpich]
      cost: needs an MPICH built with both modules, as conda-forge's is; Debian's ignores it
    - summary: Use Open MPI's own transports instead of UCX.
      env: {OMPI_MCA_pml: ob1}
      stacks: [open-mpi]
      cost: turns off InfiniBand, so set it for CI only
    - &intel_fix
      summary: Keep Intel MPI to shared memory and TCP.
      env: {I_MPI_FABRICS: shm, FI_PROVIDER: tcp}
      stacks: [intel-mpi]
      cost: works only where all ranks run on one machine
      safe: true
  references: &mana_references
    - https://openucx.readthedocs.io/en/master/faq.html
  examples:
    - |
      [1786000001.204417] [runnervm4k2pq:3127 :0]        ib_iface.c:1230 UCX  ERROR mana_0: iface 0x5581f0 failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0 failed: Operation not supported
      [1786000001.204533] [runnervm4k2pq:3127 :0]      ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
      Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
      MPIDI_UCX_init_worker(86):  ucx function returned with failed status(ucx_init.c 86 MPIDI_UCX_init_worker Input/output error)
    - |
      [1786000001.204417] [node3:3127 :0] ib_iface.c:1004 UCX  ERROR iface=0x5581f0: failed to create UD QP TX wr:256 sge:6 inl:64 resp:0 RX wr:4096 sge:1 resp:0: Operation not supported
      Abort(135967887) on node 0: Fatal error in internal_Init_thread: Other MPI error, error stack:
    - |
      [1786000001.204417] [runnervm4k2pq:3127 :0] rc_iface.c:500 UCX  ERROR ibv_create_srq() failed: Operation not supported
      Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
    # Open MPI's fallback fails where only some of the ranks take it.
    - |
      [1786000001.204533] [runnervm4k2pq:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Address not valid
      [runnervm4k2pq:03127] pml_ucx.c:313 Error: Failed to create UCP worker
      MPI_INIT has failed because at least one MPI process is unreachable
  near_misses:
    - |
      [1786000001.204533] [runnervm4k2pq:3127 :0]      ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
      solved 4 of 5 cases

- id: ucx-mana-last-words
  title: UCX cannot open Azure's mana_0 network adapter
  verdict: flake
  specific: true
  survivable: true
  fault: ucx-mana
  priority: 49
  startup: true
  patterns: *mana_patterns
  # A rank can be killed before it prints its error stack, and people paste these lines alone.
  ends_within: 1
  unless:
    # Any line but the libraries' own.
    - &went_on
      next: 10
      output_only: true
      patterns:
        - '^[^\[]'
        - '^\[[^:\]]*[^\d.:\]][^:\]]*\]'
        - 'Signal: |Caught signal'
    - &no_worker
      next: 10
      patterns: ['create UCP worker']
  explanation: *mana_explanation
  fixes: *mana_fixes
  references: *mana_references
  examples:
    - '[1786000001.204533] [runnervm4k2pq:3127 :0] ucp_worker.c:1415 UCX ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error'
  near_misses:
    - |
      [1786000001.204533] [runnervm4k2pq:3127 :0] ucp_worker.c:1415 UCX ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
      solved 4 of 5 cases

- id: ucx-mana-pasted-worker-error
  title: UCX cannot open Azure's mana_0 network adapter
  verdict: flake
  specific: true
  survivable: true
  fault: ucx-mana
  priority: 49
  startup: true
  patterns: *mana_patterns
  ends_within: 1
  requires: [*no_worker]
  unless:
    - *went_on
    # In a whole log, Open MPI fell back, and the program then failed without a word.
    - next: 10
      exit_codes: any
  explanation: *mana_explanation
  fixes: *mana_fixes
  references: *mana_references
  examples:
    - |
      [1786000001.204533] [node3:3127 :0] ucp_worker.c:1415 UCX ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
      [node3:03127] pml_ucx.c:313 Error: Failed to create UCP worker

- id: ucx-mana-rank-killed
  title: UCX cannot open Azure's mana_0 network adapter
  verdict: flake
  specific: true
  fault: ucx-mana
  priority: 47
  startup: true
  patterns: *mana_patterns
  # MPICH never survives these errors, but its launcher can kill the ranks before they say so.
  requires:
    - next: 3
      patterns: ['= PID \d+ RUNNING AT']
  explanation: *mana_explanation
  fixes: *mana_fixes
  references: *mana_references
  examples:
    - |
      [1786000001.204533] [runnervm4k2pq:3127 :0] ucp_worker.c:1415 UCX ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
      =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
      =   PID 3127 RUNNING AT runnervm4k2pq

- id: ofi-mana
  title: libfabric cannot open Azure's mana_0 network adapter
  verdict: flake
  specific: true
  fault: ucx-mana
  priority: 48
  startup: true
  patterns:
    - 'Unable to initialize verbs NIC \S*mana_\d+'
    - '(?:Unable to create|Failed to modify) (?:UD QP|RC QP|SRQ|send CQ|recv CQ)[\w ]* on mana_\d+'
    - 'Failed to get mana_\d+ \(unit \d+\) cpu set'
    - 'OFI [\w ]+ failed \(default nic=mana_\d+'
    - 'libfabric:\S*:verbs:\S*<warn> [^<]*\bmana_\d+'
  requires:
    - within: 40
      patterns: *init_failed
  explanation: >-
    Some Azure runners have a MANA network adapter. libfabric's `psm3` and `verbs` providers take it
    for an InfiniBand device and cannot open an endpoint on it, so MPI aborts. Whether a job fails
    depends on which runner it gets.
  fixes:
    - *intel_fix
    - summary: Choose libfabric's TCP provider.
      env: {FI_PROVIDER: tcp}
      cost: bypasses a fast fabric, so set it for CI only
      safe: true
  references:
    - https://github.com/uxlfoundation/oneDAL/pull/3734
  examples:
    - |
      runnervm4k2pq:rank0.heat: Unable to initialize verbs NIC /sys/class/infiniband/mana_0 (unit 0:0)
      runnervm4k2pq:rank0: PSM3 can't open nic unit: 0 (err=23)
      Abort(1615247) on node 0 (rank 0 in comm 0): Fatal error in PMPI_Init_thread: Other MPI error, error stack:
    - |
      Abort(1615247): Fatal error in internal_Init: Other MPI error, error stack:
      create_vci_context(1040): OFI call ep_enable failed (default nic=mana_0: Operation not supported)
  near_misses:
    - |
      runnervm4k2pq:rank0.heat: Unable to create UD QP on mana_0: Operation not supported
      solved 4 of 5 cases

BEGIN TRANSACTION;
CREATE TABLE baselines (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  workflow TEXT NOT NULL,
  job_name TEXT NOT NULL,
  finished_at BIGINT NOT NULL,          -- of the job that passed
  kept_since BIGINT,                    -- null until the first sweep after it was stored
  hashes BLOB NOT NULL,                 -- four bytes for each line; see model/baseline.hpp
  PRIMARY KEY (repository_id, workflow, job_name)
);
INSERT INTO "baselines" VALUES(1,'CI','test',1798721409000,NULL,X'454F58130168B4F1');
CREATE TABLE commands (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  comment_id BIGINT NOT NULL,
  number BIGINT NOT NULL,
  is_on_pull_request INTEGER NOT NULL,
  author TEXT NOT NULL,
  text TEXT NOT NULL,                   -- only the lines with commands
  created_at BIGINT NOT NULL,
  is_imported INTEGER NOT NULL,
  answer TEXT,                          -- null until they were carried out
  PRIMARY KEY (repository_id, comment_id)
);
INSERT INTO "commands" VALUES(1,9000000003,30,1,'maintainer','/redherring mute
',1798721408000,0,'- `/redherring mute`, by `maintainer`: `ofi-no-provider` is muted.
');
CREATE TABLE daemon_signatures (
  ordinal BIGINT PRIMARY KEY,
  folder BLOB NOT NULL,                 -- a path need not be UTF-8
  config_file BLOB NOT NULL
);
CREATE TABLE diagnoses (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  own_host TEXT NOT NULL,               -- the host as this job alone shows it, which comments may name
  catalog_version TEXT NOT NULL,
  diagnosis TEXT NOT NULL               -- as `classify --json` prints it, with only the gravest of its failures
);
INSERT INTO "diagnoses" VALUES(3,'vm-a','e10799866c764e6a','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":"GitHub Actions 100000000007","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(5,'vm-b','e10799866c764e6a','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-b","hostname_from":"output","name":"GitHub Actions 100000000009","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(6,'','e10799866c764e6a','{"job":null,"verdict":"environment","cause":{"signature":"ofi-no-provider","title":"libfabric has no usable provider","line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"},"explanation":"MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.","evidence":[{"line":11,"text":"Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:"},{"line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"}],"fixes":[{"summary":"Choose the TCP provider, which every machine has.","env":{"FI_PROVIDER":"tcp"},"command":null,"stacks":[],"cost":"bypasses a fast fabric, so set it for CI only","proved":true,"proof":"MPICH 5.0.2","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory.","env":{"I_MPI_FABRICS":"shm"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":true,"proof":"Intel MPI 2021.17","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.","env":{},"command":"fi_info -l","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null}],"references":["https://ofiwg.github.io/libfabric/main/man/fabric.7.html"],"fingerprint":"1-062941964e792e90","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"},"tests_lost":"all","interruption":null,"also":[{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":11,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"}],"runner":{"hostname":null,"hostname_from":null,"name":"GitHub Actions 100000000012","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":null,"parent":null,"verdict":"environment","cause":{"signature":"ofi-no-provider","title":"libfabric has no usable provider","line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"},"explanation":"MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.","evidence":[{"line":11,"text":"Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:"},{"line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"}],"fixes":[{"summary":"Choose the TCP provider, which every machine has.","env":{"FI_PROVIDER":"tcp"},"command":null,"stacks":[],"cost":"bypasses a fast fabric, so set it for CI only","proved":true,"proof":"MPICH 5.0.2","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory.","env":{"I_MPI_FABRICS":"shm"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":true,"proof":"Intel MPI 2021.17","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.","env":{},"command":"fi_info -l","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null}],"references":["https://ofiwg.github.io/libfabric/main/man/fabric.7.html"],"fingerprint":"1-062941964e792e90","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ofi-no-provider","former_fingerprint":null,"manner":"1-062941964e792e90","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(8,'gpu-07','e10799866c764e6a','{"job":null,"verdict":"unknown","cause":{"signature":null,"title":"No known failure","line":14,"text":"error: the frobnicator is out of alignment"},"explanation":"No signature knows this failure, so the log does not show whose fault it is.","evidence":[{"line":13,"text":"checking the restart file"},{"line":14,"text":"error: the frobnicator is out of alignment"},{"line":15,"text":"cleaning up"},{"line":16,"text":"Process completed with exit code 1."}],"fixes":[],"references":[],"fingerprint":"1-5466aaba0a114460","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"},"tests_lost":null,"interruption":null,"also":[],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"}],"runner":{"hostname":"gpu-07","hostname_from":"header","name":"r7","nodes":[],"nodes_at_fault":[],"kind":"self-hosted","image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":null,"parent":null,"verdict":"unknown","cause":{"signature":null,"title":"No known failure","line":14,"text":"error: the frobnicator is out of alignment"},"explanation":"No signature knows this failure, so the log does not show whose fault it is.","evidence":[{"line":13,"text":"checking the restart file"},{"line":14,"text":"error: the frobnicator is out of alignment"},{"line":15,"text":"cleaning up"},{"line":16,"text":"Process completed with exit code 1."}],"fixes":[],"references":[],"fingerprint":"1-5466aaba0a114460","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"},"tests_lost":null,"interruption":null,"rule":"no-signature","signature":null,"former_fingerprint":null,"manner":"1-5466aaba0a114460","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(9,'','e10799866c764e6a','{"job":null,"verdict":"code","cause":{"signature":"pytest-assertion","title":"An assertion failed in a pytest test","line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"},"explanation":"A test checked something, and it did not hold.","evidence":[{"line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"}],"fixes":[],"references":[],"fingerprint":"1-40234fd0119bcdad","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"},"tests_lost":null,"interruption":null,"also":[{"signature":"pytest-tally","title":"pytest counted failed tests","role":"consequence","verdict":"code","line":13,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"}],"runner":{"hostname":null,"hostname_from":null,"name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":"tests/test_flux.py::test_conserves_mass","parent":null,"verdict":"code","cause":{"signature":"pytest-assertion","title":"An assertion failed in a pytest test","line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"},"explanation":"A test checked something, and it did not hold.","evidence":[{"line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"}],"fixes":[],"references":[],"fingerprint":"1-40234fd0119bcdad","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"pytest-assertion","former_fingerprint":null,"manner":"d3a15522e19d14cb","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(10,'vm-a','e10799866c764e6a','{"job":null,"verdict":"code","cause":{"signature":"segfault","title":"A process crashed with a segmentation fault","line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},"explanation":"The program touched memory that is not its own, and nothing else in the log accounts for it. A crash inside an MPI call usually comes from the buffer or count that the caller passed.","evidence":[{"line":24,"text":"7/7 Test #7: reduce ............................***Failed    0.61 sec"},{"line":26,"text":"=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES"},{"line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},{"line":35,"text":"58% tests passed, 3 tests failed out of 7"},{"line":37,"text":"The following tests FAILED:"},{"line":38,"text":"2 - halo_exchange (Failed)"},{"line":39,"text":"3 - cg_converges (Failed)"},{"line":40,"text":"7 - reduce (Failed)"}],"fixes":[{"summary":"Build with `-g -fsanitize=address` (Fortran: `-g -fcheck=all`), and run the same test to find the access.","env":{},"command":null,"stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Large local arrays overflow the stack with the same signal. If the code has any, raise the limit in the same step.","env":{},"command":"ulimit -s \"$(ulimit -Hs)\"","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null}],"references":[],"fingerprint":"2-18cafb13249d54c9","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"also":[{"signature":"ctest-failed-test","title":"A CTest test failed","role":"consequence","verdict":"code","line":10,"count":6},{"signature":"hydra-bad-termination","title":"A rank ended abnormally, and the launcher stopped the rest","role":"consequence","verdict":"unknown","line":26,"count":1},{"signature":"ctest-tally","title":"CTest counted failed tests","role":"consequence","verdict":"code","line":35,"count":1}],"failed_steps":[{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":"reduce","parent":null,"verdict":"code","cause":{"signature":"segfault","title":"A process crashed with a segmentation fault","line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},"explanation":"The program touched memory that is not its own, and nothing else in the log accounts for it. A crash inside an MPI call usually comes from the buffer or count that the caller passed.","evidence":[{"line":24,"text":"7/7 Test #7: reduce ............................***Failed    0.61 sec"},{"line":26,"text":"=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES"},{"line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},{"line":35,"text":"58% tests passed, 3 tests failed out of 7"},{"line":37,"text":"The following tests FAILED:"},{"line":38,"text":"2 - halo_exchange (Failed)"},{"line":39,"text":"3 - cg_converges (Failed)"},{"line":40,"text":"7 - reduce (Failed)"}],"fixes":[{"summary":"Build with `-g -fsanitize=address` (Fortran: `-g -fcheck=all`), and run the same test to find the access.","env":{},"command":null,"stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Large local arrays overflow the stack with the same signal. If the code has any, raise the limit in the same step.","env":{},"command":"ulimit -s \"$(ulimit -Hs)\"","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null,"ci":null}],"references":[],"fingerprint":"2-18cafb13249d54c9","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"segfault","former_fingerprint":"1-1744c9924f19949a","manner":"49c966b80002e9bc","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(11,'','e10799866c764e6a','{"job":null,"verdict":"passed","cause":null,"explanation":null,"evidence":[],"fixes":[],"references":[],"fingerprint":null,"distinctive":false,"step":null,"tests_lost":null,"interruption":null,"also":[],"failed_steps":[],"runner":{"hostname":null,"hostname_from":null,"name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(12,'vm-a','e10799866c764e6a','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":"GitHub Actions 100000000016","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null,"ci":null},"notices":[],"batch":null,"tolerated":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null,"ci":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null,"ci":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
CREATE TABLE duties (
  name TEXT PRIMARY KEY,
  leased_by TEXT NOT NULL,
  leased_until BIGINT NOT NULL
);
CREATE TABLE expired_test_counts (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  workflow TEXT NOT NULL,
  job_name TEXT NOT NULL,
  month TEXT NOT NULL,                  -- "2026-08"
  first_at BIGINT NOT NULL,             -- when the first and the last of those jobs ended
  last_at BIGINT NOT NULL,
  counts TEXT NOT NULL,                 -- in the order of the tests' numbers; see store/tables/test_counts.cpp
  PRIMARY KEY (repository_id, workflow, job_name, month)
);
CREATE TABLE failures (
  job_id BIGINT NOT NULL REFERENCES jobs,
  problem_id BIGINT NOT NULL,
  ordinal BIGINT NOT NULL,              -- its place among the job's failures, from 0 for the gravest
  test TEXT NOT NULL,
  manner TEXT NOT NULL,
  failure TEXT, has_recovered INTEGER NOT NULL DEFAULT 0, parent TEXT NOT NULL DEFAULT '',                         -- as `classify --json` prints it; null for the one in `diagnoses`
  PRIMARY KEY (job_id, problem_id, ordinal)
);
INSERT INTO "failures" VALUES(3,1,0,'','1-aab4d3548995e28e',NULL,0,'');
INSERT INTO "failures" VALUES(5,1,0,'','1-aab4d3548995e28e',NULL,0,'');
INSERT INTO "failures" VALUES(6,2,0,'','1-062941964e792e90',NULL,0,'');
INSERT INTO "failures" VALUES(8,3,0,'','1-5466aaba0a114460',NULL,0,'');
INSERT INTO "failures" VALUES(9,4,0,'tests/test_flux.py::test_conserves_mass','d3a15522e19d14cb',NULL,0,'');
INSERT INTO "failures" VALUES(10,5,0,'reduce','49c966b80002e9bc',NULL,0,'');
INSERT INTO "failures" VALUES(10,6,1,'halo_exchange','0815aad867caaaff','{"test":"halo_exchange","parent":null,"verdict":"code","cause":{"signature":"ctest-failed-test","title":"A CTest test failed","line":11,"text":"rank 1: halo mismatch at i=0: got 0, expected 1"},"explanation":"The test''s own output says how it failed.","evidence":[{"line":10,"text":"2/7 Test #2: halo_exchange .....................***Failed    0.61 sec"},{"line":11,"text":"rank 1: halo mismatch at i=0: got 0, expected 1"},{"line":38,"text":"2 - halo_exchange (Failed)"}],"fixes":[],"references":[],"fingerprint":"1-131a52432fd4820a","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"ctest-failed-test","former_fingerprint":null,"manner":"0815aad867caaaff","tries":1}',0,'');
INSERT INTO "failures" VALUES(10,7,2,'cg_converges','b37b6a4b901e11a9','{"test":"cg_converges","parent":null,"verdict":"code","cause":{"signature":"ctest-failed-test","title":"A CTest test failed","line":15,"text":"ERROR: residual 3.2e-2 exceeds tolerance 1e-6"},"explanation":"The test''s own output says how it failed.","evidence":[{"line":14,"text":"3/7 Test #3: cg_converges ......................***Failed    0.61 sec"},{"line":15,"text":"ERROR: residual 3.2e-2 exceeds tolerance 1e-6"},{"line":39,"text":"3 - cg_converges (Failed)"}],"fixes":[],"references":[],"fingerprint":"1-6ea3fb4eedbe681c","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"ctest-failed-test","former_fingerprint":null,"manner":"b37b6a4b901e11a9","tries":1}',0,'');
INSERT INTO "failures" VALUES(11,6,0,'halo_exchange','0815aad867caaaff','{"test":"halo_exchange","parent":null,"verdict":"code","cause":{"signature":"ctest-failed-test","title":"A CTest test failed","line":11,"text":"rank 1: halo mismatch at i=0: got 0, expected 1"},"explanation":"The test''s own output says how it failed.","evidence":[{"line":10,"text":"2/7 Test #2: halo_exchange .....................***Failed    0.61 sec"},{"line":11,"text":"rank 1: halo mismatch at i=0: got 0, expected 1"}],"fixes":[],"references":[],"fingerprint":"1-131a52432fd4820a","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure --repeat until-pass:2","name":null,"exit_code":null,"verdict":"passed"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"ctest-failed-test","former_fingerprint":null,"manner":"0815aad867caaaff","tries":1}',1,'');
INSERT INTO "failures" VALUES(12,1,0,'','1-aab4d3548995e28e',NULL,0,'');
CREATE TABLE fix_checks (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  fix_sha TEXT NOT NULL,
  sha TEXT NOT NULL,
  has_fix INTEGER NOT NULL,
  PRIMARY KEY (repository_id, fix_sha, sha)
);
CREATE TABLE hits (
  job_id BIGINT NOT NULL REFERENCES jobs,
  problem_id BIGINT NOT NULL REFERENCES problems,
  failure_count BIGINT NOT NULL,
  ordinal BIGINT NOT NULL,              -- this and the rest are those of the first of its failures
  verdict TEXT NOT NULL,
  signature TEXT NOT NULL, has_recovered INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (job_id, problem_id)
);
INSERT INTO "hits" VALUES(3,1,1,0,'flake','ucx-mana-ud-qp',0);
INSERT INTO "hits" VALUES(5,1,1,0,'flake','ucx-mana-ud-qp',0);
INSERT INTO "hits" VALUES(6,2,1,0,'environment','ofi-no-provider',0);
INSERT INTO "hits" VALUES(8,3,1,0,'unknown','',0);
INSERT INTO "hits" VALUES(9,4,1,0,'code','pytest-assertion',0);
INSERT INTO "hits" VALUES(10,5,1,0,'code','segfault',0);
INSERT INTO "hits" VALUES(10,6,1,1,'code','ctest-failed-test',0);
INSERT INTO "hits" VALUES(10,7,1,2,'code','ctest-failed-test',0);
INSERT INTO "hits" VALUES(11,6,1,0,'code','ctest-failed-test',1);
INSERT INTO "hits" VALUES(12,1,1,0,'flake','ucx-mana-ud-qp',0);
CREATE TABLE issue_failures (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  number BIGINT NOT NULL,
  comment_id BIGINT NOT NULL,           -- 0 for the issue's own text
  fingerprint TEXT NOT NULL,
  is_tracking INTEGER NOT NULL,         -- the text is a table of occurrences
  PRIMARY KEY (repository_id, number, comment_id, fingerprint)
);
INSERT INTO "issue_failures" VALUES(1,3,0,'1-062941964e792e90',0);
INSERT INTO "issue_failures" VALUES(1,21,0,'1-1646a44457d99d1a',0);
INSERT INTO "issue_failures" VALUES(1,21,0,'1-aab4d3548995e28e',1);
CREATE TABLE issues (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  number BIGINT NOT NULL,
  is_open INTEGER NOT NULL,
  is_duplicate INTEGER NOT NULL,
  updated_at BIGINT NOT NULL, fixed_at BIGINT,
  PRIMARY KEY (repository_id, number)
);
INSERT INTO "issues" VALUES(1,3,1,0,1798721407000,NULL);
INSERT INTO "issues" VALUES(1,21,1,0,1798721407000,NULL);
CREATE TABLE job_blocks (
  block BIGINT PRIMARY KEY,
  version BIGINT NOT NULL
);
INSERT INTO "job_blocks" VALUES(0,73);
CREATE TABLE jobs (
  id INTEGER PRIMARY KEY,
  repository_id BIGINT NOT NULL REFERENCES repositories,
  external_id TEXT NOT NULL,            -- GitHub's job id, or the uploader's
  name TEXT NOT NULL,
  conclusion TEXT NOT NULL,
  is_counted INTEGER NOT NULL,          -- 0 if cancelled, a gate, or of a workflow that is not watched
  is_imported INTEGER NOT NULL,         -- history, which starts no comment
  run_id BIGINT,                        -- null for an upload
  attempt BIGINT NOT NULL,
  workflow TEXT NOT NULL,
  sha TEXT NOT NULL,
  branch TEXT NOT NULL,
  labels TEXT NOT NULL,                 -- one per line
  runner_name TEXT NOT NULL,
  host TEXT NOT NULL,                   -- what the job is grouped by
  url TEXT NOT NULL,
  created_at BIGINT,
  started_at BIGINT,
  finished_at BIGINT NOT NULL,
  -- The rest comes from the workflow run, which is seldom fetched for a job that passed.
  workflow_file TEXT NOT NULL DEFAULT '',
  event TEXT NOT NULL DEFAULT '',
  head_repository_id BIGINT,
  from_fork INTEGER NOT NULL DEFAULT 0,
  base_branch TEXT NOT NULL DEFAULT '', runner_kind TEXT NOT NULL DEFAULT '', image TEXT NOT NULL DEFAULT '', image_version TEXT NOT NULL DEFAULT '', region TEXT NOT NULL DEFAULT '', nodes TEXT, blamed_nodes TEXT NOT NULL DEFAULT '', has_node_down INTEGER NOT NULL DEFAULT 0, cluster_name TEXT NOT NULL DEFAULT '', cluster_from_log INTEGER NOT NULL DEFAULT 0, may_fail INTEGER NOT NULL DEFAULT 0,
  UNIQUE (repository_id, external_id)
);
INSERT INTO "jobs" VALUES(1,1,'100000000004','test','success',1,0,100000000001,1,'CI','da4b9237bacccdf19c0760cab7aec4a8359010b0','trunk','ubuntu-24.04','GitHub Actions 100000000004','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000001/job/100000000004',1798721406000,1798721406000,1798721406000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(2,1,'100000000003','test','success',1,0,100000000000,1,'CI','356a192b7913b04c54574d18c28d46e6395428ab','trunk','ubuntu-24.04','GitHub Actions 100000000003','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000000/job/100000000003',1798721406000,1798721406000,1798721406000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(3,1,'100000000007','test','failure',1,0,100000000006,1,'CI','1b6453892473a467d07372d45eb05abc2031647a','trunk','ubuntu-24.04','GitHub Actions 100000000007','vm-a','http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007',1798721406000,1798721406000,1798721406000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(4,1,'100000000005','test','success',1,0,100000000002,1,'CI','77de68daecd823babbb58edb1c8e14d7106e83bb','trunk','ubuntu-24.04','GitHub Actions 100000000005','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000002/job/100000000005',1798721406000,1798721406000,1798721406000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(5,1,'100000000009','test','failure',1,0,100000000008,1,'CI','ac3478d69a3c81fa62e60f5c3696165a4e5e6ac4','topic-20','ubuntu-24.04','GitHub Actions 100000000009','vm-b','http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009',1798721407000,1798721407000,1798721407000,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(6,1,'100000000012','test','failure',1,0,100000000011,1,'CI','902ba3cda1883801594b6e1b452790cc53948fda','topic-30','ubuntu-24.04','GitHub Actions 100000000012','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000011/job/100000000012',1798721408000,1798721408000,1798721408000,'.github/workflows/ci.yml','pull_request',100000000010,1,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(7,1,'100000000014','test','success',1,0,100000000013,1,'CI','0ade7c2cf97f75d009975f4d720d1fa6c19f4897','trunk','ubuntu-24.04','GitHub Actions 100000000014','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000013/job/100000000014',1798721409000,1798721409000,1798721409000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(8,2,'1','größe','failure',1,0,NULL,1,'','','','','r7','gpu-07','',NULL,NULL,1798721409254,'','',NULL,0,'','self-hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(9,2,'2','','failure',1,0,NULL,1,'','','','self-hosted
gpu','','','',NULL,NULL,1798721409280,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(10,2,'3','','failure',1,0,NULL,1,'','','','','','vm-a','',NULL,NULL,1798721409314,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(11,2,'4','','success',1,0,NULL,1,'','','','','','','',NULL,NULL,1798721409370,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(12,1,'100000000016','test','failure',1,0,100000000015,1,'CI','b1d5781111d84f7b3fe45a0852e59758cd7a87e5','topic-40','ubuntu-24.04','GitHub Actions 100000000016','vm-a','http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016',1798721409000,1798721409000,1798721409000,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(13,1,'100000000018','test','failure',1,0,100000000017,1,'CI','17ba0791499db908433b80f37c5fbc89b870084b','topic-50','ubuntu-24.04','GitHub Actions 100000000018','','http://127.0.0.1:33323/lab/heat/actions/runs/100000000017/job/100000000018',1798721409000,1798721409000,1798721409000,'','',NULL,0,'','','','','',NULL,'',0,'',0,0);
CREATE TABLE kept_logs (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  lines BLOB NOT NULL                   -- zstd, of rows "number<TAB>text<LF>"
, kept_since BIGINT);
INSERT INTO "kept_logs" VALUES(3,X'28B52FFD609102BD11007625712610CDE60142FDC324A7517A5118A69B05324C4EA7E2981379E7E1A133D0ED56E48800C00E000E6A00670063002BB18C4F134515B4DB20F7FA4D6B69B0581476231020167A3858830D864F135D262E066A2B71B0477B04D3C465311008E46830086213283291B0CB8231067DCAEFBA7A41631DDB040BB9E2484DDBD5B290300258237A3C1A8E806D3D23759E58E7EEEAFBCDEE1561C10215860584311A07BEA7FB502A0CEBBCF9866D1F9BE2E46BE7EFB81D57BE7F0BDB062493892462103D98C0FBCC1C2C1E8CE1D39DF72BF575167CA59AB26D8015D08CF38493AA403335DDC31A318833C767C751B03A182312399A7736E2612B0E9B00B1FC8F1DEEFC5CFDDB72F46D16C5A52D4AF1D3F5B0B6287794CE597ABC590F53F9346D3DE50C2B5E148BA7A243DACF9FD160CBD284FBB1E267494D132EA50CA7573017008045C418B4FEE66367256EAFCFBE3DE3C3AE9AAD60DD6D039189C0C78E2E0201C25112280115980A4C0534DD6B583A28521356B89E1539EB81B455B1D491E36F92AFD2BA9EA82DBA81FF2627E5A39D29E5D450A92764EABE5946BA9E88B5E53E56AB2D898E527377A6E48F5FEA374D133A296BB755CD8CD48FAE0773696BA2793D6BB5C5D3EBF5042D202042421CF406FE11C0B000087B67D642F35E2D4A85042FA01AC690DB921B261BC69F42F40EB08AC311C0CB02495EE38DF8F20561C0F0C04C46120348DAC1D71CF2C1219692088E88A685E270614152E6178FE4A10F4169B813A31CE69662AE983138D8F15A7DFAFE324E2B465BA4',NULL);
INSERT INTO "kept_logs" VALUES(5,X'28B52FFD609102BD11007625712610CDE60142FDC324A7517A5118A69B05324C4EA7E2981379E7E1A133D0ED56E48800C00E000E6A00670063002BB18C4F134515B4DB20F7FA4D6B69B0581476231020167A3858830D864F135D262E066A2B71B047CB104C1397C5402090A3C120884DA0C844C22E0BC618F429BFEBEA058D756C132CE48A23356D57CB42C208608DE8F1683802B6F58CD479629DBBABEF37BB5784050B15860584311A07BEA7FB502A0CEBBCF9866D1F9BE2E46BE7EFB81D57BE7F0BDB062493892462103D98C0FBCC1C2C1E8CE1D39DF72BF575167CA59AB26D8015D08CF38493AA403335DDC31A318833C767C751B03A182312399A7736E2612B0E9B00B1FC8F1DEEFC5CFDDB72F46D16C5A52D4AF1D3F5B0B6287794CE597ABC590F53F9346D3DE50C2B5E148BA7A243DACF9FD160CBD284FBB1E267494D132EA50CA7573017008045C418B4FEE66367256EAFCFBE3DE3C3AE9AAD60DD6D039189C0C78E2E0201C25112280115980A4C0534DD6B583A28521356B89E1539EB81B455B1D491E36F92AFD2BA9EA82DBA81FF2627E5A39D29E5D450A92764EABE5946BA9E88B5E53E56AB2D898E527377A6E48F5FEA374D133A296BB755CD8CD48FAE0773696BA2793D6BB5C5D3EBF5042D202042421CF406FE11C0B000087B67D642F35E2D4A85042FA01AC690DB921B261BC69F42F40EB08AC311C0CB02495EE38DF8F20561C0F0C04C46120348DAC1D71CF2C1219692088E88A685E270614152E6178FE4A10F4169B813A31CE69662AE983138D8F15A7DFAFE324E2B465BA4',NULL);
INSERT INTO "kept_logs" VALUES(6,X'28B52FFD60BD01250E00F61D5A2420CBB60169142DD3F5A66151B634C97CC4887D625B61673F22C6F610121314805806000C520052004B00DFFE600F080224BD133E0839DDFE1EE4522447CFD35F261C0D87C2A180100FDFA4A081A043FCC8CFBC82034F2ED205B231869B9AD2AB8586E010003D0D06E35904E4F2D711B22521BB5730DF19C2CAA081028E9A5ECB18B93D08914400001A067448B09BACEBB56CEE6F942F61ADD59E6F6FD6D24364C4AE57CA04E249DECF0CACA57C1C28E47A120B450342B48693959833F59A05745895B61FD37940101232E5157205CCB9CA9762DE24F28DEA48224B2DCEEAA82EE5695D1DAEE02F657129DA10591A29FEA80EB434B2B76390A3658A3A1CDD4A4B9F82DC30AC0DCD530D5BF4857F78A096DF184ECAF725237E0E19494692513CF6123BA668EAB5AAA9A35D5167B114C3917705EEE4B68A953A8CA591D27E27E6DC56E0BBB07879CE3D2946FE1A47F6CEAEA33A0C6829FBC6E85206EFC8D92F2F82CB1FF94ED36B01232010124218D407FE11C0B000A87B67D642F35E2D4A81042FA01A62C8D9923B269BC79F217A0658C5E1168067495EC4175E10070C0ECC30921A40D60E5ECDA11A1CE2525E9C2D5464415C6CDC846B082FC0707DDC41188A14',NULL);
INSERT INTO "kept_logs" VALUES(8,X'28B52FFD608A01DD0C00061B5022408BDBC7C622296124FDB08696A694515EFF7701C652D4C75EA8EB9B661507C2E5024A0044004300CEE7831DA4ADD3124652FC7D7F716C81442E9203B26DB40E7AF2404118280222F458764E6309094341183422D53E8C179285824809020623B140A462E8BCB7217B9963E7F376478424052997812DDF459BCEBB4832FBFBA007B674DF065BC1D10000480A92024566FB5A429094E77DF8E11ECB06E64798EEB2E1B3E6980176A31A766F3290947DAEC96FF6BE9D1BFB0CB3E7816DBD17596904191866AE8BA3A1B481571755A5BA6CEC57BA9C39EAD050EAD0BEEBC250EACBEEAD5E86ADA3CBFA638DD2877A5BB4EA903CE4BA39B37E25110F8E07C78302AE6FF62D8583608B4D1775906819769066CF63D1A32E034ADD69CF9EF51E83348C2C8FC0F760E30CC3B6BE9EF739D7A520294D4AD7BB48953ED831BC1C814CB3232010A698C407FE09605000E4BD536BE179AF16A52EC1CB500D60C8AD610142BB1D64C3F83344EF01D6E27007E0599217F1A51708346607490540760FFEC2610647504E83C0A160CED04938350DF83B42AD03FBD81F034F',NULL);
INSERT INTO "kept_logs" VALUES(9,X'28B52FFD60F201850D00C65B5324208DD601733DB04BFE2B0F5930B245A5248D30C535129CFA1140FD2AE252053022FC8C084C004800450090134D1859038F90C0B060A0B02C12A331D24F239C3DCF7C55E951F2EA5852625E3ECBD5D3071C5D680B68E3881FF4684F87A58009480E0183E12C0254757CEF4C51E7EEE92A9BDDE7C1920249D9C5A6F245AC12F92AEA5832849ED8F49F5BF4068847777E00002C8DC438F4150D87A1FDD441BA48DA38868F45342923310E872E144E52E9FCCF5440FFD9B39E29CEDFB1291511D2357B9ED81684B3D546F1C135FB6D200FB594E66D76D5F2C37A1B9E2ED5AE67929578A87D88E56F93D43EF783CBD931966CC30F5944AD849C5BC42BB148E879FB662E1927139009C884222E1961B8140F8A6DB66DF64DB661A88DD8F59B387B209B3FB769A87D4993EC5910B289C7CAFA4A843046DE756CFC4B36C3F7DB3492DA255FB46A21FAB9E6AE44E78C0327204042621CEC01FE11C0B000687BA7D6C2F35E589422095E42358C21474BEE986C1A7F0CD16B80751CAE003C97E4457CE90571C0D08119465203C8B783AB39D4C1212BC5150D310B5EC05A3DC4DC2B9663E94202735FF406DC958B6587EDCC',NULL);
INSERT INTO "kept_logs" VALUES(10,X'28B52FFD60EF06ED1D002638AB27E0B0E801D8E160DE52268786700B11688D7EA544F140764CDC38EEDC34C51B4CEE18C618580CBF9B00A200A700FB7AEDF30E417CE38E4F0842F54D3DBB36F5E8EAF18C4BB38B314E6CA50B050505D241E2FBCEA5D9F5790B5B9AF99407EF7AED12F98060AF35D5B8FBC3019C62105DE5ED7AABCFE83BD3BD71777794B7E9670619196F1818BC076706BEAFC7C059E3B8C9FBBCD94A2FA28BA3BD697BC351E498AD9B85E78A4551E45BFFBEFC6E95934F203E2492F490023E2FAE3ABF86E7BF77CBBEEFE7BC5D5C0CCEA124A68A7C34F26838C7E20C180A8381A83C464AC415280D45BECDB4D94C974CA5B9500E1A8DC52B88CCC484C9F842C631198A63C1500FD5C471054B82BB23B8897C084E22292E22DF5F1B4691E4C449F92ED6BA62CDE7244A8983C8F79B62DA666D8DB38E4FC9418CB84A7CB85A91F826D147FFEBD2FC166FD7D8FFF57997D1CB87E4966E58D59F7D5699AA9A9C447291F8F477F26B5C7C599DCBA724C5171DFB9A075FAEF55F386B2A9E0200C0C9C8BBF8DB9A6DB8CE38E7C9C5C8299048E4D281F408063C72E9EE5C457A536172A02C0B9D5B37B0B5F8C23FE3388AF4287E817D6FD8B1971CD25C6FFDDB032A1227911E418C6EE9ED543DE0DB6EF4C22FAE9BEEFB9ECE6F7C3260A88AB369E05011AE30392945E96D2606CB66333DB8062222E33025F8D4C0F1A9CA601828C7582E0E9199804894E561AA5C0361991C2E07F2C5E87352C85C021D151D151D106CED8BB716A46AF8DA2E08C19A01A1284DF879ECD68C4C3D966E7A8390942C6BA9A53576F1F5DADAF76DD5109291092B135ABB7EE0849D5BB1FB77036399FEC62EF578F06559BBDD093FD802BB5443A88262428DFB108270C2F7D00BA1DFF29ED0D234831C14136AEDB786509C50FFADD6CA8FD1CF20F4DAD28B09B7962187DB5ACD97BE34EFF7A8F863F8F25D3FEFD9AE1B6F036DA87115438A0443232222A3B0B0C9013002421073481D12E0533DC7F19C2352231253B624D93F0EA599838622D7E7BDC780E6D88ACBC6DC22BEB0C3FBEE97A3C378EE51D608E85770019EEAB3D239E3C19B5CCE4FA09D1DE919324870EF103342C47F22FDE5907D352927C117530485E396DFBC394FD40803C9E9908024B689702F34C1838AEE24F546D74A65127D490697E5A3ACA0FD45465EC37047DCB72E601D5E0632E7F1A13F807C5254B9F963FDEF39C5739DC0A8DEC53206A174F85DBC0B20C502331DB2920B2496C2E494F1D28DC52BDD424CD066319D780F48A51C3B368F00B87136C91D54320C3AF1EA537D7976422AD387F4310D0911E1D363D0CC4760BC28FA884C3D1315DD4A15',NULL);
INSERT INTO "kept_logs" VALUES(11,X'28B52FFD603F047D120026E36724208DE6011974C8A46792F5A345A4DD3662BC0260216A6328A05E4364FDED6D0289E8B5605D005E005B00F6BD02337392A87FFD34206C9D68341AAA4F831FF643B5D1428AA8E6DC5FC44CF9F4F2BF8EDA320CB7BD53BE09432BF337FA5B1986E394D781AD8C0CC3F07B3F647A135253028C017138184D801DADD26D4BB06D4AAFE5A76DED35482C96DD43E24811A6BC29B62568850E05B27340D8C3C114E3D80F3BAA342F0D7FA5B06B0A24FFE307FE835C420C419F4D8CB1C894EF60B158B4D430D514FA1E5869A7CEF7B06B040AB633A4319AD8EE0F8199190CC092064B03EA2595EC187F51BFAF85B9E54DE5746CC7D7CF5ADAE79BB8F5916D58E945913E92163A7DF695842795FF568EDDF012B1BFF77340D3B0146992F468AAE18D12478BA4D614ADEEB246EC22AC4152D354FF8BD175DEEB43610721608F34C054958E77150D150D0C6E39847DD07CD7EF5A089C399FE31375CE3AF1482B6C779EF694BE96C6AD8E153A2F2BDFF2462CB7285446DA74A246FBFA237D1054A133E7A56E55AA43A4CFD7D2C0E09604EDB5ACE556438FAEA5AF7DB71C7FCFA26070CB0343A8B195232490B1997026884141DA4002429052C60D1240E33005420D16188132E2CE559AB5F79E4159F00BC2A202D06A1D091EBC8E28393D340BC5F3054FD281370D911C92A31061ED2DB59B185651BA0AF1A2A2FA8C47B9543FAF12FEFDBA82552ECE8F3F0082816B2AAF99B414D1BD9DC789EEC9610AB3004B60998110D5BD01C34239983F774E650341B89F9022C8C48583D38BBEDB90584AD19E93CC5C3DC10210E615B18055A20FFF03',NULL);
INSERT INTO "kept_logs" VALUES(12,X'28B52FFD609102BD11007625712610CDE60142FDC324A7517A5118A69B05324C4EA7E2981379E7E1A133D0ED56E48800C00E000E6A00670063002BB18C4F134515B4DB20F7FA4D6B69B0581476231020167A3858830D864F135D262E066A2B71B0477B04D3C465311008E46830086213283291B0CB8231067DCAEFBA7A41631DDB040BB9E2484DDBD5B290300258237A3C1A8E806D3D23759E58E7EEEAFBCDEE1561C10215860584311A07BEA7FB502A0CEBBCF9866D1F9BE2E46BE7EFB81D57BE7F0BDB062493892462103D98C0FBCC1C2C1E8CE1D39DF72BF575167CA59AB26D8015D08CF38493AA403335DDC31A318833C767C751B03A182312399A7736E2612B0E9B00B1FC8F1DEEFC5CFDDB72F46D16C5A52D4AF1D3F5B0B6287794CE597ABC590F53F9346D3DE50C2B5E148BA7A243DACF9FD160CBD284FBB1E267494D132EA50CA7573017008045C418B4FEE66367256EAFCFBE3DE3C3AE9AAD60DD6D039189C0C78E2E0201C25112280115980A4C0534DD6B583A28521356B89E1539EB81B455B1D491E36F92AFD2BA9EA82DBA81FF2627E5A39D29E5D450A92764EABE5946BA9E88B5E53E56AB2D898E527377A6E48F5FEA374D133A296BB755CD8CD48FAE0773696BA2793D6BB5C5D3EBF5042D202042421CF406FE11C0B000087B67D642F35E2D4A85042FA01AC690DB921B261BC69F42F40EB08AC311C0CB02495EE38DF8F20561C0F0C04C46120348DAC1D71CF2C1219692088E88A685E270614152E6178FE4A10F4169B813A31CE69662AE983138D8F15A7DFAFE324E2B465BA4',NULL);
CREATE TABLE log_filters (
  job_id BIGINT PRIMARY KEY REFERENCES kept_logs ON DELETE CASCADE,
  bits BLOB NOT NULL                    -- see util/gram_filter.hpp
);
INSERT INTO "log_filters" VALUES(3,X'1807C90CA045C0AA1C002028432A0AB0502011074C64B60A410D963C64110000260488A030CB00447470FA140A10C010800803808246212460088363204180448414A0100198A0480263C62C4242A04320573004488800863024');
INSERT INTO "log_filters" VALUES(5,X'1807C90CA045C0AA1C002028432A02B0502011074C64B60A410D963C64110000260488A830CB00447470FA142A10C010804803808246212C40080363200180448414A0100198A0480263C62C4242A04360573004488800863024');
INSERT INTO "log_filters" VALUES(6,X'E01C024601030238680C8A012224D447202D5209200210954D8029A09E802003090C81720C020011255C5210244040003481051025173110042631');
INSERT INTO "log_filters" VALUES(8,X'608240000B804B905B4A9051940388A94B01245467095009A6018820010C4B384B40046048A801100A4240129012C101000840');
INSERT INTO "log_filters" VALUES(9,X'34015000494000820E5828BE00198A133892E68564C05700040D140E08011A00562380208223D40C0A1203818803');
INSERT INTO "log_filters" VALUES(10,X'10610B403E409100AA518125C4800944092846861A42EC000419C28D0E8466005A01250489082C8212B00448E00C461202A3504024454212408141185910100DDB71E024B06124541C000884A081080102019149818032841183005A10508180080005521400080300280004008282460020150A0C0B2004A20011520046895080019AD718855A200414C1E1463C02D0C25B0801001040E042098E832804D8');
INSERT INTO "log_filters" VALUES(11,X'90071796C016BDD024018C4A0F6150049E881920E0A290281004211D2434814C2244A4030B09230120294208200820B4222C100C02820A48000000180B68841C0001A7602900D80D980836F192C02402000003C820E1');
INSERT INTO "log_filters" VALUES(12,X'1807C90CA045C0AA1C002028432A0AB0502011074C64B60A410D963C64110000260488A030CB00447470FA140A10C010800803808246212460088363204180448414A0100198A0480263C62C4242A04320573004488800863024');
CREATE TABLE mentions (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  signatures TEXT NOT NULL              -- their ids, joined by spaces
);
INSERT INTO "mentions" VALUES(3,'mpich-init-abort mpich-init-failed');
INSERT INTO "mentions" VALUES(5,'mpich-init-abort mpich-init-failed');
INSERT INTO "mentions" VALUES(6,'mpich-init-abort');
INSERT INTO "mentions" VALUES(8,'');
INSERT INTO "mentions" VALUES(9,'pytest-tally');
INSERT INTO "mentions" VALUES(10,'ctest-tally hydra-bad-termination');
INSERT INTO "mentions" VALUES(11,'');
INSERT INTO "mentions" VALUES(12,'mpich-init-abort mpich-init-failed');
CREATE TABLE merges (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  refers_to BIGINT NOT NULL,
  pull_request BIGINT NOT NULL,
  merged_at BIGINT NOT NULL,
  PRIMARY KEY (repository_id, refers_to, pull_request)
);
INSERT INTO "merges" VALUES(1,20,20,1798721409000);
CREATE TABLE packed_blocks (
  block BIGINT PRIMARY KEY,
  version BIGINT NOT NULL,
  layout TEXT NOT NULL,                 -- tells what was packed, and how
  packed BLOB NOT NULL
);
CREATE TABLE passing_log_costs (
  holder TEXT NOT NULL,
  hour BIGINT NOT NULL,                 -- when it ends, in GitHub's seconds
  requests BIGINT NOT NULL,
  PRIMARY KEY (holder, hour)
);
INSERT INTO "passing_log_costs" VALUES('token',1798725006,10);
CREATE TABLE passing_log_counts (
  outcome TEXT PRIMARY KEY,
  jobs BIGINT NOT NULL
);
INSERT INTO "passing_log_counts" VALUES('with-tests',4);
CREATE TABLE passing_logs (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  outcome TEXT NOT NULL
);
INSERT INTO "passing_logs" VALUES(1,'with-tests');
INSERT INTO "passing_logs" VALUES(2,'with-tests');
INSERT INTO "passing_logs" VALUES(4,'with-tests');
INSERT INTO "passing_logs" VALUES(7,'with-tests');
CREATE TABLE pending_redactions (
  table_name TEXT PRIMARY KEY,
  done_until BIGINT NOT NULL            -- a value of the first column of that table's key
);
CREATE TABLE problem_aliases (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  fingerprint TEXT NOT NULL,
  problem_id BIGINT NOT NULL REFERENCES problems,
  PRIMARY KEY (fingerprint, repository_id)
);
CREATE TABLE problems (
  id INTEGER PRIMARY KEY,
  repository_id BIGINT NOT NULL REFERENCES repositories,
  fingerprint TEXT NOT NULL,
  signature TEXT NOT NULL,
  title TEXT NOT NULL,
  verdict TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'active', state_since BIGINT, issue_number BIGINT, issue_comment_id BIGINT, proposal BIGINT, is_proposal_declined INTEGER NOT NULL DEFAULT 0, fix_pull_request BIGINT, fix_sha TEXT NOT NULL DEFAULT '', fixed_at BIGINT, is_muted INTEGER NOT NULL DEFAULT 0, is_overruled INTEGER NOT NULL DEFAULT 0, wants_issue INTEGER NOT NULL DEFAULT 0, wants_fix INTEGER NOT NULL DEFAULT 0, declared_fix BIGINT, declared_fixed_at BIGINT, former_fingerprint TEXT NOT NULL DEFAULT '',
  UNIQUE (repository_id, fingerprint)
);
INSERT INTO "problems" VALUES(1,1,'1-aab4d3548995e28e','ucx-mana-ud-qp','UCX cannot open Azure''s mana_0 network adapter','flake','fix-proposed',1798721407861,21,NULL,22,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
INSERT INTO "problems" VALUES(2,1,'1-062941964e792e90','ofi-no-provider','libfabric has no usable provider','environment','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,1,0,0,0,NULL,NULL,'');
INSERT INTO "problems" VALUES(3,2,'1-5466aaba0a114460','','No known failure','unknown','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
INSERT INTO "problems" VALUES(4,2,'1-40234fd0119bcdad','pytest-assertion','An assertion failed in a pytest test','code','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
INSERT INTO "problems" VALUES(5,2,'2-18cafb13249d54c9','segfault','A process crashed with a segmentation fault','code','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'1-1744c9924f19949a');
INSERT INTO "problems" VALUES(6,2,'1-131a52432fd4820a','ctest-failed-test','A CTest test failed','code','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
INSERT INTO "problems" VALUES(7,2,'1-6ea3fb4eedbe681c','ctest-failed-test','A CTest test failed','code','active',NULL,NULL,NULL,NULL,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
CREATE TABLE pull_request_jobs (
  repository_id BIGINT NOT NULL,
  number BIGINT NOT NULL,
  job_id BIGINT NOT NULL REFERENCES jobs,
  head_sha TEXT NOT NULL, setup_change TEXT,               -- the head that it tested; its own commit differs in a merge queue
  PRIMARY KEY (repository_id, number, job_id),
  FOREIGN KEY (repository_id, number) REFERENCES pull_requests
);
INSERT INTO "pull_request_jobs" VALUES(1,20,5,'ac3478d69a3c81fa62e60f5c3696165a4e5e6ac4','');
INSERT INTO "pull_request_jobs" VALUES(1,30,6,'902ba3cda1883801594b6e1b452790cc53948fda','');
INSERT INTO "pull_request_jobs" VALUES(1,40,12,'b1d5781111d84f7b3fe45a0852e59758cd7a87e5','');
CREATE TABLE pull_requests (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  number BIGINT NOT NULL,
  branch TEXT NOT NULL,
  head_sha TEXT NOT NULL,
  is_open INTEGER NOT NULL,
  comment_id BIGINT,
  PRIMARY KEY (repository_id, number)
);
INSERT INTO "pull_requests" VALUES(1,20,'topic-20','ac3478d69a3c81fa62e60f5c3696165a4e5e6ac4',0,9000000001);
INSERT INTO "pull_requests" VALUES(1,30,'topic-30','902ba3cda1883801594b6e1b452790cc53948fda',1,9000000002);
INSERT INTO "pull_requests" VALUES(1,40,'topic-40','b1d5781111d84f7b3fe45a0852e59758cd7a87e5',1,NULL);
CREATE TABLE redherring_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "redherring_migrations" VALUES(1);
INSERT INTO "redherring_migrations" VALUES(2);
INSERT INTO "redherring_migrations" VALUES(3);
INSERT INTO "redherring_migrations" VALUES(4);
INSERT INTO "redherring_migrations" VALUES(5);
INSERT INTO "redherring_migrations" VALUES(6);
INSERT INTO "redherring_migrations" VALUES(7);
INSERT INTO "redherring_migrations" VALUES(8);
INSERT INTO "redherring_migrations" VALUES(9);
INSERT INTO "redherring_migrations" VALUES(10);
INSERT INTO "redherring_migrations" VALUES(11);
INSERT INTO "redherring_migrations" VALUES(12);
INSERT INTO "redherring_migrations" VALUES(13);
CREATE TABLE repositories (
  id INTEGER PRIMARY KEY,
  github_id BIGINT UNIQUE,              -- null while only uploads have named it
  name TEXT NOT NULL,
  name_key TEXT UNIQUE,                 -- the name in lower case; null once another has taken it
  former_name_key TEXT NOT NULL DEFAULT '',
  owner_key TEXT NOT NULL,
  is_private INTEGER NOT NULL,
  described_at BIGINT,                  -- GitHub's time of the name and visibility
  installation_id BIGINT,
  is_active INTEGER NOT NULL DEFAULT 1, -- 0 once it is deleted, or the App is taken off it
  heard_since BIGINT,                   -- since when its deliveries should have arrived
  polled_at BIGINT,                     -- null until its runs were first gone through
  poll_error TEXT NOT NULL DEFAULT '',
  settings_error TEXT NOT NULL DEFAULT '',
  issues_read_until BIGINT,             -- the latest update time in the index of issues
  issues_catalog TEXT NOT NULL DEFAULT ''
, comments_read_until BIGINT, listening_since BIGINT, default_branch TEXT NOT NULL DEFAULT '', gitlab_id BIGINT, webhook_error TEXT NOT NULL DEFAULT '');
INSERT INTO "repositories" VALUES(1,700000000,'lab/heat','lab/heat','','lab',0,1577836800000,NULL,1,1798721406000,NULL,'','',1798721409000,'e10799866c764e6a',1798721408000,NULL,'trunk',NULL,'');
INSERT INTO "repositories" VALUES(2,NULL,'lab/wave','lab/wave','','lab',1,NULL,NULL,1,NULL,NULL,'','',NULL,'',NULL,NULL,'',NULL,'');
CREATE TABLE repository_files (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  path TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (repository_id, path)
);
INSERT INTO "repository_files" VALUES(1,'.github/redherring.yml',X'7B22616E737765725F6475706C696361746573223A20747275652C2022747261636B223A207B22656E61626C6564223A20747275657D2C2022726572756E223A207B22656E61626C6564223A20747275657D2C20226669785F70756C6C5F7265717565737473223A20747275652C2022636F6D6D616E6473223A20747275657D');
CREATE TABLE run_triggers (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  run_id BIGINT NOT NULL,
  workflow_file TEXT NOT NULL,
  event TEXT NOT NULL,
  head_repository_id BIGINT,
  from_fork INTEGER NOT NULL,
  base_branch TEXT NOT NULL,
  PRIMARY KEY (repository_id, run_id)
);
INSERT INTO "run_triggers" VALUES(1,100000000001,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000000,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000006,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000002,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000008,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk');
INSERT INTO "run_triggers" VALUES(1,100000000011,'.github/workflows/ci.yml','pull_request',100000000010,1,'');
INSERT INTO "run_triggers" VALUES(1,100000000013,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000015,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk');
CREATE TABLE runners (
  owner_key TEXT NOT NULL,
  name TEXT NOT NULL,
  hostname TEXT NOT NULL,
  from_header INTEGER NOT NULL,
  PRIMARY KEY (owner_key, name)
);
INSERT INTO "runners" VALUES('lab','r7','gpu-07',1);
CREATE TABLE runs (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  run_id BIGINT NOT NULL,
  polled_attempt BIGINT NOT NULL,
  backfilled_attempt BIGINT NOT NULL,
  PRIMARY KEY (repository_id, run_id)
);
CREATE TABLE tasks (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  payload TEXT NOT NULL,
  generation BIGINT NOT NULL DEFAULT 0, -- grows each time the task is asked for again
  attempts BIGINT NOT NULL DEFAULT 0,
  created_at BIGINT NOT NULL,
  due_at BIGINT,                        -- null while it is parked
  leased_until BIGINT NOT NULL DEFAULT 0,
  last_error TEXT NOT NULL DEFAULT '', leased_by TEXT NOT NULL DEFAULT '', lane INTEGER NOT NULL DEFAULT 0,
  UNIQUE (kind, key)
);
INSERT INTO "tasks" VALUES(5,'comment','1/40','',1,1,1798721409473,NULL,0,'POST /repos/lab/heat/issues/40/comments: 403 Forbidden','',0);
INSERT INTO "tasks" VALUES(7,'diagnose','1/13','workflow_job
{"action":"completed","repository":{"id":700000000,"full_name":"lab/heat","private":false,"updated_at":"2020-01-01T00:00:00Z","default_branch":"trunk"},"workflow_job":{"id":100000000018,"run_id":100000000017,"run_attempt":1,"name":"test","workflow_name":"CI","head_sha":"17ba0791499db908433b80f37c5fbc89b870084b","head_branch":"topic-50","html_url":"http://127.0.0.1:33323/lab/heat/actions/runs/100000000017/job/100000000018","check_run_url":"http://127.0.0.1:33323/api/v3/repos/lab/heat/check-runs/100000000018","conclusion":"failure","created_at":"2026-12-31T12:50:09Z","started_at":"2026-12-31T12:50:09Z","completed_at":"2026-12-31T12:50:09Z","labels":["ubuntu-24.04"],"runner_name":"GitHub Actions 100000000018","steps":[]},"sha256":"cacb8976ed07143ea8c082c3a9aa0773416d7b77b081d38565c49283f9d4c410"}',0,1,1798721409824,1798721410881,0,'GET /repos/lab/heat/actions/jobs/100000000018/logs: 502 Bad Gateway','',0);
CREATE TABLE test_results (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  ran TEXT NOT NULL,
  failed TEXT NOT NULL,
  recovered TEXT NOT NULL,
  excused TEXT NOT NULL,
  parents TEXT NOT NULL,                -- "12-3 13-3": the failed tests 12 and 13 ran inside test 3
  unnamed_passes BIGINT NOT NULL,
  kept_since BIGINT                     -- null until the first sweep after it was stored
);
INSERT INTO "test_results" VALUES(1,'','','','','',12,NULL);
INSERT INTO "test_results" VALUES(2,'','','','','',12,NULL);
INSERT INTO "test_results" VALUES(4,'','','','','',12,NULL);
INSERT INTO "test_results" VALUES(7,'','','','','',12,NULL);
INSERT INTO "test_results" VALUES(9,'0','0','','','',12,NULL);
INSERT INTO "test_results" VALUES(10,'1-7','2-3 7','','','',0,NULL);
INSERT INTO "test_results" VALUES(11,'1-7','2','2','','',0,NULL);
CREATE TABLE tests (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  number BIGINT NOT NULL,               -- from 0, in the order in which they were first seen
  name TEXT NOT NULL,
  parent TEXT NOT NULL,
  runner TEXT NOT NULL,
  parent_runner TEXT NOT NULL,
  PRIMARY KEY (repository_id, number)
);
INSERT INTO "tests" VALUES(2,0,'tests/test_flux.py::test_conserves_mass','','pytest','other');
INSERT INTO "tests" VALUES(2,1,'init','','ctest','other');
INSERT INTO "tests" VALUES(2,2,'halo_exchange','','ctest','other');
INSERT INTO "tests" VALUES(2,3,'cg_converges','','ctest','other');
INSERT INTO "tests" VALUES(2,4,'restart_io','','ctest','other');
INSERT INTO "tests" VALUES(2,5,'ghost_update','','ctest','other');
INSERT INTO "tests" VALUES(2,6,'poisson','','ctest','other');
INSERT INTO "tests" VALUES(2,7,'reduce','','ctest','other');
CREATE TABLE writes (
  id INTEGER PRIMARY KEY,
  repository_id BIGINT NOT NULL REFERENCES repositories,
  action TEXT NOT NULL,
  number BIGINT NOT NULL,               -- of the pull request or issue
  body TEXT NOT NULL,
  outcome TEXT NOT NULL,                -- intended, done or dry-run
  created_at BIGINT NOT NULL
, subject TEXT NOT NULL DEFAULT '', reason TEXT NOT NULL DEFAULT '', actor TEXT NOT NULL DEFAULT '', problem_id BIGINT, error TEXT NOT NULL DEFAULT '');
INSERT INTO "writes" VALUES(1,1,'rerun',100000000006,'Counts against the daily budget. Branch: trunk','done',1798721407089,'1','its one failed job is a flake','',NULL,'');
INSERT INTO "writes" VALUES(2,1,'answer',3,'<!-- redherring:answer -->
### Set-up fault: libfabric has no usable provider

`open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)`

MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.

Choose the TCP provider, which every machine has.

```yaml
env:
  FI_PROVIDER: tcp
```

Cost: bypasses a fast fabric, so set it for CI only. Proved with MPICH 5.0.2.

<details><summary>Other fixes</summary>

Keep Intel MPI to shared memory.

```yaml
env:
  I_MPI_FABRICS: shm
```

For Intel MPI. Cost: works only where all ranks run on one machine. Proved with Intel MPI 2021.17.

Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.

```sh
fi_info -l
```

- [`ofiwg.github.io/libfabric/main/man/fabric.7.html`](https://ofiwg.github.io/libfabric/main/man/fabric.7.html)

</details>

<sub>redherring read only the log lines in this issue, and answers once.</sub>
','done',1798721407162,'','it is new, and holds a known failure','',NULL,'');
INSERT INTO "writes" VALUES(3,1,'rerun',100000000008,'Counts against the daily budget. Branch: topic-20','done',1798721407464,'1','its one failed job is a flake','',NULL,'');
INSERT INTO "writes" VALUES(4,1,'open-issue',0,'<!-- redherring:problem 1-aab4d3548995e28e -->
### Flake: UCX cannot open Azure''s mana_0 network adapter

**State: active.** No fix has been merged.

Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.

```text
> 11 | [1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256
  12 | [1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
  13 | Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
  14 | MPIDI_UCX_init_worker(86):  ucx function returned with failed status
```

### Fix

Keep UCX to TCP and shared memory.

```yaml
env:
  UCX_TLS: tcp,sm,self
```

Cost: turns off InfiniBand and RoCE, so set it for CI only. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

<details><summary>Other fixes</summary>

Keep UCX to the loopback interface.

```yaml
env:
  UCX_NET_DEVICES: lo
```

Cost: works only where all ranks run on one machine. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Use MPICH''s libfabric module instead of UCX.

```yaml
env:
  MPIR_CVAR_CH4_NETMOD: ofi
```

For MPICH. Cost: needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it. Proved with MPICH 5.0.2, over a mock device.

Keep Intel MPI to shared memory and TCP.

```yaml
env:
  I_MPI_FABRICS: shm
  FI_PROVIDER: tcp
```

For Intel MPI. Cost: works only where all ranks run on one machine.

- [`openucx.readthedocs.io/en/master/faq.html`](https://openucx.readthedocs.io/en/master/faq.html)

</details>

This diff applies the fix, with `git apply`:

```diff
--- a/.github/workflows/ci.yml
+++ b/.github/workflows/ci.yml
@@ -3,6 +3,8 @@
 
 env:
   OMP_NUM_THREADS: 1  # The runners have few cores.
+  # UCX cannot open Azure''s mana_0 network adapter (redherring: ucx-mana-ud-qp)
+  UCX_TLS: tcp,sm,self
 
 jobs:
   test:
```

### Occurrences

It has struck 2 of 5 jobs in this repository since 2026-12-31: 1 on `vm-a` and 1 on `vm-b`.

| Date | Pull request | Run | Host | Re-run |
| --- | --- | --- | --- | --- |
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798721407670,'1','the problem has had 2 hits','',1,'');
INSERT INTO "writes" VALUES(5,1,'propose-fix',0,'Set UCX_TLS in CI: UCX cannot open Azure''s mana_0 network adapter

--- a/.github/workflows/ci.yml
+++ b/.github/workflows/ci.yml
@@ -3,6 +3,8 @@
 
 env:
   OMP_NUM_THREADS: 1  # The runners have few cores.
+  # UCX cannot open Azure''s mana_0 network adapter (redherring: ucx-mana-ud-qp)
+  UCX_TLS: tcp,sm,self
 
 jobs:
   test:
','done',1798721407767,'1','the problem has had 2 hits','',1,'');
INSERT INTO "writes" VALUES(6,1,'state',21,'fix-proposed','done',1798721407866,'1-aab4d3548995e28e','#22 proposes its fix','',1,'');
INSERT INTO "writes" VALUES(7,1,'update-issue',21,'<!-- redherring:problem 1-aab4d3548995e28e -->
### Flake: UCX cannot open Azure''s mana_0 network adapter

**State: fix-proposed.** #22 proposes the fix.

Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.

```text
> 11 | [1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256
  12 | [1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
  13 | Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
  14 | MPIDI_UCX_init_worker(86):  ucx function returned with failed status
```

### Fix

Keep UCX to TCP and shared memory.

```yaml
env:
  UCX_TLS: tcp,sm,self
```

Cost: turns off InfiniBand and RoCE, so set it for CI only. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

<details><summary>Other fixes</summary>

Keep UCX to the loopback interface.

```yaml
env:
  UCX_NET_DEVICES: lo
```

Cost: works only where all ranks run on one machine. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Use MPICH''s libfabric module instead of UCX.

```yaml
env:
  MPIR_CVAR_CH4_NETMOD: ofi
```

For MPICH. Cost: needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it. Proved with MPICH 5.0.2, over a mock device.

Keep Intel MPI to shared memory and TCP.

```yaml
env:
  I_MPI_FABRICS: shm
  FI_PROVIDER: tcp
```

For Intel MPI. Cost: works only where all ranks run on one machine.

- [`openucx.readthedocs.io/en/master/faq.html`](https://openucx.readthedocs.io/en/master/faq.html)

</details>

### Occurrences

It has struck 2 of 5 jobs in this repository since 2026-12-31: 1 on `vm-a` and 1 on `vm-b`.

| Date | Pull request | Run | Host | Re-run |
| --- | --- | --- | --- | --- |
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798721407926,'1','the problem''s hits or state have changed','',1,'');
INSERT INTO "writes" VALUES(8,1,'comment',20,'<!-- redherring -->
**Not your change: wait for the re-run.** 1 job failed at `ac3478d`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| UCX cannot open Azure''s mana_0 network adapter | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) | The runner''s | Wait for the re-run; see #21 |

**Lasting fix:** Review and merge #22.

<details><summary>Evidence from redherring</summary>

Results for `ac3478d`, with counts as of 2026-12-31: 1 job failed on a known runner fault.

- redherring re-ran [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) after attempt 1. There is no result yet.

#### Flake: UCX cannot open Azure''s mana_0 network adapter

- [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b` failed

The machine or a service is at fault. MPI could not start, so the tests never ran. It has struck other branches too, so it did not come with your change. It is being re-run.

Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.

```text
> 11 | [1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256
  12 | [1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
  13 | Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
  14 | MPIDI_UCX_init_worker(86):  ucx function returned with failed status
```

Under `redherring run -- COMMAND`, a command that meets this flake is tried again within the job.

When this was written, on 2026-12-31, it had struck 2 of 5 jobs in this repository since 2026-12-31: 1 on `vm-a` and 1 on `vm-b`. Issue #21 already tracks it.

From its history:

- It also struck 1 job on 1 other branch.

<sub>redherring edits this comment when its advice changes. It reads logs, and does not review the change.</sub>

</details>

<details><summary>Fixes for maintainers</summary>

#### To end "UCX cannot open Azure''s mana_0 network adapter"

Review #22, which proposes the fix. Keep UCX to TCP and shared memory.

```yaml
env:
  UCX_TLS: tcp,sm,self
```

Cost: turns off InfiniBand and RoCE, so set it for CI only. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Keep UCX to the loopback interface.

```yaml
env:
  UCX_NET_DEVICES: lo
```

Cost: works only where all ranks run on one machine. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Use MPICH''s libfabric module instead of UCX.

```yaml
env:
  MPIR_CVAR_CH4_NETMOD: ofi
```

For MPICH. Cost: needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it. Proved with MPICH 5.0.2, over a mock device.

Keep Intel MPI to shared memory and TCP.

```yaml
env:
  I_MPI_FABRICS: shm
  FI_PROVIDER: tcp
```

For Intel MPI. Cost: works only where all ranks run on one machine.

- [`openucx.readthedocs.io/en/master/faq.html`](https://openucx.readthedocs.io/en/master/faq.html)

Where it had struck last:

- 2026-12-31: [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b`, branch `topic-20`
- 2026-12-31: [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007) on `vm-a`, branch `trunk`

</details>

<!-- redherring:advice 0c0f6e7124dd5793 -->
','done',1798721408057,'','GitHub''s page does not tell what is known of a failure','',NULL,'');
INSERT INTO "writes" VALUES(9,1,'comment',30,'<!-- redherring -->
**Possibly your change, if it touches the set-up: the set-up needs a fix.** 1 job failed at `902ba3c`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| libfabric has no usable provider | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000011/job/100000000012) | The set-up''s, or yours; not on the base branch | Fix the set-up; a re-run will not help; see #3 |

**Fix:** Choose the TCP provider, which every machine has. Cost: bypasses a fast fabric, so set it for CI only.

```yaml
env:
  FI_PROVIDER: tcp
```

<details><summary>Evidence from redherring</summary>

Results for `902ba3c`, with counts as of 2026-12-31: 1 job failed on a fault in the set-up.

#### Set-up fault: libfabric has no usable provider

- [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000011/job/100000000012) failed

The job''s set-up is at fault. MPI could not start, so the tests never ran. If you changed the workflow or the dependencies, look there first. A re-run will not help.

MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.

```text
  11 | Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:
> 12 | open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)
```

When this was written, on 2026-12-31, it had struck 1 of 6 jobs in this repository since 2026-12-31. Issue #3 already tracks it.

<sub>redherring edits this comment when its advice changes. It reads logs, and does not review the change.</sub>

</details>

<details><summary>Fixes for maintainers</summary>

#### To end "libfabric has no usable provider"

Choose the TCP provider, which every machine has.

```yaml
env:
  FI_PROVIDER: tcp
```

Cost: bypasses a fast fabric, so set it for CI only. Proved with MPICH 5.0.2.

Keep Intel MPI to shared memory.

```yaml
env:
  I_MPI_FABRICS: shm
```

For Intel MPI. Cost: works only where all ranks run on one machine. Proved with Intel MPI 2021.17.

Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.

```sh
fi_info -l
```

- [`ofiwg.github.io/libfabric/main/man/fabric.7.html`](https://ofiwg.github.io/libfabric/main/man/fabric.7.html)

</details>

<!-- redherring:advice 8830e984ef2b81c0 -->
','done',1798721408383,'','GitHub''s page does not tell what is known of a failure','',NULL,'');
INSERT INTO "writes" VALUES(10,1,'command',30,'/redherring mute','done',1798721408547,'9000000003 /redherring mute 2','someone with write permission gave it','maintainer',2,'');
INSERT INTO "writes" VALUES(11,1,'comment',30,'<!-- redherring -->
**Cannot tell, since a failure is muted: read its log.** 1 job failed at `902ba3c`.

<details><summary>Evidence from redherring</summary>

Results for `902ba3c`, with counts as of 2026-12-31: 1 job failed on a problem that this repository has muted.

<sub>redherring edits this comment when its advice changes. It reads logs, and does not review the change.</sub>

</details>

<details><summary>Answers to commands</summary>

- `/redherring mute`, by `maintainer`: `ofi-no-provider` is muted.

</details>

<!-- redherring:advice 55e85ab986929d66 -->
','done',1798721408683,'','its advice has changed','',NULL,'');
INSERT INTO "writes" VALUES(12,1,'rerun',100000000015,'Counts against the daily budget. Branch: topic-40','done',1798721409559,'1','its one failed job is a flake','',NULL,'');
INSERT INTO "writes" VALUES(13,1,'update-issue',21,'<!-- redherring:problem 1-aab4d3548995e28e -->
### Flake: UCX cannot open Azure''s mana_0 network adapter

**State: fix-proposed.** #22 proposes the fix.

Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.

```text
> 11 | [1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256
  12 | [1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
  13 | Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
  14 | MPIDI_UCX_init_worker(86):  ucx function returned with failed status
```

### Fix

Keep UCX to TCP and shared memory.

```yaml
env:
  UCX_TLS: tcp,sm,self
```

Cost: turns off InfiniBand and RoCE, so set it for CI only. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

<details><summary>Other fixes</summary>

Keep UCX to the loopback interface.

```yaml
env:
  UCX_NET_DEVICES: lo
```

Cost: works only where all ranks run on one machine. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Use MPICH''s libfabric module instead of UCX.

```yaml
env:
  MPIR_CVAR_CH4_NETMOD: ofi
```

For MPICH. Cost: needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it. Proved with MPICH 5.0.2, over a mock device.

Keep Intel MPI to shared memory and TCP.

```yaml
env:
  I_MPI_FABRICS: shm
  FI_PROVIDER: tcp
```

For Intel MPI. Cost: works only where all ranks run on one machine.

- [`openucx.readthedocs.io/en/master/faq.html`](https://openucx.readthedocs.io/en/master/faq.html)

</details>

### Occurrences

It has struck 3 of 8 jobs in this repository since 2026-12-31: 2 on `vm-a` and 1 on `vm-b`.

| Date | Pull request | Run | Host | Re-run |
| --- | --- | --- | --- | --- |
| 2026-12-31 | #40 | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016) | `vm-a` | none |
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798721409618,'1','the problem''s hits or state have changed','',1,'');
INSERT INTO "writes" VALUES(14,1,'comment',40,'<!-- redherring -->
**Not your change: wait for the re-run.** 1 job failed at `b1d5781`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| UCX cannot open Azure''s mana_0 network adapter | [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016) | The runner''s | Wait for the re-run; see #21 |

**Lasting fix:** Review and merge #22.

<details><summary>Evidence from redherring</summary>

Results for `b1d5781`, with counts as of 2026-12-31: 1 job failed on a known runner fault.

- redherring re-ran [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016) after attempt 1. There is no result yet.

#### Flake: UCX cannot open Azure''s mana_0 network adapter

- [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016) on `vm-a` failed

The machine or a service is at fault. MPI could not start, so the tests never ran. It has struck other branches too, so it did not come with your change. It is being re-run.

Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.

```text
> 11 | [1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256
  12 | [1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error
  13 | Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:
  14 | MPIDI_UCX_init_worker(86):  ucx function returned with failed status
```

Under `redherring run -- COMMAND`, a command that meets this flake is tried again within the job.

When this was written, on 2026-12-31, it had struck 3 of 8 jobs in this repository since 2026-12-31: 2 on `vm-a` and 1 on `vm-b`. Issue #21 already tracks it.

From its history:

- It also struck 2 jobs on 2 other branches.

<sub>redherring edits this comment when its advice changes. It reads logs, and does not review the change.</sub>

</details>

<details><summary>Fixes for maintainers</summary>

#### To end "UCX cannot open Azure''s mana_0 network adapter"

Review #22, which proposes the fix. Keep UCX to TCP and shared memory.

```yaml
env:
  UCX_TLS: tcp,sm,self
```

Cost: turns off InfiniBand and RoCE, so set it for CI only. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Keep UCX to the loopback interface.

```yaml
env:
  UCX_NET_DEVICES: lo
```

Cost: works only where all ranks run on one machine. Proved with MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device.

Use MPICH''s libfabric module instead of UCX.

```yaml
env:
  MPIR_CVAR_CH4_NETMOD: ofi
```

For MPICH. Cost: needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it. Proved with MPICH 5.0.2, over a mock device.

Keep Intel MPI to shared memory and TCP.

```yaml
env:
  I_MPI_FABRICS: shm
  FI_PROVIDER: tcp
```

For Intel MPI. Cost: works only where all ranks run on one machine.

- [`openucx.readthedocs.io/en/master/faq.html`](https://openucx.readthedocs.io/en/master/faq.html)

Where it had struck last:

- 2026-12-31: [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000015/job/100000000016) on `vm-a`, branch `topic-40`
- 2026-12-31: [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b`, branch `topic-20`
- 2026-12-31: [`test`](http://127.0.0.1:33323/lab/heat/actions/runs/100000000006/job/100000000007) on `vm-a`, branch `trunk`

</details>

<!-- redherring:advice 1c59ebe0ab515546 -->
','refused',1798721409738,'','GitHub''s page does not tell what is known of a failure','',NULL,'POST /repos/lab/heat/issues/40/comments: 403 Forbidden');
CREATE INDEX jobs_by_time ON jobs (repository_id, finished_at, is_counted);
CREATE INDEX jobs_by_branch ON jobs (repository_id, branch);
CREATE INDEX jobs_by_commit ON jobs (repository_id, sha);
CREATE INDEX jobs_by_host ON jobs (host, finished_at);
CREATE INDEX pull_requests_by_branch ON pull_requests (repository_id, branch);
CREATE INDEX pull_requests_by_job ON pull_request_jobs (job_id);
CREATE INDEX writes_by_target ON writes (repository_id, action, number, id);
CREATE INDEX problems_by_state ON problems (repository_id, state);
CREATE INDEX commands_by_number ON commands (repository_id, number);
CREATE INDEX writes_by_problem ON writes (problem_id, id);
CREATE INDEX problems_by_fingerprint ON problems (fingerprint);
CREATE INDEX overruled_problems ON problems (id) WHERE is_overruled = 1;
CREATE INDEX regressed_problems ON problems (id) WHERE state = 'regressed';
CREATE INDEX jobs_by_name ON jobs (repository_id, name, finished_at, workflow, is_counted, branch, conclusion);
CREATE INDEX kept_logs_by_age ON kept_logs (kept_since);
CREATE INDEX rewritten_texts ON writes (created_at) WHERE action IN ('comment', 'update-issue') AND body <> '';
CREATE INDEX hits_by_problem ON hits (problem_id, job_id);
CREATE INDEX failures_by_test ON failures (job_id, test);
CREATE INDEX failures_by_problem ON failures (problem_id, job_id, ordinal, test, manner);
CREATE INDEX problems_by_former_fingerprint ON problems (former_fingerprint, repository_id);
CREATE INDEX aliases_by_problem ON problem_aliases (problem_id);
CREATE INDEX issue_failures_by_fingerprint ON issue_failures (repository_id, fingerprint, number, is_tracking);
CREATE INDEX test_results_by_age ON test_results (kept_since);
CREATE INDEX tasks_by_due_time ON tasks (lane, due_at, id);
CREATE INDEX clusters_in_logs ON jobs (repository_id, runner_name, cluster_name) WHERE cluster_from_log = 1;
CREATE UNIQUE INDEX repositories_by_gitlab_id ON repositories (gitlab_id);
CREATE INDEX mirrored_jobs ON jobs (repository_id, run_id) WHERE run_id < 0;
COMMIT;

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
INSERT INTO "baselines" VALUES(1,'CI','test',1798711154000,NULL,X'454F58130168B4F1');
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
',1798711153000,0,'- `/redherring mute`, by `maintainer`: `ofi-no-provider` is muted.
');
CREATE TABLE diagnoses (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  own_host TEXT NOT NULL,               -- the host as this job alone shows it, which comments may name
  catalog_version TEXT NOT NULL,
  diagnosis TEXT NOT NULL               -- as `classify --json` prints it, with only the gravest of its failures
);
INSERT INTO "diagnoses" VALUES(4,'vm-a','b0a744eac2b21bd9','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"runtime-setup-failed","title":"MPI''s runtime or the fabric''s library could not set itself up","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-error","title":"UCX reported an error that the run did not outlive","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"ucx-error-at-start","title":"UCX failed while MPI was starting","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-last-error","title":"UCX reported an error","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":"GitHub Actions 100000000007","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(5,'vm-b','b0a744eac2b21bd9','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"runtime-setup-failed","title":"MPI''s runtime or the fabric''s library could not set itself up","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-error","title":"UCX reported an error that the run did not outlive","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"ucx-error-at-start","title":"UCX failed while MPI was starting","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-last-error","title":"UCX reported an error","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-b","hostname_from":"output","name":"GitHub Actions 100000000009","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-b:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-b:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(6,'','b0a744eac2b21bd9','{"job":null,"verdict":"environment","cause":{"signature":"ofi-no-provider","title":"libfabric has no usable provider","line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"},"explanation":"MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.","evidence":[{"line":11,"text":"Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:"},{"line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"}],"fixes":[{"summary":"Choose the TCP provider, which every machine has.","env":{"FI_PROVIDER":"tcp"},"command":null,"stacks":[],"cost":"bypasses a fast fabric, so set it for CI only","proved":true,"proof":"MPICH 5.0.2","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory.","env":{"I_MPI_FABRICS":"shm"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":true,"proof":"Intel MPI 2021.17","safe":false,"already_set":false,"pass_through":null},{"summary":"Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.","env":{},"command":"fi_info -l","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null}],"references":["https://ofiwg.github.io/libfabric/main/man/fabric.7.html"],"fingerprint":"1-062941964e792e90","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"},"tests_lost":"all","interruption":null,"also":[{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":11,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":12,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"}],"runner":{"hostname":null,"hostname_from":null,"name":"GitHub Actions 100000000012","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":null,"parent":null,"verdict":"environment","cause":{"signature":"ofi-no-provider","title":"libfabric has no usable provider","line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"},"explanation":"MPI asked libfabric for a network provider and got none. `FI_PROVIDER` names one that this machine lacks, or the providers'' libraries were not found.","evidence":[{"line":11,"text":"Abort(1090959) on node 0: Fatal error in PMPI_Init: Other MPI error, error stack:"},{"line":12,"text":"open_fabric(1502).......: OFI fi_getinfo() failed (ofi_init.c:1502:open_fabric:No data available)"}],"fixes":[{"summary":"Choose the TCP provider, which every machine has.","env":{"FI_PROVIDER":"tcp"},"command":null,"stacks":[],"cost":"bypasses a fast fabric, so set it for CI only","proved":true,"proof":"MPICH 5.0.2","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory.","env":{"I_MPI_FABRICS":"shm"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":true,"proof":"Intel MPI 2021.17","safe":false,"already_set":false,"pass_through":null},{"summary":"Check that `FI_PROVIDER_PATH` names the folder of the providers, and list what libfabric finds.","env":{},"command":"fi_info -l","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null}],"references":["https://ofiwg.github.io/libfabric/main/man/fabric.7.html"],"fingerprint":"1-062941964e792e90","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"environment"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ofi-no-provider","former_fingerprint":null,"manner":"1-062941964e792e90","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(8,'gpu-07','b0a744eac2b21bd9','{"job":null,"verdict":"unknown","cause":{"signature":null,"title":"No known failure","line":14,"text":"error: the frobnicator is out of alignment"},"explanation":"No signature knows this failure, so the log does not show whose fault it is.","evidence":[{"line":13,"text":"checking the restart file"},{"line":14,"text":"error: the frobnicator is out of alignment"},{"line":15,"text":"cleaning up"},{"line":16,"text":"Process completed with exit code 1."}],"fixes":[],"references":[],"fingerprint":"1-5466aaba0a114460","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"},"tests_lost":null,"interruption":null,"also":[],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"}],"runner":{"hostname":"gpu-07","hostname_from":"header","name":"r7","nodes":[],"nodes_at_fault":[],"kind":"self-hosted","image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":null,"parent":null,"verdict":"unknown","cause":{"signature":null,"title":"No known failure","line":14,"text":"error: the frobnicator is out of alignment"},"explanation":"No signature knows this failure, so the log does not show whose fault it is.","evidence":[{"line":13,"text":"checking the restart file"},{"line":14,"text":"error: the frobnicator is out of alignment"},{"line":15,"text":"cleaning up"},{"line":16,"text":"Process completed with exit code 1."}],"fixes":[],"references":[],"fingerprint":"1-5466aaba0a114460","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"unknown"},"tests_lost":null,"interruption":null,"rule":"no-signature","signature":null,"former_fingerprint":null,"manner":"1-5466aaba0a114460","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(9,'','b0a744eac2b21bd9','{"job":null,"verdict":"code","cause":{"signature":"pytest-assertion","title":"An assertion failed in a pytest test","line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"},"explanation":"A test checked something, and it did not hold.","evidence":[{"line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"}],"fixes":[],"references":[],"fingerprint":"1-40234fd0119bcdad","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"},"tests_lost":null,"interruption":null,"also":[{"signature":"pytest-failed-test","title":"A pytest test failed","role":"consequence","verdict":"code","line":12,"count":1},{"signature":"pytest-tally","title":"pytest counted failed tests","role":"consequence","verdict":"code","line":13,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"}],"runner":{"hostname":null,"hostname_from":null,"name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":"tests/test_flux.py::test_conserves_mass","parent":null,"verdict":"code","cause":{"signature":"pytest-assertion","title":"An assertion failed in a pytest test","line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"},"explanation":"A test checked something, and it did not hold.","evidence":[{"line":12,"text":"FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0"}],"fixes":[],"references":[],"fingerprint":"1-40234fd0119bcdad","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"pytest-assertion","former_fingerprint":null,"manner":"d3a15522e19d14cb","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(10,'vm-a','b0a744eac2b21bd9','{"job":null,"verdict":"code","cause":{"signature":"segfault","title":"A process crashed with a segmentation fault","line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},"explanation":"The program touched memory that is not its own, and nothing else in the log accounts for it. A crash inside an MPI call usually comes from the buffer or count that the caller passed.","evidence":[{"line":24,"text":"7/7 Test #7: reduce ............................***Failed    0.61 sec"},{"line":26,"text":"=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES"},{"line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},{"line":35,"text":"58% tests passed, 3 tests failed out of 7"},{"line":37,"text":"The following tests FAILED:"},{"line":38,"text":"2 - halo_exchange (Failed)"},{"line":39,"text":"3 - cg_converges (Failed)"},{"line":40,"text":"7 - reduce (Failed)"}],"fixes":[{"summary":"Build with `-g -fsanitize=address` (Fortran: `-g -fcheck=all`), and run the same test to find the access.","env":{},"command":null,"stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null},{"summary":"Large local arrays overflow the stack with the same signal. If the code has any, raise the limit in the same step.","env":{},"command":"ulimit -s \"$(ulimit -Hs)\"","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null}],"references":[],"fingerprint":"2-18cafb13249d54c9","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"also":[{"signature":"ctest-failed-test","title":"A CTest test failed","role":"consequence","verdict":"code","line":10,"count":6},{"signature":"hydra-bad-termination","title":"A rank ended abnormally, and the launcher stopped the rest","role":"consequence","verdict":"unknown","line":26,"count":1},{"signature":"ctest-tally","title":"CTest counted failed tests","role":"consequence","verdict":"code","line":35,"count":1}],"failed_steps":[{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":"reduce","parent":null,"verdict":"code","cause":{"signature":"segfault","title":"A process crashed with a segmentation fault","line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},"explanation":"The program touched memory that is not its own, and nothing else in the log accounts for it. A crash inside an MPI call usually comes from the buffer or count that the caller passed.","evidence":[{"line":24,"text":"7/7 Test #7: reduce ............................***Failed    0.61 sec"},{"line":26,"text":"=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES"},{"line":32,"text":"YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Segmentation fault (signal 11)"},{"line":35,"text":"58% tests passed, 3 tests failed out of 7"},{"line":37,"text":"The following tests FAILED:"},{"line":38,"text":"2 - halo_exchange (Failed)"},{"line":39,"text":"3 - cg_converges (Failed)"},{"line":40,"text":"7 - reduce (Failed)"}],"fixes":[{"summary":"Build with `-g -fsanitize=address` (Fortran: `-g -fcheck=all`), and run the same test to find the access.","env":{},"command":null,"stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null},{"summary":"Large local arrays overflow the stack with the same signal. If the code has any, raise the limit in the same step.","env":{},"command":"ulimit -s \"$(ulimit -Hs)\"","stacks":[],"cost":null,"proved":false,"proof":null,"safe":false,"already_set":false,"pass_through":null}],"references":[],"fingerprint":"2-18cafb13249d54c9","distinctive":true,"step":{"header":"Run ctest --test-dir build --output-on-failure","name":null,"exit_code":8,"verdict":"code"},"tests_lost":null,"interruption":null,"rule":"error-in-code","signature":"segfault","former_fingerprint":"1-1744c9924f19949a","manner":"49c966b80002e9bc","tries":1}],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(11,'','b0a744eac2b21bd9','{"job":null,"verdict":"passed","cause":null,"explanation":null,"evidence":[],"fixes":[],"references":[],"fingerprint":null,"distinctive":false,"step":null,"tests_lost":null,"interruption":null,"also":[],"failed_steps":[],"runner":{"hostname":null,"hostname_from":null,"name":null,"nodes":[],"nodes_at_fault":[],"kind":null,"image":null,"image_version":null,"region":null},"notices":[],"failures":[],"recovered":[]}');
INSERT INTO "diagnoses" VALUES(12,'vm-a','b0a744eac2b21bd9','{"job":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"also":[{"signature":"runtime-setup-failed","title":"MPI''s runtime or the fabric''s library could not set itself up","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-error","title":"UCX reported an error that the run did not outlive","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"ucx-error-at-start","title":"UCX failed while MPI was starting","role":"consequence","verdict":"environment","line":11,"count":2},{"signature":"ucx-last-error","title":"UCX reported an error","role":"consequence","verdict":"unknown","line":11,"count":2},{"signature":"mpich-init-abort","title":"MPI_Init failed","role":"consequence","verdict":"environment","line":13,"count":1},{"signature":"mpich-init-failed","title":"A part of MPI failed to start","role":"consequence","verdict":"environment","line":14,"count":1}],"failed_steps":[{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"}],"runner":{"hostname":"vm-a","hostname_from":"output","name":"GitHub Actions 100000000016","nodes":[],"nodes_at_fault":[],"kind":"hosted","image":null,"image_version":null,"region":null},"notices":[],"failures":[{"test":null,"parent":null,"verdict":"flake","cause":{"signature":"ucx-mana-ud-qp","title":"UCX cannot open Azure''s mana_0 network adapter","line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},"explanation":"Some Azure runners have a MANA network adapter. UCX takes it for an InfiniBand device, fails to create a queue pair on it, and MPI aborts instead of falling back. Whether a job fails depends on which runner it gets.","evidence":[{"line":11,"text":"[1786081001.2044] [vm-a:3127 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x553127 failed to create UD QP TX wr:256"},{"line":12,"text":"[1786081001.2044] [vm-a:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed: Input/output error"},{"line":13,"text":"Abort(135967887): Fatal error in internal_Init: Other MPI error, error stack:"},{"line":14,"text":"MPIDI_UCX_init_worker(86):  ucx function returned with failed status"}],"fixes":[{"summary":"Keep UCX to TCP and shared memory.","env":{"UCX_TLS":"tcp,sm,self"},"command":null,"stacks":[],"cost":"turns off InfiniBand and RoCE, so set it for CI only","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":true,"already_set":false,"pass_through":null},{"summary":"Keep UCX to the loopback interface.","env":{"UCX_NET_DEVICES":"lo"},"command":null,"stacks":[],"cost":"works only where all ranks run on one machine","proved":true,"proof":"MPICH 4.0.2, MPICH 5.0.2, Open MPI 4.1.4 and Open MPI 5.0.11, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Use MPICH''s libfabric module instead of UCX.","env":{"MPIR_CVAR_CH4_NETMOD":"ofi"},"command":null,"stacks":["mpich"],"cost":"needs an MPICH built with both modules, as conda-forge''s is; Debian''s ignores it","proved":true,"proof":"MPICH 5.0.2, over a mock device","safe":false,"already_set":false,"pass_through":null},{"summary":"Keep Intel MPI to shared memory and TCP.","env":{"I_MPI_FABRICS":"shm","FI_PROVIDER":"tcp"},"command":null,"stacks":["intel-mpi"],"cost":"works only where all ranks run on one machine","proved":false,"proof":null,"safe":true,"already_set":false,"pass_through":null}],"references":["https://openucx.readthedocs.io/en/master/faq.html"],"fingerprint":"1-aab4d3548995e28e","distinctive":true,"step":{"header":"Run mpiexec -n 2 ./run_tests","name":null,"exit_code":1,"verdict":"flake"},"tests_lost":"all","interruption":null,"rule":"excused","signature":"ucx-mana-ud-qp","former_fingerprint":null,"manner":"1-aab4d3548995e28e","tries":1}],"recovered":[]}');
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
INSERT INTO "failures" VALUES(4,1,0,'','1-aab4d3548995e28e',NULL,0,'');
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
INSERT INTO "hits" VALUES(4,1,1,0,'flake','ucx-mana-ud-qp',0);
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
INSERT INTO "issues" VALUES(1,3,1,0,1798711152000,NULL);
INSERT INTO "issues" VALUES(1,21,1,0,1798711153000,NULL);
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
INSERT INTO "jobs" VALUES(1,1,'100000000003','test','success',1,0,100000000000,1,'CI','356a192b7913b04c54574d18c28d46e6395428ab','trunk','ubuntu-24.04','GitHub Actions 100000000003','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000000/job/100000000003',1798711151000,1798711151000,1798711151000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(2,1,'100000000004','test','success',1,0,100000000001,1,'CI','da4b9237bacccdf19c0760cab7aec4a8359010b0','trunk','ubuntu-24.04','GitHub Actions 100000000004','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000001/job/100000000004',1798711151000,1798711151000,1798711151000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(3,1,'100000000005','test','success',1,0,100000000002,1,'CI','77de68daecd823babbb58edb1c8e14d7106e83bb','trunk','ubuntu-24.04','GitHub Actions 100000000005','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000002/job/100000000005',1798711151000,1798711151000,1798711151000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(4,1,'100000000007','test','failure',1,0,100000000006,1,'CI','1b6453892473a467d07372d45eb05abc2031647a','trunk','ubuntu-24.04','GitHub Actions 100000000007','vm-a','http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007',1798711151000,1798711151000,1798711151000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(5,1,'100000000009','test','failure',1,0,100000000008,1,'CI','ac3478d69a3c81fa62e60f5c3696165a4e5e6ac4','topic-20','ubuntu-24.04','GitHub Actions 100000000009','vm-b','http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009',1798711152000,1798711152000,1798711152000,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(6,1,'100000000012','test','failure',1,0,100000000011,1,'CI','902ba3cda1883801594b6e1b452790cc53948fda','topic-30','ubuntu-24.04','GitHub Actions 100000000012','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000011/job/100000000012',1798711153000,1798711153000,1798711153000,'.github/workflows/ci.yml','pull_request',100000000010,1,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(7,1,'100000000014','test','success',1,0,100000000013,1,'CI','0ade7c2cf97f75d009975f4d720d1fa6c19f4897','trunk','ubuntu-24.04','GitHub Actions 100000000014','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000013/job/100000000014',1798711154000,1798711154000,1798711154000,'.github/workflows/ci.yml','push',700000000,0,'','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(8,2,'1','größe','failure',1,0,NULL,1,'','','','','r7','gpu-07','',NULL,NULL,1798711154240,'','',NULL,0,'','self-hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(9,2,'2','','failure',1,0,NULL,1,'','','','self-hosted
gpu','','','',NULL,NULL,1798711154277,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(10,2,'3','','failure',1,0,NULL,1,'','','','','','vm-a','',NULL,NULL,1798711154310,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(11,2,'4','','success',1,0,NULL,1,'','','','','','','',NULL,NULL,1798711154354,'','',NULL,0,'','','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(12,1,'100000000016','test','failure',1,0,100000000015,1,'CI','b1d5781111d84f7b3fe45a0852e59758cd7a87e5','topic-40','ubuntu-24.04','GitHub Actions 100000000016','vm-a','http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016',1798711154000,1798711154000,1798711154000,'.github/workflows/ci.yml','pull_request',700000000,0,'trunk','hosted','','','','','',0,'',0,0);
INSERT INTO "jobs" VALUES(13,1,'100000000018','test','failure',1,0,100000000017,1,'CI','17ba0791499db908433b80f37c5fbc89b870084b','topic-50','ubuntu-24.04','GitHub Actions 100000000018','','http://127.0.0.1:46355/lab/heat/actions/runs/100000000017/job/100000000018',1798711154000,1798711154000,1798711154000,'','',NULL,0,'','','','','',NULL,'',0,'',0,0);
CREATE TABLE kept_logs (
  job_id BIGINT PRIMARY KEY REFERENCES jobs,
  lines BLOB NOT NULL                   -- zstd, of rows "number<TAB>text<LF>"
, kept_since BIGINT);
INSERT INTO "kept_logs" VALUES(4,X'28B52FFD607C028511009625712610CDE60142FDC3D8B1945E1486E966810C93D3A938E644DE7978E80C74BB15D28800C00E000E6B006A006200BF5247E834515441BB0C6ACEDDB496068B456137020162A18763B1D7E8E734B065E06220B612C77A3047304D5C160381408EC682A035812213C9BA2CD662D0A7FDCDEB2C68AC639D605F570DA969BD5A161246C06A448F47C311B0CC25A4B32776B67B9DFBDE735684C50A09940AC302B2188CF3DCD37D2815869DBDF986650F9DD2A2F3D9EF701D6E74EF16960D48261349C4207A2C819F3273B0782CC69473F67EA5BECA82AF9453960DAC029A993DD1A42AE04DC9F6AF460B329B3365A751AF3A16231239D8EC6CC4C3561C360162FB5DCFB732CE4FD7F98C1B751BA6B830A6543FE56731A6ED30B6D992EB0D3F4DA3D3307E6AF6AB9A29164FC1F9A8BBF98CC6DA96E4DB87557F476A926F29ED27670573010058448B41EB6F1E76566A9FF57BAE4BF8CFAB66AB5777D9406422F0D0618B4080689415980A4C05EDC818A5861F48B6D7746C10A4E4AB8F1F861C7E208CAB961C72A69BA2ABB4F21331A69BF76E6A313A2AB97C4DDB7B4748F98916E3F6B062C6120E256FEF4869BA7EC9DD34C9D762ACCEB89219C91DE50773613CE1CD0F33E39E5C2A2020424224F401E902DC5B34B51692F7CA220A914023A8310C245BCAC2C4D0B81E02F580A0B851017823BE704118303830BB91C400B276703487737088A524C21151B4501E2E599094FCE2C53CF41094873B39CAE1DC52E48A8983831DBFD5A7EF2F7B5A31DA2205',NULL);
INSERT INTO "kept_logs" VALUES(5,X'28B52FFD607C028511009625712610CDE60142FDC3D8B1945E1486E966810C93D3A938E644DE7978E80C74BB15D28800C00E000E6B006A006200BF5247E834515441BB0C6ACEDDB496068B456137020162A18763B1D7E8E734B065E06220B612C77AB00CC13471590C0402391A0B82D6048A4C24EBB2588B419FF637AFB3A0B18E75827D5D35A4A6F56A59481801AB113D1E0D47C0329790CE9ED8D9EE75EE7BCF5911162B09940AC302B2188CF3DCD37D2815869DBDF986650F9DD2A2F3D9EF701D6E74EF16960D48261349C4207A2C819F3273B0782CC69473F67EA5BECA82AF9453960DAC029A993DD1A42AE04DC9F6AF460B329B3365A751AF3A16231239D8EC6CC4C3561C360162FB5DCFB732CE4FD7F98C1B751BA6B830A6543FE56731A6ED30B6D992EB0D3F4DA3D3307E6AF6AB9A29164FC1F9A8BBF98CC6DA96E4DB87557F476A926F29ED27670573010058448B41EB6F1E76566A9FF57BAE4BF8CFAB66AB5777D9406422F0D0618B4080689415980A4C05EDC818A5861F48B6D7746C10A4E4AB8F1F861C7E208CAB961C72A69BA2ABB4F21331A69BF76E6A313A2AB97C4DDB7B4748F98916E3F6B062C6120E256FEF4869BA7EC9DD34C9D762ACCEB89219C91DE50773613CE1CD0F33E39E5C2A2020424224F401E902DC5B34B51692F7CA220A914023A8310C245BCAC2C4D0B81E02F580A0B851017823BE704118303830BB91C400B276703487737088A524C21151B4501E2E599094FCE2C53CF41094873B39CAE1DC52E48A8983831DBFD5A7EF2F7B5A31DA2205',NULL);
INSERT INTO "kept_logs" VALUES(6,X'28B52FFD60A801DD0D00C61D592420CBB60169142DD3F5A66151B634C97CC4887D625B61673F22C6F610121314805806000C510051004A00ED0FF6802040D23BE18390D3EDEF412E4572F43CFD65C2D170281C0A08F1F04D0A1A083AC48FFCCC2B38F0E4225D201B63B8A929BD5A68080E01D0D360309E45402E7F1D215B12B27B05F39D21AC0C1A28D36B1923B7072192080040C3800E09769375BD96CDFD8DF225ACB5DAF3EDCD5A7A888CD8F54A99403CC9FB9981B5948F03855C4F62A1684088D670B21273A65EB3800EABD2F6633A0F084242A6BC42AE0F952FC5BC49E41BD59144965A9CD5515DCAD3BA3A5CC15FCAE252B421B23452FC511D6869646FC72047CB147538BA95963E05B961581B9AA71AB6E80BFFF0402DBF319C94EF4B46FCECA8194946928997E7DC93D4513CF6123BA668EAB5AAA9A35D5167B114C3917705EEE4B68A953A8CA591D27E27E6DCC6C85FE3C8DED9755487012D65DF185DCAE01D39FBE54570F923DF697A8D3917212010124220F406E902DC5934B71692F7CA220A914023A8310C245BCAC6C4C0B81E026540F0B8110178135FBC2018303C30C3486200A976703587657088A5BC385BE891057DB1A10957155E80E17ADC4118B814',NULL);
INSERT INTO "kept_logs" VALUES(8,X'28B52FFD607501AD0C00D6DA4F23308BB801D845A61C798AC549F5A56B5543B029BD04376C5B4441952C201C1101B9AC024A0044004300D0E38317C21462098351FC5DBFE1D702095C200720D349578AF040411828029EF4505E88AD8484A1200C1A814AA3C50BC942413009020623B140A062B7DEDA80ADCCAFF159BB1F42C2040CAAE318FE4E8AD06F041D7D6D52E418BA2B73ADE068000024058C223D5EDA5842C028CF1AF163DBC2C7E13F87BED8EE175B6670FDA876DD9A0C308AB67DF07BBD6BA306FA0EAF2872AC69EDB1CAC93138BC3C17474365036B2E992A73D1D7AFB2F105A54343A54BFA9E0B43A52B6F6B5A9DA5502EEA6D3D2A5F6A6593A643F2D236735EFD4A220F8E07C783475C6BEEC945E19A7FB4358A951C7B2C975CC8A40E2FA457D4D6F397CB804A87D8AFA8696DB9C38EA937CFDAD673296054322A9BDF29553E781D568E38A757212010A69CD403E902DCB368662D34EFC5224A48A021D4180CA40DB7133A7B1043C6F510A80382C68D08C09BF8B20B041AB383A40220B907BF70B8C1112FA751E0503067E8249C9806FC1D61D68178EC8F8127',NULL);
INSERT INTO "kept_logs" VALUES(9,X'28B52FFD60DD01450D00969B5224208DD601733DC296FC578E5930B245A5248D30C535129CFA1140FD3021820210177E46044C00480045004F134131C2061E218161C1406159284665A4A14A78731CE855A74BC9AB63518AF9F93C59433ED0E8425B401D470C1F471B72580A9800D5103018CD2240574BF8CE1375EE865C67B33B74B0A84AF949A71346AC920929FA78727C1CE9F49F9DF406884B777E00002C0DC538F4158D86A10DF53DBA509A1E47D822AA94A1188743178A46E974FE6F2AA0FFCD61CF13E76FE9D69208F375731CE9588C50AF8DE4C3EBF69B208FB593E64DBB6BD969BD89219F6BD937C94E3CD6FEC3F337A9B5CF0D23737E8D259BF8638BAC9D8FB38B782796F94077DFCD27D30415480552798A8C51463629249B118E4C011FE920B76961C426C6DA885FC3086F4E6CD0439B1A6B5FE26673588CED5F4BC7CF667384BFA9A1D6B209A35D0BD1F03537453E6F1C252040426220F401E902DC5D34612D34EFD5228A964023A83118485ACA8A8981717D08D40141E34604E04D7CF90571C0D08119465203C8B783AB39B4C12197E20A0C31075E70AD1E6DEE15CBB1742181792E7A0376E5DAB2C30666',NULL);
INSERT INTO "kept_logs" VALUES(10,X'28B52FFD60DA06C51D003638AB27E0B0E801D8E160DE52268786700B11688D7EA544F140764CDC38EEDC34C51B4CEE18C618580CBF9B00A200A700FB7AEDF30E417CE38E4F0842F54D3DBB36F5E8EAF18C4BB38B314E6CA50B050505D241E2FBCEA5D9F5790B5B9AF99407EF7AED12F98060AF35D5B8FBC3019C62105DE5ED7AABCFE83BD3BD71777794B7E9670619196F1818BC076706BEAFC7C059E3B8C9FBBCD94A2FA28BA3BD697BC351E498AD9B85E78A4551E45BFFBEFC6E95934F203E2492F490023E2FAE3ABF86E7BF77CBBEEFE7BC5D5C0CCEA124A68A7C34F26838C7E20C180A8381A83C464AC415280D45BECDB4D94C974CA5B9500E1A8DC52B88CCC484C9F842C631198A63C1500FD5C471054B82BB23B8897C084E22292E22DF5F1B4691E4C449F92ED6BA62CDE7244A8983C8F79B62DA666D8DB38E4FC9418CB84A7CB85A91F826D147FFEBD2FC166FD7D8FFF57997D1CB87E4966E58D59F7D5699AA9A9C447291F8F477F26B5C7C599DCBA724C5171DFB9A075FAEF55F386B2A9E0200C0C9C8BBF8DB9A6DB8CE38E7C9C5C8299048E4D281F408063C72E9EE5C457A536172A02C0B9D5B37B0B5F8C23FE3388AF4287E817D6FD8B1971CD25C6FFDDB032A1227911E418C6EE9ED543DE0DB6EF4C22FAE9BEEFB9ECE6F7C3260A88AB369E05011AE30392945E96D2606CB66333DB8062222E33025F8D4C0F1A9CA601828C7582E0E9199804894E561AA5C0361991C2E07F2C5E87352C85C021D151D151D1A42106CED8BB716A46AF8DA2E08C19A01A1284DF879ECD68C4C3D966E7A8390942C6BA9C62EBE5E5BFBBEAD1A4232326165426BD70F9CB0732B76FF6E602CD3DFD8A51E0FBE2C6BB73BE1075B60976A0855504CA8711F42104EF81E7A21F45BDE135A9A6690836242ADFDD6108A13EABFD55AF931FA19845E5B7A31E1D632E4705BABF9D297E6FD1E157F0C5FBEEBE73DDB75E36D6AA86115538A0443232222A3B0B0C9013002421073481D1220543DC7D19C2352231253B624D93F0EEB0DF2C86782D56CE9F1CE64B0E8BA1CD9391F4C7BB5FC1E3A3855A82508A4BC617476DED72599C276C6A4D0212FC13787D911B2FE13FE2F87E4AB899C445FCC13F4855B90E62D3D11430CDCA74358127113A97468820715DD494E8E5895CA167A830C20CB63BDA07D50465EC37047DC6F1560075E1B32E7F1A13F807C525431F963FDEF398B275DEA51BE8BD137AE74F0BBB08B26A58239DDB25200BC25C5F7A9FF4B9DC5D1BB1598F0CD323AF113904A71EC6C1E0560C0B92477981241D0D5139A4A909724A4305D481FD190F8103E3F0ACD4C046A8CA48FD0D4335011A65401',NULL);
INSERT INTO "kept_logs" VALUES(11,X'28B52FFD602A041D1200A6626623208FF319A8775A35529A8BD1A23D63217D21155321EE03F8A505AADB90680142F3B5405C005D005A00BFB0BB9B24EAB99F86049D158D4653E6D3D87F1D3169C49022AA39778E1828BEACFBDC515386D9A6158A0CC1C8C97C8DBE4E865908C5FAB034428661F6BDFFADAC0AA92901C680381C8C26B04ECEE8B42996B69495EECBA6B41E241612478A30E53DA14D21E773266F9D03C21E0EA6D8C2FED751A57769F6E7645D6310F7799FF74CF1485909C93431C622506484818181961AA67A22F979957626C4CFBA56A05EFB421AA381EDCE09BBCB588095345822501F655CC7F62907CC2D6F19218736E47ED6D20E31845B1FD17E955E16E9A3489F4BA6AF240B31F7EB5CD8CD2ED1FA7BFF06340D4B9126498FA6FA552871B4486A4DC9E91E67B42EC21A24354DF5338CAAF33E9FC93A48017B2402A66674BCE9BA47170E170E0D6EB904650AC4D5EB5A0A1C08628772BE76E76543D1D7D2B8D5703EE763E53BD689E5D64446285B564C48B91F4AA650E67320A84AB72AF3014AF6B53834B845217B2D6BB9D514966BE94ADF2DC7F959160D6E79D4EF6B0941A8C1952312C8D44C3813C4A0206D500221A4D23A12E0F23445328D16188132E2CE559AB5F7890F54A98A0C31EDE24469FA4E8AE65CDA5D34918CE12EC12E09C9284458F60EE406712B4A50D123966A42A32817CAB154CABEBC6C424AE50E6B1D7CADEFE691E647991E8F7D0A6434D5D4A91201AEC06006D8D4730364822C581377C6D2C960126D962265E2870353883EBA210614767C2599717A620423CC216201A944B7F907',NULL);
INSERT INTO "kept_logs" VALUES(12,X'28B52FFD607C028511009625712610CDE60142FDC3D8B1945E1486E966810C93D3A938E644DE7978E80C74BB15D28800C00E000E6B006A006200BF5247E834515441BB0C6ACEDDB496068B456137020162A18763B1D7E8E734B065E06220B612C77A3047304D5C160381408EC682A035812213C9BA2CD662D0A7FDCDEB2C68AC639D605F570DA969BD5A161246C06A448F47C311B0CC25A4B32776B67B9DFBDE735684C50A09940AC302B2188CF3DCD37D2815869DBDF986650F9DD2A2F3D9EF701D6E74EF16960D48261349C4207A2C819F3273B0782CC69473F67EA5BECA82AF9453960DAC029A993DD1A42AE04DC9F6AF460B329B3365A751AF3A16231239D8EC6CC4C3561C360162FB5DCFB732CE4FD7F98C1B751BA6B830A6543FE56731A6ED30B6D992EB0D3F4DA3D3307E6AF6AB9A29164FC1F9A8BBF98CC6DA96E4DB87557F476A926F29ED27670573010058448B41EB6F1E76566A9FF57BAE4BF8CFAB66AB5777D9406422F0D0618B4080689415980A4C05EDC818A5861F48B6D7746C10A4E4AB8F1F861C7E208CAB961C72A69BA2ABB4F21331A69BF76E6A313A2AB97C4DDB7B4748F98916E3F6B062C6120E256FEF4869BA7EC9DD34C9D762ACCEB89219C91DE50773613CE1CD0F33E39E5C2A2020424224F401E902DC5B34B51692F7CA220A914023A8310C245BCAC2C4D0B81E02F580A0B851017823BE704118303830BB91C400B276703487737088A524C21151B4501E2E599094FCE2C53CF41094873B39CAE1DC52E48A8983831DBFD5A7EF2F7B5A31DA2205',NULL);
CREATE TABLE merges (
  repository_id BIGINT NOT NULL REFERENCES repositories,
  refers_to BIGINT NOT NULL,
  pull_request BIGINT NOT NULL,
  merged_at BIGINT NOT NULL,
  PRIMARY KEY (repository_id, refers_to, pull_request)
);
INSERT INTO "merges" VALUES(1,20,20,1798711154000);
CREATE TABLE passing_log_costs (
  holder TEXT NOT NULL,
  hour BIGINT NOT NULL,                 -- when it ends, in GitHub's seconds
  requests BIGINT NOT NULL,
  PRIMARY KEY (holder, hour)
);
INSERT INTO "passing_log_costs" VALUES('token',1798714751,10);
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
INSERT INTO "passing_logs" VALUES(3,'with-tests');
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
INSERT INTO "problems" VALUES(1,1,'1-aab4d3548995e28e','ucx-mana-ud-qp','UCX cannot open Azure''s mana_0 network adapter','flake','fix-proposed',1798711152904,21,NULL,22,0,NULL,'',NULL,0,0,0,0,NULL,NULL,'');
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
INSERT INTO "repositories" VALUES(1,700000000,'lab/heat','lab/heat','','lab',0,1577836800000,NULL,1,1798711151000,NULL,'','',1798711154000,'b0a744eac2b21bd9',1798711153000,NULL,'trunk',NULL,'');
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
INSERT INTO "run_triggers" VALUES(1,100000000000,'.github/workflows/ci.yml','push',700000000,0,'');
INSERT INTO "run_triggers" VALUES(1,100000000001,'.github/workflows/ci.yml','push',700000000,0,'');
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
INSERT INTO "tasks" VALUES(5,'comment','1/40','',1,1,1798711154470,NULL,0,'POST /repos/lab/heat/issues/40/comments: 403 Forbidden','',0);
INSERT INTO "tasks" VALUES(7,'diagnose','1/13','workflow_job
{"action": "completed", "repository": {"id": 700000000, "name": "heat", "full_name": "lab/heat", "private": false, "owner": {"login": "lab"}, "updated_at": "2020-01-01T00:00:00Z", "default_branch": "trunk"}, "workflow_job": {"id": 100000000018, "run_id": 100000000017, "run_attempt": 1, "name": "test", "workflow_name": "CI", "head_sha": "17ba0791499db908433b80f37c5fbc89b870084b", "head_branch": "topic-50", "html_url": "http://127.0.0.1:46355/lab/heat/actions/runs/100000000017/job/100000000018", "check_run_url": "http://127.0.0.1:46355/api/v3/repos/lab/heat/check-runs/100000000018", "status": "completed", "conclusion": "failure", "created_at": "2026-12-31T09:59:14Z", "started_at": "2026-12-31T09:59:14Z", "completed_at": "2026-12-31T09:59:14Z", "labels": ["ubuntu-24.04"], "runner_name": "GitHub Actions 100000000018", "steps": []}}',0,1,1798711154774,1798711155822,0,'GET /repos/lab/heat/actions/jobs/100000000018/logs: 502 Bad Gateway','',0);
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
INSERT INTO "test_results" VALUES(3,'','','','','',12,NULL);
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
INSERT INTO "writes" VALUES(1,1,'rerun',100000000006,'Counts against the daily budget.','done',1798711152037,'1','its one failed job is a flake','',NULL,'');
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
','done',1798711152177,'','it is new, and holds a known failure','',NULL,'');
INSERT INTO "writes" VALUES(3,1,'rerun',100000000008,'Counts against the daily budget.','done',1798711152495,'1','its one failed job is a flake','',NULL,'');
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
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798711152710,'1','the problem has had 2 hits','',1,'');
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
','done',1798711152843,'1','the problem has had 2 hits','',1,'');
INSERT INTO "writes" VALUES(6,1,'state',21,'fix-proposed','done',1798711152908,'1-aab4d3548995e28e','#22 proposes its fix','',1,'');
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
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798711152994,'1','the problem''s hits or state have changed','',1,'');
INSERT INTO "writes" VALUES(8,1,'comment',20,'<!-- redherring -->
**Not your change: wait for the re-run.** 1 job failed at `ac3478d`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| UCX cannot open Azure''s mana_0 network adapter | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) | The runner''s | Wait for the re-run; see #21 |

**Lasting fix:** Review and merge #22.

<details><summary>Evidence from redherring</summary>

Results for `ac3478d`, with counts as of 2026-12-31: 1 job failed on a known runner fault.

- redherring re-ran [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) after attempt 1. There is no result yet.

#### Flake: UCX cannot open Azure''s mana_0 network adapter

- [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b` failed

This is a known runner fault. MPI could not start, so the tests never ran. It has struck other branches too, so it did not come with your change. It is being re-run.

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

- The base branch fails the same way. [See that job.](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007)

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

- 2026-12-31: [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b`, branch `topic-20`
- 2026-12-31: [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007) on `vm-a`, branch `trunk`

</details>

<!-- redherring:advice 0c0f6e7124dd5793 -->
','done',1798711153207,'','GitHub''s page does not tell what is known of a failure','',NULL,'');
INSERT INTO "writes" VALUES(9,1,'comment',30,'<!-- redherring -->
**Possibly your change, if it touches the set-up: the set-up needs a fix.** 1 job failed at `902ba3c`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| libfabric has no usable provider | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000011/job/100000000012) | The set-up''s, or yours; not on the base branch | Fix the set-up; a re-run will not help; see #3 |

**Fix:** Choose the TCP provider, which every machine has. Cost: bypasses a fast fabric, so set it for CI only.

```yaml
env:
  FI_PROVIDER: tcp
```

<details><summary>Evidence from redherring</summary>

Results for `902ba3c`, with counts as of 2026-12-31: 1 job failed on a fault in the set-up.

#### Set-up fault: libfabric has no usable provider

- [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000011/job/100000000012) failed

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
','done',1798711153591,'','GitHub''s page does not tell what is known of a failure','',NULL,'');
INSERT INTO "writes" VALUES(10,1,'command',30,'/redherring mute','done',1798711153734,'9000000003 /redherring mute 2','someone with write permission gave it','maintainer',2,'');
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
','done',1798711153885,'','its advice has changed','',NULL,'');
INSERT INTO "writes" VALUES(12,1,'update-issue',21,'<!-- redherring:problem 1-aab4d3548995e28e -->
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
| 2026-12-31 | #40 | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016) | `vm-a` | none |
| 2026-12-31 | #20 | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) | `vm-b` | none |
| 2026-12-31 | `trunk` | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007) | `vm-a` | none |

<sub>redherring rewrites this part as jobs end, and nothing else. It watches for the end of the problem once a merged pull request refers to this issue.</sub>
<!-- redherring:end -->','done',1798711154541,'1','the problem''s hits or state have changed','',1,'');
INSERT INTO "writes" VALUES(13,1,'rerun',100000000015,'Counts against the daily budget.','done',1798711154541,'1','its one failed job is a flake','',NULL,'');
INSERT INTO "writes" VALUES(14,1,'comment',40,'<!-- redherring -->
**Not your change: wait for the re-run.** 1 job failed at `b1d5781`.

| What failed | Jobs | Whose | Next step |
| --- | --- | --- | --- |
| UCX cannot open Azure''s mana_0 network adapter | [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016) | The runner''s | Wait for the re-run; see #21 |

**Lasting fix:** Review and merge #22.

<details><summary>Evidence from redherring</summary>

Results for `b1d5781`, with counts as of 2026-12-31: 1 job failed on a known runner fault.

- redherring re-ran [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016) after attempt 1. There is no result yet.

#### Flake: UCX cannot open Azure''s mana_0 network adapter

- [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016) on `vm-a` failed

This is a known runner fault. MPI could not start, so the tests never ran. It has struck other branches too, so it did not come with your change. It is being re-run.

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

- 2026-12-31: [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000015/job/100000000016) on `vm-a`, branch `topic-40`
- 2026-12-31: [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000008/job/100000000009) on `vm-b`, branch `topic-20`
- 2026-12-31: [`test`](http://127.0.0.1:46355/lab/heat/actions/runs/100000000006/job/100000000007) on `vm-a`, branch `trunk`

</details>

<!-- redherring:advice 1c59ebe0ab515546 -->
','refused',1798711154686,'','GitHub''s page does not tell what is known of a failure','',NULL,'POST /repos/lab/heat/issues/40/comments: 403 Forbidden');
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

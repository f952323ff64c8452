- id: module-not-loaded
  title: An environment module could not be loaded
  verdict: environment
  survivable: true
  priority: 8
  patterns:
    - 'The following module\(s\) are unknown|These module\(s\) (?:or extension\(s\) )?exist but cannot be loaded'
    - 'Lmod has detected the following error: .*'
    - 'Unable to locate a modulefile for|ERROR:\d+: (?:Module \S+ (?:depends on|conflicts with)|Tcl command execution failed)'
    - 'Loading \S+ ERROR: .*(?:missing prereq|conflict)|ERROR: \S+ cannot be loaded due to '
    - '\b(?:module|ml): (?:command )?not found'
  unless:
    - {next: 40, patterns: ['(?&got-further)', '(?&carried-on)']}
    - {within: 0, patterns: ['error: Warning: ']}
    # The program started all the same, and a missing module does not make it crash.
    - {next: 40, patterns: ['Segmentation fault|SIGSEGV|Floating point exception']}
  ends_within: 40
  explains: [command-not-found, mpi-command-missing, missing-shared-library, cmake-error, python-child-failed]
  explanation: >-
    The cluster has removed or renamed it, or it needs another module first. Where `module` itself is missing,
    the job's shell has not read the cluster's profile.
  fixes:
    - summary: Ask `module spider NAME` or `module avail` what the cluster has now, and load that.
    - summary: Start the script with `#!/bin/bash -l`, so that `module` is defined.
  examples:
    - 'Lmod has detected the following error: The following module(s) are unknown: "hdf5/1.10.7"'
    - 'ERROR: Unable to locate a modulefile for openmpi/4.0.1'
    - 'job.sh: line 7: module: command not found'
  near_misses:
    - |
      job.sh: line 7: module: command not found
      mpiexec noticed that process rank 3 with PID 812 on node node3 exited on signal 11 (Segmentation fault).

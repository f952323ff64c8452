# What the shell says in a batch script. It names the scheduler's copy of the script.

- id: batch-tool-missing
  title: A program that the cluster provides was not found
  verdict: environment
  survivable: true
  priority: 9
  patterns:
    - '(?:/slurm_script|/mom_priv/jobs/\S+|\.lsbatch/\S+): line \d+: (?P<tool>python[\d.]*|pip3?|conda|mamba|Rscript|R|matlab|julia|java|perl|gcc|g\+\+|gfortran|clang\+*|ic(?:c|pc|x|px)|if(?:ort|x)|nv(?:cc|c\+*|fortran|prof|idia-smi)|hipcc|ftn|c?make|singularity|apptainer|valgrind|perf|vtune|nsys|ncu|parallel|snakemake|nextflow|gmx(?:_mpi)?|vasp\w*|[a-z]+\.x|lmp\w*|namd\d|g09|g16|orca|cp2k\S*|aprun|jsrun|ibrun): command not found'
    - '(?:execvp error on file|execve\(\):) (?P<tool>python[\d.]*|Rscript|julia|valgrind|perf|nsys|gmx(?:_mpi)?|vasp_(?:std|gam|ncl)|pw\.x|lmp(?:_mpi)?|cp2k\.p\w+):? \(?No such file'
  ends_within: 30
  fingerprint: [tool]
  explains: [command-not-found, hydra-file-missing, slurm-error]
  explanation: It is not on the job's `PATH`. A batch job need not get the modules of the shell that submitted it.
  fixes:
    - summary: Load its module in the script. `module spider NAME` or `module avail` shows what it is called here.
  examples:
    - '/var/spool/slurmd/job88123/slurm_script: line 12: gmx_mpi: command not found'
    - '/var/spool/pbs/mom_priv/jobs/88123.tide.SC: line 9: python3: command not found'
    - |
      slurmstepd: error: execve(): vasp_std: No such file or directory
      srun: error: node3: task 0: Exited with exit code 2
  near_misses:
    - '/var/spool/slurmd/job88123/slurm_script: line 12: run_case: command not found'
    - 'slurmstepd: error: execve(): ./heat: No such file or directory'

- id: batch-path-missing
  title: A program, file or folder that the batch script names is not there
  role: consequence
  verdict: unknown
  survivable: true
  priority: 5
  patterns:
    - '(?:/slurm_script|/mom_priv/jobs/\S+|\.lsbatch/\S+): line \d+: (?:cd: )?(?P<path>[^ :]+): No such file or directory'
  ends_within: 12
  fingerprint: [path]
  explanation: The path is wrong, or the build did not make the file, or its file system is not mounted on this node.
  fixes:
    - summary: Check the path from the folder in which the job was submitted.
      schedulers: [slurm, lsf]
    - summary: A PBS job starts in your home folder. Begin the script with this.
      command: cd "$PBS_O_WORKDIR"
      schedulers: [pbs]
  examples:
    - '/var/spool/pbs/mom_priv/jobs/88123.tide.SC: line 9: ./heat: No such file or directory'
    - '/var/spool/slurmd/job88123/slurm_script: line 4: cd: run7: No such file or directory'

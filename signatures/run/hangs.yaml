# What `redherring run` concludes from the ranks' stacks. service/supervise/ranks/hang_report.cpp words it.
# Under CTest a line names its test, since it can stand far from that test's result.

- id: ranks-deadlocked
  title: The ranks are deadlocked
  verdict: code
  specific: true
  priority: 40
  outer: true
  patterns:
    - '^redherring:[ ](?:test[ ](?P<ended_test>.+?):[ ])?deadlock,[ ]in[ ]calls[ ]that[ ]cannot[ ]match:[ ](?P<calls>.+)'
  fingerprint: [calls]
  ends_within: 10000
  quote: 10
  explanation: >-
    Every rank was seen waiting in an MPI call, and none of these calls can complete another. More
    time or another machine would not help.
  fixes:
    - summary: >-
        Compare the lines at which the ranks stand. Every rank must make the same collective calls in
        the same order, also on a branch for errors or for an empty share of the work.
    - summary: >-
        Where all ranks send first, or all receive first, use `MPI_Sendrecv`, or post `MPI_Irecv`
        before sending. A small `MPI_Send` returns at once only because it is buffered.
  examples:
    - |
      redherring: deadlock, in calls that cannot match: MPI_Barrier in exchange_halo and MPI_Recv in exchange_halo
      no output for 90 s, and no rank has moved:
        rank 0      MPI_Recv     in exchange_halo  halo.c:42
        ranks 1-3   MPI_Barrier  in exchange_halo  halo.c:57
    - |
      3/6 Test #3: halo_np4 .........***Timeout 120.01 sec
      redherring: test halo_np4: deadlock, in calls that cannot match: MPI_Recv in main

- id: ranks-all-waiting
  title: Every rank waits in MPI, and none moves
  verdict: unknown
  symptom: time-out
  priority: 35
  outer: true
  patterns:
    - '^redherring:[ ](?:test[ ](?P<ended_test>.+?):[ ])?every[ ]rank[ ]waits,[ ]in[ ]calls[ ]that[ ]could[ ]match:[ ](?P<calls>.+)'
  fingerprint: [calls]
  ends_within: 10000
  quote: 10
  explanation: >-
    These calls could complete each other, and did not. A stack shows no tags, peers or communicators,
    so either those differ, or the network has lost a message.
  fixes:
    - summary: Compare the tag, the peer, the root and the communicator at each of these lines.
  examples:
    - |
      redherring: every rank waits, in calls that could match: MPI_Recv in main and MPI_Ssend in main
      no output for 90 s, and no rank has moved:
        rank 0   MPI_Ssend  in main  ring.c:12
        rank 1   MPI_Recv   in main  ring.c:14

- id: ranks-stuck-in-init
  title: Every rank is stuck in MPI_Init
  verdict: environment
  specific: true
  startup: true
  priority: 35
  outer: true
  patterns:
    - '^redherring:[ ](?:test[ ](?P<ended_test>.+?):[ ])?every[ ]rank[ ]is[ ]stuck[ ]in[ ]MPI_Init'
  quote: 10
  explanation: >-
    All ranks have called `MPI_Init`, so none is waiting for the program. MPI is waiting for its
    launcher, for a name to resolve, or for a network that does not answer.
  fixes: &start_fixes
    - summary: Check that the machine's own name resolves, and that `mpiexec -n 2 hostname` returns.
      command: getent hosts "$(hostname)"
    - summary: Check that the launcher belongs to the MPI that the program is linked to.
  examples:
    - |
      redherring: every rank is stuck in MPI_Init
      no output for 90 s, and no rank has moved:
        ranks 0-3   MPI_Init  in main  heat.c:9

- id: launcher-stuck
  title: The launcher is stuck, and has started no rank
  verdict: environment
  specific: true
  startup: true
  priority: 35
  outer: true
  patterns:
    - '^redherring:[ ](?:test[ ](?P<ended_test>.+?):[ ])?\S+[ ]is[ ]stuck,[ ]and[ ]has[ ]started[ ]no[ ]rank'
  quote: 1
  explanation: >-
    The launcher did nothing while it was watched, and none of the project's code had run. It is
    waiting for a name to resolve, for `ssh`, or for one of its own daemons.
  fixes: *start_fixes
  examples:
    - |
      redherring: mpiexec is stuck, and has started no rank
      told to stop by signal 2, and no rank was found here.
  near_misses:
    - 'redherring: waiting on, though mpiexec is stuck, and has started no rank'

- id: ranks-stopped-at-work
  title: The run was stopped, and its ranks were not all seen waiting
  verdict: unknown
  symptom: time-out
  general: true
  priority: 30
  outer: true
  patterns:
    - '^redherring:[ ](?:test[ ](?P<ended_test>.+?):[ ])?stopped[ ]while[ ](?:the|ranks?|another)[ ]'
  quote: 10
  explanation: &unsettled >-
    A rank was busy, gone or out of reach, so the stacks prove no deadlock. The run may be slow, or
    that rank may be in a loop that never ends.
  fixes: &unsettled_fixes
    - summary: Look at the line of the rank that the others wait for. If it is only slow, raise the time limit.
  examples:
    - |
      redherring: stopped while rank 0 is busy outside MPI
      told to stop by signal 15, and the ranks stand here:
        rank 0      outside MPI  in assemble  matrix.c:88
        ranks 1-3   MPI_Barrier  in main      heat.c:31

# A run that was left to go on has not failed, unless a limit then ended it without a signal to `run`.
- id: ranks-last-seen
  title: The run was stopped, and its ranks were not all seen waiting
  verdict: unknown
  symptom: time-out
  general: true
  fault: ranks-stopped-at-work
  priority: 6
  patterns:
    - '^redherring:[ ](?:test[ ].+?:[ ])?waiting[ ]on,[ ](?:since|though)[ ]'
  requires:
    - after: 25
      patterns: ['operation was cancell?ed', 'has timed out|Job failed: (?:execution took|script timeout|cancell?ed)', 'exceeded the maximum execution time']
  ends_within: 25
  quote: 10
  explanation: *unsettled
  fixes: *unsettled_fixes
  examples:
    - |
      redherring: waiting on, since ranks 2-3 are on another node
      no output for 90 s, and the ranks stand here:
        ranks 0-1   MPI_Barrier  in main  heat.c:31
      ##[error]The operation was canceled.
  near_misses:
    - |
      redherring: waiting on, since rank 0 is busy outside MPI
      converged after 412 steps

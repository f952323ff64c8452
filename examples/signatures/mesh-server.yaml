- id: mesh-server-busy
  title: The mesh server was busy
  verdict: flake
  patterns:
    - 'meshd: error: all \d+ workers are busy'
  explanation: The lab's mesh server turns jobs away while the nightly runs use it.
  fixes:
    - summary: Wait for a free worker.
      env: {MESHD_WAIT: '300'}
  examples:
    - 'meshd: error: all 4 workers are busy on mesh1'
  near_misses:
    - 'meshd: 3 of 4 workers are busy on mesh1'

variables:
  CC: mpicc

test:
  script:
    - make
    - mpiexec -n 2 ./heat

name: CI
on: [push, pull_request]

env:
  CC: mpicc

jobs:
  test:
    name: test (mpich)
    runs-on: ubuntu-24.04
    steps:
      - run: ./ci/install.sh
      - run: mpiexec -n 2 python -m pytest tests

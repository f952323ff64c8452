"""Faults that keep a launcher from starting the ranks, or the ranks from finding it."""

from harness.mpis import HYDRA, MPICH, OPEN_MPI_4, OPEN_MPI_5
from harness.proof import LAUNCH, Proof, on

ALLOCATION = {
    "SLURM_JOBID": "7",
    "SLURM_NODELIST": "node1",
    "SLURM_NNODES": "1",
    "SLURM_TASKS_PER_NODE": "2",
    "SLURM_NPROCS": "2",
}
# A launcher would overwrite the variables. They trip the serial test that comes before it.
ALONE_FIRST = f"./app && {LAUNCH}"
# For a machine on which Slurm is installed.
HIDE_SRUN = """mkdir tools; ln -s /usr/bin/* tools; rm -f tools/srun
PATH=$PROGRAMS/bin:${CONDA_PREFIX:+$CONDA_PREFIX/bin:}$PWD/tools"""

PROOFS = [
    Proof(
        name="hydra-absent-interface",
        signatures=on(HYDRA, "mpich-bad-interface"),
        env={"HYDRA_IFACE": "ib0", "I_MPI_HYDRA_IFACE": "ib0"},
    ),
    Proof(
        name="hostname-unresolvable",
        signatures=on(MPICH, "mpich-hostname-unresolvable"),
        setup="echo '127.0.0.1 localhost' > /etc/hosts",
        launch="mpiexec -pmi-port -n 2 ./app",
    ),
    Proof(name="loopback-down", signatures=on(OPEN_MPI_5, "pmix-server-failed"), setup="ip link set lo down"),
    Proof(
        name="slurm-without-srun",
        signatures=on(HYDRA, "hydra-scheduler-missing"),
        env=ALLOCATION,
        setup=HIDE_SRUN,
        hangs=True,
    ),
    Proof(
        name="stale-pmi-variables",
        signatures=on(HYDRA, "pmi-stale-variables"),
        env={"PMI_FD": "99", "PMI_RANK": "0", "PMI_SIZE": "2"},
        launch=ALONE_FIRST,
    ),
    Proof(
        name="stale-slurm-variables",
        signatures=on(OPEN_MPI_4, "ompi-no-slurm-pmi"),
        env={**ALLOCATION, "SLURM_STEP_ID": "0"},
        launch=ALONE_FIRST,
    ),
]

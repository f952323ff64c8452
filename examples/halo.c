// A deadlock, for `redherring run --hang-after`: rank 0 waits for a message that nobody sends.

#include <mpi.h>

static void exchange_halo(int rank) {
  double edge = 0;
  if (rank == 0) MPI_Recv(&edge, 1, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Barrier(MPI_COMM_WORLD);
}

int main(int argc, char** argv) {
  int rank = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  exchange_halo(rank);
  return MPI_Finalize();
}

/* Adds up the ranks. With "wait" the ranks then sleep, and with "abort" the last one gives up. */
#include <mpi.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char** argv) {
  int rank = 0;
  int size = 0;
  int sum = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  printf("rank %d of %d is ready\n", rank, size);
  fflush(stdout);
  const char* mode = argc > 1 ? argv[1] : "";
  if (strcmp(mode, "wait") == 0) sleep(600);
  if (strcmp(mode, "abort") == 0 && rank == size - 1) {
    fprintf(stderr, "ring: the sum is %d, and should be 7\n", sum);
    MPI_Abort(MPI_COMM_WORLD, 3);
  }
  MPI_Finalize();
  return 0;
}

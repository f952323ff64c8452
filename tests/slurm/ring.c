/* Adds up the ranks. With "wait" the ranks then sleep, and with "crash" the last one crashes. */
#include <mpi.h>
#include <signal.h>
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
  if (strcmp(mode, "crash") == 0 && rank == size - 1) raise(SIGSEGV);
  MPI_Finalize();
  return 0;
}

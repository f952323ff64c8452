// For LD_PRELOAD, with the proofs' mock of Azure's adapter: makes its device file seem to exist. The proofs
// create the file, but that takes a namespace.

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char* real_path(const char* path) {
  return strcmp(path, "/dev/infiniband/uverbs0") == 0 ? "/dev/null" : path;
}

int stat(const char* path, struct stat* status) {
  return fstatat(AT_FDCWD, real_path(path), status, 0);
}

int access(const char* path, int mode) {
  return faccessat(AT_FDCWD, real_path(path), mode, 0);
}

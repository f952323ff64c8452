/* vectorscan compile PATTERNS DATABASE: compiles patterns, one to a line, in prefilter mode.
 * vectorscan scan DATABASE FILE...: prints how many candidates the files hold, and the processor time that
 * reading and scanning them took, in seconds. Loading the database is left out. */
#include <hs/hs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { max_patterns = 100000 };

static void require(int holds, const char* what) {
  if (holds) return;
  (void)fprintf(stderr, "vectorscan: %s\n", what);
  _Exit(1);
}

/* Ends in NUL. The next call may overwrite it. */
static char* read_file(const char* path, size_t* size) {
  static char* bytes = NULL;
  static size_t room = 0;
  FILE* file = fopen(path, "rb");
  require(file != NULL && fseek(file, 0, SEEK_END) == 0, path);
  *size = (size_t)ftell(file);
  if (*size >= room) {
    free(bytes);
    bytes = malloc(room = *size + 1);
  }
  rewind(file);
  require(bytes != NULL && fread(bytes, 1, *size, file) == *size && fclose(file) == 0, path);
  bytes[*size] = '\0';
  return bytes;
}

static void compile(const char* patterns_path, const char* database_path) {
  static const char* patterns[max_patterns];
  static unsigned flags[max_patterns];
  static unsigned ids[max_patterns];
  unsigned count = 0;
  size_t size = 0;
  char* rest = read_file(patterns_path, &size);
  for (const char* line = NULL; count < max_patterns && (line = strtok_r(rest, "\n", &rest)); ++count) {
    patterns[count] = line;
    flags[count] = HS_FLAG_PREFILTER | HS_FLAG_MULTILINE;
    ids[count] = count;
  }
  hs_database_t* database = NULL;
  hs_compile_error_t* error = NULL;
  if (hs_compile_multi(patterns, flags, ids, count, HS_MODE_BLOCK, NULL, &database, &error) != HS_SUCCESS) {
    if (error->expression >= 0) (void)fprintf(stderr, "%s\n", patterns[error->expression]);
    require(0, error->message);
  }
  char* bytes = NULL;
  FILE* file = fopen(database_path, "wb");
  require(file != NULL && hs_serialize_database(database, &bytes, &size) == HS_SUCCESS &&
              fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
          database_path);
}

static int count_candidate(unsigned id, unsigned long long from, unsigned long long to, unsigned flags,
                           void* count) {
  (void)id, (void)from, (void)to, (void)flags;
  ++*(long*)count;
  return 0;
}

static void scan(const char* database_path, char** paths) {
  size_t size = 0;
  const char* bytes = read_file(database_path, &size);
  hs_database_t* database = NULL;
  hs_scratch_t* scratch = NULL;
  require(hs_deserialize_database(bytes, size, &database) == HS_SUCCESS &&
              hs_alloc_scratch(database, &scratch) == HS_SUCCESS,
          database_path);
  long count = 0;
  const clock_t start = clock();
  for (; *paths != NULL; ++paths) {
    bytes = read_file(*paths, &size);
    require(hs_scan(database, bytes, (unsigned)size, 0, scratch, count_candidate, &count) == HS_SUCCESS,
            *paths);
  }
  printf("%ld %f\n", count, (double)(clock() - start) / CLOCKS_PER_SEC);
}

int main(int argc, char** argv) {
  require(argc >= 4, "too few arguments");
  if (strcmp(argv[1], "compile") == 0) {
    compile(argv[2], argv[3]);
  } else {
    scan(argv[2], argv + 3);
  }
  return 0;
}

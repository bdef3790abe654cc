/* output.c - files that appear whole or not at all.  */
#include "driver/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "driver/cleanup.h"
#include "support/path.h"

static _Noreturn void cannot_write(const char *path) {
  fatal_error("cannot write '%s': %s", path, strerror(errno));
}

/* Whether PATH leads to the regular file that OTHER describes.  */
static bool leads_to(const char *path, const struct stat *other) {
  struct stat file;
  return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_dev == other->st_dev &&
         file.st_ino == other->st_ino;
}

void output_protect(const char *path, const char *input) {
  struct stat source;
  int failed = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(input, &source);
  if (!failed && strcmp(path, "-") != 0 && leads_to(path, &source))
    fatal_error("the output '%s' would overwrite the input", path);
}

/* The name under which PATH can be replaced by renaming, links followed; null if there is none.  */
static const char *replaceable_name(struct arena *arena, const char *path) {
  struct stat file, standard_output;
  if (lstat(path, &file) != 0)
    return path;
  if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
    return NULL;
  if (fstat(STDOUT_FILENO, &standard_output) == 0 && leads_to(path, &standard_output))
    return NULL;
  return realpath(path, arena_alloc(arena, PATH_MAX));
}

struct output output_open(struct arena *arena, const char *path, mode_t mode) {
  if (strcmp(path, "-") == 0)
    return (struct output){.stream = stdout};
  struct output output = {.path = path, .target = replaceable_name(arena, path)};
  int file;
  if (output.target == NULL) {
    file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
  } else {
    int folder_length = path_folder_length(output.target);
    char *temporary = arena_printf(arena, "%.*s.tigerc-XXXXXX", folder_length, output.target);
    output.temporary = temporary;
    file = cleanup_make_file(temporary);
    mode_t mask = umask(0);
    umask(mask);
    if (file >= 0)
      fchmod(file, mode & ~mask);
  }
  if (file < 0 || (output.stream = fdopen(file, "w")) == NULL)
    cannot_write(path);
  return output;
}

void output_commit(struct output *output) {
  if (output->stream == stdout)
    return;
  bool failed = ferror(output->stream);
  if (fclose(output->stream) != 0 || failed ||
      (output->temporary != NULL && rename(output->temporary, output->target) != 0))
    cannot_write(output->path);
}

void output_copy(struct arena *arena, const char *from, const char *path, mode_t mode) {
  FILE *in = fopen(from, "re");
  if (in == NULL)
    fatal_error("cannot read '%s': %s", from, strerror(errno));
  struct output output = output_open(arena, path, mode);
  char buffer[64 << 10];
  size_t count;
  while ((count = fread(buffer, 1, sizeof buffer, in)) > 0)
    fwrite(buffer, 1, count, output.stream);
  if (ferror(in))
    fatal_error("cannot read '%s': %s", from, strerror(errno));
  fclose(in);
  output_commit(&output);
}

void output_flush_standard(void) {
  if (fflush(stdout) != 0 || ferror(stdout))
    fatal_error("cannot write to standard output: %s", strerror(errno));
}

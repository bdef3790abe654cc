/* counts.c - saves a profile as runtime/profile.c does, but with the host's system calls.  */
#include "inspect/counts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "inspect/console.h"
#include "runtime/messages.h"
#include "runtime/profile_save.h"
#include "support/descriptor.h"

static long outcome(long result) {
  return result < 0 ? -errno : result;
}

static long open_file(const char *path, bool create) {
  return outcome(open(path, O_RDWR | (create ? O_CREAT | O_NOFOLLOW : 0), PROFILE_NEW_MODE));
}

static long examine(int descriptor, const char *path, struct file_facts *facts) {
  struct stat status = {0};
  long result = outcome(path != NULL ? stat(path, &status) : fstat(descriptor, &status));
  *facts = (struct file_facts){status.st_dev, status.st_ino, status.st_mode & PROFILE_PERMISSIONS,
                               S_ISREG(status.st_mode), status.st_size == 0};
  return result;
}

static long lock(int descriptor) {
  return outcome(flock(descriptor, LOCK_EX));
}

static long empty(int descriptor) {
  return outcome(ftruncate(descriptor, 0));
}

static long set_mode(int descriptor, unsigned mode) {
  return outcome(fchmod(descriptor, mode));
}

static long read_some(int descriptor, void *data, size_t bytes) {
  return outcome(descriptor_read(descriptor, data, bytes));
}

static long write_all(int descriptor, void *data, size_t bytes) {
  return -descriptor_write(descriptor, data, bytes);
}

static long close_file(int descriptor) {
  return outcome(close(descriptor));
}

static long read_link(const char *path, char *text, size_t room) {
  return outcome(readlink(path, text, room));
}

static long rename_file(const char *from, const char *to) {
  return outcome(rename(from, to));
}

static long remove_file(const char *path) {
  return outcome(unlink(path));
}

const struct tiger_profile *counts_start(struct arena *arena, const struct profile *profile) {
  if (profile == NULL || profile->table.file == NULL)
    return NULL;
  struct tiger_profile *counts = arena_copy(arena, &profile->table, sizeof *counts);
  counts->counts = NEW_ARRAY(arena, int64_t, 2 * profile->row_count);
  return counts;
}

void counts_save(const struct tiger_profile *counts, const char *source_name) {
  static const struct file_system system = {
      open_file,  examine,   lock,        empty,       set_mode, read_some,   write_all,
      close_file, read_link, rename_file, remove_file, ENOENT,   ENAMETOOLONG};
  if (counts == NULL)
    return;
  struct profile_saver saver = {.system = &system, .profile = counts};
  int error = profile_save(&saver);
  if (error != 0 || saver.problem != NULL)
    console_complain(TIGER_PROFILE_NOT_SAVED, source_name, counts->file,
                     error != 0 ? strerror(error) : saver.problem);
}

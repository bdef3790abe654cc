/* profile.c - saves the counts of a program built with -fprofile-generate.  */
#include "profile.h"

#include "errors.h"
#include "messages.h"
#include "profile_save.h"
#include "stream.h"
#include "text.h"

enum { O_RDWR = 02, O_CREAT = 0100, O_NOFOLLOW = 0400000, LOCK_EX = 2 };
enum { S_IFMT = 0170000, S_IFREG = 0100000 };

struct status {
  uint64_t device, inode, links;
  uint32_t mode, owners[3];
  uint64_t special_device, size, rest[11];
};

static long open_file(const char *path, bool create) {
  return system_call(SYS_OPEN, (uintptr_t)path, O_RDWR | (create ? O_CREAT | O_NOFOLLOW : 0),
                     PROFILE_NEW_MODE, 0);
}

static long examine(int descriptor, const char *path, struct file_facts *facts) {
  struct status status = {0};
  long result = path != NULL ? system_call(SYS_STAT, (uintptr_t)path, (uintptr_t)&status, 0, 0)
                             : system_call(SYS_FSTAT, descriptor, (uintptr_t)&status, 0, 0);
  *facts = (struct file_facts){status.device, status.inode, status.mode & PROFILE_PERMISSIONS,
                               (status.mode & S_IFMT) == S_IFREG, status.size == 0};
  return result;
}

static long lock(int descriptor) {
  return system_call(SYS_FLOCK, descriptor, LOCK_EX, 0, 0);
}

static long empty(int descriptor) {
  return system_call(SYS_FTRUNCATE, descriptor, 0, 0, 0);
}

static long set_mode(int descriptor, unsigned mode) {
  return system_call(SYS_FCHMOD, descriptor, mode, 0, 0);
}

static long write_all(int descriptor, void *data, size_t bytes) {
  return -stream_write(descriptor, data, bytes);
}

static long close_file(int descriptor) {
  return system_call(SYS_CLOSE, descriptor, 0, 0, 0);
}

static long read_link(const char *path, char *text, size_t room) {
  return system_call(SYS_READLINK, (uintptr_t)path, (uintptr_t)text, room, 0);
}

static long rename_file(const char *from, const char *to) {
  return system_call(SYS_RENAME, (uintptr_t)from, (uintptr_t)to, 0, 0);
}

static long remove_file(const char *path) {
  return system_call(SYS_UNLINK, (uintptr_t)path, 0, 0, 0);
}

void profile_add_to_file(void) {
  static const struct file_system system = {
      open_file,  examine,   lock,        empty,       set_mode, stream_read, write_all,
      close_file, read_link, rename_file, remove_file, ENOENT,   ENAMETOOLONG};
  static struct profile_saver saver;
  static struct text message;
  saver.system = &system;
  saver.profile = &tiger_profile;
  int error = profile_save(&saver);
  if (error == 0 && saver.problem == NULL)
    return;
  text_add(&message, TIGER_PROFILE_NOT_SAVED, tiger_program.source_name, tiger_profile.file,
           error != 0 ? error_text(error) : saver.problem);
  stream_write(STDERR, message.bytes, message.length);
}

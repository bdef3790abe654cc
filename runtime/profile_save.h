/* profile_save.h - adds a run's counts to its profile, for the runtime and the interpreter alike.

   The sum is written to a draft beside the profile, which then takes the profile's name.  The draft
   is also the lock: a run holds it from before it reads the old counts until the new are in place.
   So runs at the same time lose no counts, and a reader sees one whole file or another.  */
#ifndef TIGER_PROFILE_SAVE_H
#define TIGER_PROFILE_SAVE_H

#include "profile_text.h"

#define PROFILE_DRAFT_SUFFIX ".tigerc-draft"

enum { PROFILE_LONGEST_PATH = 4096, PROFILE_MOST_LINKS = 40 };
enum { PROFILE_PERMISSIONS = 0777, PROFILE_NEW_MODE = 0666 };

struct file_facts {
  uint64_t device, inode;
  unsigned mode;
  bool is_regular, is_empty;
};

/* The system's calls, which give a negated error number on failure.  */
struct file_system {
  long (*open)(const char *path, bool create); /* To read and write.  CREATE follows no link.  */
  long (*examine)(int descriptor, const char *path, struct file_facts *facts); /* PATH, if any.  */
  long (*lock)(int descriptor);
  long (*empty)(int descriptor);
  long (*set_mode)(int descriptor, unsigned mode);
  long (*read)(int descriptor, void *data, size_t bytes);
  long (*write)(int descriptor, void *data, size_t bytes); /* All of them.  */
  long (*close)(int descriptor);
  long (*read_link)(const char *path, char *text, size_t room);
  long (*rename)(const char *from, const char *to);
  long (*remove)(const char *path);
  int no_such_file, name_too_long; /* Its numbers for these errors.  */
};

/* Starts as zeros, but for the first two.  */
struct profile_saver {
  const struct file_system *system;
  const struct tiger_profile *profile;
  char path[2 * PROFILE_LONGEST_PATH];
  char draft[2 * PROFILE_LONGEST_PATH];
  struct profile_stream in, out;
  const char *problem; /* With the old file, at the line of IN.  */
};

/* Gives the end of the copy, or null if it stopped at the longest path.  */
static inline char *profile_copy_path(char *to, const char *from) {
  for (int i = 0; i < PROFILE_LONGEST_PATH; i++)
    if ((to[i] = from[i]) == '\0')
      return to + i;
  return NULL;
}

/* Follows symbolic links, which a new file would replace.  */
static inline long profile_find_paths(struct profile_saver *s) {
  char *end = profile_copy_path(s->path, s->profile->file);
  for (int links = 0; end != NULL && end - s->path < PROFILE_LONGEST_PATH; links++) {
    long length = s->system->read_link(s->path, s->draft, PROFILE_LONGEST_PATH);
    if (length < 0 || links == PROFILE_MOST_LINKS) {
      profile_copy_path(profile_copy_path(s->draft, s->path), PROFILE_DRAFT_SUFFIX);
      return 0;
    }
    s->draft[length] = '\0';
    while (end > s->path && (end[-1] != '/' || s->draft[0] == '/'))
      end--;
    end = profile_copy_path(end, s->draft);
  }
  return -s->system->name_too_long;
}

/* Gives the descriptor of the draft.  The run that held it before may have renamed it.  */
static inline long profile_lock_draft(struct profile_saver *s) {
  for (;;) {
    long draft = s->system->open(s->draft, true);
    if (draft < 0)
      return draft;
    struct file_facts held = {0}, named = {0};
    long result = s->system->lock((int)draft);
    if (result >= 0)
      result = s->system->examine((int)draft, NULL, &held);
    if (result >= 0 && s->system->examine(-1, s->draft, &named) >= 0 &&
        held.device == named.device && held.inode == named.inode)
      return draft;
    s->system->close((int)draft);
    if (result < 0)
      return result;
  }
}

/* An empty file, as mktemp leaves, holds nothing that could be lost.  */
static inline long profile_take_old_counts(struct profile_saver *s, int draft) {
  long old = s->system->open(s->path, false);
  if (old < 0)
    return old == -s->system->no_such_file ? 0 : old;
  struct file_facts facts = {0};
  long result = s->system->examine((int)old, NULL, &facts);
  s->in.descriptor = (int)old;
  s->in.transfer = s->system->read;
  if (!facts.is_empty)
    s->problem = profile_read(&s->in, s->profile, NULL);
  s->system->close((int)old);
  s->system->set_mode(draft, facts.mode);
  return result < 0 ? result : -s->in.error;
}

/* Gives 0 or the number of an error.  After 0, the saver may still have a PROBLEM.  Either way
   the old file is then as it was.  */
static inline int profile_save(struct profile_saver *s) {
  struct file_facts facts = {0};
  if (s->system->examine(-1, s->profile->file, &facts) >= 0 && !facts.is_regular) {
    s->problem = "it is not a regular file";
    return 0;
  }
  long result = profile_find_paths(s), draft = result < 0 ? result : profile_lock_draft(s);
  if (draft < 0)
    return (int)-draft;
  result = profile_take_old_counts(s, (int)draft);
  if (result >= 0 && s->problem == NULL) {
    s->out.descriptor = (int)draft;
    s->out.transfer = s->system->write;
    s->out.error = (int)-s->system->empty((int)draft);
    profile_write(&s->out, s->profile);
    result = s->out.error != 0 ? -s->out.error : s->system->rename(s->draft, s->path);
  }
  if (result < 0 || s->problem != NULL)
    s->system->remove(s->draft);
  s->system->close((int)draft);
  return (int)-result;
}

#endif

/* cgroup_search.h - finds the memory limit along the paths of /proc/self/cgroup.  The runtime and
   the compiler's interpreter both include this, so it needs no library and no particular machine.

   Each line there is ID:CONTROLLERS:PATH, with no controllers for version 2.  A container often
   sees only the last part of its path, mounted as the root, so every ancestor is tried.  */
#ifndef TIGER_CGROUP_SEARCH_H
#define TIGER_CGROUP_SEARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CGROUP_NO_LIMIT UINT64_MAX

/* A test links in the name of a folder of mock files.  Otherwise this is null.  */
extern const char cgroup_mock_root[] __attribute__((weak));

/* The includer's: reads at most SIZE bytes of a file, and says how many.  None if it is missing. */
static size_t cgroup_read(const char *path, char *contents, size_t size);

/* What does not fit is dropped, and then names no file.  */
struct cgroup_path {
  size_t length;
  char bytes[8192];
};

static void cgroup_append(struct cgroup_path *path, const char *text, size_t most) {
  for (; most > 0 && *text != '\0' && path->length + 1 < sizeof path->bytes; most--)
    path->bytes[path->length++] = *text++;
  path->bytes[path->length] = '\0';
}

static void cgroup_start(struct cgroup_path *path, const char *text) {
  path->length = 0;
  cgroup_append(path, cgroup_mock_root != NULL ? cgroup_mock_root : "", SIZE_MAX);
  cgroup_append(path, text, SIZE_MAX);
}

static uint64_t cgroup_least(uint64_t a, uint64_t b) {
  return a < b ? a : b;
}

static uint64_t cgroup_read_limit(const char *path) {
  const uint64_t beyond_any_machine = UINT64_C(1) << 56;
  char contents[32];
  size_t length = cgroup_read(path, contents, sizeof contents), digits = 0;
  uint64_t limit = 0;
  for (; digits < length && contents[digits] >= '0' && contents[digits] <= '9'; digits++)
    limit = cgroup_least(limit * 10 + (uint64_t)(contents[digits] - '0'), beyond_any_machine);
  return digits > 0 && (digits == length || contents[digits] == '\n') ? limit : CGROUP_NO_LIMIT;
}

/* The least FILE of GROUP and its ancestors, in the hierarchy that is mounted as NAME.  */
static uint64_t cgroup_walk(const char *name, const char *group, const char *file) {
  struct cgroup_path path;
  cgroup_start(&path, "/sys/fs/cgroup/");
  cgroup_append(&path, name, SIZE_MAX);
  uint64_t least = CGROUP_NO_LIMIT;
  for (const char *rest = group;; rest++) {
    if (*rest == '/' || *rest == '\0') {
      size_t folder = path.length;
      cgroup_append(&path, file, SIZE_MAX);
      least = cgroup_least(least, cgroup_read_limit(path.bytes));
      path.length = folder;
      if (*rest == '\0' || rest[1] == '\0')
        return least;
    }
    cgroup_append(&path, rest, 1);
  }
}

/* Whether WORD is one of the parts into which SEPARATOR divides TEXT.  */
static bool cgroup_has_part(const char *text, char separator, const char *word) {
  for (const char *part = text; *part != '\0'; part++) {
    size_t same = 0;
    while (word[same] != '\0' && part[same] == word[same])
      same++;
    if ((part == text || part[-1] == separator) && word[same] == '\0' &&
        (part[same] == separator || part[same] == '\0'))
      return true;
  }
  return false;
}

static uint64_t cgroup_limit_of(const char *controllers, const char *group) {
  if (*group != '/' || cgroup_has_part(group, '/', "..")) /* Outside our namespace.  */
    return CGROUP_NO_LIMIT;
  if (*controllers == '\0') /* Beside version 1, it is mounted one level down.  */
    return cgroup_least(cgroup_walk(".", group, "/memory.max"),
                        cgroup_walk("unified", group, "/memory.max"));
  if (!cgroup_has_part(controllers, ',', "memory"))
    return CGROUP_NO_LIMIT;
  /* Controllers that share a hierarchy have it under their joint name, or each its own.  */
  const char *file = "/memory.limit_in_bytes";
  uint64_t limit = cgroup_walk("memory", group, file);
  return limit != CGROUP_NO_LIMIT ? limit : cgroup_walk(controllers, group, file);
}

/* Gives the text at *REST up to SEPARATOR, and steps over both.  */
static char *cgroup_take_until(char **rest, char separator) {
  char *start = *rest, *end = start;
  while (*end != separator && *end != '\0')
    end++;
  *rest = *end == separator ? end + 1 : end;
  *end = '\0';
  return start;
}

/* The least limit of this process's control groups and their ancestors.  A file that is missing or
   malformed sets none.  */
static uint64_t cgroup_search(void) {
  char lines[16384]; /* Paths are far shorter than the kernel allows.  */
  struct cgroup_path path;
  cgroup_start(&path, "/proc/self/cgroup");
  lines[cgroup_read(path.bytes, lines, sizeof lines - 1)] = '\0';

  uint64_t least = CGROUP_NO_LIMIT;
  for (char *rest = lines; *rest != '\0';) {
    char *line = cgroup_take_until(&rest, '\n');
    cgroup_take_until(&line, ':');
    const char *controllers = cgroup_take_until(&line, ':');
    least = cgroup_least(least, cgroup_limit_of(controllers, line));
  }
  return least;
}

#endif

/* locate.c - finds the runtime's folder from that of the running program.  */
#include "driver/locate.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "driver/folders.h"
#include "support/path.h"
#include "support/vec.h"

typedef VEC(const char *) name_vec;

/* The names along the absolute PATH, with `.' and `..' worked out.  */
static name_vec names_along(struct arena *arena, const char *path) {
  name_vec names = {0};
  for (char *rest = arena_printf(arena, "%s", path); rest != NULL;) {
    const char *name = strsep(&rest, "/");
    if (strcmp(name, "..") == 0)
      names.count -= names.count > 0 ? 1 : 0;
    else if (name[0] != '\0' && strcmp(name, ".") != 0)
      VEC_PUSH(arena, names, name);
  }
  return names;
}

/* The way from the folder FROM to the folder TO, with a slash after each step.  */
static const char *way_between(struct arena *arena, const char *from, const char *to) {
  name_vec up = names_along(arena, from), down = names_along(arena, to);
  int shared = 0;
  while (shared < up.count && shared < down.count && strcmp(up.at[shared], down.at[shared]) == 0)
    shared++;
  const char *way = "";
  for (int i = shared; i < up.count; i++)
    way = arena_printf(arena, "%s../", way);
  for (int i = shared; i < down.count; i++)
    way = arena_printf(arena, "%s%s/", way, down.at[i]);
  return way;
}

/* NAME, after going WAY from the folder of SELF, a path with no links.  */
static const char *beside(struct arena *arena, const char *self, const char *way,
                          const char *name) {
  name_vec names = names_along(
      arena, arena_printf(arena, "%.*s%s%s", path_folder_length(self), self, way, name));
  const char *path = "";
  VEC_EACH(each, names)
    path = arena_printf(arena, "%s/%s", path, each);
  return path;
}

const char *locate_runtime_file(struct arena *arena, const char *name) {
  const char *configured = arena_printf(arena, "%s/%s", RUNTIME_FOLDER, name);
  char self[PATH_MAX];
  if (realpath("/proc/self/exe", self) == NULL)
    return configured;
  const char *in_build_tree = beside(arena, self, "../runtime/", name);
  const char *installed =
      beside(arena, self, way_between(arena, PROGRAM_FOLDER, RUNTIME_FOLDER), name);
  /* The last is for a program that was copied alone, or whose folder is a link.  */
  const char *paths[] = {in_build_tree, installed, configured};
  for (int i = 0; i < COUNT_OF(paths); i++)
    if (access(paths[i], F_OK) == 0)
      return paths[i];
  return installed;
}

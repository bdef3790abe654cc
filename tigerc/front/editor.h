/* editor.h - what an editor tells the front end, and what it learns that the tree does not hold. */
#ifndef TIGERC_FRONT_EDITOR_H
#define TIGERC_FRONT_EDITOR_H

#include "front/env.h"

struct editor {
  /* In place of the file system, for imports and preludes.  */
  bool (*has_file)(struct editor *editor, const char *path);
  struct source (*read_file)(struct editor *editor, const char *path);

  bool is_imported, is_prelude; /* What the first file is meant for.  */
  const char *cursor;           /* Null, or a place in the text of one of the files.  */
};

struct use {
  struct span span;
  struct binding binding;
};

/* What semant has looked up.  Fields and members are not here: the tree has their types.  */
struct uses {
  const struct editor *editor; /* Good only while the program is checked.  */
  VEC(struct use) list;

  /* If a name that was looked up starts at or runs over the cursor: what it could have been.  */
  bool is_at_name;
  enum meaning wanted;
  VEC(struct binding) in_scope; /* The innermost first.  */
  VEC(const struct function *) attributes;
};

#endif

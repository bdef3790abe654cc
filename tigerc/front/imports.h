/* imports.h - a program with its preludes and its imports, as one tree.  */
#ifndef TIGERC_FRONT_IMPORTS_H
#define TIGERC_FRONT_IMPORTS_H

#include "front/absyn.h"
#include "support/diagnostic.h"

struct import_options {
  word_vec preludes, folders;
  struct editor *editor; /* May be null (editor.h).  */
  bool is_forgiving;     /* Unfinished text is finished, and an import that fails is left out.  */
};

/* Reads DIAG's source in the dialect RULES, and gives DIAG a source that has all the files.
   Whatever the errors, the result is a program that semant accepts as input.  */
struct program *read_program(struct diagnostics *diag, dialect rules,
                             const struct import_options *options);

#endif

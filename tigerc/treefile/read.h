/* read.h - from the text of a tree file to its terms, and the questions that one can ask of it.
   Errors go to DIAG, whose source is the file.  */
#ifndef TIGERC_TREEFILE_READ_H
#define TIGERC_TREEFILE_READ_H

#include "treefile/file.h"

/* The result lives in DIAG's arena, and is whole only if there was no error.  This needs little
   stack; all that follows recurses on the file's HEIGHT.  */
struct tree_file *tree_file_parse(struct diagnostics *diag);

/* Finds what the names stand for, and the frames.  What is unknown is an error only if it is a
   label.  */
void tree_file_resolve(struct diagnostics *diag, struct tree_file *file);

/* The rest need a resolved file.  */

void tree_file_require_runnable(struct diagnostics *diag, const struct tree_file *file);

enum tree_form { TREE_FORM_CANON, TREE_FORM_BLOCKS, TREE_FORM_TRACES }; /* --check-form.  */
void tree_file_require_form(struct diagnostics *diag, const struct tree_file *file,
                            enum tree_form form);

#endif

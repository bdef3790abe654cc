/* trees.h - what the command line can ask of a tree file, or of a Tiger program as one.  */
#ifndef TIGERC_CORE_TREES_H
#define TIGERC_CORE_TREES_H

#include "core/options.h"
#include "treefile/run/steps.h"

/* Reports to DIAG whatever keeps the parsed FILE from serving as OPTIONS ask.  */
void trees_check(const struct options *options, struct diagnostics *diag, struct tree_file *file);

/* PROGRAM, whose escapes are known, as a resolved tree file in DIAG's arena.  */
struct tree_file *trees_of_program(const struct options *options, struct diagnostics *diag,
                                   const struct program *program);

/* --tiles.  Errors in FILE go to DIAG.  So do those in the description, which is then its source.
 */
void trees_tile(const struct options *options, struct diagnostics *diag,
                const struct tree_file *file);

/* --emit-tree.  */
void trees_emit(FILE *out, const struct options *options, const struct tree_file *file);

/* What --interpret is to run.  */
const struct tree_steps *trees_to_interpret(const struct options *options,
                                            const struct tree_file *file);

#endif

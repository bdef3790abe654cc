/* from_tiger.h - a Tiger program as a tree file.  */
#ifndef TIGERC_TREEFILE_FROM_TIGER_H
#define TIGERC_TREEFILE_FROM_TIGER_H

#include "ir/unit.h"
#include "treefile/file.h"

/* UNIT is as translation leaves it, without the optimiser or a profile.  The result lives in ARENA,
   does not point into UNIT, and is not yet resolved.  */
struct tree_file *tree_file_from_tiger(struct arena *arena, const struct source *source,
                                       const struct unit *unit);

#endif

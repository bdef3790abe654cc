/* lower.h - a tree file as the pipeline's trees.

   They stay as she wrote them, but for moves from the parameters to any places in memory, and a
   RETURN of RV at the end.  So every CALL also assigns to RV, and no tree says so.  */
#ifndef TIGERC_TREEFILE_LOWER_H
#define TIGERC_TREEFILE_LOWER_H

#include "ir/unit.h"
#include "treefile/file.h"

/* The second takes the place of TREE_FP in a PROC that assigns to its frame pointer.  */
enum { RV_TEMP = FIRST_TEMP + RV_INDEX, FP_TEMP = FIRST_TEMP + FP_INDEX };

/* FILE must be resolved.  A proc's id is its index in FILE.  */
struct unit *tree_file_lower(struct arena *arena, const struct tree_file *file);

static inline int index_of_callee(const struct callee *callee) {
  return callee->id - LIBRARY_COUNT;
}

#endif

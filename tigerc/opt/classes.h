/* classes.h - sorts the accesses of a unit into classes of memory.  */
#ifndef TIGERC_OPT_CLASSES_H
#define TIGERC_OPT_CLASSES_H

#include "opt/summary.h"

enum { CLASS_UNASSIGNED, CLASS_OF_THE_REST, FIRST_VARIABLE_CLASS };

/* Sets the CLASS of each access.  Gives, by the id of a proc, the classes that a call of it can
   affect as far as its caller can tell; that lives in ARENA.  */
const struct class_set *assign_classes(const struct optimiser *optimiser, struct arena *arena);

#endif

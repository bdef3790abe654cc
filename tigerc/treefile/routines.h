/* routines.h - the runtime of tree files: Tiger's library, and what the book's translation calls.
 */
#ifndef TIGERC_TREEFILE_ROUTINES_H
#define TIGERC_TREEFILE_ROUTINES_H

#include <stdbool.h>

#include "support/library.h"

enum service { SERVICE_LIBRARY, SERVICE_INIT_ARRAY, SERVICE_ALLOC_RECORD, SERVICE_MALLOC };

struct tree_routine {
  const struct library_routine *row; /* Its parameters, result and flags.  Null if it is none.  */
  enum service service;              /* For SERVICE_LIBRARY, ROW is one of library.def.  */
  bool takes_link;                   /* Before its parameters.  */
};

/* LINKED is the file's setting.  */
struct tree_routine tree_routine_named(const char *name, bool linked);

/* Without any link.  */
int tree_routine_parameters(struct tree_routine routine);

#endif

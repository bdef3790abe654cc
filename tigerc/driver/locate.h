/* locate.h - where tigerc's own files are.  As GCC does, it goes from its own place, so that an
   installation works under any prefix, and after it is moved.  */
#ifndef TIGERC_DRIVER_LOCATE_H
#define TIGERC_DRIVER_LOCATE_H

#include "support/arena.h"

/* The path of NAME, a file of the runtime's folder.  If it is nowhere, the path that it should
   have.  */
const char *locate_runtime_file(struct arena *arena, const char *name);

#endif

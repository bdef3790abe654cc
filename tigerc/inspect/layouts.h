/* layouts.h - the dump of records, objects, closures and tables of methods.  */
#ifndef TIGERC_INSPECT_LAYOUTS_H
#define TIGERC_INSPECT_LAYOUTS_H

#include "front/absyn.h"
#include "support/printer.h"

/* PROGRAM is desugared.  Its types belong to no FUNCTION, so all are shown.  */
void dump_layouts(struct printer *printer, const struct program *program, const char *function);

#endif

/* frames.h - the dump of chapter 6: which variables escape, and a drawing of each frame.  */
#ifndef TIGERC_INSPECT_FRAMES_H
#define TIGERC_INSPECT_FRAMES_H

#include "support/printer.h"
#include "translate/lowering.h"

/* PROGRAM has been through escape_analyse.  Unless NAME is null, only its functions are shown.  */
void dump_escapes(struct printer *printer, const struct program *program,
                  struct lowering_options options, const char *name);

#endif

/* emit.h - writes an allocated function for the GNU assembler (Appel, chapter 12).  */
#ifndef TIGERC_X86_EMIT_H
#define TIGERC_X86_EMIT_H

#include "support/printer.h"
#include "x86/module.h"

struct debug;

/* Writes FN with its prologue, its paths out of line and its frame maps.  It may be written more
   than once, to different printers; the count of maps is returned.  DEBUG may be null.  */
int emit_function(struct printer *printer, const struct module *module, struct assem_fn *fn,
                  struct debug *debug);

/* The caller-save registers that a call of the allocated FN leaves as they were.  */
register_set preserved_registers(const struct assem_fn *fn);

#endif

/* print.h - the dump of SSA form.  */
#ifndef TIGERC_OPT_PRINT_H
#define TIGERC_OPT_PRINT_H

#include "opt/ssa.h"
#include "support/printer.h"

void print_ssa(struct printer *printer, const struct ssa *ssa);

#endif

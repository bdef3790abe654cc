/* dwarf.h - the entries of .debug_info, in DWARF 4: functions, scopes, variables and types.  */
#ifndef TIGERC_X86_DEBUG_DWARF_H
#define TIGERC_X86_DEBUG_DWARF_H

#include "translate/lowering.h"
#include "x86/debug/scopes.h"
#include "x86/module.h"

/* SCOPES must have been given all the code of MODULE.  */
void dwarf_write(FILE *out, const struct module *module, const struct lowering *lowering,
                 const struct debug_scopes *scopes);

#endif

/* primitives.h - the code through which a program calls C.  */
#ifndef TIGERC_X86_PRIMITIVES_H
#define TIGERC_X86_PRIMITIVES_H

#include <stdio.h>

#include "ir/unit.h"

/* Defines the callee of each primitive of UNIT, whether or not any call of it is left.  */
void write_primitives(FILE *out, const struct unit *unit);

#endif

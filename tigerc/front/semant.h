/* semant.h - binds names to declarations and checks types (Appel, chapter 5).  */
#ifndef TIGERC_FRONT_SEMANT_H
#define TIGERC_FRONT_SEMANT_H

#include "front/absyn.h"
#include "support/diagnostic.h"

/* Fills in the members of PROGRAM that absyn.h marks "semant".  They are complete only if DIAG
   holds no error afterwards.  */
void semant(struct arena *arena, struct diagnostics *diag, struct program *program);

#endif

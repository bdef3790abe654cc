/* translate.h - from abstract syntax to trees (Appel, chapter 7).  */
#ifndef TIGERC_TRANSLATE_TRANSLATE_H
#define TIGERC_TRANSLATE_TRANSLATE_H

#include "translate/lowering.h"

struct outline;

/* Gives each proc of L its BODY, and analyses the calls.  OUTLINE may be null.  */
void translate(struct lowering *l, struct outline *outline);

#endif

/* translate.h - from abstract syntax to trees (Appel, chapter 7).  */
#ifndef TIGERC_IR_TRANSLATE_H
#define TIGERC_IR_TRANSLATE_H

#include "ir/frame.h"

/* Gives each proc of UNIT its BODY, and analyses the calls.  With EXIT_VALUE a main program of type
   int returns its value; otherwise it returns 0.  */
void translate(struct unit *unit, bool exit_value);

#endif

/* outline.h - the form that each expression took, and its conversion, for --dump=forms.  */
#ifndef TIGERC_TRANSLATE_OUTLINE_H
#define TIGERC_TRANSLATE_OUTLINE_H

#include "front/absyn.h"
#include "support/printer.h"
#include "translate/forms.h"

/* An empty record for PROGRAM, which lives in ARENA.  */
struct outline *outline_new(struct arena *arena, const struct program *program);

/* Records that E became FORM, unless OUTLINE is null, and makes FORM report its conversion.  */
void outline_add(struct outline *outline, const struct exp *e, struct form *form);

/* Records that FORM is being converted TO another, if it is in an outline.  */
void outline_convert(struct form form, enum form_kind to);

/* A line for each expression of PROC, in the order of the text.  Translation must be over.  */
void outline_print(struct printer *printer, struct outline *outline, const struct proc *proc);

#endif

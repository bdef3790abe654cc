/* counting.h - where translation meets a profile.  A branch gets the counts that were read for it,
   and code to count its ways if the program is to make a profile.  With no profile, each of these
   gives back what it is given.  */
#ifndef TIGERC_TRANSLATE_COUNTING_H
#define TIGERC_TRANSLATE_COUNTING_H

#include "translate/forms.h"
#include "translate/lowering.h"

/* BODY, which is all of the builder's proc.  */
struct tree_stm *counted_entry(struct lowering *l, struct tree_builder *b, struct tree_stm *body);

/* CJUMP, which is branch WHICH of E, from 0.  Its labels may be patched later.  */
struct tree_stm *counted_cjump(struct lowering *l, struct tree_builder *b, const struct exp *e,
                               int which, struct tree_stm *cjump);

/* What un_cx makes of FORM, the translation of E.  */
struct cx *counted_test(struct lowering *l, struct tree_builder *b, const struct exp *e,
                        struct form form);

#endif

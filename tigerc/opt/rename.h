/* rename.h - variables, and how they come into SSA form (Appel, chapter 19).

   Besides building the form, this mends it.  A pass that copies blocks first turns the values that
   leave them into variables, then copies as it likes, and then renames.  */
#ifndef TIGERC_OPT_RENAME_H
#define TIGERC_OPT_RENAME_H

#include "opt/ssa.h"

int ssa_new_variable(struct ssa *ssa, enum value_kind kind, const char *name);
struct value *ssa_get(const struct cursor *c, int variable);
void ssa_set(const struct cursor *c, int variable, struct value *value);

/* Turns the load or store of a static into a GET or a SET of VARIABLE.  */
void ssa_divert(struct ssa *ssa, struct value *access, int variable);

/* REGIONS numbers some sets of blocks from 1, by block id.  Each value that is used outside its
   region now gets there through a variable.  */
void ssa_demote(struct ssa *ssa, const int *regions);

/* Replaces all variables with values and phis, and tidies.  One read before it is set is zero.  */
void ssa_rename(struct ssa *ssa);

/* The same, unless the phis would have more arguments than MOST in all; then the function is of no
   further use.  Says whether it finished.  */
bool ssa_rename_within(struct ssa *ssa, int64_t most);

#endif

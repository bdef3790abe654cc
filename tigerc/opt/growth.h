/* growth.h - where in the whole program a string may be open (runtime/abi.h), and so can grow in
   place.  Any choice would be sound, since owners.c seals a string that goes anywhere else.  */
#ifndef TIGERC_OPT_GROWTH_H
#define TIGERC_OPT_GROWTH_H

#include "opt/summary.h"

/* What one use does with a string.  */
enum role {
  ROLE_SHARES, /* It may keep it, so the string must be sealed.  */
  ROLE_READS,  /* It is done with it at once.  */
  ROLE_TAKES,  /* It becomes the only holder, if the string is open.  */
};

/* Looks at every function the first time, which must be before any is freed.  Null if the program
   never calls concat.  */
const struct growth *growth_of(struct optimiser *optimiser);

/* Whether a variable, a field or an element holds open strings.  */
bool place_is_open(const struct growth *growth, const struct access *access);
bool result_is_open(const struct growth *growth, const struct proc *proc);
enum role parameter_role(const struct growth *growth, const struct proc *proc, int index);

/* Of argument INDEX of USER, which is in PROC.  A concat reads, and a phi shares, unless owners.c
   finds a better use for them.  */
enum role role_of(const struct growth *growth, const struct proc *proc, const struct value *user,
                  int index);

/* Adds to VALUES all that the phis among them merge.  MARKS, by id, keeps any from coming twice. */
void gather_sources(struct arena *arena, value_vec *values, bool *marks);

#endif

/* corruptions.h - ways to damage the compiler's IR, each against one check of the verifier.  */
#ifndef TESTSUITE_VERIFIER_CORRUPTIONS_H
#define TESTSUITE_VERIFIER_CORRUPTIONS_H

#include "inspect/stage.h"
#include "ir/tree.h"

struct victim {
  const struct stage *stage;
  struct tree_builder *b;
};

struct corruption {
  const char *pass;      /* After which it is done.  */
  const char *invariant; /* That the verifier must then name.  */
  void (*apply)(struct victim *v);
};

/* Each list ends with a null PASS.  */
extern const struct corruption tree_corruptions[], ssa_corruptions[], instr_corruptions[];

#endif

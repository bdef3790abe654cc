/* desugar.h - turns a program of a dialect into one that chapters 6 and 7 can translate.
   Objects, closures and cells become records, and their code becomes ordinary functions.  */
#ifndef TIGERC_TRANSLATE_DESUGAR_H
#define TIGERC_TRANSLATE_DESUGAR_H

#include "front/absyn.h"

struct desugar_options {
  bool by_tags;      /* Every call is direct: see dispatch.c.  */
  bool for_debugger; /* A function has a variable for each that it has captured.  */
};

/* WRITTEN has passed semant without errors.  If it needs nothing, that is the result.  */
struct program *desugar(struct arena *arena, struct program *written,
                        struct desugar_options options);

#endif

/* schedule.h - the pipeline as data: what passes.c lists, and pipeline.c runs.  */
#ifndef TIGERC_CORE_SCHEDULE_H
#define TIGERC_CORE_SCHEDULE_H

#include "core/pipeline.h"
#include "inspect/stage.h"

/* What the passes work on.  */
struct pipeline {
  const struct pipeline_options *options;
  struct timings *timings;
  FILE *assembly;
  int wanted_steps; /* The rest lead to nothing that anyone needs.  */
  struct arena unit_arena, function_arena;
  struct lowering *lowering;   /* Null for a tree file.  */
  struct native *native;       /* Null for Tiger.  */
  struct optimiser *optimiser; /* Null unless the passes on SSA form run.  */
  struct debug *debug;         /* Null without -g.  */
  struct stage stage;
};

enum pass_id {
#define PASS(id, ...) PASS_##id,
#include "core/passes.def"
#undef PASS
  PASS_COUNT
};

enum pass_kind {
  KIND_STAGE,        /* Of the book's pipeline.  */
  KIND_CONVERSION,   /* To or from SSA form.  */
  KIND_OPTIMISATION, /* May be switched off.  */
  KIND_RETIRED,      /* Does nothing now, but options may still name it.  */
};

/* It has RUN or OPTIMISE, or neither if it only gives a name to a form.  */
struct pass {
  const char *name;
  enum pass_kind kind;
  enum ir_form form; /* Afterwards.  */
  void (*run)(struct pipeline *p);
  void (*optimise)(struct ssa *ssa);
  const char *purpose;
};

extern const struct pass passes[PASS_COUNT];

static inline pass_set set_of(enum pass_id pass) {
  return (pass_set)1 << pass;
}

enum phase {
  PHASE_TREES,   /* Each step goes over all functions before the next begins.  */
  PHASE_EARLY,   /* One function after another, callees first, to make them fit to inline.  */
  PHASE_WHOLE,   /* Those that remain all go through this, to follow one plan for the program.  */
  PHASE_LATE,    /* The functions that remain go one at a time through this...  */
  PHASE_BACK_END /* ...and this, and then free what they needed.  */
};

enum condition {
  WHEN_ALWAYS,
  WHEN_NOT_HUGE, /* A repeat, which a huge function does without.  */
  WHEN_GROWN,    /* The last step that always runs, or repeats, has added code.  */
};

/* One run of a pass.  */
struct pass_run {
  enum phase phase;
  enum pass_id pass;
  enum condition condition;
  const char *label;  /* Addresses of the page name it so, and users keep those.  */
  const char *reason; /* For a repeat, in place of the pass's purpose.  */
};

extern const struct pass_run schedule[];
extern const int schedule_length;

/* It is an internal error if the COUNT STEPS break an order that matters, or repeat a label.  */
void schedule_verify(const struct pass_run *steps, int count);

#endif

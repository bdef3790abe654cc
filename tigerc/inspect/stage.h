/* stage.h - the pipeline as it stands after one pass over one function, for those who watch it.  */
#ifndef TIGERC_INSPECT_STAGE_H
#define TIGERC_INSPECT_STAGE_H

#include "back/story.h"
#include "front/absyn.h"
#include "support/printer.h"
#include "translate/lowering.h"
#include "x86/module.h"

/* The stages that come before the table of passes.  */
struct front_stage {
  const char *name, *purpose;
  void (*print)(struct printer *printer, const struct program *program, const char *function);
  enum { SHOWS_PARSED, SHOWS_CHECKED, SHOWS_DESUGARED } shows;
  bool is_for_dialects; /* The page has it only for a program that was desugared.  */
  /* In place of PRINT, if what it shows depends on how the program is lowered.  */
  void (*print_lowered)(struct printer *printer, const struct program *program,
                        struct lowering_options options, const char *function);
};

enum { FRONT_STAGE_COUNT = 7 };
extern const struct front_stage front_stages[FRONT_STAGE_COUNT];

/* Writes what --dump shows of PROGRAM, or only of its functions called FUNCTION.  */
void front_stage_print(struct printer *printer, const struct front_stage *stage,
                       const struct program *program, struct lowering_options options,
                       const char *function);

/* The form that the function is in.  */
enum ir_form {
  IR_FORMS, /* This and the next two are the same trees.  */
  IR_TREE,
  IR_REWRITES,
  IR_CANON,
  IR_BLOCKS,
  IR_SSA,
  IR_TRACES,
  IR_INSTRS,
  IR_LIVENESS, /* The same instructions.  */
  IR_COLORED,
  IR_ASSEMBLY,
};

struct stage {
  const char *pass, *purpose;
  const char *label; /* Of this run of the pass.  */
  int position;      /* In the schedule.  */
  bool optimises;    /* It runs only at -O2.  */
  bool iterations;   /* The dump of liveness shows each one.  */
  enum ir_form form;
  struct unit *unit; /* Lasts until the pipeline ends; the rest, until the next pass.  */
  struct proc *proc;
  struct ssa *ssa;       /* In IR_SSA.  */
  struct module *module; /* From the late passes on; the next from IR_INSTRS on.  */
  struct assem_fn *fn;
  struct story *story;     /* From IR_COLORED on, if anyone watches that.  */
  struct outline *outline; /* If anyone watches IR_FORMS.  */
  int *rewritten_nodes;    /* How many the dumps of IR_REWRITES have shown so far.  */
};

/* Writes what --dump shows.  */
void stage_print(struct printer *printer, const struct stage *stage);

/* Checks the invariants of its form, for --verify.  */
void stage_verify(const struct stage *stage);

#endif

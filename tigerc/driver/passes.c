/* passes.c - the pipeline as data.  One loop runs it, and gives every pass its timing, its dump and
   its verification by name.  */
#include "driver/passes.h"

#include <string.h>

#include "back/regalloc.h"
#include "back/verify.h"
#include "driver/timings.h"
#include "inspect/stage.h"
#include "ir/canon.h"
#include "ir/translate.h"
#include "x86/debug.h"
#include "x86/emit.h"
#include "x86/munch.h"

struct pipeline {
  const struct pipeline_options *options;
  struct timings *timings;
  FILE *assembly;
  struct debug *debug;
  bool optimising;
  pass_set wanted; /* Those whose result someone needs.  */
  struct arena unit_arena, function_arena;
  struct stage stage;
};

/* The first passes each go over all functions before the next begins.  The back end takes one
   function all the way, and then frees what it needed for that.  */
enum phase { PHASE_TREES, PHASE_BACK_END };

struct pass {
  const char *name;
  enum phase phase;
  void (*run)(struct pipeline *p);
  enum ir_form form; /* Afterwards.  */
  const char *purpose;
};

static void run_canon(struct pipeline *p) {
  canon_linearize(&p->unit_arena, p->stage.proc);
}

static void run_blocks(struct pipeline *p) {
  canon_basic_blocks(&p->unit_arena, p->stage.proc);
}

static void run_traces(struct pipeline *p) {
  canon_trace_schedule(&p->unit_arena, p->stage.proc);
}

static void run_munch(struct pipeline *p) {
  p->stage.fn = munch(&p->function_arena, p->stage.module, p->stage.proc);
}

static void run_regalloc(struct pipeline *p) {
  struct stage *stage = &p->stage;
  stage->story = NULL;
  if ((p->options->dumped | p->options->observer.passes) & passes_named("regalloc")) {
    stage->story = NEW(&p->function_arena, struct story);
    stage->story->arena = &p->function_arena;
  }
  regalloc(stage->fn, p->optimising, stage->story);
  if (stage->module->options.known_clobbers)
    stage->module->preserved[stage->proc->source->id] = preserved_registers(stage->fn);
}

static void run_emit(struct pipeline *p) {
  if (p->assembly != NULL)
    p->stage.module->frame_map_count += emit_function(&(struct printer){.out = p->assembly},
                                                      p->stage.module, p->stage.fn, p->debug);
}

/* clang-format off */
static const struct pass passes[] = {
  {"tree",     PHASE_TREES,    NULL,         IR_TREE,     "translate to trees"},
  {"canon",    PHASE_TREES,    run_canon,    IR_CANON,    "make the trees canonical"},
  {"blocks",   PHASE_TREES,    run_blocks,   IR_BLOCKS,   "form basic blocks"},
  {"traces",   PHASE_BACK_END, run_traces,   IR_TRACES,   "order the blocks in traces"},
  {"munch",    PHASE_BACK_END, run_munch,    IR_INSTRS,   "select instructions"},
  {"liveness", PHASE_BACK_END, NULL,         IR_LIVENESS, "find what is live"},
  {"regalloc", PHASE_BACK_END, run_regalloc, IR_COLORED,  "allocate registers"},
  {"asm",      PHASE_BACK_END, run_emit,     IR_ASSEMBLY, "write assembly"},
};
/* clang-format on */

static pass_set set_of(int pass) {
  return (pass_set)1 << pass;
}

pass_set passes_named(const char *name) {
  pass_set named = 0;
  for (int i = 0; i < COUNT_OF(passes); i++)
    if (strcmp(passes[i].name, name) == 0)
      named |= set_of(i);
  return named;
}

pass_set passes_of_optimiser(void) {
  return 0;
}

pass_set passes_optional(void) {
  return 0;
}

void passes_list(FILE *out, pass_set set) {
  for (int i = 0; i < COUNT_OF(passes); i++)
    if (set & set_of(i)) {
      fprintf(out, "%-14s%s\n", passes[i].name, passes[i].purpose);
      set &= ~passes_named(passes[i].name);
    }
}

static void verify(const struct stage *stage) {
  struct arena arena = {0};
  const struct verifier v = {&arena, stage->proc, stage->pass};
  switch (stage->form) {
  case IR_TREE: verify_tree(&v); break;
  case IR_CANON: verify_canon(&v); break;
  case IR_BLOCKS: verify_blocks(&v); break;
  case IR_SSA: break;
  case IR_TRACES: verify_traces(&v); break;
  case IR_INSTRS: verify_instrs(&v, stage->fn); break;
  case IR_COLORED: verify_coloring(&v, stage->fn); break;
  case IR_LIVENESS:
  case IR_ASSEMBLY: break;
  }
  arena_free(&arena);
}

static void show(struct pipeline *p, int pass) {
  const struct pipeline_options *options = p->options;
  const char *name = p->stage.proc->source->name.symbol->text;
  if (options->function != NULL && strcmp(options->function, name) != 0)
    return;
  if (options->dumped & set_of(pass)) {
    /* The assembler's own comments start differently, and its dump is fit to assemble.  */
    printf(p->stage.form == IR_ASSEMBLY ? "# %s\n" : "; %s\n", p->stage.pass);
    stage_print(&(struct printer){.out = stdout}, &p->stage);
    putchar('\n');
  }
  if (options->observer.passes & set_of(pass))
    options->observer.after_pass(options->observer.data, &p->stage);
  timings_charge(p->timings, "dump");
}

static void run_pass(struct pipeline *p, int i, struct proc *proc) {
  const struct pass *pass = &passes[i];
  if (p->wanted >> i == 0 || (p->options->disabled & set_of(i)))
    return;
  p->stage.proc = proc;
  p->stage.pass = pass->name;
  p->stage.purpose = pass->purpose;
  p->stage.position = i;
  p->stage.optimises = (passes_of_optimiser() & set_of(i)) != 0;
  p->stage.form = pass->form;
  if (pass->run != NULL) {
    pass->run(p);
    timings_charge(p->timings, pass->name);
  }
  if (p->options->verify) {
    verify(&p->stage);
    timings_charge(p->timings, "verify");
  }
  if ((p->options->dumped | p->options->observer.passes) & set_of(i))
    show(p, i);
}

static void run_phase(struct pipeline *p, enum phase phase, struct proc *proc) {
  for (int i = 0; i < COUNT_OF(passes); i++)
    if (passes[i].phase == phase)
      run_pass(p, i, proc);
}

static void make_trees(struct pipeline *p, const struct program *program) {
  enum placement placement = p->optimising                      ? PLACE_ESCAPES_STATIC
                             : p->options->level == LEVEL_DEBUG ? PLACE_ALL_IN_FRAME
                                                                : PLACE_ESCAPES_IN_FRAME;
  struct unit *unit = p->stage.unit = unit_new(&p->unit_arena, program, placement);
  translate(unit, p->options->exit_value);
  timings_charge(p->timings, "tree");
  for (int i = 0; passes[i].phase == PHASE_TREES; i++)
    VEC_EACH(proc, unit->procs)
      run_pass(p, i, proc);
}

static void make_assembly(struct pipeline *p) {
  struct unit *unit = p->stage.unit;
  struct module *module = p->stage.module =
      module_new(unit, (struct x86_options){.registers = p->options->registers,
                                            .known_clobbers = p->optimising,
                                            .shrink_wrap = p->optimising,
                                            .align_loops = p->optimising});
  if (p->assembly != NULL)
    module_begin(module, p->assembly);
  if (p->assembly != NULL && p->options->debug_info)
    p->debug = debug_begin(module, p->assembly);
  VEC_EACH(proc, unit->procs) {
    run_phase(p, PHASE_BACK_END, proc);
    arena_free(&p->function_arena);
  }
  if (p->assembly != NULL)
    module_end(module, p->assembly);
  if (p->debug != NULL)
    debug_end(p->debug);
}

void pipeline_run(const struct pipeline_options *options, const struct program *program,
                  FILE *assembly, struct timings *timings) {
  struct pipeline p = {.options = options,
                       .timings = timings,
                       .assembly = assembly,
                       .optimising = options->level == LEVEL_OPTIMISE,
                       .wanted = options->dumped | options->observer.passes |
                                 (assembly != NULL ? passes_named("asm") : 0)};
  make_trees(&p, program);
  make_assembly(&p);
  arena_free(&p.unit_arena);
}

/* passes.c - the pipeline as data.  One loop runs it, and gives every pass its timing, its dump and
   its verification by name.  */
#include "driver/passes.h"

#include <string.h>

#include "back/regalloc.h"
#include "driver/timings.h"
#include "inspect/stage.h"
#include "ir/canon.h"
#include "opt/passes.h"
#include "translate/nesting.h"
#include "translate/translate.h"
#include "x86/debug/debug.h"
#include "x86/emit.h"
#include "x86/munch.h"

struct pipeline {
  const struct pipeline_options *options;
  struct timings *timings;
  FILE *assembly;
  struct lowering *lowering;
  struct debug *debug;
  bool optimising;
  struct optimiser *optimiser; /* Null unless the passes on SSA form run.  */
  pass_set wanted;             /* Those whose result someone needs.  */
  struct arena unit_arena, function_arena;
  struct stage stage;
};

/* A function with more values than this goes through each pass only once.  */
enum { LARGEST_TO_REPEAT = 30000 };

enum phase {
  PHASE_TREES,   /* Each pass goes over all functions before the next begins.  */
  PHASE_EARLY,   /* One function after another, callees first, to make them fit to inline.  */
  PHASE_LATE,    /* The functions that remain go one at a time through this...  */
  PHASE_BACK_END /* ...and this, and then free what they needed.  */
};

/* A pass on SSA form has OPTIMISE in place of RUN, and may be switched off.  */
struct pass {
  const char *name;
  enum phase phase;
  enum ir_form form; /* Afterwards.  */
  void (*run)(struct pipeline *p);
  void (*optimise)(struct ssa *ssa);
  const char *purpose; /* Null where the pass runs again.  */
};

static void run_canon(struct pipeline *p) {
  canon_linearize(&p->unit_arena, p->stage.proc);
}

static void run_blocks(struct pipeline *p) {
  canon_basic_blocks(&p->unit_arena, p->stage.proc);
}

static void run_ssa(struct pipeline *p) {
  p->stage.ssa = ssa_build(p->optimiser, p->stage.proc);
  if (p->stage.ssa == NULL) {
    optimiser_give_up(p->optimiser);
    p->optimiser = NULL;
  }
}

static void run_leave_ssa(struct pipeline *p) {
  ssa_leave(p->stage.ssa);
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
    stage->module->preserved[stage->proc->callee->id] = preserved_registers(stage->fn);
}

static void run_emit(struct pipeline *p) {
  if (p->assembly != NULL)
    p->stage.module->frame_map_count += emit_function(&(struct printer){.out = p->assembly},
                                                      p->stage.module, p->stage.fn, p->debug);
}

/* clang-format off */
#define EARLY(name, function, purpose) {name, PHASE_EARLY, IR_SSA, NULL, function, purpose}
#define LATE(name, function, purpose) {name, PHASE_LATE, IR_SSA, NULL, function, purpose}

static const struct pass passes[] = {
  {"tree",   PHASE_TREES, IR_TREE,   NULL,       NULL, "translate to trees"},
  {"canon",  PHASE_TREES, IR_CANON,  run_canon,  NULL, "make the trees canonical"},
  {"blocks", PHASE_TREES, IR_BLOCKS, run_blocks, NULL, "form basic blocks"},

  {"ssa", PHASE_EARLY, IR_SSA, run_ssa, NULL, "convert to static single assignment form"},
  EARLY("inline",    inline_calls,        "expand small functions, and those called once"),
  EARLY("locals",    free_locals,         "take variables that no longer escape out of memory"),
  EARLY("library",   inline_library,      "expand ord, chr, size, not and tests of short strings"),
  EARLY("gvn",       number_values,       "fold constants; share equal values, loads and checks"),
  EARLY("thread",    thread_jumps,        "bypass branches whose outcome the way in decides"),
  EARLY("tailrec",   loop_tail_recursion, "turn tail recursion into loops"),
  EARLY("library",   inline_library,      NULL),
  EARLY("gvn",       number_values,       NULL),

  LATE("recursion",  inline_recursion,    "expand small recursive functions in themselves"),
  LATE("promote",    promote_statics,     "keep assigned outer variables in registers in loops"),
  LATE("gvn",        number_values,       NULL),
  LATE("checks",     remove_checks,       "remove the checks and branches that ranges decide"),
  LATE("rotate",     rotate_loops,        "test at the bottom of each loop"),
  LATE("thread",     thread_jumps,        NULL),
  LATE("unroll",     unroll_loops,        "write out small loops that run a few times"),
  LATE("unroll",     unroll_loops,        NULL),
  LATE("licm",       hoist_invariants,    "move invariant code out of loops"),
  LATE("gvn",        number_values,       NULL),
  LATE("checks",     remove_checks,       NULL),
  LATE("version",    version_loops,       "test before a loop, to run a copy without its checks"),
  LATE("gvn",        number_values,       NULL),
  LATE("checks",     remove_checks,       NULL),
  LATE("divide",     reduce_divisions,    "divide by constants with multiplications and shifts"),
  LATE("switch",     form_switches,       "jump through a table for a chain of equality tests"),
  LATE("select",     form_selects,        "replace short branches with conditional moves"),
  LATE("tailcall",   form_tail_calls,     "jump in place of a call in tail position"),
  LATE("gvn",        number_values,       NULL),
  /* The passes above do not know that the calls which this one adds write to memory.  */
  LATE("bulk",       call_bulk_routines,  "fill and copy arrays several words at a time"),
  LATE("barriers",   remove_barriers,     "skip the write barrier for new records and idle stores"),
  {"leave-ssa", PHASE_LATE, IR_BLOCKS, run_leave_ssa, NULL, "convert back to canonical trees"},

  {"traces",   PHASE_BACK_END, IR_TRACES,   run_traces,   NULL, "order the blocks in traces"},
  {"munch",    PHASE_BACK_END, IR_INSTRS,   run_munch,    NULL, "select instructions"},
  {"liveness", PHASE_BACK_END, IR_LIVENESS, NULL,         NULL, "find what is live"},
  {"regalloc", PHASE_BACK_END, IR_COLORED,  run_regalloc, NULL, "allocate registers"},
  {"asm",      PHASE_BACK_END, IR_ASSEMBLY, run_emit,     NULL, "write assembly"},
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

static bool optimises(const struct pass *pass) {
  return pass->phase == PHASE_EARLY || pass->phase == PHASE_LATE;
}

pass_set passes_of_optimiser(void) {
  pass_set set = 0;
  for (int i = 0; i < COUNT_OF(passes); i++)
    set |= optimises(&passes[i]) ? set_of(i) : 0;
  return set;
}

pass_set passes_optional(void) {
  pass_set set = 0;
  for (int i = 0; i < COUNT_OF(passes); i++)
    set |= passes[i].optimise != NULL ? set_of(i) : 0;
  return set;
}

void passes_list(FILE *out, pass_set set) {
  for (int i = 0; i < COUNT_OF(passes); i++)
    if ((set & set_of(i)) && passes[i].purpose != NULL)
      fprintf(out, "%-12s%s\n", passes[i].name, passes[i].purpose);
}

static void show(struct pipeline *p, int pass) {
  const struct pipeline_options *options = p->options;
  const char *name = p->stage.proc->name;
  if (options->function != NULL && strcmp(options->function, name) != 0)
    return;
  if (options->dumped & set_of(pass)) {
    /* The assembler's own comments start differently.  */
    printf(p->stage.form == IR_ASSEMBLY ? "# %s\n" : "; %s\n", p->stage.pass);
    stage_print(&(struct printer){.out = stdout}, &p->stage);
    putchar('\n');
  }
  if (options->observer.passes & set_of(pass))
    options->observer.after_pass(options->observer.data, &p->stage);
  timings_charge(p->timings, "dump");
}

static bool should_run(const struct pipeline *p, int i) {
  const struct pass *pass = &passes[i];
  if (p->wanted >> i == 0 || (p->options->disabled & set_of(i)))
    return false;
  return !optimises(pass) ||
         (p->optimiser != NULL &&
          (pass->purpose != NULL || p->stage.ssa->value_count <= LARGEST_TO_REPEAT));
}

static void run_pass(struct pipeline *p, int i, struct proc *proc) {
  const struct pass *pass = &passes[i];
  if (!should_run(p, i))
    return;
  p->stage.proc = proc;
  p->stage.pass = pass->name;
  p->stage.purpose = pass->purpose != NULL ? pass->purpose : "once more";
  p->stage.position = i;
  p->stage.optimises = optimises(pass);
  p->stage.form = pass->form;
  if (pass->run != NULL)
    pass->run(p);
  if (pass->optimise != NULL)
    pass->optimise(p->stage.ssa);
  if (pass->run != NULL || pass->optimise != NULL)
    timings_charge(p->timings, pass->name);
  if (optimises(pass) && p->optimiser == NULL)
    return;
  if (p->options->verify) {
    stage_verify(&p->stage);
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
  p->lowering = lowering_new(
      &p->unit_arena, program,
      (struct lowering_options){.nesting = p->optimising ? &nesting_by_statics : &nesting_by_links,
                                .all_in_frame = p->options->level == LEVEL_DEBUG,
                                .find_constants = p->optimising,
                                .exit_value = p->options->exit_value});
  struct unit *unit = p->stage.unit = p->lowering->unit;
  translate(p->lowering);
  timings_charge(p->timings, "tree");
  for (int i = 0; passes[i].phase == PHASE_TREES; i++)
    VEC_EACH(proc, unit->procs)
      run_pass(p, i, proc);
}

static int deepest_loop(const struct unit *unit) {
  int deepest = 0;
  VEC_EACH(proc, unit->procs) {
    struct arena scratch = {0};
    const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
    VEC_EACH(n, graph->order)
      if (graph->nodes[n].loop_depth > deepest)
        deepest = graph->nodes[n].loop_depth;
    arena_free(&scratch);
  }
  return deepest;
}

static void optimise_bottom_up(struct pipeline *p) {
  p->optimiser = optimiser_new(p->stage.unit);
  timings_charge(p->timings, "summaries");
  VEC_EACH(proc, p->stage.unit->procs) {
    run_phase(p, PHASE_EARLY, proc);
    if (p->optimiser == NULL)
      return;
    optimiser_finish(p->stage.ssa);
  }
  optimiser_prune(p->optimiser);
  timings_charge(p->timings, "summaries");
}

static void make_assembly(struct pipeline *p) {
  struct unit *unit = p->stage.unit;
  struct module *module = p->stage.module =
      module_new(unit, (struct x86_options){.registers = p->options->registers,
                                            .known_clobbers = p->optimising,
                                            .shrink_wrap = p->optimising,
                                            .weigh_branches = p->optimising,
                                            .align_loops = p->optimising});
  if (p->assembly != NULL)
    module_begin(module, p->assembly);
  if (p->assembly != NULL && p->options->debug_info)
    p->debug = debug_begin(module, p->lowering, p->assembly);
  VEC_EACH(proc, unit->procs) {
    if (p->optimiser != NULL) {
      p->stage.ssa = summary_of(p->optimiser, proc)->ssa;
      run_phase(p, PHASE_LATE, proc);
      ssa_free(p->stage.ssa);
    }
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
  /* With its data, the dump of the whole program is the assembly file itself.  */
  if ((options->dumped & passes_named("asm")) && options->function == NULL) {
    struct pipeline_options rest = *options;
    rest.dumped &= ~passes_named("asm");
    pipeline_run(&rest, program, stdout, timings);
    rest.dumped = 0;
    if (assembly != NULL)
      pipeline_run(&rest, program, assembly, timings);
    return;
  }
  struct pipeline p = {.options = options,
                       .timings = timings,
                       .stage.iterations = options->iterations,
                       .assembly = assembly,
                       .optimising = options->level == LEVEL_OPTIMISE,
                       .wanted = options->dumped | options->observer.passes |
                                 (assembly != NULL ? passes_named("asm") : 0)};
  make_trees(&p, program);
  if (p.optimising && p.wanted >= passes_named("ssa") &&
      deepest_loop(p.stage.unit) <= DEEPEST_OPTIMISED_LOOP)
    optimise_bottom_up(&p);
  make_assembly(&p);
  arena_free(&p.unit_arena);
}

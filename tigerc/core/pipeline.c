/* pipeline.c - one loop runs the schedule, and gives every step its timing, its verification and
   its dump by name.  */
#include "core/schedule.h"

#include <string.h>

#include "core/timings.h"
#include "opt/limits.h"
#include "opt/shapes.h"
#include "opt/summary.h"
#include "translate/nesting.h"
#include "translate/outline.h"
#include "translate/translate.h"
#include "treefile/native.h"
#include "x86/debug/debug.h"

static bool is_optimising(const struct pipeline *p) {
  return p->options->level == LEVEL_OPTIMISE;
}

/* The steps up to the last whose result someone needs.  */
static int count_wanted_steps(const struct pipeline *p) {
  if (p->assembly != NULL)
    return schedule_length;
  pass_set wanted = p->options->dumped | p->options->observer.passes;
  int count = schedule_length;
  while (count > 0 && (wanted & set_of(schedule[count - 1].pass)) == 0)
    count--;
  return count;
}

static void show(struct pipeline *p, enum pass_id pass) {
  const struct pipeline_options *options = p->options;
  if (options->function != NULL && strcmp(options->function, p->stage.proc->name) != 0)
    return;
  if (options->dumped & set_of(pass)) {
    /* The assembler's own comments start differently.  */
    fprintf(options->dumps, p->stage.form == IR_ASSEMBLY ? "# %s\n" : "; %s\n", p->stage.pass);
    stage_print(&(struct printer){.out = options->dumps}, &p->stage);
    fputc('\n', options->dumps);
  }
  if ((options->observer.passes & set_of(pass)) && passes[pass].kind != KIND_RETIRED)
    options->observer.after_pass(options->observer.data, &p->stage);
  timings_charge(p->timings, "dump");
}

static void run_step(struct pipeline *p, const struct pass_run *step) {
  const struct pass *pass = &passes[step->pass];
  struct stage *stage = &p->stage;
  stage->pass = pass->name;
  stage->label = step->label != NULL ? step->label : pass->name;
  stage->purpose = step->reason != NULL ? step->reason : pass->purpose;
  stage->position = (int)(step - schedule);
  stage->optimises = pass->kind != KIND_STAGE;
  stage->form = pass->form;
  if (pass->run != NULL)
    pass->run(p);
  if (pass->optimise != NULL)
    pass->optimise(stage->ssa);
  if (pass->run != NULL || pass->optimise != NULL)
    timings_charge(p->timings, pass->name);
  if (stage->form == IR_SSA && stage->ssa == NULL)
    return;
  if (p->options->verify) {
    stage_verify(stage);
    timings_charge(p->timings, "verify");
  }
  if ((p->options->dumped | p->options->observer.passes) & set_of(step->pass))
    show(p, step->pass);
}

/* BEFORE is how many values there were before the last step that could add some.  */
static bool meets_condition(const struct pipeline *p, enum condition condition, int before) {
  switch (condition) {
  case WHEN_ALWAYS: return true;
  case WHEN_NOT_HUGE: return is_worth_repeats(p->stage.ssa);
  case WHEN_GROWN: return p->stage.ssa->value_count > before;
  }
  internal_error("meets_condition: unknown condition %d", (int)condition);
}

/* Stops if the function turns out to be beyond the optimiser.  */
static void run_phase(struct pipeline *p, enum phase phase, struct proc *proc) {
  int values_before = 0;
  p->stage.proc = proc;
  for (const struct pass_run *step = schedule; step < schedule + p->wanted_steps; step++) {
    if (step->phase != phase)
      continue;
    if (step->condition != WHEN_GROWN && p->stage.ssa != NULL)
      values_before = p->stage.ssa->value_count;
    if ((p->options->disabled & set_of(step->pass)) == 0 &&
        meets_condition(p, step->condition, values_before))
      run_step(p, step);
    if (step->pass == PASS_SSA && p->stage.ssa == NULL)
      return;
  }
}

struct lowering_options pipeline_lowering(const struct pipeline_options *options) {
  static const struct nesting *const methods[] = {[NESTING_LINK] = &nesting_by_links,
                                                  [NESTING_DISPLAY] = &nesting_by_display,
                                                  [NESTING_LIFT] = &nesting_by_lifting};
  bool optimising = options->level == LEVEL_OPTIMISE;
  return (struct lowering_options){.nesting =
                                       optimising ? &nesting_by_statics : methods[options->nesting],
                                   .all_in_frame = options->level == LEVEL_DEBUG,
                                   .find_constants = optimising,
                                   .exit_value = options->exit_value,
                                   .profile = options->profile};
}

static void translate_program(struct pipeline *p, const struct program *program) {
  p->lowering = lowering_new(&p->unit_arena, program, pipeline_lowering(p->options));
  p->stage.unit = p->lowering->unit;
  if ((p->options->dumped | p->options->observer.passes) & set_of(PASS_FORMS))
    p->stage.outline = outline_new(&p->unit_arena, program);
  translate(p->lowering, p->stage.outline);
}

static void make_trees(struct pipeline *p, struct input input) {
  if (input.trees != NULL) {
    p->stage.unit = tree_file_lower(&p->unit_arena, input.trees);
    p->native = native_new(input.trees, p->stage.unit);
  } else {
    translate_program(p, input.program);
  }
  timings_charge(p->timings, "tree");
  for (int i = 0; i < p->wanted_steps && schedule[i].phase == PHASE_TREES; i++)
    VEC_EACH(proc, p->stage.unit->procs) {
      p->stage.proc = proc;
      run_step(p, &schedule[i]);
    }
}

static void optimise_bottom_up(struct pipeline *p) {
  p->optimiser = optimiser_new(p->stage.unit, p->options->remarks);
  timings_charge(p->timings, "summaries");
  VEC_EACH(proc, p->stage.unit->procs) {
    run_phase(p, PHASE_EARLY, proc);
    if (p->stage.ssa != NULL)
      optimiser_finish(p->stage.ssa);
  }
  optimiser_prune(p->optimiser);
  timings_charge(p->timings, "summaries");
}

static void optimise_whole(struct pipeline *p) {
  if ((p->options->disabled & set_of(PASS_FLATTEN)) == 0)
    choose_shapes(p->optimiser);
  timings_charge(p->timings, "summaries");
  VEC_EACH(proc, p->stage.unit->procs) {
    p->stage.ssa = summary_of(p->optimiser, proc)->ssa;
    if (p->stage.ssa != NULL)
      run_phase(p, PHASE_WHOLE, proc);
  }
  if (p->optimiser->shapes != NULL)
    optimiser_prune(p->optimiser); /* Fewer calls collect now.  */
}

static void make_assembly(struct pipeline *p) {
  struct unit *unit = p->stage.unit;
  bool refined = is_optimising(p);
  struct module *module = p->stage.module =
      module_new(unit, (struct x86_options){.registers = p->options->registers,
                                            .known_clobbers = refined,
                                            .shrink_wrap = refined,
                                            .align_loops = refined});
  if (p->assembly != NULL)
    module_begin(module, p->assembly);
  if (p->assembly != NULL && p->options->debug_info)
    p->debug = debug_begin(module, p->lowering, p->assembly);
  VEC_EACH(proc, unit->procs) {
    p->stage.ssa = p->optimiser != NULL ? summary_of(p->optimiser, proc)->ssa : NULL;
    if (p->stage.ssa != NULL) {
      run_phase(p, PHASE_LATE, proc);
      ssa_free(p->stage.ssa);
    }
    run_phase(p, PHASE_BACK_END, proc);
    arena_free(&p->function_arena);
  }
  if (p->assembly != NULL && p->native != NULL)
    module->entry = native_finish(p->native, p->options->exit_value, p->assembly);
  if (p->assembly != NULL)
    module_end(module, p->assembly);
  if (p->debug != NULL)
    debug_end(p->debug);
}

void pipeline_run(const struct pipeline_options *options, struct input input, FILE *assembly,
                  struct timings *timings) {
  /* With its data, the dump of the whole program is the assembly file itself.  */
  if ((options->dumped & set_of(PASS_ASM)) && options->function == NULL) {
    struct pipeline_options rest = *options;
    rest.dumped &= ~set_of(PASS_ASM);
    pipeline_run(&rest, input, options->dumps, timings);
    rest.dumped = 0;
    rest.remarks = NULL;
    if (assembly != NULL)
      pipeline_run(&rest, input, assembly, timings);
    return;
  }
  if (options->verify)
    schedule_verify(schedule, schedule_length);
  struct pipeline p = {.options = options,
                       .timings = timings,
                       .assembly = assembly,
                       .stage.iterations = options->iterations,
                       .stage.rewritten_nodes = &(int){0}};
  p.wanted_steps = count_wanted_steps(&p);
  make_trees(&p, input);
  if (is_optimising(&p) && p.wanted_steps > 0 && schedule[p.wanted_steps - 1].phase != PHASE_TREES)
    optimise_bottom_up(&p);
  if (p.optimiser != NULL)
    optimise_whole(&p);
  make_assembly(&p);
  arena_free(&p.unit_arena);
}

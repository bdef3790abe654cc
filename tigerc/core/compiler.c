/* compiler.c - takes one text as far as the options ask: parse, check, show, and write assembly. */
#include "core/compiler.h"

#include <stdio_ext.h>
#include <stdlib.h>

#include "core/dependencies.h"
#include "core/stack.h"
#include "core/timings.h"
#include "core/trees.h"
#include "core/views.h"
#include "front/escape.h"
#include "front/semant.h"
#include "front/warn.h"
#include "inspect/interpret.h"
#include "translate/desugar.h"
#include "translate/survey.h"
#include "treefile/run/run.h"

static void save_diagnostics(struct compilation *c) {
  if (c->options.diagnostics.file == NULL)
    return;
  diag_print(&c->diagnostics, c->shell->open(c->shell, c->options.diagnostics.file));
  c->shell->close(c->shell);
}

/* Checking.  */

static void prepare_profile(struct compilation *c) {
  struct options *options = &c->options;
  if (options->profile_to_make == NULL && options->profile_to_use == NULL)
    return;
  struct profile *profile = survey_branches(c->arena, c->program);
  profile->table.file = options->profile_to_make;
  if (options->profile_to_use != NULL) {
    profile_load(profile, options->profile_to_use);
    survey_warn(&c->diagnostics, c->program, profile, options->profile_to_use);
  }
  options->pipeline.profile = profile;
}

/* A profile must fit the program at every level, and a tree file has no calls through addresses. */
static struct desugar_options desugaring(const struct options *options) {
  bool has_profile = options->profile_to_make != NULL || options->profile_to_use != NULL;
  enum level level = options->pipeline.level;
  return (struct desugar_options){.by_tags = level == LEVEL_OPTIMISE || has_profile ||
                                             options->emit_tree != NULL,
                                  .for_debugger = level == LEVEL_DEBUG && !has_profile};
}

/* Null if the primitives that the program uses can be had.  */
static const char *obstacle_to_c(const struct options *options) {
  if (options->interpret != NULL)
    return "the interpreter cannot call C; use '--run'";
  if (options->emit_tree != NULL)
    return "a tree file cannot call C";
  if (options->goal == FILE_EXECUTABLE && !options->has_c)
    return "no '.c', '.o' or '.a' file or '-l' library is given to supply it";
  return NULL;
}

static void require_primitives(struct compilation *c) {
  const char *obstacle = obstacle_to_c(&c->options);
  VEC_EACH(primitive, c->program->primitives)
    if (primitive->called && obstacle != NULL)
      diag_error(&c->diagnostics, FAULT_OTHER, primitive->name.span,
                 "the primitive '%s' is the C function 'tc_%s', and %s",
                 primitive->name.symbol->text, primitive->name.symbol->text, obstacle);
}

static void check(struct compilation *c) {
  view_syntax(c);
  semant(c->arena, &c->diagnostics, c->program);
  bool is_correct = c->diagnostics.status == FAULT_NONE;
  warn(&c->diagnostics, c->program);
  if (is_correct) {
    c->program = desugar(c->arena, c->program, desugaring(&c->options));
    require_primitives(c);
    prepare_profile(c);
  }
  c->status = diag_finish(&c->diagnostics, c->shell->err);
  save_diagnostics(c);
  timings_charge(c->timings, "semant");
  if (c->status != EXIT_SUCCESS)
    return;
  escape_analyse(c->program);
  timings_charge(c->timings, "escape");
  view_checked(c);
  timings_charge(c->timings, "inspect");
}

static void check_trees(struct compilation *c) {
  trees_check(&c->options, &c->diagnostics, c->trees);
  timings_charge(c->timings, "check");
  if (c->diagnostics.status == FAULT_NONE)
    view_trees(c);
  if (c->diagnostics.status == FAULT_NONE && c->options.tiles != NULL)
    trees_tile(&c->options, &c->diagnostics, c->trees);
  c->status = diag_finish(&c->diagnostics, c->shell->err);
  save_diagnostics(c);
  timings_charge(c->timings, "inspect");
}

/* Generating.  */

static void run_pipeline(struct compilation *c) {
  const struct options *options = &c->options;
  struct input input = {c->program, c->trees};
  if (options->goal >= FILE_ASSEMBLY) {
    FILE *assembly = c->shell->open(c->shell, options->outputs[FILE_ASSEMBLY]);
    __fsetlocking(assembly, FSETLOCKING_BYCALLER);
    pipeline_run(&options->pipeline, input, assembly, c->timings);
    c->shell->close(c->shell);
  } else if (options->pipeline.dumped != 0) {
    pipeline_run(&options->pipeline, input, NULL, c->timings);
  }
}

static void emit_trees(struct compilation *c) {
  const struct tree_file *trees =
      c->trees != NULL ? c->trees : trees_of_program(&c->options, &c->diagnostics, c->program);
  trees_emit(c->shell->open(c->shell, c->options.tree_output), &c->options, trees);
  c->shell->close(c->shell);
}

static void generate(struct compilation *c) {
  const struct options *options = &c->options;
  run_pipeline(c);
  if (options->emit_tree != NULL)
    emit_trees(c);
  else if (options->interpret != NULL && c->trees != NULL)
    c->steps = trees_to_interpret(options, c->trees);
  else if (options->interpret != NULL)
    c->code = code_to_interpret(c->arena, options, c->program);
  if (options->emit_tree != NULL || options->interpret != NULL)
    timings_charge(c->timings, "inspect");
  if (options->dependencies.file != NULL) {
    write_dependencies(c->shell->open(c->shell, options->dependencies.file), &options->dependencies,
                       c->diagnostics.source);
    c->shell->close(c->shell);
  }
}

static void check_and_generate(void *data) {
  struct compilation *c = data;
  (c->trees != NULL ? check_trees : check)(c);
  if (c->status == EXIT_SUCCESS)
    generate(c);
}

/* The whole.  */

static void begin(struct compilation *c, const struct source *source) {
  c->diagnostics = (struct diagnostics){c->arena, source, .options = c->options.diagnostics};
}

static void read_tiger(struct compilation *c) {
  c->program = read_program(&c->diagnostics, dialect_of(c->options.dialect), &c->options.imports);
}

void compile(struct compilation *c, const struct source *source) {
  begin(c, source);
  if (c->options.listing) {
    c->status = view_listing(c);
    save_diagnostics(c);
    return;
  }
  if (c->options.is_tree_file)
    c->trees = tree_file_parse(&c->diagnostics);
  else
    read_tiger(c);
  VEC_EACH(imported, c->diagnostics.source->others)
    if (c->shell->has_imported != NULL)
      c->shell->has_imported(c->shell, imported->name);
  timings_charge(c->timings, "parse");
  call_with_stack_for(c->trees != NULL ? c->trees->height : program_height(c->program),
                      check_and_generate, c);
}

static void check_only(void *data) {
  struct compilation *c = data;
  semant(c->arena, &c->diagnostics, c->program);
  warn(&c->diagnostics, c->program);
}

/* The diagnostics are tigerc's own.  A tree that has lost parts of the text is made again.  */
void compile_for_editor(struct compilation *c, const struct source *source) {
  begin(c, source);
  read_tiger(c);
  call_with_stack_for(program_height(c->program), check_only, c);
  c->status = c->diagnostics.status;
  bool has_lost_text = c->status == FAULT_LEXICAL || c->status == FAULT_SYNTAX ||
                       c->program->main->body->kind == EXP_ERROR;
  if (has_lost_text && !c->options.imports.is_forgiving) {
    struct compilation again = {c->arena, .options = c->options};
    again.options.imports.is_forgiving = true;
    again.options.diagnostics.warnings.silent = true;
    compile_for_editor(&again, source);
    c->program = again.program;
  }
}

void compilation_interpret(const struct compilation *c) {
  if (c->code != NULL)
    interpret(c->code, c->program, c->options.pipeline.debug_info);
  if (c->steps != NULL)
    tree_steps_run(c->steps, c->options.pipeline.exit_value);
}

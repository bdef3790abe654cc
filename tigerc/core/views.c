/* views.c - joins the dumps, graphs, report and interpreter of inspect/ to the pipeline.  */
#include "core/views.h"

#include <errno.h>
#include <string.h>

#include "back/print.h"
#include "back/regalloc.h"
#include "back/verify.h"
#include "core/schedule.h"
#include "core/settings.h"
#include "inspect/listing.h"
#include "inspect/opt_info.h"
#include "inspect/report.h"
#include "treefile/file.h"

void observe(const struct options *options, struct input input, const char *function,
             struct observer observer) {
  struct pipeline_options pipeline = options->pipeline;
  pipeline.dumped = 0;
  pipeline.remarks = NULL;
  pipeline.function = function;
  pipeline.observer = observer;
  pipeline_run(&pipeline, input, NULL, NULL);
}

static void dump_front(const struct options *options, const struct program *program, bool checked) {
  for (int i = 0; i < FRONT_STAGE_COUNT; i++)
    if (options->front_dumps[i] && (front_stages[i].shows != SHOWS_PARSED) == checked)
      front_stage_print(&(struct printer){.out = options->pipeline.dumps}, &front_stages[i],
                        program, pipeline_lowering(&options->pipeline), options->pipeline.function);
}

static void draw(const struct options *options, struct input input) {
  const char *function = options->pipeline.function;
  struct graph graph = {.kind = options->graph, .out = options->pipeline.dumps};
  graph_begin(&graph);
  if (graph.kind == GRAPH_AST)
    graph_add_syntax(
        &graph, input.program->written != NULL ? input.program->written : input.program, function);
  else
    observe(options, input, function,
            (struct observer){passes_named(graph_pass(graph.kind)), graph_add_function, &graph});
  graph_end(&graph);
}

static struct report *open_report(const struct compilation *c) {
  return report_begin(c->arena, c->shell->open(c->shell, c->options.html), c->diagnostics.source,
                      c->options.html_omits);
}

static void write_report(const struct compilation *c) {
  const struct options *options = &c->options;
  struct input input = {c->program, c->trees};
  const char *function = options->pipeline.function;
  struct report *report = open_report(c);
  pass_set watched = ~(pass_set)0;
  if (input.trees != NULL) {
    watched &= ~passes_named("forms");
    VEC_EACH(proc, input.trees->procs)
      report_add_function(report, proc.name->text, proc.span.at.line, proc.end, 0);
  } else {
    report_add_program(report, input.program, pipeline_lowering(&options->pipeline), function);
  }
  observe(options, input, function, (struct observer){watched, report_add_stage, report});
  report_end(report, settings_text(c->arena, options));
  c->shell->close(c->shell);
}

static void explain_loops(const struct compilation *c) {
  const struct options *options = &c->options;
  struct opt_info *info = opt_info_new(c->arena, c->program);
  bool optimising = options->pipeline.level == LEVEL_OPTIMISE;
  pass_set watched = passes_named("ssa") | passes_named("vectorise") | passes_named("leave-ssa") |
                     passes_named("traces");
  if (optimising)
    observe(options, (struct input){.program = c->program}, NULL,
            (struct observer){watched, opt_info_add_stage, info});
  const char *file = options->opt_info_file;
  opt_info_print(info, file != NULL ? c->shell->open(c->shell, file) : c->shell->err,
                 options->opt_info, optimising);
  if (file != NULL)
    c->shell->close(c->shell);
}

static void require_function(const struct program *program, const char *name) {
  VEC_EACH(function, program->functions)
    if (strcmp(function->name.symbol->text, name) == 0)
      return;
  fatal_error("there is no function '%s' in '%s'", name, program->source->name);
}

void view_syntax(const struct compilation *c) {
  dump_front(&c->options, c->program, false);
  /* Any diagnostics come after.  */
  if (fflush(c->shell->out) != 0 || ferror(c->shell->out))
    fatal_error("cannot write to standard output: %s", strerror(errno));
}

void view_checked(const struct compilation *c) {
  const struct options *options = &c->options;
  const struct program *program = c->program;
  if (options->pipeline.function != NULL)
    require_function(program, options->pipeline.function);
  dump_front(options, program, true);
  if (options->draw_graph)
    draw(options, (struct input){.program = program});
  if (options->html != NULL)
    write_report(c);
  if (options->opt_info != 0)
    explain_loops(c);
}

void view_trees(const struct compilation *c) {
  const struct options *options = &c->options;
  const struct tree_file *file = c->trees;
  const char *function = options->pipeline.function;
  bool found = function == NULL;
  VEC_EACH(proc, file->procs)
    found = found || strcmp(proc.name->text, function) == 0;
  if (!found)
    fatal_error("there is no PROC '%s' in '%s'", function, file->source->name);
  if (options->draw_graph)
    draw(options, (struct input){.trees = file});
  if (options->html != NULL)
    write_report(c);
}

static struct stage listing_stage(enum pass_id id, struct assem_fn *fn) {
  return (struct stage){passes[id].name, passes[id].purpose, .position = (int)id,
                        .form = passes[id].form, .fn = fn};
}

/* Allocates FN's registers on the way.  */
static void write_listing_report(const struct compilation *c, struct assem_fn *fn) {
  struct report *report = open_report(c);
  struct stage before = listing_stage(PASS_LIVENESS, fn), after = listing_stage(PASS_REGALLOC, fn);
  before.iterations = c->options.pipeline.iterations;
  after.story = &(struct story){.arena = c->arena};
  report_add_listing(report, before);
  regalloc(fn, false, after.story);
  report_add_listing(report, after);
  report_end(report, settings_text(c->arena, &c->options));
  c->shell->close(c->shell);
}

int view_listing(struct compilation *c) {
  const struct options *options = &c->options;
  struct diagnostics *diag = &c->diagnostics;
  const struct pipeline_options *pipeline = &options->pipeline;
  struct assem_fn *fn = listing_read(diag, pipeline->registers);
  int status = diag_finish(diag, c->shell->err);
  if (fn == NULL)
    return status;
  if (options->html != NULL) {
    write_listing_report(c, fn);
    return status;
  }
  struct printer printer = {.out = options->pipeline.dumps};
  struct story story = {.arena = diag->arena};
  if (pipeline->dumped & passes_named("liveness"))
    print_liveness(&printer, fn, pipeline->iterations);
  regalloc(fn, false, &story);
  if (pipeline->verify)
    verify_coloring(&(struct verifier){diag->arena, fn->name, "regalloc", NULL}, fn);
  if (pipeline->dumped & passes_named("regalloc"))
    print_story(&printer, fn, &story);
  if (options->draw_graph) {
    struct graph graph = {.kind = GRAPH_INTERFERENCE, .out = options->pipeline.dumps};
    graph_begin(&graph);
    graph_add_function(&graph, &(struct stage){.fn = fn, .story = &story});
    graph_end(&graph);
  }
  return status;
}

const struct code *code_to_interpret(struct arena *arena, const struct options *options,
                                     const struct program *program) {
  struct code *code = NEW(arena, struct code);
  code->arena = arena;
  observe(options, (struct input){.program = program}, NULL,
          (struct observer){passes_named(options->interpret), code_add, code});
  return code;
}

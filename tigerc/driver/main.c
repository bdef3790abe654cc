/* main.c - takes one input as far as the command line asks: check, compile, assemble, link, run. */
#include <errno.h>
#include <fcntl.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/timings.h"
#include "driver/cleanup.h"
#include "driver/dependencies.h"
#include "driver/options.h"
#include "driver/output.h"
#include "driver/stack.h"
#include "driver/tools.h"
#include "driver/trees.h"
#include "driver/views.h"
#include "front/escape.h"
#include "front/semant.h"
#include "front/warn.h"
#include "inspect/interpret.h"
#include "translate/desugar.h"
#include "translate/survey.h"
#include "treefile/run/run.h"

struct job {
  struct arena arena;
  struct options options;
  struct timings *timings;
  struct tools tools;
  struct source source;
  struct diagnostics diagnostics;
  struct program *program;        /* Null for a tree file.  */
  struct tree_file *trees;        /* Null for Tiger.  */
  const char *object;             /* Null until the assembler has run.  */
  const struct code *code;        /* For --interpret.  */
  const struct tree_steps *steps; /* The same, for a tree file.  */
  int status;
};

static void save_diagnostics(struct job *job) {
  if (job->options.diagnostics.file == NULL)
    return;
  struct output output = output_open(&job->arena, job->options.diagnostics.file, MODE_DATA);
  diag_print(&job->diagnostics, output.stream);
  output_commit(&output);
}

static void prepare_profile(struct job *job) {
  struct options *options = &job->options;
  if (options->profile_to_make == NULL && options->profile_to_use == NULL)
    return;
  struct profile *profile = survey_branches(&job->arena, job->program);
  profile->table.file = options->profile_to_make;
  if (options->profile_to_use != NULL) {
    profile_load(profile, options->profile_to_use);
    survey_warn(&job->diagnostics, job->program, profile, options->profile_to_use);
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

static void require_primitives(struct job *job) {
  const char *obstacle = obstacle_to_c(&job->options);
  VEC_EACH(primitive, job->program->primitives)
    if (primitive->called && obstacle != NULL)
      diag_error(&job->diagnostics, FAULT_OTHER, primitive->name.span,
                 "the primitive '%s' is the C function 'tc_%s', and %s",
                 primitive->name.symbol->text, primitive->name.symbol->text, obstacle);
}

static void check(struct job *job) {
  view_syntax(&job->options, job->program);
  semant(&job->arena, &job->diagnostics, job->program);
  bool is_correct = job->diagnostics.status == FAULT_NONE;
  if (warning_any_enabled(&job->options.diagnostics.warnings))
    warn(&job->diagnostics, job->program);
  if (is_correct) {
    job->program = desugar(&job->arena, job->program, desugaring(&job->options));
    require_primitives(job);
    prepare_profile(job);
  }
  job->status = diag_finish(&job->diagnostics, stderr);
  save_diagnostics(job);
  timings_charge(job->timings, "semant");
  if (job->status != EXIT_SUCCESS)
    return;
  escape_analyse(job->program);
  timings_charge(job->timings, "escape");
  view_checked(&job->arena, &job->options, job->program);
  timings_charge(job->timings, "inspect");
}

static void check_trees(struct job *job) {
  trees_check(&job->options, &job->diagnostics, job->trees);
  timings_charge(job->timings, "check");
  if (job->diagnostics.status == FAULT_NONE)
    view_trees(&job->options, job->trees);
  if (job->diagnostics.status == FAULT_NONE && job->options.tiles != NULL)
    trees_tile(&job->options, &job->diagnostics, job->trees);
  job->status = diag_finish(&job->diagnostics, stderr);
  save_diagnostics(job);
  timings_charge(job->timings, "inspect");
}

static struct input input_of(const struct job *job) {
  return (struct input){job->program, job->trees};
}

static void write_assembly(struct job *job, FILE *assembly) {
  __fsetlocking(assembly, FSETLOCKING_BYCALLER);
  pipeline_run(&job->options.pipeline, input_of(job), assembly, job->timings);
}

static void generate(struct job *job) {
  const struct options *options = &job->options;
  if (options->outputs[FILE_ASSEMBLY] != NULL) {
    struct output output = output_open(&job->arena, options->outputs[FILE_ASSEMBLY], MODE_DATA);
    write_assembly(job, output.stream);
    output_flush_standard();
    output_commit(&output);
  } else if (options->goal >= FILE_OBJECT) {
    FILE *assembly = assembler_open(&job->tools);
    write_assembly(job, assembly);
    job->object = assembler_close(&job->tools, assembly);
  } else if (options->pipeline.dumped != 0) {
    pipeline_run(&options->pipeline, input_of(job), NULL, job->timings);
  }
  if (options->emit_tree != NULL)
    trees_emit(options, job->trees != NULL
                            ? job->trees
                            : trees_of_program(options, &job->diagnostics, job->program));
  else if (options->interpret != NULL && job->trees != NULL)
    job->steps = trees_to_interpret(options, job->trees);
  else if (options->interpret != NULL)
    job->code = code_to_interpret(&job->arena, options, job->program);
  if (options->emit_tree != NULL || options->interpret != NULL)
    timings_charge(job->timings, "inspect");
}

static void check_and_generate(void *data) {
  struct job *job = data;
  (job->trees != NULL ? check_trees : check)(job);
  if (job->status == EXIT_SUCCESS)
    generate(job);
  if (job->status == EXIT_SUCCESS && job->options.dependencies.file != NULL)
    write_dependencies(&job->arena, &job->options.dependencies, job->diagnostics.source);
  output_flush_standard();
}

static void protect(const struct options *options, const char *input) {
  for (enum file_kind kind = FILE_ASSEMBLY; kind <= FILE_EXECUTABLE; kind++)
    if (options->outputs[kind] != NULL)
      output_protect(options->outputs[kind], input);
  if (options->html != NULL)
    output_protect(options->html, input);
  if (options->tree_output != NULL)
    output_protect(options->tree_output, input);
  if (options->opt_info_file != NULL)
    output_protect(options->opt_info_file, input);
  if (options->dependencies.file != NULL)
    output_protect(options->dependencies.file, input);
  if (options->diagnostics.file != NULL)
    output_protect(options->diagnostics.file, input);
}

static void compile(struct job *job) {
  job->source = source_read(&job->arena, job->options.input);
  job->diagnostics = (struct diagnostics){
      .arena = &job->arena, .source = &job->source, .options = job->options.diagnostics};
  if (job->options.listing) {
    job->status = view_listing(&job->options, &job->diagnostics);
    save_diagnostics(job);
    return;
  }
  if (job->options.is_tree_file)
    job->trees = tree_file_parse(&job->diagnostics);
  else
    job->program =
        read_program(&job->diagnostics, dialect_of(job->options.dialect), &job->options.imports);
  VEC_EACH(imported, job->diagnostics.source->others)
    protect(&job->options, imported->name);
  timings_charge(job->timings, "parse");
  call_with_stack_for(job->trees != NULL ? job->trees->height : program_height(job->program),
                      check_and_generate, job);
}

static void keep(struct job *job, const char *temporary, enum file_kind kind, mode_t mode) {
  if (job->options.outputs[kind] != NULL)
    output_copy(&job->arena, temporary, job->options.outputs[kind], mode);
}

/* Gives the path of the object file.  */
static const char *assemble(struct job *job) {
  const struct options *options = &job->options;
  if (options->input_kind == FILE_OBJECT)
    return options->input;
  if (options->input_kind == FILE_ASSEMBLY)
    job->object = assemble_file(&job->tools, options->input);
  else if (job->object == NULL)
    job->object = assemble_file(&job->tools, options->outputs[FILE_ASSEMBLY]);
  keep(job, job->object, FILE_OBJECT, MODE_DATA);
  timings_charge(job->timings, "as");
  return job->object;
}

/* Gives the path of the executable, if one was made.  */
static const char *build(struct job *job) {
  const struct options *options = &job->options;
  protect(options, options->input);
  if (options->profile_to_use != NULL)
    protect(options, options->profile_to_use);
  if (options->tiles != NULL)
    protect(options, options->tiles);
  VEC_EACH(file, options->c_files)
    protect(options, file);
  if (options->input_kind == FILE_TIGER)
    compile(job);
  else if (access(options->input, R_OK) != 0)
    fatal_error("cannot read '%s': %s", options->input, strerror(errno));
  if (job->status != EXIT_SUCCESS || options->goal < FILE_OBJECT)
    return NULL;
  const char *object = assemble(job);
  if (options->goal < FILE_EXECUTABLE)
    return NULL;
  const char *executable = link_object(&job->tools, object);
  keep(job, executable, FILE_EXECUTABLE, MODE_EXECUTABLE);
  timings_charge(job->timings, "ld");
  return executable;
}

/* A file opened later must not take the number of a closed standard stream.  */
static void fill_standard_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0)
      open("/", O_PATH); /* Can be neither read nor written.  */
}

int main(int argc, char **argv) {
  struct job job = {0};
  fill_standard_streams();
  cleanup_install();
  job.options = options_parse(&job.arena, argc, argv);
  job.tools = (struct tools){.arena = &job.arena, .options = &job.options};
  if (job.options.time_report)
    job.timings = timings_start(&job.arena);

  const char *executable = build(&job);
  if (job.timings != NULL)
    timings_report(job.timings, stderr);
  if (job.options.run && executable != NULL)
    run_executable(&job.tools, executable);
  cleanup_run();
  if (job.code != NULL)
    interpret(job.code, job.program, job.options.pipeline.debug_info);
  if (job.steps != NULL)
    tree_steps_run(job.steps, job.options.pipeline.exit_value);
  arena_free(&job.arena);
  return job.status;
}

/* main.c - takes one input as far as the command line asks: check, compile, assemble, link, run. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/compiler.h"
#include "core/timings.h"
#include "driver/cleanup.h"
#include "driver/output.h"
#include "driver/stop.h"
#include "driver/tools.h"

struct job {
  struct shell shell;
  struct arena arena;
  struct compilation compilation;
  const struct options *options;
  struct tools tools;
  struct output output; /* The one that is open, unless that is the next.  */
  FILE *assembler;
  const char *object; /* Null until the assembler has run.  */
};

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

/* The shell.  */

static FILE *open_output(struct shell *shell, const char *path) {
  struct job *job = (struct job *)shell;
  if (path == NULL)
    return job->assembler = assembler_open(&job->tools);
  job->output = output_open(&job->arena, path, MODE_DATA);
  return job->output.stream;
}

static void close_output(struct shell *shell) {
  struct job *job = (struct job *)shell;
  if (job->assembler != NULL) {
    job->object = assembler_close(&job->tools, job->assembler);
    job->assembler = NULL;
  } else {
    output_flush_standard();
    output_commit(&job->output);
  }
}

static void protect_import(struct shell *shell, const char *path) {
  protect(((struct job *)shell)->options, path);
}

/* Building.  */

static void compile_file(struct job *job) {
  struct source source = source_read(&job->arena, job->options->input);
  compile(&job->compilation, arena_copy(&job->arena, &source, sizeof source));
  output_flush_standard();
}

static void keep(struct job *job, const char *temporary, enum file_kind kind, mode_t mode) {
  if (job->options->outputs[kind] != NULL)
    output_copy(&job->arena, temporary, job->options->outputs[kind], mode);
}

/* Gives the path of the object file.  */
static const char *assemble(struct job *job) {
  const struct options *options = job->options;
  if (options->input_kind == FILE_OBJECT)
    return options->input;
  if (options->input_kind == FILE_ASSEMBLY)
    job->object = assemble_file(&job->tools, options->input);
  else if (job->object == NULL)
    job->object = assemble_file(&job->tools, options->outputs[FILE_ASSEMBLY]);
  keep(job, job->object, FILE_OBJECT, MODE_DATA);
  timings_charge(job->compilation.timings, "as");
  return job->object;
}

/* Gives the path of the executable, if one was made.  */
static const char *build(struct job *job) {
  const struct options *options = job->options;
  protect(options, options->input);
  if (options->profile_to_use != NULL)
    protect(options, options->profile_to_use);
  if (options->tiles != NULL)
    protect(options, options->tiles);
  VEC_EACH(file, options->c_files)
    protect(options, file);
  if (options->input_kind == FILE_TIGER)
    compile_file(job);
  else if (access(options->input, R_OK) != 0)
    fatal_error("cannot read '%s': %s", options->input, strerror(errno));
  if (job->compilation.status != EXIT_SUCCESS || options->goal < FILE_OBJECT)
    return NULL;
  const char *object = assemble(job);
  if (options->goal < FILE_EXECUTABLE)
    return NULL;
  const char *executable = link_object(&job->tools, object);
  keep(job, executable, FILE_EXECUTABLE, MODE_EXECUTABLE);
  timings_charge(job->compilation.timings, "ld");
  return executable;
}

/* A file opened later must not take the number of a closed standard stream.  */
static void fill_standard_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0)
      open("/", O_PATH); /* Can be neither read nor written.  */
}

int main(int argc, char **argv) {
  struct job job = {.shell = {stdout, stderr, open_output, close_output, protect_import}};
  struct compilation *c = &job.compilation;
  fill_standard_streams();
  cleanup_install();
  stop_by_exiting();
  *c = (struct compilation){&job.arena, options_parse(&job.arena, &job.shell, argc, argv),
                            .shell = &job.shell};
  job.options = &c->options;
  job.tools = (struct tools){.arena = &job.arena, .options = job.options};
  if (job.options->time_report)
    c->timings = timings_start(&job.arena);

  const char *executable = build(&job);
  if (c->timings != NULL)
    timings_report(c->timings, stderr);
  if (job.options->run && executable != NULL)
    run_executable(&job.tools, executable);
  cleanup_run();
  compilation_interpret(c);
  arena_free(&job.arena);
  return c->status;
}

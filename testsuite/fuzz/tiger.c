/* tiger.c - a libFuzzer target: any bytes go through the front end, and what it accepts goes
   through the back end with verification.  An internal error aborts.  */
#include <stdlib.h>
#include <string.h>

#include "core/pipeline.h"
#include "front/dump.h"
#include "front/escape.h"
#include "front/imports.h"
#include "front/semant.h"
#include "front/warn.h"
#include "inspect/frames.h"
#include "inspect/layouts.h"
#include "translate/desugar.h"
#include "x86/registers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

struct job {
  struct arena arena;
  struct source source;
  struct diagnostics diag;
  struct program *program;
  exp_vec expressions;
};

static bool holds(const uint8_t *data, size_t size, const char *text) {
  return memmem(data, size, text, strlen(text)) != NULL;
}

/* An import would read the fuzzer's own files.  */
static dialect dialect_for(const uint8_t *data, size_t size) {
  bool may_import = !holds(data, size, "import"), has_all = size % 3 == 0;
  return dialect_of(
      (struct dialect_options){.standard = size % 16 == 0                ? STANDARD_APPEL
                                           : size % 16 < 3 && may_import ? STANDARD_EPITA
                                                                         : STANDARD_TIGERC,
                               .imports = may_import && (has_all || holds(data, size, "primitive")),
                               .objects = has_all || holds(data, size, "class"),
                               .closures = has_all || holds(data, size, "->")});
}

static void check(struct job *job, const uint8_t *data, size_t size) {
  char *text = arena_alloc(&job->arena, size + 1);
  memcpy(text, data, size);
  job->source = (struct source){"fuzz.tig", text, .length = (int)size};
  job->diag = (struct diagnostics){.arena = &job->arena, .source = &job->source};
  job->program = read_program(&job->diag, dialect_for(data, size), &(struct import_options){0});
  semant(&job->arena, &job->diag, job->program);
}

static void compile(const uint8_t *data, size_t variety, enum level level, FILE *out) {
  struct job job = {0};
  check(&job, data, variety);
  struct program *program =
      desugar(&job.arena, job.program,
              (struct desugar_options){level == LEVEL_OPTIMISE, level == LEVEL_DEBUG});
  escape_analyse(program);
  dump_layouts(&(struct printer){.out = out}, program, NULL);
  dump_types(&(struct printer){.out = out}, program, NULL);
  struct pipeline_options options = {.level = level,
                                     .verify = true,
                                     .exit_value = variety % 2 == 0,
                                     .debug_info = variety % 5 == 0,
                                     .nesting = (enum nesting_method)(variety / 3 % 3),
                                     .registers = variety % 3 == 0 ? X86_FEWEST_REGISTERS
                                                                   : X86_MOST_REGISTERS};
  dump_escapes(&(struct printer){.out = out}, program, pipeline_lowering(&options), NULL);
  pipeline_run(&options, (struct input){.program = program}, out, NULL);
  arena_free(&job.arena);
}

/* The options depend on SIZE, so that an input is a Tiger file and nothing more.  */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *out = fopen("/dev/null", "w");
  if (out == NULL)
    abort();
  struct printer printer = {.out = out};
  struct job job = {0};
  check(&job, data, size);
  const char *function = size % 4 == 0 ? "f" : NULL;
  dump_tokens(&printer, job.program, function);
  dump_parse(&printer, job.program, function);
  dump_ast(&printer, job.program, function);
  job.diag.options = (struct diagnostic_options){.format = (enum diagnostic_format)(size % 3)};
  job.diag.options.warnings.enabled[warning_find("all")] = SETTING_ON;
  warn(&job.diag, job.program);
  if (diag_finish(&job.diag, out) == 0) {
    dump_types(&printer, job.program, function);
    compile(data, size, size % 7 == 0 ? LEVEL_DEBUG : LEVEL_BOOK, out);
    compile(data, size, LEVEL_OPTIMISE, out);
  }
  arena_free(&job.arena);
  fclose(out);
  return 0;
}

static void collect(void *data, struct exp *exp) {
  struct job *job = data;
  VEC_PUSH(&job->arena, job->expressions, exp);
  exp_each_child(exp, collect, job);
}

/* The text with one expression replaced by, or put after, a copy of another.  */
static const char *graft(struct job *job, unsigned *seed) {
  collect(job, job->program->main->body);
  int count = job->expressions.count;
  const struct exp *stock = job->expressions.at[rand_r(seed) % count];
  const struct exp *scion = job->expressions.at[rand_r(seed) % count];
  for (int tries = rand_r(seed) % 16; tries > 0 && scion->type != stock->type; tries--)
    scion = job->expressions.at[rand_r(seed) % count];

  const char *text = job->source.text;
  bool replaces = scion->type == stock->type;
  return arena_printf(&job->arena, "%.*s(%.*s%s%.*s)%s", stock->span.begin, text,
                      scion->span.end - scion->span.begin, text + scion->span.begin,
                      replaces ? "" : "; ", replaces ? 0 : stock->span.end - stock->span.begin,
                      text + stock->span.begin, text + stock->span.end);
}

/* Changes to bytes seldom keep a program valid, so half the time a valid one gets a graft.  */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
  struct job job = {0};
  size_t length = 0;
  if (rand_r(&seed) % 2 == 0) {
    check(&job, data, size);
    const char *text = job.diag.status == FAULT_NONE ? graft(&job, &seed) : "";
    length = strlen(text) <= most ? strlen(text) : 0;
    memcpy(data, text, length);
  }
  arena_free(&job.arena);
  return length > 0 ? length : LLVMFuzzerMutate(data, size, most);
}

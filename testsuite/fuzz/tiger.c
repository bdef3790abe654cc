/* tiger.c - a libFuzzer target: any bytes go through the front end, and what it accepts goes
   through the back end with verification.  An internal error exits, which counts as a crash.  */
#include <stdlib.h>
#include <string.h>

#include "core/pipeline.h"
#include "front/dump.h"
#include "front/escape.h"
#include "front/parse.h"
#include "front/semant.h"
#include "front/warn.h"
#include "inspect/frames.h"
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

static void check(struct job *job, const uint8_t *data, size_t size, enum dialect dialect) {
  char *text = arena_alloc(&job->arena, size + 1);
  memcpy(text, data, size);
  job->source = (struct source){"fuzz.tig", text, (int)size};
  job->diag = (struct diagnostics){.arena = &job->arena, .source = &job->source};
  job->program = parse(&job->arena, &job->diag, dialect);
  semant(&job->arena, &job->diag, job->program);
}

static void compile(const struct program *program, enum level level, size_t variety, FILE *out) {
  struct pipeline_options options = {.level = level,
                                     .verify = true,
                                     .exit_value = variety % 2 == 0,
                                     .debug_info = variety % 5 == 0,
                                     .nesting = (enum nesting_method)(variety / 3 % 3),
                                     .registers = variety % 3 == 0 ? X86_FEWEST_REGISTERS
                                                                   : X86_MOST_REGISTERS};
  dump_escapes(&(struct printer){.out = out}, program, pipeline_lowering(&options), NULL);
  pipeline_run(&options, (struct input){.program = program}, out, NULL);
}

/* The options depend on SIZE, so that an input is a Tiger file and nothing more.  */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *out = fopen("/dev/null", "w");
  if (out == NULL)
    abort();
  struct printer printer = {.out = out};
  struct job job = {0};
  check(&job, data, size, size % 16 == 0 ? DIALECT_APPEL : DIALECT_TIGERC);
  const char *function = size % 4 == 0 ? "f" : NULL;
  dump_tokens(&printer, job.program, function);
  dump_parse(&printer, job.program, function);
  dump_ast(&printer, job.program, function);
  job.diag.options = (struct diagnostic_options){.format = (enum diagnostic_format)(size % 3)};
  job.diag.options.warnings.enabled[warning_find("all")] = SETTING_ON;
  warn(&job.diag, job.program);
  if (diag_finish(&job.diag, out) == 0) {
    escape_analyse(job.program);
    dump_types(&printer, job.program, function);
    compile(job.program, size % 7 == 0 ? LEVEL_DEBUG : LEVEL_BOOK, size, out);
    compile(job.program, LEVEL_OPTIMISE, size, out);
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
    check(&job, data, size, DIALECT_TIGERC);
    const char *text = job.diag.status == FAULT_NONE ? graft(&job, &seed) : "";
    length = strlen(text) <= most ? strlen(text) : 0;
    memcpy(data, text, length);
  }
  arena_free(&job.arena);
  return length > 0 ? length : LLVMFuzzerMutate(data, size, most);
}

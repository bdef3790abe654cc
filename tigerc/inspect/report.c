/* report.c - the data of the HTML report.  */
#include "inspect/report.h"

#include <string.h>

#include "inspect/drawings.h"
#include "inspect/page.h"
#include "inspect/record.h"
#include "opt/ssa.h"

/* A stage, as the page offers it.  */
struct heading {
  const char *name, *group, *purpose;
  int position; /* In the schedule; negative in the front end.  */
  bool is_ssa;
};

struct listed_function {
  const char *name;
  int line, end, depth;
  bool shown;
  bool made;       /* By the compiler, for a class or a closure: no line is its own.  */
  int reached;     /* The position of its last stage.  */
  uint64_t digest; /* Of its last dump.  */
  int_vec inlined; /* The functions that were expanded in it.  */
};

struct report {
  struct arena *arena;
  FILE *out;
  const struct source *source;
  char *const *omitted;
  const char *language;
  int inlinings; /* How many of the unit's there were at the last stage.  */
  VEC(struct heading) headings;
  VEC(struct listed_function) functions; /* By id.  */
};

static bool is_wanted(const struct report *report, const char *stage) {
  for (char *const *name = report->omitted; name != NULL && *name != NULL; name++)
    if (strcmp(*name, stage) == 0)
      return false;
  return true;
}

/* CAPTURE has ended.  */
static void write_dump(FILE *out, const char *name, const struct proc *proc,
                       struct capture *capture) {
  record_begin(out, name, proc);
  fputc('{', out);
  record_close_with_dump(out, capture);
  record_end(out);
}

struct report *report_begin(struct arena *arena, FILE *out, const struct source *source,
                            char *const *omitted) {
  struct report *report = NEW(arena, struct report);
  *report = (struct report){
      .arena = arena, .out = out, .source = source, .omitted = omitted, .language = "trees"};
  fputs(report_page, out);
  return report;
}

void report_add_function(struct report *report, const char *name, int line, int end, int depth) {
  VEC_PUSH(report->arena, report->functions,
           (struct listed_function){.name = name, .line = line, .end = end, .depth = depth});
}

/* A prelude's `let' goes round the program, but the program starts in its own file.  */
static int main_line(const struct program *program) {
  int line = program->main->body->span.at.line;
  return line > 0 && source_index(program->source, line) == 0 ? line : 1;
}

void report_add_program(struct report *report, const struct program *program,
                        struct lowering_options options, const char *function) {
  report->language = "tiger";
  VEC_EACH(each, program->functions) {
    bool is_main = each->parent == NULL;
    report_add_function(report, each->name.symbol->text,
                        is_main ? main_line(program) : each->name.span.at.line, each->span.end,
                        each->depth);
    VEC_LAST(report->functions).made = !is_main && each->span.end == each->name.span.end;
  }
  for (int i = 0; i < FRONT_STAGE_COUNT; i++) {
    const struct front_stage *stage = &front_stages[i];
    if (stage->is_for_dialects && program->written == NULL)
      continue;
    VEC_PUSH(
        report->arena, report->headings,
        (struct heading){stage->name, "Front end", stage->purpose, i - FRONT_STAGE_COUNT, false});
    if (!is_wanted(report, stage->name))
      continue;
    struct capture capture;
    front_stage_print(capture_begin(&capture), stage, program, options, function);
    capture_end(&capture);
    write_dump(report->out, stage->name, NULL, &capture);
  }
}

static const char *group_of(const struct stage *stage) {
  if (stage->optimises)
    return "Optimiser";
  return stage->module == NULL && stage->fn == NULL ? "Trees" : "Back end";
}

static void add_heading(struct report *report, const struct stage *stage) {
  VEC_EACH(heading, report->headings)
    if (heading.position == stage->position)
      return;
  VEC_PUSH(report->arena, report->headings,
           (struct heading){stage->label, group_of(stage), stage->purpose, stage->position,
                            stage->form == IR_SSA});
}

/* FNV-1a.  */
static uint64_t digest_of(const struct capture *capture) {
  uint64_t digest = UINT64_C(0xcbf29ce484222325);
  for (size_t i = 0; i < capture->length; i++)
    digest = (digest ^ (unsigned char)capture->text[i]) * UINT64_C(0x100000001b3);
  return digest;
}

/* Most runs of the optimiser's passes change nothing, and those get no record.  */
static void add_dump(FILE *out, struct listed_function *function, const struct stage *stage) {
  struct capture capture;
  stage_print(capture_begin(&capture), stage);
  capture_end(&capture);
  uint64_t digest = digest_of(&capture);
  if (stage->optimises && digest == function->digest)
    capture_free(&capture);
  else
    write_dump(out, stage->label, stage->proc, &capture);
  function->digest = digest;
}

/* The stage before `inline' was of the same function, so the unit's new inlinings are its own.  */
static void note_inlinings(struct report *report, struct listed_function *function,
                           const struct stage *stage) {
  inlining_vec all = stage->unit->inlinings;
  if (strcmp(stage->pass, "inline") == 0)
    for (int i = report->inlinings; i < all.count; i++)
      VEC_PUSH(report->arena, function->inlined, all.at[i].callee);
  report->inlinings = all.count;
}

/* On leaving SSA form a block takes its id as its label.  This tells the page the one it had.  */
static void write_old_labels(FILE *out, const struct ssa *ssa) {
  record_begin(out, "labels", ssa->proc);
  fputc('[', out);
  VEC_EACH(block, ssa->blocks)
    fprintf(out, "%s%d", record_comma(block_index), block->label);
  fputc(']', out);
  record_end(out);
}

void report_add_stage(void *data, const struct stage *stage) {
  struct report *report = data;
  struct listed_function *function = &report->functions.at[stage->proc->id];
  function->shown = true;
  function->reached = stage->position;
  add_heading(report, stage);
  if (is_wanted(report, stage->label))
    add_dump(report->out, function, stage);
  note_inlinings(report, function, stage);
  if (strcmp(stage->pass, "leave-ssa") == 0)
    write_old_labels(report->out, stage->ssa);
  if (stage->form == IR_TRACES && is_wanted(report, "flow"))
    drawings_write_flow(report->out, stage->proc);
  if (stage->form == IR_COLORED && is_wanted(report, "colouring"))
    drawings_write_colouring(report->out, stage->proc, stage->fn, stage->story);
}

void report_add_listing(struct report *report, struct stage stage) {
  if (report->functions.count == 0)
    report_add_function(report, stage.fn->name, 1, report->source->length, 0);
  report->language = "listing";
  stage.label = stage.pass;
  stage.proc = &(struct proc){0};
  stage.unit = &(struct unit){0};
  report_add_stage(report, &stage);
}

/* With what the page must know to split it into lines and to colour it.  */
static void write_file(FILE *out, const struct source *file) {
  record_text(out, "{\"name\":", file->name);
  fprintf(out, ",\"before\":%d,\"lfCr\":%d,\"keywords\":\"%s%s\",\"text\":", file->lines_before,
          (file->rules & RULE_LF_CR) != 0, file->rules & RULE_IMPORTS ? " import primitive" : "",
          file->rules & RULE_CLASS_WORDS ? " class extends method new" : "");
  record_bytes(out, file->text, (size_t)file->length);
  fputc('}', out);
}

static void write_heading(FILE *out, const struct heading *heading) {
  fprintf(out, "{\"position\":%d,\"ssa\":%d", heading->position, heading->is_ssa);
  record_text(out, ",\"name\":", heading->name);
  record_text(out, ",\"group\":", heading->group);
  record_text(out, ",\"purpose\":", heading->purpose);
  fputc('}', out);
}

static void write_function(FILE *out, const struct listed_function *function) {
  fprintf(out, "{\"first\":%d,\"end\":%d,\"depth\":%d,\"shown\":%d,\"made\":%d,\"reached\":%d,",
          function->line, function->end, function->depth, function->shown, function->made,
          function->reached);
  record_numbers(out, "inlined", function->inlined.at, function->inlined.count);
  record_text(out, "\"name\":", function->name);
  fputc('}', out);
}

void report_end(struct report *report, const char *options) {
  FILE *out = report->out;
  record_begin(out, "program", NULL);
  record_text(out, "{\"options\":", options);
  fprintf(out, ",\"language\":\"%s\",\"files\":[", report->language);
  for (int i = 0; i < source_count(report->source); i++) {
    fputs(record_comma(i), out);
    write_file(out, source_file(report->source, i));
  }
  fputs("],\"stages\":[", out);
  for (int i = 0; i < report->headings.count; i++) {
    fputs(record_comma(i), out);
    write_heading(out, &report->headings.at[i]);
  }
  fputs("],\"functions\":[", out);
  for (int i = 0; i < report->functions.count; i++) {
    fputs(record_comma(i), out);
    write_function(out, &report->functions.at[i]);
  }
  fputs("]}", out);
  record_end(out);
}

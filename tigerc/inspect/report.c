/* report.c - the data of the HTML report.  */
#include "inspect/report.h"

#include <string.h>

#include "back/print.h"
#include "inspect/capture.h"
#include "ir/canon.h"
#include "ir/print.h"

static const char page[] =
#include "inspect/page.inc"
    ;

/* A stage, as the page offers it.  */
struct heading {
  const char *name, *group, *purpose;
  int position; /* In the schedule; negative in the front end.  */
};

struct listed_function {
  const char *name;
  int line, end, depth;
  bool shown;
  bool made; /* By the compiler, for a class or a closure: no line is its own.  */
};

struct report {
  struct arena *arena;
  FILE *out;
  const struct source *source;
  bool is_tiger; /* Or else a tree file.  */
  VEC(struct heading) headings;
  VEC(struct listed_function) functions; /* By id.  */
};

/* JSON.  */

/* Each byte is one character, so that the page can decode whatever a file holds.  No `<' is left
   to end the element around the record.  */
static void write_bytes(FILE *out, const char *bytes, size_t length) {
  fputc('"', out);
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    if (byte == '\n')
      fputs("\\n", out);
    else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '<')
      fprintf(out, "\\u%04x", byte);
    else
      fputc(byte, out);
  }
  fputc('"', out);
}

/* Writes BEFORE as it is, and then TEXT as a string.  */
static void write_text(FILE *out, const char *before, const char *text) {
  fputs(before, out);
  write_bytes(out, text, strlen(text));
}

static const char *comma(int index) {
  return index > 0 ? "," : "";
}

static void write_numbers(FILE *out, const char *key, const int *numbers, int count) {
  fprintf(out, "\"%s\":[", key);
  for (int i = 0; i < count; i++)
    fprintf(out, "%s%d", comma(i), numbers[i]);
  fputs("],", out);
}

/* PROC is null for a record of the whole program.  */
static void begin_record(FILE *out, const char *name, const struct proc *proc) {
  fprintf(out, "<script type=\"application/json\" id=\"data-%s-", name);
  if (proc == NULL)
    fputs("all\">", out);
  else
    fprintf(out, "%d\">", proc->id);
}

static void end_record(FILE *out) {
  fputs("</script>\n", out);
}

/* Writes the text of the ended CAPTURE as the last member of an object, and frees it.  */
static void end_with_text(FILE *out, struct capture *capture) {
  fputs("\"text\":", out);
  write_bytes(out, capture->text, capture->length);
  fputc('}', out);
  capture_free(capture);
}

/* Ends CAPTURE and does the same, with the source line of each line of the text.  */
static void end_with_dump(FILE *out, struct capture *capture) {
  capture_end(capture);
  fputs("\"origins\":[", out);
  int next_mark = 0, origin = 0;
  for (size_t start = 0; start < capture->length;
       start += strcspn(capture->text + start, "\n") + 1) {
    while (next_mark < capture->printer.marks.count &&
           (size_t)capture->printer.marks.at[next_mark].offset <= start)
      origin = capture->printer.marks.at[next_mark++].line;
    fprintf(out, "%s%d", comma(start > 0), origin);
  }
  fputs("],", out);
  end_with_text(out, capture);
}

static void write_dump(FILE *out, const char *name, const struct proc *proc,
                       struct capture *capture) {
  begin_record(out, name, proc);
  fputc('{', out);
  end_with_dump(out, capture);
  end_record(out);
}

/* The two drawings.  */

/* As text, since JavaScript's numbers are too short.  */
static void write_counts(FILE *out, const struct proc *proc, int n) {
  const struct tree_stm *end = block_end(proc->blocks.at[n]);
  print_runs(out, "\"ran\":\"ran ", proc->blocks.at[n]->frequency);
  if (end != NULL && end->kind == TREE_CJUMP) {
    print_runs(out, "\",\"ways\":\"true ", end->frequencies[IF_TRUE]);
    print_runs(out, ", false ", end->frequencies[IF_FALSE]);
  }
  if (n == 0) {
    fputs("\",\"jumps\":\"", out);
    print_jumps_taken(out, proc);
  }
  fputs("\",", out);
}

static void write_flow(FILE *out, const struct proc *proc) {
  struct arena arena = {0};
  const struct flowgraph *flow = blocks_flowgraph(&arena, proc);
  begin_record(out, "flow", proc);
  fputc('[', out);
  for (int n = 0; n < flow->count; n++) {
    const struct block *block = proc->blocks.at[n];
    const struct tree_stm *end = block_end(block);
    fprintf(out, "%s{\"label\":%d,\"loopDepth\":%d,\"cold\":%d,\"conditional\":%d,", comma(n),
            block->label, flow->nodes[n].loop_depth, block->frequency == 0,
            end != NULL && end->kind == TREE_CJUMP);
    if (proc->fp_name != NULL) /* A tree file's names need no escapes.  */
      fprintf(out, "\"name\":\"%s\",", LABEL_NAME(proc, block->label));
    if (proc->measured)
      write_counts(out, proc, n);
    write_numbers(out, "successors", flow->nodes[n].successors.at, flow->nodes[n].successors.count);
    struct capture capture;
    struct printer *printer = capture_begin(&capture);
    VEC_EACH(stm, block->stms)
      print_stm(printer, proc, stm, 0);
    end_with_dump(out, &capture);
  }
  fputc(']', out);
  end_record(out);
  arena_free(&arena);
}

/* As one flat list.  */
static void write_edges(FILE *out, const char *key, const struct edge *edges, int count) {
  fprintf(out, "\"%s\":[", key);
  for (int i = 0; i < count; i++)
    fprintf(out, "%s%d,%d", comma(i), edges[i].a, edges[i].b);
  fputs("],", out);
}

/* The keys of STEP_REASONS in page/colouring.js.  */
static const char *step_name(enum step_kind kind) {
  switch (kind) {
  case STEP_CROWDED:
  case STEP_ROOT: return "early";
  case STEP_SIMPLIFY: return "simplify";
  case STEP_BRIGGS: return "briggs";
  case STEP_GEORGE: return "george";
  case STEP_CONSTRAINED: return "constrained";
  case STEP_FREEZE: return "freeze";
  case STEP_POTENTIAL_SPILL: return "potential";
  case STEP_SELECT: return "select";
  case STEP_ACTUAL_SPILL: return "spill";
  }
  internal_error("step_name: unknown step %d", (int)kind);
}

static void write_round(FILE *out, const struct assem_fn *fn, const struct round *round) {
  fputc('{', out);
  write_numbers(out, "nodes", round->nodes.at, round->nodes.count);
  write_edges(out, "edges", round->edges.at, round->edges.count);
  write_edges(out, "moves", round->moves.at, round->moves.count);
  fputs("\"steps\":[", out);
  for (int i = 0; i < round->steps.count; i++) {
    struct step step = round->steps.at[i];
    fprintf(out, "%s{\"kind\":\"%s\",\"temp\":%d,\"other\":%d,", comma(i), step_name(step.kind),
            step.temp, step.other);
    struct capture capture;
    print_step(capture_begin(&capture)->out, fn, step);
    capture_end(&capture);
    end_with_text(out, &capture);
  }
  fputs("]}", out);
}

static void write_colouring(FILE *out, const struct assem_fn *fn, const struct story *story) {
  const struct machine *machine = fn->machine;
  begin_record(out, "colouring", fn->proc);
  fputc('{', out);
  write_numbers(out, "registers", machine->colors, machine->register_count);
  fputs("\"names\":{", out);
  for (int i = 0; i < machine->register_count; i++) {
    fprintf(out, "%s\"%d\"", comma(i), machine->colors[i]);
    write_text(out, ":", machine->register_names[machine->colors[i]]);
  }
  for (int temp = FIRST_TEMP; temp < fn->temps.count; temp++) {
    fprintf(out, ",\"%d\":\"", temp);
    temp_print(out, &fn->temps, temp); /* An identifier and a number.  */
    fputc('"', out);
  }
  fputs("},\"rounds\":[", out);
  for (int i = 0; i < story->rounds.count; i++) {
    fputs(comma(i), out);
    write_round(out, fn, &story->rounds.at[i]);
  }
  fputs("]}", out);
  end_record(out);
}

/* Stages.  */

struct report *report_begin(struct arena *arena, FILE *out, const struct source *source) {
  struct report *report = NEW(arena, struct report);
  *report = (struct report){.arena = arena, .out = out, .source = source};
  fputs(page, out);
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
  report->is_tiger = true;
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
    VEC_PUSH(report->arena, report->headings,
             (struct heading){stage->name, "Front end", stage->purpose, i - FRONT_STAGE_COUNT});
    struct capture capture;
    front_stage_print(capture_begin(&capture), stage, program, options, function);
    write_dump(report->out, stage->name, NULL, &capture);
  }
}

static const char *group_of(const struct stage *stage) {
  if (stage->optimises)
    return "Optimiser";
  return stage->module == NULL ? "Trees" : "Back end";
}

static void add_heading(struct report *report, const struct stage *stage) {
  VEC_EACH(heading, report->headings)
    if (heading.position == stage->position)
      return;
  VEC_PUSH(report->arena, report->headings,
           (struct heading){stage->label, group_of(stage), stage->purpose, stage->position});
}

void report_add_stage(void *data, const struct stage *stage) {
  struct report *report = data;
  report->functions.at[stage->proc->id].shown = true;
  struct capture capture;
  stage_print(capture_begin(&capture), stage);
  add_heading(report, stage);
  write_dump(report->out, stage->label, stage->proc, &capture);
  if (stage->form == IR_TRACES)
    write_flow(report->out, stage->proc);
  if (stage->form == IR_COLORED)
    write_colouring(report->out, stage->fn, stage->story);
}

/* With what the page must know to split it into lines and to colour it.  */
static void write_file(FILE *out, const struct source *file) {
  write_text(out, "{\"name\":", file->name);
  fprintf(out, ",\"before\":%d,\"lfCr\":%d,\"keywords\":\"%s%s\",\"text\":", file->lines_before,
          (file->rules & RULE_LF_CR) != 0, file->rules & RULE_IMPORTS ? " import primitive" : "",
          file->rules & RULE_CLASS_WORDS ? " class extends method new" : "");
  write_bytes(out, file->text, (size_t)file->length);
  fputc('}', out);
}

void report_end(struct report *report, const char *level) {
  FILE *out = report->out;
  begin_record(out, "program", NULL);
  write_text(out, "{\"level\":", level);
  fprintf(out, ",\"language\":\"%s\",\"files\":[", report->is_tiger ? "tiger" : "trees");
  for (int i = 0; i < source_count(report->source); i++) {
    fputs(comma(i), out);
    write_file(out, source_file(report->source, i));
  }
  fputs("],\"stages\":[", out);
  for (int i = 0; i < report->headings.count; i++) {
    const struct heading *heading = &report->headings.at[i];
    fprintf(out, "%s{\"position\":%d", comma(i), heading->position);
    write_text(out, ",\"name\":", heading->name);
    write_text(out, ",\"group\":", heading->group);
    write_text(out, ",\"purpose\":", heading->purpose);
    fputc('}', out);
  }
  fputs("],\"functions\":[", out);
  VEC_EACH(function, report->functions) {
    fprintf(out, "%s{\"first\":%d,\"end\":%d,\"depth\":%d,\"shown\":%d,\"made\":%d",
            comma(function_index), function.line, function.end, function.depth, function.shown,
            function.made);
    write_text(out, ",\"name\":", function.name);
    fputc('}', out);
  }
  fputs("]}", out);
  end_record(out);
}

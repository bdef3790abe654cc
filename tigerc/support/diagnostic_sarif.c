/* diagnostic_sarif.c - diagnostics as a log in SARIF 2.1.0, laid out as GCC's are.  */
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/diagnostic_formats.h"
#include "support/json.h"

#define SCHEMA                                                                                     \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

struct place {
  const struct source *file;
  int offset;
  struct position at; /* SARIF's column is a count of characters: a tab is one.  */
};

struct log {
  const struct diagnostics *diag;
  FILE *out;
  const char *folder;       /* What the source's name is relative to; or null.  */
  VEC(struct place) places; /* Both ends of every span, in order.  */
  VEC(const char *) rules;  /* The ids that results have, each once.  */
};

/* Places.  */

static int compare_places(const void *left, const void *right) {
  const struct place *a = left, *b = right;
  return a->file != b->file ? a->file->lines_before - b->file->lines_before : a->offset - b->offset;
}

static void add_span(struct log *log, struct span span) {
  const struct source *file = source_at(log->diag->source, span.at.line);
  VEC_PUSH(log->diag->arena, log->places, (struct place){file, .offset = span.begin});
  VEC_PUSH(log->diag->arena, log->places, (struct place){file, .offset = span.end});
}

/* One sweep of each file serves them all, since a program may be one long line.  */
static void find_places(struct log *log) {
  VEC_EACH(item, log->diag->list) {
    add_span(log, item.remark.span);
    VEC_EACH(note, item.notes)
      add_span(log, note.span);
  }
  if (log->places.count > 0)
    qsort(log->places.at, (size_t)log->places.count, sizeof(struct place), compare_places);
  for (int i = 0; i < log->places.count;) {
    const struct source *file = log->places.at[i].file;
    int offset = source_start(file), characters = 0;
    struct position at = {1, 1, 0};
    for (; i < log->places.count && log->places.at[i].file == file; i++) {
      struct place *place = &log->places.at[i];
      while (offset < place->offset && offset < file->length) {
        characters = source_ends_line(file, offset) ? 0 : characters + 1;
        source_step(file, &offset, &at);
      }
      place->at = (struct position){at.line, characters + 1, 0};
    }
  }
}

static struct position position_of(const struct log *log, const struct source *file, int offset) {
  const struct place key = {file, .offset = offset};
  const struct place *found =
      bsearch(&key, log->places.at, (size_t)log->places.count, sizeof key, compare_places);
  return found->at;
}

/* Files.  */

static void print_uri(FILE *out, const char *path, const char *ending) {
  fprintf(out, "\"uri\": \"%s", path[0] == '/' ? "file://" : "");
  for (const unsigned char *byte = (const unsigned char *)path; *byte != '\0'; byte++)
    fprintf(out, isalnum(*byte) || strchr("/-._~", *byte) != NULL ? "%c" : "%%%02X", *byte);
  fprintf(out, "%s\"", ending);
}

static void print_artifact_location(const struct log *log, const struct source *file) {
  fputc('{', log->out);
  print_uri(log->out, file->name, "");
  fputs(log->folder != NULL && file->name[0] != '/' ? ", \"uriBaseId\": \"PWD\"}" : "}", log->out);
}

static void print_artifacts(const struct log *log) {
  if (log->folder != NULL) {
    fputs("  \"originalUriBaseIds\": {\"PWD\": {", log->out);
    print_uri(log->out, log->folder, strcmp(log->folder, "/") == 0 ? "" : "/");
    fputs("}},\n", log->out);
  }
  fputs("  \"artifacts\": [{\"location\": ", log->out);
  print_artifact_location(log, log->diag->source);
  fputs(", \"roles\": [\"analysisTarget\"]}],\n", log->out);
}

/* Results.  */

/* A single brace would start a placeholder.  */
static void print_message(const struct log *log, const char *text) {
  char *doubled = arena_alloc(log->diag->arena, 2 * strlen(text) + 1), *end = doubled;
  for (; *text != '\0'; text++) {
    if (*text == '{' || *text == '}')
      *end++ = *text;
    *end++ = *text;
  }
  fputs("\"message\": {\"text\": ", log->out);
  json_print_string(log->out, doubled);
  fputc('}', log->out);
}

static void print_physical_location(const struct log *log, struct span span) {
  const struct source *file = source_at(log->diag->source, span.at.line);
  struct position start = position_of(log, file, span.begin),
                  end = position_of(log, file, span.end);
  fputs("\"physicalLocation\": {\"artifactLocation\": ", log->out);
  print_artifact_location(log, file);
  fprintf(log->out,
          ",\n      \"region\": {\"startLine\": %d, \"startColumn\": %d, \"endLine\": %d, "
          "\"endColumn\": %d}}",
          start.line, start.column, end.line, end.column);
}

/* The index of ITEM's rule, which is added if it is new.  */
static int rule_of(struct log *log, const struct diagnostic *item) {
  struct arena *arena = log->diag->arena;
  const char *id = item->warning != NULL ? arena_printf(arena, "-W%s", item->warning) : "error";
  VEC_EACH(rule, log->rules)
    if (strcmp(rule, id) == 0)
      return rule_index;
  VEC_PUSH(arena, log->rules, id);
  return log->rules.count - 1;
}

static void print_result(struct log *log, const struct diagnostic *item) {
  int rule = rule_of(log, item);
  fprintf(log->out, "\n   {\"ruleId\": \"%s\", \"ruleIndex\": %d, \"level\": \"%s\",\n    ",
          log->rules.at[rule], rule, severity_name(item->severity));
  print_message(log, item->remark.text);
  fputs(",\n    \"locations\": [{", log->out);
  print_physical_location(log, item->remark.span);
  fputs("}]", log->out);
  VEC_EACH(note, item->notes) {
    fprintf(log->out, ",%s\n     {\"id\": %d, ",
            note_index == 0 ? "\n    \"relatedLocations\": [" : "", note_index);
    print_message(log, note.text);
    fputs(",\n      ", log->out);
    print_physical_location(log, note.span);
    fputc('}', log->out);
  }
  fputs(item->notes.count > 0 ? "]}" : "}", log->out);
}

/* The run.  */

static void print_tool(const struct log *log) {
  fputs("  \"tool\": {\"driver\": {\"name\": \"tigerc\", \"version\": \"" PACKAGE_VERSION
        "\", \"rules\": [",
        log->out);
  VEC_EACH(rule, log->rules)
    fprintf(log->out, "%s{\"id\": \"%s\"}", rule_index > 0 ? ", " : "", rule);
  fputs("]}},\n", log->out);
}

static void print_invocation(const struct log *log) {
  fprintf(log->out,
          "  \"invocations\": [{\"executionSuccessful\": %s, \"toolExecutionNotifications\": [",
          log->diag->status == FAULT_NONE ? "true" : "false");
  if (log->diag->omitted > 0)
    fprintf(log->out, "{\"message\": {\"text\": \"%d more diagnostics are not shown\"}}",
            log->diag->omitted);
  fputs("]}],\n", log->out);
}

void diag_print_sarif(const struct diagnostics *diag, FILE *out) {
  struct log log = {.diag = diag, .out = out};
  char folder[PATH_MAX];
  if (diag->source->name[0] != '/' || diag->source->others.count > 0)
    log.folder = getcwd(folder, sizeof folder);
  find_places(&log);
  VEC_EACH(item, diag->list)
    rule_of(&log, &item);

  fputs("{\"$schema\": \"" SCHEMA "\",\n \"version\": \"2.1.0\",\n \"runs\": [{\n", out);
  print_tool(&log);
  print_invocation(&log);
  print_artifacts(&log);
  fputs("  \"columnKind\": \"unicodeCodePoints\",\n"
        "  \"newlineSequences\": [\"\\r\\n\", \"\\n\", \"\\r\"],\n"
        "  \"results\": [",
        out);
  VEC_EACH(item, diag->list) {
    fputs(item_index > 0 ? "," : "", out);
    print_result(&log, &item);
  }
  fputs("]}]}\n", out);
}

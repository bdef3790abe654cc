/* diagnostics.c - and the quick fixes that come with them.  */
#include "lsp/diagnostics.h"

#include <string.h>

#include "lsp/features.h"
#include "lsp/uri.h"
#include "support/path.h"

enum { LSP_ERROR = 1, LSP_WARNING = 2, TAG_UNNECESSARY = 1 };

static json_t *new_error(json_t *range, const char *message) {
  return json_pack("{so si ss so}", "range", range, "severity", LSP_ERROR, "source", "tigerc",
                   "message", lenient_string(message));
}

static json_t *start_of_file(void) {
  return json_pack("{s{sisi} s{sisi}}", "start", "line", 0, "character", 0, "end", "line", 0,
                   "character", 0);
}

static void relate(json_t *diagnostic, json_t *location, const char *message) {
  if (json_object_get(diagnostic, "relatedInformation") == NULL)
    json_object_set_new(diagnostic, "relatedInformation", json_array());
  json_array_append_new(
      json_object_get(diagnostic, "relatedInformation"),
      json_pack("{so so}", "location", location, "message", lenient_string(message)));
}

static bool is_about_unused_name(const struct diagnostic *diagnostic) {
  const char *name = diagnostic->warning;
  return name != NULL && strncmp(name, "unused-", strlen("unused-")) == 0 &&
         strcmp(name, "unused-value") != 0;
}

static json_t *converted(const struct analysis *analysis, const struct diagnostic *diagnostic,
                         json_t *range, const char *message) {
  json_t *json = new_error(range, message);
  if (diagnostic->severity == SEVERITY_WARNING)
    json_object_set_new(json, "severity", json_integer(LSP_WARNING));
  if (diagnostic->warning != NULL)
    json_object_set_new(json, "code", json_sprintf("-W%s", diagnostic->warning));
  if (is_about_unused_name(diagnostic))
    json_object_set_new(json, "tags", json_pack("[i]", TAG_UNNECESSARY));
  VEC_EACH(note, diagnostic->notes)
    relate(json, location_in(file_of_remark(analysis, note.span), note.span), note.text);
  return json;
}

static json_t *in_place(struct view view, const struct diagnostic *diagnostic) {
  struct span span = diagnostic->remark.span;
  return converted(view.analysis, diagnostic, text_range(&view.file->text, span.begin, span.end),
                   diagnostic->remark.text);
}

/* Of the import in the first file that leads to FILE.  The index has each before what it brings. */
static json_t *range_of_import(const struct analysis *analysis, const struct file_text *file) {
  struct file_text *first = analysis->files.at[0];
  struct span span = {0};
  VEC_EACH(import, analysis->index.imports) {
    if (file_of(analysis, import->path.span) == first)
      span = import->path.span;
    if (import->source != NULL && file_of(analysis, source_whole(import->source)) == file)
      return text_range(&first->text, span.begin, span.end);
  }
  return start_of_file();
}

static json_t *at_import(const struct analysis *analysis, const struct diagnostic *diagnostic,
                         struct file_text *file, struct arena *arena) {
  struct remark remark = diagnostic->remark;
  int line = source_line(analysis->compilation.diagnostics.source, remark.span.at.line);
  json_t *json =
      converted(analysis, diagnostic, range_of_import(analysis, file),
                arena_printf(arena, "%s:%d: %s", path_name(file->identity), line, remark.text));
  relate(json, location_in(file, remark.span), remark.text);
  return json;
}

/* A program that has an error of its own does not get as far as its imports.  */
static struct view view_for_diagnostics(const struct documents *documents,
                                        const struct document *document) {
  struct view view = view_of(documents, document);
  VEC_EACH(file, view.analysis->of_diagnostics)
    if (file == view.file)
      return view;
  return (struct view){document, document->analysis,
                       analysis_file(document->analysis, document->identity)};
}

static void add_complaints(json_t *list, const struct flags *flags, enum encoding encoding,
                           struct arena *arena) {
  const struct source *source = &flags->source;
  if (flags->complaints.count == 0)
    return;
  struct file_text file = {
      .uri = uri_of_path(arena, source->name),
      .text = text_new(arena, source->text, source->length, source_start(source), encoding)};
  VEC_EACH(complaint, flags->complaints) {
    json_t *json =
        new_error(start_of_file(), arena_printf(arena, FLAGS_FILE ": %s", complaint.message));
    relate(json, location_in(&file, (struct span){complaint.begin, .end = complaint.end}),
           "the option is here");
    json_array_append_new(list, json);
  }
}

/* A file that is imported twice has its errors twice.  */
static void add_once(json_t *list, json_t *seen, json_t *diagnostic, struct arena *arena,
                     const struct file_text *file, struct remark remark) {
  const char *key =
      arena_printf(arena, "%p %d %s", (const void *)file, remark.span.begin, remark.text);
  if (json_object_get(seen, key) == NULL)
    json_array_append(list, diagnostic);
  json_object_set_new_nocheck(seen, key, diagnostic);
}

json_t *diagnostics_of(const struct documents *documents, const struct document *document) {
  struct view view = view_for_diagnostics(documents, document);
  const struct analysis *analysis = view.analysis;
  const struct diagnostics *all = &analysis->compilation.diagnostics;
  struct arena arena = {0};
  json_t *list = json_array(), *seen = json_object();
  add_complaints(list, &document->analysis->flags, documents->encoding, &arena);
  if (analysis->outcome.has_stopped) {
    const char *kind = analysis->outcome.reason == STOP_INTERNAL_ERROR ? "internal error: " : "";
    const char *message = arena_printf(&arena, "%s%s", kind, analysis->outcome.message);
    json_array_append_new(list, new_error(start_of_file(), message));
  }
  VEC_EACH(diagnostic, all->list) {
    struct file_text *file = file_of_remark(analysis, diagnostic.remark.span);
    /* What a file of declarations does not use itself is there for others.  */
    if (is_about_unused_name(&diagnostic) && (all->source->rules & RULE_ONLY_DECLARATIONS) != 0)
      continue;
    if (file == view.file || file == NULL)
      add_once(list, seen, in_place(view, &diagnostic), &arena, file, diagnostic.remark);
    else if (view.root == document && diagnostic.severity == SEVERITY_ERROR)
      add_once(list, seen, at_import(analysis, &diagnostic, file, &arena), &arena, file,
               diagnostic.remark);
  }
  json_decref(seen);
  arena_free(&arena);
  return list;
}

/* Quick fixes.  */

static bool wants_fixes(const json_t *params) {
  const json_t *only = json_object_get(json_object_get(params, "context"), "only");
  return !json_is_array(only) || has_string(only, "quickfix");
}

json_t *code_actions(struct query *query) {
  struct view view = view_for_diagnostics(query->documents, query->document);
  int begin, end;
  if (!text_offsets(&query->view.file->text, json_object_get(query->params, "range"), &begin, &end))
    return refuse(query, INVALID_PARAMS, "the range is malformed");
  json_t *actions = json_array();
  VEC_EACH(diagnostic, view.analysis->compilation.diagnostics.list) {
    struct span span = diagnostic.remark.span;
    struct remark fix = diagnostic.fix;
    if (fix.text == NULL || span.end < begin || span.begin > end ||
        file_of_remark(view.analysis, span) != view.file || !wants_fixes(query->params))
      continue;
    json_t *edit =
        json_pack("{s{s[{so ss}]}}", "changes", query->document->uri, "range",
                  text_range(&view.file->text, fix.span.begin, fix.span.end), "newText", fix.text);
    json_array_append_new(actions, json_pack("{so ss s[o] sb so}", "title",
                                             json_sprintf("Change to '%s'", fix.text), "kind",
                                             "quickfix", "diagnostics", in_place(view, &diagnostic),
                                             "isPreferred", true, "edit", edit));
  }
  return actions;
}

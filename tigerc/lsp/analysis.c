/* analysis.c - runs the compiler under a guard, and hands it the editor's texts.  */
#include "lsp/analysis.h"

#include <string.h>

#include "core/stack.h"
#include "front/finish.h"
#include "lsp/uri.h"
#include "support/path.h"

struct job {
  struct editor editor;
  struct analysis *analysis;
  const struct documents *documents;
  const struct document *document;
  const struct experiment *experiment;
  struct symbol_table identities; /* An id is an index into the analysis's FILES.  */
};

static struct file_text *known_file(struct job *job, const char *identity) {
  int id = symbol_intern(&job->identities, identity, strlen(identity))->id;
  return id < job->analysis->files.count ? job->analysis->files.at[id] : NULL;
}

/* DOCUMENT is null if the file is not open.  An editor that opens one hides its byte order mark. */
static struct file_text *add_file(struct job *job, const char *identity,
                                  const struct document *document, struct source source) {
  struct arena *arena = &job->analysis->arena;
  int cursor =
      job->experiment ? job->experiment->change(job->experiment, arena, identity, &source) : -1;
  if (cursor >= 0)
    job->editor.cursor = source.text + cursor;
  struct file_text *file = NEW(arena, struct file_text);
  file->identity = identity;
  file->uri = document ? arena_printf(arena, "%s", document->uri) : uri_of_path(arena, identity);
  file->text = text_new(arena, source.text, source.length, document ? 0 : source_start(&source),
                        job->documents->encoding);
  VEC_PUSH(arena, job->analysis->files, file);
  return file;
}

static bool has_file(struct editor *editor, const char *path) {
  struct job *job = (struct job *)editor;
  struct arena *arena = &job->analysis->arena;
  VEC_PUSH(arena, job->analysis->sought, real_path(arena, path));
  return documents_have(job->documents, arena, path);
}

static struct source read_file(struct editor *editor, const char *path) {
  struct job *job = (struct job *)editor;
  struct arena *arena = &job->analysis->arena;
  const char *identity = real_path(arena, path);
  const struct file_text *file = known_file(job, identity);
  if (file == NULL)
    file = add_file(job, identity, document_with_identity(job->documents, identity),
                    documents_read(job->documents, arena, path));
  return (struct source){path, file->text.bytes, .length = file->text.length};
}

static struct file_text *file_for(struct job *job, const struct source *first, int index) {
  const struct source *source = source_file(first, index);
  struct file_text *file = index == 0
                               ? job->analysis->files.at[0]
                               : known_file(job, real_path(&job->analysis->arena, source->name));
  if (file == NULL)
    fatal_error("'%s' has moved while it was read", source->name);
  file->rules = source->rules;
  return file;
}

/* A prelude sees only those before it.  */
static void settle_role(struct job *job, word_vec *preludes) {
  const struct document *document = job->document;
  for (int i = 0; i < preludes->count; i++)
    if (strcmp(real_path(&job->analysis->arena, preludes->at[i]), document->identity) == 0) {
      job->editor.is_prelude = true;
      preludes->count = i;
    }
  job->editor.is_imported =
      job->editor.is_prelude || strcmp(path_suffix(document->identity), ".tih") == 0;
}

static void make_index(void *data) {
  struct analysis *analysis = data;
  analysis->index = index_program(&analysis->arena, analysis->compilation.program);
}

static void check(void *data) {
  struct job *job = data;
  struct analysis *analysis = job->analysis;
  struct arena *arena = &analysis->arena;
  struct compilation *c = &analysis->compilation;
  c->arena = job->identities.arena = arena;
  c->options.dialect = analysis->flags.dialect;
  c->options.diagnostics.warnings = analysis->flags.warnings;
  c->options.diagnostics.warnings.silent |= job->experiment != NULL;
  c->options.imports = analysis->flags.imports;
  c->options.imports.editor = &job->editor;
  c->options.imports.is_forgiving = job->experiment != NULL;
  settle_role(job, &c->options.imports.preludes);

  const char *identity = arena_printf(arena, "%s", job->document->identity);
  struct source source = document_source(job->document, arena);
  known_file(job, identity);
  const struct text *text = &add_file(job, identity, job->document, source)->text;
  compile_for_editor(c, &(struct source){source.name, text->bytes, .length = text->length});
  c->options.imports.editor = NULL;

  call_with_stack_for(program_height(c->program), make_index, analysis);
  for (int i = 0; i < source_count(c->program->source); i++)
    VEC_PUSH(arena, analysis->of_program, file_for(job, c->program->source, i));
  for (int i = 0; i < source_count(c->diagnostics.source); i++)
    VEC_PUSH(arena, analysis->of_diagnostics, file_for(job, c->diagnostics.source, i));
}

struct analysis *analyse(const struct documents *documents, const struct document *document,
                         const struct experiment *experiment) {
  struct arena settings = {0};
  struct analysis *analysis = NEW(&settings, struct analysis);
  struct flags flags = analysis->flags = flags_for(&settings, documents, document->path);
  struct job job = {
      {has_file, .read_file = read_file}, analysis, documents, document, .experiment = experiment};
  struct outcome outcome = guard_run(check, &job);
  if (outcome.has_stopped)
    *analysis = (struct analysis){.flags = flags, .outcome = outcome};
  analysis->settings = settings;
  return analysis;
}

void analysis_free(struct analysis *analysis) {
  if (analysis == NULL)
    return;
  struct arena settings = analysis->settings;
  arena_free(&analysis->arena);
  arena_free(&settings);
}

struct file_text *analysis_file(const struct analysis *analysis, const char *identity) {
  VEC_EACH(file, analysis->files)
    if (strcmp(file->identity, identity) == 0)
      return file;
  return NULL;
}

struct file_text *file_of(const struct analysis *analysis, struct span span) {
  const struct source *first = analysis->compilation.program->source;
  return span.at.line == 0 ? NULL : analysis->of_program.at[source_index(first, span.at.line)];
}

struct file_text *file_of_remark(const struct analysis *analysis, struct span span) {
  const struct source *first = analysis->compilation.diagnostics.source;
  return span.at.line == 0 ? NULL : analysis->of_diagnostics.at[source_index(first, span.at.line)];
}

token_vec tokens_before(struct arena *arena, const struct file_text *file, struct span within,
                        int offset) {
  int length = within.end - within.begin;
  char *text = memcpy(arena_alloc(arena, (size_t)length + 1), file->text.bytes + within.begin,
                      (size_t)length);
  struct source source = {"", text, length, .rules = file->rules};
  token_vec tokens = unfinished_tokens(source, &(struct symbol_table){.arena = arena});
  int kept = 0;
  VEC_EACH(token, tokens) {
    token.span.begin += within.begin;
    token.span.end += within.begin;
    if (token.span.begin < offset && token.span.begin < token.span.end)
      tokens.at[kept++] = token;
  }
  tokens.count = kept;
  return tokens;
}

/* What was missing, or made the compiler stop, may be any file.  */
bool analysis_depends_on(const struct analysis *analysis, const char *identity) {
  VEC_EACH(sought, analysis->sought)
    if (strcmp(sought, identity) == 0)
      return true;
  return analysis_file(analysis, identity) != NULL || analysis->outcome.has_stopped ||
         analysis->flags.complaints.count > 0 || strcmp(path_name(identity), FLAGS_FILE) == 0;
}

json_t *location_in(struct file_text *file, struct span span) {
  return json_pack("{ss so}", "uri", file->uri, "range",
                   text_range(&file->text, span.begin, span.end));
}

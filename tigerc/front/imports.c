/* imports.c - finds and reads each file once, and then puts its declarations wherever it is
   imported.  So the size of the whole is known before anything has grown to it.  */
#include "front/imports.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "front/editor.h"
#include "front/parse.h"
#include "support/path.h"

/* Each import counts as BYTES_OF_AN_IMPORT besides its text.  */
enum { DEEPEST_IMPORT = 10000, MOST_REPEATED_MEBIBYTES = 4, BYTES_OF_AN_IMPORT = 16 };

struct file {
  const struct source *source;
  struct parsed parsed;
  bool is_open, is_spent; /* Its imports are being read; PARSED has been put somewhere.  */
  int64_t bytes;          /* With all that it imports, as often as it does.  */
  int height;
};

struct importer {
  struct diagnostics *diag;
  const struct import_options *options;
  struct program *program;
  struct source *first;
  struct symbol_table paths; /* An id is an index into FILES.  */
  VEC(struct file *) files;
  int lines, depth;
  int64_t repeated_bytes;
};

static bool has_failed(const struct importer *im) {
  return im->diag->status != FAULT_NONE && !im->options->is_forgiving;
}

static struct parsed parse_file(struct importer *im, const struct source *source) {
  im->diag->source = source;
  struct parsed parsed =
      (im->options->is_forgiving ? parse_unfinished : parse)(im->diag, im->program);
  im->diag->source = im->first;
  return parsed;
}

/* Finding.  */

static bool is_file(const struct importer *im, const char *path) {
  if (im->options->editor != NULL)
    return im->options->editor->has_file(im->options->editor, path);
  struct stat status;
  return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

/* The same text for all paths into one folder.  */
static const char *folder_identity(struct arena *arena, const char *path) {
  struct stat folder = {0};
  stat(arena_printf(arena, "%.*s.", path_folder_length(path), path), &folder);
  return arena_printf(arena, "%jx %jx", (uintmax_t)folder.st_dev, (uintmax_t)folder.st_ino);
}

/* The folder of PATH, less its detours, or a chain of imports through `..' would outgrow PATH_MAX.
   After a link, `..' is no detour.  */
static const char *direct_folder(struct arena *arena, const char *path) {
  char *folder = arena_printf(arena, "%.*s", path_folder_length(path), path);
  char *direct = arena_alloc(arena, strlen(folder) + 1), *end = direct;
  int names = 0;
  for (const char *part = folder, *next; *part != '\0'; part = next) {
    next = strchr(part, '/') + 1;
    bool is_up = strncmp(part, "../", 3) == 0;
    if (is_up && names > 0) {
      end[-1] = '\0';
      end = direct + path_folder_length(direct);
      names--;
    } else if (strncmp(part, "./", 2) != 0 && (*part != '/' || part == folder)) {
      end = (char *)memcpy(end, part, (size_t)(next - part)) + (next - part);
      names += !is_up && *part != '/';
    }
    *end = '\0';
  }
  bool is_same = strcmp(direct, folder) == 0 ||
                 strcmp(folder_identity(arena, direct), folder_identity(arena, folder)) == 0;
  return is_same ? direct : folder;
}

/* Null if there is no such file.  HOME is the importer's folder.  */
static const char *find_path(const struct importer *im, const char *home,
                             const struct symbol *name) {
  struct arena *arena = im->diag->arena;
  if ((int)strlen(name->text) < name->length)
    return NULL;
  if (name->text[0] == '/')
    return is_file(im, name->text) ? name->text : NULL;
  const char *path = arena_printf(arena, "%s%s", home, name->text);
  for (int i = 0; !is_file(im, path); i++) {
    if (i == im->options->folders.count)
      return NULL;
    const char *folder = im->options->folders.at[i];
    bool has_slash = folder[path_folder_length(folder)] == '\0';
    path = arena_printf(arena, "%s%s%s", folder, has_slash ? "" : "/", name->text);
  }
  return strcmp(path, "-") == 0 ? "./-" : path;
}

/* Two paths to one name in one folder are one file, unless they are read in different dialects.  */
static struct file **file_at(struct importer *im, const char *path, dialect rules) {
  struct arena *arena = im->diag->arena;
  const char *key = arena_printf(arena, "%s %x %s", folder_identity(arena, path),
                                 dialect_of_import(rules), path_name(path));
  int id = symbol_intern(&im->paths, key, strlen(key))->id;
  if (id == im->files.count)
    VEC_PUSH(arena, im->files, NULL);
  return &im->files.at[id];
}

/* Reading.  */

static void read_imports(struct importer *im, struct file *file);

static struct file *read_file(struct importer *im, const char *path, dialect rules) {
  struct arena *arena = im->diag->arena;
  struct editor *editor = im->options->editor;
  struct source text = editor != NULL ? editor->read_file(editor, path) : source_read(arena, path);
  text.rules = rules;
  text.lines_before = im->lines;
  if (text.length >= INT_MAX / 2 - im->lines)
    fatal_error("the files that '%s' imports have too many lines", im->first->name);
  im->lines += source_line_count(&text);
  struct file *file = *file_at(im, path, rules) = NEW(arena, struct file);
  file->source = arena_copy(arena, &text, sizeof text);
  VEC_PUSH(arena, im->first->others, file->source);
  read_imports(im, file);
  return file;
}

static void import_path(struct importer *im, struct import *import, const char *path,
                        dialect rules) {
  struct span span = import->path.span;
  struct file *file = *file_at(im, path, rules);
  if (file == NULL && im->depth > DEEPEST_IMPORT) {
    diag_error(im->diag, FAULT_OTHER, span, "imports are deeper than the limit of %d files",
               DEEPEST_IMPORT);
  } else if (file == NULL) {
    import->file = read_file(im, path, rules);
  } else if (file->is_open) {
    diag_error(im->diag, FAULT_OTHER, span, "this import closes a cycle: it leads back to '%s'",
               file->source->name);
  } else if ((im->repeated_bytes += file->bytes) > MOST_REPEATED_MEBIBYTES << 20) {
    diag_error(im->diag, FAULT_OTHER, span,
               "with this import, what is imported again passes the limit of %d MiB",
               MOST_REPEATED_MEBIBYTES);
  } else {
    import->file = file;
  }
  if (import->file != NULL)
    import->source = import->file->source;
}

static void read_imports(struct importer *im, struct file *file) {
  const struct source *source = file->source;
  file->parsed = parse_file(im, source);
  file->bytes = source->length + BYTES_OF_AN_IMPORT;
  file->is_open = true;
  im->depth++;
  int tallest = 0;
  const char *home =
      file->parsed.imports.count > 0 ? direct_folder(im->diag->arena, source->name) : NULL;
  for (int i = 0; i < file->parsed.imports.count && !has_failed(im); i++) {
    struct import *import = file->parsed.imports.at[i];
    const char *path = find_path(im, home, import->path.symbol);
    if (path == NULL)
      diag_error(im->diag, FAULT_OTHER, import->path.span,
                 "there is no such file beside '%s', or in a folder of '-I'", source->name);
    else
      import_path(im, import, path, dialect_of_import(source->rules));
    if (import->file != NULL) {
      file->bytes += import->file->bytes;
      tallest = import->file->height > tallest ? import->file->height : tallest;
    }
  }
  file->height = file->parsed.exp->height + tallest;
  im->program->has_classes |= file->parsed.has_classes;
  im->program->type_height += file->parsed.type_height;
  file->is_open = false;
  im->depth--;
}

/* Splicing.  */

/* Semant writes on the tree, so each import needs one of its own.  */
static struct parsed fresh_tree(struct importer *im, struct file *file) {
  if (!file->is_spent) {
    file->is_spent = true;
    return file->parsed;
  }
  struct parsed parsed = parse_file(im, file->source);
  VEC_EACH(import, parsed.imports)
    import->file = file->parsed.imports.at[import_index]->file;
  return parsed;
}

static void add_decs(struct importer *im, dec_vec *all, dec_vec decs);

/* Leaves EXCEPT to the caller.  */
static void splice(struct importer *im, struct parsed parsed, const struct exp *except) {
  VEC_EACH(let, parsed.importing_lets) {
    dec_vec all = {0};
    if (let != except) {
      add_decs(im, &all, let->let.decs);
      let->let.decs = all;
    }
  }
}

static void add_decs(struct importer *im, dec_vec *all, dec_vec decs) {
  VEC_EACH(dec, decs) {
    VEC_PUSH(im->diag->arena, *all, dec);
    if (dec.kind == DEC_IMPORT && dec.import->file != NULL &&
        dec.import->file->parsed.is_declarations) {
      struct parsed parsed = fresh_tree(im, dec.import->file);
      splice(im, parsed, parsed.exp);
      add_decs(im, all, parsed.exp->let.decs);
    }
  }
}

/* The whole.  */

static struct exp *new_exp(const struct importer *im, const struct exp *like, enum exp_kind kind) {
  struct exp exp = {kind, 1, like->span, .point = like->point};
  return arena_copy(im->diag->arena, &exp, sizeof exp);
}

/* LET is a program of declarations.  Its `_main' may be hidden, so semant is told which it is.  */
static void call_main(const struct importer *im, struct exp *let) {
  struct function *last = NULL;
  VEC_EACH(dec, let->let.decs)
    for (int i = 0; dec.kind == DEC_FUNCTIONS && i < dec.functions.count; i++)
      if (strcmp(dec.functions.at[i]->name.symbol->text, "_main") == 0)
        last = dec.functions.at[i];
  if (last == NULL)
    return;
  last->called = true;
  if (last->parameters.count > 0 || last->result_name.symbol != NULL) {
    diag_error(im->diag, FAULT_TYPE, last->name.span,
               "'_main' must have no parameters and no result");
    return;
  }
  struct exp *call = new_exp(im, let->let.body, EXP_CALL);
  call->call.name = last->name;
  call->call.function = last;
  VEC_PUSH(im->diag->arena, let->let.body->seq, call);
}

static struct exp *within_preludes(struct importer *im, dec_vec preludes, struct exp *exp) {
  struct exp *let = new_exp(im, exp, EXP_LET);
  add_decs(im, &let->let.decs, preludes);
  let->let.body = new_exp(im, exp, EXP_SEQ);
  VEC_PUSH(im->diag->arena, let->let.body->seq, exp);
  let->height = exp->height + 2;
  VEC_EACH(prelude, preludes)
    let->height += prelude.import->file != NULL ? prelude.import->file->height : 0;
  return let;
}

static dec_vec read_preludes(struct importer *im) {
  dec_vec decs = {0};
  for (int i = 0; i < im->options->preludes.count && !has_failed(im); i++) {
    const char *path = im->options->preludes.at[i];
    struct import *import = NEW(im->diag->arena, struct import);
    import->path.symbol = symbol_intern(&im->program->symbols, path, strlen(path));
    import->path.span.at.line = import->path.span.at.column = 1;
    import_path(im, import, strcmp(path, "-") == 0 ? "./-" : path,
                dialect_of_prelude(im->first->rules));
    VEC_PUSH(im->diag->arena, decs, (struct dec){DEC_IMPORT, .import = import});
  }
  return decs;
}

/* A file with errors of its own is still checked, unless names that it needs were never read.  */
static struct exp *read_whole(struct importer *im) {
  struct span all = {0, im->first->length, {1, 1, 0}};
  struct file *file = NEW(im->diag->arena, struct file);
  file->source = im->first;
  dec_vec preludes = read_preludes(im);
  bool preludes_failed = has_failed(im);
  if (!preludes_failed) {
    *file_at(im, im->first->name, im->first->rules) = file;
    read_imports(im, file);
  }
  if (preludes_failed || (has_failed(im) && file->parsed.imports.count > 0))
    return new_exp(im, &(struct exp){.span = all, .point = all}, EXP_ERROR);
  struct exp *exp = file->parsed.exp;
  splice(im, file->parsed, NULL);
  exp->height = file->height;
  if (file->parsed.is_declarations)
    call_main(im, exp);
  return preludes.count > 0 ? within_preludes(im, preludes, exp) : exp;
}

static dialect rules_of_first(dialect rules, const struct editor *editor) {
  if (editor == NULL || !editor->is_imported)
    return rules;
  /* Without -fimports, only a prelude could have brought it in.  */
  return editor->is_prelude || (rules & RULE_IMPORTS) == 0 ? dialect_of_prelude(rules)
                                                           : dialect_of_import(rules);
}

struct program *read_program(struct diagnostics *diag, dialect rules,
                             const struct import_options *options) {
  struct arena *arena = diag->arena;
  struct source *first = arena_copy(arena, diag->source, sizeof *first);
  first->rules = rules_of_first(rules, options->editor);
  diag->source = first;
  struct program *program = NEW(arena, struct program);
  *program = (struct program){first, .symbols.arena = arena};
  if (options->editor != NULL) {
    program->uses = NEW(arena, struct uses);
    program->uses->editor = options->editor;
  }
  struct importer im = {diag, options, program, first, .paths.arena = arena};
  if ((first->rules & RULE_IMPORTS) != 0 || options->preludes.count > 0)
    im.lines = source_line_count(first);
  struct exp *body = read_whole(&im);
  program->main = NEW(arena, struct function);
  *program->main = (struct function){
      {symbol_intern(&program->symbols, "main", strlen("main")), .span = body->point},
      {0, first->length, {1, 1, 0}},
      .body = body};
  return program;
}

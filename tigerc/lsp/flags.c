/* flags.c - tigerc's own table reads the options, one at a time so that a bad one spoils no other.
   Only those that bear on checking are kept.  */
#include "lsp/flags.h"

#include <ctype.h>
#include <string.h>

#include "core/guard.h"
#include "core/option_table.h"
#include "support/memory_stream.h"
#include "support/path.h"

struct word {
  char *text;
  int begin, end;
};

typedef VEC(struct word) located_words;

/* Quotes keep white space in a word, and a word that starts with `#' starts a comment.  */
static located_words split(struct arena *arena, const struct source *source) {
  located_words words = {0};
  char *copy = arena_alloc(arena, (size_t)source->length + 1);
  for (const char *at = source->text + source_start(source); *at != '\0';) {
    if (*at == '#' || isspace((unsigned char)*at)) {
      at += *at == '#' ? strcspn(at, "\r\n") : 1;
      continue;
    }
    struct word word = {copy, .begin = (int)(at - source->text)};
    for (char quote = 0; !strchr(quote ? "\r\n" : " \t\r\n\f\v", *at); at++)
      if (quote ? *at == quote : *at == '"' || *at == '\'')
        quote ^= *at;
      else
        *copy++ = *at;
    copy++;
    word.end = (int)(at - source->text);
    VEC_PUSH(arena, words, word);
  }
  return words;
}

/* Gives the words that are no options.  */
static word_vec obey(struct request *request, const struct word *words, int count) {
  char *argv[] = {"tigerc", words[0].text, count > 1 ? words[1].text : NULL, NULL};
  return command_line_read(&request->table, 1 + count, argv);
}

/* Trials.  */

struct trial {
  const struct word *words;
  int count;
};

static bool is_input(const char *word) {
  static const char *const suffixes[] = {".tig", ".c", ".o", ".a", ".so"};
  for (int i = 0; i < COUNT_OF(suffixes); i++)
    if (strcmp(path_suffix(word), suffixes[i]) == 0)
      return true;
  return false;
}

static void try_words(void *data) {
  const struct trial *trial = data;
  struct arena arena = {0};
  struct memory_stream unseen; /* For --help and its like.  */
  FILE *out = memory_stream_open(&unseen);
  struct request request = {&arena, .shell = &(struct shell){out, .err = out}};
  option_table_fill(&request);
  word_vec operands = obey(&request, trial->words, trial->count);
  if (operands.count > 0 && !is_input(operands.at[0]))
    usage_error("'%s' is not an option", operands.at[0]);
  memory_stream_free(&unseen);
  arena_free(&arena);
}

/* Whether WORD is an option whose value is the next word.  */
static bool takes_next(const struct request *request, const char *word) {
  const char *value;
  const struct spelling *spelling = option_match(&request->table, word, &value);
  return spelling != NULL && value == NULL && option_takes_next(spelling);
}

/* The whole.  */

struct reading {
  struct flags *flags;
  struct arena *arena;
  const struct documents *documents;
};

static void complain(const struct reading *reading, int begin, int end, const char *message) {
  VEC_PUSH(reading->arena, reading->flags->complaints,
           (struct complaint){begin, end, arena_printf(reading->arena, "%s", message)});
}

static const char *beside(struct arena *arena, const char *file, const char *path) {
  int folder = path[0] == '/' ? 0 : path_folder_length(file);
  return arena_printf(arena, "%.*s%s", folder, file, path);
}

/* Takes the paths that the option from BEGIN to END has left in GIVEN.  */
static void take_paths(const struct reading *reading, struct import_options *given, int begin,
                       int end) {
  struct arena *arena = reading->arena;
  struct flags *flags = reading->flags;
  VEC_EACH(folder, given->folders)
    VEC_PUSH(arena, flags->imports.folders, beside(arena, flags->source.name, folder));
  VEC_EACH(prelude, given->preludes) {
    const char *path = beside(arena, flags->source.name, prelude);
    if (documents_have(reading->documents, arena, path))
      VEC_PUSH(arena, flags->imports.preludes, path);
    else
      complain(reading, begin, end, arena_printf(arena, "cannot read the prelude '%s'", path));
  }
  *given = (struct import_options){0};
}

static void read_options(const struct reading *reading) {
  struct flags *flags = reading->flags;
  located_words words = split(reading->arena, &flags->source);
  struct request request = {.arena = reading->arena};
  option_table_fill(&request);
  for (int i = 0, count; i < words.count; i += count) {
    count = i + 1 < words.count && takes_next(&request, words.at[i].text) ? 2 : 1;
    int begin = words.at[i].begin, end = words.at[i + count - 1].end;
    struct outcome outcome = guard_run(try_words, &(struct trial){&words.at[i], count});
    if (!outcome.has_stopped)
      obey(&request, &words.at[i], count);
    else if (outcome.reason != STOP_DONE)
      complain(reading, begin, end, outcome.message);
    take_paths(reading, &request.options.imports, begin, end);
  }
  flags->dialect = request.options.dialect;
  flags->warnings = request.options.diagnostics.warnings;
}

/* Null if there is none.  */
static const char *nearest(struct arena *arena, const struct documents *documents,
                           const char *path) {
  for (int length = (int)strlen(path); length > 0; length--) {
    if (path[length - 1] != '/')
      continue;
    const char *file = arena_printf(arena, "%.*s" FLAGS_FILE, length, path);
    if (documents_have(documents, arena, file))
      return file;
  }
  return NULL;
}

struct loading {
  struct arena arena; /* A stop loses it.  */
  const struct documents *documents;
  struct source source;
};

static void load(void *data) {
  struct loading *loading = data;
  loading->source = documents_read(loading->documents, &loading->arena, loading->source.name);
}

struct flags flags_for(struct arena *arena, const struct documents *documents, const char *path) {
  struct flags flags = {.source = {path ? nearest(arena, documents, path) : NULL, .text = ""}};
  if (flags.source.name == NULL)
    return flags;
  struct reading reading = {&flags, arena, documents};
  struct loading loading = {.documents = documents, .source = flags.source};
  struct outcome outcome = guard_run(load, &loading);
  if (outcome.has_stopped) {
    complain(&reading, 0, 0, outcome.message);
    return flags;
  }
  flags.source.length = loading.source.length;
  flags.source.text = arena_copy(arena, loading.source.text, (size_t)loading.source.length + 1);
  arena_free(&loading.arena);
  if (strlen(flags.source.text) < (size_t)flags.source.length)
    complain(&reading, 0, 0, "this file holds a NUL, as UTF-16 does; save it as UTF-8");
  else
    read_options(&reading);
  return flags;
}

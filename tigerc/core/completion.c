/* completion.c - what the table of options allows at the end of a command line.  */
#include "core/completion.h"

#include <string.h>

struct completer {
  FILE *out;
  const struct option_table *table;
  const char *word;
  word_vec offered;
};

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

/* Offers the first KEPT characters of the word and then REST, if that completes the word.  */
static void offer(struct completer *c, int kept, const char *rest) {
  const char *whole = arena_printf(c->table->arena, "%.*s%s", kept, c->word, rest);
  if (!starts_with(whole, c->word))
    return;
  VEC_EACH(earlier, c->offered)
    if (strcmp(earlier, whole) == 0)
      return;
  VEC_PUSH(c->table->arena, c->offered, whole);
  fprintf(c->out, "%s\n", whole);
}

/* VALUE is the end of the word.  */
static void offer_values(struct completer *c, const struct option_row *row, const char *value) {
  const char *comma = row->is_list ? strrchr(value, ',') : NULL;
  int kept = (int)((comma != NULL ? comma + 1 : value) - c->word);
  if (row->path != PATH_NONE) {
    fprintf(c->out, ":%d%s\n", kept, row->path == PATH_FILE ? " *" : "");
    return;
  }
  word_vec values = row->suggest != NULL ? row->suggest(c->table->request)
                                         : words_of(c->table->arena, row->choices);
  VEC_EACH(each, values)
    offer(c, kept, each);
}

/* A bare minus sign gets only the names that --help lists.  */
static void offer_names(struct completer *c) {
  VEC_EACH(spelling, c->table->spellings) {
    const struct option_row *row = spelling.row;
    bool listed = row->help != NULL && spelling.text == row->name;
    if (spelling.abbreviated || (!listed && strcmp(c->word, "-") == 0) ||
        (row->form == TAKES_JOINED && starts_with(c->word, spelling.text)))
      continue;
    bool equals = row->form == TAKES_EQUALS ||
                  (row->form == TAKES_OPTIONAL && strcmp(c->word, spelling.text) == 0);
    if (row->form != TAKES_EQUALS)
      offer(c, 0, spelling.text);
    if (equals)
      offer(c, 0, arena_printf(c->table->arena, "%s=", spelling.text));
  }
}

static void offer_options(struct completer *c) {
  const char *value;
  const struct spelling *spelling = option_match(c->table, c->word, &value);
  if (spelling != NULL && value != NULL) {
    offer_values(c, spelling->row, value);
    if (spelling->row->path != PATH_NONE)
      return;
  }
  offer_names(c);
}

void print_completions(FILE *out, const struct option_table *table, word_vec before,
                       const char *word) {
  struct completer c = {.out = out, .table = table, .word = word};
  const char *inputs = "*.tig *.tree *.s *.o";
  const struct option_row *waiting = NULL; /* For its value.  */
  bool options_ended = false;
  VEC_EACH(earlier, before) {
    const char *value;
    const struct spelling *spelling =
        waiting != NULL || options_ended ? NULL : option_match(table, earlier, &value);
    options_ended |= waiting == NULL && strcmp(earlier, "--") == 0;
    waiting =
        spelling != NULL && value == NULL && option_takes_next(spelling) ? spelling->row : NULL;
    if (spelling != NULL && spelling->row->inputs != NULL)
      inputs = spelling->row->inputs;
  }
  if (waiting != NULL)
    offer_values(&c, waiting, word);
  else if (word[0] == '-' && !options_ended)
    offer_options(&c);
  else
    fprintf(out, ":0 %s\n", inputs);
}

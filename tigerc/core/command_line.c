/* command_line.c - gives a table of options to getopt_long, and does what their rows say.
   getopt knows GCC's words with one minus sign, such as -save-temps, as a letter with a value.  */
#include "core/command_line.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long gives for a word that is no option, and for spelling 0 if that is long.  */
enum { OPERAND = 1, FIRST_LONG = 256 };

word_vec words_of(struct arena *arena, const char *list) {
  word_vec words = {0};
  while (list != NULL && *list != '\0') {
    size_t length = strcspn(list, ",");
    VEC_PUSH(arena, words, arena_printf(arena, "%.*s", (int)length, list));
    list += length + strspn(list + length, ", ");
  }
  return words;
}

/* Spellings.  */

void option_table_add(struct option_table *table, const struct option_row *row) {
  struct arena *arena = table->arena;
  row = arena_copy(arena, row, sizeof *row);
  VEC_PUSH(arena, table->rows, row);
  if (row->heading != NULL)
    return;
  VEC_PUSH(arena, table->spellings, (struct spelling){row->name, row, false});
  word_vec others = words_of(arena, row->also);
  VEC_EACH(other, others)
    VEC_PUSH(arena, table->spellings, (struct spelling){other, row, false});
  if (row->shortest != NULL)
    for (int length = (int)strlen(row->shortest); row->name[length] != '\0'; length++)
      VEC_PUSH(arena, table->spellings,
               (struct spelling){arena_printf(arena, "%.*s", length, row->name), row, true});
}

static bool is_long(const char *option) {
  return strncmp(option, "--", 2) == 0;
}

static const char *full_name(const struct spelling *spelling) {
  return spelling->abbreviated ? spelling->row->name : spelling->text;
}

bool option_takes_next(const struct spelling *spelling) {
  enum value_form form = spelling->row->form;
  return form == TAKES_NEXT || (form == TAKES_EQUALS && is_long(spelling->text));
}

/* Whether REST can follow SPELLING in one word.  If so, the value in it goes to *VALUE.  */
static bool can_follow(const struct spelling *spelling, const char *rest, const char **value) {
  enum value_form form = spelling->row->form;
  if (form == TAKES_JOINED || (form == TAKES_NEXT && !is_long(spelling->text) && *rest != '\0'))
    *value = rest;
  else if (*rest == '\0')
    *value = NULL;
  else if (*rest == '=' && form != TAKES_NOTHING)
    *value = rest + 1;
  else
    return false;
  return true;
}

/* The longest wins, and among equals the first.  */
const struct spelling *option_match(const struct option_table *table, const char *word,
                                    const char **value) {
  const struct spelling *best = NULL;
  for (int i = 0; i < table->spellings.count; i++) {
    const struct spelling *spelling = &table->spellings.at[i];
    size_t length = strlen(spelling->text);
    if (strncmp(word, spelling->text, length) == 0 &&
        (best == NULL || length > strlen(best->text)) && can_follow(spelling, word + length, value))
      best = spelling;
  }
  return best;
}

/* What a row does.  */

static unsigned choose(struct arena *arena, const struct option_row *row, const char *value) {
  word_vec choices = words_of(arena, row->choices);
  VEC_EACH(choice, choices)
    if (strcmp(choice, value) == 0)
      return (unsigned)choice_index;
  usage_error("'%s' is not valid for '%s'; choose from: %s", value, row->name, row->choices);
}

static void take(const struct option_table *table, const struct option_row *row,
                 const char *value) {
  unsigned choice = row->choices != NULL && value != NULL ? choose(table->arena, row, value) : 0;
  if (row->path == PATH_FILE && value != NULL && *value == '\0')
    usage_error("the file name of '%s' is empty", row->name);
  if (row->set != NULL)
    *row->set = true;
  if (row->clear != NULL)
    *row->clear = false;
  if (row->named != NULL)
    *row->named = row->name;
  if (row->text != NULL)
    *row->text = value;
  if (row->append != NULL)
    VEC_PUSH(table->arena, *row->append, value);
  if (row->choice != NULL)
    *row->choice = choice;
  if (row->read != NULL)
    row->read(table->request, value);
}

/* VALUE is null if none was written.  */
static void obey(const struct option_table *table, const struct spelling *spelling,
                 const char *value) {
  const struct option_row *row = spelling->row;
  if (value == NULL && row->form != TAKES_NOTHING && row->form != TAKES_OPTIONAL)
    usage_error("option '%s' requires an argument", full_name(spelling));
  if (value == NULL || !row->is_list) {
    take(table, row, value != NULL ? value : row->implied);
    return;
  }
  for (char *rest = arena_printf(table->arena, "%s", value); rest != NULL;)
    take(table, row, strsep(&rest, ","));
}

/* getopt.  */

/* Operands come in order, getopt prints nothing, and the rest of a letter's word is its value.  */
static const char *short_options(const struct option_table *table) {
  const char *letters = "";
  VEC_EACH(spelling, table->spellings)
    if (!is_long(spelling.text) && strchr(letters, spelling.text[1]) == NULL)
      letters = arena_printf(table->arena, "%s%c::", letters, spelling.text[1]);
  return arena_printf(table->arena, "-:%s", letters);
}

static const struct option *long_options(const struct option_table *table) {
  struct option *options = NEW_ARRAY(table->arena, struct option, table->spellings.count + 1);
  int count = 0;
  VEC_EACH(spelling, table->spellings) {
    int argument = spelling.row->form == TAKES_NOTHING    ? no_argument
                   : spelling.row->form == TAKES_OPTIONAL ? optional_argument
                                                          : required_argument;
    if (is_long(spelling.text))
      options[count++] =
          (struct option){spelling.text + 2, argument, NULL, FIRST_LONG + spelling_index};
  }
  return options;
}

static _Noreturn void refuse(const struct option_table *table, const char *word) {
  int length = (int)strcspn(word, "="), count = 0;
  const char *candidates = "";
  VEC_EACH(spelling, table->spellings)
    if (is_long(word) && !spelling.abbreviated && strncmp(spelling.text, word, length) == 0) {
      candidates = arena_printf(table->arena, "%s '%s'", candidates, spelling.text);
      count++;
    }
  if (count > 1)
    usage_error("option '%.*s' is ambiguous; possibilities:%s", length, word, candidates);
  usage_error("unrecognized option '%s'", word);
}

/* Takes what getopt gave as LETTER and optarg; false if that is no option.  WORDS, which ends in
   a null, is what getopt reads.  */
static bool read_short(const struct option_table *table, int letter, char **words) {
  const char *rest = optarg != NULL ? optarg : "", *value;
  const struct spelling *spelling =
      option_match(table, arena_printf(table->arena, "-%c%s", letter, rest), &value);
  if (spelling == NULL) {
    /* In a cluster such as -gc, the rest is read again as a word of its own.  */
    spelling = option_match(table, arena_printf(table->arena, "-%c", letter), &value);
    if (spelling == NULL || spelling->row->form != TAKES_NOTHING || *rest == '-')
      return false;
    words[--optind] = arena_printf(table->arena, "-%s", rest);
  } else if (value == NULL && option_takes_next(spelling) && words[optind] != NULL) {
    value = words[optind++];
  }
  obey(table, spelling, value);
  return true;
}

word_vec command_line_read(const struct option_table *table, int argc, char **argv) {
  const char *shorts = short_options(table);
  const struct option *longs = long_options(table);
  char **words = arena_copy(table->arena, argv, (size_t)(argc + 1) * sizeof *argv);
  word_vec operands = {0};
  for (optind = 0;;) { /* That makes getopt forget any earlier command line.  */
    const char *word = argv[optind > 0 ? optind : 1];
    int found = getopt_long(argc, words, shorts, longs, NULL);
    if (found == -1)
      break;
    if (found == OPERAND)
      VEC_PUSH(table->arena, operands, optarg);
    else if (found >= FIRST_LONG)
      obey(table, &table->spellings.at[found - FIRST_LONG], optarg);
    else if (is_long(word) && optopt >= FIRST_LONG)
      usage_error("option '%s' %s", full_name(&table->spellings.at[optopt - FIRST_LONG]),
                  found == ':' ? "requires an argument" : "takes no argument");
    else if (found == '?' || !read_short(table, found, words))
      refuse(table, word);
  }
  while (optind < argc)
    VEC_PUSH(table->arena, operands, argv[optind++]);
  return operands;
}

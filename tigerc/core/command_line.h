/* command_line.h - how an option is described, and reading a command line by such descriptions.
   option_table.c has tigerc's own.  */
#ifndef TIGERC_CORE_COMMAND_LINE_H
#define TIGERC_CORE_COMMAND_LINE_H

#include <stdbool.h>

#include "support/vec.h"

/* Where an option's value stands.  */
enum value_form {
  TAKES_NOTHING,  /* -S */
  TAKES_NEXT,     /* -o FILE or -oFILE */
  TAKES_EQUALS,   /* -std=NAME; after two minus signs, the next word will do too */
  TAKES_OPTIONAL, /* -save-temps or -save-temps=WHERE */
  TAKES_JOINED,   /* -fno-PASS */
};

enum value_path { PATH_NONE, PATH_FILE, PATH_FOLDER };

struct request;

/* An option, for which only NAME is required; or a HEADING alone.  */
struct option_row {
  const char *name;
  enum value_form form;
  const char *placeholder; /* What --help calls the value.  */
  const char *help;        /* --help adds CHOICES and ALSO to it.  Null hides the row.  */
  const char *heading;     /* Starts a section of --help.  */

  const char *also; /* Other names, as a list like "-a, --b".  */
  /* An abbreviation that a release has taken.  No newer option can make it, or a longer one,
     ambiguous.  */
  const char *shortest;

  /* The value.  */
  const char *implied; /* If none is written.  */
  const char *choices; /* If there are only these: a list like "a, b, c".  */
  enum value_path path;
  word_vec (*suggest)(struct request *request); /* Values for the completion, without CHOICES.  */
  bool is_list;                                 /* Several, with commas; each is taken alone.  */
  const char *inputs; /* Patterns for the input files to complete once this option is given.  */

  /* What the option does: all that is not null, in this order.  */
  bool *set, *clear;
  const char **named; /* Gets NAME.  */
  const char **text;  /* Gets the value.  */
  word_vec *append;
  unsigned *choice; /* An enum in the order of CHOICES.  */
  void (*read)(struct request *request, const char *value);
};

/* One way to write an option.  */
struct spelling {
  const char *text;
  const struct option_row *row;
  bool abbreviated;
};

struct option_table {
  struct arena *arena;
  struct request *request;
  VEC(const struct option_row *) rows;
  VEC(struct spelling) spellings;
};

/* Adds a copy of ROW.  */
void option_table_add(struct option_table *table, const struct option_row *row);

/* The option that WORD is or starts with, or null.  *VALUE is null if WORD holds no value.  */
const struct spelling *option_match(const struct option_table *table, const char *word,
                                    const char **value);

/* Whether the word after the option, if that holds no value, is its value.  */
bool option_takes_next(const struct spelling *spelling);

/* Does what each option says, in order, and gives the other words.  */
word_vec command_line_read(const struct option_table *table, int argc, char **argv);

/* The items of a LIST like "a, b, c", which may be null.  */
word_vec words_of(struct arena *arena, const char *list);

#endif

/* source.h - the text of a program, and places in it.  */
#ifndef TIGERC_SUPPORT_SOURCE_H
#define TIGERC_SUPPORT_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

#include "support/dialect.h"
#include "support/vec.h"

struct source {
  const char *name; /* As the user gave it; "<stdin>" for standard input.  */
  const char *text; /* With a NUL after the last byte.  */
  int length;
  dialect rules;
  int lines_before;                  /* Those of the program's earlier files.  */
  VEC(const struct source *) others; /* Of a program's first file: the rest, in order.  */
};

/* Both count from 1, and lines go on from one file of a program to the next.  Line 0 is nowhere:
   code that the compiler made up.  */
struct position {
  int line, column;
  int inlined; /* 0, or the inlined call that made this copy of the code (ir/inlining.h).  */
};

/* The bytes of one file from BEGIN up to END, and the position of the first.  */
struct span {
  int begin, end;
  struct position at;
};

enum { SOURCE_MOST_MEBIBYTES = 64, TAB_WIDTH = 8 };

/* Reads the file PATH, or standard input for "-".  It is fatal if the file cannot be read, or is
   too large.  */
struct source source_read(struct arena *arena, const char *path);

static inline int source_count(const struct source *first) {
  return 1 + first->others.count;
}

static inline const struct source *source_file(const struct source *first, int index) {
  return index == 0 ? first : first->others.at[index - 1];
}

/* The index among the files of the program FIRST, from 0, of the one that has LINE; and that file.
 */
int source_index(const struct source *first, int line);
const struct source *source_at(const struct source *first, int line);

/* What LINE is called within its own file.  */
static inline int source_line(const struct source *first, int line) {
  return line - source_at(first, line)->lines_before;
}

/* Prints LINE:COLUMN, after the name of the file unless that is FIRST.  Gives the width.  */
int source_print_position(FILE *out, const struct source *first, struct position at);

int source_line_count(const struct source *source);

static inline struct span source_whole(const struct source *source) {
  return (struct span){0, source->length, {source->lines_before + 1, 1, 0}};
}

/* The offset of the first character: after the byte order mark, if there is one.  */
int source_start(const struct source *source);

/* Whether OFFSET is at the end of a line, or of the text.  */
bool source_ends_line(const struct source *source, int offset);

/* Moves *OFFSET over one character, or over the end of a line, and *AT with it.  */
void source_step(const struct source *source, int *offset, struct position *at);

/* The length of the UTF-8 character at TEXT, which ends in a NUL; its number goes to *CODE.
   A byte that starts no such character has length 1, and is taken as Latin-1.  */
int utf8_decode(const char *text, int *code);

static inline struct span span_join(struct span first, struct span last) {
  return (struct span){first.begin, last.end, first.at};
}

#endif

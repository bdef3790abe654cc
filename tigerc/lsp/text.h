/* text.h - between offsets in a text and the protocol's lines and characters.  */
#ifndef TIGERC_LSP_TEXT_H
#define TIGERC_LSP_TEXT_H

#include <jansson.h>
#include <stdbool.h>

#include "support/source.h"

/* What a position counts.  */
enum encoding { ENCODING_UTF16, ENCODING_UTF8, ENCODING_UTF32 };

struct text {
  const char *bytes; /* With a NUL after the last.  */
  int length;
  enum encoding encoding;
  int_vec line_starts;
  int last_offset, last_character; /* Counting goes on from here, or a long line would be slow.  */
};

/* The first line starts at START, which may leave out a byte order mark.  */
struct text text_new(struct arena *arena, const char *bytes, int length, int start,
                     enum encoding encoding);

/* -1 unless POSITION is one.  A place beyond the end of a line, or of the text, is that end.  */
int text_offset(const struct text *text, const json_t *position);
/* Whether RANGE is one.  */
bool text_offsets(const struct text *text, const json_t *range, int *begin, int *end);

json_t *text_range(struct text *text, int begin, int end);

bool is_word_byte(char byte);

/* A JSON string of WORDS, with U+FFFD for each byte that is not UTF-8.  */
json_t *lenient_string(const char *words);

#endif

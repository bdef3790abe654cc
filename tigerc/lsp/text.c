/* text.c - lines end in LF, CR LF or CR, and a byte that is not UTF-8 is one character.  */
#include "lsp/text.h"

#include <ctype.h>
#include <string.h>

struct text text_new(struct arena *arena, const char *bytes, int length, int start,
                     enum encoding encoding) {
  struct text text = {bytes, length, encoding, .last_offset = start};
  VEC_PUSH(arena, text.line_starts, start);
  for (int i = start; i < length; i++)
    if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n'))
      VEC_PUSH(arena, text.line_starts, i + 1);
  return text;
}

/* Moves *OFFSET over one character, and gives its width.  */
static int step(const struct text *text, int *offset) {
  int code, length = utf8_decode(text->bytes + *offset, &code);
  *offset += length;
  switch (text->encoding) {
  case ENCODING_UTF8: return length;
  case ENCODING_UTF16: return code > 0xffff ? 2 : 1;
  case ENCODING_UTF32: break;
  }
  return 1;
}

static json_int_t natural(const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);
  return json_is_integer(value) ? json_integer_value(value) : -1;
}

int text_offset(const struct text *text, const json_t *position) {
  json_int_t line = natural(position, "line"), left = natural(position, "character");
  if (line < 0 || left < 0)
    return -1;
  if (line >= text->line_starts.count)
    return text->length;
  int offset = text->line_starts.at[line];
  while (offset < text->length && text->bytes[offset] != '\n' && text->bytes[offset] != '\r') {
    int next = offset;
    left -= step(text, &next);
    if (left < 0)
      break;
    offset = next;
  }
  return offset;
}

bool text_offsets(const struct text *text, const json_t *range, int *begin, int *end) {
  *begin = text_offset(text, json_object_get(range, "start"));
  *end = text_offset(text, json_object_get(range, "end"));
  return *begin >= 0 && *end >= *begin;
}

static int line_of(const struct text *text, int offset) {
  int low = 0, high = text->line_starts.count - 1;
  while (low < high) {
    int middle = high - (high - low) / 2;
    if (text->line_starts.at[middle] <= offset)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

static json_t *position_of(struct text *text, int offset) {
  offset = offset < text->length ? offset : text->length;
  int line = line_of(text, offset), start = text->line_starts.at[line];
  if (text->last_offset < start || text->last_offset > offset) {
    text->last_offset = start;
    text->last_character = 0;
  }
  while (text->last_offset < offset)
    text->last_character += step(text, &text->last_offset);
  return json_pack("{si si}", "line", line, "character", text->last_character);
}

json_t *text_range(struct text *text, int begin, int end) {
  json_t *start = position_of(text, begin);
  struct text onward = *text;
  return json_pack("{so so}", "start", start, "end", position_of(&onward, end));
}

bool is_word_byte(char byte) {
  return isalnum((unsigned char)byte) || byte == '_';
}

json_t *lenient_string(const char *words) {
  json_t *string = json_string(words);
  if (string != NULL)
    return string;
  static const char replacement[] = "\xef\xbf\xbd";
  struct arena arena = {0};
  char *copy = arena_alloc(&arena, strlen(words) * strlen(replacement) + 1), *end = copy;
  for (int code, length; *words != '\0'; words += length) {
    length = utf8_decode(words, &code);
    end = length == 1 && code >= 0x80 ? stpcpy(end, replacement)
                                      : mempcpy(end, words, (size_t)length);
  }
  string = json_string(copy);
  arena_free(&arena);
  return string;
}

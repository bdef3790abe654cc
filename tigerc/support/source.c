/* source.c - reading a program, and counting its lines and columns.  */
#include "support/source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "support/memory_stream.h"

struct source source_read(struct arena *arena, const char *path) {
  bool piped = strcmp(path, "-") == 0;
  const char *name = piped ? "<stdin>" : path;
  int in = piped ? STDIN_FILENO : open(path, O_RDONLY);
  if (in < 0)
    fatal_error("cannot read '%s': %s", name, strerror(errno));

  const size_t most = (size_t)SOURCE_MOST_MEBIBYTES << 20;
  struct memory_stream buffer;
  FILE *copy = memory_stream_open(&buffer);
  char piece[BUFSIZ];
  size_t length = 0;
  ssize_t count = 0;
  while (length <= most && (count = descriptor_read(in, piece, sizeof piece)) > 0 &&
         fwrite(piece, (size_t)count, 1, copy) == 1)
    length += (size_t)count;
  int error = count != 0 && length <= most ? errno : 0;
  if (!piped)
    close(in);

  char *text = error == 0 && length <= most
                   ? arena_copy(arena, memory_stream_flush(&buffer), length + 1)
                   : NULL;
  memory_stream_free(&buffer);
  if (error != 0)
    fatal_error("cannot read '%s': %s", name, strerror(error));
  if (text == NULL)
    fatal_error("'%s' is larger than the limit of %d MiB", name, SOURCE_MOST_MEBIBYTES);
  return (struct source){name, text, .length = (int)length};
}

int source_index(const struct source *first, int line) {
  int low = 0, high = first->others.count;
  while (low < high) {
    int middle = low + (high - low) / 2;
    if (first->others.at[middle]->lines_before < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const struct source *source_at(const struct source *first, int line) {
  return source_file(first, source_index(first, line));
}

int source_print_position(FILE *out, const struct source *first, struct position at) {
  const struct source *file = source_at(first, at.line);
  int width = 0;
  for (const char *c = file->name; file != first && *c != '\0'; c++, width++)
    fputc(*c >= ' ' && *c <= '~' ? *c : '?', out);
  return width +
         fprintf(out, "%s%d:%d", file != first ? ":" : "", at.line - file->lines_before, at.column);
}

int source_line_count(const struct source *source) {
  struct position at = {1, 1, 0};
  for (int offset = 0; offset < source->length;)
    source_step(source, &offset, &at);
  return at.line;
}

int source_start(const struct source *source) {
  return strncmp(source->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool source_ends_line(const struct source *source, int offset) {
  return offset >= source->length || source->text[offset] == '\n' || source->text[offset] == '\r';
}

void source_step(const struct source *source, int *offset, struct position *at) {
  const char *text = source->text + *offset;
  if (text[0] == '\n' || text[0] == '\r') {
    bool is_pair =
        text[0] == '\r' ? text[1] == '\n' : text[1] == '\r' && (source->rules & RULE_LF_CR) != 0;
    *offset += is_pair ? 2 : 1;
    *at = (struct position){at->line + 1, 1, 0};
  } else {
    int code;
    *offset += utf8_decode(text, &code);
    at->column += code == '\t' ? TAB_WIDTH - (at->column - 1) % TAB_WIDTH : 1;
  }
}

int utf8_decode(const char *text, int *code) {
  static const int least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
  const unsigned char *bytes = (const unsigned char *)text;
  *code = bytes[0];
  if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
    return 1;
  int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
  int value = bytes[0] & (0x7f >> length);
  for (int i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 1;
    value = value << 6 | (bytes[i] & 0x3f);
  }
  if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
    return 1;
  *code = value;
  return length;
}

/* source.c - reading a program, and counting its lines and columns.  */
#include "support/source.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct source source_read(struct arena *arena, const char *path) {
  bool piped = strcmp(path, "-") == 0;
  const char *name = piped ? "<stdin>" : path;
  FILE *in = piped ? stdin : fopen(path, "rb");
  if (in == NULL)
    fatal_error("cannot read '%s': %s", name, strerror(errno));

  const size_t most = (size_t)SOURCE_MOST_MEBIBYTES << 20;
  char *buffer = NULL;
  size_t length = 0;
  int error = 0;
  for (size_t room = BUFSIZ; error == 0 && length <= most && !feof(in); room *= 2) {
    room = room > most ? most + 1 : room;
    char *larger = realloc(buffer, room);
    if (larger != NULL) {
      buffer = larger;
      length += fread(buffer + length, 1, room - length, in);
    }
    if (larger == NULL || ferror(in))
      error = errno;
  }
  if (!piped)
    fclose(in);

  char *text = error == 0 && length <= most ? arena_alloc(arena, length + 1) : NULL;
  if (text != NULL && length > 0)
    memcpy(text, buffer, length);
  free(buffer);
  if (error != 0)
    fatal_error("cannot read '%s': %s", name, strerror(error));
  if (text == NULL)
    fatal_error("'%s' is larger than the limit of %d MiB", name, SOURCE_MOST_MEBIBYTES);
  return (struct source){name, text, (int)length};
}

int source_start(const struct source *source) {
  return strncmp(source->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

void source_step(const struct source *source, int *offset, struct position *at) {
  const char *text = source->text + *offset;
  if (text[0] == '\n' || text[0] == '\r') {
    *offset += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    *at = (struct position){at->line + 1, 1};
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

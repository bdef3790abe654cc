/* json.c - text inside JSON.  */
#include "support/json.h"

#include "support/source.h"

void json_print_string(FILE *out, const char *text) {
  fputc('"', out);
  while (*text != '\0') {
    int code, length = utf8_decode(text, &code);
    if (code == '"' || code == '\\')
      fprintf(out, "\\%c", code);
    else if (length == 1 && (code < ' ' || code > '~'))
      fprintf(out, "\\u%04x", (unsigned)code);
    else
      fwrite(text, 1, (size_t)length, out);
    text += length;
  }
  fputc('"', out);
}

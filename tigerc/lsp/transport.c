/* transport.c - after a bad header, it finds its feet at the next `Content-Length'.  */
#include "lsp/transport.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "lsp/text.h"
#include "support/descriptor.h"

/* Room for the largest source, with escapes.  */
enum { LONGEST_BODY = 4 * SOURCE_MOST_MEBIBYTES << 20 };

/* Sending.  */

static void send_message(json_t *message) {
  json_object_set_new(message, "jsonrpc", json_string("2.0"));
  char *body = json_dumps(message, JSON_COMPACT), header[64];
  json_decref(message);
  if (body == NULL)
    fatal_error("memory exhausted");
  int length = snprintf(header, sizeof header, "Content-Length: %zu\r\n\r\n", strlen(body));
  int error = descriptor_write(STDOUT_FILENO, header, (size_t)length);
  if (error == 0)
    error = descriptor_write(STDOUT_FILENO, body, strlen(body));
  free(body);
  if (error != 0)
    fatal_error("cannot write to the editor: %s", strerror(error));
}

void send_result(json_t *id, json_t *result) {
  send_message(json_pack("{sO so?}", "id", id, "result", result));
}

void send_notification(const char *method, json_t *params) {
  send_message(json_pack("{ss so}", "method", method, "params", params));
}

void send_request(const char *id, const char *method, json_t *params) {
  send_message(json_pack("{ss ss so}", "id", id, "method", method, "params", params));
}

void send_error(json_t *id, enum error_code code, const char *message) {
  send_message(json_pack("{sO? s{si so}}", "id", id, "error", "code", (int)code, "message",
                         lenient_string(message)));
}

/* Receiving.  */

static ssize_t read_input(void *none, char *data, size_t bytes) {
  (void)none;
  return descriptor_read(STDIN_FILENO, data, bytes);
}

FILE *transport_open(void) {
  FILE *in = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_input});
  if (in == NULL)
    fatal_error("memory exhausted");
  return in;
}

/* The last in LINE, which may start with the remains of a message; or null.  */
static const char *find_length(const char *line, size_t size) {
  static const char name[] = "Content-Length:";
  for (size_t i = size; i-- > 0;)
    if (strncasecmp(line + i, name, strlen(name)) == 0)
      return line + i;
  return NULL;
}

/* -1 if it has none that is sound.  */
static long length_in(const char *header) {
  const char *digits = strchr(header, ':') + 1;
  char *end;
  long length = strtol(digits, &end, 10);
  bool is_number = end != digits && end[strspn(end, " \t\r\n")] == '\0';
  return is_number && length >= 0 && length <= LONGEST_BODY ? length : -1;
}

static bool is_header(const char *line) {
  while (isalnum((unsigned char)*line) || *line == '-')
    line++;
  return *line == ':';
}

/* One error is sent for all that is skipped.  */
static void complain(bool *has_complained, const char *message) {
  if (!*has_complained)
    send_error(NULL, PARSE_ERROR, message);
  *has_complained = true;
}

/* The length of the next body, or -1 at the end of IN.  */
static long read_headers(FILE *in) {
  char *line = NULL;
  size_t room = 0;
  long length = -1;
  bool has_begun = false, has_complained = false;
  ssize_t size;
  while ((size = getline(&line, &room, in)) > 0) {
    bool is_blank = strspn(line, "\r\n") == (size_t)size;
    if (is_blank && length >= 0)
      break;
    const char *header = find_length(line, (size_t)size);
    if (header != NULL)
      length = length_in(header);
    if (is_blank && has_begun)
      complain(&has_complained, "the headers have no valid Content-Length");
    else if (!is_blank && (!is_header(line) || (header != NULL && header != line)))
      complain(&has_complained, "there is text that is not a header");
    has_begun = !is_blank;
  }
  free(line);
  return size > 0 ? length : -1;
}

/* The code of the escape \uXXXX at TEXT, or 0.  */
static long escape_at(const char *text) {
  char digits[5] = "";
  if (text[0] == '\\' && text[1] == 'u')
    memcpy(digits, text + 2, strnlen(text + 2, 4));
  return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : 0;
}

/* An editor's text may hold half a surrogate pair.  Jansson would refuse the whole edit.  */
static void replace_lone_surrogates(char *body) {
  enum { HIGH = 0xd800 >> 10, LOW = 0xdc00 >> 10, ESCAPE = 6 };
  for (char *at = body; (at = strchr(at, '\\')) != NULL && at[1] != '\0'; at += 2) {
    long kind = escape_at(at) >> 10;
    if (kind == HIGH && escape_at(at + ESCAPE) >> 10 == LOW)
      at += ESCAPE;
    else if (kind == HIGH || kind == LOW)
      memcpy(at, "\\ufffd", ESCAPE);
  }
}

json_t *transport_receive(FILE *in) {
  json_t *message = NULL;
  for (long length; message == NULL && (length = read_headers(in)) >= 0;) {
    struct arena arena = {0};
    char *body = arena_alloc(&arena, (size_t)length + 1);
    if (fread(body, 1, (size_t)length, in) == (size_t)length) {
      json_error_t error;
      replace_lone_surrogates(body);
      message = json_loadb(body, (size_t)length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
      if (message == NULL)
        send_error(NULL, PARSE_ERROR, error.text);
    }
    arena_free(&arena);
  }
  return message;
}

bool is_string(const json_t *value, const char *text) {
  return json_is_string(value) && strcmp(json_string_value(value), text) == 0;
}

bool has_string(const json_t *list, const char *text) {
  for (size_t i = 0; i < json_array_size(list); i++)
    if (is_string(json_array_get(list, i), text))
      return true;
  return false;
}

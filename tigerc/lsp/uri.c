/* uri.c - as RFC 8089 has them.  */
#include "lsp/uri.h"

#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "support/path.h"

static const char *after(const char *text, const char *prefix) {
  return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

const char *uri_to_path(struct arena *arena, const char *uri) {
  const char *rest = after(uri, "file://localhost");
  rest = rest != NULL ? rest : after(uri, "file://");
  rest = rest != NULL ? rest : after(uri, "file:");
  if (rest == NULL || *rest != '/')
    return NULL;
  char *path = arena_alloc(arena, strlen(rest) + 1);
  for (char *end = path; *rest != '\0'; end++) {
    bool is_escape =
        rest[0] == '%' && isxdigit((unsigned char)rest[1]) && isxdigit((unsigned char)rest[2]);
    *end = is_escape ? (char)strtol((char[]){rest[1], rest[2], '\0'}, NULL, 16) : *rest;
    if (*end == '\0')
      return NULL;
    rest += is_escape ? 3 : 1;
  }
  return path;
}

const char *uri_of_path(struct arena *arena, const char *path) {
  char *uri = arena_alloc(arena, sizeof "file://" + 3 * strlen(path));
  char *end = stpcpy(uri, "file://");
  for (const unsigned char *byte = (const unsigned char *)path; *byte != '\0'; byte++)
    end += sprintf(end, isalnum(*byte) || strchr("/-._~", *byte) ? "%c" : "%%%02X", *byte);
  return uri;
}

const char *real_path(struct arena *arena, const char *path) {
  char real[PATH_MAX];
  const char *name = path_name(path);
  if (realpath(path, real) != NULL)
    return arena_printf(arena, "%s", real);
  if (realpath(arena_printf(arena, "%.*s.", (int)(name - path), path), real) != NULL)
    return arena_printf(arena, "%s/%s", strcmp(real, "/") == 0 ? "" : real, name);
  return arena_printf(arena, "%s", path);
}

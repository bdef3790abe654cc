/* dependencies.c - names the files of a program as `make' reads names.  */
#include "core/dependencies.h"

#include <string.h>

/* No backslash hides what starts a recipe, sets a variable, or names part of an archive.  */
static void check_name(const char *name) {
  const char *last = name + strlen(name) - (*name != '\0');
  if (strpbrk(name, "\r\n") != NULL)
    fatal_error("'make' cannot depend on a file with a line break in its name");
  if (strpbrk(name, ";=") != NULL || *last == '\\' || (*last == ')' && strchr(name, '(') != NULL))
    fatal_error("'make' would not take '%s' for the name of a file", name);
}

/* Backslashes count only before one of the SPECIAL characters.  */
#define TARGET_SPECIAL " \t#:%"
#define PREREQUISITE_SPECIAL " \t#:|"

static void write_name(FILE *out, const char *name, const char *special) {
  check_name(name);
  for (const char *c = name; *c != '\0'; c++) {
    if (strchr(special, c[strspn(c, "\\")]) != NULL)
      fputc('\\', out);
    if (*c == '$')
      fputc('$', out);
    fputc(*c, out);
  }
}

void write_dependencies(FILE *out, const struct dependency_options *options,
                        const struct source *source) {
  VEC_EACH(target, options->targets)
    fprintf(out, "%s%s", target_index > 0 ? " " : "", target);
  if (options->targets.count == 0)
    write_name(out, options->output, TARGET_SPECIAL);
  fputc(':', out);
  if (!options->is_from_standard_input) {
    fputc(' ', out);
    write_name(out, source->name, PREREQUISITE_SPECIAL);
  }
  VEC_EACH(file, source->others) {
    fputs(" \\\n ", out);
    write_name(out, file->name, PREREQUISITE_SPECIAL);
  }
  fputc('\n', out);
  for (int i = 0; options->adds_phony_targets && i < source->others.count; i++) {
    write_name(out, source->others.at[i]->name, TARGET_SPECIAL);
    fputs(":\n", out);
  }
}

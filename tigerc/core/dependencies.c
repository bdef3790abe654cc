/* dependencies.c - names the files of a program as `make' reads names.  */
#include "core/dependencies.h"

#include <string.h>

/* Backslashes count only before a blank, and nothing can hide the end of a line.  */
static void write_name(FILE *out, const char *name) {
  if (strpbrk(name, "\r\n") != NULL)
    fatal_error("'make' cannot depend on a file with a line break in its name");
  for (const char *c = name; *c != '\0'; c++) {
    char after = c[strspn(c, "\\")];
    if (strchr("#:", *c) != NULL || after == ' ' || after == '\t')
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
    write_name(out, options->output);
  fputc(':', out);
  if (!options->is_from_standard_input) {
    fputc(' ', out);
    write_name(out, source->name);
  }
  VEC_EACH(file, source->others) {
    fputs(" \\\n ", out);
    write_name(out, file->name);
  }
  fputc('\n', out);
  for (int i = 0; options->adds_phony_targets && i < source->others.count; i++) {
    write_name(out, source->others.at[i]->name);
    fputs(":\n", out);
  }
}

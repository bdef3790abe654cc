/* help.c - the texts of --help and --version.  */
#include "core/help.h"

#include <string.h>

enum { HELP_COLUMN = 25, HANGING_INDENT = 2, LINE_WIDTH = 80 };

/* Gives the number of characters written.  */
static int print_usage(FILE *out, const struct option_row *row) {
  const char *more = row->is_list ? "[,...]" : "";
  switch (row->form) {
  case TAKES_NOTHING: return fprintf(out, "  %s", row->name);
  case TAKES_NEXT: return fprintf(out, "  %s %s%s", row->name, row->placeholder, more);
  case TAKES_EQUALS: return fprintf(out, "  %s=%s%s", row->name, row->placeholder, more);
  case TAKES_OPTIONAL: return fprintf(out, "  %s[=%s%s]", row->name, row->placeholder, more);
  case TAKES_JOINED: return fprintf(out, "  %s%s%s", row->name, row->placeholder, more);
  }
  internal_error("print_usage: unknown form %d", (int)row->form);
}

/* Ends a line that has COLUMN characters with TEXT, folded between words.  */
static void print_folded(FILE *out, int column, const char *text) {
  column += fprintf(out, "%*s", column < HELP_COLUMN - 1 ? HELP_COLUMN - 1 - column : 1, "");
  while (*text != '\0') {
    int length = (int)strcspn(text, " ");
    if (column + 1 + length > LINE_WIDTH) {
      column = HELP_COLUMN + HANGING_INDENT - 1;
      fprintf(out, "\n%*s", column, "");
    }
    fprintf(out, " %.*s", length, text);
    column += 1 + length;
    text += length + strspn(text + length, " ");
  }
  fputc('\n', out);
}

static void print_row(FILE *out, struct arena *arena, const struct option_row *row) {
  const char *text = row->help;
  if (row->choices != NULL)
    text = arena_printf(arena, "%s: %s", text, row->choices);
  if (row->also != NULL)
    text = arena_printf(arena, "%s (also %s)", text, row->also);
  print_folded(out, print_usage(out, row), text);
}

void print_help(FILE *out, const struct option_table *table) {
  fputs("Usage: tigerc [OPTION]... FILE [C-FILE]...\n"
        "Compile the Tiger program in FILE to an x86-64 Linux executable.\n"
        "A FILE ending in .s or .o is assembled or linked.  - is standard input.\n",
        out);
  VEC_EACH(row, table->rows) {
    if (row->heading != NULL)
      fprintf(out, "\n%s\n", row->heading);
    else if (row->help != NULL)
      print_row(out, table->arena, row);
  }
  fputs("\n"
        "Exit status: 0 for success; 2, 3, 4 or 5 for a lexical, syntax, naming or type\n"
        "error; 64 for a wrong command line; 1 for anything else.\n"
        "\n"
        "Report bugs to: " PACKAGE_BUGREPORT "\n"
        "Full documentation: 'man tigerc', and 'man 7 tiger' for the language.\n",
        out);
}

void print_version(FILE *out) {
  fputs("tigerc " PACKAGE_VERSION "\n"
        "Copyright (C) 2026 Tigerc maintainers\n"
        "License MIT; programs linked with the runtime library owe no notice.\n"
        "This is free software: you are free to change and redistribute it.\n"
        "There is NO WARRANTY, to the extent permitted by law.\n",
        out);
}

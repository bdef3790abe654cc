/* print_table.c - rows whose cells line up.  */
#include "back/print_table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "ir/print.h"

/* A longer cell pushes the rest of its own row aside, and no other.  */
enum { WIDEST_COLUMN = 64, MOST_COLUMNS = 8, GAP = 2 };

/* A listing's blocks are labelled with their lines, and `live-in a, b' makes two.  */
static void number_parts(struct table *table) {
  const struct assem_fn *fn = table->fn;
  int *parts = table->parts = NEW_ARRAY(&table->arena, int, fn->blocks.count);
  for (int n = 2; n < fn->blocks.count - 1; n++)
    if (fn->blocks.at[n].label == fn->blocks.at[n - 1].label) {
      if (parts[n - 1] == 0)
        parts[n - 1] = 1;
      parts[n] = parts[n - 1] + 1;
    }
}

void table_begin(struct table *table, const struct assem_fn *fn) {
  *table = (struct table){.fn = fn};
  table->out = memory_stream_open(&table->cells);
  if (fn->machine->is_listing)
    number_parts(table);
}

void table_row(struct table *table, struct position at, int depth) {
  fputc('\0', table->out);
  VEC_PUSH(&table->arena, table->rows, (struct table_row){at, depth, ftell(table->out)});
}

static const char *text_of(const struct table *table, int row) {
  return table->cells.text + table->rows.at[row].start;
}

/* Gives the row after the run of rows that FIRST starts.  */
static int measure(const struct table *table, int first, int *widths) {
  memset(widths, 0, MOST_COLUMNS * sizeof *widths);
  int row = first;
  for (; row < table->rows.count; row++) {
    const char *cell = text_of(table, row);
    if (row > first && strchr(cell, '\t') == NULL && cell[strlen(cell) - 1] != ':')
      break;
    for (int *width = widths; strchr(cell, '\t') != NULL; width++) {
      int length = (int)strcspn(cell, "\t");
      if (length > *width && length <= WIDEST_COLUMN)
        *width = length;
      cell += length + 1;
    }
  }
  return row;
}

void table_end(struct table *table, struct printer *printer) {
  memory_stream_flush(&table->cells);
  int widths[MOST_COLUMNS];
  for (int row = 0, end = 0; row < table->rows.count; row++) {
    if (row == end)
      end = measure(table, row, widths);
    printer_line(printer, table->rows.at[row].at, table->rows.at[row].depth);
    const char *cell = text_of(table, row);
    for (const int *width = widths; strchr(cell, '\t') != NULL; width++) {
      int length = (int)strcspn(cell, "\t");
      fprintf(printer->out, "%-*.*s%*s", *width, length, cell, GAP, "");
      cell += length + 1;
    }
    fprintf(printer->out, "%s\n", cell);
  }
  memory_stream_free(&table->cells);
  arena_free(&table->arena);
}

void table_text(struct table *table, int depth, const char *format, ...) {
  table_row(table, (struct position){0}, depth);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(table->out, format, arguments);
  va_end(arguments);
}

void table_heading(struct table *table) {
  const struct assem_fn *fn = table->fn;
  table_row(table, fn->at, 0);
  if (fn->machine->is_listing)
    fputs("listing", table->out);
  else
    fprintf(table->out, "function %s", fn->name);
}

static void add_row_number(struct table *table, int n, int width) {
  fprintf(table->out, "%*d", width, table->fn->blocks.at[n].label);
  if (table->parts[n] != 0)
    fprintf(table->out, ".%d", table->parts[n]);
}

void table_block_name(struct table *table, int n) {
  const struct assem_block *block = &table->fn->blocks.at[n];
  if (!table->fn->machine->is_listing)
    fputs(LABEL_NAME(table->fn->proc, block->label), table->out);
  else if (block->instrs.count == 0)
    fputs("end", table->out);
  else
    add_row_number(table, n, 1);
}

void table_label(struct table *table, const struct assem_block *block, int depth) {
  if (!table->fn->machine->is_listing)
    table_text(table, depth, "%s:", LABEL_NAME(table->fn->proc, block->label));
  else if (block->name != NULL)
    table_text(table, depth, "%s:", block->name);
}

void table_instr(struct table *table, int n, const struct instr *instr, int depth) {
  table_row(table, instr_origin(instr), depth);
  if (table->fn->machine->is_listing) {
    add_row_number(table, n, 2);
    fputc('\t', table->out);
  }
  table->fn->machine->print(table->out, table->fn, &table->fn->blocks.at[n], instr);
}

void print_node(FILE *out, const struct assem_fn *fn, int temp) {
  if (temp < FIRST_TEMP)
    fputs(fn->machine->register_names[temp], out);
  else
    temp_print(out, &fn->temps, temp);
}

static int compare_ints(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

void table_temps(struct table *table, const int *temps, int count) {
  if (count == 0)
    return;
  int *sorted = arena_copy(&table->arena, temps, (size_t)count * sizeof(int));
  qsort(sorted, (size_t)count, sizeof(int), compare_ints);
  for (int i = 0; i < count; i++)
    if (i == 0 || sorted[i] != sorted[i - 1]) {
      fputs(i > 0 ? " " : "", table->out);
      print_node(table->out, table->fn, sorted[i]);
    }
}

void table_set(struct table *table, const char *name, const int *temps, int count) {
  fprintf(table->out, "%s {", name);
  table_temps(table, temps, count);
  fputc('}', table->out);
}

/* counters.c - the table through which the runtime finds a program's counts.  */
#include "x86/counters.h"

#include <inttypes.h>
#include <string.h>

#include "x86/module.h"

static void write_string(FILE *out, const char *text) {
  fputs("\t.string ", out);
  write_quoted(out, text, strlen(text));
  fputc('\n', out);
}

void write_counters(FILE *out, const struct profile *profile) {
  if (profile == NULL || profile->table.file == NULL)
    return;
  const struct tiger_profile *table = &profile->table;
  int count = (int)table->function_count;
  fprintf(out, "\n\t.bss\n\t.balign 8\n\t.globl tiger_counts\ntiger_counts:\n\t.zero %d\n",
          2 * TIGER_WORD * profile->row_count);
  fprintf(out,
          "\t.section .rodata\n\t.balign 8\n\t.globl tiger_profile\ntiger_profile:\n"
          "\t.quad .Lprofile_file, %d, .Lprofile_functions, .Lprofile_order, .Lprofile_places\n"
          "\t.quad tiger_counts\n.Lprofile_functions:\n",
          count);
  for (int i = 0; i < count; i++)
    fprintf(out, "\t.quad .Lprofile_name%d, %#" PRIx64 ", %" PRId64 ", %" PRId64 "\n", i,
            (uint64_t)table->functions[i].checksum, table->functions[i].first,
            table->functions[i].branch_count);
  fputs(".Lprofile_order:\n", out);
  for (int i = 0; i < count; i++)
    fprintf(out, "\t.quad %" PRId64 "\n", table->by_checksum[i]);
  fputs(".Lprofile_places:\n", out);
  for (int row = 0; row < profile->row_count; row++)
    fprintf(out, "\t.long %d, %d\n", (int)(uint32_t)table->places[row],
            (int)(table->places[row] >> 32));
  for (int i = 0; i < count; i++) {
    fprintf(out, ".Lprofile_name%d:", i);
    write_string(out, table->functions[i].name);
  }
  fputs(".Lprofile_file:", out);
  write_string(out, table->file);
}

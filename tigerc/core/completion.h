/* completion.h - answers --completion, so that completion.bash knows no option.  */
#ifndef TIGERC_CORE_COMPLETION_H
#define TIGERC_CORE_COMPLETION_H

#include <stdio.h>

#include "core/command_line.h"

/* Writes the words that start with WORD and can follow those BEFORE, one to a line.  Where a path
   is wanted, the one line is ":N PATTERN...": the path starts after N characters of WORD, and is a
   folder, or a file that matches one of the patterns.  */
void print_completions(FILE *out, const struct option_table *table, word_vec before,
                       const char *word);

#endif

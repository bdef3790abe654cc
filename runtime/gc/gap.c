/* gap.c - the layouts of gaps.  */
#include "gc/gap.h"

_Alignas(TIGER_WORD) const struct tiger_layout gap_word_layout = {TIGER_RECORD, TIGER_WORD, 0};
_Alignas(TIGER_WORD) const struct tiger_layout gap_run_layout = {.shape = TIGER_STRING};

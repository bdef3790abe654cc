/* framemaps.c - tells the collector where the pointers are, at each call that may collect.
   The format is struct tiger_frame_map in runtime/abi.h.  */
#include "x86/writer.h"

#include <stdlib.h>

#include "runtime/abi.h"

static int compare_runs(const void *a, const void *b) {
  return ((const struct root_run *)a)->offset - ((const struct root_run *)b)->offset;
}

/* Sorts the runs and joins those that touch; gives their new number.  */
static int join_runs(struct root_run *runs, int count) {
  qsort(runs, (size_t)count, sizeof *runs, compare_runs);
  int joined = 0;
  for (int i = 0; i < count; i++) {
    if (joined > 0 &&
        runs[joined - 1].offset + TIGER_WORD * runs[joined - 1].count == runs[i].offset)
      runs[joined - 1].count += runs[i].count;
    else
      runs[joined++] = runs[i];
  }
  return joined;
}

static void write_map(struct writer *w, const struct deferred *site) {
  const struct assem_fn *fn = w->fn;
  const struct instr *instr = site->instr;
  struct root_run *runs =
      NEW_ARRAY(fn->arena, struct root_run, instr->roots.count + fn->lasting_roots.count);
  int count = 0;
  register_set registers = 0;
  VEC_EACH(run, fn->lasting_roots)
    runs[count++] = run;
  VEC_EACH(root, instr->roots) {
    if (is_spilled(fn, root))
      runs[count++] = (struct root_run){fn->homes.at[root].offset, 1};
    else
      registers |= REGISTER_BIT(fn->homes.at[root].reg);
  }
  count = join_runs(runs, count);
  w->at = instr->at;
  put(w, "\t.long %L_return, %d, %q, %d, %d", site->label, site->frame_bytes,
      instr->is_call ? 0 : instr->operands[0].value, (int)registers, count);
  for (int i = 0; i < count; i++)
    put(w, "\t.long %d, %d", site->frame_bytes + runs[i].offset, runs[i].count);
}

int write_frame_maps(struct writer *w) {
  int count = 0;
  VEC_EACH(site, w->deferred) {
    if (!site.instr->collects)
      continue;
    if (count++ == 0)
      put(w, "\t.section .rodata.frame_maps");
    write_map(w, &site);
  }
  return count;
}

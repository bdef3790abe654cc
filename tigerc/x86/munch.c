/* munch.c - instruction selection for a whole function.  */
#include "x86/munch.h"

#include "ir/canon.h"
#include "x86/convention.h"

/* How much less often a rare block, or one that leads to `exit', is taken to run.  */
enum { COLD_FACTOR = 10 };

static void select_blocks(struct module *module, struct assem_fn *fn, const struct proc *proc) {
  struct selector s = selector_new(module, fn);
  for (int n = 0; n < proc->blocks.count; n++) {
    fn->blocks.at[n].label = proc->blocks.at[n]->label;
    s.out = &fn->blocks.at[n].instrs;
    if (n == 0)
      receive_parameters(&s, proc);
    VEC_EACH(stm, proc->blocks.at[n]->stms)
      select_stm(&s, stm);
  }
}

struct assem_fn *munch(struct arena *arena, struct module *module, const struct proc *proc) {
  struct assem_fn *fn = assem_fn_new(arena, module->machine, proc->symbol, proc->temps);
  fn->proc = proc;
  fn->at = proc->at;
  fn->may_collect = proc_may_collect(proc);
  fn->frame_bytes = proc->frame.bytes;
  const struct flowgraph *graph = blocks_flowgraph(arena, proc);
  assem_add_blocks(fn, graph);
  if (module->options.weigh_branches)
    assem_weigh_branches(fn, graph);
  if (proc->frame.pointers.count > 0 && fn->may_collect)
    VEC_PUSH(arena, fn->lasting_roots, proc->frame.pointers);

  for (int n = 0; n < proc->blocks.count; n++)
    if (proc->blocks.at[n]->cold || proc->blocks.at[n]->rare)
      fn->blocks.at[n].weight /= COLD_FACTOR;

  select_blocks(module, fn, proc);
  keep_callee_saves(module, fn);
  return fn;
}

/* munch.c - instruction selection for a whole function.  */
#include "x86/munch.h"

#include "ir/canon.h"
#include "ir/frequency.h"
#include "x86/convention.h"

static void select_blocks(struct module *module, struct assem_fn *fn, const struct proc *proc) {
  struct selector s = selector_new(module, fn);
  for (int n = 0; n < proc->blocks.count; n++) {
    fn->blocks.at[n].label = proc->blocks.at[n]->label;
    s.out = &fn->blocks.at[n].instrs;
    s.is_hot = proc->frequency > ONCE || fn->blocks.at[n].loop != NO_NODE;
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
  assem_take_frequencies(fn, graph);
  if (proc->frame.pointers.count > 0 && fn->may_collect)
    VEC_PUSH(arena, fn->lasting_roots, proc->frame.pointers);

  select_blocks(module, fn, proc);
  keep_callee_saves(module, fn);
  return fn;
}

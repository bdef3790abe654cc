/* saves.c - callee-save registers, and where a function makes its frame.

   The book saves on entry.  With shrink-wrapping, the blocks that can run before any call or loop
   stay outside the frame, so that the base case of a recursion costs next to nothing.  */
#include "x86/munch.h"

#include "back/liveness.h"

static bool needs_frame(const struct assem_block *block) {
  VEC_EACH(instr, block->instrs)
    if (instr->is_call)
      return true;
  return block->loop != NO_NODE;
}

static void put_in_frame(struct assem_fn *fn, int_vec *work, int n) {
  if (fn->blocks.at[n].before_frame)
    VEC_PUSH(fn->arena, *work, n);
  fn->blocks.at[n].before_frame = false;
}

/* Whatever follows a block in the frame is in it too, and all ways into a block must agree.  */
static void find_blocks_before_frame(struct assem_fn *fn) {
  int_vec work = {0};
  bool *joined = NEW_ARRAY(fn->arena, bool, fn->blocks.count);
  for (int n = 0; n < fn->blocks.count; n++) {
    fn->blocks.at[n].before_frame = true;
    if (needs_frame(&fn->blocks.at[n]))
      put_in_frame(fn, &work, n);
  }
  while (work.count > 0) {
    int_vec successors = fn->blocks.at[VEC_POP(work)].successors;
    VEC_EACH(successor, successors) {
      put_in_frame(fn, &work, successor);
      if (!joined[successor])
        VEC_EACH(predecessor, fn->blocks.at[successor].predecessors)
          put_in_frame(fn, &work, predecessor);
      joined[successor] = true;
    }
  }
  bool pays = false;
  VEC_EACH(block, fn->blocks)
    pays |= block.before_frame && block.successors.count == 0;
  for (int n = 0; !pays && n < fn->blocks.count; n++)
    fn->blocks.at[n].before_frame = false;
}

bool block_makes_frame(const struct assem_fn *fn, const struct assem_block *block) {
  return !block->before_frame &&
         (block->predecessors.count == 0 || fn->blocks.at[block->predecessors.at[0]].before_frame);
}

/* Values get new names inside the frame.  Otherwise one that lives across a call there would need
   a callee-save register, or a slot, from the very start.  */
static void rename_inside_frame(struct assem_fn *fn, instr_vec *copies) {
  struct liveness *liveness = liveness_compute(fn->arena, fn);
  int *renamed = NEW_ARRAY(fn->arena, int, fn->temps.count);
  for (int n = 0; n < fn->blocks.count; n++) {
    if (!block_makes_frame(fn, &fn->blocks.at[n]))
      continue;
    VEC_EACH(temp, liveness->in[n]) {
      if (renamed[temp] == 0)
        renamed[temp] = assem_new_temp(fn, fn->temps.at[temp].kind, fn->temps.at[temp].name);
      VEC_PUSH(fn->arena, copies[n],
               assem_move(fn, temp, renamed[temp], (struct position){0}, "into the frame"));
    }
  }
  VEC_EACH(block, fn->blocks)
    for (int i = 0; !block.before_frame && i < block.instrs.count; i++) {
      struct mentions mentions;
      instr_mentions(block.instrs.at[i], &mentions);
      VEC_EACH(mention, mentions)
        if (renamed[*mention.temp] != 0)
          *mention.temp = renamed[*mention.temp];
    }
}

static bool leaves_function(const struct instr *instr) {
  return x86_op(instr) == X86_RET || x86_op(instr) == X86_TAIL_CALL;
}

static void add_moves(struct assem_fn *fn, struct assem_block *block, int_vec keepers,
                      instr_vec copies) {
  instr_vec out = {0};
  if (block_makes_frame(fn, block))
    VEC_EACH(temp, keepers)
      VEC_PUSH(fn->arena, out,
               assem_move(fn, fn->homes.at[temp].keeps, temp, (struct position){0}, "callee-save"));
  VEC_EACH(copy, copies)
    VEC_PUSH(fn->arena, out, copy);
  VEC_EACH(instr, block->instrs) {
    if (leaves_function(instr) && !block->before_frame)
      VEC_EACH(temp, keepers)
        VEC_PUSH(fn->arena, out,
                 assem_move(fn, temp, fn->homes.at[temp].keeps, instr->at, "callee-save"));
    if (leaves_function(instr))
      instr->uses |= CALLEE_SAVES;
    VEC_PUSH(fn->arena, out, instr);
  }
  block->instrs = out;
}

void keep_callee_saves(const struct module *module, struct assem_fn *fn) {
  /* Liveness is only cheap before the allocator has spilled what is crowded.  */
  enum { MOST_TEMPS_TO_WRAP = 2000 };
  instr_vec *copies = NEW_ARRAY(fn->arena, instr_vec, fn->blocks.count);
  if (module->options.shrink_wrap && fn->frame_bytes == 0 && fn->temps.count < MOST_TEMPS_TO_WRAP)
    find_blocks_before_frame(fn);
  if (fn->blocks.at[0].before_frame)
    rename_inside_frame(fn, copies);

  int_vec keepers = {0};
  for (register_set rest = CALLEE_SAVES & fn->machine->allocatable; rest != 0; rest &= rest - 1) {
    int reg = __builtin_ctz(rest);
    int temp = assem_new_temp(fn, VALUE_INT, fn->machine->register_names[reg] + 1);
    fn->homes.at[temp].keeps = reg;
    VEC_PUSH(fn->arena, keepers, temp);
  }
  for (int n = 0; n < fn->blocks.count; n++) {
    struct assem_block *block = &fn->blocks.at[n];
    if (block_makes_frame(fn, block) || block->successors.count == 0)
      add_moves(fn, block, keepers, copies[n]);
  }
}

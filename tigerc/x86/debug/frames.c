/* frames.c - where the caller's registers are, as .cfi directives.

   Callee-saves are not pushed: they are moved to temporaries, which the allocator may leave in
   place, put in another register or spill, and which are dead on a path that never returns.  */
#include "x86/debug/frames.h"

#include "runtime/abi.h"

static bool keeps(const struct assem_fn *fn, struct operand keeper, struct operand reg) {
  return fn->homes.at[keeper.temp].keeps == reg.temp;
}

bool instr_saves(const struct assem_fn *fn, const struct instr *instr) {
  return instr_is_move(fn, instr) && keeps(fn, instr->operands[1], instr->operands[0]);
}

bool instr_restores(const struct assem_fn *fn, const struct instr *instr) {
  return instr_is_move(fn, instr) && keeps(fn, instr->operands[0], instr->operands[1]);
}

/* Marks all the blocks that those in WORK lead to, or come from, by at least one edge.  */
static bool *reach(const struct assem_fn *fn, int_vec work, bool forward) {
  bool *reached = NEW_ARRAY(fn->arena, bool, fn->blocks.count);
  VEC_EACH(n, work) {
    int_vec neighbours = forward ? fn->blocks.at[n].successors : fn->blocks.at[n].predecessors;
    VEC_EACH(next, neighbours) {
      if (!reached[next])
        VEC_PUSH(fn->arena, work, next);
      reached[next] = true;
    }
  }
  return reached;
}

struct call_frame call_frame_new(FILE *out, const struct assem_fn *fn) {
  struct call_frame frame = {.out = out,
                             .fn = fn,
                             .at_blocks = NEW_ARRAY(fn->arena, enum whereabouts, fn->blocks.count),
                             .in_blocks = NEW_ARRAY(fn->arena, enum whereabouts, fn->blocks.count)};
  for (int reg = 0; reg < FP; reg++)
    frame.keepers[reg] = NO_TEMP;
  for (int temp = FIRST_TEMP; temp < fn->homes.count; temp++)
    if (fn->homes.at[temp].keeps != NO_TEMP)
      frame.keepers[fn->homes.at[temp].keeps] = temp;

  int_vec saving = {0}, leaving = {0};
  for (int n = 0; n < fn->blocks.count; n++) {
    VEC_EACH(instr, fn->blocks.at[n].instrs)
      if (instr_saves(fn, instr))
        VEC_PUSH(fn->arena, saving, n);
    if (block_leaves(&fn->blocks.at[n]))
      VEC_PUSH(fn->arena, leaving, n);
  }
  const bool *saved = reach(fn, saving, true), *returns = reach(fn, leaving, false);
  for (int n = 0; n < fn->blocks.count; n++) {
    bool lost = !returns[n] && !block_leaves(&fn->blocks.at[n]);
    frame.in_blocks[n] = frame.at_blocks[n] = lost ? LOST : saved[n] ? IN_KEEPER : IN_PLACE;
  }
  VEC_EACH(n, saving)
    if (frame.in_blocks[n] != LOST)
      frame.in_blocks[n] = IN_KEEPER;
  return frame;
}

static void set(struct call_frame *frame, int reg, enum whereabouts where) {
  int keeper = frame->keepers[reg];
  if (keeper == NO_TEMP)
    return;
  bool stays = !is_spilled(frame->fn, keeper) && frame->fn->homes.at[keeper].reg == reg;
  frame->now[reg] = where == IN_KEEPER && stays ? IN_PLACE : where;
}

void call_frame_block(struct call_frame *frame, const struct assem_block *block) {
  frame->move = NULL;
  for (int reg = 0; reg < FP; reg++)
    set(frame, reg, frame->at_blocks[block - frame->fn->blocks.at]);
}

void call_frame_instr(struct call_frame *frame, const struct instr *instr) {
  if (frame->move != NULL) {
    bool saves = instr_saves(frame->fn, frame->move);
    int reg = frame->move->operands[saves ? 0 : 1].temp;
    if (frame->now[reg] != LOST)
      set(frame, reg, saves ? IN_KEEPER : IN_PLACE);
  }
  frame->move = instr_saves(frame->fn, instr) || instr_restores(frame->fn, instr) ? instr : NULL;
}

/* Such a path may call the runtime with no regard for a keeper that is in a register.  */
void call_frame_out_of_line(struct call_frame *frame, const struct assem_block *block) {
  for (int reg = 0; reg < FP; reg++) {
    set(frame, reg, frame->in_blocks[block - frame->fn->blocks.at]);
    if (frame->now[reg] == IN_KEEPER && !is_spilled(frame->fn, frame->keepers[reg]))
      frame->now[reg] = LOST;
  }
}

static void describe_register(const struct call_frame *frame, int reg) {
  const char *const *names = x86_register_names[WIDTH_64];
  const struct home *home = &frame->fn->homes.at[frame->keepers[reg]];
  if (frame->now[reg] != IN_KEEPER)
    fprintf(frame->out, "\t.cfi_%s %s\n", frame->now[reg] == LOST ? "undefined" : "same_value",
            names[reg]);
  else if (home->kind == HOME_REGISTER)
    fprintf(frame->out, "\t.cfi_register %s, %s\n", names[reg], names[home->reg]);
  else
    fprintf(frame->out, "\t.cfi_offset %s, %d\n", names[reg], home->offset - TIGER_WORD);
}

void call_frame_describe(struct call_frame *frame) {
  for (int reg = 0; reg < FP; reg++) {
    if (frame->now[reg] != frame->written[reg])
      describe_register(frame, reg);
    frame->written[reg] = frame->now[reg];
  }
}

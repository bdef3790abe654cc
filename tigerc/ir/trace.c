/* trace.c - what every method of trace scheduling shares: once the blocks are in order, each jump
   is made to suit the block that follows it (Appel, chapter 8).  */
#include "ir/trace.h"

#include "ir/frequency.h"

static struct tree_stm *negated(struct tree_builder *b, const struct tree_stm *cjump,
                                const char *why) {
  struct tree_stm *stm =
      tree_cjump(b, relop_negate(cjump->relop), cjump->operands[0], cjump->operands[1],
                 cjump->labels[IF_FALSE], cjump->labels[IF_TRUE]);
  if (cjump->frequencies != NULL)
    stm->frequencies =
        frequency_pair(b->arena, cjump->frequencies[IF_FALSE], cjump->frequencies[IF_TRUE]);
  stm->note = why;
  return stm;
}

/* Gives CJUMP, which ends BLOCK, a new false label, whose block jumps to the old one.  */
static void add_false_block(struct tree_builder *b, struct block *block,
                            const struct tree_stm *cjump) {
  struct block *added = NEW(b->arena, struct block);
  added->label = tree_new_label(b);
  added->frequency = b->proc->measured ? cjump->frequencies[IF_FALSE] : block->frequency;
  VEC_PUSH(b->arena, added->stms, tree_jump(b, cjump->labels[IF_FALSE]));
  added->stms.at[0]->note = "added: neither label comes next";
  VEC_PUSH(b->arena, b->proc->blocks, added);

  struct tree_stm *end = tree_cjump(b, cjump->relop, cjump->operands[0], cjump->operands[1],
                                    cjump->labels[IF_TRUE], added->label);
  end->frequencies = cjump->frequencies;
  end->note = cjump->note;
  VEC_LAST(block->stms) = end;
}

/* Adds BLOCK to the schedule, with its last statement changed to suit the label NEXT.  */
static void schedule(struct tree_builder *b, struct block *block, int next, bool by_profile) {
  struct tree_stm *end = block_end(block);
  VEC_PUSH(b->arena, b->proc->blocks, block);
  b->at = end->at;
  if (end->kind == TREE_JUMP && end->labels[0] == next) {
    block->stms.count--;
    block->jump_dropped = true;
  }
  if (end->kind != TREE_CJUMP || end->labels[IF_FALSE] == next)
    return;
  if (end->labels[IF_TRUE] == next)
    VEC_LAST(block->stms) = negated(b, end, "negated: its true label comes next");
  else if (by_profile && end->frequencies[IF_FALSE] > end->frequencies[IF_TRUE])
    add_false_block(b, block, negated(b, end, "negated: it is more often false"));
  else
    add_false_block(b, block, end);
}

void trace_schedule(struct arena *arena, struct proc *proc, enum trace_method method,
                    bool by_branches) {
  struct arena scratch = {0};
  const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
  if (!proc->measured)
    frequencies_estimate(proc, graph, by_branches);
  bool by_profile = method == TRACES_HEURISTIC && proc->measured;
  int_vec order = method == TRACES_BOOK ? traces_by_book(proc, graph)
                  : by_profile          ? traces_by_profile(proc, graph)
                                        : traces_by_heuristic(proc, graph);
  proc->loops_are_whole = method == TRACES_HEURISTIC && !by_profile;

  block_vec blocks = proc->blocks;
  proc->blocks = (block_vec){0};
  struct tree_builder b = {.arena = arena, .proc = proc};
  bool falls_in = false;
  for (int i = 0; i < order.count; i++) {
    struct block *block = blocks.at[order.at[i]];
    block->starts_trace = !falls_in;
    schedule(&b, block, i + 1 < order.count ? blocks.at[order.at[i + 1]]->label : -1, by_profile);
    const struct tree_stm *end = block_end(VEC_LAST(proc->blocks));
    falls_in = end == NULL || end->kind == TREE_CJUMP;
  }
  arena_free(&scratch);
}

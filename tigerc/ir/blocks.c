/* blocks.c - basic blocks (Appel, chapter 8).  */
#include "ir/canon.h"

#include "ir/frequency.h"

static struct block *start_block(struct tree_builder *b, int label) {
  struct block *block = NEW(b->arena, struct block);
  block->label = label;
  VEC_PUSH(b->arena, b->proc->blocks, block);
  return block;
}

/* The entry is always a block of its own, so that no jump leads to it.  */
void canon_basic_blocks(struct arena *arena, struct proc *proc) {
  struct tree_builder b = {.arena = arena, .proc = proc};
  struct block *open = start_block(&b, tree_new_label(&b));
  VEC_EACH(stm, proc->stms) {
    if (stm->kind == TREE_LABEL) {
      if (open != NULL) {
        VEC_PUSH(arena, open->stms, tree_jump(&b, stm->label));
        VEC_LAST(open->stms)->note = "closes the block";
      }
      open = start_block(&b, stm->label);
      continue;
    }
    if (open == NULL)
      open = start_block(&b, tree_new_label(&b));
    VEC_PUSH(arena, open->stms, stm);
    b.at = stm->at;
    if (tree_ends_block(stm))
      open = NULL;
  }
  if (proc->measured)
    frequencies_add_up(arena, proc);
}

struct flowgraph *blocks_flowgraph(struct arena *arena, const struct proc *proc) {
  int *index_of = NEW_ARRAY(arena, int, proc->label_count);
  for (int i = 0; i < proc->blocks.count; i++)
    index_of[proc->blocks.at[i]->label] = i;
  struct flowgraph *graph = flowgraph_new(arena, proc->blocks.count);
  for (int i = 0; i < proc->blocks.count; i++) {
    const struct tree_stm *end = block_end(proc->blocks.at[i]);
    if (end == NULL)
      flowgraph_add_edge(graph, i, i + 1);
    else
      for (int j = 0; j < end->label_count; j++)
        flowgraph_add_edge(graph, i, index_of[end->labels[j]]);
  }
  flowgraph_analyse(graph);
  return graph;
}

/* tidy.c - brings a function back to the shape that ssa.h promises.  */
#include "opt/ssa.h"

#include "opt/frequency.h"

static void keep_blocks(struct ssa *ssa, const bool *kept) {
  int count = 0;
  VEC_EACH(block, ssa->blocks)
    if (kept[block->id]) {
      block->id = count;
      ssa->blocks.at[count++] = block;
    }
  ssa->blocks.count = count;
}

static bool *remove_unreachable(struct ssa *ssa) {
  bool *reached = NEW_ARRAY(&ssa->analysis, bool, ssa->blocks.count);
  ssa_block_vec work = {0};
  VEC_PUSH(&ssa->analysis, work, ssa->blocks.at[0]);
  reached[0] = true;
  VEC_EACH(block, work)
    VEC_EACH(edge, block->successors)
      if (!reached[edge.block->id]) {
        reached[edge.block->id] = true;
        VEC_PUSH(&ssa->analysis, work, edge.block);
      }
  VEC_EACH(block, ssa->blocks)
    if (!reached[block->id])
      ssa_keep_successor(ssa, block, -1);
  return reached;
}

/* The one value, other than itself, that PHI can have; null if there are more.  */
static struct value *only_value(struct value *phi) {
  struct value *only = NULL;
  VEC_EACH(arg, phi->args) {
    arg = ssa_resolve(arg);
    if (arg != phi && only != NULL && arg != only)
      return NULL;
    only = arg == phi ? only : arg;
  }
  return only;
}

static void drop_removed(value_vec *values) {
  int count = 0;
  VEC_EACH(value, *values)
    if (!value->removed)
      values->at[count++] = value;
  values->count = count;
}

static void remove_useless_phis(struct ssa *ssa) {
  bool changed = true;
  for (int sweep = 0; changed && sweep < PHI_SWEEPS; sweep++) {
    changed = false;
    VEC_EACH(block, ssa->blocks) {
      VEC_EACH(phi, block->phis) {
        struct value *only = phi->removed ? NULL : only_value(phi);
        if (only != NULL) {
          ssa_replace(phi, only);
          changed = true;
        }
      }
      drop_removed(&block->phis);
    }
  }
}

static bool continues_predecessor(const struct ssa_block *block) {
  return block->predecessors.count == 1 && predecessor(block, 0)->successors.count == 1;
}

static void merge_straight_lines(struct ssa *ssa, bool *kept) {
  VEC_EACH(block, ssa->blocks) {
    if (!kept[block->id] || continues_predecessor(block))
      continue;
    while (block->successors.count == 1 && continues_predecessor(successor(block, 0))) {
      kept[successor(block, 0)->id] = false;
      ssa_absorb_successor(ssa, block);
    }
  }
}

/* Puts a block on the edge, and changes no phi.  */
static void split_edge(struct ssa *ssa, struct ssa_block *from, int index) {
  struct ssa_edge edge = from->successors.at[index];
  struct ssa_block *middle = ssa_new_block(ssa);
  ssa_add(&(struct cursor){ssa, middle, from->end->at}, SSA_JUMP, VALUE_INT, 0, NULL);
  VEC_PUSH(&ssa->arena, middle->successors, edge);
  VEC_PUSH(&ssa->arena, middle->predecessors, (struct ssa_edge){from, index, 0});
  from->successors.at[index] = (struct ssa_edge){middle, 0, edge.odds};
  edge.block->predecessors.at[edge.index] = (struct ssa_edge){middle, 0, 0};
}

static void split_critical_edges(struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    for (int i = 0; block->successors.count > 1 && i < block->successors.count; i++)
      if (successor(block, i)->predecessors.count > 1)
        split_edge(ssa, block, i);
}

/* Sorts the blocks by their place in the dominator tree, and finds the loops.  */
static void analyse(struct ssa *ssa) {
  struct flowgraph *graph = flowgraph_new(&ssa->analysis, ssa->blocks.count);
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(edge, block->successors)
      flowgraph_add_edge(graph, block->id, edge.block->id);
  flowgraph_analyse(graph);
  struct ssa_block **by_node =
      arena_copy(&ssa->analysis, ssa->blocks.at, (size_t)graph->count * sizeof(struct ssa_block *));
  for (int n = 0; n < graph->count; n++)
    ssa->blocks.at[graph->nodes[n].first] = by_node[n];

  ssa->loops.at = NULL;
  ssa->loops.count = ssa->loops.capacity = 0;
  VEC_EACH(block, ssa->blocks) {
    const struct flow_node *node = &graph->nodes[block->id];
    if (node->loop == block->id) {
      struct loop *outer = node->outer_loop == NO_NODE ? NULL : by_node[node->outer_loop]->loop;
      block->loop = NEW(&ssa->analysis, struct loop);
      *block->loop = (struct loop){.header = block,
                                   .outer = outer,
                                   .depth = node->loop_depth,
                                   .innermost = true,
                                   .arena = &ssa->analysis};
      if (outer != NULL)
        outer->innermost = false;
      VEC_PUSH(&ssa->analysis, ssa->loops, block->loop);
    } else {
      block->loop = node->loop == NO_NODE ? NULL : by_node[node->loop]->loop;
    }
    for (struct loop *loop = block->loop; loop != NULL; loop = loop->outer)
      VEC_PUSH(&ssa->analysis, loop->blocks, block);
    block->dominator = node->dominator == NO_NODE ? NULL : by_node[node->dominator];
    block->id = node->first;
    block->last_dominated = node->last;
  }
}

/* Sends the edges to LOOP's header that come from INSIDE it, or from outside, through one block,
   which becomes the header's last predecessor.  Says whether that block is new.  */
static bool funnel(struct ssa *ssa, const struct loop *loop, bool inside) {
  struct ssa_block *header = loop->header;
  ssa_block_vec sources = {0};
  VEC_EACH(edge, header->predecessors)
    if (loop_holds(loop, edge.block) == inside)
      VEC_PUSH(&ssa->analysis, sources, edge.block);
  struct cursor c = {ssa, sources.count == 1 ? sources.at[0] : ssa_new_block(ssa), header->end->at};
  value_vec args = {0};
  VEC_EACH(phi, header->phis) {
    struct value *arg = phi->args.at[sources.at[0]->successors.at[0].index];
    if (sources.count > 1) {
      arg = ssa_add(&c, SSA_PHI, phi->kind, 0, NULL);
      arg->name = phi->name;
      VEC_EACH(source, sources)
        VEC_PUSH(&ssa->arena, arg->args, phi->args.at[source->successors.at[0].index]);
    }
    VEC_PUSH(&ssa->analysis, args, arg);
  }
  VEC_EACH(source, sources)
    ssa_redirect(ssa, source, 0, sources.count == 1 ? header : c.block);
  if (sources.count > 1)
    ssa_jump(&c, header);
  for (int i = 0; i < args.count; i++)
    VEC_PUSH(&ssa->arena, header->phis.at[i]->args, args.at[i]);
  return sources.count > 1;
}

/* Says whether it added blocks.  */
static bool shape_loops(struct ssa *ssa) {
  bool added = false;
  VEC_EACH(loop, ssa->loops) {
    const struct ssa_block *header = loop->header;
    if (header->predecessors.count > 2 || loop_holds(loop, predecessor(header, FROM_PREHEADER))) {
      added |= funnel(ssa, loop, false);
      added |= funnel(ssa, loop, true);
    }
    loop->preheader = predecessor(header, FROM_PREHEADER);
    loop->latch = predecessor(header, FROM_LATCH);
  }
  return added;
}

static void count_use(struct value **arg) {
  *arg = ssa_resolve(*arg);
  if ((*arg)->block != NULL)
    (*arg)->uses++;
}

/* A phi uses an argument at the end of the predecessor, so each value comes before its uses.  */
static void count_uses(struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks) {
    drop_removed(&block->values);
    SSA_EACH(value, block) {
      value->uses = 0;
      for (int i = 0; value->op != SSA_PHI && i < value->args.count; i++)
        count_use(&value->args.at[i]);
    }
    VEC_EACH(edge, block->successors)
      VEC_EACH(phi, edge.block->phis)
        count_use(&phi->args.at[edge.index]);
  }
}

void ssa_tidy(struct ssa *ssa) {
  if (ssa->edges_changed) {
    arena_free(&ssa->analysis);
    bool *kept = remove_unreachable(ssa);
    remove_useless_phis(ssa);
    merge_straight_lines(ssa, kept);
    keep_blocks(ssa, kept);
    split_critical_edges(ssa);
    do
      analyse(ssa);
    while (shape_loops(ssa));
    ssa_find_frequencies(ssa);
    ssa->edges_changed = false;
  }
  remove_useless_phis(ssa);
  count_uses(ssa);
}

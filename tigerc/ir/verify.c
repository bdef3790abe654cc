/* verify.c - the invariants of trees, canonical trees, blocks and traces.  */
#include "ir/verify.h"

#include "ir/canon.h"

struct walk {
  const struct verifier *v;
  bool canonical;
  bool *defined, *used; /* By label.  */
};

void verify_that(const struct verifier *v, bool holds, const char *invariant) {
  if (!holds)
    internal_error("in '%s' after '%s', this does not hold: %s", v->function, v->pass, invariant);
}

static void check_stm(struct walk *w, const struct tree_stm *stm);

static void check_mem(const struct verifier *v, const struct tree_exp *e) {
  enum access_kind kind = e->access->kind;
  bool indexed = kind == ACCESS_ELEMENT || kind == ACCESS_BYTE;
  verify_that(v, e->count == (indexed ? 2 : 1) || (e->count == 0 && kind == ACCESS_VARIABLE),
              "a MEM has the operands of its access");
  verify_that(v, e->value == e->access->value, "a MEM has the kind of its access");
  bool in_object = kind != ACCESS_VARIABLE && kind != ACCESS_ANYTHING;
  verify_that(v, e->count == 0 || e->operands[0]->value == (in_object ? VALUE_POINTER : VALUE_INT),
              "the base of a MEM is a frame or an object");
  verify_that(v, !indexed || e->operands[1]->value == VALUE_INT, "an index is an integer");
}

static void check_call(const struct verifier *v, const struct tree_exp *e) {
  const struct proc *callee = e->callee->proc;
  verify_that(v, proc_may_collect(v->proc) || !call_effects(e->callee)->collects,
              "a function may collect if its callees may");
  verify_that(v, callee == NULL || e->count == callee->parameters.count,
              "a CALL has an argument for each parameter");
}

static void check_root(struct walk *w, const struct tree_exp *e) {
  const struct verifier *v = w->v;
  struct tree_exp *const *operands = e->operands;
  switch (e->kind) {
  case TREE_CONST:
    verify_that(v, e->value == VALUE_INT || e->constant == 0, "the only constant pointer is nil");
    break;
  case TREE_NAME:
  case TREE_NAMED:
  case TREE_FP: break;
  case TREE_TEMP:
    verify_that(v, e->temp >= FIRST_TEMP && e->temp < v->proc->temps.count,
                "a TEMP belongs to its function");
    verify_that(v, e->value == v->proc->temps.at[e->temp].kind, "a temporary has one kind");
    break;
  case TREE_BINOP:
    verify_that(v, operands[0]->value == VALUE_INT && operands[1]->value == VALUE_INT,
                "no pointer is derived before instruction selection");
    break;
  case TREE_MEM: check_mem(v, e); break;
  case TREE_CALL: check_call(v, e); break;
  case TREE_ALLOC:
    verify_that(v, proc_may_collect(v->proc), "a function that allocates may collect");
    verify_that(v, e->count == e->layout->count, "an ALLOC fills every field");
    for (int i = 0; i < e->count; i++)
      verify_that(v, operands[i]->value == e->layout->members[i]->value,
                  "a field gets a value of its kind");
    break;
  case TREE_ESEQ:
    verify_that(v, !w->canonical, "canonical trees have no ESEQ");
    check_stm(w, e->stm);
    break;
  case TREE_SELECT:
    verify_that(v, operands[2]->value == e->value && operands[3]->value == e->value,
                "a SELECT chooses between values of one kind");
    break;
  case TREE_CHAR: verify_that(v, operands[0]->value == VALUE_INT, "a byte is an integer"); break;
  }
}

static void check_exp(struct walk *w, const struct tree_exp *e, bool may_call) {
  verify_that(w->v, may_call || !w->canonical || (e->kind != TREE_CALL && e->kind != TREE_ALLOC),
              "each CALL and ALLOC is under an EXP or a MOVE to a TEMP");
  check_root(w, e);
  for (int i = 0; i < e->count; i++)
    check_exp(w, e->operands[i], false);
}

static void define_label(struct walk *w, int label) {
  verify_that(w->v, label >= 0 && label < w->v->proc->label_count && !w->defined[label],
              "a label is defined once");
  w->defined[label] = true;
}

static void check_stm(struct walk *w, const struct tree_stm *stm) {
  const struct verifier *v = w->v;
  const struct tree_exp *first = stm->operands[0], *second = stm->operands[1];
  if (stm->kind == TREE_SEQ) {
    verify_that(v, !w->canonical, "canonical trees have no SEQ");
    VEC_EACH(part, stm->seq)
      check_stm(w, part);
  } else if (stm->kind == TREE_LABEL) {
    define_label(w, stm->label);
  } else if (stm->kind == TREE_MOVE) {
    while (first->kind == TREE_ESEQ)
      first = first->operands[0];
    verify_that(v,
                first->kind == TREE_TEMP ||
                    (first->kind == TREE_MEM && first->access->kind != ACCESS_LENGTH),
                "a MOVE goes to a TEMP or to memory that may change");
    verify_that(v, first->value == second->value, "a MOVE keeps the kind of its value");
  } else if (stm->kind == TREE_CJUMP) {
    verify_that(v, first->value == second->value, "a CJUMP compares values of one kind");
  }
  bool may_call = stm->kind == TREE_EXP || stm->kind == TREE_TAIL_CALL ||
                  (stm->kind == TREE_MOVE && first->kind == TREE_TEMP);
  for (int i = 0; i < stm->count; i++)
    check_exp(w, stm->operands[i], may_call);
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++) {
    verify_that(v, stm->labels[i] >= 0 && stm->labels[i] < v->proc->label_count,
                "every jump has been given its label");
    w->used[stm->labels[i]] = true;
  }
}

static struct walk start_walk(const struct verifier *v, bool canonical) {
  int labels = v->proc->label_count;
  return (struct walk){v, canonical, NEW_ARRAY(v->arena, bool, labels),
                       NEW_ARRAY(v->arena, bool, labels)};
}

static void finish_walk(const struct walk *w) {
  for (int label = 0; label < w->v->proc->label_count; label++)
    verify_that(w->v, w->defined[label] || !w->used[label], "every jump goes to a label");
}

void verify_tree(const struct verifier *v) {
  struct walk w = start_walk(v, false);
  check_stm(&w, v->proc->body);
  finish_walk(&w);
}

void verify_canon(const struct verifier *v) {
  struct walk w = start_walk(v, true);
  VEC_EACH(stm, v->proc->stms)
    check_stm(&w, stm);
  finish_walk(&w);
}

void verify_blocks(const struct verifier *v) {
  struct walk w = start_walk(v, true);
  VEC_EACH(block, v->proc->blocks) {
    define_label(&w, block->label);
    verify_that(v, block->jump_dropped || block->stms.count > 0, "a block ends with a jump");
    for (int i = 0; i < block->stms.count; i++) {
      const struct tree_stm *stm = block->stms.at[i];
      bool last = i == block->stms.count - 1 && !block->jump_dropped;
      verify_that(v, stm->kind != TREE_LABEL, "a block has only one label");
      verify_that(v, tree_ends_block(stm) == last, "a block has one jump, at its end");
      check_stm(&w, stm);
    }
  }
  verify_that(v, !w.used[v->proc->blocks.at[0]->label], "nothing jumps to the entry");
  finish_walk(&w);
}

/* Jumps added after a loop's tests may stand inside it, and its cold blocks outside.  */
static void check_loops_are_whole(const struct verifier *v, const struct flowgraph *graph) {
  bool *entered = NEW_ARRAY(v->arena, bool, graph->count);
  int current = NO_NODE;
  for (int n = 0; n < graph->count; n++) {
    const struct block *block = v->proc->blocks.at[n];
    verify_that(v,
                block->frequency > 0 || n + 1 == graph->count ||
                    v->proc->blocks.at[n + 1]->frequency == 0,
                "cold blocks come last");
    if (block->frequency == 0 || (block->stms.count == 1 && block->stms.at[0]->kind == TREE_JUMP))
      continue;
    for (int loop = graph->nodes[n].loop; loop != current;) {
      int depth = loop == NO_NODE ? 0 : graph->nodes[loop].loop_depth;
      if (current != NO_NODE && graph->nodes[current].loop_depth >= depth) {
        current = graph->nodes[current].outer_loop;
        continue;
      }
      verify_that(v, !entered[loop], "the blocks of a loop stand together");
      entered[loop] = true;
      loop = graph->nodes[loop].outer_loop;
    }
    current = graph->nodes[n].loop;
  }
}

void verify_traces(const struct verifier *v) {
  verify_blocks(v);
  block_vec blocks = v->proc->blocks;
  for (int i = 0; i < blocks.count; i++) {
    const struct tree_stm *end = block_end(blocks.at[i]);
    int next = i + 1 < blocks.count ? blocks.at[i + 1]->label : -1;
    if (end == NULL)
      verify_that(v, next >= 0, "the last block does not fall off the end");
    else if (end->kind == TREE_CJUMP)
      verify_that(v, end->labels[IF_FALSE] == next, "a CJUMP is followed by its false label");
    else if (end->kind == TREE_JUMP)
      verify_that(v, end->labels[0] != next, "no JUMP goes to the next line");
  }
  const struct flowgraph *graph = blocks_flowgraph(v->arena, v->proc);
  verify_that(v, graph->order.count == graph->count, "every block can be reached");
  if (v->proc->loops_are_whole)
    check_loops_are_whole(v, graph);
}

/* vector_folds.c - recognises reductions.  Sums wrap, so like extremes they can be taken in any
   order.  What an iteration leaves is rewritten as what it contributes:

     SELECT(c, PLUS(sum, x), sum)      SUM(SELECT(c, x, 0))

   The kernel is good if nothing then needs what the last iteration left.  */
#include "opt/vector_plan.h"

struct folder {
  struct vector_plan *plan;
  struct carried *carried;
  enum kernel_op fold;
  bool *depends; /* By node: whether it uses the carried value.  */
  int *shares;   /* By node that does: its contribution, or no node if it is no such fold.  */
};

static int constant(const struct folder *f, int64_t value) {
  return kernel_const(&f->plan->arena, &f->plan->kernel, value);
}

static int neutral(const struct folder *f) {
  return constant(f, f->fold == KERNEL_SUM ? 0 : f->fold == KERNEL_LEAST ? INT64_MAX : INT64_MIN);
}

/* An arm that sets a flag contributes one.  All such arms must set it to the same fixed value.  */
static int share_of_arm(const struct folder *f, int n) {
  if (f->depends[n])
    return f->shares[n];
  struct kernel_node node = f->plan->kernel.nodes.at[n];
  struct value *raised = node.op == KERNEL_CONST  ? ssa_const(f->plan->ssa, node.constant)
                         : node.op == KERNEL_WORD ? f->plan->inputs.at[node.word]
                                                  : NULL;
  if (f->carried->carry != CARRY_FLAG || raised == NULL ||
      (f->carried->raised != NULL && f->carried->raised != raised))
    return NO_KERNEL_NODE;
  f->carried->raised = raised;
  return constant(f, 1);
}

static int share_of_select(const struct folder *f, struct kernel_node node) {
  int yes = share_of_arm(f, node.args[2]), no = share_of_arm(f, node.args[3]);
  if (yes == NO_KERNEL_NODE || no == NO_KERNEL_NODE)
    return NO_KERNEL_NODE;
  return kernel_select(&f->plan->arena, &f->plan->kernel, node.relop, node.args[0], node.args[1],
                       yes, no);
}

/* Whether NODE is one step of the fold, with the running value as its argument SIDE.  */
static bool is_step(const struct folder *f, struct kernel_node node, int side) {
  if (f->fold != KERNEL_SUM)
    return node.op == (f->fold == KERNEL_LEAST ? KERNEL_MIN : KERNEL_MAX);
  return f->carried->carry == CARRY_FOLD && node.op == KERNEL_BINOP &&
         (node.binop == BINOP_PLUS || (node.binop == BINOP_MINUS && side == 0));
}

static int share_of(const struct folder *f, struct kernel_node node) {
  if (node.op == KERNEL_CARRIED)
    return neutral(f);
  if (node.op == KERNEL_SELECT)
    return share_of_select(f, node);
  int side = f->depends[node.args[0]] ? 0 : 1;
  int share = f->shares[node.args[side]], term = node.args[1 - side];
  if (!is_step(f, node, side) || share == NO_KERNEL_NODE)
    return NO_KERNEL_NODE;
  if (share == neutral(f) && (node.op != KERNEL_BINOP || node.binop == BINOP_PLUS))
    return term;
  node.args[0] = share;
  node.args[1] = term;
  return kernel_add(&f->plan->arena, &f->plan->kernel, node);
}

static bool try_fold(struct folder *f, enum carry carry, enum kernel_op fold) {
  struct vector_plan *p = f->plan;
  f->fold = fold;
  f->carried->carry = carry;
  for (int n = 0; n <= f->carried->after; n++)
    if (f->depends[n])
      f->shares[n] = share_of(f, p->kernel.nodes.at[n]);
  int share = f->shares[f->carried->after];
  if (share == NO_KERNEL_NODE)
    return false;
  kernel_add(
      &p->arena, &p->kernel,
      (struct kernel_node){.op = fold, .word = f->carried->word, .count = 1, .args = {share}});
  return true;
}

/* By node, up to LAST: whether it uses one of the nodes from LOW to HIGH that are CARRIED.  */
static bool *find_users(struct vector_plan *p, int low, int high, int last) {
  bool *uses = NEW_ARRAY(&p->arena, bool, last + 1);
  for (int n = low; n <= last; n++) {
    const struct kernel_node *node = &p->kernel.nodes.at[n];
    uses[n] = node->op == KERNEL_CARRIED && n <= high;
    for (int i = 0; i < node->count; i++)
      uses[n] |= uses[node->args[i]];
  }
  return uses;
}

/* The loop goes on from the kernel with an old value in CARRIED, which must not steer it.  */
static bool steers(struct vector_plan *p, const struct carried *carried) {
  const bool *uses = find_users(p, carried->before, carried->before, p->kernel.nodes.count - 1);
  VEC_EACH(block, p->loop->blocks)
    VEC_EACH(arg, block->end->args)
      if (course_of(p, arg).varies && uses[course_of(p, arg).node])
        return true;
  return false;
}

static bool find_fold(struct vector_plan *p, struct carried *carried) {
  int after = carried->after;
  if (!find_users(p, 0, after, after)[after]) {
    carried->carry = CARRY_OVERWRITTEN;
    return !steers(p, carried);
  }
  struct folder f = {.plan = p,
                     .carried = carried,
                     .depends = find_users(p, carried->before, carried->before, after),
                     .shares = NEW_ARRAY(&p->arena, int, after + 1)};
  return f.depends[after] &&
         (try_fold(&f, CARRY_FOLD, KERNEL_SUM) || try_fold(&f, CARRY_FOLD, KERNEL_LEAST) ||
          try_fold(&f, CARRY_FOLD, KERNEL_GREATEST) || try_fold(&f, CARRY_FLAG, KERNEL_SUM));
}

const char *vector_find_folds(struct vector_plan *p) {
  static const char carries[] = "an iteration needs a value from the one before";
  for (int i = 0; i < p->carried.count; i++)
    if (!find_fold(p, &p->carried.at[i]))
      return carries;
  kernel_prune(&p->arena, &p->kernel);
  VEC_EACH(node, p->kernel.nodes)
    if (node.op == KERNEL_CARRIED)
      return carries;
  return p->kernel.nodes.count == 0 ? "it only counts or checks" : NULL;
}

/* kernel.c - building, pruning and printing kernels.  Equal nodes are shared, by plain search.  */
#include "ir/kernel.h"

#include <inttypes.h>
#include <string.h>

static bool same_node(const struct kernel_node *a, const struct kernel_node *b) {
  return a->op == b->op && a->binop == b->binop && a->relop == b->relop && a->word == b->word &&
         a->constant == b->constant && memcmp(a->args, b->args, sizeof a->args) == 0;
}

int kernel_add(struct arena *arena, struct kernel *kernel, struct kernel_node node) {
  for (int n = 0; n < kernel->nodes.count && !kernel_op_accesses(node.op); n++)
    if (same_node(&kernel->nodes.at[n], &node))
      return n;
  VEC_PUSH(arena, kernel->nodes, node);
  return kernel->nodes.count - 1;
}

int kernel_const(struct arena *arena, struct kernel *kernel, int64_t constant) {
  return kernel_add(arena, kernel, (struct kernel_node){.op = KERNEL_CONST, .constant = constant});
}

static bool is_zero(const struct kernel *kernel, int n) {
  return kernel->nodes.at[n].op == KERNEL_CONST && kernel->nodes.at[n].constant == 0;
}

int kernel_binop(struct arena *arena, struct kernel *kernel, enum binop binop, int left,
                 int right) {
  if (binop == BINOP_PLUS && is_zero(kernel, left))
    return right;
  return kernel_add(
      arena, kernel,
      (struct kernel_node){.op = KERNEL_BINOP, .binop = binop, .count = 2, .args = {left, right}});
}

/* Argument ARM of SELECT, less any choice by the same test.  */
static int arm_of(const struct kernel *kernel, const struct kernel_node *select, int arm) {
  const struct kernel_node *inner = &kernel->nodes.at[select->args[arm]];
  bool same_test = inner->op == KERNEL_SELECT && inner->relop == select->relop &&
                   inner->args[0] == select->args[0] && inner->args[1] == select->args[1];
  return same_test ? inner->args[arm] : select->args[arm];
}

int kernel_select(struct arena *arena, struct kernel *kernel, enum relop relop, int left, int right,
                  int yes, int no) {
  if (relop == RELOP_GT || relop == RELOP_UGT)
    return kernel_select(arena, kernel, relop_mirror(relop), right, left, yes, no);
  if (relop != RELOP_EQ && relop != RELOP_LT && relop != RELOP_ULT)
    return kernel_select(arena, kernel, relop_negate(relop), left, right, no, yes);
  struct kernel_node node = {
      .op = KERNEL_SELECT, .relop = relop, .count = 4, .args = {left, right, yes, no}};
  yes = node.args[2] = arm_of(kernel, &node, 2);
  no = node.args[3] = arm_of(kernel, &node, 3);
  if (yes == no)
    return yes;
  if (relop == RELOP_LT && ((yes == left && no == right) || (yes == right && no == left)))
    node = (struct kernel_node){
        .op = yes == left ? KERNEL_MIN : KERNEL_MAX, .count = 2, .args = {left, right}};
  return kernel_add(arena, kernel, node);
}

void kernel_prune(struct arena *arena, struct kernel *kernel) {
  bool *needed = NEW_ARRAY(arena, bool, kernel->nodes.count);
  for (int n = kernel->nodes.count - 1; n >= 0; n--) {
    const struct kernel_node *node = &kernel->nodes.at[n];
    needed[n] |= node->op == KERNEL_STORE || kernel_op_folds(node->op);
    for (int i = 0; needed[n] && i < node->count; i++)
      needed[node->args[i]] = true;
  }
  int *renumbered = NEW_ARRAY(arena, int, kernel->nodes.count), count = 0;
  for (int n = 0; n < kernel->nodes.count; n++) {
    struct kernel_node node = kernel->nodes.at[n];
    if (!needed[n])
      continue;
    for (int i = 0; i < node.count; i++)
      node.args[i] = renumbered[node.args[i]];
    renumbered[n] = count;
    kernel->nodes.at[count++] = node;
  }
  kernel->nodes.count = count;
}

static void print_place(FILE *out, const struct kernel *kernel, const struct kernel_node *node) {
  const struct kernel_stream *stream = &kernel->streams.at[node->stream];
  fprintf(out, "%s word%d[word%d + %" PRId64 "]%s", node->op == KERNEL_LOAD ? "LOAD" : "STORE",
          stream->object, stream->index, node->constant, stream->step < 0 ? " downward" : "");
}

void kernel_print_node(FILE *out, const struct kernel *kernel, int n) {
  const struct kernel_node *node = &kernel->nodes.at[n];
  if (node->op != KERNEL_STORE && !kernel_op_folds(node->op))
    fprintf(out, "n%d = ", n);
  switch (node->op) {
  case KERNEL_CONST: fprintf(out, "%" PRId64, node->constant); break;
  case KERNEL_WORD: fprintf(out, "WORD word%d", node->word); break;
  case KERNEL_RAMP: fprintf(out, "RAMP word%d by %" PRId64, node->word, node->constant); break;
  case KERNEL_LOAD:
  case KERNEL_STORE: print_place(out, kernel, node); break;
  case KERNEL_BINOP: fputs(binops[node->binop].name, out); break;
  case KERNEL_MIN: fputs("MIN", out); break;
  case KERNEL_MAX: fputs("MAX", out); break;
  case KERNEL_SELECT: fprintf(out, "SELECT %s", relops[node->relop].name); break;
  case KERNEL_SUM: fprintf(out, "SUM word%d", node->word); break;
  case KERNEL_LEAST: fprintf(out, "LEAST word%d", node->word); break;
  case KERNEL_GREATEST: fprintf(out, "GREATEST word%d", node->word); break;
  case KERNEL_CARRIED: internal_error("kernel_print_node: an unfinished kernel");
  }
  for (int i = 0; i < node->count; i++)
    fprintf(out, "%sn%d", i == 0 ? "(" : ", ", node->args[i]);
  fputs(node->count > 0 ? ")" : "", out);
}

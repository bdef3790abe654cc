/* node.c - from a canonical statement to its nodes.  */
#include "back/node.h"

#include <string.h>

#define X(id) #id,
#define Y(id, ...) #id,
const char *const node_operator_names[] = {BINOPS(Y) NODE_OPERATORS(X)};
#undef X
#undef Y

static enum node_operator exp_operator(const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_CONST: return NODE_CONST;
  case TREE_NAME: return NODE_NAME;
  case TREE_TEMP: return NODE_TEMP;
  case TREE_FP: return NODE_FP;
  case TREE_BINOP: return (enum node_operator)e->binop;
  case TREE_MEM: return NODE_MEM;
  case TREE_CALL: return NODE_CALL;
  case TREE_ALLOC: return NODE_ALLOC;
  case TREE_SELECT: return NODE_SELECT;
  case TREE_CHAR: return NODE_CHAR;
  case TREE_NAMED:
    return e->leaf->role <= LEAF_CODE       ? NODE_NAME
           : e->leaf->role == LEAF_CONSTANT ? NODE_CONST
                                            : NODE_UNKNOWN;
  case TREE_ESEQ: break;
  }
  internal_error("tiles: expression kind %d is not canonical", (int)e->kind);
}

static enum node_operator stm_operator(const struct tree_stm *stm) {
  switch (stm->kind) {
  case TREE_MOVE: return NODE_MOVE;
  case TREE_EXP: return NODE_EXP;
  case TREE_LABEL: return NODE_LABEL;
  case TREE_CHECK: return NODE_CHECK;
  case TREE_JUMP: return NODE_JUMP;
  case TREE_CJUMP: return NODE_CJUMP;
  case TREE_SWITCH: return NODE_SWITCH;
  case TREE_RETURN: return NODE_RETURN;
  case TREE_TAIL_CALL: return NODE_TAIL_CALL;
  case TREE_UNREACHABLE: return NODE_UNREACHABLE;
  case TREE_SEQ: break;
  }
  internal_error("tiles: statement kind %d is not canonical", (int)stm->kind);
}

static void add_kids(struct node_pool *pool, struct node *node, int count,
                     struct tree_exp *const *operands) {
  bool compares = node->op == NODE_CJUMP || node->op == NODE_SELECT;
  memset(node->tiles, TILE_UNKNOWN, sizeof node->tiles);
  node->count = count - compares;
  struct node *kid = node->kids = pool->nodes + pool->count;
  pool->count += node->count;
  if (compares) {
    kid->op = NODE_COMPARE;
    kid->relop = node->op == NODE_CJUMP ? node->stm->relop : node->exp->relop;
    add_kids(pool, kid++, 2, operands);
  }
  for (int i = compares ? 2 : 0; i < count; i++, kid++) {
    kid->op = exp_operator(operands[i]);
    kid->exp = operands[i];
    add_kids(pool, kid, operands[i]->count, operands[i]->operands);
  }
  for (int i = 0; i < GLANCED_KIDS; i++)
    node->kid_ops[i] = i < node->count ? node->kids[i].op : NODE_OPERATOR_COUNT;
}

static int count_nodes(int count, struct tree_exp *const *operands) {
  int nodes = count;
  for (int i = 0; i < count; i++)
    if (operands[i]->count > 0)
      nodes += count_nodes(operands[i]->count, operands[i]->operands) +
               (operands[i]->kind == TREE_SELECT);
  return nodes;
}

struct node *node_of_stm(struct node_pool *pool, const struct tree_stm *stm) {
  int count = 1 + count_nodes(stm->count, stm->operands) + (stm->kind == TREE_CJUMP);
  if (count > pool->capacity) {
    pool->capacity += count;
    pool->nodes = NEW_ARRAY(pool->arena, struct node, pool->capacity);
  }
  struct node *root = pool->nodes;
  pool->count = 1;
  root->op = stm_operator(stm);
  root->stm = stm;
  add_kids(pool, root, stm->count, stm->operands);
  return root;
}

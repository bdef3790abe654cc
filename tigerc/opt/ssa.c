/* ssa.c - making and changing values, blocks and edges.  */
#include "opt/ssa.h"

#include "opt/summary.h"

enum {
  PINNED = OPERATION_PINNED,
  NEEDED = OPERATION_NEEDED,
  READS = OPERATION_READS,
  WRITES = OPERATION_WRITES,
  ALLOCATES = OPERATION_ALLOCATES,
  FAILS = OPERATION_FAILS,
  CALLS = OPERATION_CALLS,
  ENDS = OPERATION_ENDS,
};

const struct operation operations[] = {
#define OPERATION(id, name, flags) {name, flags},
#include "opt/operations.def"
#undef OPERATION
};

struct ssa *ssa_new(struct optimiser *optimiser, struct proc *proc) {
  struct ssa *ssa = NEW(optimiser->unit->arena, struct ssa);
  ssa->optimiser = optimiser;
  ssa->proc = proc;
  return ssa;
}

void ssa_free(struct ssa *ssa) {
  arena_free(&ssa->arena);
  arena_free(&ssa->analysis);
}

static uint64_t key_of(const struct value *constant) {
  return (uint64_t)(constant->op == SSA_NAME ? constant->literal->id : constant->constant);
}

static struct value **find_constant(const struct ssa *ssa, const struct value *wanted) {
  for (uint64_t i = key_of(wanted) * UINT64_C(0x9e3779b97f4a7c15) >> 32;; i++) {
    struct value **slot = &ssa->constants[i & (uint64_t)(ssa->constant_capacity - 1)];
    if (*slot == NULL || ((*slot)->op == wanted->op && (*slot)->kind == wanted->kind &&
                          key_of(*slot) == key_of(wanted)))
      return slot;
  }
}

static struct value *intern(struct ssa *ssa, const struct value *wanted) {
  if (2 * ssa->constant_count >= ssa->constant_capacity) {
    value_vec old = {ssa->constants, ssa->constant_capacity, 0};
    ssa->constant_capacity = old.count == 0 ? 32 : 2 * old.count;
    ssa->constants = NEW_ARRAY(&ssa->arena, struct value *, ssa->constant_capacity);
    VEC_EACH(constant, old)
      if (constant != NULL)
        *find_constant(ssa, constant) = constant;
  }
  struct value **slot = find_constant(ssa, wanted);
  if (*slot == NULL) {
    *slot = arena_copy(&ssa->arena, wanted, sizeof *wanted);
    (*slot)->id = ssa->value_count++;
    ssa->constant_count++;
  }
  return *slot;
}

struct value *ssa_const(struct ssa *ssa, int64_t constant) {
  return intern(ssa, &(struct value){.op = SSA_CONST, .kind = VALUE_INT, .constant = constant});
}

struct value *ssa_zero(struct ssa *ssa, enum value_kind kind) {
  return intern(ssa, &(struct value){.op = SSA_CONST, .kind = kind, .constant = 0});
}

struct value *ssa_name(struct ssa *ssa, const struct symbol *literal) {
  return intern(ssa, &(struct value){.op = SSA_NAME, .kind = VALUE_POINTER, .literal = literal});
}

struct value *ssa_new_value(const struct cursor *c, enum ssa_op op, enum value_kind kind, int count,
                            struct value *const *args) {
  struct value *value = NEW(&c->ssa->arena, struct value);
  value->op = op;
  value->kind = kind;
  value->id = c->ssa->value_count++;
  value->block = c->block;
  value->at = c->at;
  if (count > 0)
    value->args = (value_vec){
        arena_copy(&c->ssa->arena, args, (size_t)count * sizeof(struct value *)), count, count};
  return value;
}

void ssa_append(const struct cursor *c, struct value *value) {
  value->block = c->block;
  if (does(value, OPERATION_ENDS))
    c->block->end = value;
  else if (value->op == SSA_PHI)
    VEC_PUSH(&c->ssa->arena, c->block->phis, value);
  else
    VEC_PUSH(&c->ssa->arena, c->block->values, value);
}

struct value *ssa_add(const struct cursor *c, enum ssa_op op, enum value_kind kind, int count,
                      struct value *const *args) {
  struct value *value = ssa_new_value(c, op, kind, count, args);
  ssa_append(c, value);
  return value;
}

struct value *ssa_binop(const struct cursor *c, enum binop binop, struct value *left,
                        struct value *right) {
  struct value *value = ssa_add(c, SSA_BINOP, VALUE_INT, 2, (struct value *[]){left, right});
  value->binop = binop;
  return value;
}

struct value *ssa_with_const(const struct cursor *c, enum binop binop, struct value *left,
                             int64_t right) {
  return ssa_binop(c, binop, left, ssa_const(c->ssa, right));
}

struct value *ssa_select(const struct cursor *c, enum relop relop, struct value *left,
                         struct value *right, struct value *yes, struct value *no) {
  struct value *value =
      ssa_add(c, SSA_SELECT, yes->kind, 4, (struct value *[]){left, right, yes, no});
  value->relop = relop;
  return value;
}

struct value *ssa_load(const struct cursor *c, const struct access *access, struct value *base,
                       struct value *index) {
  int count = base == NULL ? 0 : index == NULL ? 1 : 2;
  struct value *value = ssa_add(c, SSA_LOAD, access->value, count, (struct value *[]){base, index});
  value->access = access;
  return value;
}

void ssa_jump(const struct cursor *c, struct ssa_block *to) {
  ssa_add(c, SSA_JUMP, VALUE_INT, 0, NULL);
  ssa_add_edge(c->ssa, c->block, to);
}

void ssa_branch(const struct cursor *c, enum relop relop, struct value *left, struct value *right,
                struct ssa_block *if_true, struct ssa_block *if_false) {
  ssa_add(c, SSA_BRANCH, VALUE_INT, 2, (struct value *[]){left, right})->relop = relop;
  ssa_add_edge(c->ssa, c->block, if_true);
  ssa_add_edge(c->ssa, c->block, if_false);
}

void ssa_resolve_args(struct value *value) {
  for (int i = 0; i < value->args.count; i++)
    value->args.at[i] = ssa_resolve(value->args.at[i]);
}

/* Arrays and strings are never nil, and even the empty string has a first byte to read.  */
bool ssa_is_speculable(const struct value *value) {
  if (value->op == SSA_LOAD)
    return value->access->kind == ACCESS_VARIABLE || value->access->kind == ACCESS_LENGTH ||
           (value->access->kind == ACCESS_BYTE && is_const(value->args.at[1], 0));
  if (is_division(value))
    return value->args.at[1]->op == SSA_CONST && value->args.at[1]->constant != 0;
  return value->op == SSA_BINOP || value->op == SSA_SELECT;
}

struct ssa_block *ssa_new_block(struct ssa *ssa) {
  struct ssa_block *block = NEW(&ssa->arena, struct ssa_block);
  block->id = ssa->blocks.count;
  block->label = ssa->label_count++;
  VEC_PUSH(&ssa->arena, ssa->blocks, block);
  ssa->edges_changed = true;
  return block;
}

value_vec ssa_take_values(struct ssa_block *block) {
  value_vec values = block->values;
  block->values = (value_vec){0};
  return values;
}

static void attach(struct ssa *ssa, struct ssa_block *from, int index, struct ssa_block *to) {
  from->successors.at[index].block = to;
  from->successors.at[index].index = to->predecessors.count;
  VEC_PUSH(&ssa->arena, to->predecessors, (struct ssa_edge){from, index, 0});
  ssa->edges_changed = true;
}

/* The target's last predecessor takes the place of the one that goes.  */
static void detach(struct ssa *ssa, const struct ssa_block *from, int index) {
  struct ssa_edge edge = from->successors.at[index];
  struct ssa_edge moved = VEC_POP(edge.block->predecessors);
  edge.block->predecessors.at[edge.index] = moved;
  moved.block->successors.at[moved.index].index = edge.index;
  VEC_EACH(phi, edge.block->phis) {
    struct value *last = VEC_POP(phi->args);
    phi->args.at[edge.index] = last;
  }
  ssa->edges_changed = true;
}

void ssa_add_edge(struct ssa *ssa, struct ssa_block *from, struct ssa_block *to) {
  VEC_PUSH(&ssa->arena, from->successors, (struct ssa_edge){0});
  attach(ssa, from, from->successors.count - 1, to);
}

void ssa_redirect(struct ssa *ssa, struct ssa_block *from, int index, struct ssa_block *to) {
  detach(ssa, from, index);
  attach(ssa, from, index, to);
}

void ssa_keep_successor(struct ssa *ssa, struct ssa_block *block, int index) {
  for (int i = 0; i < block->successors.count; i++)
    if (i != index)
      detach(ssa, block, i);
  block->successors.count = index < 0 ? 0 : 1;
  if (index < 0)
    return;
  struct ssa_edge kept = block->successors.at[0] = block->successors.at[index];
  kept.block->predecessors.at[kept.index].index = 0;
  block->end->op = SSA_JUMP;
  block->end->args.count = 0;
}

void ssa_move_end(struct ssa *ssa, struct ssa_block *from, struct ssa_block *to) {
  to->end = from->end;
  to->end->block = to;
  to->successors = from->successors;
  VEC_EACH(edge, to->successors)
    edge.block->predecessors.at[edge.index].block = to;
  from->end = NULL;
  from->successors.at = NULL;
  from->successors.count = from->successors.capacity = 0;
  ssa->edges_changed = true;
}

void ssa_absorb_successor(struct ssa *ssa, struct ssa_block *block) {
  struct ssa_block *next = successor(block, 0);
  VEC_EACH(value, next->values)
    ssa_append(&(struct cursor){.ssa = ssa, .block = block}, value);
  ssa_move_end(ssa, next, block);
}

bool loop_holds(const struct loop *loop, const struct ssa_block *block) {
  const struct loop *around = block == NULL ? NULL : block->loop;
  while (around != NULL && around->depth > loop->depth)
    around = around->outer;
  return around == loop;
}

bool split_operands(const struct loop *loop, const struct value *binop,
                    struct loop_operands *operands) {
  struct value *left = binop->args.at[0], *right = binop->args.at[1];
  *operands = loop_holds(loop, right->block) ? (struct loop_operands){right, left}
                                             : (struct loop_operands){left, right};
  return !loop_holds(loop, operands->invariant->block);
}

const struct value *ssa_condition(const struct ssa_block *block, enum relop *relop) {
  if (block->predecessors.count != 1 || predecessor(block, 0)->end->op != SSA_BRANCH)
    return NULL;
  const struct value *branch = predecessor(block, 0)->end;
  *relop = block->predecessors.at[0].index == IF_TRUE ? branch->relop : relop_negate(branch->relop);
  return branch;
}

/* A length is mostly read by the check that compares with it.  */
static int size_of(const struct value *value) {
  if (does(value, OPERATION_CALLS | OPERATION_ALLOCATES))
    return 2 + value->args.count;
  bool is_length = value->op == SSA_LOAD && value->access->kind == ACCESS_LENGTH;
  return value->op == SSA_PARAMETER || is_length ? 0 : 1;
}

int ssa_size(ssa_block_vec blocks) {
  int size = 0;
  VEC_EACH(block, blocks) {
    size += block->successors.count > 1 ? block->successors.count - 1 : 0;
    VEC_EACH(value, block->values)
      size += size_of(value);
  }
  return size;
}

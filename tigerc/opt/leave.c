/* leave.c - from SSA form back to basic blocks of canonical trees: phis become moves (Appel,
   section 19.6), and expressions are rebuilt by forward substitution.

   Munch only finds large tiles in large trees.  So a value that is used once, in its own block,
   waits to become part of its user, until something comes between that it must not move past.

     a = LOAD<p.x>(p)      used once: waits
     b = PLUS(a, 1)        takes a's tree, and waits in its turn
     c = LOAD<p.y>(p)      waits
     STORE<p.x>(p, b)      takes b's tree; c reads memory, so it can wait no longer:
                             MOVE(TEMP c, MEM<p.y>(p))
                             MOVE(MEM<p.x>(p), PLUS(MEM<p.x>(p), CONST 1))

   A phi becomes a move at the end of each predecessor, for the allocator to coalesce.  A constant
   too wide for an immediate is set before its loop; if spilled, it is an operand in memory.  */
#include "opt/passes.h"

#include "opt/frequency.h"

/* What has become of one value.  */
struct translation {
  int temp;              /* Zero until it has one.  */
  int copied_uses;       /* Those that compute it afresh.  */
  bool leaves_block;     /* A phi or another block uses it.  */
  struct tree_exp *tree; /* While it waits.  */
  int height;
  bool reads_memory;
  bool pending; /* Of a phi, on one edge: it is yet to be assigned...  */
  int readers;  /* ...and so are this many others that take its old value.  */
};

struct held_constant {
  int64_t constant;
  int temp;
};

typedef VEC(struct held_constant) held_vec;

struct leaver {
  struct tree_builder b;
  struct arena arena;
  struct translation *of; /* By value id.  */
  held_vec *held_in;      /* By the id of a loop's header.  */
  held_vec held;          /* In the current block.  */
  value_vec waiting;
  stm_vec *out;
  struct translation operands; /* The height and reads of those taken since it was cleared.  */
};

static void emit(struct leaver *l, struct tree_stm *stm) {
  VEC_PUSH(l->b.arena, *l->out, stm);
}

static struct tree_exp *temp_of(struct leaver *l, const struct value *value) {
  struct translation *t = &l->of[value->id];
  if (t->temp == 0)
    t->temp = temp_new(l->b.arena, &l->b.proc->temps, value->kind, value->name);
  return tree_temp(&l->b, t->temp);
}

static void define(struct leaver *l, const struct value *value, struct tree_exp *tree) {
  struct tree_stm *move = tree_move(&l->b, temp_of(l, value), tree);
  move->at = value->at;
  emit(l, move);
}

enum flushed { FLUSH_ALL, FLUSH_LOADS };

/* Stops the wait of WHICH values, but for the last KEPT.  */
static void flush(struct leaver *l, enum flushed which, int kept) {
  int count = 0;
  for (int i = 0; i < l->waiting.count; i++) {
    struct value *value = l->waiting.at[i];
    struct translation *t = &l->of[value->id];
    if (t->tree != NULL && i < l->waiting.count - kept && (which == FLUSH_ALL || t->reads_memory)) {
      define(l, value, t->tree);
      t->tree = NULL;
    }
    if (t->tree != NULL)
      l->waiting.at[count++] = value;
  }
  l->waiting.count = count;
}

/* The temporary that has CONSTANT; zero if none does.  */
static int holder_of(held_vec held, int64_t constant) {
  VEC_EACH(one, held)
    if (one.constant == constant)
      return one.temp;
  return 0;
}

static struct tree_exp *take_integer(struct leaver *l, int64_t constant) {
  int temp = holder_of(l->held, constant);
  return temp != 0 ? tree_temp(&l->b, temp) : tree_const(&l->b, constant);
}

static struct tree_exp *take(struct leaver *l, const struct value *value) {
  if (value->op == SSA_CONST)
    return value->kind == VALUE_INT ? take_integer(l, value->constant) : tree_nil(&l->b);
  if (value->op == SSA_NAME)
    return tree_name(&l->b, value->literal);
  struct translation *t = &l->of[value->id];
  struct tree_exp *tree = t->tree;
  if (tree == NULL)
    return temp_of(l, value);
  t->tree = NULL;
  l->operands.reads_memory |= t->reads_memory;
  l->operands.height = t->height > l->operands.height ? t->height : l->operands.height;
  return tree;
}

/* Whether argument I of USER costs nothing to compute again there: a constant added to an index,
   or the length in a check.  */
static bool is_free_to_copy(const struct value *user, int i) {
  const struct value *arg = user->args.at[i];
  if (user->op == SSA_CHECK)
    return i == 1 && arg->op == SSA_LOAD && arg->access->kind == ACCESS_LENGTH;
  int address_args = user->op == SSA_LOAD ? user->args.count : user->args.count - 1;
  return (user->op == SSA_LOAD || user->op == SSA_STORE) && i == 1 && address_args == 2 &&
         is_with_const(arg, BINOP_PLUS);
}

static bool is_only_copied(const struct leaver *l, const struct value *value) {
  return value->uses > 0 && l->of[value->id].copied_uses == value->uses;
}

static struct tree_exp *build(struct leaver *l, const struct value *value);

static struct tree_exp **take_args(struct leaver *l, const struct value *user) {
  struct tree_exp **trees = NEW_ARRAY(&l->arena, struct tree_exp *, user->args.count + 2);
  for (int i = 0; i < user->args.count; i++) {
    const struct value *arg = user->args.at[i];
    trees[i] = is_only_copied(l, arg) ? build(l, arg) : take(l, arg);
  }
  return trees;
}

static struct tree_exp *build(struct leaver *l, const struct value *value) {
  struct tree_builder *b = &l->b;
  struct tree_exp **args = take_args(l, value), *e;
  switch (value->op) {
  case SSA_BINOP: return tree_binop(b, value->binop, args[0], args[1]);
  case SSA_SHORT:
  case SSA_CHAR:
    e = tree_exp(b, TREE_CHAR, VALUE_POINTER, 1, args);
    e->may_be_empty = value->op == SSA_SHORT;
    return e;
  case SSA_ALLOC: return tree_alloc(b, value->layout, args);
  case SSA_CALL:
  case SSA_TAIL_CALL: return tree_call(b, value->callee, value->args.count, args);
  case SSA_LOAD:
    l->operands.reads_memory |= !access_is_immutable(value->access);
    return tree_mem(b, value->access, args[0], args[1]);
  case SSA_SELECT:
    e = tree_exp(b, TREE_SELECT, value->kind, 4, args);
    e->relop = value->relop;
    return e;
  case SSA_CONST:
  case SSA_NAME:
  case SSA_PARAMETER:
  case SSA_PHI:
  case SSA_STORE:
  case SSA_CHECK:
  case SSA_GET:
  case SSA_SET:
  case SSA_JUMP:
  case SSA_BRANCH:
  case SSA_SWITCH:
  case SSA_RETURN:
  case SSA_UNREACHABLE: break;
  }
  internal_error("ssa_leave: %s is no expression", operations[value->op].name);
}

static void leave_store(struct leaver *l, const struct value *store) {
  struct tree_exp **args = take_args(l, store);
  struct tree_exp *source = args[store->args.count - 1];
  args[store->args.count - 1] = NULL;
  flush(l, FLUSH_LOADS, 0);
  struct tree_stm *move =
      tree_move(&l->b, tree_mem(&l->b, store->access, args[0], args[1]), source);
  move->barrier &= !store->fresh;
  emit(l, move);
}

static void leave_check(struct leaver *l, const struct value *check) {
  struct tree_exp **args = take_args(l, check);
  emit(l, tree_check(&l->b, check->check, args[0], args[1]));
}

/* Nothing waits across a call or an allocation: its operands would have to live through it.  */
static void leave_in_place(struct leaver *l, const struct value *value) {
  struct tree_exp *tree = build(l, value);
  flush(l, FLUSH_ALL, 0);
  if (value->uses > 0)
    define(l, value, tree);
  else
    emit(l, tree_stm(&l->b, TREE_EXP, tree, NULL));
}

static void leave_movable(struct leaver *l, struct value *value) {
  struct translation *t = &l->of[value->id];
  struct tree_exp *tree = build(l, value);
  if (value->uses != 1 || t->leaves_block || l->operands.height == LEAVE_HEIGHT) {
    define(l, value, tree);
    return;
  }
  t->tree = tree;
  t->height = l->operands.height + 1;
  t->reads_memory = l->operands.reads_memory;
  VEC_PUSH(&l->arena, l->waiting, value);
  flush(l, FLUSH_ALL, LEAVE_WAITING);
}

static void leave_value(struct leaver *l, struct value *value) {
  l->b.at = value->at;
  l->operands = (struct translation){0};
  if (value->op == SSA_PARAMETER)
    l->of[value->id].temp = l->b.proc->parameters.at[value->parameter];
  else if (value->op == SSA_STORE)
    leave_store(l, value);
  else if (value->op == SSA_CHECK)
    leave_check(l, value);
  else if (does(value, OPERATION_PINNED | OPERATION_NEEDED))
    leave_in_place(l, value);
  else if (!is_only_copied(l, value))
    leave_movable(l, value);
}

/* Whether BLOCK is an arm that only gives a constant or two to the phis of a join.  Those moves can
   come before the branch, which then has just one arm to jump around.  */
static bool moves_before_branch(const struct ssa_block *block) {
  if (block->values.count > 0 || block->end->op != SSA_JUMP || block->predecessors.count != 1)
    return false;
  const struct ssa_block *branch = predecessor(block, 0), *join = successor(block, 0);
  if (branch->end->op != SSA_BRANCH || is_header(join) || join->loop != branch->loop ||
      join->phis.count > LEAVE_EARLY_MOVES)
    return false;
  const struct ssa_block *other = other_successor(branch, block);
  bool constants = other->values.count > 0 || other->end->op != SSA_JUMP;
  VEC_EACH(phi, join->phis)
    constants &= phi->args.at[block->successors.at[0].index]->block == NULL;
  return constants;
}

/* The phi of EDGE's own block from which PHI gets its value; or null.  */
static const struct value *fellow_of(const struct value *phi, struct ssa_edge edge) {
  const struct value *arg = phi->args.at[edge.index];
  return arg->op == SSA_PHI && arg->block == edge.block && arg != phi ? arg : NULL;
}

/* Assigns PHI if no move still needs its old value, and then those that waited only for that.  */
static void assign_chain(struct leaver *l, const struct value *phi, struct ssa_edge edge) {
  while (phi != NULL && l->of[phi->id].pending && l->of[phi->id].readers == 0) {
    const struct value *fellow = fellow_of(phi, edge);
    emit(l, tree_move(&l->b, temp_of(l, phi), take(l, phi->args.at[edge.index])));
    l->of[phi->id].pending = false;
    if (fellow != NULL)
      l->of[fellow->id].readers--;
    phi = fellow;
  }
}

/* PHI's old value waits aside, in place of a tree, for the one move of the cycle that reads it.  */
static void break_cycle(struct leaver *l, const struct value *phi, struct ssa_edge edge) {
  struct translation *t = &l->of[phi->id];
  t->tree = tree_temp(&l->b, tree_new_temp(&l->b, phi->kind));
  emit(l, tree_move(&l->b, t->tree, temp_of(l, phi)));
  t->readers = 0;
  assign_chain(l, phi, edge);
  t->readers = 0;
}

/* The moves happen at once, so a phi that feeds another is assigned after it.  */
static void assign_phis(struct leaver *l, struct ssa_edge edge) {
  VEC_EACH(phi, edge.block->phis) {
    l->of[phi->id].pending = phi->args.at[edge.index] != phi;
    if (fellow_of(phi, edge) != NULL)
      l->of[fellow_of(phi, edge)->id].readers++;
  }
  VEC_EACH(phi, edge.block->phis)
    assign_chain(l, phi, edge);
  VEC_EACH(phi, edge.block->phis)
    if (l->of[phi->id].pending)
      break_cycle(l, phi, edge);
}

static struct tree_stm *leave_switch(struct leaver *l, const struct ssa_block *block) {
  const int_vec *cases = block->end->cases;
  struct tree_stm *stm = tree_stm(&l->b, TREE_SWITCH, take(l, block->end->args.at[0]), NULL);
  stm->label_count = cases->count + 1;
  stm->labels = NEW_ARRAY(l->b.arena, int, stm->label_count);
  for (int i = 0; i < stm->label_count; i++)
    stm->labels[i] =
        successor(block, i < cases->count ? cases->at[i] : block->successors.count - 1)->id;
  return stm;
}

static struct tree_stm *leave_branch(struct tree_builder *b, const struct ssa_block *block,
                                     struct tree_exp **args) {
  const struct ssa_block *yes = successor(block, IF_TRUE), *no = successor(block, IF_FALSE);
  struct tree_stm *cjump = tree_cjump(b, block->end->relop, args[0], args[1], yes->id, no->id);
  if (b->proc->measured || total_odds(block) > 0)
    cjump->frequencies = frequency_pair(b->arena, yes->frequency, no->frequency);
  return cjump;
}

/* A high product needs its constant in a particular register, and a power of two is a shift.  */
static bool wants_register(const struct value *user, const struct value *arg) {
  return arg->op == SSA_CONST && arg->constant != (int32_t)arg->constant &&
         !is_binop(user, BINOP_MULHIGH) && user->op != SSA_PHI &&
         !(is_binop(user, BINOP_MUL) && __builtin_popcountll((uint64_t)arg->constant) == 1);
}

static void hold_constants_of(struct leaver *l, held_vec *held, const struct value *user) {
  VEC_EACH(arg, user->args)
    if (wants_register(user, arg) && held->count < LEAVE_CONSTANTS &&
        holder_of(*held, arg->constant) == 0) {
      int temp = tree_new_temp(&l->b, VALUE_INT);
      emit(l, tree_move(&l->b, tree_temp(&l->b, temp), tree_const(&l->b, arg->constant)));
      VEC_PUSH(&l->arena, *held, (struct held_constant){arg->constant, temp});
    }
}

/* At the end of LOOP's preheader.  */
static void hold_constants(struct leaver *l, const struct loop *loop) {
  if (!loop->innermost || activity_of(loop->blocks).calls)
    return;
  VEC_EACH(block, loop->blocks)
    SSA_EACH(user, block)
      if (block->frequency > 0)
        hold_constants_of(l, &l->held_in[loop->header->id], user);
}

static struct tree_stm *leave_end(struct leaver *l, const struct ssa_block *block) {
  const struct value *end = block->end;
  struct tree_builder *b = &l->b;
  b->at = end->at;
  if (end->op == SSA_JUMP) {
    if (!moves_before_branch(block))
      assign_phis(l, block->successors.at[0]);
    if (is_header(successor(block, 0)) && successor(block, 0)->loop->preheader == block)
      hold_constants(l, successor(block, 0)->loop);
    return tree_jump(b, successor(block, 0)->id);
  }
  VEC_EACH(edge, block->successors)
    if (moves_before_branch(edge.block))
      assign_phis(l, edge.block->successors.at[0]);
  if (end->op == SSA_SWITCH)
    return leave_switch(l, block);
  if (end->op == SSA_TAIL_CALL)
    return tree_stm(b, TREE_TAIL_CALL, build(l, end), NULL);
  struct tree_exp **args = take_args(l, end);
  if (end->op == SSA_BRANCH)
    return leave_branch(b, block, args);
  return tree_stm(b, end->op == SSA_RETURN ? TREE_RETURN : TREE_UNREACHABLE, args[0], NULL);
}

static void survey_uses(struct leaver *l, const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(user, block)
      for (int i = 0; i < user->args.count; i++) {
        const struct value *arg = user->args.at[i];
        l->of[arg->id].leaves_block |= user->op == SSA_PHI || arg->block != block;
        if (is_free_to_copy(user, i))
          l->of[arg->id].copied_uses++;
      }
  /* What a copy is made from is needed wherever the copies are.  */
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_only_copied(l, value) && (value->uses > 1 || l->of[value->id].leaves_block))
        l->of[value->args.at[0]->id].leaves_block = true;
}

void ssa_leave(struct ssa *ssa) {
  struct proc *proc = ssa->proc;
  struct leaver l = {.b = {.arena = ssa->optimiser->unit->arena, .proc = proc}};
  l.of = NEW_ARRAY(&l.arena, struct translation, ssa->value_count);
  l.held_in = NEW_ARRAY(&l.arena, held_vec, ssa->blocks.count);
  survey_uses(&l, ssa);

  temp_table old = proc->temps;
  proc->temps = (temp_table){0};
  for (int i = 0; i < proc->parameters.count; i++) {
    struct temp parameter = old.at[proc->parameters.at[i]];
    proc->parameters.at[i] = temp_new(l.b.arena, &proc->temps, parameter.kind, parameter.name);
  }
  proc->blocks = (block_vec){0};
  proc->label_count = ssa->blocks.count;
  VEC_EACH(block, ssa->blocks) {
    struct block *made = NEW(l.b.arena, struct block);
    made->label = block->id;
    made->frequency = block->frequency;
    VEC_PUSH(l.b.arena, proc->blocks, made);
    l.out = &made->stms;
    l.held = block->loop != NULL ? l.held_in[block->loop->header->id] : (held_vec){0};
    VEC_EACH(value, block->values)
      leave_value(&l, value);
    emit(&l, leave_end(&l, block));
  }
  arena_free(&l.arena);
}

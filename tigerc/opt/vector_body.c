/* vector_body.c - reads a loop's blocks into a kernel, by if-conversion.

   Both arms of every branch are computed.  A phi becomes the selects that retrace the branches from
   its dominator, and a store that some iterations skip writes back what was there:

     if a[i] > 0 then b[i] := k      STORE b(SELECT LT(0, LOAD a, k, LOAD b))

   Values that are fixed or linear need no nodes unless something that varies uses them.  */
#include "opt/vector_plan.h"

static const char not_integers[] = "it works on something other than integers";

static bool is_fixed(const struct vector_plan *p, const struct value *value) {
  return !course_of(p, value).varies && course_of(p, value).stride == 0;
}

static bool has_fixed_args(const struct vector_plan *p, const struct value *value, int count) {
  for (int i = 0; i < count; i++)
    if (!is_fixed(p, value->args.at[i]))
      return false;
  return true;
}

static int add_node(struct vector_plan *p, struct kernel_node node) {
  return kernel_add(&p->arena, &p->kernel, node);
}

static int word_for(struct vector_plan *p, struct value *value) {
  for (int word = 0; word < p->inputs.count; word++)
    if (p->inputs.at[word] == value)
      return word;
  return vector_add_word(p, value);
}

static int node_of(struct vector_plan *p, struct value *value) {
  struct course course = course_of(p, value);
  if (course.varies)
    return course.node;
  if (value->op == SSA_CONST)
    return kernel_const(&p->arena, &p->kernel, value->constant);
  return add_node(p, (struct kernel_node){.op = course.stride == 0 ? KERNEL_WORD : KERNEL_RAMP,
                                          .word = word_for(p, value),
                                          .constant = course.stride});
}

static void define(struct vector_plan *p, const struct value *value, int node) {
  p->courses[value->id] = (struct course){.varies = true, .node = node};
}

/* Branches.  */

/* YES if the comparison of TEST holds, or else NO.  Either may be no node, for "never mind".  */
static int choose(struct vector_plan *p, const struct value *test, int yes, int no) {
  if (yes == no || yes == NO_KERNEL_NODE || no == NO_KERNEL_NODE)
    return yes == NO_KERNEL_NODE ? no : yes;
  for (int i = 0; i < 2; i++)
    p->tests_counter |= course_of(p, test->args.at[i]).stride != 0;
  int left = node_of(p, test->args.at[0]), right = node_of(p, test->args.at[1]);
  return kernel_select(&p->arena, &p->kernel, test->relop, left, right, yes, no);
}

/* For an iteration that passes START: the node in ARRIVALS for the edge by which it comes to
   TARGET, or OTHERWISE if it does not.  */
static int retrace(struct vector_plan *p, const struct ssa_block *start,
                   const struct ssa_block *target, const int *arrivals, int otherwise) {
  for (int i = p->loop->blocks.count - 1; i >= 0; i--) {
    const struct ssa_block *block = p->loop->blocks.at[i];
    if (block->id >= target->id || !dominates(start, block))
      continue;
    int ways[2] = {NO_KERNEL_NODE, NO_KERNEL_NODE};
    for (int way = 0; way < block->successors.count; way++) {
      struct ssa_edge edge = block->successors.at[way];
      if (edge.block == target)
        ways[way] = arrivals[edge.index];
      else if (loop_holds(p->loop, edge.block))
        ways[way] = edge.block->id < target->id ? p->choices[edge.block->id] : otherwise;
    }
    p->choices[block->id] = choose(p, block->end, ways[IF_TRUE], ways[IF_FALSE]);
  }
  return p->choices[start->id];
}

static int merge(struct vector_plan *p, const struct value *phi) {
  int *arrivals = NEW_ARRAY(&p->arena, int, phi->args.count);
  for (int i = 0; i < phi->args.count; i++)
    arrivals[i] = node_of(p, phi->args.at[i]);
  return retrace(p, phi->block->dominator, phi->block, arrivals, NO_KERNEL_NODE);
}

static bool is_conditional(const struct vector_plan *p, const struct value *value) {
  return !dominates(value->block, p->loop->latch);
}

/* What the conditional STORE leaves in a place that held OLD.  */
static int blend(struct vector_plan *p, const struct value *store, int old) {
  int count = store->block->predecessors.count, *arrivals = NEW_ARRAY(&p->arena, int, count);
  for (int i = 0; i < count; i++)
    arrivals[i] = node_of(p, VEC_LAST(store->args));
  return retrace(p, p->loop->header, store->block, arrivals, old);
}

/* Places that do not move.  */

static bool same_place(const struct value *a, const struct value *b) {
  for (int i = 0; a->access == b->access && i < address_count(a); i++)
    if (a->args.at[i] != b->args.at[i])
      return false;
  return a->access == b->access;
}

static struct carried *carry(struct vector_plan *p, struct value *home) {
  int word = vector_add_word(p, NULL);
  int node = add_node(p, (struct kernel_node){.op = KERNEL_CARRIED, .word = word});
  VEC_PUSH(&p->arena, p->carried,
           (struct carried){.home = home, .before = node, .after = node, .word = word});
  return &VEC_LAST(p->carried);
}

static struct carried *carried_in(struct vector_plan *p, struct value *store) {
  for (int i = 0; i < p->carried.count; i++)
    if (p->carried.at[i].home->op == SSA_STORE && same_place(p->carried.at[i].home, store))
      return &p->carried.at[i];
  return carry(p, store);
}

static void read_fixed_load(struct vector_plan *p, struct value *load) {
  bool exposed = false;
  VEC_EACH(store, p->stores) {
    if (same_place(store, load)) {
      define(p, load, carried_in(p, store)->after);
      return;
    }
    exposed |= store->access == load->access;
  }
  if (exposed)
    VEC_PUSH(&p->arena, p->watched, load);
}

static void read_fixed_store(struct vector_plan *p, struct value *store) {
  struct carried *place = carried_in(p, store);
  place->after =
      is_conditional(p, store) ? blend(p, store, place->after) : node_of(p, VEC_LAST(store->args));
}

/* Places that move.  */

static bool is_small(int64_t n) {
  return n > -LARGEST_STEP && n < LARGEST_STEP;
}

static const struct value *less_constants(const struct value *value, int64_t *sum) {
  while (is_with_const(value, BINOP_PLUS) && is_small(value->args.at[1]->constant) &&
         is_small(*sum)) {
    *sum += value->args.at[1]->constant;
    value = value->args.at[0];
  }
  return value;
}

/* A stream with ACCESS alone.  */
static struct stream stream_of(const struct vector_plan *p, const struct value *access) {
  struct stream s = {.access = access->access,
                     .object = access->args.at[0],
                     .index = access->args.at[1],
                     .step = (int)course_of(p, access->args.at[1]).stride};
  const struct value *rest = s.terms[0] = less_constants(s.index, &s.constant);
  for (int i = 0; is_binop(rest, BINOP_PLUS) && i < 2; i++)
    s.terms[i] = less_constants(rest->args.at[i], &s.constant);
  return s;
}

static bool same_stream(const struct stream *a, const struct stream *b) {
  return a->object == b->object && a->access == b->access && same_terms(a, b);
}

/* A load from where ACCESS is.  */
static struct kernel_node locate(struct vector_plan *p, const struct value *access) {
  struct stream own = stream_of(p, access);
  int n = 0;
  while (n < p->streams.count && !same_stream(&p->streams.at[n], &own))
    n++;
  if (n == p->streams.count)
    VEC_PUSH(&p->arena, p->streams, own);
  struct stream *s = &p->streams.at[n];
  int64_t offset = own.constant - s->constant;
  s->lowest = offset < s->lowest ? offset : s->lowest;
  s->highest = offset > s->highest ? offset : s->highest;
  s->conditional |= is_conditional(p, access);
  s->written |= access->op == SSA_STORE;
  return (struct kernel_node){.op = KERNEL_LOAD, .stream = n, .constant = offset};
}

static bool is_at(const struct kernel_node *node, struct kernel_node place) {
  return kernel_op_accesses(node->op) && node->stream == place.stream &&
         node->constant == place.constant;
}

/* What is known to be at PLACE, since the last store; or else a new load.  */
static int fetch(struct vector_plan *p, struct kernel_node place) {
  for (int n = p->kernel.nodes.count - 1; n >= 0; n--) {
    const struct kernel_node *node = &p->kernel.nodes.at[n];
    if (is_at(node, place))
      return node->op == KERNEL_LOAD ? n : node->args[0];
    if (node->op == KERNEL_STORE)
      break;
  }
  return add_node(p, place);
}

/* A store to PLACE that nothing can have read becomes a load, for pruning to drop.  */
static void forget_last_store(struct vector_plan *p, struct kernel_node place) {
  int n = p->kernel.nodes.count - 1;
  while (n >= 0 && !kernel_op_accesses(p->kernel.nodes.at[n].op))
    n--;
  if (n >= 0 && is_at(&p->kernel.nodes.at[n], place))
    p->kernel.nodes.at[n] = place;
}

static void read_moving_store(struct vector_plan *p, const struct value *store) {
  struct kernel_node node = locate(p, store);
  int stored =
      is_conditional(p, store) ? blend(p, store, fetch(p, node)) : node_of(p, store->args.at[2]);
  forget_last_store(p, node);
  node.op = KERNEL_STORE;
  node.args[node.count++] = stored;
  add_node(p, node);
}

static const char *fault_of_subscript(const struct vector_plan *p, const struct value *index) {
  struct course course = course_of(p, index);
  if (course.varies)
    return "a subscript is not the counter plus something fixed";
  if (course.stride < -1 || course.stride > 1)
    return "it steps over elements, or through an array of records";
  return NULL;
}

static const char *read_access(struct vector_plan *p, struct value *access) {
  if (has_fixed_args(p, access, address_count(access))) {
    (access->op == SSA_LOAD ? read_fixed_load : read_fixed_store)(p, access);
    return NULL;
  }
  if (access->access->value != VALUE_INT)
    return "each iteration uses another row, record or string";
  if (access->access->kind != ACCESS_ELEMENT && access->access->kind != ACCESS_BYTE)
    return not_integers;
  if (fault_of_subscript(p, access->args.at[1]) != NULL)
    return fault_of_subscript(p, access->args.at[1]);
  if (access->op == SSA_LOAD)
    define(p, access, fetch(p, locate(p, access)));
  else
    read_moving_store(p, access);
  return NULL;
}

/* Other values.  No pointer varies.  */

static const char *read_check(struct vector_plan *p, struct value *check) {
  VEC_PUSH(&p->arena, p->checks, check);
  if (has_fixed_args(p, check, check->args.count))
    return NULL;
  if (check->check == CHECK_DIVISOR)
    return "it divides by a variable";
  if (check->check == CHECK_CHR)
    return "chr's argument must be checked";
  if (check->args.count != 2 || !is_fixed(p, check->args.at[1]))
    return not_integers;
  return fault_of_subscript(p, check->args.at[0]);
}

/* Says whether VALUE, a BINOP, is linear, and if so notes its stride.  */
static bool follow_stride(struct vector_plan *p, const struct value *value) {
  struct course left = course_of(p, value->args.at[0]), right = course_of(p, value->args.at[1]);
  bool scales = is_with_const(value, BINOP_MUL);
  if (left.varies || right.varies ||
      !(scales || value->binop == BINOP_PLUS || value->binop == BINOP_MINUS))
    return false;
  p->courses[value->id].stride =
      binop_apply(value->binop, left.stride, scales ? value->args.at[1]->constant : right.stride);
  return true;
}

static const char *fault_of_operator(const struct value *value) {
  switch (value->binop) {
  case BINOP_PLUS:
  case BINOP_MINUS:
  case BINOP_MUL:
  case BINOP_MULHIGH:
  case BINOP_AND: return NULL;
  case BINOP_LSHIFT:
  case BINOP_RSHIFT:
  case BINOP_ARSHIFT:
    if (value->args.at[1]->op == SSA_CONST)
      return NULL;
    break;
  case BINOP_DIV:
  case BINOP_DIVHIGH:
  case BINOP_OR:
  case BINOP_XOR:
  case BINOP_TOPBIT:
  case BINOP_MOD: break;
  }
  return "it divides by a variable";
}

static const char *read_binop(struct vector_plan *p, const struct value *value) {
  if (fault_of_operator(value) != NULL)
    return fault_of_operator(value);
  if (!has_fixed_args(p, value, 2) && !follow_stride(p, value)) {
    int left = node_of(p, value->args.at[0]), right = node_of(p, value->args.at[1]);
    define(p, value, kernel_binop(&p->arena, &p->kernel, value->binop, left, right));
  }
  return NULL;
}

static const char *read_select(struct vector_plan *p, const struct value *select) {
  if (has_fixed_args(p, select, select->args.count))
    return NULL;
  if (select->kind != VALUE_INT || select->args.at[0]->kind != VALUE_INT)
    return not_integers;
  int yes = node_of(p, select->args.at[2]), no = node_of(p, select->args.at[3]);
  define(p, select, choose(p, select, yes, no));
  return NULL;
}

static const char *read_phi(struct vector_plan *p, struct value *phi) {
  if (phi->kind != VALUE_INT)
    return not_integers;
  const struct value *next = phi->args.at[FROM_LATCH];
  if (phi->block != p->loop->header)
    define(p, phi, merge(p, phi));
  else if (is_with_const(next, BINOP_PLUS) && next->args.at[0] == phi)
    p->courses[phi->id].stride = next->args.at[1]->constant;
  else
    define(p, phi, carry(p, phi)->before);
  return NULL;
}

static const char *read_value(struct vector_plan *p, struct value *value) {
  switch (value->op) {
  case SSA_PHI: return read_phi(p, value);
  case SSA_BINOP: return read_binop(p, value);
  case SSA_SELECT: return read_select(p, value);
  case SSA_LOAD:
  case SSA_STORE: return read_access(p, value);
  case SSA_CHECK: return read_check(p, value);
  case SSA_JUMP: return NULL;
  case SSA_BRANCH: return value->args.at[0]->kind == VALUE_INT ? NULL : not_integers;
  case SSA_SWITCH: return "it chooses among many cases";
  case SSA_CHAR:
  case SSA_SHORT:
  case SSA_ALLOC:
  case SSA_CALL:
  case SSA_CONST:
  case SSA_NAME:
  case SSA_PARAMETER:
  case SSA_GET:
  case SSA_SET:
  case SSA_RETURN:
  case SSA_TAIL_CALL:
  case SSA_UNREACHABLE: break;
  }
  return not_integers;
}

const char *vector_read_body(struct vector_plan *p) {
  vector_add_word(p, NULL); /* KERNEL_COUNT_WORD.  */
  VEC_EACH(block, p->loop->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_STORE)
        VEC_PUSH(&p->arena, p->stores, value);
  VEC_EACH(store, p->stores)
    if (store->access->value != VALUE_INT || access_is_immutable(store->access))
      return "it stores something other than an integer";
  VEC_EACH(block, p->loop->blocks)
    SSA_EACH(value, block) {
      const char *obstacle = read_value(p, value);
      if (obstacle != NULL)
        return obstacle;
    }
  for (int i = 0; i < p->carried.count; i++)
    if (p->carried.at[i].home->op == SSA_PHI)
      p->carried.at[i].after = node_of(p, p->carried.at[i].home->args.at[FROM_LATCH]);
  return p->streams.count > KERNEL_MOST_STREAMS ? "it uses too many arrays" : NULL;
}

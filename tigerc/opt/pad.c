/* pad.c - a loop that only adds one byte to a string, again and again, adds them all at once.

   It counts the iterations before the last, does their work in the preheader, and cuts the way
   back.  The last iteration stays, so whatever the loop gave it still gives.

     while size(s) < width do        s := concat(repeat(" ", max(width - size(s), 0)), s)
       s := concat(" ", s)  */
#include "opt/passes.h"

#include "opt/chains.h"

struct padding {
  const struct loop *loop;
  struct cursor c;
  struct value *string, *concat; /* The phi or the load, and its next value.  */
  struct value *store;           /* Of CONCAT, if the string is in a variable in memory.  */
  int side;                      /* The argument of CONCAT that is the byte.  */
  struct ssa_block *test;        /* It ends with the loop's only branch, */
  enum relop relop;              /* which stays in the loop if COUNTER RELOP LIMIT.  */
  struct value *counter, *limit;
};

static bool is_inside(const struct padding *p, const struct value *value) {
  return loop_holds(p->loop, value->block);
}

static bool is_harmless(const struct value *value) {
  return ssa_is_speculable(value) || value->op == SSA_CHAR;
}

static bool is_reloaded(const struct padding *p, const struct value *value) {
  return p->store != NULL && value->op == SSA_LOAD && value->access == p->store->access;
}

/* The loop writes no other memory, so even a load is invariant if its operands are.  */
static bool is_invariant(const struct padding *p, const struct value *value) {
  if (!is_inside(p, value))
    return true;
  if (!is_harmless(value) || is_reloaded(p, value))
    return false;
  VEC_EACH(arg, value->args)
    if (!is_invariant(p, arg))
      return false;
  return true;
}

/* What VALUE grows by in each iteration; 0 if that is not known.  */
static int64_t step_of(const struct padding *p, const struct value *value) {
  if (!is_inside(p, value))
    return 0;
  if (is_length(value))
    return value->args.at[0] == p->string || value->args.at[0] == p->concat;
  const struct value *phi = is_with_const(value, BINOP_PLUS) ? value->args.at[0] : value;
  if (phi->op != SSA_PHI || phi->block != p->loop->header)
    return 0;
  const struct value *next = phi->args.at[FROM_LATCH];
  return is_with_const(next, BINOP_PLUS) && next->args.at[0] == phi ? next->args.at[1]->constant
                                                                    : 0;
}

/* Finds the one concat and the one branch, and makes sure that nothing else has an effect.  */
static bool find_parts(struct padding *p) {
  VEC_EACH(block, p->loop->blocks) {
    VEC_EACH(value, block->values) {
      if (is_concat(value) && p->concat == NULL)
        p->concat = value;
      else if (is_static_store(value) && value->args.at[0] == p->concat && p->store == NULL)
        p->store = value;
      else if (!is_harmless(value))
        return false;
    }
    if (block->end->op == SSA_BRANCH && p->test == NULL)
      p->test = block;
    else if (block->end->op != SSA_JUMP)
      return false;
  }
  return p->concat != NULL && p->test != NULL;
}

/* All phis but the string must count.  */
static bool find_string(struct padding *p) {
  VEC_EACH(arg, p->concat->args)
    if (is_inside(p, arg) && is_reloaded(p, arg))
      p->string = arg;
  VEC_EACH(phi, p->loop->header->phis) {
    if (phi->args.at[FROM_LATCH] == p->concat && p->string == NULL)
      p->string = phi;
    else if (step_of(p, phi) == 0)
      return false;
  }
  if (p->string == NULL || (p->store != NULL && p->string->op == SSA_PHI))
    return false;
  p->side = p->concat->args.at[0] == p->string ? 1 : 0;
  const struct value *byte = p->concat->args.at[p->side];
  return p->concat->args.at[1 - p->side] == p->string && is_invariant(p, byte) &&
         (byte->op == SSA_CHAR || (byte->op == SSA_NAME && byte->literal->length == 1));
}

static bool find_counter(struct padding *p) {
  const struct value *branch = p->test->end;
  bool stays = loop_holds(p->loop, successor(p->test, IF_TRUE));
  if (stays == loop_holds(p->loop, successor(p->test, IF_FALSE)))
    return false;
  int side = is_invariant(p, branch->args.at[0]) ? 1 : 0;
  p->counter = branch->args.at[side];
  p->limit = branch->args.at[1 - side];
  p->relop = stays ? branch->relop : relop_negate(branch->relop);
  p->relop = side == 0 ? p->relop : relop_mirror(p->relop);
  int64_t step = step_of(p, p->counter);
  return is_invariant(p, p->limit) &&
         ((step == 1 && (p->relop == RELOP_LT || p->relop == RELOP_LE)) ||
          (step == -1 && (p->relop == RELOP_GT || p->relop == RELOP_GE)));
}

/* Computes in the preheader what VALUE is in the first iteration.  */
static struct value *at_first(const struct padding *p, struct value *value) {
  if (!is_inside(p, value))
    return value;
  if (value->op == SSA_PHI)
    return value->args.at[FROM_PREHEADER];
  if (is_length(value) && value->args.at[0] == p->concat)
    return ssa_with_const(&p->c, BINOP_PLUS,
                          ssa_load(&p->c, value->access, at_first(p, p->string), NULL), 1);
  struct value *copy = copy_of(&p->c, value);
  for (int i = 0; i < copy->args.count; i++)
    copy->args.at[i] = at_first(p, copy->args.at[i]);
  ssa_append(&p->c, copy);
  return copy;
}

/* A loop that is too long, or endless, would run out of memory, and so does the longest run.  */
static struct value *count_returns(const struct padding *p) {
  const struct cursor *c = &p->c;
  struct value *first = at_first(p, p->counter), *limit = at_first(p, p->limit);
  struct value *longest = ssa_const(c->ssa, INT64_C(1) << LONGEST_RUN_BITS);
  bool up = step_of(p, p->counter) > 0;
  struct value *count = ssa_binop(c, BINOP_MINUS, up ? limit : first, up ? first : limit);
  count = ssa_select(c, RELOP_ULT, count, longest, count, longest);
  if (p->relop == RELOP_LE || p->relop == RELOP_GE)
    count = ssa_select(c, RELOP_EQ, limit, ssa_const(c->ssa, up ? INT64_MAX : INT64_MIN), longest,
                       ssa_with_const(c, BINOP_PLUS, count, 1));
  return ssa_select(c, p->relop, first, limit, count, ssa_const(c->ssa, 0));
}

static struct value *padded(const struct padding *p, struct value *count) {
  struct value *piece = p->concat->args.at[p->side], *args[2];
  struct value *byte = piece->op == SSA_CHAR
                           ? at_first(p, piece->args.at[0])
                           : ssa_const(p->c.ssa, (unsigned char)piece->literal->text[0]);
  args[p->side] = call_library(&p->c, LIBRARY_REPEAT, 2, (struct value *[]){byte, count});
  args[1 - p->side] = at_first(p, p->string);
  return call_library(&p->c, LIBRARY_CONCAT, 2, args);
}

static void skip_to_last_iteration(const struct padding *p) {
  struct value *count = count_returns(p);
  if (p->string->op == SSA_LOAD) {
    struct value *string = padded(p, count);
    ssa_add(&p->c, SSA_STORE, VALUE_INT, 1, &string)->access = p->store->access;
  }
  VEC_EACH(phi, p->loop->header->phis)
    phi->args.at[FROM_PREHEADER] =
        phi == p->string ? padded(p, count)
                         : ssa_binop(&p->c, BINOP_PLUS, at_first(p, phi),
                                     ssa_with_const(&p->c, BINOP_MUL, count, step_of(p, phi)));
  bool stays = loop_holds(p->loop, successor(p->test, IF_TRUE));
  ssa_keep_successor(p->c.ssa, p->test, stays ? IF_FALSE : IF_TRUE);
}

void form_runs(struct ssa *ssa) {
  VEC_EACH(loop, ssa->loops) {
    struct padding p = {.loop = loop};
    if (!loop->innermost || !find_parts(&p) || ssa_size(loop->blocks) > PAD_LOOP ||
        !find_string(&p) || !find_counter(&p))
      continue;
    p.c = (struct cursor){ssa, loop->preheader, p.concat->at};
    skip_to_last_iteration(&p);
  }
  if (ssa->edges_changed)
    ssa_tidy(ssa);
}

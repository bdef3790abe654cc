/* bulk.c - a loop that only fills or copies part of an array of integers, and has no checks left,
   calls the runtime to do it several words at a time, if it is long enough.  */
#include "opt/passes.h"

#include "opt/induction.h"
#include "runtime/abi.h"

struct bulk {
  const struct loop *loop;
  struct induction iv;
  struct value *load, *store; /* LOAD is null in a fill.  */
};

/* Whether INDEX is the induction variable plus invariants.  */
static bool steps_by_one(const struct bulk *b, const struct value *index) {
  if (!is_binop(index, BINOP_PLUS))
    return index == b->iv.phi;
  struct loop_operands terms;
  return split_operands(b->loop, index, &terms) && steps_by_one(b, terms.varying);
}

static bool walks_array(const struct bulk *b, const struct value *access) {
  return access->access->kind == ACCESS_ELEMENT && access->access->value == VALUE_INT &&
         !loop_holds(b->loop, access->args.at[0]->block) && steps_by_one(b, access->args.at[1]);
}

/* Finds the one store and any load, and makes sure that nothing outside needs the loop's values. */
static bool find_accesses(struct bulk *b) {
  int uses_elsewhere = 0;
  VEC_EACH(block, b->loop->blocks)
    SSA_EACH(value, block) {
      uses_elsewhere += value->uses;
      VEC_EACH(arg, value->args)
        if (loop_holds(b->loop, arg->block))
          uses_elsewhere--;
      if (value->op == SSA_LOAD || value->op == SSA_STORE) {
        struct value **access = value->op == SSA_LOAD ? &b->load : &b->store;
        if (*access != NULL || block != b->loop->header || !walks_array(b, value))
          return false;
        *access = value;
      } else if (value->op != SSA_PHI && !does(value, OPERATION_ENDS) &&
                 !is_binop(value, BINOP_PLUS)) {
        return false;
      }
    }
  if (uses_elsewhere > 0 || b->store == NULL)
    return false;
  const struct value *stored = b->store->args.at[2];
  return b->load != NULL ? stored == b->load : !loop_holds(b->loop, stored->block);
}

static bool recognise(struct bulk *b) {
  const struct loop *loop = b->loop;
  return loop->blocks.count == 2 && ssa_size(loop->blocks) <= BULK_LOOP &&
         loop->header->phis.count == 1 && find_induction(loop->header->phis.at[0], &b->iv) &&
         b->iv.step == 1 && !loop_holds(loop, b->iv.limit->block) &&
         constant_trip_count(loop, TIGER_SHORTEST_BULK) == 0 && find_accesses(b);
}

bool is_bulk_loop(const struct loop *loop) {
  return recognise(&(struct bulk){.loop = loop});
}

static struct value *at_first(const struct bulk *b, const struct cursor *c, struct value *index) {
  if (!loop_holds(b->loop, index->block))
    return index;
  if (index == b->iv.phi)
    return b->iv.first;
  struct value *left = at_first(b, c, index->args.at[0]);
  return ssa_binop(c, BINOP_PLUS, left, at_first(b, c, index->args.at[1]));
}

/* Every index is known to be good, so once the limit is above the first, the count cannot wrap.  */
static void add_call(struct ssa *ssa, const struct bulk *b) {
  const struct induction *iv = &b->iv;
  struct ssa_block *header = b->loop->header;
  struct ssa_block *exit = other_successor(header, b->loop->latch);
  struct cursor c = {ssa, b->loop->preheader, b->store->at};
  struct ssa_block *counting = ssa_new_block(ssa), *calling = ssa_new_block(ssa);
  struct ssa_block *looping = ssa_new_block(ssa);
  ssa_keep_successor(ssa, c.block, -1);
  ssa_branch(&c, RELOP_LT, iv->first, iv->limit, counting, looping);

  c.block = counting;
  struct value *span =
      is_const(iv->first, 0) ? iv->limit : ssa_binop(&c, BINOP_MINUS, iv->limit, iv->first);
  ssa_branch(&c, RELOP_LT, span, ssa_const(ssa, TIGER_SHORTEST_BULK), looping, calling);

  c.block = calling;
  struct value *args[] = {b->store->args.at[0], at_first(b, &c, b->store->args.at[1]), NULL,
                          b->store->args.at[2], NULL};
  args[2] = ssa_with_const(&c, BINOP_PLUS, span, iv->slack + 1);
  if (b->load != NULL) {
    args[3] = b->load->args.at[0];
    args[4] = at_first(b, &c, b->load->args.at[1]);
  }
  enum library_id id = b->load != NULL ? LIBRARY_COPY_ELEMENTS : LIBRARY_FILL_ELEMENTS;
  ssa_add(&c, SSA_CALL, VALUE_INT, b->load != NULL ? 5 : 4, args)->callee =
      &ssa->optimiser->unit->routines[id];
  ssa_jump(&c, exit);

  c.block = looping;
  ssa_jump(&c, header);
  VEC_PUSH(&ssa->arena, iv->phi->args, iv->first);
}

void call_bulk_routines(struct ssa *ssa) {
  VEC_EACH(loop, ssa->loops) {
    struct bulk b = {.loop = loop};
    if (loop->header->frequency > 0 && recognise(&b))
      add_call(ssa, &b);
  }
  if (ssa->edges_changed)
    ssa_tidy(ssa);
}

/* pressure.c - takes each value to live from its definition to its last use, in the order of the
   blocks, and to the end of any loop that it is carried into.  */
#include "opt/pressure.h"

/* Places count instructions from the top.  */
struct places {
  int *of_end;   /* By block id.  */
  int *last_use; /* By value id; 0 if there is none.  */
  int count;
};

static int most(int a, int b) {
  return a > b ? a : b;
}

static void use(struct places *p, const struct value *value, const struct ssa_block *block,
                int place) {
  if (value->block == NULL)
    return;
  for (const struct loop *loop = block->loop; loop != NULL && !loop_holds(loop, value->block);
       loop = loop->outer)
    place = most(place, p->of_end[VEC_LAST(loop->blocks)->id]);
  p->last_use[value->id] = most(p->last_use[value->id], place);
}

static struct places find_last_uses(struct arena *arena, const struct ssa *ssa) {
  struct places p = {NEW_ARRAY(arena, int, ssa->blocks.count),
                     NEW_ARRAY(arena, int, ssa->value_count), 0};
  VEC_EACH(block, ssa->blocks) {
    p.count += block->phis.count + block->values.count + 1;
    p.of_end[block->id] = p.count;
  }
  int place = 0;
  VEC_EACH(block, ssa->blocks) {
    SSA_EACH(user, block) {
      place++;
      for (int i = 0; user->op != SSA_PHI && i < user->args.count; i++)
        use(&p, user->args.at[i], block, place);
    }
    VEC_EACH(edge, block->successors)
      VEC_EACH(phi, edge.block->phis)
        use(&p, phi->args.at[edge.index], block, place);
  }
  return p;
}

int estimate_frame(const struct ssa *ssa) {
  struct arena arena = {0};
  struct places p = find_last_uses(&arena, ssa);
  int *dying = NEW_ARRAY(&arena, int, p.count + 1);
  int place = 0, live = 0, in_frame = 0, stack_arguments = 0;
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(value, block) {
      place++;
      live -= dying[place];
      if (does(value, OPERATION_CALLS)) {
        in_frame = most(in_frame, live);
        stack_arguments = most(stack_arguments, value->args.count - ARGUMENT_REGISTERS);
      }
      if (p.last_use[value->id] > place) {
        live++;
        dying[p.last_use[value->id]]++;
      }
      in_frame = most(in_frame, live - SCRATCH_REGISTERS);
    }
  arena_free(&arena);
  return in_frame + stack_arguments;
}

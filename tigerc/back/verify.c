/* verify.c - the invariants of instructions and of their colouring.  It works from liveness alone,
   and trusts nothing in the interference graph.  */
#include "back/verify.h"

#include "back/liveness.h"

typedef void instr_check(const struct verifier *v, const struct liveness *after,
                         struct instr *instr, const struct effects *effects);

static void check_each(const struct verifier *v, struct liveness *liveness, instr_check *check) {
  const struct assem_fn *fn = liveness->fn;
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec instrs = fn->blocks.at[n].instrs;
    liveness_at_end(liveness, n);
    for (int i = instrs.count - 1; i >= 0; i--) {
      struct effects effects;
      instr_effects(fn, instrs.at[i], &effects);
      verify_that(v, !instrs.at[i]->opcode->ends_block || i == instrs.count - 1,
                  "only the last instruction of a block jumps");
      check(v, liveness, instrs.at[i], &effects);
      liveness_step_back(liveness, &effects);
    }
  }
  VEC_EACH(temp, liveness->in[0])
    verify_that(v, temp < FIRST_TEMP, "a temporary is written before it is read");
}

static void check_kinds(const struct verifier *v, const struct liveness *after, struct instr *instr,
                        const struct effects *effects) {
  const struct temp *temps = after->fn->temps.at;
  if (instr_is_move(after->fn, instr) && effects->uses.count == 1 && effects->defs.count == 1) {
    int from = effects->uses.at[0], to = effects->defs.at[0];
    verify_that(v,
                from < FIRST_TEMP || to < FIRST_TEMP || temps[from].kind == temps[to].kind ||
                    temps[to].kind == VALUE_DERIVED,
                "a move keeps the kind of its value");
  }
  if (instr->collects)
    VEC_EACH(temp, after->live)
      verify_that(v, temps[temp].kind != VALUE_DERIVED,
                  "no derived pointer is live where a collection could happen");
}

static bool share_home(const struct assem_fn *fn, int a, int b) {
  const struct home *first = &fn->homes.at[a], *second = &fn->homes.at[b];
  return first->kind == second->kind &&
         (first->kind == HOME_REGISTER ? first->reg == second->reg
                                       : first->offset == second->offset);
}

static void check_operands(const struct verifier *v, const struct assem_fn *fn,
                           struct instr *instr) {
  int in_memory = 0;
  for (int i = 0; i < MOST_OPERANDS; i++)
    if (instr->operands[i].kind == OPERAND_MEMORY)
      in_memory++;
  struct mentions mentions;
  instr_mentions(instr, &mentions);
  VEC_EACH(mention, mentions) {
    int temp = *mention.temp, reg = fn->homes.at[temp].reg;
    if (is_spilled(fn, temp))
      verify_that(v, (mention.role & ROLE_MEMORY) != 0 && in_memory++ == 0,
                  "an instruction can reach its spilled operands");
    else if (temp >= FIRST_TEMP)
      verify_that(v, reg != NO_TEMP && (fn->machine->allocatable & REGISTER_BIT(reg)) != 0,
                  "each temporary has one of the K registers or a slot");
  }
}

static void check_roots(const struct verifier *v, const struct liveness *after,
                        const struct instr *instr) {
  const struct assem_fn *fn = after->fn;
  int pointers = 0;
  VEC_EACH(temp, after->live)
    if (fn->temps.at[temp].kind == VALUE_POINTER)
      pointers++;
  verify_that(v, pointers == instr->roots.count, "every live pointer is a root");
  VEC_EACH(root, instr->roots) {
    verify_that(v, intset_has(&after->live, root), "every root is live");
    verify_that(v, !instr->is_call || is_spilled(fn, root),
                "no pointer is in a register across a call that may collect");
  }
}

static void check_homes(const struct verifier *v, const struct liveness *after, struct instr *instr,
                        const struct effects *effects) {
  const struct assem_fn *fn = after->fn;
  check_kinds(v, after, instr, effects);
  check_operands(v, fn, instr);
  int source = instr_is_move(fn, instr) ? instr->operands[0].temp : NO_TEMP;
  bool changes_nothing = source != NO_TEMP && share_home(fn, source, instr->operands[1].temp);
  if (!changes_nothing)
    VEC_EACH(def, effects->defs)
      VEC_EACH(other, after->live)
        verify_that(v, other == def || !share_home(fn, def, other),
                    "no value is overwritten while it is live");
  if (instr->collects)
    check_roots(v, after, instr);
}

/* The flags never carry a comparison from one block to the next.  */
static void check_flags(const struct verifier *v, const struct assem_fn *fn) {
  if (fn->machine->flags == NULL)
    return;
  VEC_EACH(block, fn->blocks) {
    bool compared = false;
    VEC_EACH(instr, block.instrs) {
      switch (fn->machine->flags(instr)) {
      case FLAGS_SPOILT: compared = false; break;
      case FLAGS_COMPARED: compared = true; break;
      case FLAGS_TESTED:
        verify_that(v, compared, "nothing spoils the flags between a comparison and its use");
        break;
      case FLAGS_KEPT: break;
      }
    }
  }
}

void verify_instrs(const struct verifier *v, const struct assem_fn *fn) {
  check_flags(v, fn);
  check_each(v, liveness_compute(v->arena, fn), check_kinds);
}

void verify_coloring(const struct verifier *v, const struct assem_fn *fn) {
  check_flags(v, fn);
  check_each(v, liveness_compute(v->arena, fn), check_homes);
}

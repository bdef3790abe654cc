/* selector.c - covers a statement, and runs the code of its tiles from the root down.

   Canonical expressions have no effects, so their parts may be computed in any order.  */
#include "x86/selector.h"

#include "back/print_tiles.h"
#include "x86/code.h"
#include "x86/tiles.h"

struct tile_set {
  const struct grammar *grammar;
  const struct code *codes[MOST_TILES + 1]; /* By number; null until used.  */
  struct node_pool pool;
  struct run *run; /* The innermost; between statements, one that has no tile.  */
};

/* One run of a tile's code.  It is too large for the stack, when trees are tall.  */
struct run {
  struct run *outer, *inner; /* INNER is kept to be used again.  */
  struct leaf leaf;
  struct match match;
  const struct code *code;
  unsigned known; /* The set of slots that have values.  */
  struct operand values[SLOT_COUNT];
  const char *description; /* From its first instruction on, if tiles are explained.  */
};

static struct tile_note *note_on(struct selector *s, struct instr *instr) {
  if (instr->note == NULL) {
    instr->note = NEW(s->fn->arena, struct tile_note);
    instr->note->grammar = s->tiles->grammar;
  }
  return instr->note;
}

static void explain(struct selector *s, struct instr *instr) {
  struct run *run = s->tiles->run;
  if (run->description == NULL) {
    run->description = tile_describe(s->fn->arena, s->tiles->grammar, run->leaf);
    note_on(s, instr)->cost = run->match.tile->row->cost;
  }
  instr->tile = run->description;
}

/* The optimiser makes one tree of a caller's expression and of the callee's within it.  */
static int inlined_line(const struct selector *s) {
  const struct node *root = s->tiles->run->leaf.node;
  bool is_operation = root->op < NODE_COMPARE && root->count > 0;
  return is_operation && root->exp->at.inlined != s->at.inlined ? root->exp->at.line : 0;
}

static struct instr *new_instr(struct selector *s, const char *why, enum x86_op op) {
  struct instr *instr = NEW(s->fn->arena, struct instr);
  instr->opcode = &x86_opcodes[op];
  instr->uses = x86_hidden_operands[op].uses;
  instr->defs = x86_hidden_operands[op].defs;
  instr->at = s->at;
  instr->inlined_line = why == NULL ? inlined_line(s) : 0;
  instr->tile = why != NULL ? why : s->tiles->run->match.tile->row->pattern;
  if (why == NULL && s->module->options.explain_tiles)
    explain(s, instr);
  VEC_PUSH(s->fn->arena, *s->out, instr);
  return instr;
}

struct instr *select_instr(struct selector *s, const char *why, enum x86_op op,
                           const struct operand *operands) {
  struct instr *instr = new_instr(s, why, op);
  for (int i = 0; i < MOST_OPERANDS && operands[i].kind != OPERAND_NONE; i++)
    instr->operands[i] = operands[i];
  return instr;
}

/* The values of slots.  */

static struct operand reduce(struct selector *s, struct leaf leaf, int dst);

/* What an operator in a pattern stands for in the code.  */
static struct operand own_value(struct selector *s, const struct node *node) {
  if (node->op == NODE_TEMP || node->op == NODE_FP)
    return operand_temp(node->op == NODE_FP ? FP : node->exp->temp);
  if (node->op == NODE_NAME && node->exp->kind == TREE_NAMED)
    return operand_immediate(node->exp->leaf->name, 0);
  if (node->op == NODE_NAME)
    return module_literal(s->module, node->exp->literal);
  if (node->op == NODE_MEM && node->count == 0)
    return operand_immediate(module_static(s->module, node->exp->access), 0);
  return operand_immediate(NULL, node->op == NODE_MEM       ? node->exp->access->offset
                                 : node->op == NODE_COMPARE ? node->relop
                                 : node->op == NODE_CHECK   ? node->stm->check
                                                            : node->exp->constant);
}

static void fill_slot(struct selector *s, int slot) {
  struct run *run = s->tiles->run;
  run->known |= 1U << slot;
  if (slot >= MOST_CODE_PARTS) {
    enum value_kind kind = slot == SLOT_DERIVED ? VALUE_DERIVED : VALUE_INT;
    run->values[slot] = operand_temp(assem_new_temp(s->fn, kind, NULL));
    return;
  }
  struct leaf leaf = {run->match.nodes[slot], run->match.tile->parts.at[slot].goal};
  int dst = slot == run->code->dst_part ? run->values[SLOT_DST].temp : NO_TEMP;
  run->values[slot] = leaf.goal == NOT_A_LEAF ? own_value(s, leaf.node) : reduce(s, leaf, dst);
}

static inline void compute(struct selector *s, int slot) {
  if ((s->tiles->run->known & 1U << slot) == 0)
    fill_slot(s, slot);
}

/* From left to right, but for `dst'.  That goes first, so that deep trees need few registers; or
   last if it is simple, so that its register is not taken while the rest are computed.  */
static void compute_leaves(struct selector *s) {
  const struct run *run = s->tiles->run;
  const struct tile *tile = run->match.tile;
  int dst = run->code->dst_part;
  if (dst != NO_PART && !x86_is_simple(run->match.nodes[dst]))
    compute(s, dst);
  for (int i = 0; i < tile->leaves.count - tile->repeats; i++)
    if (tile->leaves.at[i] != dst)
      compute(s, tile->leaves.at[i]);
  if (dst != NO_PART)
    compute(s, dst);
}

/* Operands.  */

static inline struct operand atom_value(struct selector *s, const struct atom *atom) {
  if (atom->slot == NO_SLOT)
    return atom->fixed;
  compute(s, atom->slot);
  struct operand value = s->tiles->run->values[atom->slot];
  if (atom->function != NULL)
    value.value = atom->function(value.value);
  return value;
}

/* A register is the base, unless it is scaled or there is one.  */
static void add_term(struct selector *s, struct operand *address, const struct term *term) {
  struct operand more = atom_value(s, &term->atom);
  int scale = term->is_scaled ? (int)atom_value(s, &term->factor).value : 1;
  address->value += more.value * (term->is_subtracted ? -scale : scale);
  if (more.symbol != NULL)
    address->symbol = more.symbol;
  if (more.index != NO_TEMP) {
    address->index = more.index;
    address->scale = more.scale;
  }
  if (more.temp != NO_TEMP && (term->is_scaled || address->temp != NO_TEMP)) {
    address->index = more.temp;
    address->scale = scale;
  } else if (more.temp != NO_TEMP) {
    address->temp = more.temp;
  }
}

static void find_operand(struct selector *s, const struct code_operand *operand,
                         struct operand *result) {
  if (!operand->is_address) {
    *result = atom_value(s, &operand->terms.at[0].atom);
    return;
  }
  *result = operand_memory(NO_TEMP, 0);
  for (int i = 0; i < operand->terms.count; i++)
    add_term(s, result, &operand->terms.at[i]);
}

/* Steps.  */

static void add_instruction(struct selector *s, const struct code_step *step) {
  struct instr *instr = new_instr(s, NULL, step->op);
  for (int i = 0; i < step->operands.count; i++)
    find_operand(s, &step->operands.at[i], &instr->operands[i]);
  if (step->has_variant)
    instr->variant = (unsigned char)atom_value(s, &step->variant).value;
}

static void call_routine(struct selector *s, routine *routine) {
  const struct run *run = s->tiles->run;
  const struct part *last = &VEC_LAST(run->match.tile->parts);
  routine(s, run->match.nodes[run->match.tile->repeats ? last->parent : 0], last->goal,
          run->values[SLOT_DST].temp);
}

/* What the tile stands for is left in SLOT_DST.  */
static void run_step(struct selector *s, const struct code_step *step) {
  switch (step->kind) {
  case STEP_INSTRUCTION: add_instruction(s, step); break;
  case STEP_COMPUTE: compute(s, step->operands.at[0].terms.at[0].atom.slot); break;
  case STEP_INTO:
  case STEP_GIVE: find_operand(s, &step->operands.at[0], &s->tiles->run->values[SLOT_DST]); break;
  case STEP_ROUTINE: call_routine(s, step->routine); break;
  }
}

static const struct code *code_of(struct selector *s, const struct tile *tile) {
  const struct code **code = &s->tiles->codes[tile->number];
  if (*code == NULL)
    *code = code_read(s->module->arena, tile);
  return *code;
}

static struct run *begin_run(struct selector *s) {
  struct run *outer = s->tiles->run;
  if (outer->inner == NULL) {
    outer->inner = NEW(s->module->arena, struct run);
    outer->inner->outer = outer;
  }
  return s->tiles->run = outer->inner;
}

/* If LEAF comes to a `dst', that is the temporary DST; with NO_TEMP, a new one.  */
static struct operand reduce(struct selector *s, struct leaf leaf, int dst) {
  const struct grammar *grammar = s->tiles->grammar;
  const struct code *code;
  while ((code = code_of(s, chosen_tile(grammar, leaf)))->gives_root) {
    leaf.goal = chain_goal(chosen_tile(grammar, leaf));
    if (leaf.goal == NOT_A_LEAF)
      return own_value(s, leaf.node);
  }
  if (code->makes_dst && dst == NO_TEMP)
    dst = assem_new_temp(s->fn, leaf.node->exp->value, NULL);

  struct run *run = begin_run(s);
  run->leaf = leaf;
  match_chosen(grammar, leaf, &run->match);
  run->code = code;
  run->known = 1U << SLOT_DST;
  run->values[SLOT_DST] = operand_temp(dst);
  run->description = NULL;
  s->total += run->match.tile->row->cost;
  for (int i = 0; i < code->steps.count; i++) {
    if (i == code->first_action)
      compute_leaves(s);
    run_step(s, &code->steps.at[i]);
  }
  s->tiles->run = run->outer;
  return run->values[SLOT_DST];
}

struct operand select_operand(struct selector *s, struct leaf leaf) {
  return reduce(s, leaf, NO_TEMP);
}

/* Statements.  */

static struct node *cover(struct selector *s, struct node_pool *pool, const struct tree_stm *stm) {
  struct node *root = node_of_stm(pool, stm);
  bool covered = false;
  switch (s->module->options.tiling) {
  case TILING_MUNCH: covered = tile_by_munch(s->tiles->grammar, root); break;
  case TILING_OPTIMUM: covered = tile_optimally(pool, s->tiles->grammar, root); break;
  }
  if (!covered)
    internal_error("in '%s', no tiles cover a %s", s->fn->name, node_operator_names[root->op]);
  return root;
}

void select_stm(struct selector *s, const struct tree_stm *stm) {
  bool explains = s->module->options.explain_tiles;
  struct node_pool lasting = {.arena = s->fn->arena};
  struct node *root = cover(s, explains ? &lasting : &s->tiles->pool, stm);
  int first = s->out->count;
  s->at = stm->at;
  s->total = 0;
  reduce(s, (struct leaf){root, STATEMENT}, NO_TEMP);
  if (explains && s->out->count > first) {
    note_on(s, s->out->at[first])->tree = root->costs != NULL ? root : NULL;
    note_on(s, VEC_LAST(*s->out))->total = s->total;
  }
}

struct selector selector_new(struct module *module, struct assem_fn *fn) {
  struct arena *arena = module->arena;
  if (module->tiles == NULL) {
    module->tiles = NEW(arena, struct tile_set);
    module->tiles->grammar = x86_grammar(arena);
    module->tiles->pool.arena = arena;
    module->tiles->run = NEW(arena, struct run);
  }
  return (struct selector){.module = module, .tiles = module->tiles, .fn = fn};
}

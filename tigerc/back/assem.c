/* assem.c - instructions over temporaries.  */
#include "back/assem.h"

#include "ir/frequency.h"
#include "ir/proc.h"

/* Costs count tenths of a run, or more where that keeps their sums small.  */
enum { COST_UNIT = ONCE / 10, HIGHEST_COST = 100000000 };

static void add_home(struct assem_fn *fn) {
  int reg = fn->homes.count < FIRST_TEMP ? fn->homes.count : NO_TEMP;
  VEC_PUSH(fn->arena, fn->homes, (struct home){.reg = reg, .keeps = NO_TEMP, .copy_of = NO_TEMP});
}

struct assem_fn *assem_fn_new(struct arena *arena, const struct machine *machine, const char *name,
                              temp_table temps) {
  struct assem_fn *fn = NEW(arena, struct assem_fn);
  *fn = (struct assem_fn){
      .arena = arena, .machine = machine, .name = name, .temps.shift = temps.shift};
  for (int temp = 0; temp < FIRST_TEMP || temp < temps.count; temp++) {
    VEC_PUSH(arena, fn->temps, temp < FIRST_TEMP ? (struct temp){0} : temps.at[temp]);
    add_home(fn);
  }
  return fn;
}

int assem_new_temp(struct assem_fn *fn, enum value_kind kind, const char *name) {
  add_home(fn);
  return temp_new(fn->arena, &fn->temps, kind, name);
}

void assem_add_blocks(struct assem_fn *fn, const struct flowgraph *graph) {
  bool *holds_loop = NEW_ARRAY(fn->arena, bool, graph->count);
  for (int n = 0; n < graph->count; n++)
    if (graph->nodes[n].outer_loop != NO_NODE)
      holds_loop[graph->nodes[n].outer_loop] = true;
  fn->blocks.at = NEW_ARRAY(fn->arena, struct assem_block, graph->count);
  fn->blocks.count = fn->blocks.capacity = graph->count;
  for (int n = 0; n < graph->count; n++) {
    const struct flow_node *node = &graph->nodes[n];
    struct assem_block *block = &fn->blocks.at[n];
    block->successors = node->successors;
    block->predecessors = node->predecessors;
    block->loop = node->loop;
    block->in_innermost_loop = node->loop != NO_NODE && !holds_loop[node->loop];
    block->frequency = frequency_at_depth(node->loop_depth) / COST_UNIT;
  }
}

/* A block that is not expected to run still may.  It costs less than one that is, but its loops
   count for something.  */
void assem_take_frequencies(struct assem_fn *fn, const struct flowgraph *graph) {
  int64_t hottest = 0;
  VEC_EACH(block, fn->proc->blocks)
    hottest = block->frequency > hottest ? block->frequency : hottest;
  int64_t unit = hottest / HIGHEST_COST > COST_UNIT ? hottest / HIGHEST_COST : COST_UNIT;
  for (int n = 0; hottest > 0 && n < graph->count; n++) {
    int64_t frequency = fn->proc->blocks.at[n]->frequency, *cost = &fn->blocks.at[n].frequency;
    if (frequency > 0)
      *cost = frequency > unit ? frequency / unit : 1;
    else
      *cost = fn->proc->measured ? graph->nodes[n].loop_depth : *cost / ESTIMATED_TRIPS;
  }
}

struct instr *assem_move(struct assem_fn *fn, int from, int to, struct position at,
                         const char *why) {
  struct instr *move = NEW(fn->arena, struct instr);
  move->opcode = fn->machine->move;
  move->operands[0] = operand_temp(from);
  move->operands[1] = operand_temp(to);
  move->at = at;
  move->tile = why;
  return move;
}

void instr_mentions(struct instr *instr, struct mentions *mentions) {
  mentions->count = 0;
  for (int i = 0; i < MOST_OPERANDS && instr->operands[i].kind != OPERAND_NONE; i++) {
    struct operand *operand = &instr->operands[i];
    unsigned role = operand->kind == OPERAND_TEMP ? instr->opcode->roles[i] : ROLE_USE;
    if (operand->temp != NO_TEMP)
      mentions->at[mentions->count++] = (struct mention){&operand->temp, role};
    if (operand->index != NO_TEMP)
      mentions->at[mentions->count++] = (struct mention){&operand->index, ROLE_USE};
  }
}

static bool is_followed(const struct assem_fn *fn, int temp) {
  if (temp >= FIRST_TEMP)
    return fn->homes.at[temp].kind != HOME_LASTING_SLOT;
  return temp != NO_TEMP && (fn->machine->allocatable & REGISTER_BIT(temp)) != 0;
}

void instr_effects(const struct assem_fn *fn, const struct instr *instr, struct effects *effects) {
  int *uses = effects->uses.at, *defs = effects->defs.at;
  for (int i = 0; i < MOST_OPERANDS && instr->operands[i].kind != OPERAND_NONE; i++) {
    const struct operand *operand = &instr->operands[i];
    int temp = operand->temp;
    if (is_followed(fn, temp)) {
      unsigned role = operand->kind == OPERAND_TEMP ? instr->opcode->roles[i] : ROLE_USE;
      if (role & ROLE_USE)
        *uses++ = temp;
      if (role & ROLE_DEF)
        *defs++ = temp;
    }
    if (operand->kind == OPERAND_MEMORY && is_followed(fn, operand->index))
      *uses++ = operand->index;
  }
  for (register_set rest = instr->uses & fn->machine->allocatable; rest != 0; rest &= rest - 1)
    *uses++ = __builtin_ctz(rest);
  for (register_set rest = instr->defs & fn->machine->allocatable; rest != 0; rest &= rest - 1)
    *defs++ = __builtin_ctz(rest);
  effects->uses.count = (int)(uses - effects->uses.at);
  effects->defs.count = (int)(defs - effects->defs.at);
}

void assem_print_temp(FILE *out, const struct assem_fn *fn, int temp) {
  if (temp < FIRST_TEMP) {
    fputs(fn->machine->register_names[temp], out);
    return;
  }
  fputs(is_spilled(fn, temp) ? "[" : "", out);
  temp_print(out, &fn->temps, temp);
  fputs(is_spilled(fn, temp) ? "]" : "", out);
}

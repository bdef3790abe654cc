/* simulate.c - runs a statement as a tree and as instructions, and compares what they do.

   Each word of memory holds a function of its address.  What a statement does besides assigning a
   temporary is summed up in one number.  */
#include <string.h>

#include "runtime/abi.h"
#include "tiler.h"
#include "x86/module.h"

enum { MOST_TEMPS = 256 };

struct state {
  struct module *module;
  uint64_t seed, temps[MOST_TEMPS];
  uint64_t deeds;
  int64_t left, right; /* What the flags have compared.  */
};

static uint64_t mix(uint64_t a, uint64_t b) {
  uint64_t x = (a * UINT64_C(0x9e3779b97f4a7c15) + b) * UINT64_C(0xbf58476d1ce4e5b9);
  return x ^ x >> 31;
}

/* Half are small, so that comparisons go both ways.  */
static uint64_t load(const struct state *s, uint64_t address) {
  uint64_t word = mix(s->seed, address);
  return word % 2 == 0 ? word >> 1 : word / 2 % 5 - 2;
}

static uint64_t address_of(const char *symbol) {
  uint64_t address = 0;
  for (; symbol != NULL && *symbol != '\0'; symbol++)
    address = mix(address, (unsigned char)*symbol);
  return address;
}

static void record(struct state *s, uint64_t what, uint64_t value) {
  s->deeds += mix(what, value);
}

static uint64_t apply(enum binop binop, uint64_t left, uint64_t right) {
  bool fails = binops[binop].divides && right == 0;
  return fails ? 0 : (uint64_t)binop_apply(binop, (int64_t)left, (int64_t)right);
}

/* Trees.  */

static uint64_t evaluate(const struct state *s, const struct tree_exp *e);

static uint64_t place_of(const struct state *s, const struct tree_exp *mem) {
  if (mem->count == 0)
    return address_of(module_static(s->module, mem->access));
  uint64_t index = mem->count == 2 ? evaluate(s, mem->operands[1]) : 0;
  return evaluate(s, mem->operands[0]) + (uint64_t)mem->access->offset +
         index * (mem->access->kind == ACCESS_BYTE ? 1 : TIGER_WORD);
}

static bool holds(const struct state *s, enum relop relop, struct tree_exp *const *operands) {
  return relop_holds(relop, (int64_t)evaluate(s, operands[0]), (int64_t)evaluate(s, operands[1]));
}

static uint64_t evaluate(const struct state *s, const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_CONST: return (uint64_t)e->constant;
  case TREE_NAME: return address_of(module_literal(s->module, e->literal).symbol);
  case TREE_TEMP: return s->temps[e->temp];
  case TREE_FP: return s->temps[FP];
  case TREE_BINOP: return apply(e->binop, evaluate(s, e->operands[0]), evaluate(s, e->operands[1]));
  case TREE_MEM:
    return load(s, place_of(s, e)) & (e->access->kind == ACCESS_BYTE ? UINT8_MAX : UINT64_MAX);
  case TREE_SELECT: return evaluate(s, e->operands[holds(s, e->relop, e->operands) ? 2 : 3]);
  case TREE_CHAR:
    return address_of("tiger_short_strings") +
           (evaluate(s, e->operands[0]) + 1) * (TIGER_ELEMENTS_OFFSET + TIGER_WORD);
  case TREE_CALL:
  case TREE_ALLOC:
  case TREE_NAMED:
  case TREE_ESEQ: break;
  }
  internal_error("expression kind %d cannot be simulated", (int)e->kind);
}

static void run_tree(struct state *s, const struct tree_stm *stm) {
  struct tree_exp *const *operands = stm->operands;
  if (stm->kind == TREE_MOVE && operands[0]->kind == TREE_TEMP) {
    s->temps[operands[0]->temp] = evaluate(s, operands[1]);
  } else if (stm->kind == TREE_MOVE) {
    for (int times = 0; times <= stm->barrier; times++)
      record(s, place_of(s, operands[0]), evaluate(s, operands[1]));
  } else if (stm->kind == TREE_CJUMP) {
    record(s, 0, holds(s, stm->relop, operands));
  } else {
    for (int i = 0; i < stm->count; i++)
      record(s, (uint64_t)i, evaluate(s, operands[i]));
    if (stm->kind == TREE_CHECK)
      record(s, 2, stm->check);
  }
}

/* Instructions.  */

static uint64_t sum_of(const struct state *s, const struct operand *o) {
  return address_of(o->symbol) + (uint64_t)o->value + (o->temp != NO_TEMP ? s->temps[o->temp] : 0) +
         (o->index != NO_TEMP ? s->temps[o->index] * (uint64_t)o->scale : 0);
}

static uint64_t get(const struct state *s, const struct operand *o) {
  return o->kind == OPERAND_NONE     ? 0
         : o->kind == OPERAND_MEMORY ? load(s, sum_of(s, o))
                                     : sum_of(s, o);
}

static void set(struct state *s, const struct operand *o, uint64_t value) {
  if (o->kind == OPERAND_TEMP)
    s->temps[o->temp] = value;
  else
    record(s, sum_of(s, o), value);
}

static bool can_be_encoded(const struct instr *instr) {
  int in_memory = 0;
  for (int i = 0; i < MOST_OPERANDS; i++) {
    const struct operand *o = &instr->operands[i];
    in_memory += o->kind == OPERAND_MEMORY;
    if (!fits_immediate(o->value) && x86_op(instr) != X86_MOVABS)
      return false;
    if (o->kind == OPERAND_MEMORY && o->index != NO_TEMP && 8 % o->scale != 0)
      return false;
  }
  return in_memory <= 1;
}

static void run_instr(struct state *s, const struct instr *instr) {
  const struct operand *from = &instr->operands[0], *to = &instr->operands[1];
  uint64_t a = get(s, from), b = get(s, to), rax = s->temps[RAX];
  bool tested = x86_flags(instr) == FLAGS_TESTED && relop_holds(instr->variant, s->left, s->right);
  if (x86_flags(instr) == FLAGS_SPOILT)
    s->left = s->right = (int64_t)mix(a, b);
  switch ((int)x86_op(instr)) {
  case X86_MOV:
  case X86_MOVABS: set(s, to, a); break;
  case X86_MOVZB: set(s, to, a & UINT8_MAX); break;
  case X86_LEA: set(s, to, sum_of(s, from)); break;
  case X86_ADD: set(s, to, b + a); break;
  case X86_SUB: set(s, to, b - a); break;
  case X86_AND: set(s, to, b & a); break;
  case X86_OR: set(s, to, b | a); break;
  case X86_XOR: set(s, to, b ^ a); break;
  case X86_NEG: set(s, from, -a); break;
  case X86_SAL: set(s, to, apply(BINOP_LSHIFT, b, a)); break;
  case X86_SHR: set(s, to, apply(BINOP_RSHIFT, b, a)); break;
  case X86_SAR: set(s, to, apply(BINOP_ARSHIFT, b, a)); break;
  case X86_IMUL: set(s, to, b * a); break;
  case X86_IMUL_IMMEDIATE: set(s, &instr->operands[2], b * a); break;
  case X86_IMUL_WIDE: s->temps[RDX] = apply(BINOP_MULHIGH, rax, a); break;
  case X86_IDIV:
  case X86_DIVIDE:
    s->temps[RAX] = apply(BINOP_DIV, rax, a);
    s->temps[RDX] = apply(BINOP_MOD, rax, a);
    break;
  case X86_DIV: s->temps[RAX] = rax + apply(BINOP_DIVHIGH, s->temps[RDX], a); break;
  case X86_BSR: set(s, to, apply(BINOP_TOPBIT, a, b)); break;
  case X86_CMP: s->left = (int64_t)b, s->right = (int64_t)a; break;
  case X86_TEST: s->left = (int64_t)(b & a), s->right = 0; break;
  case X86_SET: set(s, from, tested); break;
  case X86_CMOV: set(s, to, tested ? a : b); break;
  case X86_JCC: record(s, 0, tested); break;
  case X86_SWITCH: record(s, 0, a); break;
  case X86_RET: s->deeds += instr->uses != 0 ? mix(0, rax) : 0; break;
  case X86_CHECK_NONZERO: s->deeds += mix(0, a) + mix(2, instr->variant); break;
  case X86_CHECK_BELOW: s->deeds += mix(0, b) + mix(1, a) + mix(2, instr->variant); break;
  case X86_BARRIER: record(s, sum_of(s, from), b); break;
  case X86_CQTO:
  case X86_JMP: break;
  default: internal_error("'%s' cannot be simulated", instr->opcode->name);
  }
}

bool do_the_same(struct module *module, const struct tree_stm *stm, const struct assem_fn *fn,
                 instr_vec instrs, uint64_t seed) {
  if (fn->temps.count > MOST_TEMPS)
    internal_error("the statement is too large to simulate");
  struct state tree = {.module = module, .seed = seed};
  for (int temp = 0; temp < fn->temps.count; temp++)
    tree.temps[temp] = load(&tree, (uint64_t)temp);
  struct state machine = tree;
  run_tree(&tree, stm);
  VEC_EACH(instr, instrs) {
    if (!can_be_encoded(instr))
      return false;
    run_instr(&machine, instr);
  }
  return tree.deeds == machine.deeds && memcmp(tree.temps + FIRST_TEMP, machine.temps + FIRST_TEMP,
                                               sizeof(uint64_t[VARIABLES])) == 0;
}

/* tiles.c - maximal munch for expressions: at each node, the largest tile that fits.

   Canonical expressions have no effects, so their parts may be computed in any order.  */
#include "x86/tiles.h"

#include "runtime/abi.h"

struct instr *munch_emit(struct muncher *m, const char *tile, enum x86_op op,
                         const struct operand *operands) {
  struct instr *instr = NEW(m->fn->arena, struct instr);
  instr->opcode = &x86_opcodes[op];
  for (int i = 0; i < MOST_OPERANDS && operands[i].kind != OPERAND_NONE; i++)
    instr->operands[i] = operands[i];
  instr->at = m->at;
  instr->tile = tile;
  VEC_PUSH(m->fn->arena, *m->out, instr);
  return instr;
}

static bool is_binop(const struct tree_exp *e, enum binop binop) {
  return e->kind == TREE_BINOP && e->binop == binop;
}

static bool is_immediate(const struct tree_exp *e) {
  return e->kind == TREE_NAME || (e->kind == TREE_CONST && fits_immediate(e->constant));
}

static bool is_word_in_memory(const struct tree_exp *e) {
  return e->kind == TREE_MEM && e->access->kind != ACCESS_BYTE;
}

/* Whether E can be an operand as it stands, with no instruction before it.  */
static bool is_leaf(const struct tree_exp *e) {
  if (!is_word_in_memory(e))
    return e->count == 0;
  for (int i = 0; i < e->count; i++)
    if (e->operands[i]->count > 0)
      return false;
  return true;
}

static int munch_temp(struct muncher *m, const struct tree_exp *e) {
  return munch_operand(m, e, 0).temp;
}

struct operand munch_operand(struct muncher *m, const struct tree_exp *e, unsigned allowed) {
  if (e->kind == TREE_TEMP)
    return operand_temp(e->temp);
  if ((allowed & OR_IMMEDIATE) && is_immediate(e))
    return e->kind == TREE_NAME ? module_literal(m->module, e->literal)
                                : operand_immediate(NULL, e->constant);
  if ((allowed & OR_MEMORY) && is_word_in_memory(e))
    return munch_address(m, e);
  int temp = assem_new_temp(m->fn, e->value, NULL);
  munch_into(m, temp, e);
  return operand_temp(temp);
}

/* Addresses.  */

/* Small enough that, scaled and added to another offset, it is still an immediate.  */
static bool is_offset(const struct tree_exp *e, int scale) {
  int limit = (3 << 29) / scale;
  return e->kind == TREE_CONST && e->constant > -limit && e->constant < limit;
}

/* E without the constant that it adds, which goes to *OFFSET times SCALE.  Null if that is all.  */
static const struct tree_exp *take_offset(const struct tree_exp *e, int scale, int64_t *offset) {
  if (is_offset(e, scale)) {
    *offset += e->constant * scale;
    return NULL;
  }
  if (!(is_binop(e, BINOP_PLUS) || is_binop(e, BINOP_MINUS)) || !is_offset(e->operands[1], scale))
    return e;
  *offset += e->operands[1]->constant * (e->binop == BINOP_PLUS ? scale : -scale);
  return e->operands[0];
}

struct operand munch_address(struct muncher *m, const struct tree_exp *mem) {
  struct operand address = operand_memory(NO_TEMP, 0);
  if (mem->count == 0) {
    address.symbol = module_static(m->module, mem->access);
    return address;
  }
  address.value = mem->access->offset;
  const struct tree_exp *base = mem->operands[0];
  if (base->kind == TREE_NAME) {
    struct operand literal = module_literal(m->module, base->literal);
    address.symbol = literal.symbol;
    address.value += literal.value;
  } else {
    address.temp = base->kind == TREE_FP ? FP : munch_temp(m, base);
  }
  if (mem->count == 2) {
    address.scale = mem->access->kind == ACCESS_BYTE ? 1 : TIGER_WORD;
    const struct tree_exp *index = take_offset(mem->operands[1], address.scale, &address.value);
    if (index != NULL)
      address.index = munch_temp(m, index);
  }
  return address;
}

/* The factor by which an address could scale E's first operand to give E; otherwise 1.  */
static int scale_of(const struct tree_exp *e) {
  if (!is_binop(e, BINOP_MUL) || e->operands[1]->kind != TREE_CONST)
    return 1;
  int64_t factor = e->operands[1]->constant;
  return factor == 2 || factor == 4 || factor == 8 ? (int)factor : 1;
}

static const char *sum_tile(struct operand address) {
  if (address.temp == NO_TEMP)
    return "PLUS(MUL(e, CONST), CONST)";
  if (address.index == NO_TEMP)
    return address.value < 0 ? "MINUS(e, CONST)" : "PLUS(e, CONST)";
  if (address.scale == 1)
    return address.value == 0 ? "PLUS(e, e)" : "PLUS(e, e, CONST)";
  return address.value == 0 ? "PLUS(e, MUL(e, CONST))" : "PLUS(e, MUL(e, CONST), CONST)";
}

/* An addition with `lea' has three operands, a scale and an offset.  Says whether that helped.  */
static bool munch_sum_as_address(struct muncher *m, int to, const struct tree_exp *e) {
  struct operand address = operand_memory(NO_TEMP, 0);
  const struct tree_exp *base = take_offset(e, 1, &address.value), *index = NULL;
  if (is_binop(base, BINOP_PLUS)) {
    bool scale_first = scale_of(base->operands[0]) > 1;
    index = base->operands[!scale_first];
    base = base->operands[scale_first];
  } else if (base != e && scale_of(base) > 1) {
    index = base;
    base = NULL;
  }
  if (index != NULL && (address.scale = scale_of(index)) > 1)
    index = index->operands[0];
  else if (base == e || base->kind != TREE_TEMP ||
           (index != NULL && index->kind != TREE_TEMP && is_leaf(index)))
    return false;
  if (base != NULL)
    address.temp = munch_temp(m, base);
  if (index != NULL)
    address.index = munch_temp(m, index);
  EMIT(m, sum_tile(address), X86_LEA, address, operand_temp(to));
  return true;
}

/* Arithmetic.  */

static bool munch_constant_product(struct muncher *m, int to, const struct tree_exp *e,
                                   int64_t factor) {
  if (factor == 2 || factor == 3 || factor == 5 || factor == 9) {
    struct operand sum = operand_memory(munch_temp(m, e), 0);
    sum.index = sum.temp;
    sum.scale = (int)factor - 1;
    EMIT(m, "MUL(e, CONST 2, 3, 5 or 9)", X86_LEA, sum, operand_temp(to));
  } else if (factor > 0 && (factor & (factor - 1)) == 0) {
    munch_into(m, to, e);
    EMIT(m, "MUL(e, CONST 2^n)", X86_SAL,
         operand_immediate(NULL, __builtin_ctzll((uint64_t)factor)), operand_temp(to));
  } else if (fits_immediate(factor)) {
    struct operand source = munch_operand(m, e, OR_MEMORY);
    EMIT(m, "MUL(e, CONST)", X86_IMUL_IMMEDIATE, operand_immediate(NULL, factor), source,
         operand_temp(to));
  } else {
    return false;
  }
  return true;
}

/* These take one operand in RAX, and leave their results in RAX and RDX.  */
static void munch_wide(struct muncher *m, int to, const struct tree_exp *e) {
  const struct tree_exp *left = e->operands[0], *right = e->operands[1];
  const register_set both = REGISTER_BIT(RAX) | REGISTER_BIT(RDX);
  struct instr *instr;
  if (e->binop == BINOP_MULHIGH) {
    struct operand factor = munch_operand(m, left, 0);
    struct operand other = munch_operand(m, right, OR_IMMEDIATE);
    EMIT(m, "MULHIGH(e, e)", X86_MOV, other, operand_temp(RAX));
    instr = EMIT(m, "MULHIGH(e, e)", X86_IMUL_WIDE, factor);
    instr->uses = REGISTER_BIT(RAX);
  } else {
    struct operand dividend = munch_operand(m, left, OR_IMMEDIATE);
    struct operand divisor = munch_operand(m, right, 0);
    EMIT(m, "DIV(e, e)", X86_MOV, dividend, operand_temp(RAX));
    instr = EMIT(m, "DIV(e, e)", X86_CQTO, {0});
    instr->uses = REGISTER_BIT(RAX);
    instr->defs = REGISTER_BIT(RDX);
    bool may_trap = right->kind != TREE_CONST || right->constant == -1;
    instr = EMIT(m, "DIV(e, e)", may_trap ? X86_DIVIDE : X86_IDIV, divisor);
    instr->uses = both;
  }
  instr->defs = both;
  EMIT(m, instr->tile, X86_MOV, operand_temp(e->binop == BINOP_DIV ? RAX : RDX), operand_temp(to));
}

static void munch_two_address(struct muncher *m, int to, const struct tree_exp *e) {
  static const struct {
    enum x86_op op;
    const char *tiles[OPERAND_MEMORY + 1];
  } table[] = {
      [BINOP_PLUS] = {X86_ADD, {NULL, "PLUS(e, e)", "PLUS(e, CONST)", "PLUS(e, MEM)"}},
      [BINOP_MINUS] = {X86_SUB, {NULL, "MINUS(e, e)", "MINUS(e, CONST)", "MINUS(e, MEM)"}},
      [BINOP_MUL] = {X86_IMUL, {NULL, "MUL(e, e)", "MUL(e, CONST)", "MUL(e, MEM)"}},
      [BINOP_AND] = {X86_AND, {NULL, "AND(e, e)", "AND(e, CONST)", "AND(e, MEM)"}},
      [BINOP_LSHIFT] = {X86_SAL, {[OPERAND_IMMEDIATE] = "LSHIFT(e, CONST)"}},
      [BINOP_RSHIFT] = {X86_SHR, {[OPERAND_IMMEDIATE] = "RSHIFT(e, CONST)"}},
      [BINOP_ARSHIFT] = {X86_SAR, {[OPERAND_IMMEDIATE] = "ARSHIFT(e, CONST)"}},
  };
  const struct tree_exp *left = e->operands[0], *right = e->operands[1];
  bool in_place = left->kind == TREE_TEMP && left->temp == to;
  if (binops[e->binop].commutes && !in_place && is_leaf(left) &&
      (!is_leaf(right) || is_immediate(left) ||
       (left->kind == TREE_MEM && right->kind == TREE_TEMP))) {
    left = e->operands[1];
    right = e->operands[0];
  }
  /* The larger side goes first, so that deep trees need few registers.  */
  bool right_first = is_leaf(left);
  if (!right_first)
    munch_into(m, to, left);
  struct operand source = munch_operand(m, right, OR_IMMEDIATE | OR_MEMORY);
  if (right_first)
    munch_into(m, to, left);
  EMIT(m, table[e->binop].tiles[source.kind], table[e->binop].op, source, operand_temp(to));
}

static void munch_binop(struct muncher *m, int to, const struct tree_exp *e) {
  const struct tree_exp *left = e->operands[0], *right = e->operands[1];
  bool in_place = left->kind == TREE_TEMP && left->temp == to;
  if (e->binop == BINOP_DIV || e->binop == BINOP_MOD || e->binop == BINOP_MULHIGH) {
    munch_wide(m, to, e);
    return;
  }
  if (e->binop == BINOP_MINUS && tree_is_const(left, 0)) {
    munch_into(m, to, right);
    EMIT(m, "MINUS(CONST 0, e)", X86_NEG, operand_temp(to));
    return;
  }
  if (e->binop == BINOP_MUL &&
      (right->kind == TREE_CONST
           ? munch_constant_product(m, to, left, right->constant)
           : left->kind == TREE_CONST && munch_constant_product(m, to, right, left->constant)))
    return;
  if (in_place || !munch_sum_as_address(m, to, e))
    munch_two_address(m, to, e);
}

/* Conditions.  */

enum relop munch_compare(struct muncher *m, enum relop relop, const struct tree_exp *left,
                         const struct tree_exp *right) {
  if (is_immediate(left) && !is_immediate(right))
    return munch_compare(m, relop_mirror(relop), right, left);
  if (is_binop(left, BINOP_AND) && is_immediate(left->operands[1]) && tree_is_const(right, 0)) {
    struct operand bits = munch_operand(m, left->operands[0], OR_MEMORY);
    EMIT(m, "compare(AND(e, CONST), CONST 0)", X86_TEST,
         munch_operand(m, left->operands[1], OR_IMMEDIATE), bits);
    return relop;
  }
  struct operand first = munch_operand(m, left, is_word_in_memory(right) ? 0 : OR_MEMORY);
  struct operand second = munch_operand(m, right, OR_IMMEDIATE | OR_MEMORY);
  bool memory = first.kind == OPERAND_MEMORY || second.kind == OPERAND_MEMORY;
  const char *tile = second.kind == OPERAND_IMMEDIATE
                         ? (memory ? "compare(MEM, CONST)" : "compare(e, CONST)")
                         : (memory ? "compare(e, MEM)" : "compare(e, e)");
  EMIT(m, tile, X86_CMP, second, first);
  return relop;
}

static void munch_select(struct muncher *m, int to, const struct tree_exp *e) {
  const struct tree_exp *yes = e->operands[2], *no = e->operands[3];
  bool is_flag = tree_is_const(yes, 1) && tree_is_const(no, 0);
  if (is_flag || (tree_is_const(yes, 0) && tree_is_const(no, 1))) {
    enum relop relop = munch_compare(m, e->relop, e->operands[0], e->operands[1]);
    EMIT(m, "SELECT(e, e, CONST, CONST)", X86_SET, operand_temp(to))->variant =
        is_flag ? relop : relop_negate(relop);
    return;
  }
  bool swap = is_immediate(yes);
  struct operand source = munch_operand(m, swap ? no : yes, 0);
  const struct tree_exp *otherwise = swap ? yes : no;
  /* A copy leaves the flags alone, and after the comparison it may share a register with that.  */
  if (otherwise->kind != TREE_TEMP)
    munch_into(m, to, otherwise);
  enum relop relop = munch_compare(m, e->relop, e->operands[0], e->operands[1]);
  if (otherwise->kind == TREE_TEMP)
    munch_into(m, to, otherwise);
  EMIT(m, "SELECT(e, e, e, e)", X86_CMOV, source, operand_temp(to))->variant =
      swap ? relop_negate(relop) : relop;
}

static void munch_char(struct muncher *m, int to, const struct tree_exp *byte) {
  _Static_assert(TIGER_ELEMENTS_OFFSET + TIGER_WORD == 3 * TIGER_WORD, "two steps of lea");
  struct operand address = operand_memory(NO_TEMP, TIGER_ELEMENTS_OFFSET + TIGER_WORD);
  address.symbol = "tiger_short_strings";
  address.index = assem_new_temp(m->fn, VALUE_INT, NULL);
  address.scale = TIGER_WORD;
  munch_constant_product(m, address.index, byte, 3);
  EMIT(m, "CHAR(e)", X86_LEA, address, operand_temp(to));
}

static const char *memory_tile(struct operand address) {
  return address.temp == NO_TEMP    ? "MEM(NAME)"
         : address.index == NO_TEMP ? "MEM(PLUS(e, CONST))"
         : address.scale == 1       ? "MEM(PLUS(e, e, CONST))"
                                    : "MEM(PLUS(e, MUL(e, CONST), CONST))";
}

void munch_into(struct muncher *m, int to, const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_CONST:
    EMIT(m, "CONST", is_immediate(e) ? X86_MOV : X86_MOVABS, operand_immediate(NULL, e->constant),
         operand_temp(to));
    return;
  case TREE_NAME:
    EMIT(m, "NAME", X86_MOV, module_literal(m->module, e->literal), operand_temp(to));
    return;
  case TREE_TEMP:
    if (e->temp != to)
      EMIT(m, "TEMP", X86_MOV, operand_temp(e->temp), operand_temp(to));
    return;
  case TREE_FP: EMIT(m, "TEMP fp", X86_LEA, operand_memory(FP, 0), operand_temp(to)); return;
  case TREE_MEM: {
    struct operand address = munch_address(m, e);
    EMIT(m, memory_tile(address), is_word_in_memory(e) ? X86_MOV : X86_MOVZB, address,
         operand_temp(to));
    return;
  }
  case TREE_BINOP: munch_binop(m, to, e); return;
  case TREE_SELECT: munch_select(m, to, e); return;
  case TREE_CHAR: munch_char(m, to, e->operands[0]); return;
  case TREE_CALL:
  case TREE_ALLOC:
  case TREE_ESEQ: break;
  }
  internal_error("munch: expression kind %d is not canonical", (int)e->kind);
}

static bool reads(const struct tree_exp *e, int temp) {
  for (int i = 0; i < e->count; i++)
    if (reads(e->operands[i], temp))
      return true;
  return e->kind == TREE_TEMP && e->temp == temp;
}

/* A load writes its target last, and `t := t + e' has nothing to write until the end.  */
bool munch_can_target(int to, const struct tree_exp *e) {
  bool in_place =
      e->kind == TREE_BINOP && e->operands[0]->kind == TREE_TEMP && e->operands[0]->temp == to;
  return e->kind == TREE_MEM || in_place || !reads(e, to);
}

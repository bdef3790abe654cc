/* trees.c - random statements, rich in the constants and the repeats that tiles look for.  */
#include "tiler.h"

static int pick(struct forest *f, int count) {
  f->seed = f->seed * UINT64_C(6364136223846793005) + 1;
  return (int)((f->seed >> 33) % (uint64_t)count);
}

static const struct access *new_access(struct forest *f, enum access_kind kind, int offset) {
  return unit_add_access(f->unit, (struct access){.kind = kind, .offset = offset, .name = "m"});
}

void forest_init(struct forest *f, struct arena *arena) {
  static const struct source source = {.name = "random"};
  *f = (struct forest){.unit = unit_new(arena, &source, 1)};
  f->b = (struct tree_builder){.arena = arena, .proc = NEW(arena, struct proc)};
  for (int i = 0; i < VARIABLES; i++)
    tree_new_temp(&f->b, VALUE_INT);
  f->field = new_access(f, ACCESS_FIELD, 24);
  f->element = new_access(f, ACCESS_ELEMENT, 16);
  f->outer = new_access(f, ACCESS_VARIABLE, 8);
  f->plain = new_access(f, ACCESS_FIELD, 0);
  f->layout = unit_add_layout(f->unit, "pair", (struct position){0}, 2);
  f->literal = symbol_intern(&(struct symbol_table){.arena = arena}, "text", 4);
}

static struct tree_exp *random_temp(struct forest *f) {
  return tree_temp(&f->b, FIRST_TEMP + pick(f, VARIABLES));
}

static struct tree_exp *random_const(struct forest *f) {
  static const int64_t constants[] = {0,         0,
                                      0,         1,
                                      1,         -1,
                                      2,         3,
                                      4,         5,
                                      7,         8,
                                      9,         16,
                                      -48,       1 << 28,
                                      INT32_MAX, INT32_MIN,
                                      6,         8,
                                      4,         -2,
                                      32,        1 << 30,
                                      INT64_MIN, INT64_C(1) << 40};
  return tree_const(&f->b, constants[pick(f, COUNT_OF(constants))]);
}

static struct tree_exp *random_exp(struct forest *f, int size);

static struct tree_exp *random_base(struct forest *f, int size) {
  return size > 0 || pick(f, 4) > 0 ? random_exp(f, size) : tree_name(&f->b, f->literal);
}

static struct tree_exp *random_mem(struct forest *f, int size, bool may_be_byte) {
  int kind = pick(f, may_be_byte ? 5 : 4), left = pick(f, size + 1) / 2;
  if (kind == 0)
    return tree_mem(&f->b, f->outer, NULL, NULL);
  if (kind == 1)
    return tree_mem(&f->b, f->field, random_base(f, size), NULL);
  struct tree_exp *base = random_base(f, left);
  return tree_mem(&f->b, kind == 4 ? f->unit->byte : f->element, base, random_exp(f, size - left));
}

/* Shifts are mostly by small constants.  */
static struct tree_exp *random_binop(struct forest *f, struct tree_exp *left, int size) {
  static const enum binop operators[] = {
      BINOP_PLUS,   BINOP_PLUS,    BINOP_PLUS,   BINOP_PLUS,   BINOP_PLUS,    BINOP_MINUS,
      BINOP_MINUS,  BINOP_MUL,     BINOP_MUL,    BINOP_MUL,    BINOP_AND,     BINOP_DIV,
      BINOP_MOD,    BINOP_MULHIGH, BINOP_LSHIFT, BINOP_RSHIFT, BINOP_ARSHIFT, BINOP_DIVHIGH,
      BINOP_TOPBIT, BINOP_OR,      BINOP_XOR};
  enum binop binop = operators[pick(f, COUNT_OF(operators))];
  bool shifts =
      (binop == BINOP_LSHIFT || binop == BINOP_RSHIFT || binop == BINOP_ARSHIFT) && pick(f, 4) > 0;
  return tree_binop(&f->b, binop, left,
                    shifts ? tree_const(&f->b, pick(f, 64)) : random_exp(f, size));
}

static enum relop random_relop(struct forest *f) {
  return (enum relop)pick(f, RELOP_ULE + 1);
}

static struct tree_exp *random_select(struct forest *f, int size) {
  struct tree_exp *operands[4];
  for (int i = 0; i < COUNT_OF(operands); i++)
    operands[i] = random_exp(f, pick(f, size / 2 + 1));
  if (pick(f, 3) == 0) {
    operands[2] = tree_const(&f->b, pick(f, 2));
    operands[3] = tree_const(&f->b, pick(f, 2));
  }
  struct tree_exp *e = tree_exp(&f->b, TREE_SELECT, VALUE_INT, COUNT_OF(operands), operands);
  e->relop = random_relop(f);
  return e;
}

static struct tree_exp *random_exp(struct forest *f, int size) {
  int kind = pick(f, 20);
  if (size == 0 && kind == 0)
    return pick(f, 2) == 0 ? tree_fp(&f->b) : tree_name(&f->b, f->literal);
  if (size == 0)
    return kind < 10 ? random_const(f) : random_temp(f);
  if (kind < 4)
    return random_mem(f, size - 1, true);
  if (kind == 4)
    return random_select(f, size - 1);
  if (kind == 5)
    return tree_exp(&f->b, TREE_CHAR, VALUE_INT, 1, (struct tree_exp *[]){random_exp(f, size - 1)});
  int left = pick(f, size);
  struct tree_exp *first = random_exp(f, left);
  return kind == 6 ? tree_binop(&f->b, BINOP_PLUS, first, first)
                   : random_binop(f, first, size - 1 - left);
}

static struct tree_exp *random_call(struct forest *f, int size, bool may_allocate) {
  struct tree_exp *operands[2];
  for (int i = 0; i < COUNT_OF(operands); i++)
    operands[i] = random_exp(f, size / 2);
  return may_allocate && pick(f, 2) == 0
             ? tree_alloc(&f->b, f->layout, operands)
             : tree_call(&f->b, &f->unit->routines[0], pick(f, 3), operands);
}

/* Many read what they write to.  */
static struct tree_stm *random_move(struct forest *f, int size) {
  int left = pick(f, size + 1), kind = pick(f, 6);
  struct tree_exp *to = left == 0 || pick(f, 2) ? random_temp(f) : random_mem(f, left - 1, false);
  if (kind == 3 && to->kind == TREE_MEM && to->count == 2)
    to->access = f->unit->byte;
  size -= to->kind == TREE_MEM ? left : 0;
  struct tree_exp *from = kind == 0   ? random_binop(f, to, size)
                          : kind == 1 ? tree_binop(&f->b, BINOP_PLUS, random_exp(f, size), to)
                                      : random_exp(f, size);
  struct tree_stm *move = tree_move(&f->b, to, from);
  move->barrier = to->kind == TREE_MEM && kind == 2 && from->kind != TREE_BINOP;
  return move;
}

struct tree_stm *random_stm(struct forest *f, int size) {
  struct tree_builder *b = &f->b;
  int kind = pick(f, 24), left = pick(f, size + 1);
  if (kind >= 12)
    return random_move(f, size);
  struct tree_exp *first = random_exp(f, left), *second = random_exp(f, size - left);
  switch (kind) {
  case 0: return tree_check(b, CHECK_NIL, first, NULL);
  case 1: return tree_check(b, CHECK_INDEX, first, second);
  case 2: return tree_stm(b, TREE_RETURN, left > 0 ? first : NULL, NULL);
  case 3: return tree_stm(b, TREE_SWITCH, first, NULL);
  case 4: return left > 0 ? tree_jump(b, 0) : tree_stm(b, TREE_UNREACHABLE, NULL, NULL);
  case 5: return tree_stm(b, TREE_TAIL_CALL, random_call(f, size, false), NULL);
  case 6: return tree_stm(b, TREE_EXP, random_call(f, size, true), NULL);
  case 7: first = random_temp(f); return tree_move(b, first, random_call(f, size, true));
  case 8:
    first = tree_binop(b, BINOP_AND, first, random_const(f));
    return tree_cjump(b, random_relop(f), first, random_const(f), 0, 1);
  default: return tree_cjump(b, random_relop(f), first, second, 0, 1);
  }
}

static struct tree_exp *random_book_exp(struct forest *f, int size) {
  static const enum binop operators[] = {BINOP_PLUS, BINOP_PLUS, BINOP_MINUS, BINOP_MUL};
  if (size == 0)
    return pick(f, 2) == 0 ? random_const(f) : random_temp(f);
  if (pick(f, 3) == 0)
    return tree_mem(&f->b, f->plain, random_book_exp(f, size - 1), NULL);
  int left = pick(f, size);
  enum binop binop = operators[pick(f, COUNT_OF(operators))];
  struct tree_exp *first = random_book_exp(f, left);
  return tree_binop(&f->b, binop, first, random_book_exp(f, size - 1 - left));
}

struct tree_stm *random_book_stm(struct forest *f, int size) {
  int left = pick(f, size + 1);
  struct tree_exp *to =
      left == 0 ? random_temp(f) : tree_mem(&f->b, f->plain, random_book_exp(f, left - 1), NULL);
  return tree_move(&f->b, to, random_book_exp(f, size - left));
}

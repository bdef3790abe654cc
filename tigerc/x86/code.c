/* code.c - reads the code of a tile.

     code    := [ step {; step} ]
     step    := mnemonic [ < atom > ] [ operand {, operand} ] | leaf | into atom | = operand
              | @routine
     operand := atom | [ term { + term | - term } ]
     term    := atom [ * atom ]
     atom    := name | function ( name ) | number | %register | tiger_symbol  */
#include "x86/code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "x86/convention.h"

struct reader {
  struct arena *arena;
  const struct tile *tile;
  const char *next;
};

static int64_t negation(int64_t relop) {
  return relop_negate((enum relop)relop);
}

static int64_t mirror(int64_t relop) {
  return relop_mirror((enum relop)relop);
}

static int64_t less_one(int64_t n) {
  return n - 1;
}

static int64_t logarithm(int64_t n) {
  return __builtin_ctzll((uint64_t)n);
}

static const struct {
  const char *name;
  int64_t (*function)(int64_t);
} functions[] = {
    {"not", negation}, {"mirror", mirror}, {"less_one", less_one}, {"log2", logarithm}};

static const struct {
  const char *name;
  routine *routine;
} routines[] = {{"call", emit_call},
                {"tail_call", emit_tail_call},
                {"return", emit_return},
                {"allocate", emit_allocation}};

/* What a node has besides its kids.  */
static const struct {
  const char *name, *part;
} attributes[] = {{"offset", "MEM"}, {"relation", "COMPARE"}, {"check", "CHECK"}};

static void require(const struct reader *r, bool holds) {
  if (!holds)
    internal_error("the code of the tile '%s' is wrong before '%s'", r->tile->row->pattern,
                   r->next);
}

static char peek(struct reader *r) {
  while (*r->next == ' ')
    r->next++;
  return *r->next;
}

static bool accept(struct reader *r, char mark) {
  if (peek(r) != mark)
    return false;
  r->next++;
  return true;
}

static const char *read_word(struct reader *r) {
  peek(r);
  const char *start = r->next;
  while (isalnum((unsigned char)*r->next) || *r->next == '_' || *r->next == '%')
    r->next++;
  size_t length = (size_t)(r->next - start);
  return memcpy(arena_alloc(r->arena, length + 1), start, length);
}

static int find_part(const struct tile *tile, const char *name) {
  for (int i = 0; i < tile->parts.count; i++)
    if (strcmp(tile->parts.at[i].name, name) == 0)
      return i;
  return NO_PART;
}

static int find_slot(const struct tile *tile, const char *name) {
  int part = find_part(tile, name);
  if (part != NO_PART)
    return part;
  for (int i = 0; i < COUNT_OF(attributes); i++)
    if (strcmp(attributes[i].name, name) == 0)
      return find_part(tile, attributes[i].part);
  return strcmp(name, "dst") == 0       ? SLOT_DST
         : strcmp(name, "scratch") == 0 ? SLOT_SCRATCH
         : strcmp(name, "derived") == 0 ? SLOT_DERIVED
                                        : NO_SLOT;
}

static struct operand fixed_operand(const struct reader *r, const char *word) {
  if (isdigit((unsigned char)word[0]))
    return operand_immediate(NULL, strtol(word, NULL, 10));
  for (int reg = 0; reg < FP; reg++)
    if (strcmp(x86_register_names[WIDTH_64][reg], word) == 0)
      return operand_temp(reg);
  require(r, strncmp(word, "tiger_", strlen("tiger_")) == 0);
  return operand_immediate(word, 0);
}

static struct atom read_atom(struct reader *r) {
  struct atom atom = {0};
  const char *word = read_word(r);
  if (accept(r, '(')) {
    for (int i = 0; i < COUNT_OF(functions); i++)
      if (strcmp(functions[i].name, word) == 0)
        atom.function = functions[i].function;
    word = read_word(r);
    require(r, atom.function != NULL && accept(r, ')'));
  }
  atom.slot = find_slot(r->tile, word);
  if (atom.slot == NO_SLOT)
    atom.fixed = fixed_operand(r, word);
  return atom;
}

static void read_operand(struct reader *r, struct code_step *step) {
  struct code_operand operand = {.is_address = accept(r, '[')};
  bool minus = false;
  do {
    struct term term = {.atom = read_atom(r), .is_subtracted = minus};
    term.is_scaled = operand.is_address && accept(r, '*');
    if (term.is_scaled)
      term.factor = read_atom(r);
    VEC_PUSH(r->arena, operand.terms, term);
    minus = operand.is_address && accept(r, '-');
  } while (minus || (operand.is_address && accept(r, '+')));
  require(r, !operand.is_address || accept(r, ']'));
  VEC_PUSH(r->arena, step->operands, operand);
}

/* Some instructions share a name, and differ in their number of operands.  */
static enum x86_op find_instruction(const struct reader *r, const char *name, int count) {
  int op = 0;
  for (; op < X86_OP_COUNT; op++) {
    int roles = 0;
    while (roles < MOST_OPERANDS && x86_opcodes[op].roles[roles] != 0)
      roles++;
    if (roles == count && strcmp(x86_opcodes[op].name, name) == 0)
      break;
  }
  require(r, op < X86_OP_COUNT);
  return (enum x86_op)op;
}

static void read_instruction(struct reader *r, const char *name, struct code_step *step) {
  step->has_variant = accept(r, '<');
  if (step->has_variant) {
    step->variant = read_atom(r);
    require(r, accept(r, '>'));
  }
  if (peek(r) != ';' && peek(r) != '\0')
    do
      read_operand(r, step);
    while (accept(r, ','));
  step->op = find_instruction(r, name, step->operands.count);
}

static struct code_step read_step(struct reader *r) {
  struct code_step step = {.kind = accept(r, '=')   ? STEP_GIVE
                                   : accept(r, '@') ? STEP_ROUTINE
                                                    : STEP_INSTRUCTION};
  if (step.kind == STEP_GIVE) {
    read_operand(r, &step);
    return step;
  }
  const char *start = r->next, *word = read_word(r);
  if (step.kind == STEP_ROUTINE) {
    for (int i = 0; i < COUNT_OF(routines); i++)
      if (strcmp(routines[i].name, word) == 0)
        step.routine = routines[i].routine;
    require(r, step.routine != NULL);
  } else if (strcmp(word, "into") == 0) {
    step.kind = STEP_INTO;
    read_operand(r, &step);
  } else if (find_slot(r->tile, word) != NO_SLOT) {
    step.kind = STEP_COMPUTE;
    r->next = start;
    read_operand(r, &step);
  } else {
    read_instruction(r, word, &step);
  }
  return step;
}

const struct code *code_read(struct arena *arena, const struct tile *tile) {
  struct reader r = {arena, tile, tile->row->code};
  require(&r, tile->parts.count <= MOST_CODE_PARTS);
  struct code *code = NEW(arena, struct code);
  code->dst_part = find_part(tile, "dst");
  if (peek(&r) != '\0')
    do
      VEC_PUSH(arena, code->steps, read_step(&r));
    while (accept(&r, ';'));
  require(&r, peek(&r) == '\0');
  VEC_EACH(step, code->steps) {
    if (step.kind != STEP_COMPUTE && step.kind != STEP_INTO)
      break;
    code->first_action++;
  }
  code->makes_dst = strcmp(tile->row->nonterminal, "dst") == 0;
  code->gives_root = tile->parts.count == 1 && tile->row->cost == 0 &&
                     strncmp(tile->row->code, "= ", 2) == 0 &&
                     strcmp(tile->row->code + 2, tile->row->pattern) == 0;
  return code;
}

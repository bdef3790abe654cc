/* unwind.c - reads as much of .eh_frame as GCC, Clang and the runtime's assembly write.

   For each function, a little program builds up rules, one instruction after another, that say
   where the caller's registers are.  Most are given from the CFA: %rsp as it was before the call.
   The numbers are those of the DWARF 4 standard, section 6.4.  */
#include "unwind.h"

/* The index that `ld --eh-frame-hdr' makes.  Its addresses count from its own.  */
extern const struct {
  uint8_t version, encodings[3];
  int32_t frames;
  uint32_t count;
  struct {
    int32_t start, description;
  } functions[];
} frame_index __asm__("__GNU_EH_FRAME_HDR") __attribute__((weak));

enum operation {
  NOP = 0x00,
  ADVANCE_LOC1 = 0x02,
  ADVANCE_LOC2 = 0x03,
  ADVANCE_LOC4 = 0x04,
  DEF_CFA = 0x0c,
  DEF_CFA_REGISTER = 0x0d,
  DEF_CFA_OFFSET = 0x0e,
  DEF_CFA_EXPRESSION = 0x0f,
  EXPRESSION = 0x10,
  OFFSET_EXTENDED_SF = 0x11,
  REMEMBER_STATE = 0x0a,
  RESTORE_STATE = 0x0b,
  GNU_ARGS_SIZE = 0x2e,
  ADVANCE_LOC = 0x40, /* These three have an operand in their low 6 bits.  */
  OFFSET = 0x80,
  RESTORE = 0xc0,
};

enum { OP_DEREF = 0x06, OP_BREG0 = 0x70 };
enum { CFA = UNWIND_REGISTERS, DATA_ALIGNMENT = -8 };

/* A value is BASE, a register or the CFA, plus OFFSET; or else it is in memory there.  */
struct rule {
  bool changed, in_memory;
  uint8_t base;
  int32_t offset;
};

struct rules {
  struct rule of[CFA + 1];
};

struct reader {
  const uint8_t *next;
  uintptr_t address; /* Of the code for which the rules hold so far.  */
  struct rules rules, remembered;
};

static uint32_t read_fixed(struct reader *r, int bytes) {
  uint32_t value = 0;
  for (int i = 0; i < bytes; i++)
    value |= (uint32_t)*r->next++ << 8 * i;
  return value;
}

static int32_t read_leb128(struct reader *r, bool is_signed) {
  uint64_t value = 0, weight = 1;
  do {
    value += (*r->next & 0x7f) * weight;
    weight <<= 7;
  } while (*r->next++ & 0x80);
  return (int32_t)(is_signed && (r->next[-1] & 0x40) ? value - weight : value);
}

static bool set_rule(struct reader *r, unsigned target, unsigned base, int32_t offset,
                     bool in_memory) {
  if (target > CFA || base > CFA)
    return false;
  r->rules.of[target] = (struct rule){true, in_memory, base, offset};
  return true;
}

/* GCC needs these where it realigns the stack: a register, an offset and perhaps a load.  */
static bool read_expression(struct reader *r, unsigned target) {
  int32_t length = read_leb128(r, false);
  const uint8_t *end = r->next + length;
  unsigned base = *r->next++ - OP_BREG0;
  int32_t offset = read_leb128(r, true);
  bool loads = target == CFA && r->next < end && *r->next == OP_DEREF;
  r->next += loads ? 1 : 0;
  return r->next == end && set_rule(r, target, base, offset, loads || target != CFA);
}

/* Gives false for what it does not know, which includes the mark of the outermost frame.  */
static bool run_operation(struct reader *r) {
  unsigned byte = *r->next++, operand = byte & 0x3f;
  const struct rule cfa = r->rules.of[CFA];
  switch (byte < ADVANCE_LOC ? byte : byte - operand) {
  case NOP: return true;
  case GNU_ARGS_SIZE: read_leb128(r, false); return true;
  case ADVANCE_LOC: r->address += operand; return true;
  case ADVANCE_LOC1: r->address += read_fixed(r, 1); return true;
  case ADVANCE_LOC2: r->address += read_fixed(r, 2); return true;
  case ADVANCE_LOC4: r->address += read_fixed(r, 4); return true;
  case REMEMBER_STATE: r->remembered = r->rules; return true;
  case RESTORE_STATE: r->rules = r->remembered; return true;
  case RESTORE: return set_rule(r, operand, operand, 0, false);
  case OFFSET: return set_rule(r, operand, CFA, DATA_ALIGNMENT * read_leb128(r, false), true);
  case OFFSET_EXTENDED_SF:
    operand = read_leb128(r, false);
    return set_rule(r, operand, CFA, DATA_ALIGNMENT * read_leb128(r, true), true);
  case DEF_CFA:
    operand = read_leb128(r, false);
    return set_rule(r, CFA, operand, read_leb128(r, false), false);
  case DEF_CFA_REGISTER: return set_rule(r, CFA, read_leb128(r, false), cfa.offset, false);
  case DEF_CFA_OFFSET: return set_rule(r, CFA, cfa.base, read_leb128(r, false), false);
  case DEF_CFA_EXPRESSION: return read_expression(r, CFA);
  case EXPRESSION: return read_expression(r, read_leb128(r, false));
  default: return false;
  }
}

/* Skips an entry's augmentation, and runs its program as far as it concerns ADDRESS.  */
static bool run_program(struct reader *r, const uint32_t *entry, uintptr_t address) {
  const uint8_t *end = (const uint8_t *)&entry[1] + entry[0];
  int32_t skipped = read_leb128(r, false);
  for (r->next += skipped; r->next < end && r->address <= address;)
    if (!run_operation(r))
      return false;
  return true;
}

/* A description starts with its length, the way back to the entry that it shares with others, the
   function's address and its size.  */
static bool find_rules(struct reader *r, uintptr_t address, bool *is_signal) {
  const char *index = (const char *)&frame_index;
  const uint32_t *own = NULL;
  for (uint32_t i = 0; index != NULL && i < frame_index.count; i++) {
    uintptr_t start = (uintptr_t)index + frame_index.functions[i].start;
    if (start <= address) {
      own = (const uint32_t *)(index + frame_index.functions[i].description);
      r->address = start;
    }
  }
  if (own == NULL || address - r->address >= own[3])
    return false;

  const uint32_t *shared = (const uint32_t *)((const char *)&own[1] - own[1]);
  for (r->next = (const uint8_t *)&shared[2] + 1; *r->next != '\0'; r->next++)
    *is_signal |= *r->next == 'S';
  r->next += 4; /* That NUL, the two alignments and the number of %rip.  */
  if (!run_program(r, shared, address))
    return false;
  r->next = (const uint8_t *)&own[4];
  return run_program(r, own, address);
}

static uintptr_t apply(struct rule rule, const struct unwind_frame *frame, uintptr_t cfa) {
  uintptr_t value = (rule.base == CFA ? cfa : frame->registers[rule.base]) + rule.offset;
  return rule.in_memory ? *(const uintptr_t *)value : value;
}

bool unwind_step(struct unwind_frame *frame) {
  struct reader r = {0};
  struct unwind_frame caller = *frame;
  caller.interrupted = false;
  if (!find_rules(&r, unwind_address(frame), &caller.interrupted))
    return false;
  uintptr_t cfa = apply(r.rules.of[CFA], frame, 0);
  caller.registers[UNWIND_RSP] = cfa;
  for (int i = 0; i < UNWIND_REGISTERS; i++)
    if (r.rules.of[i].changed)
      caller.registers[i] = apply(r.rules.of[i], frame, cfa);
  *frame = caller;
  return r.rules.of[UNWIND_RIP].changed;
}

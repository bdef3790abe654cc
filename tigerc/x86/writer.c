/* writer.c - lines of assembly.  This is the compiler's hottest loop, hence no printf.  */
#include "x86/writer.h"

#include <stdarg.h>

#include "runtime/abi.h"
#include "x86/debug/debug.h"

static void put_text(FILE *out, const char *text) {
  for (; *text != '\0'; text++)
    putc_unlocked(*text, out);
}

static void put_number(FILE *out, int64_t number) {
  char digits[sizeof "-9223372036854775808"];
  char *first = digits + sizeof digits;
  *--first = '\0';
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  do
    *--first = (char)('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (number < 0)
    *--first = '-';
  put_text(out, first);
}

int register_in(const struct assem_fn *fn, const struct operand *operand) {
  return operand->kind == OPERAND_TEMP && !is_spilled(fn, operand->temp)
             ? fn->homes.at[operand->temp].reg
             : NO_TEMP;
}

bool block_leaves(const struct assem_block *block) {
  return block->instrs.count > 0 && (x86_op(VEC_LAST(block->instrs)) == X86_RET ||
                                     x86_op(VEC_LAST(block->instrs)) == X86_TAIL_CALL);
}

static void put_register(const struct writer *w, int temp, enum width width) {
  put_text(w->printer->out, x86_register_names[width][w->fn->homes.at[temp].reg]);
}

static void put_address(const struct writer *w, struct operand address) {
  FILE *out = w->printer->out;
  bool registers = address.temp != NO_TEMP || address.index != NO_TEMP;
  if (address.temp == FP) {
    address.temp = RSP;
    address.value += w->frame_bytes;
  }
  if (address.symbol != NULL) {
    put_text(out, address.symbol);
    put_text(out, address.value > 0 ? "+" : "");
  }
  if (address.value != 0 || (address.symbol == NULL && !registers))
    put_number(out, address.value);
  if (address.kind == OPERAND_IMMEDIATE)
    return;
  put_text(out, registers ? "(" : "(%rip");
  if (address.temp != NO_TEMP)
    put_register(w, address.temp, WIDTH_64);
  if (address.index != NO_TEMP) {
    putc_unlocked(',', out);
    put_register(w, address.index, WIDTH_64);
    putc_unlocked(',', out);
    put_number(out, address.scale);
  }
  putc_unlocked(')', out);
}

static void put_operand(const struct writer *w, const struct operand *operand, enum width width) {
  if (operand->kind == OPERAND_IMMEDIATE)
    putc_unlocked('$', w->printer->out);
  if (operand->kind != OPERAND_TEMP)
    put_address(w, *operand);
  else if (is_spilled(w->fn, operand->temp))
    put_address(w, operand_memory(FP, w->fn->homes.at[operand->temp].offset));
  else
    put_register(w, operand->temp, width);
}

static void put_label(const struct writer *w, int label) {
  put_text(w->printer->out, ".L");
  put_number(w->printer->out, w->fn->proc->id);
  putc_unlocked('_', w->printer->out);
  put_number(w->printer->out, label);
}

/* There is no frame pointer, so debuggers and profilers find the caller by .eh_frame.  */
static void describe_instruction(struct writer *w) {
  if (w->told_bytes != w->frame_bytes)
    put(w, "\t.cfi_def_cfa_offset %d", w->frame_bytes + TIGER_WORD);
  w->told_bytes = w->frame_bytes;
  if (w->debug != NULL)
    debug_describe(w);
}

void put(struct writer *w, const char *format, ...) {
  FILE *out = w->printer->out;
  va_list arguments;
  va_start(arguments, format);
  if (format[0] == '\t' && format[1] != '.')
    describe_instruction(w);
  printer_line(w->printer, w->at, 0);
  for (; *format != '\0'; format++) {
    switch (*format == '%' ? *++format : '\0') {
    case 's': put_text(out, va_arg(arguments, const char *)); break;
    case 'd': put_number(out, va_arg(arguments, int)); break;
    case 'q': put_number(out, va_arg(arguments, int64_t)); break;
    case 'L': put_label(w, va_arg(arguments, int)); break;
    case 'o': put_operand(w, va_arg(arguments, const struct operand *), WIDTH_64); break;
    case 'e': put_operand(w, va_arg(arguments, const struct operand *), WIDTH_32); break;
    case 'b': put_operand(w, va_arg(arguments, const struct operand *), WIDTH_8); break;
    default: putc_unlocked(*format, out);
    }
  }
  putc_unlocked('\n', out);
  va_end(arguments);
}

void put_dead_end(struct writer *w) {
  put(w, "\tud2");
}

int defer(struct writer *w, const struct assem_block *block, const struct instr *instr) {
  VEC_PUSH(w->fn->arena, w->deferred,
           (struct deferred){instr, block, w->next_label, w->frame_bytes});
  w->next_label += 2;
  return w->next_label - 2;
}

/* primitives.c - from our calling convention to that of C (System V), for each primitive.

   C wants the stack aligned to 16 bytes, and has six registers for arguments.  A string or an array
   is a structure of two words, which go both in registers or both on the stack.  */
#include "x86/primitives.h"

#include "runtime/abi.h"
#include "x86/registers.h"

enum { C_ARGUMENT_REGISTERS = 6 };

static const char *register_name(int index) {
  return x86_register_names[WIDTH_64][x86_argument_registers[index]];
}

/* Where our argument INDEX is, from %rbp, once those in registers have been pushed.  */
static int home_of(int index) {
  return TIGER_WORD *
         (index < ARGUMENT_REGISTER_COUNT ? -1 - index : 2 + index - ARGUMENT_REGISTER_COUNT);
}

static int words_of(enum c_type type) {
  return type == C_INT ? 1 : 2;
}

/* Puts word WORD of what C gets for our argument INDEX in the register TO.  */
static void load_word(FILE *out, enum c_type type, int index, int word, const char *to) {
  fprintf(out, "\tmovq %d(%%rbp), %s\n", home_of(index), to);
  if (type != C_INT && word == 0)
    fprintf(out, "\taddq $%d, %s\n", TIGER_ELEMENTS_OFFSET, to);
  else if (type != C_INT)
    fprintf(out, "\tmovq %d(%s), %s\n", TIGER_LENGTH_OFFSET, to, to);
}

static void pass_arguments(FILE *out, const struct primitive *primitive) {
  int registers = 0, on_stack = 0;
  VEC_EACH(type, primitive->parameters) {
    bool fits = registers + words_of(type) <= C_ARGUMENT_REGISTERS;
    for (int word = 0; word < words_of(type); word++) {
      load_word(out, type, 1 + type_index, word, fits ? register_name(registers++) : "%rax");
      if (!fits)
        fprintf(out, "\tmovq %%rax, %d(%%rsp)\n", TIGER_WORD * on_stack++);
    }
  }
}

/* A string is copied by the runtime, which returns to our caller: that has the frame map.  */
static void write_primitive(FILE *out, const struct primitive *primitive) {
  const char *symbol = primitive->callee->name;
  int count = 1 + primitive->parameters.count;
  fprintf(out,
          "\n\t.text\n\t.type %s, @function\n%s:\n\t.cfi_startproc\n\tpushq %%rbp\n"
          "\t.cfi_def_cfa_offset 16\n\t.cfi_offset %%rbp, -16\n\tmovq %%rsp, %%rbp\n"
          "\t.cfi_def_cfa_register %%rbp\n",
          symbol, symbol);
  for (int i = 0; i < count && i < ARGUMENT_REGISTER_COUNT; i++)
    fprintf(out, "\tpushq %s\n", register_name(i));
  fprintf(out, "\tsubq $%d, %%rsp\n\tandq $-16, %%rsp\n\tcall tiger_enter_c\n",
          2 * TIGER_WORD * primitive->parameters.count);
  pass_arguments(out, primitive);
  fprintf(out, "\tcall tc_%s\n\tleave\n\t.cfi_def_cfa %%rsp, 8\n\t.cfi_restore %%rbp\n",
          primitive->name);
  fputs(primitive->result == C_TEXT ? "\tjmp tiger_leave_c_with_text\n" : "\tjmp tiger_leave_c\n",
        out);
  fprintf(out, "\t.cfi_endproc\n\t.size %s, .-%s\n", symbol, symbol);
}

void write_primitives(FILE *out, const struct unit *unit) {
  for (int i = 0; i < unit->primitives.count; i++)
    write_primitive(out, &unit->primitives.at[i]);
}

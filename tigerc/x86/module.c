/* module.c - the data of a program: literals, record layouts, statics, and the table through which
   the runtime finds them (runtime/abi.h).  */
#include "x86/module.h"

#include <string.h>

#include "runtime/abi.h"
#include "x86/counters.h"
#include "x86/primitives.h"
#include "x86/vector_code.h"

struct module *module_new(const struct unit *unit, struct x86_options options) {
  struct arena *arena = unit->arena;
  struct module *module = NEW(arena, struct module);
  *module = (struct module){
      .arena = arena,
      .unit = unit,
      .machine = x86_machine(arena, options.registers),
      .options = options,
      .preserved = NEW_ARRAY(arena, register_set, unit_callee_count(unit)),
  };
  for (int i = 0; i < LIBRARY_COUNT; i++)
    module->routine_symbols[i] = arena_printf(arena, "tiger_%s", library[i].name);
  return module;
}

static const char **place_for(struct module *module, used_symbols *symbols, int id) {
  while (symbols->count <= id)
    VEC_PUSH(module->arena, *symbols, NULL);
  return &symbols->at[id];
}

struct operand module_literal(struct module *module, const struct symbol *literal) {
  if (literal->length <= 1) {
    int index = literal->length == 0 ? 0 : (unsigned char)literal->text[0] + 1;
    return operand_immediate("tiger_short_strings",
                             (int64_t)index * (TIGER_ELEMENTS_OFFSET + TIGER_WORD));
  }
  const char **symbol = place_for(module, &module->literal_symbols, literal->id);
  if (*symbol == NULL) {
    *symbol = arena_printf(module->arena, ".Lstring%d", module->literals.count);
    VEC_PUSH(module->arena, module->literals, literal);
  }
  return operand_immediate(*symbol, 0);
}

struct operand module_layout(struct module *module, const struct layout *layout) {
  const char **symbol = place_for(module, &module->layout_symbols, layout->id);
  if (*symbol == NULL)
    *symbol = arena_printf(module->arena, ".Llayout%d.%s", layout->id, layout->name);
  return operand_immediate(*symbol, 0);
}

const char *module_static(struct module *module, const struct access *variable) {
  const char **symbol = place_for(module, &module->static_symbols, variable->id);
  if (*symbol == NULL)
    *symbol =
        arena_printf(module->arena, ".Lstatic%d.%s", variable->offset / TIGER_WORD, variable->name);
  return *symbol;
}

const char *module_callee(struct module *module, const struct callee *callee) {
  if (callee->is_indirect)
    return "*%rax";
  return callee->routine != NULL ? module->routine_symbols[library_id(callee->routine)]
                                 : callee->name;
}

void write_quoted(FILE *out, const char *text, size_t length) {
  fputc('"', out);
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)text[i];
    if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\')
      fprintf(out, "\\%03o", byte);
    else
      fputc(byte, out);
  }
  fputc('"', out);
}

/* Naming the file keeps the linker from naming the temporary object in its place.  */
void module_begin(const struct module *module, FILE *out) {
  const char *name = module->unit->source->name;
  fputs("\t.file ", out);
  write_quoted(out, name, strlen(name));
  fputs("\n\t.section .rodata.frame_maps,\"a\"\n\t.balign 4\n.Lframe_maps:\n", out);
}

static void write_layout(const struct module *module, FILE *out, const struct layout *layout) {
  const struct access *const *fields = layout->members;
  int pointers = 0;
  for (int i = 0; i < layout->count; i++)
    if (fields[i]->value == VALUE_POINTER)
      pointers++;
  fprintf(out, "\t.balign 8\n%s:\n\t.long %d, %d, %d", module->layout_symbols.at[layout->id],
          TIGER_RECORD, TIGER_FIELDS_OFFSET + TIGER_WORD * layout->count, pointers);
  for (int i = 0; i < layout->count; i++)
    if (fields[i]->value == VALUE_POINTER)
      fprintf(out, ", %d", fields[i]->offset);
  fputc('\n', out);
}

static void write_statics(const struct module *module, FILE *out) {
  const struct unit *unit = module->unit;
  fputs("\n\t.bss\n\t.balign 8\n.Lstatics:\n", out);
  if (unit->static_count > 0)
    fprintf(out, "\t.zero %d\n", TIGER_WORD * unit->static_count);
  VEC_EACH(variable, unit->accesses) {
    if (symbol_if_used(module->static_symbols, variable->id) != NULL)
      fprintf(out, "\t.set %s, .Lstatics+%d\n", module->static_symbols.at[variable->id],
              variable->offset);
  }
}

static void write_dialect(FILE *out, const struct source *first) {
  if ((first->rules & RULE_TERSE_FAILURES) != 0)
    fputs("\n\t.globl tiger_terse_failures\ntiger_terse_failures:\n\t.byte 1", out);
  if (first->others.count > 0)
    fprintf(out, "\n\t.balign 8\n\t.globl tiger_files\ntiger_files:\n\t.quad %d",
            first->others.count);
  VEC_EACH(file, first->others)
    fprintf(out, "\n\t.quad %d, .Lsource_name%d", file->lines_before, file_index + 1);
  VEC_EACH(file, first->others) {
    fprintf(out, "\n.Lsource_name%d:\n\t.string ", file_index + 1);
    write_quoted(out, file->name, strlen(file->name));
  }
}

void module_end(struct module *module, FILE *out) {
  const struct unit *unit = module->unit;
  const char *name = unit->source->name;
  write_kernels(module, out);
  write_primitives(out, unit);
  write_statics(module, out);
  fputs("\n\t.section .rodata\n", out);
  VEC_EACH(literal, module->literals) {
    fprintf(out, "\t.balign 8\n%s:\n\t.quad tiger_string_layout, %d\n\t.ascii ",
            module->literal_symbols.at[literal->id], literal->length);
    write_quoted(out, literal->text, (size_t)literal->length);
    fputc('\n', out);
  }
  VEC_EACH(layout, unit->layouts)
    if (symbol_if_used(module->layout_symbols, layout->id) != NULL)
      write_layout(module, out, layout);
  fprintf(out,
          "\t.balign 8\n\t.globl tiger_program\ntiger_program:\n"
          "\t.quad %s, .Lsource_name, .Lframe_maps, %d, .Lstatics, %d\n.Lsource_name:\n\t.string ",
          module->entry != NULL ? module->entry : unit_main(unit)->symbol, module->frame_map_count,
          unit->static_pointers);
  write_quoted(out, name, strlen(name));
  write_dialect(out, unit->source);
  write_counters(out, unit->profile);
  fputs("\n\t.section .note.GNU-stack,\"\",@progbits\n", out);
}

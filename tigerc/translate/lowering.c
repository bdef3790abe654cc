/* lowering.c - gives each type a layout and each function a proc, in the order of their ids.  */
#include "translate/lowering.h"

#include <string.h>

#include "runtime/abi.h"
#include "translate/foreign.h"
#include "translate/placement.h"

static void add_array(struct unit *unit, const struct type *type) {
  const char *name = type->name->text;
  struct access element = {.kind = ACCESS_ELEMENT,
                           .value = value_kind_of(type->element),
                           .offset = TIGER_ELEMENTS_OFFSET,
                           .name = arena_printf(unit->arena, "%s[]", name)};
  unit_add_layout(unit, name, type->declared_at.at, 1)->members[0] = unit_add_access(unit, element);
}

/* A record that extends another has the very same accesses for the fields that they share.  */
static void add_record(struct unit *unit, const struct type *type) {
  struct layout *layout =
      unit_add_layout(unit, type->name->text, type->declared_at.at, type->fields.count);
  for (; type->parent != NULL && layout->inherited < type->parent->fields.count;
       layout->inherited++)
    layout->members[layout->inherited] =
        unit->layouts.at[type->parent->id]->members[layout->inherited];
  for (int i = layout->inherited; i < layout->count; i++) {
    const struct field *field = &type->fields.at[i];
    const char *name = arena_printf(unit->arena, "%s.%s", layout->name, field->name->text);
    layout->members[i] =
        unit_add_access(unit, (struct access){.kind = ACCESS_FIELD,
                                              .value = value_kind_of(field->type),
                                              .offset = TIGER_FIELDS_OFFSET + TIGER_WORD * i,
                                              .name = name,
                                              .holds_record = field->type->kind == TYPE_RECORD,
                                              .is_narrowed = type->is_narrowed});
  }
}

static bool starts_with(const struct symbol *name, const char *prefix) {
  return strncmp(name->text, prefix, strlen(prefix)) == 0;
}

/* A function keeps its name in the assembly, unless another, the runtime or C may have it too.  */
static void add_procs(struct lowering *l) {
  struct arena *arena = l->unit->arena;
  int *namesakes = NEW_ARRAY(arena, int, l->program->symbols.count);
  VEC_EACH(function, l->program->functions) {
    const struct symbol *name = function->name.symbol;
    int number = ++namesakes[name->id];
    bool reserved = starts_with(name, "tiger_") ||
                    (l->program->primitives.count > 0 && starts_with(name, "tc_"));
    struct proc proc = {.name = name->text, .symbol = name->text, .at = function->name.span.at};
    if (number > 1 || reserved)
      proc.symbol = arena_printf(arena, "%s.%d", name->text, number);
    if (function->parent != NULL)
      proc.parent = proc_of(l, function->parent);
    unit_add_proc(l->unit, proc, value_kind_of(function->result));
  }
}

struct lowering *lowering_new(struct arena *arena, const struct program *program,
                              struct lowering_options options) {
  struct lowering *l = NEW(arena, struct lowering);
  l->options = options;
  l->program = program;
  l->unit = unit_new(arena, program->source, program->symbols.count);
  l->unit->profile = options.profile;
  VEC_EACH(type, program->types) {
    if (type->kind == TYPE_ARRAY)
      add_array(l->unit, type);
    else
      add_record(l->unit, type);
  }
  add_procs(l);
  add_foreign_callees(l);
  place_variables(l);
  return l;
}

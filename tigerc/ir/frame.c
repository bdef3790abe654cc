/* frame.c - gives each function a symbol, and each variable and field its place.  */
#include "ir/frame.h"

#include <string.h>

#include "ir/tree.h"
#include "runtime/abi.h"

static struct access *add_access(struct unit *unit, struct access *slot, struct access access) {
  if (slot == NULL)
    slot = NEW(unit->arena, struct access);
  *slot = access;
  slot->id = unit->access_count++;
  return slot;
}

static const struct access *add_word(struct unit *unit, enum access_kind kind, int offset,
                                     const char *name) {
  return add_access(unit, NULL, (struct access){.kind = kind, .offset = offset, .name = name});
}

static const struct access *add_members(struct unit *unit, const struct type *type) {
  if (type->kind == TYPE_ARRAY)
    return add_access(unit, NULL,
                      (struct access){.kind = ACCESS_ELEMENT,
                                      .value = value_kind_of(type->element->kind),
                                      .offset = TIGER_ELEMENTS_OFFSET,
                                      .name = arena_printf(unit->arena, "%s[]", type->name->text)});
  struct access *fields = NEW_ARRAY(unit->arena, struct access, type->fields.count);
  for (int i = 0; i < type->fields.count; i++) {
    const struct field *field = &type->fields.at[i];
    const char *name = arena_printf(unit->arena, "%s.%s", type->name->text, field->name->text);
    add_access(unit, &fields[i],
               (struct access){.kind = ACCESS_FIELD,
                               .value = value_kind_of(field->type->kind),
                               .offset = TIGER_FIELDS_OFFSET + TIGER_WORD * i,
                               .name = name});
  }
  return fields;
}

/* A function keeps its name in the assembly, unless another or the runtime may have it too.  */
static void add_procs(struct unit *unit, enum placement placement) {
  const struct program *program = unit->program;
  int *namesakes = NEW_ARRAY(unit->arena, int, program->symbols.count);
  VEC_EACH(function, program->functions) {
    struct proc *proc = NEW(unit->arena, struct proc);
    const struct symbol *name = function->name.symbol;
    int earlier = namesakes[name->id]++;
    bool reserved = strncmp(name->text, "tiger_", strlen("tiger_")) == 0;
    proc->source = function;
    proc->symbol = earlier > 0 || reserved
                       ? arena_printf(unit->arena, "%s.%d", name->text, earlier + 1)
                       : name->text;
    proc->has_result = function == program->main || function->result->kind != TYPE_VOID;
    VEC_PUSH(unit->arena, unit->procs, proc);
    /* Only nested functions and the debugger look for a link in the frame.  */
    if (placement == PLACE_ALL_IN_FRAME)
      proc->frame_bytes = TIGER_WORD;
    if (placement != PLACE_ESCAPES_STATIC && function->parent != NULL)
      unit->procs.at[function->parent->id]->frame_bytes = TIGER_WORD;
  }
  unit->main = unit->procs.at[0];
}

static void place_variables(struct unit *unit, enum placement placement, enum value_kind value) {
  VEC_EACH(variable, unit->program->variables) {
    if (value_kind_of(variable->type->kind) != value ||
        (!variable->escapes && placement != PLACE_ALL_IN_FRAME))
      continue;
    struct proc *owner = unit->procs.at[variable->owner->id];
    struct access access = {.kind = ACCESS_VARIABLE,
                            .value = value,
                            .name = variable->name.symbol->text,
                            .variable = variable};
    if (unit->statics) {
      access.offset = TIGER_WORD * unit->static_count++;
      unit->static_pointers += value == VALUE_POINTER;
    } else {
      owner->frame_bytes += TIGER_WORD;
      owner->pointer_count += value == VALUE_POINTER;
      access.offset = -owner->frame_bytes;
    }
    unit->variables[variable->id] = add_access(unit, NULL, access);
    VEC_PUSH(unit->arena, owner->variables, unit->variables[variable->id]);
  }
}

struct unit *unit_new(struct arena *arena, const struct program *program,
                      enum placement placement) {
  struct unit *unit = NEW(arena, struct unit);
  unit->arena = arena;
  unit->program = program;
  unit->statics = placement == PLACE_ESCAPES_STATIC;

  struct callee *routines = NEW_ARRAY(arena, struct callee, LIBRARY_COUNT);
  for (int i = 0; i < LIBRARY_COUNT; i++)
    routines[i].routine = &library[i];
  unit->routines = routines;

  unit->length = add_word(unit, ACCESS_LENGTH, TIGER_LENGTH_OFFSET, "length");
  unit->byte = add_word(unit, ACCESS_BYTE, TIGER_ELEMENTS_OFFSET, "byte");
  unit->link = add_word(unit, ACCESS_VARIABLE, -TIGER_WORD, "static link");
  unit->members = NEW_ARRAY(arena, const struct access *, program->types.count);
  VEC_EACH(type, program->types)
    unit->members[type->id] = add_members(unit, type);

  add_procs(unit, placement);
  unit->variables = NEW_ARRAY(arena, const struct access *, program->variables.count);
  unit->diverted = NEW_ARRAY(arena, bool, program->variables.count);
  place_variables(unit, placement, VALUE_POINTER);
  place_variables(unit, placement, VALUE_INT);
  return unit;
}

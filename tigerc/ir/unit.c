/* unit.c - adding to a unit.  */
#include "ir/unit.h"

#include "runtime/abi.h"

static void add_open_accesses(struct unit *unit) {
  unit->open.header = unit_add_access(
      unit, (struct access){.kind = ACCESS_FIELD, .value = VALUE_POINTER, .name = "header"});
  unit->open.room = unit_add_access(unit, (struct access){.kind = ACCESS_FIELD, .name = "room"});
  unit->open.length = unit_add_access(
      unit, (struct access){.kind = ACCESS_FIELD, .offset = TIGER_LENGTH_OFFSET, .name = "filled"});
  unit->open.byte = unit_add_access(unit, *unit->byte);
}

struct unit *unit_new(struct arena *arena, const struct source *source, int symbol_count) {
  struct unit *unit = NEW(arena, struct unit);
  *unit = (struct unit){.arena = arena,
                        .source = source,
                        .tables = {.arena = arena, .count = symbol_count},
                        .calls.arena = arena};
  for (enum library_id id = 0; id < LIBRARY_COUNT; id++)
    unit->routines[id] = callee_in_library(arena, id);
  unit->length = unit_add_access(
      unit,
      (struct access){.kind = ACCESS_LENGTH, .offset = TIGER_LENGTH_OFFSET, .name = "length"});
  unit->byte = unit_add_access(
      unit, (struct access){.kind = ACCESS_BYTE, .offset = TIGER_ELEMENTS_OFFSET, .name = "byte"});
  add_open_accesses(unit);
  return unit;
}

struct access *unit_add_access(struct unit *unit, struct access access) {
  access.id = unit->accesses.count;
  VEC_PUSH(unit->arena, unit->accesses, arena_copy(unit->arena, &access, sizeof access));
  return VEC_LAST(unit->accesses);
}

struct layout *unit_add_layout(struct unit *unit, const char *name, struct position at, int count) {
  struct layout layout = {unit->layouts.count, name, at, count,
                          .members = NEW_ARRAY(unit->arena, const struct access *, count)};
  VEC_PUSH(unit->arena, unit->layouts, arena_copy(unit->arena, &layout, sizeof layout));
  return VEC_LAST(unit->layouts);
}

struct proc *unit_add_proc(struct unit *unit, struct proc proc, enum value_kind result) {
  struct proc *added = arena_copy(unit->arena, &proc, sizeof proc);
  added->id = unit->all_procs.count;
  added->callee = NEW(unit->arena, struct callee);
  *added->callee = (struct callee){
      .id = unit_callee_count(unit), .name = proc.symbol, .result = result, .proc = added};
  VEC_PUSH(unit->arena, unit->all_procs, added);
  VEC_PUSH(unit->arena, unit->procs, added);
  callgraph_add(&unit->calls, added);
  return added;
}

void unit_add_static(struct unit *unit, struct proc *owner, struct access *access) {
  access->offset = TIGER_WORD * unit->static_count++;
  if (access->value == VALUE_POINTER)
    unit->static_pointers++;
  access->index = owner->statics.count;
  VEC_PUSH(unit->arena, owner->statics, access);
}

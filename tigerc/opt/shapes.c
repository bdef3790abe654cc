/* shapes.c - chooses the flat webs, and makes room for their words.

   A flat record in memory has only integers, and a flat result at most one pointer, which goes in
   the register.  So the collector meets nothing new, and nothing stays alive for longer.  */
#include "opt/shapes.h"

#include <string.h>

#include "opt/classes.h"
#include "opt/frequency.h"
#include "runtime/abi.h"

/* Choosing.  */

static bool may_be_flat(const struct web *web) {
  return (web->facts & (WEB_HOT | WEB_IDENTITY | WEB_EXPOSED | WEB_MIXED)) == WEB_HOT &&
         web->layout->count > 0;
}

static void limit_width(struct web *part, int words) {
  struct web *web = whole_web(part);
  web->widest = words < web->widest ? words : web->widest;
}

static bool is_in_mutual_recursion(const struct unit *unit, const struct proc *proc) {
  const struct call_node *calls = calls_of(&unit->calls, proc);
  VEC_EACH(callee, calls->callees)
    if (callee != proc && calls_of(&unit->calls, callee)->component == calls->component)
      return true;
  return false;
}

/* A tail call must stay a jump, and so keep its arguments in registers.  */
static void limit_parameters(const struct proc *proc, struct web *parameters) {
  int count = proc->parameters.count, records = 0;
  for (int i = 0; i < count; i++)
    records += may_be_flat(whole_web(&parameters[i])) ? 1 : 0;
  for (int i = 0; i < count && count <= ARGUMENT_REGISTERS && records > 0; i++)
    limit_width(&parameters[i], 1 + (ARGUMENT_REGISTERS - count) / records);
}

static void limit_widths(const struct webs *webs, const struct unit *unit) {
  VEC_EACH(web, webs->made)
    whole_web(web)->widest = FLAT_WORDS;
  VEC_EACH(web, webs->elements)
    limit_width(web, FLAT_ELEMENT_WORDS);
  VEC_EACH(layout, unit->layouts)
    for (int i = 0; i < layout->count && layout->count > FLAT_OWNER_FIELDS; i++)
      limit_width(&webs->of_access[layout->members[i]->id], 0);
  VEC_EACH(proc, unit->procs)
    if (is_in_mutual_recursion(unit, proc))
      limit_parameters(proc, webs->of_proc[proc->id].parameters);
}

/* Past FLAT_WORDS it only counts.  */
static void add_word(struct shape *shape, struct word word) {
  if (word.kind == VALUE_POINTER) {
    shape->pointers++;
    shape->returned = shape->width;
  }
  if (shape->width < FLAT_WORDS)
    shape->words[shape->width] = word;
  shape->width++;
}

static void add_field(struct arena *arena, struct shape *shape, const struct access *field,
                      const struct shape *inner) {
  const char *suffix = strchr(field->name, '.');
  if (inner == NULL)
    add_word(shape, (struct word){field->value,
                                  field->value == VALUE_POINTER && !field->holds_record, suffix});
  for (int i = 0; inner != NULL && i < inner->width; i++) {
    struct word word = inner->words[i];
    word.suffix = arena_printf(arena, "%s%s", suffix, word.suffix);
    add_word(shape, word);
  }
}

static bool fits(const struct web *web, const struct shape *shape) {
  return shape->width <= web->widest && ((web->facts & WEB_STORED) == 0 || shape->pointers == 0) &&
         ((web->facts & WEB_RETURNED) == 0 || shape->pointers <= 1);
}

/* A record that leads back to its own web finds a pointer there, and so is not flat.  */
static const struct shape *decide(const struct webs *webs, struct web *part, int depth) {
  struct web *web = whole_web(part);
  if (web->decided)
    return web->shape;
  web->decided = true;
  if (!may_be_flat(web) || web->layout->count > web->widest || depth > FLAT_NESTING)
    return NULL;
  struct shape shape = {.may_be_nil = (web->facts & WEB_NIL) != 0};
  for (int i = 0; i < web->layout->count; i++) {
    const struct access *field = web->layout->members[i];
    shape.starts[i] = shape.width;
    add_field(webs->arena, &shape, field, decide(webs, &webs->of_access[field->id], depth + 1));
  }
  if (shape.may_be_nil)
    add_word(&shape, (struct word){.kind = VALUE_INT, .suffix = ".exists"});
  if (fits(web, &shape))
    web->shape = arena_copy(webs->arena, &shape, sizeof shape);
  return web->shape;
}

/* Making room.  */

/* The words keep the class of ACCESS, so that what is known of calls stays true.  */
static const struct access **split_access(struct unit *unit, const struct access *access,
                                          const struct shape *shape) {
  const struct access **words = NEW_ARRAY(unit->arena, const struct access *, shape->width);
  for (int i = 0; i < shape->width; i++) {
    struct access word = *access;
    word.value = VALUE_INT;
    word.name = arena_printf(unit->arena, "%s%s", access->name, shape->words[i].suffix);
    words[i] = unit_add_access(unit, word);
  }
  return words;
}

/* Says whether any member was split.  An array keeps its one member, which nothing uses now.  */
static bool rearrange(struct shapes *shapes, struct unit *unit, struct layout *layout) {
  access_vec members = {0};
  bool split = false;
  for (int i = 0; i < layout->count; i++) {
    const struct access *member = layout->members[i];
    struct new_place *place = &shapes->places[member->id];
    place->field = i;
    split |= place->words != NULL;
    for (int j = 0; j < width_of(shape_of(&shapes->webs.of_access[member->id])); j++)
      VEC_PUSH(unit->arena, members, place->words != NULL ? place->words[j] : member);
  }
  if (split && members.at[0]->kind == ACCESS_FIELD) {
    layout->members = members.at;
    layout->count = members.count;
    for (int i = 0; i < members.count; i++)
      unit->accesses.at[members.at[i]->id]->offset = TIGER_FIELDS_OFFSET + TIGER_WORD * i;
  }
  return split;
}

/* A debugger knows objects only as they were declared, so where any has changed it is told of no
   pointer.  */
static void split_statics(const struct shapes *shapes, struct unit *unit, struct proc *proc,
                          bool objects_changed) {
  for (int i = 0, count = proc->statics.count; i < count; i++) {
    struct access *variable = unit->accesses.at[proc->statics.at[i]->id];
    const struct access **words = shapes->places[variable->id].words;
    variable->diverted |= objects_changed && variable->value == VALUE_POINTER;
    for (int j = 0; words != NULL && j < shape_of(&shapes->webs.of_access[variable->id])->width;
         j++)
      unit_add_static(unit, proc, unit->accesses.at[words[j]->id]);
  }
}

static void change_memory(struct shapes *shapes, struct unit *unit) {
  shapes->places = NEW_ARRAY(unit->arena, struct new_place, unit->accesses.count);
  for (int id = 0, count = unit->accesses.count; id < count; id++) {
    const struct shape *shape = shape_of(&shapes->webs.of_access[id]);
    if (shape != NULL)
      shapes->places[id].words = split_access(unit, unit->accesses.at[id], shape);
  }
  bool objects_changed = false;
  shapes->declared = NEW_ARRAY(unit->arena, struct layout, unit->layouts.count);
  VEC_EACH(layout, unit->layouts) {
    shapes->declared[layout->id] = *layout;
    objects_changed |= rearrange(shapes, unit, layout);
  }
  VEC_EACH(proc, unit->all_procs)
    split_statics(shapes, unit, proc, objects_changed);
}

static void change_parameters(struct arena *arena, struct proc *proc, struct web *webs) {
  int_vec parameters = {0};
  for (int i = 0; i < proc->parameters.count; i++) {
    const struct shape *shape = shape_of(&webs[i]);
    if (shape == NULL)
      VEC_PUSH(arena, parameters, proc->parameters.at[i]);
    for (int j = 0; shape != NULL && j < shape->width; j++) {
      const char *name = proc->temps.at[proc->parameters.at[i]].name;
      name = arena_printf(arena, "%s%s", name, shape->words[j].suffix);
      VEC_PUSH(arena, parameters, temp_new(arena, &proc->temps, shape->words[j].kind, name));
    }
  }
  proc->parameters = parameters;
}

/* Any call is taken to change these statics.  */
static void add_results(struct shapes *shapes, struct unit *unit) {
  for (int i = 0; i < FLAT_WORDS; i++) {
    struct access *word =
        unit_add_access(unit, (struct access){.kind = ACCESS_VARIABLE,
                                              .value = VALUE_INT,
                                              .class = CLASS_OF_THE_REST,
                                              .name = arena_printf(unit->arena, "result.%d", i)});
    unit_add_static(unit, unit_main(unit), word);
    shapes->results[i] = word;
  }
  VEC_EACH(proc, unit->procs) {
    struct call_effects *effects = callee_prove(unit->arena, proc->callee);
    classes_add(&effects->writes, shapes->results[0]);
    classes_add(&effects->touches, shapes->results[0]);
  }
}

static void change_result(struct shapes *shapes, struct unit *unit, struct proc *proc) {
  const struct shape *shape = shape_of(&shapes->webs.of_proc[proc->id].result);
  if (shape == NULL)
    return;
  if (shapes->results[0] == NULL)
    add_results(shapes, unit);
  proc->callee->result = shape->words[shape->returned].kind;
  callee_prove(unit->arena, proc->callee)->impure = true;
}

static bool makes_records_often(const struct optimiser *optimiser) {
  VEC_EACH(proc, optimiser->unit->procs) {
    const struct ssa *ssa = summary_of(optimiser, proc)->ssa;
    if (ssa == NULL || !calls_in(ssa)->collects)
      continue;
    VEC_EACH(block, ssa->blocks)
      VEC_EACH(value, block->values)
        if (value->op == SSA_ALLOC && is_hot(ssa, block))
          return true;
  }
  return false;
}

/* A callee of which nothing is known may use any object, and call any function, as declared.  */
void choose_shapes(struct optimiser *optimiser) {
  struct unit *unit = optimiser->unit;
  if (call_effects(unit_main(unit)->callee)->calls_back || !makes_records_often(optimiser))
    return;
  struct shapes shapes = {.webs = find_webs(unit->arena, optimiser)};
  limit_widths(&shapes.webs, unit);
  bool any = false;
  VEC_EACH(web, shapes.webs.made)
    any |= decide(&shapes.webs, web, 0) != NULL;
  if (!any)
    return;
  change_memory(&shapes, unit);
  VEC_EACH(proc, unit->procs) {
    change_parameters(unit->arena, proc, shapes.webs.of_proc[proc->id].parameters);
    change_result(&shapes, unit, proc);
  }
  optimiser->shapes = arena_copy(unit->arena, &shapes, sizeof shapes);
}

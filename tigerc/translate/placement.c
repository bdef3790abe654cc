/* placement.c - a variable that escapes goes in memory, and any other in a temporary.  */
#include "translate/placement.h"

#include "translate/constants.h"
#include "translate/nesting.h"

static enum place choose_place(const struct lowering *l, const struct variable *variable) {
  const struct nesting *nesting = l->options.nesting;
  if (variable->is_global)
    return PLACE_STATIC;
  if (variable->escapes && (variable->assigned || !nesting->copies_unassigned))
    return nesting->place;
  return l->options.all_in_frame ? PLACE_FRAME : PLACE_TEMP;
}

static struct access *new_access(struct unit *unit, const struct variable *variable) {
  return unit_add_access(unit, (struct access){.kind = ACCESS_VARIABLE,
                                               .value = value_kind_of(variable->type),
                                               .name = variable->name.symbol->text,
                                               .at = variable->name.span.at});
}

/* Gives each variable of one KIND that is in one PLACE its word.  */
static void lay_out(struct lowering *l, enum place place, enum value_kind kind) {
  VEC_EACH(variable, l->program->variables) {
    const struct placement *placement = placement_of(l, variable);
    struct proc *owner = proc_of(l, variable->owner);
    if (placement->place != place || placement->access->value != kind)
      continue;
    if (place == PLACE_FRAME)
      frame_add(l->unit->arena, &owner->frame, placement->access);
    else
      unit_add_static(l->unit, owner, placement->access);
  }
}

void place_variables(struct lowering *l) {
  l->placements = NEW_ARRAY(l->unit->arena, struct placement, l->program->variables.count);
  l->lasts_to_return = NEW_ARRAY(l->unit->arena, bool, l->program->variables.count);
  if (l->options.find_constants)
    find_constants(l);
  VEC_EACH(variable, l->program->variables) {
    struct placement *placement = placement_of(l, variable);
    if (placement->place != PLACE_CONSTANT)
      placement->place = choose_place(l, variable);
    if (placement->place == PLACE_FRAME || placement->place == PLACE_STATIC)
      placement->access = new_access(l->unit, variable);
  }
  VEC_EACH(function, l->program->functions)
    exp_mark_lasting(function->body, l->lasts_to_return);
  /* The collector wants the pointers together, and the static ones first.  */
  lay_out(l, PLACE_STATIC, VALUE_POINTER);
  lay_out(l, PLACE_STATIC, VALUE_INT);
  if (l->options.nesting->prepare != NULL)
    l->options.nesting->prepare(l);
  lay_out(l, PLACE_FRAME, VALUE_POINTER);
  lay_out(l, PLACE_FRAME, VALUE_INT);
}

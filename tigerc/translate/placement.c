/* placement.c - a variable that escapes goes in memory, and any other in a temporary.  */
#include "translate/placement.h"

#include "translate/constants.h"
#include "translate/nesting.h"

static enum place choose_place(const struct lowering *l, const struct variable *variable) {
  const struct nesting *nesting = l->options.nesting;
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

/* Gives each variable of one KIND that is in memory its word.  */
static void lay_out(struct lowering *l, enum value_kind kind) {
  VEC_EACH(variable, l->program->variables) {
    const struct placement *placement = placement_of(l, variable);
    struct proc *owner = proc_of(l, variable->owner);
    if (value_kind_of(variable->type) != kind)
      continue;
    if (placement->place == PLACE_FRAME)
      frame_add(l->unit->arena, &owner->frame, placement->access);
    else if (placement->place == PLACE_STATIC)
      unit_add_static(l->unit, owner, placement->access);
  }
}

/* Nothing of its function runs after E.  */
static void note_last(struct lowering *l, const struct exp *e) {
  if (e->kind == EXP_LET) {
    VEC_EACH(dec, e->let.decs)
      if (dec.kind == DEC_VARIABLE)
        placement_of(l, dec.var.variable)->lasts_to_return = true;
    note_last(l, e->let.body);
  } else if (e->kind == EXP_SEQ && e->seq.count > 0) {
    note_last(l, VEC_LAST(e->seq));
  } else if (e->kind == EXP_IF) {
    note_last(l, e->branch.then);
    if (e->branch.otherwise != NULL)
      note_last(l, e->branch.otherwise);
  }
}

void place_variables(struct lowering *l) {
  l->placements = NEW_ARRAY(l->unit->arena, struct placement, l->program->variables.count);
  if (l->options.find_constants)
    find_constants(l);
  if (l->options.nesting->prepare != NULL)
    l->options.nesting->prepare(l);
  VEC_EACH(variable, l->program->variables) {
    struct placement *placement = placement_of(l, variable);
    if (placement->place != PLACE_CONSTANT)
      placement->place = choose_place(l, variable);
    if (placement->place == PLACE_FRAME || placement->place == PLACE_STATIC)
      placement->access = new_access(l->unit, variable);
  }
  VEC_EACH(function, l->program->functions)
    note_last(l, function->body);
  /* The collector wants the pointers together.  */
  lay_out(l, VALUE_POINTER);
  lay_out(l, VALUE_INT);
}

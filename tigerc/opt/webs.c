/* webs.c - finds the webs by unification (Steensgaard), in one walk over the program.
   Each field of a type is one place, whatever record it is in, and so are an array type's elements.
   A pointer that meets anything not known here is exposed.  */
#include "opt/webs.h"

#include "opt/frequency.h"

struct web *whole_web(struct web *part) {
  for (; part->same != NULL; part = part->same)
    if (part->same->same != NULL)
      part->same = part->same->same;
  return part;
}

static void note(struct web *web, unsigned facts) {
  if (web != NULL)
    whole_web(web)->facts |= facts;
}

/* Arrays that meet have elements that meet.  */
static void unite(struct web *a, struct web *b) {
  while (a != NULL && b != NULL && whole_web(a) != whole_web(b)) {
    struct web *kept = whole_web(a), *joined = whole_web(b);
    joined->same = kept;
    kept->facts |= joined->facts;
    if (kept->layout != NULL && joined->layout != NULL && kept->layout != joined->layout)
      kept->facts |= WEB_MIXED;
    a = kept->element;
    b = joined->element;
    kept->element = a != NULL ? a : b;
    kept->layout = kept->layout != NULL ? kept->layout : joined->layout;
    kept->subscripted = kept->subscripted != NULL ? kept->subscripted : joined->subscripted;
  }
}

/* The use of a field, which objects of another class in the same web may lack.  */
struct selection {
  struct web *record;
  const struct access *field;
};

typedef VEC(struct selection) selection_vec;

struct walk {
  struct webs *webs;
  selection_vec *selections;
  const struct ssa *ssa;
  struct proc_webs *own;
};

static struct web *web_of(const struct walk *w, const struct value *value) {
  if (value->kind != VALUE_POINTER || value->block == NULL)
    return NULL;
  if (w->own->values[value->id] == NULL)
    w->own->values[value->id] = NEW(w->webs->arena, struct web);
  return w->own->values[value->id];
}

static struct web *element_of(const struct walk *w, struct web *arrays) {
  struct web *web = whole_web(arrays);
  if (web->element == NULL) {
    web->element = NEW(w->webs->arena, struct web);
    web->element->facts = WEB_STORED;
    VEC_PUSH(w->webs->arena, w->webs->elements, web->element);
  }
  return web->element;
}

/* All types share one nil, so that joins no web.  */
static void flow(const struct walk *w, const struct value *value, struct web *web) {
  if (value->kind == VALUE_POINTER && value->op == SSA_CONST)
    note(web, WEB_NIL);
  unite(web, web_of(w, value));
}

static void visit_alloc(const struct walk *w, const struct value *alloc) {
  struct web *web = whole_web(web_of(w, alloc));
  note(web, web->layout != NULL && web->layout != alloc->layout ? WEB_MIXED : 0);
  web->layout = alloc->layout;
  note(web, is_hot(w->ssa, alloc->block) ? WEB_HOT : 0);
  VEC_PUSH(w->webs->arena, w->webs->made, web);
  for (int i = 0; i < alloc->args.count; i++)
    flow(w, alloc->args.at[i], &w->webs->of_access[alloc->layout->members[i]->id]);
}

static void visit_access(const struct walk *w, const struct value *value) {
  const struct access *access = value->access;
  struct web *place = &w->webs->of_access[access->id];
  flow(w, value->op == SSA_LOAD ? value : VEC_LAST(value->args), place);
  struct web *object = access->kind == ACCESS_VARIABLE ? NULL : web_of(w, value->args.at[0]);
  if (access->kind == ACCESS_ELEMENT && access->value == VALUE_POINTER && object != NULL) {
    unite(place, element_of(w, object));
    whole_web(object)->subscripted = access;
  }
  if (access->kind == ACCESS_FIELD && value->op == SSA_STORE)
    note(object, WEB_IDENTITY);
  if (access->kind == ACCESS_FIELD && object != NULL)
    VEC_PUSH(w->webs->arena, *w->selections, (struct selection){object, access});
}

static void visit_call(const struct walk *w, const struct value *call) {
  struct proc_webs *callee = &w->webs->of_proc[call->callee->proc->id];
  for (int i = 0; i < call->args.count; i++)
    flow(w, call->args.at[i], &callee->parameters[i]);
  flow(w, call, &callee->result);
}

static void note_args(const struct walk *w, const struct value *value, unsigned facts) {
  VEC_EACH(arg, value->args)
    note(web_of(w, arg), facts);
}

static void visit(const struct walk *w, const struct value *value) {
  struct value *const *args = value->args.at;
  if (value->op == SSA_PARAMETER) {
    flow(w, value, &w->own->parameters[value->parameter]);
  } else if (value->op == SSA_PHI || value->op == SSA_RETURN) {
    VEC_EACH(arg, value->args)
      flow(w, arg, value->op == SSA_PHI ? web_of(w, value) : &w->own->result);
  } else if (value->op == SSA_ALLOC) {
    visit_alloc(w, value);
  } else if (value->op == SSA_LOAD || value->op == SSA_STORE) {
    visit_access(w, value);
  } else if (value->op == SSA_CALL && value->callee->proc != NULL) {
    visit_call(w, value);
  } else if (is_routine_call(value, LIBRARY_NEW_POINTER_ARRAY)) {
    flow(w, args[1], element_of(w, web_of(w, value)));
  } else if (value->op == SSA_BRANCH) {
    if (!is_const(args[0], 0) && !is_const(args[1], 0))
      note_args(w, value, WEB_IDENTITY);
  } else if (value->op != SSA_CHECK) {
    note(web_of(w, value), WEB_EXPOSED);
    note_args(w, value, WEB_EXPOSED);
  }
}

/* Functions beyond the optimiser.  */

static void expose_calls_of(struct webs *webs, const struct proc *proc) {
  note(&webs->of_proc[proc->id].result, WEB_EXPOSED);
  for (int i = 0; i < proc->parameters.count; i++)
    note(&webs->of_proc[proc->id].parameters[i], WEB_EXPOSED);
}

static void expose_exp(struct webs *webs, const struct tree_exp *e) {
  if (e->kind == TREE_MEM)
    note(&webs->of_access[e->access->id], WEB_EXPOSED);
  if (e->kind == TREE_CALL && e->callee->proc != NULL)
    expose_calls_of(webs, e->callee->proc);
  for (int i = 0; i < e->count; i++) {
    if (e->kind == TREE_ALLOC)
      note(&webs->of_access[e->layout->members[i]->id], WEB_EXPOSED);
    expose_exp(webs, e->operands[i]);
  }
}

static void expose_proc(struct webs *webs, const struct proc *proc) {
  expose_calls_of(webs, proc);
  VEC_EACH(block, proc->blocks)
    VEC_EACH(stm, block->stms)
      for (int i = 0; i < stm->count; i++)
        expose_exp(webs, stm->operands[i]);
}

/* Such code may also make an array, or ask for its length, and name no element.  */
static void expose_elements(struct web *part) {
  struct web *web = whole_web(part);
  while ((web->facts & WEB_EXPOSED) != 0 && web->element != NULL &&
         (whole_web(web->element)->facts & WEB_EXPOSED) == 0) {
    web = whole_web(web->element);
    web->facts |= WEB_EXPOSED;
  }
}

static void expose_arrays(const struct webs *webs, const struct unit *unit) {
  for (int id = 0; id < unit->accesses.count; id++)
    expose_elements(&webs->of_access[id]);
  VEC_EACH(proc, unit->procs) {
    expose_elements(&webs->of_proc[proc->id].result);
    for (int i = 0; i < proc->parameters.count; i++)
      expose_elements(&webs->of_proc[proc->id].parameters[i]);
  }
}

static struct webs separate_webs(struct arena *arena, const struct unit *unit) {
  struct webs webs = {.arena = arena};
  webs.of_access = NEW_ARRAY(arena, struct web, unit->accesses.count);
  for (int id = 0; id < unit->accesses.count; id++)
    webs.of_access[id].facts = WEB_STORED;
  webs.of_proc = NEW_ARRAY(arena, struct proc_webs, unit->all_procs.count);
  VEC_EACH(proc, unit->all_procs) {
    webs.of_proc[proc->id].result.facts = WEB_RETURNED;
    webs.of_proc[proc->id].parameters = NEW_ARRAY(arena, struct web, proc->parameters.count);
  }
  return webs;
}

struct webs find_webs(struct arena *arena, const struct optimiser *optimiser) {
  struct webs webs = separate_webs(arena, optimiser->unit);
  selection_vec selections = {0};
  VEC_EACH(proc, optimiser->unit->procs) {
    struct walk w = {&webs, &selections, summary_of(optimiser, proc)->ssa, &webs.of_proc[proc->id]};
    if (w.ssa == NULL) {
      expose_proc(&webs, proc);
      continue;
    }
    w.own->values = NEW_ARRAY(arena, struct web *, w.ssa->value_count);
    VEC_EACH(block, w.ssa->blocks)
      SSA_EACH(value, block)
        visit(&w, value);
  }
  VEC_EACH(selection, selections)
    if (whole_web(selection.record)->layout != NULL &&
        !layout_has(whole_web(selection.record)->layout, selection.field))
      note(selection.record, WEB_MIXED);
  expose_arrays(&webs, optimiser->unit);
  return webs;
}

/* display.c - the display (Appel, chapter 6): one array of frames, indexed by depth.

   Entry D is the frame of the latest activation at depth D, so a variable of any enclosing function
   is two loads away, and nothing is passed at a call.  Only a function with a variable that escapes
   is ever looked for there.  It alone sets its entry, and puts the old one back as it returns.  */
#include "translate/nesting.h"

struct display {
  struct access **entries; /* By depth; static words.  */
  struct access **saved;   /* By function: the word of its frame for the old entry, or null.  */
  bool *is_sought;         /* By function: a nested function looks for its frame.  */
};

static struct access *new_word(struct lowering *l, const char *stem, int depth) {
  const char *name = arena_printf(l->unit->arena, "%s.%d", stem, depth);
  return unit_add_access(l->unit, (struct access){.kind = ACCESS_VARIABLE, .name = name});
}

static void prepare(struct lowering *l) {
  struct arena *arena = l->unit->arena;
  int functions = l->program->functions.count, depths = 0;
  struct display *display = l->nesting_state = NEW(arena, struct display);
  display->entries = NEW_ARRAY(arena, struct access *, functions);
  display->saved = NEW_ARRAY(arena, struct access *, functions);
  display->is_sought = NEW_ARRAY(arena, bool, functions);
  VEC_EACH(variable, l->program->variables)
    display->is_sought[variable->owner->id] |= variable->escapes && !variable->is_global;

  VEC_EACH(function, l->program->functions) {
    if (!display->is_sought[function->id])
      continue;
    for (; depths <= function->depth; depths++) {
      display->entries[depths] = new_word(l, "display", depths);
      unit_add_static(l->unit, unit_main(l->unit), display->entries[depths]);
    }
    if (function->parent != NULL) { /* Nothing ran before the main program.  */
      display->saved[function->id] = new_word(l, "saved display", function->depth);
      frame_add(arena, &proc_of(l, function)->frame, display->saved[function->id]);
    }
  }
}

static struct tree_exp *entry_of(const struct lowering *l, struct tree_builder *b,
                                 const struct function *function) {
  const struct display *display = l->nesting_state;
  return tree_mem(b, display->entries[function->depth], NULL, NULL);
}

static struct tree_exp *reach(struct lowering *l, struct tree_builder *b,
                              const struct variable *variable) {
  return tree_mem(b, placement_of(l, variable)->access, entry_of(l, b, variable->owner), NULL);
}

/* This code has no place in the source, or a debugger would step to the function's heading.  */
static void wrap(struct lowering *l, struct tree_builder *placed, struct wrapping *wrapping) {
  struct tree_builder *b = &(struct tree_builder){.arena = placed->arena, .proc = placed->proc};
  const struct display *display = l->nesting_state;
  const struct function *function = function_of(l, b->proc);
  if (!display->is_sought[function->id])
    return;
  struct tree_exp *entry = entry_of(l, b, function);
  if (display->saved[function->id] != NULL) {
    struct tree_exp *saved = tree_mem(b, display->saved[function->id], tree_fp(b), NULL);
    VEC_PUSH(b->arena, wrapping->entry, tree_move(b, saved, entry));
    VEC_PUSH(b->arena, wrapping->exit, tree_move(b, entry, saved));
  }
  VEC_PUSH(b->arena, wrapping->entry, tree_move(b, entry, tree_fp(b)));
}

static const char *describe(const struct lowering *l, const struct function *function) {
  const struct display *display = l->nesting_state;
  if (!display->is_sought[function->id])
    return "leaves the display alone";
  return arena_printf(l->unit->arena, "sets display.%d to its frame%s", function->depth,
                      display->saved[function->id] != NULL ? ", and restores it" : "");
}

const struct nesting nesting_by_display = {
    .place = PLACE_FRAME, .prepare = prepare, .reach = reach, .wrap = wrap, .describe = describe};

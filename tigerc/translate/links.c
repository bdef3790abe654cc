/* links.c - static links (Appel, chapters 6 and 7).

   Each function is passed the frame of the function around it, and keeps it in the first word of
   its own.  A variable N levels out is reached by following N links.  */
#include "translate/nesting.h"

#include "runtime/abi.h"

/* Longer chains are followed by a loop, to keep the code linear in the source.  */
enum { LONGEST_CHAIN = 12 };

/* Every frame has its link at one offset, so one access serves for them all.  */
static struct access *link_access(const struct lowering *l) {
  return l->nesting_state;
}

const struct access *link_in_frame(const struct lowering *l, const struct proc *proc) {
  access_vec words = proc->frame.words;
  return words.count > 0 && words.at[0] == link_access(l) ? words.at[0] : NULL;
}

static void keep_link_in_frame(struct lowering *l, const struct function *function) {
  struct proc *proc = proc_of(l, function);
  if (!function_is_nested(function))
    proc->frame.bytes = TIGER_WORD; /* The main program has the word, and no link.  */
  else if (link_in_frame(l, proc) == NULL)
    frame_add(l->unit->arena, &proc->frame, link_access(l));
}

/* Only nested functions and the debugger look for a link in the frame.  */
static void prepare(struct lowering *l) {
  l->nesting_state =
      unit_add_access(l->unit, (struct access){.kind = ACCESS_VARIABLE, .name = "static link"});
  VEC_EACH(function, l->program->functions) {
    if (l->options.all_in_frame)
      keep_link_in_frame(l, function);
    if (function_is_nested(function))
      keep_link_in_frame(l, function->parent);
  }
}

static void receive(struct lowering *l, struct tree_builder *b) {
  (void)l;
  struct proc *proc = b->proc;
  VEC_PUSH(b->arena, proc->parameters, temp_new(b->arena, &proc->temps, VALUE_INT, "link"));
}

static struct tree_exp *received_link(struct tree_builder *b) {
  return tree_temp(b, b->proc->parameters.at[0]);
}

static struct tree_exp *follow_in_loop(const struct lowering *l, struct tree_builder *b,
                                       struct tree_exp *first, int links) {
  struct tree_exp *frame = tree_temp(b, tree_new_temp(b, VALUE_INT));
  struct tree_exp *left = tree_temp(b, tree_new_temp(b, VALUE_INT));
  int again = tree_new_label(b), done = tree_new_label(b);
  struct tree_stm *loop = TREE_SEQ_OF(
      b, tree_move(b, frame, first), tree_move(b, left, tree_const(b, links)), tree_label(b, again),
      tree_move(b, frame, tree_mem(b, link_access(l), frame, NULL)),
      tree_move(b, left, tree_binop(b, BINOP_MINUS, left, tree_const(b, 1))),
      tree_cjump(b, RELOP_GT, left, tree_const(b, 0), again, done), tree_label(b, done));
  return tree_eseq(b, loop, frame);
}

/* The frame of FUNCTION, which is the current function or one around it.  */
static struct tree_exp *frame_of(const struct lowering *l, struct tree_builder *b,
                                 const struct function *function) {
  int links = function_of(l, b->proc)->depth - function->depth;
  struct tree_exp *frame = tree_fp(b);
  if (links > 0 && link_in_frame(l, b->proc) == NULL) {
    frame = received_link(b);
    links--;
  }
  if (links > LONGEST_CHAIN)
    return follow_in_loop(l, b, frame, links);
  for (; links > 0; links--)
    frame = tree_mem(b, link_access(l), frame, NULL);
  return frame;
}

static void pass(struct lowering *l, struct tree_builder *b, const struct function *callee,
                 tree_exp_vec *arguments) {
  VEC_PUSH(b->arena, *arguments, frame_of(l, b, callee->parent));
}

static struct tree_exp *reach(struct lowering *l, struct tree_builder *b,
                              const struct variable *variable) {
  return tree_mem(b, placement_of(l, variable)->access, frame_of(l, b, variable->owner), NULL);
}

static void wrap(struct lowering *l, struct tree_builder *b, struct wrapping *wrapping) {
  if (link_in_frame(l, b->proc) != NULL)
    VEC_PUSH(b->arena, wrapping->entry,
             tree_move(b, tree_mem(b, link_access(l), tree_fp(b), NULL), received_link(b)));
}

const struct nesting nesting_by_links = {.place = PLACE_FRAME,
                                         .prepare = prepare,
                                         .receive = receive,
                                         .pass = pass,
                                         .reach = reach,
                                         .wrap = wrap};

/* append.c - makes a chain of concats at once, and in the room after its first piece where nothing
   else holds that.  growth.c, chains.c and owners.c prepare the way, and this writes the code.

     s := concat(s, chr(c))      n := size(s)
                                 if s has room for n + 1 then (s[n] := c; size(s) := n + 1)
                                 else s := append(s, chr(c))

   Until now no length could change.  So that of a string that may be open is read by an access of
   its own from here on, which later passes do not take for a constant.  The tests before
   a vectorised loop do, and at worst find the string too short.  */
#include "opt/passes.h"

#include "opt/chains.h"
#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/owners.h"
#include "runtime/abi.h"

struct writer {
  struct cursor c;
  const struct unit *unit;
  const struct ownership *of; /* By the id of a value that was there before.  */
  bool is_hot;
};

/* A chain, with the sizes of its pieces and where they go.  */
struct plan {
  const struct value *chain;
  struct value *sizes[MOST_PIECES + 1], *starts[MOST_PIECES + 1], *total;
  int64_t least; /* Of the total.  */
};

/* The second arm is seldom taken.  */
static struct fork start_fork(struct writer *w, enum relop relop, struct value *left,
                              struct value *right) {
  struct ssa_block *testing = w->c.block;
  struct fork fork = fork_on(&w->c, (struct comparison){relop, left, right});
  expect_true(testing);
  return fork;
}

/* The upper half of a layout's first word is its size, which is 0 for a sealed string.  */
static struct fork fork_on_room(struct writer *w, const struct plan *plan) {
  const struct cursor *c = &w->c;
  struct value *layout = ssa_load(c, w->unit->open.header, plan->chain->args.at[0], NULL);
  struct value *word = ssa_load(c, w->unit->open.room, layout, NULL);
  struct value *bytes = ssa_with_const(c, BINOP_RSHIFT, word, 32);
  struct value *needed =
      ssa_with_const(c, BINOP_PLUS, plan->total, TIGER_ELEMENTS_OFFSET + TIGER_OPEN_SLACK);
  return start_fork(w, RELOP_LE, needed, bytes);
}

/* Pieces.  */

/* Whether STRING is a short one, made from the number that is its operand.  */
static bool is_coded(const struct value *string) {
  return string->op == SSA_CHAR || string->op == SSA_SHORT;
}

static bool is_at_most_a_byte(const struct value *piece) {
  return is_coded(piece) || is_routine_call(piece, LIBRARY_GETCHAR);
}

static void store_byte(const struct cursor *c, struct value *string, struct value *index,
                       struct value *byte) {
  ssa_add(c, SSA_STORE, VALUE_INT, 3, (struct value *[]){string, index, byte})->access =
      c->ssa->optimiser->unit->open.byte;
}

static void put_piece(const struct cursor *c, struct value *to, const struct plan *plan, int i) {
  struct value *piece = plan->chain->args.at[i], *at = plan->starts[i], *size = plan->sizes[i];
  if (is_run(piece)) {
    call_library(c, LIBRARY_PUT_RUN, 4, (struct value *[]){to, at, piece->args.at[0], size});
  } else if (piece->op == SSA_NAME && piece->literal->length <= STORED_BYTES) {
    for (int n = 0; n < piece->literal->length; n++)
      store_byte(c, to, n == 0 ? at : ssa_with_const(c, BINOP_PLUS, at, n),
                 ssa_const(c->ssa, (unsigned char)piece->literal->text[n]));
  } else if (is_coded(piece)) {
    store_byte(c, to, at, piece->args.at[0]);
  } else if (is_at_most_a_byte(piece)) {
    store_byte(c, to, at, ssa_load(c, c->ssa->optimiser->unit->byte, piece, ssa_const(c->ssa, 0)));
  } else {
    call_library(c, LIBRARY_PUT_STRING, 4, (struct value *[]){to, at, piece, size});
  }
}

/* Each piece overwrites the junk after the last, so the order matters.  */
static void fill(const struct cursor *c, struct value *string, const struct plan *plan, int first) {
  for (int i = first; i < plan->chain->args.count; i++)
    put_piece(c, string, plan, i);
  ssa_add(c, SSA_STORE, VALUE_INT, 2, (struct value *[]){string, plan->total})->access =
      c->ssa->optimiser->unit->open.length;
}

static const struct access *length_access(const struct writer *w, const struct value *string) {
  return w->of[string->id].may_be_open ? w->unit->open.length : w->unit->length;
}

static struct plan measure(const struct writer *w, const struct value *chain) {
  struct plan plan = {.chain = chain, .total = ssa_const(w->c.ssa, 0)};
  VEC_EACH(piece, chain->args) {
    struct value *size = size_of_piece(&w->c, piece, length_access(w, piece));
    plan.sizes[piece_index] = size;
    plan.starts[piece_index] = plan.total;
    plan.total = piece_index == 0 ? size : ssa_binop(&w->c, BINOP_PLUS, plan.total, size);
    plan.least += size->op == SSA_CONST ? size->constant : 0;
  }
  return plan;
}

/* Chains.  */

static bool tests_room(const struct writer *w, const struct value *chain) {
  return w->is_hot && w->of[chain->args.at[0]->id].may_be_open;
}

/* So that the usual arm need not compute a string that only the rare one wants.  */
static struct value *for_rare_arm(const struct cursor *rare, struct value *piece) {
  if (!is_coded(piece))
    return piece;
  struct value *copy = copy_of(rare, piece);
  ssa_append(rare, copy);
  return copy;
}

/* A string that grows in place is still in its home, so only the rare arm stores it there.  */
static struct value *append_one(struct writer *w, const struct value *chain) {
  struct value *string = chain->args.at[0];
  if (!tests_room(w, chain))
    return call_library(&w->c, LIBRARY_APPEND, 2, chain->args.at);
  struct plan plan = measure(w, chain);
  struct fork fork = fork_on_room(w, &plan);
  fill(&fork.yes, string, &plan, 1);
  struct value *piece = for_rare_arm(&fork.no, chain->args.at[1]);
  struct value *grown =
      call_library(&fork.no, LIBRARY_APPEND, 2, (struct value *[]){string, piece});
  if (w->of[chain->id].stays_home) {
    struct value *store = copy_of(&fork.no, w->of[chain->id].home);
    VEC_LAST(store->args) = grown;
    ssa_append(&fork.no, store);
    w->of[chain->id].home->removed = true;
  }
  return fork_join(&w->c, &fork, string, grown);
}

/* Gives a string with room for PLAN, that starts with START.  */
static struct value *reserve(struct writer *w, struct value *start, const struct plan *plan) {
  struct value *args[] = {start, plan->total};
  if (!tests_room(w, plan->chain))
    return call_library(&w->c, LIBRARY_RESERVE, 2, args);
  struct fork fork = fork_on_room(w, plan);
  return fork_join(&w->c, &fork, start, call_library(&fork.no, LIBRARY_RESERVE, 2, args));
}

/* A string of under two bytes must be the only one of its kind, which substring gives.  */
static struct value *unique_if_short(struct writer *w, struct value *string, struct value *size) {
  struct value *args[] = {string, ssa_const(w->c.ssa, 0), size};
  struct fork fork = start_fork(w, RELOP_GE, size, ssa_const(w->c.ssa, 2));
  return fork_join(&w->c, &fork, string, call_library(&fork.no, LIBRARY_SUBSTRING, 3, args));
}

static struct value *join_all(struct writer *w, const struct value *chain) {
  struct plan plan = measure(w, chain);
  struct value *first = chain->args.at[0], *string;
  bool grows = w->of[chain->id].may_be_open && !is_run(first);
  if (grows)
    string = reserve(w, first, &plan);
  else
    string = call_library(&w->c, LIBRARY_BLANK, 1, &plan.total);
  fill(&w->c, string, &plan, grows ? 1 : 0);
  return plan.least < 2 ? unique_if_short(w, string, plan.total) : string;
}

/* Null if it is best left to concat.  */
static struct value *write_chain(struct writer *w, const struct value *chain) {
  if (chain->args.count > 2 || is_run(chain->args.at[0]) || is_run(chain->args.at[1]))
    return join_all(w, chain);
  return w->of[chain->id].may_be_open ? append_one(w, chain) : NULL;
}

static void add_seals(struct writer *w, const struct value *user) {
  w->c.at = user->at;
  VEC_EACH(string, w->of[user->id].sealed)
    call_library(&w->c, LIBRARY_SEAL, 1, &string);
}

static void write_block(struct writer *w, struct ssa_block *block) {
  w->c.block = block;
  w->is_hot = is_hot(w->c.ssa, block);
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    add_seals(w, value);
    if (is_length(value))
      value->access = length_access(w, value->args.at[0]);
    struct value *result = is_concat(value) ? write_chain(w, value) : NULL;
    if (result != NULL)
      ssa_replace(value, result);
    else
      ssa_append(&w->c, value);
  }
  add_seals(w, w->c.block->end);
}

void append_in_place(struct ssa *ssa) {
  const struct growth *growth = growth_of(ssa->optimiser);
  if (growth == NULL)
    return;
  fuse_chains(ssa);
  struct arena arena = {0};
  struct writer w = {
      .c.ssa = ssa, .unit = ssa->optimiser->unit, .of = find_owners(&arena, ssa, growth)};
  for (int i = 0, count = ssa->blocks.count; i < count; i++)
    write_block(&w, ssa->blocks.at[i]);
  arena_free(&arena);
  ssa_tidy(ssa);
}

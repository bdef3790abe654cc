/* chains.c - fuses concats.  One whose result is only a piece of another need not be made, even if
   its size is asked for.

     t = concat(a, b)          n = size(a) + size(b)
     n = size(t)
     u = concat(c, t)          u = concat(c, a, b)  */
#include "opt/chains.h"

struct link {
  int size_uses;
  int pieces;
  bool fused;
  struct value *size; /* If it is fused, and has such uses.  */
};

struct value *copy_of(const struct cursor *c, const struct value *value) {
  struct value *copy = ssa_new_value(c, value->op, value->kind, value->args.count, value->args.at);
  struct value blank = *copy;
  *copy = *value;
  copy->id = blank.id;
  copy->args = blank.args;
  copy->block = blank.block;
  return copy;
}

struct value *size_of_piece(const struct cursor *c, struct value *piece,
                            const struct access *access) {
  if (is_run(piece))
    return piece->args.at[1];
  if (piece->op == SSA_NAME || piece->op == SSA_CHAR)
    return ssa_const(c->ssa, piece->op == SSA_NAME ? piece->literal->length : 1);
  return ssa_load(c, access, piece, NULL);
}

/* A piece from outside the chain's loop would be made again in each iteration.  */
static bool can_fuse(const struct link *links, const struct value *piece,
                     const struct value *chain) {
  return (is_concat(piece) || is_routine_call(piece, LIBRARY_REPEAT)) &&
         piece->uses == links[piece->id].size_uses + 1 &&
         piece->block->loop == chain->block->loop &&
         links[chain->id].pieces + links[piece->id].pieces <= MOST_PIECES;
}

/* The right operand goes first.  If the left does not fit, it can still be appended to.  */
static void choose_pieces(struct link *links, const struct value *chain) {
  links[chain->id].pieces = 2;
  for (int i = 1; i >= 0; i--) {
    const struct value *piece = chain->args.at[i];
    if (can_fuse(links, piece, chain)) {
      links[piece->id].fused = true;
      links[chain->id].pieces += is_concat(piece) ? links[piece->id].pieces - 1 : 0;
    }
  }
}

static void flatten(struct ssa *ssa, const struct link *links, struct value *chain) {
  value_vec pieces = {0};
  VEC_EACH(arg, chain->args) {
    if (is_concat(arg) && links[arg->id].fused) {
      VEC_EACH(piece, arg->args)
        VEC_PUSH(&ssa->arena, pieces, piece);
    } else {
      VEC_PUSH(&ssa->arena, pieces, arg);
    }
  }
  chain->args = pieces;
}

static struct value *total_size(const struct cursor *c, struct value *value) {
  const struct access *length = c->ssa->optimiser->unit->length;
  if (!is_concat(value))
    return size_of_piece(c, value, length);
  struct value *total = ssa_const(c->ssa, 0);
  VEC_EACH(piece, value->args)
    total = ssa_binop(c, BINOP_PLUS, total, size_of_piece(c, piece, length));
  return total;
}

static void rebuild(struct cursor *c, struct link *links) {
  value_vec values = ssa_take_values(c->block);
  VEC_EACH(value, values) {
    struct link *link = &links[value->id];
    c->at = value->at;
    if (is_concat(value))
      flatten(c->ssa, links, value);
    if (link->fused) {
      value->removed = true;
      link->size = link->size_uses > 0 ? total_size(c, value) : NULL;
    } else if (is_length(value) && links[value->args.at[0]->id].fused) {
      ssa_replace(value, links[value->args.at[0]->id].size);
    } else {
      ssa_append(c, value);
    }
  }
}

void fuse_chains(struct ssa *ssa) {
  struct link *links = NEW_ARRAY(&ssa->analysis, struct link, ssa->value_count);
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_length(value))
        links[value->args.at[0]->id].size_uses++;
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_concat(value))
        choose_pieces(links, value);
  VEC_EACH(block, ssa->blocks)
    rebuild(&(struct cursor){.ssa = ssa, .block = block}, links);
}

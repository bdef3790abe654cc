/* gvn.c - dominator-based value numbering (Briggs, Cooper and Simpson), with constant folding.

   One walk down the dominator tree simplifies each instruction and looks it up in a table of those
   that dominate it.  Loads take part too: each class of memory has a version, which is part of a
   load's key and changes wherever that class may have been written on the way.

     a = LOAD<p.x>(p)      key (LOAD p.x, version 0, p): new
     b = PLUS(a, i)        key (PLUS, a, i): new
     STORE<p.y>(p, b)      p.y goes to version 1, and (LOAD p.y, version 1, p) is known to be b
     c = LOAD<p.x>(p)      p.x is still at version 0, so c is a
     d = PLUS(i, c)        that is PLUS(i, a), and PLUS commutes, so d is b
     e = LOAD<p.y>(p)      e is b

   Checks and calls of pure functions are shared in the same way.  */
#include "opt/passes.h"

#include "opt/algebra.h"

/* What makes two instructions equal.  */
struct key {
  enum ssa_op op;
  int detail;  /* The operator, say, or the id of the access.  */
  int version; /* Of the memory that it reads.  */
  int count;
  struct value *const *args;
};

struct entry {
  struct key key;
  struct value *value;
  const struct ssa_block *block; /* It holds in the blocks that this dominates.  */
  struct entry *next;
};

struct version_change {
  int class, before;
  const struct ssa_block *block;
};

struct numbering {
  struct cursor c;
  struct arena arena;
  struct entry **buckets;
  unsigned mask;
  struct class_set loaded;  /* The only classes whose versions matter.  */
  struct class_set statics; /* Those among them that are variables.  */
  struct class_set *writes; /* By block, with those on the ways to it from its dominator.  */
  int *seen_for;            /* By block: the last join for which its writes were collected.  */
  int versions[CLASS_COUNT];
  int last_version;
  VEC(struct version_change) changes;
};

static void change_version(struct numbering *n, int class) {
  VEC_PUSH(&n->arena, n->changes, (struct version_change){class, n->versions[class], n->c.block});
  n->versions[class] = ++n->last_version;
}

static void change_versions(struct numbering *n, const struct class_set *written) {
  for (int i = 0; i < COUNT_OF(written->words); i++)
    for (uint64_t rest = written->words[i] & n->loaded.words[i]; rest != 0; rest &= rest - 1)
      change_version(n, 64 * i + __builtin_ctzll(rest));
}

/* A call counts as writing all statics: to load one again costs no more than to keep it.  */
static struct class_set writes_of(const struct numbering *n, ssa_block_vec blocks) {
  struct activity activity = activity_of(blocks);
  if (activity.calls)
    classes_unite(&activity.writes, &n->statics);
  return activity.writes;
}

/* What may be written between the end of BLOCK's dominator and its own start.  */
static struct class_set writes_on_the_way(struct numbering *n, const struct ssa_block *block) {
  if (is_header(block))
    return writes_of(n, block->loop->blocks);
  struct class_set written = {0};
  VEC_EACH(edge, block->predecessors)
    for (const struct ssa_block *b = edge.block;
         b != block->dominator && n->seen_for[b->id] != block->id; b = b->dominator) {
      n->seen_for[b->id] = block->id;
      classes_unite(&written, &n->writes[b->id]);
    }
  return written;
}

static bool commutes(struct key key) {
  return key.op == SSA_BINOP && binops[(enum binop)key.detail].commutes;
}

static bool same_key(struct key a, struct key b) {
  if (a.op != b.op || a.detail != b.detail || a.version != b.version || a.count != b.count)
    return false;
  if (commutes(a) && a.args[0] == b.args[1] && a.args[1] == b.args[0])
    return true;
  for (int i = 0; i < a.count; i++)
    if (a.args[i] != b.args[i])
      return false;
  return true;
}

/* The operands of one that commutes are added, so that their order does not matter.  */
static unsigned hash_of(struct key key) {
  const uint64_t odd = UINT64_C(0x9e3779b97f4a7c15);
  uint64_t hash = ((uint64_t)key.version * odd + (uint64_t)key.detail) * odd + key.op;
  for (int i = 0; i < key.count; i++)
    hash = (hash + (uint64_t)key.args[i]->id * 1021) * (commutes(key) ? 1 : odd);
  return (unsigned)(hash * odd >> 32);
}

/* The value known for KEY here; or, if there is none, VALUE, which is now known.  */
static struct value *look_up(struct numbering *n, struct key key, struct value *value) {
  struct entry **bucket = &n->buckets[hash_of(key) & n->mask];
  /* The walk never returns to a block that it has left, and the newest entries come first.  */
  while (*bucket != NULL && !dominates((*bucket)->block, n->c.block))
    *bucket = (*bucket)->next;
  for (const struct entry *entry = *bucket; entry != NULL; entry = entry->next)
    if (same_key(entry->key, key))
      return entry->value;
  struct entry entry = {key, value, n->c.block, *bucket};
  *bucket = arena_copy(&n->arena, &entry, sizeof entry);
  return value;
}

static struct key key_of(const struct value *value, int detail) {
  return (struct key){value->op, detail, 0, value->args.count, value->args.at};
}

static struct key place_key(const struct numbering *n, const struct access *access, int count,
                            struct value *const *args) {
  int version = access_is_immutable(access) ? 0 : n->versions[access->class];
  return (struct key){SSA_LOAD, access->id, version, count, args};
}

/* Later loads get what was stored.  */
static void note_store(struct numbering *n, const struct value *store) {
  change_version(n, store->access->class);
  look_up(n, place_key(n, store->access, store->args.count - 1, store->args.at),
          VEC_LAST(store->args));
}

static void note_alloc(struct numbering *n, struct value *alloc) {
  struct value *const *base = arena_copy(&n->arena, &alloc, sizeof(struct value *));
  for (int i = 0; i < alloc->args.count; i++)
    look_up(n, place_key(n, alloc->layout->members[i], 1, base), alloc->args.at[i]);
}

/* An equal call that came first has returned, so this one would too.  Those that give a pointer are
   left alone: sharing their results would keep large strings alive.  */
static struct value *number_call(struct numbering *n, struct value *call) {
  const struct call_effects *effects = call_effects(call->callee);
  change_versions(n, &n->statics);
  change_versions(n, &effects->writes);
  if (effects->impure || call->kind != VALUE_INT)
    return call;
  return look_up(n, key_of(call, call->callee->id), call);
}

/* A check that must pass gives way to any value, since nothing uses one.  */
static struct value *number_check(struct numbering *n, struct value *check) {
  struct comparison test = comparison_of(n->c.ssa, check);
  if (compare_values(test.relop, test.left, test.right) == ALWAYS)
    return test.left;
  return look_up(n, key_of(check, 0), check);
}

/* The value to use for VALUE: maybe itself.  */
static struct value *number(struct numbering *n, struct value *value) {
  switch (value->op) {
  case SSA_PHI: return look_up(n, key_of(value, value->block->id), value);
  case SSA_BINOP: return look_up(n, key_of(value, (int)value->binop), value);
  case SSA_SELECT: return look_up(n, key_of(value, (int)value->relop), value);
  case SSA_SHORT:
  case SSA_CHAR: return look_up(n, key_of(value, 0), value);
  case SSA_LOAD:
    return look_up(n, place_key(n, value->access, value->args.count, value->args.at), value);
  case SSA_CALL: return number_call(n, value);
  case SSA_CHECK: return number_check(n, value);
  case SSA_STORE: note_store(n, value); return value;
  case SSA_ALLOC: note_alloc(n, value); return value;
  case SSA_PARAMETER: return value;
  case SSA_CONST:
  case SSA_NAME:
  case SSA_GET:
  case SSA_SET:
  case SSA_JUMP:
  case SSA_BRANCH:
  case SSA_SWITCH:
  case SSA_RETURN:
  case SSA_TAIL_CALL:
  case SSA_UNREACHABLE: break;
  }
  internal_error("number_values: %s among the values of a block", operations[value->op].name);
}

static void visit(struct numbering *n, struct value *value) {
  value_vec *values = &n->c.block->values;
  int before = values->count;
  n->c.at = value->at;
  ssa_resolve_args(value);
  struct value *simpler = simplify(&n->c, value);
  if (simpler == NULL) {
    struct value *known = number(n, value);
    if (known == value)
      ssa_append(&n->c, value);
    else
      ssa_replace(value, known);
    return;
  }
  /* The instructions that the rule made need the same treatment.  */
  value_vec made = {NULL, values->count - before, 0};
  if (made.count > 0)
    made.at = arena_copy(&n->arena, values->at + before, (size_t)made.count * sizeof(value));
  values->count = before;
  ssa_replace(value, simpler);
  VEC_EACH(part, made)
    visit(n, part);
}

static void visit_branch(struct numbering *n, struct ssa_block *block) {
  struct value *branch = block->end;
  simplify_comparison(n->c.ssa, branch);
  enum truth truth = compare_values(branch->relop, branch->args.at[0], branch->args.at[1]);
  if (truth != SOMETIMES)
    ssa_keep_successor(n->c.ssa, block, truth == ALWAYS ? IF_TRUE : IF_FALSE);
}

/* With all edges into it known, a phi may turn out to have one value.  */
static void visit_phi(struct numbering *n, struct value *phi) {
  ssa_resolve_args(phi);
  int same = 1;
  while (same < phi->args.count && phi->args.at[same] == phi->args.at[0])
    same++;
  struct value *known = same == phi->args.count ? phi->args.at[0] : number(n, phi);
  if (known != phi)
    ssa_replace(phi, known);
}

static bool is_reached(const struct ssa_block *block) {
  int latches = is_header(block) ? 1 : 0;
  return block->id == 0 || block->predecessors.count > latches;
}

static void visit_block(struct numbering *n, struct ssa_block *block) {
  n->c.block = block;
  while (n->changes.count > 0 && !dominates(VEC_LAST(n->changes).block, block)) {
    struct version_change change = VEC_POP(n->changes);
    n->versions[change.class] = change.before;
  }
  n->writes[block->id] = writes_on_the_way(n, block);
  change_versions(n, &n->writes[block->id]);
  struct class_set own = writes_of(n, only_block(&block));
  classes_unite(&n->writes[block->id], &own);

  VEC_EACH(phi, block->phis)
    visit_phi(n, phi);
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values)
    visit(n, value);
  ssa_resolve_args(block->end);
  if (block->end->op == SSA_BRANCH)
    visit_branch(n, block);
}

void number_values(struct ssa *ssa) {
  struct numbering n = {.c = {.ssa = ssa}, .mask = 63};
  unsigned count = 0;
  VEC_EACH(block, ssa->blocks) {
    count += (unsigned)(block->phis.count + block->values.count);
    VEC_EACH(value, block->values)
      if (value->op == SSA_LOAD)
        classes_add(value->access->kind == ACCESS_VARIABLE ? &n.statics : &n.loaded, value->access);
  }
  classes_unite(&n.loaded, &n.statics);
  while (n.mask < count)
    n.mask = 2 * n.mask + 1;
  n.buckets = NEW_ARRAY(&n.arena, struct entry *, n.mask + 1);
  n.writes = NEW_ARRAY(&n.arena, struct class_set, ssa->blocks.count);
  n.seen_for = NEW_ARRAY(&n.arena, int, ssa->blocks.count);
  /* Cutting off dead blocks as they come keeps their values out of the phis further on.  */
  VEC_EACH(block, ssa->blocks) {
    if (is_reached(block))
      visit_block(&n, block);
    else
      ssa_keep_successor(ssa, block, -1);
  }
  arena_free(&n.arena);
  ssa_tidy(ssa);
}

/* rename.c - places phis at the iterated dominance frontier, and renames from the top down.  */
#include "opt/rename.h"

#include "opt/passes.h"

int ssa_new_variable(struct ssa *ssa, enum value_kind kind, const char *name) {
  VEC_PUSH(&ssa->arena, ssa->variables, (struct temp){.kind = kind, .name = name});
  return ssa->variables.count - 1;
}

struct value *ssa_get(const struct cursor *c, int variable) {
  struct value *get = ssa_add(c, SSA_GET, c->ssa->variables.at[variable].kind, 0, NULL);
  get->variable = variable;
  return get;
}

void ssa_set(const struct cursor *c, int variable, struct value *value) {
  ssa_add(c, SSA_SET, VALUE_INT, 1, &value)->variable = variable;
}

void ssa_divert(struct ssa *ssa, struct value *access, int variable) {
  ssa->optimiser->unit->accesses.at[access->access->id]->diverted = true;
  access->op = access->op == SSA_LOAD ? SSA_GET : SSA_SET;
  access->variable = variable;
}

struct demotion {
  struct ssa *ssa;
  const int *regions;
  int known;      /* The values from before it began.  */
  int *variables; /* By value id, plus one.  */
  value_vec demoted;
};

/* Makes *ARG available at the cursor.  */
static void fetch(struct demotion *d, const struct cursor *c, struct value **arg) {
  struct value *value = *arg;
  int region = value->block == NULL || value->id >= d->known ? 0 : d->regions[value->block->id];
  if (region == 0 || region == d->regions[c->block->id])
    return;
  if (d->variables[value->id] == 0) {
    d->variables[value->id] = 1 + ssa_new_variable(d->ssa, value->kind, value->name);
    VEC_PUSH(&d->ssa->analysis, d->demoted, value);
  }
  *arg = ssa_get(c, d->variables[value->id] - 1);
}

void ssa_demote(struct ssa *ssa, const int *regions) {
  struct demotion d = {
      ssa, regions, ssa->value_count, NEW_ARRAY(&ssa->analysis, int, ssa->value_count), {0}};
  VEC_EACH(block, ssa->blocks) {
    struct cursor c = {ssa, block, block->end->at};
    value_vec values = ssa_take_values(block);
    for (int i = 0; i <= values.count; i++) {
      struct value *user = i < values.count ? values.at[i] : block->end;
      for (int j = 0; j < user->args.count; j++)
        fetch(&d, &c, &user->args.at[j]);
      ssa_append(&c, user);
    }
    VEC_EACH(edge, block->successors)
      VEC_EACH(phi, edge.block->phis)
        fetch(&d, &c, &phi->args.at[edge.index]);
  }
  VEC_EACH(value, d.demoted)
    ssa_set(&(struct cursor){ssa, value->block, value->at}, d.variables[value->id] - 1, value);
}

struct variable_facts {
  ssa_block_vec set_in;
  bool crosses_blocks;
  int first, last; /* The ids of the first and last blocks that mention it; FIRST plus one.  */
  struct value *current;
};

struct renamer {
  struct ssa *ssa;
  struct arena arena;
  struct variable_facts *facts;
  int first_phi; /* The least id of a phi that stands for a variable.  */
  int64_t phi_arguments;
  VEC(struct binding {
    int variable;
    struct value *before;
    const struct ssa_block *block;
  })
  bindings;
};

static void survey(struct renamer *r) {
  VEC_EACH(block, r->ssa->blocks)
    VEC_EACH(value, block->values) {
      if (value->op != SSA_GET && value->op != SSA_SET)
        continue;
      struct variable_facts *facts = &r->facts[value->variable];
      facts->first = facts->first == 0 ? block->id + 1 : facts->first;
      facts->last = block->id;
      if (facts->set_in.count > 0 && VEC_LAST(facts->set_in) == block)
        continue;
      if (value->op == SSA_SET)
        VEC_PUSH(&r->arena, facts->set_in, block);
      else
        facts->crosses_blocks = true;
    }
}

static ssa_block_vec *find_frontiers(struct renamer *r) {
  ssa_block_vec *frontiers = NEW_ARRAY(&r->arena, ssa_block_vec, r->ssa->blocks.count);
  VEC_EACH(join, r->ssa->blocks)
    VEC_EACH(edge, join->predecessors)
      for (const struct ssa_block *b = edge.block; b != join->dominator; b = b->dominator) {
        if (frontiers[b->id].count > 0 && VEC_LAST(frontiers[b->id]) == join)
          break;
        VEC_PUSH(&r->arena, frontiers[b->id], join);
      }
  return frontiers;
}

/* A variable is set before it is read, so it is dead outside what is dominated by the deepest
   block that dominates all its mentions.  Stopping there keeps nested conditionals linear.  */
static void place_phis(struct renamer *r, int variable, const ssa_block_vec *frontiers,
                       int *has_phi) {
  struct variable_facts *facts = &r->facts[variable];
  int deepest = 0;
  VEC_EACH(block, facts->set_in)
    VEC_EACH(join, frontiers[block->id]) {
      const struct ssa_block *above = join->dominator;
      if (above->id < facts->first && facts->last <= above->last_dominated) {
        if (above->id < deepest)
          continue;
        deepest = above->id;
      }
      if (has_phi[join->id] == variable + 1)
        continue;
      has_phi[join->id] = variable + 1;
      struct temp about = r->ssa->variables.at[variable];
      struct value *phi =
          ssa_add(&(struct cursor){r->ssa, join, join->end->at}, SSA_PHI, about.kind, 0, NULL);
      int count = join->predecessors.count;
      phi->args = (value_vec){NEW_ARRAY(&r->ssa->arena, struct value *, count), count, count};
      r->phi_arguments += count;
      phi->variable = variable;
      phi->name = about.name;
      VEC_PUSH(&r->arena, facts->set_in, join);
    }
}

static void bind(struct renamer *r, const struct ssa_block *block, int variable,
                 struct value *value) {
  VEC_PUSH(&r->arena, r->bindings, (struct binding){variable, r->facts[variable].current, block});
  r->facts[variable].current = value;
  if (value->name == NULL && value->block != NULL)
    value->name = r->ssa->variables.at[variable].name;
}

static struct value *current(struct renamer *r, int variable) {
  struct value *value = r->facts[variable].current;
  return value != NULL ? value : ssa_zero(r->ssa, r->ssa->variables.at[variable].kind);
}

static void rename_block(struct renamer *r, const struct ssa_block *block) {
  while (r->bindings.count > 0 && !dominates(VEC_LAST(r->bindings).block, block)) {
    struct binding binding = VEC_POP(r->bindings);
    r->facts[binding.variable].current = binding.before;
  }
  VEC_EACH(phi, block->phis)
    if (phi->id >= r->first_phi)
      bind(r, block, phi->variable, phi);
  VEC_EACH(value, block->values) {
    if (value->op == SSA_GET) {
      ssa_replace(value, current(r, value->variable));
    } else if (value->op == SSA_SET) {
      bind(r, block, value->variable, ssa_resolve(value->args.at[0]));
      value->removed = true;
    }
  }
  VEC_EACH(edge, block->successors)
    VEC_EACH(phi, edge.block->phis)
      if (phi->id >= r->first_phi)
        phi->args.at[edge.index] = current(r, phi->variable);
}

bool ssa_rename_within(struct ssa *ssa, int64_t most) {
  ssa_tidy(ssa);
  if (ssa->variables.count == 0)
    return true;
  struct renamer r = {.ssa = ssa, .first_phi = ssa->value_count};
  r.facts = NEW_ARRAY(&r.arena, struct variable_facts, ssa->variables.count);
  survey(&r);
  const ssa_block_vec *frontiers = find_frontiers(&r);
  int *has_phi = NEW_ARRAY(&r.arena, int, ssa->blocks.count);
  for (int variable = 0; variable < ssa->variables.count; variable++) {
    if (r.facts[variable].crosses_blocks)
      place_phis(&r, variable, frontiers, has_phi);
    if (r.phi_arguments > most) {
      arena_free(&r.arena);
      return false;
    }
  }
  VEC_EACH(block, ssa->blocks)
    rename_block(&r, block);
  ssa->variables.count = 0;
  arena_free(&r.arena);
  remove_dead_phis(ssa);
  return true;
}

void ssa_rename(struct ssa *ssa) {
  ssa_rename_within(ssa, INT64_MAX);
}

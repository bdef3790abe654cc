/* members.c - a digital search tree: the digits of a key, lowest first, lead down to its node.  */
#include "front/members.h"

enum { RADIX = 4 };

struct member_table {
  const struct function *member;
  const struct member_table *below[RADIX];
};

static int key_of(enum role role, const struct symbol *name) {
  return 2 * name->id + (role == ROLE_METHOD ? 1 : 0);
}

static bool is_at(const struct member_table *node, int key) {
  return key_of(node->member->role, node->member->member) == key;
}

const struct member_table *members_with(struct arena *arena, const struct member_table *table,
                                        const struct function *member) {
  int key = key_of(member->role, member->member);
  const struct member_table *root, **link = &root;
  for (int digits = key;; digits /= RADIX) {
    struct member_table *copy = NEW(arena, struct member_table);
    *link = copy;
    if (table != NULL)
      *copy = *table;
    if (table == NULL || is_at(table, key)) {
      copy->member = member;
      return root;
    }
    link = &copy->below[digits % RADIX];
    table = *link;
  }
}

const struct function *members_find(const struct member_table *table, enum role role,
                                    const struct symbol *name) {
  int key = key_of(role, name);
  for (int digits = key; table != NULL && !is_at(table, key); digits /= RADIX)
    table = table->below[digits % RADIX];
  return table == NULL ? NULL : table->member;
}

static void collect(struct arena *arena, const struct member_table *table,
                    const_function_vec *all) {
  if (table == NULL)
    return;
  VEC_PUSH(arena, *all, table->member);
  for (int i = 0; i < RADIX; i++)
    collect(arena, table->below[i], all);
}

const_function_vec members_all(struct arena *arena, const struct member_table *table) {
  const_function_vec all = {0};
  collect(arena, table, &all);
  return all;
}

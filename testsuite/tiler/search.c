/* search.c - tries every tiling of a tree, one whole tiling at a time.  It matches the text of each
   pattern for itself, and keeps no cost for any node.  */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "tiler.h"

enum { MOST_TASKS = 64, LONGEST_NAME = 16, LONGEST_CHAIN = 4 };

/* A node that is still to be made a nonterminal, after CHAIN chains in a row.  */
struct task {
  struct node *node;
  char goal[LONGEST_NAME];
  int chain;
};

struct agenda {
  int count;
  struct task at[MOST_TASKS];
};

struct fitting {
  const char *text;
  struct agenda *agenda;
  int chain;
  const struct node *root, *place; /* Rows repeat only the first kid of their root.  */
};

/* Like the tiler, it takes no tree with a NAME, a SELECT or a CHAR for a repeat.  */
static bool equal(const struct node *a, const struct node *b) {
  if (a->op != b->op || a->count != b->count || a->op == NODE_NAME || a->op == NODE_SELECT ||
      a->op == NODE_CHAR)
    return false;
  for (int i = 0; i < a->count; i++)
    if (!equal(&a->kids[i], &b->kids[i]))
      return false;
  return a->op == NODE_CONST  ? a->exp->constant == b->exp->constant
         : a->op == NODE_TEMP ? a->exp->temp == b->exp->temp
                              : a->op != NODE_MEM || a->exp->access == b->exp->access;
}

static void add_task(struct fitting *f, struct node *node, const char *name, size_t length) {
  if (f->agenda->count == MOST_TASKS)
    internal_error("the tree is too large to search");
  struct task *task = &f->agenda->at[f->agenda->count++];
  *task = (struct task){.node = node, .chain = node == f->root ? f->chain + 1 : 0};
  memcpy(task->goal, name, length);
}

/* Reads one pattern, and adds its leaves to the agenda.  */
static bool fit(struct fitting *f, struct node *node) {
  bool repeats = *f->text == '=';
  const char *name = f->text + repeats;
  size_t length = 0;
  while (isalpha((unsigned char)name[length]) || name[length] == '_')
    length++;
  f->text = name + length + (isdigit((unsigned char)name[length]) ? 1 : 0);
  if (repeats || *name == '_')
    return !repeats || equal(node, f->place);
  if (islower((unsigned char)*name)) {
    add_task(f, node, name, length);
    return true;
  }
  const char *op = node_operator_names[node->op];
  if (strncmp(op, name, length) != 0 || op[length] != '\0')
    return false;
  if (*f->text == ' ')
    return strtoll(f->text, (char **)&f->text, 10) == node->exp->constant;
  if (*f->text != '(')
    return node->count == 0;
  length = strcspn(f->text + 1, ".(),");
  if (f->text[1 + length] == '.') {
    for (int i = 0; i < node->count; i++)
      add_task(f, &node->kids[i], f->text + 1, length);
    f->text = strchr(f->text, ')') + 1;
    return true;
  }
  int kid = 0;
  for (; *f->text != ')'; kid++) {
    f->text += kid == 0 ? strlen("(") : strlen(", ");
    if (kid == node->count || !fit(f, &node->kids[kid]))
      return false;
  }
  f->text++;
  return kid == node->count;
}

static bool applies(const struct tile_row *row, const struct task *task, struct agenda *agenda) {
  struct fitting f = {row->pattern, agenda, task->chain, task->node, task->node->kids};
  return strcmp(row->nonterminal, task->goal) == 0 && fit(&f, task->node) &&
         (row->condition == NULL || row->condition(task->node));
}

static void search(const struct grammar *grammar, struct agenda *agenda, int cost, int *least) {
  if (agenda->count == 0) {
    *least = *least == NO_COVER || cost < *least ? cost : *least;
    return;
  }
  int rest = agenda->count - 1;
  struct task task = agenda->at[rest];
  for (int i = 0; i < grammar->tiles.count && task.chain <= LONGEST_CHAIN; i++) {
    const struct tile_row *row = grammar->tiles.at[i].row;
    agenda->count = rest;
    if (applies(row, &task, agenda))
      search(grammar, agenda, cost + row->cost, least);
  }
  agenda->at[rest] = task;
  agenda->count = rest + 1;
}

int cheapest_tiling(const struct grammar *grammar, struct node *root) {
  int least = NO_COVER;
  search(grammar, &(struct agenda){1, {{root, "stm", 0}}}, 0, &least);
  return least;
}

int chosen_cost(const struct grammar *grammar, struct node *root, bool *used) {
  struct agenda agenda = {1, {{root, "stm", 0}}};
  int cost = 0;
  while (agenda.count > 0) {
    struct task task = agenda.at[--agenda.count];
    int goal = 0;
    while (strcmp(grammar->nonterminals.at[goal], task.goal) != 0)
      goal++;
    if (!node_reaches(task.node, goal) || task.chain > LONGEST_CHAIN)
      return NO_COVER;
    const struct tile *tile = chosen_tile(grammar, (struct leaf){task.node, goal});
    if (!applies(tile->row, &task, &agenda))
      return NO_COVER;
    used[tile->number] = true;
    cost += tile->row->cost;
  }
  return cost;
}

/* story.c - records what the register allocator does.  */
#include "back/story.h"

void story_begin_round(struct story *story) {
  if (story != NULL)
    VEC_PUSH(story->arena, story->rounds, (struct round){0});
}

void story_add_graph(struct story *story, const struct interference *graph) {
  if (story == NULL)
    return;
  struct round *round = &VEC_LAST(story->rounds);
  for (int temp = FIRST_TEMP; temp < graph->count; temp++) {
    const struct interference_node *node = &graph->nodes[temp];
    if (node->present) {
      VEC_PUSH(story->arena, round->nodes, temp);
      VEC_PUSH(story->arena, round->costs, node->spill_cost);
    }
    for (register_set rest = node->forbidden; rest != 0; rest &= rest - 1)
      VEC_PUSH(story->arena, round->edges, (struct edge){__builtin_ctz(rest), temp});
    VEC_EACH(other, node->neighbours)
      if (other < temp)
        VEC_PUSH(story->arena, round->edges, (struct edge){other, temp});
  }
  VEC_EACH(move, graph->moves)
    VEC_PUSH(story->arena, round->moves, (struct edge){move.from, move.to});
}

void story_add_step(struct story *story, struct step step) {
  if (story != NULL)
    VEC_PUSH(story->arena, VEC_LAST(story->rounds).steps, step);
}

/* destination.c - prints the rewriting of a MOVE to an ESEQ, which no Tiger program makes.  */
#include <stdlib.h>

#include "driver/stop.h"
#include "inspect/rewrites.h"

int main(void) {
  stop_by_exiting();
  struct arena arena = {0};
  struct proc proc = {.name = "f", .symbol = "f"};
  struct tree_builder *b = &(struct tree_builder){.arena = &arena, .proc = &proc};
  const struct access x = {.kind = ACCESS_VARIABLE, .value = VALUE_INT, .name = "x"};
  struct tree_exp *address = tree_temp(b, tree_new_temp(b, VALUE_INT));
  struct tree_exp *value = tree_temp(b, tree_new_temp(b, VALUE_INT));
  struct tree_exp *place = tree_mem(b, &x, tree_eseq(b, tree_label(b, 2), address), NULL);
  proc.body = tree_move(b, tree_eseq(b, tree_label(b, 1), place), value);
  print_rewrites(&(struct printer){.out = stdout}, &proc, &(int){0});
  arena_free(&arena);
  return EXIT_SUCCESS;
}

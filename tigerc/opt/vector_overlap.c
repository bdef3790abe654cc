/* vector_overlap.c - dependence distances.

   A kernel does each access for several iterations before the next access.  That is wrong only if
   the next one leads it: if it comes to an element a few iterations sooner, and one of them writes.

     a[i] := a[i - 1]      the store leads the load by 1: wrong
     a[i] := a[i + 1]      by -1: right  */
#include "opt/vector_plan.h"

static void add_pair(struct leads *leads, const struct vector_plan *p,
                     const struct kernel_node *earlier, const struct kernel_node *later) {
  const struct stream *a = &p->streams.at[earlier->stream], *b = &p->streams.at[later->stream];
  int64_t lead = a->step * (later->constant - earlier->constant);
  int64_t whole = lead + a->step * (b->constant - a->constant);
  if (same_terms(a, b) && (whole <= 0 || whole >= VECTOR_DISTANCE))
    return;
  *leads = (struct leads){.any = true,
                          .sure = same_terms(a, b) || a->step != b->step,
                          .least = lead < leads->least ? lead : leads->least,
                          .most = lead > leads->most ? lead : leads->most};
}

struct leads vector_leads(const struct vector_plan *p, int earlier, int later) {
  struct leads leads = {.least = INT64_MAX, .most = INT64_MIN};
  const struct kernel_node *nodes = p->kernel.nodes.at;
  if (p->streams.at[earlier].access != p->streams.at[later].access)
    return leads;
  for (int a = 0; a < p->kernel.nodes.count; a++) {
    if (!kernel_op_accesses(nodes[a].op) || nodes[a].stream != earlier)
      continue;
    for (int b = a + 1; b < p->kernel.nodes.count; b++)
      if (kernel_op_accesses(nodes[b].op) && nodes[b].stream == later &&
          (nodes[a].op == KERNEL_STORE || nodes[b].op == KERNEL_STORE))
        add_pair(&leads, p, &nodes[a], &nodes[b]);
  }
  return leads;
}

/* What is not sure to be wrong is left to tests before the loop.  */
const char *vector_find_overlap(const struct vector_plan *p) {
  for (int a = 0; a < p->streams.count; a++)
    for (int b = 0; b < p->streams.count; b++)
      if (p->streams.at[a].object == p->streams.at[b].object && vector_leads(p, a, b).sure)
        return "an iteration changes an element that another uses";
  return NULL;
}

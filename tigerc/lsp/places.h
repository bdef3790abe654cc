/* places.h - the name at the cursor, and all the places that name the same thing.  */
#ifndef TIGERC_LSP_PLACES_H
#define TIGERC_LSP_PLACES_H

#include "lsp/features.h"

/* The one that the cursor is in, or else just after.  Null if there is none.  */
const struct occurrence *occurrence_at(const struct query *query);

struct name_place {
  struct file_text *file;
  struct span span;
  bool is_declaration;
};

typedef VEC(struct name_place) place_vec;

/* In all the open documents and what they import, by file and then in order, each once.  */
place_vec places_of(const struct query *query, struct entity entity);

#endif

/* origins.h - which functions, or objects of which classes, each call can be made on.  */
#ifndef TIGERC_TRANSLATE_ORIGINS_H
#define TIGERC_TRANSLATE_ORIGINS_H

#include "translate/captures.h"

/* With more, any of its type is assumed.  That keeps the work linear.  */
enum { MOST_ORIGINS = 8 };

/* Ids of classes, or numbers of function values.  */
struct origins {
  bool is_any;
  int count;
  int at[MOST_ORIGINS];
};

/* Gives a NUMBER to each call of a method or of a value, and by that, the origins of its subject.
 */
const struct origins *find_origins(struct arena *arena, const struct captures *captures);

#endif

/* places.h - the table by which a failing program lists its calls: tiger_code in runtime/abi.h.  */
#ifndef TIGERC_X86_DEBUG_PLACES_H
#define TIGERC_X86_DEBUG_PLACES_H

#include <stdio.h>

#include "x86/debug/scopes.h"

/* The code from LABEL up to the next stretch.  */
struct stretch {
  int label;
  int frame_bytes;
  const struct function *function; /* In whose text AT lies.  */
  struct position at;
};

typedef VEC(struct stretch) stretch_vec;

/* Whether code that is like NEXT may just lengthen the last of STRETCHES.  */
bool stretch_goes_on(stretch_vec stretches, struct stretch next);

/* The last of STRETCHES ends at the label END.  */
void places_write(FILE *out, const struct source *source, const struct debug_scopes *scopes,
                  stretch_vec stretches, int end);

#endif

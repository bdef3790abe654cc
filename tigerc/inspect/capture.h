/* capture.h - catches what a dump prints, so that a graph or the report can quote it.  */
#ifndef TIGERC_INSPECT_CAPTURE_H
#define TIGERC_INSPECT_CAPTURE_H

#include "support/memory_stream.h"
#include "support/printer.h"

struct capture {
  struct arena arena;
  struct printer printer;
  struct memory_stream stream;
  char *text;
  size_t length;
};

/* Gives the printer to write to.  */
struct printer *capture_begin(struct capture *capture);

/* Makes TEXT, LENGTH and the printer's marks good, until capture_free.  */
void capture_end(struct capture *capture);
void capture_free(struct capture *capture);

#endif

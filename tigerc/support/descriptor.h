/* descriptor.h - reading and writing that wait, even if another process has left the descriptor
   non-blocking.  stdio takes that for an error, and drops what it had buffered.  */
#ifndef TIGERC_SUPPORT_DESCRIPTOR_H
#define TIGERC_SUPPORT_DESCRIPTOR_H

#include <sys/types.h>

/* As `read'.  */
ssize_t descriptor_read(int descriptor, void *data, size_t bytes);

/* Writes all of DATA.  Gives 0, or the number of an error.  */
int descriptor_write(int descriptor, const void *data, size_t bytes);

#endif

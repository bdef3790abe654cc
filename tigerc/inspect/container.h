/* container.h - the memory limit of the interpreter's control group.  */
#ifndef TIGERC_INSPECT_CONTAINER_H
#define TIGERC_INSPECT_CONTAINER_H

#include <stdint.h>

/* In bytes; UINT64_MAX if there is none.  */
uint64_t container_memory_limit(void);

#endif

/* cgroup.h - the memory limit of the container, past which the kernel kills without a word.  */
#ifndef TIGER_CGROUP_H
#define TIGER_CGROUP_H

#include "system.h"

/* The least limit of this process's control groups and their ancestors; SIZE_MAX if none has one.
   A file that is missing or malformed sets no limit.  */
size_t cgroup_memory_limit(void);

#endif

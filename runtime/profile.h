/* profile.h - the end of a program built with -fprofile-generate.  */
#ifndef TIGER_PROFILE_H
#define TIGER_PROFILE_H

#include "abi.h"
#include "system.h"

/* Calls profile_add_to_file on a stack of its own, since the program's may be full.  Weak, so that
   only a program that calls tiger_tally links any of this.  */
void profile_switch_stack(void) __attribute__((weak));
void profile_add_to_file(void);

ALWAYS_INLINE void profile_finish(void) {
  if (profile_switch_stack != NULL && &tiger_profile != NULL) /* Hosted programs have it all.  */
    profile_switch_stack();
}

#endif

/* tenure.h - stretches in which objects are born old, and so are never copied out of the nursery.

   During a stretch, nursery_next and tiger_nursery_limit point into the room after the old
   generation.  The nursery stays empty, so no store needs the write barrier.  */
#ifndef TIGER_GC_TENURE_H
#define TIGER_GC_TENURE_H

#include "system.h"

/* A minor collection has found that SURVIVORS of YOUNG bytes live.  Unless MAY_BEGIN, no stretch
   is to follow it.  Tells whether one is.  */
bool tenure_note_minor(size_t young, size_t survivors, bool may_begin);

/* The nursery has just been opened.  Begins a stretch of at least REQUEST bytes, and otherwise at
   most MOST, if one is due and memory allows.  The old generation may move.  */
void tenure_begin_if_due(size_t request, size_t most);

bool tenure_is_under_way(void);

/* Adds the objects of the stretch to the old generation, which must come before any other use of
   it.  Gives their bytes.  */
size_t tenure_end(void);

#endif

/* minor.h - the minor collection, which empties the nursery.  */
#ifndef TIGER_GC_MINOR_H
#define TIGER_GC_MINOR_H

/* Moves every live young object to the old generation, which must have room for them all.  */
void minor_collect(void);

#endif

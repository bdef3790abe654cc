/* open.h - the layouts of open strings.  There are four sizes to each doubling: size N is
   (4 + N % 4) << (3 + N / 4) bytes, from 32 up to what a layout can hold.  */
#ifndef TIGER_OPEN_H
#define TIGER_OPEN_H

#define OPEN_SIZES 108
#define OPEN_LAYOUT_BYTES 16

/* The least that holds 16 bytes.  */
#define OPEN_FIRST_BYTES 48
#define OPEN_FIRST_LAYOUT (open_layouts + 2 * OPEN_LAYOUT_BYTES)

#ifndef __ASSEMBLER__
extern const char open_layouts[OPEN_SIZES][OPEN_LAYOUT_BYTES];
#endif

#endif

/* tiling.h - the methods of choosing tiles (Appel, section 9.1).  */
#ifndef TIGERC_BACK_TILING_H
#define TIGERC_BACK_TILING_H

enum tiling { TILING_MUNCH, TILING_OPTIMUM };

#endif

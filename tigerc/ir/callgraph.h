/* callgraph.h - who calls whom.  Every call in Tiger names its function, so this is exact.  */
#ifndef TIGERC_IR_CALLGRAPH_H
#define TIGERC_IR_CALLGRAPH_H

#include "ir/frame.h"

/* From each proc's CALLEES and ALLOCATES, sets its COMPONENT, RECURSIVE and MAY_COLLECT, and the
   unit's BOTTOM_UP.  With LIVE_ONLY, that leaves out what the main program never reaches.  */
void callgraph_analyse(struct unit *unit, bool live_only);

#endif

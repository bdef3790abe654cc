/* stop.h - for a program that ends when the compiler stops short.  */
#ifndef TIGERC_DRIVER_STOP_H
#define TIGERC_DRIVER_STOP_H

/* From now on, a stop prints its message and exits.  */
void stop_by_exiting(void);

#endif

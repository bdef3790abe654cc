/* cpu.h - which vector instructions compiled code may use.  */
#ifndef TIGER_CPU_H
#define TIGER_CPU_H

/* Sets tiger_cpu to the best that the processor, the system and the settings all allow.  */
void cpu_choose(void);

#endif

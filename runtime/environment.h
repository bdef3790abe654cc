/* environment.h - fills in the settings.  */
#ifndef TIGER_ENVIRONMENT_H
#define TIGER_ENVIRONMENT_H

/* Fails on a malformed value.  An empty value is like none.  */
void environment_read(char **environment);

#endif

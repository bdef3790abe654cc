/* settings.h - the options that shape a program's code, as a user would write them.  */
#ifndef TIGERC_CORE_SETTINGS_H
#define TIGERC_CORE_SETTINGS_H

#include "core/options.h"

/* The level, and whatever else is not the default.  */
const char *settings_text(struct arena *arena, const struct options *options);

#endif

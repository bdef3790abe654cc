/* settings.c - the settings, apart from their reader: it can fail, and a failure consults them.  */
#include "settings.h"

struct settings settings;

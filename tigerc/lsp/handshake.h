/* handshake.h - what the editor and the server tell each other that they can do.  */
#ifndef TIGERC_LSP_HANDSHAKE_H
#define TIGERC_LSP_HANDSHAKE_H

#include "lsp/features.h"

/* Reads the PARAMS of `initialize', and gives its result.  */
json_t *shake_hands(const json_t *params, struct abilities *abilities, enum encoding *encoding);

void ask_to_watch_files(void);

#endif

/* server.h - the Language Server Protocol, version 3.17.  */
#ifndef TIGERC_LSP_SERVER_H
#define TIGERC_LSP_SERVER_H

/* Answers messages until `exit' or the end of the input.  Gives the exit status.  */
int serve(void);

#endif

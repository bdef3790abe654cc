/* transport.h - JSON-RPC messages, each after its headers, on standard input and output.  */
#ifndef TIGERC_LSP_TRANSPORT_H
#define TIGERC_LSP_TRANSPORT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

enum error_code {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  METHOD_NOT_FOUND = -32601,
  INVALID_PARAMS = -32602,
  SERVER_NOT_INITIALIZED = -32002,
  REQUEST_FAILED = -32803,
};

FILE *transport_open(void);

/* The next message that is JSON, or null at the end of IN.  It answers those that are not.  */
json_t *transport_receive(FILE *in);

/* These take over their last argument.  */
void send_result(json_t *id, json_t *result);
void send_notification(const char *method, json_t *params);
void send_request(const char *id, const char *method, json_t *params);

/* ID is null if it is not known.  */
void send_error(json_t *id, enum error_code code, const char *message);

/* Whether VALUE, which may be anything, is the string TEXT; and whether it is a list with that.  */
bool is_string(const json_t *value, const char *text);
bool has_string(const json_t *list, const char *text);

#endif

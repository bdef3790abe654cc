/* module.h - what the functions of one assembly file share: its data, and what is known of the
   functions already compiled.  */
#ifndef TIGERC_X86_MODULE_H
#define TIGERC_X86_MODULE_H

#include "back/tiling.h"
#include "ir/unit.h"
#include "x86/instructions.h"

/* Refinements of the book's code, for -O2.  */
struct x86_options {
  int registers;
  bool known_clobbers; /* A call destroys only the registers that its callee uses.  */
  bool shrink_wrap;    /* Paths that call nothing may return without making a frame.  */
  bool align_loops;
  enum tiling tiling;
  bool explain_tiles; /* Instructions get what --dump=munch says of them.  */
};

/* By id, and null until used.  It grows, since passes add literals and statics.  */
typedef VEC(const char *) used_symbols;

static inline const char *symbol_if_used(used_symbols symbols, int id) {
  return id < symbols.count ? symbols.at[id] : NULL;
}

struct module {
  struct arena *arena;
  const struct unit *unit;
  const char *entry; /* The symbol that the runtime calls, if that is not the first proc.  */
  const struct machine *machine;
  struct x86_options options;
  struct tile_set *tiles;  /* Null until a function needs them.  */
  register_set *preserved; /* By callee id: the caller-saves that it is known to leave alone.  */
  used_symbols literal_symbols, layout_symbols, static_symbols;
  VEC(const struct symbol *) literals;
  const char *routine_symbols[LIBRARY_COUNT];
  int frame_map_count;
};

struct module *module_new(const struct unit *unit, struct x86_options options);

/* Addresses, as immediates.  Asking for one makes module_end define it.  */
struct operand module_literal(struct module *module, const struct symbol *literal);
struct operand module_layout(struct module *module, const struct layout *layout);
const char *module_static(struct module *module, const struct access *variable);
const char *module_callee(struct module *module, const struct callee *callee);

/* What comes before and after the functions.  */
void module_begin(const struct module *module, FILE *out);
void module_end(struct module *module, FILE *out);

/* Writes LENGTH bytes as a string that the assembler reads back exactly.  */
void write_quoted(FILE *out, const char *text, size_t length);

#endif

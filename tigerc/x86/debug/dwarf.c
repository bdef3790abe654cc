/* dwarf.c - the entries for functions, scopes and variables.

   They nest as the program does, which is how gdb finds the variables of enclosing functions.  A
   variable with no known place still has an entry, so that it hides any other of its name.  */
#include "x86/debug/dwarf.h"

#include <inttypes.h>
#include <string.h>

#include "runtime/abi.h"
#include "translate/nesting.h"
#include "x86/debug/entries.h"

enum { DWARF_VERSION = 4, LANGUAGE_C99 = 0x0c, WAS_INLINED = 1, DWARF_RDI = 5, DWARF_RIP = 16 };

/* gdb reads blocks by recursion, and dies of too many.  Deeper variables have no place.  */
enum { DEEPEST_BLOCK = 2000 };

/* Each inlined function repeats at most this many of the variables around it.  */
enum { MOST_OUTER_VARIABLES = 100 };

static const int dwarf_registers[FP] = {0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15};

struct dwarf {
  FILE *out;
  const struct module *module;
  const struct lowering *lowering;
  const struct debug_scopes *scopes;
  int *namesakes; /* By symbol id: how many variables have that name.  */
};

static bool is_optimised(const struct dwarf *d) {
  return d->lowering->options.nesting == &nesting_by_statics;
}

static bool has_code(const struct debug_scope *scope) {
  return scope->ranges.count > 0;
}

/* The optimiser moves code among scopes, so there a name must have only one meaning.  */
static bool is_unmistakable(const struct dwarf *d, const struct variable *variable) {
  return !is_optimised(d) || d->namesakes[variable->name.symbol->id] == 1;
}

/* The memory that holds VARIABLE throughout SCOPE, or null.  A static belongs to the latest
   activation of its function alone, and code may have moved above a declaration that is not sure to
   run just once.  */
static const struct access *place_of(const struct dwarf *d, const struct debug_scope *scope,
                                     const struct variable *variable) {
  const struct access *access = placement_of(d->lowering, variable)->access;
  if (access == NULL || !is_optimised(d))
    return access;
  bool reliable =
      symbol_if_used(d->module->static_symbols, access->id) != NULL && !access->diverted &&
      !calls_of(&d->module->unit->calls, proc_of(d->lowering, variable->owner))->recursive &&
      scope->runs_once && is_unmistakable(d, variable);
  return reliable ? access : NULL;
}

static bool stands_for_object(const struct variable *variable) {
  return variable->type->kind == TYPE_STRING || variable->type->kind == TYPE_ARRAY;
}

static void write_frame_location(const struct dwarf *d, const struct variable *variable,
                                 int offset) {
  fprintf(d->out, BYTE(OP_FBREG) SIGNED("%d") "%s", offset,
          stands_for_object(variable) ? BYTE(OP_DEREF) : "");
}

static void write_location(const struct dwarf *d, const struct variable *variable) {
  const struct access *access = placement_of(d->lowering, variable)->access;
  if (placement_of(d->lowering, variable)->place == PLACE_STATIC)
    fprintf(d->out, BYTE(OP_ADDR) ADDRESS("%s") "%s", d->module->static_symbols.at[access->id],
            stands_for_object(variable) ? BYTE(OP_DEREF) : "");
  else
    write_frame_location(d, variable, access->offset);
}

static void write_line(const struct dwarf *d, int line) {
  const struct source *source = d->module->unit->source;
  fprintf(d->out, UNSIGNED("%d") UNSIGNED("%d"), 1 + source_index(source, line),
          source_line(source, line));
}

static void declare(const struct dwarf *d, enum entry entry, struct name name) {
  dwarf_entry(d->out, entry, STRING("%s"), name.symbol->text);
  write_line(d, name.span.at.line);
}

/* Its list of locations is empty.  With no list, gdb gives an error for a string or an array.  */
static void write_lost(const struct dwarf *d, enum entry entry, const struct variable *variable) {
  declare(d, entry, variable->name);
  dwarf_refer_to_type(d->out, variable->type, USE_VARIABLE);
  fputs(OFFSET("1f") "\t.pushsection .debug_loc\n1:" ADDRESS("0, 0") "\t.popsection\n", d->out);
}

static void write_variable(const struct dwarf *d, const struct debug_scope *scope,
                           const struct variable *variable) {
  const struct access *access = place_of(d, scope, variable);
  bool constant = access == NULL && !variable->assigned && scope->initial != NULL &&
                  scope->initial->kind == EXP_INT && is_unmistakable(d, variable);
  if (access == NULL && !constant) {
    write_lost(d, ENTRY_LOST_VARIABLE, variable);
    return;
  }
  declare(d, constant ? ENTRY_CONSTANT : ENTRY_VARIABLE, variable->name);
  dwarf_refer_to_type(d->out, variable->type, USE_VARIABLE);
  if (constant)
    fprintf(d->out, SIGNED("%" PRId64), scope->initial->integer);
  if (access != NULL) {
    fputs(BYTE("2f-1f") "1:", d->out);
    write_location(d, variable);
    fputs("2:\n", d->out);
  }
}

/* Those before the parameters of the source: a static link, or what lambda lifting adds.  */
static int count_added_parameters(const struct dwarf *d, const struct function *function) {
  return proc_of(d->lowering, function)->parameters.count - function->parameters.count;
}

/* `step' stops at a function's first instruction, where its arguments are still as they came.  */
static void write_arrival(const struct dwarf *d, const struct debug_scope *scope, int index) {
  const struct variable *parameter = scope->function->parameters.at[index];
  int begin = scope->ranges.at[0].begin;
  index += count_added_parameters(d, scope->function);
  fprintf(d->out, ADDRESS(DEBUG_LABEL ", " DEBUG_LABEL "+1") "\t.short 2f-1f\n1:", begin, begin);
  if (index >= ARGUMENT_REGISTER_COUNT)
    write_frame_location(d, parameter, TIGER_WORD * (index - ARGUMENT_REGISTER_COUNT + 1));
  else
    fprintf(d->out, stands_for_object(parameter) ? BYTE(OP_BREG0 "+%d, 0") : BYTE(OP_REGX ", %d"),
            dwarf_registers[x86_argument_registers[index]]);
  fputs("2:\n", d->out);
}

static void write_parameter(const struct dwarf *d, const struct debug_scope *scope, int index) {
  const struct function *function = scope->function;
  const struct variable *parameter = function->parameters.at[index];
  const struct access *access = place_of(d, scope, parameter);
  declare(d, ENTRY_PARAMETER, parameter->name);
  dwarf_refer_to_type(d->out, parameter->type, USE_VARIABLE);
  fprintf(d->out, OFFSET(".Lparameter%d") "\t.pushsection .debug_loc\n.Lparameter%d:\n",
          parameter->id, parameter->id);
  if (!is_optimised(d))
    write_arrival(d, scope, index);
  if (access != NULL) {
    fprintf(d->out, ADDRESS(DEBUG_LABEL ", " DEBUG_LABEL) "\t.short 2f-1f\n1:", scope->body,
            scope->ranges.at[0].end);
    write_location(d, parameter);
    fputs("2:\n", d->out);
  }
  fputs(ADDRESS("0, 0") "\t.popsection\n", d->out);
}

/* The link is in its register until the prologue is over.  */
static void write_static_link(const struct dwarf *d, const struct debug_scope *scope,
                              const struct access *link) {
  /* clang-format off */
  fprintf(d->out,
          EXPRESSION(BYTE(OP_BREG0 "+%d, 0, " OP_ADDR) ADDRESS(DEBUG_LABEL)
                     BYTE(OP_LT ", " OP_BRA ", 4f-3f, 0")
                     "3:" BYTE(OP_FBREG) SIGNED("%d") BYTE(OP_DEREF ", " OP_SKIP ", 2f-4f, 0")
                     "4:" BYTE(OP_BREG0 "+%d, 0")),
          DWARF_RIP, scope->body, link->offset, DWARF_RDI);
  /* clang-format on */
}

static bool gives_result(const struct function *function) {
  return function->parent != NULL && function->result->kind != TYPE_VOID;
}

/* The optimiser may give a short string as its code.  */
static const struct type *result_of(const struct dwarf *d, const struct function *function) {
  bool is_int = proc_of(d->lowering, function)->callee->result == VALUE_INT;
  return is_int ? type_basic(TYPE_INT) : function->result;
}

/* Where the link is in no frame, gdb takes the latest activation of the parent, which in Tiger is
   the same.  The frame's address is that of the return address.  */
static void write_function(const struct dwarf *d, const struct debug_scope *scope) {
  const struct function *function = scope->function;
  const struct access *link = link_in_frame(d->lowering, proc_of(d->lowering, function));
  bool has_result = gives_result(function);
  struct code_range code = scope->ranges.at[0];
  declare(d,
          link != NULL ? (has_result ? ENTRY_LINKED_FUNCTION : ENTRY_LINKED_PROCEDURE)
                       : (has_result ? ENTRY_FUNCTION : ENTRY_PROCEDURE),
          function->name);
  fprintf(d->out, ADDRESS(DEBUG_LABEL) OFFSET(DEBUG_LABEL "-" DEBUG_LABEL), code.begin, code.end,
          code.begin);
  fprintf(d->out, EXPRESSION(BYTE(OP_CALL_FRAME_CFA ", " OP_LIT0 "+%d, " OP_MINUS)), TIGER_WORD);
  if (has_result)
    dwarf_refer_to_type(d->out, result_of(d, function), USE_VALUE);
  if (link != NULL)
    write_static_link(d, scope, link);
  for (int i = 0; i < count_added_parameters(d, function); i++)
    dwarf_entry(d->out, ENTRY_LINK, REFERENCE(".Ltype_int"));
  for (int i = 0; i < function->parameters.count; i++)
    write_parameter(d, scope, i);
}

static void write_ranges(FILE *out, const struct debug_scope *scope) {
  VEC_EACH(range, scope->ranges)
    fprintf(out, ADDRESS(DEBUG_LABEL ", " DEBUG_LABEL), range.begin, range.end);
}

static void refer_to_ranges(FILE *out, const struct debug_scope *scope) {
  fputs(OFFSET("1f") "\t.pushsection .debug_ranges\n1:", out);
  write_ranges(out, scope);
  fputs(ADDRESS("0, 0") "\t.popsection\n", out);
}

static void write_block(const struct dwarf *d, const struct debug_scope *scope) {
  dwarf_entry(d->out, ENTRY_BLOCK, "\n");
  refer_to_ranges(d->out, scope);
  write_variable(d, scope, scope->variable);
}

static void write_copies(const struct dwarf *d, const struct debug_scope *scope) {
  VEC_EACH(copy, scope->copies) {
    bool holds_more = copy->copies.count > 0;
    dwarf_entry(d->out, holds_more ? ENTRY_INLINED : ENTRY_INNERMOST_INLINED,
                REFERENCE(".Labstract%d"), copy->function->id);
    write_line(d, copy->call.line);
    refer_to_ranges(d->out, copy);
    write_copies(d, copy);
    if (holds_more)
      dwarf_end_children(d->out);
  }
}

/* What the inlined copies of a function share.  gdb looks for no name outside such a copy, so the
   variables of the scopes around the function are declared in it again.  */
static void write_abstract_function(const struct dwarf *d, const struct debug_scope *scope) {
  const struct function *function = scope->function;
  fprintf(d->out, ".Labstract%d:\n", function->id);
  declare(d, gives_result(function) ? ENTRY_ABSTRACT_FUNCTION : ENTRY_ABSTRACT_PROCEDURE,
          function->name);
  fprintf(d->out, BYTE("%d"), WAS_INLINED);
  if (gives_result(function))
    dwarf_refer_to_type(d->out, result_of(d, function), USE_VALUE);
  VEC_EACH(parameter, function->parameters)
    write_lost(d, ENTRY_LOST_PARAMETER, parameter);
  VEC_EACH(local, scope->locals)
    write_lost(d, ENTRY_LOST_VARIABLE, local->variable);
  int left = MOST_OUTER_VARIABLES;
  for (const struct debug_scope *outer = scope->parent; outer != NULL && left-- > 0;
       outer = outer->parent) {
    if (outer->variable != NULL)
      write_variable(d, outer, outer->variable);
    for (int i = 0; outer->variable == NULL && i < outer->function->parameters.count && left-- > 0;
         i++)
      write_variable(d, outer, outer->function->parameters.at[i]);
  }
  dwarf_end_children(d->out);
}

/* A scope with no code has no entry, and what it holds moves out.  A function's code lies outside
   that of the block that declares it, so it goes in a block that claims no code.  */
static void write_scopes(const struct dwarf *d) {
  int_vec open_depths = {0};
  VEC_EACH(scope, d->scopes->all) {
    for (; open_depths.count > 0 && VEC_LAST(open_depths) >= scope->depth; open_depths.count--)
      dwarf_end_children(d->out);
    if (!has_code(scope))
      continue;
    if (scope->variable == NULL) {
      if (open_depths.count > 0) {
        dwarf_entry(d->out, ENTRY_BLOCK_WITHOUT_CODE, "\n");
        VEC_PUSH(d->scopes->arena, open_depths, scope->depth);
      }
      write_function(d, scope);
      VEC_PUSH(d->scopes->arena, open_depths, scope->depth);
    } else if (open_depths.count < DEEPEST_BLOCK) {
      write_block(d, scope);
      VEC_PUSH(d->scopes->arena, open_depths, scope->depth);
    } else {
      write_lost(d, ENTRY_LOST_VARIABLE, scope->variable);
    }
    write_copies(d, scope);
  }
  for (; open_depths.count > 0; open_depths.count--)
    dwarf_end_children(d->out);
}

/* The unit's folder is ".", so that the output is the same wherever it is made.  */
static void write_unit(const struct dwarf *d) {
  FILE *out = d->out;
  const char *name = d->module->unit->source->name;
  fprintf(out,
          ".Ldebug_unit:\n" OFFSET(".Ldebug_end-.-4") "\t.short %d\n" OFFSET(".Ldebug_abbrev")
              BYTE("%d"),
          DWARF_VERSION, TIGER_WORD);
  dwarf_entry(out, ENTRY_UNIT,
              STRING("tigerc " PACKAGE_VERSION) BYTE("%d") ADDRESS("0") OFFSET(".Ldebug_ranges")
                  OFFSET(".Ldebug_line") STRING(".") "\t.string ",
              LANGUAGE_C99);
  write_quoted(out, name, strlen(name));
  fputc('\n', out);
  dwarf_write_types(out, d->lowering);
  write_scopes(d);
  VEC_EACH(scope, d->scopes->all)
    if (scope->is_copied)
      write_abstract_function(d, scope);
  dwarf_end_children(out);
  fputs(".Ldebug_end:\n", out);
}

/* The index by which tools find the unit of an address.  Its header is padded to 16 bytes.  */
static void write_address_index(const struct dwarf *d) {
  fprintf(d->out,
          "\t.section .debug_aranges\n" OFFSET("1f-.-4") "\t.short 2\n" OFFSET(".Ldebug_unit")
              BYTE("%d, 0") OFFSET("0"),
          TIGER_WORD);
  VEC_EACH(scope, d->scopes->all)
    if (scope->variable == NULL)
      VEC_EACH(range, scope->ranges)
        fprintf(d->out, ADDRESS(DEBUG_LABEL ", " DEBUG_LABEL "-" DEBUG_LABEL), range.begin,
                range.end, range.begin);
  fputs(ADDRESS("0, 0") "1:\n", d->out);
}

void dwarf_write(FILE *out, const struct module *module, const struct lowering *lowering,
                 const struct debug_scopes *scopes) {
  const struct program *program = lowering->program;
  struct dwarf d = {out, module, lowering, scopes,
                    NEW_ARRAY(module->arena, int, program->symbols.count)};
  VEC_EACH(variable, program->variables)
    d.namesakes[variable->name.symbol->id]++;

  fputs("\n\t.section .debug_line\n.Ldebug_line:\n\t.section .debug_abbrev\n.Ldebug_abbrev:\n",
        out);
  dwarf_write_abbreviations(out);
  fputs("\t.section .debug_ranges\n.Ldebug_ranges:\n", out);
  VEC_EACH(scope, scopes->all)
    if (scope->variable == NULL)
      write_ranges(out, scope);
  fputs(ADDRESS("0, 0") "\t.section .debug_info\n", out);
  write_unit(&d);
  write_address_index(&d);
}

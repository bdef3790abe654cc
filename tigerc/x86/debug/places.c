/* places.c - writes tiger_code.  */
#include "x86/debug/places.h"

#define NAME_LABEL ".Lfunction_name%d"
#define CALL_LABEL ".Linlined_call%d"

bool stretch_goes_on(stretch_vec stretches, struct stretch next) {
  if (stretches.count == 0)
    return false;
  struct stretch last = VEC_LAST(stretches);
  return last.frame_bytes == next.frame_bytes && last.function == next.function &&
         last.at.line == next.at.line && last.at.inlined == next.at.inlined;
}

static void write_place(FILE *out, const struct source *source, const struct function *function,
                        struct position at) {
  /* The first file has no number.  */
  fprintf(out, NAME_LABEL ", .Lsource_name%.0d, %d, ", function->id, source_index(source, at.line),
          function->is_hidden ? 0 : source_line(source, at.line));
  if (at.inlined != 0)
    fprintf(out, CALL_LABEL "\n", at.inlined);
  else
    fputs("0\n", out);
}

void places_write(FILE *out, const struct source *source, const struct debug_scopes *scopes,
                  stretch_vec stretches, int end) {
  fprintf(out,
          "\t.section .rodata\n\t.balign 4\n\t.globl tiger_code\ntiger_code:\n"
          "\t.long " DEBUG_LABEL ", %d\n",
          end, stretches.count);
  VEC_EACH(stretch, stretches) {
    fprintf(out, "\t.long " DEBUG_LABEL ", %d, ", stretch.label, stretch.frame_bytes);
    write_place(out, source, stretch.function, stretch.at);
  }
  VEC_EACH(scope, scopes->of_inlining) {
    if (scope == NULL)
      continue;
    fprintf(out, CALL_LABEL ":\n\t.long ", scope->inlining);
    write_place(out, source, scope->parent->function, scope->call);
  }
  VEC_EACH(scope, scopes->all)
    if (scope->variable == NULL)
      fprintf(out, NAME_LABEL ":\n\t.string \"%s\"\n", scope->function->id,
              scope->function->name.symbol->text);
}

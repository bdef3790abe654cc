/* extensions.c - building the abstract syntax of the dialects.  */
#include "front/extensions.h"

#include <stdio.h>

/* A name that is made of others is cut here, or a nest of them would take quadratic room.  */
enum { LONGEST_TEXT = 200 };

struct extension *exp_extend(struct arena *arena, struct exp *exp, struct extension extension) {
  exp->kind = EXP_EXTENSION;
  return exp->extension = arena_copy(arena, &extension, sizeof extension);
}

static int add_text(char text[LONGEST_TEXT], int length, const char *more) {
  while (*more != '\0' && length < LONGEST_TEXT)
    text[length++] = *more++;
  return length;
}

struct name signature_name(struct symbol_table *symbols, struct span span,
                           struct signature signature) {
  char text[LONGEST_TEXT];
  int length = add_text(text, 0, "(");
  VEC_EACH(parameter, signature.parameters) {
    length = add_text(text, length, parameter_index > 0 ? ", " : "");
    length = add_text(text, length, parameter.symbol->text);
  }
  length = add_text(text, length, ") -> ");
  length = add_text(text, length, signature.result.symbol ? signature.result.symbol->text : "()");
  return (struct name){symbol_intern(symbols, text, (size_t)length), span,
                       arena_copy(symbols->arena, &signature, sizeof signature)};
}

void qualify_members(struct symbol_table *symbols, struct type_dec *class) {
  VEC_EACH(member, class->members) {
    char text[2 * LONGEST_TEXT + 2];
    member->member = member->name.symbol;
    int length = snprintf(text, sizeof text, "%.*s.%.*s", LONGEST_TEXT, class->name.symbol->text,
                          LONGEST_TEXT, member->member->text);
    member->name.symbol = symbol_intern(symbols, text, (size_t)length);
  }
}

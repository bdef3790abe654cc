/* Parses a small language in prefix notation, and evaluates its syntax tree. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum kind {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  LESS,
  EQUAL,
  IF,
  WHILE,
  DO,
  SET,
  CALL,
  DEFINE,
  NUMBER,
  VARIABLE
};

typedef struct node {
  enum kind kind;
  long value;
  struct node *first, *second, *third;
} node;

static int next;

static void skip_space(void) {
  while (next == ' ' || next == '\n')
    next = getchar();
}

static const char *word(void) {
  static char text[16];
  size_t length = 0;
  skip_space();
  for (; next > ' ' && next != ')' && length < sizeof text - 1; next = getchar())
    text[length++] = (char)next;
  text[length] = 0;
  return text;
}

static long letter(void) {
  return word()[0] - 'a';
}

static enum kind kind_of(const char *name) {
  static const char *const names[] = {"+", "-",  "*",     "/",  "%",   "<",
                                      "=", "if", "while", "do", "set", "call"};
  enum kind kind = ADD;
  while (kind < DEFINE && strcmp(name, names[kind]) != 0)
    kind++;
  return kind;
}

/* Gives NULL at a closing parenthesis and at the end of input. */
static node *parse(void) {
  skip_space();
  if (next == ')' || next == EOF)
    return NULL;
  node *n = calloc(1, sizeof *n);
  if (next == '(') {
    next = getchar();
    n->kind = kind_of(word());
    if (n->kind >= SET)
      n->value = letter();
    n->first = parse();
    n->second = parse();
    n->third = parse();
    next = getchar();
  } else if (next >= 'a') {
    n->kind = VARIABLE;
    n->value = letter();
  } else {
    n->kind = NUMBER;
    for (; isdigit(next); next = getchar())
      n->value = n->value * 10 + next - '0';
  }
  return n;
}

static node *functions[26];
static long stack[10000];

/* Each call has two variables, a and b, on the stack at frame. */
static long eval(const node *n, long *frame) {
  switch (n->kind) {
  case NUMBER: return n->value;
  case VARIABLE: return frame[n->value];
  case IF: return eval(eval(n->first, frame) ? n->second : n->third, frame);
  case WHILE:
    while (eval(n->first, frame))
      eval(n->second, frame);
    return 0;
  case DO: eval(n->first, frame); return eval(n->second, frame);
  case SET: frame[n->value] = eval(n->first, frame); return 0;
  case DEFINE: functions[n->value] = n->first; return 0;
  default: break;
  }
  long a = eval(n->first, frame);
  long b = eval(n->second, frame);
  switch (n->kind) {
  case ADD: return a + b;
  case SUBTRACT: return a - b;
  case MULTIPLY: return a * b;
  case DIVIDE: return a / b;
  case REMAINDER: return a % b;
  case LESS: return a < b;
  case EQUAL: return a == b;
  default:
    frame[2] = a;
    frame[3] = b;
    return eval(functions[n->value], frame + 2);
  }
}

int main(void) {
  next = getchar();
  for (node *program; (program = parse());) {
    stack[0] = stack[1] = 0;
    printf("%ld\n", eval(program, stack));
  }
  return 0;
}

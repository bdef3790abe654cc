/* A tape machine with its state in outer variables: runs programs of seven one-letter commands. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long readint(void) {
  long n;
  if (scanf("%ld", &n) != 1)
    exit(1);
  return n;
}

static void report(const char *label, long value) {
  printf("%s %ld\n", label, value);
}

static long tape[64], head, steps, written;

static long *match_brackets(const char *code, long size) {
  long *partner = calloc(size, sizeof *partner), *open = calloc(size, sizeof *open), depth = 0;
  for (long i = 0; i < size; i++) {
    if (code[i] == '[') {
      open[depth++] = i;
    } else if (code[i] == ']') {
      partner[i] = open[--depth];
      partner[open[depth]] = i;
    }
  }
  free(open);
  return partner;
}

static void run(const char *code) {
  long size = (long)strlen(code), *partner = match_brackets(code, size);
  for (long pc = 0; pc < size; pc++, steps++) {
    switch (code[pc]) {
    case '>': head++; break;
    case '<': head--; break;
    case '+': tape[head]++; break;
    case '-': tape[head]--; break;
    case '.': written = (written * 31 + tape[head]) % 1000003; break;
    case '[': pc = tape[head] == 0 ? partner[pc] : pc; break;
    case ']': pc = tape[head] != 0 ? partner[pc] : pc; break;
    default: break;
    }
  }
  free(partner);
}

int main(void) {
  for (long rounds = readint(); rounds > 0; rounds--) {
    run("++++++++[>++++++++[>++++++++[>+>++<<-]<-]<-]>>>.>.<<<<");
    run(">>>[>>+>+<<<-]>>.[-]>.[-]<<[-]<<<<");
  }
  report("steps", steps);
  report("written", written);
  return 0;
}

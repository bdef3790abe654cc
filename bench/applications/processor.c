/* A model of a 16-bit processor with 24 instructions: runs random programs, as its tests would. */
#include <stdio.h>
#include <stdlib.h>

enum { WORD = 65536, LENGTH = 60 };

struct instruction {
  long op, target, source, constant;
};

static long readint(void) {
  long n;
  if (scanf("%ld", &n) != 1)
    exit(1);
  return n;
}

static long seed, registers[8] = {1, 1, 1, 1, 1, 1, 1, 1}, memory[256], sp, carry, executed;

static long random_below(long limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

static void generate(struct instruction *code) {
  for (long i = 0; i < LENGTH; i++) {
    code[i].op = random_below(24);
    code[i].target = random_below(8);
    code[i].source = random_below(8);
    code[i].constant = random_below(256);
  }
}

static long add(long sum) {
  carry = sum >= WORD;
  return sum - carry * WORD;
}

static void run(const struct instruction *code) {
  for (long pc = 0; pc < LENGTH; pc++, executed++) {
    const struct instruction *now = &code[pc];
    long *target = &registers[now->target], a = *target, b = registers[now->source];
    switch (now->op) {
    case 0: *target = b; break;
    case 1: *target = now->constant; break;
    case 2: *target = now->constant * 256; break;
    case 3: *target = add(a + b); break;
    case 4: *target = add(a + b + carry); break;
    case 5: *target = add(a + now->constant); break;
    case 6: *target = add(a + WORD - b); break;
    case 7: *target = add(WORD - a); break;
    case 8: *target = add(a + a); break;
    case 9: carry = a % 2, *target = a / 2; break;
    case 10: *target = a * b % WORD; break;
    case 11: *target = a * b / WORD; break;
    case 12: *target = WORD - 1 - a; break;
    case 13: *target = a % 256 * 256 + a / 256; break;
    case 14: *target = b, registers[now->source] = a; break;
    case 15: *target = a < b; break;
    case 16: *target = memory[now->constant]; break;
    case 17: *target = memory[b % 256]; break;
    case 18: memory[now->constant] = a; break;
    case 19: memory[sp] = a, sp = (sp + 1) % 256; break;
    case 20: sp = (sp + 255) % 256, *target = memory[sp]; break;
    case 21: pc += a == b; break;
    case 22: pc += carry; break;
    default: carry = 0; break;
    }
  }
}

int main(void) {
  seed = readint();
  long programs = readint(), repeats = readint(), hash = 0;
  for (long p = 0; p < programs; p++) {
    struct instruction code[LENGTH];
    generate(code);
    for (long r = 0; r < repeats; r++)
      run(code);
    for (long i = 0; i < 8; i++)
      hash = (hash * 31 + registers[i]) % 1000000007;
  }
  printf("executed %ld\nhash %ld\n", executed, hash);
  return 0;
}

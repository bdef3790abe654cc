/* Natural numbers in base 10^9: a factorial, a Fibonacci number, a power and e. */
#include <stdio.h>
#include <stdlib.h>

enum { BASE = 1000000000 };

/* Least significant first, with no leading zero. */
typedef struct {
  long length;
  long *limbs;
} big;

static long readint(void) {
  long n;
  if (scanf("%ld", &n) != 1)
    exit(1);
  return n;
}

static void report(const char *label, long value) {
  printf("%s %ld\n", label, value);
}

static long max(long a, long b) {
  return a > b ? a : b;
}

static big blank(long length) {
  return (big){length, calloc(length, sizeof(long))};
}
static long limb(big a, long i) {
  return i < a.length ? a.limbs[i] : 0;
}

static big trim(big a) {
  while (a.length > 0 && a.limbs[a.length - 1] == 0)
    a.length--;
  return a;
}

static big small(long value) {
  big a = blank(1);
  a.limbs[0] = value;
  return trim(a);
}

static void replace(big *a, big value) {
  free(a->limbs);
  *a = value;
}

static big add(big a, big b) {
  big sum = blank(max(a.length, b.length) + 1);
  long carry = 0;
  for (long i = 0; i < sum.length; i++) {
    long t = limb(a, i) + limb(b, i) + carry;
    carry = t >= BASE;
    sum.limbs[i] = t - carry * BASE;
  }
  return trim(sum);
}

static big multiply(big a, big b) {
  big product = blank(a.length + b.length);
  for (long i = 0; i < a.length; i++) {
    long carry = 0;
    for (long j = 0; j < b.length; j++) {
      long t = product.limbs[i + j] + a.limbs[i] * b.limbs[j] + carry;
      product.limbs[i + j] = t % BASE;
      carry = t / BASE;
    }
    product.limbs[i + b.length] = carry;
  }
  return trim(product);
}

static void scale(big *a, long factor) {
  replace(a, multiply((big){1, &factor}, *a));
}

static void divide_in_place(big *a, long divisor) {
  long rest = 0;
  for (long i = a->length - 1; i >= 0; i--) {
    long t = rest * BASE + a->limbs[i];
    a->limbs[i] = t / divisor;
    rest = t % divisor;
  }
  *a = trim(*a);
}

static big factorial(long n) {
  big product = small(1);
  for (long i = 2; i <= n; i++)
    scale(&product, i);
  return product;
}

static big fibonacci(long n) {
  big a = small(0), b = small(1);
  for (long i = 0; i < n; i++) {
    big sum = add(a, b);
    replace(&a, b);
    b = sum;
  }
  free(b.limbs);
  return a;
}

static big power(long base, long n) {
  if (n == 0)
    return small(1);
  big result = power(base, n / 2);
  replace(&result, multiply(result, result));
  if (n % 2)
    scale(&result, base);
  return result;
}

/* About e times 10 to the given power. */
static big euler(long digits) {
  big term = power(10, digits), sum = small(0);
  for (long k = 1; term.length > 0; k++) {
    replace(&sum, add(sum, term));
    divide_in_place(&term, k);
  }
  free(term.limbs);
  return sum;
}

static void describe(const char *label, big a) {
  long hash = 0;
  for (long i = 0; i < a.length; i++)
    hash = (hash * 31 + a.limbs[i]) % 1000000007;
  report(label, a.length);
  report("  top", a.limbs[a.length - 1]);
  report("  hash", hash);
  free(a.limbs);
}

int main(void) {
  describe("factorial", factorial(readint()));
  describe("fibonacci", fibonacci(readint()));
  describe("power", power(3, readint()));
  describe("e", euler(readint()));
  return 0;
}

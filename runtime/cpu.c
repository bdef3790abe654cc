/* cpu.c - asks cpuid what the processor has, and xgetbv which registers the system saves.  */
#include "cpu.h"

#include "abi.h"
#include "settings.h"

enum { LEAF_HIGHEST = 0, LEAF_FEATURES = 1, LEAF_MORE_FEATURES = 7 };
enum { HAS_XGETBV = 1 << 27, HAS_AVX = 1 << 28 };                          /* In %ecx of leaf 1.  */
enum { HAS_AVX2 = 1 << 5, HAS_AVX512F = 1 << 16, HAS_AVX512DQ = 1 << 17 }; /* In %ebx of leaf 7.  */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };

int64_t tiger_cpu;

struct answer {
  uint32_t eax, ebx, ecx, edx;
};

static struct answer cpuid(uint32_t leaf) {
  struct answer a;
  __asm__("cpuid" : "=a"(a.eax), "=b"(a.ebx), "=c"(a.ecx), "=d"(a.edx) : "a"(leaf), "c"(0));
  return a;
}

/* Volatile, since it must not run before the test that it exists.  */
static uint32_t saved_state(void) {
  uint32_t low, high;
  __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
}

static bool has_all(uint32_t bits, uint32_t wanted) {
  return (bits & wanted) == wanted;
}

static int64_t best_available(void) {
  if (cpuid(LEAF_HIGHEST).eax < LEAF_MORE_FEATURES ||
      !has_all(cpuid(LEAF_FEATURES).ecx, HAS_XGETBV | HAS_AVX))
    return TIGER_CPU_BASELINE;
  uint32_t features = cpuid(LEAF_MORE_FEATURES).ebx, saved = saved_state();
  if (!has_all(features, HAS_AVX2) || !has_all(saved, SAVES_YMM))
    return TIGER_CPU_BASELINE;
  return has_all(features, HAS_AVX512F | HAS_AVX512DQ) && has_all(saved, SAVES_ZMM)
             ? TIGER_CPU_AVX512
             : TIGER_CPU_AVX2;
}

void cpu_choose(void) {
  int64_t best = best_available();
  tiger_cpu = best < settings.cpu ? best : settings.cpu;
}

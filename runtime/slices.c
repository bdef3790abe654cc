/* slices.c - comparing parts of strings where they lie.  */
#include "abi.h"
#include "bytes.h"

int64_t tiger_compare_slices(const struct tiger_string *a, int64_t a_first,
                             const struct tiger_string *b, int64_t b_first, int64_t n) {
  const unsigned char *left = a->bytes + a_first, *right = b->bytes + b_first;
  for (int64_t i = 0; i < n; i += sizeof(chunk)) {
    chunk same = *(const chunk *)(left + i) == *(const chunk *)(right + i);
    unsigned different = __builtin_ia32_pmovmskb128(same) ^ UINT16_MAX;
    if (different != 0) {
      i += __builtin_ctz(different);
      return i < n ? left[i] - right[i] : 0;
    }
  }
  return 0;
}

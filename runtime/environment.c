/* environment.c - reads TIGER_HEAP_LIMIT, TIGER_STACK_SIZE, TIGER_GC and TIGER_CPU, and the limits
   of the system that give their defaults.  */
#include "environment.h"

#include "abi.h"
#include "cgroup.h"
#include "fail.h"
#include "settings.h"
#include "text.h"

enum { RLIMIT_DATA = 2, RLIMIT_AS = 9 };

static const char *variable(char **environment, const char *name) {
  for (; *environment != NULL; environment++) {
    const char *rest = text_after(*environment, name);
    if (rest != NULL && *rest == '=')
      return rest + 1;
  }
  return "";
}

static size_t unit_of(char suffix) {
  switch (suffix) {
  case 'K':
  case 'k': return KIB;
  case 'M':
  case 'm': return MIB;
  case 'G':
  case 'g': return GIB;
  default: return 1;
  }
}

static size_t read_size(char **environment, const char *name, size_t usual) {
  const char *value = variable(environment, name);
  if (*value == '\0')
    return usual;
  const char *next = value;
  size_t count = text_read_size(&next);
  size_t unit = unit_of(*next);
  if (count == 0 || next[unit > 1] != '\0')
    fail(NOWHERE, "%s must be a positive number of bytes, with an optional K, M or G, not '%s'",
         name, value);
  return smaller(count, TEXT_LARGEST_SIZE / unit) * unit;
}

/* If WORD is next in the list at *NEXT, steps over it and sets FLAG.  */
static bool read_word(const char **next, const char *word, bool *flag) {
  const char *rest = text_after(*next, word);
  if (rest == NULL || (*rest != ',' && *rest != '\0'))
    return false;
  *next = rest + (*rest == ',');
  *flag = true;
  return true;
}

static void read_collector_modes(const char *value) {
  for (const char *next = value; *next != '\0';)
    if (!read_word(&next, "stats", &settings.stats) &&
        !read_word(&next, "stress", &settings.stress) &&
        !read_word(&next, "verify", &settings.verify))
      fail(NOWHERE, "TIGER_GC must be a comma list of stats, stress and verify, not '%s'", value);
}

static int64_t read_cpu(const char *value) {
  static const char *const names[] = {
      [TIGER_CPU_BASELINE] = "baseline", [TIGER_CPU_AVX2] = "avx2", [TIGER_CPU_AVX512] = "avx512"};
  if (*value == '\0')
    return TIGER_CPU_AVX512;
  for (int cpu = TIGER_CPU_BASELINE; cpu <= TIGER_CPU_AVX512; cpu++) {
    const char *rest = text_after(value, names[cpu]);
    if (rest != NULL && *rest == '\0')
      return cpu;
  }
  fail(NOWHERE, "TIGER_CPU must be baseline, avx2 or avx512, not '%s'", value);
}

static size_t physical_memory(void) {
  struct {
    uint64_t before[4], total, between[8];
    uint32_t unit;
  } information = {.total = TEXT_LARGEST_SIZE, .unit = 1};
  system_call(SYS_SYSINFO, (uintptr_t)&information, 0, 0, 0);
  return information.total * information.unit;
}

static size_t resource_limit(int resource) {
  struct {
    size_t soft, hard;
  } limit = {.soft = SIZE_MAX};
  system_call(SYS_GETRLIMIT, resource, (uintptr_t)&limit, 0, 0);
  return limit.soft;
}

void environment_read(char **environment) {
  size_t address_space = smaller(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA));
  size_t container = cgroup_memory_limit();
  size_t memory = smaller(physical_memory(), container);
  settings.heap_limit = read_size(environment, "TIGER_HEAP_LIMIT", memory / 4 * 3);
  settings.stack_size = read_size(environment, "TIGER_STACK_SIZE", 0);
  settings.shared_limit = SIZE_MAX;
  if (settings.stack_size == 0) {
    /* The last eighth is for the executable, page tables and the rest of the container.  */
    settings.shared_limit = container / 8 * 7;
    settings.stack_size = smaller(smaller(GIB, address_space / 4), settings.shared_limit);
  }
  read_collector_modes(variable(environment, "TIGER_GC"));
  settings.cpu = read_cpu(variable(environment, "TIGER_CPU"));
}

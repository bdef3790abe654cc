/* environment.c - reads TIGER_HEAP_LIMIT, TIGER_STACK_SIZE and TIGER_GC.  */
#include "environment.h"

#include "fail.h"
#include "settings.h"

enum { RLIMIT_DATA = 2, RLIMIT_AS = 9 };

/* Larger sizes mean the same as this one, which is beyond any machine and cannot overflow.  */
#define LARGEST_SIZE ((size_t)1 << 56)

/* What follows PREFIX in TEXT; null if TEXT starts otherwise.  */
static const char *after(const char *text, const char *prefix) {
  for (; *prefix != '\0'; text++, prefix++)
    if (*text != *prefix)
      return NULL;
  return text;
}

static const char *variable(char **environment, const char *name) {
  for (; *environment != NULL; environment++) {
    const char *rest = after(*environment, name);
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
  size_t count = 0;
  for (; *next >= '0' && *next <= '9'; next++)
    count = smaller(count * 10 + (*next - '0'), LARGEST_SIZE);
  size_t unit = unit_of(*next);
  if (count == 0 || next[unit > 1] != '\0')
    fail(NOWHERE, "%s must be a positive number of bytes, with an optional K, M or G, not '%s'",
         name, value);
  return smaller(count, LARGEST_SIZE / unit) * unit;
}

/* If WORD is next in the list at *NEXT, steps over it and sets FLAG.  */
static bool read_word(const char **next, const char *word, bool *flag) {
  const char *rest = after(*next, word);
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

static size_t physical_memory(void) {
  struct {
    uint64_t before[4], total, between[8];
    uint32_t unit;
  } information = {.total = LARGEST_SIZE, .unit = 1};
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
  settings.stack_size = read_size(environment, "TIGER_STACK_SIZE", smaller(GIB, address_space / 4));
  settings.heap_limit = read_size(environment, "TIGER_HEAP_LIMIT", physical_memory() / 4 * 3);
  read_collector_modes(variable(environment, "TIGER_GC"));
}

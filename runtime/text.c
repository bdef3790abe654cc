/* text.c - numbers to and from text, and a small printf.  */
#include "text.h"

#define TEN_PAIRS(d) d "0" d "1" d "2" d "3" d "4" d "5" d "6" d "7" d "8" d "9"

static uint64_t magnitude(int64_t i) {
  return i < 0 ? -(uint64_t)i : (uint64_t)i;
}

size_t text_decimal_length(int64_t i) {
  static const uint64_t powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,
                                    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19};
  uint64_t value = magnitude(i) | 1; /* As long as I, and never 0.  */
  size_t digits =
      (64 - __builtin_clzl(value)) * 1233 >> 12; /* Times log10(2); one short at most.  */
  return (i < 0) + digits + (value >= powers[digits]);
}

char *text_decimal(char *end, int64_t i) {
  /* clang-format off */
  static const char pairs[] =
    TEN_PAIRS("0") TEN_PAIRS("1") TEN_PAIRS("2") TEN_PAIRS("3") TEN_PAIRS("4")
    TEN_PAIRS("5") TEN_PAIRS("6") TEN_PAIRS("7") TEN_PAIRS("8") TEN_PAIRS("9");
  /* clang-format on */
  uint64_t rest = magnitude(i);
  for (; rest >= 100; rest /= 100)
    __builtin_memcpy(end -= 2, &pairs[2 * (rest % 100)], 2);
  if (rest >= 10)
    __builtin_memcpy(end -= 2, &pairs[2 * rest], 2);
  else
    *--end = (char)('0' + rest);
  if (i < 0)
    *--end = '-';
  return end;
}

static char *hexadecimal(char *end, uint64_t i) {
  do
    *--end = "0123456789abcdef"[i % 16];
  while ((i /= 16) != 0);
  return end;
}

void text_add_byte(struct text *text, char byte) {
  if (text->length == sizeof text->bytes)
    text->length--; /* Keep the last byte of all, which ends the line.  */
  text->bytes[text->length++] = byte;
}

void text_add_list(struct text *text, const char *format, va_list arguments) {
  char digits[TEXT_LONGEST_INT + 1] = "";
  char *end = digits + TEXT_LONGEST_INT;
  for (; *format != '\0'; format++) {
    if (*format != '%') {
      text_add_byte(text, *format);
      continue;
    }
    const char *piece;
    if (*++format == 's')
      piece = va_arg(arguments, const char *);
    else if (*++format == 'd')
      piece = text_decimal(end, va_arg(arguments, int64_t));
    else
      piece = hexadecimal(end, va_arg(arguments, uint64_t));
    while (*piece != '\0')
      text_add_byte(text, *piece++);
  }
}

void text_add(struct text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_list(text, format, arguments);
  va_end(arguments);
}

const char *text_string(struct text *text) {
  text_add_byte(text, '\0');
  text->length--;
  return text->bytes;
}

const char *text_after(const char *text, const char *prefix) {
  for (; *prefix != '\0'; text++, prefix++)
    if (*text != *prefix)
      return NULL;
  return text;
}

size_t text_read_size(const char **next) {
  size_t size = 0;
  for (; **next >= '0' && **next <= '9'; ++*next)
    size = smaller(size * 10 + (**next - '0'), TEXT_LARGEST_SIZE);
  return size;
}

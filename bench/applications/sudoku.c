/* Makes sudoku puzzles: takes clues away for as long as a search finds one solution only. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static long readint(void) {
  long n;
  if (scanf("%ld", &n) != 1)
    exit(1);
  return n;
}

static void report(const char *label, long value) {
  printf("%s %ld\n", label, value);
}

static long seed;

static long random_below(long limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

static int board[81];
static bool in_row[9][10], in_column[9][10], in_box[9][10];
static long steps;

static int box(int row, int column) {
  return row / 3 * 3 + column / 3;
}

static bool allowed(int row, int column, int digit) {
  return !(in_row[row][digit] || in_column[column][digit] || in_box[box(row, column)][digit]);
}

static void mark(int cell, int digit, bool present) {
  int row = cell / 9, column = cell % 9;
  board[cell] = present ? digit : 0;
  in_row[row][digit] = in_column[column][digit] = in_box[box(row, column)][digit] = present;
}

/* The empty cell with the fewest candidates, or -1. */
static int tightest_cell(void) {
  int best = -1, fewest = 10;
  for (int cell = 0; cell < 81 && fewest > 1; cell++) {
    if (board[cell])
      continue;
    int count = 0;
    for (int digit = 1; digit <= 9; digit++)
      if (allowed(cell / 9, cell % 9, digit))
        count++;
    if (count < fewest) {
      best = cell;
      fewest = count;
    }
  }
  return best;
}

/* Counts solutions, and gives up at limit. */
static int solutions(int limit) {
  int cell = tightest_cell(), found = 0;
  steps++;
  if (cell < 0)
    return 1;
  for (int digit = 1; digit <= 9 && found < limit; digit++)
    if (allowed(cell / 9, cell % 9, digit)) {
      mark(cell, digit, true);
      found += solutions(limit - found);
      mark(cell, digit, false);
    }
  return found;
}

static bool fill(void) {
  int cell = tightest_cell(), start = (int)random_below(9);
  if (cell < 0)
    return true;
  for (int i = 0; i < 9; i++) {
    int digit = (start + i) % 9 + 1;
    if (allowed(cell / 9, cell % 9, digit)) {
      mark(cell, digit, true);
      if (fill())
        return true;
      mark(cell, digit, false);
    }
  }
  return false;
}

static void make_puzzle(void) {
  int start = (int)random_below(81);
  fill();
  for (int i = 0; i < 81; i++) {
    int cell = (start + i * 31) % 81, digit = board[cell];
    mark(cell, digit, false);
    if (solutions(2) > 1)
      mark(cell, digit, true);
  }
}

int main(void) {
  seed = readint();
  long puzzles = readint(), clues = 0;
  for (long puzzle = 1; puzzle <= puzzles; puzzle++) {
    make_puzzle();
    for (int cell = 0; cell < 81; cell++) {
      if (puzzle == puzzles)
        putchar('0' + board[cell]);
      if (board[cell]) {
        clues++;
        mark(cell, board[cell], false);
      }
    }
  }
  putchar('\n');
  report("clues", clues);
  report("steps", steps);
  return 0;
}

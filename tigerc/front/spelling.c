/* spelling.c - edit distance between names.  */
#include "front/spelling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Adding, dropping or changing a letter, or swapping two, costs EDIT; a change of case less.  */
enum { EDIT = 2, CASE = 1, LONGEST_WORD = 48 };

static int least(int a, int b) {
  return a < b ? a : b;
}

static int change_cost(char a, char b) {
  return a == b ? 0 : tolower((unsigned char)a) == tolower((unsigned char)b) ? CASE : EDIT;
}

/* Where the distance is above ALLOWED, any number above ALLOWED.  */
static int distance(const char *a, int a_length, const char *b, int b_length, int allowed) {
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1]; /* Between the first I of A and J of B.  */
  for (int j = 0; j <= b_length; j++)
    cost[0][j] = j * EDIT;
  for (int i = 1; i <= a_length; i++) {
    int lowest = cost[i][0] = i * EDIT;
    for (int j = 1; j <= b_length; j++) {
      int best = least(cost[i - 1][j - 1] + change_cost(a[i - 1], b[j - 1]),
                       least(cost[i - 1][j], cost[i][j - 1]) + EDIT);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = least(best, cost[i - 2][j - 2] + EDIT);
      cost[i][j] = best;
      lowest = least(lowest, best);
    }
    if (lowest > allowed)
      return lowest;
  }
  return cost[a_length][b_length];
}

bool spelling_consider(struct spelling *search, const char *candidate) {
  int length = (int)strnlen(search->word, LONGEST_WORD + 1);
  int other = (int)strnlen(candidate, LONGEST_WORD + 1);
  if (length > LONGEST_WORD || other > LONGEST_WORD)
    return false;

  /* A third of the letters may be wrong, so `x' does not suggest `y'; all may be in the wrong
     case.  */
  int longer = length > other ? length : other;
  int allowed = longer / 3 * EDIT;
  if (abs(length - other) * EDIT > allowed)
    return false;
  int found = strcasecmp(search->word, candidate) == 0
                  ? CASE
                  : distance(search->word, length, candidate, other, allowed);
  if ((found > allowed && found > CASE) || (search->best != NULL && found >= search->distance))
    return false;
  search->best = candidate;
  search->distance = found;
  return true;
}

/* An AVL tree under a random mixture of insertions, removals and look-ups. */
#include <stdio.h>
#include <stdlib.h>

typedef struct tree {
  long key, value, height;
  struct tree *left, *right;
} tree;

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

static long max(long a, long b) {
  return a > b ? a : b;
}
static long height(const tree *t) {
  return t ? t->height : 0;
}
static void measure(tree *t) {
  t->height = max(height(t->left), height(t->right)) + 1;
}

static tree *rotate_right(tree *t) {
  tree *top = t->left;
  t->left = top->right;
  top->right = t;
  measure(t);
  measure(top);
  return top;
}

static tree *rotate_left(tree *t) {
  tree *top = t->right;
  t->right = top->left;
  top->left = t;
  measure(t);
  measure(top);
  return top;
}

static tree *balance(tree *t) {
  long lean = height(t->left) - height(t->right);
  if (lean > 1) {
    if (height(t->left->left) < height(t->left->right))
      t->left = rotate_left(t->left);
    return rotate_right(t);
  }
  if (lean < -1) {
    if (height(t->right->right) < height(t->right->left))
      t->right = rotate_right(t->right);
    return rotate_left(t);
  }
  measure(t);
  return t;
}

static tree *insert(tree *t, long key, long value) {
  if (!t) {
    t = malloc(sizeof *t);
    *t = (tree){key, value, 1, NULL, NULL};
    return t;
  }
  if (key < t->key)
    t->left = insert(t->left, key, value);
  else if (key > t->key)
    t->right = insert(t->right, key, value);
  else
    t->value = value;
  return balance(t);
}

static tree *remove_key(tree *t, long key) {
  if (!t)
    return NULL;
  if (key < t->key) {
    t->left = remove_key(t->left, key);
  } else if (key > t->key) {
    t->right = remove_key(t->right, key);
  } else if (!t->left || !t->right) {
    tree *child = t->left ? t->left : t->right;
    free(t);
    return child;
  } else {
    tree *successor = t->right;
    while (successor->left)
      successor = successor->left;
    t->key = successor->key;
    t->value = successor->value;
    t->right = remove_key(t->right, t->key);
  }
  return balance(t);
}

static tree *find(tree *t, long key) {
  while (t && t->key != key)
    t = key < t->key ? t->left : t->right;
  return t;
}

static long count(const tree *t) {
  return t ? count(t->left) + 1 + count(t->right) : 0;
}

int main(void) {
  seed = readint();
  long keys = readint();
  long operations = readint();
  tree *root = NULL;
  long total = 0;
  for (long i = 1; i <= operations; i++) {
    long action = random_below(4);
    long key = random_below(keys);
    if (action == 0) {
      root = insert(root, key, i);
    } else if (action == 1) {
      root = remove_key(root, key);
    } else {
      tree *found = find(root, key);
      if (found)
        total += found->value;
    }
  }
  report("nodes", count(root));
  report("height", height(root));
  report("total", total);
  return 0;
}

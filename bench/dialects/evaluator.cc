// The twin of evaluator.tig.
#include <cstdio>
#include <memory>
#include <vector>

static long seed = 1;

static long random_below(long below) {
  seed = (seed * 1103515245 + 12345) % 2147483648;
  return seed / 256 % below;
}

struct Node {
  virtual ~Node() = default;
  virtual long value(long *memory) const = 0;
  virtual long size() const { return 1; }
};
using Tree = std::unique_ptr<Node>;

struct Number final : Node {
  long number = 0;
  long value(long *) const override { return number; }
};

struct Variable final : Node {
  long slot = 0;
  long value(long *memory) const override { return memory[slot]; }
};

struct Pair : Node {
  Tree left, right;
  long size() const override { return 1 + left->size() + right->size(); }
};

struct Sum final : Pair {
  long value(long *memory) const override {
    long first = left->value(memory);
    return first + right->value(memory);
  }
};

struct Difference final : Pair {
  long value(long *memory) const override {
    long first = left->value(memory);
    return first - right->value(memory);
  }
};

struct Product final : Pair {
  long value(long *memory) const override {
    long first = left->value(memory);
    return first * right->value(memory) % 1009;
  }
};

struct Less final : Pair {
  long value(long *memory) const override {
    long first = left->value(memory);
    return first < right->value(memory);
  }
};

struct Choice final : Pair {
  Tree test;
  long value(long *memory) const override {
    return test->value(memory) ? left->value(memory) : right->value(memory);
  }
  long size() const override { return test->size() + Pair::size(); }
};

struct Store final : Node {
  long slot = 0;
  Tree source;
  long value(long *memory) const override { return memory[slot] = source->value(memory) % 1009; }
  long size() const override { return 1 + source->size(); }
};

static Tree grow(int depth);

static Tree fill(std::unique_ptr<Pair> pair, int depth) {
  pair->left = grow(depth - 1);
  pair->right = grow(depth - 1);
  return pair;
}

static Tree grow(int depth) {
  switch (depth == 0 ? random_below(2) : 2 + random_below(6)) {
  case 0: {
    auto number = std::make_unique<Number>();
    number->number = random_below(100);
    return number;
  }
  case 1: {
    auto variable = std::make_unique<Variable>();
    variable->slot = random_below(16);
    return variable;
  }
  case 2: return fill(std::make_unique<Sum>(), depth);
  case 3: return fill(std::make_unique<Difference>(), depth);
  case 4: return fill(std::make_unique<Product>(), depth);
  case 5: return fill(std::make_unique<Less>(), depth);
  case 6: {
    auto choice = std::make_unique<Choice>();
    choice->test = grow(depth - 1);
    return fill(std::move(choice), depth);
  }
  default: {
    auto store = std::make_unique<Store>();
    store->slot = random_below(16);
    store->source = grow(depth - 1);
    return store;
  }
  }
}

int main() {
  long programs, runs, nodes = 0, total = 0;
  if (std::scanf("%ld %ld", &programs, &runs) != 2)
    return 1;
  for (long p = 1; p <= programs; p++) {
    Tree tree = grow(7);
    std::vector<long> memory(16, p);
    nodes += tree->size();
    for (long i = 1; i <= runs; i++) {
      memory[0] = i % 100;
      total += tree->value(memory.data());
    }
  }
  std::printf("%ld %ld\n", nodes, total);
}

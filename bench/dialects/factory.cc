// The twin of factory.tig.
#include <cstdio>

static long seed = 7, now, shipped;

static long random_below(long below) {
  seed = (seed * 1103515245 + 12345) % 2147483648;
  return seed / 256 % below;
}

struct Part {
  long weight = 0, steps = 0;
  virtual ~Part() = default;
  virtual long work() const { return 3; }
  virtual long worth() const { return weight; }
};

struct Gear final : Part {
  long work() const override { return 2 + weight % 4; }
  long worth() const override { return weight + steps; }
};

struct Axle final : Part {
  long worth() const override { return 2 * weight; }
};

struct Event {
  long time = 0;
  Part *part = nullptr;
  virtual ~Event() = default;
  virtual void happen() = 0;
};

static struct Agenda {
  Event *heap[4096];
  long count = 0;

  void add(Event *event) {
    long i = count++;
    for (; i > 0 && heap[(i - 1) / 2]->time > event->time; i = (i - 1) / 2)
      heap[i] = heap[(i - 1) / 2];
    heap[i] = event;
  }

  Event *take() {
    Event *first = heap[0], *last = heap[--count];
    long i = 0;
    while (2 * i + 1 < count) {
      long child = 2 * i + 1;
      if (child + 1 < count && heap[child + 1]->time < heap[child]->time)
        child++;
      if (heap[child]->time >= last->time)
        break;
      heap[i] = heap[child];
      i = child;
    }
    heap[i] = last;
    return first;
  }
} agenda;

struct Station {
  Station *next = nullptr;
  long handled = 0;
  virtual void accept(Part *part) {
    handled++;
    next->accept(part);
  }
};

struct Arrival final : Event {
  Station *station = nullptr;
  void happen() override {
    station->accept(part);
    delete this;
  }
};

static void send(Part *part, Station *station, long delay) {
  Arrival *event = new Arrival;
  event->time = now + delay;
  event->part = part;
  event->station = station;
  agenda.add(event);
}

struct Machine final : Station {
  void accept(Part *part) override {
    handled++;
    part->steps++;
    send(part, next, part->work());
  }
};

struct Painter final : Station {
  void accept(Part *part) override {
    handled++;
    part->weight++;
    next->accept(part);
  }
};

struct Inspector final : Station {
  Station *rework = nullptr;
  void accept(Part *part) override {
    handled++;
    if ((part->worth() + part->steps) % 7 == 0 && part->steps < 20)
      send(part, rework, 1);
    else
      next->accept(part);
  }
};

struct Dock final : Station {
  void accept(Part *part) override {
    handled++;
    shipped += part->worth();
    delete part;
  }
};

struct Delivery final : Event {
  Station *entrance = nullptr;
  long left = 0;
  void happen() override {
    long kind = random_below(3);
    Part *made = kind == 0 ? new Part : kind == 1 ? static_cast<Part *>(new Gear) : new Axle;
    made->weight = 1 + random_below(50);
    entrance->accept(made);
    if (--left > 0) {
      time = now + random_below(3);
      agenda.add(this);
    }
  }
};

static Station *before(Station *station, Station *next) {
  station->next = next;
  return station;
}

int main() {
  Dock dock;
  Delivery delivery;
  Station *line = &dock;
  for (int i = 0; i < 3; i++) {
    Inspector *inspector = new Inspector;
    line = before(new Station, before(new Painter, before(inspector, line)));
    line = inspector->rework = before(new Machine, line);
  }
  delivery.entrance = line;
  if (std::scanf("%ld", &delivery.left) != 1)
    return 1;
  agenda.add(&delivery);
  while (agenda.count > 0) {
    Event *event = agenda.take();
    now = event->time;
    event->happen();
  }
  std::printf("%ld %ld %ld\n", now, dock.handled, shipped);
}

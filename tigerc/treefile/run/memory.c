/* memory.c - objects and frames at addresses of their own, and what to say of any other address. */
#include "treefile/run/state.h"

#include <inttypes.h>
#include <string.h>

#include "runtime/messages.h"

/* No object is nearer to nil than FIRST_ADDRESS.  An address within NEAR of one missed that one. */
enum { FIRST_ADDRESS = 1 << 20, WIDE_GAP = 1 << 12, NARROW_GAP = 16, NEAR = WIDE_GAP / 2 };

#define TOP_ADDRESS(word) ((UINT64_C(1) << ((word) == 4 ? 32 : 62)) - FIRST_ADDRESS)

void memory_start(struct run_state *s) {
  s->activations.limit = s->world.stack.limit;
  s->objects.limit = s->world.heap.limit;
  s->above_objects = FIRST_ADDRESS;
  s->below_frames = TOP_ADDRESS(s->file->word);
}

static struct object *object_at(const struct run_state *s, int64_t index) {
  return (struct object *)s->objects.words + index;
}

/* BYTES and a gap, which narrows once an eighth of the addresses are gone.  */
static uint64_t take_addresses(struct run_state *s, int64_t bytes) {
  uint64_t left = s->below_frames - s->above_objects;
  uint64_t taken =
      (uint64_t)bytes + (left > TOP_ADDRESS(s->file->word) / 8 * 7 ? WIDE_GAP : NARROW_GAP);
  if (taken >= left)
    RUN_FAIL(s,
             TIGER_MESSAGE_MEMORY " (the interpreter uses no address twice, and they have %d bits)",
             8 * s->file->word);
  return taken;
}

/* Room for CELLS in REGION and for COUNT entries of SIZE in TABLE, which share the limit.  */
static bool reserve(struct region *region, int64_t cells, struct region *table, int64_t count,
                    int size) {
  int64_t bytes = cells * (int64_t)sizeof(struct cell);
  return bytes + count * size <= region->limit && region_reserve(region, bytes) &&
         region_reserve(table, count * size);
}

static int64_t frame_bytes(const struct run_state *s, int proc) {
  const struct tree_proc *source = &s->file->procs.at[proc];
  return source->uses_fp ? extent_bytes(source->frame, s->file->word) : 0;
}

static int64_t cell_count(const struct run_state *s, int proc) {
  return s->steps->procs.at[proc].cells + frame_bytes(s, proc) / s->file->word;
}

struct activation *memory_enter(struct run_state *s, int proc) {
  struct activation callee = {.frame = s->below_frames, .proc = proc};
  if (s->depth > 0) {
    const struct activation *caller = activation_at(s, s->depth - 1);
    callee.first_cell = caller->first_cell + cell_count(s, caller->proc);
    callee.frame = caller->frame;
    callee.call = (int)(s->step - s->steps->steps.at);
  }
  int64_t count = cell_count(s, proc);
  if (!reserve(&s->world.stack, callee.first_cell + count, &s->activations, s->depth + 1,
               sizeof callee))
    RUN_FAIL(s, TIGER_MESSAGE_STACK);
  if (frame_bytes(s, proc) > 0)
    callee.frame = s->below_frames -= take_addresses(s, frame_bytes(s, proc));
  memset(cells_of(s, &callee), 0, (size_t)count * sizeof(struct cell));
  *activation_at(s, s->depth) = callee;
  return activation_at(s, s->depth++);
}

int64_t memory_frame_pointer(const struct run_state *s, const struct activation *a) {
  return wrap_to_word(s->file->word, (int64_t)a->frame - s->file->procs.at[a->proc].frame.low);
}

int64_t memory_allocate(struct run_state *s, int64_t count, int unit, struct cell initial) {
  int word = s->file->word;
  int64_t words = count <= s->world.heap.limit ? (count * unit + word - 1) / word : -1;
  if (words < 0 || !reserve(&s->world.heap, s->heap_cells + words, &s->objects, s->object_count + 1,
                            sizeof(struct object)))
    RUN_FAIL(s, TIGER_MESSAGE_MEMORY NO_COLLECTOR, s->world.heap.limit);
  struct object object = {s->above_objects, count * unit, s->heap_cells,
                          s->step != NULL ? s->step->at.line : 0};
  s->above_objects += take_addresses(s, words * word);
  *object_at(s, s->object_count++) = object;
  while (s->heap_cells < object.first_cell + words)
    ((struct cell *)s->world.heap.words)[s->heap_cells++] = initial;
  return wrap_to_word(word, (int64_t)object.address);
}

/* Finding a word.  */

/* An object or a frame.  */
struct area {
  uint64_t address;
  int64_t bytes;
  struct cell *cells;
  const struct object *object;
  const struct activation *activation;
};

static struct area object_area(const struct run_state *s, int64_t index) {
  const struct object *object = object_at(s, index);
  return (struct area){object->address, object->bytes,
                       (struct cell *)s->world.heap.words + object->first_cell, object, NULL};
}

static struct area frame_area(const struct run_state *s, int64_t depth) {
  const struct activation *a = activation_at(s, depth);
  return (struct area){a->frame, frame_bytes(s, a->proc),
                       cells_of(s, a) + s->steps->procs.at[a->proc].cells, NULL, a};
}

/* The object or live frame with the highest start up to ADDRESS; one of no bytes if none.  */
static struct area area_from(struct run_state *s, uint64_t address) {
  bool in_stack = address >= s->below_frames;
  int64_t low = 0, high = in_stack ? s->depth : s->object_count;
  if (!in_stack && high > 0 &&
      address - object_at(s, s->last_object)->address <
          (uint64_t)object_at(s, s->last_object)->bytes)
    return object_area(s, s->last_object);
  while (low < high) {
    int64_t middle = low + (high - low) / 2;
    if (in_stack ? activation_at(s, middle)->frame > address
                 : object_at(s, middle)->address <= address)
      low = middle + 1;
    else
      high = middle;
  }
  if (in_stack ? low == s->depth : low == 0)
    return (struct area){0};
  return in_stack ? frame_area(s, low) : object_area(s, s->last_object = low - 1);
}

static _Noreturn void fail_near(struct run_state *s, const char *user, struct area area,
                                uint64_t address) {
  int64_t offset = (int64_t)(address - area.address);
  const char *fault = offset % s->file->word != 0 ? "a misaligned word" : "a word out of bounds";
  if (area.object != NULL) {
    int line = area.object->line;
    RUN_FAIL(s, "%s uses %s: offset %" PRId64 " of an object of %" PRId64 " bytes, %s", user, fault,
             offset, area.bytes,
             line != 0 ? arena_printf(s->arena, "made at line %d", line) : "which is a STRING");
  }
  const struct tree_proc *proc = &s->file->procs.at[area.activation->proc];
  RUN_FAIL(s,
           "%s uses %s: offset %" PRId64 " of a frame of '%s', whose words are at %" PRId64
           " to %" PRId64,
           user, fault, offset + proc->frame.low, proc->name->text, proc->frame.low,
           proc->frame.high);
}

static _Noreturn void fail_at(struct run_state *s, const char *user, uint64_t address) {
  struct area below = area_from(s, address), above = area_from(s, address + NEAR);
  bool has_below = below.object != NULL || below.bytes > 0;
  uint64_t past = address - below.address;
  if (has_below && past < (uint64_t)below.bytes + NEAR)
    fail_near(s, user, below, address);
  if ((above.object != NULL || above.bytes > 0) && above.address - address <= NEAR)
    fail_near(s, user, above, address);
  if (address >= s->below_frames && address < TOP_ADDRESS(s->file->word))
    RUN_FAIL(
        s, "%s uses a word of no live frame: its procedure has returned, or the offset is far off",
        user);
  int64_t number = wrap_to_word(s->file->word, (int64_t)address);
  RUN_FAIL(s, "%s uses the address %" PRId64 ", which is in no object or frame%s", user, number,
           number > -FIRST_ADDRESS && number < FIRST_ADDRESS ? ": nil, or an integer" : "");
}

struct cell *memory_word(struct run_state *s, int64_t address, const char *user, int64_t *rest) {
  int word = s->file->word, shift = __builtin_ctz((unsigned)word);
  uint64_t wanted = word == sizeof(uint32_t) ? (uint32_t)address : (uint64_t)address;
  struct area area = frame_area(s, s->depth - 1);
  if (wanted - area.address >= (uint64_t)area.bytes)
    area = area_from(s, wanted);
  uint64_t index = (wanted - area.address) >> shift, words = (uint64_t)area.bytes >> shift;
  if ((wanted & (uint64_t)(word - 1)) != 0 || index >= words)
    fail_at(s, user, wanted);
  if (rest != NULL)
    *rest = (int64_t)(words - index - 1);
  return &area.cells[index];
}

static const char *origin_of(const struct run_state *s, const struct tree_step *step) {
  const struct tree_proc *proc = &s->file->procs.at[step->proc];
  int line = step->at.line;
  if (step->kind == DO_CALL)
    return arena_printf(s->arena, "'%s', called at line %d, has no result",
                        s->file->callees.at[step->number].name, line);
  if (step->kind == DO_JUMP)
    return arena_printf(s->arena, "the jump at line %d entered an ESEQ after it", line);
  if (step->kind == DO_LOAD)
    return arena_printf(s->arena, "nothing was stored in the word that line %d loaded", line);
  if (line == 0)
    return arena_printf(s->arena, "'%s' moved nothing to RV", proc->name->text);
  if (step->number >= proc->temps.count)
    return "a jump entered an ESEQ after it"; /* Nothing else skips the move to one of canon's.  */
  return arena_printf(s->arena, "nothing was moved to TEMP %s before line %d read it",
                      proc->temps.at[step->number], line);
}

void fail_unset(struct run_state *s, struct cell cell, const char *what) {
  if (cell.value == 0)
    RUN_FAIL(s, "%s is unset", what);
  RUN_FAIL(s, "%s is unset: %s", what, origin_of(s, &s->steps->steps.at[cell.value - 1]));
}

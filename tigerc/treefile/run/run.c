/* run.c - the loop that takes the steps.  */
#include "treefile/run/run.h"

#include "runtime/call_list.h"
#include "treefile/run/state.h"

/* The chain of calls.  */

struct walk {
  const struct run_state *s;
  const struct tree_step *step;
  int64_t depth;
};

static bool next_call(void *data, struct listed_call *call) {
  struct walk *walk = data;
  const struct run_state *s = walk->s;
  if (walk->depth == 0)
    return false;
  call->function = s->file->procs.at[walk->step->proc].name->text;
  call->file = s->file->source->name;
  call->line = walk->step->at.line;
  walk->step = &s->steps->steps.at[activation_at(s, --walk->depth)->call];
  return true;
}

static void list_calls(const void *data) {
  const struct run_state *s = data;
  struct walk walk = {s, s->step, s->step != NULL ? s->depth : 0};
  call_list_write(&(struct call_list){.next = next_call, .data = &walk, .say = console_complain});
}

/* Steps.  */

/* An unset value remembers the step that first came upon it.  */
static struct cell noticed(const struct run_state *s, struct cell cell) {
  if (!cell.is_set && cell.value == 0)
    cell.value = s->step - s->steps->steps.at + 1;
  return cell;
}

static void require_operands(struct run_state *s, const struct cell *operands, const char *name) {
  for (int i = 0; i < 2; i++)
    if (!operands[i].is_set)
      fail_unset(s, operands[i],
                 arena_printf(s->arena, "the %s operand of %s", i == 0 ? "left" : "right", name));
}

static int64_t operate(struct run_state *s, enum binop binop, const struct cell *operands) {
  require_operands(s, operands, binops[binop].name);
  int64_t left = operands[0].value, right = operands[1].value;
  int word = s->file->word;
  if (binops[binop].divides && right == 0)
    RUN_FAIL(s, TIGER_MESSAGE_DIVISION);
  if (binop == BINOP_LSHIFT || binop == BINOP_RSHIFT || binop == BINOP_ARSHIFT)
    right &= 8 * word - 1;
  if (binop == BINOP_RSHIFT && word == sizeof(uint32_t))
    left = (uint32_t)left;
  return wrap_to_word(word, binop_apply(binop, left, right));
}

static struct cell *word_at(struct run_state *s, struct cell address) {
  if (!address.is_set)
    fail_unset(s, address, "the address of MEM");
  return memory_word(s, address.value, "MEM", NULL);
}

/* The operands that wait where JUMP lands, but not where it is, have not been computed.  */
static void enter_eseqs(const struct run_state *s, const struct tree_step *jump,
                        struct cell *cells) {
  int64_t from = jump - s->steps->steps.at;
  for (int i = jump->slot; i != NOT_WAITING; i = s->steps->waiting.at[i].outer) {
    const struct waiting_operand *operand = &s->steps->waiting.at[i];
    if (operand->first <= from && from < operand->end)
      break;
    cells[operand->slot] = noticed(s, (struct cell){0});
  }
}

/* These two give the next step.  */

static int64_t finish_call(struct run_state *s, const struct tree_step *call, struct cell result) {
  struct cell *cells = cells_of(s, activation_at(s, s->depth - 1));
  cells[call->slot] = cells[RV_INDEX] = result;
  return call - s->steps->steps.at + 1;
}

static int64_t start_call(struct run_state *s, const struct tree_step *call) {
  if (call->number >= s->file->procs.count) {
    const struct cell *arguments = cells_of(s, activation_at(s, s->depth - 1)) + call->slot;
    return finish_call(s, call,
                       noticed(s, library_call(s, &s->file->callees.at[call->number], arguments)));
  }
  const struct proc_steps *proc = &s->steps->procs.at[call->number];
  const struct activation *callee = memory_enter(s, (int)call->number);
  VEC_EACH(parameter, proc->parameters)
    cells_of(s, callee)[parameter] = cells_of(s, callee - 1)[call->slot + parameter_index];
  return proc->entry;
}

/* Runs from step NEXT, and gives the result of the first activation.  */
static struct cell run(struct run_state *s, const int64_t *strings, int64_t next) {
  for (;;) {
    const struct tree_step *step = s->step = &s->steps->steps.at[next++];
    const struct activation *current = activation_at(s, s->depth - 1);
    struct cell *cells = cells_of(s, current),
                *value = step->kind == DO_JUMP ? cells : cells + step->slot;
    int64_t number = step->number;
    switch (step->kind) {
    case DO_CONST: *value = (struct cell){number, true}; break;
    case DO_STRING: *value = (struct cell){strings[number], true}; break;
    case DO_FP: *value = (struct cell){memory_frame_pointer(s, current), true}; break;
    case DO_READ: *value = noticed(s, cells[number]); break;
    case DO_WRITE: cells[number] = *value; break;
    case DO_BINOP: value->value = operate(s, (enum binop)number, value); break;
    case DO_LOAD: *value = noticed(s, *word_at(s, *value)); break;
    case DO_STORE: *word_at(s, *value) = value[1]; break;
    case DO_CALL: next = start_call(s, step); break;
    case DO_CJUMP:
      require_operands(s, value, "CJUMP");
      next += !relop_holds((enum relop)number, value[0].value, value[1].value);
      break;
    case DO_JUMP:
      enter_eseqs(s, step, cells);
      next = number;
      break;
    case DO_RETURN:
      if (--s->depth == 0)
        return *value;
      next = finish_call(s, &s->steps->steps.at[current->call], *value);
      break;
    }
  }
}

void tree_steps_run(const struct tree_steps *steps, bool exit_value) {
  const struct tree_file *file = steps->file;
  struct run_state s = {.steps = steps, .file = file, .arena = file->arena};
  world_start(&s.world, file->source);
  s.world.explain = list_calls;
  s.world.data = &s;
  memory_start(&s);
  int64_t *strings = NEW_ARRAY(s.arena, int64_t, file->leaves.count);
  VEC_EACH(leaf, file->leaves)
    strings[leaf_index] = library_string(&s, leaf.string->bytes, leaf.string->length);

  const struct proc_steps *main = &steps->procs.at[file->main];
  const struct activation *first = memory_enter(&s, file->main);
  VEC_EACH(parameter, main->parameters)
    cells_of(&s, first)[parameter] = (struct cell){0, true};
  struct cell result = run(&s, strings, main->entry);
  s.step = NULL;
  world_exit(&s.world, exit_value && result.is_set ? result.value : 0);
}

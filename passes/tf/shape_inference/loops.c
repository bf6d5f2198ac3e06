// Loops. We guess the types that hold on every trip, and refine the bodies under the guess. If they
// then hand on a value that does not fit it, all that is undone, and we try again with less.
#include "passes/tf/shape_inference/refiner.h"

// After so many wrong guesses, a loop keeps the types that it has.
enum { MOST_WRONG_GUESSES = 16 };

typedef struct Loop {
  Op *op;
  const Type **carried;  // holds of each variable on every trip
  const Type **misfits;  // holds of all that has contradicted a guess; null if nothing has
  size_t wrong_guesses;
  size_t settled_epoch;  // when another sweep of its regions would have changed nothing
} Loop;

static Loop *loop_of(Refiner *refiner, Op *op) {
  Loop *loop = map_get(&refiner->loops, op);
  if (loop) return loop;
  loop = ARENA_NEW(&refiner->arena, Loop);
  *loop = (Loop){.op = op,
                 .carried = ARENA_ARRAY(&refiner->arena, const Type *, op->operand_count),
                 .misfits = ARENA_ARRAY(&refiner->arena, const Type *, op->operand_count)};
  map_set(&refiner->loops, op, loop);
  return loop;
}

static Block *entry_of(Refiner *refiner, const Loop *loop, size_t body) {
  return control_body(&refiner->symbols, loop->op, body)->first;
}

// The result types of a loop with this attribute are promised to hold on every trip.
static bool declares_invariants(const Op *op) { return op_attr(op, KEY_shape_invariant) != NULL; }

// `type`, with the subtypes of `donor` if it has none of its own.
static const Type *borrow_subtypes(Context *context, const Type *type, const Type *donor) {
  bool borrows = type->dtype == donor->dtype && type_element(type)->kind == TYPE_TF &&
                 !type_element(type)->member_count;
  return borrows ? type_with_element(context, type, type_element(donor)) : type;
}

// TensorFlow's guess: the operand's type, as far as the result's agrees where that is an invariant.
static const Type *first_guess(Context *context, const Op *op, const Value *argument) {
  const Type *first = op_operand_type(op, argument->index);
  const Type *last = op_result_type(op, argument->index);
  if (first == last || !declares_invariants(op)) return first;
  if (!type_is_ranked(first) || first->rank != last->rank)
    return borrow_subtypes(context, argument->type, first);
  const Type *shared =
      type_with_element(context, type_relaxed(context, first, last), last->element);
  return borrow_subtypes(context, shared, first);
}

static void guess(Refiner *refiner, Loop *loop) {
  Context *context = refiner->context;
  Value **arguments = entry_of(refiner, loop, LOOP_BODY)->arguments;
  for (size_t i = 0; i < loop->op->operand_count; i++) {
    const Type *type = first_guess(context, loop->op, arguments[i]);
    if (loop->wrong_guesses >= MOST_WRONG_GUESSES) loop->misfits[i] = type_erased(context, type);
    loop->carried[i] = loop->misfits[i] ? type_relaxed(context, type, loop->misfits[i]) : type;
  }
}

// Interned, so that the list outlives the refining of the body. Where a guess has failed, the
// argument keeps what it knew before.
static TypeSpan guessed_arguments(Refiner *refiner, const Loop *loop, const Block *entry) {
  const Type **types = ARENA_ARRAY(&refiner->scratch, const Type *, entry->argument_count);
  for (size_t i = 0; i < entry->argument_count; i++)
    types[i] = loop->misfits[i]
                   ? type_refined(refiner->context, loop->carried[i], entry->arguments[i]->type)
                   : loop->carried[i];
  return type_inputs(
      type_function(refiner->context, (TypeSpan){types, entry->argument_count}, NO_TYPES));
}

static bool enter_region(Refiner *refiner, Region *region, TypeSpan arguments) {
  for (size_t i = 0; i < arguments.count; i++)
    retype(refiner, region->first->arguments[i], arguments.items[i]);
  return sweep_until_stable(refiner, region) == SETTLED;
}

static void enter_bodies(Refiner *refiner, Loop *loop) {
  bool is_settled = loop->op->region_count;
  for (size_t body = LOOP_CONDITION; body <= LOOP_BODY; body++) {
    TypeSpan types = guessed_arguments(refiner, loop, entry_of(refiner, loop, body));
    if (loop->op->region_count)
      is_settled &= enter_region(refiner, op_region(loop->op, body), types);
    else
      enter_function(refiner, body_function(refiner, loop->op, body), types);
  }
  loop->settled_epoch = is_settled ? refiner->epoch : 0;
}

// What holds of variable `index` whenever one of the bodies has handed it on, if the guess held
// when they began. The condition gives a flag first, and perhaps nothing else.
static const Type *handed_on_by(Refiner *refiner, const Loop *loop, size_t body, size_t index) {
  const Block *entry = entry_of(refiner, loop, body);
  size_t place = index + (body == LOOP_CONDITION);
  if (entry->next)
    return body == LOOP_BODY ? body_result_types(refiner, loop->op, body).items[place] : NULL;
  if (place >= entry->last->operand_count) return NULL;
  const Value *value = op_operand(entry->last, place), *origin = value;
  while (forwarded_value(origin)) origin = forwarded_value(origin);
  return origin == entry->arguments[index] ? loop->carried[index] : value->type;
}

static const Type *handed_on(Refiner *refiner, const Loop *loop, size_t index) {
  Context *context = refiner->context;
  const Type *type = handed_on_by(refiner, loop, LOOP_BODY, index);
  const Type *forwarded = handed_on_by(refiner, loop, LOOP_CONDITION, index);
  if (forwarded) type = type_relaxed(context, type, forwarded);
  return declares_invariants(loop->op)
             ? type_refined(context, type, op_result_type(loop->op, index))
             : type;
}

static bool confirm_guess(Refiner *refiner, Loop *loop) {
  bool holds = true;
  for (size_t i = 0; i < loop->op->operand_count; i++) {
    const Type *shared =
        type_relaxed(refiner->context, loop->carried[i], handed_on(refiner, loop, i));
    if (shared == loop->carried[i]) continue;
    loop->misfits[i] = shared;
    holds = false;
  }
  return holds;
}

static void find_invariants(Refiner *refiner, Loop *loop) {
  for (;; loop->wrong_guesses++) {
    Trial trial = trial_begin(refiner);
    guess(refiner, loop);
    enter_bodies(refiner, loop);
    if (confirm_guess(refiner, loop)) break;
    trial_abandon(refiner, trial);
  }
  trial_accept(refiner);
}

bool refine_loop(Refiner *refiner, Op *op, bool has_news) {
  if (!control_is_regular(&refiner->symbols, op)) return false;
  Loop *loop = loop_of(refiner, op);
  if (!has_news && loop->settled_epoch == refiner->epoch) return false;
  size_t revision = refiner->revision;
  find_invariants(refiner, loop);
  // What happened in a region may tell more of a list that was made outside it.
  bool changed = op->region_count && revision != refiner->revision;
  // A loop may make no trip.
  for (size_t i = 0; i < op->result_count; i++)
    changed |= refine_with(
        refiner, op_result(op, i),
        type_relaxed(refiner->context, op_operand_type(op, i), handed_on(refiner, loop, i)));
  return changed;
}

// The regions that nodes are copied into, and how a value gets from one to another.
#include "ir/core/effects.h"
#include "passes/tf/functionalize/functionalize.h"

// How long a chain of ops is computed again, to have a value of a loop's head in its body.
enum { LONGEST_RECOMPUTATION = 1000 };

static void place_init(Structurer *structurer, Place *place, Guard *guard, Block *block) {
  *place = (Place){guard, block};
  guard->place = place;
  // A loop's tail shares the block around the loop.
  if (!map_has(&structurer->homes, block)) map_set(&structurer->homes, block, place);
  vector_push(&structurer->places, place);
}

Place *place_create(Structurer *structurer, Guard *guard, Block *block) {
  Place *place = ARENA_NEW(&structurer->arena, Place);
  place_init(structurer, place, guard, block);
  return place;
}

static bool open_branching(Structurer *structurer, Choice *choice) {
  Context *context = structurer->context;
  Rewriter *rewriter = &structurer->rewriter;
  bool is_if = choice->kind == CHOOSES_BY_FLAG;
  const Type *type =
      type_tensor(context, NO_INTS, type_scalar(context, is_if ? DTYPE_I1 : DTYPE_I32));
  Value *predicate = reach_as(structurer, choice->predicate, choice->guard, type);
  Place *outside = predicate ? go_to(structurer, choice->guard) : NULL;
  if (!outside) return false;
  Op *op = rewriter_create_with_regions(rewriter, is_if ? OP_tf_IfRegion : OP_tf_CaseRegion,
                                        VALUES(predicate), NO_TYPES, NULL, choice->side_count);
  Branching *branching = ARENA_NEW(&structurer->arena, Branching);
  *branching =
      (Branching){choice, op, outside, ARENA_ARRAY(&structurer->arena, Place, choice->side_count)};
  for (size_t i = 0; i < choice->side_count; i++) {
    Block *block = rewriter_add_block(rewriter, op_region(op, is_if ? 1 - i : i), NULL, NO_TYPES);
    place_init(structurer, &branching->sides[i], &choice->sides[i], block);
    branching->sides[i].branching = branching;
  }
  choice->open = branching;
  vector_push(&outside->inner, branching);
  vector_push(&structurer->branchings, branching);
  return true;
}

Place *go_to(Structurer *structurer, Guard *guard) {
  if (!guard->place && !open_branching(structurer, guard->choice)) return NULL;
  rewriter_place_in(&structurer->rewriter, guard->place->block, NULL);
  return guard->place;
}

void close_inner_branchings(Structurer *structurer, Place *place) {
  for (size_t i = 0; i < place->inner.count; i++)
    close_branching(structurer, place->inner.items[i]);
  place->inner.count = 0;
}

// The op moves to the end of its block, past whatever its nodes have come to use.
void close_branching(Structurer *structurer, Branching *branching) {
  if (!branching || branching->is_closed) return;
  Choice *choice = branching->choice;
  for (size_t i = 0; i < choice->side_count; i++) {
    close_inner_branchings(structurer, &branching->sides[i]);
    choice->sides[i].place = NULL;
  }
  choice->open = NULL;
  branching->is_closed = true;
  rewriter_place_in(&structurer->rewriter, branching->outside->block, NULL);
  rewriter_move(&structurer->rewriter, branching->op);
}

void order_before(Structurer *structurer, const Guard *done, const Guard *next) {
  for (; done != done->part && !guard_is_within(next, done); done = done->parent)
    close_branching(structurer, done->choice->open);
}

Value *add_result(Structurer *structurer, Branching *branching, const Type *type) {
  if (type->dtype == DTYPE_REF) {
    give_up(structurer, "needs a reference to a variable out of a branch");
    return NULL;
  }
  Value *result = rewriter_add_argument(&structurer->rewriter, structurer->stand_ins, type,
                                        branching->op->location);
  map_set(&structurer->homes, result, branching->outside);
  vector_push(&branching->results, result);
  return result;
}

// What a branch yields in place of a value that only another branch has. Nothing looks at it.
static Value *create_filler(Structurer *structurer, const Place *place, const Type *type) {
  Context *context = structurer->context;
  Rewriter *rewriter = &structurer->rewriter;
  rewriter_place_in(rewriter, place->block, NULL);
  if (type_element(type)->kind == TYPE_TF)
    return rewriter_create_value(rewriter, OP_tf_FakeParam, NO_VALUES, type,
                                 DICTIONARY(context, {KEY_shape, attr_tf_shape(context, type)}));
  IntSpan sizes = {NULL, type_is_ranked(type) ? (size_t)type->rank : 0};
  int64_t *dims = ARENA_ARRAY(&structurer->arena, int64_t, sizes.count);
  for (size_t i = 0; i < sizes.count; i++) dims[i] = type->dims[i] == DYNAMIC ? 0 : type->dims[i];
  sizes.items = dims;
  const Type *exact = type_tensor(context, sizes, type_element(type));
  return rewriter_create_constant(rewriter, OP_tf_Const, dense_splat_of_float(context, exact, 0),
                                  exact);
}

static Value *take_out_of_branch(Structurer *structurer, Place *home, Value *value) {
  if (map_has(&home->copies, value)) return map_get(&home->copies, value);
  Branching *branching = home->branching;
  Value *result = add_result(structurer, branching, value->type);
  for (size_t i = 0; result && i < branching->choice->side_count; i++) {
    Place *side = &branching->sides[i];
    vector_push(&side->yields, side == home ? value : create_filler(structurer, side, value->type));
  }
  map_set(&home->copies, value, result);
  return result;
}

// Null for a value from outside the graph.
static Place *home_of(const Structurer *structurer, const Value *value) {
  Block *block = value_block(value);
  return map_get(&structurer->homes, block == structurer->stand_ins ? (const void *)value : block);
}

// A loop's condition hands nothing on, so the body or tail computes the value again.
static Value *take_from_head(Structurer *structurer, Place *part, Value *value, size_t length) {
  const Place *home = home_of(structurer, value);
  if (!home || home->guard != part->guard->parent) return value;
  if (map_has(&part->copies, value)) return map_get(&part->copies, value);
  const Op *op = value_op(value);
  if (!op || op->region_count || !op_is_effect_free(op) || length > LONGEST_RECOMPUTATION) {
    give_up(structurer, "uses a value from the loop's test that cannot be computed twice");
    return NULL;
  }
  for (size_t i = 0; i < op->operand_count; i++)
    if (!take_from_head(structurer, part, op_operand(op, i), length + 1)) return NULL;
  rewriter_place_in(&structurer->rewriter, part->block, NULL);
  Op *copy = rewriter_clone(&structurer->rewriter, op, &part->copies);
  for (size_t i = 0; i < op->result_count; i++)
    map_set(&part->copies, op_result(op, i), op_result(copy, i));
  return op_result(copy, value->index);
}

static const Guard *frame_of(const Guard *guard) {
  return guard->part->choice ? guard->part->parent : guard->part;
}

Value *reach(Structurer *structurer, Value *value, Guard *guard) {
  for (Place *home; value && (home = home_of(structurer, value)) && home->branching;) {
    // What is from outside a loop was reached when it entered.
    if (frame_of(home->guard) != frame_of(guard)) break;
    order_before(structurer, home->guard, guard);
    if (!home->branching->is_closed) break;
    value = take_out_of_branch(structurer, home, value);
  }
  return value && guard->part->choice ? take_from_head(structurer, guard->part->place, value, 0)
                                      : value;
}

Value *reach_as(Structurer *structurer, Value *value, Guard *guard, const Type *type) {
  value = reach(structurer, value, guard);
  if (!value || value->type == type) return value;
  if (!go_to(structurer, guard)) return NULL;
  if (value->type->dtype != DTYPE_REF) return rewriter_cast(&structurer->rewriter, value, type);
  // A reference is read at this point, unless it is handed on as one.
  if (type->dtype == DTYPE_REF) return value;
  return rewriter_create_value(&structurer->rewriter, OP_tf_Identity, VALUES(value), type, NULL);
}

void finish_branchings(Structurer *structurer) {
  Rewriter *rewriter = &structurer->rewriter;
  for (size_t i = 0; i < structurer->branchings.count; i++) {
    const Branching *branching = structurer->branchings.items[i];
    rewriter->location = branching->op->location;
    for (size_t side = 0; side < branching->choice->side_count; side++) {
      rewriter_place_in(rewriter, branching->sides[side].block, NULL);
      rewriter_create(rewriter, OP_tf_Yield, VALUES_IN(branching->sides[side].yields), NO_TYPES,
                      NULL);
    }
  }
  for (size_t i = 0; i < structurer->branchings.count; i++) {
    const Branching *branching = structurer->branchings.items[i];
    ValueSpan results = VALUES_IN(branching->results);
    Op *op = insert_results(rewriter, branching->op, 0, values_types(results, &structurer->arena));
    for (size_t j = 0; j < results.count; j++)
      rewriter_replace_uses(rewriter, results.items[j], op_result(op, j));
  }
}

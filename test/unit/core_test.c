#include "ir/core/dictionary.h"
#include "ir/core/dominance.h"
#include "ir/core/ir.h"
#include "ir/core/weights.h"
#include "ir/support/hex.h"
#include "unit.h"

static Op *new_op(Context *context, ValueSpan operands) {
  return op_create(context, &(OpSpec){.def = &op_defs[OP_tf_AddN],
                                      .operands = operands,
                                      .result_types = TYPES(type_scalar(context, DTYPE_F32))});
}

static void uses_are_listed_newest_first(void **state) {
  Op *source = new_op(*state, NO_VALUES), *other = new_op(*state, NO_VALUES);
  Op *first = new_op(*state, VALUES(source->results)),
     *second = new_op(*state, VALUES(source->results));
  assert_ptr_equal(source->results->first_use->user, second);
  value_replace_uses(source->results, other->results);
  assert_true(value_is_unused(source->results));
  assert_ptr_equal(other->results->first_use->user, first);
  op_erase(*state, first);
  assert_true(value_has_one_use(other->results));
  assert_ptr_equal(value_op(op_operand(second, 0)), other);
}

static void operands_can_outgrow_their_op(void **state) {
  Value *value = new_op(*state, NO_VALUES)->results;
  Op *user = new_op(*state, VALUES(value));
  op_set_operands(*state, user, VALUES(value, value, value));
  assert_int_equal(use_index(value->first_use), 2);
  op_erase(*state, user);
  assert_true(value_is_unused(value));
}

static void order_survives_insertion_at_one_place(void **state) {
  Block *block = block_create(*state);
  Op *last = new_op(*state, NO_VALUES);
  block_insert(block, NULL, last);
  for (int i = 0; i < 20000; i++) {
    Op *op = new_op(*state, NO_VALUES);
    block_insert(block, i % 7 ? last : block->first, op);
    assert_true(op_is_before(op, op->next));
  }
  for (Op *op = block->first; op->next; op = op->next)
    assert_true(op_is_before(op, op->next) && !op_is_before(op->next, op));
}

static void a_constant_is_one_pointer_however_it_was_written(void **state) {
  Context *context = *state;
  uint8_t bytes[3 * SMALLEST_WEIGHT * 4];
  char digits[2 * sizeof bytes];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(i % 251);
  hex_encode(bytes, sizeof bytes, digits);
  Source *source = source_from_text("weights", (Text){digits, sizeof digits});
  context_add_source(context, source);
  const Type *type = type_tensor(context, INTS(sizeof bytes / 4), type_scalar(context, DTYPE_I32));
  Blob *blob = blob_of_hex(source, source->text.data, sizeof bytes);
  const Attr *from_text = dense_from_blob(context, type, blob);
  blob_release(blob);
  assert_ptr_equal(dense_from_bytes(context, type, bytes), from_text);
  assert_memory_equal(dense_bytes(from_text), bytes, sizeof bytes);
  bytes[sizeof bytes - 1]++;
  assert_ptr_not_equal(dense_from_bytes(context, type, bytes), from_text);
}

// All zeros but for one element in the middle, so that a sample cannot tell two apart.
static const Attr *one_hot_weight(Context *context, size_t offset) {
  uint8_t bytes[2 * SMALLEST_WEIGHT] = {0};
  bytes[SMALLEST_WEIGHT + offset] = 1;
  return dense_from_bytes(
      context, type_tensor(context, INTS(sizeof bytes), type_scalar(context, DTYPE_I8)), bytes);
}

static void a_weight_lasts_while_an_op_holds_it(void **state) {
  Context *context = *state;
  size_t mark = weights_mark(context);
  const Attr *held = one_hot_weight(context, 10), *loose = one_hot_weight(context, 11),
             *nested = one_hot_weight(context, 12);
  attr_array(context, &nested, 1);
  Op *op = op_create(context, &(OpSpec){&op_defs[OP_tf_Const],
                                        .properties = DICTIONARY(context, {"value", held})});
  weights_release_since(context, mark);
  assert_true(held->blob && !loose->blob && nested->blob);
  op_erase(context, op);
  assert_non_null(held->blob);
  weights_release_since(context, mark);
  assert_null(held->blob);
  assert_int_equal(dense_int_at(one_hot_weight(context, 10), SMALLEST_WEIGHT + 10), 1);
}

static void weights_that_look_alike_stay_apart(void **state) {
  Context *context = *state;
  const Attr *first = one_hot_weight(context, 0), *second = one_hot_weight(context, 1);
  assert_ptr_not_equal(first, second);
  assert_ptr_equal(one_hot_weight(context, 1), second);
  assert_ptr_equal(one_hot_weight(context, 0), first);
  const Type *square = type_tensor(context, INTS(2, SMALLEST_WEIGHT), first->type->element);
  assert_ptr_equal(dense_bytes(dense_reshape(context, first, square)), dense_bytes(first));
}

static void uniform_constants_are_splats(void **state) {
  const Type *type = type_tensor(*state, INTS(3), type_scalar(*state, DTYPE_I8));
  assert_ptr_equal(dense_from_ints(*state, type, (int64_t[]){-1, 255, -1}),
                   dense_splat_of_int(*state, type, -1));
}

static void element_counts_do_not_overflow(void **state) {
  assert_int_equal(dims_element_count(INTS(INT64_MAX, 2)), DYNAMIC);
  assert_int_equal(dims_element_count(INTS(INT64_MAX, 2, 0)), 0);
}

enum { BLOCKS = 12 };

static void visit_avoiding(const Block *block, const Block *avoided, bool *is_reached) {
  if (block == avoided || is_reached[block->label.mark]) return;
  is_reached[block->label.mark] = true;
  for (size_t i = 0; i < block->last->successor_count; i++)
    visit_avoiding(op_successor(block->last, i), avoided, is_reached);
}

// One block dominates another if no path leads there without it.
static void dominators_match_their_definition(void **state) {
  for (unsigned trial = 0, seed = 1; trial < 500; trial++) {
    Region region = {0};
    Block *blocks[BLOCKS];
    for (uint32_t i = 0; i < BLOCKS; i++) {
      region_insert(&region, NULL, blocks[i] = block_create(*state));
      blocks[i]->label.mark = i;
    }
    for (size_t i = 0; i < BLOCKS; i++) {
      Block *targets[2];
      for (size_t j = 0; j < 2; j++)
        targets[j] = blocks[1 + ((seed = seed * 1103515245 + 12345) >> 16) % (BLOCKS - 1)];
      block_insert(blocks[i], NULL,
                   op_create(*state, &(OpSpec){.def = &op_defs[OP_cf_br],
                                               .successors = targets,
                                               .successor_count = 2}));
    }
    Dominance dominance = {0};
    for (size_t a = 0; a < BLOCKS; a++) {
      bool is_reached[BLOCKS] = {0};
      visit_avoiding(blocks[0], blocks[a], is_reached);
      for (size_t b = 0; b < BLOCKS; b++)
        assert_int_equal(block_dominates(&dominance, blocks[a], blocks[b]), !is_reached[b]);
    }
    dominance_free(&dominance);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(uses_are_listed_newest_first),
      cmocka_unit_test(operands_can_outgrow_their_op),
      cmocka_unit_test(order_survives_insertion_at_one_place),
      cmocka_unit_test(a_constant_is_one_pointer_however_it_was_written),
      cmocka_unit_test(a_weight_lasts_while_an_op_holds_it),
      cmocka_unit_test(weights_that_look_alike_stay_apart),
      cmocka_unit_test(uniform_constants_are_splats),
      cmocka_unit_test(dominators_match_their_definition),
      cmocka_unit_test(element_counts_do_not_overflow)};
  return cmocka_run_group_tests(tests, create_context, destroy_context);
}

// Variables, tensor arrays and tensor lists: handles whose subtype says what they hold.
#include "ir/dialects/shapes/inference.h"

// The element type in the subtype of a handle, or null.
static const Type *held_element(const Type *handle) {
  const Type *element = type_element(handle);
  return element->kind == TYPE_TF && element->member_count == 1 ? type_element(element->members[0])
                                                                : NULL;
}

static const Type *operand_held_element(Inference *in, size_t index) {
  return operand_subtypes(in, index).count ? held_element(op_operand_type(in->op, index)) : NULL;
}

static const Type *operand_element(Inference *in, size_t index) {
  operand_shape(in, index);
  return in->has_failed ? NULL : type_element(op_operand_type(in->op, index));
}

static void set_held(Inference *in, size_t index) {
  TypeSpan subtypes = operand_subtypes(in, index);
  if (!subtypes.count) return;
  set_result(in, index, shape_of_type(subtypes.items[0]));
  // A variable that holds a list has the list's elements as further subtypes.
  set_result_subtypes(in, index, (TypeSpan){subtypes.items + 1, subtypes.count - 1});
}

void shape_tf_read_variables(Inference *in) {
  for (size_t i = 0; i < in->op->result_count; i++) set_held(in, i);
}

void shape_tf_variable_shape(Inference *in) {
  set_result(in, 0, SHAPE(operand_handle_shape(in, 0).rank));
}

void shape_tf_list_element_shape(Inference *in) {
  // An unknown rank is told by a scalar.
  if (is_ranked(operand_handle_shape(in, 0))) shape_tf_variable_shape(in);
}

// In its first version, a scalar shape meant an unknown one.
void shape_tf_legacy_variable(Inference *in) {
  Shape shape = shape_attr(in, "shape");
  if (shape.rank > 0) set_result(in, 0, shape);
}

void shape_tf_assign(Inference *in) {
  infer_by_signature(in, int_attr(in, "validate_shape") ? "A, A -> A" : "_, A -> A");
}

// A table's handle has the types of a key and of a value as its subtypes.
void shape_tf_table_find(Inference *in) {
  TypeSpan subtypes = operand_subtypes(in, 0);
  Shape key = subtypes.count == 2 ? shape_of_type(subtypes.items[0]) : UNKNOWN_SHAPE;
  Shape keys = operand_shape(in, 1);
  if (!is_ranked(key) || !is_ranked(keys) || !require(in, keys.rank >= key.rank)) return;
  set_result(in, 0,
             shape_concat(in, shape_before(in, keys, keys.rank - key.rank),
                          shape_of_type(subtypes.items[1])));
}

void shape_tf_new_table(Inference *in) {
  const Type *key = op_type_attr(in->op, "key_dtype"), *value = op_type_attr(in->op, "value_dtype");
  bool has_shaped_values = op_attr(in->op, "value_shape") != NULL;
  Shape key_shape = in->op->operand_count ? operand_shape(in, 0) : SCALAR_SHAPE;
  Shape value_shape = has_shaped_values ? shape_attr(in, "value_shape") : SCALAR_SHAPE;
  set_result(in, 0, SCALAR_SHAPE);
  if (key && value)
    set_result_subtypes(in, 0,
                        TYPES(shape_tensor_type(in->context, key_shape, key),
                              shape_tensor_type(in->context, value_shape, value)));
}

void shape_tf_new_array(Inference *in) {
  Shape element = shape_attr(in, "element_shape");
  infer_by_signature(in, "[] -> [2], []");
  // Elements may differ from each other unless something says that they do not.
  if (int_attr(in, "identical_element_shapes") || shape_is_static(element))
    set_result_handle_shape(in, 0, element, op_type_attr(in->op, "dtype"));
}

void shape_tf_array_gradient(Inference *in) {
  Shape prefix = in->op->operand_count > 2
                     ? shape_of_rank(in, shape_dim(in, operand_shape(in, 2), 0))
                     : SCALAR_SHAPE;
  infer_by_signature(in, "[2] -> [2], []");
  Shape element = operand_handle_shape(in, 0);
  if (is_ranked(element))
    set_result_handle_shape(in, 0, shape_concat(in, prefix, element), operand_held_element(in, 0));
}

void shape_tf_array_gather(Inference *in) {
  Shape element = operand_handle_shape(in, 0);
  if (!is_ranked(element)) element = shape_attr(in, "element_shape");
  set_result(in, 0, shape_insert(in, element, 0, operand_of_rank(in, 1, 1).dims[0]));
}

void shape_tf_new_optional(Inference *in) {
  set_result(in, 0, SCALAR_SHAPE);
  set_result_subtypes(in, 0, op_operand_types(in->op, in->scratch));
}

static void set_list(Inference *in, Shape element_shape, const Type *element) {
  set_result(in, 0, SCALAR_SHAPE);
  set_result_handle_shape(in, 0, element_shape, element);
}

void shape_tf_new_list(Inference *in) {
  set_list(in, operand_as_open_shape(in, 0), held_element(in->results[0]));
}

void shape_tf_list_from_tensor(Inference *in) {
  set_list(in, operand_as_open_shape(in, 1), operand_element(in, 0));
}

void shape_tf_list_scatter(Inference *in) {
  set_list(in, operand_as_open_shape(in, 2), operand_element(in, 0));
}

// What is written says nothing of the other elements.
void shape_tf_list_add(Inference *in) {
  set_list(in, operand_handle_shape(in, 0), operand_element(in, 1));
}

void shape_tf_list_set(Inference *in) {
  Shape element = operand_handle_shape(in, 0);
  shape_merge(in, element, operand_shape(in, 2));
  set_list(in, element,
           operand_subtypes(in, 0).count ? operand_held_element(in, 0) : operand_element(in, 2));
}

void shape_tf_list_resize(Inference *in) {
  Shape element = operand_handle_shape(in, 0);
  set_list(in, element, is_ranked(element) ? operand_held_element(in, 0) : NULL);
}

void shape_tf_list_add_batch(Inference *in) {
  infer_by_signature(in, "[n], [n,A] -> [n]");
  set_result_handle_shape(in, 0, operand_handle_shape(in, 0), operand_element(in, 1));
}

void shape_tf_join_lists(Inference *in) {
  Shape element = shape_merge(in, operand_handle_shape(in, 0), operand_handle_shape(in, 1));
  infer_by_signature(in, "A, A -> A");
  set_result_handle_shape(in, 0, element, op_type_attr(in->op, "element_dtype"));
}

// What the list's type and an `element_shape` operand say of an element.
static Shape list_element(Inference *in, size_t shape_operand) {
  return shape_merge(in, operand_handle_shape(in, 0), operand_as_open_shape(in, shape_operand));
}

void shape_tf_list_get(Inference *in) { set_result(in, 0, list_element(in, 2)); }

void shape_tf_list_gather(Inference *in) {
  set_result(in, 0, shape_concat(in, operand_shape(in, 1), list_element(in, 2)));
}

void shape_tf_list_stack(Inference *in) {
  int64_t count = int_attr(in, "num_elements");
  if (require(in, count >= DYNAMIC))
    set_result(in, 0, shape_insert(in, list_element(in, 1), 0, count));
}

void shape_tf_list_concat(Inference *in) {
  Shape element = in->op->operand_count > 1 ? list_element(in, 1)
                                            : shape_merge(in, operand_handle_shape(in, 0),
                                                          shape_attr(in, "element_shape"));
  set_result(in, 0, shape_replace(in, element, 0, DYNAMIC));
  set_result(in, 1, SHAPE(DYNAMIC));
}

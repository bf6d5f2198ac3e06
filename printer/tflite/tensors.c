// Values as tensors.
#include <float.h>

#include "ir/core/compatibility.h"
#include "ir/dialects/quant/quantized_type.h"
#include "ir/dialects/tfl/tfl.h"
#include "printer/tflite/writer.h"

typedef struct TensorSpec {
  const Name *name;
  const Type *type;
  TensorType stored;
  const Op *statistics;
  int64_t buffer;
  FlatRef sparsity;
  bool is_variable;
} TensorSpec;

bool is_lite_constant(const Op *op) {
  if (!op) return false;
  switch (op_code(op)) {
    case OP_tfl_pseudo_qconst:
    case OP_tfl_pseudo_sparse_const:
    case OP_tfl_pseudo_sparse_qconst: return true;
    default: return op_has_trait(op, TRAIT_CONSTANT) && attr_is_elements(op_attr(op, "value"));
  }
}

bool is_lite_alias(const Op *op) {
  return op_is(op, OP_quantfork_stats) || op_is(op, OP_tensor_cast);
}

// Null if the value has a tensor of its own.
static const Value *aliased(const Value *value) {
  const Op *op = value_op(value);
  if (is_lite_alias(op)) return op_operand(op, 0);
  return op_is(op, OP_tfl_control_node) && value->index + 1U < op->result_count
             ? op_operand(op_body(op, 0)->last, value->index)
             : NULL;
}

const Value *tensor_source(LiteWriter *writer, const Value *value) {
  const Value *source = value;
  for (const Value *next; (next = aliased(source));) {
    const Value *known = map_get(&writer->sources, source);
    source = known ? known : next;
  }
  for (; value != source && !map_has(&writer->sources, value); value = aliased(value))
    map_set(&writer->sources, value, (void *)source);
  return source;
}

// An open dimension is 1 in a tensor's shape, and -1 in its signature.
static FlatRef write_shape(LiteWriter *writer, const Type *type, int64_t open) {
  IntSpan dims = type_dims(type);
  int64_t *shape = ARENA_ARRAY(&writer->arena, int64_t, dims.count);
  for (size_t i = 0; i < dims.count; i++) {
    shape[i] = dims.items[i] == DYNAMIC ? open : dims.items[i];
    if (shape[i] > INT32_MAX)
      refuse_op(writer, "dimensions beyond 32 bits", "has a dimension of %lld, which is too large",
                (long long)shape[i]);
  }
  return flat_add_ints(&writer->builder, (IntSpan){shape, dims.count}, 4);
}

static void check_type(LiteWriter *writer, const Type *type) {
  bool lacks_scales =
      type_is_quantized(type) && type_quantization(type_element(type)).scheme == QUANT_ANY;
  if (type_is_tensor(type) && tensor_type_of(type) != LITE_NO_TYPE && !lacks_scales) return;
  const char *shown = type_text(writer->context, type_is_tensor(type) ? type->element : type);
  refuse_op(writer, shown, "has a value of type '%s', which no tensor of the runtime has",
            type_text(writer->context, type));
}

static FlatRef write_subtypes(LiteWriter *writer, const Type *element) {
  if (element->dtype != DTYPE_VARIANT || element->member_count != 1) return 0;
  const Type *subtype = element->members[0];
  check_type(writer, subtype);
  FlatRef table = FLAT_ADD_TABLE(
      &writer->builder, [SUBTYPE_SHAPE] = field_ref(write_shape(writer, subtype, DYNAMIC)),
      [SUBTYPE_TYPE] = field_int(1, tensor_type_of(subtype)),
      [SUBTYPE_HAS_RANK] = field_int(1, type_is_ranked(subtype)));
  return flat_add_refs(&writer->builder, (FlatRefs){&table, 1});
}

static FlatRef write_ranges(FlatBuilder *builder, const double *lows, const double *highs,
                            size_t count, int64_t axis) {
  FlatRef min = flat_add_floats(builder, lows, count), max = flat_add_floats(builder, highs, count);
  return FLAT_ADD_TABLE(
      builder, [QUANTIZATION_MIN] = field_ref(min), [QUANTIZATION_MAX] = field_ref(max),
      [QUANTIZATION_AXIS] = field_int(4, axis));
}

static FlatRef write_statistics(LiteWriter *writer, const Op *statistics) {
  const Attr *pairs = op_attr(statistics, "axisStats");
  if (!dense_is_float(pairs) || pairs->is_splat) pairs = op_attr(statistics, "layerStats");
  if (!dense_is_float(pairs)) return 0;
  size_t count = (size_t)dense_count(pairs) / 2;
  double *bounds = ARENA_ARRAY(&writer->arena, double, 2 * count);
  for (size_t i = 0; i < 2 * count; i++)
    bounds[i % 2 * count + i / 2] = dense_float_at(pairs, (int64_t)i);
  return write_ranges(&writer->builder, bounds, bounds + count, count,
                      op_int_attr(statistics, "axis"));
}

static FlatRef write_quantization(LiteWriter *writer, const TensorSpec *tensor) {
  FlatBuilder *builder = &writer->builder;
  if (!type_is_quantized(tensor->type))
    return tensor->statistics ? write_statistics(writer, tensor->statistics) : 0;
  Quantization type = type_quantization(type_element(tensor->type));
  if (type.scheme == QUANT_CALIBRATED)
    return write_ranges(builder, &type.calibrated_min, &type.calibrated_max, 1, 0);
  if (type.scheme == QUANT_SUB_CHANNEL)
    refuse_op(writer, "sub-channel scales", "has a scale for each block, which cannot be written");
  for (size_t i = 0; i < type.count; i++)
    if (!(type.scales[i] >= FLT_TRUE_MIN && type.scales[i] <= FLT_MAX))
      refuse_op(writer, "scales beyond f32", "has the scale %g, which is no f32", type.scales[i]);
  FlatRef scales = flat_add_floats(builder, type.scales, type.count);
  FlatRef zero_points = flat_add_ints(builder, (IntSpan){type.zero_points, type.count}, 8);
  return FLAT_ADD_TABLE(builder, [QUANTIZATION_SCALES] = field_ref(scales),
                        [QUANTIZATION_ZERO_POINTS] = field_ref(zero_points),
                        [QUANTIZATION_AXIS] = field_int(4, type.axis));
}

static int64_t add_tensor(LiteWriter *writer, const TensorSpec *tensor) {
  const Type *type = tensor->type;
  check_type(writer, type);
  FlatField fields[MOST_FLAT_FIELDS] = {[TENSOR_TYPE] = field_int(1, tensor->stored),
                                        [TENSOR_BUFFER] = field_int(4, tensor->buffer),
                                        [TENSOR_IS_VARIABLE] = field_int(1, tensor->is_variable),
                                        [TENSOR_SPARSITY] = field_ref(tensor->sparsity),
                                        [TENSOR_HAS_RANK] = field_int(1, type_is_ranked(type))};
  fields[TENSOR_SHAPE] = field_ref(write_shape(writer, type, 1));
  if (type_is_ranked(type) && !type_has_static_shape(type))
    fields[TENSOR_SHAPE_SIGNATURE] = field_ref(write_shape(writer, type, DYNAMIC));
  fields[TENSOR_NAME] = field_ref(flat_add_string(&writer->builder, name_text(tensor->name)));
  fields[TENSOR_QUANTIZATION] = field_ref(write_quantization(writer, tensor));
  fields[TENSOR_SUBTYPES] = field_ref(write_subtypes(writer, type_element(type)));
  vector_push(&writer->tensors, flat_add_table(&writer->builder, fields, MOST_FLAT_FIELDS));
  return (int64_t)writer->tensors.count - 1;
}

// An op that was read from a file is located at the names of its tensors.
static const Name *name_in_location(const Value *result) {
  const Op *op = value_op(result);
  const Attr *location = op->location.written;
  if (op->result_count < 2 || !attr_is(location, ATTR_FUSED_LOC) ||
      location->count != op->result_count)
    return NULL;
  const Attr *part = location->items[result->index];
  return part->kind == ATTR_NAME_LOC && part->count ? part->name : NULL;
}

static const Name *tensor_name(LiteWriter *writer, const Value *value) {
  Context *context = writer->context;
  const Name *name = map_get(&writer->chosen_names, value);
  if (name) return name;
  if (writer->options.numbers_tensors)
    return op_names_take(context, &writer->names,
                         text_of(arena_format(&writer->arena, "%zu", writer->tensors.count)));
  if (value->is_argument)
    return op_names_take(context, &writer->names,
                         text_of(arena_format(&writer->arena, "arg%u", (unsigned)value->index)));
  const Op *op = value_op(value);
  name = name_in_location(value);
  // Either loop is the same operator, and is read back as the second.
  if (op_is(op, OP_tf_While) && !op->location.written)
    name = name_of(context, op_defs[OP_tfl_while].name);
  return name ? op_names_take(context, &writer->names, name_text(name))
              : op_names_take_for(context, &writer->names, op);
}

static bool is_updated_in_place(const Op *op, size_t operand) {
  return op_in_dialect(op, DIALECT_tfl) && operand < op->def->operand_count &&
         strcmp(op->def->operands[operand].constraint->phrase, "stateful tensor") == 0;
}

static TensorSpec describe_value(LiteWriter *writer, const Value *value) {
  return (TensorSpec){tensor_name(writer, value), value->type, tensor_type_of(value->type)};
}

static int64_t add_owned_tensor(LiteWriter *writer, const Value *value, TensorSpec tensor) {
  const Op *op = value_op(value), *parent = op ? op_parent(op) : NULL;
  const Value *used = op_is(parent, OP_tfl_control_node) ? op_result(parent, value->index) : value;
  FOR_EACH_USE(use, used) {
    if (op_is(use->user, OP_quantfork_stats)) tensor.statistics = use->user;
    tensor.is_variable |= !tensor.buffer && is_updated_in_place(use->user, use_index(use));
  }
  int64_t index = add_tensor(writer, &tensor);
  map_set_number(&writer->tensor_numbers, value, (size_t)index + 1);
  return index;
}

int64_t add_value_tensor(LiteWriter *writer, const Value *value) {
  return add_owned_tensor(writer, value, describe_value(writer, value));
}

int64_t add_intermediate_tensor(LiteWriter *writer, const Type *type, const char *name) {
  TensorSpec tensor = {op_names_take(writer->context, &writer->names, text_of(name)), type,
                       tensor_type_of(type)};
  return add_tensor(writer, &tensor);
}

// The result of a constant may say less about its shape than its value does.
static TensorSpec describe_constant(LiteWriter *writer, const Op *constant) {
  TensorSpec tensor = describe_value(writer, op_result(constant, 0));
  tensor.type = type_with_element(writer->context, op_attr(constant, "value")->type,
                                  type_element(tensor.type));
  return tensor;
}

static void fill_constant(LiteWriter *writer, const Op *constant, TensorSpec *tensor) {
  const Attr *compressed = op_attr(constant, "compressed_data");
  check_type(writer, tensor->type);
  // TensorFlow's verifiers let such a constant pass.
  if (!shapes_are_compatible(tensor->type, op_result_type(constant, 0)))
    refuse_op(writer, "misshapen constants", "has a value whose shape is not that of its result");
  tensor->buffer = add_constant_buffer(writer, compressed ? compressed : op_attr(constant, "value"),
                                       tensor->stored);
  if (compressed) tensor->sparsity = write_sparsity(writer, op_attr(constant, "s_param"));
}

// A quantized constant cannot be marked as a variable, so there any one number will do.
static bool stands_for_cleared_state(const Op *constant) {
  const Attr *value = op_attr(constant, "value");
  if (value->kind != ATTR_DENSE || value->count > 1) return false;
  for (size_t i = 0; i < value->size && !type_is_quantized(op_result_type(constant, 0)); i++)
    if (((const char *)value->bytes)[i]) return false;
  return true;
}

static int64_t add_state(LiteWriter *writer, const Op *constant) {
  if (!stands_for_cleared_state(constant))
    refuse_op(writer, "state that does not start at zero",
              "is the state of a recurrent layer, which the runtime starts at zero");
  TensorSpec tensor = describe_constant(writer, constant);
  tensor.is_variable = true;
  return add_tensor(writer, &tensor);
}

static int64_t add_wide_bias(LiteWriter *writer, const Op *constant) {
  TensorSpec tensor = describe_constant(writer, constant);
  tensor.stored = LITE_I64;
  fill_constant(writer, constant, &tensor);
  return add_tensor(writer, &tensor);
}

static int64_t add_constant(LiteWriter *writer, const Op *constant) {
  TensorSpec tensor = describe_constant(writer, constant);
  tensor.is_variable = op_attr(constant, TFL_IS_VARIABLE);
  if (!tensor.is_variable) fill_constant(writer, constant, &tensor);
  return add_owned_tensor(writer, op_result(constant, 0), tensor);
}

static bool needs_wide_bias(const Op *op, size_t operand) {
  return operand == layer_bias_position(op_code(op)) && is_16_bit_layer(op) &&
         op_operand_type(op, operand)->dtype == DTYPE_QUANT32 && !op_attr(op, BIAS_TYPE);
}

int64_t operand_tensor(LiteWriter *writer, const Op *op, size_t operand) {
  const Value *value = tensor_source(writer, op_operand(op, operand));
  if (value->type->kind == TYPE_NONE) return NO_TENSOR;
  const Op *constant = value_op(value), *user = writer->op;
  int64_t index = (int64_t)map_get_number(&writer->tensor_numbers, value) - 1;
  if (!is_lite_constant(constant)) return index;
  writer->op = constant;
  // Each use as state has its own tensor, since one constant of zeros may serve for several.
  if (is_updated_in_place(op, operand) && !op_attr(constant, TFL_IS_VARIABLE))
    index = add_state(writer, constant);
  else if (needs_wide_bias(op, operand))
    index = add_wide_bias(writer, constant);
  else if (index == NO_TENSOR)
    index = add_constant(writer, constant);
  writer->op = user;
  return index;
}

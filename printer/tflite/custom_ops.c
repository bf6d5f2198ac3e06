// Ops that are not builtins. TensorFlow's own kernels run a Flex op, and the app's a custom op.
#include "ir/dialects/tfl/tfl.h"
#include "ir/formats/graphdef/registry.h"
#include "printer/graphdef/node.h"
#include "printer/tflite/flexbuffer.h"
#include "printer/tflite/writer.h"

static bool add_option(LiteWriter *writer, const Attr *attr, Buffer *out, FlexValue *value);

static bool add_list(LiteWriter *writer, const Attr *list, Buffer *out, FlexValue *value) {
  FlexValue *items = ARENA_ARRAY(&writer->arena, FlexValue, list->count);
  for (size_t i = 0; i < list->count; i++)
    if (!add_option(writer, list->items[i], out, &items[i])) return false;
  *value = flex_add_list(out, items, list->count);
  return true;
}

static bool add_option(LiteWriter *writer, const Attr *attr, Buffer *out, FlexValue *value) {
  switch (attr->kind) {
    case ATTR_INTEGER:
      *value =
          attr_is_bool(attr) ? flex_bool(attr_int_value(attr)) : flex_int(attr_int_value(attr));
      return true;
    case ATTR_FLOAT: *value = flex_float(attr_float_value(attr)); return true;
    case ATTR_STRING: *value = flex_add_string(out, name_text(attr->name)); return true;
    case ATTR_TYPE:
      *value = flex_int(tensor_type_of(attr->type));
      return value->bits != LITE_NO_TYPE;
    case ATTR_ARRAY: return add_list(writer, attr, out, value);
    default: return false;
  }
}

// TensorFlow's own notes start with `_`.
static bool is_option(NamedAttr attr) {
  return attr.name->data[0] != '_' && !name_is(attr.name, "device");
}

static const Name *describe_by_attributes(LiteWriter *writer, const Op *op, const Attr *attrs,
                                          Buffer *out) {
  size_t count = 0, most = dictionary_count(attrs);
  const char **keys = ARENA_ARRAY(&writer->arena, const char *, most);
  FlexValue *values = ARENA_ARRAY(&writer->arena, FlexValue, most);
  for (size_t i = 0; i < most; i++) {
    NamedAttr attr = attrs->entries[i];
    if (!is_option(attr)) continue;
    if (add_option(writer, attr.value, out, &values[count]))
      keys[count++] = attr.name->data;
    else
      diagnose(writer->context, SEVERITY_WARNING, op->location,
               "the options of a custom op cannot hold the attribute '%s', so it is left out",
               attr.name->data);
  }
  flex_finish(out, flex_add_map(out, keys, values, count));
  return name_of(writer->context, op_def_mnemonic(op->def));
}

static const Name *describe_flex_op(LiteWriter *writer, const Op *op, Buffer *out) {
  Buffer node = {0};
  if (append_node_def(writer->context, op, &node)) {
    FlexValue parts[] = {flex_add_string(out, text_of(op_def_mnemonic(op->def))), {0}};
    parts[1] = flex_add_string(out, buffer_text(&node));
    flex_finish(out, flex_add_list(out, parts, COUNT_OF(parts)));
  } else {
    refuse_op(writer, op->def->name, "cannot be a Flex op");
  }
  buffer_free(&node);
  return name_of(writer->context, arena_format(&writer->arena, "Flex%s", op_def_mnemonic(op->def)));
}

static bool names_functions(const Op *op) {
  return (op->properties && op->properties->nesting.has_symbol) ||
         (op->attributes && op->attributes->nesting.has_symbol);
}

static const Name *describe_tf_op(LiteWriter *writer, const Op *op, Buffer *options) {
  bool is_tensorflows = node_spec_find(text_of(op_def_mnemonic(op->def)));
  if (op->region_count || names_functions(op))
    refuse_op(writer, op->def->name, "runs other code, which no Flex op or custom op can");
  else if (is_tensorflows && writer->options.allows_flex_ops)
    return describe_flex_op(writer, op, options);
  else if (writer->options.allows_custom_ops)
    return describe_by_attributes(writer, op, op_all_attrs(writer->context, op), options);
  else
    refuse_op(writer, op->def->name, "is not a builtin of TensorFlow Lite; %s",
              is_tensorflows ? "--emit-select-tf-ops writes it as a Flex op"
                             : "--emit-custom-ops writes it as a custom op");
  return NULL;
}

static const Name *describe_numeric_verify(LiteWriter *writer, const Op *op, Buffer *options) {
  Context *context = writer->context;
  return describe_by_attributes(
      writer, op,
      DICTIONARY(context, {"log_if_failed", op_attr_or_default(context, op, "log_if_failed")},
                 {"tolerance", op_attr_or_default(context, op, "tolerance")}),
      options);
}

const Name *describe_custom_op(LiteWriter *writer, const Op *op, Buffer *options) {
  if (op_is(op, OP_tfl_custom)) {
    const_bytes_append(op_attr(op, "custom_option"), options);
    return op_attr(op, "custom_code")->name;
  }
  if (op_is(op, OP_tfl_NumericVerify)) return describe_numeric_verify(writer, op, options);
  const Op *wrapped = op_is(op, OP_tfl_custom_tf) ? block_wrapped_op(op_body(op, 0)) : NULL;
  if (wrapped && op_in_dialect(wrapped, DIALECT_tf) &&
      has_operands(wrapped, block_arguments(op_body(op, 0))))
    return writer->options.allows_flex_ops && node_spec_find(text_of(op_def_mnemonic(wrapped->def)))
               ? describe_tf_op(writer, wrapped, options)
               : describe_by_attributes(writer, wrapped, op_all_attrs(writer->context, wrapped),
                                        options);
  if (op_in_dialect(op, DIALECT_tf)) return describe_tf_op(writer, op, options);
  refuse_op(writer, op->def->name, "%s",
            op_is(op, OP_tfl_external_const) ? "stands for a constant whose value is not known"
                                             : "is not an operator of TensorFlow Lite");
  return NULL;
}

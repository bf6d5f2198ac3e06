// --tf-canonicalize-compile-and-replicate-attributes: the two older marks for "compile this with
// XLA" become `_xla_compile_device_type`.
#include "ir/dialects/tf/device_name.h"
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static void set_device_type(Rewriter *rewriter, Op *op, Text type) {
  rewriter_set_attr(rewriter, op, KEY__xla_compile_device_type,
                    attr_string(rewriter->context, type));
}

static void convert_tpu_replicate(Rewriter *rewriter, Op *op) {
  const Attr *cluster = op_attr(op, KEY__tpu_replicate);
  if (!cluster) return;
  rewriter_set_attr(rewriter, op, KEY__replication_info, cluster);
  rewriter_set_attr(rewriter, op, KEY__tpu_replicate, NULL);
  set_device_type(rewriter, op, text_of("TPU"));
}

static bool compile_for_own_device(Rewriter *rewriter, Op *op) {
  DeviceName name;
  bool is_name = device_name_parse(op_string_attr(op, KEY_device), &name);
  Text type = name.parts[DEVICE_TYPE].size ? name.parts[DEVICE_TYPE] : text_of("");
  if (!is_name || (type.size && !text_list_contains(text_of("CPU GPU TPU"), ' ', type)))
    return op_error(rewriter->context, op, "'device' has invalid value");
  set_device_type(rewriter, op, type);
  return true;
}

static bool convert_must_compile(Rewriter *rewriter, Op *op) {
  const Attr *must_compile = op_attr(op, KEY__XlaMustCompile);
  if (!must_compile) return true;
  if (!attr_is_bool(must_compile))
    return op_error(rewriter->context, op, "has a '_XlaMustCompile' that is not a boolean");
  rewriter_set_attr(rewriter, op, KEY__XlaMustCompile, NULL);
  bool has_device_type = op_attr(op, KEY__xla_compile_device_type) != NULL;
  if (attr_int_value(must_compile)) return has_device_type || compile_for_own_device(rewriter, op);
  return !has_device_type ||
         op_error(rewriter->context, op,
                  "has both '_XlaMustCompile = false' and '_xla_compile_device_type' attribute "
                  "which contradicts each other");
}

static bool run_compile_attributes(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP_POSTORDER(op, func) {
    convert_tpu_replicate(&rewriter, op);
    if (!convert_must_compile(&rewriter, op)) return false;
  }
  return true;
}

const Pass tf_canonicalize_compile_and_replicate_attributes_pass = {
    .name = "tf-canonicalize-compile-and-replicate-attributes",
    .summary = "Turn _XlaMustCompile and _tpu_replicate into _xla_compile_device_type",
    .anchor = OP_func_func,
    .run = run_compile_attributes,
};

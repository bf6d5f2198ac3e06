// --tf-layout-assignment: gives ops the data format that is asked for, or the one in which a GPU
// runs them fastest, and puts transposes around them.
#include "ir/core/attr_def.h"
#include "ir/dialects/tf/device_name.h"
#include "passes/core/pass.h"
#include "passes/tf/layout/formats.h"

typedef struct Gpus {
  bool are_present, have_tensor_cores;
} Gpus;

static bool names_gpu(Text text) {
  DeviceName name;
  return device_name_parse(text, &name) && text_is(name.parts[DEVICE_TYPE], "GPU");
}

static void add_device(Context *context, Gpus *gpus, const Name *name, const Attr *metadata) {
  if (!names_gpu(name_text(name))) return;
  const Attr *major = record_field(context, metadata, text_of("cc_major"));
  gpus->are_present = true;
  gpus->have_tensor_cores |= attr_is(major, ATTR_INTEGER) && attr_int_value(major) >= 7;
}

static Gpus find_gpus(Context *context, const Op *func) {
  const Op *module = op_enclosing(func, OP_builtin_module);
  const Attr *devices = module ? op_attr(module, KEY_tf_devices) : NULL;
  Gpus gpus = {0};
  for (size_t i = 0; attr_is(devices, ATTR_DICTIONARY) && i < devices->count; i++)
    add_device(context, &gpus, devices->entries[i].name, devices->entries[i].value);
  for (size_t i = 0; attr_is_array_of(devices, ATTR_STRING) && i < devices->count; i++)
    add_device(context, &gpus, devices->items[i]->name, NULL);
  return gpus;
}

static bool may_run_on_gpu(const Op *op) {
  DeviceName name;
  return device_name_parse(op_string_attr(op, KEY_device), &name) &&
         (!name.parts[DEVICE_TYPE].size || text_is(name.parts[DEVICE_TYPE], "GPU"));
}

static bool is_all_ones(IntSpan list) {
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] != 1) return false;
  return true;
}

// In NHWC such a convolution is one matrix product.
static bool is_pointwise(const Op *conv, Arena *arena) {
  const Type *filter = tf_conv2d_filter(conv)->type;
  return filter->dims[0] == 1 && filter->dims[1] == 1 &&
         is_all_ones(op_ints_attr(conv, KEY_strides, arena)) &&
         is_all_ones(op_ints_attr(conv, KEY_dilations, arena));
}

// cuDNN prefers NCHW, except on tensor cores.
static bool prefers_channels_last(const Op *op, const FormatUse *use, Gpus gpus, Arena *arena) {
  const Type *image = op_operand_type(op, use->operands[0]);
  bool current = op_is_channels_last(op);
  bool uses_tensor_cores = gpus.have_tensor_cores && image->dtype == DTYPE_F16;
  if (!gpus.are_present || !may_run_on_gpu(op)) return current;
  switch (op_code(op)) {
    case OP_tf_BiasAdd: return true;
    case OP_tf_MaxPool: return false;
    case OP_tf_FusedBatchNormV3:
      return op_bool_attr(op, KEY_is_training) ? uses_tensor_cores : current;
    case OP_tf_Conv2D:
      if (uses_tensor_cores) return true;
      if ((image->dtype != DTYPE_F16 && image->dtype != DTYPE_F32) ||
          tf_conv2d_filter(op)->type->rank != 4)
        return current;
      return is_pointwise(op, arena);
    default: return uses_tensor_cores;
  }
}

static Value *create_order(Rewriter *rewriter, IntSpan order) {
  Context *context = rewriter->context;
  const Type *type =
      type_tensor(context, INTS((int64_t)order.count), type_scalar(context, DTYPE_I64));
  return rewriter_create_constant(rewriter, OP_tf_Const,
                                  dense_from_ints(context, type, order.items), type);
}

// The sizes of a Conv2DBackpropInput are those of an image. A filter's are the same in any format.
static void permute_input_sizes(Rewriter *rewriter, Op *op, const Attr *old_format) {
  Value *sizes = tf_conv2d_backprop_input_input_sizes(op);
  const Attr *formats = DICTIONARY(rewriter->context, {KEY_src_format, old_format},
                                   {KEY_dst_format, op_attr(op, KEY_data_format)});
  rewriter_set_operand(rewriter, op, 0,
                       rewriter_create_value(rewriter, OP_tf_DataFormatVecPermute, VALUES(sizes),
                                             sizes->type, formats));
}

static void switch_format(Rewriter *rewriter, Op *op, const FormatUse *use, Arena *arena) {
  Context *context = rewriter->context;
  const Attr *old_format = op_attr_or_default(context, op, KEY_data_format);
  const Type *old_type = op_result_type(op, 0);
  IntSpan there = order_to_format(!op_is_channels_last(op));
  rewriter_place_before(rewriter, op);
  op_switch_format(rewriter, op, true, arena);
  if (op_is(op, OP_tf_Conv2DBackpropInput)) permute_input_sizes(rewriter, op, old_format);
  Value *order = create_order(rewriter, there);
  for (size_t i = 0; i < use->operand_count; i++) {
    Value *image = op_operand(op, use->operands[i]);
    const Type *type = permute_type(context, image->type, there, arena);
    rewriter_set_operand(rewriter, op, use->operands[i],
                         create_transpose(rewriter, image, order, type));
  }
  if (!use->results.count) return;
  rewriter_place_in(rewriter, op->block, op->next);
  transpose_for_users(rewriter, op_result(op, 0),
                      create_order(rewriter, order_inverse(there, arena)), old_type);
}

static bool run_assign_layouts(PassRun *run, Op *func) {
  Rewriter rewriter = {run->context};
  const char *forced = option_text(run->instance, "force-data-format");
  Gpus gpus = find_gpus(run->context, func);
  FOR_EACH_OP_POSTORDER(op, func) {
    const FormatUse *use = op_format_use(op);
    if (!use) continue;
    bool is_channels_last =
        *forced ? strcmp(forced, "NHWC") == 0 : prefers_channels_last(op, use, gpus, &run->scratch);
    if (is_channels_last != op_is_channels_last(op))
      switch_format(&rewriter, op, use, &run->scratch);
  }
  return true;
}

#define FORCE_FORMAT_OPTION                                                               \
  {                                                                                       \
    "force-data-format", OPTION_TEXT, "", "The format for all ops, whatever the devices", \
        "|NHWC|NCHW"                                                                      \
  }

const Pass tf_layout_assignment_pass = {
    .name = "tf-layout-assignment",
    .summary = "Give convolutions, pools and batch norms the best data format, between transposes",
    .anchor = OP_func_func,
    .options = (const PassOption[]){FORCE_FORMAT_OPTION, {0}},
    .run = run_assign_layouts,
};

static void expand_layout_optimization(const PassInstance *instance, Buffer *out) {
  const char *forced = option_text(instance, "force-data-format");
  const char *folds = option_bool(instance, "skip-fold-transpose-in-ops") ? "false" : "true";
  buffer_format(out,
                "func.func(tf-layout-assignment{force-data-format=%s},"
                "tf-move-transposes{direction=begin fold-transpose-in-ops=%s},"
                "tf-move-transposes{direction=end fold-transpose-in-ops=%s})",
                forced, folds, folds);
}

const Pass tf_layout_optimization_pass = {
    .name = "tf-layout-optimization",
    .summary = "Assign data formats, and then move the transposes until they cancel",
    .options = (const PassOption[]){FORCE_FORMAT_OPTION,
                                    {"skip-fold-transpose-in-ops", OPTION_BOOL, "false",
                                     "Move transposes only through elementwise ops"},
                                    {0}},
    .expand = expand_layout_optimization,
};

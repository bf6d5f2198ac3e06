// --tf-strip-tf-attributes: takes TensorFlow's attributes off the module, its functions and their
// arguments and results, for tools that do not know its dialects.
#include "ir/dialects/func/func.h"
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool is_of_tensorflow(Text name) {
  return text_starts_with(name, "tf.") || text_starts_with(name, "tf_");
}

static bool is_foreign(NamedAttr entry, const void *unused) {
  const Attr *value = entry.value;
  return !is_of_tensorflow(name_text(entry.name)) &&
         !(value->kind >= ATTR_TF_SHAPE && value->kind <= ATTR_TF_PROTO) &&
         !(value->def && is_of_tensorflow(text_of(value->def->name))) &&
         !(value->kind == ATTR_OPAQUE && is_of_tensorflow(name_text(value->name)));
}

static void strip_list(PassRun *run, Op *func, const char *name) {
  const Attr *list = op_attr(func, name);
  if (!list) return;
  const Attr **stripped = ARENA_ARRAY(&run->scratch, const Attr *, list->count);
  for (size_t i = 0; i < list->count; i++)
    stripped[i] = dictionary_filter(run->context, list->items[i], is_foreign, NULL);
  rewriter_set_attr(&(Rewriter){.context = run->context}, func, name,
                    func_attr_list(run->context, stripped, list->count));
}

static bool run_strip_tf_attributes(PassRun *run, Op *module) {
  FOR_EACH_OP_UNDER(op, module) {
    if (op != module && !op_is(op, OP_func_func)) continue;
    rewriter_set_other_attrs(&(Rewriter){.context = run->context}, op,
                             dictionary_filter(run->context, op->attributes, is_foreign, NULL));
    if (op == module) continue;
    strip_list(run, op, KEY_arg_attrs);
    strip_list(run, op, KEY_res_attrs);
  }
  return true;
}

const Pass tf_strip_tf_attributes_pass = {
    .name = "tf-strip-tf-attributes",
    .summary = "Take TensorFlow's attributes off the module and its functions",
    .anchor = OP_builtin_module,
    .run = run_strip_tf_attributes,
};

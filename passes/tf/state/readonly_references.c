// --tf-readonly-references-to-resources: a tf.VariableV2 that is only read becomes a resource.
#include "passes/core/pass.h"
#include "passes/rewrite/edits.h"

#define LOCATION_PREFIX "loc:@"

// The name in `_class = ["loc:@name"]`, on the variable or else on a reader; or its shared name.
static bool find_name(Context *context, const Op *variable, Text *name) {
  const Attr *classes = op_attr(variable, KEY__class);
  FOR_EACH_USE(use, op_result(variable, 0))
    if (!classes) classes = op_attr(use->user, KEY__class);
  *name = op_string_attr(variable, KEY_shared_name);
  if (!attr_is(classes, ATTR_ARRAY))
    return name->size ||
           op_error(context, variable, "has no '_class' and 'shared_name' attributes");
  size_t count = 0;
  for (size_t i = 0; i < classes->count; i++) {
    if (!attr_is(classes->items[i], ATTR_STRING)) continue;
    Text text = name_text(classes->items[i]->name);
    if (!text_starts_with(text, LOCATION_PREFIX)) continue;
    *name = text_after(text, sizeof LOCATION_PREFIX - 1);
    count++;
  }
  return count == 1 ||
         op_error(context, variable, "expects %s in '_class' attribute, but got %s",
                  count ? "only one named location" : "variable name", attr_text(context, classes));
}

static bool convert(Rewriter *rewriter, Op *variable) {
  Context *context = rewriter->context;
  Value *reference = op_result(variable, 0);
  FOR_EACH_USE(use, reference)
    if (!op_is(use->user, OP_tf_Identity))
      return op_error(context, variable, "expects all users to be 'tf.Identity', but got user %s",
                      use->user->def->name);
  Text name;
  if (!find_name(context, variable, &name)) return false;
  const Type *held = type_with_element(context, reference->type,
                                       type_element(op_result_type(reference->first_use->user, 0)));
  rewriter_place_before(rewriter, variable);
  Value *handle = rewriter_create_value(
      rewriter, OP_tf_VarHandleOp, NO_VALUES,
      type_tensor(context, NO_INTS, type_with_subtypes(context, DTYPE_RESOURCE, TYPES(held))),
      DICTIONARY(context, {KEY_device, op_attr(variable, KEY_device)},
                 {KEY_container, op_attr_or_default(context, variable, KEY_container)},
                 {KEY_shared_name, attr_string(context, name)}));
  while (reference->first_use) {
    Op *reader = reference->first_use->user;
    rewriter_place_before(rewriter, reader);
    Value *read = rewriter_create_value(rewriter, OP_tf_ReadVariableOp, VALUES(handle), held, NULL);
    forward_result(rewriter, op_result(reader, 0), read);
    rewriter_erase(rewriter, reader);
  }
  return true;
}

static bool run_readonly_references(PassRun *run, Op *func) {
  Rewriter rewriter = {.context = run->context};
  OpVector variables = {0};
  FOR_EACH_NESTED_OP(op, func) {
    if (op_is(op, OP_tf_VariableV2)) vector_push(&variables, op);
  }
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < variables.count; i++) {
    succeeded = op_results_are_unused(variables.items[i]) || convert(&rewriter, variables.items[i]);
    if (succeeded) rewriter_erase(&rewriter, variables.items[i]);
  }
  vector_free(&variables);
  return succeeded;
}

const Pass tf_readonly_references_pass = {
    .name = "tf-readonly-references-to-resources",
    .summary = "Turn reference variables that are only read into resource variables",
    .anchor = OP_func_func,
    .run = run_readonly_references,
};

// Variables become arguments: their handles with --tf-promote-var-handles-to-args, and their values
// with --tf-promote-resources-to-args, which also returns what is stored in them.
#include <stdlib.h>
#include <string.h>

#include "ir/dialects/func/func.h"
#include "passes/tf/state/lifting/lifting.h"

static bool check_one_block(Context *context, const Op *func) {
  size_t count = 0;
  FOR_EACH_BLOCK(block, op_region(func, 0)) count++;
  return count == 1 ||
         error_at(context, func->location, "expects function '%s' to have 1 block, got %zu",
                  symbol_name(func)->data, count);
}

static bool is_promoted(const Op *op) {
  const Attr *is_initialized = op_attr(op, KEY__is_initialized);
  return op_is(op, OP_tf_VarHandleOp) &&
         (!attr_is_bool(is_initialized) || attr_int_value(is_initialized));
}

// Returns the names of the new arguments, which come last.
static AttrVector promote_handles(Lifter *lifter, Op *func) {
  Rewriter *rewriter = &lifter->rewriter;
  AttrVector names = {0};
  TypeVector types = {0};
  OpVector handles = {0};
  Map places = {0};
  FOR_EACH_OP(op, op_body(func, 0)) {
    if (!is_promoted(op)) continue;
    vector_push(&handles, op);
    const void *identity = variable_identity(lifter->context, op_result(op, 0));
    if (map_has(&places, identity)) continue;
    map_set_number(&places, identity, types.count);
    vector_push(&types, op_result_type(op, 0));
    vector_push(&names, op_attr_or_default(lifter->context, op, KEY_shared_name));
  }
  ValueSpan arguments = body_add_arguments(rewriter, op_region(func, 0), TYPES_IN(types));
  for (size_t i = 0; i < handles.count; i++) {
    Value *handle = op_result(handles.items[i], 0);
    rewriter_place_before(rewriter, handles.items[i]);
    forward_result(
        rewriter, handle,
        arguments.items[map_get_number(&places, variable_identity(lifter->context, handle))]);
    rewriter_erase(rewriter, handles.items[i]);
  }
  vector_free(&types);
  vector_free(&handles);
  map_free(&places);
  return names;
}

// One for each argument or result, with room for `spare` more.
static const Attr **copy_attr_list(Lifter *lifter, const Op *func, bool of_results, size_t spare) {
  size_t count = (of_results ? type_results : type_inputs)(func_type(func)).count;
  const Attr **list = ARENA_ARRAY(lifter->arena, const Attr *, count + spare);
  for (size_t i = 0; i < count; i++)
    list[i] = of_results ? func_result_attrs(func, i) : func_argument_attrs(func, i);
  return list;
}

static void name_arguments(Lifter *lifter, Op *func, const AttrVector *names) {
  size_t count = op_body(func, 0)->argument_count;
  const Attr **list = copy_attr_list(lifter, func, false, 0);
  for (size_t i = 0; i < names->count; i++)
    list[count - names->count + i] =
        DICTIONARY(lifter->context, {KEY_tf_resource_name, names->items[i]});
  if (names->count)
    rewriter_set_attr(&lifter->rewriter, func, KEY_arg_attrs,
                      func_attr_list(lifter->context, list, count));
}

static bool run_promote_var_handles(PassRun *run, Op *module) {
  Lifter lifter = lifter_create(run, module);
  bool succeeded = true;
  FOR_EACH_OP(func, op_body(module, 0)) {
    // A caller would have nothing to pass.
    if (!op_is(func, OP_func_func) || func_is_external(func) || map_has(&lifter.mentions, func))
      continue;
    succeeded = check_one_block(run->context, func);
    if (!succeeded) break;
    AttrVector names = promote_handles(&lifter, func);
    name_arguments(&lifter, func, &names);
    vector_free(&names);
  }
  lifter_free(&lifter);
  return succeeded;
}

const Pass tf_promote_var_handles_pass = {
    .name = "tf-promote-var-handles-to-args",
    .summary = "Make the handles of variables arguments of their functions",
    .anchor = OP_builtin_module,
    .run = run_promote_var_handles,
};

static int compare_names(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool check_users(Lifter *lifter, const Op *func, const Value *handle) {
  VECTOR(const char *) names = {0};
  FOR_EACH_USE(use, handle)
    if (op_parent(use->user) != func ||
        (!op_is(use->user, OP_tf_ReadVariableOp) && !op_is(use->user, OP_tf_AssignVariableOp)))
      vector_push(&names, use->user->def->name);
  if (!names.count) return true;
  qsort(names.items, names.count, sizeof *names.items, compare_names);
  Buffer text = {0};
  if (handle->is_argument)
    buffer_format(&text, " of resource argument %u", (unsigned)handle->index);
  buffer_append_string(&text, " to be 'tf.ReadVariableOp' or 'tf.AssignVariableOp', got [");
  for (size_t i = 0; i < names.count; i++)
    if (!i || names.items[i] != names.items[i - 1])
      buffer_format(&text, "%s%s", i ? ", " : "", names.items[i]);
  error_at(lifter->context, (handle->is_argument ? func : value_op(handle))->location,
           "expects users%.*s]", TEXT_ARGS(buffer_text(&text)));
  buffer_free(&text);
  vector_free(&names);
  return false;
}

static bool check_handles(Lifter *lifter, const Op *func) {
  const Block *entry = op_body(func, 0);
  for (size_t i = 0; i < entry->argument_count; i++) {
    const Value *argument = entry->arguments[i];
    if (!value_is_resource(argument)) continue;
    if (type_element(argument->type)->member_count != 1)
      return error_at(lifter->context, func->location,
                      "expects resource type of argument %zu to have one subtype, got '%s'", i,
                      type_text(lifter->context, type_element(argument->type)));
    if (!check_users(lifter, func, argument)) return false;
  }
  FOR_EACH_OP(op, entry) {
    if (!is_promoted(op)) continue;
    if (!check_users(lifter, func, op_result(op, 0))) return false;
    if (map_has(&lifter->named_in_callees, variable_identity(lifter->context, op_result(op, 0))))
      return op_error(lifter->context, op, "names a variable that another function names too");
  }
  return true;
}

// The arguments from `first_named` on were tf.VarHandleOps. Those go unless they are read.
static void promote_values(Lifter *lifter, Op *func, const Usages *usages, size_t first_named) {
  Context *context = lifter->context;
  Rewriter *rewriter = &lifter->rewriter;
  Block *entry = op_body(func, 0);
  size_t count = entry->argument_count, result_count = entry->last->operand_count;
  const Attr **argument_attrs = copy_attr_list(lifter, func, false, 0);
  const Attr **result_attrs = copy_attr_list(lifter, func, true, count);
  bool *is_dropped = ARENA_ARRAY(lifter->arena, bool, count);
  const Usage **own = ARENA_ARRAY(lifter->arena, const Usage *, count);
  for (size_t i = 0; i < count; i++) {
    Value *argument = entry->arguments[i];
    if (!value_is_resource(argument)) continue;
    own[i] = usage_of(lifter, usages, argument);
    is_dropped[i] = i >= first_named && !(own[i] && own[i]->reads.count);
    rewriter_set_type(rewriter, argument, type_element(argument->type)->members[0]);
    replace_reads(lifter, own[i], argument);
  }
  ValueVector stored = {0};
  for (size_t i = 0; i < count; i++) {
    if (!own[i] || !own[i]->store) continue;
    vector_push(&stored, take_store(lifter, own[i], NULL));
    if (is_dropped[i])
      result_attrs[result_count] = argument_attrs[i];
    else
      argument_attrs[i] = dictionary_set(context, argument_attrs[i], KEY_tf_aliasing_output,
                                         attr_i64(context, (int64_t)result_count));
    result_count++;
  }
  body_add_results(rewriter, op_region(func, 0), VALUES_IN(stored));
  vector_free(&stored);
  rewriter_set_attr(rewriter, func, KEY_arg_attrs, func_attr_list(context, argument_attrs, count));
  rewriter_set_attr(rewriter, func, KEY_res_attrs,
                    func_attr_list(context, result_attrs, result_count));
  function_update_type(rewriter, func);
  body_drop_arguments(rewriter, op_region(func, 0), is_dropped);
}

static bool promote_resources(Lifter *lifter, Op *func) {
  Context *context = lifter->context;
  if (!check_one_block(context, func)) return false;
  Block *entry = op_body(func, 0);
  if (!op_is(entry->last, OP_func_return))
    return error_at(context, func->location, "expects function '%s' to have a MLIR ReturnOp",
                    symbol_name(func)->data);
  if (!lift_within(lifter, entry) || !check_handles(lifter, func)) return false;
  size_t first_named = entry->argument_count;
  AttrVector names = promote_handles(lifter, func);
  name_arguments(lifter, func, &names);
  vector_free(&names);
  Usages usages = gather_usages(lifter, entry);
  bool is_clear = true;
  for (size_t i = 0; i < entry->argument_count; i++) {
    const Usage *usage = usage_of(lifter, &usages, entry->arguments[i]);
    is_clear = is_clear && !(usage && usage->is_stuck);
  }
  if (is_clear) promote_values(lifter, func, &usages, first_named);
  usages_free(&usages);
  return is_clear || op_error(context, func, "uses a handle that may be any of its variables");
}

static bool run_promote_resources(PassRun *run, Op *module) {
  TextSpan names = option_texts(run->instance, "functions");
  Lifter lifter = lifter_create(run, module);
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < (names.count ? names.count : 1); i++) {
    Text name = names.count ? names.items[i] : text_of("main");
    Op *func = symbols_find(&lifter.symbols, module, name_intern(run->context, name));
    if (op_is(func, OP_func_func)) succeeded = promote_resources(&lifter, func);
  }
  lifter_free(&lifter);
  return succeeded;
}

const Pass tf_promote_resources_pass = {
    .name = "tf-promote-resources-to-args",
    .summary = "Make a function take the values of its variables, and return those that it stores",
    .anchor = OP_builtin_module,
    .options = (const PassOption[]){{"functions", OPTION_TEXTS, "",
                                     "Their names, with commas between; otherwise @main"},
                                    {0}},
    .run = run_promote_resources,
};

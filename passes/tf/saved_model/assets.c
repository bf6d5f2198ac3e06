// Assets are files beside a SavedModel. These passes put their paths into the functions.
#include "passes/rewrite/edits.h"
#include "passes/tf/saved_model/bindings.h"

static Value *create_path(Rewriter *rewriter, const Value *argument, const Op *asset,
                          const char *folder, IntSpan dims) {
  Context *context = rewriter->context;
  Buffer path = {0};
  buffer_append_string(&path, folder);
  if (path.size && path.data[path.size - 1] != '/') buffer_append_char(&path, '/');
  buffer_append_text(&path, tf_saved_model_asset_filename(asset));
  const Name *name = name_intern(context, buffer_text(&path));
  buffer_free(&path);
  const Type *type = type_tensor(context, dims, type_element(argument->type));
  rewriter_place_in(rewriter, value_block(argument), value_block(argument)->first);
  rewriter->location = asset->location;
  return rewriter_create_constant(rewriter, OP_tf_Const, dense_splat(context, type, &name), type);
}

static bool freeze_asset(Rewriter *rewriter, Value *argument, Op *asset, void *folder) {
  if (!op_is(asset, OP_tf_saved_model_asset) || value_is_unused(argument)) return false;
  FOR_EACH_USE(use, argument)
    if (!op_is(use->user, OP_tf_InitializeTableFromTextFileV2)) return false;
  Value *path = create_path(rewriter, argument, asset, folder, INTS(1));
  rewriter_replace_uses(rewriter, argument, path);
  return true;
}

static bool run_freeze_assets(PassRun *run, Op *module) {
  edit_bound_inputs(run, module, freeze_asset, "");
  return true;
}

const Pass tf_saved_model_freeze_assets_pass = {
    .name = "tf-saved-model-freeze-assets",
    .summary = "Give the paths of assets to the tables that are filled from them",
    .anchor = OP_builtin_module,
    .run = run_freeze_assets,
};

static bool sink_asset(Rewriter *rewriter, Value *argument, Op *asset, void *folder) {
  if (!op_is(asset, OP_tf_saved_model_asset)) return false;
  forward_result(rewriter, argument, create_path(rewriter, argument, asset, folder, NO_INTS));
  return true;
}

static bool run_asset_sinking(PassRun *run, Op *module) {
  if (!module_is_saved_model(module)) return true;
  edit_bound_inputs(run, module, sink_asset, (void *)option_text(run->instance, "saved-model-dir"));
  Rewriter rewriter = {.context = run->context};
  FOR_EACH_OP(op, op_body(module, 0))
    if (op_is(op, OP_tf_saved_model_asset)) rewriter_erase(&rewriter, op);
  return true;
}

const Pass tf_saved_model_asset_sinking_pass = {
    .name = "tf-saved-model-asset-sinking",
    .summary = "Replace every asset by a constant that holds its path",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"saved-model-dir", OPTION_TEXT, "", "The folder that the paths begin with"}, {0}},
    .run = run_asset_sinking,
};

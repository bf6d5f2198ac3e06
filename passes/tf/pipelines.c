// Names that stand for several passes.
#include "passes/core/pass.h"

static void expand_standard_pipeline(const PassInstance *instance, Buffer *out) {
  buffer_append_string(
      out,
      "tf-executor-graph-pruning,tf-executor-island-coarsening,tf-materialize-passthrough-op,");
  buffer_append_string(out, "func.func(canonicalize),");
  if (option_bool(instance, "form-clusters"))
    buffer_append_string(out, "tf-device-cluster-formation,");
  buffer_append_string(out, "tf-shape-inference{keep-public-arguments},");
  if (option_bool(instance, "enable-inliner")) buffer_append_string(out, "inline,");
  buffer_append_string(out, "symbol-dce,func.func(tf-optimize,cse)");
}

const Pass tf_standard_pipeline_pass = {
    .name = "tf-standard-pipeline",
    .summary = "TensorFlow's clean-up after import: prune, merge islands, infer shapes, simplify",
    .options = (const PassOption[]){{"enable-inliner", OPTION_BOOL, "false", "Also inline calls"},
                                    {"form-clusters", OPTION_BOOL, "false",
                                     "Also gather the ops of each device into launches"},
                                    {0}},
    .expand = expand_standard_pipeline,
};

// Inlining comes before anything that erases dead code, because a call that claims to be pure may
// have a callee that is not. Shapes and constants each reveal more of the other, so both go twice.
static void expand_clean(const PassInstance *instance, Buffer *out) {
  buffer_append_string(out,
                       "tf-executor-graph-pruning{warn-without-fetches},"
                       "tf-functionalize-control-flow{skip-unsupported},"
                       "tf-executor-to-functional-conversion{skip-unsupported},"
                       "tf-executor-island-coarsening,"
                       "tf-functional-control-flow-to-regions,"
                       "inline{default-pipeline=},"
                       "symbol-dce,"
                       "tf-remove-clutter,"
                       "tf-shape-inference{keep-public-arguments},"
                       "func.func(canonicalize),"
                       "tf-shape-inference{keep-public-arguments},"
                       "func.func(tf-remove-clutter,canonicalize,cse,canonicalize),"
                       "tf-saved-model-optimize-global-tensors{only-erase},"
                       "symbol-dce");
}

const Pass tf_clean_pass = {
    .name = "tf-clean",
    .summary = "Take a raw export to its most readable form",
    .expand = expand_clean,
};

// Cleaning brings handles to their readers; freezing then leaves much to fold.
static void expand_freeze(const PassInstance *instance, Buffer *out) {
  buffer_append_string(out, "tf-clean,tf-freeze-variables,tf-clean");
}

const Pass tf_freeze_pass = {
    .name = "tf-freeze",
    .summary = "Take a SavedModel or a graph to the form that is deployed",
    .expand = expand_freeze,
};

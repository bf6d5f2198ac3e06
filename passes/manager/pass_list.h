// Every pass, in the order of `--help`. The includer defines PASS.

// passes/generic
PASS(canonicalize)
PASS(cse)
PASS(inline)
PASS(symbol_dce)

// passes/tf
PASS(tf_broadcast_fold)
PASS(tf_optimize)
PASS(tf_regions_to_functional)
PASS(tf_functional_to_regions)
PASS(tf_functional_to_cfg)
PASS(tf_device_cluster_outlining)
PASS(tf_device_launch_outlining)
PASS(tf_device_constant_sinking)
PASS(tf_executor_graph_pruning)
PASS(tf_executor_island_coarsening)
PASS(tf_executor_to_functional)
PASS(tf_functional_to_executor)
PASS(tf_materialize_passthrough_op)
PASS(tf_shape_inference)

// Every pass, in the order of `--help`. The includer defines PASS.

// passes/generic
PASS(canonicalize)
PASS(cse)

// passes/tf
PASS(tf_regions_to_functional)
PASS(tf_functional_to_regions)
PASS(tf_functional_to_cfg)
PASS(tf_device_cluster_outlining)
PASS(tf_device_launch_outlining)
PASS(tf_device_constant_sinking)

// The passes of this folder, for passes/manager/pass_list.h.
PASS(tf_stack_ops_decomposition)
PASS(tf_tensor_array_ops_decomposition)
PASS(tf_tensor_list_ops_decomposition)
PASS(tf_decompose_optionals)
PASS(tf_decompose_reduce_dataset)
PASS(tf_replicate_tensor_list_init_ops)
PASS(tf_name_anonymous_iterators)

// The sweep over a region, and what it does at each op.
#include <inttypes.h>

#include "ir/dialects/tf_executor/tf_executor.h"
#include "passes/tf/shape_inference/refiner.h"

// In scratch memory; null if the op has no shape function, or it fails.
static const Type **run_shape_function(Refiner *refiner, const Op *op) {
  if (!op_has_shape_function(op)) return NULL;
  const Type **types = ARENA_ARRAY(&refiner->scratch, const Type *, op->result_count);
  for (size_t i = 0; i < op->result_count; i++) types[i] = op_result_type(op, i);
  OperandOracle oracle = refiner_oracle(refiner);
  bool succeeded = infer_result_types_with(refiner->context, op, &oracle, &refiner->scratch, types);
  return succeeded ? types : NULL;
}

static bool refine_by_shape_function(Refiner *refiner, Op *op) {
  const Type **types = run_shape_function(refiner, op);
  bool changed = false;
  for (size_t i = 0; types && i < op->result_count; i++)
    changed |= refine_with(refiner, op_result(op, i), types[i]);
  return changed;
}

// These ops are never folded. tf.ZerosLike even gives up what only its result knew.
static bool refine_by_declaration(Refiner *refiner, Op *op) {
  if (!has_refinable_result(op)) return false;
  if (op_is(op, OP_tf_ZerosLike)) return retype(refiner, op->results, tf_zeros_like_x(op)->type);
  return refine_by_shape_function(refiner, op);
}

// A cast is left alone if every user would need another cast back.
static bool refine_cast(Refiner *refiner, Op *cast) {
  FOR_EACH_USE(use, op_result(cast, 0))
    if (!use_needs_cast(refiner, use)) return refine_from_operands(refiner, cast, cast);
  return false;
}

static bool refine_identity(Refiner *refiner, Op *op) {
  record_constant(refiner, op_result(op, 0), known_constant(refiner, tf_identity_input(op)));
  return refine_from_operands(refiner, op, op);
}

// A graph or an island must have the very types that it yields, even where they have become less
// exact, as an argument does whose caller knows less than it declared.
static bool follow_terminator(Refiner *refiner, Op *op) {
  const Op *terminator = op_body(op, 0)->last;
  bool changed = false;
  for (size_t i = 0; i < op->result_count && i < terminator->operand_count; i++) {
    Value *result = op_result(op, i), *yielded = op_operand(terminator, i);
    record_constant(refiner, result, known_constant(refiner, yielded));
    changed |= retype(refiner, result, yielded->type);
  }
  return changed;
}

static bool refine_foreign_op(Refiner *refiner, Op *op) {
  switch (op_code(op)) {
    case OP_tf_executor_graph:
    case OP_tf_executor_island: return follow_terminator(refiner, op);
    case OP_tf_executor_NextIteration_Sink:
      return refine_with(refiner, op_result(sink_source(op), 0),
                         tf_executor_next_iteration_sink_input(op)->type);
    case OP_tf_device_cluster:
    case OP_tf_device_launch: return refine_from_operands(refiner, op, op_body(op, 0)->last);
    case OP_tensor_cast: return refine_cast(refiner, op);
    default: return op_has_trait(op, TRAIT_CALL) && refine_call(refiner, op);
  }
}

// Refines the functions and regions that the op runs.
static void enter_attachments(Refiner *refiner, Op *op) {
  switch (op_code(op)) {
    case OP_tf_If:
    case OP_tf_Case: enter_branches(refiner, op); break;
    case OP_tf_MapDataset:
    case OP_tf_ReduceDataset:
    case OP_tf_TakeWhileDataset: enter_dataset_function(refiner, op); break;
    case OP_tf_XlaReduceWindow:
    case OP_tf_XlaSelectAndScatter:
    case OP_tf_XlaVariadicReduceV2:
    case OP_tf_XlaVariadicSort: enter_scalar_functions(refiner, op); break;
    case OP_tf_XlaHostCompute: enter_host_graph(refiner, op); break;
    default:
      if (op_has_trait(op, TRAIT_CALL)) enter_call(refiner, op);
  }
}

static bool refine_results(Refiner *refiner, Op *op) {
  switch (op_code(op)) {
    case OP_tf_IdentityN:
    case OP_tf_StopGradient:
    case OP_tf_XlaSharding: return refine_from_operands(refiner, op, op);
    case OP_tf_Cast: return refine_cast(refiner, op);
    case OP_tf_If:
    case OP_tf_IfRegion:
    case OP_tf_Case:
    case OP_tf_CaseRegion: return refine_branches(refiner, op);
    case OP_tf_EmptyTensorList:
    case OP_tf_TensorListFromTensor:
    case OP_tf_TensorListReserve:
      return refine_new_list(refiner, op) || refine_by_shape_function(refiner, op);
    case OP_tf_TensorListPopBack: return refine_pop_back(refiner, op);
    case OP_tf_VarHandleOp: return refine_variable(refiner, op);
    case OP_tf_Restore:
    case OP_tf_RestoreV2: return refine_restore(refiner, op);
    case OP_tf_MapDataset:
    case OP_tf_ReduceDataset:
    case OP_tf_TakeWhileDataset: return false;
    case OP_tf__XlaHostComputeMlir: return refine_host_module(refiner, op);
    case OP_tf_XlaConvV2:
      return check_xla_convolution(refiner, op) && refine_by_shape_function(refiner, op);
    default:
      return op_has_trait(op, TRAIT_CALL) ? refine_call(refiner, op)
                                          : refine_by_shape_function(refiner, op);
  }
}

static bool refine_op(Refiner *refiner, Op *op) {
  if (!op_in_dialect(op, DIALECT_tf) && !op_in_dialect(op, DIALECT_tfl))
    return refine_foreign_op(refiner, op);
  arena_reset(&refiner->scratch);
  if (op_has_trait(op, TRAIT_INFERS_TYPES | TRAIT_SAME_TYPE))
    return refine_by_declaration(refiner, op);
  if (op_in_dialect(op, DIALECT_tfl)) return false;
  if (op_is(op, OP_tf_Identity)) return refine_identity(refiner, op);
  if (try_folding(refiner, op) && !has_refinable_result(op)) return false;
  enter_attachments(refiner, op);
  return has_refinable_result(op) && refine_results(refiner, op);
}

// `quiet_revision` is the revision up to which nothing is new to the ops ahead.
static bool sweep(Refiner *refiner, Region *region, size_t quiet_revision) {
  bool changed = false;
  FOR_EACH_BLOCK(block, region) {
    FOR_EACH_OP(op, block) {
      if (op_is(op, OP_tf_While) || op_is(op, OP_tf_WhileRegion)) {
        changed |= refine_loop(refiner, op, refiner->revision != quiet_revision);
        continue;
      }
      for (size_t i = 0; i < op->region_count; i++)
        changed |= sweep(refiner, op_region(op, i), quiet_revision);
      changed |= refine_op(refiner, op);
    }
  }
  return changed;
}

Stability sweep_until_stable(Refiner *refiner, Region *region) {
  for (int64_t iteration = 0; iteration < refiner->max_iterations; iteration++) {
    size_t revision = refiner->revision;
    refiner->depth++;
    bool changed = sweep(refiner, region, iteration ? revision : 0);
    refiner->depth--;
    if (!changed) return revision == refiner->revision ? SETTLED : STABLE;
  }
  diagnose(refiner->context, SEVERITY_WARNING, region->parent->location,
           "shape inference did not reach stable state after %" PRId64 " iterations",
           refiner->max_iterations);
  return UNSTABLE;
}

// Shape functions: the types of an op's results, from its operands and attributes.
//
// An op gets one from a statement in a `.ops` file. `shapes "[m,k], [k,n] -> [m,n]": ops` gives a
// signature (see shapes/signature.c); `shape function: ops` names a hook, for what a signature
// cannot say. An op may have both, and the signature runs first. Hooks are written with
// shapes/inference.h.
#pragma once

#include "ir/core/ir.h"

// What a caller knows about operands beyond their types.
typedef struct OperandOracle {
  void *data;
  // The value's contents, or null.
  const Attr *(*constant)(void *data, Value *value);
  // One element of a vector of integers that is constant only in part. May be null.
  bool (*element)(void *data, Value *vector, int64_t index, int64_t *element);
  // TensorFlow's own inference gives up on an attribute that is left at its default.
  bool ignores_defaults;
} OperandOracle;

bool op_has_shape_function(const Op *op);

// `results` comes in holding a type for each result, and leaves with the inferred shapes around the
// same element types; a resource or variant may gain subtypes. A shape that cannot be told is
// unranked. Returns false and changes nothing if the op has no shape function, or if its operands
// and attributes contradict each other. Reports no diagnostics.
bool infer_result_types(Context *context, const Op *op, const Type **results);
// The same with more knowledge. Temporary shapes are left in `scratch`.
bool infer_result_types_with(Context *context, const Op *op, const OperandOracle *oracle,
                             Arena *scratch, const Type **results);

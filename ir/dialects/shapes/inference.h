// What shape hooks are written with.
//
// Nothing here returns an error. A contradiction marks the inference as failed and yields something
// unknown, so a hook is plain arithmetic with no checks between its steps. Any index is safe,
// because undefined ops reach their hooks unverified.
#pragma once

#include "ir/dialects/shape.h"

// A dimension is a size or DYNAMIC.
typedef struct Shape {
  int64_t rank;  // or UNRANKED
  const int64_t *dims;
} Shape;

#define UNKNOWN_SHAPE ((Shape){UNRANKED, NULL})
#define SCALAR_SHAPE ((Shape){0, NULL})
// Valid to the end of the enclosing block, as is what merging, slicing or `shape_with_rank` make of
// it.
#define SHAPE(...) shape_from_dims(INTS(__VA_ARGS__))

// The most dimensions that a TensorFlow tensor can have.
enum { HIGHEST_RANK = 254 };

// One run of a shape function.
typedef struct Inference {
  Context *context;
  const Op *op;
  const OperandOracle *oracle;
  Arena *scratch;
  const Type **results;
  bool has_failed;
} Inference;

typedef void ShapeHook(Inference *in);

#include "generated/shape_hooks.h"

// Fails the inference unless the condition holds, and returns the condition.
static inline bool require(Inference *in, bool condition) {
  in->has_failed |= !condition;
  return condition;
}

// signature.c: sets the results as a `shapes` statement would.
void infer_by_signature(Inference *in, const char *signature);

// operands.c: what goes in and what comes out.

Shape operand_shape(Inference *in, size_t index);
Shape operand_of_rank(Inference *in, size_t index, int64_t rank);
Shape operand_of_rank_at_least(Inference *in, size_t index, int64_t rank);
// The shape in a resource's or variant's only subtype, or else an unknown one.
Shape operand_handle_shape(Inference *in, size_t index);
TypeSpan operand_subtypes(Inference *in, size_t index);
// A dense tensor, or null.
const Attr *operand_constant(Inference *in, size_t index);
// These two return whether the operand is constant: one integer, or integers of any rank.
bool operand_int(Inference *in, size_t index, int64_t *value);
bool operand_ints(Inference *in, size_t index, IntSpan *values);
// The size that a scalar operand gives; DYNAMIC unless it is constant.
int64_t operand_as_dim(Inference *in, size_t index);
// The shape that a vector operand spells, as far as it is known.
Shape operand_as_shape(Inference *in, size_t index);
// The same, where a scalar (which is -1) leaves even the rank open.
Shape operand_as_open_shape(Inference *in, size_t index);

// These fail if the attribute is absent and has no default.
int64_t int_attr(Inference *in, const char *name);
IntSpan ints_attr(Inference *in, const char *name);
Shape shape_attr(Inference *in, const char *name);
Text string_attr(Inference *in, const char *name);
// One of a list of shapes, and the length of any list.
Shape listed_shape(Inference *in, const char *name, size_t index);
size_t attr_length(const Inference *in, const char *name);
// For attributes that may be absent.
int64_t int_attr_or(const Inference *in, const char *name, int64_t fallback);
// The shape that a #tf_type.shape holds; anything else fails.
Shape shape_in_attr(Inference *in, const Attr *attr);

void set_result(Inference *in, size_t index, Shape shape);
// Every result from `first` on.
void set_results_from(Inference *in, size_t first, Shape shape);
// Has no effect unless the result is a resource or a variant and there are subtypes.
void set_result_subtypes(Inference *in, size_t index, TypeSpan subtypes);
// The same for one subtype. A null element has no effect.
void set_result_handle_shape(Inference *in, size_t index, Shape shape, const Type *element);
// The first result has handles from any of the operands from `first` on.
void set_result_common_subtype(Inference *in, size_t first);

// algebra.c: unknown operands give unknown answers.

static inline bool is_ranked(Shape shape) { return shape.rank != UNRANKED; }
static inline Shape shape_from_dims(IntSpan dims) {
  return (Shape){(int64_t)dims.count, dims.items};
}
static inline IntSpan shape_dims(Shape shape) {
  return (IntSpan){shape.dims, is_ranked(shape) ? (size_t)shape.rank : 0};
}
static inline Shape shape_of_type(const Type *type) {
  return type_is_ranked(type) ? (Shape){type->rank, type->dims} : UNKNOWN_SHAPE;
}
const Type *shape_tensor_type(Context *context, Shape shape, const Type *element);
bool shape_is_static(Shape shape);
int64_t shape_element_count(Inference *in, Shape shape);

// Dimensions to fill in, all DYNAMIC so far.
int64_t *dims_create(Inference *in, int64_t count);
// Of unknown sizes; unranked if `rank` is unknown or too high.
Shape shape_of_rank(Inference *in, int64_t rank);
Shape shape_with_rank(Inference *in, Shape shape, int64_t rank);

// An axis below 0 counts from the end. This one makes it count from the start.
int64_t axis_in_rank(Inference *in, int64_t axis, int64_t rank);
int64_t shape_dim(Inference *in, Shape shape, int64_t axis);
Shape shape_replace(Inference *in, Shape shape, int64_t axis, int64_t dim);
Shape shape_remove(Inference *in, Shape shape, int64_t axis);
// `axis` is where the new dimension is in the answer.
Shape shape_insert(Inference *in, Shape shape, int64_t axis, int64_t dim);
// The dimensions before `axis`, and those from it on. It may equal the rank.
Shape shape_before(Inference *in, Shape shape, int64_t axis);
Shape shape_from(Inference *in, Shape shape, int64_t axis);
Shape shape_concat(Inference *in, Shape a, Shape b);
// All that is known of a shape that both describe.
Shape shape_merge(Inference *in, Shape a, Shape b);
// All that two alternatives have in common.
Shape shape_relax(Inference *in, Shape a, Shape b);
Shape shape_broadcast(Inference *in, Shape a, Shape b);
Shape shape_reduce(Inference *in, Shape shape, IntSpan axes, bool keeps_dims);

int64_t dim_merge(Inference *in, int64_t a, int64_t b);
// An answer that is negative or overflows fails. The second operand is a size, DYNAMIC included.
int64_t dim_add(Inference *in, int64_t a, int64_t b);
int64_t dim_subtract(Inference *in, int64_t a, int64_t b);
int64_t dim_multiply(Inference *in, int64_t a, int64_t b);
int64_t dim_divide(Inference *in, int64_t a, int64_t b);
int64_t dim_divide_evenly(Inference *in, int64_t a, int64_t b);
int64_t dim_min(int64_t a, int64_t b);
// Adds a known amount of either sign.
int64_t dim_offset(Inference *in, int64_t dim, int64_t amount);
// A number from an attribute or a constant, which must not be negative.
int64_t dim_from_size(Inference *in, int64_t size);

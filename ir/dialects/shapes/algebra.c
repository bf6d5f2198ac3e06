// Arithmetic on shapes and dimensions that may be unknown.
#include "ir/dialects/shapes/inference.h"

const Type *shape_tensor_type(Context *context, Shape shape, const Type *element) {
  return is_ranked(shape) ? type_tensor(context, shape_dims(shape), element)
                          : type_unranked_tensor(context, element);
}

bool shape_is_static(Shape shape) {
  for (int64_t i = 0; i < shape.rank; i++)
    if (shape.dims[i] == DYNAMIC) return false;
  return is_ranked(shape);
}

int64_t shape_element_count(Inference *in, Shape shape) {
  if (!is_ranked(shape)) return DYNAMIC;
  int64_t count = 1;
  for (int64_t i = 0; i < shape.rank; i++) count = dim_multiply(in, count, shape.dims[i]);
  return count;
}

int64_t *dims_create(Inference *in, int64_t count) {
  int64_t *dims = arena_allocate(in->scratch, memory_array_size((size_t)count, sizeof(int64_t)));
  for (int64_t i = 0; i < count; i++) dims[i] = DYNAMIC;
  return dims;
}

Shape shape_of_rank(Inference *in, int64_t rank) {
  if (rank < 0 || rank > HIGHEST_RANK) return UNKNOWN_SHAPE;
  return (Shape){rank, dims_create(in, rank)};
}

Shape shape_with_rank(Inference *in, Shape shape, int64_t rank) {
  if (shape.rank == rank) return shape;
  require(in, !is_ranked(shape));
  return shape_of_rank(in, rank);
}

int64_t axis_in_rank(Inference *in, int64_t axis, int64_t rank) {
  if (!require(in, rank > 0 && axis >= -rank && axis < rank)) return 0;
  return axis < 0 ? axis + rank : axis;
}

// Whether the shape is ranked and has the axis, which then counts from the start.
static bool find_axis(Inference *in, Shape shape, int64_t *axis) {
  if (!is_ranked(shape)) return false;
  *axis = axis_in_rank(in, *axis, shape.rank);
  return !in->has_failed;
}

int64_t shape_dim(Inference *in, Shape shape, int64_t axis) {
  return find_axis(in, shape, &axis) ? shape.dims[axis] : DYNAMIC;
}

// The shape with `removed` dimensions at `axis` replaced by those of `inserted`.
static Shape splice(Inference *in, Shape shape, int64_t axis, int64_t removed, Shape inserted) {
  int64_t rank = shape.rank - removed + inserted.rank;
  int64_t *dims = dims_create(in, rank);
  int64_t *next = dims;
  for (int64_t i = 0; i < axis; i++) *next++ = shape.dims[i];
  for (int64_t i = 0; i < inserted.rank; i++) *next++ = inserted.dims[i];
  for (int64_t i = axis + removed; i < shape.rank; i++) *next++ = shape.dims[i];
  return (Shape){rank, dims};
}

Shape shape_replace(Inference *in, Shape shape, int64_t axis, int64_t dim) {
  return find_axis(in, shape, &axis) ? splice(in, shape, axis, 1, SHAPE(dim)) : UNKNOWN_SHAPE;
}

Shape shape_remove(Inference *in, Shape shape, int64_t axis) {
  return find_axis(in, shape, &axis) ? splice(in, shape, axis, 1, SCALAR_SHAPE) : UNKNOWN_SHAPE;
}

Shape shape_insert(Inference *in, Shape shape, int64_t axis, int64_t dim) {
  if (!is_ranked(shape)) return shape;
  return splice(in, shape, axis_in_rank(in, axis, shape.rank + 1), 0, SHAPE(dim));
}

static bool find_boundary(Inference *in, Shape shape, int64_t *axis) {
  return is_ranked(shape) && (*axis == shape.rank || find_axis(in, shape, axis));
}

Shape shape_before(Inference *in, Shape shape, int64_t axis) {
  return find_boundary(in, shape, &axis) ? (Shape){axis, shape.dims} : UNKNOWN_SHAPE;
}

Shape shape_from(Inference *in, Shape shape, int64_t axis) {
  if (!find_boundary(in, shape, &axis)) return UNKNOWN_SHAPE;
  return axis == 0 ? shape : (Shape){shape.rank - axis, shape.dims + axis};
}

Shape shape_concat(Inference *in, Shape a, Shape b) {
  if (!is_ranked(a) || !is_ranked(b)) return UNKNOWN_SHAPE;
  return splice(in, a, a.rank, 0, b);
}

Shape shape_merge(Inference *in, Shape a, Shape b) {
  if (!is_ranked(a) || !is_ranked(b)) return is_ranked(a) ? a : b;
  if (!require(in, a.rank == b.rank) || a.dims == b.dims) return a;
  int64_t *dims = dims_create(in, a.rank);
  for (int64_t i = 0; i < a.rank; i++) dims[i] = dim_merge(in, a.dims[i], b.dims[i]);
  return (Shape){a.rank, dims};
}

Shape shape_relax(Inference *in, Shape a, Shape b) {
  if (!is_ranked(a) || a.rank != b.rank) return UNKNOWN_SHAPE;
  int64_t *dims = dims_create(in, a.rank);
  for (int64_t i = 0; i < a.rank; i++)
    if (a.dims[i] == b.dims[i]) dims[i] = a.dims[i];
  return (Shape){a.rank, dims};
}

Shape shape_broadcast(Inference *in, Shape a, Shape b) {
  if (!is_ranked(a) || !is_ranked(b)) return UNKNOWN_SHAPE;
  int64_t rank = a.rank > b.rank ? a.rank : b.rank;
  int64_t *dims = dims_create(in, rank);
  for (int64_t i = 1; i <= rank; i++)
    require(in, dims_broadcast(i <= a.rank ? a.dims[a.rank - i] : 1,
                               i <= b.rank ? b.dims[b.rank - i] : 1, &dims[rank - i]));
  return (Shape){rank, dims};
}

Shape shape_reduce(Inference *in, Shape shape, IntSpan axes, bool keeps_dims) {
  if (!is_ranked(shape)) return shape;
  int64_t *dims = dims_create(in, shape.rank), rank = 0;
  bool *is_reduced = ARENA_ARRAY(in->scratch, bool, shape.rank + 1);
  for (size_t i = 0; i < axes.count; i++)
    is_reduced[axis_in_rank(in, axes.items[i], shape.rank)] = true;
  for (int64_t i = 0; i < shape.rank; i++)
    if (!is_reduced[i] || keeps_dims) dims[rank++] = is_reduced[i] ? 1 : shape.dims[i];
  return (Shape){rank, dims};
}

int64_t dim_merge(Inference *in, int64_t a, int64_t b) {
  require(in, dims_are_compatible(a, b));
  return a == DYNAMIC ? b : a;
}

int64_t dim_from_size(Inference *in, int64_t size) {
  return require(in, size >= 0) ? size : DYNAMIC;
}

int64_t dim_offset(Inference *in, int64_t dim, int64_t amount) {
  if (dim == DYNAMIC || !require(in, checked_add(dim, amount, &dim))) return DYNAMIC;
  return dim_from_size(in, dim);
}

int64_t dim_add(Inference *in, int64_t a, int64_t b) {
  return b == DYNAMIC ? DYNAMIC : dim_offset(in, a, b);
}

int64_t dim_subtract(Inference *in, int64_t a, int64_t b) {
  return b == DYNAMIC ? DYNAMIC : dim_offset(in, a, -dim_from_size(in, b));
}

int64_t dim_multiply(Inference *in, int64_t a, int64_t b) {
  if (a == 0 || b == 0) return 0;
  if (a == DYNAMIC || b == DYNAMIC || !require(in, checked_multiply(a, b, &a))) return DYNAMIC;
  return dim_from_size(in, a);
}

int64_t dim_divide(Inference *in, int64_t a, int64_t b) {
  return a == DYNAMIC || b == DYNAMIC || !require(in, b > 0) ? DYNAMIC : a / b;
}

int64_t dim_divide_evenly(Inference *in, int64_t a, int64_t b) {
  int64_t quotient = dim_divide(in, a, b);
  require(in, quotient == DYNAMIC || quotient * b == a);
  return quotient;
}

int64_t dim_min(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return 0;
  return a < b ? a : b;
}

#include "ir/eval/tensor.h"

#include "ir/core/weights.h"

bool shape_equal(const Shape *a, const Shape *b) {
  return a->rank == b->rank && memcmp(a->dims, b->dims, (size_t)a->rank * sizeof *a->dims) == 0;
}

int64_t shape_product(const Shape *shape, int64_t begin, int64_t end) {
  int64_t product = 1;
  for (int64_t axis = begin; axis < end; axis++) product *= shape->dims[axis];
  return product;
}

bool element_is_plain(const Type *element) {
  DType dtype = element->dtype;
  if (type_is_shaped(element)) return false;
  return (dtype >= DTYPE_F16 && dtype <= DTYPE_F64) || dtype == DTYPE_I1 ||
         (dtype >= DTYPE_I8 && dtype <= DTYPE_I64) || (dtype >= DTYPE_UI8 && dtype <= DTYPE_C128) ||
         dtype == DTYPE_STRING || dtype == DTYPE_INDEX;
}

static Tensor *allocate(const Type *element, const Shape *shape, int64_t stored, size_t held_count,
                        Blob *(*allocate_blob)(size_t size)) {
  size_t size = element_size(element);
  size_t header_size = sizeof(Tensor) + memory_array_size(held_count, sizeof(Tensor *));
  size_t data_size = memory_array_size((size_t)stored, size);
  Blob *blob = data_size < SMALLEST_WEIGHT ? NULL : allocate_blob(data_size);
  // Folding makes many tiny tensors, for which `calloc` is slow.
  size_t whole_size = header_size + (blob ? 0 : data_size);
  Tensor *tensor = memory_allocate(1, whole_size);
  memset(tensor + 1, 0, whole_size - sizeof(Tensor));
  *tensor = (Tensor){.element = element,
                     .shape = *shape,
                     .count = shape_product(shape, 0, shape->rank),
                     .data = blob ? blob_bytes(blob) : (char *)tensor + header_size,
                     .blob = blob,
                     .element_size = size,
                     .stride = stored == 1 ? 0 : size,
                     .references = 1,
                     .held = (Tensor **)(tensor + 1),
                     .held_count = held_count};
  return tensor;
}

Tensor *tensor_allocate(const Type *element, const Shape *shape, int64_t stored,
                        size_t held_count) {
  return allocate(element, shape, stored, held_count, blob_allocate);
}

Tensor *tensor_allocate_unfilled(const Type *element, const Shape *shape) {
  return allocate(element, shape, shape_product(shape, 0, shape->rank), 0, blob_allocate_unfilled);
}

static Tensor *tensor_from_number(const Attr *number) {
  if (!element_is_plain(number->type)) return NULL;
  Tensor *scalar = tensor_allocate(number->type, &SCALAR, 1, 0);
  memcpy(scalar->data, number->bytes, scalar->element_size);
  return scalar;
}

Tensor *tensor_from_attr(const Attr *attr) {
  if (attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT)) return tensor_from_number(attr);
  if (!attr_is(attr, ATTR_DENSE) || !type_is_tensor(attr->type)) return NULL;
  const Type *type = attr->type;
  if (!element_is_plain(type->element) || type->rank > MOST_DIMENSIONS) return NULL;
  Shape shape = {type->rank};
  int64_t extent = 1;  // so that products of some dimensions fit even if another is 0
  for (int64_t axis = 0; axis < shape.rank; axis++) {
    shape.dims[axis] = type->dims[axis];
    if (type->dims[axis] && !checked_multiply(extent, type->dims[axis], &extent)) return NULL;
  }
  Tensor *tensor = tensor_allocate(type->element, &shape, 0, 0);
  if (tensor->count) tensor->data = (char *)dense_bytes(attr);
  tensor->blob = blob_retain(attr->blob);
  if (attr->is_splat) tensor->stride = 0;
  return tensor;
}

const Attr *tensor_to_attr(Context *context, const Tensor *tensor) {
  const Type *type = tensor_type(context, tensor);
  if (tensor_is_splat(tensor)) return dense_splat(context, type, tensor->data);
  // A part is copied, so that it does not keep the whole alive.
  Blob *blob = (tensor->held_count ? tensor->held[0] : tensor)->blob;
  return blob && blob_size(blob) == (size_t)tensor->count * tensor->element_size
             ? dense_from_blob(context, type, blob)
             : dense_from_bytes(context, type, tensor->data);
}

Tensor *tensor_retain(Tensor *tensor) {
  if (tensor) tensor->references++;
  return tensor;
}

// A variable holds a list, which holds views, which hold data: the recursion goes no deeper.
void tensor_release(Tensor *tensor) {
  if (!tensor || --tensor->references) return;
  for (size_t i = 0; i < tensor->held_count; i++) tensor_release(tensor->held[i]);
  blob_release(tensor->blob);
  free(tensor);
}

void tensors_release(TensorVector *tensors) {
  for (size_t i = 0; i < tensors->count; i++) tensor_release(tensors->items[i]);
  vector_free(tensors);
}

const Type *tensor_type(Context *context, const Tensor *tensor) {
  return type_tensor(context, shape_dims(&tensor->shape), tensor->element);
}

bool tensor_fits(const Tensor *tensor, const Type *type) {
  if (type->dtype != tensor->element->dtype) return false;
  // The shape in a reference's type is that of its value, which is checked when it is read.
  if (type->dtype == DTYPE_REF) return type_element(type) == tensor->element;
  if (!type_is_tensor(type)) return !type_is_shaped(type) && tensor->shape.rank == 0;
  if (type->rank == UNRANKED) return true;
  if (type->rank != tensor->shape.rank) return false;
  for (int32_t axis = 0; axis < type->rank; axis++)
    if (!dims_are_compatible(type->dims[axis], tensor->shape.dims[axis])) return false;
  return true;
}

#include "ir/core/dense.h"

#include "ir/core/weights.h"

static bool is_integer(const Type *element) {
  return element->kind == TYPE_INTEGER || element->kind == TYPE_INDEX;
}

bool element_is_string(const Type *element) {
  return !is_integer(element) && element->kind != TYPE_FLOAT && element->kind != TYPE_COMPLEX;
}

size_t element_size(const Type *element) {
  if (element_is_string(element)) return sizeof(Name *);
  uint32_t width = type_real_part(element)->width;
  return (size_t)(width ? (width + 7) / 8 : 1) * (element->kind == TYPE_COMPLEX ? 2 : 1);
}

size_t stored_element_size(const Type *element) {
  switch (element->dtype) {
    case DTYPE_QINT8:
    case DTYPE_QUINT8: return 1;
    case DTYPE_QINT16:
    case DTYPE_QUINT16: return 2;
    case DTYPE_QINT32: return 4;
    default: return element_is_string(element) ? 0 : element_size(element);
  }
}

int64_t element_load_int(const Type *element, const void *stored) {
  uint32_t width = element->width;
  uint64_t bits = 0;
  if (width >= 64) {
    memcpy(&bits, stored, sizeof bits);
    return (int64_t)bits;
  }
  for (uint32_t bit = 0; bit < width; bit += 8)
    bits |= (uint64_t)((const uint8_t *)stored)[bit / 8] << bit;
  bool is_signed = element->signedness == SIGNED || (element->signedness == SIGNLESS && width > 1);
  uint64_t sign = is_signed && width ? (uint64_t)1 << (width - 1) : 0;
  return (int64_t)((bits ^ sign) - sign);
}

void element_store_int(const Type *element, void *stored, int64_t value) {
  size_t size = element_size(element);
  uint8_t *bytes = stored;
  for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> (i < 8 ? 8 * i : 63));
  bytes[size - 1] &= (uint8_t)(0xFF >> (8 * size - element->width));
}

double element_load_float(const Type *element, const void *stored) {
  Uint128 bits = 0;
  memcpy(&bits, stored, element_size(element));
  return float_to_double(element->float_kind, bits);
}

void element_store_float(const Type *element, void *stored, double value) {
  Uint128 bits = float_from_double(element->float_kind, value);
  memcpy(stored, &bits, element_size(element));
}

static const Attr *intern_dense(Context *context, const Type *type, const void *bytes,
                                size_t count) {
  return attr_intern(context, &(Attr){.kind = ATTR_DENSE,
                                      .type = type,
                                      .is_splat = count == 1,
                                      .count = count,
                                      .size = count * element_size(type->element),
                                      .bytes = bytes});
}

const Attr *dense_splat(Context *context, const Type *type, const void *element) {
  return intern_dense(context, type, element, type_element_count(type) != 0);
}

const Attr *dense_from_bytes(Context *context, const Type *type, const void *elements) {
  size_t count = (size_t)type_element_count(type), size = element_size(type->element);
  bool is_uniform =
      count > 1 && memcmp(elements, (const char *)elements + size, (count - 1) * size) == 0;
  if (is_uniform || count == 1 || count * size < SMALLEST_WEIGHT)
    return intern_dense(context, type, elements, is_uniform ? 1 : count);
  Blob *copy = blob_allocate(count * size);
  memcpy(blob_bytes(copy), elements, count * size);
  const Attr *weight = dense_from_blob(context, type, copy);
  blob_release(copy);
  return weight;
}

static const Attr *splat_of_number(Context *context, const Type *type, int64_t whole, double real) {
  if (element_is_string(type->element)) return NULL;
  const Type *part = type_real_part(type->element);
  void *element = memory_allocate_zeroed(1, element_size(type->element));
  if (is_integer(part))
    element_store_int(part, element, whole);
  else
    element_store_float(part, element, real);
  const Attr *splat = dense_splat(context, type, element);
  free(element);
  return splat;
}

const Attr *dense_splat_of_int(Context *context, const Type *type, int64_t value) {
  return splat_of_number(context, type, value, (double)value);
}

const Attr *dense_splat_of_float(Context *context, const Type *type, double value) {
  bool fits = value >= -0x1p63 && value < 0x1p63;
  return splat_of_number(context, type, fits ? (int64_t)value : 0, value);
}

const Attr *dense_from_ints(Context *context, const Type *type, const int64_t *values) {
  size_t count = (size_t)type_element_count(type), size = element_size(type->element);
  char *elements = memory_allocate(count, size);
  for (size_t i = 0; i < count; i++)
    element_store_int(type->element, elements + i * size, values[i]);
  const Attr *dense = dense_from_bytes(context, type, elements);
  free(elements);
  return dense;
}

const Attr *dense_reshape(Context *context, const Attr *dense, const Type *type) {
  if (dense->is_splat) return dense_splat(context, type, dense->bytes);
  if (dense->blob) return dense_from_blob(context, type, dense->blob);
  return intern_dense(context, type, dense->bytes, dense->count);
}

const Attr *attr_without_contents(Context *context, const Type *type) {
  return attr_intern(context, &(Attr){.kind = ATTR_DENSE_RESOURCE, .type = type});
}

bool dense_is_integer(const Attr *attr) {
  return attr_is(attr, ATTR_DENSE) && is_integer(attr->type->element);
}

bool dense_is_float(const Attr *attr) {
  return attr_is(attr, ATTR_DENSE) && attr->type->element->kind == TYPE_FLOAT;
}

const void *dense_bytes(const Attr *dense) {
  return dense->blob ? blob_elements(dense->blob, element_size(dense->type->element))
                     : dense->bytes;
}

void dense_append_hex(const Attr *dense, Buffer *out) {
  Blob *blob =
      dense->blob ? blob_retain(dense->blob) : blob_borrow(NULL, dense->bytes, dense->size);
  blob_append_hex(blob, out);
  blob_release(blob);
}

const void *dense_at(const Attr *dense, int64_t index) {
  if (dense->is_splat) return dense->bytes;
  return (const char *)dense_bytes(dense) + (size_t)index * element_size(dense->type->element);
}

int64_t dense_int_at(const Attr *dense, int64_t index) {
  return element_load_int(dense->type->element, dense_at(dense, index));
}

double dense_float_at(const Attr *dense, int64_t index) {
  return element_load_float(dense->type->element, dense_at(dense, index));
}

static void append_splat(const Attr *splat, Buffer *out) {
  enum { RUN = 1024 };
  Buffer run = {0};
  int64_t left = dense_count(splat);
  for (int64_t i = 0; i < RUN && i < left; i++) buffer_append(&run, splat->bytes, splat->size);
  for (; left > 0 && !out->error; left -= RUN)
    buffer_append(out, run.data, (size_t)(left < RUN ? left : RUN) * splat->size);
  buffer_free(&run);
}

void dense_append_bytes(const Attr *dense, Buffer *out) {
  if (dense->blob)
    blob_append(dense->blob, out);
  else if (dense->is_splat)
    append_splat(dense, out);
  else
    buffer_append(out, dense->bytes, dense->size);
}

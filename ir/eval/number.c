#include "ir/eval/number.h"

#include <math.h>

// The bytes of one element, on a little-endian machine.
typedef union Stored {
  int8_t i8;
  int16_t i16;
  int32_t i32;
  uint8_t ui8;
  uint16_t ui16;
  uint32_t ui32;
  int64_t i64;
  float f32[2];
  double f64[2];
} Stored;

// Both 16-bit types compute in f32, so their results are rounded twice.
static uint16_t narrow_bits(const Type *element, double value) {
  return (uint16_t)float_from_double(element->float_kind, (float)value);
}

Complex complex_of(double real, double imaginary) {
  union {
    double parts[2];
    Complex whole;
  } number = {{real, imaginary}};
  return number.whole;
}

Number number_of(const Type *element, double value) {
  if (element_domain(element) == DOMAIN_INTEGER) return (Number){.integer = (int64_t)value};
  return (Number){.pair = complex_of(value, 0)};
}

double real_round(const Type *element, double value) {
  if (element->dtype == DTYPE_F32) return (float)value;
  if (element->dtype == DTYPE_F64) return value;
  return float_to_double(element->float_kind, narrow_bits(element, value));
}

double real_largest(const Type *element) {
  const FloatFormat *format = &float_formats[element->float_kind];
  return ldexp(2 - ldexp(1, 1 - (int)format->precision), format->bias);
}

static Number decode(const Type *element, const Stored *stored) {
  switch (element->dtype) {
    case DTYPE_I8: return (Number){.integer = stored->i8};
    case DTYPE_I16: return (Number){.integer = stored->i16};
    case DTYPE_I32: return (Number){.integer = stored->i32};
    case DTYPE_I1:
    case DTYPE_UI8: return (Number){.integer = stored->ui8};
    case DTYPE_UI16: return (Number){.integer = stored->ui16};
    case DTYPE_UI32: return (Number){.integer = stored->ui32};
    case DTYPE_F16:
    case DTYPE_BF16: return (Number){.real = float_to_double(element->float_kind, stored->ui16)};
    case DTYPE_F32: return (Number){.real = stored->f32[0]};
    case DTYPE_F64: return (Number){.real = stored->f64[0]};
    case DTYPE_C64: return (Number){.pair = complex_of(stored->f32[0], stored->f32[1])};
    case DTYPE_C128: return (Number){.pair = complex_of(stored->f64[0], stored->f64[1])};
    default: return (Number){.integer = stored->i64};
  }
}

static Stored encode(const Type *element, Number number) {
  switch (element->dtype) {
    case DTYPE_I1: return (Stored){.ui8 = number.integer != 0};
    case DTYPE_F16:
    case DTYPE_BF16: return (Stored){.ui16 = narrow_bits(element, number.real)};
    case DTYPE_F32: return (Stored){.f32 = {(float)number.real}};
    case DTYPE_F64: return (Stored){.f64 = {number.real}};
    case DTYPE_C64: return (Stored){.f32 = {(float)creal(number.pair), (float)cimag(number.pair)}};
    case DTYPE_C128: return (Stored){.f64 = {creal(number.pair), cimag(number.pair)}};
    default: return (Stored){.i64 = number.integer};
  }
}

Number number_round(const Type *element, Number number) {
  Stored stored = encode(element, number);
  return decode(element, &stored);
}

// The first branch of each is the second with its size known, which spares a call for most data.

Number tensor_get(const Tensor *tensor, int64_t index) {
  Stored stored = {.f64 = {0}};
  if (tensor->element_size == sizeof(float))
    memcpy(&stored, tensor_at(tensor, index), sizeof(float));
  else
    memcpy(&stored, tensor_at(tensor, index), tensor->element_size);
  return decode(tensor->element, &stored);
}

void tensor_set(Tensor *tensor, int64_t index, Number number) {
  Stored stored = encode(tensor->element, number);
  if (tensor->element_size == sizeof(float))
    memcpy(tensor_at(tensor, index), &stored, sizeof(float));
  else
    memcpy(tensor_at(tensor, index), &stored, tensor->element_size);
}

bool tensor_is_true(const Tensor *tensor) {
  if (tensor->shape.rank) return tensor->count != 0;
  switch (tensor_domain(tensor)) {
    case DOMAIN_INTEGER: return tensor_get(tensor, 0).integer != 0;
    case DOMAIN_REAL: return tensor_get(tensor, 0).real != 0;
    case DOMAIN_COMPLEX: return tensor_get(tensor, 0).pair != 0;
    default: return tensor->element->dtype != DTYPE_STRING || (*(const Name **)tensor->data)->size;
  }
}

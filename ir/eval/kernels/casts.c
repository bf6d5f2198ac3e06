// Conversions between element types.
#include <math.h>

#include "ir/eval/kernels/elementwise.h"
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/scalar.h"

// Going through a double would round a 64-bit integer twice.
static double integer_to_real(const Type *from, const Type *to, int64_t value) {
  if (type_real_part(to)->dtype == DTYPE_F64)
    return from->signedness == UNSIGNED ? (double)(uint64_t)value : (double)value;
  return from->signedness == UNSIGNED ? (float)(uint64_t)value : (float)value;
}

// Out of range, this gives what TensorFlow gives on x86: the lowest 32- or 64-bit integer, wrapped.
// For the wide unsigned types, and from f64 to i64, even that depends on where the element is.
static int64_t real_to_integer(Evaluation *eval, const Type *from, const Type *to, double value) {
  double whole = trunc(value), limit = to->width == 64 ? 0x1p63 : 0x1p31;
  if (whole >= -limit && whole < limit) return (int64_t)whole;
  bool is_wide_unsigned = to->signedness == UNSIGNED && to->width >= 32;
  if (!is_wide_unsigned && (to->width < 64 || from->dtype != DTYPE_F64)) return (int64_t)-limit;
  if (is_wide_unsigned && whole > 0 && whole < 2 * limit) return (int64_t)(uint64_t)whole;
  evaluation_give_up(eval, "casting %g to %s has no defined result", value,
                     type_text(eval->context, to));
}

static Number convert(Evaluation *eval, const Type *from, const Type *to, Number x) {
  Domain source = element_domain(from), target = element_domain(to);
  if (to->dtype == DTYPE_I1) return (Number){.integer = !scalar_is_zero(type_real_part(from), x)};
  if (source == target) return x;
  if (source == DOMAIN_INTEGER) return number_of(to, integer_to_real(from, to, x.integer));
  if (target == DOMAIN_INTEGER) return (Number){.integer = real_to_integer(eval, from, to, x.real)};
  return number_of(to, x.real);
}

static Tensor *new_like(Evaluation *eval, const Type *element, const Tensor *model) {
  return (tensor_is_splat(model) ? tensor_new_splat : tensor_new)(eval, element, model->shape);
}

Tensor *tensor_cast(Evaluation *eval, Tensor *x, const Type *element) {
  if (x->element == element) return x;
  if (tensor_domain(x) == DOMAIN_OTHER) reject_element(eval, x->element);
  if (element_domain(element) == DOMAIN_OTHER) reject_element(eval, element);
  Tensor *result = new_like(eval, element, x);
  for (int64_t i = 0; i < tensor_stored_count(x); i++)
    tensor_set(result, i, convert(eval, x->element, element, tensor_get(x, i)));
  return result;
}

Tensor *tensor_widen(Evaluation *eval, Tensor *x) {
  bool is_narrow = tensor_domain(x) == DOMAIN_REAL && x->element->width < 32;
  return is_narrow ? tensor_cast(eval, x, element_of(eval, DTYPE_F32)) : x;
}

// Clears the significand bits that `narrower` lacks, in all but NaNs.
static Tensor *truncate_significands(Evaluation *eval, Tensor *x, const Type *narrower) {
  const Type *wider = x->element;
  if (wider->kind == TYPE_COMPLEX || narrower->kind == TYPE_COMPLEX)
    evaluation_give_up(eval, "truncating to or from complex numbers is not supported");
  if (wider->kind != TYPE_FLOAT || narrower->kind != TYPE_FLOAT || narrower->width >= wider->width)
    return x;
  unsigned lost =
      float_formats[wider->float_kind].precision - float_formats[narrower->float_kind].precision;
  Tensor *result = tensor_copy(eval, x);
  for (int64_t i = 0; i < x->count; i++) {
    if (isnan(tensor_get(x, i).real)) continue;
    uint64_t bits = 0;
    memcpy(&bits, tensor_at(x, i), x->element_size);
    bits = bits >> lost << lost;
    memcpy(tensor_at(result, i), &bits, x->element_size);
  }
  return result;
}

void kernel_cast(Evaluation *eval) {
  const Type *element = result_element(eval, 0);
  Tensor *x = eval->operands.items[0];
  if (op_bool_attr(eval->op, "Truncate")) x = truncate_significands(eval, x, element);
  // A cast may also just refine what is known of a resource or a list.
  evaluation_yield(eval, x->element->dtype == element->dtype ? x : tensor_cast(eval, x, element));
}

static Tensor *tensor_bitcast(Evaluation *eval, Tensor *x, const Type *element) {
  if (!element_is_plain(element) || element_domain(element) == DOMAIN_OTHER)
    reject_element(eval, element);
  int64_t from = (int64_t)x->element_size, to = (int64_t)element_size(element);
  Shape shape = x->shape;
  if (from > to) shape_append(eval, &shape, from / to);
  if (from < to) {
    REQUIRE(eval, shape.rank && shape.dims[shape.rank - 1] == to / from,
            "the last dimension does not make up one element");
    shape.rank--;
  }
  return tensor_view(eval, from == to ? x : tensor_expand(eval, x), element, shape);
}

void kernel_bitcast(Evaluation *eval) {
  evaluation_yield(eval, tensor_bitcast(eval, numeric_operand(eval, 0), result_element(eval, 0)));
}

void kernel_complex(Evaluation *eval) {
  Tensor *real = operand(eval, 0), *imaginary = operand(eval, 1);
  Shape shape = shape_of_broadcast(eval, &real->shape, &imaginary->shape);
  TensorSpan parts =
      TENSORS(tensor_broadcast(eval, real, shape), tensor_broadcast(eval, imaginary, shape));
  evaluation_yield(eval, tensor_bitcast(eval, tensor_stack(eval, parts, shape.rank),
                                        type_complex(eval->context, real->element)));
}

void kernel_complex_part(Evaluation *eval) {
  Tensor *x = operand(eval, 0);
  require_domain(eval, x, DOMAIN_COMPLEX);
  Tensor *part = new_like(eval, type_real_part(x->element), x);
  size_t offset = op_is(eval->op, OP_tf_Imag) ? part->element_size : 0;
  for (int64_t i = 0; i < tensor_stored_count(x); i++)
    memcpy(tensor_at(part, i), (char *)tensor_at(x, i) + offset, part->element_size);
  evaluation_yield(eval, part);
}

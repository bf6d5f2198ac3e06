// The elements of constants.
#include "ir/core/dense.h"

#include "ir/support/hex.h"
#include "printer/syntax.h"

static void print_wide_integer(Printer *printer, const Type *type, const uint8_t *stored) {
  size_t size = element_size(type);
  uint8_t *magnitude = memcpy(memory_allocate(size, 1), stored, size);
  bool is_negative = type->signedness != UNSIGNED && stored[size - 1] >> ((type->width - 1) % 8);
  for (size_t i = 0; is_negative && i < size; i++) magnitude[i] = (uint8_t)~magnitude[i];
  magnitude[size - 1] &= (uint8_t)(0xFF >> (8 * size - type->width));
  Bignum number = {0};
  bignum_load(&number, magnitude, size);
  bignum_multiply_add(&number, 1, is_negative);
  if (is_negative) put_char(printer, '-');
  bignum_drain_decimal(&number, printer->out);
  bignum_free(&number);
  free(magnitude);
}

static void print_integer(Printer *printer, const Type *type, const void *stored) {
  int64_t value = element_load_int(type, stored);
  if (type->width > 64)
    print_wide_integer(printer, type, stored);
  else if (type->dtype == DTYPE_I1)
    put(printer, value ? "true" : "false");
  else if (type->signedness == UNSIGNED)
    buffer_append_unsigned(printer->out, (uint64_t)value);
  else
    put_int(printer, value);
}

bool print_element(Printer *printer, const Type *type, const void *stored) {
  if (type->kind == TYPE_FLOAT) {
    Uint128 bits = 0;
    memcpy(&bits, stored, element_size(type));
    return float_print(printer->out, type->float_kind, bits);
  }
  if (type->kind == TYPE_COMPLEX) {
    put_char(printer, '(');
    print_element(printer, type->element, stored);
    put_char(printer, ',');
    print_element(printer, type->element, (const char *)stored + element_size(type->element));
    put_char(printer, ')');
  } else if (element_is_string(type)) {
    print_string(printer, name_text(*(const Name *const *)stored));
  } else {
    print_integer(printer, type, stored);
  }
  return true;
}

bool is_elided(const Printer *printer, const Attr *elements) {
  if (elements->kind == ATTR_SPARSE)
    return is_elided(printer, elements->items[0]) || is_elided(printer, elements->items[1]);
  return printer->options.elision.count >= 0 && !elements->is_splat &&
         type_element_count(elements->type) > printer->options.elision.count;
}

static void print_packed_bits(Printer *printer, const Attr *dense) {
  const uint8_t *elements = dense_bytes(dense);
  for (size_t first = 0; first < dense->count; first += 8) {
    uint8_t byte = 0;
    for (size_t i = first; i < first + 8 && i < dense->count; i++)
      byte |= (uint8_t)(elements[i] << (i - first));
    hex_encode(&byte, 1, buffer_reserve(printer->out, 2));
    printer->out->size += 2;
  }
}

// How many of the innermost dimensions start a new run at this element.
static size_t runs_starting_at(IntSpan dims, size_t index) {
  size_t runs = 0;
  for (; runs < dims.count && index % (size_t)dims.items[dims.count - 1 - runs] == 0; runs++)
    index /= (size_t)dims.items[dims.count - 1 - runs];
  return runs;
}

void print_nested_lists(Printer *printer, const Attr *dense) {
  IntSpan dims = type_dims(dense->type);
  for (size_t i = 0, runs = dims.count, count = (size_t)dense_count(dense); i < count; i++) {
    put_comma(printer, i);
    buffer_append_repeated(printer->out, '[', runs);
    print_element(printer, dense->type->element, dense_at(dense, (int64_t)i));
    runs = runs_starting_at(dims, i + 1);
    buffer_append_repeated(printer->out, ']', runs);
  }
}

void print_dense_contents(Printer *printer, const Attr *dense, bool may_be_hex) {
  const Type *element = dense->type->element;
  int64_t limit = printer->options.hex.count;
  if (dense->metadata) dense = dense->metadata;
  if (dense->is_splat) {
    print_element(printer, element, dense_bytes(dense));
  } else if (!may_be_hex || limit < 0 || (int64_t)dense->count <= limit ||
             element_is_string(element)) {
    print_nested_lists(printer, dense);
  } else {
    put(printer, "\"0x");
    if (element->width == 1)
      print_packed_bits(printer, dense);
    else
      dense_append_hex(dense, printer->out);
    put_char(printer, '"');
  }
}

// The builtin types.
#include "printer/syntax.h"

void print_types(Printer *printer, TypeSpan types) {
  for (size_t i = 0; i < types.count; i++) {
    put_comma(printer, i);
    print_type(printer, types.items[i]);
  }
}

static void print_enclosed_types(Printer *printer, const char *open, TypeSpan types, char close) {
  put(printer, open);
  print_types(printer, types);
  put_char(printer, close);
}

// What follows an arrow: in parentheses, unless it is one type that is not a function.
static void print_result_types(Printer *printer, TypeSpan types) {
  if (types.count == 1 && types.items[0]->kind != TYPE_FUNCTION)
    print_type(printer, types.items[0]);
  else
    print_enclosed_types(printer, "(", types, ')');
}

void print_dimension(Printer *printer, int64_t size) {
  if (size == DYNAMIC)
    put_char(printer, '?');
  else
    put_int(printer, size);
}

static void print_shape(Printer *printer, const Type *type) {
  const Attr *scalable = type->kind == TYPE_VECTOR ? type->parameters : NULL;
  if (type->rank == UNRANKED) put(printer, "*x");
  for (size_t i = 0, met = 0; i < type_dims(type).count; i++) {
    bool is_scalable =
        scalable && met < scalable->count && attr_int_value(scalable->items[met]) == (int64_t)i;
    met += is_scalable;
    if (is_scalable) put_char(printer, '[');
    print_dimension(printer, type->dims[i]);
    put(printer, is_scalable ? "]x" : "x");
  }
}

static void spell_shaped(Printer *printer, const char *open, const Type *type) {
  put(printer, open);
  print_shape(printer, type);
  print_type(printer, type->element);
  if (type->parameters && type->kind != TYPE_VECTOR) {
    put(printer, ", ");
    (type->kind == TYPE_MEMREF ? print_array_items : print_attr)(printer, type->parameters);
  }
  put_char(printer, '>');
}

void spell_type(Printer *printer, const Type *type) {
  switch (type->kind) {
    case TYPE_INTEGER:
      put(printer, type->signedness == SIGNED ? "si" : type->signedness == UNSIGNED ? "ui" : "i");
      put_int(printer, type->width);
      break;
    case TYPE_FLOAT: put(printer, float_formats[type->float_kind].name); break;
    case TYPE_INDEX: put(printer, "index"); break;
    case TYPE_NONE: put(printer, "none"); break;
    case TYPE_COMPLEX: print_enclosed_types(printer, "complex<", TYPES(type->element), '>'); break;
    case TYPE_TENSOR: spell_shaped(printer, "tensor<", type); break;
    case TYPE_VECTOR: spell_shaped(printer, "vector<", type); break;
    case TYPE_MEMREF: spell_shaped(printer, "memref<", type); break;
    case TYPE_TUPLE: print_enclosed_types(printer, "tuple<", type_members(type), '>'); break;
    case TYPE_FUNCTION:
      print_enclosed_types(printer, "(", type_inputs(type), ')');
      put(printer, " -> ");
      print_result_types(printer, type_results(type));
      break;
    case TYPE_QUANTIZED: spell_quant_type(printer, type); break;
    case TYPE_OPAQUE:
      put_char(printer, '!');
      put_text(printer, name_text(type->spelling));
      break;
    default: spell_tf_type(printer, type); break;
  }
}

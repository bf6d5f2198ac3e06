// The types and attributes of `tf_type`, and the two types of `tf_executor`.
#include "ir/dialects/tf/type_names.h"
#include "printer/syntax.h"

void spell_tf_type(Printer *printer, const Type *type) {
  if (type->kind == TYPE_EXECUTOR) {
    put(printer, type->dtype == DTYPE_CONTROL ? "!tf_executor.control" : "!tf_executor.token");
    return;
  }
  put(printer, "!tf_type.");
  put(printer, type->kind == TYPE_TF_REF ? tf_ref_type_names[type->element->dtype]
                                         : tf_type_names[type->dtype]);
  if (!type->member_count) return;
  put_char(printer, '<');
  print_types(printer, type_members(type));
  put_char(printer, '>');
}

static void spell_shape(Printer *printer, const Attr *shape) {
  put(printer, shape->is_unranked ? "#tf_type.shape<*" : "#tf_type.shape<");
  for (size_t i = 0; i < shape->count; i++) {
    if (i) put_char(printer, 'x');
    print_dimension(printer, shape->ints[i]);
  }
}

static void spell_func(Printer *printer, const Attr *func) {
  put(printer, "#tf_type.func<");
  if (func->items[0]->name->size)
    print_attr(printer, func->items[0]);
  else
    put(printer, "\"\"");
  put(printer, ", ");
  print_attr(printer, func->items[1]);
}

static void spell_tensor_proto(Printer *printer, const Attr *proto) {
  put(printer, "#tf_type<tensor_proto : ");
  print_hex_string(printer, name_text(proto->name));
  put(printer, "> : ");
  print_type(printer, proto->type);
}

void spell_tf_attr(Printer *printer, const Attr *attr) {
  if (attr->kind == ATTR_TF_PROTO) {
    spell_tensor_proto(printer, attr);
    return;
  }
  if (attr->kind == ATTR_TF_SHAPE) {
    spell_shape(printer, attr);
  } else if (attr->kind == ATTR_TF_FUNC) {
    spell_func(printer, attr);
  } else {
    put(printer, "#tf_type.placeholder<");
    print_string(printer, name_text(attr->name));
  }
  put_char(printer, '>');
}

// The custom forms of `mhlo` and `chlo`.

#include "printer/syntax.h"

// " %a, %b {...} : "
static void print_up_to_types(Printer *printer, const Op *op) {
  if (op->operand_count) put_char(printer, ' ');
  print_operands(printer, op, 0, op->operand_count);
  print_other_attrs(printer, op, "", NULL);
  put(printer, " : ");
}

static bool have_result_type(const Op *op, size_t first_operand) {
  for (size_t i = first_operand; i < op->operand_count; i++)
    if (op_operand_type(op, i) != op_result_type(op, 0)) return false;
  return true;
}

static void print_type_or_signature(Printer *printer, const Op *op, bool is_type_enough) {
  if (is_type_enough)
    print_type(printer, op_result_type(op, 0));
  else
    print_signature(printer, op);
}

void print_mhlo_select(Printer *printer, const Op *op) {
  print_up_to_types(printer, op);
  if (have_result_type(op, 1)) {
    print_type(printer, op_operand_type(op, 0));
    put(printer, ", ");
  }
  print_type_or_signature(printer, op, have_result_type(op, 1));
}

void print_mhlo_tuple(Printer *printer, const Op *op) {
  const Type *tuple = op_result_type(op, 0);
  bool is_implied = tuple->kind == TYPE_TUPLE && tuple->member_count == op->operand_count;
  for (size_t i = 0; is_implied && i < op->operand_count; i++)
    is_implied = tuple->members[i] == op_operand_type(op, i);
  print_up_to_types(printer, op);
  print_type_or_signature(printer, op, is_implied);
}

void print_mhlo_constant(Printer *printer, const Op *op) {
  if (op_attr(op, "value")->type == op_result_type(op, 0)) {
    print_other_attrs(printer, op, "", (const char *[]){"value", NULL});
    put_char(printer, ' ');
    print_attr(printer, op_attr(op, "value"));
    return;
  }
  put(printer, "()");
  print_up_to_types(printer, op);
  print_signature(printer, op);
}

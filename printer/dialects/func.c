// Functions, calls and returns.
#include "ir/dialects/func/func.h"

#include "ir/core/symbols.h"
#include "printer/syntax.h"

static void print_attributed_type(Printer *printer, const Type *type, const Attr *attrs) {
  print_type(printer, type);
  if (!attrs) return;
  put_char(printer, ' ');
  print_attr(printer, attrs);
}

static void print_parameters(Printer *printer, const Op *func) {
  TypeSpan inputs = type_inputs(func_type(func));
  const Block *entry = op_body(func, 0);
  put_char(printer, '(');
  for (size_t i = 0; i < inputs.count; i++) {
    put_comma(printer, i);
    if (entry) {
      // The body is not numbered yet, but its arguments will come first.
      put(printer, "%arg");
      put_int(printer, (int64_t)(printer->names.counters.next_argument + i));
      put(printer, ": ");
    }
    print_attributed_type(printer, inputs.items[i], func_argument_attrs(func, i));
    if (entry) print_argument_location(printer, entry->arguments[i]);
  }
  put_char(printer, ')');
}

static void print_results(Printer *printer, const Op *func) {
  TypeSpan results = type_results(func_type(func));
  if (!results.count) return;
  bool is_bare =
      results.count == 1 && results.items[0]->kind != TYPE_FUNCTION && !func_result_attrs(func, 0);
  put(printer, is_bare ? " -> " : " -> (");
  for (size_t i = 0; i < results.count; i++) {
    put_comma(printer, i);
    print_attributed_type(printer, results.items[i], func_result_attrs(func, i));
  }
  if (!is_bare) put_char(printer, ')');
}

void print_func_func(Printer *printer, const Op *op) {
  static const char *const in_signature[] = {"sym_name",  "sym_visibility", "function_type",
                                             "arg_attrs", "res_attrs",      NULL};
  put_char(printer, ' ');
  if (op_attr(op, "sym_visibility")) {
    put_text(printer, op_string_attr(op, "sym_visibility"));
    put_char(printer, ' ');
  }
  print_symbol_name(printer, symbol_name(op));
  print_parameters(printer, op);
  print_results(printer, op);
  print_other_attrs(printer, op, " attributes", in_signature);
  if (func_is_external(op)) return;
  put_char(printer, ' ');
  print_region(printer, op_region(op, 0), HIDE_ENTRY_LABEL);
}

void print_func_call_indirect(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  put_char(printer, '(');
  print_operands(printer, op, 1, op->operand_count);
  put_char(printer, ')');
  print_other_attrs(printer, op, "", NULL);
  put(printer, " : ");
  print_type(printer, op_operand_type(op, 0));
}

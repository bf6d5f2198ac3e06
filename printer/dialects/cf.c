// Branches between blocks.
#include "ir/dialects/cf/branch.h"
#include "printer/syntax.h"

static void print_target(Printer *printer, const Op *branch, size_t successor) {
  Segment passed = branch_arguments(branch, successor);
  put_char(printer, ' ');
  print_block_name(printer, op_successor(branch, successor));
  if (!passed.count) return;
  put_char(printer, '(');
  print_operands(printer, branch, passed.start, passed.start + passed.count);
  put(printer, " : ");
  print_operand_types(printer, branch, passed.start, passed.start + passed.count);
  put_char(printer, ')');
}

void print_cf_br(Printer *printer, const Op *op) {
  print_target(printer, op, 0);
  print_other_attrs(printer, op, "", NULL);
}

void print_cf_cond_br(Printer *printer, const Op *op) {
  put_char(printer, ' ');
  print_value(printer, op_operand(op, 0));
  for (size_t i = 0; i < 2; i++) {
    put_char(printer, ',');
    print_target(printer, op, i);
  }
  print_other_attrs(printer, op, "", (const char *[]){"operandSegmentSizes", NULL});
}

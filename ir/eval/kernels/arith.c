// The `arith` ops, as their `tf` counterparts. Where an `arith` op has no defined result, as for a
// shift by more than the width, this gives one of those that it may have.
#include "ir/eval/kernels/elementwise.h"

typedef struct Counterpart {
  Opcode arith, tf;
  bool is_unsigned;
} Counterpart;

static const Counterpart counterparts[] = {
    {OP_arith_addi, OP_tf_AddV2},       {OP_arith_addf, OP_tf_AddV2},
    {OP_arith_subi, OP_tf_Sub},         {OP_arith_subf, OP_tf_Sub},
    {OP_arith_muli, OP_tf_Mul},         {OP_arith_mulf, OP_tf_Mul},
    {OP_arith_divsi, OP_tf_Div},        {OP_arith_divui, OP_tf_Div, true},
    {OP_arith_divf, OP_tf_Div},         {OP_arith_floordivsi, OP_tf_FloorDiv},
    {OP_arith_remsi, OP_tf_Mod},        {OP_arith_remui, OP_tf_Mod, true},
    {OP_arith_maxsi, OP_tf_Maximum},    {OP_arith_maxui, OP_tf_Maximum, true},
    {OP_arith_minsi, OP_tf_Minimum},    {OP_arith_minui, OP_tf_Minimum, true},
    {OP_arith_shrsi, OP_tf_RightShift}, {OP_arith_shrui, OP_tf_RightShift, true},
    {OP_arith_shli, OP_tf_LeftShift},   {OP_arith_andi, OP_tf_BitwiseAnd},
    {OP_arith_ori, OP_tf_BitwiseOr},    {OP_arith_xori, OP_tf_BitwiseXor},
};

void kernel_arith_binary(Evaluation *eval) {
  const Counterpart *counterpart = counterparts;
  while (counterpart->arith != op_code(eval->op)) counterpart++;
  Opcode opcode = counterpart->tf;
  Tensor *x = numeric_operand(eval, 0), *y = numeric_operand(eval, 1);
  require_same_shape(eval, x, y);
  // An i1 is 0 or -1 when signed, and wraps, neither of which a `tf` boolean does.
  bool is_bitwise =
      opcode == OP_tf_BitwiseAnd || opcode == OP_tf_BitwiseOr || opcode == OP_tf_BitwiseXor;
  if (x->element->dtype == DTYPE_I1 && !is_bitwise) reject_element(eval, x->element);
  const Type *element = counterpart->is_unsigned
                            ? type_integer(eval->context, x->element->width, UNSIGNED)
                            : x->element;
  Tensor *result =
      tensor_binary(eval, opcode, tensor_cast(eval, x, element), tensor_cast(eval, y, element));
  evaluation_yield(eval, tensor_cast(eval, result, x->element));
}

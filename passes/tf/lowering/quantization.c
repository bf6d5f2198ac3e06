// The helper that quantization.rules declares.
#include "passes/rules/helpers.h"

Term rule_is_signed_quantized(Match *match, const Term *arguments) {
  DType dtype = type_element(arguments[0].type)->dtype;
  return term_bool(dtype == DTYPE_QINT8 || dtype == DTYPE_QINT16 || dtype == DTYPE_QINT32);
}

// The keywords of a comparison.
#include "ir/dialects/hlo/hlo.h"
#include "ir/dialects/verifier.h"

static bool is_one_of(const Attr *attr, const char *words) {
  return text_list_contains(text_of(words), ' ', hlo_keyword(attr));
}

bool verify_hlo_compare(Verifier *verifier, const Op *op) {
  const Attr *kind = op_attr(op, "compare_type");
  if (!is_one_of(op_attr(op, "comparison_direction"), "EQ NE GE GT LE LT"))
    return reject(verifier, op, "requires 'comparison_direction' to be EQ, NE, GE, GT, LE or LT");
  return !kind || is_one_of(kind, "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED") ||
         reject(verifier, op,
                "requires 'compare_type' to be NOTYPE, FLOAT, TOTALORDER, SIGNED or UNSIGNED");
}

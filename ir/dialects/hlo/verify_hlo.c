#include "ir/dialects/hlo/hlo.h"
#include "ir/dialects/verifier.h"

static bool is_one_of(const Attr *attr, const char *const *words) {
  while (*words && !text_is(hlo_keyword(attr), *words)) words++;
  return *words != NULL;
}

bool verify_hlo_compare(Verifier *verifier, const Op *op) {
  static const char *const directions[] = {"EQ", "NE", "GE", "GT", "LE", "LT", NULL};
  static const char *const kinds[] = {"NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED", NULL};
  const Attr *kind = op_attr(op, "compare_type");
  if (!is_one_of(op_attr(op, "comparison_direction"), directions))
    return reject(verifier, op, "requires 'comparison_direction' to be EQ, NE, GE, GT, LE or LT");
  return !kind || is_one_of(kind, kinds) ||
         reject(verifier, op,
                "requires 'compare_type' to be NOTYPE, FLOAT, TOTALORDER, SIGNED or UNSIGNED");
}

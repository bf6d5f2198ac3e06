#include "passes/rules/helpers.h"

Term rule_inexact_if(Match *match, const Term *arguments) {
  return term_bool(!match->is_strict_math || !arguments[0].integer);
}

Term rule_known(Match *match, const Term *arguments) {
  return term_bool(arguments[0].kind != TERM_UNKNOWN);
}

Term rule_count(Match *match, const Term *arguments) {
  TermList items;
  return term_items(match, arguments[0], &items) ? term_int((int64_t)items.count) : term_unknown();
}

Term rule_has_one_use(Match *match, const Term *arguments) {
  return term_bool(value_has_one_use(arguments[0].value));
}

Term rule_is_unused(Match *match, const Term *arguments) {
  return term_bool(value_is_unused(arguments[0].value));
}

Term rule_placement(Match *match, const Term *arguments) {
  return term_attr(op_placement_attrs(match->context, arguments[0].op));
}

Term rule_attributes(Match *match, const Term *arguments) {
  return term_attr(op_all_attrs(match->context, arguments[0].op));
}

Term rule_type_of(Match *match, const Term *arguments) { return arguments[0]; }

Term rule_element(Match *match, const Term *arguments) {
  return term_type(type_element(arguments[0].type));
}

static Term has_element_kind(Match *match, const Type *type, TypeKind kind) {
  return term_bool(type_element(type_without_ref(match->context, type))->kind == kind);
}

Term rule_is_float(Match *match, const Term *arguments) {
  return has_element_kind(match, arguments[0].type, TYPE_FLOAT);
}

Term rule_is_integer(Match *match, const Term *arguments) {
  return has_element_kind(match, arguments[0].type, TYPE_INTEGER);
}

Term rule_is_complex(Match *match, const Term *arguments) {
  return has_element_kind(match, arguments[0].type, TYPE_COMPLEX);
}

Term rule_is_ranked(Match *match, const Term *arguments) {
  return term_bool(type_is_ranked(arguments[0].type));
}

Term rule_is_static(Match *match, const Term *arguments) {
  return term_bool(type_has_static_shape(arguments[0].type));
}

Term rule_rank(Match *match, const Term *arguments) {
  return type_is_ranked(arguments[0].type) ? term_int(arguments[0].type->rank) : term_unknown();
}

Term rule_shape(Match *match, const Term *arguments) {
  return type_is_ranked(arguments[0].type) ? term_ints(match, type_dims(arguments[0].type))
                                           : term_unknown();
}

Term rule_size(Match *match, const Term *arguments) {
  int64_t count = type_element_count(arguments[0].type);
  return count == DYNAMIC ? term_unknown() : term_int(count);
}

Term rule_tensor(Match *match, const Term *arguments) {
  IntSpan dims = arguments[0].ints;
  for (size_t i = 0; i < dims.count; i++)
    if (dims.items[i] < DYNAMIC) return term_unknown();
  return term_type(type_tensor(match->context, dims, type_element(arguments[1].type)));
}

Term rule_with_element(Match *match, const Term *arguments) {
  return term_type(
      type_with_element(match->context, arguments[0].type, type_element(arguments[1].type)));
}

Term rule_absorbs(Match *match, const Term *arguments) {
  const Type *large = arguments[0].type, *small = arguments[1].type;
  if (!type_is_ranked(small) || (small->rank > 0 && small->rank > large->rank))
    return term_bool(false);
  for (int32_t i = 1; i <= small->rank; i++) {
    int64_t outer = large->dims[large->rank - i];
    // Against a known size other than 1, any other size fails or changes nothing.
    if (small->dims[small->rank - i] != 1 && (outer == 1 || outer == DYNAMIC))
      return term_bool(false);
  }
  return term_bool(true);
}

Term rule_is_constant(Match *match, const Term *arguments) {
  Term constant;
  return term_bool(term_convert(match, arguments[0], PARAMETER_CONSTANT, &constant));
}

static bool element_equals(const Type *element, const char *stored, double number) {
  if (element->kind == TYPE_COMPLEX)
    return element_equals(element->element, stored, number) &&
           element_equals(element->element, stored + element_size(element->element), 0);
  if (element->kind == TYPE_FLOAT) return element_load_float(element, stored) == number;
  if (element_is_string(element) || element->width > 64) return false;
  int64_t value = element_load_int(element, stored);
  return (element->signedness == UNSIGNED ? (double)(uint64_t)value : (double)value) == number;
}

// Only a splat qualifies: zeros of both signs do not, nor does an empty constant.
Term rule_is_all(Match *match, const Term *arguments) {
  const Attr *constant = arguments[0].attr;
  return term_bool(constant->is_splat && element_equals(constant->type->element,
                                                        dense_bytes(constant), arguments[1].real));
}

static Term splat_of(Match *match, const Type *type, Term number) {
  if (type_element_count(type) == DYNAMIC) return term_unknown();
  Term whole;
  if (term_convert(match, number, PARAMETER_BOOL, &whole) ||
      term_convert(match, number, PARAMETER_INT, &whole))
    return term_attr(dense_splat_of_int(match->context, type, whole.integer));
  return term_convert(match, number, PARAMETER_FLOAT, &number)
             ? term_attr(dense_splat_of_float(match->context, type, number.real))
             : term_unknown();
}

Term rule_splat(Match *match, const Term *arguments) {
  return splat_of(match, arguments[0].type, arguments[1]);
}

Term rule_scalar(Match *match, const Term *arguments) {
  return splat_of(match, type_tensor(match->context, NO_INTS, type_element(arguments[0].type)),
                  arguments[1]);
}

Term rule_vector(Match *match, const Term *arguments) {
  const Type *element = type_element(arguments[0].type);
  IntSpan values = arguments[1].ints;
  if (element->kind != TYPE_INTEGER) return term_unknown();
  return term_attr(dense_from_ints(
      match->context, type_tensor(match->context, INTS((int64_t)values.count), element),
      values.items));
}

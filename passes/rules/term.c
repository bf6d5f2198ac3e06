#include "passes/rules/term.h"

static Term *new_terms(Match *match, size_t count, Term *list) {
  Term *items = ARENA_ARRAY(match->scratch, Term, count);
  *list = (Term){TERM_LIST, .list = {items, count}};
  return items;
}

Term term_list(Match *match, const Term *items, size_t count) {
  return (Term){TERM_LIST,
                .list = {arena_copy(match->scratch, items, count * sizeof(Term)), count}};
}

Term term_ints(Match *match, IntSpan values) {
  Term list, *items = new_terms(match, values.count, &list);
  for (size_t i = 0; i < values.count; i++) items[i] = term_int(values.items[i]);
  return list;
}

Term term_values(Match *match, ValueSpan values) {
  Term list, *items = new_terms(match, values.count, &list);
  for (size_t i = 0; i < values.count; i++) items[i] = term_value(values.items[i]);
  return list;
}

Term term_from_attr(const Attr *attr) {
  if (attr_is_bool(attr)) return term_bool(attr_int_value(attr));
  if (attr_is(attr, ATTR_INTEGER) && attr->type->width <= 64) return term_int(attr_int_value(attr));
  if (attr_is(attr, ATTR_FLOAT)) return term_float(attr_float_value(attr));
  return attr_is(attr, ATTR_TYPE) ? term_type(attr->type) : term_attr(attr);
}

Term term_of_option(Match *match, const PassOption *option, const OptionValue *value) {
  switch (option->kind) {
    case OPTION_BOOL: return term_bool(value->integer);
    case OPTION_INT: return term_int(value->integer);
    case OPTION_FLOAT: return term_float(value->real);
    case OPTION_TEXT: return term_attr(attr_string(match->context, text_of(value->text)));
    default: break;
  }
  Term list, *items = new_terms(match, value->texts.count, &list);
  for (size_t i = 0; i < value->texts.count; i++)
    items[i] = term_attr(attr_string(match->context, value->texts.items[i]));
  return list;
}

const Attr *match_constant(const Match *match, const Value *value) {
  // Only the first few, so that an op with very many operands costs no more than linear time.
  enum { MOST_ASSUMED_OPERANDS = 64 };
  for (size_t i = 0;
       match->root_constants && i < match->root->operand_count && i < MOST_ASSUMED_OPERANDS; i++)
    if (op_operand(match->root, i) == value) return match->root_constants[i];
  return value_constant(value);
}

static Value *as_value(Term term) {
  if (term.kind == TERM_OP) return term.op->result_count == 1 ? term.op->results : NULL;
  return term.kind == TERM_VALUE ? term.value : NULL;
}

static const Attr *as_constant(const Match *match, Term term) {
  if (term.kind == TERM_ATTR) return term.attr;
  return as_value(term) ? match_constant(match, as_value(term)) : NULL;
}

static const Type *as_type(Term term) {
  if (as_value(term)) return as_value(term)->type;
  return term.kind == TERM_TYPE ? term.type : term.kind == TERM_ATTR ? term.attr->type : NULL;
}

static Term as_number(const Match *match, Term term) {
  const Attr *constant = as_constant(match, term);
  if (!constant) return term;
  if (constant->kind != ATTR_DENSE) return term_from_attr(constant);
  if (dense_count(constant) != 1) return term_unknown();
  if (constant->type->dtype == DTYPE_I1) return term_bool(dense_int_at(constant, 0));
  if (dense_is_integer(constant)) return term_int(dense_int_at(constant, 0));
  return dense_is_float(constant) ? term_float(dense_float_at(constant, 0)) : term_unknown();
}

bool term_items(Match *match, Term term, TermList *items) {
  const Attr *attr = as_constant(match, term);
  if (attr_is(attr, ATTR_ARRAY)) {
    Term *converted = new_terms(match, attr->count, &term);
    for (size_t i = 0; i < attr->count; i++) converted[i] = term_from_attr(attr->items[i]);
  } else if (attr) {
    IntVector values = {0};
    if (attr_read_ints(attr, &values)) term = term_ints(match, INTS_IN(values));
    vector_free(&values);
  }
  *items = term.kind == TERM_LIST ? term.list : (TermList){0};
  return term.kind == TERM_LIST;
}

static bool as_ints(Match *match, Term term, IntSpan *ints) {
  TermList list;
  if (!term_items(match, term, &list)) return false;
  int64_t *items = ARENA_ARRAY(match->scratch, int64_t, list.count);
  for (size_t i = 0; i < list.count; i++) {
    Term number = as_number(match, list.items[i]);
    if (number.kind != TERM_INT) return false;
    items[i] = number.integer;
  }
  *ints = (IntSpan){items, list.count};
  return true;
}

static bool as_values(Match *match, Term term, ValueSpan *values) {
  if (term.kind == TERM_OP) {
    *values = op_result_values(term.op, match->scratch);
    return true;
  }
  TermList list = term.kind == TERM_LIST ? term.list : (TermList){&term, 1};
  Value **items = ARENA_ARRAY(match->scratch, Value *, list.count);
  *values = (ValueSpan){items, list.count};
  for (size_t i = 0; i < list.count; i++)
    if (!(items[i] = as_value(list.items[i]))) return false;
  return true;
}

static const Attr *list_to_attr(Match *match, TermList list, const AttrConstraint *constraint) {
  const Attr **items = ARENA_ARRAY(match->scratch, const Attr *, list.count);
  for (size_t i = 0; i < list.count; i++)
    if (!(items[i] = term_to_attr(match, list.items[i], constraint ? constraint->element : NULL)))
      return NULL;
  return attr_array(match->context, items, list.count);
}

const Attr *term_to_attr(Match *match, Term term, const AttrConstraint *constraint) {
  Context *context = match->context;
  AttrForm form = constraint ? constraint->form : FORM_ANY;
  const Type *type = constraint ? type_scalar(context, constraint->dtype) : NULL;
  if (form == FORM_SHAPE && as_type(term) && type_is_shaped(as_type(term)))
    return attr_tf_shape(context, as_type(term));
  if (form == FORM_BOOL || form == FORM_INT || form == FORM_FLOAT) term = as_number(match, term);
  if (form == FORM_FLOAT && term.kind == TERM_INT) term = term_float((double)term.integer);
  switch (term.kind) {
    case TERM_BOOL:
      return form == FORM_UNIT ? (term.integer ? attr_unit(context) : NULL)
                               : attr_bool(context, term.integer);
    case TERM_INT:
      if (type && type->dtype == DTYPE_I32 && term.integer != (int32_t)term.integer) return NULL;
      return form == FORM_INT && type ? attr_integer(context, type, term.integer)
                                      : attr_i64(context, term.integer);
    case TERM_FLOAT:
      return attr_float(
          context, form == FORM_FLOAT && type ? type : type_scalar(context, DTYPE_F32), term.real);
    case TERM_TYPE: return attr_type(context, term.type);
    case TERM_LIST: return list_to_attr(match, term.list, constraint);
    default: return as_constant(match, term);
  }
}

OUT_OF_LINE static bool convert(Match *match, Term term, Parameter wanted, Term *converted) {
  switch (wanted) {
    case PARAMETER_ANY: *converted = term; return true;
    case PARAMETER_BOOL: return (*converted = as_number(match, term)).kind == TERM_BOOL;
    case PARAMETER_INT: return (*converted = as_number(match, term)).kind == TERM_INT;
    case PARAMETER_FLOAT:
      term = as_number(match, term);
      return (*converted = term.kind == TERM_INT ? term_float((double)term.integer) : term).kind ==
             TERM_FLOAT;
    case PARAMETER_STRING:
      *converted = term;
      return term.kind == TERM_ATTR && term.attr->kind == ATTR_STRING;
    case PARAMETER_INTS: return as_ints(match, term, &converted->ints);
    case PARAMETER_VALUES: return as_values(match, term, &converted->values);
    case PARAMETER_VALUE: *converted = term_value(as_value(term)); break;
    case PARAMETER_OP:
      *converted = term_op(term.kind == TERM_VALUE ? value_op(term.value)
                           : term.kind == TERM_OP  ? term.op
                                                   : NULL);
      break;
    case PARAMETER_TYPE: *converted = term_type(as_type(term)); break;
    case PARAMETER_ATTR: *converted = term_attr(term_to_attr(match, term, NULL)); break;
    case PARAMETER_CONSTANT:
      *converted = term_attr(as_constant(match, term));
      return attr_is(converted->attr, ATTR_DENSE);
  }
  return converted->kind != TERM_UNKNOWN;
}

// Nearly every guard starts with one of these, and copying whole terms would be most of its cost.
bool term_convert_at(Match *match, const Term *term, Parameter wanted, Term *converted) {
  if (term->kind == TERM_VALUE && wanted == PARAMETER_CONSTANT) {
    *converted = term_attr(match_constant(match, term->value));
    return attr_is(converted->attr, ATTR_DENSE);
  }
  if (term->kind == TERM_VALUE && wanted == PARAMETER_TYPE)
    *converted = term_type(term->value->type);
  else if (term->kind == TERM_INT && wanted == PARAMETER_FLOAT)
    *converted = term_float((double)term->integer);
  else
    return convert(match, *term, wanted, converted);
  return true;
}

static bool is_number(Term term) {
  return term.kind == TERM_BOOL || term.kind == TERM_INT || term.kind == TERM_FLOAT;
}

static Term numbers_equal(Term a, Term b) {
  if (!is_number(a) || !is_number(b)) return term_unknown();
  if (a.kind != TERM_FLOAT && b.kind != TERM_FLOAT) return term_bool(a.integer == b.integer);
  return term_bool((a.kind == TERM_FLOAT ? a.real : (double)a.integer) ==
                   (b.kind == TERM_FLOAT ? b.real : (double)b.integer));
}

static Term lists_equal(Match *match, Term a, Term b) {
  TermList left, right;
  if (!term_items(match, a, &left) || !term_items(match, b, &right)) return term_unknown();
  Term equal = term_bool(left.count == right.count);
  for (size_t i = 0; term_holds(equal) && i < left.count; i++)
    equal = terms_equal(match, left.items[i], right.items[i]);
  return equal;
}

Term terms_equal(Match *match, Term a, Term b) {
  if (a.kind == TERM_UNKNOWN || b.kind == TERM_UNKNOWN) return term_unknown();
  if (a.kind == TERM_LIST || b.kind == TERM_LIST) return lists_equal(match, a, b);
  if (is_number(a) || is_number(b)) return numbers_equal(as_number(match, a), as_number(match, b));
  if (a.kind == TERM_TYPE || b.kind == TERM_TYPE) return term_bool(as_type(a) == as_type(b));
  if (a.kind == TERM_OP && b.kind == TERM_OP) return term_bool(a.op == b.op);
  if (a.kind != TERM_ATTR && b.kind != TERM_ATTR) return term_bool(as_value(a) == as_value(b));
  return as_constant(match, a) && as_constant(match, b)
             ? term_bool(as_constant(match, a) == as_constant(match, b))
             : term_unknown();
}

// Building the ops of a rule's result. Each is verified at once, so no rule can make an invalid op.
#include "ir/dialects/verify.h"
#include "passes/rules/attempt.h"

typedef VECTOR(Term) TermVector;

// A number takes the element type of a fellow operand with the same constraint.
static const Type *literal_element(Match *match, const OpDef *def, const TermVector *operands,
                                   size_t index) {
  const TypeConstraint *constraint = operand_constraint(def, index, operands->count);
  Term fellow;
  for (size_t i = 0; i < operands->count; i++)
    if (operand_constraint(def, i, operands->count) == constraint &&
        term_convert(match, operands->items[i], PARAMETER_VALUE, &fellow))
      return type_element(fellow.value->type);
  if (operands->items[index].kind == TERM_BOOL) return type_scalar(match->context, DTYPE_I1);
  return usual_element(match->context, constraint, operands->items[index].kind == TERM_FLOAT);
}

static const Attr *literal_constant(Match *match, Term literal, const Type *element) {
  Context *context = match->context;
  const Type *scalar = type_tensor(context, NO_INTS, element);
  Term list;
  if (literal.kind == TERM_INT || literal.kind == TERM_BOOL)
    return dense_splat_of_int(context, scalar, literal.integer);
  if (literal.kind == TERM_FLOAT)
    return element->kind == TYPE_INTEGER ? NULL
                                         : dense_splat_of_float(context, scalar, literal.real);
  if (element->kind != TYPE_INTEGER || !term_convert(match, literal, PARAMETER_INTS, &list))
    return NULL;
  return dense_from_ints(context, type_tensor(context, INTS((int64_t)list.ints.count), element),
                         list.ints.items);
}

static Term constant_operand(Attempt *attempt, const OpDef *def, const Attr *constant) {
  return term_value(
      attr_is_elements(constant)
          ? rewriter_materialize(&attempt->builder, def->dialect, constant, constant->type)
          : NULL);
}

static void collect_operands(Attempt *attempt, const Expr *build, const OpDef *def,
                             TermVector *operands) {
  for (const Expr *operand = build->first; operand; operand = operand->next) {
    Term term = evaluate(attempt, operand);
    if (operand->kind == EXPR_ENTRY && term.kind == TERM_OP)
      term = term_values(&attempt->match, op_result_values(term.op, attempt->match.scratch));
    TermList items =
        operand->kind == EXPR_ENTRY && term.kind == TERM_LIST ? term.list : (TermList){&term, 1};
    for (size_t i = 0; i < items.count; i++)
      vector_push(operands, items.items[i].kind == TERM_ATTR
                                ? constant_operand(attempt, def, items.items[i].attr)
                                : items.items[i]);
  }
}

static bool build_operands(Attempt *attempt, const Expr *build, const OpDef *def,
                           ValueSpan *values) {
  Match *match = &attempt->match;
  TermVector operands = {0};
  collect_operands(attempt, build, def, &operands);
  for (size_t i = 0; i < operands.count; i++) {
    Term *operand = &operands.items[i];
    if (operand->kind != TERM_VALUE && operand->kind != TERM_OP)
      *operand = constant_operand(
          attempt, def,
          literal_constant(match, *operand, literal_element(match, def, &operands, i)));
  }
  Term converted = {0};
  bool are_values = term_convert(match, (Term){TERM_LIST, .list = {operands.items, operands.count}},
                                 PARAMETER_VALUES, &converted);
  vector_free(&operands);
  *values = converted.values;
  for (size_t i = 0; are_values && i < values->count; i++)
    are_values = value_op(values->items[i]) != match->root;
  return are_values || attempt_fail(attempt, "an operand of '%.*s' is not a value that it can use",
                                    TEXT_ARGS(build->text));
}

// An entry with no answer is left out, which is how an absent optional attribute is copied.
static const Attr *build_attrs(Attempt *attempt, const Expr *build, const OpDef *def) {
  Match *match = &attempt->match;
  bool inherits = build == attempt->outermost && !attempt->rule->is_bare;
  const Attr *attrs = inherits ? op_placement_attrs(match->context, match->root) : NULL;
  for (const Expr *entry = build->entries; entry; entry = entry->next) {
    const AttrSpec *spec = entry->name ? op_def_attr(def, text_of(entry->name)) : NULL;
    const Attr *value =
        term_to_attr(match, evaluate(attempt, entry), spec ? spec->constraint : NULL);
    if (entry->name)
      attrs = dictionary_set(match->context, attrs, entry->name, value);
    else if (attr_is(value, ATTR_DICTIONARY))
      attrs = dictionary_merge(match->context, attrs, value);
  }
  return attrs;
}

// A written type that is only an element type leaves the shape to be inferred, like none at all.
static bool written_types(Attempt *attempt, const Expr *build, TypeVector *types) {
  for (const Expr *written = build->types; written; written = written->next) {
    Term term = evaluate(attempt, written), type;
    if (term.kind == TERM_OP)
      term = term_values(&attempt->match, op_result_values(term.op, attempt->match.scratch));
    TermList items = term.kind == TERM_LIST ? term.list : (TermList){&term, 1};
    for (size_t i = 0; i < items.count; i++) {
      if (!term_convert(&attempt->match, items.items[i], PARAMETER_TYPE, &type))
        return attempt_fail(attempt, "'%.*s' is not a type", TEXT_ARGS(written->text));
      vector_push(types, type.type);
    }
  }
  return true;
}

static bool is_valid(Attempt *attempt, const Expr *build, const Op *op) {
  Context *context = attempt->match.context;
  size_t earlier = context->diagnostics.count;
  if (verify_op_alone(context, op) &&
      (!attempt->match.obeys_runtime || verify_runtime(context, op)))
    return true;
  attempt_fail(attempt, "'%.*s' would be invalid: %s", TEXT_ARGS(build->text),
               context->diagnostics.items[earlier].message);
  context->diagnostics.count = earlier;
  return false;
}

static Op *create(Attempt *attempt, const Expr *build, const OpDef *def, ValueSpan operands,
                  const Attr *attrs, TypeSpan asked) {
  Op *op = rewriter_create_unshaped(&attempt->builder, def, operands, asked, attrs);
  if (!is_valid(attempt, build, op)) return NULL;
  rewriter_infer_shapes(&attempt->builder, op, asked);
  // Its type may be taken from an operand, but what it computes from a reference is a plain value.
  if (build != attempt->outermost && op_has_trait(op, TRAIT_PURE))
    for (size_t i = 0; i < op->result_count; i++)
      op->results[i].type = type_without_ref(attempt->match.context, op->results[i].type);
  return op;
}

Term build_op(Attempt *attempt, const Expr *build) {
  Match *match = &attempt->match;
  const OpDef *def = attempt_choose(attempt, build->op);
  ValueSpan operands;
  if (!build_operands(attempt, build, def, &operands)) return term_unknown();
  const Attr *attrs = build_attrs(attempt, build, def), *value = dictionary_get(attrs, KEY_value);
  TypeVector types = {0};
  bool has_types = written_types(attempt, build, &types);
  if (!build->types && build == attempt->outermost) {
    for (size_t i = 0; i < match->root->result_count; i++)
      vector_push(&types, op_result_type(match->root, i));
  } else if (!build->types && def->traits & TRAIT_CONSTANT && value && value->type) {
    vector_push(&types, value->type);
  } else if (!build->types) {
    size_t count = def->traits & TRAIT_UNDEFINED ? 1 : def->result_count;
    for (size_t i = 0; i < count; i++)
      vector_push(&types, default_result_element(match->context, def, i, operands));
  }
  Op *op = has_types ? create(attempt, build, def, operands, attrs, TYPES_IN(types)) : NULL;
  vector_free(&types);
  return term_op(op);
}

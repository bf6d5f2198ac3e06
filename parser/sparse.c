// Sparse constants. They are checked and carried along, but never evaluated.
#include "parser/literal.h"

// A lone element stands for `implied`.
static const Attr *convert(Parser *parser, const Literal *literal, IntSpan implied,
                           const Type *element) {
  IntSpan shape = literal->shape.count ? INTS_IN(literal->shape) : implied;
  return literal_convert(parser, literal, type_tensor(parser->context, shape, element));
}

static bool check_shapes(Parser *parser, const char *position, const Type *type,
                         const Type *indices, const Type *values) {
  bool holds_points =
      indices->rank == 2 ? indices->dims[1] == type->rank : indices->rank == 1 && type->rank == 1;
  if (holds_points && values->rank == 1 && values->dims[0] == indices->dims[0]) return true;
  Context *context = parser->context;
  return syntax_error(parser, position,
                      "expected shape ([%s]); inferred shape of indices literal ([%s]); inferred "
                      "shape of values literal ([%s])",
                      ints_text(context, type_dims(type)), ints_text(context, type_dims(indices)),
                      ints_text(context, type_dims(values)));
}

static bool check_bounds(Parser *parser, const char *position, const Type *type,
                         const Attr *indices) {
  for (int64_t i = 0; i < dense_count(indices); i++) {
    int64_t index = dense_int_at(indices, i);
    if (index < 0 || index >= type->dims[i % type->rank])
      return syntax_error(parser, position,
                          "sparse index #%lld is not contained within the value shape of '%s'",
                          (long long)(i / type->rank), type_text(parser->context, type));
  }
  return true;
}

static const Attr *build(Parser *parser, const Literal *indices, const Literal *values) {
  const Type *type = expect_char(parser, '>', "") ? parse_constant_type(parser) : NULL;
  if (!type) return NULL;
  const Attr *parts[2];
  parts[0] = convert(parser, indices, INTS(indices->element_count > 0, type->rank),
                     type_scalar(parser->context, DTYPE_I64));
  if (!parts[0]) return NULL;
  parts[1] = convert(parser, values, INTS(parts[0]->type->dims[0]), type->element);
  if (!parts[1] || !check_shapes(parser, indices->start, type, parts[0]->type, parts[1]->type) ||
      !check_bounds(parser, indices->start, type, parts[0]))
    return NULL;
  return attr_intern_with_items(parser->context, (Attr){.kind = ATTR_SPARSE, .type = type}, parts,
                                2);
}

// sparse ::= '<' [literal ',' literal] '>' ':' type
const Attr *parse_sparse(Parser *parser) {
  Literal indices = {0}, values = {0};
  bool is_scanned = expect_char(parser, '<', " after 'sparse'") && literal_scan(parser, &indices) &&
                    (*indices.start == '>' || expect_char(parser, ',', "")) &&
                    literal_scan(parser, &values);
  const Attr *sparse = is_scanned ? build(parser, &indices, &values) : NULL;
  vector_free(&indices.shape);
  vector_free(&values.shape);
  return sparse;
}

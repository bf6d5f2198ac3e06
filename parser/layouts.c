// Affine maps, integer sets and strided layouts. Nothing computes with them, so each becomes the
// text that MLIR would print.
#include "ir/support/map.h"
#include "parser/affine_expr.h"
#include "parser/syntax.h"

typedef struct AffineReader {
  Parser *parser;
  Arena arena;
  Map variables;  // by name
  int64_t dimension_count;
  size_t operand_count;  // in this expression, which it keeps shallow enough to recurse on
  Buffer text;
} AffineReader;

static const Affine *parse_sum(AffineReader *reader);

static const Name *parse_identifier(Parser *parser, const char *what) {
  if (peek(parser) != '"') return parse_word_or_string(parser, what);
  expected(parser, "%s", what);
  return NULL;
}

// operand ::= '-' operand | '(' sum ')' | integer | identifier
static const Affine *parse_affine_operand(AffineReader *reader) {
  Parser *parser = reader->parser;
  const char *position = parser->cursor;
  const Affine *operand = NULL;
  int64_t value;
  if (++reader->operand_count > NESTING_LIMIT) {
    syntax_error(parser, position, "affine expression has more than the limit of %d terms",
                 NESTING_LIMIT);
  } else if (accept_char(parser, '-')) {
    if ((operand = parse_affine_operand(reader))) return affine_negate(&reader->arena, operand);
  } else if (accept_char(parser, '(')) {
    if ((operand = parse_sum(reader)) && !expect_char(parser, ')', "")) return NULL;
  } else if (is_digit(*position)) {
    if (parse_int64(parser, &value)) return affine_leaf(&reader->arena, AFFINE_CONSTANT, value);
  } else {
    const Name *name = parse_identifier(parser, "affine expression");
    if (name && !(operand = map_get(&reader->variables, name)))
      syntax_error(parser, position, "use of undeclared identifier");
  }
  return operand;
}

// AFFINE_ADD if there is none.
static AffineKind accept_product_operator(Parser *parser) {
  return accept_char(parser, '*')          ? AFFINE_MUL
         : accept_word(parser, "mod")      ? AFFINE_MOD
         : accept_word(parser, "floordiv") ? AFFINE_FLOORDIV
         : accept_word(parser, "ceildiv")  ? AFFINE_CEILDIV
                                           : AFFINE_ADD;
}

// product ::= operand {('*' | 'mod' | 'floordiv' | 'ceildiv') operand}
static const Affine *parse_product(AffineReader *reader) {
  Parser *parser = reader->parser;
  for (const Affine *left = parse_affine_operand(reader); left;) {
    Text word = peek_word(parser);
    AffineKind kind = accept_product_operator(parser);
    if (kind == AFFINE_ADD) return left;
    const Affine *right = parse_affine_operand(reader);
    if (!right) break;
    if (right->has_dimension && (kind != AFFINE_MUL || left->has_dimension)) {
      syntax_error(parser, word.data,
                   "non-affine expression: %s%.*s has to be either a constant or symbolic",
                   word.size ? "right operand of " : "at least one of the multiply operands",
                   TEXT_ARGS(word));
      break;
    }
    left = affine_binary(&reader->arena, kind, left, right);
  }
  return NULL;
}

// sum ::= product {('+' | '-') product}
static const Affine *parse_sum(AffineReader *reader) {
  const Affine *sum = parse_product(reader);
  for (char sign; sum && ((sign = peek(reader->parser)) == '+' || sign == '-');) {
    accept_char(reader->parser, sign);
    const Affine *term = parse_product(reader);
    if (term && sign == '-') term = affine_negate(&reader->arena, term);
    sum = term ? affine_binary(&reader->arena, AFFINE_ADD, sum, term) : NULL;
  }
  return sum;
}

static const Affine *parse_expression(AffineReader *reader) {
  reader->operand_count = 0;
  return parse_sum(reader);
}

// variables ::= [identifier {',' identifier}], up to `closer`
static bool parse_variables(AffineReader *reader, AffineKind kind, char closer) {
  Parser *parser = reader->parser;
  int64_t count = 0;
  for (bool has_more = peek(parser) != closer; has_more; has_more = accept_char(parser, ',')) {
    const char *position = parser->cursor;
    const Name *name = parse_identifier(parser, "bare identifier");
    if (!name) return false;
    if (map_has(&reader->variables, name))
      return syntax_error(parser, position, "redefinition of identifier '%s'", name->data);
    const Affine *variable = affine_leaf(&reader->arena, kind, count);
    map_set(&reader->variables, name, (void *)variable);
    buffer_append_string(&reader->text, count++ ? ", " : kind == AFFINE_SYMBOL ? "[" : "");
    affine_write(variable, &reader->text);
  }
  if (kind == AFFINE_DIMENSION) reader->dimension_count = count;
  if (kind == AFFINE_DIMENSION || count) buffer_append_char(&reader->text, closer);
  return expect_char(parser, closer, " in identifier list");
}

// head ::= '<' '(' variables ')' ['[' variables ']']
static bool parse_head(AffineReader *reader) {
  Parser *parser = reader->parser;
  buffer_append_char(&reader->text, '(');
  return expect_char(parser, '<', "") &&
         expect_char(parser, '(', " in dimensional identifier list") &&
         parse_variables(reader, AFFINE_DIMENSION, ')') &&
         (!accept_char(parser, '[') || parse_variables(reader, AFFINE_SYMBOL, ']'));
}

// results ::= '->' '(' [sum {',' sum}]
static bool parse_results(AffineReader *reader, bool *is_identity) {
  Parser *parser = reader->parser;
  if (!accept_arrow(parser)) return expected(parser, "'->' in affine map");
  if (!expect_char(parser, '(', " in affine map range")) return false;
  buffer_append_string(&reader->text, " -> (");
  int64_t count = 0, in_place = 0;
  for (bool has_more = peek(parser) != ')'; has_more; has_more = accept_char(parser, ',')) {
    const Affine *result = parse_expression(reader);
    if (!result) return false;
    in_place += result->kind == AFFINE_DIMENSION && result->value == count;
    if (count++) buffer_append_string(&reader->text, ", ");
    affine_write(result, &reader->text);
  }
  *is_identity = in_place == count && count == reader->dimension_count;
  return true;
}

// constraint ::= sum ('>=' | '<=' | '==') sum
static bool parse_constraint(AffineReader *reader) {
  Parser *parser = reader->parser;
  const Affine *left = parse_expression(reader), *right;
  if (!left) return false;
  char relation = peek(parser);
  bool has_relation =
      accept_char(parser, '>') || accept_char(parser, '<') || accept_char(parser, '=');
  if (!has_relation || !accept_char(parser, '='))
    return expected(parser, "'== affine-expr' or '>= affine-expr' at end of affine constraint");
  if (!(right = parse_expression(reader))) return false;
  const Affine *lesser = affine_negate(&reader->arena, relation == '<' ? left : right);
  affine_write(affine_binary(&reader->arena, AFFINE_ADD, relation == '<' ? right : left, lesser),
               &reader->text);
  buffer_append_string(&reader->text, relation == '=' ? " == 0" : " >= 0");
  return true;
}

// constraints ::= ':' '(' [constraint {',' constraint}]
static bool parse_constraints(AffineReader *reader) {
  Parser *parser = reader->parser;
  if (!expect_char(parser, ':', " in integer set") ||
      !expect_char(parser, '(', " in integer set constraint list"))
    return false;
  buffer_append_string(&reader->text, peek(parser) == ')' ? " : (0 == 0" : " : (");
  for (bool has_more = peek(parser) != ')'; has_more;) {
    if (!parse_constraint(reader)) return false;
    has_more = accept_char(parser, ',');
    if (has_more) buffer_append_string(&reader->text, ", ");
  }
  return true;
}

static const Attr *layout_attr(Parser *parser, AttrKind kind, Buffer *text, int64_t rank,
                               bool is_identity) {
  int64_t facts[] = {[LAYOUT_RANK] = rank, [LAYOUT_IS_IDENTITY] = is_identity};
  return attr_intern(parser->context,
                     &(Attr){.kind = kind,
                             .name = name_intern(parser->context, buffer_text(text)),
                             .ints = facts,
                             .count = COUNT_OF(facts),
                             .size = sizeof facts});
}

// affine ::= head (results | constraints) ')' '>'
const Attr *parse_affine(Parser *parser, AttrKind kind) {
  AffineReader reader = {.parser = parser};
  bool is_identity = false;
  bool is_parsed = parse_head(&reader) &&
                   (kind == ATTR_AFFINE_MAP ? parse_results(&reader, &is_identity)
                                            : parse_constraints(&reader)) &&
                   expect_char(parser, ')', "") && expect_char(parser, '>', "");
  buffer_append_char(&reader.text, ')');
  const Attr *attr =
      is_parsed ? layout_attr(parser, kind, &reader.text, reader.dimension_count, is_identity)
                : NULL;
  arena_free(&reader.arena);
  map_free(&reader.variables);
  buffer_free(&reader.text);
  return attr;
}

// stride ::= '?' | integer
static bool parse_stride(Parser *parser, const char *lead, bool omits_zero) {
  int64_t value = 0;
  if (accept_char(parser, '?'))
    buffer_format(&parser->bytes, "%s?", lead);
  else if (!parse_int64(parser, &value))
    return false;
  else if (value || !omits_zero)
    buffer_format(&parser->bytes, "%s%lld", lead, (long long)value);
  return true;
}

// strided ::= '<' '[' [stride {',' stride}] ']' [',' 'offset' ':' stride] '>'
const Attr *parse_strided(Parser *parser) {
  if (!expect_char(parser, '<', " after 'strided'") || !expect_char(parser, '[', "")) return NULL;
  parser->bytes.size = 0;
  buffer_append_char(&parser->bytes, '[');
  int64_t rank = 0;
  for (bool has_more = peek(parser) != ']'; has_more; has_more = accept_char(parser, ','))
    if (!parse_stride(parser, rank++ ? ", " : "", false)) return NULL;
  buffer_append_char(&parser->bytes, ']');
  bool is_parsed = expect_char(parser, ']', "") &&
                   (!accept_char(parser, ',') ||
                    (expect_word(parser, "offset") && expect_char(parser, ':', " after 'offset'") &&
                     parse_stride(parser, ", offset: ", true))) &&
                   expect_char(parser, '>', "");
  return is_parsed ? layout_attr(parser, ATTR_STRIDED, &parser->bytes, rank, false) : NULL;
}

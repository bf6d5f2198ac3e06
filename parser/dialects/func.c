// Functions, calls and returns.
#include "ir/dialects/func/func.h"

#include "parser/op_syntax.h"

typedef struct FunctionHeader {
  VECTOR(EntryArgument) arguments;  // empty if they have no names
  TypeVector inputs, results;
  AttrVector input_attrs, result_attrs;
} FunctionHeader;

// type [dictionary]
static bool parse_attributed_type(Parser *parser, TypeVector *types, AttrVector *attrs) {
  const Type *type = parse_type(parser);
  const Attr *dictionary = NULL;
  if (!type || !parse_optional_dictionary(parser, &dictionary)) return false;
  vector_push(types, type);
  vector_push(attrs, dictionary);
  return true;
}

// parameter ::= [value-name ':'] type [dictionary] [location]
static bool parse_parameter(Parser *parser, FunctionHeader *signature) {
  EntryArgument argument = {.location.position = parser->cursor};
  bool is_named = peek(parser) == '%';
  if (signature->inputs.count && is_named != (signature->arguments.count > 0))
    return syntax_error(parser, parser->cursor, "expected %s",
                        is_named ? "type instead of SSA identifier" : "SSA identifier");
  if (is_named && (!parse_value_name(parser, &argument.name) || !expect_char(parser, ':', "")))
    return false;
  if (!parse_attributed_type(parser, &signature->inputs, &signature->input_attrs) ||
      !parse_trailing_location(parser, &argument.location))
    return false;
  argument.type = vector_last(&signature->inputs);
  if (is_named) vector_push(&signature->arguments, argument);
  return true;
}

// signature ::= '(' [parameter {',' parameter}] ')' ['->' (type | '(' [type [dictionary] {',' ...}]
// ')')]
static bool parse_func_signature(Parser *parser, FunctionHeader *signature) {
  if (!expect_char(parser, '(', "")) return false;
  for (bool has_more = peek(parser) != ')'; has_more; has_more = accept_char(parser, ','))
    if (!parse_parameter(parser, signature)) return false;
  if (!expect_char(parser, ')', "")) return false;
  if (!accept_arrow(parser)) return true;
  if (!accept_char(parser, '(')) return parse_result_types(parser, &signature->results);
  for (bool has_more = peek(parser) != ')'; has_more; has_more = accept_char(parser, ','))
    if (!parse_attributed_type(parser, &signature->results, &signature->result_attrs)) return false;
  return expect_char(parser, ')', "");
}

static bool parse_func_attributes(Parser *parser, OpState *state) {
  static const char *const inferred[] = {"sym_visibility", "sym_name", "function_type"};
  const char *position = parser->cursor;
  if (!parse_keyword_attributes(parser, state)) return false;
  for (size_t i = 0; i < COUNT_OF(inferred); i++)
    if (dictionary_get(state->attributes, inferred[i]))
      return syntax_error(parser, position,
                          "'%s' is an inferred attribute and should not be specified in the "
                          "explicit attribute dictionary",
                          inferred[i]);
  return true;
}

static bool parse_func_body(Parser *parser, OpState *state, const FunctionHeader *signature) {
  const char *position = parser->cursor;
  if (peek(parser) != '{' || is_at_resource_section(parser))
    return state_add_region(parser, state) != NULL;
  const Region *body =
      parse_region(parser, state, signature->arguments.items, signature->arguments.count);
  return body &&
         (body->first || syntax_error(parser, position, "expected non-empty function body"));
}

static bool parse_function(Parser *parser, OpState *state, FunctionHeader *signature) {
  Context *context = parser->context;
  Text word = peek_word(parser);
  bool has_visibility = accept_word(parser, "private") || accept_word(parser, "public") ||
                        accept_word(parser, "nested");
  const Name *name = parse_symbol_name(parser);
  if (!name || !parse_func_signature(parser, signature) || !parse_func_attributes(parser, state))
    return false;
  const Type *type =
      type_function(context, TYPES_IN(signature->inputs), TYPES_IN(signature->results));
  state->properties = DICTIONARY(
      context,
      {"arg_attrs",
       func_attr_list(context, signature->input_attrs.items, signature->input_attrs.count)},
      {"function_type", attr_type(context, type)},
      {"res_attrs",
       func_attr_list(context, signature->result_attrs.items, signature->result_attrs.count)},
      {"sym_name", attr_string(context, name_text(name))},
      {"sym_visibility", has_visibility ? attr_string(context, word) : NULL});
  return parse_func_body(parser, state, signature);
}

// func ::= [visibility] symbol-name signature ['attributes' dictionary] [region]
bool parse_func_func(Parser *parser, OpState *state) {
  FunctionHeader signature = {0};
  bool is_parsed = parse_function(parser, state, &signature);
  vector_free(&signature.arguments);
  vector_free(&signature.inputs);
  vector_free(&signature.results);
  vector_free(&signature.input_attrs);
  vector_free(&signature.result_attrs);
  return is_parsed;
}

// call-indirect ::= operand '(' [operands] ')' [dictionary] ':' function-type
bool parse_func_call_indirect(Parser *parser, OpState *state) {
  ValueName callee;
  if (!parse_value_use(parser, &callee) || !expect_char(parser, '(', "") ||
      !parse_operands(parser, state) || !expect_char(parser, ')', "") ||
      !parse_optional_dictionary(parser, &state->attributes) || !expect_char(parser, ':', ""))
    return false;
  const Type *signature = parse_function_type(parser);
  Value *function = signature ? resolve_value(parser, &callee, signature) : NULL;
  if (!function) return false;
  vector_push(&state->operands, function);
  return apply_signature(parser, state, signature);
}

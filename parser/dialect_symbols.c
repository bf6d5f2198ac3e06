// Types and attributes that belong to a dialect:
//   symbol ::= ('!' | '#') (alias | dialect '.' mnemonic [body] | dialect '<' mnemonic body '>')
#include "parser/syntax.h"

static const struct DialectSyntax {
  const char *name;
  const Type *(*parse_type)(Parser *parser, Text mnemonic);
  const Attr *(*parse_attr)(Parser *parser, Text mnemonic);
  bool keeps_text;  // its types, and the attributes that it does not declare, are kept as text
} dialect_syntaxes[] = {
    {"tf_type", parse_tf_type, parse_tf_attr},
    {"tf", parse_tf_type, parse_tf_attr},  // their old home
    {"tf_executor", parse_tf_executor_type, NULL},
    {"quant", parse_quant_type, NULL},
    {"tfl", parse_tfl_type, parse_tfl_attr},
    {"arith"},
    {"shape", .keeps_text = true},
    {"stablehlo", .keeps_text = true},
    {"mhlo", .keeps_text = true},
    {"chlo", .keeps_text = true},
    {"vhlo", .keeps_text = true},
    {"sdy", .keeps_text = true},
};

typedef struct DialectSymbol {
  const char *position;
  Text dialect, mnemonic;
  const struct DialectSyntax *syntax;  // null if the dialect is not one of ours
  bool is_bracketed;
  size_t earlier_diagnostics;
} DialectSymbol;

// Moves past the mnemonic if the dialect is ours, and otherwise stays.
static DialectSymbol begin_symbol(Parser *parser) {
  Text name = peek_suffix(parser);
  const char *end = name.data + name.size;
  DialectSymbol symbol = {.position = parser->cursor,
                          .earlier_diagnostics = parser->context->diagnostics.count};
  symbol.dialect = text_split(&name, '.');
  symbol.mnemonic = name;
  for (size_t i = 0; i < COUNT_OF(dialect_syntaxes); i++)
    if (text_is(symbol.dialect, dialect_syntaxes[i].name)) symbol.syntax = &dialect_syntaxes[i];
  if (!symbol.syntax) return symbol;
  skip_to(parser, end);
  symbol.is_bracketed = !name.size && accept_char(parser, '<');
  if (symbol.is_bracketed) {
    symbol.mnemonic = peek_word(parser);
    skip_to(parser, parser->cursor + symbol.mnemonic.size);
  }
  return symbol;
}

static bool end_symbol(Parser *parser, const DialectSymbol *symbol, const char *noun,
                       bool was_parsed) {
  if (was_parsed) return !symbol->is_bracketed || expect_char(parser, '>', "");
  if (parser->context->diagnostics.count > symbol->earlier_diagnostics) return false;
  if (text_is(symbol->dialect, "tf_executor"))
    return syntax_error(parser, symbol->position, "unknown tf_executor %s: %.*s", noun,
                        TEXT_ARGS(symbol->mnemonic));
  return syntax_error(parser, symbol->position, "unknown %s `%.*s` in dialect `%.*s`", noun,
                      TEXT_ARGS(symbol->mnemonic), TEXT_ARGS(symbol->dialect));
}

// Whether `dialect<contents>` can be written `dialect.contents`.
static bool is_pretty(Parser *parser, Text contents) {
  size_t size = 0;
  if (!contents.size || !is_letter(contents.data[0])) return false;
  while (size < contents.size && is_identifier_part(contents.data[size]) &&
         contents.data[size] != '$')
    size++;
  if (size == contents.size || contents.data[size] != '<') return size == contents.size;
  // In `a<b>, c<d>` the first bracket closes early, and the rest would not read back.
  const char *resume = parser->cursor;
  Text bracketed;
  parser->cursor = contents.data + size;
  bool is_one_bracket =
      parse_balanced(parser, &bracketed) && size + bracketed.size == contents.size;
  parser->cursor = resume;
  return is_one_bracket;
}

static const Name *normalized_spelling(Parser *parser, Text dialect, Text rest) {
  Text contents = {rest.data + 1, rest.size - (rest.data[0] == '<' ? 2 : 1)};
  // A closing bracket after a `-` would read as an arrow.
  bool has_dot = is_pretty(parser, contents) || text_ends_with(contents, "-");
  Buffer *spelling = &parser->bytes;
  spelling->size = 0;
  buffer_append_text(spelling, dialect);
  buffer_append_char(spelling, has_dot ? '.' : '<');
  buffer_append_text(spelling, contents);
  if (!has_dot) buffer_append_char(spelling, '>');
  return name_intern(parser->context, buffer_text(spelling));
}

// All that follows the `!` or `#` of a dialect that we do not know.
static const Name *parse_opaque_spelling(Parser *parser, const DialectSymbol *symbol,
                                         const char *noun) {
  Text spelling = peek_suffix(parser), body = {0};
  parser->cursor = spelling.data + spelling.size;
  if (peek(parser) == '<' && !parse_balanced(parser, &body)) return NULL;
  skip_to(parser, parser->cursor);
  spelling.size += body.size;
  if (parser->context->options.allows_unregistered_dialects)
    return normalized_spelling(parser, symbol->dialect, text_after(spelling, symbol->dialect.size));
  syntax_error(parser, symbol->position,
               "%s created with unregistered dialect '%.*s'. If this is intended, use "
               "--allow-unregistered-dialect",
               noun, TEXT_ARGS(symbol->dialect));
  return NULL;
}

// Appends text with each run of space as one blank, and none that pads a bracket or ends a list.
static void append_on_one_line(Buffer *out, Text text) {
  const char *end = text.data + text.size;
  for (const char *c = text.data; c < end;) {
    const char *next = c + 1;
    while (next < end && is_space(*next)) next++;
    char following = next < end ? *next : '>';
    if (*c != ',' || following != '>') buffer_append_char(out, *c);
    if (next > c + 1 && !strchr("<[", *c) && !strchr(">],", following))
      buffer_append_char(out, ' ');
    c = next;
  }
}

// All that follows the `!` or `#`, valid until the next string is parsed.
static bool parse_as_text(Parser *parser, const DialectSymbol *symbol, Text *text) {
  parser->cursor = symbol->position;
  Text name = peek_suffix(parser), body = {0};
  parser->cursor = name.data + name.size;
  if (peek(parser) == '<' && !parse_balanced(parser, &body)) return false;
  skip_to(parser, parser->cursor);
  Buffer *spelling = &parser->bytes;
  spelling->size = 0;
  buffer_append_text(spelling, name);
  if (body.size && (text_find(body, "\"") || text_find(body, "//")))
    buffer_append_text(spelling, body);
  else if (body.size)
    append_on_one_line(spelling, body);
  *text = buffer_text(spelling);
  return true;
}

const Type *parse_dialect_type(Parser *parser) {
  AliasName name = peek_alias_name(parser);
  if (is_alias(name)) return parse_alias_use(parser, name).type;
  DialectSymbol symbol = begin_symbol(parser);
  if (symbol.syntax && symbol.syntax->keeps_text) {
    Text spelling;
    return parse_as_text(parser, &symbol, &spelling) ? type_opaque(parser->context, spelling)
                                                     : NULL;
  }
  if (symbol.syntax) {
    const Type *type =
        symbol.syntax->parse_type ? symbol.syntax->parse_type(parser, symbol.mnemonic) : NULL;
    return end_symbol(parser, &symbol, "type", type != NULL) ? type : NULL;
  }
  Type opaque = {.kind = TYPE_OPAQUE, .spelling = parse_opaque_spelling(parser, &symbol, "type")};
  return opaque.spelling ? type_intern(parser->context, &opaque) : NULL;
}

// A type may follow any attribute of a dialect. One that has no use for it drops it.
static const Attr *skip_type(Parser *parser, const Attr *attr) {
  return attr && accept_char(parser, ':') && !parse_type(parser) ? NULL : attr;
}

const Attr *parse_dialect_attr(Parser *parser) {
  AliasName name = peek_alias_name(parser);
  if (is_alias(name)) return parse_alias_use(parser, name).attr;
  DialectSymbol symbol = begin_symbol(parser);
  const AttrDef *def = attr_def_find(
      text_is(symbol.dialect, "tf") ? text_of("tf_type") : symbol.dialect, symbol.mnemonic);
  if (!def && symbol.syntax && symbol.syntax->keeps_text) {
    Text spelling;
    return parse_as_text(parser, &symbol, &spelling)
               ? skip_type(parser, attr_opaque(parser->context, spelling))
               : NULL;
  }
  const Attr *attr = def ? parse_declared_attr(parser, def)
                     : symbol.syntax && symbol.syntax->parse_attr
                         ? symbol.syntax->parse_attr(parser, symbol.mnemonic)
                         : NULL;
  if (symbol.syntax && !end_symbol(parser, &symbol, "attribute", attr != NULL)) return NULL;
  if (attr && attr->kind != ATTR_TF_PROTO) return skip_type(parser, attr);

  Attr typed = attr ? *attr
                    : (Attr){.kind = ATTR_OPAQUE,
                             .name = parse_opaque_spelling(parser, &symbol, "attribute")};
  if (!typed.name) return NULL;
  if (attr && !(typed.type = parse_constant_type(parser))) return NULL;
  if (!attr && accept_char(parser, ':') && !(typed.type = parse_type(parser))) return NULL;
  if (typed.type && typed.type->kind == TYPE_NONE) typed.type = NULL;
  return attr_intern(parser->context, &typed);
}

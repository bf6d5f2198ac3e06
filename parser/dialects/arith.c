// The ops of `arith`, and their flags.
#include "parser/op_syntax.h"

typedef struct FlagSet {
  const char *mnemonic, *attr_name, *separator;
  const char *all;       // the word for every flag at once, if there is one
  const char *flags[8];  // in the order of printing, then null
} FlagSet;

static const FlagSet flag_sets[] = {
    {"fastmath",
     "fastmath",
     ",",
     "fast",
     {"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}},
    {"overflow", "overflowFlags", ", ", NULL, {"nsw", "nuw"}},
};

static unsigned every_flag(const FlagSet *set) {
  unsigned count = 0;
  while (set->flags[count]) count++;
  return (1U << count) - 1;
}

static bool parse_flag(Parser *parser, const FlagSet *set, unsigned *bits) {
  unsigned named = set->all && accept_word(parser, set->all) ? every_flag(set) : 0;
  for (unsigned i = 0; !named && set->flags[i]; i++)
    if (accept_word(parser, set->flags[i])) named = 1U << i;
  *bits |= named;
  return named || accept_word(parser, "none") ||
         syntax_error(parser, parser->cursor, "unknown %s flag '%.*s'", set->mnemonic,
                      TEXT_ARGS(peek_word(parser)));
}

static const Attr *flags_attr(Parser *parser, const FlagSet *set, unsigned bits) {
  const char *word = !bits ? "none" : bits == every_flag(set) ? set->all : NULL;
  Buffer *spelling = &parser->bytes;
  spelling->size = 0;
  buffer_format(spelling, "arith.%s<%s", set->mnemonic, word ? word : "");
  for (unsigned i = 0; !word && set->flags[i]; i++)
    if (bits >> i & 1)
      buffer_format(spelling, "%s%s", set->flags[i], bits >> (i + 1) ? set->separator : "");
  buffer_append_char(spelling, '>');
  return attr_opaque(parser->context, buffer_text(spelling));
}

// flags ::= '<' word {',' word} '>'
static const Attr *parse_flags(Parser *parser, const FlagSet *set) {
  if (!expect_char(parser, '<', "")) return NULL;
  unsigned bits = 0;
  do {
    if (!parse_flag(parser, set, &bits)) return NULL;
  } while (accept_char(parser, ','));
  return expect_char(parser, '>', "") ? flags_attr(parser, set, bits) : NULL;
}

const Attr *parse_arith_attr(Parser *parser, Text mnemonic) {
  for (size_t i = 0; i < COUNT_OF(flag_sets); i++)
    if (text_is(mnemonic, flag_sets[i].mnemonic)) return parse_flags(parser, &flag_sets[i]);
  return NULL;
}

static bool parse_optional_flags(Parser *parser, OpState *state) {
  for (const FlagSet *set = flag_sets; set < flag_sets + COUNT_OF(flag_sets); set++) {
    if (!op_def_attr(state->def, text_of(set->attr_name)) || !accept_word(parser, set->mnemonic))
      continue;
    const Attr *flags = parse_flags(parser, set);
    if (!flags) return false;
    state_set_attr(parser, state, set->attr_name, flags);
  }
  return true;
}

// binary ::= operand ',' operand [('fastmath' | 'overflow') flags] [dictionary] ':' type
bool parse_arith_binary(Parser *parser, OpState *state) {
  return parse_operand(parser, state) && expect_char(parser, ',', "") &&
         parse_operand(parser, state) && parse_optional_flags(parser, state) &&
         parse_optional_dictionary(parser, &state->attributes) && expect_char(parser, ':', "") &&
         parse_result_type(parser, state) &&
         resolve_operands_as(parser, state, state->result_types.items[0]);
}

// constant ::= [dictionary] attr
bool parse_arith_constant(Parser *parser, OpState *state) {
  if (!parse_optional_dictionary(parser, &state->attributes)) return false;
  const char *position = parser->cursor;
  const Attr *value = parse_attr(parser);
  if (!value) return false;
  if (!attr_satisfies(value, state->def->attrs[0].constraint))
    return syntax_error(parser, position,
                        "invalid kind of attribute specified: expected one that has a type");
  state_set_attr(parser, state, "value", value);
  vector_push(&state->result_types, value->type);
  return true;
}

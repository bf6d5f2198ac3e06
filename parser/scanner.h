// The parser's state, and its view of the text. There are no token objects: the cursor rests on
// the first character of the next token, and each function that consumes one skips the space after.
// Functions that fail report an error and return false or null.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"
#include "ir/support/table.h"
#include "parser/aliases.h"
#include "parser/spelling_cache.h"

typedef struct Parser {
  Context *context;
  Source *source;
  const char *cursor, *begin, *end;
  const char *released;  // the text before this has been given back to the system
  unsigned depth;
  Arena arena;   // lives as long as the parse
  Buffer bytes;  // a decoded string, or the elements of a constant
  SpellingCache known;
  const Name *last_file;  // that a location named, if it needs no escapes
  Aliases aliases;
  Map distincts;  // by number, as a name
  Map blobs;      // of the resource section, by name
  bool has_pending_locations, has_resources, has_read_ahead;
  const char *serial_until;   // threads are not tried before this
  struct Appendix *appendix;  // both are for parallel.c

  // Stacks shared by nested lists. Each user pops what it pushed.
  TypeVector types;
  AttrVector attrs;
  NamedAttrVector entries;
  IntVector ints;

  struct Scopes *scopes;
  struct OpParser *ops;
} Parser;

// Starts at the first token of `chunk`.
Parser parser_create(Context *context, Source *source, Text chunk);
void parser_free(Parser *parser);

const char *skip_space_and_comments(const Parser *parser, const char *from);

static inline void skip_to(Parser *parser, const char *position) {
  position += *position == ' ';
  parser->cursor =
      *position > ' ' && *position != '/' ? position : skip_space_and_comments(parser, position);
}

static inline char peek(const Parser *parser) { return *parser->cursor; }
static inline bool parser_is_done(const Parser *parser) { return parser->cursor >= parser->end; }

static inline bool accept_char(Parser *parser, char c) {
  if (peek(parser) != c) return false;
  skip_to(parser, parser->cursor + 1);
  return true;
}

static inline bool accept_arrow(Parser *parser) {
  if (parser->cursor[0] != '-' || parser->cursor[1] != '>') return false;
  skip_to(parser, parser->cursor + 2);
  return true;
}

// The text ends with a zero, so this reads nothing past it.
static inline bool is_at_text(const char *at, const char *text) {
  for (; *text; text++, at++)
    if (*at != *text) return false;
  return true;
}

// The identifier at the cursor, unconsumed; empty if there is none.
Text peek_word(const Parser *parser);
static inline bool accept_word(Parser *parser, const char *word) {
  const char *at = parser->cursor;
  for (; *word; word++, at++)
    if (*at != *word) return false;
  if (is_identifier_part(*at)) return false;
  skip_to(parser, at);
  return true;
}
static inline bool is_suffix_part(char c) { return is_identifier_part(c) || c == '-'; }
// The name that follows the `%`, `^`, `#` or `!` at the cursor, unconsumed; may be empty.
Text peek_suffix(const Parser *parser);

// An error at `position`.
bool syntax_error(Parser *parser, const char *position, const char *format, ...) PRINTF_LIKE(3, 4);
// "expected ...", at the end of the last token, where something is missing.
bool expected(Parser *parser, const char *format, ...) PRINTF_LIKE(2, 3);

// `purpose` finishes the message "expected 'c'", as in " to end operand list"; it may be empty.
static inline bool expect_char(Parser *parser, char c, const char *purpose) {
  return accept_char(parser, c) || expected(parser, "'%c'%s", c, purpose);
}
bool expect_word(Parser *parser, const char *word);

// Brackets recursion, which fails past NESTING_LIMIT.
bool enter_nesting(Parser *parser);
static inline void leave_nesting(Parser *parser) { parser->depth--; }
// Whether a type or attribute that began at `position` is within the limits on depth and size.
bool check_nesting(Parser *parser, const char *position, const Nesting *nesting);

// The decoded text, valid until the next string or constant is parsed.
bool parse_string(Parser *parser, Text *text);
// The bytes that a string of `0x` and hex digits spells.
const Name *parse_hex_string(Parser *parser);
// An identifier or a string; `what` names it in the error.
const Name *parse_word_or_string(Parser *parser, const char *what);
// `@name` or `@"name"`
const Name *parse_symbol_name(Parser *parser);
// With the cursor on `<`: everything through the matching `>`, whatever it holds.
bool parse_balanced(Parser *parser, Text *text);

// Gives back the text before `position`, if enough of it has built up.
void release_text_before(Parser *parser, const char *position);

// The elements of a tensor constant as they are written, before their type is known.
#pragma once

#include "parser/syntax.h"

typedef struct Literal {
  const char *start;
  Text hex;           // the digits, if it is one string of upper-case hex
  IntVector shape;    // empty for a lone element; the caller frees it
  size_t leaf_depth;  // plus one; 0 until an element is met
  size_t element_count;
} Literal;

// Moves past a literal, which may be absent if `>` is next.
bool literal_scan(Parser *parser, Literal *literal);
// Reads it again, as a dense constant of `type`. The cursor stays where it is.
const Attr *literal_convert(Parser *parser, const Literal *literal, const Type *type);

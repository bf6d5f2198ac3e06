// The axes of a convolution, as three layouts:
//   layouts ::= layout 'x' layout '->' layout
//   layout  ::= '[' axis {',' axis} ']'
//   axis    ::= letter | integer | '?'
#include "parser/syntax.h"

// Where a layout has its two lettered axes and each spatial one; -1 until they are met.
typedef struct Axes {
  int64_t lettered[2];
  IntVector spatial;
} Axes;

static bool parse_axis(Parser *parser, const char *letters, int64_t position, Axes *axes) {
  enum { MOST_SPATIAL_AXES = 64 };
  const char *start = parser->cursor;
  int64_t number = peek(parser) == letters[1], *place = &axes->lettered[number];
  if (accept_char(parser, '?')) return true;
  if (!accept_char(parser, letters[number])) {
    if (!is_digit(*start) || !parse_int64(parser, &number) || number >= MOST_SPATIAL_AXES)
      return syntax_error(parser, start, "expected %c, %c, ? or the number of a spatial axis",
                          letters[0], letters[1]);
    while (axes->spatial.count <= (size_t)number) vector_push(&axes->spatial, -1);
    place = &axes->spatial.items[number];
  }
  if (*place >= 0) return syntax_error(parser, start, "the layout has this axis twice");
  *place = position;
  return true;
}

static bool parse_axes(Parser *parser, const char *letters, Axes *axes) {
  const char *start = parser->cursor;
  if (!accept_char(parser, '['))
    return syntax_error(parser, start, "expected layouts, as in [b, 0, f]x[0, i, o]->[b, 0, f]");
  int64_t position = 0;
  do {
    if (!parse_axis(parser, letters, position++, axes)) return false;
  } while (accept_char(parser, ','));
  bool is_whole = axes->lettered[0] >= 0 && axes->lettered[1] >= 0;
  for (size_t i = 0; i < axes->spatial.count; i++) is_whole &= axes->spatial.items[i] >= 0;
  return expect_char(parser, ']', "") &&
         (is_whole ||
          syntax_error(parser, start, "the layout needs %c, %c and spatial axes that count from 0",
                       letters[0], letters[1]));
}

static bool parse_layout(Parser *parser, const char *letters, const Attr **fields) {
  Axes axes = {{-1, -1}};
  bool is_parsed = parse_axes(parser, letters, &axes);
  for (size_t i = 0; i < 2; i++) fields[i] = attr_i64(parser->context, axes.lettered[i]);
  fields[2] = attr_i64_array(parser->context, INTS_IN(axes.spatial));
  vector_free(&axes.spatial);
  return is_parsed;
}

const Attr *parse_convolution_layouts(Parser *parser, const AttrDef *def) {
  const Attr *fields[9];
  bool is_parsed = parse_layout(parser, "bf", fields) && expect_char(parser, 'x', "") &&
                   parse_layout(parser, "io", fields + 3) &&
                   (accept_arrow(parser) || expected(parser, "'->'")) &&
                   parse_layout(parser, "bf", fields + 6);
  return is_parsed ? attr_record(parser->context, def, fields) : NULL;
}

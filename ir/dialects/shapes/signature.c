// Signatures: shape functions written as a line of patterns, such as "[B,m,k], [B,k,n] -> [B,m,n]".
//
//   signature ::= [pattern {',' pattern} ['...']] '->' shape {',' shape} ['...']
//   pattern   ::= '_' | SHAPE | '[' [(SHAPE | dim | '?' | number) {',' ...}] ']'
//   shape     ::= part {'^' part}                        broadcasts
//   part      ::= '*' | SHAPE | '@' number | '%' attribute | '[' [(shape | size) {',' ...}] ']'
//   size      ::= term {('+' | '-' | '*' | '/') term}    strictly from left to right
//   term      ::= dim | '?' | number | '#' number | '$' attribute | '|' SHAPE '|'
//
// A SHAPE is an upper-case letter and a dim a lower-case one. Each stands for all that is known
// from every place where patterns name it. Between brackets a shape stands for its dimensions, and
// a pattern may hold one. `...` repeats the last item for the operands or results that remain;
// otherwise further operands are ignored. `*` is unranked. `@2` is the shape that operand 2 spells
// and `#2` the size that it holds; `%` reads a shape attribute, `$` an integer, and `|S|` a rank.
#include <assert.h>

#include "ir/dialects/shapes/inference.h"

enum { LETTER_COUNT = 26 };

typedef struct Reader {
  Inference *in;
  const char *cursor;
  Shape shapes[LETTER_COUNT];
  int64_t dims[LETTER_COUNT];
} Reader;

static bool is_shape_name(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_dim_name(char c) { return c >= 'a' && c <= 'z'; }

static char peek(Reader *reader) {
  while (*reader->cursor == ' ') reader->cursor++;
  return *reader->cursor;
}

static bool accept(Reader *reader, char c) {
  if (peek(reader) != c) return false;
  reader->cursor++;
  return true;
}

static void expect(Reader *reader, const char *token) {
  for (; *token; token++) {
    bool is_next = accept(reader, *token);
    assert(is_next && "malformed shape signature");
    require(reader->in, is_next);
  }
}

static bool accept_ellipsis(Reader *reader) {
  if (!accept(reader, '.')) return false;
  expect(reader, "..");
  return true;
}

static int64_t read_number(Reader *reader) {
  assert(is_digit(*reader->cursor) && "malformed shape signature");
  int64_t number = 0;
  while (is_digit(*reader->cursor)) number = number * 10 + (*reader->cursor++ - '0');
  return number;
}

static const char *read_attribute_name(Reader *reader) {
  const char *start = reader->cursor;
  while (is_identifier_start(*reader->cursor) || is_digit(*reader->cursor)) reader->cursor++;
  return arena_copy_string(reader->in->scratch, start, (size_t)(reader->cursor - start));
}

static void bind_shape(Reader *reader, Shape shape) {
  Shape *bound = &reader->shapes[*reader->cursor++ - 'A'];
  *bound = shape_merge(reader->in, *bound, shape);
}

static void bind_dim(Reader *reader, int64_t dim) {
  if (is_dim_name(peek(reader))) {
    int64_t *bound = &reader->dims[*reader->cursor++ - 'a'];
    *bound = dim_merge(reader->in, *bound, dim);
  } else if (!accept(reader, '?')) {
    dim_merge(reader->in, read_number(reader), dim);
  }
}

static int64_t count_items_after(const char *item) {
  int64_t count = 0;
  for (; *item != ']'; item++) count += *item == ',';
  return count;
}

static void match_items(Reader *reader, Shape rest) {
  Inference *in = reader->in;
  for (; !accept(reader, ']'); accept(reader, ',')) {
    if (is_shape_name(peek(reader))) {
      int64_t taken = rest.rank - count_items_after(reader->cursor);
      bind_shape(reader, shape_before(in, rest, taken));
      rest = shape_from(in, rest, taken);
    } else {
      bind_dim(reader, shape_dim(in, rest, 0));
      rest = shape_from(in, rest, 1);
    }
  }
  require(in, rest.rank <= 0);
}

static void match_pattern(Reader *reader, size_t operand) {
  Shape shape = operand_shape(reader->in, operand);
  if (accept(reader, '['))
    match_items(reader, shape);
  else if (is_shape_name(peek(reader)))
    bind_shape(reader, shape);
  else
    expect(reader, "_");
}

static void match_operands(Reader *reader) {
  for (size_t operand = 0; peek(reader) != '-'; accept(reader, ',')) {
    const char *pattern = reader->cursor;
    match_pattern(reader, operand++);
    if (!accept_ellipsis(reader)) continue;
    const char *after = reader->cursor;
    while (operand < reader->in->op->operand_count) {
      reader->cursor = pattern;
      match_pattern(reader, operand++);
    }
    reader->cursor = after;
  }
}

static int64_t read_term(Reader *reader) {
  Inference *in = reader->in;
  if (accept(reader, '?')) return DYNAMIC;
  if (accept(reader, '#')) return operand_as_dim(in, (size_t)read_number(reader));
  if (accept(reader, '$')) return dim_from_size(in, int_attr(in, read_attribute_name(reader)));
  if (is_dim_name(peek(reader))) return reader->dims[*reader->cursor++ - 'a'];
  if (!accept(reader, '|')) return read_number(reader);
  int64_t rank = reader->shapes[*reader->cursor++ - 'A'].rank;
  expect(reader, "|");
  return rank;
}

static int64_t read_size(Reader *reader) {
  for (int64_t size = read_term(reader);;) {
    if (accept(reader, '+'))
      size = dim_add(reader->in, size, read_term(reader));
    else if (accept(reader, '-'))
      size = dim_subtract(reader->in, size, read_term(reader));
    else if (accept(reader, '*'))
      size = dim_multiply(reader->in, size, read_term(reader));
    else if (accept(reader, '/'))
      size = dim_divide(reader->in, size, read_term(reader));
    else
      return size;
  }
}

static Shape read_shape(Reader *reader);

static Shape read_items(Reader *reader) {
  Shape shape = SCALAR_SHAPE;
  for (; !accept(reader, ']'); accept(reader, ',')) {
    char first = peek(reader);
    if (is_shape_name(first) || first == '@' || first == '%')
      shape = shape_concat(reader->in, shape, read_shape(reader));
    else
      shape = shape_insert(reader->in, shape, -1, read_size(reader));
  }
  return shape;
}

static Shape read_part(Reader *reader) {
  if (accept(reader, '[')) return read_items(reader);
  if (accept(reader, '@')) return operand_as_shape(reader->in, (size_t)read_number(reader));
  if (accept(reader, '%')) return shape_attr(reader->in, read_attribute_name(reader));
  if (is_shape_name(peek(reader))) return reader->shapes[*reader->cursor++ - 'A'];
  expect(reader, "*");
  return UNKNOWN_SHAPE;
}

static Shape read_shape(Reader *reader) {
  Shape shape = read_part(reader);
  while (accept(reader, '^')) shape = shape_broadcast(reader->in, shape, read_part(reader));
  return shape;
}

static void set_results(Reader *reader) {
  size_t result = 0;
  do {
    Shape shape = read_shape(reader);
    if (accept_ellipsis(reader))
      set_results_from(reader->in, result, shape);
    else
      set_result(reader->in, result++, shape);
  } while (accept(reader, ','));
  assert(!*reader->cursor && "malformed shape signature");
}

void infer_by_signature(Inference *in, const char *signature) {
  Reader reader = {.in = in, .cursor = signature};
  for (size_t i = 0; i < LETTER_COUNT; i++) {
    reader.shapes[i] = UNKNOWN_SHAPE;
    reader.dims[i] = DYNAMIC;
  }
  match_operands(&reader);
  expect(&reader, "->");
  set_results(&reader);
}

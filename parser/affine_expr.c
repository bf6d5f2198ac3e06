#include "parser/affine_expr.h"

static bool is_constant(const Affine *e) { return e->kind == AFFINE_CONSTANT; }

// Whether `e` is `x op constant`.
static bool is_with_constant(const Affine *e, AffineKind op) {
  return e->kind == op && is_constant(e->right);
}

static bool are_same(const Affine *a, const Affine *b) {
  return a->kind == b->kind && a->value == b->value &&
         (!a->left || (are_same(a->left, b->left) && are_same(a->right, b->right)));
}

static uint64_t magnitude(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

static bool is_multiple(const Affine *e, int64_t of) { return e->divisor % magnitude(of) == 0; }

static uint64_t common_divisor(uint64_t a, uint64_t b) {
  while (b) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static uint64_t known_divisor(AffineKind kind, const Affine *left, const Affine *right) {
  uint64_t product;
  if (kind == AFFINE_ADD || kind == AFFINE_MOD)
    return common_divisor(left->divisor, right->divisor);
  if (kind == AFFINE_MUL)
    return __builtin_mul_overflow(left->divisor, right->divisor, &product) ? 1 : product;
  bool is_exact = is_constant(right) && right->value && is_multiple(left, right->value);
  return is_exact ? left->divisor / right->divisor : 1;
}

const Affine *affine_leaf(Arena *arena, AffineKind kind, int64_t value) {
  Affine leaf = {kind, kind == AFFINE_DIMENSION, value,
                 kind == AFFINE_CONSTANT ? magnitude(value) : 1};
  return arena_copy(arena, &leaf, sizeof leaf);
}

static const Affine *constant(Arena *arena, int64_t value) {
  return affine_leaf(arena, AFFINE_CONSTANT, value);
}

static const Affine *with_constant(Arena *arena, AffineKind kind, const Affine *e, int64_t value) {
  return affine_binary(arena, kind, e, constant(arena, value));
}

const Affine *affine_negate(Arena *arena, const Affine *operand) {
  return with_constant(arena, AFFINE_MUL, operand, -1);
}

// The functions that simplify return null when there is nothing to do.

// a * x + b * x
static const Affine *merge_like_terms(Arena *arena, const Affine *left, const Affine *right) {
  bool left_scales = is_with_constant(left, AFFINE_MUL);
  bool right_scales = is_with_constant(right, AFFINE_MUL);
  const Affine *term = left_scales ? left->left : left;
  int64_t sum;
  if (!are_same(term, right_scales ? right->left : right) ||
      !checked_add(left_scales ? left->right->value : 1, right_scales ? right->right->value : 1,
                   &sum))
    return NULL;
  return with_constant(arena, AFFINE_MUL, term, sum);
}

static bool is_quotient_of(const Affine *e, const Affine *dividend) {
  return e->kind == AFFINE_FLOORDIV && are_same(e->left, dividend);
}

// x - (x floordiv q) * q
static const Affine *find_remainder(Arena *arena, const Affine *x, const Affine *addend) {
  if (!is_with_constant(addend, AFFINE_MUL)) return NULL;
  const Affine *term = addend->left;
  int64_t factor = addend->right->value;
  if (factor == -1 && term->kind == AFFINE_MUL && is_quotient_of(term->left, x) &&
      are_same(term->left->right, term->right))
    return affine_binary(arena, AFFINE_MOD, x, term->right);
  bool is_remainder = is_quotient_of(term, x) && is_constant(term->right) &&
                      term->right->value > 0 && -term->right->value == factor;
  return is_remainder ? affine_binary(arena, AFFINE_MOD, x, term->right) : NULL;
}

static bool combine(AffineKind kind, int64_t a, int64_t b, int64_t *result) {
  return kind == AFFINE_ADD ? checked_add(a, b, result) : checked_multiply(a, b, result);
}

// Sums and products keep dimensions to the left and one constant at the far right.
static const Affine *simplify_commutative(Arena *arena, AffineKind kind, const Affine *left,
                                          const Affine *right) {
  int64_t value;
  if (is_constant(left) && is_constant(right))
    return combine(kind, left->value, right->value, &value) ? constant(arena, value) : NULL;
  if (is_constant(left) || (!left->has_dimension && right->has_dimension))
    return affine_binary(arena, kind, right, left);
  if (is_constant(right) && right->value == 0) return kind == AFFINE_ADD ? left : right;
  if (is_constant(right) && right->value == 1 && kind == AFFINE_MUL) return left;
  if (is_with_constant(left, kind) && is_constant(right))
    return combine(kind, left->right->value, right->value, &value)
               ? with_constant(arena, kind, left->left, value)
               : NULL;
  const Affine *merged = kind == AFFINE_ADD ? merge_like_terms(arena, left, right) : NULL;
  if (merged) return merged;
  if (is_with_constant(left, kind))
    return affine_binary(arena, kind, affine_binary(arena, kind, left->left, right), left->right);
  return kind == AFFINE_ADD ? find_remainder(arena, left, right) : NULL;
}

static int64_t divide(AffineKind kind, int64_t a, int64_t b) {
  bool is_negative = (a < 0) != (b < 0), is_inexact = a % b != 0;
  return kind == AFFINE_FLOORDIV ? a / b - (is_inexact && is_negative)
                                 : a / b + (is_inexact && !is_negative);
}

static const Affine *simplify_division(Arena *arena, AffineKind kind, const Affine *left,
                                       int64_t by) {
  if (by == 0 || (by == -1 && left->divisor > INT64_MAX)) return NULL;
  if (is_constant(left)) return constant(arena, divide(kind, left->value, by));
  if (by == 1) return left;
  if (is_with_constant(left, AFFINE_MUL) && is_multiple(left->right, by) &&
      left->right->value != INT64_MIN)
    return with_constant(arena, AFFINE_MUL, left->left, left->right->value / by);
  if (kind == AFFINE_FLOORDIV && left->kind == AFFINE_ADD &&
      (is_multiple(left->left, by) || is_multiple(left->right, by)))
    return affine_binary(arena, AFFINE_ADD, with_constant(arena, kind, left->left, by),
                         with_constant(arena, kind, left->right, by));
  return NULL;
}

static const Affine *simplify_mod(Arena *arena, const Affine *left, int64_t by) {
  if (by < 1) return NULL;
  if (is_constant(left)) return constant(arena, left->value % by + (left->value % by < 0 ? by : 0));
  if (is_multiple(left, by)) return constant(arena, 0);
  const Affine *rest = NULL;
  if (left->kind == AFFINE_ADD)
    rest = is_multiple(left->left, by)    ? left->right
           : is_multiple(left->right, by) ? left->left
                                          : NULL;
  if (is_with_constant(left, AFFINE_MOD) && left->right->value > 0 && is_multiple(left->right, by))
    rest = left->left;
  return rest ? with_constant(arena, AFFINE_MOD, rest, by) : NULL;
}

static const Affine *simplify(Arena *arena, AffineKind kind, const Affine *left,
                              const Affine *right) {
  if (kind == AFFINE_ADD || kind == AFFINE_MUL)
    return simplify_commutative(arena, kind, left, right);
  if (!is_constant(right)) return NULL;
  return kind == AFFINE_MOD ? simplify_mod(arena, left, right->value)
                            : simplify_division(arena, kind, left, right->value);
}

const Affine *affine_binary(Arena *arena, AffineKind kind, const Affine *left,
                            const Affine *right) {
  const Affine *simpler = simplify(arena, kind, left, right);
  if (simpler) return simpler;
  Affine node = {.kind = kind,
                 .has_dimension = left->has_dimension || right->has_dimension,
                 .divisor = known_divisor(kind, left, right),
                 .left = left,
                 .right = right};
  return arena_copy(arena, &node, sizeof node);
}

static void write_operand(const Affine *e, bool needs_parentheses, Buffer *out) {
  if (needs_parentheses) buffer_append_char(out, '(');
  affine_write(e, out);
  if (needs_parentheses) buffer_append_char(out, ')');
}

static void write_factor(const Affine *e, Buffer *out) { write_operand(e, e->left != NULL, out); }

// A negative addend reads as a subtraction.
static void write_addend(const Affine *e, Buffer *out) {
  bool is_scaled = is_with_constant(e, AFFINE_MUL);
  int64_t factor = is_scaled ? e->right->value : is_constant(e) ? e->value : 1;
  buffer_append_string(out, factor < 0 ? " - " : " + ");
  if (factor >= 0) {
    affine_write(e, out);
  } else if (is_scaled && factor == -1) {
    write_operand(e->left, e->left->kind == AFFINE_ADD, out);
  } else {
    if (is_scaled) write_factor(e->left, out);
    if (is_scaled) buffer_append_string(out, " * ");
    buffer_append_unsigned(out, magnitude(factor));
  }
}

void affine_write(const Affine *expression, Buffer *out) {
  static const char *const spellings[] = {
      [AFFINE_MUL] = " * ",           [AFFINE_MOD] = " mod ", [AFFINE_FLOORDIV] = " floordiv ",
      [AFFINE_CEILDIV] = " ceildiv ", [AFFINE_CONSTANT] = "", [AFFINE_DIMENSION] = "d",
      [AFFINE_SYMBOL] = "s"};
  if (!expression->left) {
    buffer_append_string(out, spellings[expression->kind]);
    buffer_append_signed(out, expression->value);
  } else if (expression->kind == AFFINE_ADD) {
    affine_write(expression->left, out);
    write_addend(expression->right, out);
  } else if (is_with_constant(expression, AFFINE_MUL) && expression->right->value == -1) {
    buffer_append_char(out, '-');
    write_factor(expression->left, out);
  } else {
    write_factor(expression->left, out);
    buffer_append_string(out, spellings[expression->kind]);
    write_factor(expression->right, out);
  }
}

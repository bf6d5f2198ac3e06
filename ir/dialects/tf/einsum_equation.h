// The equation of an Einsum, such as "...ab,bc->...ac", which gives each axis a label.
#pragma once

#include "ir/core/ir.h"

// What labels one tensor: "ab...c" has "ab" before its ellipsis and "c" after.
typedef struct Subscripts {
  Text before, after;
  bool has_ellipsis;
} Subscripts;

typedef struct Equation {
  Subscripts inputs[2], output;
  size_t input_count;
} Equation;

// False unless the text has one or two inputs, an arrow and an output.
bool equation_read(Text text, Equation *equation);

// How many axes have a label of their own.
static inline int64_t subscripts_named_count(Subscripts subscripts) {
  return (int64_t)(subscripts.before.size + subscripts.after.size);
}
bool subscripts_are_letters(Subscripts subscripts);
bool subscripts_fit_rank(Subscripts subscripts, int64_t rank);
// The label of an axis, in a rank that fits: a character's code, or within the ellipsis a negative
// number that counts from its end, so that axes which broadcast together have the same.
int64_t subscripts_label(Subscripts subscripts, int64_t rank, int64_t axis);

#include "ir/dialects/tf/einsum_equation.h"

// subscripts ::= {label} ['...' {label}]
static Subscripts read_subscripts(Text text) {
  const char *ellipsis = text_find(text, "...");
  if (!ellipsis) return (Subscripts){.before = text};
  Text before = text_between(text.data, ellipsis);
  return (Subscripts){before, text_after(text, before.size + strlen("...")), true};
}

// equation ::= subscripts [',' subscripts] '->' subscripts
bool equation_read(Text text, Equation *equation) {
  const char *arrow = text_find(text, "->");
  if (!arrow) return false;
  Text inputs = text_between(text.data, arrow);
  equation->output = read_subscripts(text_after(text, inputs.size + strlen("->")));
  equation->input_count = text_find(inputs, ",") ? 2 : 1;
  equation->inputs[0] = read_subscripts(text_split(&inputs, ','));
  equation->inputs[1] = read_subscripts(inputs);
  return !text_find(inputs, ",");
}

static bool are_letters(Text text) {
  for (size_t i = 0; i < text.size; i++)
    if (!is_letter(text.data[i])) return false;
  return true;
}

bool subscripts_are_letters(Subscripts subscripts) {
  return are_letters(subscripts.before) && are_letters(subscripts.after);
}

bool subscripts_fit_rank(Subscripts subscripts, int64_t rank) {
  int64_t named = subscripts_named_count(subscripts);
  return subscripts.has_ellipsis ? rank >= named : rank == named;
}

int64_t subscripts_label(Subscripts subscripts, int64_t rank, int64_t axis) {
  if (axis < (int64_t)subscripts.before.size) return (uint8_t)subscripts.before.data[axis];
  int64_t past_ellipsis = axis - (rank - (int64_t)subscripts.after.size);
  return past_ellipsis < 0 ? past_ellipsis : (uint8_t)subscripts.after.data[past_ellipsis];
}

// Einsum, as a batched matrix product between transposes.
#include "ir/eval/kernels/movement.h"
#include "ir/eval/kernels/products.h"
#include "ir/eval/kernels/reductions.h"

// A tensor with a label for each axis. Labels are letters, or, for the axes of an ellipsis,
// negative numbers that count from its end.
typedef struct Term {
  Tensor *tensor;
  Shape labels;
} Term;

static int64_t find_label(const Shape *labels, int64_t label) {
  for (int64_t axis = 0; axis < labels->rank; axis++)
    if (labels->dims[axis] == label) return axis;
  return -1;
}

static bool has_label(const Shape *labels, int64_t label) { return find_label(labels, label) >= 0; }

static Shape read_labels(Evaluation *eval, Text text, int64_t ellipsis_rank) {
  Shape labels = {0};
  const char *ellipsis = text_find(text, "...");
  for (size_t i = 0; i < text.size; i++) {
    if (text.data + i == ellipsis) {
      for (int64_t label = -ellipsis_rank; label < 0; label++) shape_append(eval, &labels, label);
      i += 2;
    } else {
      REQUIRE(eval, is_letter(text.data[i]), "the equation is malformed");
      shape_append(eval, &labels, text.data[i]);
    }
  }
  return labels;
}

// A repeated label selects a diagonal.
static Term read_term(Evaluation *eval, Text text, Tensor *tensor, int64_t *ellipsis_rank) {
  int64_t own_rank = tensor->shape.rank - read_labels(eval, text, 0).rank;
  Shape written = read_labels(eval, text, own_rank), labels = {0};
  REQUIRE(eval, written.rank == tensor->shape.rank,
          "the equation does not match an operand's rank");
  if (own_rank > *ellipsis_rank) *ellipsis_rank = own_rank;
  Selection whole = selection_of(&tensor->shape), diagonal = {0};
  for (int64_t axis = 0; axis < written.rank; axis++) {
    if (!has_label(&labels, written.dims[axis])) {
      shape_append(eval, &labels, written.dims[axis]);
      shape_append(eval, &diagonal.shape, whole.shape.dims[axis]);
    }
    int64_t place = find_label(&labels, written.dims[axis]);
    REQUIRE(eval, diagonal.shape.dims[place] == whole.shape.dims[axis], "a label has two sizes");
    diagonal.strides[place] += whole.strides[axis];
  }
  return (Term){selection_read(eval, tensor, &diagonal), labels};
}

// The labels of `from` that are in `other` or not, and in `output` or not.
static Shape pick_labels(Evaluation *eval, const Shape *from, const Shape *other, bool is_in_other,
                         const Shape *output, bool is_in_output) {
  Shape picked = {0};
  for (int64_t i = 0; i < from->rank; i++)
    if (has_label(other, from->dims[i]) == is_in_other &&
        has_label(output, from->dims[i]) == is_in_output)
      shape_append(eval, &picked, from->dims[i]);
  return picked;
}

static Shape sizes_of(const Term *term, Shape labels) {
  for (int64_t i = 0; i < labels.rank; i++)
    labels.dims[i] = term->tensor->shape.dims[find_label(&term->labels, labels.dims[i])];
  return labels;
}

static Shape joined(Evaluation *eval, Shape a, Shape b, Shape c) {
  shape_extend(eval, &a, &b, 0, b.rank);
  shape_extend(eval, &a, &c, 0, c.rank);
  return a;
}

// Puts the axes in the order of `labels`, and sums over the others.
static Tensor *arrange(Evaluation *eval, const Term *term, const Shape *labels) {
  Shape order = {0};
  AxisSet summed = 0;
  for (int64_t i = 0; i < labels->rank; i++) {
    REQUIRE(eval, has_label(&term->labels, labels->dims[i]), "an output label is in no input");
    shape_append(eval, &order, find_label(&term->labels, labels->dims[i]));
  }
  for (int64_t axis = 0; axis < term->labels.rank; axis++) {
    if (has_label(labels, term->labels.dims[axis])) continue;
    REQUIRE(eval, term->labels.dims[axis] > 0, "the output needs an ellipsis");
    summed |= AXIS_BIT(order.rank);
    shape_append(eval, &order, axis);
  }
  Tensor *ordered = tensor_transpose(eval, term->tensor, shape_dims(&order));
  return tensor_drop_axes(eval, tensor_reduce(eval, OP_tf_AddV2, ordered, summed), summed);
}

static Tensor *as_matrices(Evaluation *eval, const Term *term, Shape batch, Shape rows,
                           Shape columns) {
  Shape labels = joined(eval, batch, rows, columns);
  Tensor *tensor = arrange(eval, term, &labels);
  int64_t middle = batch.rank + rows.rank;
  Shape matrix = SHAPE(shape_product(&tensor->shape, batch.rank, middle),
                       shape_product(&tensor->shape, middle, labels.rank));
  return tensor_reshape(eval, tensor, joined(eval, sizes_of(term, batch), matrix, SCALAR));
}

static Term contract(Evaluation *eval, const Term *a, const Term *b, const Shape *output) {
  for (int64_t i = 0; i < a->labels.rank; i++) {
    int64_t label = a->labels.dims[i], place = find_label(&b->labels, label);
    REQUIRE(eval, label > 0 || has_label(output, label), "the output needs an ellipsis");
    REQUIRE(eval,
            label < 0 || place < 0 || a->tensor->shape.dims[i] == b->tensor->shape.dims[place],
            "a label has two sizes");
  }
  Shape batch = pick_labels(eval, &a->labels, &b->labels, true, output, true);
  Shape depth = pick_labels(eval, &a->labels, &b->labels, true, output, false);
  Shape rows = pick_labels(eval, &a->labels, &b->labels, false, output, true);
  Shape columns = pick_labels(eval, &b->labels, &a->labels, false, output, true);
  Tensor *product = tensor_matmul(eval, as_matrices(eval, a, batch, rows, depth),
                                  as_matrices(eval, b, batch, depth, columns));
  Shape batch_sizes = product->shape;
  batch_sizes.rank -= 2;
  Shape shape = joined(eval, batch_sizes, sizes_of(a, rows), sizes_of(b, columns));
  return (Term){tensor_reshape(eval, product, shape), joined(eval, batch, rows, columns)};
}

void kernel_einsum(Evaluation *eval) {
  Text equation = op_string_attr(eval->op, "equation");
  const char *arrow = text_find(equation, "->");
  REQUIRE(eval, arrow, "the equation has no output");
  Text inputs = text_between(equation.data, arrow);
  bool has_two = text_find(inputs, ",");
  REQUIRE(eval, eval->operands.count == 1U + has_two, "the equation does not match the operands");
  int64_t ellipsis_rank = 0;
  Term a = read_term(eval, text_split(&inputs, ','), numeric_operand(eval, 0), &ellipsis_rank);
  Term b = has_two ? read_term(eval, inputs, numeric_operand(eval, 1), &ellipsis_rank) : a;
  Text output_text = text_after(equation, (size_t)(arrow + 2 - equation.data));
  Shape output = read_labels(eval, output_text, ellipsis_rank);
  for (int64_t i = 0; i < output.rank; i++)
    if (find_label(&output, output.dims[i]) != i)
      evaluation_give_up(eval, "repeated output labels are not supported");
  if (has_two) a = contract(eval, &a, &b, &output);
  evaluation_yield(eval, arrange(eval, &a, &output));
}

#include "passes/tf/control_flow/functional_forms.h"

#include "ir/core/effects.h"
#include "ir/core/op_names.h"
#include "passes/tf/control_flow/forwarding.h"

typedef struct Converter {
  Context *context;
  Arena *scratch;
  Rewriter rewriter;
  FunctionalForms forms;
  // Of the op being converted.
  Op *op;
  ValueVector captures, operands;
} Converter;

static void forward(Converter *converter, const char *key, const Op *call) {
  vector_push(&converter->forms.callees, (Callee){key, func_call_callee(call)});
}

static void outline(Converter *converter, size_t region, Callee callee, Outlining how) {
  how.captures = VALUES_IN(converter->captures);
  callee.body = detach_body(&converter->rewriter, op_region(converter->op, region), &how);
  vector_push(&converter->forms.callees, callee);
}

static void collect_captures(Converter *converter) {
  for (size_t i = 0; i < converter->op->region_count; i++)
    sink_constants(&converter->rewriter, op_region(converter->op, i), &converter->captures, NULL);
}

static void add_operands(Converter *converter, ValueSpan values) {
  for (size_t i = 0; i < values.count; i++) vector_push(&converter->operands, values.items[i]);
}

// The new op may have more results than the old.
static void replace(Converter *converter, Opcode opcode, TypeSpan types, const Attr *attrs) {
  Context *context = converter->context;
  // Regions let XLA see constants from outside, so their functions must keep that.
  const Attr *inherited =
      dictionary_set(context, op_placement_attrs(context, converter->op),
                     KEY__xla_propagate_compile_time_consts, attr_bool(context, true));
  if (opcode == OP_tf_GeneratorDataset) inherited = NULL;  // As in TensorFlow.
  rewriter_place_before(&converter->rewriter, converter->op);
  OpSpec spec = {
      &op_defs[opcode], converter->op->location, VALUES_IN(converter->operands), types, attrs,
      inherited};
  op_def_sort_attrs(context, spec.def, &spec.properties, &spec.attributes);
  Op *functional = rewriter_insert(&converter->rewriter, op_create(context, &spec));
  vector_push(&converter->forms.ops,
              (FunctionalOp){functional, op_wanted_name(context, converter->op),
                             converter->op->region_count});
  rewriter_replace_with_op(&converter->rewriter, converter->op, functional);
}

// Whether both branches just call a function, on the same values, which become the captures.
static bool branches_forward(Converter *converter, const Op *then_call, const Op *else_call) {
  if (!then_call || !else_call || then_call->operand_count != else_call->operand_count)
    return false;
  for (size_t i = 0; i < then_call->operand_count; i++)
    if (forwarded_operand(then_call, i) != forwarded_operand(else_call, i)) return false;
  for (size_t i = 0; i < then_call->operand_count; i++)
    vector_push(&converter->captures, forwarded_operand(then_call, i));
  return true;
}

static void outline_branches(Converter *converter, const Op *op) {
  collect_captures(converter);
  outline(converter, 0,
          (Callee){KEY_then_branch, .given_name = op_string_attr(op, KEY__then_func_name),
                   .suffix = "_then"},
          (Outlining){0});
  outline(converter, 1,
          (Callee){KEY_else_branch, .given_name = op_string_attr(op, KEY__else_func_name),
                   .suffix = "_else"},
          (Outlining){0});
}

static void convert_if(Converter *converter, Op *op) {
  const Op *then_call = forwarded_call(op_region(op, 0), false),
           *else_call = forwarded_call(op_region(op, 1), false);
  if (branches_forward(converter, then_call, else_call)) {
    forward(converter, KEY_then_branch, then_call);
    forward(converter, KEY_else_branch, else_call);
  } else {
    outline_branches(converter, op);
  }

  // tf.If takes any tensor for its condition, but would read a reference too late.
  Op *to_bool = value_op(tf_if_region_cond(op));
  if (!op_is(to_bool, OP_tf_ToBool) || op_takes_reference(to_bool)) to_bool = NULL;
  add_operands(converter, VALUES(to_bool ? tf_to_bool_input(to_bool) : tf_if_region_cond(op)));
  add_operands(converter, VALUES_IN(converter->captures));
  replace(converter, OP_tf_If, op_result_types(op, converter->scratch),
          DICTIONARY(converter->context, {KEY_is_stateless, op_attr(op, KEY_is_stateless)}));
  if (to_bool && op_results_are_unused(to_bool)) rewriter_erase(&converter->rewriter, to_bool);
}

static void convert_case(Converter *converter, Op *op) {
  collect_captures(converter);
  for (size_t i = 0; i < op->region_count; i++)
    outline(converter, i, (Callee){KEY_branches}, (Outlining){0});
  add_operands(converter, VALUES(tf_case_region_branch_index(op)));
  add_operands(converter, VALUES_IN(converter->captures));
  replace(converter, OP_tf_Case, op_result_types(op, converter->scratch),
          DICTIONARY(converter->context, {KEY_is_stateless, op_attr(op, KEY_is_stateless)}));
}

static void convert_while(Converter *converter, Op *op) {
  Context *context = converter->context;
  const Op *cond_call = forwarded_call(op_region(op, 0), true),
           *body_call = forwarded_call(op_region(op, 1), false);
  if (forwards_arguments(cond_call) && forwards_arguments(body_call)) {
    forward(converter, KEY_cond, cond_call);
    forward(converter, KEY_body, body_call);
  } else {
    collect_captures(converter);
    outline(converter, 0, (Callee){KEY_cond, .suffix = "_cond"},
            (Outlining){.returns_only_first = true});
    outline(converter, 1, (Callee){KEY_body, .suffix = "_body"},
            (Outlining){.returns_captures = true});
  }

  add_operands(converter, op_operand_values(op, converter->scratch));
  add_operands(converter, VALUES_IN(converter->captures));
  const Type **types =
      (const Type **)values_types(VALUES_IN(converter->operands), converter->scratch).items;
  for (size_t i = 0; i < op->result_count; i++) types[i] = op_result_type(op, i);
  const Attr *iterations = op_attr_or_default(context, op, KEY_parallel_iterations);
  replace(converter, OP_tf_While, (TypeSpan){types, converter->operands.count},
          dictionary_set(context, op->properties, KEY_parallel_iterations, iterations));
}

// Each of the three functions has operands of its own, which its captures join.
static void convert_generator(Converter *converter, Op *op) {
  static const Callee callees[] = {{KEY_init_func, .suffix = "_init"},
                                   {KEY_next_func, .suffix = "_next"},
                                   {KEY_finalize_func, .suffix = "_finalize"}};
  Context *context = converter->context;
  int64_t sizes[3];
  for (uint8_t i = 0; i < 3; i++) {
    const Op *call = forwarded_call(op_region(op, i), false);
    converter->captures.count = 0;
    if (forwards_arguments(call)) {
      forward(converter, callees[i].key, call);
    } else {
      sink_constants(&converter->rewriter, op_region(op, i), &converter->captures, NULL);
      outline(converter, i, callees[i], (Outlining){0});
    }
    Segment own = op_segment(op, (ValueRef){.index = i});
    add_operands(converter, (ValueSpan){op_operand_values(op, converter->scratch).items + own.start,
                                        own.count});
    add_operands(converter, VALUES_IN(converter->captures));
    sizes[i] = (int64_t)(own.count + converter->captures.count);
  }
  const Attr *attrs =
      DICTIONARY(context, {KEY_metadata, op_attr_or_default(context, op, KEY_metadata)},
                 {KEY_operandSegmentSizes, attr_dense_i32_array(context, (IntSpan){sizes, 3})});
  replace(converter, OP_tf_GeneratorDataset, op_result_types(op, converter->scratch),
          dictionary_merge(context, op->properties, attrs));
}

static void convert(Converter *converter, Op *op) {
  converter->op = op;
  converter->captures.count = converter->operands.count = 0;
  switch (op_code(op)) {
    case OP_tf_IfRegion: convert_if(converter, op); break;
    case OP_tf_CaseRegion: convert_case(converter, op); break;
    case OP_tf_WhileRegion: convert_while(converter, op); break;
    case OP_tf_GeneratorDatasetRegion: convert_generator(converter, op); break;
    default: break;
  }
  arena_reset(converter->scratch);
}

FunctionalForms make_functional_forms(Context *context, Arena *scratch, const Op *func) {
  Converter converter = {context, scratch, .rewriter.context = context};
  op_prefetch_contents(func);
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op->region_count) convert(&converter, op);
  }
  vector_free(&converter.captures);
  vector_free(&converter.operands);
  return converter.forms;
}

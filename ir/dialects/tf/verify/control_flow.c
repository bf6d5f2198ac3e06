// Conditionals and loops, in their functional and region forms: the types that meet at each edge.
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf/verify/checks.h"

// A list of types, with what messages call one of them: "then " "result".
typedef struct TypeList {
  const char *owner, *noun;
  TypeSpan types;
} TypeList;

static bool verify_match(Verifier *verifier, const Op *op, TypeList a, TypeList b) {
  Context *context = verifier->context;
  if (a.types.count != b.types.count)
    return reject(verifier, op,
                  "%s%ss (size = %zu) should have the same number of values as %s%ss (size = %zu)",
                  a.owner, a.noun, a.types.count, b.owner, b.noun, b.types.count);
  for (size_t i = 0; i < a.types.count; i++)
    if (!types_are_cast_compatible(context, a.types.items[i], b.types.items[i]))
      return reject(verifier, op, "%s%s type %s is incompatible with %s%s type %s at index %zu",
                    a.owner, a.noun, type_text(context, a.types.items[i]), b.owner, b.noun,
                    type_text(context, b.types.items[i]), i);
  return true;
}

static TypeList inputs_of(Verifier *verifier, const Op *op, size_t skipped) {
  TypeSpan all = op_operand_types(op, &verifier->scratch);
  return (TypeList){"", "input", {all.items + skipped, all.count - skipped}};
}

static TypeList results_of(Verifier *verifier, const Op *op) {
  return (TypeList){"", "result", op_result_types(op, &verifier->scratch)};
}

static TypeSpan yielded_types(Verifier *verifier, const Op *op, size_t region) {
  return op_operand_types(op_body(op, region)->last, &verifier->scratch);
}

static TypeSpan argument_types(Verifier *verifier, const Op *op, size_t region) {
  return values_types(block_arguments(op_body(op, region)), &verifier->scratch);
}

// Conditionals

static const char *branch_name(Verifier *verifier, const Op *op, size_t index) {
  if (op_is(op, OP_tf_If)) return index ? "'else_branch' " : "'then_branch' ";
  if (op_is(op, OP_tf_IfRegion)) return index ? "else " : "then ";
  return arena_format(&verifier->scratch, "branch #%zu ", index);
}

static bool verify_shared_input(Verifier *verifier, const Op *op, TypeSpan branches, size_t index) {
  Context *context = verifier->context;
  const Type *common = branches.items[0]->members[index];
  for (size_t i = 1; common && i < branches.count; i++)
    common = type_meet(context, common, branches.items[i]->members[index], false);
  if (common) return true;
  Buffer list = {0};
  for (size_t i = 0; i < branches.count; i++)
    buffer_format(&list, "%s%s", i ? ", " : "",
                  type_text(context, branches.items[i]->members[index]));
  reject(verifier, op, "expects all branch input type(s) (%.*s) at index %zu to be cast compatible",
         TEXT_ARGS(buffer_text(&list)), index);
  buffer_free(&list);
  return false;
}

static bool verify_branches(Verifier *verifier, const Op *op, const Attr *const *references,
                            size_t count) {
  TypeList inputs = inputs_of(verifier, op, 1), results = results_of(verifier, op);
  const Type **types = ARENA_ARRAY(&verifier->scratch, const Type *, count);
  for (size_t i = 0; i < count; i++) {
    const char *name = branch_name(verifier, op, i);
    const Op *branch = resolve_function(verifier, op, references[i]);
    if (!branch)
      return reject(verifier, op, "expects %s(%s) to point to a defined function", name,
                    attr_text(verifier->context, references[i]));
    types[i] = func_type(branch);
    if (!verify_match(verifier, op, (TypeList){name, "input", type_inputs(types[i])}, inputs) ||
        !verify_match(verifier, op, (TypeList){name, "result", type_results(types[i])}, results))
      return false;
  }
  for (size_t i = 0; i < inputs.types.count; i++)
    if (!verify_shared_input(verifier, op, (TypeSpan){types, count}, i)) return false;
  return true;
}

bool verify_tf_if(Verifier *verifier, const Op *op) {
  const Attr *branches[] = {op_attr(op, "then_branch"), op_attr(op, "else_branch")};
  return verify_branches(verifier, op, branches, COUNT_OF(branches));
}

bool verify_tf_case(Verifier *verifier, const Op *op) {
  const Attr *branches = op_attr(op, "branches");
  return verify_branches(verifier, op, branches->items, branches->count);
}

bool verify_tf_branch_index(Verifier *verifier, const Op *op) {
  return rank_may_be(op_operand_type(op, 0), 0) ||
         reject(verifier, op, "expects 'branch_index' to be a scalar, but got '%s'",
                type_text(verifier->context, op_operand_type(op, 0)));
}

static bool verify_branch_regions(Verifier *verifier, const Op *op) {
  TypeList results = results_of(verifier, op);
  for (size_t i = 0; i < op->region_count; i++) {
    TypeList yielded = {branch_name(verifier, op, i), "result", yielded_types(verifier, op, i)};
    if (!verify_match(verifier, op, yielded, results)) return false;
  }
  return true;
}

static bool verify_edge(Verifier *verifier, const Op *op, const char *edge, size_t given,
                        size_t needed) {
  return given == needed ||
         reject(verifier, op,
                "region control flow edge from %s: source has %zu operands, but target successor "
                "needs %zu",
                edge, given, needed);
}

bool verify_tf_if_region(Verifier *verifier, const Op *op) {
  static const char *const edges[] = {"Region #0 to parent results", "Region #1 to parent results"};
  for (size_t i = 0; i < COUNT_OF(edges); i++)
    if (!verify_edge(verifier, op, edges[i], op_body(op, i)->last->operand_count, op->result_count))
      return false;
  return verify_branch_regions(verifier, op);
}

bool verify_tf_case_region(Verifier *verifier, const Op *op) {
  if (!op->region_count) return reject(verifier, op, "expects to have at least 1 region");
  return verify_branch_regions(verifier, op);
}

// Loops

// Any two lists must match if a value passes between them, or from one place to both. With
// `shape_invariant`, the results may have outgrown the inputs.
static bool verify_loop(Verifier *verifier, const Op *op, TypeSpan condition_inputs,
                        TypeSpan body_inputs, TypeSpan body_results) {
  enum { INPUTS, RESULTS, BODY_RESULTS };
  TypeList lists[] = {inputs_of(verifier, op, 0),
                      results_of(verifier, op),
                      {"body ", "result", body_results},
                      {"condition ", "input", condition_inputs},
                      {"body ", "input", body_inputs}};
  bool may_grow = op_attr(op, "shape_invariant") != NULL;
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    for (size_t j = i + 1; j < COUNT_OF(lists); j++) {
      bool is_exempt = i == INPUTS && (j == BODY_RESULTS || (j == RESULTS && may_grow));
      if (!is_exempt && !verify_match(verifier, op, lists[i], lists[j])) return false;
    }
  return true;
}

static const Type *loop_function_type(Verifier *verifier, const Op *op, const char *role) {
  const Op *function = resolve_function(verifier, op, op_attr(op, role));
  if (function) return func_type(function);
  reject(verifier, op, "%s refers to an undefined function : %s", role,
         op_attr(op, role)->name->data);
  return NULL;
}

bool verify_tf_while(Verifier *verifier, const Op *op) {
  const Type *condition = loop_function_type(verifier, op, "cond");
  const Type *body = condition ? loop_function_type(verifier, op, "body") : NULL;
  if (!body) return false;
  if (type_results(condition).count != 1)
    return reject(verifier, op, "requires cond function to have exactly one result");
  return verify_loop(verifier, op, type_inputs(condition), type_inputs(body), type_results(body));
}

// The condition yields its verdict, alone or followed by all of its arguments.
static bool verify_condition(Verifier *verifier, const Op *op, const Block *condition) {
  const Op *yield = condition->last;
  if (yield->operand_count != 1 && yield->operand_count != 1 + condition->argument_count)
    return reject(verifier, op, "condition should yield a tensor<i1> and forward the arguments");
  for (size_t i = 1; i < yield->operand_count; i++)
    if (op_operand(yield, i) != condition->arguments[i - 1])
      return reject(verifier, op, "arguments on condition block aren't forwarded to yield");
  const Type *verdict = op_operand_type(yield, 0);
  return (type_is_tensor(verdict) && verdict->rank == 0 && verdict->dtype == DTYPE_I1) ||
         reject(verifier, op, "condition should have a single tensor<i1> result");
}

bool verify_tf_while_region(Verifier *verifier, const Op *op) {
  return verify_condition(verifier, op, op_body(op, 0)) &&
         verify_loop(verifier, op, argument_types(verifier, op, 0), argument_types(verifier, op, 1),
                     yielded_types(verifier, op, 1));
}

bool verify_tf_generator_dataset_region(Verifier *verifier, const Op *op) {
  return verify_edge(verifier, op, "parent operands to Region #0",
                     op_segment(op, (ValueRef){.index = 0}).count, op_body(op, 0)->argument_count);
}

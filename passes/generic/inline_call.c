#include "passes/generic/inline_call.h"

#include "ir/core/clone.h"
#include "ir/core/effects.h"
#include "ir/dialects/control.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf/device_name.h"

static bool is_inlinable(const Op *op) {
  return op->def->dialect && op->def->dialect->is_inlinable;
}

// Two copies of a random op would each start from its seed, and an unknown op may keep such state.
static bool can_duplicate(const Op *op) {
  if (op_has_trait(op, TRAIT_CANNOT_DUPLICATE)) return false;
  if (!op_in_dialect(op, DIALECT_tf) || op_has_trait(op, TRAIT_PURE | TRAIT_STATELESS)) return true;
  const Attr *is_stateless = op_attr(op, KEY_is_stateless);
  return attr_is_bool(is_stateless) ? attr_int_value(is_stateless)
                                    : !op_has_trait(op, TRAIT_UNDEFINED);
}

static void summarize_regions(const Op *parent, size_t depth, BodySummary *body) {
  if (depth > body->depth) body->depth = depth;
  for (size_t i = 0; i < parent->region_count; i++) {
    FOR_EACH_BLOCK(block, op_region(parent, i)) {
      FOR_EACH_OP(op, block) {
        body->op_count++;
        body->is_movable &= is_inlinable(op);
        body->is_copyable &= body->is_movable && can_duplicate(op);
        if (op->region_count) summarize_regions(op, depth + 1, body);
      }
    }
  }
}

BodySummary summarize_body(const Op *func) {
  BodySummary body = {.is_movable = true, .is_copyable = true};
  summarize_regions(func, 0, &body);
  return body;
}

// Each dialect has its own way to forbid it.
static bool asks_to_stay_a_call(const Op *call, const Op *callee) {
  if (op_def_attr(call->def, text_of(KEY_no_inline)))
    return op_attr(call, KEY_no_inline) || op_attr(callee, KEY_no_inline);
  return op_has_trait(call, TRAIT_NEVER_INLINED) ||
         (op_bool_attr(callee, KEY_tf__noinline) && !op_attr(callee, KEY_tf__XlaMustCompile));
}

static bool is_straight(const Region *body) {
  return region_has_one_block(body) && op_has_trait(body->first->last, TRAIT_RETURNS);
}

static bool can_hold(const Op *host, const Op *callee) {
  if (op_is(host, OP_func_func)) return true;
  return is_straight(op_region(callee, 0)) && op_in_dialect(callee, DIALECT_func) &&
         (op_has_bodies(host) || (is_inlinable(host) && !op_in_dialect(host, DIALECT_tf)));
}

static size_t nesting_depth(const Op *op) {
  size_t depth = 0;
  while ((op = op_parent(op))) depth++;
  return depth;
}

// Only TensorFlow's calls may differ from their callee, by what a tf.Cast makes up for.
static bool can_pass(Context *context, const Op *call, const Type *from, const Type *to) {
  return from == to || (op_in_dialect(call, DIALECT_tf) && type_is_tensor(from) &&
                        type_is_tensor(to) && types_are_cast_compatible(context, from, to));
}

static bool signature_fits(Context *context, const Op *call, const Type *signature) {
  TypeSpan inputs = type_inputs(signature), results = type_results(signature);
  if (inputs.count != call->operand_count || results.count != call->result_count) return false;
  for (size_t i = 0; i < inputs.count; i++)
    if (!can_pass(context, call, op_operand_type(call, i), inputs.items[i])) return false;
  for (size_t i = 0; i < results.count; i++)
    if (!can_pass(context, call, results.items[i], op_result_type(call, i))) return false;
  return true;
}

bool can_inline(Context *context, const Op *call, const Op *callee, const BodySummary *body,
                bool moves) {
  return (moves ? body->is_movable : body->is_copyable) && is_inlinable(call) &&
         !asks_to_stay_a_call(call, callee) && !op_uses_own_result(call) &&
         can_hold(op_parent(call), callee) &&
         nesting_depth(call) + body->depth < NESTING_LIMIT / 2 &&
         signature_fits(context, call, func_type(callee));
}

// A call whose callee's ops are on their way in.
typedef struct CallSite {
  Rewriter *rewriter;
  Op *call;
  Location location;
  Map arguments;
  const Attr *device;  // null unless the call hands one down
  DeviceName device_name;
  OpVector *new_calls;
} CallSite;

// What the op leaves open about its device, the call decides.
static void inherit_device(const CallSite *site, Op *op) {
  Text own = op_string_attr(op, KEY_device);
  DeviceName name;
  if (!own.size) {
    if (op_attr(op, KEY_device) != site->device)
      rewriter_set_attr(site->rewriter, op, KEY_device, site->device);
  } else if (device_name_parse(own, &name)) {
    Buffer text = {0};
    device_name_complete(&name, &site->device_name);
    device_name_print(&name, &text);
    rewriter_set_attr(site->rewriter, op, KEY_device,
                      attr_string(site->rewriter->context, buffer_text(&text)));
    buffer_free(&text);
  }
}

static void adopt(const CallSite *site, Op *op) {
  Location caller = site->location;
  if (!attr_is(caller.written, ATTR_UNKNOWN_LOC))
    rewriter_set_location(site->rewriter, op,
                          location_call_site(site->rewriter->context, op->location, caller));
  for (size_t i = 0; i < op->operand_count; i++) {
    Value *passed =
        op_operand(op, i)->is_argument ? map_get(&site->arguments, op_operand(op, i)) : NULL;
    if (passed) rewriter_set_operand(site->rewriter, op, i, passed);
  }
  if (site->device && op_in_dialect(op, DIALECT_tf)) inherit_device(site, op);
  if (op_has_trait(op, TRAIT_CALL)) vector_push(site->new_calls, op);
}

static void replace_call(Rewriter *rewriter, Op *call, const Op *exit, const Block *continuation) {
  rewriter_place_before(rewriter, call);
  for (size_t i = 0; i < call->result_count; i++) {
    Value *returned = exit ? op_operand(exit, i) : continuation->arguments[i];
    rewriter_replace_uses(rewriter, op_result(call, i),
                          rewriter_cast(rewriter, returned, op_result_type(call, i)));
  }
  rewriter_erase(rewriter, call);
}

static void splice_block(Rewriter *rewriter, Op *call, Block *body) {
  Op *exit = body->last;
  rewriter_inline_block(rewriter, body, NO_VALUES);
  replace_call(rewriter, call, exit, NULL);
  rewriter_erase(rewriter, exit);
}

static void return_by_jump(Rewriter *rewriter, Op *exit, Block *continuation, Arena *scratch) {
  rewriter_place_before(rewriter, exit);
  rewriter_create_jump(rewriter, continuation, op_operand_values(exit, scratch));
  rewriter_erase(rewriter, exit);
}

static void splice_blocks(Rewriter *rewriter, Op *call, Region *body, TypeSpan results) {
  Block *continuation = call->block, *head = rewriter_split_before(rewriter, call);
  for (size_t i = 0; i < results.count; i++)
    rewriter_add_argument(rewriter, continuation, results.items[i], call->location);
  Arena scratch = {0};
  FOR_EACH_BLOCK(block, body) {
    if (op_has_trait(block->last, TRAIT_RETURNS))
      return_by_jump(rewriter, block->last, continuation, &scratch);
  }
  arena_free(&scratch);
  rewriter_place_in(rewriter, head, NULL);
  rewriter_inline_block(rewriter, body->first, NO_VALUES);
  while (body->first->next)
    rewriter_move_block(rewriter, body->first->next, continuation->region, continuation);
  replace_call(rewriter, call, NULL, continuation);
}

void inline_call(Rewriter *rewriter, Op *call, Op *callee, bool moves, OpVector *new_calls) {
  CallSite site = {
      .rewriter = rewriter, .call = call, .location = call->location, .new_calls = new_calls};
  // Worked out once, and not again for each op of the callee.
  if (rewriter->context->options.tracks_locations && site.location.written)
    site.location.written = location_attr(rewriter->context, site.location);
  const Attr *device = op_has_trait(call, TRAIT_PLACES_CALLEE) ? op_attr(call, KEY_device) : NULL;
  if (attr_is(device, ATTR_STRING) && device_name_parse(name_text(device->name), &site.device_name))
    site.device = device;
  rewriter_place_before(rewriter, call);
  for (size_t i = 0; i < call->operand_count; i++) {
    Value *argument = op_body(callee, 0)->arguments[i];
    map_set(&site.arguments, argument,
            rewriter_cast(rewriter, op_operand(call, i), argument->type));
  }

  Region body = {0};
  if (moves)
    rewriter_take_blocks(rewriter, &body, op_region(callee, 0));
  else
    region_clone(rewriter->context, op_region(callee, 0), &body, &site.arguments);
  FOR_EACH_BLOCK(block, &body) {
    FOR_EACH_OP(outer, block) {
      FOR_EACH_OP_POSTORDER(op, outer) adopt(&site, op);
    }
  }
  if (is_straight(&body))
    splice_block(rewriter, call, body.first);
  else
    splice_blocks(rewriter, call, &body, type_results(func_type(callee)));
  map_free(&site.arguments);
}

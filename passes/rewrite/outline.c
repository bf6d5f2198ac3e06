#include "passes/rewrite/outline.h"

#include "ir/core/clone.h"
#include "ir/dialects/func/func.h"

// By a walk of the region, since one value may have uses in very many regions.
static void redirect_uses(Rewriter *rewriter, const Region *region, const Map *replacements) {
  if (!replacements->count) return;
  FOR_EACH_OP(outer, region->first) {
    FOR_EACH_OP_UNDER(op, outer) {
      for (size_t i = 0; i < op->operand_count; i++) {
        Value *replacement = map_get(replacements, op_operand(op, i));
        if (replacement) rewriter_set_operand(rewriter, op, i, replacement);
      }
    }
  }
}

void sink_constants(Rewriter *rewriter, Region *region, ValueVector *captures,
                    OpVector *originals) {
  size_t kept = captures->count;
  region_collect_captures(region, captures);
  Map copies = {0};
  for (size_t i = kept; i < captures->count; i++) {
    Value *captured = captures->items[i];
    if (!value_constant(captured) &&
        !(value_op(captured) && op_has_trait(value_op(captured), TRAIT_LITERAL))) {
      captures->items[kept++] = captured;
      continue;
    }
    rewriter_place_in(rewriter, region->first, region->first->first);
    rewriter_clone(rewriter, value_op(captured), &copies);
    if (originals) vector_push(originals, value_op(captured));
  }
  captures->count = kept;
  redirect_uses(rewriter, region, &copies);
  map_free(&copies);
}

static void turn_captures_into_arguments(Rewriter *rewriter, Region *region, ValueSpan captures) {
  Map arguments = {0};
  for (size_t i = 0; i < captures.count; i++)
    map_set(&arguments, captures.items[i],
            rewriter_add_argument(rewriter, region->first, captures.items[i]->type,
                                  region->parent->location));
  redirect_uses(rewriter, region, &arguments);
  map_free(&arguments);
}

static Op *turn_terminator_into_return(Rewriter *rewriter, Block *body, const Outlining *how) {
  Op *terminator = body->last;
  ValueVector returned = {0};
  for (size_t i = 0; i < (how->returns_only_first ? 1 : terminator->operand_count); i++)
    vector_push(&returned, op_operand(terminator, i));
  for (size_t i = body->argument_count - how->captures.count;
       how->returns_captures && i < body->argument_count; i++)
    vector_push(&returned, body->arguments[i]);
  rewriter_place_before(rewriter, terminator);
  Op *result = rewriter_create(rewriter, OP_func_return, VALUES_IN(returned), NO_TYPES, NULL);
  rewriter_erase(rewriter, terminator);
  vector_free(&returned);
  return result;
}

DetachedBody detach_body(Rewriter *rewriter, Region *region, const Outlining *how) {
  Block *body = region->first;
  turn_captures_into_arguments(rewriter, region, how->captures);
  const Op *returned = turn_terminator_into_return(rewriter, body, how);
  Arena scratch = {0};
  const Type *type = type_function(rewriter->context, values_types(block_arguments(body), &scratch),
                                   op_operand_types(returned, &scratch));
  arena_free(&scratch);
  block_unlink(body);
  return (DetachedBody){body, type, region->parent->location, symbol_table_around(region->parent),
                        how->goes_last};
}

Op *make_function_of(Rewriter *rewriter, Symbols *symbols, const DetachedBody *body, Text name) {
  Op *func = func_create(rewriter->context, body->location, name, body->type, "private");
  region_insert(op_region(func, 0), NULL, body->block);
  Block *module = op_body(body->module, 0);
  rewriter_place_in(rewriter, module, body->goes_last ? NULL : module->first);
  return rewriter_insert_symbol(rewriter, symbols, func);
}

Op *outline_region(Rewriter *rewriter, Symbols *symbols, Region *region, const Outlining *how) {
  DetachedBody body = detach_body(rewriter, region, how);
  return make_function_of(rewriter, symbols, &body, how->name);
}

// A region is copied in stages, first every definition and then every use, because a use may come
// before its definition in the text.
#include "ir/core/clone.h"

#include "ir/core/context.h"

typedef struct Cloner {
  Context *context;
  Map *mapping;
  ValueVector operands;
  TypeVector types;
  BlockVector successors;
} Cloner;

// The copy starts with a placeholder for every operand, and with empty regions.
static Op *clone_shell(Cloner *cloner, const Op *op) {
  Value placeholder = {0};
  cloner->operands.count = cloner->types.count = cloner->successors.count = 0;
  for (size_t i = 0; i < op->operand_count; i++) vector_push(&cloner->operands, &placeholder);
  for (size_t i = 0; i < op->result_count; i++) vector_push(&cloner->types, op_result_type(op, i));
  for (size_t i = 0; i < op->successor_count; i++) {
    Block *mapped = map_get(cloner->mapping, op_successor(op, i));
    vector_push(&cloner->successors, mapped ? mapped : op_successor(op, i));
  }
  Op *copy = op_create(cloner->context, &(OpSpec){.def = op->def,
                                                  .location = op->location,
                                                  .operands = VALUES_IN(cloner->operands),
                                                  .result_types = TYPES_IN(cloner->types),
                                                  .properties = op->properties,
                                                  .attributes = op->attributes,
                                                  .region_count = op->region_count,
                                                  .successors = cloner->successors.items,
                                                  .successor_count = op->successor_count});
  for (size_t i = 0; i < op->operand_count; i++) copy->operands[i].value = NULL;
  for (size_t i = 0; i < op->result_count; i++)
    map_set(cloner->mapping, op_result(op, i), op_result(copy, i));
  return copy;
}

static void clone_blocks(Cloner *cloner, const Region *from, Region *into);

static void fill_shell(Cloner *cloner, const Op *op, Op *copy) {
  for (size_t i = 0; i < op->operand_count; i++)
    use_attach(&copy->operands[i], mapped_value(cloner->mapping, op_operand(op, i)));
  for (size_t i = 0; i < op->region_count; i++)
    clone_blocks(cloner, op_region(op, i), op_region(copy, i));
}

static Block *clone_block_header(Cloner *cloner, const Block *block) {
  Block *copy = block_create(cloner->context);
  map_set(cloner->mapping, block, copy);
  for (size_t i = 0; i < block->argument_count; i++) {
    const Value *argument = block->arguments[i];
    if (map_has(cloner->mapping, argument)) continue;
    map_set(cloner->mapping, argument,
            block_add_argument(cloner->context, copy, argument->type, value_location(argument)));
  }
  return copy;
}

static void clone_blocks(Cloner *cloner, const Region *from, Region *into) {
  FOR_EACH_BLOCK(block, from) region_insert(into, NULL, clone_block_header(cloner, block));
  FOR_EACH_BLOCK(block, from) {
    Block *copy = map_get(cloner->mapping, block);
    FOR_EACH_OP(op, block) block_insert(copy, NULL, clone_shell(cloner, op));
  }
  FOR_EACH_BLOCK(block, from) {
    Op *copy = ((Block *)map_get(cloner->mapping, block))->first;
    for (const Op *op = block->first; op; op = op->next, copy = copy->next)
      fill_shell(cloner, op, copy);
  }
}

static void cloner_free(Cloner *cloner) {
  vector_free(&cloner->operands);
  vector_free(&cloner->types);
  vector_free(&cloner->successors);
}

Op *op_clone(Context *context, const Op *op, Map *mapping) {
  Cloner cloner = {.context = context, .mapping = mapping};
  Op *copy = clone_shell(&cloner, op);
  fill_shell(&cloner, op, copy);
  cloner_free(&cloner);
  return copy;
}

void region_clone(Context *context, const Region *from, Region *into, Map *mapping) {
  Cloner cloner = {.context = context, .mapping = mapping};
  clone_blocks(&cloner, from, into);
  cloner_free(&cloner);
}

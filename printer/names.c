#include "printer/names.h"

#include "ir/support/hash.h"

// A mark is a number or an offset into `spellings`, above a tag.
enum { NUMBERED, ARGUMENT, CONSTANT, HINTED, TAG_BITS = 2, TAG_MASK = 3 };

static const char CONSTANT_HINT[] = "cst";

typedef struct Hint {
  Text text;
  bool is_taken;
} Hint;

// Consecutive results that share a name. Its text follows in `spellings`.
typedef struct Group {
  uint32_t first, count, size;
} Group;

static uint32_t tagged(size_t number, uint32_t tag) { return (uint32_t)number << TAG_BITS | tag; }

static bool hint_matches(const void *hint, const void *text) {
  return text_equal(((const Hint *)hint)->text, *(const Text *)text);
}

// No hint is another plus `_N`, so a suffix from the shared counter cannot clash.
static bool take_hint(Names *names, Text text) {
  uint64_t hash = hash_bytes(text.data, text.size);
  Hint *hint = table_find(&names->hints, hash, hint_matches, &text);
  if (!hint) {
    hint = ARENA_NEW(&names->arena, Hint);
    hint->text = (Text){arena_copy(&names->arena, text.data, text.size), text.size};
    table_insert(&names->hints, hash, hint);
    if (text_is(text, CONSTANT_HINT)) names->constant_hint = hint;
  }
  if (hint->is_taken) return false;
  hint->is_taken = true;
  vector_push(&names->taken, hint);
  return true;
}

// With an empty hint the group gets a number.
static uint32_t group_mark(Names *names, Segment results, Text hint) {
  Buffer *spellings = &names->spellings;
  size_t offset = spellings->size;
  buffer_append_repeated(spellings, 0, sizeof(Group));
  buffer_append_char(spellings, '%');
  buffer_append_text(spellings, hint);
  if (!hint.size) {
    buffer_append_unsigned(spellings, names->counters.next_value++);
  } else if (!take_hint(names, hint)) {
    buffer_append_char(spellings, '_');
    buffer_append_unsigned(spellings, names->counters.next_suffix++);
  }
  Group group = {results.start, results.count,
                 (uint32_t)(spellings->size - offset - sizeof(Group))};
  memcpy(spellings->data + offset, &group, sizeof group);
  return tagged(offset, HINTED);
}

static void name_group(Names *names, const Op *op, Segment results, Text hint) {
  uint32_t mark = group_mark(names, results, hint);
  for (uint32_t i = 0; i < results.count; i++) op_result(op, results.start + i)->mark = mark;
}

// An integer constant is named after its value: %true, %c0 for an index, %c-3_i32.
static void name_integer_constant(Names *names, const Op *op, const Attr *value) {
  const Type *type = value->type;
  char hint[48];
  if (type->dtype == DTYPE_I1)
    snprintf(hint, sizeof hint, "%s", attr_int_value(value) ? "true" : "false");
  else if (type->kind == TYPE_INDEX)
    snprintf(hint, sizeof hint, "c%lld", (long long)attr_int_value(value));
  else
    snprintf(hint, sizeof hint, "c%lld_i%u", (long long)attr_int_value(value), type->width);
  name_group(names, op, (Segment){0, 1}, text_of(hint));
}

OUT_OF_LINE static void name_by_definition(Names *names, const Op *op) {
  if ((op_is(op, OP_arith_constant) || op_is(op, OP_shape_const_size)) &&
      attr_is(op_attr(op, "value"), ATTR_INTEGER)) {
    name_integer_constant(names, op, op_attr(op, "value"));
    return;
  }
  if (op_is(op, OP_stablehlo_constant)) {
    bool is_integer = type_element(op_result_type(op, 0))->kind == TYPE_INTEGER;
    name_group(names, op, (Segment){0, 1}, text_of(is_integer ? "c" : "cst"));
    return;
  }
  for (uint8_t i = 0; i < op->def->result_count; i++) {
    Segment results = op_segment(op, (ValueRef){true, i});
    if (results.count) name_group(names, op, results, text_of(op->def->results[i].name));
  }
}

// A quarter of all ops may be a `%cst_N`, so those are not spelt beforehand.
static bool is_further_constant(const Names *names, const Op *op) {
  return op_is(op, OP_tf_Const) && op->result_count == 1 && names->constant_hint &&
         names->constant_hint->is_taken;
}

void names_number_results(Names *names, const Op *op) {
  op_prefetch_later(op);
  if (!names->is_generic && op_has_trait(op, TRAIT_NAMES_RESULTS)) {
    if (is_further_constant(names, op))
      op_result(op, 0)->mark = tagged(names->counters.next_suffix++, CONSTANT);
    else
      name_by_definition(names, op);
    return;
  }
  for (size_t i = 0; i < op->result_count; i++)
    op_result(op, i)->mark = tagged(names->counters.next_value, NUMBERED);
  names->counters.next_value += op->result_count > 0;
}

static uint32_t entry_argument_mark(Names *names, const Region *region, uint32_t index) {
  const Op *owner = region->parent;
  size_t place = (size_t)(region - op_region(owner, 0));
  const char *hint =
      place < owner->def->region_count ? owner->def->regions[place].argument_name : NULL;
  return hint && !names->is_generic ? group_mark(names, (Segment){index, 1}, text_of(hint))
                                    : tagged(names->counters.next_argument++, ARGUMENT);
}

static void number_region(Names *names, const Region *region) {
  uint32_t block_number = 0;
  FOR_EACH_BLOCK(block, region) {
    block->label.mark = block_number++;
    for (uint32_t i = 0; i < block->argument_count; i++)
      block->arguments[i]->mark = block->prev ? tagged(names->counters.next_value++, NUMBERED)
                                              : entry_argument_mark(names, region, i);
    for (const Op *op = block->first; op; op = op->next) names_number_results(names, op);
  }
}

NameScope names_enter_region(Names *names, const Region *region) {
  NameScope outer = names->counters;
  outer.spelling_size = names->spellings.size;
  outer.taken_count = names->taken.count;
  if (!names->has_numbered_all) number_region(names, region);
  return outer;
}

void names_leave_region(Names *names, NameScope outer) {
  names->counters = outer;
  names->spellings.size = outer.spelling_size;
  while (names->taken.count > outer.taken_count) vector_pop(&names->taken)->is_taken = false;
}

// MLIR keeps waiting regions on a stack, so the last is numbered first.
void names_number_all_regions(Names *names, const Op *root) {
  VECTOR(const Region *) waiting = {0};
  for (size_t i = 0; i < root->region_count; i++) vector_push(&waiting, op_region(root, i));
  while (waiting.count) {
    const Region *region = vector_pop(&waiting);
    number_region(names, region);
    FOR_EACH_BLOCK(block, region) {
      for (const Op *op = block->first; op; op = op->next)
        for (size_t i = 0; i < op->region_count; i++) vector_push(&waiting, op_region(op, i));
    }
  }
  vector_free(&waiting);
  names->has_numbered_all = true;
}

Names names_fork(const Names *names) {
  Names fork = {.is_generic = names->is_generic,
                .has_numbered_all = names->has_numbered_all,
                .counters = names->counters};
  buffer_append(&fork.spellings, names->spellings.data, names->spellings.size);
  for (size_t i = 0; i < names->taken.count; i++) take_hint(&fork, names->taken.items[i]->text);
  return fork;
}

void names_free(Names *names) {
  buffer_free(&names->spellings);
  table_free(&names->hints);
  vector_free(&names->taken);
  arena_free(&names->arena);
}

static inline void write_numbered(uint32_t mark, Buffer *out) {
  static const struct {
    char text[8];
    size_t size;
  } stems[] = {[NUMBERED] = {"%", 1}, [ARGUMENT] = {"%arg", 4}, [CONSTANT] = {"%cst_", 5}};
  memcpy(buffer_reserve(out, sizeof stems->text), stems[mark & TAG_MASK].text, sizeof stems->text);
  out->size += stems[mark & TAG_MASK].size;
  buffer_append_unsigned(out, mark >> TAG_BITS);
}

// Writes the name without `#N` or `:N`, and returns the results that share it.
static Group write_base_name(const Names *names, const Value *value, Buffer *out) {
  size_t number = value->mark >> TAG_BITS;
  Group group = {value->index, 1, 0};
  if (names->namer) {
    names->namer(names->namer_data, value, out);
    return group;
  }
  if ((value->mark & TAG_MASK) != HINTED) {
    write_numbered(value->mark, out);
    return value->is_argument ? group : (Group){0, value_op(value)->result_count, 0};
  }
  // Only IR that fails to verify uses a value from a region that is not open.
  if (number + sizeof group < names->spellings.size)
    memcpy(&group, names->spellings.data + number, sizeof group);
  if (group.size && number + sizeof group + group.size <= names->spellings.size)
    buffer_append(out, names->spellings.data + number + sizeof group, group.size);
  else
    buffer_append_string(out, "<<UNKNOWN SSA VALUE>>");
  return group;
}

// Writes the name if it is a stem and a number, as nearly all are.
static inline bool write_plain_name(const Names *names, const Value *value, Buffer *out) {
  if (names->namer || (value->mark & TAG_MASK) == HINTED ||
      (!value->is_argument && value_op(value)->result_count > 1))
    return false;
  write_numbered(value->mark, out);
  return true;
}

void names_write_use(const Names *names, const Value *value, Buffer *out) {
  if (write_plain_name(names, value, out)) return;
  Group group = write_base_name(names, value, out);
  if (group.count == 1) return;
  buffer_append_char(out, '#');
  buffer_append_unsigned(out, value->index - group.first);
}

void names_write_results(const Names *names, const Op *op, Buffer *out) {
  if (op->result_count == 1 && write_plain_name(names, op->results, out)) return;
  for (size_t i = 0; i < op->result_count;) {
    if (i) buffer_append_string(out, ", ");
    Group group = write_base_name(names, op_result(op, i), out);
    i += group.count;
    if (group.count == 1) continue;
    buffer_append_char(out, ':');
    buffer_append_unsigned(out, group.count);
  }
}

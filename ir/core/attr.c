#include "ir/core/attr.h"

#include "ir/core/dense.h"
#include "ir/core/interner.h"
#include "ir/core/op.h"
#include "ir/core/weights.h"
#include "ir/support/hash.h"

enum { LONGEST_SPLAT_LIST = 1 << 20 };

bool attr_is_array_of(const Attr *attr, AttrKind kind) {
  if (!attr_is(attr, ATTR_ARRAY)) return false;
  for (size_t i = 0; i < attr->count; i++)
    if (attr->items[i]->kind != kind) return false;
  return true;
}

bool attr_has_items(const Attr *attr) {
  switch (attr->kind) {
    case ATTR_ARRAY:
    case ATTR_SYMBOL_REF:
    case ATTR_SPARSE:
    case ATTR_DISTINCT:
    case ATTR_TF_FUNC:
    case ATTR_NAME_LOC:
    case ATTR_CALL_SITE_LOC:
    case ATTR_FUSED_LOC: return true;
    default: return false;
  }
}

bool attr_is_elements(const Attr *attr) {
  return attr && (attr->kind == ATTR_DENSE || attr->kind == ATTR_DENSE_RESOURCE ||
                  attr->kind == ATTR_SPARSE || attr->kind == ATTR_TF_PROTO);
}

// Nearby columns share a hash, so that it can be guessed for a line that is yet to come.
static uint64_t hash_point(const Attr *point, int64_t lines_on) {
  enum { NEARBY_COLUMNS = 32 };
  uint64_t hash =
      hash_combine(hash_pointer(0, point->name), (uint64_t)point->ints[0] + (uint64_t)lines_on);
  return hash_combine(hash, (uint64_t)point->ints[1] / NEARBY_COLUMNS);
}

static uint64_t hash_attr(const Attr *attr) {
  uint64_t hash = hash_bytes(attr->bytes, attr->size);
  hash = hash_pointer(hash_combine(hash, attr->kind), attr->type);
  return hash_pointer(hash_pointer(hash, attr->name), attr->metadata);
}

static bool attr_matches(const void *entry, const void *key) {
  const Attr *a = entry, *b = key;
  if (a->kind != b->kind || a->type != b->type || a->name != b->name || a->def != b->def ||
      a->metadata != b->metadata || a->is_unranked != b->is_unranked || a->size != b->size)
    return false;
  return a->size == 0 || memcmp(a->bytes, b->bytes, a->size) == 0;
}

static void include_attr(Attr *outer, const Attr *inner) {
  nesting_include(&outer->nesting, &inner->nesting);
  if (inner->blob && outer->kind == ATTR_DICTIONARY)
    outer->nesting.has_weight = true;
  else if (inner->nesting.has_weight)
    weights_hold(inner);
}

static void measure_nesting(Attr *attr) {
  Nesting *nesting = &attr->nesting;
  nesting->has_symbol = attr->kind == ATTR_SYMBOL_REF;
  nesting->has_alias = attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_INTEGER_SET ||
                       attr->kind == ATTR_DISTINCT || attr_is_location(attr) ||
                       (attr->kind == ATTR_DENSE_RESOURCE && attr->metadata);
  if (attr->type) nesting_include(nesting, &attr->type->nesting);
  if (attr->metadata) include_attr(attr, attr->metadata);
  uint32_t depth_without_items = nesting->depth;
  for (size_t i = 0; attr->kind == ATTR_DICTIONARY && i < attr->count; i++)
    include_attr(attr, attr->entries[i].value);
  for (size_t i = 0; attr_has_items(attr) && i < attr->count; i++)
    include_attr(attr, attr->items[i]);
  // Locations chain far past the limit and are walked with explicit stacks, so they add no depth.
  if (attr_is_location(attr) && nesting->depth > depth_without_items) nesting->depth--;
}

static void *new_attr(Interner *interner, const void *pattern) {
  size_t size = ((const Attr *)pattern)->size;
  Attr *attr = arena_allocate(&interner->arena, sizeof(Attr) + size);
  memory_prefetch(interner->arena.next + 8 * CACHE_LINE, 2 * CACHE_LINE);
  *attr = *(const Attr *)pattern;
  attr->bytes = size ? memcpy(attr + 1, attr->bytes, size) : attr + 1;
  attr->nesting = nesting_of_leaf(interner);
  measure_nesting(attr);
  interner->has_alias |= attr->nesting.has_alias && !attr_is_location(attr);
  return attr;
}

const Attr *attr_intern(Context *context, const Attr *pattern) {
  SharedTable *attrs = &context->interner->attrs;
  bool is_point = pattern->kind == ATTR_FILE_LOC && pattern->count == 2;
  // A file with locations names its own lines one after another, and each is new.
  if (is_point) shared_table_prefetch(attrs, hash_point(pattern, PREFETCH_DISTANCE));
  return intern(context, attrs, is_point ? hash_point(pattern, 0) : hash_attr(pattern),
                attr_matches, new_attr, pattern);
}

const Attr *attr_intern_with_items(Context *context, Attr pattern, const Attr *const *items,
                                   size_t count) {
  pattern.items = items;
  pattern.count = count;
  pattern.size = count * sizeof(Attr *);
  return attr_intern(context, &pattern);
}

void context_expect_attrs(Context *context, size_t count) {
  shared_table_reserve(&interner_lock(context)->attrs, count);
  interner_unlock(context);
}

size_t context_interned_count(const Context *context) {
  size_t count = interner_lock(context)->next_id;
  interner_unlock(context);
  return count;
}

bool context_has_aliases(const Context *context) {
  bool has_alias = interner_lock(context)->has_alias;
  interner_unlock(context);
  return has_alias;
}

const Attr *attr_unit(Context *context) { return attr_intern(context, &(Attr){.kind = ATTR_UNIT}); }

const Attr *attr_bool(Context *context, bool value) {
  return attr_integer(context, type_scalar(context, DTYPE_I1), value);
}

const Attr *attr_from_element(Context *context, const Type *type, const void *element) {
  Attr pattern = {.kind = type->kind == TYPE_FLOAT ? ATTR_FLOAT : ATTR_INTEGER,
                  .type = type,
                  .count = 1,
                  .size = element_size(type),
                  .bytes = element};
  return attr_intern(context, &pattern);
}

const Attr *attr_integer(Context *context, const Type *type, int64_t value) {
  int64_t narrow;
  void *element = type->width > 64 ? memory_allocate(element_size(type), 1) : &narrow;
  element_store_int(type, element, value);
  const Attr *attr = attr_from_element(context, type, element);
  if (element != &narrow) free(element);
  return attr;
}

const Attr *attr_i64(Context *context, int64_t value) {
  return attr_integer(context, type_scalar(context, DTYPE_I64), value);
}

const Attr *attr_float(Context *context, const Type *type, double value) {
  Uint128 bits = float_from_double(type->float_kind, value);
  return attr_from_element(context, type, &bits);
}

const Attr *attr_string(Context *context, Text text) {
  return attr_intern(context, &(Attr){.kind = ATTR_STRING, .name = name_intern(context, text)});
}

const Attr *attr_opaque(Context *context, Text spelling) {
  return attr_intern(context, &(Attr){.kind = ATTR_OPAQUE, .name = name_intern(context, spelling)});
}

const Attr *attr_type(Context *context, const Type *type) {
  return attr_intern(context, &(Attr){.kind = ATTR_TYPE, .type = type});
}

const Attr *attr_array(Context *context, const Attr *const *items, size_t count) {
  return attr_intern_with_items(context, (Attr){.kind = ATTR_ARRAY}, items, count);
}

const Attr *attr_i64_array(Context *context, IntSpan values) {
  AttrVector items = {0};
  for (size_t i = 0; i < values.count; i++) vector_push(&items, attr_i64(context, values.items[i]));
  const Attr *array = attr_array(context, items.items, items.count);
  vector_free(&items);
  return array;
}

const Attr *attr_dense_array(Context *context, const Type *element, IntSpan values) {
  size_t size = element_size(element);
  char *stored = memory_allocate(values.count, size);
  for (size_t i = 0; i < values.count; i++)
    element_store_int(element, stored + i * size, values.items[i]);
  const Attr *array = attr_intern(context, &(Attr){.kind = ATTR_DENSE_ARRAY,
                                                   .type = element,
                                                   .count = values.count,
                                                   .size = values.count * size,
                                                   .bytes = stored});
  free(stored);
  return array;
}

const Attr *attr_dense_i32_array(Context *context, IntSpan values) {
  return attr_dense_array(context, type_scalar(context, DTYPE_I32), values);
}

const Attr *attr_symbol_ref(Context *context, const Name *name) {
  return attr_intern(context, &(Attr){.kind = ATTR_SYMBOL_REF, .name = name});
}

const Attr *attr_tf_func(Context *context, const Attr *symbol, const Attr *dictionary) {
  const Attr *parts[] = {symbol, dictionary};
  return attr_intern_with_items(context, (Attr){.kind = ATTR_TF_FUNC}, parts, 2);
}

const Attr *attr_tf_shape(Context *context, const Type *shaped) {
  IntSpan dims = type_dims(shaped);
  return attr_intern(context, &(Attr){.kind = ATTR_TF_SHAPE,
                                      .is_unranked = shaped->rank == UNRANKED,
                                      .count = dims.count,
                                      .size = dims.count * sizeof(int64_t),
                                      .ints = dims.items});
}

int64_t attr_int_value(const Attr *integer) {
  return element_load_int(integer->type, integer->bytes);
}

double attr_float_value(const Attr *real) { return element_load_float(real->type, real->bytes); }

static bool read_array_ints(const Attr *array, IntVector *out) {
  for (size_t i = 0; i < array->count; i++) {
    if (array->items[i]->kind != ATTR_INTEGER) return false;
    vector_push(out, attr_int_value(array->items[i]));
  }
  return true;
}

static bool read_dense_ints(const Attr *dense, IntVector *out) {
  int64_t count = dense_count(dense);
  if (!dense_is_integer(dense) || (dense->is_splat && count > LONGEST_SPLAT_LIST)) return false;
  for (int64_t i = 0; i < count; i++) vector_push(out, dense_int_at(dense, i));
  return true;
}

bool attr_read_ints(const Attr *attr, IntVector *out) {
  if (attr_is(attr, ATTR_ARRAY)) return read_array_ints(attr, out);
  if (attr_is(attr, ATTR_DENSE)) return read_dense_ints(attr, out);
  if (attr_is(attr, ATTR_TF_SHAPE) && !attr->is_unranked) {
    for (size_t i = 0; i < attr->count; i++) vector_push(out, attr->ints[i]);
    return true;
  }
  if (!attr_is(attr, ATTR_DENSE_ARRAY) || attr->type->kind != TYPE_INTEGER) return false;
  for (size_t i = 0; i < attr->count; i++)
    vector_push(out, element_load_int(attr->type,
                                      (const char *)attr->bytes + i * element_size(attr->type)));
  return true;
}

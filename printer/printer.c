// The printer's entry points, and its cache of spellings.
#include "printer/aliases.h"

enum { LARGEST_CACHE = 4 << 20, HEAVIEST_CACHED = 64, LARGEST_CACHED_PAYLOAD = 512 };

static Printer printer_create(Context *context, const PrintOptions *options, Buffer *out) {
  Printer printer = {
      .context = context, .options = *options, .out = out, .implied_prefix = "builtin."};
  if (!options->hex.is_set) printer.options.hex.count = 100;
  if (!options->elision.is_set) printer.options.elision.count = -1;
  printer.names.is_generic = options->is_generic;
  return printer;
}

void printer_free(Printer *printer) {
  names_free(&printer->names);
  alias_names_free(printer->aliases);
  map_free(&printer->cached);
  buffer_free(&printer->cache);
  vector_free(&printer->resources);
  map_free(&printer->resource_names);
  map_free(&printer->distinct_numbers);
}

static inline bool put_cached(Printer *printer, const void *type_or_attr) {
  size_t place = printer->is_filling_cache ? 0 : map_get_number(&printer->cached, type_or_attr);
  if (place)
    buffer_append_padded(printer->out, printer->cache.data + place % LARGEST_CACHE,
                         place / LARGEST_CACHE);
  return place;
}

static void spell(Printer *printer, const Type *type, const Attr *attr) {
  if (type)
    spell_type(printer, type);
  else
    spell_attr(printer, attr);
}

static void spell_and_cache(Printer *printer, const Type *type, const Attr *attr) {
  Buffer *out = printer->out;
  size_t offset = printer->cache.size;
  printer->out = &printer->cache;
  printer->is_filling_cache = true;
  spell(printer, type, attr);
  printer->is_filling_cache = false;
  printer->out = out;
  size_t size = printer->cache.size - offset;
  buffer_reserve(&printer->cache, BUFFER_PADDING);
  map_set_number(&printer->cached, type ? (const void *)type : attr, size * LARGEST_CACHE + offset);
  buffer_append(out, printer->cache.data + offset, size);
}

// Large constants are seldom repeated, and must stream.
static bool is_worth_caching(const Attr *attr) {
  if (attr->size > LARGEST_CACHED_PAYLOAD ||
      (attr->name && attr->name->size > LARGEST_CACHED_PAYLOAD))
    return false;
  for (size_t i = 0; attr->kind == ATTR_DICTIONARY && i < attr->count; i++)
    if (!is_worth_caching(attr->entries[i].value)) return false;
  for (size_t i = 0; attr_has_items(attr) && i < attr->count; i++)
    if (!is_worth_caching(attr->items[i])) return false;
  return true;
}

static void print_node(Printer *printer, const Type *type, const Attr *attr, const Nesting *node) {
  if (printer->is_collecting) {
    alias_names_visit(printer, type, attr, false);
  } else if (node->has_alias && put_alias(printer, node)) {
    return;
  } else if (printer->is_filling_cache || printer->cache.size >= LARGEST_CACHE ||
             node->weight > HEAVIEST_CACHED || (attr && !is_worth_caching(attr))) {
    spell(printer, type, attr);
  } else {
    spell_and_cache(printer, type, attr);
  }
}

void print_type(Printer *printer, const Type *type) {
  if (!put_cached(printer, type)) print_node(printer, type, NULL, &type->nesting);
}

void print_attr(Printer *printer, const Attr *attr) {
  if (!put_cached(printer, attr)) print_node(printer, NULL, attr, &attr->nesting);
}

// Numbers the regions around `op`, from the outside in.
static void number_surroundings(Printer *printer, const Op *op) {
  const Op *parent = op_parent(op);
  if (parent && !op_has_trait(parent, TRAIT_ISOLATED)) number_surroundings(printer, parent);
  if (parent && (op->result_count || op->operand_count || !op_has_trait(op, TRAIT_ISOLATED)))
    names_enter_region(&printer->names, op_parent_region(op));
}

void print_ir(Context *context, const Op *op, const PrintOptions *options, Buffer *out) {
  Printer printer = printer_create(context, options, out);
  if (op->block) {
    number_surroundings(&printer, op);
  } else {
    names_number_results(&printer.names, op);
    if (!options->is_local_scope && (options->prints_locations || context_has_aliases(context)))
      alias_names_collect(&printer, op);
  }
  if (options->is_generic) names_number_all_regions(&printer.names, op);
  print_alias_definitions(&printer, false);
  print_op(&printer, op);
  put_char(&printer, '\n');
  print_alias_definitions(&printer, true);
  if (!op->block && !options->is_local_scope) print_resource_section(&printer);
  printer_free(&printer);
}

bool ops_print_alike(Context *context, const Op *a, const Op *b, const PrintOptions *options) {
  Buffer first = {0}, second = {0};
  print_ir(context, a, options, &first);
  print_ir(context, b, options, &second);
  bool are_alike = text_equal(buffer_text(&first), buffer_text(&second));
  buffer_free(&first);
  buffer_free(&second);
  return are_alike;
}

void print_op_alone(Context *context, const Op *op, const PrintOptions *options, ValueNamer *namer,
                    void *data, Buffer *out) {
  Printer printer = printer_create(context, options, out);
  printer.names.namer = namer;
  printer.names.namer_data = data;
  printer.is_filling_cache = true;
  print_op(&printer, op);
  printer_free(&printer);
}

static void spell_alone(Context *context, const Type *type, const Attr *attr,
                        const PrintOptions *options, Buffer *out) {
  Printer printer = printer_create(context, options, out);
  printer.is_filling_cache = true;  // Nothing will repeat, so keep out of the cache.
  spell(&printer, type, attr);
  printer_free(&printer);
}

void print_attr_alone(Context *context, const Attr *attr, const PrintOptions *options,
                      Buffer *out) {
  spell_alone(context, NULL, attr, options, out);
}

static const PrintOptions in_messages = {.elision = {true, 100}};

static void describe_type(Context *context, const Type *type, Buffer *out) {
  spell_alone(context, type, NULL, &in_messages, out);
}
static void describe_attr(Context *context, const Attr *attr, Buffer *out) {
  spell_alone(context, NULL, attr, &in_messages, out);
}

static void describe_op(Context *context, const Op *op, Buffer *out) {
  print_ir(context, op, &(PrintOptions){.is_generic = context->options.shows_op_in_errors}, out);
}

void printer_attach(Context *context) {
  context->describer = (Describer){describe_type, describe_attr, describe_op};
}

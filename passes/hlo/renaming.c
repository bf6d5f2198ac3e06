// --stablehlo-legalize-to-hlo and --hlo-legalize-to-stablehlo. The two dialects are defined
// together, so an op's twin says how each attribute must be written.
#include "passes/hlo/renaming.h"

#include "ir/support/map.h"
#include "passes/rewrite/rewriter.h"

typedef struct Renamer {
  Context *context;
  Arena *scratch;
  Rewriter rewriter;
  const Dialect *from, *to;
  Map renamed;  // types and attributes
} Renamer;

static const Attr *renamed_attr(Renamer *renamer, const Attr *attr);

// Of the text after `!` or `#`, which may hold more attributes of the dialect.
static const Name *renamed_spelling(Renamer *renamer, const Name *spelling) {
  Text rest = name_text(spelling);
  if (!text_starts_with(rest, renamer->from->name)) return spelling;
  Buffer out = {0};
  if (text_take_prefix(&rest, "stablehlo.bounds<")) {
    Text bounds = text_split(&rest, '>');
    buffer_format(&out, "mhlo.type_extensions<bounds = [%.*s]>", TEXT_ARGS(bounds));
  } else if (text_take_prefix(&rest, "mhlo.type_extensions<bounds = [")) {
    Text bounds = text_split(&rest, ']');
    buffer_format(&out, "stablehlo.bounds<%.*s>", TEXT_ARGS(bounds));
    rest.size = 0;
  }
  while (rest.size) {
    if (out.size) buffer_append_char(&out, '#');
    if (text_take_prefix(&rest, renamer->from->name)) buffer_append_string(&out, renamer->to->name);
    buffer_append_text(&out, text_split(&rest, '#'));
  }
  const Name *renamed = name_intern(renamer->context, buffer_text(&out));
  buffer_free(&out);
  return renamed;
}

static const Type *renamed_type(Renamer *renamer, const Type *type) {
  if (type->kind != TYPE_OPAQUE && !type->member_count && !type->parameters) return type;
  const Type *known = map_get(&renamer->renamed, type);
  if (known) return known;
  Type pattern = *type;
  const Type **members = ARENA_ARRAY(renamer->scratch, const Type *, type->member_count + 1);
  for (size_t i = 0; i < type->member_count; i++)
    members[i] = renamed_type(renamer, type->members[i]);
  pattern.members = members;
  if (type->kind == TYPE_OPAQUE) pattern.spelling = renamed_spelling(renamer, type->spelling);
  if (type->parameters) pattern.parameters = renamed_attr(renamer, type->parameters);
  known = type_intern(renamer->context, &pattern);
  map_set(&renamer->renamed, type, (void *)known);
  return known;
}

static const Attr *renamed_declared(Renamer *renamer, const Attr *attr) {
  Attr twin = *attr;
  twin.def = attr_def_find(text_of(renamer->to->name), text_of(attr_def_mnemonic(attr->def)));
  return twin.def && text_starts_with(text_of(attr->def->name), renamer->from->name)
             ? attr_intern(renamer->context, &twin)
             : attr;
}

static const Attr *renamed_attr(Renamer *renamer, const Attr *attr) {
  if (attr->kind == ATTR_DECLARED) return renamed_declared(renamer, attr);
  if (attr->kind == ATTR_OPAQUE && !attr->type)
    return attr_opaque(renamer->context, name_text(renamed_spelling(renamer, attr->name)));
  if (attr->kind != ATTR_ARRAY) return attr;
  const Attr **items = ARENA_ARRAY(renamer->scratch, const Attr *, attr->count + 1);
  for (size_t i = 0; i < attr->count; i++) items[i] = renamed_attr(renamer, attr->items[i]);
  return attr_array(renamer->context, items, attr->count);
}

static const Attr *renamed_attrs(Renamer *renamer, const Op *op, const OpDef *twin) {
  const Attr *attrs = op_all_attrs(renamer->context, op);
  for (size_t i = 0; i < dictionary_count(op->properties); i++) {
    NamedAttr entry = op->properties->entries[i];
    const AttrSpec *spec = op_def_attr(twin, name_text(entry.name));
    bool is_list =
        spec && !attr_satisfies(entry.value, spec->constraint) &&
        (spec->constraint->form == FORM_INTS || spec->constraint->form == FORM_DENSE_ARRAY);
    const Attr *value = is_list ? attr_of_ints(renamer->context, spec->constraint,
                                               op_ints_attr(op, spec->name, renamer->scratch))
                                : renamed_attr(renamer, entry.value);
    if (value != entry.value)
      attrs = dictionary_set(renamer->context, attrs, entry.name->data, value);
  }
  return attrs;
}

static void retype(Renamer *renamer, Value *value) {
  const Type *type = renamed_type(renamer, value->type);
  if (type != value->type) rewriter_set_type(&renamer->rewriter, value, type);
}

static void retype_op(Renamer *renamer, Op *op) {
  for (size_t i = 0; i < op->result_count; i++) retype(renamer, op_result(op, i));
  for (size_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK(block, op_region(op, i))
      for (size_t j = 0; j < block->argument_count; j++) retype(renamer, block->arguments[j]);
  if (!op_has_trait(op, TRAIT_FUNCTION)) return;
  const Type *old = op_type_attr(op, KEY_function_type), *type = renamed_type(renamer, old);
  if (type != old)
    rewriter_set_attr(&renamer->rewriter, op, KEY_function_type, attr_type(renamer->context, type));
}

static bool rename_op(Renamer *renamer, Op *op) {
  const char *mnemonic = op_def_mnemonic(op->def);
  const OpDef *twin = op->def->twin ? op_def_find(text_of(arena_format(
                                          renamer->scratch, "%s.%s", renamer->to->name, mnemonic)))
                                    : NULL;
  if (!twin) return op_error(renamer->context, op, "has no counterpart in %s", renamer->to->name);
  Rewriter *rewriter = &renamer->rewriter;
  rewriter_place_before(rewriter, op);
  Op *renamed = rewriter_create_with_regions(
      rewriter, twin->opcode, op_operand_values(op, renamer->scratch),
      op_result_types(op, renamer->scratch), renamed_attrs(renamer, op, twin), op->region_count);
  for (size_t i = 0; i < op->region_count; i++)
    rewriter_take_blocks(rewriter, op_region(renamed, i), op_region(op, i));
  rewriter_replace_with_op(rewriter, op, renamed);
  return true;
}

bool rename_hlo_ops(PassRun *run, Op *module, DialectId from, DialectId to) {
  Renamer renamer = {
      run->context, &run->scratch, {.context = run->context}, &dialects[from], &dialects[to]};
  bool is_renamed = true;
  FOR_EACH_OP_POSTORDER(op, module) {
    retype_op(&renamer, op);
    if (op_in_dialect(op, from) && !(is_renamed = rename_op(&renamer, op))) break;
  }
  map_free(&renamer.renamed);
  return is_renamed;
}

static bool run_to_mhlo(PassRun *run, Op *module) {
  return rename_hlo_ops(run, module, DIALECT_stablehlo, DIALECT_mhlo);
}

static bool run_to_stablehlo(PassRun *run, Op *module) {
  return rename_hlo_ops(run, module, DIALECT_mhlo, DIALECT_stablehlo);
}

const Pass stablehlo_legalize_to_hlo_pass = {
    .name = "stablehlo-legalize-to-hlo",
    .summary = "Turn stablehlo ops into the mhlo ops of the same names",
    .anchor = OP_builtin_module,
    .run = run_to_mhlo,
};

const Pass hlo_legalize_to_stablehlo_pass = {
    .name = "hlo-legalize-to-stablehlo",
    .summary = "Turn mhlo ops into the stablehlo ops of the same names",
    .anchor = OP_builtin_module,
    .run = run_to_stablehlo,
};

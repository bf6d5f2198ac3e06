// The names of nodes, and of a function's inputs and outputs.
#include "ir/dialects/accessors.h"
#include "ir/dialects/func/func.h"
#include "ir/dialects/tf_saved_model/tf_saved_model.h"
#include "printer/graphdef/body.h"

// TensorFlow keeps the names that start with `_` to itself.
static const Name *legal_node_name(const Body *body, Text wanted) {
  Buffer name = {0};
  buffer_append_string(&name, body->prefix);
  buffer_append_text(&name, wanted);
  Text legal = buffer_text(&name);
  while (!body->encoder->is_literal && text_take_prefix(&legal, "_")) continue;
  for (char *first = name.data + name.size - legal.size, *c = first; c < name.data + name.size; c++)
    if (!is_letter(*c) && !is_digit(*c) && !is_among(*c, c == first ? "._" : "._/->")) *c = '.';
  const Name *interned = name_intern(body->encoder->context, legal.size ? legal : text_of("node"));
  buffer_free(&name);
  return interned;
}

static const Name *take_unique(Body *body, const Name *wanted, const char *literal_separator) {
  body->scope->names.separator = body->encoder->is_literal ? literal_separator : "_";
  return op_names_take(body->encoder->context, &body->scope->names, name_text(wanted));
}

const Name *take_node_name(Body *body, Text wanted) {
  return take_unique(body, legal_node_name(body, wanted), "__");
}

// A node that was made from several is named after the last, unless the module is taken literally.
static const Name *located_name(const Body *body, const Op *op) {
  Buffer names = {0};
  const Name *name = NULL;
  if (op_append_node_names(body->encoder->context, op, &names)) {
    Text all = buffer_text(&names);
    const char *last = body->encoder->is_literal ? NULL : strrchr(all.data, ';');
    name = legal_node_name(body, last ? text_of(last + 1) : all);
  }
  buffer_free(&names);
  return name;
}

const Name *take_located_name(Body *body, const Op *op) {
  const Name *name = located_name(body, op);
  return name && !op_names_has(&body->scope->names, name) ? take_unique(body, name, "") : NULL;
}

const Name *take_any_name(Body *body, const Op *op) {
  const Name *name = located_name(body, op);
  if (name) return take_unique(body, name, "__");
  return take_node_name(
      body, text_of(body->encoder->is_literal ? op->def->name : op_def_mnemonic(op->def)));
}

OriginsProto *encode_origins(Encoder *encoder, const Op *op, const Name *name) {
  OriginsProto *origins = NEW_MESSAGE(encoder, origins_proto);
  Buffer names = {0};
  op_append_node_names(encoder->context, op, &names);
  RESERVE_FIELD(encoder, origins, original_node_names, names.size / 2 + 1);
  for (Text rest = buffer_text(&names); rest.size;) {
    Text origin = text_split(&rest, ';');
    if (origin.size && !text_equal(origin, name_text(name)))
      APPEND_FIELD(origins, original_node_names,
                   arena_copy_string(&encoder->arena, origin.data, origin.size));
  }
  buffer_free(&names);
  return origins;
}

// A function's inputs and outputs are named like `dense_1`.
static const Name *legal_port_name(Context *context, Text wanted) {
  Buffer name = {0};
  for (size_t i = 0; i < wanted.size; i++) {
    char c = wanted.data[i];
    if (is_letter(c))
      buffer_append_char(&name, (char)(c | ('a' - 'A')));
    else if (name.size)
      buffer_append_char(&name, is_digit(c) ? c : '_');
  }
  const Name *interned = name_intern(context, name.size ? buffer_text(&name) : text_of("unknown"));
  buffer_free(&name);
  return interned;
}

// From its first string on, so that `[0, "images", 1]` is "images_1". Empty if it has no string.
static Text path_name(Encoder *encoder, const Attr *path) {
  Buffer name = {0};
  for (size_t i = 0; attr_is(path, ATTR_ARRAY) && i < path->count; i++) {
    if (name.size) buffer_append_char(&name, '_');
    if (attr_is(path->items[i], ATTR_STRING))
      buffer_append_text(&name, name_text(path->items[i]->name));
    else if (name.size && attr_is(path->items[i], ATTR_INTEGER))
      buffer_append_signed(&name, attr_int_value(path->items[i]));
  }
  Text kept = name_text(name_intern(encoder->context, buffer_text(&name)));
  buffer_free(&name);
  return kept;
}

// The tensors that tf.entry_function lists, if there is one for each value.
static Text listed_tensors(Body *body, const char *key, size_t count) {
  const Attr *entry = op_attr(body->func, KEY_tf_entry_function);
  const Attr *list = attr_is(entry, ATTR_DICTIONARY) ? dictionary_get(entry, key) : NULL;
  if (!attr_is(list, ATTR_STRING) || !list->name->size) return text_of("");
  size_t listed = 0;
  for (Text rest = name_text(list->name); rest.size; text_split(&rest, ',')) listed++;
  if (listed != count && body->encoder->is_literal)
    refuse(body->encoder, "wrong lists of names", "has %zu %s, but tf.entry_function names %zu",
           count, key, listed);
  return listed == count ? name_text(list->name) : text_of("");
}

// Empty if nothing names it. `tensor` is like "node:1".
static Text given_name(Encoder *encoder, const Attr *attrs, Text tensor) {
  Text node = text_split(&tensor, ':');
  if (encoder->is_literal) return node;
  Text path = path_name(encoder, dictionary_get(attrs, SAVED_MODEL_INDEX_PATH));
  if (path.size) return path;
  if (node.size && tensor.size && !text_is(tensor, "0"))
    return text_of(arena_format(&encoder->arena, "%.*s_%.*s", TEXT_ARGS(node), TEXT_ARGS(tensor)));
  const Attr *own = dictionary_get(attrs, "tf._user_specified_name");
  return !node.size && attr_is(own, ATTR_STRING) ? name_text(own->name) : node;
}

// Whoever runs the graph by its nodes must know of a name that is not the one they expect.
static void warn_if_renamed(const Body *body, const char *role, Text given, const Name *name) {
  if (body->scope->is_function || body->encoder->is_literal || body->encoder->has_signatures)
    return;
  Text own = name_text(name);
  text_take_prefix(&own, body->prefix);
  if (!text_equal(own, given))
    diagnose(body->encoder->context, SEVERITY_WARNING, body->func->location,
             "the %s '%.*s' is written as the node '%s'", role, TEXT_ARGS(given), name->data);
}

static PortNames name_ports(Body *body, bool are_outputs, size_t count) {
  Encoder *encoder = body->encoder;
  const char *role = are_outputs ? "output" : "input";
  const Name **names = ARENA_ARRAY(&encoder->arena, const Name *, count);
  Text *keys = ARENA_ARRAY(&encoder->arena, Text, count);
  Text tensors = listed_tensors(body, are_outputs ? "outputs" : "inputs", count);
  for (size_t i = 0; i < count; i++) {
    const Attr *attrs = (are_outputs ? func_result_attrs : func_argument_attrs)(body->func, i);
    Text given = given_name(encoder, attrs, text_split(&tensors, ',')), wanted = given;
    if (!given.size)
      wanted = encoder->is_literal ? name_text(symbol_name(body->func))
                                   : text_of(arena_format(&encoder->arena, "%s_%zu", role, i));
    keys[i] = wanted;
    names[i] = take_unique(body,
                           body->scope->is_function ? legal_port_name(encoder->context, wanted)
                                                    : legal_node_name(body, wanted),
                           "");
    if (given.size) warn_if_renamed(body, role, given, names[i]);
  }
  return (PortNames){names, keys};
}

void name_inputs_and_outputs(Body *body) {
  body->encoder->op = body->func;
  body->inputs = name_ports(body, false, type_inputs(func_type(body->func)).count);
  body->outputs = name_ports(body, true, type_results(func_type(body->func)).count);
}

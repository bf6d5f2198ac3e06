// accessors.h: a macro for each operand, result, attribute and region of each op, and a constant
// for each attribute's name. Macros, since thousands of inline functions would slow every build.
#include "utils/build/generate/generate.h"

typedef struct Accessors {
  Buffer *out;
  const char *prefix, *checked_op;
} Accessors;

static bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

// "tf.Conv2DBackpropInput" is "tf_conv2d_backprop_input".
static const char *snake_case(const char *name) {
  char *snake = arena_allocate_zeroed(&generator_arena, 2 * strlen(name) + 1), *next = snake;
  for (const char *c = name = c_identifier(name); *c; c++) {
    if (c > name && is_upper(*c) && (is_lower(c[-1]) || (c[-1] != '_' && is_lower(c[1]))))
      *next++ = '_';
    *next++ = (char)(is_upper(*c) ? *c | 0x20 : *c);
  }
  return snake;
}

static void define(const Accessors *accessors, const char *member, const char *body) {
  const char *name = FORMAT("%s_%s", accessors->prefix, member);
  // Two ops can spell one name, as tf.A's `b_c` and tf.AB's `c` do. Then neither may be used.
  if (is_first_sight(name))
    buffer_format(accessors->out, "#define %s(op) %s\n", name, body);
  else
    buffer_format(accessors->out, "#undef %s\n", name);
}

static void define_values(const Accessors *accessors, const OpMembers *members, bool are_results) {
  bool follows_list = false;
  for (size_t i = 0; i < members->values[are_results].count; i++) {
    Member value = members->values[are_results].items[i];
    const char *op = accessors->checked_op, *getter = are_results ? "op_result" : "op_operand";
    const char *segment = FORMAT("op_segment(%s, (ValueRef){%d, %zu})", op, are_results, i);
    bool is_list = strcmp(value.form, "ONE") != 0;
    bool is_taken =
        are_results && member_index(&members->values[0], value.name) < members->values[0].count;
    if (strcmp(value.name, "_") != 0)
      define(accessors, FORMAT("%s%s", snake_case(value.name), is_taken ? "_result" : ""),
             is_list        ? segment
             : follows_list ? FORMAT("%s(op, %s.start)", getter, segment)
                            : FORMAT("%s(%s, %zu)", getter, op, i));
    follows_list |= is_list;
  }
}

// One that has a plain C value reads as that, and as the attribute under a name that ends in _attr.
static void define_attr(const Accessors *accessors, Member attr) {
  const char *name = snake_case(attr.name);
  const char *arguments = FORMAT("(%s, \"%s\")", accessors->checked_op, attr.name);
  bool is_plain =
      text_list_contains(text_of("bool int float string type"), ' ', text_of(attr.form));
  if (is_plain) define(accessors, name, FORMAT("op_%s_attr%s", attr.form, arguments));
  define(accessors, is_plain ? FORMAT("%s_attr", name) : name, FORMAT("op_attr%s", arguments));
  write_key(accessors->out, attr.name);
}

void write_key(Buffer *out, const char *name) {
  const char *key = FORMAT("KEY_%s", c_identifier(name));
  if (is_first_sight(key)) buffer_format(out, "#define %s \"%s\"\n", key, name);
}

void write_accessors(Buffer *out, const char *op, const OpMembers *members) {
  Accessors accessors = {out, snake_case(op), FORMAT("op_as(op, OP_%s)", c_identifier(op))};
  define_values(&accessors, members, false);
  define_values(&accessors, members, true);
  for (size_t i = 0; i < members->attrs.count; i++)
    define_attr(&accessors, members->attrs.items[i]);
  for (size_t i = 0; i < members->regions.count; i++)
    if (strcmp(members->regions.items[i].form, "ONE") == 0)
      define(&accessors, snake_case(members->regions.items[i].name),
             FORMAT("op_region(%s, %zu)", accessors.checked_op, i));
}

// Reading and writing pipelines:
//   steps   ::= [step {',' step}]
//   step    ::= op-name '(' steps ')' | pass-name ['{' options '}']
//   options ::= {name ['=' value]}, with spaces between; a value may be in quotes or braces

#include "ir/support/suggest.h"
#include "passes/manager/pass_table.h"
#include "passes/manager/pipeline.h"

enum { DEEPEST_PIPELINE = 32 };

static Pipeline *new_pipeline(Context *context, Opcode anchor) {
  Pipeline *pipeline = ARENA_NEW(&context->arena, Pipeline);
  pipeline->anchor = anchor;
  return pipeline;
}

Pipeline *pipeline_create(Context *context) { return new_pipeline(context, OP_builtin_module); }

static Step *add_step(Context *context, Pipeline *pipeline) {
  Step *step = ARENA_NEW(&context->arena, Step);
  *(pipeline->last ? &pipeline->last->next : &pipeline->first) = step;
  pipeline->step_count++;
  return pipeline->last = step;
}

// Neighbours with one anchor merge, so that a function goes through all of them while it is hot.
static Pipeline *nest(Context *context, Pipeline *pipeline, Opcode anchor) {
  Pipeline *previous = pipeline->last ? pipeline->last->nested : NULL;
  if (previous && previous->anchor == anchor) return previous;
  return add_step(context, pipeline)->nested = new_pipeline(context, anchor);
}

static bool take_char(Text *rest, char c) {
  *rest = text_trim(*rest);
  if (!rest->size || rest->data[0] != c) return false;
  *rest = text_after(*rest, 1);
  return true;
}

// A list that is given again grows. Any other value is replaced.
static bool set_value(Context *context, const PassOption *option, Text text, OptionValue *value) {
  if (option->kind == OPTION_TEXTS && value->text && *value->text)
    text = text_of(arena_format(&context->arena, "%s%s%.*s", value->text, text.size ? "," : "",
                                TEXT_ARGS(text)));
  return option_parse(option, text, &context->arena, value);
}

static bool set_option(Context *context, PassInstance *instance, Text name, Text value) {
  const Pass *pass = instance->pass;
  const PassOption *option = pass_option(pass, name);
  if (option)
    return set_value(context, option, value, &instance->values[option - pass->options]) ||
           error_at(context, NOWHERE, "option '%s' of pass '%s' takes %s, not '%.*s'", option->name,
                    pass->name, option_expectation(option), TEXT_ARGS(value));
  Suggestion nearest = {.wrong = name};
  for (size_t i = 0; i < pass_option_count(pass); i++)
    suggestion_offer(&nearest, pass->options[i].name);
  return error_at(context, NOWHERE, "no such option '%.*s' for pass '%s'%s", TEXT_ARGS(name),
                  pass->name, suggestion_hint(&nearest, &context->arena));
}

static bool set_options(Context *context, PassInstance *instance, Text options) {
  size_t count = pass_option_count(instance->pass);
  instance->values = ARENA_ARRAY(&context->arena, OptionValue, count);
  while ((options = text_trim(options)).size) {
    Text value = take_balanced(&options, " \t\n"), name = text_split(&value, '=');
    if (!set_option(context, instance, name, without_wrapping(value))) return false;
  }
  for (size_t i = 0; i < count; i++) {
    const PassOption *option = &instance->pass->options[i];
    if (!instance->values[i].text)
      set_value(context, option, text_of(option->fallback), &instance->values[i]);
  }
  return true;
}

static bool add_steps(Context *context, Pipeline *pipeline, Text text, unsigned depth);

bool pipeline_add_pass(Context *context, Pipeline *pipeline, Text name, Text options) {
  PassInstance instance = {.pass = pass_find(name)};
  if (!instance.pass) return report_unknown_pass(context, name);
  if (!set_options(context, &instance, options)) return false;
  if (instance.pass->expand) {
    Buffer expansion = {0};
    instance.pass->expand(&instance, &expansion);
    bool is_added = add_steps(context, pipeline, buffer_text(&expansion), 0);
    buffer_free(&expansion);
    return is_added;
  }
  Opcode anchor = instance.pass->anchor;
  if (anchor == OP_builtin_module && pipeline->anchor == OP_func_func)
    return error_at(
        context, NOWHERE,
        "can't add pass '%s' restricted to 'builtin.module' on a pipeline for 'func.func'",
        instance.pass->name);
  if (anchor == OP_func_func && pipeline->anchor == OP_builtin_module)
    pipeline = nest(context, pipeline, anchor);
  size_t count = 0;
  while (instance.pass->statistics && instance.pass->statistics[count].name) count++;
  instance.counts = ARENA_ARRAY(&context->arena, _Atomic size_t, count);
  add_step(context, pipeline)->instance = instance;
  return true;
}

static bool add_nested_steps(Context *context, Pipeline *pipeline, Text name, Text steps,
                             unsigned depth) {
  const OpDef *anchor = op_def_find(name);
  if (!text_is(name, "any") && (!anchor || !(anchor->traits & TRAIT_ISOLATED)))
    return error_at(context, NOWHERE,
                    "cannot run a pipeline on '%.*s'; use 'builtin.module', 'func.func' or 'any'",
                    TEXT_ARGS(name));
  if (depth == DEEPEST_PIPELINE)
    return error_at(context, NOWHERE, "the pipeline nests deeper than %d levels", DEEPEST_PIPELINE);
  return add_steps(context, nest(context, pipeline, anchor ? anchor->opcode : OP_UNKNOWN), steps,
                   depth + 1);
}

static bool add_steps(Context *context, Pipeline *pipeline, Text text, unsigned depth) {
  while ((text = text_trim(text)).size) {
    Text name = text_trim(take_balanced(&text, ",({)}"));
    char closer = (char)(take_char(&text, '(') ? ')' : take_char(&text, '{') ? '}' : 0);
    Text inside = closer ? take_balanced(&text, closer == ')' ? ")" : "}") : text_of("");
    if (closer && !take_char(&text, closer))
      return error_at(context, NOWHERE, "missing '%c' after '%.*s' in the pipeline", closer,
                      TEXT_ARGS(name));
    if (!take_char(&text, ',') && text.size)
      return error_at(context, NOWHERE, "expected ',' in the pipeline before '%.*s'",
                      TEXT_ARGS(text));
    if (closer == ')' ? !add_nested_steps(context, pipeline, name, inside, depth)
                      : !pipeline_add_pass(context, pipeline, name, inside))
      return false;
  }
  return true;
}

bool pipeline_add_text(Context *context, Pipeline *pipeline, Text text) {
  Text rest = text, name = text_trim(take_balanced(&rest, ",({"));
  if ((text_is(name, "builtin.module") || text_is(name, "any")) && take_char(&rest, '(')) {
    Text inside = take_balanced(&rest, ")");
    if (take_char(&rest, ')') && !rest.size) text = inside;
  }
  return add_steps(context, pipeline, text, 0);
}

static void print_instance(const PassInstance *instance, Buffer *out) {
  size_t count = 0;
  buffer_append_string(out, instance->pass->name);
  for (size_t i = 0; i < pass_option_count(instance->pass); i++) {
    const PassOption *option = &instance->pass->options[i];
    const char *value = instance->values[i].text;
    if (option->is_quiet && strcmp(value, option->fallback) == 0) continue;
    buffer_format(out, strchr(value, ' ') ? "%c%s={%s}" : "%c%s=%s", count++ ? ' ' : '{',
                  option->name, value);
  }
  if (count) buffer_append_char(out, '}');
}

static void print_steps(const Pipeline *pipeline, bool is_indented, size_t depth, Buffer *out) {
  buffer_format(out, "%s(", pipeline->anchor ? op_defs[pipeline->anchor].name : "any");
  for (const Step *step = pipeline->first; step; step = step->next) {
    if (is_indented) buffer_format(out, "\n%*s", (int)(2 * depth + 2), "");
    if (step->nested)
      print_steps(step->nested, is_indented, depth + 1, out);
    else
      print_instance(&step->instance, out);
    if (step->next) buffer_append_char(out, ',');
  }
  if (is_indented) buffer_format(out, "\n%*s", (int)(2 * depth), "");
  buffer_append_char(out, ')');
}

void pipeline_print(const Pipeline *pipeline, Buffer *out) { print_steps(pipeline, false, 0, out); }

void pipeline_print_indented(const Pipeline *pipeline, Buffer *out) {
  print_steps(pipeline, true, 0, out);
}

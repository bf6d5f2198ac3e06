// Defining rules, and asking about them.
#include "utils/shell/commands.h"

static void explain(Session *session, const Rule *rule) {
  Context *context = session->context;
  size_t reported = context->diagnostics.count;
  explain_why_not(context, session->rules.library, rule, session_now(session)->module);
  for (size_t i = reported; i < context->diagnostics.count; i++)
    diagnostic_render(context, &context->diagnostics.items[i], session->screen.uses_color,
                      &session->screen.text);
  context->diagnostics.count = reported;
}

bool command_why(Session *session, Text name) {
  const Rule *rule = rule_library_find(session->rules.library, session->context, name);
  if (rule) explain(session, rule);
  return rule != NULL;
}

static bool try_rule(Session *session, const Rule *rule) {
  Buffer *out = &session->screen.text;
  size_t size = out->size;
  Tracer tracer;
  tracer_start(&tracer, session->context, out, session->screen.uses_color);
  tracer.only_rule = rule->name;
  const char *pass =
      arena_format(&session->context->arena, "canonicalize=enable-patterns=%s", rule->name);
  Op *trial =
      session_transform(session, session->depth - 1, &(WordVector){&pass, 1}, &tracer.observer);
  tracer_free(&tracer);
  if (!trial) {
    out->size = size;
    return false;
  }
  op_erase(session->context, trial);
  size_t count = tracer.rewrite_count;
  if (!count) explain(session, rule);
  buffer_format(out, "%s is defined, and would fire %zu time%s%s\n", rule->name, count,
                plural_ending(count), count ? "; 'canonicalize' applies it" : "");
  return true;
}

static void remember(Session *session, TypedRule rule) {
  size_t index = 0;
  while (index < session->typed_rules.count && session->typed_rules.items[index].name != rule.name)
    index++;
  if (index == session->typed_rules.count) vector_push(&session->typed_rules, rule);
  session->typed_rules.items[index] = rule;
  session->rule_edits++;
  session->saved_rules = NULL;
}

static bool define_rule(Session *session, Text text) {
  Context *context = session->context;
  if (text_starts_with(text, "("))
    text = text_of(
        arena_format(&context->arena, "Rule%zu: %.*s", session->rule_edits + 1, TEXT_ARGS(text)));
  Source *source = source_from_text("<rule>", text);
  context_add_source(context, source);
  if (!rule_library_load(session->rules.library, context, source, true)) return false;
  const Rule *rule =
      rule_library_find(session->rules.library, context, text_trim(text_split(&text, ':')));
  if (!rule) return false;
  remember(session, (TypedRule){name_of(context, rule->name), source->text});
  if (session->depth) return try_rule(session, rule);
  buffer_format(&session->screen.text, "%s is defined\n", rule->name);
  return true;
}

bool command_rule(Session *session, Text text) {
  Buffer *out = &session->screen.text;
  if (!text.size) {
    for (size_t i = 0; i < session->typed_rules.count; i++)
      buffer_format(out, "%.*s\n", TEXT_ARGS(session->typed_rules.items[i].text));
    if (!session->typed_rules.count)
      buffer_append_string(
          out, "no rule has been typed; try: rule AbsTwice: (tf.Abs (tf.Abs x)) => (tf.Abs x)\n");
    return true;
  }
  if (!text_is_identifier(text)) return define_rule(session, text);
  const Rule *rule = rule_library_find(session->rules.library, session->context, text);
  if (rule) describe_rule(rule, out);
  return rule != NULL;
}

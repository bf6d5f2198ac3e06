#include "parser/seams.h"

#include "parser/bindings.h"

// A name that the stretch defines.
typedef struct Definition {
  const Binding *name;
  Value *first;
  uint32_t count;
} Definition;

void seam_open(Parser *parser) {
  parser->scopes->seam++;
  scope_open(parser);
}

bool seam_close(Parser *parser, Seam *seam) {
  Scopes *scopes = parser->scopes;
  if (scopes->blocks.count) return false;
  for (size_t i = 0; i < scopes->ever_defined.count; i++) {
    const Binding *name = scopes->ever_defined.items[i];
    if (name->first)
      vector_push(&seam->definitions, (Definition){name, name->first, name->count});
    else
      vector_push(&seam->inner_names, name);
  }
  for (size_t i = 0; i < scopes->forward.count; i++) {
    ForwardValue *forward = scopes->forward.items[i];
    if (!forward->is_resolved) vector_push(&seam->free_values, forward);
    forward->binding->forward = NULL;
  }
  scopes->ever_defined.count = scopes->forward.count = 0;
  table_free(&scopes->forward_by_name);
  return scope_close(parser, false);
}

// Null unless it is defined, with the type that the stretch expects.
static Value *value_for(Parser *parser, const ForwardValue *forward) {
  const Binding *binding = binding_like(parser, forward->binding);
  if (!binding->first || forward->index >= binding->count) return NULL;
  Value *value = binding->first + forward->index;
  return value->type == forward->stand_in.value.type ? value : NULL;
}

// The order of uses reaches the output, so the stand-in's go in front as they are.
static void take_uses(Value *value, Value *stand_in) {
  Use **end = &stand_in->first_use;
  for (; *end; end = &(*end)->next) (*end)->value = value;
  if ((*end = value->first_use)) (*end)->link = end;
  if ((value->first_use = stand_in->first_use)) value->first_use->link = &value->first_use;
}

static bool is_taken(const Binding *binding) { return binding->first || binding->forward; }

static bool define_all(Parser *parser, const Seam *seam) {
  Scopes *scopes = parser->scopes;
  size_t defined_before = scopes->defined.count;
  bool has_names = defined_before || scopes->forward.count;
  for (size_t i = 0; has_names && i < seam->inner_names.count; i++)
    if (is_taken(binding_like(parser, seam->inner_names.items[i]))) return false;
  for (size_t i = 0; i < seam->definitions.count; i++) {
    const Definition *definition = &seam->definitions.items[i];
    Binding *binding = binding_like(parser, definition->name);
    if (is_taken(binding)) {
      while (scopes->defined.count > defined_before) vector_pop(&scopes->defined)->first = NULL;
      return false;
    }
    binding_define(scopes, binding, definition->first, definition->count);
  }
  return true;
}

bool seam_join(Parser *parser, const Seam *seam) {
  for (size_t i = 0; i < seam->free_values.count; i++)
    if (!value_for(parser, seam->free_values.items[i])) return false;
  if (!define_all(parser, seam)) return false;
  for (size_t i = 0; i < seam->free_values.count; i++) {
    ForwardValue *forward = seam->free_values.items[i];
    take_uses(value_for(parser, forward), &forward->stand_in.value);
  }
  return true;
}

void seam_free(Seam *seam) {
  vector_free(&seam->definitions);
  vector_free(&seam->inner_names);
  vector_free(&seam->free_values);
}

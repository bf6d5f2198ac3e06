#include "utils/shell/session.h"

#include "ir/core/clone.h"
#include "ir/core/walk.h"

void session_push(Session *session, Snapshot snapshot) {
  while (session->snapshots.count > session->depth) {
    Snapshot undone = vector_pop(&session->snapshots);
    op_erase(session->context, undone.module);
    vector_free(&undone.passes);
  }
  snapshot.command = session->command;
  snapshot.rule_edits = session->rule_edits;
  vector_push(&session->snapshots, snapshot);
  session->depth++;
}

// `copies` takes each op to its copy.
static void copy_use_order(const Value *original, const Map *copies) {
  VECTOR(Use *) uses = {0};
  FOR_EACH_USE(use, original) {
    Op *copy = map_get(copies, use->user);
    bool is_operand = original->type != NULL;
    vector_push(&uses, is_operand ? &copy->operands[use_index(use)]
                                  : op_successor_use(copy, successor_index(use)));
  }
  while (uses.count) {
    Use *use = vector_pop(&uses);
    use_set(use, use->value);
  }
  vector_free(&uses);
}

// The order of uses steers rewriting, and a plain clone would reset it to that of the text.
Op *session_copy(const Session *session, size_t snapshot) {
  const Op *module = session->snapshots.items[snapshot].module;
  Map copies = {0};
  Op *root = op_clone(session->context, module, &copies), *copy = root;
  FOR_EACH_OP_UNDER(op, module) {
    map_set(&copies, op, copy);
    copy = op_next_preorder(copy, root);
  }
  FOR_EACH_OP_UNDER(op, module) {
    for (size_t i = 0; i < op->result_count; i++) copy_use_order(op_result(op, i), &copies);
    for (size_t i = 0; i < op->region_count; i++) {
      FOR_EACH_BLOCK(block, op_region(op, i)) {
        copy_use_order(&block->label, &copies);
        for (size_t j = 0; j < block->argument_count; j++)
          copy_use_order(block->arguments[j], &copies);
      }
    }
  }
  map_free(&copies);
  return root;
}

static bool is_repeatable(const Session *session, const Snapshot *snapshot) {
  return snapshot->passes.count && !snapshot->rewrite_limit &&
         snapshot->rule_edits == session->rule_edits;
}

size_t session_route(const Session *session, WordVector *passes) {
  const Snapshot *snapshots = session->snapshots.items;
  VECTOR(size_t) steps = {0};
  size_t origin = session->depth - 1;
  for (; is_repeatable(session, &snapshots[origin]); origin = snapshots[origin].base)
    vector_push(&steps, origin);
  while (steps.count) {
    const WordVector *step = &snapshots[vector_pop(&steps)].passes;
    for (size_t i = 0; i < step->count; i++) vector_push(passes, step->items[i]);
  }
  vector_free(&steps);
  return origin;
}

Buffer session_print(const Session *session, const Op *op) {
  Buffer text = {0};
  print_ir(session->context, op, &session->flags->print, &text);
  buffer_text(&text);
  return text;
}

bool session_error(const Session *session, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vdiagnose(session->context, SEVERITY_ERROR, NOWHERE, format, arguments);
  va_end(arguments);
  return false;
}

bool session_show(Session *session) {
  Context *context = session->context;
  Screen *screen = &session->screen;
  Buffer errors = {0}, *out = screen->is_terminal ? &screen->text : &errors;
  for (size_t i = 0; i < context->diagnostics.count; i++) {
    const Diagnostic *diagnostic = &context->diagnostics.items[i];
    if (session->script_line && diagnostic->severity == SEVERITY_ERROR &&
        !diagnostic->location.position)
      buffer_format(out, "<stdin>:%zu:1: ", session->script_line);
    diagnostic_render(context, diagnostic, screen->uses_color, out);
  }
  context->diagnostics.count = 0;
  bool is_shown = screen_show(screen);
  fwrite(buffer_text(&errors).data, 1, errors.size, stderr);
  buffer_free(&errors);
  return is_shown;
}

void session_free(Session *session) {
  for (size_t i = 0; i < session->snapshots.count; i++)
    vector_free(&session->snapshots.items[i].passes);
  vector_free(&session->snapshots);
  vector_free(&session->typed_rules);
  buffer_free(&session->screen.text);
  rule_setup_close(&session->rules);
}

// Moving among the snapshots.
#include "utils/lit_tools/command_line.h"
#include "utils/lit_tools/run_lines.h"
#include "utils/shell/commands.h"

static bool report_move(Session *session, const char *verb, const Snapshot *snapshot) {
  buffer_format(&session->screen.text, "%s '%s': ", verb, snapshot->command);
  describe_size(session_now(session)->module, &session->screen.text);
  buffer_append_char(&session->screen.text, '\n');
  return true;
}

bool command_undo(Session *session, Text arguments) {
  if (session->depth == 1) return session_error(session, "there is nothing to undo");
  return report_move(session, "undid", &session->snapshots.items[--session->depth]);
}

bool command_redo(Session *session, Text arguments) {
  if (session->depth == session->snapshots.count)
    return session_error(session, "there is nothing to redo");
  return report_move(session, "redid", &session->snapshots.items[session->depth++]);
}

static void show_command_line(Session *session) {
  Buffer *out = &session->screen.text;
  Flags flags = *session->flags;
  flags.passes = (WordVector){0};
  flags.reading = (InputOptions){0};
  size_t origin = session_route(session, &flags.passes);
  const char *path = session->snapshots.items[origin].path;
  bool has_unsaved_rules = session->typed_rules.count && !session->saved_rules;
  if (!path) buffer_format(out, "With step %zu saved as input.mlir:\n", origin + 1);
  if (has_unsaved_rules) buffer_append_string(out, "After 'save typed.rules':\n");
  buffer_append_string(out, "tfopt-c");
  append_shell_word(out, text_of(path ? path : "input.mlir"));
  write_command_flags(&flags, NULL, out);
  if (session->typed_rules.count)
    append_shell_word(
        out, text_of(arena_format(&session->context->arena, "--rules=%s",
                                  has_unsaved_rules ? "typed.rules" : session->saved_rules)));
  buffer_append_char(out, '\n');
  vector_free(&flags.passes);
}

bool command_history(Session *session, Text arguments) {
  Buffer *out = &session->screen.text;
  for (size_t i = 0; i < session->snapshots.count; i++) {
    const Snapshot *snapshot = &session->snapshots.items[i];
    buffer_format(out, "%c%3zu  %s  (", i + 1 == session->depth ? '>' : ' ', i + 1,
                  snapshot->command);
    describe_size(snapshot->module, out);
    buffer_append_string(out, i < session->depth ? ")\n" : "; undone)\n");
  }
  show_command_line(session);
  return true;
}

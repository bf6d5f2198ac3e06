// Lines typed at the shell, each completed and then run. Commands that touch files or start
// processes are only completed.
#include "fuzzing.h"
#include "utils/shell/command_text.h"
#include "utils/shell/commands.h"
#include "utils/shell/completion.h"

static const char program[] =
    "func.func private @g(%x: tensor<?xf32>) -> tensor<?xf32> { return %x : tensor<?xf32> }\n"
    "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
    "  %0 = call @g(%x) : (tensor<?xf32>) -> tensor<?xf32>\n"
    "  %1 = \"tf.Add\"(%0, %x) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>\n"
    "  return %1 : tensor<?xf32>\n"
    "}\n";

static void type_line(Session *session, Text line) {
  Completions completions = complete(session, line);
  completions_free(&completions);
  for (Text rest = line; rest.size;) word_as_path(session->context, take_listed_value(&rest));
  Text rest = line;
  const Command *command = command_find(take_shell_word(&rest));
  if (command && (command->operand == TAKES_PATH || command->run == command_run ||
                  command->run == command_check))
    return;
  if (is_command_line(line))
    session_execute(session, line);
  else
    session_paste(session, line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const sig_atomic_t never;
  Context *context = new_context();
  Session session = {context, &(Flags){0}, .screen.is_terminal = true, .is_interrupted = &never};
  rule_setup_open(&session.rules, context, session.flags, false);
  session_paste(&session, text_of(program));
  for (Text rest = {(const char *)data, size}; rest.size;)
    type_line(&session, text_split(&rest, '\n'));
  session_free(&session);
  context_destroy(context);
  return 0;
}

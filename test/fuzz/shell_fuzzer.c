// Lines typed at the shell. Commands that touch files are parsed but not run.
#include "fuzzing.h"
#include "utils/shell/command_text.h"
#include "utils/shell/commands.h"

static const char program[] =
    "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
    "  %0 = \"tf.Neg\"(%x) : (tensor<2xf32>) -> tensor<2xf32>\n"
    "  %1 = \"tf.Neg\"(%0) : (tensor<2xf32>) -> tensor<2xf32>\n"
    "  return %1 : tensor<2xf32>\n"
    "}\n";

static void type_line(Session *session, Text line) {
  session->command = arena_copy_string(&session->context->arena, line.data, line.size);
  Text rest = text_of(session->command);
  const Command *command = command_find(take_shell_word(&rest));
  if (command && (command->operand == TAKES_PATH || command->run == command_reload))
    word_as_path(session->context, take_shell_word(&rest));
  else if (!text_find(line, ".npy"))
    session_execute(session, text_of(session->command));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const sig_atomic_t never = 0;
  Context *context = new_context();
  Flags flags;
  flags_parse(context, &flags, 1, (char *[]){"tfopt-c", NULL});
  Session session = {context, &flags, .is_interrupted = &never, .command = "paste"};
  rule_setup_open(&session.rules, context, &flags, false);
  session_paste(&session, text_of(program));
  for (Text rest = {(const char *)data, size}; rest.size;)
    type_line(&session, text_split(&rest, '\n'));
  session_free(&session);
  flags_free(&flags);
  context_destroy(context);
  return 0;
}

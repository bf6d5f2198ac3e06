#include "utils/driver/modes.h"

#include <unistd.h>

#include "utils/driver/batch.h"
#include "utils/lit_tools/lit_tools.h"
#include "utils/reduce/reduce.h"
#include "utils/shell/shell.h"

// Lists of flags, each followed by a space.
#define PARSING "pasted allow-unregistered-dialect mlir-disable-threading "
#define REWRITING "pass-pipeline rules strict-math lint "
#define PRINTING                                                       \
  "mlir-print-op-generic mlir-print-debuginfo mlir-print-local-scope " \
  "mlir-elide-elementsattrs-if-larger mlir-print-elementsattrs-with-hex-if-larger "
#define TESTING "o split-input-file verify-diagnostics "
#define WATCHING                                                                               \
  "verify-each verify-roundtrip output-split-marker mlir-print-ir-before mlir-print-ir-after " \
  "mlir-print-ir-before-all mlir-print-ir-after-all mlir-print-ir-after-change "               \
  "mlir-print-ir-after-failure mlir-print-ir-module-scope check-equivalence seed "

typedef struct Mode {
  const char *name, *heeded;
  bool takes_passes;
  bool (*run)(Context *context, const Flags *flags, OutputFile *output);
} Mode;

static const Mode emitting = {"emit-checks", PARSING REWRITING PRINTING TESTING, true,
                              run_lit_tool};
static const Mode updating = {"update-checks", "", false, run_lit_tool};
static const Mode linting = {"lint-checks", "", false, run_lit_tool};
static const Mode reducing = {"reduce", PARSING PRINTING "o reduce-timeout ", false, run_reducer};
static const Mode conversing = {"i", PARSING PRINTING "rules strict-math lint seed ", true,
                                run_shell};

static const char *first_unheeded(const Flags *flags, const Mode *mode) {
  for (size_t i = 0; i < flags->given.count; i++) {
    const char *name = flags->given.items[i];
    if (strcmp(name, mode->name) != 0 &&
        !text_list_contains(text_of(mode->heeded), ' ', text_of(name)))
      return name;
  }
  return !mode->takes_passes && flags->passes.count ? flags->passes.items[0] : NULL;
}

const char *flag_beyond_printing_ir(const Flags *flags) {
  return first_unheeded(flags, &(Mode){"", PARSING REWRITING PRINTING TESTING WATCHING, true});
}

static const Mode *choose_mode(const Flags *flags) {
  bool is_plain = !flags->given.count && !flags->passes.count && !flags->names_input;
  if (flags->is_interactive || (is_plain && isatty(STDIN_FILENO))) return &conversing;
  if (flags->check_style) return &emitting;
  if (flags->updates_checks) return &updating;
  if (flags->lints_checks) return &linting;
  return flags->reduce_command ? &reducing : NULL;
}

bool run_mode(Context *context, const Flags *flags, OutputFile *output) {
  const Mode *mode = choose_mode(flags);
  if (!mode && flags->reduce_timeout)
    return error_at(context, NOWHERE, "--reduce-timeout needs --reduce");
  if (!mode) return run_batch(context, flags, output);
  const char *unheeded = first_unheeded(flags, mode);
  if (!unheeded) return mode->run(context, flags, output);
  return error_at(context, NOWHERE, "%s%s cannot be used with %s%s", unheeded[1] ? "--" : "-",
                  unheeded, mode->name[1] ? "--" : "-", mode->name);
}

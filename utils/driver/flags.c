#include "utils/driver/flags.h"

#include "passes/manager/pass_table.h"

typedef enum FlagKind { FLAG_SWITCH, FLAG_TEXT, FLAG_LIST } FlagKind;

typedef struct Flag {
  const char *name;
  FlagKind kind;
  size_t offset;        // of its field in Flags
  const char *operand;  // for the help
  const char *help;
} Flag;

#define FIELD(name) offsetof(Flags, name)

static const Flag known_flags[] = {
    {"o", FLAG_TEXT, FIELD(output), "FILE", "Write the result to FILE"},
    {"pass-pipeline", FLAG_TEXT, FIELD(pass_pipeline), "TEXT",
     "Run a pipeline such as 'builtin.module(func.func(cse))'"},
    {"rules", FLAG_LIST, FIELD(rule_files), "FILE", "Add the rules in FILE to the built-in ones"},
    {"strict-math", FLAG_SWITCH, FIELD(is_strict_math), NULL,
     "Apply no rule that could change rounding, NaN, infinity or signed zero"},
    {"split-input-file", FLAG_SWITCH, FIELD(splits_input), NULL,
     "Process each part between '// -----' lines on its own"},
    {"verify-diagnostics", FLAG_SWITCH, FIELD(verifies_diagnostics), NULL,
     "Check diagnostics against expected-* comments"},
    {"allow-unregistered-dialect", FLAG_SWITCH, FIELD(context.allows_unregistered_dialects), NULL,
     "Accept ops, types and attributes of unknown dialects"},
    {"mlir-print-op-generic", FLAG_SWITCH, FIELD(print.is_generic), NULL,
     "Print every op in the generic form"},
    {"mlir-print-debuginfo", FLAG_SWITCH, FIELD(print.prints_locations), NULL, "Print locations"},
    {"help", FLAG_SWITCH, FIELD(shows_help), NULL, "Show this help"},
    {"version", FLAG_SWITCH, FIELD(shows_version), NULL, "Show the version"},
};

static const Location nowhere;

static const Flag *find_flag(Text name) {
  for (size_t i = 0; i < COUNT_OF(known_flags); i++)
    if (text_is(name, known_flags[i].name)) return &known_flags[i];
  return NULL;
}

// `value` is null if the flag was given alone.
static bool set_flag(Context *context, Flags *flags, const Flag *flag, const char *value) {
  void *field = (char *)flags + flag->offset;
  if (flag->kind == FLAG_TEXT) *(const char **)field = value;
  if (flag->kind == FLAG_LIST && value) vector_push((WordVector *)field, value);
  if (flag->kind != FLAG_SWITCH) {
    return value || error_at(context, nowhere, "--%s needs a value: %s", flag->name, flag->operand);
  }
  *(bool *)field = !value || strcmp(value, "true") == 0 || strcmp(value, "1") == 0;
  return *(bool *)field || strcmp(value, "false") == 0 || strcmp(value, "0") == 0 ||
         error_at(context, nowhere, "--%s takes true or false, not '%s'", flag->name, value);
}

bool flags_parse(Context *context, Flags *flags, int argc, char **argv) {
  *flags = (Flags){.output = "-"};
  for (int i = 1; i < argc; i++) {
    const char *word = argv[i];
    if (word[0] != '-' || !word[1]) {
      if (flags->input)
        return error_at(context, nowhere, "more than one input file: '%s' and '%s'", flags->input,
                        word);
      flags->input = word;
      continue;
    }
    word += word[1] == '-' ? 2 : 1;
    const char *equals = strchr(word, '='), *value = equals ? equals + 1 : NULL;
    const Flag *flag = find_flag(equals ? text_between(word, equals) : text_of(word));
    if (flag && flag->kind != FLAG_SWITCH && !value && i + 1 < argc) value = argv[++i];
    if (!flag) vector_push(&flags->passes, word);
    if (flag && !set_flag(context, flags, flag, value)) return false;
  }
  if (!flags->input) flags->input = "-";
  flags->context.tracks_locations = flags->print.prints_locations;
  return !flags->pass_pipeline || !flags->passes.count ||
         error_at(context, nowhere,
                  "--pass-pipeline cannot be used with individual pass flags such as --%s",
                  flags->passes.items[0]);
}

void flags_free(Flags *flags) {
  vector_free(&flags->passes);
  vector_free(&flags->rule_files);
}

static void print_entry(Buffer *out, const char *lead, const char *name, const char *operand,
                        const char *help) {
  enum { HELP_COLUMN = 42 };
  size_t width = strlen(lead) + strlen(name) + (operand ? strlen(operand) + 1 : 0);
  buffer_format(out, "%s%s%s%s", lead, name, operand ? "=" : "", operand ? operand : "");
  if (width + 2 > HELP_COLUMN) {
    buffer_append_char(out, '\n');
    width = 0;
  }
  buffer_append_repeated(out, ' ', HELP_COLUMN - width);
  buffer_format(out, "%s\n", help);
}

void flags_print_help(Buffer *out) {
  buffer_append_string(
      out,
      "Usage: tfopt-c [FLAGS] [PASSES] [FILE]\n\n"
      "Reads TensorFlow MLIR from FILE or standard input, runs the passes in order, and prints\n"
      "the result. Every flag takes one dash or two.\n\nFlags:\n");
  for (const Flag *flag = known_flags; flag < known_flags + COUNT_OF(known_flags); flag++)
    print_entry(out, flag->name[1] ? "  --" : "  -", flag->name, flag->operand, flag->help);
  buffer_append_string(out, "\nPasses (options are written --pass='name=value name=value'):\n");
  for (const Pass *const *pass = all_passes; *pass; pass++) {
    print_entry(out, "  --", (*pass)->name, NULL, (*pass)->summary);
    for (const PassOption *option = (*pass)->options; option && option->name; option++)
      print_entry(out, "      ", option->name, option->fallback, option->help);
  }
}

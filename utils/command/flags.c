#include "utils/command/flags.h"

#include <errno.h>
#include <unistd.h>

#include "ir/support/suggest.h"
#include "passes/manager/pass_table.h"
#include "utils/command/response_file.h"

typedef enum FlagKind {
  FLAG_SWITCH,
  FLAG_TEXT,
  FLAG_OPTIONAL_TEXT,  // given alone, it stands for its operand
  FLAG_LIST,
  FLAG_LIMIT,
} FlagKind;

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
    {"i", FLAG_SWITCH, FIELD(is_interactive), NULL, "Start the shell, on FILE if one is given"},
    {"pass-pipeline", FLAG_TEXT, FIELD(pass_pipeline), "TEXT",
     "Run a pipeline such as 'builtin.module(func.func(cse))'"},
    {"rules", FLAG_LIST, FIELD(rule_files), "FILE", "Add the rules in FILE to the built-in ones"},
    {"strict-math", FLAG_SWITCH, FIELD(is_strict_math), NULL,
     "Apply no rule that could change rounding, NaN, infinity or signed zero"},
    {"list-rules", FLAG_SWITCH, FIELD(lists_rules), NULL, "Print every rule and helper"},
    {"trace-rewrites", FLAG_SWITCH, FIELD(traces_rewrites), NULL,
     "Print each rewrite to standard error"},
    {"why-not", FLAG_LIST, FIELD(why_not), "RULE", "After the passes, say why RULE does not fire"},
    {"run", FLAG_TEXT, FIELD(run.function), "FUNCTION",
     "After the passes, run FUNCTION and print its results"},
    {"arg", FLAG_LIST, FIELD(run.arguments), "VALUE",
     "An argument, or NAME=VALUE: a dense attribute, a .npy or .npz file, or 'random'"},
    {"save-results", FLAG_TEXT, FIELD(run.npy_prefix), "PREFIX",
     "Write the results of --run to PREFIX0.npy, PREFIX1.npy and so on"},
    {"check-equivalence", FLAG_SWITCH, FIELD(run.checks_equivalence), NULL,
     "Run each function before and after the passes, and compare"},
    {"check-rules", FLAG_OPTIONAL_TEXT, FIELD(run.checked_rules), "all",
     "Test every rule, or the one named, on small programs"},
    {"seed", FLAG_LIMIT, FIELD(run.seed), "N",
     "Choose other random inputs for running and checking"},
    {"split-input-file", FLAG_OPTIONAL_TEXT, FIELD(reading.split_marker), SPLIT_MARKER,
     "Process each part between marker lines on its own"},
    {"output-split-marker", FLAG_TEXT, FIELD(output_marker), "TEXT",
     "Put TEXT between the parts of the output"},
    {"pasted", FLAG_SWITCH, FIELD(reading.is_pasted), NULL,
     "Find the IR in a log, Markdown, pass dumps or a few loose ops"},
    {"lint", FLAG_SWITCH, FIELD(context.lints), NULL, "Warn of misspelt ops and attributes"},
    {"verify-diagnostics", FLAG_OPTIONAL_TEXT, FIELD(verified_diagnostics), "all",
     "Check diagnostics against expected-* comments: all, or only-expected"},
    {"verify-each", FLAG_SWITCH, FIELD(verifies_each), NULL,
     "Verify after every pass (the default); =false verifies only at the end"},
    {"verify-roundtrip", FLAG_SWITCH, FIELD(verifies_roundtrip), NULL,
     "Check that the input and the result read back as printed"},
    {"allow-unregistered-dialect", FLAG_SWITCH, FIELD(context.allows_unregistered_dialects), NULL,
     "Accept ops, types and attributes of unknown dialects"},
    {"mlir-print-op-generic", FLAG_SWITCH, FIELD(print.is_generic), NULL,
     "Print every op in the generic form"},
    {"mlir-print-debuginfo", FLAG_SWITCH, FIELD(print.prints_locations), NULL, "Print locations"},
    {"mlir-print-local-scope", FLAG_SWITCH, FIELD(print.is_local_scope), NULL, "Print no aliases"},
    {"mlir-elide-elementsattrs-if-larger", FLAG_LIMIT, FIELD(print.elision), "N",
     "Leave out the contents of constants with more than N elements"},
    {"mlir-print-elementsattrs-with-hex-if-larger", FLAG_LIMIT, FIELD(print.hex), "N",
     "Print constants with more than N elements as hex (100; -1 for never)"},
    {"mlir-print-ir-before", FLAG_LIST, FIELD(dumps.before), "PASSES",
     "Dump the IR before these passes"},
    {"mlir-print-ir-after", FLAG_LIST, FIELD(dumps.after), "PASSES",
     "Dump the IR after these passes"},
    {"mlir-print-ir-before-all", FLAG_SWITCH, FIELD(dumps.before_all), NULL,
     "Dump the IR before every pass"},
    {"mlir-print-ir-after-all", FLAG_SWITCH, FIELD(dumps.after_all), NULL,
     "Dump the IR after every pass"},
    {"mlir-print-ir-after-change", FLAG_SWITCH, FIELD(dumps.after_change), NULL,
     "Dump only after a pass that changed it"},
    {"mlir-print-ir-after-failure", FLAG_SWITCH, FIELD(dumps.after_failure), NULL,
     "Dump only after a pass that failed"},
    {"mlir-print-ir-module-scope", FLAG_SWITCH, FIELD(dumps.shows_module), NULL,
     "Dump the whole module, not just the function"},
    {"mlir-timing", FLAG_SWITCH, FIELD(reports_timing), NULL,
     "Report the time that each stage takes"},
    {"mlir-disable-threading", FLAG_SWITCH, FIELD(disables_threading), NULL, "Use one thread"},
    {"dump-pass-pipeline", FLAG_SWITCH, FIELD(dumps_pipeline), NULL,
     "Show the pipeline before running it"},
    {"emit-checks", FLAG_OPTIONAL_TEXT, FIELD(check_style), "next",
     "Print a lit test of the passes; =dag leaves order free where it can"},
    {"update-checks", FLAG_SWITCH, FIELD(updates_checks), NULL,
     "Regenerate the checks of each FILE in place, from its RUN lines"},
    {"lint-checks", FLAG_SWITCH, FIELD(lints_checks), NULL,
     "Report directives in each FILE that check nothing"},
    {"reduce", FLAG_TEXT, FIELD(reduce_command), "COMMAND",
     "Shrink the IR while COMMAND, given its path, exits 0"},
    {"reduce-timeout", FLAG_TEXT, FIELD(reduce_timeout), "SECONDS",
     "Give up on each try of COMMAND after this long (10)"},
    {"list-passes", FLAG_SWITCH, FIELD(lists_passes), NULL, "List the passes"},
    {"show-dialects", FLAG_SWITCH, FIELD(shows_dialects), NULL, "List the dialects"},
    {"help", FLAG_SWITCH, FIELD(shows_help), NULL, "Show this help"},
    {"version", FLAG_SWITCH, FIELD(shows_version), NULL, "Show the version"},
};

// Refused as such, and not taken for slips of the pen.
static const char *const upstream_flags[] = {"emit-bytecode",
                                             "emit-bytecode-version",
                                             "irdl-file",
                                             "load-dialect-plugin",
                                             "load-pass-plugin",
                                             "mlir-elide-resource-strings-if-larger",
                                             "mlir-pass-pipeline-crash-reproducer",
                                             "mlir-pass-statistics",
                                             "mlir-pretty-debuginfo",
                                             "mlir-print-assume-verified",
                                             "mlir-print-ir-tree-dir",
                                             "mlir-print-op-on-diagnostic",
                                             "mlir-print-skip-regions",
                                             "mlir-print-stacktrace-on-diagnostic",
                                             "mlir-print-unique-ssa-ids",
                                             "mlir-print-value-users",
                                             "mlir-timing-display",
                                             "mlir-use-nameloc-as-prefix",
                                             "no-implicit-module",
                                             "run-reproducer"};

static const Flag *find_flag(Text name) {
  if (text_is(name, "p")) name = text_of("pass-pipeline");
  if (text_is(name, "h")) name = text_of("help");
  for (size_t i = 0; i < COUNT_OF(known_flags); i++)
    if (text_is(name, known_flags[i].name)) return &known_flags[i];
  return NULL;
}

static bool report_unknown_flag(Context *context, Text name) {
  if (is_upstream_pass(name)) return report_unknown_pass(context, name);
  for (size_t i = 0; i < COUNT_OF(upstream_flags); i++)
    if (text_is(name, upstream_flags[i]))
      return error_at(context, NOWHERE, "--%s is a flag of tf-opt that tfopt-c does not implement",
                      upstream_flags[i]);
  Suggestion nearest = {.wrong = name};
  for (size_t i = 0; i < COUNT_OF(known_flags); i++)
    suggestion_offer(&nearest, known_flags[i].name);
  for (const Pass *const *pass = all_passes; *pass; pass++)
    suggestion_offer(&nearest, (*pass)->name);
  return error_at(context, NOWHERE, "unknown flag or pass '%.*s'%s", TEXT_ARGS(name),
                  suggestion_hint(&nearest, &context->arena));
}

static bool set_switch(Context *context, const Flag *flag, const char *value, bool *is_on) {
  *is_on = !value || strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
  return *is_on || strcasecmp(value, "false") == 0 || strcmp(value, "0") == 0 ||
         error_at(context, NOWHERE, "--%s takes true or false, not '%s'", flag->name, value);
}

static bool set_limit(Context *context, const Flag *flag, const char *value, PrintLimit *limit) {
  char *end;
  errno = 0;
  *limit = (PrintLimit){true, strtoll(value, &end, 10)};
  return (*value && !*end && !errno && limit->count >= -1) ||
         error_at(context, NOWHERE, "--%s takes a number%s, not '%s'", flag->name,
                  flag->offset == FIELD(run.seed) ? "" : " of elements", value);
}

// `value` is null if the flag was given alone.
static bool set_flag(Context *context, Flags *flags, const Flag *flag, const char *value) {
  void *field = (char *)flags + flag->offset;
  if (flag->kind == FLAG_SWITCH) return set_switch(context, flag, value, field);
  if (flag->kind == FLAG_OPTIONAL_TEXT && (!value || !*value)) value = flag->operand;
  if (!value)
    return error_at(context, NOWHERE, "--%s needs a value: %s", flag->name, flag->operand);
  if (flag->kind == FLAG_LIMIT) return set_limit(context, flag, value, field);
  if (flag->kind == FLAG_LIST)
    vector_push((WordVector *)field, value);
  else
    *(const char **)field = value;
  return true;
}

// Takes the next of the `waiting` words if that is the flag's value.
static bool read_flag(Context *context, Flags *flags, const char *word, WordVector *waiting) {
  word += word[1] == '-' ? 2 : 1;
  const char *equals = strchr(word, '=');
  Text name = equals ? text_between(word, equals) : text_of(word);
  const Flag *flag = find_flag(name);
  if (!flag) {
    vector_push(&flags->passes, word);
    return pass_find(name) || report_unknown_flag(context, name);
  }
  vector_push(&flags->given, flag->name);
  bool takes_next =
      !equals && flag->kind != FLAG_SWITCH && flag->kind != FLAG_OPTIONAL_TEXT && waiting->count;
  return set_flag(context, flags, flag,
                  takes_next ? vector_pop(waiting)
                  : equals   ? equals + 1
                             : NULL);
}

static bool check_flags(Context *context, const Flags *flags) {
  const char *marker = flags->reading.split_marker, *verified = flags->verified_diagnostics;
  if (flags->more_inputs.count && !flags->updates_checks && !flags->lints_checks)
    return error_at(context, NOWHERE, "more than one input file: '%s' and '%s'", flags->input,
                    flags->more_inputs.items[0]);
  const char *style = flags->check_style;
  if (style && strcmp(style, "next") != 0 && strcmp(style, "dag") != 0)
    return error_at(context, NOWHERE, "--emit-checks takes next or dag, not '%s'", style);
  if (marker && strncmp(marker, "//", 2) != 0)
    return error_at(context, NOWHERE,
                    "the marker of --split-input-file must be a '//' comment, not '%s'", marker);
  if (verified && strcmp(verified, "all") != 0 && strcmp(verified, "only-expected") != 0)
    return error_at(context, NOWHERE, "--verify-diagnostics takes all or only-expected, not '%s'",
                    verified);
  if (!flags->run.function && (flags->run.arguments.count || flags->run.npy_prefix))
    return error_at(context, NOWHERE, "--arg and --save-results need --run");
  return !flags->pass_pipeline || !flags->passes.count ||
         error_at(context, NOWHERE,
                  "--pass-pipeline cannot be used with individual pass flags such as --%s",
                  flags->passes.items[0]);
}

// An input file's own name may start with `@`.
static bool is_response_file(const char *word) {
  return word[0] == '@' && (access(word + 1, F_OK) == 0 || access(word, F_OK) != 0);
}

static bool expand_response_file(Context *context, const char *path, size_t earlier_count,
                                 WordVector *waiting) {
  enum { MOST_RESPONSE_FILES = 1000 };
  if (earlier_count == MOST_RESPONSE_FILES)
    return error_at(context, NOWHERE, "too many response files; does '%s' include itself?", path);
  WordVector words = {0};
  bool is_read = response_file_read(context, path, &words);
  while (words.count) vector_push(waiting, vector_pop(&words));
  vector_free(&words);
  return is_read;
}

// `waiting` has the next word last.
static bool read_words(Context *context, Flags *flags, WordVector *waiting) {
  bool are_flags_over = false;
  for (size_t response_count = 0; waiting->count;) {
    const char *word = vector_pop(waiting);
    if (!are_flags_over && strcmp(word, "--") == 0) {
      are_flags_over = true;
    } else if (!are_flags_over && word[0] == '-' && word[1]) {
      if (!read_flag(context, flags, word, waiting)) return false;
    } else if (!are_flags_over && is_response_file(word)) {
      if (!expand_response_file(context, word + 1, response_count++, waiting)) return false;
    } else if (flags->input) {
      vector_push(&flags->more_inputs, word);
    } else {
      flags->input = word;
    }
  }
  return true;
}

bool flags_parse(Context *context, Flags *flags, int argc, char **argv) {
  *flags = (Flags){.output = "-", .output_marker = SPLIT_MARKER, .verifies_each = true};
  WordVector waiting = {0};
  while (argc > 1) vector_push(&waiting, argv[--argc]);
  bool is_read = read_words(context, flags, &waiting);
  vector_free(&waiting);
  if (!is_read) return false;
  flags->names_input = flags->input != NULL;
  if (!flags->input) flags->input = "-";
  flags->context.tracks_locations = flags->print.prints_locations;
  flags->context.drops_properties_silently = flags->verified_diagnostics && !flags->context.lints;
  flags->context.thread_count = flags->disables_threading;
  return check_flags(context, flags);
}

void flags_free(Flags *flags) {
  vector_free(&flags->passes);
  vector_free(&flags->run.arguments);
  vector_free(&flags->dumps.before);
  vector_free(&flags->dumps.after);
  vector_free(&flags->given);
  vector_free(&flags->more_inputs);
  vector_free(&flags->rule_files);
  vector_free(&flags->why_not);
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
      "the result. Every flag takes one dash or two, and @FILE stands for the words in "
      "FILE.\n\nFlags:\n");
  for (const Flag *flag = known_flags; flag < known_flags + COUNT_OF(known_flags); flag++)
    print_entry(out, flag->name[1] ? "  --" : "  -", flag->name,
                flag->kind == FLAG_OPTIONAL_TEXT ? NULL : flag->operand, flag->help);
  buffer_append_string(out, "\nPasses (options are written --pass='name=value name=value'):\n");
  flags_print_passes(out);
}

void flags_print_passes(Buffer *out) {
  for (const Pass *const *pass = all_passes; *pass; pass++) {
    print_entry(out, "  --", (*pass)->name, NULL, (*pass)->summary);
    for (const PassOption *option = (*pass)->options; option && option->name; option++)
      print_entry(out, "      ", option->name, option->fallback, option->help);
  }
}

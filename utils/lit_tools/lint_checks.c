// --lint-checks. Only the first word of a comment is suspected, so that prose is left alone.
#include "ir/support/map.h"
#include "ir/support/suggest.h"
#include "utils/batch/expectations.h"
#include "utils/lit_tools/directives.h"
#include "utils/lit_tools/lit_tools.h"
#include "utils/lit_tools/printed_ir.h"
#include "utils/lit_tools/run_lines.h"
#include "utils/lit_tools/script.h"

typedef struct Linter {
  Context *context;
  RunLines runs;
  Map apparent_prefixes;  // CHECK, and those that appear somewhere with a suffix
  bool verifies_diagnostics;
} Linter;

static Text comment_of(Text line) {
  Text comment = text_after(line, code_of_line(line).size);
  while (comment.size && (comment.data[0] == '/' || is_space(comment.data[0])))
    comment = text_after(comment, 1);
  return comment;
}

static bool has_lower_case(Text word) {
  for (size_t i = 0; i < word.size; i++)
    if (word.data[i] >= 'a' && word.data[i] <= 'z') return true;
  return false;
}

// The directive in use that `word` is a slip for, if any.
static Suggestion nearest_directive(const Linter *linter, Text word) {
  Arena *arena = &linter->context->arena;
  Suggestion nearest = {.wrong = word};
  for (size_t i = 0; i < linter->runs.prefixes.count; i++) {
    const char *prefix = linter->runs.prefixes.items[i];
    suggestion_offer(&nearest, prefix);
    for (const char *const *suffix = directive_suffixes; *suffix; suffix++) {
      const char *directive = arena_format(arena, "%s%s", prefix, *suffix);
      if (word.size == strlen(directive) && strncasecmp(word.data, directive, word.size) == 0)
        return (Suggestion){word, directive};
      suggestion_offer(&nearest, directive);
    }
  }
  return nearest;
}

static bool extends_a_prefix(const Linter *linter, Text word) {
  for (size_t size = 1; size < word.size; size++)
    if ((word.data[size] == '-' || word.data[size] == '_') &&
        words_contain(&linter->runs.prefixes, (Text){word.data, size}))
      return true;
  return false;
}

// Why a comment that FileCheck ignores looks meant for it; null if it does not.
static const char *diagnose_comment(const Linter *linter, Text comment) {
  Arena *arena = &linter->context->arena;
  Text word = directive_word(comment), prefix = directive_prefix(word);
  Text rest = text_after(comment, word.size);
  bool has_colon = starts_with_directive_colon(rest);
  if (words_contain(&linter->runs.prefixes, prefix) || words_contain(&linter->runs.prefixes, word))
    return text_starts_with(rest, "{") && text_find(rest, "}:") ? "its modifier is not {LITERAL}"
           : text_starts_with(text_trim(rest), ":") ? "there is a space before its colon"
                                                    : "it has no colon";
  if (text_is(word, "RUN") && !has_colon && text_find(rest, "%s")) return "it has no colon";
  bool is_apparent = map_has(&linter->apparent_prefixes, name_intern(linter->context, prefix));
  bool has_suffix = prefix.size < word.size, is_extension = extends_a_prefix(linter, prefix);
  if (!word.size || (!has_colon && !has_suffix && !is_extension)) return NULL;
  Suggestion nearest = nearest_directive(linter, word);
  const char *hint = suggestion_hint(&nearest, arena);
  if (is_apparent)
    return arena_format(arena, "no RUN line uses the prefix '%.*s'%s", TEXT_ARGS(prefix), hint);
  if (is_extension && (has_colon || nearest.best))
    return arena_format(arena, "it is neither a prefix in use nor one with a valid suffix%s", hint);
  bool is_slip = nearest.best && (!has_lower_case(word) || memchr(word.data, '-', word.size));
  return is_slip ? arena_format(arena, "it is misspelt%s", hint) : NULL;
}

static bool lint_line(const Linter *linter, Text line) {
  Text comment = comment_of(line);
  const RunLines *runs = &linter->runs;
  if (find_directive(line, &runs->prefixes, &runs->comment_prefixes) ||
      starts_comment(comment, &runs->comment_prefixes) || text_starts_with(comment, "COM:") ||
      find_script_keyword(comment) == comment.data)
    return true;
  const char *reason = diagnose_comment(linter, comment);
  if (!reason && !linter->verifies_diagnostics && find_expectation(comment) == comment.data)
    reason = "no RUN line has --verify-diagnostics";
  return !reason || error_at(linter->context, (Location){comment.data}, "'%.*s' checks nothing: %s",
                             TEXT_ARGS(directive_word(comment)), reason);
}

bool lint_test(Context *context, const Source *source) {
  Linter linter = {context, run_lines_read(source->text)};
  for (size_t i = 0; i < linter.runs.lines.count; i++)
    linter.verifies_diagnostics |= linter.runs.lines.items[i].verifies_diagnostics;
  map_add(&linter.apparent_prefixes, name_of(context, "CHECK"));
  for (Text rest = source->text; rest.size;) {
    Text comment = comment_of(text_split(&rest, '\n')), word = directive_word(comment);
    Text prefix = directive_prefix(word);
    if (prefix.size < word.size && directive_prefix(prefix).size == prefix.size &&
        starts_with_directive_colon(text_after(comment, word.size)))
      map_add(&linter.apparent_prefixes, name_intern(context, prefix));
  }
  bool is_clean =
      !linter.runs.problem || error_at(context, (Location){linter.runs.problem_position},
                                       "cannot lint the checks: %s", linter.runs.problem);
  for (Text rest = source->text; !linter.runs.problem && rest.size;)
    is_clean &= lint_line(&linter, text_split(&rest, '\n'));
  map_free(&linter.apparent_prefixes);
  run_lines_free(&linter.runs);
  return is_clean;
}

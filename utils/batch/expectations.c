#include "utils/batch/expectations.h"

#include <regex.h>

enum { NO_LINE = 0 };

typedef struct Expectation {
  Severity severity;
  size_t line;
  const char *position;
  Text text;
  bool is_regex, is_below, is_met;
} Expectation;

typedef VECTOR(Expectation) ExpectationVector;

static void take_line_designator(Text *rest, Expectation *expectation, size_t line_above) {
  if (text_take_prefix(rest, "@above")) expectation->line = line_above;
  if (text_take_prefix(rest, "@unknown")) expectation->line = NO_LINE;
  expectation->is_below = text_take_prefix(rest, "@below");
  if (!text_starts_with(*rest, "@+") && !text_starts_with(*rest, "@-")) return;
  char *end;
  expectation->line += (size_t)strtoll(rest->data + 1, &end, 10);
  if (end <= rest->data + rest->size) *rest = text_between(end, rest->data + rest->size);
}

// `rest` is what follows "expected-".
static bool parse_expectation(Text rest, size_t line_above, Expectation *expectation) {
  while (!text_take_prefix(&rest, severity_name(expectation->severity)))
    if (expectation->severity++ == SEVERITY_NOTE) return false;
  expectation->is_regex = text_take_prefix(&rest, "-re");
  rest = text_trim(rest);
  take_line_designator(&rest, expectation, line_above);
  rest = text_trim(rest);
  if (!text_take_prefix(&rest, "{{") || !text_ends_with(rest, "}}")) return false;
  expectation->text = (Text){rest.data, rest.size - 2};
  return true;
}

// `line_above` is the last line that was not itself an expectation.
static bool read_expectation(Text line, size_t line_above, Expectation *expectation) {
  for (const char *found; (found = text_find(line, "expected-"));) {
    line = text_between(found + strlen("expected-"), line.data + line.size);
    Expectation candidate = {.line = expectation->line, .position = found};
    if (!parse_expectation(text_trim(line), line_above, &candidate)) continue;
    *expectation = candidate;
    return true;
  }
  return false;
}

const char *find_expectation(Text line) {
  Expectation expectation = {0};
  return read_expectation(line, NO_LINE, &expectation) ? expectation.position : NULL;
}

static ExpectationVector read_expectations(Source *source, Text chunk) {
  ExpectationVector all = {0};
  size_t line_above = NO_LINE, settled = 0;
  for (size_t line = source_locate(source, chunk.data).line; chunk.size; line++) {
    Expectation expectation = {.line = line};
    if (read_expectation(text_split(&chunk, '\n'), line_above, &expectation)) {
      vector_push(&all, expectation);
      continue;
    }
    for (line_above = line; settled < all.count; settled++)
      if (all.items[settled].is_below) all.items[settled].line = line;
  }
  return all;
}

// Text is literal but for what stands in double braces.
static void append_as_regex(Buffer *regex, Text text) {
  while (text.size) {
    const char *close = text_starts_with(text, "{{") ? text_find(text, "}}") : NULL;
    if (close) {
      buffer_format(regex, "(%.*s)", TEXT_ARGS(text_between(text.data + 2, close)));
      text = text_between(close + 2, text.data + text.size);
      continue;
    }
    if (strchr("\\^$.|?*+()[]{}", text.data[0])) buffer_append_char(regex, '\\');
    buffer_append_char(regex, text.data[0]);
    text = text_after(text, 1);
  }
}

bool pattern_is_found(Text written, const char *message) {
  Buffer pattern = {0};
  append_as_regex(&pattern, written);
  regex_t regex;
  bool compiles = regcomp(&regex, buffer_text(&pattern).data, REG_EXTENDED | REG_NOSUB) == 0;
  bool is_found = compiles && regexec(&regex, message, 0, NULL, 0) == 0;
  if (compiles) regfree(&regex);
  buffer_free(&pattern);
  return is_found;
}

static bool matches(const Expectation *expectation, const char *message) {
  if (expectation->is_regex) return pattern_is_found(expectation->text, message);
  return memmem(message, strlen(message), expectation->text.data, expectation->text.size) != NULL;
}

static int compare_lines(const void *left, const void *right) {
  const Expectation *a = left, *b = right;
  return a->line != b->line ? (a->line < b->line ? -1 : 1)
                            : (a->position > b->position) - (a->position < b->position);
}

static size_t first_on_line(const ExpectationVector *sorted, size_t line) {
  size_t low = 0, high = sorted->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (sorted->items[middle].line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void check_diagnostic(Context *context, ExpectationVector *all, Diagnostic diagnostic,
                             bool allows_unexpected) {
  LineColumn place = {NO_LINE, 0};
  location_resolve(context, diagnostic.location, &place);
  const Expectation *near_miss = NULL;
  bool is_expected = false;
  for (size_t i = first_on_line(all, place.line);
       i < all->count && all->items[i].line == place.line; i++) {
    Expectation *expectation = &all->items[i];
    if (!matches(expectation, diagnostic.message)) continue;
    if (expectation->severity != diagnostic.severity) {
      near_miss = expectation;
      continue;
    }
    is_expected = true;
    if (expectation->is_met) continue;
    expectation->is_met = true;
    break;
  }
  if (is_expected || allows_unexpected) return;
  if (near_miss)
    error_at(context, (Location){.position = near_miss->position},
             "'%s' diagnostic emitted when expecting a '%s'", severity_name(diagnostic.severity),
             severity_name(near_miss->severity));
  else
    error_at(context, diagnostic.location, "unexpected %s: %s", severity_name(diagnostic.severity),
             diagnostic.message);
}

bool expectations_check(Context *context, Source *source, Text chunk, bool allows_unexpected) {
  ExpectationVector all = read_expectations(source, chunk);
  if (all.count) qsort(all.items, all.count, sizeof(Expectation), compare_lines);
  size_t produced = context->diagnostics.count, report_count = 0;
  for (size_t i = 0; i < produced; i++) {
    Diagnostic diagnostic = context->diagnostics.items[i];
    if (diagnostic.severity == SEVERITY_REPORT)
      context->diagnostics.items[report_count++] = diagnostic;
    else
      check_diagnostic(context, &all, diagnostic, allows_unexpected);
  }
  for (size_t i = 0; i < all.count; i++)
    if (!all.items[i].is_met)
      error_at(context, (Location){.position = all.items[i].position},
               "expected %s \"%.*s\" was not produced", severity_name(all.items[i].severity),
               TEXT_ARGS(all.items[i].text));
  vector_free(&all);
  size_t complaints = context->diagnostics.count - produced;
  for (size_t i = 0; i < complaints; i++)
    context->diagnostics.items[report_count + i] = context->diagnostics.items[produced + i];
  context->diagnostics.count = report_count + complaints;
  return complaints == 0;
}

// Each edit is tried on all its places at once, then on halves, quarters and so on, until a whole
// round of edits changes nothing. A candidate must verify and be smaller, so the search ends.
#include "utils/reduce/reduce.h"

#include <unistd.h>

#include "ir/core/clone.h"
#include "ir/core/walk.h"
#include "ir/dialects/verify.h"
#include "ir/support/hash.h"
#include "utils/reduce/edits.h"
#include "utils/reduce/oracle.h"

enum { DEFAULT_SECONDS = 10, MOST_SECONDS = 1000000 };

static const struct {
  const char *name;
  Edit *apply;
} edits[] = {
    {"functions", drop_unused_symbols},
    {"function bodies", drop_function_bodies},
    {"ops", drop_ops},
    {"functions", drop_unused_symbols},
    {"regions", unwrap_regions},
    {"blocks", flatten_blocks},
    {"links of chains", bypass_ops},
    {"results", drop_function_results},
    {"arguments", drop_function_arguments},
    {"operands", drop_optional_operands},
    {"attributes", drop_attributes},
    {"constants", flatten_constants},
};

typedef struct Candidate {
  Op *module;
  Buffer text;
  size_t op_count, placeholder_count;
} Candidate;

typedef struct Reducer {
  Context *context;
  const PrintOptions *print;
  Oracle oracle;
  Candidate best;
  Map asked;  // hashes of the candidates that the command has seen
  size_t try_count, slow_count;
  Verdict verdict;  // the last
  bool shows_progress;
} Reducer;

static Candidate measure(const Reducer *reducer, Op *module) {
  Candidate candidate = {module};
  print_ir(reducer->context, module, reducer->print, &candidate.text);
  FOR_EACH_NESTED_OP(op, module) {
    candidate.op_count++;
    candidate.placeholder_count += op_is(op, OP_tf_Placeholder);
  }
  return candidate;
}

static bool is_smaller(const Candidate *a, const Candidate *b) {
  size_t ops_of_a = a->op_count - a->placeholder_count,
         ops_of_b = b->op_count - b->placeholder_count;
  return ops_of_a != ops_of_b ? ops_of_a < ops_of_b : a->text.size < b->text.size;
}

static bool must_stop(const Reducer *reducer) {
  return reducer->verdict == VERDICT_INTERRUPTED || reducer->verdict == VERDICT_BROKEN;
}

static bool is_wanted(Reducer *reducer, Candidate *candidate) {
  Text text = buffer_text(&candidate->text);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a key is never followed.
  const void *key = (const void *)(uintptr_t)(hash_bytes(text.data, text.size) | 1);
  if (!is_smaller(candidate, &reducer->best) || !map_add(&reducer->asked, key)) return false;
  reducer->verdict = oracle_ask(&reducer->oracle, text, false);
  reducer->try_count++;
  reducer->slow_count += reducer->verdict == VERDICT_TOO_SLOW;
  return reducer->verdict == VERDICT_YES;
}

static bool try_edit(Reducer *reducer, Edit *edit, Selection selection) {
  Context *context = reducer->context;
  Map mapping = {0};
  Candidate candidate = {op_clone(context, reducer->best.module, &mapping)};
  map_free(&mapping);
  edit(context, candidate.module, &selection);
  size_t reported = context->diagnostics.count;
  bool is_valid = verify(context, candidate.module);
  context->diagnostics.count = reported;
  if (is_valid) candidate = measure(reducer, candidate.module);
  bool is_better = is_valid && is_wanted(reducer, &candidate);
  Candidate loser = is_better ? reducer->best : candidate;
  if (is_better) reducer->best = candidate;
  op_erase(context, loser.module);
  buffer_free(&loser.text);
  return is_better;
}

static size_t count_places(const Reducer *reducer, Edit *edit) {
  Selection nothing = {0};
  edit(reducer->context, reducer->best.module, &nothing);
  return nothing.place_count;
}

// From the end backwards: users go before what they use, and earlier places keep their numbers.
static bool reduce_by(Reducer *reducer, const char *name, Edit *edit) {
  bool has_shrunk = false;
  for (size_t width = count_places(reducer, edit); width;
       width = width == 1 ? 0 : (width + 1) / 2) {
    for (size_t to = count_places(reducer, edit); to && !must_stop(reducer);) {
      size_t from = to > width ? to - width : 0;
      has_shrunk |= try_edit(reducer, edit, (Selection){from, to});
      to = from;
      if (reducer->shows_progress)
        fprintf(stderr, "\r\033[K%zu ops after %zu tries; dropping %s", reducer->best.op_count,
                reducer->try_count, name);
    }
  }
  return has_shrunk;
}

static bool check_original(Reducer *reducer) {
  Text text = buffer_text(&reducer->best.text);
  reducer->verdict = oracle_ask(&reducer->oracle, text, false);
  // Once more, to show what the command has to say.
  if (reducer->verdict == VERDICT_NO && oracle_ask(&reducer->oracle, text, true) != VERDICT_BROKEN)
    return error_at(reducer->context, NOWHERE,
                    "the command must exit 0 on the input as tfopt-c prints it, but exits %d",
                    reducer->oracle.exit_status);
  if (reducer->verdict == VERDICT_TOO_SLOW)
    return error_at(reducer->context, NOWHERE,
                    "the command takes over %g s on the input; raise --reduce-timeout",
                    reducer->oracle.seconds);
  return reducer->verdict != VERDICT_BROKEN;
}

static void search(Reducer *reducer) {
  size_t original_count = reducer->best.op_count;
  for (bool has_shrunk = true; has_shrunk && !must_stop(reducer);) {
    has_shrunk = false;
    for (size_t i = 0; i < COUNT_OF(edits); i++)
      has_shrunk |= reduce_by(reducer, edits[i].name, edits[i].apply);
  }
  fprintf(stderr, "%s%s from %zu ops to %zu in %zu tries",
          reducer->shows_progress ? "\r\033[K" : "",
          must_stop(reducer) ? "stopped early: reduced" : "reduced", original_count,
          reducer->best.op_count, reducer->try_count);
  if (reducer->slow_count) fprintf(stderr, ", of which %zu ran out of time", reducer->slow_count);
  fputc('\n', stderr);
}

static bool read_seconds(Context *context, const char *text, double *seconds) {
  char *end = NULL;
  *seconds = text ? strtod(text, &end) : DEFAULT_SECONDS;
  return (*seconds > 0 && *seconds <= MOST_SECONDS && !(end && *end)) ||
         error_at(context, NOWHERE, "--reduce-timeout takes a number of seconds, not '%s'", text);
}

static Op *read_input(Context *context, const Flags *flags) {
  Input input;
  Op *module =
      input_load(&input, context, flags->input, flags->reading) ? input_next(&input) : NULL;
  if (!module || !input_has_more(&input)) return module;
  error_at(context, NOWHERE, "--reduce takes one module, but '%s' has several parts", flags->input);
  return NULL;
}

bool run_reducer(Context *context, const Flags *flags, OutputFile *output) {
  Reducer reducer = {context, &flags->print, .shows_progress = isatty(STDERR_FILENO)};
  double seconds;
  Op *module =
      read_seconds(context, flags->reduce_timeout, &seconds) ? read_input(context, flags) : NULL;
  if (!module || !oracle_open(&reducer.oracle, context, flags->reduce_command, seconds))
    return false;
  reducer.best = measure(&reducer, module);
  bool succeeded = check_original(&reducer);
  if (succeeded) search(&reducer);
  oracle_close(&reducer.oracle);
  succeeded = succeeded &&
              output_write_whole(context, output, flags->output, buffer_text(&reducer.best.text));
  buffer_free(&reducer.best.text);
  map_free(&reducer.asked);
  return succeeded && reducer.verdict != VERDICT_BROKEN;
}

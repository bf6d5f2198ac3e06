// Counting ops, for `stats` and for the summary after each step.
#include <inttypes.h>

#include "ir/core/symbols.h"
#include "ir/core/walk.h"
#include "utils/shell/commands.h"

enum { SUMMARY_WIDTH = 64 };

typedef struct Tally {
  const OpDef *def;
  int64_t count;
} Tally;

typedef struct Census {
  VECTOR(Tally) tallies;
  Map indices;  // OpDef to 1 + its index
} Census;

typedef struct Size {
  size_t ops, functions;
} Size;

static Size size_of(const Op *root) {
  Size size = {0};
  FOR_EACH_NESTED_OP(op, root) {
    size.ops++;
    size.functions += op_is(op, OP_func_func);
  }
  return size;
}

static const char *plural(size_t count) { return plural_ending(count); }

void describe_size(const Op *module, Buffer *out) {
  Size size = size_of(module);
  buffer_format(out, "%zu op%s", size.ops, plural(size.ops));
  if (size.functions)
    buffer_format(out, " in %zu function%s", size.functions, plural(size.functions));
}

static void census_add(Census *census, const Op *root, int64_t weight) {
  FOR_EACH_NESTED_OP(op, root) {
    size_t index = map_get_number(&census->indices, op->def);
    if (!index) {
      vector_push(&census->tallies, (Tally){op->def});
      map_set_number(&census->indices, op->def, index = census->tallies.count);
    }
    census->tallies.items[index - 1].count += weight;
  }
}

static int compare_tallies(const void *left, const void *right) {
  const Tally *a = left, *b = right;
  int64_t x = llabs(a->count), y = llabs(b->count);
  return x != y ? (x < y ? 1 : -1) : strcmp(a->def->name, b->def->name);
}

// Leaves the tallies that are not 0, the largest first.
static void census_finish(Census *census) {
  if (census->tallies.count)
    qsort(census->tallies.items, census->tallies.count, sizeof(Tally), compare_tallies);
  while (census->tallies.count && !vector_last(&census->tallies).count) census->tallies.count--;
  map_free(&census->indices);
}

static void add_count(Session *session, size_t count, const char *mark, const char *name) {
  screen_add_line(&session->screen, STYLE_PLAIN,
                  arena_format(&session->context->arena, "%7zu  %s", count, mark), text_of(name));
}

bool command_stats(Session *session, Text name) {
  const Op *root = name.size ? session_function(session, name) : session_now(session)->module;
  if (!root) return false;
  describe_size(root, &session->screen.text);
  buffer_append_char(&session->screen.text, '\n');
  FOR_EACH_NESTED_OP(op, root) {
    if (op_is(op, OP_func_func)) add_count(session, size_of(op).ops, "@", symbol_name(op)->data);
  }
  if (!name.size) buffer_append_char(&session->screen.text, '\n');
  Census census = {0};
  census_add(&census, root, 1);
  census_finish(&census);
  for (size_t i = 0; i < census.tallies.count; i++)
    add_count(session, (size_t)census.tallies.items[i].count, "",
              census.tallies.items[i].def->name);
  vector_free(&census.tallies);
  return true;
}

static void describe_tallies(const Census *census, Buffer *out) {
  size_t i = 0;
  for (; i < census->tallies.count &&
         (!i || out->size + census->tallies.items[i].def->name_size < SUMMARY_WIDTH);
       i++)
    buffer_format(out, "%s%+" PRId64 " %s", i ? ", " : ": ", census->tallies.items[i].count,
                  census->tallies.items[i].def->name);
  if (i < census->tallies.count) buffer_format(out, " and %zu more", census->tallies.count - i);
}

void summarize_change(Session *session, const char *lead) {
  const Op *before = session_now(session)[-1].module, *after = session_now(session)->module;
  Size was = size_of(before), is = size_of(after);
  Census census = {0};
  census_add(&census, before, -1);
  census_add(&census, after, 1);
  census_finish(&census);
  Buffer line = {0};
  if (census.tallies.count) {
    buffer_format(&line, "%zu -> %zu ops", was.ops, is.ops);
    if (was.functions != is.functions)
      buffer_format(&line, ", %zu -> %zu functions", was.functions, is.functions);
    describe_tallies(&census, &line);
  } else {
    buffer_append_string(&line,
                         ops_print_alike(session->context, before, after, &session->flags->print)
                             ? "no change"
                             : "the same ops, with other types, attributes, operands or order");
  }
  screen_add_line(&session->screen, STYLE_PLAIN, lead, buffer_text(&line));
  buffer_free(&line);
  vector_free(&census.tallies);
}

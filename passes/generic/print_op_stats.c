// --print-op-stats: reports how many ops there are of each name.
#include "ir/support/map.h"
#include "passes/core/pass.h"

typedef struct Tally {
  const char *name;
  size_t count;
} Tally;

typedef VECTOR(Tally) TallyVector;

static int compare_names(const void *a, const void *b) {
  return strcmp(((const Tally *)a)->name, ((const Tally *)b)->name);
}

static TallyVector count_ops(const Op *root) {
  TallyVector tallies = {0};
  Map positions = {0};
  FOR_EACH_OP_UNDER(op, root) {
    if (!map_has(&positions, op->def)) {
      map_set_number(&positions, op->def, tallies.count);
      vector_push(&tallies, (Tally){op->def->name});
    }
    tallies.items[map_get_number(&positions, op->def)].count++;
  }
  map_free(&positions);
  if (tallies.count) qsort(tallies.items, tallies.count, sizeof(Tally), compare_names);
  return tallies;
}

// With its dot; 0 if the name has none.
static int dialect_size(const char *name) {
  const char *dot = strchr(name, '.');
  return dot ? (int)(dot - name) + 1 : 0;
}

// The dots line up.
static void write_table(const TallyVector *tallies, Buffer *out) {
  int left = 1, right = 0;
  for (size_t i = 0; i < tallies->count; i++) {
    const char *name = tallies->items[i].name;
    int before = dialect_size(name), after = (int)strlen(name) - before;
    left = before > left ? before : left;
    right = after > right ? after : right;
  }
  buffer_append_string(out, "Operations encountered:\n-----------------------\n");
  for (size_t i = 0; i < tallies->count; i++) {
    const char *name = tallies->items[i].name;
    buffer_format(out, "  %*.*s%-*s , %zu\n", left, dialect_size(name), name, right,
                  name + dialect_size(name), tallies->items[i].count);
  }
}

static void write_json(const TallyVector *tallies, Buffer *out) {
  buffer_append_string(out, "{\n");
  for (size_t i = 0; i < tallies->count; i++) {
    buffer_append_string(out, "  \"");
    for (const char *c = tallies->items[i].name; *c; c++)
      buffer_format(out, *c == '"' || *c == '\\' || (unsigned char)*c < ' ' ? "\\u%04x" : "%c", *c);
    buffer_format(out, "\" : %zu%s\n", tallies->items[i].count, i + 1 < tallies->count ? "," : "");
  }
  buffer_append_string(out, "}\n");
}

static bool run_print_op_stats(PassRun *run, Op *root) {
  TallyVector tallies = count_ops(root);
  Buffer out = {0};
  (option_bool(run->instance, "json") ? write_json : write_table)(&tallies, &out);
  report_text(run->context, &out);
  vector_free(&tallies);
  return true;
}

const Pass print_op_stats_pass = {
    .name = "print-op-stats",
    .summary = "Count the ops of each name, on standard error",
    .options = (const PassOption[]){{"json", OPTION_BOOL, "false", "Write JSON"}, {0}},
    .run = run_print_op_stats,
};

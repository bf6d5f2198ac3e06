#include "utils/batch/dumps.h"

#include "ir/core/symbols.h"
#include "ir/support/hash.h"
#include "passes/manager/pass_table.h"

// MLIR heads a dump with the name of the pass's C++ class, and people search for these.
static const struct {
  const char *pass, *title;
} titles[] = {
    {"canonicalize", "Canonicalizer"},
    {"cse", "CSE"},
    {"inline", "Inliner"},
    {"sccp", "SCCP"},
    {"strip-debuginfo", "StripDebugInfo"},
    {"symbol-dce", "SymbolDCE"},
    {"tf-shape-inference", "TensorFlowShapeInferencePass"},
};

static const char *title_of(const Pass *pass) {
  for (size_t i = 0; i < COUNT_OF(titles); i++)
    if (strcmp(titles[i].pass, pass->name) == 0) return titles[i].title;
  return pass->name;
}

bool dumps_are_wanted(const DumpFlags *flags) {
  return flags->before_all || flags->after_all || flags->after_change || flags->after_failure ||
         flags->before.count || flags->after.count;
}

static bool check_list(Context *context, const WordVector *lists) {
  for (size_t i = 0; i < lists->count; i++) {
    for (Text rest = text_of(lists->items[i]); rest.size;) {
      Text name = text_split(&rest, ',');
      const Pass *pass = pass_find(name);
      if (!pass) return report_unknown_pass(context, name);
      if (pass->expand)
        return error_at(
            context, NOWHERE,
            "'%s' is a pipeline; name the passes in it, which --dump-pass-pipeline shows",
            pass->name);
    }
  }
  return true;
}

bool dumps_check_names(Context *context, const DumpFlags *flags) {
  return check_list(context, &flags->before) && check_list(context, &flags->after);
}

static bool is_listed(const Pass *pass, const WordVector *lists) {
  for (size_t i = 0; i < lists->count; i++)
    if (text_list_contains(text_of(lists->items[i]), ',', text_of(pass->name))) return true;
  return false;
}

static uint64_t fingerprint(Context *context, const Op *op) {
  Buffer text = {0};
  print_ir(context, op, &(PrintOptions){.is_generic = true, .is_local_scope = true}, &text);
  uint64_t hash = hash_bytes(text.data, text.size);
  buffer_free(&text);
  return hash;
}

static const Op *widen_to_module(const Op *op, Buffer *header) {
  buffer_format(header, " ('%s' operation", op->def->name);
  if (symbol_name(op)) buffer_format(header, ": @%s", symbol_name(op)->data);
  buffer_append_char(header, ')');
  while (op_parent(op)) op = op_parent(op);
  return op;
}

static void dump(const Dumper *dumper, const char *moment, const Pass *pass, const Op *op,
                 bool has_failed) {
  Buffer out = buffer_to_file(stderr);
  buffer_format(&out, "// -----// IR Dump %s %s%s (%s)", moment, title_of(pass),
                has_failed ? " Failed" : "", pass->name);
  if (dumper->flags->dumps.shows_module) op = widen_to_module(op, &out);
  buffer_append_string(&out, " //----- //\n");
  PrintOptions options = dumper->flags->print;
  options.is_generic |= has_failed || !dumper->flags->verifies_each;
  options.prints_locations &= !find_unprintable_location(op, &options);
  print_ir(dumper->context, op, &options, &out);
  buffer_append_string(&out, op->block || options.is_local_scope ? "\n" : "\n\n");
  buffer_flush(&out);
  buffer_free(&out);
}

void dump_before(Dumper *dumper, const Pass *pass, const Op *op) {
  const DumpFlags *flags = &dumper->flags->dumps;
  if (flags->after_change) dumper->fingerprint = fingerprint(dumper->context, op);
  if (flags->before_all || is_listed(pass, &flags->before)) dump(dumper, "Before", pass, op, false);
}

void dump_after(Dumper *dumper, const Pass *pass, const Op *op, bool succeeded) {
  const DumpFlags *flags = &dumper->flags->dumps;
  bool is_wanted = flags->after.count && !flags->after_all
                       ? is_listed(pass, &flags->after)
                       : flags->after_all || flags->after_change || flags->after_failure;
  if (succeeded && is_wanted)
    is_wanted = !flags->after_failure &&
                (!flags->after_change || dumper->fingerprint != fingerprint(dumper->context, op));
  if (is_wanted) dump(dumper, "After", pass, op, !succeeded);
}

// --symbol-privatize: makes the symbols of a module private, so that unused ones can go.
#include "ir/core/symbols.h"
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

static bool run_symbol_privatize(PassRun *run, Op *module) {
  Map excluded = {0};
  TextSpan names = option_texts(run->instance, "exclude");
  for (size_t i = 0; i < names.count; i++)
    map_add(&excluded, name_intern(run->context, names.items[i]));
  FOR_EACH_OP(op, op_body(module, 0)) {
    if (op_has_trait(op, TRAIT_SYMBOL) && symbol_name(op) && !map_has(&excluded, symbol_name(op)))
      rewriter_set_visibility(&(Rewriter){.context = run->context}, op, "private");
  }
  map_free(&excluded);
  return true;
}

const Pass symbol_privatize_pass = {
    .name = "symbol-privatize",
    .summary = "Make every function private",
    .anchor = OP_builtin_module,
    .options =
        (const PassOption[]){
            {"exclude", OPTION_TEXTS, "", "Names to leave as they are, with commas between"}, {0}},
    .run = run_symbol_privatize,
};

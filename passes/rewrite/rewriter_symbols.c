// The rewriter's changes to symbols and functions.
#include "ir/dialects/func/func.h"
#include "passes/rewrite/rewriter.h"

Op *rewriter_insert_symbol(Rewriter *rewriter, Symbols *symbols, Op *symbol) {
  symbols_add(rewriter->context, symbols, rewriter_insert(rewriter, symbol));
  return symbol;
}

void rewriter_set_visibility(Rewriter *rewriter, Op *symbol, const char *visibility) {
  symbol_set_visibility(rewriter->context, symbol, visibility);
  rewriter_changed(rewriter, symbol);
}

void rewriter_rename_references(Rewriter *rewriter, Op *user, const Name *from, const Name *to) {
  op_rename_symbol_refs(rewriter->context, user, from, to);
  rewriter_changed(rewriter, user);
}

void rewriter_set_function_type(Rewriter *rewriter, Op *func, TypeSpan inputs, TypeSpan results) {
  const Type *type = type_function(rewriter->context, inputs, results);
  if (type == func_type(func)) return;
  func_set_type(rewriter->context, func, type);
  rewriter_changed(rewriter, func);
}

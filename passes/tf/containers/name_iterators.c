// --tf-name-anonymous-iterators: an anonymous iterator becomes a tf.Iterator with a new name.
#include "passes/core/pass.h"
#include "passes/rewrite/rewriter.h"

// Nothing can stand in for a deleter that is used.
static bool can_be_named(const Op *op) {
  return op_is(op, OP_tf_AnonymousIterator) || op_is(op, OP_tf_AnonymousIteratorV3) ||
         (op_is(op, OP_tf_AnonymousIteratorV2) &&
          value_is_unused(tf_anonymous_iterator_v2_deleter(op)));
}

static void name_iterator(Rewriter *rewriter, Op *op, const Attr *name) {
  Context *context = rewriter->context;
  rewriter_place_before(rewriter, op);
  const Attr *attrs = DICTIONARY(context, {KEY_shared_name, name},
                                 {KEY_container, attr_string(context, text_of(""))});
  rewriter_replace_uses(
      rewriter, op_result(op, 0),
      rewriter_create_value(rewriter, OP_tf_Iterator, NO_VALUES, op_result_type(op, 0),
                            dictionary_merge(context, op->properties, attrs)));
  rewriter_erase(rewriter, op);
}

static bool run_name_iterators(PassRun *run, Op *module) {
  Rewriter rewriter = {run->context};
  Map taken = {0};
  FOR_EACH_NESTED_OP(op, module) {
    if (op_attr(op, KEY_shared_name)) map_add(&taken, op_attr(op, KEY_shared_name));
  }
  size_t number = 0;
  FOR_EACH_OP_POSTORDER(op, module) {
    if (!can_be_named(op)) continue;
    const Attr *name = NULL;
    while (!name || map_has(&taken, name))
      name =
          attr_string(run->context, text_of(arena_format(&run->scratch, "_iterator%zu", ++number)));
    name_iterator(&rewriter, op, name);
  }
  map_free(&taken);
  return true;
}

const Pass tf_name_anonymous_iterators_pass = {
    .name = "tf-name-anonymous-iterators",
    .summary = "Turn anonymous iterators into ones with a shared name",
    .anchor = OP_builtin_module,
    .run = run_name_iterators,
};

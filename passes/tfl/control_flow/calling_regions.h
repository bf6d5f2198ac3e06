// Regions of `tfl` ops that only call a function, which is how a flatbuffer stores control flow.
#pragma once

#include "passes/rewrite/rewriter.h"

// Gives an empty region a block with arguments of these types. It calls `callee` with them and
// then `captures`, and yields the results.
void fill_with_call(Rewriter *rewriter, Region *region, TypeSpan argument_types, ValueSpan captures,
                    const Op *callee, Arena *scratch);

// The call whose results the region yields, if that is all that it does; otherwise null.
const Op *only_call(const Region *region);

// The checks of attributes whose names start with `tf_saved_model.`.
#pragma once

#include "ir/dialects/verifier.h"

bool verify_saved_model_op_attr(Verifier *verifier, const Op *op, NamedAttr attr);
bool verify_saved_model_argument_attr(Verifier *verifier, const Op *func, size_t index,
                                      NamedAttr attr);
bool verify_saved_model_result_attr(Verifier *verifier, const Op *func, size_t index,
                                    NamedAttr attr);

// What `tf_saved_model.semantics` promises of a module.
bool verify_saved_model_module(Verifier *verifier, const Op *module);

// Functions.
#pragma once

#include "ir/core/ir.h"

// A function with no body, in no block. `visibility` is "public", "private" or "nested".
Op *func_create(Context *context, Location location, Text name, const Type *type,
                const char *visibility);

static inline const Type *func_type(const Op *func) { return op_type_attr(func, "function_type"); }
static inline bool func_is_external(const Op *func) { return !op_body(func, 0); }
void func_set_type(Context *context, Op *func, const Type *type);

// The dictionary on one argument or result; null if it has no attributes.
const Attr *func_argument_attrs(const Op *func, size_t index);
const Attr *func_result_attrs(const Op *func, size_t index);
// The value of `arg_attrs` or `res_attrs` for these dictionaries, any of which may be null.
// Null if all are empty.
const Attr *func_attr_list(Context *context, const Attr *const *dictionaries, size_t count);

// IR to MLIR text, byte for byte as MLIR writes it.
#pragma once

#include "ir/core/context.h"

typedef struct PrintLimit {
  bool is_set;
  int64_t count;  // -1 is no limit
} PrintLimit;

// Zeroed options are MLIR's defaults.
typedef struct PrintOptions {
  bool is_generic;  // custom forms assume verified IR; the generic form assumes nothing
  bool prints_locations;
  bool is_local_scope;  // no aliases
  PrintLimit elision;   // constants with more elements than this lose their contents
  PrintLimit hex;       // constants with more print as hex; 100 by default
} PrintOptions;

// An op with its aliases and a final newline. One that is not at the top is numbered as it would
// be there, and has no aliases.
void print_ir(Context *context, const Op *op, const PrintOptions *options, Buffer *out);

bool ops_print_alike(Context *context, const Op *a, const Op *b, const PrintOptions *options);

// One op on one line, with its regions left out and its values named by `namer`. It costs nothing
// for the size of the function around the op.
typedef void ValueNamer(void *data, const Value *value, Buffer *out);
void print_op_alone(Context *context, const Op *op, const PrintOptions *options, ValueNamer *namer,
                    void *data, Buffer *out);

// An attribute without aliases.
void print_attr_alone(Context *context, const Attr *attr, const PrintOptions *options, Buffer *out);

// Locations that share their parts can be exponentially longer without aliases. This is the first
// op at which `print_ir` would have to write out too much, or null.
const Op *find_unprintable_location(const Op *op, const PrintOptions *options);

// Lets diagnostics in this context show types and attributes.
void printer_attach(Context *context);

// IR to MLIR text, byte for byte as MLIR writes it.
#pragma once

#include "ir/core/context.h"

// Zeroed options are MLIR's defaults.
typedef struct PrintOptions {
  bool is_generic;  // custom forms assume verified IR; the generic form assumes nothing
  bool prints_locations;
  bool is_local_scope;  // no aliases
  bool has_elision_limit, has_hex_limit;
  int64_t elision_limit;  // constants with more elements than this lose their contents
  int64_t hex_limit;      // constants with more print as hex; -1 means never; 100 by default
} PrintOptions;

// An op with its aliases and a final newline. One that is not at the top is numbered as it would
// be there, and has no aliases.
void print_ir(Context *context, const Op *op, const PrintOptions *options, Buffer *out);

// One op on one line, with its regions left out and its values named by `namer`. It costs nothing
// for the size of the function around the op.
typedef void ValueNamer(void *data, const Value *value, Buffer *out);
void print_op_alone(Context *context, const Op *op, const PrintOptions *options, ValueNamer *namer,
                    void *data, Buffer *out);

// Locations that share their parts can be exponentially longer without aliases. Reports an error
// and returns false if `print_ir` would have to write out such ones.
bool check_printable(Context *context, const Op *op, const PrintOptions *options);

// Lets diagnostics in this context show types and attributes.
void printer_attach(Context *context);

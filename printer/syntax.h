// The printer's state, and what custom forms are written with. A `.ops` file attaches a PrintHook
// to ops with `print function: ops`.
#pragma once

#include "ir/core/ir.h"
#include "ir/support/map.h"
#include "printer/names.h"
#include "printer/printer.h"

typedef struct Printer {
  Context *context;
  PrintOptions options;
  Buffer *out;
  size_t indent;
  const char *implied_prefix;  // "func." in a function: what custom forms leave out of op names
  Names names;
  struct AliasNames *aliases;    // null when there are none
  bool is_collecting;            // this is the dry run that finds aliases; its output is dropped
  bool collects_only_locations;  // nothing else in the context has an alias
  // Real IR repeats a few hundred types and dictionaries, so each is spelt once and then copied.
  Map cached;  // the size of each and its offset in `cache`, packed
  Buffer cache;
  bool is_filling_cache;
  AttrVector resources;  // those printed so far that have a blob
  Map resource_names, distinct_numbers;
} Printer;

// Writes what follows the op's name, up to its location.
typedef void PrintHook(Printer *printer, const Op *op);

#include "generated/print_hooks.h"

static inline void put(Printer *printer, const char *string) {
  buffer_append_string(printer->out, string);
}
static inline void put_char(Printer *printer, char c) { buffer_append_char(printer->out, c); }
static inline void put_text(Printer *printer, Text text) { buffer_append_text(printer->out, text); }
static inline void put_int(Printer *printer, int64_t number) {
  buffer_append_signed(printer->out, number);
}
// ", " before every item of a list but the first.
static inline void put_comma(Printer *printer, size_t index) {
  if (index) put(printer, ", ");
}

// printer.c: these go through aliases and the cache.

void print_type(Printer *printer, const Type *type);
void print_attr(Printer *printer, const Attr *attr);

void printer_free(Printer *printer);

// parallel.c

typedef struct Lines {
  size_t count;
  size_t op_count;  // roughly how much work they are between them
  void (*print)(Printer *printer, const void *data, size_t index);
  const void *data;
} Lines;

// These return false if threads would not help or cannot. The block must have been numbered.
bool print_lines_in_parallel(Printer *printer, const Lines *lines);
bool print_block_in_parallel(Printer *printer, const Block *block);

// types.c

void spell_type(Printer *printer, const Type *type);
void print_types(Printer *printer, TypeSpan types);
void print_dimension(Printer *printer, int64_t size);

// attrs.c

void spell_attr(Printer *printer, const Attr *attr);
void print_string(Printer *printer, Text text);
void print_hex_string(Printer *printer, Text bytes);
void print_symbol_name(Printer *printer, const Name *name);
// Without the brackets.
void print_array_items(Printer *printer, const Attr *array);
void print_resource_section(Printer *printer);

// declared_attrs.c
void spell_declared_attr(Printer *printer, const Attr *attr);
// "[1, 2]", for anything that `attr_read_ints` reads.
void print_int_list(Printer *printer, const Attr *list);
// Without what the constraint implies, such as a number's type or a record's name.
void print_constrained_attr(Printer *printer, const Attr *attr, const AttrConstraint *constraint);

// formats.c: the custom form of an op that has a `format` clause.
void print_by_format(Printer *printer, const Op *op);

// format_pieces.c: `item` is a FORMAT_PIECE of the op's format.
void print_format_piece(Printer *printer, const Op *op, const FormatItem *item);

// dense.c

// One stored element. Returns false for a float that came out as hex.
bool print_element(Printer *printer, const Type *type, const void *stored);
// Whether the options ask for a constant's contents to be left out.
bool is_elided(const Printer *printer, const Attr *elements);
// Every element, even of a splat.
void print_nested_lists(Printer *printer, const Attr *dense);
// What goes between the brackets of `dense<>`.
void print_dense_contents(Printer *printer, const Attr *dense, bool may_be_hex);

// locations.c

// "loc(...)", in which the location itself may be an alias only if `may_be_alias`.
void print_location(Printer *printer, const Attr *location, bool may_be_alias);
// " loc(...)", if locations are being printed.
void print_argument_location(Printer *printer, const Value *argument);

// ops.c

void print_op(Printer *printer, const Op *op);
// The generic form without result names, indentation or location.
void print_generic_op(Printer *printer, const Op *op);
void print_value(Printer *printer, const Value *value);
void print_block_name(Printer *printer, const Block *block);
// Operands `from` up to `to`, with commas between; their types likewise; and " %a, %b : A, B".
void print_operands(Printer *printer, const Op *op, size_t from, size_t to);
void print_operand_types(Printer *printer, const Op *op, size_t from, size_t to);
void print_typed_operands(Printer *printer, const Op *op, size_t from, size_t to);
void print_op_result_types(Printer *printer, const Op *op);
// "(operand types) -> result types"
void print_signature(Printer *printer, const Op *op);
// "(%argument = %operand, ...)", for the arguments of the first region.
void print_loop_variables(Printer *printer, const Op *op, size_t first_argument,
                          size_t first_operand);
// " {...}" after `keyword`, with every attribute that `elided` (null, or null-terminated) does not
// name. Nothing at all if none is left.
void print_other_attrs(Printer *printer, const Op *op, const char *keyword,
                       const char *const *elided);

typedef enum RegionStyle {
  REGION_IN_FULL = 0,
  HIDE_ENTRY_LABEL = 1 << 0,  // the op's own syntax shows the arguments, if there are any
  HIDE_TERMINATOR = 1 << 1,
} RegionStyle;
void print_region(Printer *printer, const Region *region, unsigned style);

// dialects/

void spell_tf_type(Printer *printer, const Type *type);
void spell_tf_attr(Printer *printer, const Attr *attr);
// Writes just "raw " and returns false if the axes cannot be shown as layouts.
bool print_convolution_layouts(Printer *printer, const Attr *record);
void spell_quant_type(Printer *printer, const Type *quantized);

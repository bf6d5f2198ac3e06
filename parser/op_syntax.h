// The grammar of ops and regions, and what custom forms are written with. A `.ops` file attaches a
// ParseHook to ops with `parse function: ops`.
#pragma once

#include "parser/scopes.h"
#include "parser/syntax.h"

// The op being read. Its lists start empty.
typedef struct OpState {
  const OpDef *def;
  Location location;
  ValueVector operands;
  TypeVector result_types;
  BlockVector successors;
  VECTOR(Region *) regions;
  const Attr *properties, *attributes;  // a hook may put everything in `attributes`
  ValueNameVector names;                // operands that are waiting for their types
  TypeVector types;                     // scratch
} OpState;

// How many results a form may call for by a number, without listing their types.
enum { MOST_IMPLIED_RESULTS = 1 << 20 };

// Reads what follows the op's name, up to its trailing location.
typedef bool ParseHook(Parser *parser, OpState *state);

#include "generated/parse_hooks.h"

// An argument of an entry block that is written outside the region, as a function's are.
typedef struct EntryArgument {
  ValueName name;
  const Type *type;
  Location location;
} EntryArgument;

// ops.c

void op_parser_create(Parser *parser);
void op_parser_free(Parser *parser);
// Reads one op with its result names, and appends it to `block`.
bool parse_op(Parser *parser, Block *block);
// For a form that may end in operands: whether the names at the cursor start the next op instead.
bool is_at_result_names(Parser *parser);
// Reads one op in generic form, without result names, and appends it to `block`.
Op *parse_generic_op(Parser *parser, Block *block);
// An error at the op, which starts "custom op 'name' ".
bool form_error(Parser *parser, const OpState *state, const char *format, ...) PRINTF_LIKE(3, 4);

// formats.c: for an op that has a `format` clause.
ParseHook parse_by_format;

// format_pieces.c: `item` is a FORMAT_PIECE of the op's format.
bool parse_format_piece(Parser *parser, OpState *state, const FormatItem *item);

// regions.c

// An empty region that the op will get.
Region *state_add_region(Parser *parser, OpState *state);
// '{' blocks '}', as the op's next region.
Region *parse_region(Parser *parser, OpState *state, const EntryArgument *arguments,
                     size_t argument_count);
// Gives the region a block if it has none, and that block the op's implicit terminator likewise.
void ensure_terminator(Parser *parser, const OpState *state, Region *region);
// value-name ':' type [location]
bool parse_entry_argument(Parser *parser, EntryArgument *argument);
typedef VECTOR(EntryArgument) EntryArguments;
// ['(' [value-name '=' operand {',' value-name '=' operand}] ')'], with the types still to be set.
bool parse_loop_variables(Parser *parser, OpState *state, EntryArguments *variables);
// A region of one block that ends in the op's implicit terminator, which is returned.
const Op *parse_single_block(Parser *parser, OpState *state, const EntryArgument *arguments,
                             size_t argument_count);
// A region that is written as just one op in generic form, whose results its implicit terminator
// returns. That and the op being read take its location. Returns the terminator.
const Op *parse_wrapped_op(Parser *parser, OpState *state);

// operands.c

// One use, or none or more with commas between, appended to `state->names`.
bool parse_operand(Parser *parser, OpState *state);
bool parse_operands(Parser *parser, OpState *state);
// Turns all of `state->names` into operands, of these types or all of one.
bool resolve_operands(Parser *parser, OpState *state, TypeSpan types);
bool resolve_operands_as(Parser *parser, OpState *state, const Type *type);
// [operands ':' types]
bool parse_typed_operands(Parser *parser, OpState *state);
// One more result.
bool parse_result_type(Parser *parser, OpState *state);
// A function type, which types `state->names` and gives the results; and the same after a ':'.
bool parse_op_types(Parser *parser, OpState *state);
bool parse_signature(Parser *parser, OpState *state);
bool apply_signature(Parser *parser, OpState *state, const Type *function);
void state_set_attr(Parser *parser, OpState *state, const char *name, const Attr *value);
// A string, as the attribute `name`.
bool parse_string_attr(Parser *parser, OpState *state, const char *name);
// ['attributes' dictionary]
bool parse_keyword_attributes(Parser *parser, OpState *state);

// fragment.c

// Moves the ops of `top` that belong in a function into a new one.
bool wrap_fragment(Parser *parser, Block *top);
// surroundings.c
void supply_surroundings(Context *context, Op *module);

// old_spellings.c

// The op that a name without a dialect, or of the former `std` dialect, stands for; or null.
const OpDef *find_renamed_op(Text name);
// With the cursor past `constant`, whether what follows names a function.
bool is_at_function_constant(Parser *parser);
void respell_old_attrs(Parser *parser, OpState *state);

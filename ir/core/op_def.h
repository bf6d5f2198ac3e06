// What the `.ops` files say about each op, as constant data. docs/ops.md describes the language.
#pragma once

#include "generated/opcodes.h"
#include "ir/core/attr.h"
#include "ir/core/attr_def.h"

typedef enum Container {
  CONTAINER_ANY,
  CONTAINER_TENSOR,
  CONTAINER_NONE,
  CONTAINER_LIKE,   // a scalar, a vector or a tensor
  CONTAINER_SPELT,  // just the opaque type that is written `spelling`
} Container;

typedef struct TypeConstraint {
  const char *phrase;  // follows "must be "
  Container container;
  DTypeSet dtypes;  // with DTYPE_REF, the ref type of each other member too
  uint32_t ranks;   // a bit for each rank allowed; 0 allows all, and unranked
  bool allows_none;
  const struct TypeConstraint *at_runtime;  // the narrower set that its runtime handles, if any
  const char *spelling;
} TypeConstraint;

typedef enum Arity { ARITY_ONE, ARITY_OPTIONAL, ARITY_VARIADIC } Arity;

// A named operand or result, which may stand for any number of values.
typedef struct ValueSpec {
  const char *name;
  const TypeConstraint *constraint;
  Arity arity;
} ValueSpec;

typedef enum AttrForm {
  FORM_ANY,
  FORM_UNIT,
  FORM_BOOL,
  FORM_INT,
  FORM_FLOAT,
  FORM_STRING,
  FORM_TYPE,
  FORM_FUNCTION_TYPE,
  FORM_SHAPE,
  FORM_SYMBOL,
  FORM_FLAT_SYMBOL,
  FORM_ELEMENTS,
  FORM_INTS,  // a tensor of integers whose contents are known
  FORM_TYPED,
  FORM_ARRAY,
  FORM_DENSE_ARRAY,
  FORM_DICTIONARY,
  FORM_DECLARED,  // an enum, a set of flags or a record
  FORM_OPAQUE,    // a dialect's attribute that is kept as its spelling
} AttrForm;

typedef struct AttrConstraint {
  const char *phrase;  // follows "failed to satisfy constraint: "
  AttrForm form;
  DType dtype;  // of a number or dense array; DTYPE_OTHER allows any
  bool has_min, has_max;
  int64_t min, max;  // of a number, or of an array's length
  // The values of a string, the words for an integer's, or how an opaque one starts. May be null.
  const char *const *cases;
  const struct AttrConstraint *element;  // of an array; null allows any
  const AttrDef *declared;
} AttrConstraint;

// The constraint says which field holds the value.
typedef struct AttrDefault {
  int64_t integer;
  double real;
  const char *string;
  IntSpan list;
} AttrDefault;

typedef struct AttrSpec {
  const char *name;
  const AttrConstraint *constraint;
  const AttrDefault *fallback;  // what an absent attribute means, if anything
  bool is_optional;
  bool is_filled;  // an op made without it gets the fallback written in
} AttrSpec;

// Names one of an op's ValueSpecs.
typedef struct ValueRef {
  bool is_result;
  uint8_t index;
} ValueRef;

// An attribute of the TensorFlow node that the op's types imply. It is never stored.
typedef struct DerivedSpec {
  const char *name;
  enum {
    DERIVED_ELEMENT_TYPE,
    DERIVED_ELEMENT_TYPES,
    DERIVED_COUNT,
    DERIVED_SHAPE,
    DERIVED_SHAPES,
    DERIVED_SUBTYPE_ELEMENT_TYPE,
    DERIVED_SUBTYPE_SHAPE,
  } kind;
  ValueRef of;
} DerivedSpec;

typedef struct RegionSpec {
  const char *name;
  bool is_single_block, is_variadic;
  const char *argument_name;  // what its arguments print as; null for `arg`
} RegionSpec;

// A relation between the types of some operands and results. Unknown ranks and sizes pass.
typedef struct Requirement {
  enum {
    REQUIRE_CAST_COMPATIBLE,
    REQUIRE_BROADCASTABLE_TO,
    REQUIRE_SAME_ELEMENT_TYPE,
    REQUIRE_SAME_STORAGE,       // the same element type, or quantized ones that are stored alike
    REQUIRE_SAME_SCALES,        // of those that are quantized; it has a message of its own
    REQUIRE_RANK,               // between `numbers[0]` and `numbers[1]`
    REQUIRE_MIN_RANK,           // at least `numbers[0]`
    REQUIRE_MAX_RANK,           // at most `numbers[0]`
    REQUIRE_MAX_SQUEEZED_RANK,  // likewise, not counting dimensions of size 1
    REQUIRE_BROADCAST_RANK,     // likewise, unless the shapes are sure to be equal
    REQUIRE_RANK_IS_LENGTH,     // the rank of the first is dimension 0 of the second
    REQUIRE_DIM,                // dimension `numbers[0]` has the size `numbers[1]`
    REQUIRE_MAX_DIM,            // or at most that size
    REQUIRE_SAME_DIM,           // dimension `numbers[0]` of the first is `numbers[1]` of the second
    REQUIRE_PRESENT_WITH,       // if the first is not `none`, neither is the second
  } kind;
  const char *message;
  uint8_t value_count;
  ValueRef values[6];
  int64_t numbers[2];
  bool is_for_runtime;  // only `verify_runtime` checks it
} Requirement;

// Which other effects those on a kind of resource keep their order with.
typedef enum ResourceOrder {
  ORDERED_WITH_UNKNOWN,  // those on the same resource, and those of ops that may do anything
  ORDERED_ALONE,         // only those on the same resource
  ORDERED_NEVER,         // none: the effect just keeps its op from being erased or merged
} ResourceOrder;

typedef struct Effect {
  enum { EFFECT_READS, EFFECT_WRITES, EFFECT_ALLOCATES, EFFECT_FREES } kind;
  ResourceKind resource;
  bool has_target;  // without one it concerns the resource as a whole
  ValueRef target;
  const char *condition;  // an array attribute; if that is empty, there is no such effect
  // Which resource of the kind, if no operand says: the one that these attributes name, one of the
  // op's own, or else the same for all ops.
  const char *keys[2];
  bool is_own;
  bool yields_to_handles;  // an op that takes handles is ordered by those instead
} Effect;

// How an op runs its bodies, which are its regions or the functions that it names. See control.h.
typedef enum ControlKind {
  CONTROL_NONE,
  CONTROL_CALL,    // one function, once
  CONTROL_SCOPE,   // one region, once
  CONTROL_BRANCH,  // one of several, chosen by operand 0
  CONTROL_LOOP,    // a condition and a body, in turn
  CONTROL_JUMP,    // no body: it goes on in a successor, which operand 0 chooses if there are two
} ControlKind;

typedef struct ControlSpec {
  ControlKind kind;
  uint8_t input_count, callee_count;
  ValueRef inputs[2];      // the operands that the bodies take, or that each successor takes
  const char *callees[2];  // attributes that name one function, or a list of them
} ControlSpec;

// Results that are operands unchanged: pairwise if there are as many, and otherwise any is any.
typedef struct Forward {
  ValueRef from, to;
} Forward;

// Syntax for some attributes of an op that the parser and the printer each have a function for.
typedef enum FormatPiece {
  PIECE_SYMBOL,        // a string as @name
  PIECE_WORDS,         // enums as [HIGH, DEFAULT]
  PIECE_RANGES,        // starts, limits and strides as [0:4, 1:8:2]
  PIECE_FLOAT_FORMAT,  // bits of exponent and mantissa as e5m10
  PIECE_DOT_AXES,      // batching_dims = [0] x [0], contracting_dims = [2] x [1]
  PIECE_LAYOUTS,       // [b, 0, f]x[0, i, o]->[b, 0, f]
  PIECE_WINDOW,        // stride = [2], pad = [[1, 1]]
} FormatPiece;

// A span of real numbers. A zeroed one is empty.
typedef struct Range {
  double least, greatest;
} Range;

typedef enum QuantFlag {
  QUANTIZES_INT8 = 1,  // the runtime has a kernel for activations of this type
  QUANTIZES_INT16 = 2,
  QUANTIZES_ON_REQUEST = 4,    // it has one, but only for IR that asks for it by its types
  QUANTIZES_KEEPS_SCALES = 8,  // each result is made of operands' elements, and has their type
  QUANTIZES_AVERAGES = 16,     // it has their type too, but may have a narrower range
} QuantFlag;

// How an op takes quantized tensors. Each set has a bit for each of its operands.
typedef struct QuantSpec {
  QuantFlag flags;
  uint64_t weights;   // symmetric about zero
  bool has_channels;  // the weights may have a scale for each slice along `channel_axis`
  uint8_t channel_axis;
  uint64_t bias, factors;  // the bias's scale is the product of those of the two factors
  uint64_t hybrid;         // these may be 8-bit while the rest are floats
  uint64_t table;          // it only picks from these, which can be dequantized afterwards
  Range fixed;             // what the result's type must span
  Range saturates;         // beyond this, its operand makes no difference to a result of 8 bits
} QuantSpec;

// What a custom form is made of. docs/ops.md describes the `format` clause.
typedef struct FormatItem {
  enum {
    FORMAT_END,
    FORMAT_TEXT,               // one token, or blanks
    FORMAT_OPTIONAL,           // the next `count` items
    FORMAT_OPERAND,            // those of `values[0]`
    FORMAT_OPERANDS,           // all of them
    FORMAT_ATTRIBUTE,          // the one at `count` among the op's
    FORMAT_PIECE,              // the attributes that the next `count` items name
    FORMAT_SUCCESSOR,          // the one at `count`
    FORMAT_ATTRS,              // the attributes that no other item shows
    FORMAT_TYPE,               // of `values[0]`; the other `count - 1` values have the same
    FORMAT_SIGNATURE,          // the types of all operands and results
    FORMAT_TYPE_OR_SIGNATURE,  // one type if they are all the same
  } kind;
  const char *text;
  uint8_t count;
  ValueRef values[4];
  FormatPiece piece;
} FormatItem;

typedef struct TraitName {
  const char *name;
  TraitSet trait;
} TraitName;

typedef struct Dialect {
  const char *name;
  bool is_open;           // ops without a definition are accepted
  bool refines_freely;    // its ops stay valid when an operand gains or loses shape information
  bool is_inlinable;      // its ops may be inlined, and calls in their regions too
  Opcode constant;        // what holds the values that its ops fold to; OP_UNKNOWN if nothing can
  Opcode loose_constant;  // likewise, for a result whose type says less than the value's
} Dialect;

struct OpDef {
  const char *name;
  const Dialect *dialect;  // null if it is not one of ours
  TraitSet traits;
  uint32_t name_size;
  Opcode opcode;
  Opcode twin;                 // the same op in the first dialect of its family, or OP_UNKNOWN
  Opcode implicit_terminator;  // what must end each of its blocks, or OP_UNKNOWN
  uint8_t operand_count, result_count, attr_count, derived_count, region_count, successor_count,
      requirement_count, effect_count, parent_count, forward_count;
  const ValueSpec *operands, *results;
  const AttrSpec *attrs;
  const DerivedSpec *derived;
  const RegionSpec *regions;
  const Requirement *requirements;
  const Effect *effects;  // none listed means unknown effects, unless a trait says otherwise
  const Opcode *parents;
  const ControlSpec *control;  // null if it runs nothing, or runs it in a way of its own
  const Forward *forwards;
  const QuantSpec *quantizes;  // null if it takes only floats
  const FormatItem *format;    // null if it has no custom form, or one that is written in C
};

// Sorted by name, after OP_UNKNOWN.
extern const OpDef op_defs[OPCODE_COUNT];
extern const Dialect dialects[DIALECT_COUNT];
extern const TraitName trait_names[];  // ended by a null name
extern const ResourceOrder resource_orders[RESOURCE_KIND_COUNT];

// These return null for a name that the tables lack.
const OpDef *op_def_find(Text name);
const Dialect *dialect_find(Text name);
const AttrSpec *op_def_attr(const OpDef *def, Text name);

// Like `op_def_find`, but any other name gets a definition with the opcode OP_UNKNOWN.
const OpDef *op_def_intern(Context *context, Text name);
// The name without its dialect; all of it, for an unknown op whose name has no dot.
const char *op_def_mnemonic(const OpDef *def);

// Moves inherent attributes to `properties` and the rest to `attributes`, and writes in filled
// defaults. Either may be null, before and after. Undefined ops keep both as they are.
void op_def_sort_attrs(Context *context, const OpDef *def, const Attr **properties,
                       const Attr **attributes);
// Null if it has none.
const Attr *attr_spec_default(Context *context, const AttrSpec *spec);

// A list of integers as a dense array or a tensor, whichever the constraint asks for.
const Attr *attr_of_ints(Context *context, const AttrConstraint *constraint, IntSpan values);

bool type_satisfies(const Type *type, const TypeConstraint *constraint);
bool attr_satisfies(const Attr *attr, const AttrConstraint *constraint);

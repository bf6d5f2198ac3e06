// What the `.ops` files say about each op, as constant data. docs/ops.md describes the language.
#pragma once

#include "generated/opcodes.h"
#include "ir/core/attr.h"

typedef enum Container { CONTAINER_ANY, CONTAINER_TENSOR, CONTAINER_NONE } Container;

typedef struct TypeConstraint {
  const char *phrase;  // follows "must be "
  Container container;
  DTypeSet dtypes;  // with DTYPE_REF, the ref type of each other member too
  uint32_t ranks;   // a bit for each rank allowed; 0 allows all, and unranked
  bool allows_none;
  const struct TypeConstraint *at_runtime;  // the narrower set that its runtime handles, if any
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
  FORM_TYPED,
  FORM_ARRAY,
  FORM_DENSE_ARRAY,
  FORM_DICTIONARY,
  FORM_OPAQUE,  // a dialect's attribute that is kept as its spelling
} AttrForm;

typedef struct AttrConstraint {
  const char *phrase;  // follows "failed to satisfy constraint: "
  AttrForm form;
  DType dtype;  // of a number or dense array; DTYPE_OTHER allows any
  bool has_min, has_max;
  int64_t min, max;          // of a number, or of an array's length
  const char *const *cases;  // of a string, or how an opaque one starts; null allows any
  const struct AttrConstraint *element;  // of an array; null allows any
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

typedef struct Effect {
  enum { EFFECT_READS, EFFECT_WRITES, EFFECT_ALLOCATES, EFFECT_FREES } kind;
  const char *resource;
  bool has_target;  // without one it concerns the resource as a whole
  ValueRef target;
  const char *condition;  // an array attribute; if that is empty, there is no such effect
} Effect;

typedef enum Trait {
  TRAIT_UNDEFINED = 1 << 0,  // only its name is known, so nothing is verified
  TRAIT_STATELESS = 1 << 1,  // undefined, but TensorFlow's registry vouches for it
  TRAIT_PURE = 1 << 2,
  TRAIT_RECURSIVE_EFFECTS = 1 << 3,  // it has just the effects of the ops in its regions
  TRAIT_COMMUTATIVE = 1 << 4,
  TRAIT_CONSTANT = 1 << 5,  // its result is its `value` attribute
  TRAIT_TERMINATOR = 1 << 6,
  TRAIT_ISOLATED = 1 << 7,  // its regions use no value from outside
  TRAIT_SYMBOL = 1 << 8,
  TRAIT_SYMBOL_TABLE = 1 << 9,
  TRAIT_GRAPH_REGIONS = 1 << 10,  // uses may precede definitions, and blocks need no terminator
  TRAIT_NO_REGION_ARGUMENTS = 1 << 11,
  TRAIT_CALL = 1 << 12,
  TRAIT_BROADCASTS = 1 << 13,
  TRAIT_SAME_TYPE = 1 << 14,          // operands and results, refs and unknown dimensions aside
  TRAIT_SAME_ELEMENT_TYPE = 1 << 15,  // refs aside
  TRAIT_IDENTICAL_ELEMENT_TYPE = 1 << 16,
  TRAIT_SAME_SHAPE = 1 << 17,
  TRAIT_FORWARDS_TYPE = 1 << 18,  // operands have the result's type, or its ref type
  TRAIT_CONTROLS_LAST = 1 << 19,
  TRAIT_OPERAND_SEGMENTS = 1 << 20,  // `operandSegmentSizes` divides the operands
  TRAIT_RESULT_SEGMENTS = 1 << 21,
  TRAIT_CANNOT_DUPLICATE = 1 << 22,
  TRAIT_NO_CONSTANT_FOLD = 1 << 23,
  TRAIT_CWISE_UNARY = 1 << 24,
  TRAIT_CWISE_BINARY = 1 << 25,
  TRAIT_LAYOUT_AGNOSTIC = 1 << 26,
  TRAIT_INFERS_TYPES = 1 << 27,
  TRAIT_NAMES_RESULTS = 1 << 28,    // results print under the names of their specs
  TRAIT_HOLDS_CONSTANTS = 1 << 29,  // constants are not hoisted out of its regions
} Trait;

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
  uint32_t name_size;
  uint32_t traits;
  Opcode opcode;
  Opcode implicit_terminator;  // what must end each of its blocks, or OP_UNKNOWN
  uint8_t operand_count, result_count, attr_count, derived_count, region_count, successor_count,
      requirement_count, effect_count, parent_count;
  const ValueSpec *operands, *results;
  const AttrSpec *attrs;
  const DerivedSpec *derived;
  const RegionSpec *regions;
  const Requirement *requirements;
  const Effect *effects;  // none listed means unknown effects, unless a trait says otherwise
  const Opcode *parents;
};

// Sorted by name, after OP_UNKNOWN.
extern const OpDef op_defs[OPCODE_COUNT];
extern const Dialect dialects[DIALECT_COUNT];

// These return null for a name that the tables lack.
const OpDef *op_def_find(Text name);
const Dialect *dialect_find(Text name);
const AttrSpec *op_def_attr(const OpDef *def, Text name);

// Like `op_def_find`, but any other name gets a definition with the opcode OP_UNKNOWN.
const OpDef *op_def_intern(Context *context, Text name);

// Moves inherent attributes to `properties` and the rest to `attributes`, and writes in filled
// defaults. Either may be null, before and after. Undefined ops keep both as they are.
void op_def_sort_attrs(Context *context, const OpDef *def, const Attr **properties,
                       const Attr **attributes);
// Null if it has none.
const Attr *attr_spec_default(Context *context, const AttrSpec *spec);

bool type_satisfies(const Type *type, const TypeConstraint *constraint);
bool attr_satisfies(const Attr *attr, const AttrConstraint *constraint);

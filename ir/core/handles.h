// The names of the IR's objects, and lists of them.
//
// Names, types and attributes are interned: they are immutable, live as long as their context (but
// see weights.h), and are equal exactly when their pointers are.
#pragma once

#include "ir/support/text.h"
#include "ir/support/vector.h"

typedef struct Context Context;
typedef struct Type Type;
typedef struct Attr Attr;
typedef struct AttrDef AttrDef;
typedef struct Value Value;
typedef struct Use Use;
typedef struct Op Op;
typedef struct OpDef OpDef;
typedef struct Block Block;
typedef struct Region Region;

// An interned string. It may hold any bytes, and is followed by a NUL.
typedef struct Name {
  size_t size;
  char data[];
} Name;

static inline Text name_text(const Name *name) { return (Text){name->data, name->size}; }
static inline bool name_is(const Name *name, const char *string) {
  return text_is(name_text(name), string);
}

// What an interned type or attribute knows about everything nested in it.
typedef struct Nesting {
  uint32_t id;          // counts up from 0 in a context, for side tables
  uint32_t weight;      // nodes when written out in full; saturates
  uint16_t depth;       // aliases nest without brackets, so the parser cannot count this itself
  bool has_alias : 1;   // something in it prints as a name that is defined elsewhere
  bool has_symbol : 1;  // something in it refers to a symbol
  bool has_weight : 1;  // it is a weight, or a dictionary with one as an entry
} Nesting;

// How deep regions, types and attributes may nest. Code may recurse on nesting, and on nothing
// else.
enum { NESTING_LIMIT = 1000 };

typedef VECTOR(const Type *) TypeVector;
typedef VECTOR(const Attr *) AttrVector;
typedef VECTOR(Value *) ValueVector;
typedef VECTOR(Op *) OpVector;
typedef VECTOR(Block *) BlockVector;

// Borrowed lists.
typedef struct TypeSpan {
  const Type *const *items;
  size_t count;
} TypeSpan;

typedef struct ValueSpan {
  Value *const *items;
  size_t count;
} ValueSpan;

typedef struct IntSpan {
  const int64_t *items;
  size_t count;
} IntSpan;

// Spans of the arguments, valid to the end of the enclosing block, and spans of a vector.
#define SPAN_LITERAL(Span, Item, ...) \
  ((Span){(Item[]){__VA_ARGS__}, sizeof((Item[]){__VA_ARGS__}) / sizeof(Item)})
#define TYPES(...) SPAN_LITERAL(TypeSpan, const Type *, __VA_ARGS__)
#define VALUES(...) SPAN_LITERAL(ValueSpan, Value *, __VA_ARGS__)
#define INTS(...) SPAN_LITERAL(IntSpan, int64_t, __VA_ARGS__)
#define TYPES_IN(vector) ((TypeSpan){(vector).items, (vector).count})
#define VALUES_IN(vector) ((ValueSpan){(vector).items, (vector).count})
#define INTS_IN(vector) ((IntSpan){(vector).items, (vector).count})
#define NO_TYPES ((TypeSpan){0})
#define NO_VALUES ((ValueSpan){0})
#define NO_INTS ((IntSpan){0})

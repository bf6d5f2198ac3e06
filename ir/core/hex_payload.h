// Large constants that stay in the source as hex text until someone reads them. Most weights are
// only ever printed again, which is then a copy.
#pragma once

#include <stdatomic.h>

#include "ir/core/attr.h"
#include "ir/support/buffer.h"
#include "ir/support/source.h"

enum { SMALLEST_HEX_PAYLOAD = 2048 };  // in bytes

typedef struct HexPayload {
  const Source *source;
  const char *digits;
  _Atomic(void *) decoded;
} HexPayload;

// A dense constant over upper-case digits that lie in `source` and spell every element as it is
// stored. There must be at least SMALLEST_HEX_PAYLOAD bytes.
const Attr *dense_from_hex_text(Context *context, const Type *type, const Source *source,
                                const char *digits);
// Appends the digits of the stored bytes of any dense constant of numbers.
void dense_append_hex(const Attr *dense, Buffer *out);

// For the rest of the core. A constant hashes and compares the same whether it holds text or bytes.
const void *hex_payload_decode(const Attr *dense);
uint64_t hex_payload_hash(const Attr *dense);
bool hex_payload_equal(const Attr *a, const Attr *b);

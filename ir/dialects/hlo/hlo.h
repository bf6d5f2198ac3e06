// The attributes of mhlo and chlo, which are opaque: their text, on one line.
#pragma once

#include "ir/core/ir.h"

// The `LT` of `#mhlo<comparison_direction LT>`; empty for an attribute of any other form.
Text hlo_keyword(const Attr *attr);
// Appends the list that a record such as `#mhlo.dot<name = [1, 2]>` has for `name`, which is empty
// if it is left out. Returns false if the attribute is no record, or the field no such list.
bool hlo_read_field(const Attr *attr, const char *name, IntVector *values);

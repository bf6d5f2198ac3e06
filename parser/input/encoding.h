// What editors, terminals and browsers do to text. Each function writes the repaired text and
// returns true, or returns false if there is nothing to repair.
#pragma once

#include "ir/support/buffer.h"

// These two look only at the first few bytes of a text that is in order.

// UTF-16 and UTF-32 of either byte order, with or without a mark.
bool decode_to_utf8(Text text, Buffer *repaired);
// Lines that end in a carriage return alone.
bool replace_lone_returns(Text text, Buffer *repaired);

// Terminal escape codes; and outside strings, byte-order marks and exotic or invisible spaces.
bool remove_stray_characters(Text text, Buffer *repaired);

// Hex text, which is how large constants are written.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How many of the first `limit` characters are digits or A to F, counted up to the first other.
size_t hex_count_upper_digits(const char *text, size_t limit);
// Reads 2 * size digits of either case. Returns false if one is not a digit.
bool hex_decode(const char *digits, size_t size, uint8_t *bytes);
// Writes 2 * size upper-case digits.
void hex_encode(const uint8_t *bytes, size_t size, char *digits);

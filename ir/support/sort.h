// Sorting plain numbers.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Least first. `numbers` may be null if there are none.
void sort_ints(int64_t *numbers, size_t count);

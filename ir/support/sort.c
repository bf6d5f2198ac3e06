#include "ir/support/sort.h"

#include <stdlib.h>

static int compare_ints(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

void sort_ints(int64_t *numbers, size_t count) {
  if (count > 1) qsort(numbers, count, sizeof(int64_t), compare_ints);
}

#include "ir/support/vector.h"

void *vector_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
  size_t doubled = *capacity ? *capacity * 2 : 8;
  *capacity = doubled > needed ? doubled : needed;
  return memory_resize(items, *capacity, item_size);
}

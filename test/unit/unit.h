// cmocka, with the headers that it expects first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "ir/core/context.h"

// A group's setup and teardown, which make `*state` a context.
static inline int create_context(void **state) {
  *state = context_create((ContextOptions){0});
  return 0;
}

static inline int destroy_context(void **state) {
  context_destroy(*state);
  return 0;
}

#include "ir/support/arena.h"
#include "ir/support/buffer.h"
#include "ir/support/map.h"
#include "ir/support/shared_table.h"
#include "ir/support/suggest.h"
#include "ir/support/table.h"
#include "ir/support/threads.h"
#include "unit.h"

static void arena_keeps_blocks_apart(void **state) {
  Arena arena = {0};
  char *blocks[400];
  for (size_t i = 0; i < COUNT_OF(blocks); i++) {
    blocks[i] = memset(arena_allocate(&arena, i * 97 + 1), (int)i, i * 97 + 1);
    assert_int_equal((uintptr_t)blocks[i] % 8, 0);
  }
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    assert_true(blocks[i][0] == (char)i && blocks[i][i * 97] == (char)i);
  arena_free(&arena);
}

static void arena_is_refilled_after_a_reset(void **state) {
  Arena arena = {0};
  const char *text = arena_format(&arena, "%s-%d", "kept", 7);
  assert_string_equal(text, "kept-7");
  arena_reset(&arena);
  assert_int_equal(*ARENA_NEW(&arena, int), 0);
  arena_free(&arena);
}

static void map_survives_removals(void **state) {
  static char keys[5000];
  Map map = {0};
  for (size_t i = 0; i < sizeof keys; i++) map_set_number(&map, keys + i, i + 1);
  for (size_t i = 0; i < sizeof keys; i += 3) map_remove(&map, keys + i);
  for (size_t i = 0; i < sizeof keys; i++)
    assert_int_equal(map_get_number(&map, keys + i), i % 3 ? i + 1 : 0);
  assert_false(map_add(&map, keys + 1));
  map_clear(&map);
  assert_true(map_add(&map, keys + 1));
  map_free(&map);
}

static bool is_same(const void *entry, const void *key) { return entry == key; }

static void table_survives_collisions_that_wrap(void **state) {
  static char entries[12];
  Table table = {0};
  for (size_t i = 0; i < sizeof entries; i++) table_insert(&table, UINT64_MAX - i % 3, entries + i);
  for (size_t removed = 0; removed < sizeof entries; removed++) {
    table_remove(&table, UINT64_MAX - removed % 3, entries + removed);
    for (size_t i = 0; i < sizeof entries; i++)
      assert_int_equal(table_find(&table, UINT64_MAX - i % 3, is_same, entries + i) != NULL,
                       i > removed);
  }
  table_free(&table);
}

static void buffer_writes_extreme_numbers(void **state) {
  Buffer buffer = {0};
  buffer_append_signed(&buffer, INT64_MIN);
  buffer_append_char(&buffer, ' ');
  buffer_append_unsigned(&buffer, UINT64_MAX);
  assert_string_equal(buffer_text(&buffer).data, "-9223372036854775808 18446744073709551615");
  buffer_free(&buffer);
}

static void buffer_writes_numbers_of_every_length(void **state) {
  for (uint64_t number = 0; number < UINT64_MAX / 3; number += number / 1000 + 1) {
    char expected[24];
    snprintf(expected, sizeof expected, "%llu", (unsigned long long)number);
    Buffer buffer = {0};
    buffer_append_unsigned(&buffer, number);
    assert_string_equal(buffer_text(&buffer).data, expected);
    buffer_free(&buffer);
  }
}

enum { SHARED_COUNT = 5000 };

typedef struct Sharing {
  SharedTable table;
  size_t numbers[SHARED_COUNT];
  atomic_size_t added_count, missed_count;
} Sharing;

static bool is_same_number(const void *entry, const void *key) {
  return *(const size_t *)entry == *(const size_t *)key;
}

// The first thread adds, and the second looks for the latest.
static void add_or_search(void *data, size_t thread) {
  Sharing *sharing = data;
  for (size_t i = 0; !thread && i < SHARED_COUNT; sharing->added_count = ++i) {
    sharing->numbers[i] = i;
    shared_table_insert(&sharing->table, i / 3 * 7, &sharing->numbers[i]);
  }
  for (size_t count = 0; thread && count < SHARED_COUNT;) {
    if (!(count = sharing->added_count)) continue;
    size_t latest = count - 1;
    sharing->missed_count += shared_table_find(&sharing->table, latest / 3 * 7, is_same_number,
                                               &latest) != &sharing->numbers[latest];
  }
}

static void shared_table_is_searched_while_it_grows(void **state) {
  static Sharing sharing;
  threads_run(2, add_or_search, &sharing);
  assert_int_equal(sharing.missed_count, 0);
  size_t absent = SHARED_COUNT;
  assert_null(shared_table_find(&sharing.table, 0, is_same_number, &absent));
  shared_table_free(&sharing.table);
}

static void suggestions_are_near_or_absent(void **state) {
  Suggestion near = {.wrong = text_of("canonicalzie")}, far = {.wrong = text_of("frobnicate")};
  static const char *const known[] = {"cse", "canonicalize", "inline"};
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    suggestion_offer(&near, known[i]);
    suggestion_offer(&far, known[i]);
  }
  assert_string_equal(near.best, "canonicalize");
  assert_null(far.best);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(arena_keeps_blocks_apart),
                                     cmocka_unit_test(arena_is_refilled_after_a_reset),
                                     cmocka_unit_test(map_survives_removals),
                                     cmocka_unit_test(table_survives_collisions_that_wrap),
                                     cmocka_unit_test(shared_table_is_searched_while_it_grows),
                                     cmocka_unit_test(buffer_writes_extreme_numbers),
                                     cmocka_unit_test(buffer_writes_numbers_of_every_length),
                                     cmocka_unit_test(suggestions_are_near_or_absent)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}

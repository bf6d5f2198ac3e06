#include <stdlib.h>

#include "ir/support/floats.h"
#include "ir/support/hex.h"
#include "unit.h"

static uint64_t next_random(uint64_t *seed) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return *seed ^ *seed >> 29;
}

static void assert_reads_back(FloatKind kind, uint64_t bits) {
  Buffer out = {0};
  if (float_print(&out, kind, bits)) {
    Text text = buffer_text(&out);
    bool is_negative = text.data[0] == '-';
    double value = float_parse_decimal(text_after(text, is_negative));
    assert_true(value == strtod(text.data + is_negative, NULL));
    assert_int_equal((uint64_t)float_from_double(kind, is_negative ? -value : value), bits);
  } else {
    assert_int_equal(strtoull(buffer_text(&out).data, NULL, 16), bits);
  }
  buffer_free(&out);
}

static void every_narrow_float_reads_back(void **state) {
  for (FloatKind kind = 0; kind < FLOAT_KIND_COUNT; kind++)
    for (uint64_t bits = 0; float_formats[kind].width <= 16 && !(bits >> float_formats[kind].width);
         bits++)
      assert_reads_back(kind, bits);
}

static void random_wide_floats_read_back(void **state) {
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    assert_reads_back(FLOAT_F32, (uint32_t)next_random(&seed));
    assert_reads_back(FLOAT_F64, next_random(&seed));
  }
}

static void rounding_agrees_with_the_hardware(void **state) {
  uint64_t seed = 2;
  for (int i = 0; i < 100000; i++) {
    // Exponents from below the subnormals of f32 to above its range, and frequent ties.
    uint64_t bits = (next_random(&seed) & 0x800FFFFFF0000001U) | (860 + next_random(&seed) % 300)
                                                                     << 52;
    double value = float_to_double(FLOAT_F64, bits);
    float single = (float)value;
    uint32_t expected;
    memcpy(&expected, &single, sizeof expected);
    assert_int_equal((uint64_t)float_encode(FLOAT_F32, float_decode(FLOAT_F64, bits)), expected);
    assert_int_equal((uint64_t)float_from_double(FLOAT_F32, value), expected);
  }
}

static void digits_are_cut_before_rounding(void **state) {
  Buffer out = {0};
  float_print(&out, FLOAT_F16, float_from_double(FLOAT_F16, 0.1));
  assert_string_equal(buffer_text(&out).data, "9.997550e-02");
  buffer_free(&out);
}

static void hex_scan_stops_at_every_position(void **state) {
  static const char strangers[] = "/:@Ga\"\x80";
  for (size_t stop = 0; stop < 200; stop++) {
    char digits[200];
    for (size_t i = 0; i < sizeof digits; i++) digits[i] = "0123456789ABCDEF"[i % 16];
    assert_int_equal(hex_count_upper_digits(digits, stop), stop);
    digits[stop] = strangers[stop % (sizeof strangers - 1)];
    assert_int_equal(hex_count_upper_digits(digits, sizeof digits), stop);
  }
}

static void hex_round_trips_at_every_length(void **state) {
  uint8_t bytes[256], decoded[256];
  char digits[512];
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(i * 37);
  for (size_t size = 1; size <= sizeof bytes; size++) {
    hex_encode(bytes, size, digits);
    digits[size] = (char)(is_letter(digits[size]) ? digits[size] | 0x20 : digits[size]);
    assert_true(hex_decode(digits, size, decoded));
    assert_memory_equal(decoded, bytes, size);
    digits[size - 1] = 'g';
    assert_false(hex_decode(digits, size, decoded));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_narrow_float_reads_back),
                                     cmocka_unit_test(random_wide_floats_read_back),
                                     cmocka_unit_test(rounding_agrees_with_the_hardware),
                                     cmocka_unit_test(digits_are_cut_before_rounding),
                                     cmocka_unit_test(hex_scan_stops_at_every_position),
                                     cmocka_unit_test(hex_round_trips_at_every_length)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}

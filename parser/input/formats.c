#include "parser/input/formats.h"

#include "ir/support/memory.h"

static const struct {
  size_t offset;
  const char *magic, *name;
} signatures[] = {
    {0, "ML\xEFR", "MLIR bytecode"},
    {4, "TFL3", "a TensorFlow Lite model (.tflite)"},
    {0, "\x08\x01\x12", "a SavedModel protocol buffer"},
    {0, "saved_model_schema_version:", "a SavedModel in text form"},
    {0, "\x89HDF", "an HDF5 file"},
    {0, "PK\x03\x04", "a zip archive"},
    {0, "\x1F\x8B", "compressed with gzip"},
};

// Moves past the tag and length that start a protocol buffer field, and returns the length.
static bool take_field(Text *rest, char tag, size_t *length) {
  if (!rest->size || rest->data[0] != tag) return false;
  *length = 0;
  for (size_t i = 1; i < 6 && i < rest->size; i++) {
    *length |= (size_t)(rest->data[i] & 0x7F) << 7 * (i - 1);
    if (rest->data[i] & 0x80) continue;
    *rest = text_after(*rest, i + 1);
    return *length <= rest->size;
  }
  return false;
}

// It starts with a node, and that with a name and an op; or with a library, whose tag is not text.
static bool is_binary_graph(Text rest) {
  enum { FIELD_1 = 0x0A, FIELD_2 = 0x12 };
  size_t length;
  if (take_field(&rest, FIELD_2, &length)) return true;
  bool has_node = take_field(&rest, FIELD_1, &length);
  return has_node && take_field(&rest, FIELD_1, &length) && rest.data[length] == FIELD_2;
}

static bool is_text_graph(Text source) {
  const char *at = source.data + strspn(source.data, " \t\r\n");
  return strncmp(at, "node {", 6) == 0 || strncmp(at, "node: {", 7) == 0 ||
         strncmp(at, "library {", 9) == 0 || strncmp(at, "versions {", 10) == 0;
}

const char *foreign_format(Text source) {
  for (size_t i = 0; i < COUNT_OF(signatures); i++) {
    size_t offset = signatures[i].offset;
    // Four letters alone could be part of a comment, but text has no NUL before them.
    if (source.size > offset && (!offset || !source.data[offset - 1]) &&
        text_starts_with(text_after(source, offset), signatures[i].magic))
      return signatures[i].name;
  }
  if (is_binary_graph(source)) return "a binary GraphDef";
  return is_text_graph(source) ? "a GraphDef in text form" : NULL;
}

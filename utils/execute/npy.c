// A file is a magic string, a version, the length of a header, the header and the elements. The
// header is a Python dictionary: {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }
#include "utils/execute/npy.h"

#include <errno.h>

#include "utils/command/output_file.h"

#define MAGIC "\x93NUMPY"
enum { MAGIC_SIZE = sizeof MAGIC - 1, ALIGNMENT = 64 };

static const char *const descriptions[DTYPE_COUNT] = {
    [DTYPE_F16] = "'<f2'", [DTYPE_F32] = "'<f4'",  [DTYPE_F64] = "'<f8'",  [DTYPE_I1] = "'|b1'",
    [DTYPE_I8] = "'|i1'",  [DTYPE_I16] = "'<i2'",  [DTYPE_I32] = "'<i4'",  [DTYPE_I64] = "'<i8'",
    [DTYPE_UI8] = "'|u1'", [DTYPE_UI16] = "'<u2'", [DTYPE_UI32] = "'<u4'", [DTYPE_UI64] = "'<u8'",
    [DTYPE_C64] = "'<c8'", [DTYPE_C128] = "'<c16'"};

// Takes the header off the front of a file's contents.
static bool take_header(Text *contents, Text *header) {
  if (contents->size < MAGIC_SIZE + 6 || !text_starts_with(*contents, MAGIC)) return false;
  size_t length_size = contents->data[MAGIC_SIZE] == 1 ? 2 : 4,
         start = MAGIC_SIZE + 2 + length_size;
  uint32_t length = 0;
  memcpy(&length, contents->data + MAGIC_SIZE + 2, length_size);
  if (length > contents->size - start) return false;
  *header = (Text){contents->data + start, length};
  *contents = text_after(*contents, start + length);
  return true;
}

static const Type *header_element(Context *context, Text header) {
  for (DType dtype = 0; dtype < DTYPE_COUNT; dtype++)
    if (descriptions[dtype] && text_find(header, descriptions[dtype]))
      return type_scalar(context, dtype);
  return NULL;
}

static bool header_dims(Text header, IntVector *dims) {
  text_split(&header, '(');
  if (!header.size) return false;
  for (Text rest = text_split(&header, ')'); text_trim(rest).size;) {
    Text digits = text_trim(text_split(&rest, ','));
    int64_t size = 0;
    for (size_t i = 0; i < digits.size; i++)
      if (!is_digit(digits.data[i]) || !checked_multiply(size, 10, &size) ||
          !checked_add(size, digits.data[i] - '0', &size))
        return false;
    vector_push(dims, size);
  }
  return true;
}

static bool holds_elements(const Type *type, Text data) {
  int64_t count = type_element_count(type), size;
  for (size_t i = 0; type->dtype == DTYPE_I1 && i < data.size; i++)
    if (data.data[i] & ~1) return false;
  return count != DYNAMIC && checked_multiply(count, (int64_t)element_size(type->element), &size) &&
         (size_t)size == data.size;
}

// Returns what is wrong, or null.
static const char *decode(Context *context, Text contents, const Attr **dense) {
  Text header;
  if (!take_header(&contents, &header)) return "it is not a .npy file";
  const Type *element = header_element(context, header);
  if (!element) return "its elements are not little-endian numbers or booleans";
  if (text_find(header, "True")) return "it is in Fortran order";
  IntVector dims = {0};
  const Type *type =
      header_dims(header, &dims) ? type_tensor(context, INTS_IN(dims), element) : NULL;
  vector_free(&dims);
  if (!type || !holds_elements(type, contents)) return "its data do not match its header";
  *dense = dense_from_bytes(context, type, contents.data);
  return NULL;
}

const Attr *npy_read(Context *context, const char *path) {
  const Attr *dense = NULL;
  Source *source = source_read_file(path);
  const char *problem = source ? decode(context, source->text, &dense) : strerror(errno);
  if (problem) error_at(context, NOWHERE, "cannot read '%s': %s", path, problem);
  if (source) source_free(source);
  return dense;
}

static void write_header(Context *context, const Type *type, Buffer *out) {
  const char *header = arena_format(
      &context->arena, "{'descr': %s, 'fortran_order': False, 'shape': (%s%s), }",
      descriptions[type->dtype], ints_text(context, type_dims(type)), type->rank == 1 ? "," : "");
  size_t padding = ALIGNMENT - 1 - (MAGIC_SIZE + 4 + strlen(header)) % ALIGNMENT;
  size_t length = strlen(header) + padding + 1;
  buffer_append_string(out, MAGIC);
  buffer_append(out, (char[]){1, 0, (char)(length & 0xFF), (char)(length >> 8)}, 4);
  buffer_append_string(out, header);
  buffer_append_repeated(out, ' ', padding);
  buffer_append_char(out, '\n');
}

bool npy_write(Context *context, const char *path, const Attr *dense) {
  const Type *type = dense->type;
  if (!descriptions[type->dtype])
    return error_at(context, NOWHERE, "cannot write '%s': NumPy has no %s", path,
                    type_text(context, type->element));
  OutputFile file = {0};
  if (!output_open(context, &file, path)) return false;
  write_header(context, type, &file.buffer);
  for (int64_t i = 0, count = dense_count(dense); i < count; i++)
    buffer_append(&file.buffer, dense_at(dense, i), element_size(type->element));
  return output_close(context, &file, true);
}

#include "ir/support/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// Below this, one read is cheaper than a mapping.
enum { SMALLEST_MAPPED_FILE = 256 << 10, SMALLEST_READ = 1 << 10 };

static Source *new_source(const char *name, Text text, size_t mapped_size) {
  Source *source = memory_allocate(1, sizeof(Source));
  size_t name_size = strlen(name) + 1;
  *source = (Source){.name = memcpy(memory_allocate(name_size, 1), name, name_size),
                     .text = text,
                     .mapped_size = mapped_size};
  return source;
}

Source *source_from_buffer(const char *name, Buffer *buffer) {
  memset(buffer_reserve(buffer, SOURCE_PADDING), 0, SOURCE_PADDING);
  return new_source(name, (Text){buffer->data, buffer->size}, 0);
}

Source *source_from_text(const char *name, Text text) {
  Buffer buffer = {0};
  buffer_reserve(&buffer, text.size + SOURCE_PADDING);
  buffer_append_text(&buffer, text);
  return source_from_buffer(name, &buffer);
}

static Source *read_all(const char *name, int descriptor) {
  Buffer buffer = {0};
  for (;;) {
    char *room = buffer_reserve(&buffer, SMALLEST_READ);
    ssize_t got = read(descriptor, room, buffer.capacity - buffer.size - 1);
    if (got == 0) return source_from_buffer(name, &buffer);
    if (got > 0) buffer.size += (size_t)got;
    if (got < 0 && errno != EINTR) break;
  }
  buffer_free(&buffer);
  return NULL;
}

// The file is laid over a slightly larger zeroed mapping, which supplies the padding.
static Source *try_to_map(const char *name, int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
  if (status.st_size < SMALLEST_MAPPED_FILE || lseek(descriptor, 0, SEEK_CUR) != 0) return NULL;
  size_t size = (size_t)status.st_size, padded = size + SOURCE_PADDING;
  char *base = mmap(NULL, padded, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (base == MAP_FAILED) return NULL;
  if (mmap(base, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) != MAP_FAILED)
    return new_source(name, (Text){base, size}, padded);
  munmap(base, padded);
  return NULL;
}

static Source *open_source(const char *path, bool may_map) {
  bool is_stdin = strcmp(path, "-") == 0;
  int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return NULL;
  const char *name = is_stdin ? "<stdin>" : path;
  Source *source = may_map ? try_to_map(name, descriptor) : NULL;
  if (!source) source = read_all(name, descriptor);
  int error = errno;
  if (!is_stdin) close(descriptor);
  errno = error;
  return source;
}

Source *source_map_file(const char *path) { return open_source(path, true); }

Source *source_read_file(const char *path) { return open_source(path, false); }

void source_free(Source *source) {
  if (!source) return;
  if (source->mapped_size)
    munmap((void *)source->text.data, source->mapped_size);
  else
    free((void *)source->text.data);
  vector_free(&source->line_starts);
  free(source->name);
  free(source);
}

Text source_folder(const Source *source) {
  const char *slash = strrchr(source->name, '/');
  return text_between(source->name, slash ? slash + 1 : source->name);
}

bool source_contains(const Source *source, const char *position) {
  return (uintptr_t)position - (uintptr_t)source->text.data <= source->text.size;
}

static void index_lines(Source *source) {
  if (source->line_starts.count) return;
  const char *text = source->text.data, *end = text + source->text.size;
  vector_push(&source->line_starts, 0);
  for (const char *at = text; (at = memchr(at, '\n', (size_t)(end - at))); at++)
    vector_push(&source->line_starts, (size_t)(at + 1 - text));
}

LineColumn source_locate(Source *source, const char *position) {
  size_t offset = (size_t)(position - source->text.data);
  if (source->is_binary) return (LineColumn){0, offset};
  index_lines(source);

  size_t low = 0, high = source->line_starts.count;
  while (high - low > 1) {
    size_t middle = (low + high) / 2;
    *(source->line_starts.items[middle] <= offset ? &low : &high) = middle;
  }
  return (LineColumn){low + 1, offset - source->line_starts.items[low] + 1};
}

Text source_line(Source *source, size_t line) {
  if (!source->is_binary) index_lines(source);
  if (line == 0 || line > source->line_starts.count) return text_of("");
  Text rest = text_after(source->text, source->line_starts.items[line - 1]);
  Text text = text_split(&rest, '\n');
  if (text_ends_with(text, "\r")) text.size--;
  return text;
}

void source_release(const Source *source, Text stretch) {
#ifdef MADV_DONTNEED
  if (!source->mapped_size) return;
  // The mapping is read-only, so dropping a neighbour's share of a page costs only a fault.
  size_t lead = (uintptr_t)stretch.data % (size_t)sysconf(_SC_PAGESIZE);
  madvise((void *)(stretch.data - lead), stretch.size + lead, MADV_DONTNEED);
#endif
}

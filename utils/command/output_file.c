#include "utils/command/output_file.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(Context *context, const OutputFile *output, int error) {
  const char *name = strcmp(output->path, "-") == 0 ? "standard output" : output->path;
  return error_at(context, NOWHERE, "cannot write '%s': %s", name, strerror(error));
}

// Beside the file that a link points to, so that the link survives and the rename is atomic.
static FILE *open_temporary(OutputFile *output, const struct stat *existing) {
  output->target = existing ? realpath(output->path, NULL) : strdup(output->path);
  if (!output->target || (existing && access(output->target, W_OK) != 0)) return NULL;
  Buffer name = {0};
  buffer_format(&name, "%s.XXXXXX", output->target);
  int descriptor = mkstemp(name.data);
  if (descriptor < 0) {
    buffer_free(&name);
    return NULL;
  }
  output->temporary = name.data;
  mode_t mask = umask(0);
  umask(mask);
  fchmod(descriptor, existing ? existing->st_mode & 0777 : 0666 & ~mask);
  return fdopen(descriptor, "w");
}

bool output_open(Context *context, OutputFile *output, const char *path) {
  *output = (OutputFile){.path = path};
  struct stat status;
  bool exists = stat(path, &status) == 0;
  FILE *file = strcmp(path, "-") == 0 ? stdout
               : exists && !S_ISREG(status.st_mode)
                   ? fopen(path, "w")
                   : open_temporary(output, exists ? &status : NULL);
  if (!file) {
    cannot_write(context, output, errno);
    free(output->target);
    return false;
  }
  setvbuf(file, NULL, _IONBF, 0);  // The Buffer already gathers writes.
  output->buffer = buffer_to_file(file);
  return true;
}

void output_abandon(const OutputFile *output) {
  if (output->temporary) unlink(output->temporary);
}

bool output_close(Context *context, OutputFile *output, bool is_complete) {
  int error = buffer_flush(&output->buffer) ? 0 : output->buffer.error;
  if (output->buffer.file != stdout && fclose(output->buffer.file) != 0 && !error) error = errno;
  if (is_complete && !error && output->temporary && rename(output->temporary, output->target) != 0)
    error = errno;
  if (!is_complete || error) output_abandon(output);
  char *temporary = output->temporary;
  output->temporary = NULL;
  free(temporary);
  free(output->target);
  buffer_free(&output->buffer);
  // A reader that has seen enough, as `head` does, needs no message.
  if (error == EPIPE) return false;
  return !error || cannot_write(context, output, error);
}

bool output_write_whole(Context *context, OutputFile *output, const char *path, Text text) {
  if (!output_open(context, output, path)) return false;
  buffer_append_text(&output->buffer, text);
  return output_close(context, output, true);
}

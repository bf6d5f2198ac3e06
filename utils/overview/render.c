// Running Graphviz. It gets no name of a file, and no shell comes between.
#include <errno.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "utils/overview/picture.h"

extern char **environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header.

static bool run_dot(Context *context, const char *format, FILE *source, FILE *image) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, fileno(source), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, fileno(image), STDOUT_FILENO);
  char *words[] = {"dot", arena_format(&context->arena, "-T%s", format), NULL};
  pid_t child;
  int error = posix_spawnp(&child, words[0], &files, NULL, words, environ), status = 0;
  posix_spawn_file_actions_destroy(&files);
  while (!error && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  // POSIX also lets a child that could not start say so by this status.
  if (WIFEXITED(status) && WEXITSTATUS(status) == 127) error = ENOENT;
  if (error)
    return error_at(context, NOWHERE,
                    "cannot run 'dot' to draw a .%s: %s; install Graphviz, or write a .dot file",
                    format, strerror(error));
  return (WIFEXITED(status) && !WEXITSTATUS(status)) ||
         error_at(context, NOWHERE, "'dot' did not finish the picture");
}

static bool report_file_error(Context *context) {
  return error_at(context, NOWHERE, "cannot use a temporary file: %s", strerror(errno));
}

static bool write_source(Context *context, const Op *root, FILE *file) {
  Buffer text = buffer_to_file(file);
  write_picture(context, root, &text);
  bool is_written = buffer_flush(&text) && fseek(file, 0, SEEK_SET) == 0;
  buffer_free(&text);
  return is_written || report_file_error(context);
}

static bool copy_image(Context *context, FILE *image, Buffer *out) {
  char bytes[BUFSIZ];
  rewind(image);
  for (size_t size; (size = fread(bytes, 1, sizeof bytes, image));) buffer_append(out, bytes, size);
  return !ferror(image) || report_file_error(context);
}

bool render_picture(Context *context, const Op *root, const char *format, Buffer *out) {
  FILE *source = tmpfile(), *image = tmpfile();
  bool is_drawn = source && image ? write_source(context, root, source) &&
                                        run_dot(context, format, source, image) &&
                                        copy_image(context, image, out)
                                  : report_file_error(context);
  if (source) fclose(source);
  if (image) fclose(image);
  return is_drawn;
}

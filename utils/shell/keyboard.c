#include "utils/shell/keyboard.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~";

static void tell_terminal(const char *code) {
  const char *terminal = getenv("TERM");
  if (terminal && strcmp(terminal, "dumb") != 0) fputs(code, stdout);
  fflush(stdout);
}

void keyboard_start(Keyboard *keyboard) {
  keyboard->lines.size = 0;
  tell_terminal("\033[?2004h");
}

void keyboard_stop(const Keyboard *keyboard) { tell_terminal("\033[?2004l"); }

bool keyboard_has_more(void) {
  enum { PATIENCE_MS = 50 };
  return poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, PATIENCE_MS) > 0;
}

// Ctrl-C is held back between the test of the flag and the wait, where it would be missed.
static int await_byte(const Keyboard *keyboard) {
  sigset_t held, outer;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  sigprocmask(SIG_BLOCK, &held, &outer);
  fd_set input;
  FD_ZERO(&input);
  FD_SET(STDIN_FILENO, &input);
  bool has_woken = !*keyboard->is_interrupted &&
                   pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &outer) < 0 &&
                   errno == EINTR;
  sigprocmask(SIG_SETMASK, &outer, NULL);
  if (*keyboard->is_interrupted) return KEY_INTERRUPTED;
  if (has_woken) return KEY_REDRAW;
  unsigned char byte;
  return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_END;
}

// Leaves in the queue what the editor is to see. Returns 0, or a KEY value.
static int read_paste(Keyboard *keyboard) {
  Buffer *lines = &keyboard->lines;
  keyboard->queue.size = lines->size = 0;
  for (int key, previous = 0; !text_ends_with(buffer_text(lines), paste_end); previous = key) {
    key = await_byte(keyboard);
    if (key == KEY_END || key == KEY_INTERRUPTED) return key;
    if (key >= 0 && !(key == '\n' && previous == '\r'))
      buffer_append_char(lines, (char)(key == '\r' ? '\n' : key));
  }
  lines->size -= strlen(paste_end);
  enum { LONGEST_EDITED = 1000 };
  Text text = text_trim(buffer_text(lines));
  if (text.size > LONGEST_EDITED || memchr(text.data, '\n', text.size)) {
    buffer_append_char(&keyboard->queue, '\n');
    return 0;
  }
  for (size_t i = 0; i < lines->size; i++)
    buffer_append_char(&keyboard->queue,
                       (char)((unsigned char)lines->data[i] < ' ' ? ' ' : lines->data[i]));
  lines->size = 0;
  return 0;
}

int keyboard_read(Keyboard *keyboard) {
  Buffer *queue = &keyboard->queue;
  while (keyboard->taken == queue->size) {
    keyboard->taken = queue->size = 0;
    int key;
    do {
      if ((key = await_byte(keyboard)) < 0) return key;
      buffer_append_char(queue, (char)key);
    } while (queue->size < strlen(paste_start) && key == paste_start[queue->size - 1] &&
             keyboard_has_more());
    if (text_is(buffer_text(queue), paste_start) && (key = read_paste(keyboard)) < 0) return key;
  }
  return (unsigned char)queue->data[keyboard->taken++];
}

void keyboard_free(Keyboard *keyboard) {
  buffer_free(&keyboard->queue);
  buffer_free(&keyboard->lines);
}

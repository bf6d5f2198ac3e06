// Bytes from the terminal, with pastes told apart from typing ("bracketed paste"), which libedit
// does not do. A paste of several lines goes around the editor, which sees only Enter.
#pragma once

#include <signal.h>

#include "ir/support/buffer.h"

enum { KEY_END = -1, KEY_INTERRUPTED = -2, KEY_REDRAW = -3 };

typedef struct Keyboard {
  const volatile sig_atomic_t *is_interrupted;
  Buffer queue;  // read, but not yet handed on
  size_t taken;
  Buffer lines;  // the paste that ended the last line, if one did
} Keyboard;

// Around the reading of each line.
void keyboard_start(Keyboard *keyboard);
void keyboard_stop(const Keyboard *keyboard);
// A byte, or one of the KEY values.
int keyboard_read(Keyboard *keyboard);
void keyboard_free(Keyboard *keyboard);

// Whether more input comes at once, as it does in a paste that is not bracketed.
bool keyboard_has_more(void);

// Line editing by libedit, which is loaded only now so that batch runs never pay for it.
// There is one terminal, so at most one editor is open.
#pragma once

#include "utils/shell/session.h"

typedef struct LineEditor LineEditor;

typedef enum Entry { ENTRY_LINE, ENTRY_PASTE, ENTRY_INTERRUPTED, ENTRY_END } Entry;

// Null, with a reason, if libedit is not to be had.
LineEditor *line_editor_open(const Session *session, const char **reason);
// Appends a line, or the several lines of a paste. Tab completes only in a command.
Entry line_editor_read(LineEditor *editor, const char *prompt, bool is_command, Buffer *text);
// Adds a line to the history, here and on disk.
void line_editor_remember(LineEditor *editor, Text line);
// Accepts null.
void line_editor_close(LineEditor *editor);

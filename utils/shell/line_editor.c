#include "utils/shell/line_editor.h"

#ifdef TFOPT_HAVE_LIBEDIT

#include <dlfcn.h>
#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wchar.h>

#include "utils/shell/completion.h"
#include "utils/shell/keyboard.h"

enum { HISTORY_SIZE = 1000, MOST_CHOICES_LISTED = 120 };

// clang-format off
#define LIBEDIT_FUNCTIONS(X)                                                              \
  X(el_init) X(el_end) X(el_gets) X(el_set) X(el_wset) X(el_source) X(el_line)            \
  X(el_insertstr) X(el_resize) X(el_reset) X(history_init) X(history_end) X(history)
// clang-format on

struct LineEditor {
#define DECLARE(name) __typeof__(name) *(name);
  LIBEDIT_FUNCTIONS(DECLARE)
#undef DECLARE
  const Session *session;
  EditLine *line;
  History *lines;
  const char *history_path, *prompt;
  bool is_command;
  Keyboard keyboard;
};

// libedit's callbacks can reach their data only through a function of libedit, which is in here.
static LineEditor *open_editor;

static bool load_libedit(LineEditor *editor) {
  static const char *const names[] = {"libedit.so.2", "libedit.so.0", "libedit.so",
                                      "libedit.3.dylib"};
  void *library = NULL;
  for (size_t i = 0; !library && i < COUNT_OF(names); i++) library = dlopen(names[i], RTLD_NOW);
  bool is_loaded = library != NULL;
#define LOAD(name) is_loaded = is_loaded && (*(void **)&editor->name = dlsym(library, #name));
  LIBEDIT_FUNCTIONS(LOAD)
#undef LOAD
  return is_loaded;
}

static const char *current_prompt(EditLine *line) { return open_editor->prompt; }

static int read_character(EditLine *line, wchar_t *character) {
  mbstate_t state = {0};
  for (;;) {
    int key = keyboard_read(&open_editor->keyboard);
    if (key == KEY_REDRAW) {
      // The window was resized, or the process resumed with the terminal in another mode.
      open_editor->el_resize(line);
      open_editor->el_set(line, EL_PREP_TERM, 0);
      open_editor->el_set(line, EL_PREP_TERM, 1);
      keyboard_start(&open_editor->keyboard);
      putchar('\r');
      open_editor->el_set(line, EL_REFRESH);
      continue;
    }
    if (key < 0) return key == KEY_END ? 0 : -1;
    size_t size = mbrtowc(character, &(char){(char)key}, 1, &state);
    if (size == (size_t)-1) state = (mbstate_t){0};
    if (size <= 1) return 1;
  }
}

static void list_choices(const Completions *all) {
  size_t hidden = all->word.size, width = 0;
  while (hidden && !strchr("/=,", all->word.data[hidden - 1])) hidden--;
  size_t count =
      all->choices.count < MOST_CHOICES_LISTED ? all->choices.count : MOST_CHOICES_LISTED;
  for (size_t i = 0; i < count; i++)
    if (strlen(all->choices.items[i]) - hidden >= width)
      width = strlen(all->choices.items[i]) - hidden + 1;
  size_t columns = screen_size().columns > width + 1 ? screen_size().columns / (width + 1) : 1;
  for (size_t i = 0; i < count; i++)
    printf("%c%-*s", i % columns ? ' ' : '\n', (int)width, all->choices.items[i] + hidden);
  if (count < all->choices.count) printf("\nand %zu more", all->choices.count - count);
  putchar('\n');
}

static unsigned char complete_word(EditLine *line, int key) {
  if (!open_editor->is_command)
    return open_editor->el_insertstr(line, " ") == 0 ? CC_REFRESH : CC_ERROR;
  const LineInfo *typed = open_editor->el_line(line);
  Completions all = complete(open_editor->session, text_between(typed->buffer, typed->cursor));
  unsigned char outcome = CC_ERROR;
  if (all.choices.count) {
    const char *first = all.choices.items[0] + all.word.size,
               *last = vector_last(&all.choices) + all.word.size;
    size_t common = 0;
    while (first[common] && first[common] == last[common]) common++;
    if (common)
      open_editor->el_insertstr(line, arena_copy_string(&all.arena, first, common));
    else
      list_choices(&all);
    outcome = common ? CC_REFRESH : CC_REDISPLAY;
  }
  completions_free(&all);
  return outcome;
}

// Makes the folders on the way. Null if there is no home.
static const char *prepare_history_path(Arena *arena) {
  const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
  bool has_state = state && state[0] == '/';
  if (!has_state && !(home && *home)) return NULL;
  char *path = arena_format(arena, "%s%s/tfopt-c/history", has_state ? state : home,
                            has_state ? "" : "/.local/state");
  for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
    *slash = '\0';
    mkdir(path, 0700);
  }
  return path;
}

static void configure(LineEditor *editor) {
  HistEvent event;
  editor->history(editor->lines, &event, H_SETSIZE, HISTORY_SIZE);
  editor->history(editor->lines, &event, H_SETUNIQUE, 1);
  if (editor->history_path) editor->history(editor->lines, &event, H_LOAD, editor->history_path);
  EditLine *line = editor->line;
  editor->el_set(line, EL_EDITOR, "emacs");
  editor->el_set(line, EL_HIST, editor->history, editor->lines);
  editor->el_set(line, EL_PROMPT, current_prompt);
  editor->el_set(line, EL_GETCFN, read_character);
  // The narrow form of this leaks its copies of the strings.
  editor->el_wset(line, EL_ADDFN, L"complete", L"Complete a word", complete_word);
  static const char *const bindings[][2] = {{"^R", "em-inc-search-prev"},
                                            {"^W", "ed-delete-prev-word"},
                                            {"\\e[3~", "ed-delete-next-char"},
                                            {"\\e[1;5C", "em-next-word"},
                                            {"\\e[1;5D", "ed-prev-word"}};
  for (size_t i = 0; i < COUNT_OF(bindings); i++)
    editor->el_set(line, EL_BIND, bindings[i][0], bindings[i][1], NULL);
  editor->el_source(line, NULL);
  // `bind -v` and `bind -e` there reset every key.
  editor->el_set(line, EL_BIND, "^I", "complete", NULL);
}

LineEditor *line_editor_open(const Session *session, const char **reason) {
  Arena *arena = &session->context->arena;
  LineEditor *editor = ARENA_NEW(arena, LineEditor);
  *reason = "libedit is not installed";
  if (!load_libedit(editor)) return NULL;
  setlocale(LC_CTYPE, "");
  editor->session = session;
  editor->keyboard.is_interrupted = session->is_interrupted;
  editor->history_path = prepare_history_path(arena);
  editor->line = editor->el_init("tfopt-c", stdin, stdout, stderr);
  editor->lines = editor->history_init();
  if (!editor->line || !editor->lines) memory_exhausted();
  configure(open_editor = editor);
  return editor;
}

Entry line_editor_read(LineEditor *editor, const char *prompt, bool is_command, Buffer *text) {
  editor->prompt = prompt;
  editor->is_command = is_command;
  editor->el_resize(editor->line);
  editor->el_set(editor->line, EL_PREP_TERM, 1);  // Before the prompt invites typing.
  keyboard_start(&editor->keyboard);
  int count;
  const char *line = editor->el_gets(editor->line, &count);
  keyboard_stop(&editor->keyboard);
  if (*editor->session->is_interrupted) {
    editor->el_reset(editor->line);
    return ENTRY_INTERRUPTED;
  }
  if (!line) return ENTRY_END;
  Text typed = text_of(line);
  buffer_append_text(text, text_split(&typed, '\n'));
  Text pasted = buffer_text(&editor->keyboard.lines);
  buffer_append_text(text, pasted);
  buffer_append_char(text, '\n');
  return pasted.size ? ENTRY_PASTE : ENTRY_LINE;
}

// The file is read again first, so that shells that are open together keep each other's lines.
void line_editor_remember(LineEditor *editor, Text line) {
  const char *copy = arena_copy_string(&editor->session->context->arena, line.data, line.size);
  HistEvent event;
  editor->history(editor->lines, &event, H_ENTER, copy);
  History *stored = editor->history_path ? editor->history_init() : NULL;
  if (!stored) return;
  editor->history(stored, &event, H_SETSIZE, HISTORY_SIZE);
  editor->history(stored, &event, H_SETUNIQUE, 1);
  editor->history(stored, &event, H_LOAD, editor->history_path);
  editor->history(stored, &event, H_ENTER, copy);
  editor->history(stored, &event, H_SAVE, editor->history_path);
  editor->history_end(stored);
}

void line_editor_close(LineEditor *editor) {
  if (!editor) return;
  editor->el_end(editor->line);
  editor->history_end(editor->lines);
  keyboard_free(&editor->keyboard);
  open_editor = NULL;
}

#else

LineEditor *line_editor_open(const Session *session, const char **reason) {
  *reason = "tfopt-c was built without libedit";
  return NULL;
}

Entry line_editor_read(LineEditor *editor, const char *prompt, bool is_command, Buffer *text) {
  return ENTRY_END;
}
void line_editor_remember(LineEditor *editor, Text line) {}
void line_editor_close(LineEditor *editor) {}

#endif

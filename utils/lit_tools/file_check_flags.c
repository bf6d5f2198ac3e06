#include "utils/lit_tools/file_check_flags.h"

#include "utils/lit_tools/directives.h"

#define FLAGS_WITH_A_VALUE                                                                   \
  "check-prefix check-prefixes comment-prefixes implicit-check-not input-file D dump-input " \
  "dump-input-context dump-input-filter"
// Generated checks pass with or without these.
#define HARMLESS_FLAGS                                                                \
  "dump-input dump-input-context dump-input-filter dump-input-on-failure v vv color " \
  "allow-empty allow-deprecated-dag-overlap enable-var-scope ignore-case strict-whitespace"

static bool is_listed(const char *names, Text name) {
  return text_list_contains(text_of(names), ' ', name);
}

// The value of a switch, which is empty if it was given alone.
static bool is_on(Text value) { return !text_starts_with_any(value, "fF0"); }

static void add_names(Arena *arena, WordVector *names, Text list) {
  while (list.size) {
    Text name = text_split(&list, ',');
    while (text_ends_with(name, ")")) name.size--;  // It ends a subshell.
    if (name.size && !words_contain(names, name))
      vector_push(names, arena_copy_string(arena, name.data, name.size));
  }
}

void file_check_flags_add(Arena *arena, FileCheckFlags *flags, const char *const *words,
                          size_t count) {
  bool has_prefix = false, has_comment_prefix = false;
  for (size_t i = 0; i < count; i++) {
    const char *word = words[i];
    if (!is_among(word[0], "-@")) continue;
    Text value = text_of(word + strspn(word, "-")), name = text_split(&value, '=');
    if (!strchr(word, '=') && is_listed(FLAGS_WITH_A_VALUE, name) && i + 1 < count)
      value = text_of(words[++i]);
    if (is_listed("check-prefix check-prefixes", name)) {
      has_prefix = true;
      add_names(arena, &flags->prefixes, value);
    } else if (text_is(name, "comment-prefixes")) {
      has_comment_prefix = true;
      add_names(arena, &flags->comment_prefixes, value);
    } else if (text_is(name, "implicit-check-not")) {
      vector_push(&flags->implicit_nots, arena_copy_string(arena, value.data, value.size));
    } else if (text_is(name, "allow-unused-prefixes")) {
      flags->allows_unused_prefixes = is_on(value);
    } else if (!flags->unhonoured && !is_listed(HARMLESS_FLAGS, name) &&
               !text_starts_with(name, "D") &&
               (!text_is(name, "match-full-lines") || is_on(value))) {
      flags->unhonoured = word;
    }
  }
  if (!has_prefix) add_names(arena, &flags->prefixes, text_of("CHECK"));
  if (!has_comment_prefix) add_names(arena, &flags->comment_prefixes, text_of("COM,RUN"));
}

void file_check_flags_free(FileCheckFlags *flags) {
  vector_free(&flags->prefixes);
  vector_free(&flags->comment_prefixes);
  vector_free(&flags->implicit_nots);
}

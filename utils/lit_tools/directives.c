#include "utils/lit_tools/directives.h"

const char *const directive_suffixes[] = {"-NEXT", "-SAME",  "-LABEL", "-DAG",
                                          "-NOT",  "-EMPTY", NULL};

static const char *const keywords[] = {
    "RUN:",           "XFAIL:",           "REQUIRES:",       "UNSUPPORTED:",
    "ALLOW_RETRIES:", "DEFINE:",          "REDEFINE:",       "END.",
    "expected-error", "expected-warning", "expected-remark", "expected-note"};

static bool is_word_part(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; }

static bool starts_word(Text text, size_t at) { return !at || !is_word_part(text.data[at - 1]); }

Text directive_word(Text text) {
  size_t size = 0;
  while (size < text.size && is_word_part(text.data[size])) size++;
  return (Text){text.data, size};
}

Text directive_prefix(Text word) {
  for (const char *const *suffix = directive_suffixes; *suffix; suffix++)
    if (text_ends_with(word, *suffix)) return (Text){word.data, word.size - strlen(*suffix)};
  Text stem = word;
  while (stem.size && is_digit(stem.data[stem.size - 1])) stem.size--;
  bool is_count = stem.size < word.size && text_ends_with(stem, "-COUNT-");
  return is_count ? (Text){stem.data, stem.size - strlen("-COUNT-")} : word;
}

// colon ::= ['{' 'LITERAL' {',' 'LITERAL'} '}'] ':'
bool starts_with_directive_colon(Text text) {
  if (!text_take_prefix(&text, "{")) return text_starts_with(text, ":");
  do {
    text = text_trim(text);
    if (!text_take_prefix(&text, "LITERAL")) return false;
    text = text_trim(text);
  } while (text_take_prefix(&text, ","));
  return text_starts_with(text, "}:");
}

bool words_contain(const WordVector *words, Text word) {
  for (size_t i = 0; i < words->count; i++)
    if (text_is(word, words->items[i])) return true;
  return false;
}

static bool starts_directive(Text text, const WordVector *prefixes) {
  Text word = directive_word(text);
  return starts_with_directive_colon(text_after(text, word.size)) &&
         (words_contain(prefixes, word) || words_contain(prefixes, directive_prefix(word)));
}

bool starts_comment(Text text, const WordVector *comment_prefixes) {
  Text word = directive_word(text);
  return text_starts_with(text_after(text, word.size), ":") &&
         words_contain(comment_prefixes, word);
}

const char *find_directive(Text line, const WordVector *prefixes,
                           const WordVector *comment_prefixes) {
  for (size_t at = 0; at < line.size; at++) {
    Text rest = text_after(line, at);
    if (!starts_word(line, at)) continue;
    if (starts_comment(rest, comment_prefixes)) return NULL;
    if (starts_directive(rest, prefixes)) return rest.data;
  }
  return NULL;
}

bool starts_keyword(Text text, size_t at, const WordVector *prefixes, const char *split_marker) {
  Text rest = text_after(text, at);
  for (size_t i = 0; i < COUNT_OF(keywords); i++)
    if (rest.data[0] == keywords[i][0] && text_starts_with(rest, keywords[i])) return true;
  return (split_marker && text_starts_with(rest, split_marker)) ||
         (starts_word(text, at) && starts_directive(rest, prefixes));
}

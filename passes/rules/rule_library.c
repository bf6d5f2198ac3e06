#include "passes/rules/rule_library.h"

#include <pthread.h>
#include <stdatomic.h>

#include "passes/rules/rule_reader.h"

typedef VECTOR(const Rule *) RuleVector;

struct RuleGroup {
  RuleLibrary *library;
  const char *name;
  RuleGroup *next;
  _Atomic(const RuleList *) by_root[OPCODE_COUNT];
};

struct RuleLibrary {
  const RuleBook *book;
  RewriteSettings settings;
  pthread_mutex_t lock;  // held while compiling
  Arena arena;
  RuleVector users;
  const Rule **builtins;    // null until compiled
  Definitions definitions;  // built in
  RuleGroup *_Atomic groups;
};

RuleLibrary *rule_library_create(const RuleBook *book) {
  RuleLibrary *library = memory_allocate_zeroed(1, sizeof(RuleLibrary));
  library->book = book;
  pthread_mutex_init(&library->lock, NULL);
  library->builtins = ARENA_ARRAY(&library->arena, const Rule *, library->book->rule_count);
  return library;
}

void rule_library_free(RuleLibrary *library) {
  if (!library) return;
  for (RuleGroup *group = library->groups, *next; group; group = next) {
    next = group->next;
    free(group);
  }
  pthread_mutex_destroy(&library->lock);
  arena_free(&library->arena);
  vector_free(&library->users);
  free(library);
}

const RuleBook *rule_library_book(const RuleLibrary *library) { return library->book; }

RewriteSettings *rule_library_settings(RuleLibrary *library) { return &library->settings; }

static const Rule *compile_builtin(RuleLibrary *library, Context *context, size_t index) {
  if (library->builtins[index]) return library->builtins[index];
  const BuiltinRule *builtin = &library->book->rules[index];
  Text rest = text_of(builtin->text);
  RuleScope scope = {context, &library->arena, library->book, &library->definitions,
                     .is_builtin = true};
  Rule *rule = rule_compile(&scope, &rest, name_of(context, builtin->group), builtin->is_bare);
  if (!rule || (rest.size && !error_at(context, NOWHERE, "in rule '%s': unexpected '%s'",
                                       rule->name, rest.data)))
    return NULL;
  rule->comment = builtin->comment;
  return library->builtins[index] = rule;
}

typedef struct Candidate {
  const Rule *rule;
  size_t user_index;  // SIZE_MAX for a built-in rule
} Candidate;

// A rule of the user's that has no priority comes before all that do.
static int64_t rank_of(const Candidate *candidate) {
  return candidate->user_index != SIZE_MAX && !candidate->rule->has_priority
             ? INT64_MAX
             : candidate->rule->priority;
}

// Among equals, the user's rules come first, as they were loaded. Built-in ones go by name, so that
// moving one to another file changes nothing.
static int compare_candidates(const void *first, const void *second) {
  const Candidate *a = first, *b = second;
  if (rank_of(a) != rank_of(b)) return rank_of(a) > rank_of(b) ? -1 : 1;
  if (a->user_index != b->user_index) return a->user_index < b->user_index ? -1 : 1;
  return strcmp(a->rule->name, b->rule->name);
}

typedef VECTOR(Candidate) Candidates;

static bool belongs_to(const RuleGroup *group, const char *name) {
  return !group->name || strcmp(group->name, name) == 0;
}

static void add_builtin(RuleGroup *group, Context *context, size_t index, Candidates *candidates) {
  const Rule *rule = belongs_to(group, group->library->book->rules[index].group)
                         ? compile_builtin(group->library, context, index)
                         : NULL;
  if (rule) vector_push(candidates, (Candidate){rule, SIZE_MAX});
}

static const RuleList *gather(RuleGroup *group, Context *context, Opcode root) {
  RuleLibrary *library = group->library;
  Candidates candidates = {0};
  for (size_t i = 0; i < library->users.count; i++) {
    const Rule *rule = library->users.items[i];
    if (belongs_to(group, rule->group->data) && rule_starts_from(rule, &op_defs[root]))
      vector_push(&candidates, (Candidate){rule, i});
  }
  for (const int16_t *index = library->book->rules_by_root[root]; index && *index >= 0; index++)
    add_builtin(group, context, (size_t)*index, &candidates);
  for (const TraitRule *general = library->book->trait_rules; general->trait; general++)
    if (op_defs[root].traits & general->trait)
      add_builtin(group, context, general->index, &candidates);
  if (candidates.count)
    qsort(candidates.items, candidates.count, sizeof(Candidate), compare_candidates);
  const Rule **rules = ARENA_ARRAY(&library->arena, const Rule *, candidates.count);
  RuleList *list = ARENA_NEW(&library->arena, RuleList);
  Sieve *sieves = ARENA_ARRAY(&library->arena, Sieve, candidates.count);
  *list = (RuleList){rules, candidates.count, sieves};
  for (size_t i = 0; i < candidates.count; i++) {
    rules[i] = candidates.items[i].rule;
    sieves[i] = rules[i]->sieve;
  }
  vector_free(&candidates);
  return list;
}

static RuleGroup *find_group(RuleGroup *group, const char *name) {
  while (group && (group->name && name ? strcmp(group->name, name) != 0 : group->name != name))
    group = group->next;
  return group;
}

RuleGroup *rule_library_group(RuleLibrary *library, const char *name) {
  RuleGroup *group = find_group(library->groups, name);
  if (group) return group;
  pthread_mutex_lock(&library->lock);
  if (!(group = find_group(library->groups, name))) {
    group = memory_allocate_zeroed(1, sizeof(RuleGroup));
    group->library = library;
    group->name = name ? arena_copy_string(&library->arena, name, strlen(name)) : NULL;
    group->next = library->groups;
    library->groups = group;
  }
  pthread_mutex_unlock(&library->lock);
  return group;
}

OUT_OF_LINE static const RuleList *add_root(RuleGroup *group, Context *context, Opcode root) {
  pthread_mutex_lock(&group->library->lock);
  const RuleList *list = gather(group, context, root);
  group->by_root[root] = list;
  pthread_mutex_unlock(&group->library->lock);
  return list;
}

const RuleList *rule_group_for_op(RuleGroup *group, Context *context, Opcode root) {
  const RuleList *list = group->by_root[root];
  return list ? list : add_root(group, context, root);
}

size_t rule_library_count(const RuleLibrary *library) {
  return library->users.count + library->book->rule_count;
}

const Rule *rule_library_at(RuleLibrary *library, Context *context, size_t index) {
  if (index < library->users.count) return library->users.items[index];
  pthread_mutex_lock(&library->lock);
  const Rule *rule = compile_builtin(library, context, index - library->users.count);
  pthread_mutex_unlock(&library->lock);
  return rule;
}

const char *rule_library_name_at(const RuleLibrary *library, size_t index) {
  return index < library->users.count ? library->users.items[index]->name
                                      : library->book->rules[index - library->users.count].name;
}

static bool answers_to(const RuleLibrary *library, size_t index, Text name) {
  return text_is(name, rule_library_name_at(library, index)) ||
         (index >= library->users.count &&
          text_list_contains(
              text_of(library->book->rules[index - library->users.count].former_names), ' ', name));
}

// The count of rules if there is none.
static size_t index_of(const RuleLibrary *library, Text name) {
  size_t index = 0;
  while (index < rule_library_count(library) && !answers_to(library, index, name)) index++;
  return index;
}

bool rule_library_has(const RuleLibrary *library, Text name) {
  return index_of(library, name) < rule_library_count(library);
}

void rule_library_offer_names(const RuleLibrary *library, Suggestion *nearest) {
  for (size_t i = 0; i < rule_library_count(library); i++)
    suggestion_offer(nearest, rule_library_name_at(library, i));
}

const Rule *rule_library_find(RuleLibrary *library, Context *context, Text name) {
  size_t index = index_of(library, name);
  if (index < rule_library_count(library)) return rule_library_at(library, context, index);
  Suggestion nearest = {.wrong = name};
  rule_library_offer_names(library, &nearest);
  error_at(context, NOWHERE, "unknown rule '%.*s'%s", TEXT_ARGS(name),
           suggestion_hint(&nearest, &context->arena));
  return NULL;
}

typedef struct RuleFile {
  Text rest;
  const Name *group;
  bool is_bare;
} RuleFile;

// heading ::= 'for' group ['bare'], alone on its line
static bool read_heading(const RuleLibrary *library, Context *context, RuleFile *file) {
  Text line = text_trim(text_after(text_split(&file->rest, '\n'), strlen("for"))),
       group = text_split(&line, ' ');
  file->group = name_intern(context, group);
  file->is_bare = text_starts_with(text_trim(line), "bare");
  for (size_t i = 0; i < library->book->rule_count; i++)
    if (text_is(group, library->book->rules[i].group)) return true;
  return error_at(context, (Location){.position = group.data}, "no pass applies rules for '%.*s'",
                  TEXT_ARGS(group));
}

static bool add_user_rule(RuleLibrary *library, Context *context, const Rule *rule,
                          bool may_replace) {
  size_t index = index_of(library, text_of(rule->name));
  if (index == rule_library_count(library))
    vector_push(&library->users, rule);
  else if (may_replace && index < library->users.count)
    library->users.items[index] = rule;
  else
    return error_at(context, (Location){.position = rule->text.data},
                    "there is already a%s rule called '%s'",
                    index < library->users.count ? "" : " built-in", rule->name);
  return true;
}

// A rule may be called `set`.
static bool is_at_set(Text rest) {
  return text_take_prefix(&rest, "set ") && !text_starts_with(text_trim(rest), ":");
}

// file ::= {heading | function | set | rule}
static bool read_rule_file(RuleLibrary *library, Context *context, Text text, bool may_replace) {
  const char *end = text.data + text.size;
  RuleFile file = {.rest = text_after(text, text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0),
                   .group = name_of(context, "canonicalize")};
  RuleScope scope = {context, &library->arena, library->book, &library->definitions};
  while ((file.rest = text_between(skip_rule_space(file.rest.data, end), end)).size) {
    if (text_starts_with(file.rest, "for ")) {
      if (!read_heading(library, context, &file)) return false;
      continue;
    }
    if (text_starts_with(file.rest, "let ")) {
      if (!function_compile(&scope, &file.rest, &scope.own.functions)) return false;
      continue;
    }
    if (is_at_set(file.rest)) {
      if (!set_compile(&scope, &file.rest, &scope.own.sets)) return false;
      continue;
    }
    const Rule *rule = rule_compile(&scope, &file.rest, file.group, file.is_bare);
    if (!rule || !add_user_rule(library, context, rule, may_replace)) return false;
  }
  return true;
}

static void forget_roots(RuleLibrary *library) {
  for (RuleGroup *group = library->groups; group; group = group->next)
    for (size_t i = 0; i < OPCODE_COUNT; i++) atomic_init(&group->by_root[i], NULL);
}

void rule_library_unload(RuleLibrary *library) {
  if (library->users.count) forget_roots(library);
  library->users.count = 0;
}

bool rule_library_load(RuleLibrary *library, Context *context, const Source *source,
                       bool may_replace) {
  size_t count = library->users.count;
  const Rule **before =
      arena_copy(&library->arena, (const void *)library->users.items, count * sizeof(Rule *));
  forget_roots(library);
  if (read_rule_file(library, context, source->text, may_replace)) return true;
  library->users.count = 0;
  for (size_t i = 0; i < count; i++) vector_push(&library->users, before[i]);
  return false;
}

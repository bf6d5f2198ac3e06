#include "passes/analysis/symbol_groups.h"

#include "ir/core/parallel.h"

// An op of the module. Members that are known to belong together form a tree.
typedef struct Member {
  Op *op;
  OpVector users;
  AttrVector references;
  struct Member *parent;  // null at the root
  size_t group_number;    // from 1, at the root
} Member;

typedef VECTOR(Member) Members;

static bool find_references(Context *context, void *members, void *local, size_t index) {
  Member *member = (Member *)members + index;
  FOR_EACH_OP_UNDER(op, member->op) {
    if (!op_mentions_symbols(op)) continue;
    vector_push(&member->users, op);
    op_collect_symbol_refs(op, &member->references);
  }
  return true;
}

static Member *root_of(Member *member) {
  for (; member->parent; member = member->parent)
    if (member->parent->parent) member->parent = member->parent->parent;
  return member;
}

static void unite(Member *a, Member *b) {
  a = root_of(a);
  b = root_of(b);
  if (a != b) a->parent = b;
}

// A name that means something else in a nested module only makes a group larger than it need be.
static void unite_by_references(const Members *members, Symbols *symbols, Op *module) {
  Map by_op = {0};
  for (size_t i = 0; i < members->count; i++)
    map_set(&by_op, members->items[i].op, &members->items[i]);
  for (size_t i = 0; i < members->count; i++) {
    Member *member = &members->items[i];
    while (member->references.count) {
      const Op *named = symbols_find(symbols, module, vector_pop(&member->references)->name);
      if (named) unite(map_get(&by_op, named), member);
    }
    vector_free(&member->references);
  }
  map_free(&by_op);
}

static SymbolGroup *group_of(SymbolGroups *groups, Member *member) {
  Member *root = root_of(member);
  if (!root->group_number) {
    vector_push(groups, (SymbolGroup){0});
    root->group_number = groups->count;
  }
  return &groups->items[root->group_number - 1];
}

SymbolGroups symbol_groups_find(Context *context, Symbols *symbols, Op *module, const Op *leader) {
  Members members = {0};
  FOR_EACH_OP(op, op_body(module, 0)) vector_push(&members, (Member){op});
  parallel_run(context, &(ParallelJob){members.count, context_op_estimate(context), members.items,
                                       .run = find_references});
  unite_by_references(&members, symbols, module);
  SymbolGroups groups = {0};
  for (size_t i = 0; i < members.count; i++)
    if (members.items[i].op == leader) group_of(&groups, &members.items[i]);
  for (size_t i = 0; i < members.count; i++) {
    Member *member = &members.items[i];
    SymbolGroup *group = group_of(&groups, member);
    vector_push(&group->members, member->op);
    for (size_t j = 0; j < member->users.count; j++)
      vector_push(&group->users, member->users.items[j]);
    vector_free(&member->users);
  }
  vector_free(&members);
  return groups;
}

void symbol_groups_free(SymbolGroups *groups) {
  for (size_t i = 0; i < groups->count; i++) {
    vector_free(&groups->items[i].members);
    vector_free(&groups->items[i].users);
  }
  vector_free(groups);
}

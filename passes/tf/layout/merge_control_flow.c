// --tf-merge-control-flow: in a cluster, IfRegion ops with one condition become one.
//
// A search starts at each of them and goes down its block. It gathers those that it can merge, and
// the ops in between that must wait for them. It ends at one that needs such an op.
#include "passes/analysis/effect_order.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/edits.h"

// How many ops a search looks at after its last find, which keeps the pass linear.
enum { LONGEST_GAP = 1000 };

typedef enum Role { ROLE_NONE, ROLE_MEMBER, ROLE_WAITING } Role;

// What is known about an op from before any change, when the analyses held.
typedef struct Node {
  struct Node *merged_into;
  VECTOR(struct Node *) needs;  // the earlier ops of its block that it must follow
  size_t *unmerged_peers;       // for an IfRegion: of its block and condition, itself included
  size_t search;                // the last in which it had a role
  Role role;
  bool is_settled;
} Node;

typedef struct Merger {
  Rewriter rewriter;
  Arena *arena;
  Map nodes;  // by op
  VECTOR(Node *) all_nodes;
  size_t search;
  OpVector members, waiting;
} Merger;

static Node *node_of(Merger *merger, const Op *op) {
  Node *node = map_get(&merger->nodes, op);
  if (node) return node;
  node = ARENA_NEW(merger->arena, Node);
  map_set(&merger->nodes, op, node);
  vector_push(&merger->all_nodes, node);
  return node;
}

static void add_need(Merger *merger, const Op *op, const Op *needed) {
  Node *node = node_of(merger, op), *earlier = node_of(merger, needed);
  vector_push(&node->needs, earlier);
}

static void add_users(Merger *merger, const Op *op) {
  for (size_t i = 0; i < op->result_count; i++) {
    FOR_EACH_USE(use, op_result(op, i)) {
      const Op *user = op_ancestor_in(use->user, op_parent_region(op));
      if (user && user->block == op->block) add_need(merger, user, op);
    }
  }
}

// Returns whether two IfRegion ops share a condition.
static bool count_peers(Merger *merger, const Block *block) {
  Map counts = {0};
  bool has_peers = false;
  FOR_EACH_OP(op, block) {
    if (!op_is(op, OP_tf_IfRegion)) continue;
    size_t *count = map_get(&counts, op_operand(op, 0));
    if (!count) map_set(&counts, op_operand(op, 0), count = ARENA_NEW(merger->arena, size_t));
    has_peers |= ++*count > 1;
    node_of(merger, op)->unmerged_peers = count;
  }
  map_free(&counts);
  return has_peers;
}

// An IfRegion that claims to have no state is believed about the ops that have no definition.
static bool is_known_stateless(const Op *op) {
  if (!op_is(op, OP_tf_IfRegion) || !tf_if_region_is_stateless(op)) return false;
  FOR_EACH_NESTED_OP(inner, op) {
    bool is_unknown = op_code(inner) == OP_UNKNOWN;
    if (op_mentions_symbol(inner) || (!is_unknown && !op_is_effect_free(inner))) return false;
  }
  return true;
}

static void find_needs(Merger *merger, Accesses *accesses, const Block *block) {
  EffectOrder order = {0};
  OpVector predecessors = {0};
  FOR_EACH_OP(op, block) {
    predecessors.count = 0;
    if (!is_known_stateless(op))
      effect_order_add(&order, op, op_accesses(accesses, op), &predecessors);
    for (size_t i = 0; i < predecessors.count; i++) add_need(merger, op, predecessors.items[i]);
    add_users(merger, op);
  }
  vector_free(&predecessors);
  effect_order_free(&order);
}

// The greatest role among what the node needs.
static Role needed_role(const Merger *merger, const Node *node) {
  Role role = ROLE_NONE;
  for (size_t i = 0; i < node->needs.count; i++) {
    const Node *needed = node->needs.items[i];
    if (needed->merged_into) needed = needed->merged_into;
    if (needed->search == merger->search && needed->role > role) role = needed->role;
  }
  return role;
}

static void enlist(Merger *merger, Op *op, Role role) {
  Node *node = node_of(merger, op);
  node->search = merger->search;
  node->role = role;
  vector_push(role == ROLE_MEMBER ? &merger->members : &merger->waiting, op);
  if (role != ROLE_MEMBER) return;
  node->is_settled = true;
  --*node->unmerged_peers;
}

static void search_from(Merger *merger, Op *first) {
  const size_t *peers = node_of(merger, first)->unmerged_peers;
  merger->search++;
  merger->members.count = merger->waiting.count = 0;
  enlist(merger, first, ROLE_MEMBER);
  size_t gap = 0, waiting_count = 0;
  for (Op *op = first->next; op && *peers && gap++ < LONGEST_GAP; op = op->next) {
    const Node *node = node_of(merger, op);
    Role needed = needed_role(merger, node);
    if (node->unmerged_peers == peers && !node->is_settled && op->attributes == first->attributes) {
      if (needed == ROLE_WAITING) break;
      enlist(merger, op, ROLE_MEMBER);
      waiting_count = merger->waiting.count;
      gap = 0;
    } else if (needed != ROLE_NONE) {
      enlist(merger, op, ROLE_WAITING);
    }
  }
  merger->waiting.count = waiting_count;
}

static bool is_inside(const Use *use, const void *region) {
  return region_contains(region, use->user->block);
}

// Moves one branch of each member into `region`, and gives later members what earlier ones yield.
// Returns all that is yielded.
static ValueVector join_branches(Merger *merger, size_t branch, Region *region) {
  Rewriter *rewriter = &merger->rewriter;
  ValueVector yielded = {0};
  Block *block = rewriter_add_block(rewriter, region, NULL, NO_TYPES);
  for (size_t i = 0; i < merger->members.count; i++) {
    const Op *member = merger->members.items[i];
    hoist_body(rewriter, op_body(member, branch));
    rewriter_move(rewriter, op_body(member, branch)->last);
  }
  size_t next_member = 0;
  FOR_EACH_OP(op, block) {
    if (!op_is(op, OP_tf_Yield)) continue;
    const Op *member = merger->members.items[next_member++];
    rewriter_place_before(rewriter, op);
    for (size_t i = 0; i < member->result_count; i++) {
      Value *result = op_result(member, i), *value = op_operand(op, i);
      vector_push(&yielded, value);
      if (!value_accepts_type(rewriter->context, result, value->type))
        value = rewriter_cast(rewriter, value, result->type);
      rewriter_replace_some_uses(rewriter, result, value, is_inside, region);
    }
    rewriter_erase(rewriter, op);
  }
  return yielded;
}

// Of the members' results, those that are still used.
static ValueVector end_branches(Merger *merger, Region regions[2], ValueVector yielded[2]) {
  ValueVector used = {0};
  size_t position = 0;
  for (size_t i = 0; i < merger->members.count; i++) {
    const Op *member = merger->members.items[i];
    for (size_t j = 0; j < member->result_count; j++, position++) {
      if (value_is_unused(op_result(member, j))) continue;
      for (size_t branch = 0; branch < 2; branch++)
        yielded[branch].items[used.count] = yielded[branch].items[position];
      vector_push(&used, op_result(member, j));
    }
  }
  for (size_t branch = 0; branch < 2; branch++) {
    rewriter_place_in(&merger->rewriter, regions[branch].first, NULL);
    rewriter_create(&merger->rewriter, OP_tf_Yield, (ValueSpan){yielded[branch].items, used.count},
                    NO_TYPES, NULL);
    vector_free(&yielded[branch]);
  }
  return used;
}

static const Attr *merged_attrs(Context *context, OpVector members) {
  bool is_stateless = true;
  for (size_t i = 0; i < members.count; i++)
    is_stateless &= tf_if_region_is_stateless(members.items[i]);
  return dictionary_set(context, op_all_attrs(context, members.items[0]), KEY_is_stateless,
                        attr_bool(context, is_stateless));
}

static void retire_members(Merger *merger, const Op *merged) {
  Node *node = node_of(merger, merged);
  node->is_settled = true;
  for (size_t i = 0; i < merger->members.count; i++) {
    Op *member = merger->members.items[i];
    Node *old = node_of(merger, member);
    old->merged_into = node;
    for (size_t j = 0; j < old->needs.count; j++) vector_push(&node->needs, old->needs.items[j]);
    map_remove(&merger->nodes, member);
    rewriter_erase(&merger->rewriter, member);
  }
}

static void merge_members(Merger *merger) {
  Rewriter *rewriter = &merger->rewriter;
  Region regions[2] = {0};
  ValueVector yielded[2] = {0};
  for (size_t i = 0; i < 2; i++) yielded[i] = join_branches(merger, i, &regions[i]);
  ValueVector used = end_branches(merger, regions, yielded);
  Op *last = vector_last(&merger->members);
  rewriter_place_before(rewriter, last);
  Op *merged = rewriter_create_with_regions(rewriter, OP_tf_IfRegion, VALUES(op_operand(last, 0)),
                                            values_types(VALUES_IN(used), merger->arena),
                                            merged_attrs(rewriter->context, merger->members), 2);
  for (size_t i = 0; i < 2; i++) rewriter_take_blocks(rewriter, op_region(merged, i), &regions[i]);
  for (size_t i = 0; i < used.count; i++)
    rewriter_replace_uses(rewriter, used.items[i], op_result(merged, i));
  for (size_t i = 0; i < merger->waiting.count; i++)
    rewriter_move(rewriter, merger->waiting.items[i]);
  retire_members(merger, merged);
  vector_free(&used);
}

static void merge_in_block(Merger *merger, Block *block) {
  for (Op *op = block->first; op;) {
    const Node *node = node_of(merger, op);
    bool starts = node->unmerged_peers && !node->is_settled;
    if (starts) search_from(merger, op);
    if (!starts || merger->members.count < 2) {
      op = op->next;
      continue;
    }
    const Op *previous = op->prev;
    merge_members(merger);
    op = previous ? previous->next : block->first;
  }
}

static bool run_merge_control_flow(PassRun *run, Op *module) {
  Merger merger = {{run->context}, &run->scratch};
  BlockVector blocks = {0};  // inner ones first, since merging takes blocks apart
  FOR_EACH_OP_POSTORDER(op, module) {
    if (!op->region_count ||
        !(op_is(op, OP_tf_device_cluster) || op_enclosing(op, OP_tf_device_cluster)))
      continue;
    for (size_t i = 0; i < op->region_count; i++) {
      FOR_EACH_BLOCK(block, op_region(op, i)) {
        if (!count_peers(&merger, block)) continue;
        find_needs(&merger, analysed_accesses(run, module, ASSUME_NOTHING), block);
        vector_push(&blocks, block);
      }
    }
  }
  for (size_t i = 0; i < blocks.count; i++) merge_in_block(&merger, blocks.items[i]);
  for (size_t i = 0; i < merger.all_nodes.count; i++)
    vector_free(&merger.all_nodes.items[i]->needs);
  vector_free(&merger.all_nodes);
  vector_free(&merger.members);
  vector_free(&merger.waiting);
  vector_free(&blocks);
  map_free(&merger.nodes);
  return true;
}

const Pass tf_merge_control_flow_pass = {
    .name = "tf-merge-control-flow",
    .summary = "In clusters, merge the IfRegion ops that have the same condition",
    .anchor = OP_builtin_module,
    .run = run_merge_control_flow,
};

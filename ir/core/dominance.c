// The iterative algorithm of Cooper, Harvey and Kennedy.
#include "ir/core/dominance.h"

void region_postorder(const Region *region, BlockVector *blocks) {
  typedef struct Visit {
    Block *block;
    size_t next_successor;
  } Visit;
  if (!region->first) return;
  VECTOR(Visit) stack = {0};
  Map seen = {0};
  map_add(&seen, region->first);
  vector_push(&stack, (Visit){region->first, 0});
  while (stack.count) {
    Visit *visit = &vector_last(&stack);
    const Op *branch = visit->block->last;
    if (!branch || visit->next_successor == branch->successor_count) {
      vector_push(blocks, vector_pop(&stack).block);
      continue;
    }
    Block *successor = op_successor(branch, visit->next_successor++);
    if (map_add(&seen, successor)) vector_push(&stack, (Visit){successor, 0});
  }
  map_free(&seen);
  vector_free(&stack);
}

static DominatorNode *common_dominator(DominatorNode *a, DominatorNode *b) {
  while (a != b) {
    if (a->postorder < b->postorder)
      a = a->parent;
    else
      b = b->parent;
  }
  return a;
}

static bool update_parent(const Dominance *dominance, DominatorNode *node,
                          const DominatorNode *root) {
  DominatorNode *parent = NULL;
  FOR_EACH_USE(branch, &node->block->label) {
    DominatorNode *from = map_get(&dominance->nodes, branch->user->block);
    if (from && (from->parent || from == root))
      parent = parent ? common_dominator(parent, from) : from;
  }
  bool changes = parent != node->parent;
  node->parent = parent;
  return changes;
}

static void number_tree(DominatorNode *node) {
  for (size_t clock = 0;;) {
    node->enter = clock++;
    if (node->first_child) {
      node = node->first_child;
      continue;
    }
    for (node->leave = clock++; !node->next_sibling; node->leave = clock++) {
      node = node->parent;
      if (!node) return;
    }
    node = node->next_sibling;
  }
}

static void build_tree(Dominance *dominance, const Region *region) {
  BlockVector blocks = {0};
  region_postorder(region, &blocks);
  size_t count = blocks.count;
  DominatorNode *nodes = ARENA_ARRAY(&dominance->arena, DominatorNode, count),
                *root = &nodes[count - 1];
  for (size_t i = 0; i < count; i++) {
    nodes[i] = (DominatorNode){.block = blocks.items[i], .postorder = i};
    map_set(&dominance->nodes, blocks.items[i], &nodes[i]);
  }
  vector_free(&blocks);
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t i = count - 1; i-- > 0;) changed |= update_parent(dominance, &nodes[i], root);
  }
  for (DominatorNode *node = nodes; node != root; node++) {
    node->next_sibling = node->parent->first_child;
    node->parent->first_child = node;
  }
  number_tree(root);
}

const DominatorNode *dominance_node(Dominance *dominance, const Block *block) {
  if (!map_has(&dominance->nodes, block->region->first)) build_tree(dominance, block->region);
  return map_get(&dominance->nodes, block);
}

bool block_dominates(Dominance *dominance, const Block *a, const Block *b) {
  if (a == b || a == a->region->first) return true;
  const DominatorNode *above = dominance_node(dominance, a), *below = dominance_node(dominance, b);
  return !below || (above && above->enter < below->enter && below->leave < above->leave);
}

bool region_is_ordered(const Region *region) {
  return !region_has_one_block(region) || !region->parent ||
         !op_has_trait(region->parent, TRAIT_GRAPH_REGIONS | TRAIT_UNDEFINED);
}

bool value_dominates(Dominance *dominance, const Value *value, const Op *user) {
  const Block *home = value_block(value);
  Op *peer = user->block == home ? (Op *)user : op_ancestor_in(user, home->region);
  if (!peer) return false;
  if (peer->block != home) return block_dominates(dominance, home, peer->block);
  return value->is_argument || op_is_before(value_op(value), peer) ||
         !region_is_ordered(home->region);
}

void dominance_free(Dominance *dominance) {
  map_free(&dominance->nodes);
  arena_free(&dominance->arena);
}

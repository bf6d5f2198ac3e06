// The algorithm of Lengauer and Tarjan, with path compression.
#include "ir/core/dominance.h"

// A reachable block, in an array by depth-first preorder. Its fields are indices into that.
typedef struct Vertex {
  Block *block;
  size_t parent, semidominator, dominator;
  size_t ancestor, best;  // in the forest of vertices already handled; 0 for a root
  size_t bucket, next_in_bucket;
} Vertex;

// Index 0 stands for none, so the entry is 1.
typedef struct Search {
  VECTOR(Vertex) vertices;
  VECTOR(size_t) stack;
} Search;

// 0 if the search has not reached it, whatever an earlier search left in the block.
static size_t index_of(const Search *search, const Block *block) {
  bool is_reached = block->preorder < search->vertices.count &&
                    search->vertices.items[block->preorder].block == block;
  return is_reached ? block->preorder : 0;
}

static void discover(Search *search, Block *block, size_t parent) {
  size_t index = search->vertices.count;
  vector_push(&search->vertices,
              (Vertex){.block = block, .parent = parent, .semidominator = index, .best = index});
  block->preorder = (uint32_t)index;
  vector_push(&search->stack, 0);
}

// The stack holds the next successor to try for each block on the path.
static void search_depth_first(Search *search, const Region *region, BlockVector *postorder) {
  vector_push(&search->vertices, (Vertex){0});
  discover(search, region->first, 0);
  for (size_t current = 1; current;) {
    Vertex vertex = search->vertices.items[current];
    const Op *branch = vertex.block->last;
    if (!branch || vector_last(&search->stack) == branch->successor_count) {
      if (postorder) vector_push(postorder, vertex.block);
      search->stack.count--;
      current = vertex.parent;
      continue;
    }
    Block *successor = op_successor(branch, vector_last(&search->stack)++);
    if (index_of(search, successor)) continue;
    discover(search, successor, current);
    current = search->vertices.count - 1;
  }
}

static void search_free(Search *search) {
  vector_free(&search->vertices);
  vector_free(&search->stack);
}

void region_postorder(const Region *region, BlockVector *blocks) {
  Search search = {0};
  if (region->first) search_depth_first(&search, region, blocks);
  search_free(&search);
}

// The vertex with the least semidominator on the forest's path up from `start`.
static size_t best_above(Search *search, size_t start) {
  Vertex *vertices = search->vertices.items;
  for (size_t at = start; vertices[vertices[at].ancestor].ancestor; at = vertices[at].ancestor)
    vector_push(&search->stack, at);
  while (search->stack.count) {
    Vertex *vertex = &vertices[vector_pop(&search->stack)], *above = &vertices[vertex->ancestor];
    if (vertices[above->best].semidominator < vertices[vertex->best].semidominator)
      vertex->best = above->best;
    vertex->ancestor = above->ancestor;
  }
  return vertices[start].best;
}

static void find_semidominator(Search *search, Vertex *vertex) {
  FOR_EACH_USE(branch, &vertex->block->label) {
    size_t from = index_of(search, branch->user->block);
    size_t candidate =
        from ? search->vertices.items[best_above(search, from)].semidominator : SIZE_MAX;
    if (candidate < vertex->semidominator) vertex->semidominator = candidate;
  }
}

static void find_dominators(Search *search) {
  Vertex *vertices = search->vertices.items;
  for (size_t i = search->vertices.count - 1; i > 1; i--) {
    Vertex *vertex = &vertices[i], *parent = &vertices[vertex->parent];
    find_semidominator(search, vertex);
    vertex->next_in_bucket = vertices[vertex->semidominator].bucket;
    vertices[vertex->semidominator].bucket = i;
    vertex->ancestor = vertex->parent;
    for (; parent->bucket; parent->bucket = vertices[parent->bucket].next_in_bucket) {
      Vertex *waiting = &vertices[parent->bucket];
      size_t best = best_above(search, parent->bucket);
      waiting->dominator =
          vertices[best].semidominator < waiting->semidominator ? best : vertex->parent;
    }
  }
  for (Vertex *vertex = vertices + 2; vertex < vertices + search->vertices.count; vertex++)
    if (vertex->dominator != vertex->semidominator)
      vertex->dominator = vertices[vertex->dominator].dominator;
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

typedef struct Tree {
  DominatorNode *nodes;  // by preorder
  size_t count;
} Tree;

static Tree *build_tree(Dominance *dominance, const Region *region) {
  Search search = {0};
  search_depth_first(&search, region, NULL);
  find_dominators(&search);
  DominatorNode *nodes = ARENA_ARRAY(&dominance->arena, DominatorNode, search.vertices.count);
  for (size_t i = search.vertices.count - 1; i > 0; i--) {
    nodes[i].block = search.vertices.items[i].block;
    if (i == 1) break;
    nodes[i].parent = &nodes[search.vertices.items[i].dominator];
    nodes[i].next_sibling = nodes[i].parent->first_child;
    nodes[i].parent->first_child = &nodes[i];
  }
  number_tree(&nodes[1]);
  Tree *tree = arena_copy(&dominance->arena, &(Tree){nodes, search.vertices.count}, sizeof(Tree));
  search_free(&search);
  return tree;
}

const DominatorNode *dominance_node(Dominance *dominance, const Block *block) {
  Tree *tree = map_get(&dominance->trees, block->region);
  if (!tree) map_set(&dominance->trees, block->region, tree = build_tree(dominance, block->region));
  bool is_reached = block->preorder < tree->count && tree->nodes[block->preorder].block == block;
  return is_reached ? &tree->nodes[block->preorder] : NULL;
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
  map_free(&dominance->trees);
  arena_free(&dominance->arena);
}

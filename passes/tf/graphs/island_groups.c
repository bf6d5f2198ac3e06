// A group can always move down to its first consumer, or up to its last producer, so it joins that
// one if it is an island. Sweeps in the two directions alternate until nothing joins.
//
// An island is dead if any input is. So two join only if they are live at the same times, or if the
// first has no effects and serves only the second.
#include "passes/tf/graphs/island_groups.h"

#include "passes/rewrite/islands.h"

typedef struct Edge {
  GraphNode *producer, *consumer;
  struct Edge *next;  // of the same group, in this sweep
} Edge;

// What is still apart. Each sweep shrinks both lists, so late sweeps cost little.
typedef struct Grouping {
  VECTOR(GraphNode *) leaders;
  VECTOR(Edge) edges;
} Grouping;

static GraphNode *group_leader(GraphNode *node) {
  for (; node->joined; node = node->joined)
    if (node->joined->joined) node->joined = node->joined->joined;
  return node;
}

static void add_edges_into(Grouping *grouping, GraphNode *nodes, GraphNode *consumer) {
  FOR_EACH_OP_UNDER(op, consumer->op) {
    for (size_t i = 0; i < op->operand_count; i++) {
      const Op *producer = value_op(op_operand(op, i));
      if (producer && producer->block == consumer->op->block)
        vector_push(&grouping->edges, (Edge){&nodes[producer->mark], consumer});
    }
  }
}

// Drops the edges within groups, and chains each other one to the group at the end that moves.
static void index_edges(Grouping *grouping, bool moves_down) {
  size_t kept = 0;
  for (size_t i = 0; i < grouping->edges.count; i++) {
    Edge edge = grouping->edges.items[i];
    edge = (Edge){group_leader(edge.producer), group_leader(edge.consumer), NULL};
    if (edge.producer == edge.consumer) continue;
    GraphNode *mover = moves_down ? edge.producer : edge.consumer;
    edge.next = mover->edges;
    grouping->edges.items[kept] = edge;
    mover->edges = &grouping->edges.items[kept++];
  }
  grouping->edges.count = kept;
}

// Uses up the group's edges. Null if it has none.
static GraphNode *nearest_neighbour(GraphNode *group, bool moves_down, bool *is_the_only) {
  GraphNode *nearest = NULL;
  *is_the_only = true;
  for (; group->edges; group->edges = group->edges->next) {
    GraphNode *other = group_leader(moves_down ? group->edges->consumer : group->edges->producer);
    *is_the_only &= !nearest || other == nearest;
    if (!nearest || (moves_down ? other < nearest : other > nearest)) nearest = other;
  }
  return nearest;
}

static void join(GraphNode *group, GraphNode *host, bool goes_first) {
  group->joined = host;
  host->has_effects |= group->has_effects;
  if (goes_first) {
    group->last->next = host->first;
    host->first = group->first;
  } else {
    host->last->next = group->first;
    host->last = group->last;
  }
}

static bool may_join(const GraphNode *group, const GraphNode *host, bool serves_only_host) {
  return host && group->may_merge && host->may_merge &&
         (liveness_equal(group->liveness, host->liveness) ||
          (serves_only_host && !group->has_effects));
}

// Groups are taken against the direction of travel, so each one's neighbours have already settled.
static bool sweep(Grouping *grouping, bool moves_down) {
  index_edges(grouping, moves_down);
  GraphNode **leaders = grouping->leaders.items;
  size_t count = grouping->leaders.count, kept = 0;
  for (size_t i = 0; i < count; i++) {
    GraphNode *group = leaders[moves_down ? count - 1 - i : i];
    bool is_the_only;
    GraphNode *host = nearest_neighbour(group, moves_down, &is_the_only);
    if (may_join(group, host, moves_down && is_the_only)) join(group, host, moves_down);
  }
  for (size_t i = 0; i < count; i++)
    if (!leaders[i]->joined) leaders[kept++] = leaders[i];
  grouping->leaders.count = kept;
  return kept < count;
}

GraphNode *group_islands(const Op *graph, Arena *arena) {
  const Liveness *liveness = graph_liveness(graph, arena);
  uint32_t count = op_body(graph, 0)->last->mark + 1;
  GraphNode *nodes = ARENA_ARRAY(arena, GraphNode, count + 1);
  Grouping grouping = {0};
  FOR_EACH_OP(op, op_body(graph, 0)) {
    GraphNode *node = &nodes[op->mark];
    *node = (GraphNode){.op = op, .first = node, .last = node, .liveness = liveness[op->mark]};
    node->may_merge = op_is(op, OP_tf_executor_island) && !island_steers_flow(op);
    node->has_effects = node->may_merge && (island_effects(op) & (MAY_WRITE | MAY_FREE));
    vector_push(&grouping.leaders, node);
    add_edges_into(&grouping, nodes, node);
  }
  for (bool has_joined = true; has_joined;) {
    has_joined = sweep(&grouping, true);
    has_joined |= sweep(&grouping, false);
  }
  vector_free(&grouping.leaders);
  vector_free(&grouping.edges);
  return nodes;
}

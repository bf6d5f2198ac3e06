#include "passes/analysis/effect_order.h"

// A read of the unknown resource follows the last write of every other, and each later write
// follows it. So that this does not take quadratic time, such a read counts as a write when there
// are many.
enum { MOST_FAN_OUT = 64 };

static void follow(const AccessHistory *history, const Op *op, bool writes,
                   OpVector *predecessors) {
  if (!predecessors) return;
  for (size_t i = 0; writes && i < history->readers.count; i++)
    if (history->readers.items[i] != op) vector_push(predecessors, history->readers.items[i]);
  if (history->writer && history->writer != op && !(writes && history->readers.count))
    vector_push(predecessors, history->writer);
}

static void note(EffectOrder *order, AccessHistory *history, Op *op, bool writes) {
  if (writes) {
    history->writer = op;
    history->readers.count = 0;
    history->write_time = order->last_write_time = order->time;
  } else {
    vector_push(&history->readers, op);
    history->read_time = order->time;
  }
}

// Whether following this history also follows that of the unknown resource.
static bool covers_unknown(const EffectOrder *order, const AccessHistory *history, bool writes) {
  if (!writes) return history->writer;
  return (history->writer || history->readers.count) &&
         (!order->unknown.readers.count || history->write_time > order->unknown.read_time);
}

static void free_history(AccessHistory *history) {
  vector_free(&history->readers);
  free(history);
}

static void access_unknown(EffectOrder *order, Op *op, bool writes, OpVector *predecessors) {
  bool is_covered = false;
  for (size_t i = 0; i < order->ordinary.count; i++) {
    follow(order->ordinary.items[i], op, writes, predecessors);
    is_covered |= covers_unknown(order, order->ordinary.items[i], writes);
  }
  if (!is_covered) follow(&order->unknown, op, writes, predecessors);
  while (writes && order->ordinary.count) {
    map_remove(&order->by_resource, vector_last(&order->ordinary)->resource);
    free_history(vector_pop(&order->ordinary));
  }
  note(order, &order->unknown, op, writes);
}

static AccessHistory *history_of(EffectOrder *order, const Resource *resource) {
  AccessHistory *history = map_get(&order->by_resource, resource);
  if (history) return history;
  history = memory_allocate_zeroed(1, sizeof(AccessHistory));
  history->resource = resource;
  map_set(&order->by_resource, resource, history);
  if (resource->order == ORDERED_ALONE)
    vector_push(&order->alone, history);
  else
    vector_push(&order->ordinary, history);
  return history;
}

static void access_known(EffectOrder *order, Op *op, Access access, OpVector *predecessors) {
  AccessHistory *history = history_of(order, access.resource);
  follow(history, op, access.writes, predecessors);
  if (access.resource->order != ORDERED_ALONE && !covers_unknown(order, history, access.writes))
    follow(&order->unknown, op, access.writes, predecessors);
  note(order, history, op, access.writes);
}

// How much an access would have to look at.
static size_t fan_out(const EffectOrder *order, Access access) {
  if (access.resource == &unknown_resource) return access.writes ? 0 : order->ordinary.count;
  return access.writes ? order->unknown.readers.count : 0;
}

void effect_order_add(EffectOrder *order, Op *op, AccessSet accesses, OpVector *predecessors) {
  order->time++;
  bool is_barrier = false, reads_unknown = false;
  for (size_t i = 0; i < accesses.count; i++) {
    Access access = accesses.items[i];
    if (access.resource->order != ORDERED_ALONE &&
        (is_barrier || (reads_unknown && !access.writes)))
      continue;
    if (access.resource->order != ORDERED_ALONE && fan_out(order, access) > MOST_FAN_OUT)
      access = (Access){&unknown_resource, true};
    if (access.resource != &unknown_resource) {
      access_known(order, op, access, predecessors);
      continue;
    }
    access_unknown(order, op, access.writes, predecessors);
    is_barrier = access.writes;
    reads_unknown = true;
  }
}

void effect_order_add_barrier(EffectOrder *order, Op *op, OpVector *predecessors) {
  order->time++;
  for (size_t i = 0; i < order->alone.count; i++)
    access_known(order, op, (Access){order->alone.items[i]->resource, true}, predecessors);
  access_unknown(order, op, true, predecessors);
}

size_t effect_order_last_write(const EffectOrder *order, AccessSet accesses) {
  size_t time = order->unknown.write_time;
  for (size_t i = 0; i < accesses.count; i++) {
    if (accesses.items[i].resource == &unknown_resource) return order->last_write_time;
    const AccessHistory *history = map_get(&order->by_resource, accesses.items[i].resource);
    if (history && history->write_time > time) time = history->write_time;
  }
  return time;
}

void effect_order_free(EffectOrder *order) {
  while (order->ordinary.count) free_history(vector_pop(&order->ordinary));
  while (order->alone.count) free_history(vector_pop(&order->alone));
  vector_free(&order->ordinary);
  vector_free(&order->alone);
  vector_free(&order->unknown.readers);
  map_free(&order->by_resource);
}

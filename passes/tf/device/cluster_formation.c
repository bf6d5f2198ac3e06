// --tf-device-cluster-formation: ops that name the same device move into one tf_device.launch.
//
// Clusters are numbered as they start, and one may depend only on older ones, which rules out
// cycles. A launch goes where its last op was, and whatever must follow it moves down.
#include "ir/core/effects.h"
#include "ir/support/map.h"
#include "passes/analysis/effect_order.h"
#include "passes/core/analyses.h"
#include "passes/rewrite/edits.h"

// What moves as one: a cluster, or an op without a device.
typedef struct Unit {
  const Attr *device;
  OpVector ops;
  VECTOR(struct Unit *) predecessors;
  size_t newest_cluster;  // among itself and all that it depends on
  size_t position;        // of its last op
  size_t deadline;        // the latest position among itself and all that it depends on
} Unit;

typedef VECTOR(Unit *) UnitVector;

typedef struct Former {
  Accesses *accesses;
  Arena *scratch;
  UnitVector units;
  Map by_op, open_by_device;
  size_t cluster_count;
  EffectOrder order;
  OpVector predecessors;
  UnitVector needed;  // by the op being placed
} Former;

static void need(Former *former, Unit *unit) {
  if (unit) vector_push(&former->needed, unit);
}

static void find_needed_units(Former *former, Op *op) {
  former->needed.count = 0;
  FOR_EACH_OP_UNDER(user, op) {
    for (size_t i = 0; i < user->operand_count; i++)
      if (value_op(op_operand(user, i)))
        need(former, map_get(&former->by_op, value_op(op_operand(user, i))));
  }
  effect_order_add(&former->order, op, op_accesses(former->accesses, op), &former->predecessors);
  while (former->predecessors.count)
    need(former, map_get(&former->by_op, vector_pop(&former->predecessors)));
}

static bool may_join(const Former *former, const Unit *cluster) {
  for (size_t i = 0; i < former->needed.count; i++) {
    const Unit *needed = former->needed.items[i];
    if (needed != cluster && needed->newest_cluster >= cluster->newest_cluster) return false;
  }
  return true;
}

static Unit *choose_unit(Former *former, const Op *op) {
  const Attr *device = dictionary_get(op->attributes, KEY_device);
  if (!attr_is(device, ATTR_STRING) || !device->name->size || !op->next) device = NULL;
  Unit *unit = device ? map_get(&former->open_by_device, device) : NULL;
  if (unit && may_join(former, unit)) return unit;
  unit = ARENA_NEW(former->scratch, Unit);
  *unit = (Unit){.device = device, .newest_cluster = device ? ++former->cluster_count : 0};
  if (device) map_set(&former->open_by_device, device, unit);
  vector_push(&former->units, unit);
  return unit;
}

static void place(Former *former, Op *op, size_t position) {
  find_needed_units(former, op);
  Unit *unit = choose_unit(former, op);
  vector_push(&unit->ops, op);
  map_set(&former->by_op, op, unit);
  unit->position = unit->deadline = position;
  for (size_t i = 0; i < former->needed.count; i++) {
    Unit *needed = former->needed.items[i];
    vector_push(&unit->predecessors, needed);
    if (needed->newest_cluster > unit->newest_cluster)
      unit->newest_cluster = needed->newest_cluster;
  }
}

static int compare_sizes(size_t a, size_t b) { return (a > b) - (a < b); }

// An order in which each unit follows its predecessors.
static int compare_dependence(const void *first, const void *second) {
  const Unit *a = *(Unit *const *)first, *b = *(Unit *const *)second;
  int order = compare_sizes(a->newest_cluster, b->newest_cluster);
  if (!order) order = compare_sizes(!a->device, !b->device);
  return order ? order : compare_sizes(a->position, b->position);
}

static int compare_deadlines(const void *first, const void *second) {
  int order = compare_sizes((*(Unit *const *)first)->deadline, (*(Unit *const *)second)->deadline);
  return order ? order : compare_dependence(first, second);
}

static void schedule(UnitVector units) {
  qsort((void *)units.items, units.count, sizeof(Unit *), compare_dependence);
  for (size_t i = 0; i < units.count; i++) {
    Unit *unit = units.items[i];
    for (size_t j = 0; j < unit->predecessors.count; j++)
      if (unit->predecessors.items[j]->deadline > unit->deadline)
        unit->deadline = unit->predecessors.items[j]->deadline;
  }
  qsort((void *)units.items, units.count, sizeof(Unit *), compare_deadlines);
}

static void append_launch(Rewriter *rewriter, const Unit *cluster) {
  for (size_t i = 0; i < cluster->ops.count; i++) {
    Op *op = cluster->ops.items[i];
    rewriter_set_other_attrs(rewriter, op,
                             dictionary_set(rewriter->context, op->attributes, KEY_device, NULL));
  }
  wrap_ops(rewriter, cluster->ops, OP_tf_device_launch,
           DICTIONARY(rewriter->context, {KEY_device, cluster->device}), NO_TYPES);
}

static void form_clusters(PassRun *run, Accesses *accesses, Block *block) {
  Former former = {.accesses = accesses, .scratch = &run->scratch};
  Rewriter rewriter = {.context = run->context, .block = block};
  size_t position = 0;
  FOR_EACH_OP(op, block) place(&former, op, position++);
  if (former.cluster_count) schedule(former.units);
  for (size_t i = 0; i < former.units.count; i++) {
    Unit *unit = former.units.items[i];
    if (unit->device)
      append_launch(&rewriter, unit);
    else if (former.cluster_count)
      rewriter_move(&rewriter, unit->ops.items[0]);
    vector_free(&unit->ops);
    vector_free(&unit->predecessors);
  }
  vector_free(&former.units);
  effect_order_free(&former.order);
  vector_free(&former.predecessors);
  vector_free(&former.needed);
  map_free(&former.by_op);
  map_free(&former.open_by_device);
}

static bool run_cluster_formation(PassRun *run, Op *func) {
  Accesses *accesses = analysed_accesses(run, func, ASSUME_NOTHING);
  FOR_EACH_OP_POSTORDER(op, func) {
    if (op != func && !op_is(op, OP_tf_executor_island)) continue;
    FOR_EACH_BLOCK(block, op_region(op, 0)) form_clusters(run, accesses, block);
  }
  return true;
}

const Pass tf_device_cluster_formation_pass = {
    .name = "tf-device-cluster-formation",
    .summary = "Gather the ops of each device into a tf_device.launch",
    .anchor = OP_func_func,
    .run = run_cluster_formation,
};

// Sharing the verifier's work among threads.
#include "ir/core/parallel.h"
#include "ir/dialects/verify_unit.h"

typedef struct Division {
  const Unit *whole;
  const Parts *parts;
  Unit *units;  // one for each part
} Division;

static void *start_verifier(Context *context, void *shared) {
  const Division *division = shared;
  Verifier *verifier = memory_allocate_zeroed(1, sizeof(Verifier));
  verifier->context = context;
  if (division->parts->reads_symbols)
    verifier->symbols.shared = &division->whole->verifier->symbols;
  return verifier;
}

static OpList part_at(const Parts *parts, size_t index) {
  size_t first = index * parts->part_size, left = parts->ops.count - first;
  return (OpList){parts->ops.items + first, left < parts->part_size ? left : parts->part_size};
}

static bool verify_part(Context *context, void *shared, void *verifier, size_t index) {
  const Division *division = shared;
  const Parts *parts = division->parts;
  if (index == 0 && parts->table_to_build)
    symbols_build(&division->whole->verifier->symbols, (Op *)parts->table_to_build);
  Unit unit = {.verifier = verifier, .root = division->whole->root};
  arena_reset(&unit.verifier->scratch);
  bool is_valid = parts->verify(&unit, part_at(parts, index));
  dominance_free(&unit.dominance);
  division->units[index] = unit;
  return is_valid;
}

static void finish_verifier(void *verifier) {
  verifier_release(verifier);
  free(verifier);
}

static void move_ops(OpVector *to, OpVector *from) {
  for (size_t i = 0; i < from->count; i++) vector_push(to, from->items[i]);
  vector_free(from);
}

bool verify_parts(Unit *whole, Parts parts) {
  if (!parts.ops.count) return true;
  size_t count = (parts.ops.count + parts.part_size - 1) / parts.part_size;
  Division division = {whole, &parts, memory_allocate_zeroed(count, sizeof(Unit))};
  bool is_valid = parallel_run(whole->verifier->context,
                               &(ParallelJob){.task_count = count,
                                              .op_count = parts.op_count,
                                              .shared = &division,
                                              .start = start_verifier,
                                              .run = verify_part,
                                              .finish = finish_verifier,
                                              .stops_at_failure = parts.stops_at_failure});
  for (Unit *unit = division.units; unit < division.units + count; unit++) {
    move_ops(&whole->isolated, &unit->isolated);
    move_ops(&whole->symbol_users, &unit->symbol_users);
    if (!whole->misplaced_use) whole->misplaced_use = unit->misplaced_use;
  }
  free(division.units);
  return is_valid;
}

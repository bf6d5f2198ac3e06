// The conditions under which values are live, as a tree of choices.
#include "passes/tf/functionalize/functionalize.h"

Guard *guard_of_frame(Structurer *structurer, const Guard *outside) {
  Guard *guard = ARENA_NEW(&structurer->arena, Guard);
  *guard = (Guard){.part = guard, .depth = outside ? outside->depth : 0};
  vector_push(&structurer->guards, guard);
  return guard;
}

Choice *choice_under(Structurer *structurer, Guard *guard, const Choice *model) {
  Choice *choice = map_get(&guard->choices, model->origin);
  if (choice && choice->side_count == model->side_count) return choice;
  if (choice || guard->depth >= DEEPEST_STRUCTURE) {
    give_up(structurer, choice ? "has another number of outputs than others on its index"
                               : "is nested too deeply");
    return NULL;
  }
  choice = ARENA_NEW(&structurer->arena, Choice);
  *choice = (Choice){guard,
                     model->origin,
                     model->predicate,
                     model->side_count,
                     ARENA_ARRAY(&structurer->arena, Guard, model->side_count),
                     model->kind};
  for (size_t i = 0; i < choice->side_count; i++) {
    Guard *side = &choice->sides[i];
    *side = (Guard){guard, choice, choice->kind == CHOOSES_TO_LOOP ? side : guard->part, i,
                    guard->depth + 1};
    vector_push(&structurer->guards, side);
  }
  map_set(&guard->choices, model->origin, choice);
  return choice;
}

bool guard_is_within(const Guard *guard, const Guard *outer) {
  while (guard && guard->depth > outer->depth) guard = guard->parent;
  return guard == outer;
}

// Adds the choices of `other` within its part that `guard` has not made.
static Guard *with_choices_of(Structurer *structurer, Guard *guard, const Guard *other) {
  if (other == other->part) return guard;
  guard = with_choices_of(structurer, guard, other->parent);
  if (!guard) return NULL;
  bool is_contradicted = false;
  for (const Guard *made = guard; made->choice; made = made->parent) {
    if (made->choice->origin != other->choice->origin) continue;
    if (made->side == other->side) return guard;
    is_contradicted = true;
  }
  if (is_contradicted) {
    give_up(structurer, "has inputs from two sides of one predicate");
    return NULL;
  }
  Choice *choice = choice_under(structurer, guard, other->choice);
  return choice ? &choice->sides[other->side] : NULL;
}

Guard *guards_together(Structurer *structurer, Guard *guard, Guard *other) {
  if (!other || guard_is_within(guard, other)) return guard;
  if (guard_is_within(other, guard)) return other;
  if (guard_is_within(guard->part, other->part)) return with_choices_of(structurer, guard, other);
  if (guard_is_within(other->part, guard->part)) return with_choices_of(structurer, other, guard);
  give_up(structurer, "has inputs from both sides of a loop's test");
  return NULL;
}

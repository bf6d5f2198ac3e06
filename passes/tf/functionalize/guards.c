// The conditions under which values are live, as a tree of choices.
#include "passes/tf/functionalize/functionalize.h"

Guard *guard_of_frame(Structurer *structurer, const Guard *outside) {
  Guard *guard = ARENA_NEW(&structurer->arena, Guard);
  *guard = (Guard){.part = guard, .outside = outside, .depth = outside ? outside->depth : 0};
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
    *side = (Guard){guard, choice, choice->kind == CHOOSES_TO_LOOP ? side : guard->part, .side = i,
                    .depth = guard->depth + 1};
    vector_push(&structurer->guards, side);
  }
  map_set(&guard->choices, model->origin, choice);
  return choice;
}

bool guard_is_within(const Guard *guard, const Guard *outer) {
  while (guard && guard->depth > outer->depth) guard = guard->parent;
  return guard == outer;
}

// The gradient of a loop within a branch asks again, on each trip, what that branch has decided.
Guard *guard_on_side(Structurer *structurer, Guard *guard, const Choice *model, size_t side) {
  for (const Guard *made = guard; made; made = made->parent ? made->parent : made->outside)
    if (made->choice && made->choice->origin == model->origin &&
        made->choice->side_count == model->side_count)
      return made->side == side ? guard : structurer->never;
  Choice *choice = choice_under(structurer, guard, model);
  return choice ? &choice->sides[side] : NULL;
}

// Adds the choices that `other` has made within its part.
static Guard *with_choices_of(Structurer *structurer, Guard *guard, const Guard *other) {
  if (other == other->part) return guard;
  guard = with_choices_of(structurer, guard, other->parent);
  if (!guard || guard == structurer->never) return guard;
  return guard_on_side(structurer, guard, other->choice, other->side);
}

Guard *guards_together(Structurer *structurer, Guard *guard, Guard *other) {
  if (guard == structurer->never || other == structurer->never) return structurer->never;
  if (!other || guard_is_within(guard, other)) return guard;
  if (guard_is_within(other, guard)) return other;
  if (guard_is_within(guard->part, other->part)) return with_choices_of(structurer, guard, other);
  if (guard_is_within(other->part, guard->part)) return with_choices_of(structurer, other, guard);
  return structurer->never;
}

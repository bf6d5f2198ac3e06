#include "passes/tf/export/parallel_ids.h"

#include "ir/dialects/accessors.h"

enum { MOST_IDS = 64 };

static bool is_number(Text text) {
  for (size_t i = 0; i < text.size; i++)
    if (!is_digit(text.data[i])) return false;
  return text.size > 0;
}

// ids ::= id (',' id)*        id ::= ('p' | 'r') number ':' number
// Returns how many there are, or 0 if they are malformed or too many.
static size_t read_ids(Text text, ParallelId ids[MOST_IDS]) {
  size_t count = 0;
  if (text_ends_with(text, ",")) return 0;
  while (text.size) {
    Text branch = text_split(&text, ','), group = text_split(&branch, ':');
    if (count == MOST_IDS || !text_starts_with_any(group, "pr") ||
        !is_number(text_after(group, 1)) || !is_number(branch))
      return 0;
    ids[count++] = (ParallelId){group, branch};
  }
  return count;
}

bool parallel_ids_verify(Context *context, const Op *op) {
  ParallelId ids[MOST_IDS];
  return !op_attr(op, KEY__parallel_execution_ids) ||
         read_ids(op_string_attr(op, KEY__parallel_execution_ids), ids) ||
         error_at(context, op->location,
                  "Malformed _parallel_execution_ids attribute: expected up to %d ids, such as "
                  "\"r0:1,p2:0\"",
                  MOST_IDS);
}

// Null if there is none.
static ParallelId *find_unplaced(ParallelId *ids, size_t count, Text group) {
  for (size_t i = 0; i < count; i++)
    if (!ids[i].group_number && text_equal(ids[i].group, group)) return &ids[i];
  return NULL;
}

// The ids may be written in any order, so the groups that are open already decide how they nest.
ParallelPath parallel_path_next(ParallelReader *reader, const Op *op, Arena *arena) {
  ParallelId ids[MOST_IDS];
  size_t count = read_ids(op_string_attr(op, KEY__parallel_execution_ids), ids), depth = 0;
  ParallelId *path = ARENA_ARRAY(arena, ParallelId, count);
  for (bool is_same = true; is_same && depth < reader->last.depth;) {
    const ParallelId *open = &reader->last.ids[depth];
    ParallelId *id = find_unplaced(ids, count, open->group);
    if (!id) break;
    is_same = text_equal(id->branch, open->branch);
    id->group_number = open->group_number;
    id->branch_number = is_same ? open->branch_number : ++reader->count;
    path[depth++] = *id;
  }
  for (size_t i = 0; i < count; i++) {
    if (ids[i].group_number) continue;
    ids[i].group_number = ids[i].branch_number = ++reader->count;
    path[depth++] = ids[i];
  }
  reader->last = (ParallelPath){path, depth};
  return reader->last;
}

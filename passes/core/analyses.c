#include "passes/core/analyses.h"

typedef struct Analyses {
  const Op *root;
  size_t change_count;
  CallGraph *calls[2];    // by CallEdges
  Accesses *accesses[2];  // by Assumptions
} Analyses;

static void drop_analyses(Analyses *analyses) {
  for (size_t i = 0; i < 2; i++) {
    if (analyses->calls[i]) call_graph_free(analyses->calls[i]);
    if (analyses->accesses[i]) accesses_free(analyses->accesses[i]);
    free(analyses->calls[i]);
    free(analyses->accesses[i]);
  }
}

static Analyses *current_analyses(PassRun *run, const Op *root) {
  if (!run->analyses) run->analyses = memory_allocate_zeroed(1, sizeof(Analyses));
  Analyses *analyses = run->analyses;
  if (analyses->root != root || analyses->change_count != run->context->change_count) {
    drop_analyses(analyses);
    *analyses = (Analyses){root, run->context->change_count};
  }
  return analyses;
}

CallGraph *analysed_calls(PassRun *run, Op *module, CallEdges edges) {
  CallGraph **graph = &current_analyses(run, module)->calls[edges];
  if (*graph) return *graph;
  *graph = memory_allocate(1, sizeof(CallGraph));
  **graph = call_graph_build(module, edges);
  call_graph_find_users(*graph, module);
  return *graph;
}

Accesses *analysed_accesses(PassRun *run, Op *root, Assumptions assumptions) {
  Accesses **accesses = &current_analyses(run, root)->accesses[assumptions];
  if (!*accesses)
    accesses_build(*accesses = memory_allocate(1, sizeof(Accesses)), run->context, root,
                   assumptions);
  return *accesses;
}

void pass_run_finish(PassRun *run) {
  if (run->analyses) drop_analyses(run->analyses);
  free(run->analyses);
  arena_free(&run->scratch);
}

// The analyses of a pass's run, each made when it is first asked for and kept until the IR changes.
//
// A pass may go on using one while it rewrites: it then describes the IR as it was, and lasts until
// the pass asks for an analysis again.
#pragma once

#include "passes/analysis/accesses.h"
#include "passes/core/pass.h"

// With its users found.
CallGraph *analysed_calls(PassRun *run, Op *module, CallEdges edges);
// `root` is the op that the pass runs on. The aliases are part of the accesses.
Accesses *analysed_accesses(PassRun *run, Op *root, Assumptions assumptions);

// Frees what the run allocated.
void pass_run_finish(PassRun *run);

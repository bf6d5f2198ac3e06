// Running pipelines, on several functions at once where that pays.
#include "ir/core/parallel.h"
#include "ir/core/weights.h"
#include "ir/dialects/verify.h"
#include "ir/support/progress.h"
#include "passes/core/analyses.h"
#include "passes/manager/pipeline.h"

typedef struct Task {
  Op *op;
  bool has_changed;
  OpVector symbol_users;  // if it has changed; they are found while the op is in the cache
} Task;

typedef struct Batch {
  const PipelineSettings *settings;
  const Pipeline *pipeline;      // to run on each op, or else
  const PassInstance *instance;  // one pass, unobserved
  VECTOR(Task) tasks;
} Batch;

static bool needs_verifying(const Context *context, const PipelineSettings *settings,
                            size_t earlier_changes) {
  return !settings->skips_verifying && context->change_count != earlier_changes;
}

static bool invoke(Context *context, const PassInstance *instance, Op *op,
                   const PipelineSettings *settings, bool skips_functions) {
  PassRun run = {.context = context,
                 .instance = instance,
                 .rules = settings->rules,
                 .skips_functions = skips_functions};
  size_t earlier_changes = context->change_count;
  size_t weights = weights_mark(context);
  bool succeeded = instance->pass->run(&run, op);
  pass_run_finish(&run);
  weights_release_since(context, weights);
  return succeeded && (!needs_verifying(context, settings, earlier_changes) || verify(context, op));
}

static bool run_task(Context *context, void *shared, void *local, size_t index) {
  const Batch *batch = shared;
  Task *task = &batch->tasks.items[index];
  size_t earlier_changes = context->change_count;
  if (!(batch->pipeline ? pipeline_run(context, batch->pipeline, task->op, batch->settings)
                        : invoke(context, batch->instance, task->op, batch->settings, false)))
    return false;
  task->has_changed = needs_verifying(context, batch->settings, earlier_changes);
  if (task->has_changed) collect_symbol_users(task->op, &task->symbol_users);
  return true;
}

// No function could check these by itself.
static bool verify_references(Context *context, const Batch *batch, const Op *parent) {
  OpVector users = {0};
  size_t next = 0;
  FOR_EACH_BLOCK(block, op_region(parent, 0)) {
    FOR_EACH_OP(op, block) {
      bool is_task = next < batch->tasks.count && batch->tasks.items[next].op == op;
      const Task *task = is_task ? &batch->tasks.items[next++] : &(Task){0};
      if (!task->has_changed) collect_symbol_users(op, &users);
      for (size_t i = 0; i < task->symbol_users.count; i++)
        vector_push(&users, task->symbol_users.items[i]);
    }
  }
  bool is_valid = verify_symbol_users(context, &users);
  vector_free(&users);
  return is_valid;
}

static bool accepts(const Pipeline *pipeline, const Op *op) {
  if (pipeline->anchor) return op_is(op, pipeline->anchor);
  for (const Step *step = pipeline->first; step; step = step->next)
    if (!step->nested && step->instance.pass->anchor && !op_is(op, step->instance.pass->anchor))
      return false;
  return op_has_trait(op, TRAIT_ISOLATED);
}

// A guess. Ops are numbered as they are appended, so the last one's number tells how many there
// were.
static size_t find_longest_task(const Batch *batch) {
  size_t longest = 0;
  uint32_t highest = 0;
  for (size_t i = 0; i < batch->tasks.count; i++) {
    const Op *op = batch->tasks.items[i].op;
    const Op *last = op->region_count && op_body(op, 0) ? op_body(op, 0)->last : NULL;
    if (!last || last->order <= highest) continue;
    highest = last->order;
    longest = i;
  }
  return longest;
}

static bool run_on_children(Context *context, Batch batch, const Op *parent) {
  FOR_EACH_BLOCK(block, op_region(parent, 0)) {
    FOR_EACH_OP(op, block) {
      if (batch.pipeline ? accepts(batch.pipeline, op) : op_is(op, OP_func_func))
        vector_push(&batch.tasks, (Task){op});
    }
  }
  size_t earlier_changes = context->change_count;
  bool succeeded = parallel_run(
      context,
      &(ParallelJob){.task_count = batch.tasks.count,
                     .op_count = batch.settings->observer ? 0 : context_op_estimate(context),
                     .shared = &batch,
                     .run = run_task,
                     .longest_task = find_longest_task(&batch)});
  if (succeeded && needs_verifying(context, batch.settings, earlier_changes))
    succeeded = verify_references(context, &batch, parent);
  for (size_t i = 0; i < batch.tasks.count; i++) vector_free(&batch.tasks.items[i].symbol_users);
  vector_free(&batch.tasks);
  return succeeded;
}

static bool run_pass(Context *context, const PassInstance *instance, Op *op,
                     const PipelineSettings *settings) {
  const PassObserver *observer = settings->observer;
  if (observer && observer->before && !observer->before(observer->data, instance, op)) return false;
  bool splits = instance->pass->splits_by_function && op_is(op, OP_builtin_module);
  bool succeeded =
      (!splits ||
       run_on_children(context, (Batch){.settings = settings, .instance = instance}, op)) &&
      invoke(context, instance, op, settings, splits);
  if (observer && observer->after) observer->after(observer->data, instance, op, succeeded);
  return succeeded;
}

static const char *first_pass_name(const Step *step) {
  while (step && step->nested) step = step->nested->first;
  return step ? step->instance.pass->name : "passes";
}

bool pipeline_run(Context *context, const Pipeline *pipeline, Op *module,
                  const PipelineSettings *settings) {
  size_t done = 0;
  for (const Step *step = pipeline->first; step; step = step->next) {
    if (!op_parent(module) && !context->is_fork)
      progress_show(first_pass_name(step), done++, pipeline->step_count);
    bool succeeded =
        step->nested ? run_on_children(
                           context, (Batch){.settings = settings, .pipeline = step->nested}, module)
                     : run_pass(context, &step->instance, module, settings);
    if (!succeeded) return false;
  }
  return true;
}

bool pipeline_check(Context *context, const Pipeline *pipeline, const PipelineSettings *settings) {
  for (const Step *step = pipeline->first; step; step = step->next) {
    PassRun run = {.context = context, .instance = &step->instance, .rules = settings->rules};
    bool is_sound = step->nested ? pipeline_check(context, step->nested, settings)
                                 : !step->instance.pass->check || step->instance.pass->check(&run);
    pass_run_finish(&run);
    if (!is_sound) return false;
  }
  return true;
}

// The public API. Each call that allocates runs as a Request, so that running out of memory can
// jump back to its start. That is also why the library starts no threads of its own.
#include "utils/library/tfopt.h"

#include <setjmp.h>

#include "ir/support/map.h"
#include "parser/input/input.h"
#include "passes/manager/pass_table.h"
#include "passes/manager/pipeline.h"
#include "passes/rules/rule_library.h"
#include "printer/printer.h"

struct TfoptContext {
  unsigned flags;
  Context *ir;
  RuleLibrary *rules;
  TfoptDiagnosticHandler *handler;
  void *handler_data;
  Buffer printed;
  Map spellings;  // of types and attributes
  bool is_exhausted;
};

struct TfoptModule {
  Op *op;
  bool is_valid;
};

typedef struct Request {
  const char *name;
  Text text;
  TfoptModule *module;
  const Type *type;
  const Attr *attr;
} Request;

// Returns null on failure.
typedef const void *Service(TfoptContext *context, const Request *request);

static _Thread_local jmp_buf *on_exhaustion;

static void abandon_request(void) { longjmp(*on_exhaustion, 1); }

static void deliver_diagnostics(const TfoptContext *context) {
  for (size_t i = 0; context->handler && i < context->ir->diagnostics.count; i++) {
    const Diagnostic *diagnostic = &context->ir->diagnostics.items[i];
    LineColumn place = {0};
    const Source *source = location_resolve(context->ir, diagnostic->location, &place);
    context->handler(context->handler_data,
                     &(TfoptDiagnostic){(TfoptSeverity)diagnostic->severity, diagnostic->message,
                                        source ? source->name : NULL, place.line, place.column});
  }
  context->ir->diagnostics.count = 0;
}

static const void *try_service(TfoptContext *context, Service *service, const Request *request) {
  jmp_buf start;
  on_exhaustion = &start;
  if (setjmp(start)) {
    context->is_exhausted = true;
    return NULL;
  }
  const void *answer = service(context, request);
  deliver_diagnostics(context);
  return answer;
}

static const void *serve(TfoptContext *context, Service *service, Request request) {
  jmp_buf *outer = on_exhaustion;
  ExhaustionHandler *outer_handler = memory_set_exhaustion_handler(abandon_request);
  const void *answer = context->is_exhausted ? NULL : try_service(context, service, &request);
  memory_set_exhaustion_handler(outer_handler);
  on_exhaustion = outer;
  if (context->is_exhausted && context->handler)
    context->handler(context->handler_data,
                     &(TfoptDiagnostic){.severity = TFOPT_ERROR, .message = "out of memory"});
  return answer;
}

const char *tfopt_version(void) { return TFOPT_VERSION; }

static const void *set_up(TfoptContext *context, const Request *request) {
  context->ir = context_create((ContextOptions){
      .allows_unregistered_dialects = context->flags & TFOPT_ALLOW_UNREGISTERED_DIALECTS,
      .tracks_locations = context->flags & TFOPT_LOCATIONS,
      .thread_count = 1});
  printer_attach(context->ir);
  context->rules = rule_library_create(&builtin_rules);
  rule_library_settings(context->rules)->is_strict_math = context->flags & TFOPT_STRICT_MATH;
  return context;
}

TfoptContext *tfopt_context_create(unsigned flags) {
  TfoptContext *context = calloc(1, sizeof(TfoptContext));
  if (!context) return NULL;
  context->flags = flags;
  if (serve(context, set_up, (Request){0})) return context;
  tfopt_context_destroy(context);
  return NULL;
}

void tfopt_context_destroy(TfoptContext *context) {
  if (!context) return;
  rule_library_free(context->rules);
  context_destroy(context->ir);
  buffer_free(&context->printed);
  map_free(&context->spellings);
  free(context);
}

void tfopt_set_diagnostic_handler(TfoptContext *context, TfoptDiagnosticHandler *handler,
                                  void *data) {
  context->handler = handler;
  context->handler_data = data;
}

static const void *parse(TfoptContext *context, const Request *request) {
  Input input;
  Op *op = input_start(&input, context->ir, source_from_text(request->name, request->text),
                       (InputOptions){0})
               ? input_next(&input)
               : NULL;
  return op ? arena_copy(&context->ir->arena, &(TfoptModule){op, true}, sizeof(TfoptModule)) : NULL;
}

TfoptModule *tfopt_parse(TfoptContext *context, const char *name, const char *text, size_t size) {
  return (TfoptModule *)serve(context, parse, (Request){.name = name, .text = {text, size}});
}

static const void *load_rules(TfoptContext *context, const Request *request) {
  Source *source = source_from_text(request->name, request->text);
  context_add_source(context->ir, source);
  return rule_library_load(context->rules, context->ir, source, false) ? source : NULL;
}

bool tfopt_load_rules(TfoptContext *context, const char *name, const char *text, size_t size) {
  return serve(context, load_rules, (Request){.name = name, .text = {text, size}}) != NULL;
}

static const void *run_pipeline(TfoptContext *context, const Request *request) {
  TfoptModule *module = request->module;
  if (!module->is_valid) {
    error_at(context->ir, module->op->location,
             "an earlier pass failed, and may have left this module invalid");
    return NULL;
  }
  Pipeline *pipeline = pipeline_create(context->ir);
  PipelineSettings settings = {.rules = context->rules};
  if (!pipeline_add_text(context->ir, pipeline, request->text) ||
      !pipeline_check(context->ir, pipeline, &settings))
    return NULL;
  module->is_valid = pipeline_run(context->ir, pipeline, module->op, &settings);
  return module->is_valid ? module : NULL;
}

bool tfopt_run_pipeline(TfoptContext *context, TfoptModule *module, const char *pipeline) {
  return serve(context, run_pipeline, (Request){.text = text_of(pipeline), .module = module}) !=
         NULL;
}

static const void *print(TfoptContext *context, const Request *request) {
  PrintOptions options = {
      .is_generic = context->flags & TFOPT_GENERIC_FORM || !request->module->is_valid,
      .prints_locations = context->flags & TFOPT_LOCATIONS};
  context->printed.size = 0;
  print_ir(context->ir, request->module->op, &options, &context->printed);
  return buffer_text(&context->printed).data;
}

const char *tfopt_print(TfoptContext *context, const TfoptModule *module) {
  return serve(context, print, (Request){.module = (TfoptModule *)module});
}

const TfoptOp *tfopt_first_op(const TfoptModule *module) { return (const TfoptOp *)module->op; }

const TfoptOp *tfopt_next_op(const TfoptModule *module, const TfoptOp *op) {
  return (const TfoptOp *)op_next_preorder((const Op *)op, module->op);
}

const char *tfopt_op_name(const TfoptOp *op) { return ((const Op *)op)->def->name; }

const TfoptOp *tfopt_op_parent(const TfoptOp *op) {
  return (const TfoptOp *)op_parent((const Op *)op);
}

const TfoptValue *tfopt_op_operand(const TfoptOp *op, size_t index) {
  return index < ((const Op *)op)->operand_count
             ? (const TfoptValue *)op_operand((const Op *)op, index)
             : NULL;
}

const TfoptValue *tfopt_op_result(const TfoptOp *op, size_t index) {
  return index < ((const Op *)op)->result_count
             ? (const TfoptValue *)op_result((const Op *)op, index)
             : NULL;
}

const TfoptOp *tfopt_value_op(const TfoptValue *value) {
  return (const TfoptOp *)value_op((const Value *)value);
}

// Once for each, so that asking again costs no memory.
static const void *spell(TfoptContext *context, const Request *request) {
  const void *key = request->type ? (const void *)request->type : request->attr;
  if (!map_has(&context->spellings, key))
    map_set(&context->spellings, key,
            (void *)(request->type ? type_text(context->ir, request->type)
                                   : attr_text(context->ir, request->attr)));
  return map_get(&context->spellings, key);
}

const char *tfopt_op_attribute(TfoptContext *context, const TfoptOp *op, const char *name) {
  const Attr *attr = op_attr((const Op *)op, name);
  return attr ? serve(context, spell, (Request){.attr = attr}) : NULL;
}

const char *tfopt_value_type(TfoptContext *context, const TfoptValue *value) {
  return serve(context, spell, (Request){.type = ((const Value *)value)->type});
}

// libtfopt: parse TensorFlow MLIR, run passes on it, walk it and print it.
//
// A context owns everything made in it, strings included, until it is destroyed. One thread may use
// a context at a time; separate contexts are independent. No function exits the process. One that
// fails sends an error to the diagnostic handler and returns false or null.
#ifndef TFOPT_H
#define TFOPT_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TFOPT_API __attribute__((visibility("default")))

typedef struct TfoptContext TfoptContext;
typedef struct TfoptModule TfoptModule;
// Valid until the next pipeline runs on their module.
typedef struct TfoptOp TfoptOp;
typedef struct TfoptValue TfoptValue;

TFOPT_API const char *tfopt_version(void);

enum {
  TFOPT_ALLOW_UNREGISTERED_DIALECTS = 1 << 0,
  TFOPT_STRICT_MATH = 1 << 1,
  TFOPT_LOCATIONS = 1 << 2,  // keep locations up to date, and print them
  TFOPT_GENERIC_FORM = 1 << 3,
};

// Null if there is no memory. If memory runs out later, every call but `tfopt_context_destroy`
// fails from then on, and what the interrupted call had allocated may be lost.
TFOPT_API TfoptContext *tfopt_context_create(unsigned flags);
TFOPT_API void tfopt_context_destroy(TfoptContext *context);

typedef enum TfoptSeverity { TFOPT_ERROR, TFOPT_WARNING, TFOPT_REMARK, TFOPT_NOTE } TfoptSeverity;

typedef struct TfoptDiagnostic {
  TfoptSeverity severity;
  const char *message;
  const char *file;  // null, with line and column 0, if it has no place
  size_t line, column;
} TfoptDiagnostic;

// Without a handler, diagnostics are dropped. A handler must not call into the context.
typedef void TfoptDiagnosticHandler(void *data, const TfoptDiagnostic *diagnostic);
TFOPT_API void tfopt_set_diagnostic_handler(TfoptContext *context, TfoptDiagnosticHandler *handler,
                                            void *data);

// Both copy the text. `name` stands for it in diagnostics. The module is verified.
TFOPT_API TfoptModule *tfopt_parse(TfoptContext *context, const char *name, const char *text,
                                   size_t size);
TFOPT_API bool tfopt_load_rules(TfoptContext *context, const char *name, const char *text,
                                size_t size);

// `pipeline` is written as for --pass-pipeline: "inline,canonicalize,cse". After a pass has failed,
// the module can still be walked and printed, but takes no more pipelines.
TFOPT_API bool tfopt_run_pipeline(TfoptContext *context, TfoptModule *module, const char *pipeline);

// The module as text that ends in a NUL. Valid until the next call of this function on the context.
TFOPT_API const char *tfopt_print(TfoptContext *context, const TfoptModule *module);

// The module's own op, and then each op in it in the order of the text; null after the last.
TFOPT_API const TfoptOp *tfopt_first_op(const TfoptModule *module);
TFOPT_API const TfoptOp *tfopt_next_op(const TfoptModule *module, const TfoptOp *op);

TFOPT_API const char *tfopt_op_name(const TfoptOp *op);
TFOPT_API const TfoptOp *tfopt_op_parent(const TfoptOp *op);
// These two are null past the last.
TFOPT_API const TfoptValue *tfopt_op_operand(const TfoptOp *op, size_t index);
TFOPT_API const TfoptValue *tfopt_op_result(const TfoptOp *op, size_t index);
// Null for a block argument.
TFOPT_API const TfoptOp *tfopt_value_op(const TfoptValue *value);

// As MLIR writes them, except that the contents of large constants are left out. Null if the op has
// no such attribute.
TFOPT_API const char *tfopt_op_attribute(TfoptContext *context, const TfoptOp *op,
                                         const char *name);
TFOPT_API const char *tfopt_value_type(TfoptContext *context, const TfoptValue *value);

#ifdef __cplusplus
}
#endif

#endif

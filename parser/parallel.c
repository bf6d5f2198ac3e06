// The text is cut before lines that look like the start of a function, and each stretch is parsed
// on its own. The cuts are only guesses, so a stretch counts only if the one before it ended there.
#include "parser/parallel.h"

#include "ir/core/parallel.h"
#include "parser/op_syntax.h"

enum { STRETCH_SIZE = 256 << 10, LONGEST_SEARCH = 1 << 20, BYTES_PER_OP = 128 };

typedef struct Stretch {
  const char *start, *end;  // `end` moves to where parsing stopped
  Block *ops;
} Stretch;

typedef struct Cutting {
  const Parser *whole;
  VECTOR(Stretch) stretches;
} Cutting;

typedef struct Worker {
  Parser parser;
  bool has_failed;
} Worker;

static const char *find_function_line(const Parser *parser, const char *from) {
  size_t left = (size_t)(parser->end - from);
  Text window = {from, left < LONGEST_SEARCH ? left : LONGEST_SEARCH};
  const char *found = NULL;
  for (Text rest = window; !found && (text_split(&rest, '\n'), rest.size);) {
    const char *word = rest.data + (text_starts_with(rest, "  ") ? 2 : 0);
    if (strncmp(word, "func.func ", 10) == 0 || strncmp(word, "\"func.func\"", 11) == 0)
      found = word;
  }
  source_release(parser->source, found ? text_between(from, found) : window);
  return found;
}

// Gives up at a function so large that threads would not share the work.
static void cut(Cutting *cutting) {
  const Parser *parser = cutting->whole;
  for (const char *start = parser->cursor, *next; start; start = next) {
    next = parser->end - start > STRETCH_SIZE ? find_function_line(parser, start + STRETCH_SIZE)
                                              : NULL;
    vector_push(&cutting->stretches, (Stretch){.start = start, .end = next ? next : parser->end});
  }
}

static void *start_worker(Context *context, void *shared) {
  const Parser *whole = ((Cutting *)shared)->whole;
  Worker *worker = memory_allocate_zeroed(1, sizeof(Worker));
  worker->parser = parser_create(context, whole->source, text_between(whole->cursor, whole->end));
  worker->parser.depth = whole->depth;
  worker->parser.has_tried_threads = worker->parser.has_read_ahead = true;
  scopes_create(&worker->parser);
  op_parser_create(&worker->parser);
  scope_open(&worker->parser);
  return worker;
}

// These have a meaning that spans the file.
static bool needs_whole_file(const Parser *parser) {
  return parser->aliases.count || parser->distincts.count || parser->has_resources;
}

static bool parse_one(Parser *parser, Block *block) {
  if (!parse_op(parser, block)) return false;
  if (!needs_whole_file(parser) && !block->last->operand_count && !block->last->successor_count &&
      op_has_trait(block->last, TRAIT_SYMBOL) &&
      (!block->last->region_count || op_has_trait(block->last, TRAIT_ISOLATED)))
    return true;
  op_unlink(block->last);
  return false;
}

static bool parse_stretch(Context *context, void *shared, void *local, size_t task) {
  Stretch *stretch = &((Cutting *)shared)->stretches.items[task];
  Worker *worker = local;
  Parser *parser = &worker->parser;
  const char *limit = stretch->end;
  stretch->ops = block_create(context);
  stretch->end = parser->cursor = parser->released = stretch->start;
  while (!worker->has_failed && parser->cursor < limit &&
         (is_letter(peek(parser)) || peek(parser) == '"')) {
    worker->has_failed = !parse_one(parser, stretch->ops);
    if (!worker->has_failed) stretch->end = parser->cursor;
  }
  source_release(parser->source, text_between(parser->released, parser->cursor));
  return true;
}

static void finish_worker(void *local) {
  Worker *worker = local;
  op_parser_free(&worker->parser);
  scopes_free(&worker->parser);
  parser_free(&worker->parser);
  free(worker);
}

void parse_ahead_in_parallel(Parser *parser, Block *block) {
  Context *context = parser->context;
  size_t op_count =
      parser_is_done(parser) ? 0 : (size_t)(parser->end - parser->cursor) / BYTES_PER_OP;
  if (parser->has_tried_threads || needs_whole_file(parser) || scopes_have_values(parser) ||
      parallel_thread_count(context, op_count) < 2)
    return;
  parser->has_tried_threads = true;
  Cutting cutting = {.whole = parser};
  cut(&cutting);
  size_t reported = context->diagnostics.count,
         count = cutting.stretches.count > 1 ? cutting.stretches.count : 0;
  parallel_run(context, &(ParallelJob){count, op_count, &cutting, start_worker, parse_stretch,
                                       finish_worker});
  context->diagnostics.count = reported;
  for (size_t i = 0; i < count && cutting.stretches.items[i].start == parser->cursor; i++) {
    FOR_EACH_OP(op, cutting.stretches.items[i].ops) op_move(op, block, NULL);
    parser->cursor = parser->released = cutting.stretches.items[i].end;
  }
  vector_free(&cutting.stretches);
}

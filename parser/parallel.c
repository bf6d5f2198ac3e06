// The text is cut into stretches, and each is parsed on its own. The cuts are only guesses, so a
// stretch counts only if the one before it ended there.
#include "parser/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

#include "ir/core/parallel.h"
#include "ir/support/threads.h"
#include "parser/cuts.h"
#include "parser/op_syntax.h"
#include "parser/seams.h"

enum { BYTES_PER_OP = 128, BYTES_PER_ALIAS = 64 };

typedef struct Stretch {
  const char *start, *end;  // `end` moves to where parsing stopped
  Block *ops;
  Seam seam;
  bool is_parsed;
} Stretch;

typedef struct Appendix {
  const char *start, *end;
  Aliases aliases;      // all of them, but `named` is borrowed
  size_t known_before;  // how many aliases it started from
} Appendix;

typedef struct Worker {
  Parser parser;
  bool has_failed;  // its parser may be left in any state
  char gap[CACHE_LINE];
} Worker;

// The threads cut as they go, so that none waits for the whole text to be searched. They also join
// each stretch to the block as soon as those before it are joined, while it is still in the cache.
typedef struct Crew {
  Parser *whole;  // this and the block belong to the thread that is joining
  Block *block;
  Text text;
  Appendix *appendix;    // the first task, unless it is null
  pthread_mutex_t lock;  // for the next six
  Cutter cutter;
  VECTOR(Stretch *) stretches;
  size_t taken_count, joined_count;
  bool is_joining, has_failed;
  Worker workers[MOST_THREADS];
  atomic_size_t worker_count;
} Crew;

static void *start_worker(Context *context, void *shared) {
  Crew *crew = shared;
  const Parser *whole = crew->whole;
  Worker *worker = &crew->workers[atomic_fetch_add(&crew->worker_count, 1)];
  Parser *parser = &worker->parser;
  *parser = parser_create(context, whole->source, crew->text);
  parser->depth = whole->depth;
  parser->aliases = whole->aliases;
  parser->serial_until = whole->end;
  parser->has_read_ahead = true;
  scopes_create(parser);
  op_parser_create(parser);
  return worker;
}

static void dismiss_worker(Parser *whole, Parser *parser) {
  whole->has_pending_locations |= parser->has_pending_locations;
  op_parser_free(parser);
  scopes_free(parser);
  parser->aliases = (Aliases){0};
  parser_free(parser);
}

// Distinct attributes and resources have a meaning that spans the file.
static bool needs_whole_file(const Parser *parser) {
  return parser->distincts.count || parser->has_resources;
}

static bool has_to_give_up(const Parser *parser) {
  return parser->context->diagnostics.count || needs_whole_file(parser);
}

static bool is_at_op(const Parser *parser) {
  return is_letter(peek(parser)) || peek(parser) == '"' || peek(parser) == '%';
}

static bool parse_stretch(Parser *parser, Stretch *stretch) {
  const char *limit = stretch->end;
  stretch->ops = block_create(parser->context);
  stretch->end = parser->cursor = parser->released = stretch->start;
  seam_open(parser);
  for (Trail trail = {0}; parser->cursor < limit && is_at_op(parser);
       trail_add(&trail, stretch->ops->last))
    if (!parse_op(parser, stretch->ops) || has_to_give_up(parser)) return false;
  if (!seam_close(parser, &stretch->seam)) return false;
  stretch->end = parser->cursor;
  return true;
}

static bool parse_appendix(Parser *parser, Appendix *appendix) {
  Aliases shared = parser->aliases;
  parser->aliases.numbered = (AttrVector){0};
  for (size_t i = 0; i < shared.numbered.count; i++)
    vector_push(&parser->aliases.numbered, shared.numbered.items[i]);
  unsigned depth = parser->depth;
  parser->depth = 0;
  parser->cursor = parser->released = appendix->start;
  bool is_valid = true;
  while (is_valid && !parser_is_done(parser) && peek_alias_name(parser).number != UNNUMBERED) {
    release_text_before(parser, parser->cursor);
    is_valid = parse_alias_definition(parser) && !has_to_give_up(parser);
  }
  appendix->end = is_valid ? parser->cursor : appendix->start;
  appendix->aliases = parser->aliases;
  parser->aliases = shared;
  parser->depth = depth;
  return is_valid;
}

static bool cut_stretch(Crew *crew) {
  Text text = cutter_take(&crew->cutter);
  if (!text.size) return false;
  Stretch *stretch = memory_allocate(1, sizeof(Stretch));
  *stretch = (Stretch){.start = text.data, .end = text.data + text.size};
  vector_push(&crew->stretches, stretch);
  return true;
}

static Stretch *take_stretch(Crew *crew) {
  pthread_mutex_lock(&crew->lock);
  bool has_more =
      !crew->has_failed && (crew->taken_count < crew->stretches.count || cut_stretch(crew));
  Stretch *stretch = has_more ? crew->stretches.items[crew->taken_count++] : NULL;
  pthread_mutex_unlock(&crew->lock);
  return stretch;
}

static bool join_stretch(Parser *parser, Block *block, Stretch *stretch) {
  if (stretch->start != parser->cursor || stretch->end == stretch->start ||
      !seam_join(parser, &stretch->seam))
    return false;
  FOR_EACH_OP(op, stretch->ops) op_move(op, block, NULL);
  parser->cursor = parser->released = stretch->end;
  seam_free(&stretch->seam);
  return true;
}

static Stretch *next_to_join(const Crew *crew) {
  Stretch *next =
      crew->joined_count < crew->taken_count ? crew->stretches.items[crew->joined_count] : NULL;
  return next && next->is_parsed && !crew->is_joining && !crew->has_failed ? next : NULL;
}

static void hand_in(Crew *crew, Stretch *parsed) {
  pthread_mutex_lock(&crew->lock);
  parsed->is_parsed = true;
  for (Stretch *next; (next = next_to_join(crew)); crew->is_joining = false) {
    crew->is_joining = true;
    pthread_mutex_unlock(&crew->lock);
    bool is_joined = join_stretch(crew->whole, crew->block, next);
    pthread_mutex_lock(&crew->lock);
    crew->joined_count += is_joined;
    crew->has_failed = !is_joined;
  }
  pthread_mutex_unlock(&crew->lock);
}

static void end_task(Parser *parser) {
  parser->context->diagnostics.count = 0;
  source_release(parser->source, text_between(parser->released, parser->cursor));
}

static bool work(Context *context, void *shared, void *local, size_t task) {
  Crew *crew = shared;
  Worker *worker = local;
  Parser *parser = &worker->parser;
  if (crew->appendix && task == 0) {
    worker->has_failed = !parse_appendix(parser, crew->appendix);
    end_task(parser);
  }
  for (Stretch *stretch; !worker->has_failed && (stretch = take_stretch(crew));) {
    worker->has_failed = !parse_stretch(parser, stretch);
    end_task(parser);
    hand_in(crew, stretch);
  }
  return true;
}

static bool is_worth_threads(const Parser *parser, const char *from, const char *to) {
  return parallel_thread_count(parser->context, (size_t)(to - from) / BYTES_PER_OP) > 1;
}

static bool cut_enough_for_threads(Crew *crew) {
  const Parser *parser = crew->whole;
  while (cut_stretch(crew))
    if (crew->stretches.count > 1 &&
        (crew->appendix || is_worth_threads(parser, parser->cursor, crew->cutter.cut)))
      return true;
  return false;
}

// What a table outgrows is kept while threads run, so it grows beforehand.
static void prepare_for_appendix(Parser *parser, Appendix *appendix) {
  appendix->known_before = parser->aliases.count;
  context_expect_attrs(parser->context, (size_t)(parser->end - appendix->start) / BYTES_PER_ALIAS);
}

// Returns the place before which threads are not worth another try.
static const char *run_crew(Parser *parser, Block *block, Cutter cutter) {
  Appendix *appendix = parser->appendix;
  Crew crew = {.whole = parser,
               .block = block,
               .text = text_between(parser->cursor, parser->end),
               .appendix = !appendix->end && appendix->start < parser->end ? appendix : NULL,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .cutter = cutter};
  bool is_joined = true;
  if (cut_enough_for_threads(&crew)) {
    if (crew.appendix) prepare_for_appendix(parser, appendix);
    size_t op_count = (size_t)(parser->end - parser->cursor) / BYTES_PER_OP;
    parallel_run(parser->context,
                 &(ParallelJob){MOST_THREADS, op_count, &crew, start_worker, work});
    is_joined = crew.joined_count == crew.stretches.count;
  }
  for (size_t i = 0; i < crew.worker_count; i++) dismiss_worker(parser, &crew.workers[i].parser);
  for (size_t i = 0; i < crew.stretches.count; i++) {
    seam_free(&crew.stretches.items[i]->seam);
    free(crew.stretches.items[i]);
  }
  vector_free(&crew.stretches);
  // Trying again and again would be quadratic.
  return is_joined ? crew.cutter.cut : parser->end;
}

bool parse_stretches(Parser *parser, Block *block, bool is_long_block) {
  const char *start = parser->cursor;
  bool is_module = is_function_start(start);
  if (parser_is_done(parser) || (!is_module && !is_long_block)) return false;
  if (needs_whole_file(parser) || !is_worth_threads(parser, start, parser->end)) {
    parser->serial_until = parser->end;
    return false;
  }
  if (!parser->appendix) {
    parser->appendix = ARENA_NEW(&parser->arena, Appendix);
    parser->appendix->start = find_final_locations(parser);
  }
  const char *end = parser->appendix->start > start ? parser->appendix->start : parser->end;
  parser->serial_until = run_crew(
      parser, block, is_module ? cut_between_functions(parser, end) : cut_between_ops(parser));
  return parser->cursor != start;
}

bool accept_appendix(Parser *parser) {
  Appendix *appendix = parser->appendix;
  if (!appendix || parser->cursor != appendix->start || !appendix->end ||
      appendix->end == appendix->start || appendix->known_before != parser->aliases.count)
    return false;
  vector_free(&parser->aliases.numbered);
  parser->aliases = appendix->aliases;
  appendix->aliases = (Aliases){0};
  parser->cursor = parser->released = appendix->end;
  return true;
}

void appendix_free(Parser *parser) {
  if (parser->appendix) vector_free(&parser->appendix->aliases.numbered);
}

#include "utils/batch/roundtrip.h"

#include "ir/core/op.h"
#include "parser/parser.h"
#include "printer/printer.h"

// Some custom forms leave out the locations of block arguments, so locations are not compared.
static const PrintOptions compared_form = {.is_generic = true};

static Text text_of_module(Context *context, const Op *module, PrintOptions options, Buffer *out) {
  out->size = 0;
  print_ir(context, module, &options, out);
  return buffer_text(out);
}

static bool reads_back(Context *context, const Op *module, bool is_generic, Text expected) {
  Context *other = context_create(context->options);
  printer_attach(other);
  Buffer text = {0};
  PrintOptions options = {.is_generic = is_generic, .prints_locations = true};
  Source *source = source_from_text("<roundtrip>", text_of_module(context, module, options, &text));
  context_add_source(other, source);
  const Op *copy = parse_module(other, source, source->text);
  bool is_same = copy && text_equal(expected, text_of_module(other, copy, compared_form, &text));
  if (!is_same)
    error_at(context, module->location, "the %s form does not survive a round trip: %s",
             is_generic ? "generic" : "custom",
             copy ? "it reads back as different IR" : other->diagnostics.items[0].message);
  buffer_free(&text);
  context_destroy(other);
  return is_same;
}

bool verify_roundtrip(Context *context, const Op *module) {
  Buffer text = {0};
  Text expected = text_of_module(context, module, compared_form, &text);
  bool survives =
      reads_back(context, module, false, expected) && reads_back(context, module, true, expected);
  buffer_free(&text);
  return survives;
}

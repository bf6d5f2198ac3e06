#include "utils/driver/roundtrip.h"

#include "ir/core/op.h"
#include "parser/parser.h"
#include "printer/printer.h"

static Text text_of_module(Context *context, const Op *module, bool is_generic, Buffer *out) {
  out->size = 0;
  print_ir(context, module, &(PrintOptions){.is_generic = is_generic, .prints_locations = true},
           out);
  return buffer_text(out);
}

static bool reads_back(Context *context, const Op *module, bool is_generic, Text expected) {
  Context *other = context_create(context->options);
  printer_attach(other);
  Buffer text = {0};
  Source *source =
      source_from_text("<roundtrip>", text_of_module(context, module, is_generic, &text));
  context_add_source(other, source);
  const Op *copy = parse_module(other, source, source->text);
  bool is_same = copy && text_equal(expected, text_of_module(other, copy, true, &text));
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
  Text expected = text_of_module(context, module, true, &text);
  bool survives =
      reads_back(context, module, false, expected) && reads_back(context, module, true, expected);
  buffer_free(&text);
  return survives;
}

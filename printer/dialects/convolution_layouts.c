// The axes of a convolution, as in [b, 0, f]x[0, i, o]->[b, 0, f].
#include "printer/syntax.h"

enum { MOST_AXES = 64, NO_AXIS = -3 };

// What each position is: a spatial axis from 0 up, the first or second letter as -1 or -2, or none.
typedef struct Layout {
  int64_t axes[MOST_AXES], count;
} Layout;

static bool place_axis(Layout *layout, const Attr *position, int64_t axis) {
  int64_t at = attr_int_value(position);
  if (at < 0 || at >= MOST_AXES) return false;
  while (layout->count <= at) layout->axes[layout->count++] = NO_AXIS;
  bool is_free = layout->axes[at] == NO_AXIS;
  layout->axes[at] = axis;
  return is_free;
}

static bool read_layout(Context *context, const Attr *record, size_t first_field, Layout *layout) {
  const Attr *fields[3];
  for (size_t i = 0; i < 3; i++)
    fields[i] = record_field(context, record, text_of(record->def->fields[first_field + i].name));
  bool fits = place_axis(layout, fields[0], -1) && place_axis(layout, fields[1], -2);
  for (size_t i = 0; fits && i < fields[2]->count; i++)
    fits = place_axis(layout, fields[2]->items[i], (int64_t)i);
  return fits;
}

static void print_layout(Printer *printer, const char *opening, const Layout *layout,
                         const char *letters) {
  put(printer, opening);
  for (int64_t i = 0; i < layout->count; i++) {
    put_comma(printer, (size_t)i);
    if (layout->axes[i] < 0)
      put_char(printer, letters[-1 - layout->axes[i]]);
    else
      put_int(printer, layout->axes[i]);
  }
  put_char(printer, ']');
}

bool print_convolution_layouts(Printer *printer, const Attr *record) {
  Layout layouts[3] = {0};
  for (size_t i = 0; i < 3; i++) {
    if (read_layout(printer->context, record, 3 * i, &layouts[i])) continue;
    put(printer, "raw ");
    return false;
  }
  print_layout(printer, "[", &layouts[0], "bf?");
  print_layout(printer, "x[", &layouts[1], "io?");
  print_layout(printer, "->[", &layouts[2], "bf?");
  return true;
}

// The one type that `tfl` adds.
#include "ir/dialects/tfl/tfl.h"

const Type *type_tfl_control(Context *context) {
  return type_intern(context, &(Type){.kind = TYPE_OPAQUE,
                                      .spelling = name_intern(context, text_of("tfl.control"))});
}

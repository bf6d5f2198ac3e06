// NumPy's .npy files, for tensors of the numbers that NumPy and TensorFlow share.
#pragma once

#include "ir/core/ir.h"

// Both report a failure in `context`.
const Attr *npy_read(Context *context, const char *path);
bool npy_write(Context *context, const char *path, const Attr *dense);

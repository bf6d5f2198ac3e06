// Handing elements back to the places that they were copied from, as gradients do.
#pragma once

#include "ir/eval/kernels/kernel.h"

// Numbers the elements of a shape from 1, so that padding, which is 0, stands for no place.
Tensor *tensor_of_places(Evaluation *eval, Shape shape);
// Adds each value in turn to its place in zeros of this shape. `values` broadcasts to `places`.
Tensor *tensor_spread(Evaluation *eval, Tensor *values, Tensor *places, Shape shape);

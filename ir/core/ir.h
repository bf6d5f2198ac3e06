// What nearly all code that reads IR needs.
#pragma once

#include "ir/core/compatibility.h"
#include "ir/core/context.h"
#include "ir/core/dense.h"
#include "ir/core/op_attrs.h"
#include "ir/core/walk.h"

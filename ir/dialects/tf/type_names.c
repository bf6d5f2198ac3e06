#include "ir/dialects/tf/type_names.h"

const char *const tf_type_names[DTYPE_COUNT] = {
    [DTYPE_QINT8] = "qint8",       [DTYPE_QINT16] = "qint16",   [DTYPE_QINT32] = "qint32",
    [DTYPE_QUINT8] = "quint8",     [DTYPE_QUINT16] = "quint16", [DTYPE_STRING] = "string",
    [DTYPE_RESOURCE] = "resource", [DTYPE_VARIANT] = "variant",
};

const char *const tf_ref_type_names[DTYPE_COUNT] = {
    [DTYPE_F16] = "halfref",
    [DTYPE_BF16] = "bfloat16ref",
    [DTYPE_F32] = "f32ref",
    [DTYPE_F64] = "f64ref",
    [DTYPE_F8E4M3FN] = "float8e4m3fnref",
    [DTYPE_F8E5M2] = "float8e5m2ref",
    [DTYPE_I1] = "boolref",
    [DTYPE_SI4] = "int4ref",
    [DTYPE_I8] = "int8ref",
    [DTYPE_I16] = "int16ref",
    [DTYPE_I32] = "int32ref",
    [DTYPE_I64] = "int64ref",
    [DTYPE_UI4] = "uint4ref",
    [DTYPE_UI8] = "uint8ref",
    [DTYPE_UI16] = "uint16ref",
    [DTYPE_UI32] = "uint32ref",
    [DTYPE_UI64] = "uint64ref",
    [DTYPE_C64] = "complex64ref",
    [DTYPE_C128] = "complex128ref",
    [DTYPE_QINT8] = "qint8ref",
    [DTYPE_QINT16] = "qint16ref",
    [DTYPE_QINT32] = "qint32ref",
    [DTYPE_QUINT8] = "quint8ref",
    [DTYPE_QUINT16] = "quint16ref",
    [DTYPE_STRING] = "stringref",
    [DTYPE_RESOURCE] = "resourceref",
    [DTYPE_VARIANT] = "variantref",
};

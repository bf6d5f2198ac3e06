"""Prints a function for each tf op that has a lowering and a kernel, on random shapes."""
import random
import sys

random.seed(int(sys.argv[1]))
a, b, c, d = random.sample(range(2, 8), 4)
count = 0


def tensor(dims, element):
    return "tensor<" + "".join(f"{n}x" for n in dims) + element + ">"


def F(*dims):
    return tensor(dims, "f32")


def I(*dims):  # noqa: E741, E743
    return tensor(dims, "i32")


def B(*dims):
    return tensor(dims, "i1")


def constant(value, element="i32"):
    dims, inner = [], value
    while isinstance(inner, list):
        dims.append(len(inner))
        inner = inner[0]
    return f"dense<{value}>", tensor(dims, element)


def case(op, operands, results="tensor<*xf32>", attrs=""):
    global count
    count += 1
    types = [x if isinstance(x, str) else x[1] for x in operands]
    results = [results] if isinstance(results, str) else results
    arguments = [f"%x{i}: {x}" for i, x in enumerate(operands) if isinstance(x, str)]
    print(f"func.func @{op}_{count}({', '.join(arguments)}) -> ({', '.join(results)}) {{")
    for i, x in enumerate(operands):
        if not isinstance(x, str):
            print(f'  %x{i} = "tf.Const"() {{value = {x[0]} : {x[1]}}} : () -> {x[1]}')
    names = ", ".join(f"%x{i}" for i in range(len(operands)))
    print(f'  %y:{len(results)} = "tf.{op}"({names}) {{{attrs}}}'
          f' : ({", ".join(types)}) -> ({", ".join(results)})')
    returned = ", ".join(f"%y#{i}" for i in range(len(results)))
    print(f"  return {returned} : {', '.join(results)}\n}}")


ANY_INT, ANY_BOOL = "tensor<*xi32>", "tensor<*xi1>"
DEEP = [2, 1, 2, 1, 2, 1, a], [1, 2, 1, b, a]

for op in ("Ceil Floor Round Abs Neg Sign Square Sqrt Rsqrt Exp Log Sin Cos Reciprocal Relu Relu6 "
           "Elu Sigmoid Tanh Softmax LogSoftmax Softsign ZerosLike MatrixDiag").split():
    case(op, [F(a, b, c)])
case("LeakyRelu", [F(a)], attrs="alpha = 0.3 : f32")
case("Relu", [I(a, b)], ANY_INT)
case("Identity", [F(a)], F(a))
case("Cast", [I(a)], F(a))
case("Bitcast", [F(a)], I(a))
for op in "Add AddV2 Sub Mul Div RealDiv FloorDiv FloorMod Pow Maximum SquaredDifference".split():
    case(op, [F(a, 1, c), F(b, 1)])
    case(op, [F(*DEEP[0]), F(*DEEP[1])])
for op in "Sub Mul Div FloorDiv FloorMod Minimum BitwiseXor".split():
    case(op, [I(a, b), constant([random.choice([-3, 2, 5]) for _ in range(b)])], ANY_INT)
for op in "Less LessEqual Greater GreaterEqual Equal NotEqual".split():
    case(op, [I(a, 1), I(b)], ANY_BOOL)
    case(op, [F(*DEEP[0]), F("?", 2, 1, 1, a)], ANY_BOOL)
case("LogicalAnd", [B(a, 1), B(b)], ANY_BOOL)
case("LogicalOr", [B(a), B()], ANY_BOOL)
case("LogicalNot", [B(a)], B(a))
case("Atan2", [F(a), F(a)])
case("AddN", [F(a, b)] * 3)
case("BiasAdd", [F(a, b, c), F(c)])
case("Select", [B(a), F(a, b), F(a, b)])
case("SelectV2", [B(b), F(a, b), F()])
case("SelectV2", [B(a, b), F(a, b), F(a, b)])
case("SelectV2", [B(*DEEP[0]), F(*DEEP[1]), F(a)])
case("SelectV2", [B(*DEEP[0]), F("?", 1), F(a)])

for index in "i32", "i64":
    case("Reshape", [F(a, b, c), constant([-1, b], index)])
    case("Transpose", [F(a, b, c), constant([2, 0, 1], index)])
    case("ReverseV2", [F(a, b, c), constant([1], index)])
    case("Tile", [F(a, b), constant([2, 3], index)])
    case("Pad", [F(a, b), constant([[1, 0], [2, 3]], index)])
    case("Slice", [F(a, b), constant([1, 0], index), constant([-1, 2], index)])
    case("StridedSlice", [F(a, b, c)] + [constant(x, index) for x in ([1, -1], [0, 0], [1, -1])],
         attrs="shrink_axis_mask = 1, end_mask = 2")
    case("GatherV2", [F(a, b, c), constant([[1, 0]], index), constant(-1, index)])
    case("Cumsum", [F(a, b), constant(1, index)], attrs="exclusive = true, reverse = true")
    for op in "Sum Prod Mean Max Min".split():
        case(op, [F(a, b, c), constant([0, -1], index)],
             attrs=f"keep_dims = {str(index == 'i64').lower()}")
for op in "All", "Any":
    case(op, [B(a, b), constant(1)], ANY_BOOL)
for op in "ArgMax", "ArgMin":
    case(op, [F(a, b), constant(0)], "tensor<*xi64>")
for mode in "REFLECT", "SYMMETRIC":
    case("MirrorPad", [F(a, b), constant([[1, 0], [1, 1]])], attrs=f'mode = "{mode}"')
for op in "Sum Prod Max Min".split():
    case("UnsortedSegment" + op, [F(3, b), constant([1, 0, 1]), constant(2)])
case("SegmentSum", [F(3, b), constant([0, 0, 1])])
case("PadV2", [F(a), constant([[1, 2]]), F()])
case("ExpandDims", [F(a, b), constant(-1)])
case("Squeeze", [F(1, a, 1)], attrs="squeeze_dims = [2]")
case("BroadcastTo", [F(b), constant([a, b])])
case("Fill", [constant([a, b]), F()])
case("Range", [constant(1), constant(9), constant(a)], I("?"))
case("Shape", [F(a, "?")], I(2))
case("Rank", [F(a, "?")], I())
case("ConcatV2", [F(a, b), F(a, c), constant(-1)])
case("Pack", [F(a, b)] * 2, attrs="axis = 1")
case("Unpack", [F(a, 2)], [F(a)] * 2, "axis = -1")
case("Split", [constant(1), F(a, 2 * b)], [F(a, b)] * 2)
case("SplitV", [F(a, b + c), constant([b, -1], "i64"), constant(1)], [F(a, b), F(a, c)])
case("Gather", [F(a, b), constant([1, 1, 0])])
case("GatherV2", [F(2, b, c), constant([[1], [0]]), constant(1)], attrs="batch_dims = 1")
case("GatherNd", [F(a, b, c), constant([[1, 0]])])
case("ScatterNd", [constant([[1], [0]], "i64"), F(2, b), constant([a, b], "i64")])
case("OneHot", [constant([0, 2]), constant(3), F(), F()], attrs="axis = 0")
case("MatrixSetDiagV3", [F(a, a), F(a), constant(0)])
case("MatrixDiagV3", [F(a), constant(0), constant(-1), constant(-1), constant(0.0, "f32")])
case("ReverseSequence", [F(2, b), constant([2, 1])], attrs="seq_dim = 1, batch_dim = 0")
case("TopKV2", [F(a, b), constant(2)], [F(a, 2), I(a, 2)])
case("Unique", [I(d)], [I("?"), I(d)])
case("Where", [B(a, b)], "tensor<?x2xi64>")
case("SpaceToDepth", [F(1, 2 * a, 4, c)], attrs="block_size = 2")
case("DepthToSpace", [F(1, a, b, 8)], attrs="block_size = 2")
case("SpaceToBatchND", [F(1, 2 * a, 3, c), constant([2, 2]), constant([[0, 0], [1, 0]])])
case("BatchToSpaceND", [F(4, a, b, c), constant([2, 2]), constant([[0, 1], [1, 0]])])

for flip_x in False, True:
    for flip_y in False, True:
        x, y = ([b, a] if flip_x else [a, b]), ([c, b] if flip_y else [b, c])
        flags = str(flip_x).lower(), str(flip_y).lower()
        case("MatMul", [F(*x), F(*y)], attrs="transpose_a = %s, transpose_b = %s" % flags)
        case("BatchMatMulV2", [F(d, *x), F(*y)], attrs="adj_x = %s, adj_y = %s" % flags)
        weights = [[random.randint(-8, 8) / 4 for _ in range(y[1])] for _ in range(y[0])]
        case("BatchMatMulV2", [F(d, *x), constant(weights, "f32")],
             attrs="adj_x = %s, adj_y = %s" % flags)
for padding in "SAME", "VALID":
    image, mode = F(2, a + 5, b + 5, c), f'padding = "{padding}"'
    for op in "Conv2D", "DepthwiseConv2dNative":
        case(op, [image, F(3, 2, c, d)], attrs=mode + ", strides = [1, 2, 2, 1]")
    case("Conv2D", [image, F(2, 3, c, d)],
         attrs=mode + ", strides = [1, 1, 1, 1], dilations = [1, 3, 2, 1]")
    case("Conv2D", [image, F(1, 2, c, d)], attrs=mode + ", strides = [1, 3, 1, 1]")
    case("Conv3D", [F(1, 4, 5, 6, c), F(2, 3, 1, c, d)], attrs=mode + ", strides = [1, 1, 2, 3, 1]")
    for op in "MaxPool", "AvgPool":
        case(op, [image], attrs=mode + ", ksize = [1, 3, 2, 1], strides = [1, 1, 2, 1]")
        case(op, [image], attrs=mode + ', ksize = [1, 1, 3, 2], strides = [1, 1, 2, 1], '
             'data_format = "NCHW"')
for op in "ResizeBilinear", "ResizeNearestNeighbor":
    case(op, [F(1, a, b, 2), constant([c, d])], attrs="half_pixel_centers = true")

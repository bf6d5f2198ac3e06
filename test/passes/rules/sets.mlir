// RUN: sed -n 's|^// RULES ||p' %s > %t.rules
// RUN: tfopt-c %s --rules=%t.rules --canonicalize --trace-rewrites 2> %t.trace | FileCheck %s --check-prefixes=CHECK,DOWN
// RUN: FileCheck %s --check-prefix=TRACE < %t.trace
// RUN: tfopt-c %s --rules=%t.rules --canonicalize=top-down=false | FileCheck %s --check-prefixes=CHECK,UP
// RUN: tfopt-c --rules=%t.rules --check-rules=OddOfLayout | FileCheck %s --check-prefix=HOLDS

// Two sets are independent axes, and one may be made of others.
// RULES set circular = tf.Sin | tf.Tan
// RULES set odd = circular | tf.Asinh
// RULES set movement = tf.Transpose | tf.Tile
// RULES OddOfLayout: (odd (movement x how)) => (movement (odd x) how)
// HOLDS: OddOfLayout: holds on
// TRACE: OddOfLayout[tf.Asinh, tf.Tile]
// CHECK-LABEL: @axes
// CHECK-NEXT: "tf.Asinh"(%arg0)
// CHECK-NEXT: "tf.Tile"
func.func @axes(%x: tensor<2xf32>, %n: tensor<1xi32>) -> tensor<?xf32> {
  %0 = "tf.Tile"(%x, %n) : (tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  %1 = "tf.Asinh"(%0) : (tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// The op that matches chooses the row of a table.
// RULES set power(op, exponent, label) = tf.Sqrt 0.5 "root" | tf.Square 2 "square"
// RULES ToPow: (power.op x) => (tf.Pow {_was = power.label} x power.exponent)
// CHECK-LABEL: @table
// CHECK-NEXT: dense<2.000000e+00>
// CHECK-NEXT: "tf.Pow"{{.*}}_was = "square"
func.func @table(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Square"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// A priority goes against the order of the file, and can put a rule after the built-in ones.
// RULES Low priority 1: (tf.Erf x) => (tf.Cos x)
// RULES High priority 2: (tf.Erf x) => (tf.Cosh x)
// RULES Last priority -5: (tf.Add x y) => x
// CHECK-LABEL: @priority
// CHECK-NEXT: "tf.Cosh"
// CHECK-NEXT: "tf.AddV2"
func.func @priority(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Erf"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Add"(%0, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// A search goes on past an operand for which a guard fails.
// RULES DropMarked: (tf.AddN before... marked@(tf.Exp _) after...) && marked._drop
// RULES     => (tf.AddN before... after...)
// CHECK-LABEL: @any_operand
// CHECK-NEXT: %[[KEPT:.*]] = "tf.Exp"(%arg0)
// CHECK-NEXT: "tf.AddN"(%arg0, %[[KEPT]], %arg1)
func.func @any_operand(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Exp"(%x) {_drop = false} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Exp"(%y) {_drop = true} : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.AddN"(%x, %0, %1, %y) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// An option that the running pass lacks has its default.
// RULES OnlyGoingUp: (tf.Lgamma x) && !option("top-down") && !option("enable-inliner") => x
// CHECK-LABEL: @option
// DOWN-NEXT: "tf.Lgamma"
// UP-NEXT: return %arg0
func.func @option(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Lgamma"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The names of rules that have been merged still work.
// RUN: tfopt-c %s --why-not=TileBeforeSelect --canonicalize=disable-patterns=TileBeforeBroadcastOnRight 2>&1 | FileCheck %s --check-prefix=FORMER
// FORMER: TileBeforeBroadcast does not fire

// RUN: tfopt-c %s | FileCheck %s --match-full-lines
// RUN: tfopt-c %s --mlir-print-debuginfo | tfopt-c | FileCheck %s --match-full-lines

func.func @islands(%x: tensor<6xf32>) -> tensor<6xf32> {
  %g = tf_executor.graph {
    %a:2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<6xf32>) -> tensor<6xf32>
    %b = tf_executor.island(%a#1) wraps "tf.NoOp"() : () -> ()
    %c:2 = tf_executor.island(%a#1, %b) {
      %0 = "tf.Abs"(%a#0) : (tensor<6xf32>) -> tensor<6xf32>
      tf_executor.yield %0 : tensor<6xf32>
    }
    %d = tf_executor.island {
      "tf.NoOp"() : () -> () loc("same")
      tf_executor.yield loc("same")
    } loc("same")
    %e = tf_executor.island {
      "tf.NoOp"() : () -> () loc("same")
      tf_executor.yield loc("same")
    } {tag} loc("same")
    %f = tf_executor.island {}
    tf_executor.fetch %c#0, %d : tensor<6xf32>, !tf_executor.control
  } {tag}
  return %g : tensor<6xf32>
}
func.func @nodes(%x: tensor<6xf32>, %p: tensor<i1>, %i: tensor<i32>) {
  tf_executor.graph {
    %c = tf_executor.ControlTrigger {tag}
    %d = tf_executor.ControlTrigger %c, %c
    %s:3 = tf_executor.Switch %x, %p, %c : tensor<6xf32> {tag}
    %t:3 = tf_executor.Switch %x, %p : (tensor<6xf32>, tensor<i1>) -> (tensor<?xf32>, tensor<6xf32>, !tf_executor.control)
    %n:4 = tf_executor._SwitchN %x, %i of 3 (%c, %d) : tensor<6xf32>
    %m:3 = tf_executor.Merge %s#0, %s#1, %c : tensor<6xf32>
    %w:3 = tf_executor.Merge %n#0, %n#1, %n#2 : (tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
    %e:2 = tf_executor.Enter %x, %c frame "a\"b" parallel_iterations 3 constant : tensor<6xf32> {tag}
    %f:2 = tf_executor.Enter %x frame "loop" : (tensor<6xf32>) -> (tensor<*xf32>, !tf_executor.control)
    %r:3 = tf_executor.NextIteration.Source : tensor<6xf32> {tag}
    %l:2 = tf_executor.LoopCond %p, %c : tensor<i1>
    %k:2 = tf_executor.LoopCond %p : (tensor<i1>) -> (tensor<*xi1>, !tf_executor.control)
    %o:2 = tf_executor.Exit %r#0, %c : tensor<6xf32>
    tf_executor.NextIteration.Sink [%r#1] %e#0, %c : tensor<6xf32> {tag}
  }
  return
}

// CHECK: module {
// CHECK-NEXT:   func.func @islands(%arg0: tensor<6xf32>) -> tensor<6xf32> {
// CHECK-NEXT:     %0 = tf_executor.graph {
// CHECK-NEXT:       %outputs, %control = tf_executor.island wraps "tf.Neg"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT:       %control_0 = tf_executor.island(%control) wraps "tf.NoOp"() : () -> ()
// CHECK-NEXT:       %outputs_1, %control_2 = tf_executor.island(%control, %control_0) {
// CHECK-NEXT:         %1 = "tf.Abs"(%outputs) : (tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT:         tf_executor.yield %1 : tensor<6xf32>
// CHECK-NEXT:       }
// CHECK-NEXT:       %control_3 = tf_executor.island wraps "tf.NoOp"() : () -> ()
// CHECK-NEXT:       %control_4 = tf_executor.island {
// CHECK-NEXT:         "tf.NoOp"() : () -> ()
// CHECK-NEXT:         tf_executor.yield
// CHECK-NEXT:       } {tag}
// CHECK-NEXT:       %control_5 = tf_executor.island {
// CHECK-NEXT:         tf_executor.yield
// CHECK-NEXT:       }
// CHECK-NEXT:       tf_executor.fetch %outputs_1, %control_3 : tensor<6xf32>, !tf_executor.control
// CHECK-NEXT:     } {tag}
// CHECK-NEXT:     return %0 : tensor<6xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   func.func @nodes(%arg0: tensor<6xf32>, %arg1: tensor<i1>, %arg2: tensor<i32>) {
// CHECK-NEXT:     tf_executor.graph {
// CHECK-NEXT:       %0 = tf_executor.ControlTrigger  {tag}
// CHECK-NEXT:       %1 = tf_executor.ControlTrigger %0, %0
// CHECK-NEXT:       %falseOutput, %trueOutput, %control = tf_executor.Switch %arg0, %arg1, %0 : tensor<6xf32> {tag}
// CHECK-NEXT:       %falseOutput_0, %trueOutput_1, %control_2 = tf_executor.Switch %arg0, %arg1 : (tensor<6xf32>, tensor<i1>) -> (tensor<?xf32>, tensor<6xf32>, !tf_executor.control)
// CHECK-NEXT:       %outputs:3, %control_3 = tf_executor._SwitchN %arg0, %arg2 of 3 (%0, %1) : tensor<6xf32>
// CHECK-NEXT:       %output, %value_index, %control_4 = tf_executor.Merge %falseOutput, %trueOutput, %0 : tensor<6xf32>
// CHECK-NEXT:       %output_5, %value_index_6, %control_7 = tf_executor.Merge %outputs#0, %outputs#1, %outputs#2 : (tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>, tensor<i32>, !tf_executor.control)
// CHECK-NEXT:       %output_8, %control_9 = tf_executor.Enter %arg0, %0 frame "a\22b" parallel_iterations 3 constant  : tensor<6xf32> {tag}
// CHECK-NEXT:       %output_10, %control_11 = tf_executor.Enter %arg0 frame "loop" : (tensor<6xf32>) -> (tensor<*xf32>, !tf_executor.control)
// CHECK-NEXT:       %output_12, %token, %control_13 = tf_executor.NextIteration.Source : tensor<6xf32> {tag}
// CHECK-NEXT:       %output_14, %control_15 = tf_executor.LoopCond %arg1, %0 : tensor<i1>
// CHECK-NEXT:       %output_16, %control_17 = tf_executor.LoopCond %arg1 : (tensor<i1>) -> (tensor<*xi1>, !tf_executor.control)
// CHECK-NEXT:       %output_18, %control_19 = tf_executor.Exit %output_12, %0 : tensor<6xf32>
// CHECK-NEXT:       tf_executor.NextIteration.Sink[%token] %output_8, %0 : tensor<6xf32> {tag}
// CHECK-NEXT:       tf_executor.fetch
// CHECK-NEXT:     }
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }

// RUN: tfopt-c %s --split-input-file --verify-diagnostics --tf-functionalize-control-flow
// RUN: tfopt-c %s --split-input-file --tf-functionalize-control-flow=skip-unsupported > %t
// RUN: tfopt-c %s --split-input-file | diff - %t
// RUN: tfopt-c %s --split-input-file --tf-clean 2>&1 | FileCheck %s

func.func @race(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    // expected-error @+1 {{does not join one value from each side of a predicate}}
    %m:3 = tf_executor.Merge %x, %y : tensor<f32>
    tf_executor.fetch %m#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

func.func @sometimes(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %r = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : tensor<f32>
    // expected-error @+1 {{takes a value that is not always computed}}
    tf_executor.fetch %s#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// CHECK: warning: the graph has no fetches{{.*}}--tf-output-arrays
func.func @main(%x: tensor<f32>) {
  tf_executor.graph {
    // expected-error @+1 {{starts a loop that has no LoopCond}}
    %e:2 = tf_executor.Enter %x frame "f" constant : tensor<f32>
    tf_executor.fetch
  }
  return
}

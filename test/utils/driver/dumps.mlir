// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-print-ir-before=cse | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=BEFORE
// BEFORE: // -----// IR Dump Before CSE (cse) //----- //
// BEFORE-NEXT: func.func @repeats
// BEFORE-COUNT-2: "tf.Abs"
// BEFORE: IR Dump Before CSE (cse)
// BEFORE-NEXT: func.func @settled

// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-print-ir-after-all --verify-each=false | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=ALL
// ALL-COUNT-2: IR Dump After CSE (cse)
// ALL: IR Dump After Canonicalizer (canonicalize)

// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-print-ir-after-change | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=CHANGE
// CHANGE: IR Dump After CSE (cse)
// CHANGE-NEXT: func.func @repeats

// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-print-ir-after=cse --mlir-print-ir-module-scope | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=MODULE
// MODULE: IR Dump After CSE (cse) ('func.func' operation: @repeats)
// MODULE-NEXT: module {
// MODULE: IR Dump After CSE (cse) ('func.func' operation: @settled)

// What a failed pass leaves may be invalid, so it prints in the generic form.
// RUN: echo '%%0 = arith.constant 1 : i32' | not tfopt-c --mlir-print-ir-after-failure 2>&1 \
// RUN:   -p 'func.func(cse),canonicalize{max-iterations=1 test-convergence}' | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=FAILURE
// FAILURE: IR Dump After Canonicalizer Failed (canonicalize)
// FAILURE-NEXT: "builtin.module"()

// Dumps can be read back.
// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-print-ir-before-all | tfopt-c --pasted | grep -c '^module' | grep -x 3

// RUN: tfopt-c %s -o /dev/null -p 'func.func(cse),canonicalize' 2>&1 --mlir-timing | FileCheck %s --implicit-check-not='IR Dump' --check-prefixes=TIMING
// TIMING: Execution time report
// TIMING: %) Parser
// TIMING-NEXT: %) cse
// TIMING-NEXT: %) canonicalize
// TIMING-NEXT: %) Output
// TIMING-NEXT: %) Rest
// TIMING-NEXT: (100.0%) Total

func.func @repeats(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

func.func @settled() {
  return
}

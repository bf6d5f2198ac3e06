// RUN: tfopt-c %s --run=references | FileCheck %s --check-prefix=REFERENCES
// RUN: tfopt-c %s --run=table | FileCheck %s --check-prefix=TABLE
// RUN: tfopt-c %s --run=seeded | FileCheck %s --check-prefix=SEEDED
// RUN: tfopt-c %s --run=prints 2>&1 | FileCheck %s --check-prefix=PRINTS
// RUN: not tfopt-c %s --run=misfit_item 2>&1 | FileCheck %s --check-prefix=MISFIT
!ref = tensor<!tf_type.f32ref>
!table = tensor<!tf_type.resource>

// An op reads a reference when it runs.
// REFERENCES: dense<-2.000000e+00>
// REFERENCES-NEXT: dense<-4.000000e+00>
// REFERENCES-NEXT: dense<4.000000e+00>
func.func @references() -> (tensor<f32>, tensor<f32>, !ref) {
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %v = "tf.VariableV2"() {shape = #tf_type.shape<>, shared_name = "v"} : () -> !ref
  %set = "tf.Assign"(%v, %two) : (!ref, tensor<f32>) -> !ref
  %early = "tf.Neg"(%set) : (!ref) -> tensor<f32>
  %doubled = "tf.AssignAdd"(%v, %v) : (!ref, !ref) -> !ref
  %late = "tf.Neg"(%set) : (!ref) -> tensor<f32>
  return %early, %late, %doubled : tensor<f32>, tensor<f32>, !ref
}

// The last value of a key wins.
// TABLE: dense<[30, -1, 20]>
// TABLE-NEXT: dense<2> : tensor<i64>
func.func @table() -> (tensor<3xi32>, tensor<i64>) {
  %keys = "tf.Const"() {value = dense<[7, -3, 7]> : tensor<3xi64>} : () -> tensor<3xi64>
  %values = "tf.Const"() {value = dense<[10, 20, 30]> : tensor<3xi32>} : () -> tensor<3xi32>
  %wanted = "tf.Const"() {value = dense<[7, 0, -3]> : tensor<3xi64>} : () -> tensor<3xi64>
  %absent = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.MutableHashTableV2"() {key_dtype = i64, value_dtype = i32, shared_name = "t"} : () -> !table
  %b = "tf.MutableHashTableV2"() {key_dtype = i64, value_dtype = i32, shared_name = "t"} : () -> !table
  "tf.LookupTableInsertV2"(%a, %keys, %values) : (!table, tensor<3xi64>, tensor<3xi32>) -> ()
  %found = "tf.LookupTableFindV2"(%b, %wanted, %absent) : (!table, tensor<3xi64>, tensor<i32>) -> tensor<3xi32>
  %size = "tf.LookupTableSizeV2"(%b) : (!table) -> tensor<i64>
  return %found, %size : tensor<3xi32>, tensor<i64>
}

// These are the numbers that TensorFlow draws, in two runs of each op.
// SEEDED: dense<[0.73002147{{.*}}, 0.59615778{{.*}}, 0.3787523{{.*}}, 0.0388057{{.*}}, 0.7283852{{.*}}]>
// SEEDED-NEXT: dense<[0.84017259552359{{.*}}, 0.03001887731031{{.*}}, 0.82708187834500{{.*}}, 0.59169337216494{{.*}}, 0.71717980965296{{.*}}]>
// SEEDED-NEXT: dense<[0.01820623{{.*}}, 0.1478837{{.*}}, 0.06179690{{.*}}, 0.5092071{{.*}}, 0.5942910{{.*}}]>
// SEEDED-NEXT: dense<[0.14565080431827{{.*}}, 0.89195448816515{{.*}}]>
func.func @seeded() -> (tensor<5xf32>, tensor<5xf64>, tensor<5xf32>, tensor<5xf64>) {
  %a:2 = call @draw() : () -> (tensor<5xf32>, tensor<5xf64>)
  %b:2 = call @draw() : () -> (tensor<5xf32>, tensor<5xf64>)
  return %a#0, %a#1, %b#0, %b#1 : tensor<5xf32>, tensor<5xf64>, tensor<5xf32>, tensor<5xf64>
}
func.func private @draw() -> (tensor<5xf32>, tensor<5xf64>) {
  %shape = "tf.Const"() {value = dense<5> : tensor<1xi32>} : () -> tensor<1xi32>
  %single = "tf.RandomUniform"(%shape) {seed = 3, seed2 = 7} : (tensor<1xi32>) -> tensor<5xf32>
  %double = "tf.RandomUniform"(%shape) {seed = 3, seed2 = 7} : (tensor<1xi32>) -> tensor<5xf64>
  return %single, %double : tensor<5xf32>, tensor<5xf64>
}

// PRINTS: printed [dense<"hello"> : tensor<!tf_type.string>]
// PRINTS-NEXT: printed [dense<2> : tensor<i32>]
func.func @prints() -> tensor<i32> {
  %text = "tf.Const"() {value = dense<"hello"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  "tf.PrintV2"(%text) : (tensor<!tf_type.string>) -> ()
  %0 = "tf.Print"(%one, %two) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// MISFIT: a tensor<3xf32> is an item of a tensor<!tf_type.variant<tensor<2xf32>>>
func.func @misfit_item(%rows: tensor<1x3xf32>) {
  %any = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.TensorListFromTensor"(%rows, %any) : (tensor<1x3xf32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return
}

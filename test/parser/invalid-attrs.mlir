// RUN: tfopt-c %s --split-input-file --verify-diagnostics
// Malformed attributes.

// expected-error@below {{integer constant out of range for type 'i8'}}
"tf.Probe"() {a = 256 : i8} : () -> ()

// -----

// expected-error@below {{integer constant out of range for type 'i8'}}
"tf.Probe"() {a = -129 : i8} : () -> ()

// -----

// expected-error@below {{integer constant out of range for type 'si8'}}
"tf.Probe"() {a = 128 : si8} : () -> ()

// -----

// expected-error@below {{negative integer literal not valid for unsigned integer type}}
"tf.Probe"() {a = -1 : ui8} : () -> ()

// -----

// expected-error@below {{floating point value not valid for specified type}}
"tf.Probe"() {a = 1.5 : i32} : () -> ()

// -----

// expected-error@below {{unexpected decimal integer literal for a floating point value}}
// expected-note@below {{add a trailing dot to make the literal a float}}
"tf.Probe"() {a = 1 : f32} : () -> ()

// -----

// expected-error@below {{integer literal not valid for specified type}}
"tf.Probe"() {a = 1 : tuple<>} : () -> ()

// -----

// expected-error@below {{hexadecimal float literal should not have a leading minus}}
"tf.Probe"() {a = -0x3F800000 : f32} : () -> ()

// -----

// expected-error@below {{hexadecimal float constant out of range for type}}
"tf.Probe"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error@below {{expected constant integer or floating point value}}
"tf.Probe"() {a = -x} : () -> ()

// -----

// expected-error@below {{unknown escape in string literal}}
"tf.Probe"() {a = "bad \q"} : () -> ()

// -----

// expected-error@below {{expected ',' or ']'}}
"tf.Probe"() {a = [1 2]} : () -> ()

// -----

// expected-error@below {{duplicate key 'b' in dictionary attribute}}
"tf.Probe"() {a = {b = 1, a = 2, b = 3}} : () -> ()

// -----

// expected-error@below {{expected valid attribute name}}
"tf.Probe"() {a = {"" = 1}} : () -> ()

// -----

// expected-error@below {{@ identifier expected to start with letter or '_'}}
"tf.Probe"() {a = @1} : () -> ()

// -----

// expected-error@below {{expected attribute value}}
"tf.Probe"() {a = ?} : () -> ()

// -----

// expected-error@below {{unexpected character}}
"tf.Probe"() {a = ;} : () -> ()

// -----

// expected-error@below {{undefined symbol alias id 'missing'}}
"tf.Probe"() {a = #missing} : () -> ()

// -----

// expected-error@below {{attribute created with unregistered dialect 'toy'. If this is intended, use --allow-unregistered-dialect}}
"tf.Probe"() {a = #toy.mode} : () -> ()

// -----

// expected-error@below {{element type bitwidth must be a multiple of 8}}
"tf.Probe"() {a = array<i3: 1>} : () -> ()

// -----

// expected-error@below {{expected integer or float type}}
"tf.Probe"() {a = array<none>} : () -> ()

// -----

// expected-error@below {{referenced attribute does not match previous definition: 1 : i64}}
"tf.Probe"() {a = distinct[0]<1>, b = distinct[0]<2>} : () -> ()

// -----

// expected-error@below {{redefinition of identifier 'i'}}
"tf.Probe"() {a = affine_map<(i, i) -> (i)>} : () -> ()

// -----

// expected-error@below {{use of undeclared identifier}}
"tf.Probe"() {a = affine_map<(i) -> (j)>} : () -> ()

// -----

// expected-error@below {{expected '->' in affine map}}
"tf.Probe"() {a = affine_map<(i) (i)>} : () -> ()

// -----

// expected-error@below {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
"tf.Probe"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error@below {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
"tf.Probe"() {a = affine_map<(i, j) -> (i mod j)>} : () -> ()

// -----

// expected-error@below {{expected affine expression}}
"tf.Probe"() {a = affine_map<(i) -> (i + )>} : () -> ()

// -----

// expected-error@below {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
"tf.Probe"() {a = affine_set<(i) : (i > 0)>} : () -> ()

// -----

// expected-error@below {{expected 'offset'}}
"tf.Probe"() {a = strided<[1], start: 2>} : () -> ()

// -----

// expected-error@below {{unknown fastmath flag 'quick'}}
"tf.Probe"() {a = #arith.fastmath<quick>} : () -> ()

// -----

// expected-error@below {{expected an integer or `?` when parsing a tf.shape attribute}}
"tf.Probe"() {a = #tf_type.shape<2xa>} : () -> ()

// -----

// expected-error@below {{expected empty string or symbol while parsing tf.func attribute}}
"tf.Probe"() {a = #tf_type.func<"f", {}>} : () -> ()

// -----

// expected-error@below {{expected Dictionary attribute while parsing tf.func attribute}}
"tf.Probe"() {a = #tf_type.func<@f, 1>} : () -> ()

// -----

// expected-error@below {{expected string containing hex digits starting with `0x`}}
"tf.Probe"() {a = #tf_type<tensor_proto : "plain"> : tensor<f32>} : () -> ()

// -----

// expected-error@below {{unknown full type 'matrix'}}
"tf.Probe"() {a = #tf_type.full_type<matrix>} : () -> ()

// -----

// expected-error@below {{expected a string or an integer in a full type}}
"tf.Probe"() {a = #tf_type.full_type<tensor [1]>} : () -> ()

// -----

// expected-error@below {{expected ','}}
"tf.Probe"() {a = #tf_type.version<producer = 1>} : () -> ()

// -----

// expected-error@below {{expected 'at' in callsite location}}
"tf.Probe"() {a = loc(callsite("a" "b"))} : () -> ()

// -----

// expected-error@below {{expected integer line number in FileLineColRange}}
"tf.Probe"() {a = loc("file":x)} : () -> ()

// -----

// expected-error@below {{expected location instance}}
"tf.Probe"() {a = loc(3)} : () -> ()

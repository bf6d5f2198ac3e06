// Every pass, in the order of `--help`. The includer defines PASS.

// passes/generic
PASS(canonicalize)
PASS(cse)

// passes/tf

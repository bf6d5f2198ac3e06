// Every pass, in the order of `--help`. The includer defines PASS.

// passes/generic

// passes/tf

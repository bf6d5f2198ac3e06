"""Runs every pass on a split file, with bounded memory and time."""

import os
import re
import resource
import subprocess
import sys


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def run(flags, text):
    # Sanitizers reserve more address space than any limit.
    return subprocess.run(["tfopt-c", "--split-input-file", *flags], input=text, timeout=60,
                          capture_output=True, encoding="latin-1",
                          preexec_fn=None if os.environ.get("SANITIZED") else limit_memory)


with open(sys.argv[1], encoding="latin-1") as file:
    source = file.read()
assert run([], source).returncode == 0, run([], source).stderr
passes = re.findall(r"(?m)^ +(--\S+)", run(["--list-passes"], "").stdout)
assert len(passes) > 30
for name in passes:
    done = run([name], source)
    refused = done.returncode == 1 and "error:" in done.stderr
    assert done.returncode == 0 or refused, f"{name}: status {done.returncode}\n{done.stderr}"
    assert not re.search("out of memory|Sanitizer|runtime error", done.stderr), name + done.stderr
    # This one reports what it finds and lets the pipeline go on.
    if name == "--tf-executor-check-control-dependencies":
        continue
    # If the pass itself does not fail, the error was the verifier's.
    unverified = run([name, "--verify-each=false", "--mlir-print-ir-after-failure"], source)
    assert done.stderr.count("error:") == 0 or "IR Dump" in unverified.stderr, name + done.stderr

"""A fatal signal leaves no unfinished file, and one that is ignored does nothing."""

import os
import pathlib
import signal
import subprocess

os.mkdir("signals")
pathlib.Path("many.mlir").write_text("".join(f"func.func private @f{i}()\n" for i in range(50000)))


def interrupt(number, disposition):
    # The dump fills the pipe, so the process waits with its output open.
    process = subprocess.Popen(
        ["tfopt-c", "many.mlir", "--symbol-dce", "--mlir-print-ir-before-all", "-o", "signals/out"],
        stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, disposition))
    process.stderr.read(1)
    assert len(os.listdir("signals")) == 1
    process.send_signal(number)
    process.communicate()
    return process.returncode, os.listdir("signals")


for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
    assert interrupt(number, signal.SIG_DFL) == (-number, [])
assert interrupt(signal.SIGHUP, signal.SIG_IGN) == (0, ["out"])

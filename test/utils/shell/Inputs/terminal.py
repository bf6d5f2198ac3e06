"""Types at the shell and the reducer through a pseudo-terminal. Usage: terminal.py PROGRAM.mlir"""
import contextlib
import fcntl
import os
import pathlib
import pty
import re
import select
import shutil
import struct
import sys
import termios

CTRL_C, CTRL_D, CTRL_R, UP = "\x03", "\x04", "\x12", "\x1b[A"
PROMPT = "tfopt> "


class Terminal:
    def __init__(self, *arguments, **environment):
        self.unread = ""
        self.pid, self.fd = pty.fork()
        if not self.pid:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 30, 200, 0, 0))
            os.environ.pop("NO_COLOR", None)
            os.environ.update(TERM="xterm", HOME=os.getcwd(), PAGER="sed s/^/paged:/",
                              XDG_STATE_HOME=os.path.abspath("state"))
            os.environ.update(environment)
            os.execvp("tfopt-c", ["tfopt-c", *arguments])

    def expect(self, *patterns):
        for pattern in patterns:
            while not (found := re.search(pattern, self.unread)):
                assert select.select([self.fd], [], [], 60)[0], (pattern, self.unread)
                try:
                    self.unread += os.read(self.fd, 65536).decode(errors="replace")
                except OSError:
                    sys.exit(f"ended before {pattern!r}: {self.unread!r}")
            self.unread = self.unread[found.end():]

    def type(self, keys, *patterns):
        os.write(self.fd, keys.encode())
        self.expect(*patterns)

    def enter(self, line, *patterns):
        self.type(line + "\r", *patterns, PROMPT)

    def paste(self, text, *patterns):
        self.type("\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~", *patterns)

    def wait(self):
        with contextlib.suppress(OSError):
            while more := os.read(self.fd, 65536):
                self.unread += more.decode(errors="replace")
        assert os.waitpid(self.pid, 0)[1] == 0, self.unread


shutil.copy(sys.argv[1], "a program.mlir")
pathlib.Path("folder").mkdir()
shell = Terminal()
shell.expect("help", PROMPT)

# Completion of commands, paths, passes, options, functions, ops and rules.
shell.enter("lo\ta\t", "a program.mlir: 12 ops in 2 functions")
shell.enter("save fol\tcopy.mlir", "wrote folder/copy.mlir")
shell.type("re\t", "redo +reload", PROMPT)
shell.enter("l\t", "12 ops")
shell.enter("print @neg\t", "func.func private @negate_twice")
shell.enter("find tf.Ta\t", "1 found")
shell.enter("why Involut\t", "Involution would fire here")
shell.enter("help symbol-d\t", "symbol-dce")
shell.enter("cs\t| canoni\ttop\tf\tdisable-p\tInvolut\t", "12 -> 11 ops")
shell.enter("history", "--cse --canonicalize='top-down=false disable-patterns=Involution'")
shell.enter("diff", r'\x1b\[31m- +%0 = "tf.Cos"')

# History.
shell.enter("undo", "undid")
shell.enter(UP, "undid 'reload'")
shell.enter(CTRL_R + "tf.Ta", "1 found")

# Pastes: a log with tabs, a mistake, one line, commands, and a terminal that does not bracket.
shell.paste('Some log\n\t%0 = "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>\n',
            "pasted: 3 ops", PROMPT)
shell.paste('func.func @f() {\n  "tf.Abs"(\n', "error: ", PROMPT)
shell.paste("find\tAbs\n")
shell.enter("", "1 found")
shell.paste("undo\nredo\n", "undid", "redid", PROMPT)
shell.type("func.func @typed() {\r", r"\.\.\.> ")
shell.type("\treturn\r", r"\.\.\.> ")
shell.enter("}", "pasted: 2 ops")

# Ctrl-C in a line, in unfinished IR and in a run that would never end.
shell.type("quit", "quit")
shell.type(CTRL_C, PROMPT)
shell.type("func.func @unfinished() {\r", r"\.\.\.> ")
shell.type(CTRL_C, PROMPT)
shell.enter("print", "@typed")
os.mkfifo("never.npy")
shell.paste("func.func @f(%x: tensor<f32>) {\n return\n}\n", "pasted", PROMPT)
shell.type("run never.npy\r")
with open("never.npy", "w"):
    shell.type(CTRL_C, "interrupted", PROMPT)

# Long output is paged, and long constants are cut.
numbers = ", ".join(map(str, range(200)))
shell.paste(f'%0 = "tf.Const"() {{value = dense<[{numbers}]> : tensor<200xi32>}} :\n'
            "() -> tensor<200xi32>\n", "pasted", PROMPT)
shell.enter("print", r"dense<\"0x0000000001\w+\.\.\. \d+ more bytes> : tensor<200xi32>")
shell.enter("help passes", "paged: +canonicalize")
shell.type(CTRL_D, "\n")
shell.wait()

# The history outlives the shell. A missing pager loses nothing.
assert pathlib.Path("state/tfopt-c/history").exists()
shell = Terminal("-i", "folder/copy.mlir", PAGER="no-such-pager")
shell.expect("12 ops", PROMPT)
shell.enter(UP, "  canonicalize")
shell.enter("no-such-command", "error: ")
shell.type("quit\r", "quit")
shell.wait()

# The reducer shows progress, and keeps what it has on Ctrl-C.
pathlib.Path("stall.sh").write_text(
    'grep -q tf.Sin "$1" || exit; grep -q tf.Cos "$1" && exit\n'
    "if [ -e once ]; then echo > stalled; sleep 100; fi; touch once\n")
os.mkfifo("stalled")
reducer = Terminal("--reduce=sh stall.sh", "--reduce-timeout=100", "folder/copy.mlir")
pathlib.Path("stalled").read_text()
reducer.expect(r"\d+ ops after \d+ tries")
reducer.type(CTRL_C, r"stopped early: reduced from 12 ops to \d ", "tf.Sin")
reducer.wait()

# Switching to vi's keys resets them all, but completion stays.
pathlib.Path(".editrc").write_text("bind -v\n")
shell = Terminal()
shell.expect(PROMPT)
shell.enter("lo\ta\t", "a program.mlir: ")
shell.type("quit\r")
shell.wait()

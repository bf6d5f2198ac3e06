"""Writes a file again as an editor, a terminal or a logger would: save_as.py FORM FILE."""

import re
import sys
from collections.abc import Callable


def prefixed(prefix: str) -> Callable[[str], str]:
    return lambda text: "".join(prefix + line for line in text.splitlines(keepends=True))


REWRITES: dict[str, Callable[[str], str]] = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace("  ", "\t"),
    "no-final-newline": str.rstrip,
    "no-break-spaces": lambda text: text.replace("  ", "\u00a0\u200b "),
    "colors": lambda text: re.sub(r"Mul|%\w+|//.*", "\033[01;31m\033[K\\g<0>\033(B\033[m", text),
    "colors-in-string": lambda text: text.replace("Mul", "\033[31mMul\033[0m"),
    "tensorflow-log": prefixed("2024-05-01 12:00:00.123456: I tensorflow/dump.cc:42] "),
    "glog": prefixed("I0501 12:00:00.123456   77 dump.cc:42] "),
    "python-log": prefixed("INFO:tensorflow:"),
    "ci-log": prefixed("2024-05-01T12:00:00.1234567Z [INFO] "),
    "quoted": prefixed("> > "),
}

form, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    clean = file.read()
if form in REWRITES:
    sys.stdout.buffer.write(REWRITES[form](clean).encode())
else:
    sys.stdout.buffer.write(clean.encode(form))

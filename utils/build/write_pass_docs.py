#!/usr/bin/env python3
"""Prints docs/passes.md from the pass table: write_pass_docs.py build/bin/tfopt-c"""

import re
import subprocess
import sys

HEADING = """\
# Passes

`utils/build/write_pass_docs.py` makes this page from the pass table. Options are shown with their
defaults; the [command line](command-line.md) says how to set them.

| Pass | Option | What it does |
| --- | --- | --- |"""


def main() -> None:
    listing = subprocess.run([sys.argv[1], "--list-passes"], check=True, capture_output=True,
                             text=True).stdout
    print(HEADING)
    for name, summary in re.findall(r"(?m)^ +(\S+)\s+(.*)", listing.replace("|", "\\|")):
        print(f"| `{name}` | | {summary} |" if name[0] == "-" else f"| | `{name}` | {summary} |")


if __name__ == "__main__":
    main()

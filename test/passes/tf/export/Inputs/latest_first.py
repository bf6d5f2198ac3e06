"""Reorders the one-line nodes of each graph: of those that are ready, the last goes first.

The interpreter runs nodes in the order of the text, which would hide a missing control edge.
"""

import re
import sys

NAME = re.compile(r"%\w+")


def reordered(nodes):
    while nodes:
        pending = {name for node in nodes for name in NAME.findall(node.split(" = ")[0])}
        ready = [node for node in nodes if pending.isdisjoint(NAME.findall(node.split("=", 1)[1]))]
        nodes.remove(ready[-1])
        yield ready[-1]


def main():
    nodes = []
    for line in sys.stdin:
        if " wraps " in line:
            nodes.append(line)
        else:
            sys.stdout.writelines([*reordered(nodes), line])


main()

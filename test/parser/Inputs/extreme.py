"""Writes IR that is extreme in one way: extreme.py KIND SIZE."""

import sys
from collections.abc import Callable


def probe(attribute: str) -> str:
    return f'"tf.Probe"() {{a = {attribute}}} : () -> ()\n'


def aliases(first: str, step: str, count: int) -> str:
    rest = (f"#a{i + 1} = {step.replace('#', f'#a{i}')}\n" for i in range(count))
    return f"#a0 = {first}\n" + "".join(rest)


def located(step: str, count: int) -> str:
    return aliases('loc("leaf")', step, count) + f'"tf.Probe"() : () -> () loc(#a{count})\n'


def weights(count: int) -> str:
    digits = bytes(i % 251 for i in range(count)).hex().upper()
    return probe(f'dense<"0x{digits}"> : tensor<{count}xi8>')


KINDS: dict[str, Callable[[int], str]] = {
    "arrays": lambda n: probe("[" * n + "]" * n),
    "tuples": lambda n: probe("tuple<" * n + ">" * n),
    "regions": lambda n: '"tf.Nest"() ({' * n + "}) : () -> ()" * n,
    "affine": lambda n: probe("affine_map<(i) -> (" + "(" * n + "i" + ")" * n + ")>"),
    "deep-aliases": lambda n: aliases("1", "[#]", n),
    "doubling-aliases": lambda n: aliases("1", "[#, #]", n),
    "call-sites": lambda n: located('loc(callsite("frame" at #))', n),
    "doubling-locations": lambda n: located("loc(callsite(# at #))", n),
    "weights": weights,
}

sys.stdout.write(KINDS[sys.argv[1]](int(sys.argv[2])))

"""Whole-process time and peak memory."""

import dataclasses
import os
import pathlib
import shutil
import subprocess
import time

ROUNDS = 3
QUIET = (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)


@dataclasses.dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:.1f} ms, {self.megabytes:.1f} MB"


def measure(command: list[str], source: pathlib.Path, repeats: int) -> Cost | None:
    """The best of several runs, or None if the command fails."""
    output, report = source.with_suffix(".out"), source.with_suffix(".rss")
    command = [*command, str(source), "-o", str(output)]
    # A child of this process would inherit its peak, so GNU time stands between them.
    gnu_time = shutil.which("time")
    if not gnu_time:
        raise SystemExit("the benchmark needs GNU time (Debian: time)")
    if subprocess.run([gnu_time, "-f%M", f"-o{report}", *command], capture_output=True).returncode:
        return None
    best = float("inf")
    for _ in range(repeats):
        output.unlink(missing_ok=True)
        start = time.perf_counter()
        # `subprocess` would add a third to the shortest runs.
        os.waitpid(os.posix_spawnp(command[0], command, os.environ, file_actions=[QUIET]), 0)
        best = min(best, time.perf_counter() - start)
    return Cost(best, int(report.read_text()) / 1024)


def measure_in_turns(commands: list[list[str]], source: pathlib.Path,
                     repeats: int) -> list[Cost | None]:
    """The best time and worst memory of each. They take turns, since a shared machine drifts."""
    rounds = [[measure(command, source, repeats) for command in commands] for _ in range(ROUNDS)]
    return [Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
            if all(costs) else None for costs in zip(*rounds)]

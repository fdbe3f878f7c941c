"""The command line beside a single-purpose script, and how cost grows with the input."""

import gc
import subprocess
import sys
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from rollwork import solve
from rollwork.problems.catalogue import PROBLEMS
from tools.bench.figure import Figure
from tools.bench.inputs import die_lines, growing

ROUNDS = 7
SIZE = 4_000
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run(file: Path, *arguments: str | Path) -> tuple[float, bytes]:
    with file.open("rb") as stdin:
        started = perf_counter()
        output = subprocess.check_output([sys.executable, *arguments], stdin=stdin)
        return perf_counter() - started, output


def command_line(folder: Path) -> Iterator[Figure]:
    file = folder / "lines.txt"
    file.write_bytes(die_lines(100_000).encode())
    commands = [Path(__file__).with_name("baseline.py")], ["-m", "rollwork", "solve"]
    assert run(file, *commands[0])[1] == run(file, *commands[1])[1]
    rounds = [[run(file, *command)[0] for command in commands] for _ in range(ROUNDS)]
    baseline, ours = map(median, zip(*rounds, strict=True))
    yield Figure("100,000 lines: single-purpose script", baseline, "s")
    yield Figure("100,000 lines: rollwork solve", ours, "s")
    yield Figure("100,000 lines: rollwork solve / script", ours / baseline, "", at_most=2)
    if sys.platform != "win32":
        peak = int(run(file, "-c", PEAK, sys.executable, *commands[1])[1])
        megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
        yield Figure("100,000 lines: peak memory", megabytes, "MB", at_most=200)


def seconds(text: str, problem_id: str, repeats: int) -> float:
    started = process_time()
    for _ in range(repeats):
        solve(text, problem_id)
    return (process_time() - started) / repeats


def memory(text: str, problem_id: str) -> int:
    gc.collect()  # It empties the free lists, whose reuse `tracemalloc` does not see.
    tracemalloc.start()
    solve(text, problem_id)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(folder: Path) -> Iterator[Figure]:
    yield from command_line(folder)
    for name in PROBLEMS:
        small, large = growing(name, SIZE), growing(name, 10 * SIZE)
        ratio = median(seconds(large, name, 1) / seconds(small, name, 10) for _ in range(ROUNDS))
        yield Figure(f"Ten times the input, time: {name}", ratio, "x", at_most=12)
        ratio = memory(large, name) / memory(small, name)
        yield Figure(f"Ten times the input, memory: {name}", ratio, "x", at_most=12)

"""Finding the loop that makes one pass for each of the machine's steps."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollwork.checking.recording import Outline, Recording
from rollwork.wrong_line.flow import Flow

Ends = list[int]
"""One go through a loop: the moment at which it starts, then that at which each pass ends."""

_MOST_CANDIDATES = 4


class StepLoop(NamedTuple):
    loop: int
    marker: int | None = None
    """Where not every pass is a step, a line that is run in those that are."""

    def ends(self, run: Recording, passes: Ends) -> Ends:
        if self.marker is None:
            return passes
        steps = [b for a, b in pairwise(passes) if self.marker in _lines(run, a, b)]
        return list(dict.fromkeys([passes[0], *steps, passes[-1]]))


def loops_of(run: Recording, outline: Outline) -> dict[int, list[Ends]]:
    """Every go through every loop, by the loop's first line."""
    found: dict[int, list[Ends]] = {}
    inside: dict[int, dict[int, Ends]] = {}
    latest: dict[int, int] = {}

    def leave(call: int, loop: int) -> None:
        if (ends := inside[call].pop(loop))[-1] != latest[call]:
            ends.append(latest[call])

    for moment, (number, _, call, *_) in enumerate(run.lines):
        loops = inside.setdefault(call, {})
        while loops and not (loop := max(loops)) <= number <= outline.loops[loop]:
            leave(call, loop)
        if number in outline.loops:
            if number not in loops:
                # A loop on one line has made its first pass by the time that it is first seen.
                loops[number] = [latest.get(call, -1)] if outline.loops[number] == number else []
                found.setdefault(number, []).append(loops[number])
            loops[number].append(moment)
        latest[call] = moment
    for call, loops in inside.items():
        for loop in list(loops):
            leave(call, loop)
    return found


def calls_of(flow: Flow) -> dict[int, list[Ends]]:
    """A function that the language calls for each item, as `forEach` does, is a loop too."""
    found: dict[int, list[Ends]] = {}
    for call, entry in flow.entry.items():
        line = flow.run.lines[entry]
        if line.function and line.number not in flow.program.outline.loops:
            ends = found.setdefault(line.number, [[entry - 1]])[0]
            if entry > ends[-1]:
                ends.append(flow.exit[call])
    return found


def step_loops(
    runs: Sequence[Recording], loops: Sequence[dict[int, list[Ends]]], steps: Sequence[int]
) -> Iterator[StepLoop]:
    """The likeliest, given runs of one case each."""
    fits: dict[StepLoop, float] = {}
    for loop in {loop for each in loops for loop in each}:
        once = [
            (run, each[loop][0], count)
            for run, each, count in zip(runs, loops, steps, strict=True)
            if len(each.get(loop, ())) == 1
        ]
        if 2 * len(once) <= len(runs):
            continue
        step_loop = StepLoop(loop)
        if any(len(ends) - 2 > count for _, ends, count in once):
            markers = set.intersection(*(_markers(*each) for each in once))
            step_loop = StepLoop(loop, min(markers, default=None))
        passes = ((run, len(step_loop.ends(run, ends)) - 1, n) for run, ends, n in once)
        fits[step_loop] = sum(
            abs(made - n) <= 1 or (made < n and run.output is None) / 2 for run, made, n in passes
        )
    likeliest = sorted(fits, key=lambda step_loop: (-fits[step_loop], -step_loop.loop))[
        :_MOST_CANDIDATES
    ]
    return (step_loop for step_loop in likeliest if 3 * fits[step_loop] > len(runs))


def carried_names(run: Recording, outline: Outline, ends: Ends) -> set[str]:
    """Those that some pass reads before it sets them, or that are printed after the last. The
    others cannot hold state."""
    carried: set[str] = set()
    own = run.lines[ends[-1]].function
    for start, end in pairwise(ends):
        fresh: dict[str, set[str]] = {own: set()}
        header = [start] if run.lines[start].number == run.lines[ends[1]].number else []
        for moment in *header, *range(start + 1, end + 1):
            number, function = run.lines[moment][:2]
            if statement := outline.statements.get(number):
                carried |= statement.reads - fresh.setdefault(function, set()) - fresh[own]
                fresh[function] |= statement.sets
    for before, line in pairwise(run.lines[ends[-1] :]):
        if line.printed > before.printed and (statement := outline.statements.get(line.number)):
            carried |= statement.reads
    return carried


def _lines(run: Recording, after: int, until: int) -> set[int]:
    return {line.number for line in run.lines[after + 1 : until + 1]}


def _markers(run: Recording, ends: Ends, steps: int) -> set[int]:
    passes = [_lines(run, a, b) for a, b in pairwise(ends)]
    return {line for line in set().union(*passes) if sum(line in p for p in passes) == steps}

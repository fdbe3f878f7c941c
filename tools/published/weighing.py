"""Fit the weights of the line finder's clues to slips whose lines are known, and write them.

Run it on the tuning half alone: `python -m tools.published.weighing .cache/published/tuning`.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from rollwork.checking.runner import Job
from rollwork.checking.verdicts import judge, output_allowance
from rollwork.cli.host import local_host
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.kits import KITS
from rollwork.wrong_line import finder
from rollwork.wrong_line.evidence import weights
from rollwork.wrong_line.evidence.ranking import bugs_in
from rollwork.wrong_line.examples import examples_for
from tools.published.quick_verdict import stored_cases
from tools.published.samples import INDEX, read_samples
from tools.published.slips import possible_slips

_ROUNDS = 120
_PULL_ON_ANY, _PULL_ON_A_FAULT = 0.2, 2.5
"""Towards 0. A clue's weight for one kind of fault rests on far fewer slips."""
_EXPECTED = {"exact entry": 4, "entry gap": 2}
"""In place of 0, for clues that are telling but that few slips have."""
_LEAST_WEIGHT = 0.15


class Lesson(NamedTuple):
    faults: Mapping[str, float]
    clues: Mapping[int, Mapping[str, float]]
    line: int


def fit(lessons: Sequence[Lesson]) -> dict[str, dict[str, float]]:
    """The weights under which the true lines are likeliest, by gradient descent."""
    names = sorted({name for each in lessons for clues in each.clues.values() for name in clues})
    faults = ["any", *sorted({fault for each in lessons for fault in each.faults})]
    rows = [(at, each, line) for at, each in enumerate(lessons) for line in each.clues]
    clues = np.array([[each.clues[line].get(name, 0) for name in names] for _, each, line in rows])
    shares = np.array([[1, *(each.faults.get(f, 0) for f in faults[1:])] for _, each, _ in rows])
    is_true = np.array([line == each.line for _, each, line in rows])
    lesson_of = np.array([at for at, _, _ in rows])
    pull = np.array([_PULL_ON_ANY, *[_PULL_ON_A_FAULT] * (len(faults) - 1)])
    found, speed, spread = np.zeros((3, len(names), len(faults)))
    expected = np.array([[_EXPECTED.get(name, 0), *[0] * (len(faults) - 1)] for name in names])
    for done in range(1, _ROUNDS + 1):
        odds = np.exp((clues @ found * shares).sum(axis=1))
        chances = odds / np.bincount(lesson_of, odds)[lesson_of]
        slope = clues.T @ (shares * (chances - is_true)[:, None]) + pull * (found - expected)
        speed, spread = 0.8 * speed + 0.2 * slope, 0.99 * spread + 0.01 * slope**2
        stride = 0.15 * (1 - done / (_ROUNDS + 10))
        found -= stride * speed / (np.sqrt(spread / (1 - 0.99**done)) + 1e-6)
    return {
        fault: {
            n: round(float(w), 1)
            for n, w in zip(names, column, strict=True)
            if abs(w) >= _LEAST_WEIGHT
        }
        for fault, column in zip(faults, found.T, strict=True)
    }


def write(found: Mapping[str, Mapping[str, float]]) -> None:
    Path(weights.__file__).write_text(
        '"""How much each clue counts against a line: for any fault, and besides for each kind.\n\n'
        'Written by tools/published/weighing.py.\n"""\n\n'
        f"WEIGHTS: dict[str, dict[str, float]] = {json.dumps(found, indent=4)}\n",
        encoding="utf-8",
    )


async def lesson_from(problem_id: str, source: str, file_name: str, line: int) -> Lesson | None:
    """None if the slip changes no answer, or its line is not among the suspects."""
    kit, language = KITS[problem_id], by_suffix(file_name)
    assert language and language.recorder
    solution = Solution(kit.problem, source, file_name)
    with local_host(kit.problem.judge) as host:
        try:
            runner = await host.load(language.id, solution)
        except CompileError:
            return None
        for text, expected in sorted(stored_cases(problem_id), key=lambda case: len(case[0])):
            (outcome,) = await runner.run([Job(text, 2, output_allowance(expected))])
            if (verdict := judge(expected, outcome)) != "passed":
                break
        if verdict == "passed" or not (recorder := await language.recorder(solution, runner, host)):
            return None
        runs = await finder.watch(
            kit, recorder, await examples_for(kit), text, verdict, lambda _, output: output
        )
    bugs = await bugs_in(await finder.judge(kit, runs), runs) if runs else []
    if not bugs or line not in bugs[0].evidence.clues:
        return None
    return Lesson(bugs[0].faults, bugs[0].evidence.clues, line)


def _slips(folder: Path, more: int) -> Iterator[tuple[str, str, str, int]]:
    for sample in read_samples(folder / INDEX):
        source, name = (folder / sample.file).read_text(encoding="utf-8"), Path(sample.file).name
        if sample.role == "slip":
            yield sample.problem, source, name, sample.lines[0]
        elif sample.role == "correct" and (language := by_suffix(name)):
            slips = list(possible_slips(source, language.id))
            for slip in islice(Random(sample.file).sample(slips, len(slips)), more):
                yield sample.problem, slip.made_in(source), name, slip.line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--more", type=int, default=8, help="further slips to try in each program")
    options = parser.parse_args()
    lessons: list[Lesson] = []
    for slip in _slips(options.folder, options.more):
        lessons += filter(None, [asyncio.run(lesson_from(*slip))])
        print(f"\r{len(lessons)} slips", end="", file=sys.stderr)
    write(fit(lessons))


if __name__ == "__main__":
    main()

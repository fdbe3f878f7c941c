"""Measure the checker on testcase.ac's problems. It runs other people's code.

`random` checks problems drawn at random, with each one's second reference as the solution.
`rejected` checks every program that the collection lists as wrong.
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from rollwork.checking.pacing import sliced
from rollwork.checking.pipeline import check, last
from rollwork.checking.progress import DEFAULT_TESTS, Budget
from rollwork.checking.task import ProblemError, Task
from rollwork.checking.tester import Tester, Trial
from rollwork.cli.host import local_host
from rollwork.cli.lifetimes import supervision
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.tasks.collection import Collection, files_in, text_of
from rollwork.tasks.files import TESTLIB, problem_of
from rollwork.tasks.from_files import FileTask

Row = dict[str, Any]


def runnable(collection: Collection, count: int) -> list[str]:
    """Drawn from those with a reference and a generator, in whatever language."""
    ids = [
        id
        for id, folder in collection.folders.items()
        if any(folder.glob("correct*")) and any(folder.glob("generator*"))
    ]
    return Random(0).sample(ids, min(count, len(ids)))


def _cases(
    collection: Collection, options: argparse.Namespace
) -> Iterator[tuple[str, Path | None]]:
    if options.what == "random":
        for id in runnable(collection, options.count):
            references = sorted(collection.folders[id].glob("correct*"))
            yield id, next(iter([path for path in references if by_suffix(path.name)][1:]), None)
    else:
        every = [
            (id, path)
            for id, f in collection.folders.items()
            for path in sorted(f.glob("rejected*"))
        ]
        every = [(id, path) for id, path in every if by_suffix(path.name)]
        yield from Random(0).sample(every, min(options.count, len(every)))


async def _measure(collection: Collection, id: str, path: Path | None, tests: int) -> Row:
    files = files_in(collection.folders[id]) | {TESTLIB: text_of(collection.testlib)}
    problem = problem_of(id, files)
    with local_host(problem.judge) as host:
        task = FileTask(problem, host)
        if path is None or not (language := by_suffix(path.name)):
            await task.answer([test async for test in sliced(task.tests(0), 0, tests)])
            return {"verdict": "can be checked"}
        task = task.for_language(language.id)
        runner = await host.load(language.id, Solution(problem, text_of(path), path.name))
        result = await last(check(task, runner, Budget(tests)))
        row: Row = {"verdict": result.verdict, "tests": result.tests}
        if result.counterexample:
            row["size"] = len(result.counterexample.input)
            if result.verdict != "time-limit":
                row["unshrunk"] = await _smallest_failure(task, Tester(task, runner))
        return row


async def _smallest_failure(task: Task, tester: Tester) -> int | None:
    """What testcase.ac would show: the smallest that fails of 500 random inputs."""

    def fails(trial: Trial) -> bool:
        return trial.verdict != "passed"

    found = await tester.first(task.fresh_starts(), fails)
    return len(found.test.input) if found else None


def _summary(rows: list[Row]) -> str:
    lines = [
        f"{verdict}: {n}" for verdict, n in Counter(row["verdict"] for row in rows).most_common()
    ]
    if both := [(row["size"], row["unshrunk"]) for row in rows if row.get("unshrunk")]:
        ours, theirs = (median(sizes) for sizes in zip(*both, strict=True))
        smaller, larger = sum(a < b for a, b in both), sum(a > b for a, b in both)
        lines.append(
            f"Of {len(both)} that random inputs show, the median counterexample has {ours:g} "
            f"characters against {theirs:g}; {smaller} are smaller and {larger} larger."
        )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="collection.py", description=__doc__)
    parser.add_argument("what", choices=("random", "rejected"))
    parser.add_argument("clone", type=Path)
    parser.add_argument("results", type=Path, help="a file of JSON lines; a run goes on from it")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--tests", type=int, default=DEFAULT_TESTS)
    options = parser.parse_args()
    collection = Collection(options.clone)
    options.results.touch()
    rows = [json.loads(line) for line in options.results.read_text("utf-8").splitlines()]
    done = {(row["problem"], row["file"]) for row in rows}
    with supervision(), options.results.open("a", encoding="utf-8") as results:
        for id, path in _cases(collection, options):
            if (id, name := path and path.name) in done:
                continue
            try:
                row = asyncio.run(_measure(collection, id, path, options.tests))
            except ProblemError as error:
                row = {"verdict": "says why not", "why": error.sentence, "said": error.said[:300]}
            except CompileError as error:
                row = {"verdict": "compile-error", "said": error.outcome.stderr[:300]}
            rows.append({"problem": id, "file": name, **row})
            print(json.dumps(rows[-1], ensure_ascii=False), file=results, flush=True)
    print(_summary(rows))


if __name__ == "__main__":
    main()

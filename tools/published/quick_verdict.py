"""A verdict from a few tests, at a small part of the cost of a check."""

import asyncio
import json
from collections.abc import Sequence
from functools import cache

from rollwork.checking.runner import Job, Runner
from rollwork.checking.verdicts import Verdict, judge, output_allowance
from rollwork.cli.host import local_host
from rollwork.languages.base import CompileError, LanguageId, Solution
from rollwork.languages.catalogue import LANGUAGES
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.judges import Judge
from rollwork.site.sources import ROOT

Case = tuple[str, str]
"""An input and its expected output."""

_SECONDS = 2
_FIRST_BATCH = 2


@cache
def stored_cases(problem: str) -> list[Case]:
    """They do not change with the generators, so the same slips are kept on every run."""
    path = ROOT / "tests" / "problems" / "cases" / f"{problem}.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(row["input"], row["output"]) for row in rows]


def quick_verdict(
    problem_id: str, language: LanguageId, source: str, cases: Sequence[Case]
) -> Verdict:
    """That of the first case that fails."""
    problem = PROBLEMS[problem_id]
    solution = Solution(problem, source, f"solution{LANGUAGES[language].suffixes[0]}")

    async def load_and_run() -> Verdict:
        with local_host(problem.judge) as host:
            return await _first_failure(await host.load(language, solution), cases, problem.judge)

    try:
        return asyncio.run(load_and_run())
    except CompileError:
        return "compile-error"


async def _first_failure(runner: Runner, cases: Sequence[Case], rules: Judge) -> Verdict:
    size = _FIRST_BATCH
    while cases:
        batch = cases[: min(size, runner.batch)]
        outcomes = await runner.run([Job(a, _SECONDS, output_allowance(b)) for a, b in batch])
        for (_, expected), outcome in zip(batch, outcomes, strict=False):
            if (
                verdict := judge(expected, outcome, needs_final_newline=rules.needs_final_newline)
            ) != "passed":
                return verdict
        cases, size = cases[len(outcomes) :], size * 2
    return "passed"

"""Finding the built-in problem that code is for, when the page was on another."""

from contextlib import suppress
from itertools import chain, islice
from random import Random
from typing import Literal, NamedTuple

from rollwork.checking.pacing import paced
from rollwork.checking.runner import Job, Runner
from rollwork.checking.tester import Tester, Trial
from rollwork.checking.verdicts import judge, output_allowance
from rollwork.languages.base import CompileError, LanguageId, Solution, Workshop
from rollwork.languages.workers import UnavailableError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence, tr
from rollwork.tasks.built_in import built_in

_ROLE = "other problem"
_SECONDS = 0.25
"""For an example. On another problem's input a program may well wait or loop for ever."""
_MOST_SLOW_RUNS = 3
_MOST_OTHER_ANSWERS = 6
_TRIES = 24
_ENOUGH_ANSWERS = 4
"""To get so many different answers right is no accident."""

_Fit = Literal["passed", "answered", "failed", "slow"]
"""Code that has answered printed as many words as it should, though not the right ones."""


class Offer(NamedTuple):
    problem: AnyProblem
    why: Sentence


async def other_problem(
    language: LanguageId, solution: Solution, runner: Runner | None, workshop: Workshop
) -> Offer | None:
    """The first whose examples it passes. Code that is brought here usually has a bug, so failing
    that, the one where it passes the most tests. `runner` is the solution's, if it compiled.

    A judge that calls a method needs the code loaded in its own way, which is done only if the code
    names that method. All other judges give a program its standard input, so one runner serves.
    """
    tried = PROBLEMS.get(solution.problem.id)
    here = await _on_examples(tried, runner) if tried and runner else "failed"
    if here == "passed":
        return None
    slow_runs, answering = 0, []
    async for problem in paced(PROBLEMS.values()):
        if problem.id == solution.problem.id or slow_runs >= _MOST_SLOW_RUNS:
            continue
        own = None if problem.judge.method else runner
        if problem.judge.method and problem.judge.method in solution.source:
            with suppress(CompileError, UnavailableError):
                own = await workshop.load(language, solution._replace(problem=problem), _ROLE)
        found = await _on_examples(problem, own) if own else "failed"
        if found == "passed":
            why = tr("This code passes the examples of {problem}.", problem=problem.name)
            return Offer(problem, why)
        slow_runs += found == "slow"
        if own and found == "answered":
            answering.append((problem, own))
    if not tried or not answering or (runner and len(set(await _right_answers(tried, runner))) > 1):
        return None
    return await _nearest(answering)


async def _nearest(answering: list[tuple[AnyProblem, Runner]]) -> Offer | None:
    scores = []
    for problem, runner in answering:
        right = await _right_answers(problem, runner)
        if len(set(right)) >= _ENOUGH_ANSWERS:
            scores.append((len(right), problem))
    if not scores:
        return None
    count, problem = max(scores, key=lambda pair: pair[0])
    why = tr(
        "This code seems to be for “{problem}”, where it passes {right} of {tests} small tests.",
        problem=problem.name,
        right=count,
        tests=_TRIES,
    )
    return Offer(problem, why)


async def _right_answers(problem: AnyProblem, runner: Runner) -> list[str]:
    """Those that it gives to some small tests, up to the first slow run."""
    task, right = built_in(problem.id), []

    def is_slow(trial: Trial) -> bool:
        if trial.verdict == "passed":
            right.append(trial.test.expected)
        return trial.outcome.is_costly or trial.verdict == "time-limit"

    tests = chain(islice(task.fresh_starts(), _TRIES // 3), task.small(Random(0)))
    await _tester(problem, runner).first(islice(tests, _TRIES), is_slow)
    return right


async def _on_examples(problem: AnyProblem, runner: Runner) -> _Fit:
    answers = set[str]()
    for example in problem.examples:
        expected = problem.model.output(read_as(problem, example.text).cases)
        job = Job(example.text, _SECONDS * runner.slowdown, output_allowance(expected))
        (outcome,) = await runner.run([job])
        if judge(expected, outcome, needs_final_newline=False) != "passed":
            if outcome.is_costly or outcome.failure == "time-limit":
                return "slow"
            has_answered = len(outcome.stdout.split()) == len(expected.split())
            return "answered" if answers or has_answered else "failed"
        answers.add(expected)
    is_no_accident = len(answers) > 1 or await _can_answer_otherwise(problem, runner, answers)
    return "passed" if is_no_accident else "failed"


async def _can_answer_otherwise(problem: AnyProblem, runner: Runner, answers: set[str]) -> bool:
    """A program that always prints 3 is not for the problem whose only example gives 3."""
    tester = _tester(problem, runner)
    others = [test for test in built_in(problem.id).fresh_starts() if test.expected not in answers]
    passing = await tester.first(others[:_MOST_OTHER_ANSWERS], lambda run: run.verdict == "passed")
    return passing is not None


def _tester(problem: AnyProblem, runner: Runner) -> Tester:
    return Tester(built_in(problem.id), runner, time_share=_SECONDS / (problem.seconds or 2))

"""Finding the built-in problem that code is for, when the page was on another."""

from contextlib import suppress
from typing import Literal

from rollwork.checking.pacing import paced
from rollwork.checking.runner import Job, Runner
from rollwork.checking.tester import Tester
from rollwork.checking.verdicts import judge, output_allowance
from rollwork.languages.base import CompileError, LanguageId, Solution, Workshop
from rollwork.languages.workers import UnavailableError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.tasks.built_in import built_in

_ROLE = "other problem"
_SECONDS = 0.25
"""For an example. On another problem's input a program may well wait or loop for ever."""
_MOST_SLOW_RUNS = 3
_MOST_OTHER_ANSWERS = 6


async def other_problem(
    language: LanguageId, solution: Solution, runner: Runner | None, workshop: Workshop
) -> AnyProblem | None:
    """The first whose examples it passes. `runner` is the solution's, if it compiled.

    A judge that calls a method needs the code loaded in its own way, which is done only if the code
    names that method. All other judges give a program its standard input, so one runner serves.
    """
    tried = PROBLEMS.get(solution.problem.id)
    if tried and runner and await _on_examples(tried, runner) == "passed":
        return None
    slow_runs = 0
    async for problem in paced(PROBLEMS.values()):
        if problem.id == solution.problem.id or slow_runs >= _MOST_SLOW_RUNS:
            continue
        if method := problem.judge.method:
            if method in solution.source:
                with suppress(CompileError, UnavailableError):
                    own = await workshop.load(language, solution._replace(problem=problem), _ROLE)
                    if await _on_examples(problem, own) == "passed":
                        return problem
        elif runner:
            found = await _on_examples(problem, runner)
            if found == "passed":
                return problem
            slow_runs += found == "slow"
    return None


async def _on_examples(problem: AnyProblem, runner: Runner) -> Literal["passed", "failed", "slow"]:
    answers = set()
    for example in problem.examples:
        expected = problem.model.output(read_as(problem, example.text).cases)
        job = Job(example.text, _SECONDS * runner.slowdown, output_allowance(expected))
        (outcome,) = await runner.run([job])
        if judge(expected, outcome, needs_final_newline=False) != "passed":
            return "slow" if outcome.is_costly or outcome.failure == "time-limit" else "failed"
        answers.add(expected)
    is_no_accident = len(answers) > 1 or await _can_answer_otherwise(problem, runner, answers)
    return "passed" if is_no_accident else "failed"


async def _can_answer_otherwise(problem: AnyProblem, runner: Runner, answers: set[str]) -> bool:
    """A program that always prints 3 is not for the problem whose only example gives 3."""
    task = built_in(problem.id)
    others = [test for test in task.fresh_starts() if test.expected not in answers]
    tester = Tester(task, runner, time_share=_SECONDS / (problem.seconds or 2))
    passing = await tester.first(others[:_MOST_OTHER_ANSWERS], lambda run: run.verdict == "passed")
    return passing is not None

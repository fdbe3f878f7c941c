"""From a failing input to a walk through the solution's own run on it."""

from itertools import islice
from random import Random

from rollwork.checking.recording import InScope, Recorder, Recording
from rollwork.checking.report import Report
from rollwork.checking.state_parts import parts_of
from rollwork.checking.suite import Test, make_test
from rollwork.checking.tester import paced
from rollwork.checking.walkthrough import Moment, Walkthrough
from rollwork.machines.board import Game
from rollwork.problems.document import read_as
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case
from rollwork.wrong_line.search import follow_search
from rollwork.wrong_line.simulation import Mark, follow_simulation

MOST_LINES = 12_000

_MOST_EXAMPLES = 40
_MOST_SEARCHES = 6
_MOST_TRIED = 300
_EXAMPLE_STEPS = range(3, 17)
_MOST_PARTS = 10
_LONGEST_EXAMPLE = 500
_LINES_IN_AN_EXAMPLE = 6_000
_LINES_IN_ALL_EXAMPLES = 12_000


async def walk_through(
    kit: CheckKit[Case], recorder: Recorder, report: Report
) -> Walkthrough | None:
    """None if no line was run."""
    if report.input is None:
        return None
    outline = recorder.outline
    recordings = await recorder.record([report.input], MOST_LINES, MOST_LINES)
    if not recordings or not (run := recordings[0]).lines:
        return None
    document, marks, finding = read_as(kit.problem, report.input), list[Mark](), None
    if not kit.problem.model.is_demonstration:
        tests = await _examples(kit)
        inputs = [test.input for test in tests]
        runs = await recorder.record(inputs, _LINES_IN_AN_EXAMPLE, _LINES_IN_ALL_EXAMPLES)
        examples = [pair for pair in zip(tests, runs, strict=False) if pair[1].output is not None]
        for test, each in (make_test(kit.problem, document.cases), run), *examples:
            if report.sieve and report.sieve.is_needed and each.output:
                each.output = report.sieve.sift(test.expected, each.output).answer
        follow = follow_search if kit.problem.asks_fewest_rolls else follow_simulation
        marks, finding = await follow(document, outline, run, examples)
    never_run = () if run.is_cut else outline.runnable - {line.number for line in run.lines}
    walkthrough = Walkthrough(_moments(run, marks), run.prints, frozenset(never_run), run.is_cut)
    if report.verdict == "runtime-error":
        return walkthrough._replace(moment=len(run.lines) - 1)
    if finding and report.verdict == "wrong-answer" and document.is_legal and not report.unstable:
        sentence, moment, line, states = finding
        return walkthrough._replace(finding=sentence, line=line, moment=moment, states=states)
    return walkthrough


async def _examples(kit: CheckKit[Case]) -> list[Test[Case]]:
    """Inputs of one case and a few steps, the same every time."""
    rng, problem = Random(0), kit.problem
    tests: dict[str, Test[Case]] = {}
    async for _ in paced(range(_MOST_TRIED)):
        for case in islice(kit.generator.random_input(rng, rng.uniform(0.5, 1.5) * SMALL), 4):
            trace = problem.model.trace(case)
            if trace.steps in _EXAMPLE_STEPS and len(parts_of(trace.at(0))) <= _MOST_PARTS:
                test = make_test(problem, [case])
                if len(test.input) <= _LONGEST_EXAMPLE:
                    tests[test.input] = test
        if len(tests) >= _MOST_EXAMPLES:
            break
    found = list(tests.values())[:_MOST_EXAMPLES]
    if problem.asks_fewest_rolls and (game := problem.game):
        # A wrong search is right for longest on the emptiest boards.
        found.sort(key=lambda test: _crowding(game(test.cases[0])))
        return found[:_MOST_SEARCHES]
    return found


def _crowding(game: Game) -> float:
    """Only a best route with a jump in it shows how squares are counted, so others come last."""
    has_jump = any(move.end != move.landed for move in game.best_route() or ())
    return len(game.jumps) / game.goal if has_jump else 1


def _moments(run: Recording, marks: list[Mark]) -> list[Moment]:
    places = {moment: (case, step) for moment, case, step in marks}
    moments, place = [], (0, 0)
    for index, line in enumerate(run.lines):
        place = places.get(index, place)
        moments.append(Moment(line.number, InScope(run, index), line.printed, *place))
    return moments

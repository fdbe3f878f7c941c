"""From a failing input to a walk through the solution's own run on it."""

from collections.abc import Callable
from itertools import islice
from random import Random

from rollwork.checking.findings import Blame, Findings, Showing
from rollwork.checking.pacing import paced
from rollwork.checking.recording import Recorder, Recording
from rollwork.checking.verdicts import Verdict
from rollwork.machines.board import Game
from rollwork.problems.document import Document, read_as
from rollwork.problems.kit import SMALL, CheckKit
from rollwork.problems.models import Case
from rollwork.wrong_line.search import follow_search
from rollwork.wrong_line.simulation import Mark, follow_simulation
from rollwork.wrong_line.state_parts import parts_of

MOST_LINES = 12_000

_MOST_EXAMPLES = 40
_MOST_SEARCHES = 6
_MOST_TRIED = 300
_EXAMPLE_STEPS = range(3, 17)
_MOST_PARTS = 10
_LONGEST_EXAMPLE = 500
_LINES_IN_AN_EXAMPLE = 6_000
_LINES_IN_ALL_EXAMPLES = 12_000


async def find_lines(
    kit: CheckKit[Case],
    recorder: Recorder,
    failing: str,
    verdict: Verdict,
    answer_in: Callable[[str, str], str],
) -> Findings:
    """`answer_in(expected, output)` is an output less its debug prints."""
    if kit.problem.model.is_demonstration:
        return Findings()
    recordings = await recorder.record([failing], MOST_LINES, MOST_LINES)
    if not recordings or not (run := recordings[0]).lines:
        return Findings()
    document, tests = read_as(kit.problem, failing), await _examples(kit)
    inputs = [test.source.text for test in tests]
    runs = await recorder.record(inputs, _LINES_IN_AN_EXAMPLE, _LINES_IN_ALL_EXAMPLES)
    examples = [pair for pair in zip(tests, runs, strict=False) if pair[1].output is not None]
    for test, each in (document, run), *examples:
        if each.output:
            each.output = answer_in(test.output, each.output)
    follow = follow_search if kit.problem.asks_fewest_rolls else follow_simulation
    marks, finding = await follow(document, recorder.outline, run, examples)
    showing = Showing(failing, run, places=_places(run, marks))
    if not finding or verdict != "wrong-answer" or not document.is_legal:
        return Findings(showing=showing)
    showing = showing._replace(moment=finding.moment, states=finding.states)
    if finding.line:
        return Findings((Blame(finding.line, finding.sentence),), showing=showing)
    return Findings(remarks=(finding.sentence,), showing=showing)


async def _examples(kit: CheckKit[Case]) -> list[Document[Case]]:
    """Inputs of one case and a few steps, the same every time."""
    rng, problem = Random(0), kit.problem
    tests: dict[str, Document[Case]] = {}
    async for _ in paced(range(_MOST_TRIED)):
        for case in islice(kit.generator.random_input(rng, rng.uniform(0.5, 1.5) * SMALL), 4):
            trace = problem.model.trace(case)
            if trace.steps in _EXAMPLE_STEPS and len(parts_of(trace.at(0))) <= _MOST_PARTS:
                test = read_as(problem, problem.format.write([case]))
                if len(test.source.text) <= _LONGEST_EXAMPLE:
                    tests[test.source.text] = test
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


def _places(run: Recording, marks: list[Mark]) -> list[tuple[int, int]]:
    marked = {moment: (case, step) for moment, case, step in marks}
    places = [(0, 0)]
    for index in range(len(run.lines)):
        places.append(marked.get(index, places[-1]))
    return places[1:]

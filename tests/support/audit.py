"""Plants slips in a problem's program, and tries to refute all that the checker says of them.

The inputs for that come from other seeds than the checker's, from every size that it is quick to
run, and from the stored cases, which no generator of today made.
"""

import ast
import json
import re
from functools import cache
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from rollwork.checking.learning_prints import plain_filter
from rollwork.checking.mistakes import fits
from rollwork.checking.runner import Outcome
from rollwork.checking.verdicts import trimmed
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import is_legal
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import FunctionRunner, check, program_runner
from tools.published.slips import Slip, possible_slips

CASES = Path(__file__).parents[1] / "problems" / "cases"

_LONGEST_INPUT = 1_500
_SCREENING = 150
_TRIES_OF_A_MISTAKE = 300
_PASSES = "_passes = __import__('itertools').count()\n"
_PASS = "if next(_passes) > {}: raise TimeoutError"


class Audited(NamedTuple):
    planted: str
    """The slip, after the known mistake if there is one."""
    condition: str
    """Its clauses, or nothing."""
    mistakes: tuple[str, ...]
    explain_all: bool
    tried: int
    """Inputs that lack the condition."""
    failing: list[str]
    """Those of them that fail."""
    false_mistakes: list[str]


def solution(problem_id, source):
    """Its loops are counted and not timed, so that a busy machine changes nothing."""
    tree = ast.parse(_PASSES + source)
    for loop in [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)]:
        loop.body[:0] = ast.parse(_PASS.format("_most")).body
    plain = program_runner(PROBLEMS[problem_id], f"_most = 30_000\n{ast.unparse(tree)}").solve
    patient = program_runner(PROBLEMS[problem_id], f"_most = 3_000_000\n{ast.unparse(tree)}").solve

    def solve(text):
        try:
            return (plain if len(text) < 200 else patient)(text)
        except TimeoutError:
            return Outcome("", failure="time-limit")
        except Exception as error:
            return Outcome("", failure="runtime-error", error=type(error).__name__)

    return solve


class Inputs:
    """A problem's independent inputs, drawn as they are needed and shared by all its slips."""

    def __init__(self, problem_id, most):
        self._task, self._most = built_in(problem_id), most
        self._drawn, self._source = [], self._draw(problem_id)
        self.has = cache(lambda test, trait: trait.holds(test))

    def _draw(self, problem_id):
        task, rng, seen = self._task, Random("audit"), set()
        rows = (CASES / f"{problem_id}.jsonl").read_text(encoding="utf-8").splitlines()
        texts = (json.loads(row)["input"] for row in rows)
        stored = (task.test_of(t) for t in texts if is_legal(PROBLEMS[problem_id], t))
        for varied in islice(task.varied(rng), self._most // 2):
            for test in chain([varied, task.random(rng, rng.uniform(0, 0.8))], islice(stored, 1)):
                if len(test.input) <= _LONGEST_INPUT and test.input not in seen:
                    seen.add(test.input)
                    yield test

    def __iter__(self):
        yield from self._drawn[:]
        for test in self._source:
            self._drawn.append(test)
            yield test


def _is_right(output, test):
    return isinstance(output, str) and trimmed(output) == trimmed(test.expected)


def _fails_sometimes(solve, inputs):
    """Nothing can be said of a slip that fails on every input. One that hangs only costs time."""
    seen = set()
    for count, test in enumerate(islice(inputs, _SCREENING)):
        output = solve(test.input)
        seen.add(_is_right(output, test))
        if getattr(output, "failure", None) == "time-limit" or (count > 15 and True not in seen):
            return False
        if len(seen) == 2 and count > 15:
            return True
    return False


def _slips_in(source):
    """The planter leaves strings alone, but these programs keep their tables of faces in them."""
    yield from possible_slips(source, "python")
    for number, line in enumerate(source.split("\n"), 1):
        for table in re.finditer(r'(?<=")\d{4,}(?=")', line):
            for at in range(*table.span()):
                other = table[0][(at - table.start() + 1) % len(table[0])]
                yield Slip("table", number, line[:at] + other + line[at + 1 :])


def _judged(problem_id, planted, solve, inputs, tries, known):
    rules = built_in(problem_id)
    result = check(PROBLEMS[problem_id], FunctionRunner(solve), explained=True).result
    if (prints := result.cautions.prints) and prints.place:
        solve = _less_prints(solve, rules, prints.place)
    condition, lacking = result.extent.condition, []
    clauses = condition.clauses if condition else ()
    if traits := [trait for trait in rules.traits if trait.clause in clauses]:
        joined = any if condition.kind == "any-of" else all
        without = (test for test in inputs if not joined(inputs.has(test, t) for t in traits))
        lacking = list(islice(without, tries))
    shown, is_whole = result.mistakes.shown, result.mistakes.explain_all
    return Audited(
        planted,
        (" OR " if clauses and condition.kind == "any-of" else " AND ").join(map(str, clauses)),
        tuple(mistake.id for mistake in shown),
        is_whole,
        len(lacking),
        [test.input for test in lacking if not _is_right(solve(test.input), test)],
        [m.id for m in shown if m.id != known and not _is_made(rules, m, is_whole, solve, inputs)],
    )


def _less_prints(solve, rules, place):
    """The result then says that it is about the answer alone."""
    split = plain_filter(rules)._replace(place=place).split

    def answer(text):
        output = solve(text)
        is_text = isinstance(output, str)
        return split(rules.test_of(text).expected, output).answer if is_text else output

    return answer


def _is_made(rules, mistake, is_whole, solve, inputs):
    """A slip may happen to be a known mistake. Then the program prints what the mistake would:
    always, or if it is named in part, on at least half of the inputs it spoils. Or the slip is a
    form of it that is not listed, and fails hardly anywhere but where a listed one does."""
    forms = [each for each in rules.suspects if each.mistake.id == mistake.id]
    runs = [(test, solve(test.input)) for test in islice(inputs, _TRIES_OF_A_MISTAKE)]
    runs = [(test, output) for test, output in runs if isinstance(output, str)]
    if not is_whole and len({output for _, output in runs}) == 1:
        return False
    if is_whole:
        return any(all(fits(form.predict(t), output) for t, output in runs) for form in forms)
    for form in forms:
        spoilt = [(t, output) for t, output in runs if not fits(form.predict(t), t.expected)]
        if 2 * sum(fits(form.predict(t), output) for t, output in spoilt) >= len(spoilt) > 0:
            return True
    wrong = [test for test, output in runs if not _is_right(output, test)]
    apart = sum(all(fits(form.predict(t), t.expected) for form in forms) for t in wrong)
    return len(forms) > 1 and apart < len(wrong) / 50


def audit(problem_id, *, mistakes, slips, beside_mistakes, tries, seed=0):
    """So many known mistakes, slips, and slips beside a known mistake. Each stated condition is
    tried on up to `tries` inputs that lack it."""
    rng, inputs = Random(f"{problem_id} {seed}"), Inputs(problem_id, 4 * tries)
    correct, mistaken = programs.correct(problem_id), programs.mistaken(problem_id)
    possible = list(_slips_in(correct))
    rng.shuffle(possible)

    def bugs():
        for slip in possible:
            try:
                solve = solution(problem_id, slip.made_in(correct))
            except SyntaxError:
                continue
            if _fails_sometimes(solve, inputs):
                yield slip, solve

    for host in rng.sample(mistaken, min(len(mistaken), mistakes)):
        yield _judged(problem_id, host.name, solution(problem_id, host.source), inputs, tries, "")
    for index, (slip, solve) in enumerate(islice(bugs(), slips)):
        planted, line = slip.text.strip(), correct.split("\n")[slip.line - 1]
        alone = _judged(problem_id, planted, solve, inputs, tries, None)
        yield alone
        # The slip's line must be one that the mistake leaves alone.
        hosts = [each for each in mistaken if each.source.split("\n").count(line) == 1]
        if index < beside_mistakes and hosts:
            host = rng.choice(hosts)
            both = solution(problem_id, host.source.replace(line, slip.text))
            found = _judged(problem_id, f"{host.name} + {planted}", both, inputs, tries, host.name)
            false = [id for id in found.false_mistakes if id not in alone.mistakes]
            yield found._replace(false_mistakes=false)

"""What `rollwork check` prints: a result as text or JSON, and a table of many."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from rollwork.checking import wording
from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.findings import Showing
from rollwork.checking.result import Result
from rollwork.classroom.table import Row, grouped
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.problems.table import row as cells_of
from rollwork.session.links import Link, LinkError, encode
from rollwork.wrong_line.own_states import own_trace

_LONGEST_INPUT_IN_TABLE = 60


def as_json(result: Result | None, problem: AnyProblem | None) -> dict[str, object]:
    """A file that could not be checked has no result, and null for every key. A problem that is
    not built in is None."""
    if result is None:
        return dict.fromkeys(as_json(Result("passed"), problem))
    failure, mistake = result.counterexample, result.mistakes.whole
    return {
        "verdict": result.verdict,
        "tests": result.tests,
        "input": failure and failure.input,
        "expected": failure and failure.expected,
        "got": failure and result.outcome.stdout,
        "stderr": result.outcome.stderr,
        "notes": _notes(result, problem),
        "unstable": result.cautions.is_unstable,
        "cut_short": bool(failure and failure.size == "cut-short"),
        "mistake": mistake and mistake.sentence,
        "hint": mistake and mistake.hint,
        "mistake_id": mistake and mistake.id,
        "mistake_form": mistake.form if mistake else 0,
        "mistakes": [each.sentence for each in result.mistakes.shown],
        "condition": wording.condition(result),
        "line": next(iter(result.lines), None),
        "lines": result.lines,
        "findings": wording.findings(result),
        "link": _link(result, problem),
    }


def verdict_as_text(result: Result) -> str:
    line = result.outcome.line if result.outcome.failure and not result.stopped_at else None
    blocks: list[str] = [wording.headline(result) + (f", at line {line}" if line else "")]
    if run := result.counterexample:
        blocks.append(_block("Input", run.input))
        visible = result.verdict == "presentation"
        difference = first_difference(run.expected, run.answer, show_whitespace=visible)
        if difference and not result.outcome.failure:
            where = f"first difference at line {difference.line}, column {difference.column}"
            blocks.append(_block("Expected", _pointed(difference.expected)))
            blocks.append(_block(f"Got ({where})", _pointed(difference.got)))
        else:
            blocks += _block("Expected", run.expected), _block("Got", run.answer)
        if run.prints:
            blocks.append(_block("Printed besides the answer", run.prints))
    return "\n\n".join(blocks)


def cause_as_text(result: Result, problem: AnyProblem | None) -> str:
    blocks: list[str | None] = []
    if (run := result.counterexample) and (passing := result.extent.nearest_passing) is not None:
        difference = first_difference(run.input, passing, show_whitespace=False)
        passing = _pointed(difference.got) if difference else passing
        blocks.append(_block("The nearest input that it passes", passing))
    if result.outcome.stderr:
        blocks.append(_block("Messages", result.outcome.stderr))
    blocks += (f"Mistake: {each.sentence}\nHint: {each.hint}" for each in result.mistakes.shown)
    blocks += wording.more_is_wrong(result), wording.condition(result), *wording.findings(result)
    showing, seen_on = result.findings.showing, result.findings.seen_on
    states = list(_two_states(showing, problem)) if problem and showing and showing.states else []
    if states and showing and run and showing.input != run.input:
        seen_on = showing.input
    if seen_on:
        blocks.append(_block("That is easier to see on this input", seen_on))
    blocks += states
    blocks += _notes(result, problem)
    if link := _link(result, problem):
        blocks.append(f"To watch this input, add this to the page's address:\n{link}")
    return "\n\n".join(filter(None, blocks))


def as_table(rows: Sequence[Row]) -> str:
    """Files under their causes."""
    width = max(len(row.file) for row in rows)
    blocks = []
    for group in grouped(rows):
        title = ": ".join(filter(None, (group.title, group.cause))).removesuffix(".")
        lines = (f"    {row.file:{width}}  {_detail(row)}".rstrip() for row in group.rows)
        blocks.append("\n".join([f"{title} ({len(group.rows)})", *lines]))
    passed = sum(row.verdict == "passed" for row in rows)
    return "\n\n".join([*blocks, f"{passed} of {len(rows)} passed."])


def _notes(result: Result, problem: AnyProblem | None) -> list[str]:
    last = wording.about_prints(result), wording.for_want_of_a_cause(result) if problem else None
    return [*wording.notes(result), *filter(None, last)]


def _detail(row: Row) -> str:
    details = [f"line {row.line}"] if row.line else []
    if run := row.counterexample:
        shown = run.input.rstrip("\n").replace("\n", " / ")
        is_cut = len(shown) > _LONGEST_INPUT_IN_TABLE
        details.append(f"on {shown[:_LONGEST_INPUT_IN_TABLE]}{'…' * is_cut}")
    return row.remark or ", ".join(details)


def _two_states(showing: Showing, problem: AnyProblem) -> Iterator[str]:
    """A search has no steps to compare, and its finding gives both numbers."""
    if problem.asks_fewest_rolls or not showing.places:
        return
    document, (case, step) = read_as(problem, showing.input), showing.places[showing.moment]
    if not (own := own_trace(document, case, showing.states)):
        return
    steps = problem.model.trace(document.cases[case]).at(step), own.at(min(step, own.steps))
    right, yours = (cells_of(each._replace(event={})) for each in steps)
    if right != yours:
        cells = [(label, str(a), str(b)) for (label, a), (_, b) in zip(right, yours, strict=True)]
        table = [("", "Expected", "Yours"), *cells]
        first, second = (max(len(each[column]) for each in table) for column in (0, 1))
        lines = (f"{label:{first}}  {a:{second}}  {b * (a != b)}".rstrip() for label, a, b in table)
        title = f"Where the states differ, after step {step}"
        yield _block(title + f" of case {case + 1}" * (len(document.cases) > 1), "\n".join(lines))


def _link(result: Result, problem: AnyProblem | None) -> str | None:
    run = result.counterexample
    try:
        return "#" + encode(Link(problem.id, run.input)) if run and problem else None
    except LinkError:
        return None


def _block(title: str, text: str) -> str:
    return f"{title}:\n" + indent(opening(text).rstrip("\n") or "(nothing)", "    ")


def _pointed(excerpt: Excerpt) -> str:
    """The excerpt with a row of carets under the marked part."""
    before, marked, after = excerpt
    line, _, rest = (marked + after).partition("\n")
    pointer = " " * len(before.rpartition("\n")[2]) + "^" * max(1, len(marked.rstrip("\n")))
    return f"{before}{line}\n{pointer}\n{rest}"

"""What `rollwork check` prints: a report as text or JSON, and a table of many."""

from collections.abc import Iterator, Mapping
from textwrap import indent

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.report import Report, headline
from rollwork.checking.verdicts import TITLES
from rollwork.checking.walkthrough import Walkthrough
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.problems.table import row
from rollwork.session.links import Link, LinkError, encode
from rollwork.wrong_line.own_states import own_trace

_KEYS = (
    *("verdict", "tests", "input", "expected", "got", "stderr", "notes", "unstable", "cut_short"),
    *("mistake", "hint", "mistake_id", "mistake_form", "condition", "line"),
)
_LONGEST_INPUT_IN_TABLE = 60


def as_json(report: Report | None, problem: AnyProblem) -> dict[str, object]:
    """A file that could not be checked has no report, and null for every key."""
    link = _link(report, problem) if report else None
    whole = {"got": report.printed} if report and report.printed else {}
    return {**{key: getattr(report, key, None) for key in _KEYS}, **whole, "link": link}


def verdict_as_text(report: Report) -> str:
    blocks: list[str] = [headline(report) + (f", at line {report.line}" if report.line else "")]
    if report.input is not None and report.expected is not None and report.got is not None:
        blocks.append(_block("Input", report.input))
        visible = report.verdict == "presentation"
        difference = first_difference(report.expected, report.got, show_whitespace=visible)
        if difference and report.verdict in ("wrong-answer", "presentation"):
            where = f"first difference at line {difference.line}, column {difference.column}"
            blocks.append(_block("Expected", _pointed(difference.expected)))
            blocks.append(_block(f"Got ({where})", _pointed(difference.got)))
        else:
            blocks += _block("Expected", report.expected), _block("Got", report.got)
    if report.prints:
        blocks.append(_block("Printed besides the answer", report.prints))
    return "\n\n".join(blocks)


def cause_as_text(report: Report, problem: AnyProblem) -> str:
    blocks: list[str] = []
    if report.passing is not None and report.input is not None:
        difference = first_difference(report.input, report.passing, show_whitespace=False)
        passing = _pointed(difference.got) if difference else report.passing
        blocks.append(_block("The nearest input that it passes", passing))
    if report.stderr:
        blocks.append(_block("Messages", report.stderr))
    if report.mistake:
        blocks.append(f"Mistake: {report.mistake}\nHint: {report.hint}")
    if report.condition:
        blocks.append(report.condition)
    if (walkthrough := report.walkthrough) and walkthrough.finding:
        blocks += walkthrough.finding, *_two_states(walkthrough, report.input or "", problem)
    blocks += report.notes
    if link := _link(report, problem):
        blocks.append(f"To watch this input, add this to the page's address:\n{link}")
    return "\n\n".join(blocks)


def as_table(results: Mapping[str, Report | None]) -> str:
    """Files under their causes: the commonest first, and those that pass last."""
    groups: dict[str, list[str]] = {}
    width = max(map(len, results))
    for file, report in results.items():
        line = f"    {file:{width}}  {_detail(report) if report else ''}"
        groups.setdefault(_cause(report) if report else "Not checked", []).append(line.rstrip())
    passed = TITLES["passed"]
    causes = sorted(groups, key=lambda cause: (cause == passed, -len(groups[cause])))
    blocks = ["\n".join([f"{cause} ({len(groups[cause])})", *groups[cause]]) for cause in causes]
    return "\n\n".join([*blocks, f"{len(groups.get(passed, []))} of {len(results)} passed."])


def _cause(report: Report) -> str:
    # After a condition's colon come counts, which differ between programs with the same fault.
    cause = report.mistake or (report.condition or "").partition(": ")[0]
    return TITLES[report.verdict] + (f": {cause.removesuffix('.')}" if cause else "")


def _detail(report: Report) -> str:
    details = [f"line {report.line}"] if report.line else []
    if report.input is not None:
        shown = report.input.rstrip("\n").replace("\n", " / ")
        is_cut = len(shown) > _LONGEST_INPUT_IN_TABLE
        details.append(f"on {shown[:_LONGEST_INPUT_IN_TABLE]}{'…' * is_cut}")
    return ", ".join(details)


def _two_states(walkthrough: Walkthrough, text: str, problem: AnyProblem) -> Iterator[str]:
    """A search has no steps to compare, and its finding gives both numbers."""
    document, (*_, case, step) = read_as(problem, text), walkthrough.moments[walkthrough.moment]
    if problem.asks_fewest_rolls or not (own := own_trace(document, case, walkthrough.states)):
        return
    steps = problem.model.trace(document.cases[case]).at(step), own.at(min(step, own.steps))
    right, yours = (row(each._replace(event={})) for each in steps)
    if right != yours:
        cells = [(label, str(a), str(b)) for (label, a), (_, b) in zip(right, yours, strict=True)]
        table = [("", "Expected", "Yours"), *cells]
        first, second = (max(len(each[column]) for each in table) for column in (0, 1))
        lines = (f"{label:{first}}  {a:{second}}  {b * (a != b)}".rstrip() for label, a, b in table)
        title = f"Where the states differ, after step {step}"
        yield _block(title + f" of case {case + 1}" * (len(document.cases) > 1), "\n".join(lines))


def _link(report: Report, problem: AnyProblem) -> str | None:
    try:
        return None if report.input is None else "#" + encode(Link(problem.id, report.input))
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

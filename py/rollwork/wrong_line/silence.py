"""Why a solution prints nothing, whatever its input."""

import re
from collections.abc import Sequence

from rollwork.checking.findings import Blame, Findings, Showing
from rollwork.sentences import tr
from rollwork.wrong_line.runs import Run
from rollwork.wrong_line.source.program import Program

_PRINTS = re.compile(
    r"\b(?:\w*print\w*|cout|f?put[sc]|putchar|log|f?write\w*|stdout|System\.out)\b"
)
_FUNCTION = re.compile(r"^(?:[\w<>\[\]*&:,]+ +)+[*&]*(\w+) *\(|(\w+) *= *(?:function\b|[^=]*=>)")


def why_silent(runs: Sequence[Run]) -> Findings | None:
    """None if it ever prints, or if it runs a line that should."""
    if any(run.answer is None or run.answer.strip() for run in runs):
        return None
    program = runs[0].flow.program
    statements, ran = program.outline.statements, program.function_of
    printing = [line for line in sorted(statements) if _PRINTS.search(statements[line].text)]
    showing = Showing(runs[0].input, runs[0].flow.run, len(runs[0].flow.run.lines) - 1)
    if any(line in ran for line in printing):
        return None
    for line in printing or sorted(program.outline.returns):
        if found := _never_called(program, line):
            sentence = tr("It prints nothing, because `{name}` is never called.", name=found[1])
            return Findings((Blame(found[0], sentence),), showing=showing)
    if printing:
        return None
    return Findings(
        remarks=(tr("It prints nothing: no line of it writes any output."),), showing=showing
    )


def _never_called(program: Program, line: int) -> tuple[int, str] | None:
    """The function that keeps a line from running: its header if no line calls it, or else the
    branch that passes the call by; and its name."""
    statements, seen = program.outline.statements, set()
    while line not in seen:
        seen.add(line)
        headers = (
            (number, found[1] or found[2])
            for number in sorted(statements, reverse=True)
            if number <= line and number not in program.choices | program.outline.returns
            if (found := _FUNCTION.search(statements[number].text))
        )
        if not (header := next(headers, None)):
            return None
        first, name = header
        if any(first < each <= line for each in program.function_of):
            return None
        callers = [
            n
            for n, each in statements.items()
            if n != first and re.search(rf"\b{name}\b", each.text)
        ]
        if not callers:
            return header
        if branch := next((n for n in program.above(callers[0]) if n in program.function_of), None):
            return branch, name
        line = callers[0]
    return None

"""What a run of a C or C++ program shows: its line, and what may explain a failure."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rollwork.checking.runner import Outcome
from rollwork.languages.events import no_such_file, noted, taken_out
from rollwork.languages.native.indexes import with_bad_index
from rollwork.languages.native.source import Unit
from rollwork.languages.scanning import code_only, line_at
from rollwork.sentences import Sentence, tr

_OPENING = re.compile(
    r'\b(?:f(?:re)?open\s*\(|(?P<stream>[io]?)fstream\s+\w+\s*[({]|open\s*\()\s*"(?P<name>[^"\n]+)"'
    r'(?:\s*,\s*"(?P<mode>\w))?'
)
_NO_RETURN = re.compile(
    r"solution\.cpp:(\d+):\d+: warning: "
    r"(?:no return statement|non-void function does not return a value \[|(control reaches end))"
)
_NO_ADDRESS = re.compile(
    r"solution\.\w+:(\d+):\d+: warning: format .*\*.*but .*argument.* has type [^*[\n]*\[-W"
)


class Opening(NamedTuple):
    line: int
    name: str
    is_for_writing: bool


class Remarks(NamedTuple):
    """What the source and the compiler's warnings show, before any run."""

    openings: list[Opening]
    never_returns: list[int]
    """The last lines of functions that should return a value."""
    may_not_return: list[int]
    without_address: set[int]
    """The lines where `scanf` is given a value."""


def remarks_on(unit: Unit, program: bytes, warnings: str) -> Remarks:
    code = code_only(unit.source)
    openings = [
        Opening(line_at(code, at), found["name"], found["stream"] == "o" or found["mode"] == "w")
        for found in _OPENING.finditer(unit.source)
        if code[at := found.start()] != " "
        and not found["name"].startswith("/dev/")
        and found["name"].encode() in program  # The preprocessor may have left it out.
    ]
    ends = _NO_RETURN.findall(warnings)
    if unit.is_harnessed and (main := re.search(r"\bmain\s*\(", code)):  # Renamed, and never run.
        ends = [end for end in ends if int(end[0]) < line_at(code, main.start())]
    scanning = {line_at(code, found.start()) for found in re.finditer(r"scanf\b", code)}
    return Remarks(
        openings,
        [int(line) for line, is_doubtful in ends if not is_doubtful],
        [int(line) for line, is_doubtful in ends if is_doubtful],
        {int(line) for line in _NO_ADDRESS.findall(warnings)} & scanning,
    )


def first_line(unit: Unit, places: str) -> int | None:
    """The innermost of the solution's own lines, in what `addr2line` printed."""
    found = re.search(rf"\b{re.escape(unit.name)}:([1-9]\d*)", places)
    return int(found[1]) if found else None


def explained(
    outcome: Outcome, unit: Unit, remarks: Remarks, line_of: Callable[[str], int | None]
) -> Outcome:
    outcome, events = taken_out(outcome, line_of)
    ending = events.get("crash" if outcome.failure == "runtime-error" else "at", [])
    if outcome.failure:
        outcome = outcome._replace(line=next((e.line for e in reversed(ending) if e.line), None))
    if remarks.never_returns:
        outcome = outcome._replace(cautions=(_no_return(remarks.never_returns[0]),))
    elif remarks.may_not_return and outcome.failure:
        outcome = noted(outcome, _no_return(remarks.may_not_return[0]))
    for file in remarks.openings:
        if file.is_for_writing and not outcome.stdout:
            note = tr(
                "Line {line} opens the file `{name}` for output, but the judge reads only what is "
                "printed. If the answer goes to that file, print it instead.",
                line=file.line,
                name=file.name,
            )
            outcome = noted(outcome, note)
        if not file.is_for_writing and "unread" in events:
            return noted(outcome._replace(line=file.line), no_such_file(file.line, file.name))
    if outcome.failure == "runtime-error" and outcome.line in remarks.without_address:
        note = tr(
            "At line {line}, `scanf` is given a variable’s value, but it needs the address. Put "
            "`&` before the variable’s name.",
            line=outcome.line,
        )
        return noted(outcome, note)
    return with_bad_index(outcome, unit, events)


def _no_return(line: int) -> Sentence:
    return tr(
        "The function that ends at line {line} can end without returning a value. On the judge "
        "that can crash or loop forever. Add a `return`, or make the function `void`.",
        line=line,
    )

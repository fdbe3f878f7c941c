"""What our code inside a running solution tells us.

It writes a line to stderr for each event: a record separator, the kind, the place and a detail.
The place is a line number, 0, or the addresses of the calls in progress, innermost first.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from rollwork.checking.runner import Outcome
from rollwork.sentences import Sentence, tr

_EVENT = re.compile(r"\x1e(\w+) (\S+) ?(.*)\n?")


class Event(NamedTuple):
    line: int | None
    detail: str


def places_in(stderr: str) -> set[str]:
    """Those that are addresses, and so need looking up."""
    return {place for _, place, _ in _EVENT.findall(stderr) if not place.isdigit()}


def taken_out(
    outcome: Outcome, line_of: Callable[[str], int | None] = lambda place: None
) -> tuple[Outcome, dict[str, list[Event]]]:
    """The outcome as the solution alone left it, and the events of each kind, oldest first."""
    events: dict[str, list[Event]] = {}
    for kind, place, detail in _EVENT.findall(outcome.stderr):
        line = (int(place) or None) if place.isdigit() else line_of(place)
        events.setdefault(kind, []).append(Event(line, detail.strip()))
    return outcome._replace(stderr=_EVENT.sub("", outcome.stderr)), events


def noted(outcome: Outcome, note: Sentence, *, may_be_runtime_fault: bool = False) -> Outcome:
    may_be_runtime_fault = may_be_runtime_fault or outcome.may_be_runtime_fault
    return outcome._replace(notes=(*outcome.notes, note), may_be_runtime_fault=may_be_runtime_fault)


def no_such_file(line: int, file: str) -> Sentence:
    return tr(
        "Line {line} opens `{file}`, but the judge has no such file. "
        "Read from standard input instead.",
        line=line,
        file=file,
    )


def no_such_module(name: str) -> Sentence:
    return tr(
        "Your solution imports `{name}`, which is not here. Check its spelling. Most judges take "
        "a single file, and have only the language’s standard library.",
        name=name,
    )


def only_on_leetcode(name: str) -> Sentence:
    return tr(
        "Your solution uses `{name}`, from a library that LeetCode has and Rollwork does not. "
        "It may be right, but to check it here you must do without that.",
        name=name,
    )


def exited_with(status: str) -> Sentence:
    return tr(
        "Your solution ends itself with exit status {status}. A judge counts any status other "
        "than 0 as a crash, even if the output is right.",
        status=status,
    )


TOO_DEEP = tr(
    "The calls went deeper than a browser allows, which is less than a judge does. If the "
    "recursion does end, check it on the command line."
)

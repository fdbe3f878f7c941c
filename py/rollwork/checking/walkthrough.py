"""A solution's own run on one input, line by line, as the page steps through it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollwork.checking.findings import Showing
from rollwork.checking.recording import InScope, Recorder
from rollwork.checking.runner import Outcome

MOST_LINES = 12_000

_UNRECORDED = "<lambda>", "<genexpr>"
"""The only moment at the line of one of these is the one that made it."""


class Moment(NamedTuple):
    """Just after a line has run."""

    line: int
    variables: Mapping[str, str]
    """Those in scope, each as a short text."""
    printed: int
    """How many characters of the walkthrough's `prints` there are so far."""
    case: int = 0
    step: int = 0
    """Where the right machine is at this moment."""


class Walkthrough(NamedTuple):
    input: str
    moments: Sequence[Moment]
    prints: str
    never_run: frozenset[int]
    """Lines that hold a statement, and were not reached."""
    is_cut: bool
    """Whether the recording stopped at one of its limits before the run ended."""
    first: int = 0
    """The index of the moment to show first."""
    ends_in_crash: bool = False


async def walk_through(
    recorder: Recorder, failing: str, showing: Showing | None, crash: Outcome | None
) -> Walkthrough | None:
    """Through the run that shows the bug, or else the failing one. None if no line was run."""
    if not showing or (crash and showing.input != failing):
        runs = await recorder.record([failing], MOST_LINES, MOST_LINES)
        showing = Showing(failing, runs[0]) if runs else None
    if not showing or not (run := showing.recording).lines:
        return None
    places = showing.places or [(0, 0)] * len(run.lines)
    moments = [
        Moment(line.number, InScope(run, at), line.printed, *places[at])
        for at, line in enumerate(run.lines)
    ]
    ran = {line.number for line in run.lines}
    never_run = frozenset() if run.is_cut else recorder.outline.runnable - ran
    walk = Walkthrough(showing.input, moments, run.prints, never_run, run.is_cut, showing.moment)
    return _ending_at(crash, walk) if crash and not run.is_cut and run.output is None else walk


def _ending_at(crash: Outcome, walk: Walkthrough) -> Walkthrough:
    """Without the callers' lines, which are recorded as the error passes through them."""
    last = len(walk.moments) - 1
    if not any(name in crash.stderr for name in _UNRECORDED):
        at_line = (at for at, moment in enumerate(walk.moments) if moment.line == crash.line)
        last = max(at_line, default=last)
    return walk._replace(moments=walk.moments[: last + 1], first=last, ends_in_crash=True)

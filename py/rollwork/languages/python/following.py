"""From a failing input to a walk through the Python solution's own run on it."""

from rollwork.checking.recording import InScope
from rollwork.checking.report import Report
from rollwork.checking.runner import Runner
from rollwork.checking.walkthrough import Moment, Walkthrough
from rollwork.languages.python.outcomes import plain_source
from rollwork.languages.python.outline import Outline
from rollwork.languages.python.recorder import record, recorder_in
from rollwork.problems.kit import AnyKit

MOST_LINES = 12_000


async def walk_through(
    kit: AnyKit, runner: Runner, source: str, report: Report
) -> Walkthrough | None:
    """None if the runner cannot record, or no line was run."""
    if not (recorder := recorder_in(runner)) or report.input is None:
        return None
    outline = Outline(plain_source(source))
    recordings = await record(recorder, outline, [report.input], MOST_LINES, MOST_LINES)
    if not recordings or not (run := recordings[0]).lines:
        return None
    moments = [
        Moment(line.number, InScope(run, index), line.printed, 0, 0)
        for index, line in enumerate(run.lines)
    ]
    never_run = () if run.is_cut else outline.runnable - {line.number for line in run.lines}
    return Walkthrough(moments, run.prints, frozenset(never_run), run.is_cut)

"""From findings to a walk through the solution's own run."""

from rollwork.checking.recording import InScope, Recorder
from rollwork.checking.report import Report
from rollwork.checking.walkthrough import Moment, Walkthrough
from rollwork.problems.kit import AnyKit
from rollwork.wrong_line.finder import MOST_LINES, find_lines


async def walk_through(kit: AnyKit, recorder: Recorder, report: Report) -> Walkthrough | None:
    def answer_in(expected: str, output: str) -> str:
        sieve = report.sieve
        return sieve.sift(expected, output).answer if sieve and sieve.is_needed else output

    found = await find_lines(kit, recorder, report.input or "", report.verdict, answer_in)
    shown = found.showing
    runs = (
        [shown.recording]
        if shown
        else await recorder.record([report.input or ""], MOST_LINES, MOST_LINES)
    )
    if not runs or not (run := runs[0]).lines:
        return None
    places = shown.places if shown and shown.places else [(0, 0)] * len(run.lines)
    moments = [
        Moment(line.number, InScope(run, at), line.printed, *places[at])
        for at, line in enumerate(run.lines)
    ]
    never_run = (
        () if run.is_cut else recorder.outline.runnable - {line.number for line in run.lines}
    )
    walk = Walkthrough(moments, run.prints, frozenset(never_run), run.is_cut)
    if report.verdict == "runtime-error":
        return walk._replace(moment=len(run.lines) - 1)
    if not shown or report.unstable:
        return walk
    line, finding = found.lines[0] if found.lines else (None, next(iter(found.remarks), None))
    return walk._replace(finding=finding, line=line, moment=shown.moment, states=shown.states)

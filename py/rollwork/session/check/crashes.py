"""Where a crash falls in the walkthrough of a run."""

from rollwork.checking.report import Report
from rollwork.checking.walkthrough import Walkthrough

_UNRECORDED = "<lambda>", "<genexpr>"
"""The only moment at the line of one of these is the one that made it."""


def ends_in_crash(walkthrough: Walkthrough, report: Report) -> bool:
    return report.verdict == "runtime-error" and not (walkthrough.is_cut or report.unstable)


def ending_at_crash(walkthrough: Walkthrough, report: Report) -> Walkthrough:
    """Without the callers' lines, which are recorded as the error passes through them."""
    if not ends_in_crash(walkthrough, report) or any(n in report.stderr for n in _UNRECORDED):
        return walkthrough
    moments = walkthrough.moments
    at_line = (at for at, moment in enumerate(moments) if moment.line == report.line)
    last = max(at_line, default=len(moments) - 1)
    return walkthrough._replace(moments=moments[: last + 1], moment=last)

"""Stepping through the user's own code, line by line."""

from collections.abc import Callable

from rollwork.sentences import tr
from rollwork.session.check.checker import Checked, Checker
from rollwork.web import dom
from rollwork.web.check import diff_marks
from rollwork.web.page import Page

_PRINTS_SHOWN = 2_000
_SHORT = 40


class WalkthroughView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._checker = checker
        page.on_click("line-back", lambda: self._go(lambda now: now - 1))
        page.on_click("line-forward", lambda: self._go(lambda now: now + 1))
        page.on("moment", "input", lambda event: self._go(lambda _: int(event.target.value)))

    @property
    def _stepping(self) -> Checked | None:
        """Only while its code is in the editor and its input is on the stage."""
        checked = self._checker.checked
        return (
            checked
            if checked and checked.stage.is_stepping and not self._checker.is_outdated
            else None
        )

    def _go(self, to: Callable[[int], int]) -> None:
        if checked := self._stepping:
            checked.stage.go_to_moment(to(checked.stage.moment))

    def marks(self) -> tuple[dict[int, str], int | None]:
        """What to mark in the editor, and the line to keep in view."""
        checked, stepping = self._checker.checked, self._stepping
        if not checked or self._checker.is_outdated:
            return {}, None
        result, walkthrough = checked.result, stepping and stepping.stage.walkthrough
        marks = dict.fromkeys(walkthrough.never_run, "never-run") if walkthrough else {}
        lines = result.lines if result.findings.lines or not result.stopped_at else []
        marks |= dict.fromkeys(lines[1:], "suspect") | dict.fromkeys(lines[:1], "fault")
        now = walkthrough.moments[checked.stage.moment].line if walkthrough else None
        if now:
            marks[now] = f"{marks.get(now, '')} now".strip()
        return marks, now or next(iter(result.lines), None)

    def render(self) -> None:
        checked = self._stepping
        walkthrough = checked and checked.stage.walkthrough
        dom.put("walkthrough", hidden=not walkthrough)
        if not (checked and walkthrough) or not dom.is_new(
            "moment", walkthrough, index := checked.stage.moment
        ):
            return
        moments = walkthrough.moments
        moment, before = moments[index], moments[max(index - 1, 0)]
        dom.put("moment", max=len(moments) - 1)
        dom.set_value(dom.by_id("moment"), index)
        is_last = index == len(moments) - 1
        if is_last and walkthrough.ends_in_crash:
            dom.put("moment-line", textContent=tr("Crashed at line {line}", line=moment.line))
        else:
            dom.put("moment-line", textContent=tr("After line {line}", line=moment.line))
        is_at_cut = walkthrough.is_cut and is_last
        dom.say("moment-note", tr("The recording ends here, at its limit.") if is_at_cut else None)
        lines = self._checker.code.text.split("\n")
        dom.put("moment-code", textContent="".join(lines[moment.line - 1 : moment.line]).strip())
        # The wrong variable goes first. Long values go last,
        # or they would push the counters out of view.
        showing = checked.result.findings.showing
        wrong = showing.variable if showing else ""
        variables = sorted(
            moment.variables.items(), key=lambda pair: (pair[0] != wrong, len(pair[1]) > _SHORT)
        )
        dom.by_id("variables").replaceChildren(
            *(_variable(name, value, before.variables.get(name, "")) for name, value in variables)
        )
        dom.say("printed", walkthrough.prints[: moment.printed][-_PRINTS_SHOWN:])
        dom.by_id("printed").scrollTop = _PRINTS_SHOWN * 100


def _variable(name: str, value: str, earlier: str) -> dom.Element:
    shown = [value] if value == earlier else diff_marks.nodes(diff_marks.changed(value, earlier))
    return dom.make("div", dom.make("dt", name), dom.make("dd", *shown))

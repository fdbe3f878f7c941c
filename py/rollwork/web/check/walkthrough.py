"""Stepping through the user's own code, line by line."""

from rollwork.checking.walkthrough import Walkthrough
from rollwork.sentences import tr
from rollwork.session.check.checker import Checker
from rollwork.session.check.crashes import ends_in_crash
from rollwork.web import dom
from rollwork.web.check import diff_marks
from rollwork.web.page import Page

_PRINTS_SHOWN = 2_000
_SHORT = 40


class WalkthroughView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._checker = checker
        page.on_click("line-back", lambda: checker.go_to_moment(checker.moment - 1))
        page.on_click("line-forward", lambda: checker.go_to_moment(checker.moment + 1))
        page.on("moment", "input", lambda event: checker.go_to_moment(int(event.target.value)))

    @property
    def _walkthrough(self) -> Walkthrough | None:
        """Only while its code is in the editor and its input is on the stage."""
        result = self._checker.result
        is_current = self._checker.is_on_stage and not self._checker.is_outdated
        found = result.walkthrough if result and is_current else None
        return found if found and found.moments else None

    def marks(self) -> tuple[dict[int, str], int | None]:
        """What to mark in the editor, and the line to keep in view."""
        result, walkthrough = self._checker.result, self._walkthrough
        line = result.report.line if result and not self._checker.is_outdated else None
        marks = dict.fromkeys(walkthrough.never_run, "never-run") if walkthrough else {}
        now = walkthrough.moments[self._checker.moment].line if walkthrough else None
        if now:
            marks[now] = "now"
        if line:
            marks[line] = "fault now" if line == now else "fault"
        return marks, now or line

    def render(self) -> None:
        walkthrough, index = self._walkthrough, self._checker.moment
        dom.put("walkthrough", hidden=walkthrough is None)
        if walkthrough is None or not dom.is_new("moment", walkthrough, index):
            return
        moments = walkthrough.moments
        moment, before = moments[index], moments[max(index - 1, 0)]
        dom.put("moment", max=len(moments) - 1)
        dom.set_value(dom.by_id("moment"), index)
        result, is_last = self._checker.result, index == len(moments) - 1
        if is_last and result and ends_in_crash(walkthrough, result.report):
            dom.put("moment-line", textContent=tr("Crashed at line {line}", line=moment.line))
        else:
            dom.put("moment-line", textContent=tr("After line {line}", line=moment.line))
        is_at_cut = walkthrough.is_cut and is_last
        dom.say("moment-note", tr("The recording ends here, at its limit.") if is_at_cut else None)
        lines = self._checker.code.text.split("\n")
        dom.put("moment-code", textContent="".join(lines[moment.line - 1 : moment.line]).strip())
        # Long values go last, or they would push the counters out of view.
        variables = sorted(moment.variables.items(), key=lambda pair: len(pair[1]) > _SHORT)
        dom.by_id("variables").replaceChildren(
            *(_variable(name, value, before.variables.get(name, "")) for name, value in variables)
        )
        dom.say("printed", walkthrough.prints[: moment.printed][-_PRINTS_SHOWN:])
        dom.by_id("printed").scrollTop = _PRINTS_SHOWN * 100


def _variable(name: str, value: str, earlier: str) -> dom.Element:
    shown = [value] if value == earlier else diff_marks.nodes(diff_marks.changed(value, earlier))
    return dom.make("div", dom.make("dt", name), dom.make("dd", *shown))

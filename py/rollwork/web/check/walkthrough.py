"""Stepping through the user's own code, line by line."""

from collections.abc import Callable

from rollwork.checking.findings import Blame
from rollwork.sentences import tr
from rollwork.session.check.checker import Checked, Checker
from rollwork.session.check.line_notes import line_notes
from rollwork.web import dom
from rollwork.web.check import diff_marks
from rollwork.web.page import Page
from rollwork.web.transport import TAKES_KEYS

_PRINTS_SHOWN = 2_000
_SHORT = 40


class WalkthroughView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker
        self._asked_for: tuple[int, int] | None = None
        """A line that the user has asked to see, and the moment that was in view."""
        page.on("finding", "click", self._ask_for_line)
        dom.listen(dom.document, "keydown", self._key)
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

    def _key(self, event: dom.Event) -> None:
        by = {"ArrowLeft": -1, "ArrowRight": 1}.get(getattr(event, "key", ""))
        is_ours = by and event.shiftKey and not dom.is_shortcut(event) and self._stepping
        if by and is_ours and not dom.closest(event, TAKES_KEYS):
            event.preventDefault()
            self._page.act(lambda: self._go(lambda now: now + by))

    def _ask_for_line(self, event: dom.Event) -> None:
        if (button := dom.closest(event, "button")) and (checked := self._checker.checked):
            self._asked_for = int(button.value), checked.stage.moment
            dom.is_new("marks")
            self._page.bring_into_view("editor")

    def note(self) -> Blame | None:
        """The sentence for the likeliest line. It stays while that line is being mended."""
        checked = self._checker.checked
        if not checked or checked.meant_for:
            return None
        return next(iter(line_notes(checked.result)), None)

    def marks(self) -> tuple[dict[int, str], int | None]:
        """What to mark in the editor, and the line to keep in view."""
        checked, stepping = self._checker.checked, self._stepping
        if not checked or checked.meant_for or self._checker.is_outdated:
            self._asked_for = None
            return {}, None
        result, walkthrough = checked.result, stepping and stepping.stage.walkthrough
        marks = dict.fromkeys(walkthrough.never_run, "never-run") if walkthrough else {}
        lines = [note.line for note in line_notes(result)]
        marks |= dict.fromkeys(lines[1:], "suspect") | dict.fromkeys(lines[:1], "fault")
        now = walkthrough.moments[checked.stage.moment].line if walkthrough else None
        if now:
            marks[now] = f"{marks.get(now, '')} now".strip()
        if self._asked_for and self._asked_for[1] == checked.stage.moment:
            return marks, self._asked_for[0]
        # The cause may lie far from where it shows, and comes first until the user steps.
        has_stepped = walkthrough and checked.stage.moment != walkthrough.first
        return marks, now if has_stepped or not lines else lines[0]

    def render(self) -> None:
        checked = self._stepping
        walkthrough = checked and checked.stage.walkthrough
        for name in "walkthrough", "line-keys":
            dom.put(name, hidden=not walkthrough)
        dom.put("legend", hidden=not (walkthrough and walkthrough.never_run))
        if walkthrough and dom.is_new("line keys", walkthrough):
            # Where the lines move the machine, its timeline is theirs too.
            has_steps = any(moment.step for moment in walkthrough.moments)
            dom.put("moment", hidden=has_steps)
            dom.by_id("step-keys" if has_steps else "moment-line").after(dom.by_id("line-keys"))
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
        wrong = showing.variable if showing and showing.input == walkthrough.input else ""
        variables = sorted(
            moment.variables.items(), key=lambda pair: (pair[0] != wrong, len(pair[1]) > _SHORT)
        )
        dom.by_id("variables").replaceChildren(
            *(_variable(name, value, before.variables.get(name, "")) for name, value in variables)
        )
        if wrong in moment.variables:
            dom.by_id("variables").firstChild.setAttribute("data-wrong", "")
        dom.say("printed", walkthrough.prints[: moment.printed][-_PRINTS_SHOWN:])
        dom.by_id("printed").scrollTop = _PRINTS_SHOWN * 100


def _variable(name: str, value: str, earlier: str) -> dom.Element:
    shown = [value] if value == earlier else diff_marks.nodes(diff_marks.changed(value, earlier))
    return dom.make("div", dom.make("dt", name), dom.make("dd", *shown))

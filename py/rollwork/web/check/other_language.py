"""The form for a program in any other language."""

from collections.abc import Callable

from rollwork.sentences import paragraph, tr
from rollwork.session.check.checker import Checker
from rollwork.web import dom, transfer
from rollwork.web.page import Page


class OtherLanguageForm:
    def __init__(self, page: Page, checker: Checker, compare: Callable[[], None]) -> None:
        self._page, self._checker, self._other = page, checker, checker.other
        self._compare = compare
        page.on("my-output", "input", lambda event: self._other.paste(event.target.value))
        page.on_click("compare", self._compare_output)
        page.on_click("other-changed", self._other.program_has_changed)
        page.on_click("other-same", self._keep_outputs)
        page.on_click("other-restart", self._other.start_over)
        page.on_click(
            "other-copy", lambda: transfer.copy(page, self._other.input, tr("Copied the input."))
        )

    def render(self) -> None:
        checker, other = self._checker, self._other
        dom.put("own-code", hidden=checker.is_other)
        dom.put("other", hidden=not checker.is_other)
        dom.by_id("other-language").checked = checker.is_other
        is_ready = other.problem is checker.code.problem
        if checker.is_other and not is_ready and checker.state == "idle":
            self._page.afterwards(lambda: self._page.act(self._compare))
        dom.put("other-input", textContent=other.input if is_ready else "")
        dom.set_value(dom.by_id("my-output"), other.output if is_ready else "")
        dom.say("other-advice", other.advice if is_ready else None)
        for name in "compare", "my-output", "other-copy", "other-restart":
            dom.put(name, disabled=not is_ready)
        dom.put("other-question", hidden=not (is_ready and other.has_failed))
        dom.put("other-same", hidden=not other.is_asking)
        question = tr("Have you changed your program since its wrong output?")
        right = tr("That output is right.") if other.is_asking else None
        dom.put("other-question-text", textContent=paragraph(right, question))

    def _keep_outputs(self) -> None:
        self._other.program_is_the_same()
        self._compare()

    def _compare_output(self) -> None:
        if self._other.output:
            self._other.submit()
            self._compare()
        else:
            # An empty box is more likely forgotten than meant.
            ask = tr("Paste your program’s output in this box, or a space if it prints nothing.")
            self._page.session.notices.say(ask)
        self._page.focus("my-output")

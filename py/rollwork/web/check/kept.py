"""The list of kept inputs, under a result."""

from rollwork.sentences import Sentence, tr
from rollwork.session.check.checker import Checker
from rollwork.session.check.kept import Kept
from rollwork.web import dom
from rollwork.web.page import Page

_LONGEST_LABEL = 60
_RESULTS: dict[str, tuple[str, Sentence]] = {
    "passed": ("✓", tr("Passed in the last check")),
    "failed": ("✗", tr("Failed in the last check")),
    "illegal": ("!", tr("The judge would not send this input, so it was not run")),
}
_NOT_RUN = "·", tr("Not run yet")


class KeptView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker
        self._shown: list[Kept] = []
        page.on_click("keep-input", checker.keep_own_input)
        page.on("kept-list", "click", self._click)

    def render(self) -> None:
        kept = None if self._checker.is_other else self._checker.kept
        self._shown = kept.all() if kept else []
        dom.put("kept", hidden=kept is None)
        dom.put("kept-none", hidden=bool(self._shown))
        dom.put("kept-illegal", hidden=all(each.result != "illegal" for each in self._shown))
        if dom.is_new("kept", self._shown):
            dom.by_id("kept-list").replaceChildren(
                *(_item(*each) for each in enumerate(self._shown))
            )

    def _click(self, event: dom.Event) -> None:
        button, kept, session = dom.closest(event, "button"), self._checker.kept, self._page.session
        if button is None or kept is None:
            return
        chosen = self._shown[int(button.value)]
        if button.name == "drop":
            kept.drop(chosen.input)
            session.notices.say(tr("Dropped that input."), tr("Undo"), lambda: kept.add(chosen))
            self._page.focus("keep-input")
        else:
            session.supply(chosen.input, self._checker.code.problem, "counterexample")


def _item(at: int, kept: Kept) -> dom.Element:
    sign, meaning = _RESULTS.get(kept.result, _NOT_RUN)
    lines = kept.input[: 4 * _LONGEST_LABEL].strip().split("\n")
    label, drop = " / ".join(lines)[:_LONGEST_LABEL] or "∅", tr("Drop this input")
    item = dom.make(
        "li",
        dom.make("span", sign, role="img", aria_label=meaning, title=meaning),
        dom.make("button", label, value=at, title=tr("Make it my input"), translate="no"),
        dom.make("button", "×", name="drop", value=at, title=drop, aria_label=drop),
    )
    if kept.result in ("passed", "failed"):
        item.dataset.result = kept.result
    return item

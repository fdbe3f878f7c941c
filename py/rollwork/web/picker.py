"""The choice of problem."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import Machine
from rollwork.sentences import Sentence, tr, translated
from rollwork.session.input import AUTO
from rollwork.web import dom
from rollwork.web.page import Page

_MACHINES: dict[Machine, Sentence] = {
    "dice": tr("Dice"),
    "gears": tr("Gears"),
    "boards": tr("Boards"),
}


class Picker:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._select = dom.by_id("problem")
        # Never offered. It has the value of the user's own choice, which stays as it is.
        self._demonstration = dom.make("option", hidden="", disabled="")
        page.on(self._select, "change", lambda _: page.session.pick(self._select.value))

    def render(self) -> None:
        session, now = self._session, self._session.input
        if dom.is_new("problems", passed := session.progress.passed):
            groups = []
            for machine, label in _MACHINES.items():
                members = (
                    (p.id, ticked(p.name) if p.id in passed else p.name)
                    for p in PROBLEMS.values()
                    if p.machine == machine
                )
                groups.append(dom.make("optgroup", *dom.make_options(members), label=label))
            self._select.replaceChildren(dom.by_id("auto"), *groups)
        demonstrated = session.demonstrated if session.mode == "check" and session.guest else None
        if dom.is_new("demonstrated", demonstrated, now.choice, passed):
            self._demonstration.remove()
            if demonstrated:
                title = tr("Demo: {problem}", problem=demonstrated.name)
                self._demonstration.textContent = translated(title)
                self._demonstration.value = now.choice
                self._select.prepend(self._demonstration)
            self._select.value = now.choice
        dom.set_value(self._select, now.choice)
        if now.choice == AUTO and now.document:
            dom.put("auto", textContent=tr("Auto: {problem}", problem=now.document.problem.name))
        elif now.suspect and not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: looks like {problem}", problem=now.suspect.name))
        elif not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: detect it from the input"))


def ticked(name: Sentence) -> Sentence:
    """For a problem that a solution of the user's has passed."""
    return tr("{problem} ✓", problem=name)

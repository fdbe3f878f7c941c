"""The choice of problem."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import Machine
from rollwork.sentences import Sentence, tr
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
        self._input = page.session.input
        self._select = dom.by_id("problem")
        page.on(self._select, "change", lambda _: page.session.pick(self._select.value))

    def render(self) -> None:
        now = self._input
        if dom.is_new("problems"):
            groups = []
            for machine, label in _MACHINES.items():
                members = ((p.id, p.name) for p in PROBLEMS.values() if p.machine == machine)
                groups.append(dom.make("optgroup", *dom.make_options(members), label=label))
            self._select.replaceChildren(dom.by_id("auto"), *groups)
        dom.set_value(self._select, now.choice)
        if now.choice == AUTO and now.document:
            dom.put("auto", textContent=tr("Auto: {problem}", problem=now.document.problem.name))
        elif now.suspect and not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: looks like {problem}", problem=now.suspect.name))
        elif not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: detect it from the input"))

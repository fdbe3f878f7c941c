"""The choice of problem."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import Machine
from rollwork.sentences import Sentence, tr, translated
from rollwork.session.input import AUTO
from rollwork.session.problem_ids import is_from_files, name_of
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
        self._kept: set[str] = set()
        self._names: dict[str, Sentence] = {}
        page.on(self._select, "change", lambda _: page.session.pick(self._select.value))

    def _from_files(self) -> list[tuple[str, Sentence]]:
        """The one that is open, those of this visit, and those with something in Recent."""
        session = self._session
        if dom.is_new("kept problems", session.recent.changes):
            self._kept = set(
                filter(is_from_files, {e.problem for e in session.recent.everything()})
            )
        if (problem := session.from_files) and problem.files.metadata.title:
            self._names[problem.id] = problem.name
        ids = filter(None, {session.input.files_id, *self._kept, *self._names})
        return [(id, self._names.get(id) or name_of(id)) for id in sorted(ids)]

    def render(self) -> None:
        session, now = self._session, self._session.input
        others, passed = self._from_files(), session.progress.passed
        if dom.is_new("problems", others, passed):
            groups = []
            for machine, label in _MACHINES.items():
                members = (
                    (p.id, _label(p.id, p.name, passed))
                    for p in PROBLEMS.values()
                    if p.machine == machine
                )
                groups.append(dom.make("optgroup", *dom.make_options(members), label=label))
            if others:
                options = dom.make_options((id, _label(id, name, passed)) for id, name in others)
                groups.append(dom.make("optgroup", *options, label=tr("Other problems")))
            self._select.replaceChildren(dom.by_id("auto"), *groups)
        demonstrated = session.demonstrated if session.mode == "check" and session.guest else None
        if dom.is_new("demonstrated", demonstrated, now.choice, others, passed):
            self._demonstration.remove()
            if demonstrated:
                title = tr("Demo: {problem}", problem=demonstrated.name)
                self._demonstration.textContent = translated(title)
                self._demonstration.value = now.choice
                self._select.prepend(self._demonstration)
            self._select.value = now.choice
        dom.set_value(self._select, now.choice)
        if now.choice == AUTO and now.document:
            detected = _label(now.document.problem.id, now.document.problem.name, passed)
            dom.put("auto", textContent=tr("Auto: {problem}", problem=detected))
        elif now.suspect and not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: looks like {problem}", problem=now.suspect.name))
        elif not now.is_being_typed:
            dom.put("auto", textContent=tr("Auto: detect it from the input"))


def _label(id: str, name: Sentence, passed: set[str]) -> Sentence:
    return tr("{problem} ✓", problem=name) if id in passed else name

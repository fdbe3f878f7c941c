"""The choice of problem."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import UndetectedError
from rollwork.problems.document import read_as
from rollwork.reading.errors import InputError
from rollwork.saving.drafts import Drafts
from rollwork.web import dom, toast
from rollwork.web.workspace import AUTO, Change, Workspace


class Picker:
    def __init__(self, workspace: Workspace, drafts: Drafts) -> None:
        self._workspace = workspace
        self._drafts = drafts
        self._select = dom.by_id("problem")
        for machine in dict.fromkeys(problem.machine for problem in PROBLEMS.values()):
            members = ((p.id, p.name) for p in PROBLEMS.values() if p.machine == machine)
            self._select.append(dom.make("optgroup", *dom.options(members), label=machine))
        workspace.listen(self._follow)
        dom.on(self._select, "change", lambda _: self._pick(self._select.value))

    def _follow(self, change: Change) -> None:
        workspace = self._workspace
        self._select.value = workspace.choice
        if not workspace.is_settled:
            return
        label = "Auto: detect it from the input"
        if workspace.choice == AUTO and workspace.document:
            label = f"Auto: {workspace.problem.name}"
        elif len(suspects := self._suspects()) == 1:
            label = f"Auto: looks like {PROBLEMS[suspects[0]].name}"
        self._select.options.item(0).textContent = label

    def _suspects(self) -> list[str]:
        error = self._workspace.error
        return [each.id for each in error.suspects] if isinstance(error, UndetectedError) else []

    def _pick(self, choice: str) -> None:
        workspace = self._workspace
        if choice == AUTO or choice in self._suspects() or self._fits(choice):
            workspace.edit(workspace.text, Change("replaced"), choice)
            return
        was_unread = workspace.error is not None
        draft = self._drafts.input(choice)
        text = draft or PROBLEMS[choice].examples[0].text
        workspace.edit(text, Change("replaced", is_supplied=not draft), choice)
        if was_unread:
            toast.say("Your text does not fit this problem. It is kept under Examples.")

    def _fits(self, choice: str) -> bool:
        """Lines left over are no sign of a fit: nearly anything starts with a number."""
        try:
            document = read_as(PROBLEMS[choice], self._workspace.text)
        except InputError:
            return False
        return self._workspace.problem.id == choice or document.rows_left <= document.rows_read

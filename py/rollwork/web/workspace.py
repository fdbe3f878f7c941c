"""The input text, and what it has been read as. Everything on the page follows from this."""

from collections.abc import Callable
from time import monotonic
from typing import Literal, NamedTuple

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.document import Document
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError
from rollwork.saving.history import History, State
from rollwork.web import dom

AUTO = "auto"

_PAUSE = 0.7
"""A pause in typing: errors wait for one, and one separates two steps of undo."""
SLOW_LENGTH = 100_000
"""From this length on, the page shows that it is working before it reads a text."""

Cause = Literal["typed", "replaced", "played", "undone", "restored", "linked"]


class Change(NamedTuple):
    cause: Cause
    case: int = 0
    step: int = 0
    caret: int = 0
    is_supplied: bool = False
    """Whether the text is the page's: an example, a random input or a counterexample."""
    then: Callable[[], object] | None = None
    """Called once the whole page has followed the change."""


class Workspace:
    def __init__(self) -> None:
        self.text = ""
        self.choice = AUTO
        self.document: Document | None = None
        self.error: InputError | None = None
        """There is neither a document nor an error while the text is blank, or being read."""
        self.problem: AnyProblem = next(iter(PROBLEMS.values()))
        """The last problem chosen, read or blamed. A half-typed line does not change it."""
        self.is_settled = True
        """False while a half-typed line may yet be finished, or a large input is being read."""
        self.history = History()
        self._listeners: list[Callable[[Change], object]] = []
        self._change = Change("restored")
        self._typed_at = 0.0
        self._patience = dom.Timer(self._settle)

    def listen(self, listener: Callable[[Change], object]) -> None:
        self._listeners.append(listener)

    def edit(self, text: str, change: Change, choice: str | None = None) -> None:
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        before, after = State(self.text, self.choice), State(text, choice or self.choice)
        is_same_burst = change.cause == "typed" and monotonic() - self._typed_at < _PAUSE
        if after != before and change.cause not in ("undone", "restored") and not is_same_burst:
            self.history.record(before)
        self._typed_at = monotonic() if change.cause == "typed" else -_PAUSE
        self.text, self.choice = after
        self._change = change
        self._patience.cancel()
        if len(text) < SLOW_LENGTH:
            self._read(change)
            return
        self.document, self.error, self.is_settled = None, None, False
        self._tell()
        dom.after_paint(lambda: self._read(change))

    def replace(
        self, text: str, problem: AnyProblem | None = None, change: Change | None = None
    ) -> None:
        """Put in a new input. If its problem is known, the picker is made to agree with it."""
        choice = None
        if problem and self.choice != problem.id:
            choice = AUTO if _is_detected_as(text, problem) else problem.id
        self.edit(text, change or Change("replaced"), choice)

    def supply(self, text: str, problem: AnyProblem | None = None) -> None:
        self.replace(text, problem, Change("replaced", is_supplied=True))

    def undo(self, *, redo: bool = False) -> None:
        travel = self.history.redo if redo else self.history.undo
        if state := travel(State(self.text, self.choice)):
            self.edit(state.text, Change("undone"), state.choice)

    def _read(self, change: Change) -> None:
        if change is not self._change:
            return
        self.document = self.error = None
        self.problem = PROBLEMS.get(self.choice, self.problem)
        try:
            if self.text and not self.text.isspace():
                self.document = read(self.text, PROBLEMS.get(self.choice))
                self.problem = self.document.problem
        except InputError as error:
            self.error = error
            suspects = error.suspects if isinstance(error, UndetectedError) else ()
            if len(suspects) == 1 and change.cause != "typed":
                self.problem = suspects[0]
        self.is_settled = not (self.error and change.cause == "typed")
        if not self.is_settled:
            self._patience.start(_PAUSE)
        self._tell()
        if change.then:
            change.then()

    def _settle(self) -> None:
        self.is_settled = True
        self._tell()

    def _tell(self) -> None:
        for listener in self._listeners:
            listener(self._change)


def _is_detected_as(text: str, problem: AnyProblem) -> bool:
    if len(text) >= SLOW_LENGTH:
        return False
    try:
        return read(text).problem is problem
    except InputError:
        return False

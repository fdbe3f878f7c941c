"""Which case and step are in view, and moving between them.

The step changes at once and the picture catches up. So a new command only has to drop the
animation under way, and fast clicks cannot leave the two apart.
"""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from pyodide.ffi import create_proxy

from rollwork.problems.document import Document
from rollwork.problems.trace import Step, Trace
from rollwork.web import dom
from rollwork.web.stage import Shot, Stage
from rollwork.web.workspace import Change, Workspace

_REST = 0.3
_REST_WITHOUT_MOTION = 1.0
_REWIND_HASTE = 2


class Feature(NamedTuple):
    """Something on the stage other than the input's own run."""

    title: str
    trace: Trace
    rival: Trace | None = None


class _Animation(NamedTuple):
    started: float
    seconds: float
    is_backwards: bool


class Player:
    def __init__(self, workspace: Workspace, stage: Stage) -> None:
        self.document: Document | None = None
        """The last that could be read. It stays in view, dimmed, while the text has an error."""
        self.case = self.step = 0
        self.trace: Trace | None = None
        self.feature: Feature | None = None
        self.is_playing = False
        self.speed = 1.0
        self._workspace = workspace
        self._stage = stage
        self._listeners: list[Callable[[], object]] = []
        self._animation: _Animation | None = None
        self._frame_request = 0
        self._on_frame = create_proxy(self._frame)
        self._rest = dom.Timer(self._play_on)
        workspace.listen(self._follow)

    @property
    def is_live(self) -> bool:
        """Whether what is in view is what the text says now."""
        return self.document is not None and self.document is self._workspace.document

    @property
    def is_inputs_run(self) -> bool:
        """Whether the steps are those of the input, alone or beside a rival."""
        return self.feature is None or self.feature.rival is not None

    @property
    def traces(self) -> list[Trace]:
        shown = self.feature[1:] if self.feature else (self.trace,)
        return [trace for trace in shown if trace]

    @property
    def last_step(self) -> int:
        return max((trace.steps for trace in self.traces), default=0)

    def current(self) -> list[Step]:
        return [trace.at(min(self.step, trace.steps)) for trace in self.traces]

    def listen(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def go_to_case(self, case: int, step: int = 0) -> None:
        self._load(case)
        self.go_to(step)

    def go_to_caret(self, offset: int) -> None:
        if self.document and self.is_live:
            case = self.document.case_at(offset)
            trace = self.trace if case == self.case and self.trace else self._load(case)
            self.feature = None
            self.go_to(self.document.step_at(offset, case, trace) if trace else 0)

    def go_to(self, step: int) -> None:
        self.is_playing = False
        self._move(step, animate=False)

    def step_by(self, steps: int) -> None:
        self.is_playing = False
        self._move(self.step + steps, animate=True)

    def toggle(self) -> None:
        if self.is_playing:
            self.go_to(self.step)
        elif self.last_step:
            self.is_playing = True
            if self.step == self.last_step:
                self._move(0, animate=False)
            else:
                self._play_on()

    def present(self, feature: Feature | None, step: int = 0) -> None:
        """Show a feature, arriving at `step` by its move; or with None, the input's own run."""
        self.feature = feature
        self.step = max(0, step - 1)
        self.step_by(step - self.step)

    def _follow(self, change: Change) -> None:
        document = self._workspace.document
        if document is None:
            if self._workspace.is_settled and not self._workspace.error:
                self.document = self.trace = self.feature = None
            self.go_to(self.step)
            return
        is_same_problem = self.document is not None and self.document.problem is document.problem
        self.document, self.trace = document, None
        if change.cause == "typed":
            self.go_to_caret(max(0, change.caret - 1))
        elif change.cause == "undone" and is_same_problem:
            self.go_to_case(self.case, self.step)
        elif change.cause == "played" and change.step == self.step + 1:
            self._load(change.case)
            self.step_by(1)
        else:
            self.go_to_case(change.case, change.step)

    def _load(self, case: int) -> Trace | None:
        self.feature = None
        if self.document and self.document.cases:
            self.case = max(0, min(case, len(self.document.cases) - 1))
            self.trace = self.document.problem.model.trace(self.document.cases[self.case])
        return self.trace

    def _play_on(self) -> None:
        self.is_playing = self.step < self.last_step
        self._move(self.step + 1, animate=True)

    def _move(self, step: int, *, animate: bool) -> None:
        previous, self.step = self.step, max(0, min(step, self.last_step))
        self._rest.cancel()
        dom.window.cancelAnimationFrame(self._frame_request)
        self._animation = None
        if animate and abs(self.step - previous) == 1 and not dom.prefers_stillness():
            is_backwards = self.step < previous
            self._stage.show(self._shots(max(self.step, previous)), float(is_backwards))
            seconds = self._stage.seconds / self.speed / (_REWIND_HASTE if is_backwards else 1)
            if seconds:
                self._animation = _Animation(monotonic(), seconds, is_backwards)
                self._frame_request = dom.window.requestAnimationFrame(self._on_frame)
        if not self._animation:
            self._arrive(_REST_WITHOUT_MOTION if self.step else _REST)
        self._tell()

    def _frame(self, _: float) -> None:
        if not self._animation:
            return
        started, seconds, is_backwards = self._animation
        done = (monotonic() - started) / seconds
        if done < 1:
            self._stage.paint(1 - done if is_backwards else done)
            self._frame_request = dom.window.requestAnimationFrame(self._on_frame)
            return
        self._animation = None
        was_playing = self.is_playing
        self._arrive(_REST)
        if self.is_playing != was_playing:
            self._tell()

    def _arrive(self, rest: float) -> None:
        self._stage.show(self._shots(self.step))
        self.is_playing &= self.step < self.last_step
        if self.is_playing:
            self._rest.start(rest / self.speed)

    def _shots(self, step: int) -> list[Shot]:
        return [
            Shot(
                trace.at(min(step, trace.steps)).scene,
                trace.at(step - 1).scene if 0 < step <= trace.steps else None,
            )
            for trace in self.traces
        ]

    def _tell(self) -> None:
        for listener in self._listeners:
            listener()

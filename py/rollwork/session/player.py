"""What is on the stage, and at which case and step.

The step changes at once and the picture catches up, so fast clicks cannot leave the two apart.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from rollwork.machines.board import Finish
from rollwork.problems.document import AnyDocument
from rollwork.problems.games import search_trace
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Step, Trace
from rollwork.sentences import Sentence, tr

View = Literal["route", "search"]

RIGHT_RUN = tr("The right run")


class WrongRun(NamedTuple):
    """A wrong run to set beside the right one."""

    title: Sentence
    trace_of: Callable[[int], Trace | None]
    """For each case."""
    mistake: str = ""
    states: str = ""
    """What a link needs to show it again."""


class TemporaryView(NamedTuple):
    """Something on the stage other than the input's own run."""

    title: Sentence
    document: AnyDocument
    trace: Trace | None = None
    """In place of the document's."""
    wrong_run: WrongRun | None = None
    presented: Trace | None = None
    """In place of `trace` in Present, if that gives the answer away even on its last step."""
    finish: Finish | None = None
    """The finishing rule that `trace` was worked out for, if the user can change that."""


class Player:
    def __init__(self) -> None:
        self.own: AnyDocument | None = None
        """The last input that could be read. It stays, dimmed, while the text has an error."""
        self.temporary_view: TemporaryView | None = None
        self.view: View = "route"
        self.traces: list[Trace] = []
        self.case = self.step = 0
        self.came_from: int | None = None
        """The step before or after this one, if the move between them is to be animated."""
        self.is_playing = False
        self.is_placed = False
        """Whether the user has chosen this step, and so means a move to replace the later ones."""
        self.is_presenting = False
        self.speed = 1.0
        self._own_place = 0, 0, False

    @property
    def document(self) -> AnyDocument | None:
        return self.temporary_view.document if self.temporary_view else self.own

    @property
    def last_step(self) -> int:
        return max((trace.steps for trace in self.traces), default=0)

    @property
    def can_search(self) -> bool:
        return bool(self.document and self.document.problem.asks_fewest_rolls)

    @property
    def is_searching(self) -> bool:
        return self.can_search and self.view == "search" and len(self.traces) == 1

    @property
    def hides_answer(self) -> bool:
        return self.is_presenting and self.step < self.last_step

    @property
    def hides_length(self) -> bool:
        """Whether the number of steps would give the answer away."""
        is_own_route = self.temporary_view and self.temporary_view.presented
        return self.hides_answer and self.can_search and not is_own_route

    @property
    def wrong_run_title(self) -> Sentence:
        return (
            self.temporary_view.wrong_run.title
            if self.temporary_view and self.temporary_view.wrong_run
            else Sentence()
        )

    @property
    def captions(self) -> list[Sentence]:
        captions = [step.caption for step in self.steps_at(self.step)]
        if len(captions) < 2:
            return captions
        if captions[0] == captions[1]:
            return [tr("{run}: {caption}", run=tr("Both runs"), caption=captions[0])]
        pairs = zip((RIGHT_RUN, self.wrong_run_title), captions, strict=True)
        return [tr("{run}: {caption}", run=run, caption=caption) for run, caption in pairs]

    def steps_at(self, step: int) -> list[Step]:
        """That step of each run in view."""
        presented = self.is_presenting and self.temporary_view and self.temporary_view.presented
        traces = [presented] if presented else self.traces
        steps = [trace.at(min(step, trace.steps)) for trace in traces]
        if presented or (self.is_presenting and self.can_search and step < self.last_step):
            return [_without_the_fewest(each, is_first=not step) for each in steps]
        return steps

    def show_own(self, document: AnyDocument | None, case: int = 0, step: int = 0) -> None:
        self.own, self.temporary_view = document, None
        self._load(case, step)

    def show(self, temporary_view: TemporaryView, case: int = 0, step: int = 0) -> None:
        """It arrives at `step` by that step's move."""
        if self.temporary_view is None:
            self._own_place = self.case, self.step, self.is_placed
        self.temporary_view = temporary_view
        self._load(case, step)
        self.animate_arrival()

    def close_temporary_view(self) -> None:
        if self.temporary_view:
            case, step, is_placed = self._own_place
            self.show_own(self.own, case, step)
            self.is_placed = is_placed

    def set_view(self, view: View) -> None:
        if self.temporary_view and self.temporary_view.trace:
            self.close_temporary_view()
        self.view = view
        self._load(self.case, 0)

    def go_to_case(self, case: int) -> None:
        if self.temporary_view and self.temporary_view.trace:
            self.close_temporary_view()
        self._load(case, 0)

    def go_to_caret(self, offset: int) -> None:
        if self.own and not self.temporary_view and not self.is_searching:
            if (case := self.own.case_at(offset)) != self.case:
                self._load(case, 0)
            self.go_to(self.own.step_at(offset, case, self.traces[0]))

    def go_to(self, step: int, *, animate: bool = False) -> None:
        previous, self.step = self.step, max(0, min(step, self.last_step))
        self.came_from = previous if animate and abs(self.step - previous) == 1 else None
        self.is_placed |= self.step != previous
        self.is_playing = False

    def step_by(self, steps: int) -> None:
        self.go_to(self.step + steps, animate=True)

    def animate_arrival(self) -> None:
        self.came_from = self.step - 1 if self.step else None

    def toggle(self) -> None:
        if self.is_playing:
            self.go_to(self.step)
        elif self.step < self.last_step:
            self.play_on()
        else:
            self.go_to(0)
            self.is_playing = self.last_step > 0

    def replay(self) -> None:
        """Play from the step before this one, or from the start."""
        self.go_to(self.step - 1)
        self.play_on()

    def play_on(self) -> None:
        """The stage calls this when it has shown a step for long enough."""
        was_short_of_the_end = self.step < self.last_step
        self.step_by(1)
        self.is_playing = was_short_of_the_end

    def _load(self, case: int, step: int) -> None:
        document, temporary_view = self.document, self.temporary_view
        self.traces = []
        if document and document.cases:
            self.case = case = max(0, min(case, len(document.cases) - 1))
            problem, cases = document.problem, document.cases
            wrong_run = (
                temporary_view.wrong_run.trace_of(case)
                if temporary_view and temporary_view.wrong_run
                else None
            )
            if temporary_view and temporary_view.trace:
                self.traces = [temporary_view.trace]
            elif problem.game and self.can_search and self.view == "search" and not wrong_run:
                self.traces = [search_trace(problem.game(cases[case]))]
            else:
                self.traces = [problem.model.trace(cases[case]), *filter(None, [wrong_run])]
        self.go_to(step)
        self.is_placed = False


def _without_the_fewest(step: Step, *, is_first: bool) -> Step:
    scene = step.scene._replace(facts=()) if isinstance(step.scene, BoardScene) else step.scene
    caption = tr("How few rolls reach the goal?") if is_first else step.caption
    return step._replace(scene=scene, caption=caption)

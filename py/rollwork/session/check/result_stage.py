"""What a result puts on the stage, and stepping through the code in time with it."""

from typing import NamedTuple

from rollwork.checking.result import Result
from rollwork.checking.walkthrough import Walkthrough
from rollwork.problems.document import read_as
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence, tr
from rollwork.session.check import wrong_runs
from rollwork.session.player import TemporaryView
from rollwork.session.session import Session

_LONGEST_SHOWN = 100_000


class _View(NamedTuple):
    temporary_view: TemporaryView
    place: tuple[int, int]


class ResultStage:
    """There are up to two runs to see: the counterexample, and the one that the code is stepped
    through, whose input may show the bug more clearly."""

    def __init__(self, session: Session, problem: AnyProblem | None, result: Result) -> None:
        self._session, self._player, self._problem = session, session.player, problem
        self._failing: _View | None = None
        self._stepped: _View | None = None
        self._seen = 0, 0
        """Where the stage was when the code last agreed with it."""
        self.walkthrough: Walkthrough | None = None
        self.moment = 0
        """The place in the walkthrough."""
        if problem and (run := result.counterexample) and len(run.input) < _LONGEST_SHOWN:
            self._failing = self._view(tr("The input that it fails on"), run.input, result)

    @property
    def has_failure(self) -> bool:
        return self._failing is not None

    @property
    def is_in_view(self) -> bool:
        """Whether the stage shows one of its runs, or the page's input if it has none."""
        temporary_views = [view.temporary_view for view in (self._failing, self._stepped) if view]
        shown = self._player.temporary_view
        return any(shown is each for each in temporary_views) if temporary_views else shown is None

    @property
    def is_stepping(self) -> bool:
        return (
            self._stepped is not None
            and self._player.temporary_view is self._stepped.temporary_view
        )

    def add_walkthrough(self, result: Result) -> None:
        walk, run, showing = result.walkthrough, result.counterexample, result.findings.showing
        if self.walkthrough or not (walk and run and self._failing and self._problem):
            return
        was_in_view, self.walkthrough, view = self.is_in_view, walk, self._failing
        if walk.input != run.input:
            view = self._view(tr("An input on which the bug is easy to see"), walk.input, result)
        self.moment = walk.first
        if not (result.findings.lines or walk.ends_in_crash):
            at_line = (
                at for at, each in enumerate(walk.moments) if each.line == result.outcome.line
            )
            self.moment = max(at_line, default=walk.first)
        if showing and showing.states and showing.input == walk.input:
            # A known mistake acts its run out, but of a search it shows only the route.
            acted = None if self._problem.asks_fewest_rolls else view.temporary_view.wrong_run
            wrong_run = acted or wrong_runs.with_own_states(
                view.temporary_view.document, showing.states
            )
            view = _View(view.temporary_view._replace(wrong_run=wrong_run), self._place)
        self._stepped = view
        if walk.input == run.input:
            self._failing = view
        self._seen = view.place
        if was_in_view:
            self.show()

    def show(self, *, failing: bool = False) -> None:
        """The user's input stays as it is."""
        view = self._failing if failing else self._stepped or self._failing
        if view and self._session.mode == "check":
            self._player.show(view.temporary_view, *view.place)

    def close(self) -> None:
        if self.is_in_view:
            self._player.close_temporary_view()

    def go_to_moment(self, index: int) -> None:
        if self.walkthrough and self._stepped:
            self.moment = max(0, min(index, len(self.walkthrough.moments) - 1))
            case, step = self._place
            if not self.is_stepping or self._player.case != case:
                self._player.show(self._stepped.temporary_view, case, step)
            elif self._player.step != step:
                self._player.go_to(step, animate=True)
            self._seen = self._player.case, self._player.step

    def follow_player(self) -> None:
        """When the stage moves, the code goes to where that step has just been taken."""
        place = self._player.case, self._player.step
        if self.walkthrough and self._stepped and self.is_stepping and place != self._seen:
            self._seen, moments = place, self.walkthrough.moments
            first = moments[self.walkthrough.first]
            if place == (first.case, first.step):
                self.moment = self.walkthrough.first
            elif any(moment.step for moment in moments):
                reached = (at for at, each in enumerate(moments) if (each.case, each.step) <= place)
                self.moment = max(reached, default=0)

    @property
    def _place(self) -> tuple[int, int]:
        assert self.walkthrough
        moment = self.walkthrough.moments[self.moment]
        return moment.case, moment.step

    def _view(self, title: Sentence, text: str, result: Result) -> _View:
        assert self._problem
        document, mistake = read_as(self._problem, text), result.mistakes.whole
        found = (
            wrong_runs.with_mistake(document, f"{mistake.id}.{mistake.form}") if mistake else None
        )
        wrong_run, place = found or (None, (0, 0))
        return _View(TemporaryView(title, document, wrong_run=wrong_run), place)

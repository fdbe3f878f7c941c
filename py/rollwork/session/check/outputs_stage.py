"""The stage of a problem that has no machine: the input and the two outputs, which stand still."""

from rollwork.checking.result import Result
from rollwork.session.check.result_stage import ResultStage


class OutputsStage(ResultStage):
    @property
    def is_in_view(self) -> bool:
        return self._session.mode == "check"

    @property
    def is_stepping(self) -> bool:
        return self.is_in_view and self.walkthrough is not None

    def add_walkthrough(self, result: Result) -> None:
        if (walk := result.walkthrough) and not self.walkthrough:
            self.walkthrough, self.moment = walk, walk.first

    def go_to_moment(self, index: int) -> None:
        if self.walkthrough:
            self.moment = max(0, min(index, len(self.walkthrough.moments) - 1))

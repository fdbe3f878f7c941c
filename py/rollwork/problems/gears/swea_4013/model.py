"""The rules of SWEA 4013."""

from collections.abc import Sequence

from rollwork.problems.gears.model import GearModel, Turns


class _NumberedAnswers(GearModel):
    def output(self, cases: Sequence[Turns]) -> str:
        return "".join(f"#{number} {self.answer(case)}" for number, case in enumerate(cases, 1))


MODEL = _NumberedAnswers()

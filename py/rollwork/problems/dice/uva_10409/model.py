"""The rules of UVa 10409."""

from rollwork.machines.die import Die
from rollwork.problems.dice.top_face import Rolls, TopFaceModel
from rollwork.reading.source import Place

START = Die(top=1, bottom=6, north=2, south=5, east=4, west=3)


class _UntilZero(TopFaceModel):
    def answer(self, case: Rolls) -> str:
        return super().answer(case) if case.moves else ""


MODEL = _UntilZero(Place, pips=True)

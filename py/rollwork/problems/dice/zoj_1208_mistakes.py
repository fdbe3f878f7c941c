"""Known mistakes in ZOJ 1208."""

from collections.abc import Sequence
from functools import reduce

from rollwork.machines.die import OPPOSITES, Cell, Die, Face, Move, neighbour
from rollwork.problems.dice.zoj_1208 import RollTheDie, Walk
from rollwork.problems.legacy import UNKNOWN, Mistake, Trace


class _Swapped(RollTheDie):
    """Takes some moves for their opposites: when tipping the die, when moving it, or both."""

    def __init__(self, *, faces: str = "", position: str = "") -> None:
        self._faces = faces
        self._position = position

    def tip(self, die: Die, move: Move) -> Die:
        return die.roll(OPPOSITES[move] if move in self._faces else move)

    def advance(self, cell: Cell, move: Move) -> Cell:
        return neighbour(cell, OPPOSITES[move] if move in self._position else move)


class _Accepting(RollTheDie):
    """Rolls an impossible die. The faces that a program then ends with are anyone's guess."""

    def __init__(self, *, equal: bool = False, opposite: bool = False) -> None:
        self._equal = equal
        self._opposite = opposite

    def _accepts(self, top: Face, front: Face) -> bool:
        return (self._equal and top == front) or (self._opposite and top + front == 7)

    def start(self, top: Face, front: Face) -> Die | None:
        if self._accepts(top, front):
            return Die(top, 7 - top, 7 - front, front, east=0, west=0)
        return super().start(top, front)

    def answer(self, case: Walk, origin: Cell = (0, 0)) -> str:
        if not self._accepts(case.top, case.front):
            return super().answer(case)
        return (
            " ".join([self.initial % (case.top, case.front), *case.moves])
            + self.final.replace("%2d", UNKNOWN)
            + self.position % reduce(neighbour, case.moves, origin)
        )


class _CarriesPosition(RollTheDie):
    def _origins(self, cases: Sequence[Walk]) -> list[Cell]:
        origins = [(0, 0)]
        for top, front, moves in cases:
            origins.append(reduce(neighbour, moves if self.start(top, front) else "", origins[-1]))
        return origins

    def output(self, cases: Sequence[Walk]) -> str:
        return self.opening + "".join(map(self.answer, cases, self._origins(cases))) + self.closing

    def trace_among(self, cases: Sequence[Walk], index: int) -> Trace:
        return self.trace(cases[index], self._origins(cases)[index])


class _FirstLineOnly(RollTheDie):
    def output(self, cases: Sequence[Walk]) -> str:
        return super().output(cases[:1])


class _Misprinted(RollTheDie):
    """Prints with some pieces of the templates replaced."""

    def __init__(self, *replacements: tuple[str, str]) -> None:
        for old, new in replacements:
            for template in "opening", "closing", "refusal", "initial", "final", "position":
                setattr(self, template, getattr(self, template).replace(old, new))


def mistakes() -> Sequence[Mistake]:
    no_opening, no_closing = (RollTheDie.opening, ""), (RollTheDie.closing, "")
    return [
        Mistake(
            "mirror-image",
            "Your die is a mirror image: east and west are swapped.",
            "With 1 on top and 2 in front, which face is on the right? Which comes up going east?",
            _Swapped(faces="EW"),
            _Swapped(faces="EW", position="EW"),
        ),
        Mistake(
            "north-south",
            "North and south are swapped.",
            "The front faces south. Tip a real die away from you: which face comes up?",
            _Swapped(faces="NS"),
            _Swapped(faces="NS", position="NS"),
        ),
        Mistake(
            "sign-of-y",
            "The sign of y is reversed.",
            "Rows of an array grow downwards, but this floor is a graph: look at what N does to y.",
            _Swapped(position="NS"),
        ),
        Mistake(
            "opposite-faces",
            "A die with opposite faces on top and in front is not refused.",
            "Two different faces can still fail to share an edge.",
            _Accepting(opposite=True),
        ),
        Mistake(
            "equal-faces",
            "A die with equal faces on top and in front is not refused.",
            "Opposite faces are not the only pair that no die can show.",
            _Accepting(equal=True),
        ),
        Mistake(
            "nothing-refused",
            "Impossible dice are not refused, whether their faces are equal or opposite.",
            "Before rolling, ask whether the two faces can share an edge.",
            _Accepting(equal=True, opposite=True),
        ),
        Mistake(
            "position-carried",
            "The position is carried over from one line to the next.",
            "Every line is a case of its own. Where do x and y get their first values?",
            _CarriesPosition(),
        ),
        Mistake(
            "first-line-only",
            "Only the first line of the input is read.",
            "Nothing says how many cases there are: they go on until the input ends.",
            _FirstLineOnly(),
        ),
        Mistake(
            "field-widths",
            "The numbers are printed with the wrong field widths.",
            "Count the columns from each = to the end of its number, for faces and coordinates.",
            *(
                _Misprinted(("%2d", face), ("%4d", coordinate))
                for face in ("%2d", "%d", " %2d")
                for coordinate in ("%4d", "%d", " %d", "%3d", " %4d")
                if (face, coordinate) != ("%2d", "%4d")
            ),
        ),
        Mistake(
            "no-first-line",
            "The first line of the output is missing.",
            "Something is printed once, before any case.",
            _Misprinted(no_opening),
        ),
        Mistake(
            "no-last-line",
            "The last line of the output is missing.",
            "Something is printed once, after all cases.",
            _Misprinted(no_closing),
        ),
        Mistake(
            "no-frame",
            "The first and the last line of the output are both missing.",
            "The cases are framed by two fixed lines.",
            _Misprinted(no_opening, no_closing),
        ),
        Mistake(
            "no-blank-line",
            "The blank line before a case is missing.",
            "Look at what comes before each report, for valid and invalid dice alike.",
            _Misprinted(("\nIn", "In")),
            _Misprinted(("\nInvalid", "Invalid")),
            _Misprinted(("\nInitial", "Initial")),
        ),
    ]

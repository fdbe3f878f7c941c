"""What the problems that roll a die and ask only for its top face have in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from rollwork.machines.die import MOVES, NAMES, OPPOSITES, Die, neighbour
from rollwork.problems.controls import Action, Control
from rollwork.problems.dice.rolling import (
    FACE_COLUMNS,
    ROLL_PAD,
    mirrored,
    rolled,
    trail_to,
    visible_faces,
)
from rollwork.problems.legacy import Mistake, Problem, Step, Trace
from rollwork.problems.scenes import DieScene
from rollwork.reading.errors import counted
from rollwork.reading.source import Place

RULES = (
    "Each roll tips the die over a bottom edge. The front faces south, so north brings the front "
    "to the top, and east brings the left face to the top."
)


class Rolls(NamedTuple):
    die: Die
    moves: str


class TopFaceProblem(Problem[Rolls]):
    machine = "Dice"
    pips: bool

    def __init__(self, misread: Callable[[Die], Die] = lambda die: die, swapped: str = "") -> None:
        """A mistaken form starts from another die, or takes some moves for their opposites."""
        self._misread = misread
        self._taken_as = {ord(move): OPPOSITES[move] for move in swapped}

    @abstractmethod
    def place(self, step: int) -> Place: ...

    def answer(self, case: Rolls) -> str:
        return f"{rolled(self._misread(case.die), case.moves.translate(self._taken_as)).top}\n"

    def trace(self, case: Rolls) -> Trace:
        moves = case.moves.translate(self._taken_as)
        dice = list(accumulate(moves, Die.roll, initial=self._misread(case.die)))
        cells = list(accumulate(moves, neighbour, initial=(0, 0)))

        def at(step: int) -> Step:
            die = dice[step]
            move = moves[step - 1] if step else None
            if move:
                caption = f"Roll {NAMES[move]}: {die.top} comes to the top."
                if step == len(moves):
                    caption += " That is the answer."
            else:
                caption = (
                    f"Start with {die.top} on top, {die.south} in front and {die.east} on the "
                    f"right: {counted(len(moves), 'roll')} to go."
                )
            scene = DieScene(die, trail_to(cells, step), move, self.pips)
            row = case.moves[step - 1] if step else "", *visible_faces(die)
            return Step(scene, caption, row, self.place(step))

        return Trace(len(moves), ("Move", *FACE_COLUMNS), at)

    def controls(self, case: Rolls) -> Sequence[Control]:
        return (ROLL_PAD,)

    def play(self, case: Rolls, step: int, action: Action) -> tuple[Rolls, int]:
        return Rolls(case.die, case.moves[:step] + MOVES[action.args[0]]), step + 1

    def mistakes(self) -> Sequence[Mistake]:
        """The top face cannot tell a swapped move from a swapped pair of faces at the start."""
        variant = type(self)
        return [
            Mistake(
                "east-west",
                "East and west are swapped, in the rolls or on the starting die.",
                "Tip a real die to your right. Which side did the new top face come from?",
                variant(swapped="EW"),
                variant(mirrored),
            ),
            Mistake(
                "north-south",
                "North and south are swapped, in the rolls or on the starting die.",
                "The front faces south. Tip a real die away from you: which face comes up?",
                variant(swapped="NS"),
            ),
            Mistake(
                "reversed",
                "Every roll goes the opposite way, or the die starts half a turn round.",
                "When a die rolls east, does its east face go up or down?",
                variant(swapped=MOVES),
            ),
        ]

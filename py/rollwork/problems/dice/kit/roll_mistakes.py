"""Known mistakes in tipping a die, which any problem that rolls one can show."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import TypeVar

from rollwork.machines.die import MOVES, NAMES, OPPOSITES, Cell, Die, Move
from rollwork.problems.dice.rolling import Roll, rolled
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import one_end_skipped
from rollwork.problems.models import Case, Model
from rollwork.sentences import tr

Lying = TypeVar("Lying", Die, Cell)

_SIDES = Die(*range(6))
"""Each side shows its own index. Once tipped, it says where every face came from."""


def reversing(moves: str, rule: Callable[[Lying, Move], Lying]) -> Callable[[Lying, Move], Lying]:
    """The rule, with these moves taken for their opposites."""
    return lambda before, move: rule(before, OPPOSITES[move] if move in moves else move)


def _tipping(move: Move, sources: Die) -> Roll:
    """The right rolls, but for one, which takes each face from the side that `sources` has."""
    return lambda die, way: Die(*map(die.__getitem__, sources)) if way == move else die.roll(way)


def _slips(move: Move) -> Iterator[Die]:
    """No roll or a roll about the other axis; then, for each face that moves, and for it and its
    opposite together, one left as it was or copied from a face that has been overwritten."""
    right = _SIDES.roll(move)
    yield _SIDES
    yield from (_SIDES.roll(way) for way in MOVES if way not in (move, OPPOSITES[move]))
    moving = [side for side in _SIDES if right[side] != side]
    for wrong in (*({side} for side in moving), set(moving[:2]), set(moving[2:])):
        yield Die(*(side if side in wrong else right[side] for side in _SIDES))
        yield Die(*(right[right[side]] if side in wrong else right[side] for side in _SIDES))


def one_roll_wrong(
    under: Callable[[Roll], Model[Case]], *, backwards: bool = True
) -> list[Mistake[Case]]:
    """`under` gives the model with another roll. `backwards` is whether a roll that tips the faces
    like its opposite can be told from that one tipping them like it."""
    return [
        Mistake(
            f"roll-{name}",
            tr("A roll {way} moves the faces wrongly. The other rolls are right.", way=NAMES[move]),
            tr("Follow that roll on a real die. Is each of the four faces read before it changes?"),
            *([under(reversing(move, Die.roll))] if backwards else []),
            *(under(_tipping(move, sources)) for sources in _slips(move)),
            beside_others=tr("A roll {way} moves the faces wrongly.", way=NAMES[move]),
        )
        for move, name in zip(MOVES, ("north", "south", "east", "west"), strict=True)
    ]


def move_skipped(
    model: Model[Case], keep: Callable[[Case, slice], Case], *others: Model[Case]
) -> Mistake[Case]:
    return Mistake(
        "move-skipped",
        tr("The first or the last move is skipped."),
        tr("How many times does your loop run when there is one move?"),
        *one_end_skipped(model, keep),
        *others,
    )


def spin_forgotten(under: Callable[[Roll], Model[Case]], start: Die) -> Mistake[Case]:
    """Each face on top stands for the die as the fewest rolls leave it, from the start or from the
    start upside down. The faces of `start` must all differ."""

    def roll(home: str, upside_down: str, die: Die, move: Move) -> Die:
        lying = (rolled(start, home + route) for route in ("", *MOVES, upside_down))
        return next(each for each in lying if each.top == die.roll(move).top)

    tables = [(home, over) for over in ("NN", "EE") for home in ("", over)]
    return Mistake(
        "spin-forgotten",
        tr("The die is taken to lie one way only for each top face: its spin is forgotten."),
        tr("Roll a real die north, east and south. Is the top face enough to tell its sides?"),
        *(under(cache(partial(roll, *table))) for table in tables),
    )

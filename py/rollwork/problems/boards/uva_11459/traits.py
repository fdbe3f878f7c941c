"""What happens in the right run of some inputs of UVa 11459 and not of others."""

from collections.abc import Iterator

from rollwork.machines.board import Game, Match, Move
from rollwork.problems.boards.kit.traits import MOVES, SECOND_CASE, BoardTests, of_cases, of_parts
from rollwork.problems.boards.uva_11459.model import MODEL
from rollwork.problems.kit import Trait
from rollwork.sentences import tr


def _moves_of_all(case: Match) -> Iterator[Move]:
    """Each different move, once."""
    played, game = MODEL.play(case), Game(dict(case.jumps))
    turns = set(zip(played.log[: played.turns], case.rolls, strict=False))
    return (MODEL.move(game, *turn) for turn in turns)


_TURNS: BoardTests[Match] = {
    tr("rolls are left after a win"): lambda case: MODEL.play(case).turns < len(case.rolls),
    tr("there is more than one player"): lambda case: case.players > 1,
    tr("a player never gets to roll"): lambda case: MODEL.play(case).turns < case.players,
    tr("a player rolls a second time"): lambda case: MODEL.play(case).turns > case.players,
    tr("there are more than 100 players"): lambda case: case.players > 100,
    tr("there are more than 1,000 players"): lambda case: case.players > 1_000,
}
TRAITS: list[Trait[Match]] = [
    *of_parts(_moves_of_all, MOVES),
    *of_cases(_TURNS),
    Trait(SECOND_CASE, lambda cases: len(cases) > 1),
]

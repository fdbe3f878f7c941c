"""A token's move, in words and as named values."""

from rollwork.machines.board import Game, Jump, Move
from rollwork.problems.trace import Name, Value
from rollwork.sentences import Sentence, tr, trc, trn

SQUARE = Name("square", tr("Ends on"))
_MOVE = (
    Name("roll", trc("the number rolled", "Roll")),
    Name("from", tr("From")),
    Name("landed", tr("Lands on")),
)


def count_ladders(number: int) -> Sentence:
    return trn("{count:,} ladder", "{count:,} ladders", number)


def count_snakes(number: int) -> Sentence:
    return trn("{count:,} snake", "{count:,} snakes", number)


def count_rolls(number: int) -> Sentence:
    return trn("{count:,} roll", "{count:,} rolls", number)


def name_of(jump: Jump) -> Sentence:
    return tr("ladder") if jump.is_ladder else tr("snake")


def move_event(move: Move | None) -> dict[Name, Value]:
    values = (move.roll, move.start, move.landed) if move else (None, None, None)
    return dict(zip(_MOVE, values, strict=True))


def describe_start(game: Game) -> Sentence:
    if game.start:
        return tr("The token starts on {square}.", square=game.start)
    return tr("The token starts off the board, on 0.")


def describe_move(move: Move, game: Game, *, won: bool) -> Sentence:
    said = move._asdict()
    if move.roll and move.start == move.landed == move.end < game.goal:
        return tr("A roll of {roll}: too far, so the token stays on {start}.", **said)
    if move.end < move.landed:
        return tr(
            "A roll of {roll}: from {start} to {landed}, then down the snake to {end}.", **said
        )
    if move.end > move.landed and won:
        return tr(
            "A roll of {roll}: from {start} to {landed}, then up the ladder to {end}, which wins.",
            **said,
        )
    if move.end > move.landed:
        return tr(
            "A roll of {roll}: from {start} to {landed}, then up the ladder to {end}.", **said
        )
    if not won:
        return tr("A roll of {roll}: from {start} to {end}.", **said)
    if move.end == game.goal:
        return tr("A roll of {roll}: from {start} to {end}, which wins.", **said)
    return tr(
        "A roll of {roll}: from {start} to {end}, past {goal}: a win.", goal=game.goal, **said
    )

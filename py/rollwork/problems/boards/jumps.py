"""What the board problems have in common: telling moves, and editing and making up jumps."""

from collections.abc import Iterator, Sequence
from random import Random, choice

from rollwork.machines.board import FACES, Game, Jump, Move, Roll, Square
from rollwork.problems.controls import Action, Button, Control, Field, RefusedError
from rollwork.problems.generators.cuts import lower, with_one_changed
from rollwork.reading.reader import Line

MOVE_COLUMNS = ("Roll", "From", "Lands on", "Ends on")
FROM_THE_START = "a jump starts on 1; no roll lands there to take it"
FROM_THE_GOAL = "no jump can start on {}, where the game ends"

_AT_RANDOM = 0
_MOST_LISTED = 400
_FEW = 4

ROLL_PAD = Control(
    "roll",
    "Roll",
    buttons=[
        Button("Any", (_AT_RANDOM,), "Roll any face, at random", key="R"),
        *(Button(str(face), (face,), f"Roll {face}", key=str(face)) for face in FACES),
    ],
)


def chosen_roll(action: Action) -> Roll:
    """The face that a press on `ROLL_PAD` asks for."""
    return choice(FACES) if action.args[0] == _AT_RANDOM else action.args[0]


def move_cells(move: Move) -> tuple[int, ...]:
    return move.roll, move.start, move.landed, move.end


def describe_move(move: Move, game: Game, *, won: bool) -> str:
    """`Roll 6: from 0 to 6, then up the ladder to 14.`"""
    if move.roll and move.start == move.landed == move.end < game.goal:
        return f"Roll {move.roll}: too far, so the token stays on {move.start}."
    sentence = f"Roll {move.roll}: from {move.start} to {move.landed}"
    if move.end != move.landed:
        way = "up the ladder" if move.end > move.landed else "down the snake"
        sentence += f", then {way} to {move.end}"
    if won:
        sentence += ", which wins" if move.end == game.goal else f", past {game.goal}: a win"
    return sentence + "."


def name_of(jump: Jump) -> str:
    return "ladder" if jump.is_ladder else "snake"


def note_chain(line: Line, square: Square) -> None:
    line.note("chain", f"a jump ends on {square}, where another starts; a move stops there")


def jump_controls(jumps: Sequence[Jump], goal: Square = 100) -> list[Control]:
    squares = range(1, goal + 1)
    ends = Field("From", squares, 2), Field("To", squares, goal - 1)
    hint = "Or click two squares in the picture."
    controls = [Control("jump", "Snake or ladder", ends, [Button("Add")], hint)]
    if listed := jumps[:_MOST_LISTED]:
        names = [f"{name_of(jump)} {jump.start} → {jump.end}" for jump in listed]
        which = Field("Jump", range(len(listed)), 0, names)
        controls.append(Control("remove", "", [which], [Button("Remove")]))
    return controls


def edited_jumps(jumps: Sequence[Jump], action: Action) -> tuple[Jump, ...]:
    """The jumps after an action from `jump_controls`. A new jump replaces one with its start."""
    if action.verb == "remove":
        return (*jumps[: action.args[0]], *jumps[action.args[0] + 1 :])
    added = Jump(*action.args)
    if added.start == added.end:
        raise RefusedError("A snake or ladder needs two different squares.")
    return (*(jump for jump in jumps if jump.start != added.start), added)


def edited_short_of(goal: Square, jumps: Sequence[Jump], action: Action) -> tuple[Jump, ...]:
    """`edited_jumps`, for a format in which a jump from the goal has no meaning."""
    if action.verb == "jump" and action.args[0] == goal:
        raise RefusedError(FROM_THE_GOAL.format(goal).capitalize() + ".")
    return edited_jumps(jumps, action)


def with_lower_squares(jumps: Sequence[Jump]) -> Iterator[tuple[Jump, ...]]:
    """The jumps with something moved down the board. Among a few, every lower square is tried."""

    def below(square: Square) -> Sequence[Square]:
        return range(1, square) if len(jumps) <= _FEW else list(lower(square, 1))

    if len(jumps) <= _FEW:
        # Squares that work together have to move together: all those from some square up.
        for first in sorted({square for jump in jumps for square in jump}):
            for drop in (first - square for square in below(first)):
                yield tuple(Jump(*(s - drop * (s >= first) for s in jump)) for jump in jumps)
    yield from with_one_changed(jumps, lambda j: (Jump(start, j.end) for start in below(j.start)))
    yield from with_one_changed(jumps, lambda j: (Jump(j.start, end) for end in below(j.end)))


def random_jumps(rng: Random, number: int, squares: Sequence[Square]) -> list[Jump]:
    """Jumps in the order of their starts, no two of which share a square."""
    picked = rng.sample(squares, 2 * number)
    return sorted(map(Jump, picked[::2], picked[1::2]))

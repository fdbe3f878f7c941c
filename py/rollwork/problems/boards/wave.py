"""The search for a best route as steps: a wave that spreads, and then the route read backwards.

Most rolls land where an earlier roll has landed. The first of those is shown, and the rest are
only counted, so that there is about one step for each square. It stops at the goal.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rollwork.machines.board import FACES, Game, Move, Square
from rollwork.machines.search import shortest_path, visits
from rollwork.problems.boards.moves import SQUARE, count_rolls, describe_move, move_event
from rollwork.problems.boards.route import board_scene, describe_best
from rollwork.problems.scenes import Wave
from rollwork.problems.trace import Name, Step, Trace
from rollwork.sentences import Sentence, paragraph, tr, trn

_DISTANCE, _QUEUE = Name("distance", tr("Fewest rolls")), Name("queue", tr("Queue"))
_LONGEST_QUEUE = 400
"""No judge's board has more squares, so only on a larger one is a queue cut in the table."""


class _Try(NamedTuple):
    move: Move
    is_new: bool
    reached: int
    """How many squares have been reached, with this one."""
    left_out: int
    """How many rolls were skipped unseen since the last step."""


def search_trace(game: Game) -> Trace:
    distances, tries = _search(game)
    order, board = list(distances), board_scene(game)
    route = shortest_path(game.start, game.onward(FACES), lambda square: square >= game.goal)
    moves = route or []

    def wave_after(number: int) -> Wave:
        """After so many tries."""
        if not number:
            return Wave({game.start: 0}, [game.start])
        move, is_new, reached, _ = tries[number - 1]
        queue = order[order.index(move.start) + 1 : reached]
        return Wave(dict(islice(distances.items(), reached)), queue, move.start, not is_new)

    def at(step: int) -> Step:
        move, read_back = None, max(step - len(tries) - 1, 0)
        wave = wave_after(min(step, len(tries)))
        if not step:
            caption = tr(
                "The search starts with {square} in the queue, at 0 rolls.", square=order[0]
            )
        elif step <= len(tries):
            move = tries[step - 1].move
            caption = _describe_try(game, tries[step - 1], distances[move.end])
        else:
            wave = Wave(distances, () if route is None else wave.queue)
            caption = _describe_end(game, route, read_back)
        is_read = route is not None and step == len(tries) + 1 + len(route)
        scene = board._replace(
            move=move, wave=wave, route=moves[len(moves) - read_back :], won=is_read
        )
        told = moves[-read_back] if read_back else move
        # Each row of the table gives one square's distance, so that together they give them all.
        square = told.end if told else None if step else game.start
        event = move_event(told) | {SQUARE: square, _DISTANCE: square and distances[square]}
        return Step(scene, caption, event, {_QUEUE: "" if read_back else _listed(wave.queue or ())})

    return Trace(len(tries) + 1 + len(moves), at, in_input_order=False)


def _listed(queue: Sequence[Square]) -> str:
    return " ".join(map(str, queue[:_LONGEST_QUEUE])) + " …" * (len(queue) > _LONGEST_QUEUE)


def _search(game: Game) -> tuple[dict[Square, int], list[_Try]]:
    """The distances in the order in which they are found, and the rolls that are worth a step."""

    def every_roll(square: Square) -> Iterator[tuple[Move, Square]]:
        moves = (game.move(square, roll) for roll in FACES if square < game.goal)
        return ((move, move.end) for move in moves if move.landed != square)

    distances, tries = {game.start: 0}, []
    landed_on: set[Square] = set()
    left_out, has_shown_a_skip = 0, False
    for source, move, end, is_new in visits(game.start, every_roll):
        distances.setdefault(end, distances[source] + 1)
        if move.landed in landed_on and has_shown_a_skip:
            left_out += 1
            continue
        tries.append(_Try(move, is_new, len(distances), left_out))
        landed_on.add(move.landed)
        left_out, has_shown_a_skip = 0, has_shown_a_skip or not is_new
        if end >= game.goal:
            break
    return distances, tries


def _describe_try(game: Game, tried: _Try, distance: int) -> Sentence:
    square, rolls = tried.move.end, count_rolls(distance)
    left_out = trn(
        "{count:,} roll that reaches no new square is not shown.",
        "{count:,} rolls that reach no new square are not shown.",
        tried.left_out,
    )
    if not tried.is_new:
        result = tr("{square} was already reached in {rolls}: skip it.", square=square, rolls=rolls)
    elif square >= game.goal:
        result = tr("The goal is reached in {rolls}.", rolls=rolls)
    else:
        result = tr(
            "{square} is new: it takes {rolls}, and joins the queue.", square=square, rolls=rolls
        )
    move = describe_move(tried.move, game, won=False)
    return paragraph(left_out if tried.left_out else None, move, result)


def _describe_end(game: Game, route: list[Move] | None, read_back: int) -> Sentence:
    if route and read_back:
        said = route[-read_back]._asdict()
        caption = tr(
            "Reading backwards: {end} was first reached from {start}, by a {roll}.", **said
        )
    elif route is not None:
        caption = tr("The search stops here: no square in the queue can lead to a shorter route.")
    else:
        caption = tr("No roll leads anywhere new, and the queue is empty.")
    return paragraph(caption, describe_best(game, route) if read_back == len(route or ()) else None)

"""Mistaken ways to look for a best route. Each stands in for `Game.best_route`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

from rollwork.machines.board import FACES, Game, Move, Roll, Square

Route = list[Move] | None
Search = Callable[[Game], Route]


def ignoring_snakes(game: Game) -> Route:
    ladders = {start: end for start, end in game.jumps.items() if end > start}
    return game._replace(jumps=ladders).best_route()


def avoiding_snakes(game: Game) -> Route:
    return _search(game, lambda move: [move] if move.end >= move.landed else [])


def with_optional_jumps(game: Game) -> Route:
    return _search(game, lambda move: [move, move._replace(end=move.landed)])


def following_chains(game: Game) -> Route:
    """A chain that runs in a circle is followed until it would repeat."""
    jumps = {start: chain(game.jumps, start)[-1] for start in game.jumps}
    return game._replace(jumps=jumps).best_route()


def following_two_jumps(game: Game) -> Route:
    jumps = {start: game.jumps.get(end, end) for start, end in game.jumps.items()}
    return game._replace(jumps=jumps).best_route()


def chain(jumps: Mapping[Square, Square], square: Square) -> list[Square]:
    """A square, where its jump leads, where that one's leads, and so on, each square only once."""
    squares = {square: None}
    while (square := jumps.get(square, square)) not in squares:
        squares[square] = None
    return list(squares)


def ending_on(game: Game, goal: Square) -> Route:
    return _search(game, lambda move: [move], goal)


def with_one_visited_set(
    game: Game, *, tested: Literal["landed", "end", "both"], faces: Iterable[Roll]
) -> Route:
    """Both squares of a move are marked, and a move is dropped if its `tested` square is marked."""
    visited = {game.start}

    def taken(move: Move) -> Iterator[Move]:
        squares = {"landed": [move.landed], "end": [move.end], "both": [move.landed, move.end]}
        if visited.isdisjoint(squares[tested]):
            visited.update(squares["both"])
            yield move

    return _search(game, taken, faces=faces)


def _search(
    game: Game,
    taken: Callable[[Move], Iterable[Move]],
    goal: Square = 0,
    faces: Iterable[Roll] = FACES[::-1],
) -> Route:
    """Breadth first. `taken` says what becomes of the first move that lands on each square.

    The highest face is first, as in `Game.best_route`, so that routes do not part at a mere tie.
    """
    routes: dict[Square, list[Move]] = {game.start: []}
    queue = [game.start]
    untried = set(range(game.goal + 1))
    for square in queue:
        if square == (goal or game.goal):
            return routes[square]
        for face in faces:
            if square + face in untried:
                untried.remove(square + face)
                for move in taken(game.move(square, face)):
                    if move.end not in routes:
                        routes[move.end] = [*routes[square], move]
                        queue.append(move.end)
    return None

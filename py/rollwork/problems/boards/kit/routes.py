"""Best routes under restrictions: what a board calls for, and what a mistaken search finds."""

from collections.abc import Callable, Iterable, Iterator

from rollwork.machines.board import FACES, Game, Move, Roll, Square
from rollwork.machines.search import shortest_path

Route = list[Move] | None
Search = Callable[[Game], Route]


def route_by(
    game: Game,
    taken: Callable[[Move], Iterable[Move]] = lambda move: [move],
    faces: Iterable[Roll] = FACES[::-1],
    goal: Square = 0,
) -> Route:
    """`taken` says what becomes of the first move that lands on each square.

    The highest face is first, as in `Game.best_route`, so that routes do not part at a mere tie.
    """
    right = game.onward(faces)

    def onward(square: Square) -> Iterator[tuple[Move, Square]]:
        return ((each, each.end) for move, _ in right(square) for each in taken(move))

    return shortest_path(game.start, onward, lambda square: square == (goal or game.goal))


def fewest(game: Game, faces: Iterable[Roll] = FACES, *, may_refuse: bool = False) -> int:
    """The length of a best route, or 0. Sets of squares are bits: traits ask this very often."""
    goal, starts = 1 << game.goal, sum(1 << start for start in game.jumps)
    level = seen = 1 << game.start
    rolls = 0
    while level and not level & goal:
        landed = 0
        for roll in faces:
            landed |= level << roll
        level, jumping = landed if may_refuse else landed & ~starts, landed & starts
        while jumping:
            start = jumping.bit_length() - 1
            jumping ^= 1 << start
            level |= 1 << game.jumps[start]
        level &= (2 * goal - 1) & ~seen
        seen |= level
        rolls += 1
    return rolls if level else 0


def without(is_barred: Callable[[Move], bool]) -> Search:
    return lambda game: route_by(game, lambda move: [] if is_barred(move) else [move])


def with_ends(end_of: Callable[[Game, Square], Square]) -> Search:
    """The right search, with the jump from each square taken to end somewhere else."""
    return lambda game: game._replace(jumps={s: end_of(game, s) for s in game.jumps}).best_route()


ignoring_snakes = with_ends(lambda game, start: max(start, game.jumps[start]))
avoiding_snakes = without(lambda move: move.end < move.landed)


def with_optional_jumps(game: Game) -> Route:
    return route_by(game, lambda move: [move, move._replace(end=move.landed)])


def not_jumping_to_the_goal(game: Game) -> Route:
    return without(lambda move: move.landed < move.end == game.goal)(game)


def by_sixes_and_jumps(game: Game) -> Route:
    """A lower roll is tried only where it lands on a jump or on the goal."""
    worth_a_roll = {*game.jumps, game.goal}

    def onward(square: Square) -> Iterator[tuple[Move, Square]]:
        rolls = (roll for roll in FACES[::-1] if roll == 6 or square + roll in worth_a_roll)
        return ((move := game.move(square, roll), move.end) for roll in rolls)

    return shortest_path(game.start, onward, lambda square: square == game.goal)

"""NPTEL, Snakes and Ladders II."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rollwork.machines.board import FACES, Finish, Game, Jump, Roll, Square
from rollwork.problems.boards import jumps, nptel
from rollwork.problems.boards.nptel import GOAL
from rollwork.problems.controls import Action, Control, RefusedError
from rollwork.problems.generators.cuts import halvings, lower, with_one_changed, without_runs
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import BoardScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

_MOST_ROLLS = 100
_ROLL = Number("a roll", limit=(1, 6))


class Race(NamedTuple):
    board: Sequence[Jump]
    rolls: Sequence[Roll]


class SnakesTwo(Problem[Race]):
    id = "nptel-snakes-2"
    judge = "NPTEL"
    title = "Snakes and Ladders II"
    machine = "Boards"
    telltale = r"\A.*(?:\d\s*:|:\s*\d).*\n"
    statement = Statement(
        rules="The token starts **off the board, on 0**. Each roll moves it forward, and if it "
        "lands where a snake or ladder starts, it takes that one jump. Reaching 100 **or going "
        "beyond it** wins.",
        input="A line of `from:to` pairs, then a line of rolls, both separated by commas.",
        output="`Yes` if the token ends on 100 or beyond, else `No`, with **no final newline**.",
    )
    examples = (
        Example("Past 100 still wins", nptel.SAMPLE_BOARD + "6, 3, 4, 3, 5\n"),
        Example("One short of the goal", "3:51, 55:20, 26:93\n3, 4, 6, 6\n"),
        Example(
            "The Milton Bradley board", nptel.MILTON_BRADLEY + "1, 6, 5, 6, 4, 6, 1, 6, 3, 4\n"
        ),
    )
    starter = nptel.STARTER + 'rolls = [int(roll) for roll in input().split(",")]\n'

    def __init__(
        self,
        *,
        start: Square = 0,
        finish: Finish = "overshoot",
        wins: Callable[[Square, Square], bool] = operator.ge,
        taken: Callable[[Sequence[Jump]], Iterable[tuple[Square, Square]]] = iter,
    ) -> None:
        self._start = start
        self._finish: Finish = finish
        self._wins = wins
        self._taken = taken

    def read_case(self, reader: Reader) -> Race:
        board = nptel.read_board(reader)
        game = self.game(Race(board, ()))
        square = game.start

        def read_roll(line: Line) -> Roll:
            nonlocal square
            roll = line.number(_ROLL)
            if square >= GOAL:
                line.note("after the win", "the game is won before this roll; all rolls are played")
            square = game.move(square, roll).end
            return roll

        rolls = nptel.read_list(reader, "the rolls, such as 6, 3, 4", read_roll, "[]", r"\d[^:]*$")
        return Race(board, rolls)

    def write_case(self, case: Race) -> str:
        return nptel.write_board(case.board) + ", ".join(map(str, case.rolls)) + "\n"

    def game(self, case: Race) -> Game:
        return Game(dict(self._taken(case.board)), self._start, GOAL, self._finish)

    def _end(self, case: Race) -> Square:
        moves = self.game(case).play(case.rolls)
        return moves[-1].end if moves else self._start

    def answer(self, case: Race) -> str:
        return "Yes" if self._wins(self._end(case), GOAL) else "No"

    def trace(self, case: Race) -> Trace:
        game = self.game(case)
        moves = game.play(case.rolls)

        def at(step: int) -> Step:
            move = moves[step - 1] if step else None
            square = move.end if move else game.start
            won = self._wins(square, GOAL)
            scene = BoardScene(
                case.board, tokens=[(0, square)], move=move, won=won, starts_off_board=True
            )
            if not move:
                where = f"on {square}" if square else "off the board, on 0"
                caption = f"The token starts {where}: {counted(len(moves), 'roll')} to go."
                return Step(scene, caption, ("", "", "", square, "No"))
            caption = jumps.describe_move(move, game, won=won)
            if step == len(moves) and not won:
                caption += " The rolls are used up without a win."
            cells = *jumps.move_cells(move), "Yes" if won else "No"
            return Step(scene, caption, cells, Place(0, 2 * len(case.board) + step - 1))

        return Trace(len(moves), (*jumps.MOVE_COLUMNS, "Won"), at)

    def controls(self, case: Race) -> Sequence[Control]:
        return [jumps.ROLL_PAD, *jumps.jump_controls(case.board)]

    def play(self, case: Race, step: int, action: Action) -> tuple[Race, int]:
        if action.verb != "roll":
            board = nptel.sorted_board(jumps.edited_jumps(case.board, action))
            return Race(board, case.rolls), step
        so_far = case.rolls[:step]
        if self._end(Race(case.board, so_far)) >= GOAL:
            raise RefusedError("The game is won. Step back to play it differently.")
        return Race(case.board, (*so_far, jumps.chosen_roll(action))), step + 1

    def edge_cases(self) -> Iterator[Sequence[Race]]:
        def race(board: Sequence[tuple[int, int]], *rolls: Roll) -> list[Race]:
            return [Race([Jump(*pair) for pair in board], rolls)]

        for top in (99, 100):
            for start in (1, 2):
                for roll in (1, 2):
                    yield race([(start, top)], roll)
        for top in (94, 95, 98, 99):
            for total in range(max(99, top + 1), min(101, top + 6) + 1):
                yield race([(1, top)], 1, total - top)
        yield race([(99, 1)], 1, 1)
        yield race([(1, 98), (99, 2)], 1, 1, 1)
        yield race([(1, 98), (99, 2)], 1, 2)
        yield race([(1, 9), (10, 100)], 1, 1)
        yield race([(96, 1)], *[6] * 17)
        for last in (3, 4, 5):
            yield race([(2, 1)], *[6] * 16, last)
        yield race([(3, 1)], 1, 1, 1, 3, *[1] * (_MOST_ROLLS - 4))

    def random_case(self, rng: Random, size: float) -> Race:
        """A game that ends on its winning roll or just short of it, where slips show most."""
        length = _MOST_ROLLS if size >= 1 else 8 + scaled(rng, size, 12, _MOST_ROLLS - 8)
        while True:
            board = nptel.random_board(rng, size)
            game = Game(dict(board))
            rolls: list[Roll] = []
            square = game.start
            while square < GOAL and len(rolls) < length:
                faces = rng.choices(FACES, k=1)
                if size >= 1:
                    faces = [f for f in FACES if game.move(square, f).end < GOAL] or faces
                rolls.append(rng.choice(faces))
                square = game.move(square, rolls[-1]).end
            if size < 1 or len(rolls) == length:
                rolls[-1] = rng.choice(FACES)
                return Race(board, rolls)

    def simpler(self, case: Race) -> Iterator[Race]:
        board, rolls = case
        moves = self.game(case).play(rolls)
        # One ladder from square 1 stands in for the first rolls.
        for folded in (*halvings(len(rolls) + 1), *range(len(rolls) - 1, 1, -1)):
            top = moves[folded - 1].end
            needed = {move.landed for move in moves[folded:]}
            rest = [jump for jump in board if jump.start != 1 and jump.end != 1]
            for kept in ([jump for jump in rest if jump.start in needed], rest):
                yield Race((Jump(1, top), *kept), (1, *rolls[folded:]))
        for fewer in without_runs(board):
            yield Race(fewer, rolls)
        for shorter in without_runs(rolls):
            yield Race(board, shorter)
        for at in range(len(rolls) - 1):
            yield Race(board, (*rolls[:at], rolls[at] + rolls[at + 1], *rolls[at + 2 :]))
        for smaller in with_one_changed(rolls, lambda roll: range(1, roll)):
            yield Race(board, smaller)
        for moved in with_one_changed(board, lambda j: (Jump(j.start, e) for e in lower(j.end, 1))):
            yield Race(moved, rolls)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(
                "starts-on-1",
                "The token starts on square 1, instead of off the board.",
                "Where does a first roll of 1 put the token?",
                SnakesTwo(start=1),
            ),
            Mistake(
                "exactly-100",
                "The token has to land on exactly 100 to win.",
                "In this version of the game, a roll that goes too far is not wasted.",
                SnakesTwo(wins=operator.eq),
                SnakesTwo(finish="exact"),
            ),
            Mistake(
                "more-than-100",
                "The token has to get beyond 100 to win; 100 itself does not count.",
                "Look at the comparison that decides between Yes and No.",
                SnakesTwo(wins=operator.gt),
            ),
            Mistake(
                "no-snakes",
                "Snakes are ignored.",
                "A jump is forced, whichever way it leads.",
                SnakesTwo(taken=lambda board: (jump for jump in board if jump.is_ladder)),
            ),
            Mistake(
                "no-ladders",
                "Ladders are ignored.",
                "A jump is forced, whichever way it leads.",
                SnakesTwo(taken=lambda board: (jump for jump in board if not jump.is_ladder)),
            ),
            Mistake(
                "no-jumps",
                "Snakes and ladders are both ignored.",
                "Is the square that you look up of the same type as the squares that you stored?",
                SnakesTwo(taken=lambda board: ()),
            ),
            Mistake(
                "both-ways",
                "Jumps work both ways.",
                "Only one end of a snake or ladder moves the token.",
                SnakesTwo(taken=lambda board: [*((end, start) for start, end in board), *board]),
            ),
        ]

"""NPTEL, Snakes and Ladders I."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from rollwork.machines.board import Game, Jump
from rollwork.problems.boards import nptel
from rollwork.problems.boards.jumps import edited_jumps, jump_controls
from rollwork.problems.controls import Action, Control
from rollwork.problems.generators.cuts import lower, with_one_changed, without_runs
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace
from rollwork.problems.scenes import BoardScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Reader
from rollwork.reading.source import Place

Board = tuple[Jump, ...]


class SnakesOne(Problem[Board]):
    id = "nptel-snakes-1"
    judge = "NPTEL"
    title = "Snakes and Ladders I"
    machine = "Boards"
    telltale = r"\A.*(?:\d\s*:|:\s*\d).*\Z"
    statement = Statement(
        rules="A board is a list of jumps. One that leads to a lower square is a snake, and one "
        "that leads to a higher square is a ladder. Count both kinds.",
        input="One line of `from:to` pairs, separated by commas.",
        output="The number of snakes, a space and the number of ladders, with **no final "
        "newline**.",
    )
    examples = (
        Example("Four snakes and six ladders", nptel.SAMPLE_BOARD),
        Example("Squares are numbers, not text", "9:31, 16:6, 80:100, 8:12\n"),
        Example("The Milton Bradley board", nptel.MILTON_BRADLEY),
    )
    starter = nptel.STARTER

    def read_case(self, reader: Reader) -> Board:
        return nptel.read_board(reader)

    def write_case(self, case: Board) -> str:
        return nptel.write_board(case)

    def is_ladder(self, jump: Jump) -> bool:
        return jump.is_ladder

    def answer(self, case: Board) -> str:
        ladders = sum(map(self.is_ladder, case))
        return f"{len(case) - ladders} {ladders}"

    def trace(self, case: Board) -> Trace:
        tallies = list(accumulate(map(int, map(self.is_ladder, case)), initial=0))

        def at(step: int) -> Step:
            snakes, ladders = step - tallies[step], tallies[step]
            facts = ("Snakes", str(snakes)), ("Ladders", str(ladders))
            if not step:
                caption = f"Nothing is counted yet: {counted(len(case), 'pair')} to go."
                return Step(BoardScene(case, facts=facts), caption, ("", "", 0, 0))
            jump = case[step - 1]
            kind = "ladder" if self.is_ladder(jump) else "snake"
            return Step(
                BoardScene(case, lit=step - 1, facts=facts),
                f"From {jump.start} to {jump.end} is a {kind}. That makes "
                f"{counted(snakes, 'snake')} and {counted(ladders, 'ladder')}.",
                (f"{jump.start}:{jump.end}", kind, snakes, ladders),
                Place(0, 2 * (step - 1), 2),
            )

        return Trace(len(case), ("Pair", "Kind", "Snakes", "Ladders"), at)

    def game(self, case: Board) -> Game:
        return Game(dict(case))

    def controls(self, case: Board) -> Sequence[Control]:
        return jump_controls(case)

    def play(self, case: Board, step: int, action: Action) -> tuple[Board, int]:
        board = nptel.sorted_board(edited_jumps(case, action))
        return board, board.index(Jump(*action.args)) + 1 if action.verb == "jump" else 0

    def edge_cases(self) -> Iterator[Sequence[Board]]:
        for low, high in (1, 2), (2, 10), (9, 10), (10, 11), (1, 99), (19, 20):
            yield [(Jump(low, high),)]
            yield [(Jump(high, low),)]
        yield [(Jump(1, 100),)]
        yield [(Jump(99, 100),)]
        yield [(Jump(1, 2), Jump(3, 2))]
        yield [(Jump(3, 4), Jump(2, 1))]
        yield [tuple(Jump(start, start + 50) for start in range(1, nptel.MOST_JUMPS + 1))]
        yield [tuple(Jump(end + 50, end) for end in range(1, nptel.MOST_JUMPS + 1))]

    def random_case(self, rng: Random, size: float) -> Board:
        return nptel.random_board(rng, size)

    def simpler(self, case: Board) -> Iterator[Board]:
        yield from without_runs(case)
        yield from with_one_changed(case, lambda j: (Jump(s, j.end) for s in lower(j.start, 1)))
        yield from with_one_changed(case, lambda j: (Jump(j.start, e) for e in lower(j.end, 1)))

    def mistakes(self) -> Sequence[Mistake]:
        return [
            Mistake(
                "swapped",
                "The two counts are swapped.",
                "Which kind of jump leads down, and which count is printed first?",
                _Swapped(),
            ),
            Mistake(
                "compared-as-text",
                'Squares are compared as text, so that "6" comes after "14".',
                "What type are the two halves of a pair when you compare them?",
                _ComparedAsText(),
            ),
        ]


class _Swapped(SnakesOne):
    def is_ladder(self, jump: Jump) -> bool:
        return not jump.is_ladder


class _ComparedAsText(SnakesOne):
    def is_ladder(self, jump: Jump) -> bool:
        return str(jump.end) > str(jump.start)

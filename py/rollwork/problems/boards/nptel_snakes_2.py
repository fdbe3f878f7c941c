"""NPTEL, Snakes and Ladders II."""

from collections.abc import Callable
from dataclasses import dataclass

from rollwork.machines.board import GOAL, Game, Jump, Match, Roll, Square
from rollwork.problems.boards import nptel
from rollwork.problems.boards.hand import editing_jumps, with_rolling
from rollwork.problems.boards.lines import ROLL
from rollwork.problems.boards.moves import SQUARE, count_rolls, describe_move, move_event
from rollwork.problems.formats import Format, one_case
from rollwork.problems.judges import NPTEL
from rollwork.problems.models import Model
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.scenes import BoardScene
from rollwork.problems.trace import Name, Step, Trace
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Reader
from rollwork.reading.source import Place
from rollwork.sentences import paragraph, tr, trc

_WON = Name("won", tr("Won"))


@dataclass(frozen=True)
class Race(Model[Match]):
    game: Callable[[Match], Game] = lambda case: Game(dict(case.jumps), 0, GOAL, "overshoot")
    wins: Callable[[Square], bool] = lambda square: square >= GOAL

    def last_square(self, case: Match) -> Square:
        game = self.game(case)
        return game.play(case.rolls)[-1].end if case.rolls else game.start

    def answer(self, case: Match) -> str:
        return "Yes" if self.wins(self.last_square(case)) else "No"

    def trace(self, case: Match) -> Trace:
        game = self.game(case)
        moves = game.play(case.rolls)

        def at(step: int) -> Step:
            move = moves[step - 1] if step else None
            square = move.end if move else game.start
            won = self.wins(square)
            scene = BoardScene(
                case.jumps, 10, [(0, square)], move=move, won=won, starts_off_board=True
            )
            event = move_event(move) | {_WON: "Yes" if won else "No"}
            if not move:
                rolls = count_rolls(len(moves))
                caption = (
                    tr("The token starts on {square}: {rolls} to go.", square=square, rolls=rolls)
                    if square
                    else tr("The token starts off the board, on 0: {rolls} to go.", rolls=rolls)
                )
                return Step(scene, caption, event, {SQUARE: square})
            caption = describe_move(move, game, won=won)
            if step == len(moves) and not won:
                caption = paragraph(caption, tr("The rolls are used up without a win."))
            place = Place(0, 2 * len(case.jumps) + step - 1)
            return Step(scene, caption, event, {SQUARE: square}, place)

        return Trace(len(moves), at)


def _read(reader: Reader) -> Match:
    jumps = nptel.read_board(reader)
    game, square = Game(dict(jumps)), 0
    too_late = tr("the game is won before this roll; all rolls are played")

    def read_roll(line: Line) -> Roll:
        nonlocal square
        roll = line.number(ROLL)
        if square >= GOAL:
            line.note("after the win", too_late)
        square = game.move(square, roll).end
        return roll

    expected = tr("the rolls, such as 6, 3, 4")
    return Match(1, jumps, nptel.read_list(reader, expected, read_roll, "[]", r"\d[^:]*$"))


MODEL = Race()
_EDITING = editing_jumps(
    MODEL.game,
    lambda case: case.jumps,
    lambda case, jumps: case._replace(jumps=nptel.sorted_board(jumps)),
    blank=Match(1, [Jump(6, 14)], [1]),  # Neither line of this format can be empty.
)
PROBLEM = Problem(
    id="nptel-snakes-2",
    judge=NPTEL,
    title=trc("title of NPTEL's second problem", "Snakes and Ladders II"),
    machine="boards",
    statement=Statement(
        tr(
            "The token starts **off the board, on 0**. Each roll moves it forward, and if it lands "
            "where a snake or ladder starts, it takes that one jump. Reaching 100 **or going "
            "beyond it** wins."
        ),
        tr("A line of `from:to` pairs, then a line of rolls, both separated by commas."),
        tr("`Yes` if the token ends on 100 or beyond, else `No`, with **no final newline**."),
    ),
    examples=(
        Example(tr("Past 100 still wins"), nptel.SAMPLE_BOARD + "6, 3, 4, 3, 5\n"),
        Example(tr("One short of the goal"), "3:51, 55:20, 26:93\n3, 4, 6, 6\n"),
        Example(
            tr("The Milton Bradley board"), nptel.MILTON_BRADLEY + "1, 6, 5, 6, 4, 6, 1, 6, 3, 4\n"
        ),
    ),
    format=Format(
        one_case(_read),
        lambda case: nptel.write_board(case.jumps) + ", ".join(map(str, case.rolls)) + "\n",
        outline=Outline([nptel.PAIRS_OUTLINE, r"\[?[1-6], ... \[?[1-6][,\]]* +"]),
    ),
    model=MODEL,
    hand=with_rolling(_EDITING, MODEL.last_square),
    game=MODEL.game,
)

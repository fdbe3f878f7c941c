"""How the input of NPTEL II is read and written."""

from rollwork.machines.board import GOAL, Game, Match, Roll
from rollwork.problems.boards import nptel
from rollwork.problems.boards.lines import ROLL
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import Layout
from rollwork.reading.outline import Outline
from rollwork.reading.reader import Line, Reader
from rollwork.sentences import tr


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


FORMAT = Format(
    one_case(_read),
    lambda case: nptel.write_board(case.jumps) + ", ".join(map(str, case.rolls)) + "\n",
    Layout(Outline([nptel.PAIRS_OUTLINE, r"\[?[1-6], ... \[?[1-6][,\]]* +"])),
)

"""How the input of Baekjoon 14499 is read and written."""

from rollwork.machines.die import Move
from rollwork.problems.dice import maps
from rollwork.problems.dice.boj_14499.model import COMMANDS, Trip, command_for
from rollwork.problems.formats import Format, one_case
from rollwork.problems.layout import numbers, once, row
from rollwork.reading.outline import COUNT
from rollwork.reading.reader import Number, Reader
from rollwork.sentences import Sentence, tr

VALUES = range(10)


def _read(reader: Reader) -> Trip:
    def no_row(n: int) -> Sentence:
        return tr("there is no row {n}; rows are numbered 0 to {last}", n=n, last=rows - 1)

    def no_column(n: int) -> Sentence:
        return tr("there is no column {n}; columns are numbered 0 to {last}", n=n, last=columns - 1)

    line = reader.line(maps.ROWS)
    line.expect_length(5)
    rows, columns = maps.read_size(line, least=1)
    row = line.number(Number(tr("the starting row"), 0, rows - 1, refusal=no_row))
    column = line.number(Number(tr("the starting column"), 0, columns - 1, refusal=no_column))
    number = line.number(Number(tr("the number of commands"), limit=(1, maps.MOST_MOVES)))
    line.end()
    grid = maps.read_grid(reader, line, rows, columns, VALUES)
    if n := grid[row][column]:
        message = tr(
            "the die starts on {n}, in column {x}; the judge always puts 0 there", n=n, x=column
        )
        reader.note("start", message, line.row + 1 + row)
    return Trip(grid, row, column, _read_commands(reader, number))


def _no_command(n: int) -> Sentence:
    return tr("there is no command {n}; expected 1 (east), 2 (west), 3 (north) or 4 (south)", n=n)


def _read_commands(reader: Reader, number: int) -> str:
    """The judge sends them on one line, but a long line is often wrapped when it is copied."""
    command = Number(tr("a command"), 1, 4, refusal=_no_command)
    moves: list[Move] = []
    while len(moves) < number:
        line = reader.line(tr("command {n:,} of {all:,}", n=len(moves) + 1, all=number))
        while line.peek() and len(moves) < number:
            moves.append(COMMANDS[line.number(command) - 1])
        line.end()
    return "".join(moves)


def _write(case: Trip) -> str:
    grid, row, column, moves = case
    heading = f"{len(grid)} {len(grid[0])} {row} {column} {len(moves)}\n"
    commands = " ".join(str(command_for(move)) for move in moves)
    return heading + maps.write_grid(grid) + (commands and commands + "\n")


FORMAT = Format(
    one_case(_read),
    _write,
    once(
        numbers("n m x y k", rf"(?:1?\d|20) (?:1?\d|20) 1?\d 1?\d {COUNT}"),
        maps.grid_lines(r"\d ... \d"),
        row("commands", ("k", maps.MOST_MOVES), "[1-4] ... [1-4]"),
    ),
)

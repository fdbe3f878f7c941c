"""Baekjoon 14499, Rolling a Die."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from rollwork.machines.die import MOVES, NAMES, Cell, Die, Move, neighbour
from rollwork.problems.controls import Action, Control, RefusedError
from rollwork.problems.dice import maps
from rollwork.problems.dice.maps import LONGEST_SIDE, MOST_MOVES, Grid
from rollwork.problems.dice.rolling import ROLL_PAD, simpler_moves, trail_to
from rollwork.problems.generators.cuts import halvings
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import DieScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

_COMMANDS = "EWNS"
"""The moves that the commands 1 to 4 stand for."""
_VALUES = range(10)
_BLANK = Die(0, 0, 0, 0, 0, 0)
_COUNT = Number("the number of commands", limit=(1, MOST_MOVES))
_NO_SUCH_COMMAND = "there is no command {}; expected 1 (east), 2 (west), 3 (north) or 4 (south)"
_COMMAND = Number("a command", 1, 4, refusal=_NO_SUCH_COMMAND)


class Trip(NamedTuple):
    grid: Grid
    row: int
    column: int
    moves: str


class Rules(NamedTuple):
    """The judge's, unless a mistake changes one."""

    commands: str = _COMMANDS
    x_is_row: bool = True
    clears_cell: bool = True
    writes_cell: bool = True
    keeps_face: bool = True
    prints_top: bool = True
    prints_skipped: bool = False
    tips_skipped: bool = False


class _State(NamedTuple):
    die: Die
    cell: Cell
    move: Move | None = None
    found: int | None = None
    """The number that the die landed on, or None if it did not move."""
    left: int = 0
    """The number on that cell afterwards."""
    printed: int | None = None


_JUDGES_RULES = Rules()


class CopyingDie(Problem[Trip]):
    id = "boj-14499"
    judge = "Baekjoon 14499"
    title = "Rolling a Die"
    machine = "Dice"
    full_size_tests = 10
    statement = Statement(
        rules="A die with 0 on every face stands on a map of numbers. Each command tips it onto "
        "the next cell; one that would leave the map is **skipped, and prints nothing**. If the "
        "cell that the die lands on holds 0, the bottom face is copied to the cell. Otherwise "
        "the cell's number is copied to the bottom face, and the cell becomes 0.",
        input="`N M x y K`: N rows and M columns, each from 1 to 20; the start, on **row x and "
        "column y**, counted from 0; and K, from 1 to 1,000. Then N rows of M numbers from 0 to "
        "9, north first, with 0 at the start. Then a line of K commands: `1` east, `2` west, `3` "
        "north, `4` south.",
        output="After each roll, a line with the number on top. There may be no lines at all.",
    )
    examples = (
        Example(
            "Numbers picked up and put down",
            "3 4 1 0 12\n2 0 7 0\n0 5 8 3\n6 0 0 9\n1 1 1 1 4 2 2 3 3 2 4 1\n",
        ),
        Example("x is the row, and y the column", "3 3 0 2 6\n1 2 0\n3 4 5\n6 7 8\n2 2 4 4 1 1\n"),
        Example(
            "A number travels, and leaves a copy", "1 6 0 0 9\n0 7 0 0 0 0\n1 1 1 1 1 2 2 2 2\n"
        ),
    )
    starter = (
        "n, m, x, y, k = map(int, input().split())\n"
        "grid = [list(map(int, input().split())) for _ in range(n)]\n"
        "commands = list(map(int, input().split()))\n"
    )

    def __init__(self, rules: Rules = _JUDGES_RULES) -> None:
        self.rules = rules

    def read_case(self, reader: Reader) -> Trip:
        line = reader.line("the number of rows")
        line.expect_length(5)
        rows, columns = maps.read_size(line, least=1)
        row, column = _read_index(line, "row", rows), _read_index(line, "column", columns)
        number = line.number(_COUNT)
        line.end()
        grid = maps.read_grid(reader, line, rows, columns, _VALUES)
        if start := grid[row][column]:
            message = (
                f"the die starts on {start}, in column {column}; the judge always puts 0 there"
            )
            reader.note("start", message, line.row + 1 + row)
        return Trip(grid, row, column, _read_commands(reader, number))

    def write_case(self, case: Trip) -> str:
        grid, row, column, moves = case
        heading = f"{len(grid)} {len(grid[0])} {row} {column} {len(moves)}\n"
        commands = " ".join(str(_command(move)) for move in moves)
        return heading + maps.write_grid(grid) + (commands and commands + "\n")

    def _run(self, case: Trip) -> list[_State]:
        rules = self.rules
        grid = [list(row) for row in case.grid]
        die = _BLANK
        cell = (case.column, -case.row) if rules.x_is_row else (case.row, -case.column)
        states = [_State(die, cell)]
        for move in case.moves.translate(str.maketrans(_COMMANDS, rules.commands)):
            x, y = target = neighbour(cell, move)
            if not maps.holds(grid, target):
                die = die.roll(move) if rules.tips_skipped else die
                printed = die.top if rules.prints_skipped else None
                states.append(_State(die, cell, move, printed=printed))
                continue
            cell, found = target, grid[-y][x]
            die, grid[-y][x] = self._exchange(die.roll(move), found)
            printed = die.top if rules.prints_top else die.bottom
            states.append(_State(die, cell, move, found, grid[-y][x], printed))
        return states

    def _exchange(self, die: Die, found: int) -> tuple[Die, int]:
        """The die and the number under it, after it has landed on `found`."""
        rules = self.rules
        if found:
            return die._replace(bottom=found), 0 if rules.clears_cell else found
        left = die.bottom if rules.writes_cell else 0
        return die if rules.keeps_face else die._replace(bottom=0), left

    def answer(self, case: Trip) -> str:
        return "".join(f"{s.printed}\n" for s in self._run(case) if s.printed is not None)

    def trace(self, case: Trip) -> Trace:
        states = self._run(case)
        cells = [state.cell for state in states]

        def at(step: int) -> Step:
            state = states[step]
            die, (x, y) = state.die, state.cell
            printed = "" if state.printed is None else state.printed
            facts = (("Printed", str(printed) or "nothing"),) if step else ()
            grid = _map_after(case.grid, states[: step + 1])
            command = _command(case.moves[step - 1]) if step else ""
            return Step(
                DieScene(die, trail_to(cells, step), state.move, False, grid, facts=facts),
                _describe(state, len(case.moves)),
                (command, -y, x, die.top, die.bottom, printed),
                Place(len(grid) + 1, step - 1) if step else Place(0, 2, 2),
            )

        return Trace(len(case.moves), ("Command", "Row", "Column", "Top", "Bottom", "Printed"), at)

    def controls(self, case: Trip) -> Sequence[Control]:
        return ROLL_PAD, maps.number_control(case.grid, _VALUES)

    def play(self, case: Trip, step: int, action: Action) -> tuple[Trip, int]:
        if action.verb == "roll":
            return case._replace(moves=case.moves[:step] + MOVES[action.args[0]]), step + 1
        row, column, number = action.args
        if number and (row, column) == (case.row, case.column):
            raise RefusedError("The die starts on that cell, so it must hold 0.")
        return case._replace(grid=maps.with_number(case.grid, row, column, number)), 0

    def edge_cases(self) -> Iterator[Sequence[Trip]]:
        for rows, columns in ((1, 1), (1, 2), (2, 1), (2, 2)):
            for row, column, move in product(range(rows), range(columns), _COMMANDS):
                yield [_trip([[1] * columns] * rows, row, column, move)]
        # It takes three cells in a line to bring a number from the map to the top.
        for start, length in product((0, 1), (3, 4, 5)):
            for moves in product("EW", repeat=length):
                yield [_trip([[1, 1, 1]], 0, start, "".join(moves))]
        # What a roll leaves on a cell takes longer to show: another face must come back for it.
        for route in ("SENWSEE", "SEWENWSEE"):
            yield [Trip([[0, 0, 0], [1, 0, 0]], 0, 0, route)]
        numbered = [[(3 * row + column) % 9 + 1 for column in range(7)] for row in range(7)]
        for first, second in product(_COMMANDS, repeat=2):
            yield [_trip(numbered, 3, 3, first + second * 2 + "NESW")]
        full = [[9] * LONGEST_SIDE] * LONGEST_SIDE
        lap = "".join(move * LONGEST_SIDE for move in "ESWN")
        yield [_trip(full, 0, 0, (lap * MOST_MOVES)[:MOST_MOVES])]

    def random_case(self, rng: Random, size: float) -> Trip:
        # Nothing but 0 reaches the top on the very smallest maps, so sizes start further up.
        size = 0.25 + 0.75 * size
        rows, columns = scaled(rng, size, 1, LONGEST_SIDE), scaled(rng, size, 1, LONGEST_SIDE)
        values = [*_VALUES, *[0] * rng.choice((0, 8))]
        grid = [rng.choices(values, k=columns) for _ in range(rows)]
        moves = "".join(rng.choices(MOVES, k=scaled(rng, size, 1, MOST_MOVES)))
        return _trip(grid, rng.randrange(rows), rng.randrange(columns), moves)

    def simpler(self, case: Trip) -> Iterator[Trip]:
        grid, row, column, moves = case
        states = self._run(case)
        # The input cannot give the die numbers, so a fold keeps only the map and the position.
        for folded in halvings(len(moves)):
            yield case._replace(moves=moves[:-folded])
            x, y = states[folded].cell
            yield _trip(_map_after(grid, states[: folded + 1]), -y, x, moves[folded:])
        yield case._replace(moves="".join(s.move or "" for s in states if s.found is not None))
        for less, rows, columns in maps.smaller(grid):
            yield _trip(less, _nearest(rows, row), _nearest(columns, column), moves)
        # A detour that ends where it began can go without shifting the rest of the route.
        for first, state in enumerate(states):
            for last in range(first + 2, min(first + 9, len(states))):
                if states[last].cell == state.cell:
                    yield case._replace(moves=moves[:first] + moves[last:])
        for other in simpler_moves(moves):
            yield case._replace(moves=other)
        yield from _reflections(case)
        for plain in maps.plainer(grid, (0, 1, 2)):
            yield case._replace(grid=plain)

    def mistakes(self) -> Sequence[Mistake]:
        from rollwork.problems.dice.boj_14499_mistakes import mistakes

        return mistakes()


def _read_index(line: Line, noun: str, count: int) -> int:
    refusal = f"there is no {noun} {{}}; {noun}s are numbered 0 to {count - 1}"
    return line.number(Number(f"the starting {noun}", 0, count - 1, refusal=refusal))


def _read_commands(reader: Reader, number: int) -> str:
    """The judge sends them on one line, but a long line is often wrapped when it is copied."""
    moves: list[Move] = []
    while len(moves) < number:
        line = reader.line(f"command {len(moves) + 1:,} of {number:,}")
        while line.peek() and len(moves) < number:
            moves.append(_COMMANDS[line.number(_COMMAND) - 1])
        line.end()
    return "".join(moves)


def _command(move: Move) -> int:
    return _COMMANDS.index(move) + 1


def _map_after(grid: Grid, states: Sequence[_State]) -> Grid:
    changed = [list(row) for row in grid]
    for _, (x, y), _, found, left, _ in states:
        if found is not None:
            changed[-y][x] = left
    return changed


def _describe(state: _State, commands: int) -> str:
    if state.move is None:
        x, y = state.cell
        to_go = counted(commands, "command")
        return f"Start on row {-y}, column {x}, with 0 on every face: {to_go} to go."
    printed = "Print nothing." if state.printed is None else f"Print {state.printed}."
    if state.found is None:
        return f"Rolling {NAMES[state.move]} would leave the map, so it is skipped. {printed}"
    if state.found:
        exchange = f"the bottom face takes the cell's {state.found}, leaving {state.left} there"
    else:
        exchange = f"the cell held 0, so it takes the bottom face's {state.left}"
    return f"Roll {NAMES[state.move]}: {exchange}. {printed}"


def _trip(grid: Grid, row: int, column: int, moves: str) -> Trip:
    """A trip with 0 put on its start, as the judge promises."""
    return Trip(maps.with_number(grid, row, column, 0), row, column, moves)


def _nearest(kept: Sequence[int], index: int) -> int:
    """Where a row or column is among those kept, or else where its closest one is."""
    return min(range(len(kept)), key=lambda at: abs(kept[at] - index))


def _reflections(case: Trip) -> Iterator[Trip]:
    """The same trip in a mirror, which prints the same numbers."""
    grid, row, column, moves = case

    def exchanging(pairs: str) -> str:
        return moves.translate(str.maketrans(pairs, pairs[::-1]))

    yield Trip(list(zip(*grid, strict=True)), column, row, exchanging("NSEW"))
    yield Trip(grid[::-1], len(grid) - 1 - row, column, exchanging("NS"))
    yield Trip([line[::-1] for line in grid], row, len(grid[0]) - 1 - column, exchanging("EW"))

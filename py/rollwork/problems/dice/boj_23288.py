"""Baekjoon 23288, Rolling a Die 2."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from rollwork.machines.die import NAMES, OFFSETS, OPPOSITES, Cell, Die, Move, neighbour
from rollwork.problems.controls import Action, Button, Control, RefusedError
from rollwork.problems.dice import maps
from rollwork.problems.dice.maps import LONGEST_SIDE, MOST_MOVES, Grid
from rollwork.problems.dice.rolling import trail_to
from rollwork.problems.generators.cuts import lower
from rollwork.problems.legacy import Example, Mistake, Problem, Statement, Step, Trace, scaled
from rollwork.problems.scenes import DieScene
from rollwork.reading.errors import counted
from rollwork.reading.reader import Number, Reader
from rollwork.reading.source import Place

START = Die(top=1, bottom=6, north=2, south=5, east=3, west=4)

_VALUES = range(1, 10)
_CLOCKWISE = "NESW"
_MOST_MOVES_READ = 100_000
"""No data stands behind this count, and every move is kept for stepping."""
_MOVES = Number("the number of moves", most=_MOST_MOVES_READ, limit=(1, MOST_MOVES))
_COLUMNS = ("Move", "Row", "Column", "Bottom", "Number", "Region", "Score", "Heading")


class Journey(NamedTuple):
    grid: Grid
    moves: int


class Rules(NamedTuple):
    """The judge's, unless a mistake changes one."""

    start: Die = START
    turns: tuple[int, int, int] = (-1, 0, 1)
    """Quarter turns clockwise when the face is less than the number, equal, and greater."""
    compares_bottom: bool = True
    stays_reversed: bool = True
    links: Sequence[Cell] = tuple(OFFSETS.values())
    """The steps that join the cells of a region."""
    multiplies: bool = True


class _State(NamedTuple):
    die: Die
    cell: Cell
    heading: Move
    move: Move | None = None
    turn: int = 0
    region: frozenset[Cell] = frozenset()
    score: int = 0


_JUDGES_RULES = Rules()


class ScoringDie(Problem[Journey]):
    id = "boj-23288"
    judge = "Baekjoon 23288"
    title = "Rolling a Die 2"
    machine = "Dice"
    full_size_tests = 4
    statement = Statement(
        rules="A die stands in the north-west corner of a map, heading east, with **1 on top, 2 "
        "to the north and 3 to the east**; opposite faces add up to 7. In each move it rolls one "
        "cell ahead, after **reversing its heading for good** if that cell is off the map. It "
        "scores the number B that it lands on, times the size of the region of Bs joined to that "
        "cell edge to edge. Then its heading turns a quarter clockwise if the bottom face is "
        "greater than B, and anticlockwise if it is less.",
        input="`N M K`: N rows and M columns, each from 2 to 20, and K moves, from 1 to 1,000. "
        "Then N rows of M numbers from 1 to 9, north first.",
        output="One number: the total score.",
    )
    examples = (
        Example(
            "Regions large and small",
            "4 5 12\n2 3 7 7 4\n5 2 2 7 4\n5 5 1 7 7\n3 5 1 1 8\n",
        ),
        Example("Equal numbers go straight on, and the edge reverses", "2 3 5\n1 3 1\n9 9 9\n"),
        Example("Corners do not join a region", "3 3 4\n1 2 1\n2 1 2\n1 2 1\n"),
    )
    starter = (
        "n, m, k = map(int, input().split())\n"
        "grid = [list(map(int, input().split())) for _ in range(n)]\n"
    )

    def __init__(self, rules: Rules = _JUDGES_RULES) -> None:
        self.rules = rules

    def read_case(self, reader: Reader) -> Journey:
        line = reader.line("the number of rows")
        line.expect_length(3)
        # On a map one cell wide, the die could be left with no way to go.
        rows, columns = maps.read_size(line, least=2)
        moves = line.number(_MOVES)
        line.end()
        return Journey(maps.read_grid(reader, line, rows, columns, _VALUES), moves)

    def write_case(self, case: Journey) -> str:
        return f"{len(case.grid)} {len(case.grid[0])} {case.moves}\n{maps.write_grid(case.grid)}"

    def region(self, grid: Grid, cell: Cell) -> frozenset[Cell]:
        number = grid[-cell[1]][cell[0]]
        found, queue = {cell}, [cell]
        for x, y in queue:
            for dx, dy in self.rules.links:
                near = x + dx, y + dy
                if near not in found and maps.holds(grid, near) and grid[-y - dy][x + dx] == number:
                    found.add(near)
                    queue.append(near)
        return frozenset(found)

    def _run(self, case: Journey) -> list[_State]:
        grid, rules = case.grid, self.rules
        regions: dict[Cell, frozenset[Cell]] = {}
        die, cell, heading, score = rules.start, (0, 0), "E", 0
        states = [_State(die, cell, heading)]
        for _ in range(case.moves):
            move = heading if maps.holds(grid, neighbour(cell, heading)) else OPPOSITES[heading]
            die, cell = die.roll(move), neighbour(cell, move)
            if cell not in regions:
                region = self.region(grid, cell)
                regions.update(dict.fromkeys(region, region))
            number = grid[-cell[1]][cell[0]]
            score += len(regions[cell]) * (number if rules.multiplies else 1)
            face = die.bottom if rules.compares_bottom else die.top
            turn = rules.turns[(face >= number) + (face > number)]
            heading = move if rules.stays_reversed else heading
            heading = _CLOCKWISE[(_CLOCKWISE.index(heading) + turn) % 4]
            states.append(_State(die, cell, heading, move, turn, regions[cell], score))
        return states

    def answer(self, case: Journey) -> str:
        return f"{self._run(case)[-1].score}\n"

    def trace(self, case: Journey) -> Trace:
        states = self._run(case)
        cells = [state.cell for state in states]

        def at(step: int) -> Step:
            die, (x, y), heading, move, _, region, score = states[step]
            number, trail = case.grid[-y][x], trail_to(cells, step)
            if step:
                caption = _describe(states[step - 1], states[step], number)
            else:
                to_go = counted(case.moves, "move")
                caption = f"Start in the north-west corner, heading east: {to_go} to go."
            facts = ("Bottom face", str(die.bottom)), ("Score", f"{score:,}")
            return Step(
                DieScene(die, trail, move, True, case.grid, region, heading, facts),
                caption,
                (move or "", -y, x, die.bottom, number, len(region) or "", score, heading),
                Place(1 - y, x) if step else Place(0),
            )

        return Trace(case.moves, _COLUMNS, at, in_input_order=False)

    def controls(self, case: Journey) -> Sequence[Control]:
        onward = Control("move", "Move", buttons=[Button("Roll on")], hint="The die steers itself.")
        return onward, maps.number_control(case.grid, _VALUES)

    def play(self, case: Journey, step: int, action: Action) -> tuple[Journey, int]:
        if action.verb == "set":
            return Journey(maps.with_number(case.grid, *action.args), case.moves), 0
        if step >= _MOST_MOVES_READ:
            raise RefusedError(f"The die can make at most {_MOST_MOVES_READ:,} moves.")
        return Journey(case.grid, step + 1), step + 1

    def edge_cases(self) -> Iterator[Sequence[Journey]]:
        for numbers in product((1, 2), repeat=4):
            for moves in (1, 2, 3):
                yield [Journey([numbers[:2], numbers[2:]], moves)]
        # The first roll puts 3 underneath: greater than, equal to and less than these numbers.
        for first, later, moves in product((1, 3, 4), (2, 3, 5, 6), (2, 3, 4)):
            yield [Journey([(1, first), (1, later)], moves)]
            # On two columns, a turn either way comes to the same thing.
            yield [Journey([(1, first, 1), (1, 1, later)], moves)]
        for number in (1, 9):
            yield [Journey([[number] * LONGEST_SIDE] * LONGEST_SIDE, MOST_MOVES)]

    def random_case(self, rng: Random, size: float) -> Journey:
        rows, columns = scaled(rng, size, 2, LONGEST_SIDE), scaled(rng, size, 2, LONGEST_SIDE)
        # Few values make large regions.
        values = rng.sample(_VALUES, rng.choice((2, 3, len(_VALUES))))
        grid = [rng.choices(values, k=columns) for _ in range(rows)]
        return Journey(grid, scaled(rng, 0.2 + 0.8 * size, 1, MOST_MOVES))

    def simpler(self, case: Journey) -> Iterator[Journey]:
        grid, moves = case
        # A wrong total can come right again, so the earliest failure is looked for one by one.
        early = range(1, min(moves, 10))
        for fewer in (*early, *lower(moves, 1)):
            yield Journey(grid, fewer)
        # A smaller or plainer map sends the die another way, where it may fail sooner or later.
        for less, _, _ in maps.smaller(grid):
            yield from (Journey(less, number) for number in (moves, *range(1, 10)))
        for plain in maps.plainer(grid, _VALUES):
            yield Journey(plain, moves)

    def mistakes(self) -> Sequence[Mistake]:
        from rollwork.problems.dice.boj_23288_mistakes import mistakes

        return mistakes()


def _describe(before: _State, state: _State, number: int) -> str:
    way = NAMES[state.move or before.heading]
    roll = f"Roll {way}" if state.move == before.heading else f"Reverse at the edge and roll {way}"
    scored = (
        f"in a region of {len(state.region):,}: add {state.score - before.score:,} to the score"
    )
    bottom = state.die.bottom
    relation = "greater than" if bottom > number else "less than" if bottom < number else "equal to"
    turn = ("keep heading", "turn clockwise to head", "turn anticlockwise to head")[state.turn]
    return (
        f"{roll} onto {number}, {scored}. The bottom face, {bottom}, is {relation} {number}: "
        f"{turn} {NAMES[state.heading]}."
    )

"""UVa 10409, Die Game."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, NAMES, Die, Move, orientations
from rollwork.problems.dice import top_face
from rollwork.problems.dice.rolling import rolled, simpler_moves
from rollwork.problems.dice.top_face import Rolls, TopFaceProblem
from rollwork.problems.generators.cuts import halvings
from rollwork.problems.legacy import Example, Mistake, Statement, Trace, scaled
from rollwork.reading.reader import Line, Number, Reader
from rollwork.reading.source import Place

_START = Die(top=1, bottom=6, north=2, south=5, east=4, west=3)
_MOST_ROLLS = 1024
_ROLLS = Number("the number of rolls", limit=(1, _MOST_ROLLS))
_DIRECTION = "a direction: north, east, south or west"
_ZERO = re.compile(r"[-+]?0+")


class DieGame(TopFaceProblem):
    id = "uva-10409"
    judge = "UVa 10409"
    title = "Die Game"
    telltale = r"(?im)^(?:nor|sou|eas|wes)|\A\d+\n[a-z]{3,7}$"
    pips = True
    most_cases = 20
    full_size_tests = 3
    statement = Statement(
        rules="Every game starts afresh, with **1 on top, 2 to the north and 3 to the west**. "
        "Opposite faces add up to 7. " + top_face.RULES,
        input="Games, until a line `0`. Each has n, from 1 to 1,024, and then n lines of `north`, "
        "`east`, `south` or `west`.",
        output="For each game, a line with the face that ends on top.",
    )
    examples = (
        Example(
            "The same rolls in another order",
            "3\neast\nnorth\nnorth\n3\nnorth\nnorth\neast\n3\nnorth\neast\nnorth\n0\n",
        ),
        Example("Every game starts afresh", "1\nwest\n1\nwest\n2\nwest\nwest\n0\n"),
        Example(
            "Round a square: home, but not the same way up", "4\nnorth\neast\nsouth\nwest\n0\n"
        ),
    )
    starter = "while n := int(input()):\n    rolls = [input().strip() for _ in range(n)]\n"

    def read(self, reader: Reader) -> Sequence[Rolls]:
        """There is always a case to show: a closing 0 that comes first is one with no output."""
        cases = [reader.case(self.read_case)]
        while cases[0].moves and not _read_end(reader):
            cases.append(reader.case(self.read_case))
        return cases

    def read_case(self, reader: Reader) -> Rolls:
        moves = reader.each(reader.count(_ROLLS, "roll"), _DIRECTION, _read_direction)
        return Rolls(_START, "".join(moves))

    def write(self, cases: Sequence[Rolls]) -> str:
        return super().write(cases) + "0\n"

    def write_case(self, case: Rolls) -> str:
        return "\n".join([str(len(case.moves)), *map(NAMES.__getitem__, case.moves), ""])

    def place(self, step: int) -> Place:
        return Place(step)

    def answer(self, case: Rolls) -> str:
        return super().answer(case) if case.moves else ""

    def edge_cases(self) -> Iterator[Sequence[Rolls]]:
        for route, move in product(orientations(_START).values(), MOVES):
            yield [Rolls(_START, route + move)]
        for moves in product(MOVES, MOVES):
            yield [Rolls(_START, move) for move in moves]
        yield [Rolls(_START, "E" * _MOST_ROLLS)]

    def random_case(self, rng: Random, size: float) -> Rolls:
        return Rolls(_START, "".join(rng.choices(MOVES, k=scaled(rng, size, 1, _MOST_ROLLS))))

    def simpler(self, case: Rolls) -> Iterator[Rolls]:
        # The starting die is fixed, so early rolls fold into the shortest way to where they led.
        routes = orientations(_START)
        for folded in halvings(len(case.moves)):
            yield Rolls(_START, routes[rolled(_START, case.moves[:folded])] + case.moves[folded:])
        for moves in simpler_moves(case.moves):
            yield Rolls(_START, moves)

    def mistakes(self) -> Sequence[Mistake]:
        crosswise = [
            Die(1, 6, north, 7 - north, east, 7 - east) for north, east in product((3, 4), (2, 5))
        ]
        return [
            *super().mistakes(),
            Mistake(
                "wrong-start",
                "The die starts wrongly, with 3 and 4 on the north and south sides.",
                "Set a real die down as the statement says, and read off all four sides.",
                *map(_starting_as, crosswise),
            ),
            Mistake(
                "die-carried",
                "The die is carried over from one game to the next.",
                "Every game starts afresh. Where do the faces get their first values?",
                _CarriesDie(),
            ),
            Mistake(
                "first-game-only",
                "Only the first game of the input is played.",
                "Nothing says how many games there are. What marks the end?",
                _FirstGameOnly(),
            ),
            Mistake(
                "zero-played",
                "The closing 0 is played as a game, and gets a line of output.",
                "Count the games in the input, and the lines in your output.",
                _PlaysZero(),
            ),
        ]


def _read_direction(line: Line) -> Move:
    line.expect_length(1)
    word = line.word(_DIRECTION)
    if word.lower() not in NAMES.values():
        raise line.unexpected(word, _DIRECTION)
    line.end()
    return word[0].upper()


def _read_end(reader: Reader) -> bool:
    """Whether the games are over. Takes the closing 0."""
    if not reader.rows_left:
        message = "the input ends without the line 0 that the judge sends after the last game"
        reader.note("no closing 0", message, reader.row - 1)
        return True
    return bool(_ZERO.fullmatch(reader.source.rows[reader.row]) and reader.line("0"))


def _starting_as(die: Die) -> DieGame:
    return DieGame(lambda _: die)


class _CarriesDie(DieGame):
    def _carried(self, cases: Sequence[Rolls]) -> list[Rolls]:
        carried = [cases[0]]
        for case in cases[1:]:
            carried.append(Rolls(rolled(*carried[-1]), case.moves))
        return carried

    def output(self, cases: Sequence[Rolls]) -> str:
        return super().output(self._carried(cases))

    def trace_among(self, cases: Sequence[Rolls], index: int) -> Trace:
        return self.trace(self._carried(cases)[index])


class _FirstGameOnly(DieGame):
    def output(self, cases: Sequence[Rolls]) -> str:
        return super().output(cases[:1])


class _PlaysZero(DieGame):
    def output(self, cases: Sequence[Rolls]) -> str:
        return f"{super().output(cases)}{_START.top}\n"

"""AOJ ITP1_11_A, Dice I."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from rollwork.machines.die import MOVES, Die, orientations
from rollwork.problems.controls import Action, Control
from rollwork.problems.dice import aoj, top_face
from rollwork.problems.dice.rolling import ROLL_PAD, read_moves, rolled, simpler_moves
from rollwork.problems.dice.top_face import Rolls, TopFaceProblem
from rollwork.problems.generators.cuts import halvings, with_one_changed
from rollwork.problems.legacy import Example, Mistake, Statement, scaled
from rollwork.reading.reader import Reader
from rollwork.reading.source import Place

_MOST_ROLLS = 100


class DiceOne(TopFaceProblem):
    id = "aoj-itp1-11-a"
    judge = "AOJ ITP1_11_A"
    title = "Dice I"
    telltale = rf"\A(?:{aoj.CLEAN_LINE}|{aoj.ROUGH_LINE}[^\d\n]*[NSEWnsew])"
    pips = False
    statement = Statement(
        rules="A die has a number on each face. **The numbers may repeat**, and opposite faces "
        "need not add up to anything. " + top_face.RULES,
        input=f"A line of {aoj.DIE}. Then a line of up to 100 letters from `NSEW`, without spaces.",
        output="One number: the one that ends on top.",
    )
    examples = (
        Example("Every face comes to the top", "10 20 30 40 50 60\nNENENE\n"),
        Example("Follow the one marked face", "9 0 0 0 0 0\nENNW\n"),
        Example("Round a square: home, but not the same way up", "1 2 3 4 5 6\nNESW\n"),
    )
    starter = "faces = list(map(int, input().split()))\nrolls = input().strip()\n"

    def read_case(self, reader: Reader) -> Rolls:
        die = aoj.read_die(reader.line(aoj.EXPECTED))
        if not reader.rows_left:
            return Rolls(die, "")
        line = reader.line("the rolls")
        moves = read_moves(line)
        line.check_limit("the number of rolls", len(moves), (0, _MOST_ROLLS))
        if reader.rows_left and not reader.source.rows[reader.row].upper().strip(MOVES + " \t"):
            raise reader.line("").error("the rolls go on here; expected them all on one line")
        return Rolls(die, moves)

    def write_case(self, case: Rolls) -> str:
        return aoj.write_die(case.die) + (case.moves and case.moves + "\n")

    def place(self, step: int) -> Place:
        return Place(1, step - 1) if step else Place(0)

    def controls(self, case: Rolls) -> Sequence[Control]:
        return ROLL_PAD, aoj.faces_control("start", "Start with", case.die)

    def play(self, case: Rolls, step: int, action: Action) -> tuple[Rolls, int]:
        if action.verb == "start":
            return Rolls(aoj.die_of(*action.args), case.moves), 0
        return super().play(case, step, action)

    def edge_cases(self) -> Iterator[Sequence[Rolls]]:
        """The judge allows no rolls at all, but that takes a blank line, which no test has."""
        for die, move in product([aoj.marked(), *map(aoj.marked, range(6))], MOVES):
            yield [Rolls(die, move)]
        for route, move in product(orientations(aoj.COUNTING).values(), MOVES):
            yield [Rolls(aoj.COUNTING, route + move)]
        yield [Rolls(aoj.die_of(100, 99, 98, 97, 96, 95), "E" * _MOST_ROLLS)]

    def random_case(self, rng: Random, size: float) -> Rolls:
        moves = rng.choices(MOVES, k=scaled(rng, size, 1, _MOST_ROLLS))
        return Rolls(aoj.random_die(rng), "".join(moves))

    def simpler(self, case: Rolls) -> Iterator[Rolls]:
        die, moves = case
        for folded in halvings(len(moves)):
            yield Rolls(rolled(die, moves[:folded]), moves[folded:])
        for other in simpler_moves(moves):
            yield Rolls(die, other)
        for labels in aoj.relabellings([die]):
            yield Rolls(aoj.relabelled(die, labels), moves)
        for faces in with_one_changed(die, lambda _: (0, 1)):
            yield Rolls(Die(*faces), moves)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            *super().mistakes(),
            Mistake(
                "face-order",
                "The six numbers are put on the wrong faces.",
                "On an ordinary die listed as 1 to 6, which places in the list are opposite?",
                DiceOne(lambda die: Die(*aoj.listed(die))),
                DiceOne(lambda die: die._replace(north=die.west, west=die.north)),
                DiceOne(lambda die: die._replace(north=die.bottom, bottom=die.north)),
            ),
            Mistake(
                "sum-of-seven",
                "Opposite faces are taken to add up to 7.",
                "These are not ordinary dice. Does your program use all six numbers?",
                DiceOne(_with_sevens),
            ),
            Mistake(
                "position-printed",
                "The top face's position in the input, 1 to 6, is printed instead of its number.",
                "The two are the same only on a die listed as 1 2 3 4 5 6.",
                DiceOne(lambda _: aoj.die_of(1, 2, 3, 4, 5, 6)),
            ),
        ]


def _with_sevens(die: Die) -> Die:
    return die._replace(bottom=7 - die.top, north=7 - die.south, west=7 - die.east)

"""AOJ ITP1_11_C, Dice III."""

from collections.abc import Sequence
from random import Random

from rollwork.machines.die import MOVES
from rollwork.problems.controls import Action, Control
from rollwork.problems.dice import aoj, matching
from rollwork.problems.dice.likeness import Pair
from rollwork.problems.dice.matching import Dice, MatchingProblem
from rollwork.problems.dice.rolling import ROLL_PAD, rolled
from rollwork.problems.legacy import Example, Statement
from rollwork.reading.reader import Reader


class DiceThree(MatchingProblem):
    id = "aoj-itp1-11-c"
    judge = "AOJ ITP1_11_C"
    title = "Dice III"
    telltale = rf"\A(?:{aoj.CLEAN_LINE}|(?:{aoj.ROUGH_LINE}){{2}}\Z)"
    rows_before_dice = 0
    if_matched, if_unmatched = "Yes", "No"
    statement = Statement(
        rules=matching.RULES,
        input=f"Two lines, each a die of {aoj.DIE}.",
        output="`Yes` if the two dice are the same, and `No` if not.",
    )
    examples = (
        Example("The same die, three turns away", "10 20 30 40 50 60\n10 30 50 20 40 60\n"),
        Example("Mirror images never match", "10 20 30 40 50 60\n10 20 40 30 50 60\n"),
        Example("Repeated numbers: which 0 is which?", "0 0 2 2 1 1\n1 2 1 0 2 0\n"),
    )
    starter = "first = list(map(int, input().split()))\nsecond = list(map(int, input().split()))\n"

    def read_case(self, reader: Reader) -> Dice:
        return reader.each(2, aoj.EXPECTED, aoj.read_die)

    def write_case(self, case: Dice) -> str:
        return "".join(map(aoj.write_die, case))

    def names(self, pair: Pair) -> tuple[str, str]:
        return "First die", "Second die"

    def introduce(self, dice: Dice, pair: Pair, *, matched: bool) -> str:
        return "The first die stays still, and the second may be turned."

    def controls(self, case: Dice) -> Sequence[Control]:
        return (
            ROLL_PAD._replace(label="Turn the second die", hint="Try to make all six faces agree."),
            aoj.faces_control("first", "First die", case[0]),
            aoj.faces_control("second", "Second die", case[1]),
        )

    def play(self, case: Dice, step: int, action: Action) -> tuple[Dice, int]:
        first, second = case
        if action.verb == "first":
            return (aoj.die_of(*action.args), second), 0
        if action.verb == "second":
            return (first, aoj.die_of(*action.args)), 0
        # The input holds no turns, so the die in view, turned once more, becomes the second die.
        _, moves, _ = self.demonstration(case)
        return (first, rolled(second, moves[:step] + MOVES[action.args[0]])), 0

    def random_case(self, rng: Random, size: float) -> Dice:
        die = aoj.random_die(rng)
        other = matching.turned_at_random if rng.random() < 0.35 else matching.lookalike
        return die, other(rng, die)

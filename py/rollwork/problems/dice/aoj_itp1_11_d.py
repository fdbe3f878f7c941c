"""AOJ ITP1_11_D, Dice IV."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random

from rollwork.machines.die import Die
from rollwork.problems.controls import Action, Button, Control, Field
from rollwork.problems.dice import aoj, likeness, matching
from rollwork.problems.dice.likeness import Pair
from rollwork.problems.dice.matching import Dice, MatchingProblem
from rollwork.problems.generators.cuts import without_runs
from rollwork.problems.legacy import Example, Mistake, Statement, scaled
from rollwork.reading.reader import Number, Reader

_MOST_DICE = 100
_DICE = Number("the number of dice", least=1, limit=(2, _MOST_DICE))


class DiceFour(MatchingProblem):
    id = "aoj-itp1-11-d"
    judge = "AOJ ITP1_11_D"
    title = "Dice IV"
    telltale = rf"\A\S+\n(?:.*\n)?{aoj.CLEAN_LINE}"
    rows_before_dice = 1
    if_matched, if_unmatched = "No", "Yes"
    full_size_tests = 4
    statement = Statement(
        rules=matching.RULES,
        input=f"n, from 2 to 100. Then n lines, each a die of {aoj.DIE}.",
        output="`Yes` if **all the dice differ**, and `No` if any two are the same.",
    )
    examples = (
        Example(
            "Two of four are the same",
            "4\n7 7 8 8 9 9\n10 20 30 40 50 60\n10 20 40 30 50 60\n30 60 20 50 10 40\n",
        ),
        Example(
            "The same numbers on three different dice",
            "3\n10 20 30 40 50 60\n20 10 30 40 50 60\n10 50 30 40 20 60\n",
        ),
        Example("Repeated numbers: which 0 is which?", "2\n0 0 2 2 1 1\n1 2 1 0 2 0\n"),
    )
    starter = "dice = [list(map(int, input().split())) for _ in range(int(input()))]\n"

    def read_case(self, reader: Reader) -> Dice:
        line = reader.line(_DICE.name)
        (number,) = line.numbers(_DICE)
        reader.require_rows(number, f"{number:,} dice", line)
        return reader.each(number, aoj.EXPECTED, aoj.read_die)

    def write_case(self, case: Dice) -> str:
        return f"{len(case)}\n" + "".join(map(aoj.write_die, case))

    def names(self, pair: Pair) -> tuple[str, str]:
        return f"Die {pair[0] + 1}", f"Die {pair[1] + 1}"

    def introduce(self, dice: Dice, pair: Pair, *, matched: bool) -> str:
        two = f"dice {pair[0] + 1} and {pair[1] + 1}"
        if len(dice) == 1:
            return "There is only one die, shown twice."
        if len(dice) == 2:
            return "Die 1 stays still, and die 2 may be turned."
        if matched:
            return f"Of the {len(dice):,} dice, the first match found is between {two}."
        return f"No match is found among the {len(dice):,} dice; {two} serve to show why."

    def controls(self, case: Dice) -> Sequence[Control]:
        fields = (
            Field("Die", range(1, len(case) + 1), 1),
            Field("Face", range(len(aoj.SIDES)), 0, aoj.SIDES),
            Field("Number", aoj.VALUES, 0),
        )
        return (Control("set", "Change a face", fields, [Button("Set")]),)

    def play(self, case: Dice, step: int, action: Action) -> tuple[Dice, int]:
        number, side, value = action.args
        faces = list(aoj.listed(case[number - 1]))
        faces[side] = value
        return (*case[: number - 1], aoj.die_of(*faces), *case[number:]), 0

    def edge_cases(self) -> Iterator[Sequence[Dice]]:
        yield from super().edge_cases()
        for dice in product([aoj.marked(), aoj.marked(5), aoj.marked(4, 5)], repeat=3):
            yield [dice]
        different = [aoj.die_of(0, 0, 0, 0, 0, value) for value in range(_MOST_DICE)]
        yield [different]
        for twin in (0, -2):
            yield [(*different[:-1], different[twin].roll("N"))]

    def random_case(self, rng: Random, size: float) -> Dice:
        """Dice that all differ, many of them narrowly. Half of the time, one gets a twin."""
        number = scaled(rng, size, 2, _MOST_DICE)
        die = aoj.random_die(rng)
        different: dict[likeness.Faces, Die] = {}
        while len(different) < number:
            different.setdefault(likeness.signature(die), die)
            die = matching.lookalike(rng, die) if rng.random() < 0.6 else aoj.random_die(rng)
        dice = list(different.values())
        rng.shuffle(dice)
        if rng.random() < 0.5:
            original, twin = rng.sample(range(number), 2)
            dice[twin] = matching.turned_at_random(rng, dice[original])
        return dice

    def simpler(self, case: Dice) -> Iterator[Dice]:
        for key in (likeness.signature, likeness.opposite_pairs, likeness.numbers):
            if pair := likeness.first_pair(case, key):
                yield [case[index] for index in pair]
        yield from without_runs(case)
        yield from super().simpler(case)

    def mistakes(self) -> Sequence[Mistake]:
        return [
            *super().mistakes(),
            Mistake(
                "neighbours-only",
                "Each die is compared only with the next one.",
                "How many pairs do three dice make?",
                DiceFour(pairs=lambda number: pairwise(range(number))),
            ),
            Mistake(
                "first-die-only",
                "The dice are compared with the first one only, and not with each other.",
                "Two dice can both differ from a third. What does that say about the two?",
                DiceFour(pairs=lambda number: product([0], range(1, number))),
            ),
            Mistake(
                "compared-with-itself",
                "The answer is always No, as it is when a die is compared with itself.",
                "Where does your inner loop start?",
                DiceFour(pairs=lambda _: [(0, 0)]),
            ),
            Mistake(
                "yes-for-a-match",
                "Yes and No are swapped.",
                "Dice III asks whether the dice are the same. What does this problem ask?",
                _YesForAMatch(),
            ),
        ]


class _YesForAMatch(DiceFour):
    if_matched, if_unmatched = "Yes", "No"

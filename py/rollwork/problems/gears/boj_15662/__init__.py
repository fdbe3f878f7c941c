"""Baekjoon 15662, Gears 2."""

from rollwork.problems.gears.boj_15662.format import FORMAT
from rollwork.problems.gears.hand import HAND
from rollwork.problems.gears.model import RULES, GearModel
from rollwork.problems.judges import BAEKJOON, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

MODEL = GearModel(lambda case: len(case.train) + 2, worths=lambda train: (1,) * len(train))
PROBLEM = Problem(
    id="boj-15662",
    listing=Listing(
        BAEKJOON,
        trc("title of Baekjoon 15662", "Gears 2"),
        number="15662",
        seconds=2,
        other_titles=["톱니바퀴 (2)"],
    ),
    machine="gears",
    statement=Statement(
        paragraph(tr("T gears stand in a row, numbered from 1 at the left."), RULES),
        tr(
            "T, from 1 to 1,000. Then T lines of 8 digits: each gear's poles, clockwise from "
            "12 o'clock. Then K, from 1 to 1,000. Then K lines of `gear direction`, where `1` is "
            "clockwise and `-1` anticlockwise."
        ),
        tr("One number: how many gears end with S at 12 o'clock."),
    ),
    examples=(
        Example(
            tr("Six gears"),
            "6\n10110100\n01010001\n11100101\n00111001\n10000100\n01100011\n3\n2 1\n6 -1\n4 1\n",
        ),
        Example(tr("A gear on its own"), "1\n00000011\n2\n1 1\n1 1\n"),
        Example(tr("Forty gears that all grip"), "40\n" + "00100001\n" * 40 + "2\n20 1\n33 -1\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=HAND,
)

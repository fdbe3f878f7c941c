"""Baekjoon 14891, Gears."""

from rollwork.problems.gears.boj_14891.format import FORMAT
from rollwork.problems.gears.hand import HAND
from rollwork.problems.gears.model import RULES, GearModel
from rollwork.problems.judges import BAEKJOON, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

MODEL = GearModel()
PROBLEM = Problem(
    id="boj-14891",
    listing=Listing(
        BAEKJOON,
        trc("title of Baekjoon 14891", "Gears"),
        number="14891",
        seconds=2,
        other_titles=["톱니바퀴"],
    ),
    machine="gears",
    statement=Statement(
        paragraph(tr("Four gears stand in a row, numbered from 1 at the left."), RULES),
        tr(
            "Four lines of 8 digits: each gear's poles, clockwise from 12 o'clock. Then K, from 1 "
            "to 100. Then K lines of `gear direction`, where `1` is clockwise and `-1` "
            "anticlockwise."
        ),
        tr(
            "One number: the sum of 1, 2, 4 and 8 for those of gears 1 to 4 that end with S at "
            "12 o'clock."
        ),
    ),
    examples=(
        Example(
            tr("Chains long and short"),
            "10110100\n01010001\n11100101\n00111001\n4\n2 1\n4 -1\n1 1\n3 -1\n",
        ),
        Example(tr("Compare first, then turn"), "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"),
        Example(
            tr("A still gear stops the motion"), "00100001\n01000000\n01100000\n00000001\n1\n1 1\n"
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=HAND,
)

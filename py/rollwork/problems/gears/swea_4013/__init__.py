"""SW Expert Academy 4013, Unusual Magnets."""

from rollwork.problems.gears.hand import HAND
from rollwork.problems.gears.model import RULES
from rollwork.problems.gears.swea_4013.format import FORMAT
from rollwork.problems.gears.swea_4013.model import MODEL
from rollwork.problems.judges import SWEA, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.sentences import paragraph, tr, trc

PROBLEM = Problem(
    id="swea-4013",
    listing=Listing(
        SWEA,
        trc("title of SWEA 4013", "Unusual Magnets"),
        number="4013",
        seconds=3,
        other_titles=["특이한 자석"],
        in_addresses=["AWIeV9sKkcoDFAVH"],
    ),
    machine="gears",
    statement=Statement(
        paragraph(tr("Four magnetic gears stand in a row, numbered from 1 at the left."), RULES),
        tr(
            "The number of cases, up to 50. Each case has **K first**, from 1 to 20; then four "
            "lines of 8 digits with spaces between: each gear's poles, clockwise from 12 o'clock; "
            "then K lines of `gear direction`, where `1` is clockwise and `-1` anticlockwise."
        ),
        tr(
            "For case t, counted from 1, a line `#t score`. The score is the sum of 1, 2, 4 and 8 "
            "for those of gears 1 to 4 that end with S at 12 o'clock."
        ),
    ),
    examples=(
        Example(
            tr("Two cases"),
            "2\n2\n1 0 1 1 0 1 0 0\n0 1 0 1 0 0 0 1\n1 1 1 0 0 1 0 1\n0 0 1 1 1 0 0 1\n2 1\n4 -1\n"
            "1\n0 0 1 0 0 0 0 1\n0 1 1 0 0 0 0 0\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n1 1\n",
        ),
        Example(
            tr("Compare first, then turn"),
            "1\n1\n0 0 1 0 0 0 0 0\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1\n",
        ),
    ),
    format=FORMAT,
    model=MODEL,
    hand=HAND,
)

"""Known mistakes in SWEA 4013."""

from itertools import accumulate

from rollwork.problems.gears.kit.mistakes import in_turning_and_weighing
from rollwork.problems.gears.swea_4013.model import MODEL
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import Misprinted, first_case_only
from rollwork.sentences import tr


def _running_totals(output: str) -> str:
    totals = accumulate(map(int, output.split()[1::2]))
    return "".join(f"#{number} {total}\n" for number, total in enumerate(totals, 1))


MISTAKES = [
    *in_turning_and_weighing(MODEL),
    Mistake(
        "first-case-only",
        tr("Only the first case of the input is answered."),
        tr("What is the number on the first line for?"),
        first_case_only(MODEL),
    ),
    Mistake(
        "score-carried",
        tr("The score is carried over from one case to the next."),
        tr("Every case starts afresh. Where does the score get its first value?"),
        Misprinted(MODEL, _running_totals),
    ),
]

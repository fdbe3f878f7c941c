"""Known mistakes in NPTEL I."""

from dataclasses import replace

from rollwork.problems.boards.kit.nptel_mistakes import WHERE_IT_STARTS
from rollwork.problems.boards.nptel_snakes_1.model import MODEL
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import each_case_as
from rollwork.sentences import tr

MISTAKES = [
    Mistake(
        "swapped",
        tr("The two counts are swapped."),
        tr("Which kind of jump leads down, and which count is printed first?"),
        replace(MODEL, is_ladder=lambda jump: not jump.is_ladder),
    ),
    Mistake(
        "compared-as-text",
        tr('Squares are compared as text, so that "6" comes after "14".'),
        tr("What type are the two halves of a pair when you compare them?"),
        replace(MODEL, is_ladder=lambda jump: str(jump.end) > str(jump.start)),
    ),
    Mistake(
        "first-skipped",
        tr("The first pair is left out."),
        WHERE_IT_STARTS,
        each_case_as(MODEL, lambda case: case[1:]),
    ),
    Mistake(
        "last-skipped",
        tr("The last pair is left out."),
        tr("At which index does your loop stop?"),
        each_case_as(MODEL, lambda case: case[:-1]),
    ),
]

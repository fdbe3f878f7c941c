"""Known mistakes in the gear problems."""

from dataclasses import replace

from rollwork.problems.gears.kit.spreading import BOTH_SIDES, Spreading
from rollwork.problems.gears.model import GearModel, Turns
from rollwork.problems.kit import Mistake
from rollwork.problems.mistakes import one_end_skipped
from rollwork.sentences import tr

_WRONG_TEETH = (6, 2), (3, 7), (1, 5), (2, 2), (6, 6), (2, 5), (2, 7), (3, 6), (1, 6)
_WRONG_WORTHS = (1, 2, 3, 4), (8, 4, 2, 1), (2, 4, 8, 16), (1, 1, 1, 1), (0, 1, 4, 9)


def in_turning(model: GearModel) -> list[Mistake[Turns]]:
    def under(spreading: Spreading) -> GearModel:
        return replace(model, run=spreading, compares_first=not spreading.driven_turned_for)

    return [
        Mistake(
            "compared-after-driven",
            tr(
                "Poles are compared after turning the driven gear, instead of before anything "
                "turns."
            ),
            tr("Which teeth were touching when the command was given? Decide first, then turn."),
            *(under(Spreading(driven_turned_for=sides)) for sides in (BOTH_SIDES, (1,), (-1,))),
        ),
        Mistake(
            "compared-after-each",
            tr("Poles are compared after turning each gear, instead of before anything turns."),
            tr("All the gears of one command move at the same moment. Decide first, then turn."),
            under(Spreading(driven_turned_for=BOTH_SIDES, followers_turned=True)),
        ),
        Mistake(
            "compared-after-neighbour",
            tr("Poles are compared after turning a neighbour, instead of before anything turns."),
            tr("Has a gear already turned when it is compared with the next one along the row?"),
            *(
                under(Spreading(driven_turned_for=sides, followers_turned=True))
                for sides in ((), (1,), (-1,))
            ),
        ),
        Mistake(
            "reversed",
            tr("The directions are reversed: clockwise and anticlockwise are swapped."),
            tr("After a clockwise turn, which tooth has arrived at 12 o'clock?"),
            under(Spreading(clockwise=-1)),
        ),
        Mistake(
            "same-way",
            tr("Neighbours turn the same way as the gear that drives them."),
            tr("Picture two meshed gears: when one goes clockwise, what does the other do?"),
            under(Spreading(neighbour=1)),
        ),
        Mistake(
            "equal-poles",
            tr("A neighbour turns when the facing poles are equal, instead of when they differ."),
            tr("Magnets hold on to each other when their poles are unlike."),
            under(Spreading(unlike_poles_grip=False)),
        ),
        Mistake(
            "one-side",
            tr("The motion spreads to one side only."),
            tr("A gear in the middle has two neighbours."),
            under(Spreading(sides=(1,))),
            under(Spreading(sides=(-1,))),
        ),
        Mistake(
            "one-gear",
            tr("The motion spreads one gear only, and not on along the row."),
            tr("A gear that was made to turn has a neighbour of its own."),
            under(Spreading(reach=1)),
        ),
        Mistake(
            "no-spreading",
            tr("Only the named gear turns; its neighbours never do."),
            tr("Look at the two pairs of teeth on either side of the named gear."),
            under(Spreading(sides=())),
        ),
        Mistake(
            "end-gear-missed",
            tr("A gear at an end of the row is never turned by its neighbour."),
            tr("Are your gears numbered from 0 or from 1? Try your bounds on the first and last."),
            *(under(Spreading(out_of_reach=ends)) for ends in ((0,), (-1,), (0, -1))),
        ),
        Mistake(
            "through-still-gear",
            tr("The motion spreads through a gear that stands still."),
            tr("Once a gear stays, what could drive the ones beyond it?"),
            under(Spreading(at_still_gear="alternate")),
            under(Spreading(at_still_gear="keep direction")),
        ),
        Mistake(
            "facing-teeth",
            tr("The wrong facing teeth are compared."),
            tr("Number the teeth from 0 at 12 o'clock. Which is at 3 o'clock, and which at 9?"),
            *(under(Spreading(teeth)) for teeth in _WRONG_TEETH),
        ),
        Mistake(
            "scoring-north",
            tr("The score counts gears with N at 12 o'clock instead of S."),
            tr("Which digit stands for S?"),
            replace(model, scoring_pole=0),
        ),
        Mistake(
            "directions-left-over",
            tr(
                "Directions are left over from earlier commands, so a gear that turned turns again."
            ),
            tr("Where does your list of directions go back to all zeros?"),
            under(Spreading(left_over="directions")),
        ),
        Mistake(
            "visited-left-over",
            tr("A gear that has turned stays marked as visited, so no neighbour turns it again."),
            tr("Every command spreads afresh. Where are your marks cleared?"),
            under(Spreading(left_over="visited")),
        ),
        Mistake(
            "grips-left-over",
            tr("Two gears whose poles differed once are taken to differ in every later command."),
            tr("You note where the poles differ. What do you note where they are equal?"),
            under(Spreading(left_over="grips")),
        ),
        Mistake(
            "compared-once",
            tr("The poles are compared as they were at the start, and not as the gears now stand."),
            tr("Which teeth face each other after the first command?"),
            under(Spreading(left_over="poles")),
        ),
        Mistake(
            "command-skipped",
            tr("The first or the last command is skipped."),
            tr("How many times does your loop run when there is one command?"),
            *one_end_skipped(model, lambda case, kept: Turns(case.train, case.commands[kept])),
        ),
    ]


def in_turning_and_weighing(model: GearModel) -> list[Mistake[Turns]]:
    def scoring(worths: tuple[int, ...]) -> GearModel:
        return replace(model, worths=lambda train: worths)

    weights = Mistake(
        "weights",
        tr("The gears turn correctly, but they are scored with the wrong weights."),
        tr("Work out by hand what each of the four gears is worth, from the left."),
        *map(scoring, _WRONG_WORTHS),
    )
    return [*in_turning(model), weights]

"""Known mistakes in turning gears, shared by every gear problem."""

from collections.abc import Callable

from rollwork.machines.gears import Rules
from rollwork.problems.base import AnyProblem, Mistake


def turning_mistakes(under: Callable[[Rules], AnyProblem]) -> list[Mistake]:
    """`under` gives the problem under other rules."""
    wrong_teeth = (6, 2), (3, 7), (1, 5), (2, 2), (6, 6), (2, 5), (2, 7), (3, 6), (1, 6)
    return [
        Mistake(
            "compared-after-driven",
            "Poles are compared after turning the driven gear, instead of before anything turns.",
            "Which teeth were touching when the command was given? Decide first, then turn.",
            under(Rules(compare="after the driven gear")),
        ),
        Mistake(
            "compared-after-each",
            "Poles are compared after turning each gear, instead of before anything turns.",
            "All the gears of one command move at the same moment. Decide first, then turn.",
            under(Rules(compare="after each gear")),
        ),
        Mistake(
            "reversed",
            "The directions are reversed: clockwise and anticlockwise are swapped.",
            "After a clockwise turn, which tooth has arrived at 12 o'clock?",
            under(Rules(clockwise=-1)),
        ),
        Mistake(
            "same-way",
            "Neighbours turn the same way as the gear that drives them.",
            "Picture two meshed gears: when one goes clockwise, what does the other do?",
            under(Rules(neighbour=1)),
        ),
        Mistake(
            "equal-poles",
            "A neighbour turns when the facing poles are equal, instead of when they differ.",
            "Magnets hold on to each other when their poles are unlike.",
            under(Rules(unlike_poles_grip=False)),
        ),
        Mistake(
            "one-side",
            "The motion spreads to one side only.",
            "A gear in the middle has two neighbours.",
            under(Rules(sides=(1,))),
            under(Rules(sides=(-1,))),
        ),
        Mistake(
            "one-gear",
            "The motion spreads one gear only, and not on along the row.",
            "A gear that was made to turn has a neighbour of its own.",
            under(Rules(reach=1)),
        ),
        Mistake(
            "no-spreading",
            "Only the named gear turns; its neighbours never do.",
            "Look at the two pairs of teeth on either side of the named gear.",
            under(Rules(sides=())),
        ),
        Mistake(
            "through-still-gear",
            "The motion spreads through a gear that stands still.",
            "Once a gear stays, what could drive the ones beyond it?",
            under(Rules(at_still_gear="alternate")),
            under(Rules(at_still_gear="keep direction")),
        ),
        Mistake(
            "facing-teeth",
            "The wrong facing teeth are compared.",
            "Number the teeth from 0 at 12 o'clock. Which is at 3 o'clock, and which at 9?",
            *(under(Rules(right_tooth=right, left_tooth=left)) for right, left in wrong_teeth),
        ),
    ]

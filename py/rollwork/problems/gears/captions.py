"""A gear command in words."""

from collections.abc import Iterator

from rollwork.machines.gears import POLE_NAMES, Motion
from rollwork.sentences import Sentence, paragraph, tr

_MOST_NAMED = 3


def describe(motion: Motion) -> Sentence:
    """`Gear 3 turns anticlockwise. Gear 4 follows (S ≠ N). Gear 2 stays (S = S).`"""
    driven, contacts = motion.command.gear, sorted(motion.contacts)
    turn = (
        tr("Gear {gear} turns clockwise.", gear=driven + 1)
        if motion.spins[driven] > 0
        else tr("Gear {gear} turns anticlockwise.", gear=driven + 1)
    )
    right = [(contact, contact + 1) for contact in contacts if contact >= driven]
    left = [(contact, contact) for contact in reversed(contacts) if contact < driven]
    return paragraph(turn, *_side(motion, right), *_side(motion, left))


def _side(motion: Motion, outward: list[tuple[int, int]]) -> Iterator[Sentence]:
    """`outward` has each contact on one side, with the gear beyond it."""
    if len(outward) > _MOST_NAMED and all(gear in motion.spins for _, gear in outward[:-1]):
        first, last = sorted([outward[0][1] + 1, outward[-2][1] + 1])
        yield tr("Gears {first} to {last} follow.", first=first, last=last)
        outward = outward[-1:]
    for contact, gear in outward:
        left, right = motion.contacts[contact]
        poles = "\N{NO-BREAK SPACE}".join(
            [POLE_NAMES[left], "≠="[left == right], POLE_NAMES[right]]
        )
        if gear in motion.spins:
            yield tr("Gear {gear} follows ({poles}).", gear=gear + 1, poles=poles)
        else:
            yield tr("Gear {gear} stays ({poles}).", gear=gear + 1, poles=poles)

"""A gear command in words."""

from rollwork.machines.gears import POLE_NAMES, Motion

_WAYS = {1: "clockwise", -1: "anticlockwise"}
_MOST_NAMED = 3


def describe(motion: Motion) -> str:
    """`Gear 3 turns anticlockwise. Gear 4 follows (S ≠ N); gear 2 stays (S = S).`"""
    driven = motion.command.gear
    contacts = sorted(motion.contacts)
    sides = [c for c in contacts if c >= driven], [c for c in reversed(contacts) if c < driven]
    others = "; ".join(clause for side in sides for clause in _side(motion, side))
    sentence = f"Gear {driven + 1} turns {_WAYS[motion.spins[driven]]}."
    return f"{sentence} G{others[1:]}." if others else sentence


def _side(motion: Motion, contacts: list[int]) -> list[str]:
    """What happens beyond each contact on one side, from the driven gear outward."""

    def outer(contact: int) -> int:
        return contact + 1 if contact >= motion.command.gear else contact

    def clause(contact: int) -> str:
        left, right = motion.contacts[contact]
        poles = f"{POLE_NAMES[left]} {'=' if left == right else '≠'} {POLE_NAMES[right]}"
        verb = "follows" if outer(contact) in motion.spins else "stays"
        return f"gear {outer(contact) + 1} {verb} ({poles})"

    if len(contacts) > _MOST_NAMED and all(outer(c) in motion.spins for c in contacts[:-1]):
        first, last = outer(contacts[0]) + 1, outer(contacts[-2]) + 1
        return [f"gears {first} to {last} follow", clause(contacts[-1])]
    return [clause(contact) for contact in contacts]

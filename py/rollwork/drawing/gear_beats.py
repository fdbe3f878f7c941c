"""When each part of a command is shown, in seconds from its start.

The view of a long train first pans to the gears that will move. Then the command *compares*
facing poles outward from the driven gear, and only then *turns* every gear at once. In a run that
has these the wrong way round, the driven gear turns before the comparing, and the rest after it.
"""

from functools import lru_cache
from typing import NamedTuple

from rollwork.drawing.easing import during, ease
from rollwork.drawing.pane import Same
from rollwork.machines.gears import Motion
from rollwork.problems.scenes import GearScene

PAN_SECONDS = 0.35
CONTACT_SECONDS = 0.3
PAUSE_SECONDS = 0.45
TURN_SECONDS = 0.7
FARTHEST = 4
"""Contacts further than this from the driven gear are out of view, and take no time."""


class Beats(NamedTuple):
    driven: int = 0
    panned: float = 0
    comparing: float = 0
    compared: float = 0
    end: float = 0

    def turn(self, gear: int, now: float) -> float:
        if gear == self.driven and self.comparing > self.panned:
            return ease(during(now, self.panned, self.comparing))
        return ease(during(now, self.compared, self.end))

    def reached(self, distance: int, now: float) -> float:
        """How fully the comparing has reached the gear at a distance from the driven one."""
        due = self.comparing + CONTACT_SECONDS * min(distance, FARTHEST)
        due = due if distance else self.panned
        return during(now, due - 0.12, due)

    def known(self, contact: int, now: float) -> float:
        return self.reached(_distance(contact, self.driven), now + 0.08)

    def lit(self, contact: int, now: float) -> float:
        """A contact's teeth are lit as they are compared, and go out before they move."""
        return self.known(contact, now) - during(now, self.compared - 0.08, self.compared)


def _distance(contact: int, driven: int) -> int:
    """1 for the driven gear's own contacts, and so on outward."""
    return driven - contact if contact < driven else contact + 1 - driven


@lru_cache(maxsize=8)
def extent(motion: Same[Motion]) -> tuple[int, int, int]:
    """The first and the last gear that turn, and the distance of the farthest contact."""
    driven, spins, contacts = motion.value.command.gear, motion.value.spins, motion.value.contacts
    ends = (min(contacts), max(contacts)) if contacts else ()
    reach = max((_distance(contact, driven) for contact in ends), default=0)
    return min(spins, default=driven), max(spins, default=driven), reach


def beats(scene: GearScene, motion: Motion) -> Beats:
    low, high, reach = extent(Same(motion))
    panned = PAN_SECONDS if len(scene.train) > 4 else 0.12
    comparing = panned if scene.compares_first else panned + TURN_SECONDS
    compared = comparing + CONTACT_SECONDS * min(reach, FARTHEST) + PAUSE_SECONDS
    end = compared + (TURN_SECONDS if scene.compares_first or low < high else 0.15)
    return Beats(motion.command.gear, panned, comparing, compared, end)

"""Turning gears and flipping their poles by hand."""

from collections.abc import Sequence

from rollwork.machines.gears import TEETH, Command, flipped
from rollwork.problems.controls import Action, Button, Control, Field, Hand, Played
from rollwork.problems.gears.model import Turns, run
from rollwork.sentences import tr, verbatim

_CLOCK = ("12:00", "1:30", "3:00", "4:30", "6:00", "7:30", "9:00", "10:30")
_TOOTH = Field(tr("Tooth"), range(TEETH), 0, tuple(map(verbatim, _CLOCK)))
_SPINS = (
    Button(verbatim("↺"), (-1,), tr("Turn anticlockwise")),
    Button(verbatim("↻"), (1,), tr("Turn clockwise")),
)


def _controls(case: Turns) -> Sequence[Control]:
    gear = Field(tr("Gear"), range(1, len(case.train) + 1), 1)
    hint = tr("Or click a tooth or an arrow in the picture.")
    return (
        Control("turn", tr("Turn"), [gear], _SPINS, effect="move"),
        Control("flip", tr("Starting pole"), [gear, _TOOTH], [Button(tr("Flip"))], hint),
    )


def _play(case: Turns, step: int, action: Action) -> Played[Turns]:
    gear, so_far = action.args[0] - 1, case.commands[:step]
    if action.verb == "turn":
        return Played(Turns(case.train, (*so_far, Command(gear, action.args[1]))))
    # The tooth is named by where it is now, so wind its gear back to the start.
    wound = sum(motion().spins.get(gear, 0) for _, motion in run(Turns(case.train, so_far)))
    start = bytearray(case.train)
    start[gear] = flipped(start[gear], (action.args[1] - wound) % TEETH)
    return Played(Turns(bytes(start), case.commands))


HAND = Hand(_controls, _play, blank=Turns(bytes(4), ()))

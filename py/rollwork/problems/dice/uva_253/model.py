"""The rules of UVa 253: those of any two dice, with colours in place of numbers."""

from functools import cache

from rollwork.machines.colours import Colour
from rollwork.machines.die import Die
from rollwork.problems.dice.same_dice import Findings, MatchModel
from rollwork.problems.scenes import DicePairScene
from rollwork.reading.source import Place
from rollwork.sentences import tr

SIDES = "top", "south", "west", "east", "north", "bottom"
"""In the order of the input."""
COLOURS = {str(colour): colour for colour in Colour}
NAMES = tr("First cube"), tr("Second cube")

_INTRODUCTION = tr("The first cube stays still, and the second may be turned.")


@cache
def cube_of(letters: str) -> Die:
    return Die(**{side: COLOURS[letter] for side, letter in zip(SIDES, letters, strict=True)})


def letters_of(cube: Die) -> str:
    return "".join(str(getattr(cube, side)) for side in SIDES)


MODEL = MatchModel(
    if_matched="TRUE",
    if_unmatched="FALSE",
    place_of=lambda index: Place(0),
    introduce=lambda cubes, pair, matched: (
        DicePairScene(cubes[0], cubes[1], NAMES),
        _INTRODUCTION,
    ),
    findings=Findings(
        tr("They are painted in the same way."),
        tr("No turn makes them match, because they are mirror images."),
        tr(
            "No turn makes them match: each colour is on the same number of faces, but different "
            "colours are opposite each other."
        ),
        tr("No turn makes them match, because one has more faces of some colour than the other."),
        tr("They are taken for the same cube."),
        tr("They are taken for different cubes."),
    ),
)

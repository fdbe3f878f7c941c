"""UVa 253, Cube painting."""

from collections.abc import Sequence

from rollwork.machines.colours import COLOUR_NAMES, Colour
from rollwork.problems.controls import Action, Control, Field, Hand, Played
from rollwork.problems.dice.rolling import ROLL_PAD, rolled, with_roll
from rollwork.problems.dice.same_dice import Dice
from rollwork.problems.dice.uva_253.format import FORMAT, pair_of
from rollwork.problems.dice.uva_253.model import MODEL, NAMES, SIDES, cube_of
from rollwork.problems.judges import UVA, Listing
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.problems.table import FACE_LABELS
from rollwork.sentences import tr, trc


def _controls(case: Dice) -> Sequence[Control]:
    hint, names = tr("Try to make all six faces agree."), [COLOUR_NAMES[each] for each in Colour]
    controls = [ROLL_PAD._replace(label=tr("Turn the second cube"), hint=hint)]
    for verb, name, cube in zip(("first", "second"), NAMES, case, strict=True):
        faces = [Field(FACE_LABELS[at], range(3), int(getattr(cube, at)), names) for at in SIDES]
        controls.append(Control(verb, name, faces))
    return [control._replace(effect="restart") for control in controls]


def _play(case: Dice, step: int, action: Action) -> Played[Dice]:
    first, second = case
    if action.verb == ROLL_PAD.verb:
        # The input holds no turns, so the cube in view, turned once more, becomes the second cube.
        _, moves, _ = MODEL.demonstration(case)
        return Played((first, rolled(second, with_roll(moves, step, action))))
    painted = cube_of("".join(str(Colour(number)) for number in action.args))
    return Played((painted, second) if action.verb == "first" else (first, painted))


PROBLEM = Problem(
    id="uva-253",
    listing=Listing(
        UVA, trc("title of UVa 253", "Cube painting"), number="253", in_addresses=["problem=189"]
    ),
    machine="dice",
    statement=Statement(
        tr(
            "Each face of a cube is painted blue, green or red. Two cubes are painted in the same "
            "way if one can be turned so that all six faces match the other's. **A mirror image "
            "does not count**, unless some turn happens to match it too."
        ),
        tr(
            "One case per line, until the input ends: 12 letters from `b`, `g` and `r`, with no "
            "spaces. The first six are one cube and the last six another, each in the order top, "
            "front, left, right, back, bottom."
        ),
        tr("For each line, `TRUE` if its cubes are painted in the same way, and `FALSE` if not."),
    ),
    examples=(
        Example(tr("One match and two near misses"), "rgbbbgbbrggb\nrrggbbrgbbgr\nrrgggbrrggbb\n"),
        Example(tr("Mirror images never match"), "rgbrbgrgrbbg\n"),
        Example(tr("Which red face is which?"), "rrgbbbrbgbrb\n"),
    ),
    format=FORMAT,
    model=MODEL,
    hand=Hand(_controls, _play, blank=pair_of("b" * 12)),
)

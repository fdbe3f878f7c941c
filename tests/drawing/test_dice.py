from collections.abc import Sequence
from itertools import combinations, product
from math import dist
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.cube import NORMALS, Pose, cross, from_above, from_the_front
from rollwork.drawing.stage import draw
from rollwork.machines.colours import Colour
from rollwork.machines.die import MOVES, OFFSETS, STANDARD, Die
from rollwork.problems.scenes import DicePairScene, DieScene, ImpossibleDieScene
from tests.drawing.pictures import (
    ALMOST,
    die_steps,
    having,
    located,
    moves,
    numbers,
    pair_steps,
    points,
    standard_dice,
    words,
)

CORNERS = list(product((-0.5, 0.5), (-0.5, 0.5), (0, 1)))


def faces(svg: str) -> list[tuple[str, int]]:
    return [
        (face.get("data-face"), int(face.get("data-pips"))) for face in having(svg, "data-face")
    ]


def in_view(die: Die) -> list[tuple[str, int]]:
    return [("top", die.top), ("front", die.south), ("right", die.east)]


def marks(svg: str) -> dict[str, list[complex]]:
    """Where the pips of each face are in the picture, or two points that fix its numeral."""
    found: dict[str, list[complex]] = {}
    for face, to_picture in located(fromstring(svg)):
        if name := face.get("data-face"):
            for element, place in located(face, to_picture):
                if element.tag == "path":
                    found.setdefault(name, []).extend(map(place, points(element)))
                elif element.tag == "text":
                    found.setdefault(name, []).extend([place(0j), place(-30j)])
    return found


def assert_same_marks(frame: str, still: str) -> None:
    got, expected = marks(frame), marks(still)
    assert got.keys() == expected.keys()
    for name, spots in expected.items():
        assert len(got[name]) == len(spots)
        assert all(min(abs(spot - other) for other in got[name]) < 0.5 for spot in spots)


@given(standard_dice, st.booleans())
def test_the_faces_turned_to_the_viewer_are_the_states(die, narrow):
    svg = draw(DieScene(die, [(3, -4)]), narrow=narrow)
    assert faces(svg) == in_view(die)
    spots = marks(svg)
    assert [(name, len(spots[name])) for name in spots] == in_view(die)
    top, front, right = (sum(spots[name]) / len(spots[name]) for name in spots)
    assert top.imag < min(front.imag, right.imag)
    assert front.real < top.real < right.real


@given(moves, st.floats(0, 1))
def test_a_rolling_cube_is_rigid_and_pivots_on_an_edge_on_the_floor(move, progress):
    pose, (dx, dy) = Pose(move, progress), OFFSETS[move]
    for a, b in combinations(CORNERS, 2):
        assert dist(pose.carry(a), pose.carry(b)) == pytest.approx(dist(a, b))
    for x, y, z in CORNERS:
        assert pose.carry((x, y, z))[2] > -1e-9
        if z == 0 and x * dx + y * dy > 0:
            assert pose.carry((x, y, z)) == pytest.approx((x, y, z))


@pytest.mark.parametrize("move", MOVES)
def test_a_whole_roll_in_space_is_the_machines_roll(move):
    pose, rolled = Pose(move, 1), STANDARD.roll(move)
    for value, normal in zip(STANDARD, NORMALS, strict=True):
        assert pose.turn(normal) == pytest.approx(NORMALS[rolled.index(value)])
    assert pose.carry((0, 0, 0.5)) == pytest.approx((*OFFSETS[move], 0.5))


@pytest.mark.parametrize("view", [from_above, from_the_front])
def test_the_camera_keeps_rows_level_and_does_not_mirror(view):
    camera = view((0, 0), 1)
    assert camera.offset((1, 0, 0)) == (1, 0)
    east, north, up = cross(camera.down, camera.across)
    assert -north > east > 0
    assert up > 0


@given(die_steps(), st.booleans())
def test_the_label_of_the_dies_row_is_level_with_its_foot(step, narrow):
    _, scene = step
    root, y = fromstring(draw(scene, narrow=narrow)), scene.trail[-1][1]
    name = f"row {-y}" if scene.grid else f"y = {y}".replace("-", "−")
    (label,) = [text for text in root.iter("text") if text.text == name]
    face = next(face for face in having(root, "data-face") if face.get("data-face") == "right")
    *_, up_y, _, middle = numbers(face[0].get("transform"))
    level = float(label.get("y")) - 0.35 * float(label.get("font-size"))
    assert level == pytest.approx(middle + 50 * up_y, abs=0.5)


@given(die_steps() | pair_steps(), st.booleans())
def test_a_roll_starts_on_one_still_and_ends_on_the_next(step, narrow):
    before, scene = step
    for fraction, still in (1 - ALMOST, before), (ALMOST, scene):
        frame = draw(scene, before=before, fraction=fraction, narrow=narrow)
        assert_same_marks(frame, draw(still, narrow=narrow))
        assert sorted(faces(frame)) == sorted(faces(draw(still, narrow=narrow)))


@given(die_steps(), st.floats(0, 1), st.booleans())
def test_the_view_follows_the_die(step, fraction, narrow):
    before, scene = step
    svg = draw(scene, before=before, fraction=fraction, narrow=narrow)
    right, bottom = (360, 232) if narrow else (492, 370)
    for spots in marks(svg).values():
        assert all(45 < spot.real < right and 0 < spot.imag < bottom for spot in spots)


def test_a_refused_move_nudges_the_die():
    before = DieScene(STANDARD, [(0, 0)], grid=[[0]])
    nudged = draw(before._replace(move="W"), before=before, fraction=0.5)
    assert -30 < (marks(nudged)["top"][0] - marks(draw(before))["top"][0]).real < -5


def test_the_number_under_the_die_can_be_read():
    shown = words(draw(DieScene(STANDARD, [(1, -1)], grid=[[0, 0], [0, 77]])))
    assert shown.count("77") == 2
    assert {"row 1", "col 1"} <= set(shown)


def test_only_the_end_of_a_long_trail_is_read():
    class Endless(Sequence):
        def __len__(self):
            return 10**12

        def __getitem__(self, index):
            xs = range(len(self))[index]
            if isinstance(xs, int):
                return xs, 0
            assert len(xs) < 100
            return [(x, 0) for x in xs]

    assert f"x = {10**12 - 1}" in words(draw(DieScene(STANDARD, Endless())))


def test_an_impossible_die_shows_its_two_faces_and_why():
    svg = draw(ImpossibleDieScene(1, 6, "1 and 6 are opposite faces"))
    assert faces(svg) == [("top", 1), ("front", 6)]
    assert "1 and 6 are opposite faces" in words(svg)


def test_a_pair_marks_each_face_that_agrees_with_a_sign():
    second = STANDARD.roll("E")
    svg = draw(DicePairScene(STANDARD, second))
    assert faces(svg) == in_view(STANDARD) + in_view(second)
    signs = "".join(sign.get("data-sign") for sign in having(svg, "data-sign"))
    assert signs == "≠≠==≠≠" * 2 + "≠"


def test_a_pair_shows_the_question_that_it_answers():
    assert "All different?" in words(
        draw(DicePairScene(STANDARD, STANDARD, question="All different?"))
    )


def test_a_painted_face_has_its_colour_and_its_letter_and_is_not_taken_for_a_number():
    numbered = Die(0, 0, 1, 1, 2, 2)
    painted = Die(*map(Colour, numbered))
    plain, svg = draw(DicePairScene(numbered, numbered)), draw(DicePairScene(painted, painted))
    assert "paint-" not in plain.replace("paint-order", "")
    for colour in "blue", "green", "red":
        # Each cube shows it once, and each net twice.
        assert svg.count(f"var(--paint-{colour})") == svg.count(f">{colour[0]}</text>") == 6
    assert "top blue, front green, right red" in svg

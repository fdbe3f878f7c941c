import re
from cmath import phase, pi
from itertools import pairwise
from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.gear_shape import LETTERS
from rollwork.drawing.stage import draw
from rollwork.machines.gears import poles
from rollwork.problems.scenes import GearScene
from tests.drawing.pictures import ALMOST, command, gear_steps, having, located, points, words

START = GearScene(bytes([0b10101111, 0b01111101, 0b11001110, 0b00000010]), [1, 2, 4, 8])
TURNED = command(START, 2, -1)


def teeth(svg: str) -> dict[int, list[tuple[str, list[complex]]]]:
    """Each gear's teeth, as a colour and corners in the picture."""
    found: dict[int, list] = {}
    for element, place in located(fromstring(svg)):
        if element.get("data-pick", "").startswith("flip"):
            corners = [place(point) for point in points(element)]
            number = int(element.get("data-pick").split()[1])
            found.setdefault(number, []).append((element.get("fill"), corners))
    return found


def lettering(gear) -> list[tuple[int, complex]]:
    """Each pole's letter, and where it is from the axle."""
    outline = "".join(path.get("d") for path in gear.findall("g[@pointer-events]/path"))
    found = re.findall(r"M(\S+) ([^m]+)([^M]+)", outline)
    return [(LETTERS.index(shape), complex(float(x), float(y))) for x, y, shape in found]


def lit(svg: str) -> bool:
    return "var(--glow)" in svg


def signs(svg: str) -> str:
    return "".join(sign.get("data-sign") for sign in having(svg, "data-sign"))


@given(gear_steps(), st.booleans())
def test_each_gear_in_view_shows_its_poles_clockwise_from_the_top(step, narrow):
    _, scene = step
    shown = having(draw(scene, narrow=narrow), "data-gear")
    assert str(scene.motion.command.gear + 1) in [gear.get("data-gear") for gear in shown]
    assert len(shown) < 10
    for gear in shown:
        expected = poles(scene.train[int(gear.get("data-gear")) - 1])
        assert gear.get("data-teeth") == expected
        letters = sorted(
            lettering(gear), key=lambda letter: round(phase(letter[1] * 1j) / pi * 4) % 8
        )
        assert "".join(str(bit) for bit, _ in letters) == expected


@given(gear_steps(), st.floats(0, 1), st.booleans())
def test_teeth_never_overlap_and_letters_stay_upright(step, fraction, narrow):
    before, scene = step
    svg = draw(scene, before=before, fraction=fraction, narrow=narrow)
    spans = [[at.real for _, corners in gear for at in corners] for gear in teeth(svg).values()]
    assert all(max(left) + 1 < min(right) for left, right in pairwise(spans))
    for element, place in located(fromstring(svg)):
        if element.tag == "text" or element.get("stroke") in ("var(--on-north)", "var(--on-south)"):
            assert (place(1) - place(0)).imag == 0


@given(gear_steps(), st.booleans())
def test_a_command_starts_on_one_still_and_ends_on_the_next(step, narrow):
    before, scene = step
    for fraction, still in (0, before), (ALMOST, scene):
        frame = teeth(draw(scene, before=before, fraction=fraction, narrow=narrow))
        for number, expected in teeth(draw(still, narrow=narrow)).items():
            for colour, corners in expected:
                assert any(
                    colour == other and abs(corners[0] - near[0]) < 0.5
                    for other, near in frame[number]
                )


def test_poles_are_compared_only_while_nothing_has_turned():
    frames = [draw(TURNED, before=START, fraction=n / 50) for n in range(51)]
    assert {signs(frame) for frame in frames} == {"", "=≠"}
    assert {teeth(frame) == teeth(draw(START)) for frame in frames if lit(frame)} == {True}


def test_the_still_keeps_the_signs_of_what_was_compared():
    assert signs(draw(TURNED)) == "=≠"
    assert signs(draw(START)) == ""


def test_a_run_that_turns_first_says_so_and_does_so():
    scene = TURNED._replace(compares_first=False)
    assert [each for each in words(draw(scene)) if ". " in each] == ["1. Turn", "2. Compare"]
    frames = (draw(scene, before=START, fraction=n / 50) for n in range(51))
    comparing, start = teeth(next(filter(signs, frames))), teeth(draw(START))
    assert [number for number in start if comparing[number] != start[number]] == [3]


def test_a_turning_frame_of_a_long_train_lays_out_no_text():
    start = GearScene(bytes([0, 255] * 500), [1] * 1000)
    start, scene = (once := command(start, 499, 1)), command(once, 499, 1)
    one, other = (draw(scene, before=start, fraction=part).split("\n") for part in (0.8, 0.81))
    changed = [new for old, new in zip(one, other, strict=True) if old != new]
    assert 0 < len(changed) <= 6
    assert "<text" not in "".join(changed)


def test_comparing_spreads_outward_from_the_driven_gear():
    start = GearScene(bytes([0b00100000] * 4), [1, 2, 4, 8])
    scene = command(start, 0, 1)
    seen = [signs(draw(scene, before=start, fraction=n / 50)) for n in range(51)]
    assert list(dict.fromkeys(seen)) == ["", "≠", "≠≠", "≠≠≠"]


def test_a_still_keeps_an_arrow_on_each_gear_that_turned():
    arrows = [len(gear.findall("path")) > 0 for gear in having(draw(TURNED), "data-gear")]
    assert arrows == [False, False, True, True]


def test_the_score_is_added_up():
    assert {"+1", "2 if S", "+4", "8 if S", "Score: 1 + 0 + 4 + 0 = 5"} <= set(words(draw(START)))


def test_every_tooth_and_both_turns_of_each_gear_can_be_picked():
    picks = [element.get("data-pick") for element in having(draw(TURNED), "data-pick")]
    flips = [f"flip {gear} {tooth}" for gear in range(1, 5) for tooth in range(8)]
    turns = [f"turn {gear} {spin}" for gear in range(1, 5) for spin in (1, -1)]
    assert sorted(picks) == sorted(flips + turns)

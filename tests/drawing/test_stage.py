import re
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.chart import length_chart
from rollwork.drawing.stage import Shot, draw, draw_comparison, duration, standalone
from rollwork.machines.board import Jump
from rollwork.machines.die import STANDARD
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.problems.scenes import (
    BoardScene,
    DicePairScene,
    DieScene,
    GearScene,
    ImpossibleDieScene,
)
from tests.drawing.pictures import MARKUP, having, numbers, roll, steps, words

STATIC = Path(__file__).parents[2] / "static"
FACTS = ((MARKUP, MARKUP),)
STILLS = [
    DieScene(STANDARD, [(0, 0)], facts=FACTS),
    ImpossibleDieScene(1, 6, MARKUP),
    DicePairScene(STANDARD, STANDARD, (MARKUP, MARKUP), facts=FACTS),
    GearScene(b"abcd", [1, 2, 4, 8]),
    BoardScene([Jump(3, 30), Jump(200, 1)], lit=0, facts=FACTS),
    BoardScene([], heat={0: 0.5, 7: 0.49999, 103: 1e-5}, starts_off_board=True),
]


def palette(dark: bool) -> dict[str, str]:
    sheets = [(STATIC / name).read_text().split("@media") for name in ("theme.css", "stage.css")]
    return dict(re.findall(r"(--[\w-]+): (#[0-9a-f]{6});", "".join(s[dark] for s in sheets)))


COLOURS = palette(dark=False).keys() & palette(dark=True).keys()


def assert_fit_for_the_page(svg: str) -> None:
    root = fromstring(svg)
    assert root.get("role") == "img"
    assert root.get("aria-label")
    assert root.get("width") is None
    for element in root.iter():
        assert element is root or element.tag in {"g", "path", "rect", "circle", "text", "tspan"}
        assert not element.attrib.keys() & {"id", "style", "tabindex"}
        for name, value in element.items():
            if name in ("fill", "stroke"):
                assert value == "none" or value[4:-1] in COLOURS
            elif name != "aria-label":
                assert not re.search("nan|inf", value)


@given(steps, st.floats(0, 1), st.booleans())
def test_any_frame_is_well_formed_and_uses_only_colours_of_both_themes(step, fraction, narrow):
    before, scene = step
    assert_fit_for_the_page(draw(scene, before=before, fraction=fraction, narrow=narrow))


@given(steps, st.floats(0, 1), st.booleans())
def test_a_step_keeps_its_view_box_and_ends_on_the_still(step, fraction, narrow):
    before, scene = step
    still = draw(scene, narrow=narrow)
    frames = still, draw(before, narrow=narrow)
    frames += (draw(scene, before=before, fraction=fraction, narrow=narrow),)
    assert len({fromstring(frame).get("viewBox") for frame in frames}) == 1
    assert len({frame.count("\n") for frame in frames}) == 1
    assert draw(scene, before=before, fraction=1, narrow=narrow) == still
    assert 0 < duration(scene, before) < 4


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_example_can_be_drawn(problem):
    for example in problem.examples:
        trace = problem.model.trace(read_as(problem, example.text).cases[0])
        for index in {0, min(1, trace.steps), trace.steps}:
            before, scene = trace.at(max(index - 1, 0)).scene, trace.at(index).scene
            assert_fit_for_the_page(draw(scene, before=before, fraction=0.5))


@pytest.mark.parametrize("scene", STILLS)
def test_scenes_that_no_move_joins_are_shown_still(scene):
    for before in (None, *STILLS):
        assert duration(scene, before) == 0
        assert draw(scene, before=before, fraction=0.3) == draw(scene)


def test_a_roll_from_somewhere_else_is_not_animated():
    scene = roll(DieScene(STANDARD, [(0, 0)]), "N")
    assert duration(scene, DieScene(STANDARD, [(5, 5)])) == 0


@pytest.mark.parametrize("scene", STILLS)
@pytest.mark.parametrize("narrow", [False, True])
def test_markup_stays_text_on_the_page_and_in_a_file(scene, narrow):
    svg = draw(scene, narrow=narrow)
    assert_fit_for_the_page(svg)
    saved = fromstring(standalone(svg, palette(dark=True).__getitem__))
    texts = saved.iter("{http://www.w3.org/2000/svg}text")
    assert ["".join(element.itertext()) for element in texts] == words(svg)


def test_a_saved_picture_has_a_size_real_colours_and_no_controls():
    svg = draw(GearScene(b"abcd", [1, 2, 4, 8]))
    saved = standalone(svg, lambda name: " " + palette(dark=False)[name])
    root = fromstring(saved)
    assert int(root.get("width")) > int(root.get("height")) > 0
    assert root[0].get("fill") == palette(dark=False)["--surface"]
    assert "var(" not in saved
    assert having(svg, "data-play")
    assert not having(saved, "data-play")
    assert len(having(saved, "data-gear")) == 4


@pytest.mark.parametrize("scene", STILLS)
def test_a_saved_picture_has_its_caption_wrapped_under_it(scene):
    svg = draw_comparison(Shot(scene, None), Shot(scene, None), ("Right", "Wrong"))
    caption = "Roll north, then east. " * 9 + "\n" + "向北滚动" * 30 + "\n" + MARKUP
    root = fromstring(standalone(svg, palette(dark=False).__getitem__, caption))
    lines = list(root.iter("{http://www.w3.org/2000/svg}text"))[len(words(svg)) :]
    assert "".join("".join(line.text for line in lines).split()) == "".join(caption[:-1].split())
    assert [line.text[0] for line in lines].count("<") == 1
    width, height = numbers(root.get("viewBox"))[2:]
    assert int(root.get("width")) / int(root.get("height")) == pytest.approx(width / height)
    assert max(len(line.text) for line in lines if "北" in line.text) * 16 < width
    top = numbers(fromstring(svg).get("viewBox"))[3]
    assert all(top + 16 < float(line.get("y")) < height for line in lines)


def test_the_chart_is_fit_for_the_page():
    assert_fit_for_the_page(length_chart([0, 0.5, 0.25, 0.25], {MARKUP: 2}))


def luminance(colour: str) -> float:
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize(
    ("figure", "ground", "least"),
    [
        ("on-north", "north", 4.5),
        ("on-south", "south", 4.5),
        ("die-label", "die-lit", 4.5),
        ("pip", "die", 4.5),
        ("ink", "highlight", 4.5),
        *[("ink", f"wave-{shade}", 4.5) for shade in "abcdef"],
        *[(mark, "surface", 3) for mark in ("differs", "expected")],
        *[(colour, "tile-dark", 3) for colour in ("ladder", "snake-a", "snake-b", "snake-c")],
    ],
)
def test_colours_stand_out_from_their_ground(figure, ground, least, dark):
    low, high = sorted(luminance(palette(dark)[f"--{name}"]) for name in (figure, ground))
    assert (high + 0.05) / (low + 0.05) >= least

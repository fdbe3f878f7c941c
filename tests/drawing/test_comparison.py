from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.stage import Shot, draw_comparison
from rollwork.machines.die import STANDARD, Die
from rollwork.problems.scenes import (
    BoardScene,
    DicePairScene,
    DieScene,
    GearScene,
    ImpossibleDieScene,
    Wave,
)
from tests.drawing.pictures import command, having, located, roll, steps, words
from tests.drawing.test_stage import assert_fit_for_the_page

TITLES = "Right", "Wrong"
DIE = DieScene(STANDARD, [(0, 0)])
MAP = DIE._replace(grid=[[1, 2], [3, 4]])
GEARS = GearScene(bytes([0, 0, 0, 0]), [1, 2, 4, 8])
BOARD = BoardScene([], tokens=[(0, 5)])
anything = st.integers(-9, 120) | st.integers() | st.just(-(10**400))


def compare(right, wrong, **options) -> str:
    return draw_comparison(Shot(right, None), Shot(wrong, None), TITLES, **options)


def marked(svg: str, colour: str = "differs") -> set[str]:
    marks = having(svg, "data-differs")
    return {each.get("data-differs") for each in marks if each.get("stroke") == f"var(--{colour})"}


@given(steps, st.floats(0, 1), st.booleans())
def test_two_runs_that_agree_are_titled_in_order_and_unmarked(step, fraction, narrow):
    shot = Shot(*reversed(step))
    svg = draw_comparison(shot, shot, TITLES, fraction=fraction, narrow=narrow)
    assert_fit_for_the_page(svg)
    assert words(svg).index("Right") < words(svg).index("Wrong")
    assert not having(svg, "data-differs")
    assert len(fromstring(svg)) == svg.count("\n") - 1


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        (DIE, DIE._replace(die=STANDARD._replace(top=9, west=7)), {"face 0", "face 5"}),
        (DIE, DIE._replace(trail=[(1, 0)]), {"cell", "fact"}),
        (MAP, MAP._replace(grid=[[1, 2], [3, 0]]), {"number"}),
        (
            DicePairScene(STANDARD, STANDARD),
            DicePairScene(STANDARD, STANDARD._replace(north=0)),
            {"face 2"},
        ),
        (GEARS, GEARS._replace(train=bytes([0, 0b00100001, 0, 0])), {"gear", "tooth 2", "tooth 7"}),
        (GEARS, GEARS._replace(scoring_pole=0), {"score"}),
        (
            BoardScene([], wave=Wave({1: 0, 2: 1, 3: 1})),
            BoardScene([], wave=Wave({1: 0, 2: 2, 9: 1})),
            {"distance 2", "distance 3", "distance 9"},
        ),
    ],
)
def test_just_what_differs_is_marked_on_both_sides(right, wrong, expected, narrow):
    svg = compare(right, wrong, narrow=narrow)
    assert marked(svg) == marked(svg, "expected") == expected


def test_each_run_has_its_own_tokens_square_marked():
    svg = compare(BOARD, BOARD._replace(tokens=[(0, 8)]))
    assert [token.get("data-square") for token in having(svg, "data-token")] == ["5", "8"]
    assert (marked(svg, "expected"), marked(svg)) == ({"square 5", "fact"}, {"square 8", "fact"})


def test_nothing_is_marked_until_a_roll_has_ended():
    right, wrong = Shot(roll(DIE, "N"), DIE), Shot(roll(DIE, "E"), DIE)
    assert not having(draw_comparison(right, wrong, TITLES, fraction=0.5), "data-differs")
    assert not having(draw_comparison(right, Shot(DIE, DIE), TITLES, fraction=0.5), "data-differs")
    assert having(draw_comparison(right, wrong, TITLES), "data-differs")


@given(st.sampled_from([4, 5, 1000]), st.integers(0, 999), st.integers(0, 999), st.booleans())
def test_gears_are_stacked_in_line_and_one_that_differs_is_in_view(total, driven, odd, narrow):
    right = command(GearScene(bytes(total), [1] * total), driven % total, 1)
    train = bytearray(total)
    train[odd % total] = 1
    svg = compare(right, GearScene(bytes(train), right.worths), narrow=narrow)
    gears = [
        (each.get("data-gear"), at(0j))
        for each, at in located(fromstring(svg))
        if each.get("data-gear")
    ]
    upper, lower = dict(gears[: len(gears) // 2]), dict(gears[len(gears) // 2 :])
    assert upper.keys() == lower.keys()
    assert all(
        lower[n].real == at.real and lower[n].imag > at.imag + 190 for n, at in upper.items()
    )
    assert 30 < upper[str(odd % total + 1)].real < (330 if narrow else 690)


@given(steps, st.floats(0, 1), st.booleans(), st.data())
def test_a_learners_own_variables_can_be_drawn_whatever_they_hold(step, fraction, narrow, data):
    before, scene = step
    dice = st.builds(Die, *[anything] * 6)
    changes = {
        "die": dice,
        "second": dice,
        "trail": st.lists(st.tuples(anything, anything), min_size=1, max_size=4),
        "grid": st.none() | st.lists(st.lists(anything, max_size=3), max_size=3),
        "train": st.binary(max_size=9),
        "motion": st.none(),
        "tokens": st.lists(st.tuples(st.integers(0, 8), anything), max_size=8),
        "wave": st.builds(
            Wave, st.dictionaries(anything, anything), st.lists(anything), anything, st.booleans()
        ),
    }
    own = {name: values for name, values in changes.items() if name in scene._fields}
    wrong = [
        each._replace(**data.draw(st.fixed_dictionaries({}, optional=own)))
        for each in (scene, before)
    ]
    svg = draw_comparison(
        Shot(scene, before), Shot(*wrong), TITLES, fraction=fraction, narrow=narrow
    )
    assert_fit_for_the_page(svg)


def test_a_die_that_cannot_exist_is_compared_with_one_that_rolled():
    svg = compare(ImpossibleDieScene(1, 6, "Opposite"), DIE)
    assert [face.get("data-pips") for face in having(svg, "data-face")] == list("16123")

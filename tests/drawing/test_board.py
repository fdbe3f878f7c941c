from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rollwork.drawing.stage import draw
from rollwork.drawing.tokens import hops
from rollwork.machines.board import Game, Jump
from rollwork.problems.scenes import BoardScene
from tests.drawing.pictures import ALMOST, board_steps, having, located, throw, words

START = BoardScene([Jump(4, 14), Jump(16, 6)], tokens=[(0, 0)], starts_off_board=True)


def places(svg: str) -> dict[str, complex]:
    return {
        element.get("data-token"): place(0j)
        for element, place in located(fromstring(svg))
        if "data-token" in element.attrib
    }


def square_under(svg: str, point: complex) -> int | None:
    for cell in having(svg, "data-pick"):
        x, y, width, height = (float(cell.get(name)) for name in ("x", "y", "width", "height"))
        if x <= point.real < x + width and y <= point.imag < y + height:
            return int(cell.get("data-pick").removeprefix("jump "))
    return None


@pytest.mark.parametrize("side", [2, 5, 10, 20])
def test_squares_zigzag_up_from_the_bottom_left(side):
    svg = draw(BoardScene([], side))
    cells = having(svg, "data-pick")
    assert [cell.get("data-pick") for cell in cells] == [f"jump {n + 1}" for n in range(side**2)]
    assert {str(n + 1) for n in range(side**2)} == set(words(svg))
    corners = [(float(cell.get("x")), float(cell.get("y"))) for cell in cells]
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(corners), start=1):
        if index % side == 0:
            assert next_x == x
            assert next_y < y
        else:
            assert next_y == y
            assert (next_x > x) == (index // side % 2 == 0)


@given(st.integers(-2, 104), st.booleans())
def test_a_token_stands_on_its_square_or_off_the_board(square, narrow):
    svg = draw(START._replace(tokens=[(0, square)]), narrow=narrow)
    assert [token.get("data-square") for token in having(svg, "data-token")] == [str(square)]
    assert square_under(svg, places(svg)["0"]) == (square if 1 <= square <= 100 else None)


@given(board_steps(), st.booleans())
def test_a_move_starts_on_one_still_and_ends_on_the_next(step, narrow):
    before, scene = step
    for fraction, still in (0, before), (ALMOST, scene):
        frame = places(draw(scene, before=before, fraction=fraction, narrow=narrow))
        assert frame == pytest.approx(places(draw(still, narrow=narrow)), abs=0.3)


@given(board_steps(), st.floats(0, 0.999))
def test_a_token_never_leaps_between_frames(step, fraction):
    before, scene = step
    assume(scene.side <= 20)
    now, soon = (places(draw(scene, before=before, fraction=fraction + d)) for d in (0, 0.001))
    assert now == pytest.approx(soon, abs=8)


def test_a_token_hops_square_by_square_and_then_climbs():
    scene = throw(START, 4)
    frames = [draw(scene, before=START, fraction=n / 80) for n in range(81)]
    visited = list(dict.fromkeys(square_under(svg, places(svg)["0"]) for svg in frames))
    assert visited[:5] == [None, 1, 2, 3, 4]
    assert visited[-1] == 14


@pytest.mark.parametrize(
    ("finish", "squares", "remark"),
    [
        ("overshoot", [98, 99, 100, 103], "★ Finished"),
        ("exact", [98], "too far"),
        ("bounce", [98, 99, 100, 99, 98, 97], "bounces back"),
    ],
)
def test_each_way_of_passing_the_goal_is_shown(finish, squares, remark):
    assert hops(Game({}, finish=finish).move(98, 5), 100) == squares
    assert remark in words(draw(throw(START._replace(tokens=[(0, 98)]), 5, finish)))


@pytest.mark.parametrize("count", range(2, 9))
def test_tokens_on_one_square_stand_apart(count):
    spots = places(draw(BoardScene([], tokens=[(n + 1, 45) for n in range(count)]))).values()
    assert len(spots) == count
    assert all(abs(a - b) > 15 for a in spots for b in spots if a is not b)


def test_nothing_over_the_squares_takes_their_clicks():
    root = fromstring(draw(throw(START, 4)))
    overlays = root.findall("g/g[@pointer-events='none']")
    assert any(having(each, "data-token") for each in overlays)
    shown = {text.text for each in overlays for text in each.iter("text")}
    assert shown == {"Start", *map(str, range(1, 101))}


@pytest.mark.parametrize("narrow", [False, True])
def test_jumps_outside_the_board_are_listed(narrow):
    svg = draw(BoardScene([Jump(5, 120), Jump(7, 7), Jump(-3, 9)]), narrow=narrow)
    assert "Outside 1–100, so not drawn: 5:120, -3:9" in " ".join(words(svg))


def test_thousands_of_jumps_make_a_small_picture_that_says_so():
    jumps = [Jump(start, end) for start in range(1, 101) for end in range(1, 51)]
    svg = draw(BoardScene(jumps, lit=4999))
    assert len(svg) < 50_000
    assert "4,600 more jumps are not drawn." in " ".join(words(svg))


def test_a_heat_map_gives_figures_and_gathers_what_is_past_the_goal():
    shown = words(draw(START._replace(tokens=(), heat={7: 0.4, 101: 0.35, 105: 0.25})))
    assert {"40%", "60%", "Chance of being here"} <= set(shown)


def test_tokens_that_are_left_out_are_owned_up_to():
    assert "40 more tokens are not drawn." in words(draw(START._replace(tokens_left_out=40)))


def test_nothing_but_numbers_and_tokens_is_drawn_over_the_snake_that_is_taken():
    svg = draw(throw(START._replace(tokens=[(0, 13)]), 3))
    snake = svg.rindex("var(--snake-")
    assert svg.rindex("var(--glow)") < snake
    assert svg.rindex('stroke="var(--accent)"') < snake
    assert not svg[:snake].rpartition("\n")[2].partition("<path")[0].count("opacity")

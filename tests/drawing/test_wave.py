from itertools import islice, pairwise
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.stage import draw, duration
from rollwork.machines.board import Jump
from rollwork.problems.scenes import BoardScene, Wave
from tests.drawing.pictures import having, search, words
from tests.drawing.test_board import square_under
from tests.drawing.test_stage import assert_fit_for_the_page

SCENES = list(search(BoardScene([Jump(3, 22), Jump(9, 2)], 5)))


def distances(svg: str) -> list[tuple[int, int]]:
    marks = having(svg, "data-distance")
    return sorted((int(each.get("data-at")), int(each.get("data-distance"))) for each in marks)


@given(st.sampled_from([1, 2, 7, 10, 20, 21, 150]), st.booleans(), st.booleans(), st.data())
def test_each_reached_square_has_one_distance_on_any_board(side, starts_off_board, narrow, data):
    reached = data.draw(st.dictionaries(st.integers(0, side**2 + 5), st.integers(0, 4000)))
    scene = BoardScene(
        [], side, starts_off_board=starts_off_board, wave=Wave(reached, list(reached))
    )
    svg = draw(scene, narrow=narrow)
    assert_fit_for_the_page(svg)
    assert distances(svg) == sorted(reached.items())


@pytest.mark.parametrize("side", [5, 20])
def test_a_distance_is_written_on_its_own_square(side):
    (scene,) = islice(search(BoardScene([Jump(3, 22)], side)), 15, 16)
    svg = draw(scene)
    for mark in having(svg, "data-distance"):
        assert mark[0].text == mark.get("data-distance")
        at = complex(float(mark[0].get("x")), float(mark[0].get("y")))
        assert square_under(svg, at) == int(mark.get("data-at"))
    unreached = set(range(1, side**2 + 1)) - scene.wave.distances.keys()
    assert set(map(str, unreached)) <= set(words(svg))


def test_the_queue_the_source_and_a_skipped_square_are_shown():
    assert {scene.wave.is_skipped for scene in SCENES} == {False, True}
    for scene in SCENES:
        root, wave = fromstring(draw(scene)), scene.wave
        assert [int(each.get("data-queued")) for each in having(root, "data-queued")] == list(
            wave.queue
        )
        sources = [int(each.get("data-source")) for each in having(root, "data-source")]
        assert sources == [wave.source] * (wave.source is not None)
        assert bool(having(root, "data-skipped")) == wave.is_skipped


def test_a_queue_that_does_not_fit_says_how_many_more_wait():
    svg = draw(BoardScene([], wave=Wave({}, range(1, 91))), narrow=True)
    assert f"+{90 - len(having(svg, 'data-queued'))}" in words(svg)


def test_a_roll_is_tried_briefly_and_its_distance_appears_when_it_arrives():
    before, scene = next(step for step in pairwise(SCENES) if step[1].move.landed == 3)
    assert 0 < duration(scene, before) < 1
    frames = [draw(scene, before=before, fraction=n / 40) for n in range(40)]
    balls = [fromstring(svg).find(".//circle[@fill='var(--ink)']") for svg in frames]
    way = [
        square_under(frames[0], complex(float(at.get("cx")), float(at.get("cy")))) for at in balls
    ]
    assert (way[0], 3 in way, way[-1]) == (1, True, 22)
    assert distances(frames[20]) == distances(draw(before))
    assert distances(draw(scene)) == sorted([*distances(draw(before)), (22, 1)])


def test_the_route_grows_from_the_goal():
    def ringed(scene):
        svg = draw(scene)
        rings = fromstring(svg).iterfind(".//circle[@stroke='var(--accent)']")
        return [
            square_under(svg, complex(float(at.get("cx")), float(at.get("cy")))) for at in rings
        ]

    assert [ringed(scene) for scene in SCENES if scene.route] == [[22, 25], [1, 22, 25]]

from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.chart import length_chart
from tests.drawing.pictures import numbers, words

NAMES = "Likeliest", "Median", "Expected"


@given(st.sampled_from([5, 6, 150, 20_000]), st.tuples(*[st.floats(0, 1.5)] * 3), st.booleans())
def test_labels_stay_apart_and_a_long_game_is_binned(length, parts, narrow):
    marks = {name: part * length for name, part in zip(NAMES, parts, strict=True)}
    svg = length_chart([1 / length] * length, marks, narrow=narrow)
    labels = [text for text in fromstring(svg).iter("text") if text.text.startswith(NAMES)]
    assert len(labels) == 3
    assert all(b - a >= 16 for a, b in pairwise(sorted(float(text.get("y")) for text in labels)))
    assert len(svg) < 15_000


def test_a_bar_is_as_tall_as_its_chance_and_stands_under_its_mark():
    root = fromstring(length_chart([0, 0.25, 0, 0.75, 0], {"Likeliest": 3}))
    bars = next(path for path in root.iter("path") if path.get("fill") == "var(--accent)")
    short, tall = (numbers(bar) for bar in bars.get("d").split("z")[:-1])
    assert tall[1] - tall[2] == pytest.approx(3 * (short[1] - short[2]), abs=0.3)
    stem = next(path for path in root.iter("path") if path.get("stroke") == "var(--ink)")
    assert numbers(stem.get("d"))[0] == pytest.approx(tall[0] + tall[3] / 2, abs=0.1)


def test_a_game_that_never_ends_still_has_a_chart():
    assert "Rolls" in words(length_chart([0] * 5, {"Expected": float("inf")}))

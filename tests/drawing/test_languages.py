from gettext import NullTranslations
from itertools import combinations
from string import Formatter
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.drawing.chart import length_chart
from rollwork.drawing.stage import Shot, draw, draw_comparison
from rollwork.drawing.text import abridged, width_of, wrapped
from rollwork.machines.board import Jump
from rollwork.machines.die import STANDARD
from rollwork.problems.scenes import (
    BoardScene,
    DicePairScene,
    DieScene,
    GearScene,
    ImpossibleDieScene,
)
from rollwork.sentences import tr, use_catalogue
from tests.drawing.pictures import located, points, search, throw, words


class Wide(NullTranslations):
    """A wide character for every letter and space, which is longer than any real language."""

    def gettext(self, message):
        return "".join(
            "骰" * len(literal) + ("" if name is None else f"{{{name}:{form}}}")
            for literal, name, form, _ in Formatter().parse(message)
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def wide():
    use_catalogue(Wide())
    yield
    use_catalogue(NullTranslations())


FACTS = (tr("Rolls so far"), "12"), (tr("Heading"), tr("north")), (tr("Printed"), "1000000")
BOARD = BoardScene([Jump(4, 14), Jump(7, 300)], tokens=[(1, 0)], starts_off_board=True, facts=FACTS)
SEARCH = list(search(BoardScene([Jump(8, 2)], 5, facts=FACTS)))
SCENES = [
    DieScene(STANDARD, [(0, 0)]),
    DieScene(STANDARD, [(1, -1)], grid=[[1] * 12] * 12, heading="E", facts=FACTS),
    DieScene(STANDARD, [(-1, 0)], grid=[[1]]),
    ImpossibleDieScene(1, 6, tr("These two are opposite faces, so the die is not rolled at all.")),
    DicePairScene(STANDARD, STANDARD, facts=FACTS, question=tr("Are all of the dice different?")),
    GearScene(b"abcd", [1, 2, 4, 8], compares_first=False),
    BOARD._replace(tokens_left_out=1000),
    throw(BOARD, 4)._replace(won=True),
    throw(BOARD._replace(tokens=[(1, 98)]), 4, "exact"),
    BOARD._replace(lit=1),
    BOARD._replace(heat={101: 0.5}),
    SEARCH[0],
    next(scene for scene in SEARCH[1:] if scene.move.landed == 8),
]


def pictures(narrow: bool) -> list[str]:
    titles = tr("The right run"), tr("Your own solution")
    return [
        *(draw(scene, narrow=narrow) for scene in SCENES),
        *(draw_comparison(Shot(s, None), Shot(s, None), titles, narrow=narrow) for s in SCENES),
        length_chart(
            [0.1] * 10, {tr("Likeliest"): 1, tr("Median"): 5, tr("Expected"): 12}, narrow=narrow
        ),
    ]


def extents(svg: str) -> list[tuple[str, complex, complex]]:
    """Each text with two corners, by a measure that is not the drawing's own."""
    root, found = fromstring(svg), []
    for parent in root.iterfind(".//g[@font-size]"):
        for text in parent:
            text.attrib = parent.attrib | text.attrib
    for text, place in located(root):
        if text.tag == "text" and text.text and " " not in text.get("x"):
            size, (at,) = float(text.get("font-size")), points(text)
            width = size * sum(1 if letter == "骰" else 0.56 for letter in text.text)
            at -= width * {"start": 0, "end": 1}.get(text.get("text-anchor"), 0.5)
            found.append((text.text, place(at - 0.8j * size), place(at + width + 0.05j * size)))
    return found


@pytest.mark.parametrize("narrow", [False, True])
def test_no_wide_text_leaves_its_picture_or_runs_into_another(wide, narrow):
    for svg in pictures(narrow):
        width, height = map(int, fromstring(svg).get("viewBox").split()[2:])
        texts = extents(svg)
        for text, low, high in texts:
            assert min(low.real, low.imag, width - high.real, height - high.imag) > -1, text
        for (one, a, b), (other, c, d) in combinations(texts, 2):
            across = min(b.real, d.real) - max(a.real, c.real)
            down = min(b.imag, d.imag) - max(a.imag, c.imag)
            assert min(across, down) < 1 or "骰" not in one + other, (one, other)


@pytest.mark.parametrize("narrow", [False, True])
def test_no_english_is_left_after_a_change_of_language_and_none_is_lost(narrow):
    english = pictures(narrow)
    use_catalogue(Wide())
    try:
        said = [
            " ".join([fromstring(svg).get("aria-label"), *words(svg)]) for svg in pictures(narrow)
        ]
    finally:
        use_catalogue(NullTranslations())
    assert {letter for letter in "".join(said) if letter.isalpha()} <= set("骰NSEWxyn")
    assert pictures(narrow) == english


@given(st.text("ab 骰子。한"), st.integers(2, 12))
def test_wrapping_loses_nothing_and_fills_no_line_past_its_room(text, room):
    lines = wrapped(text, 1, room)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(width_of(line, 1) <= room for line in lines)


def test_lines_break_between_korean_words_and_never_before_a_full_stop():
    assert wrapped("주사위를 굴린다", 1, 6) == ["주사위를", "굴린다"]
    assert wrapped("向北滚动。再向东", 1, 4) == ["向北滚", "动。再向", "东"]


def test_abridging_counts_wide_characters_as_wide():
    assert [abridged(text, 5) for text in ("12345", "123456", "骰骰骰", "骰骰骰骰")] == [
        "12345",
        "1234…",
        "骰骰骰",
        "骰骰…",
    ]

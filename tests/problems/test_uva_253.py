"""What is particular to Cube painting. `test_every_problem.py` has the rest."""

from itertools import product

import pytest

from rollwork import InputError, detect, solve
from rollwork.problems.dice.comparing import opposite_pairs, signature
from rollwork.problems.dice.uva_253.model import cube_of
from rollwork.problems.mentions import mentioned
from tests.support.problems import played, steps

CUBES = "uva-253"


def test_there_are_57_ways_to_paint_a_cube_and_one_pair_of_mirror_images():
    """By Burnside's lemma, over the 24 turns and over the 48 turns and reflections."""
    cubes = [cube_of("".join(letters)) for letters in product("bgr", repeat=6)]
    assert (len(set(map(signature, cubes))), len(set(map(opposite_pairs, cubes)))) == (57, 56)


def test_the_third_letter_is_the_left_face():
    cube = cube_of("bbgrbb")
    assert (str(cube.west), str(cube.east)) == ("g", "r")


@pytest.mark.parametrize("text", ["rrgbbb rbgbrb", "RRGBBBRBGBRB", "r r g b b b r b g b r b"])
def test_capitals_and_spaces_give_the_clean_answer(text):
    assert (detect(text), solve(text)) == (CUBES, "TRUE\n")


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("rrgbbbrbybrb", 9, 'found "y"; expected a colour: b, g or r'),
        ("rrgbbbrbgbr", 1, "found 11 letters; expected 12"),
        ("rrgbbbrbgbrbb", 1, "found 13 letters; expected 12"),
    ],
)
@pytest.mark.parametrize("before", ["", "bbbbbbbbbbbb\n"])
def test_a_mistyped_line_is_named_with_its_cause(before, line, column, words):
    with pytest.raises(InputError, match=words) as caught:
        solve(before + line)
    assert (caught.value.line, caught.value.column) == (before.count("\n") + 1, column)
    assert [problem.id for problem in caught.value.suspects] == [CUBES]


def test_the_stage_turns_the_second_cube_until_it_matches_or_says_why_it_cannot():
    *_, last = steps(CUBES, "rgbbrgbgrgrb")
    assert last.scene.first == last.scene.second
    assert last.caption.endswith("They are painted in the same way. The answer is TRUE.")
    assert "mirror images" in steps(CUBES, "rgbrbgrgrbbg")[-1].caption


def test_a_cube_can_be_painted_and_turned_by_hand():
    assert played(CUBES, "b" * 12, 0, "second", 2, 0, 1, 0, 0, 0) == "bbbbbbrbgbbb"
    east = 2
    assert played(CUBES, "bbbbbbrbgbbb", 0, "roll", east) == "bbbbbbgbbrbb"


@pytest.mark.parametrize(
    "text", ["UVa 253 - Cube painting", "https://onlinejudge.org/index.php?Itemid=8&problem=189"]
)
def test_its_name_and_its_address_offer_it(text):
    assert [problem.id for problem in mentioned(text)] == [CUBES]

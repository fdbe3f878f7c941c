"""The traits of the dice and gear problems, and that the generators give inputs without them."""

from random import Random

import pytest

from rollwork.problems.document import read_as
from rollwork.problems.kits import KITS

IDS = [problem_id for problem_id, kit in KITS.items() if kit.problem.machine in ("dice", "gears")]


def inputs(problem_id, size, number):
    rng = Random(0)
    return (KITS[problem_id].generator.random_input(rng, size) for _ in range(number))


@pytest.mark.parametrize("problem_id", IDS)
def test_every_trait_is_held_by_some_random_inputs_and_lacked_by_others(problem_id):
    drawn = [*inputs(problem_id, 0.2, 100), *inputs(problem_id, 0.6, 60), *inputs(problem_id, 1, 1)]
    for clause, holds, _ in KITS[problem_id].traits:
        assert {holds(cases) for cases in drawn} == {True, False}, clause


@pytest.mark.parametrize(
    ("problem_id", "clause", "characters"),
    [
        ("zoj-1208", "the die rolls north", 1000),
        ("uva-10409", "the die rolls straight back", 5000),
        ("aoj-itp1-11-a", "the die rolls west", 50),
        ("aoj-itp1-11-d", "a value appears on two faces of a die", 500),
        ("boj-14499", "a command would leave the map", 800),
        ("boj-23288", "the die rolls north", 300),
        ("boj-14891", "a gear left of the driven one turns", 200),
        ("boj-15662", "a command is anticlockwise", 3000),
        ("swea-4013", "three or more gears turn at once", 2000),
    ],
)
def test_a_large_input_can_lack_what_chance_would_give_it(problem_id, clause, characters):
    kit = KITS[problem_id]
    holds = next(trait.holds for trait in kit.traits if trait.clause == clause)
    drawn = inputs(problem_id, 0.95, 200)
    assert any(len(kit.problem.format.write(c)) > characters and not holds(c) for c in drawn)


@pytest.mark.parametrize(
    ("problem_id", "text", "clauses"),
    [
        (
            "zoj-1208",
            "1 6 N N\n1 2 W",
            ["rolls west", "east or west", "opposite faces", "x ends below", "one case"],
        ),
        (
            "uva-10409",
            "2\nnorth\nsouth\n0",
            ["north", "south", "north or south", "straight back"],
        ),
        ("aoj-itp1-11-a", "1 1 2 3 4 10\nE", ["east", "east or west", "two faces", "10 or more"]),
        ("aoj-itp1-11-b", "1 2 3 4 5 6\n1\n6 5", ["the bottom face on top"]),
        ("aoj-itp1-11-c", "1 2 3 4 5 6\n1 2 4 3 5 6", ["no two", "mirror", "same six numbers"]),
        (
            "aoj-itp1-11-d",
            "3\n1 2 3 4 5 6\n1 2 3 4 5 7\n2 6 3 4 1 5",
            ["are the same", "once turned", "more than two", "not neighbours", "first", "last"],
        ),
        (
            "boj-14499",
            "1 2 0 0 2\n0 7\n3 1",
            [
                "rolls east",
                "leave the map",
                "the north",
                "east or west",
                "north edge",
                "south edge",
                "east edge",
                "not square",
                "more columns",
                "is north",
                "is east",
            ],
        ),
        ("boj-23288", "2 2 1\n1 2\n1 1", ["one cell"]),
        (
            "boj-23288",
            "2 2 2\n3 3\n1 1",
            [
                "west",
                "straight back",
                "heads west",
                "comes back",
                "again",
                "edge",
                "equals",
                "several",
            ],
        ),
        (
            "boj-15662",
            "1\n00000000\n1\n1 -1",
            [*["anticlockwise"] * 2, "first", "last", "one", "four"],
        ),
        (
            "boj-14891",
            "00100000\n00000000\n00000000\n00000000\n1\n2 1",
            [
                "neighbour",
                "left",
                "s clockwise",
                "anticlockwise",
                "is clockwise",
                "turns the first",
            ],
        ),
    ],
)
def test_an_input_has_just_the_traits_that_are_true_of_it(problem_id, text, clauses):
    kit = KITS[problem_id]
    cases = read_as(kit.problem, text).cases
    held = [clause for clause, holds, _ in kit.traits if holds(cases)]
    assert len(held) == len(clauses), held
    assert all(any(words in clause for clause in held) for words in clauses), held

"""What the board problems' tests reach, and the traits that describe them."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from rollwork.checking.progress import DEFAULT_TESTS
from rollwork.checking.runner import Outcome
from rollwork.problems.document import read_as
from rollwork.problems.kits import KITS
from rollwork.tasks.built_in import built_in
from tests.support.runners import FunctionRunner, check

BOJ, HACKERRANK, LEETCODE = "boj-16928", "hackerrank-quickest-way-up", "leetcode-909"
UVA, NPTEL_1, NPTEL_2 = "uva-11459", "nptel-snakes-1", "nptel-snakes-2"


@cache
def inputs(problem_id, seed=0):
    return [test.made_from for test in islice(built_in(problem_id).tests(seed), DEFAULT_TESTS)]


def games(problem_id, seed):
    return [KITS[problem_id].problem.game(cases[0]) for cases in inputs(problem_id, seed)]


def ends(game, square):
    return [game.jumps.get(s, s) for s in range(square + 1, min(square + 6, game.goal) + 1)]


def queued_if_snakes_are_taken_again(game, most):
    """How many squares a search queues if it marks where moves end, but tests where they land."""
    level, seen, queued = Counter([1]), {1}, 0
    while level and game.goal not in level and queued < most:
        following = Counter()
        for square, copies in level.items():
            for landed, end in enumerate(ends(game, square), square + 1):
                if landed not in seen:
                    seen.add(end)
                    following[end] += 1 if landed in seen else copies
        level, queued = following, queued + following.total()
    return queued


def period(game):
    """After how many rolls the set of squares that the token may be on repeats; 0 on a win."""
    level, history = frozenset([1]), {}
    while game.goal not in level and level not in history:
        history[level] = len(history)
        level = frozenset(end for square in level for end in ends(game, square))
    return len(history) - history.get(level, len(history))


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("problem_id", [BOJ, HACKERRANK, LEETCODE])
def test_a_search_that_queues_a_square_again_meets_a_board_that_it_cannot_finish(problem_id, seed):
    most = 10**9
    boards = games(problem_id, seed)
    assert any(queued_if_snakes_are_taken_again(game, most) >= most for game in boards)


@pytest.mark.parametrize("seed", [0, 1])
def test_matrices_reach_the_longest_route_and_loops_of_several_steps(seed):
    boards = games(LEETCODE, seed)
    assert max(len(game.best_route() or ()) for game in boards) == 394
    assert any(period(game) > 2 for game in boards if not game.best_route())


def test_a_check_outgrows_an_array_of_200_005_players_but_only_the_largest_input_has_a_million():
    assert 200_005 < max(case.players for cases in inputs(UVA) for case in cases) < 250_000
    counts = KITS[UVA].generate(0, largest=True).split("\n", 2)[1]
    assert counts == "1000000 49 1000000"


@pytest.mark.parametrize(
    ("count", "room", "smallest"),
    [(0, 1_005, "1006 1 1"), (0, 100_010, "100100 1 1"), (2, 10_005, "1 1 10100")],
    ids=["a thousand players", "a hundred thousand players", "rolls"],
)
def test_an_array_that_is_too_short_is_shrunk_in_few_large_runs(count, room, smallest):
    problem, large = KITS[UVA].problem, set()

    def solve(text):
        document = read_as(problem, text)
        sizes = [(case.players, 0, len(case.rolls)) for case in document.cases]
        large.update(text for size in sizes if max(size) > 20_000)
        is_overrun = any(size[count] > room for size in sizes)
        return Outcome("", failure="runtime-error") if is_overrun else document.output

    assert check(problem, FunctionRunner(solve)).input.split("\n")[1] == smallest
    assert len(large) <= 20


@pytest.mark.parametrize("problem_id", [BOJ, HACKERRANK, LEETCODE, UVA, NPTEL_1, NPTEL_2])
def test_every_trait_is_held_by_some_tests_and_lacked_by_others(problem_id):
    assert len(KITS[problem_id].traits) >= 6
    for clause, holds, _ in KITS[problem_id].traits:
        for wanted in (True, False):
            found = (cases for cases in inputs(problem_id) if holds(cases) is wanted)
            assert len(list(islice(found, 3))) == 3, (clause, wanted)


@pytest.mark.parametrize(
    ("problem_id", "text", "clauses"),
    [
        (BOJ, "1 1\n2 3\n5 4\n", ["needs no ladder", "roll of 6"]),
        (
            BOJ,
            "2 1\n2 60\n31 98\n65 30\n",
            [
                "down a snake",
                "up a ladder",
                "snakes change",
                "roll of 1",
                "more than one ladder",
                "differ",
            ],
        ),
        (
            BOJ,
            "1 1\n2 88\n94 3\n",
            ["up a ladder", "snakes change", "refusing", "below 6", "roll of 1"],
        ),
        (
            HACKERRANK,
            "1\n1\n2 100\n1\n9 1\n",
            ["up a ladder", "roll of 1", "ladder to the goal", "square 1"],
        ),
        (
            LEETCODE,
            "[[-1,-1,-1],[1,-1,-1],[-1,4,2]]",
            [
                "needs no ladder",
                "snake ends on square 1",
                "right to left",
                "n is odd",
                "ends where another starts",
            ],
        ),
        (NPTEL_1, "9:10", ["is a ladder", "only one pair", "digits"]),
        (NPTEL_2, "1:99\n1, 2", ["up a ladder", "past 100", "is won"]),
        (
            UVA,
            "1\n2 1 2\n2 100\n1\n1\n",
            ["up a ladder", "ladder wins", "is won", "rolls are left", "one player", "never gets"],
        ),
    ],
)
def test_an_input_has_just_the_traits_that_are_true_of_it(problem_id, text, clauses):
    kit = KITS[problem_id]
    cases = read_as(kit.problem, text).cases
    held = [clause for clause, holds, _ in kit.traits if holds(cases)]
    assert len(held) == len(clauses), held
    assert all(any(words in clause for clause in held) for words in clauses), held

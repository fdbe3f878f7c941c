"""The odds against published figures, and against plain exact arithmetic that shares no code."""

from collections import Counter
from fractions import Fraction
from math import log

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rollwork.machines.board import FACES, FINISHES, Game, Jump
from rollwork.odds.chain import NoOddsError
from rollwork.odds.effects import effects
from rollwork.odds.heat import whereabouts
from rollwork.odds.pausable import result_of
from rollwork.odds.summary import summarise
from rollwork.odds.wording import figure

MILTON_BRADLEY = {
    1: 38, 4: 14, 9: 31, 16: 6, 21: 42, 28: 84, 36: 44, 47: 26, 49: 11, 51: 67, 56: 53, 62: 19,
    64: 60, 71: 91, 80: 100, 87: 24, 93: 73, 95: 75, 98: 78,
}  # fmt: skip


@st.composite
def small_games(draw):
    goal = draw(st.integers(2, 18))
    jumps = draw(st.dictionaries(st.integers(1, goal - 1), st.integers(1, goal + 1)))
    if goal > 8 and draw(st.booleans()):
        wall = draw(st.integers(2, goal - 6))
        jumps |= {wall + offset: draw(st.integers(1, wall)) for offset in range(6)}
    return Game(jumps, draw(st.integers(0, 1)), goal, draw(st.sampled_from(FINISHES)))


def ends(game, square):
    return [min(game.move(square, face).end, game.goal) for face in FACES]


def exact_counts(game, rolls):
    """How many of the 6**n sequences of rolls leave the token on each square."""
    history = [Counter({game.start: 1})]
    for _ in range(rolls):
        after = Counter()
        for square, count in history[-1].items():
            for end in [square] * 6 if square == game.goal else ends(game, square):
                after[end] += count
        history.append(after)
    return history


def exact_finished(game, rolls):
    return [Fraction(counts[game.goal], 6**n) for n, counts in enumerate(exact_counts(game, rolls))]


def exact_mean(game):
    """Gauss-Jordan elimination, whose matrix is singular just when the token can be trapped."""
    squares = sorted(set().union(*exact_counts(game, game.goal)) - {game.goal})
    rows = [
        [Fraction(6 * (s == t) - ends(game, s).count(t)) for t in squares] + [Fraction(6)]
        for s in squares
    ]
    for index, pivot in enumerate(rows):
        if not pivot[index]:
            return None
        pivot[:] = [value / pivot[index] for value in pivot]
        for row in rows:
            if row is not pivot and row[index]:
                row[:] = [a - row[index] * b for a, b in zip(row, pivot, strict=True)]
    return rows[squares.index(game.start)][-1]


def exact_median_and_likeliest(game, rolls):
    finished = exact_finished(game, rolls)
    chances = [now - before for now, before in zip(finished, [0, *finished], strict=False)]
    median = next((n for n, share in enumerate(finished) if 2 * share >= 1), None)
    return median, chances.index(max(chances)) or None


def gauntlet(walls, back=lambda start: 1):
    """Only a 6 gets past each wall of five snakes."""
    goal = 6 * walls + 1
    return Game({s: back(s) for s in range(2, goal) if s % 6 != 1}, 1, goal)


@pytest.mark.parametrize(
    ("rule", "expected", "median", "likeliest"),
    [
        ("exact", 39.2251223082, 32, 22),
        ("overshoot", 35.8349384137, 29, 20),
        ("bounce", 43.3245974417, 35, 21),
    ],
)
def test_the_milton_bradley_board_has_its_known_odds(rule, expected, median, likeliest):
    summary = result_of(summarise(Game(MILTON_BRADLEY, finish=rule)))
    assert summary.expected == pytest.approx(expected, abs=1e-10)
    assert (len(summary.route), summary.median, summary.likeliest) == (7, median, likeliest)
    assert sum(summary.chances[:-1]) < 0.99 <= sum(summary.chances)
    assert summary.explanation is None


@given(small_games())
@example(Game({}, 0, 4))  # half of all games end with the first roll
@example(Game({1: 3, 2: 3, 4: 3, 5: 3, 6: 3}, 0, 9, "exact"))
@settings(max_examples=150)
def test_the_summary_is_that_of_exact_arithmetic(game):
    summary = result_of(summarise(game))
    mean = exact_mean(game)
    assert summary.expected == (mean and pytest.approx(float(mean), rel=1e-12))
    assert (summary.explanation is None) == (mean is not None)
    rolls = max(60, summary.median or 0)
    assert (summary.median, summary.likeliest) == exact_median_and_likeliest(game, rolls)
    finished = exact_finished(game, 60)
    fewest = next((n for n, share in enumerate(finished) if share), None)
    assert (summary.route and len(summary.route)) == fewest
    for n, chance in enumerate(summary.chances[1:60], 1):
        assert chance == pytest.approx(float(finished[n] - finished[n - 1]), rel=1e-8)


@given(small_games())
def test_whereabouts_are_those_of_exact_arithmetic(game):
    maps = result_of(whereabouts(game, 8))
    for n, (chances, counts) in enumerate(zip(maps, exact_counts(game, 8), strict=True)):
        assert chances == pytest.approx({square: count / 6**n for square, count in counts.items()})


@given(small_games())
@settings(max_examples=30)
def test_effects_are_those_of_exact_arithmetic(game):
    mean, found = exact_mean(game), result_of(effects(game))
    assert [jump for jump, _ in found] == list(game.jumps.items())
    for jump, effect in found:
        others = {start: end for start, end in game.jumps.items() if start != jump.start}
        without = exact_mean(game._replace(jumps=others))
        assert effect == (mean and without and pytest.approx(float(mean - without), abs=1e-9))


def test_of_equally_likely_lengths_the_shortest_is_given():
    game = Game({1: 7, 2: 7, 3: 7, 4: 20, 5: 20, 6: 20, **dict.fromkeys(range(8, 14), 20)}, 0, 20)
    assert result_of(summarise(game))[:3] == (1.5, 1, 1)


@pytest.mark.parametrize("walls", [3, 8, 19, 40])
def test_a_very_slow_board_keeps_its_digits(walls):
    game = gauntlet(walls)
    summary = result_of(summarise(game))
    mean = (6 ** (walls + 1) - 6) // 5
    assert summary.expected == pytest.approx(mean, rel=1e-13)
    assert summary.median == pytest.approx(mean * log(2), rel=1e-10, abs=walls)
    assert summary.likeliest == walls
    assert (summary.explanation is not None) == (mean > 1e11)


def test_a_median_from_the_geometric_tail_is_exact():
    game = gauntlet(4)
    assert result_of(summarise(game)).median == exact_median_and_likeliest(game, 1200)[0]


def test_the_peak_of_a_plateau_is_found_beyond_floating_point():
    game = Game({s: 1 for s in range(20, 140) if s % 6 != 1}, 1, 144, "exact")
    summary = result_of(summarise(game))
    assert summary.expected > 1e15
    assert summary.likeliest == exact_median_and_likeliest(game, 600)[1]


def test_a_length_out_of_reach_is_owned_up_to():
    two_stages = gauntlet(16, back=lambda start: 1 if start < 49 else 49)
    summary = result_of(summarise(two_stages))
    assert summary.expected == pytest.approx(2 * (6**9 - 6) / 5)
    assert (summary.median, summary.likeliest) == (None, None)
    assert "too long to work out the median or the likeliest length" in summary.explanation


def test_two_slow_ways_are_not_taken_for_one_geometric_tail():
    jumps = gauntlet(42, back=lambda start: 7 if start < 121 else 127).jumps
    jumps |= {2: 7, 3: 7, 4: 7, 5: 127, 6: 127, 121: 253}
    summary = result_of(summarise(Game(jumps, 1, 253)))
    assert summary.median is None
    assert "too long to work out the median" in summary.explanation


def test_a_board_that_cannot_be_finished_is_explained():
    summary = result_of(summarise(Game(dict.fromkeys(range(50, 56), 5) | {10: 20})))
    assert summary[:5] == (None, None, None, None, [])
    assert "cannot be finished" in summary.explanation
    assert "squares 0 to 9 and 11 to 49" in summary.explanation


@pytest.mark.parametrize(
    ("ladders", "percent", "median"), [(1, "16.7%", None), (3, "50%", 1), (5, "83.3%", 1)]
)
def test_a_trap_is_named_with_the_chance_of_finishing(ladders, percent, median):
    jumps = {face: 100 if face <= ladders else 50 for face in FACES}
    game = Game(jumps | dict.fromkeys(range(51, 57), 50))
    summary = result_of(summarise(game))
    assert (summary.expected, summary.median, summary.likeliest) == (None, median, 1)
    assert "from square 50 no rolls" in summary.explanation
    assert f"finishing is {percent}," in summary.explanation
    assert {effect for _, effect in result_of(effects(game))} == {None}


def test_a_half_that_is_only_approached_gives_no_median():
    jumps = {1: 100, 2: 100, 3: 50, 4: 50, 5: 0, 6: 0} | dict.fromkeys(range(51, 57), 50)
    summary = result_of(summarise(Game(jumps)))
    assert summary.median is None
    assert "no median" in summary.explanation


def test_jumps_from_the_goal_and_beyond_are_ignored():
    game = Game({100: 1, 103: -5})
    assert result_of(summarise(game)) == result_of(summarise(Game({})))
    assert result_of(effects(game)) == [(Jump(100, 1), 0), (Jump(103, -5), 0)]


def test_a_game_that_starts_on_its_goal_takes_no_rolls():
    game = Game({}, 1, 1)
    assert result_of(summarise(game)) == (0, 0, 0, [], [1], None)
    assert result_of(whereabouts(game, 1)) == [{1: 1}, {1: 1}]


@pytest.mark.parametrize("game", [Game({5: -3}), Game({5: 0}, start=1), Game({}, goal=10**12)])
def test_some_boards_have_no_odds_at_all(game):
    for work in summarise(game), whereabouts(game, 3), effects(game):
        with pytest.raises(NoOddsError, match=r"\.$"):
            result_of(work)


def test_a_game_too_long_for_floating_point_has_no_odds():
    # From each square only a 1 leads onward, which on this board is downward.
    jumps = dict.fromkeys(range(2, 8), 900) | {s: s - 2 for s in range(20, 903)} | {19: 1024}
    jumps |= dict.fromkeys(range(903, 907), 900)
    with pytest.raises(NoOddsError, match="too many rolls"):
        result_of(summarise(Game(jumps, 1, 1024)))


def test_a_large_board_pauses_often():
    game = Game({s: s * 37 % 399 + 1 for s in range(2, 400, 3)}, 1, 400, "exact")
    assert sum(1 for _ in summarise(game)) > 20


def test_a_figure_has_the_decimals_asked_for():
    assert [figure(39.22512), figure(39.22512, 4), figure(1234, 4)] == ["39.23", "39.2251", "1,234"]

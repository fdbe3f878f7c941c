from hypothesis import given
from hypothesis import strategies as st

from rollwork.machines.die import MOVES, OPPOSITES, STANDARD, Die, orientations, standard_die
from rollwork.problems.dice.rolling import rolled

dice = st.builds(Die, *[st.integers(0, 100)] * 6)
moves = st.sampled_from(MOVES)


@given(dice, moves)
def test_four_equal_rolls_restore_the_die(die, move):
    assert rolled(die, move * 4) == die


@given(dice, moves)
def test_the_opposite_roll_undoes_a_roll(die, move):
    assert die.roll(move).roll(OPPOSITES[move]) == die


def test_all_24_orientations_are_reached_and_none_is_mirrored():
    axes = {1: (0, 0, 1), 2: (0, -1, 0), 3: (1, 0, 0)}
    axes |= {7 - face: tuple(-part for part in axis) for face, axis in axes.items()}
    found = orientations(STANDARD)
    assert len(found) == 24
    for die, route in found.items():
        (a, b, c), (d, e, f) = axes[die.top], axes[die.south]
        assert (b * f - c * e, c * d - a * f, a * e - b * d) == axes[die.east]
        assert rolled(STANDARD, route) == die


def test_north_brings_the_front_up_and_east_the_left():
    north = standard_die(1, 2).roll("N")
    assert (north.top, north.south, north.roll("E").top) == (2, 6, 4)


def test_only_equal_and_opposite_faces_are_impossible():
    for top in range(1, 7):
        assert {f for f in range(1, 7) if standard_die(top, f) is None} == {top, 7 - top}

from hypothesis import given
from hypothesis import strategies as st

from rollwork.machines.fast_gears import obey
from rollwork.machines.gears import Command, carry_out, plan, poles, turned

trains = st.binary(min_size=1, max_size=12)
spins = st.sampled_from((1, -1))


def test_clockwise_brings_the_last_tooth_to_twelve_o_clock():
    assert poles(turned(0b00000001, 1)) == "10000000"
    assert poles(turned(0b01000000, -1)) == "10000000"


@given(trains, st.integers(0, 11), spins)
def test_the_fast_path_follows_the_rules(train, index, spin):
    command = Command(index % len(train), spin)
    slowly = carry_out(train, plan(train, command))
    assert obey(train, command) == slowly


@given(trains, st.integers(0, 11), spins)
def test_the_reverse_command_undoes_one_just_when_it_moves_the_same_gears(train, index, spin):
    there, back = Command(index % len(train), spin), Command(index % len(train), -spin)
    after = obey(train, there)
    differently = plan(train, there).spins.keys() ^ plan(after, back).spins.keys()
    turning_shows = any(train[gear] not in (0, 255) for gear in differently)
    assert (obey(after, back) == train) == (not turning_shows)


@given(trains, st.integers(0, 11), spins)
def test_the_gears_that_turn_are_one_run_with_alternating_spins(train, index, spin):
    driven = index % len(train)
    turning = plan(train, Command(driven, spin)).spins
    run = range(min(turning), max(turning) + 1)
    assert turning == {gear: spin * (-1) ** abs(gear - driven) for gear in run}

"""What is particular to the gear problems."""

from rollwork.machines.gears import pole
from rollwork.problems.table import row
from tests.support.problems import early_cases, played, steps


def test_a_caption_tells_why_each_neighbour_follows_or_stays():
    _, step = steps("boj-14891", "00000000\n00100000\n00100010\n00000000\n1\n3 -1")
    assert step.caption == (
        "Gear 3 turns anticlockwise. Gear 4 follows (S\xa0≠\xa0N). Gear 2 stays (S\xa0=\xa0S)."
    )


def test_a_tooth_is_flipped_where_it_started():
    text = "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"
    assert played("boj-14891", text, 1, "flip", 1, 3)[:8] == "00000000"


def test_early_tests_cover_every_pattern_of_contacts_with_every_command():
    seen = {
        (tuple(pole(train[n], 2) != pole(train[n + 1], 6) for n in range(3)), commands[0])
        for train, commands in early_cases("boj-14891")
    }
    assert len(seen) == 8 * 8


def test_the_table_of_a_long_train_tells_of_the_gears_that_moved():
    _, step = steps("boj-15662", "9\n" + "00000000\n" * 7 + "00100000\n10000000\n1\n9 1\n")
    assert dict(row(step)) == {
        "Command": "9 1",
        "Leftmost turned": 8,
        "Rightmost turned": 9,
        "Driven gear’s poles": "01000000",
        "Score": 0,
    }

import json

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import is_legal
from rollwork.problems.games import MILTON_BRADLEY


def test_solve_prints_the_output_to_the_byte(rollwork):
    assert rollwork("solve", stdin=b"6:14, 22:7\r\n") == (0, "1 1", "")


def test_solve_reads_a_utf16_file_and_puts_notes_on_standard_error(rollwork, tmp_path):
    (tmp_path / "in.txt").write_text("6:99\n6, 7\n", encoding="utf-16")
    note = "in.txt:2:4: note: a roll is 7; the judge's limit is 1 to 6 (read as nptel-snakes-2)\n"
    assert rollwork("solve", "in.txt") == (0, "Yes", note)


def test_bad_input_prints_only_a_placed_error(rollwork):
    error = '<stdin>:2:5: found "X"; expected a move: N, S, E or W (read as zoj-1208)\n'
    assert rollwork("solve", stdin=b"1 2 N\n1 2 X\n") == (2, "", error)


def test_ambiguous_input_asks_for_the_problem(rollwork):
    text = b"1 1\n1 5\n6 3\n"
    status, _, error = rollwork("solve", stdin=text)
    assert status == 2
    assert "boj-16928" in error
    assert "--problem" in error
    assert rollwork("solve", "--problem", "boj-16928", stdin=text)[0] == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "solve missing.txt",
        "solve .",
        "solve --problem nope",
        "generate",
        "check --problem zoj-1208",
        "check --problem zoj-1208 missing.py",
        "check --problem zoj-1208 --tests 0 a.py",
        "check --problem zoj-1208 -- no-such-program",
        "odds --problem zoj-1208",
        "serve --port 70000",
    ],
)
def test_bad_usage_is_status_2_with_a_message(rollwork, arguments):
    status, output, error = rollwork(*arguments.split())
    assert (status, output) == (2, "")
    assert error.strip()


def test_a_reader_that_stops_early_causes_no_noise(start):
    with start("solve") as process:
        process.stdout.close()
        process.stdin.write(b"1 2 N\n" * 20_000)
        process.stdin.close()
        assert process.stderr.read() == b""


def test_problems_lists_each_id_first(rollwork):
    assert [line.split()[0] for line in rollwork("problems")[1].splitlines()] == list(PROBLEMS)


def test_generate_depends_on_the_seed_alone(rollwork):
    def generate(*options):
        return rollwork("generate", "--problem", "boj-14891", *options)[1]

    assert generate("--seed", 1) == generate("--seed", 1) != generate("--seed", 2)
    largest = generate("--size", "max")
    assert largest.count("\n") == 105
    assert is_legal(PROBLEMS["boj-14891"], largest)


def test_odds_as_json_and_as_text(rollwork):
    odds = json.loads(
        rollwork("odds", "--json", "--finish", "exact", stdin=MILTON_BRADLEY.encode())[1]
    )
    assert odds["expected_rolls"] == pytest.approx(39.2251223082)
    assert (odds["fewest_rolls"], odds["median_rolls"], odds["likeliest_rolls"]) == (7, 32, 22)
    assert "Expected rolls   35.83" in rollwork("odds", stdin=MILTON_BRADLEY.encode())[1]


@pytest.mark.parametrize("file", [(), ("-",)])
def test_a_board_without_odds_is_an_error_in_standard_input(rollwork, file):
    too_big = json.dumps([[-1] * 33] * 33).encode()
    status, _, said = rollwork("odds", "--problem", "leetcode-909", *file, stdin=too_big)
    assert status == 2
    assert said.splitlines()[-1].startswith("<stdin>:1:1: This board has 1,089 squares")


def test_a_board_that_cannot_be_finished_is_explained(rollwork):
    wall = ", ".join(f"{square}:1" for square in range(20, 26)).encode()
    status, output, _ = rollwork("odds", "--json", stdin=wall)
    odds = json.loads(output)
    assert (status, odds["expected_rolls"], odds["fewest_rolls"]) == (0, None, None)
    assert odds["explanation"]

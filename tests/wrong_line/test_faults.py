"""Programs that were once given a wrong line, or none."""

from pathlib import Path

import pytest

from tests.support.followed_programs import findings

_FAULTS = Path(__file__).parents[1] / "faults"
_TRIP = "3 4 1 0 12\n2 0 7 0\n0 5 8 3\n6 0 0 9\n1 1 1 1 4 2 2 3 3 2 4 1\n"
_COMPILED = pytest.mark.compilers


def _found(name, problem_id="boj-14499", failing=_TRIP, verdict="wrong-answer"):
    source = (_FAULTS / name).read_text(encoding="utf-8")
    return findings(problem_id, source, failing, verdict, name)


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("east-roll.py", 14, "on a move east, `dice["),
        ("edge-with-prints.py", 26, "the condition on line 26: on a move west, `y` stays 1"),
        ("prints-the-map.py", 18, "on a move north, `dice["),
        pytest.param("south-roll.cpp", 18, "on a move south, `dice[", marks=_COMPILED),
        pytest.param("west-roll.js", 11, "on a move west, `dice[", marks=_COMPILED),
        pytest.param("edge.cpp", 12, "line 12: on a move north, `x` stays 1", marks=_COMPILED),
    ],
)
def test_a_wrong_roll_or_edge_is_traced_to_its_line(name, line, words):
    first = _found(name).lines[0]
    assert first.line == line
    assert words in first.sentence


def test_each_of_two_bugs_gets_a_line():
    said = {blame.line: blame.sentence for blame in _found("two-bugs.py").lines}
    assert "on a move south" in said.pop(20)
    assert any(
        "`board[" in sentence and "should become 0" in sentence for sentence in said.values()
    )


def test_a_search_from_square_0_is_told_so():
    first = _found("starts-on-0.py", "boj-16928", "1 1\n7 94\n5 4\n").lines[0]
    assert first.line in (8, 9)
    assert "starts on square 0, but should start on 1" in first.sentence


@_COMPILED
def test_a_slow_search_is_told_where_it_queues_a_square_again():
    first = _found("Requeue.java", "boj-16928", "1 1\n2 3\n5 4\n", "time-limit").lines[0]
    assert first.line == 22
    assert first.sentence.startswith("Line 22 queues square")


@_COMPILED
def test_a_search_that_never_looks_at_its_marks_is_not_blamed_for_its_jumps():
    source = """import java.util.*;
        public class Main {
            public static void main(String[] args) {
                Scanner in = new Scanner(System.in);
                int[] jump = new int[101], rolls = new int[101];
                for (int n = in.nextInt() + in.nextInt(); n > 0; n--)
                    jump[in.nextInt()] = in.nextInt();
                Queue<Integer> queue = new LinkedList<>();
                queue.add(1);
                while (!queue.isEmpty()) {
                    int from = queue.poll();
                    for (int roll = 1; roll <= 6; roll++) {
                        int to = from + roll;
                        if (to > 100) continue;
                        if (jump[to] != 0) to = jump[to];
                        rolls[to] = rolls[from] + 1;
                        queue.add(to);
                    }
                }
                System.out.println(rolls[100]);
            }
        }"""
    (only,) = findings("boj-16928", source, "1 1\n2 3\n5 4\n", "time-limit", "Main.java").lines
    assert only.sentence.startswith("Line 17 queues square")


def test_a_crash_comes_with_the_values_that_its_line_met():
    found = _found("by-value.py", "aoj-itp1-11-c", "0 0 0 0 0 0\n0 1 0 0 0 0\n", "runtime-error")
    assert found.remarks == (
        "The last line seen to run is line 6, with `ring = [0, 0, 0, 0]`, `other[1] = 1`.",
    )


def test_a_function_that_is_never_called_is_why_nothing_is_printed():
    found = _found("prints-nothing.py", "nptel-snakes-1", "2:1\n")
    assert found.lines == ((7, "It prints nothing, because `count` is never called."),)

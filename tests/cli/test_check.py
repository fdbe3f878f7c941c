import json
import sys
import time

import pytest

from tests.support import programs
from tests.support.styles import COUNT

SWAPPED = {
    "a.c": """#include <stdio.h>
int main(void) { int a, b, up = 0, down = 0;
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  while (scanf("%d:%d,", &a, &b) == 2) b < a ? down++ : up++;
  printf("%d %d", up, down); return 0; }""",
    "a.cpp": """#include <iostream>
int main() { int a, b, up = 0, down = 0; char c;
  while (std::cin >> a >> c >> b) { (b < a ? down : up)++; std::cin >> c; }
  std::cout << up << ' ' << down; }""",
    "any name.java": """import java.util.*; public class Solution {
  public static void main(String[] x) { int up = 0, down = 0;
  Scanner in = new Scanner(System.in).useDelimiter("\\\\D+");
  while (in.hasNextInt()) if (in.nextInt() > in.nextInt()) down++; else up++;
  System.out.print(up + " " + down); } }""",
}
HEARTBEAT = """
import subprocess, sys, time
beat = "import time\\nwhile True: open(BEATS, 'a').write('.'); time.sleep(0.01)"
subprocess.Popen([sys.executable, "-c", beat.replace("BEATS", repr(%r))])
time.sleep(600)
"""


@pytest.fixture
def check(rollwork, tmp_path):
    def check(source, *options, name="a.py", problem="nptel-snakes-1"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        status, output, error = rollwork("check", "--problem", problem, "--json", *options, name)
        assert output, error
        report = json.loads(output)
        assert status == (report["verdict"] != "passed")
        return report

    return check


def has_stopped_beating(beats):
    before = beats.stat().st_size
    time.sleep(0.3)
    return beats.stat().st_size == before


def test_a_pass_has_the_keys_of_the_contract(check):
    report = check(programs.correct("nptel-snakes-1"), "--tests", 20)
    keys = "verdict", "tests", "input", "expected", "got", "mistake"
    assert [report[key] for key in keys] == ["passed", 20, None, None, None, None]


@pytest.mark.compilers
@pytest.mark.parametrize("name", SWAPPED)
def test_compiled_languages(check, name):
    report = check(SWAPPED[name], name=name)
    assert (report["input"], report["got"], report["mistake_id"]) == ("1:2\n", "1 0", "swapped")


@pytest.mark.parametrize("name", ["a.py", pytest.param("a.c", marks=pytest.mark.compilers)])
def test_a_syntax_error_is_a_compile_error(check, name):
    report = check("this is ( no code", name=name)
    assert report["verdict"] == "compile-error"
    assert name in report["stderr"]


def test_a_command_and_the_report_for_people(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(programs.with_mistake("zoj-1208", "field-widths"))
    command = "check", "--problem", "zoj-1208", "--", sys.executable, "-S", "a.py"
    status, output, _ = rollwork(*command)
    assert status == 1
    assert output.startswith("Presentation error on test 1")
    assert "x·=···1" in output
    assert "Mistake: The numbers are printed with the wrong field widths." in output
    assert rollwork(*command)[1] == output


def test_an_exception_shows_the_users_line(check):
    report = check("input()\nprint(1 / 0)")
    assert (report["verdict"], report["input"]) == ("runtime-error", "1:2\n")
    assert "line 2" in report["stderr"]


def test_endless_printing(check):
    assert check("while True: print('x' * 99)")["verdict"] == "output-limit"


def test_a_time_out_leaves_no_process_behind(check, tmp_path):
    assert check(HEARTBEAT % str(tmp_path / "beats"))["verdict"] == "time-limit"
    assert has_stopped_beating(tmp_path / "beats")


def test_an_interruption_leaves_no_process_behind(start, tmp_path):
    (tmp_path / "a.py").write_text(HEARTBEAT % str(tmp_path / "beats"))
    with start("check", "--problem", "nptel-snakes-1", "a.py") as process:
        while not (tmp_path / "beats").exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.terminate()
        assert process.communicate() == (b"", b"")
    assert has_stopped_beating(tmp_path / "beats")


def test_a_solution_cannot_steer_the_terminal(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(COUNT + "print('\\x1b[2J' + count(input()))")
    assert "\x1b" not in rollwork("check", "--problem", "nptel-snakes-1", "a.py")[1]


@pytest.mark.parametrize("problem", ["leetcode-909", "hackerrank-quickest-way-up"])
def test_solutions_as_their_sites_take_them(check, problem):
    assert check(programs.correct(problem), "--tests", 10, problem=problem)["verdict"] == "passed"


def test_a_crash_in_a_harness_shows_none_of_our_frames(check):
    source = "class Solution:\n    def snakesAndLadders(self, board):\n        return board[99]"
    stderr = check(source, problem="leetcode-909")["stderr"]
    assert stderr.count("File ") == 1
    assert "line 3, in snakesAndLadders" in stderr


def test_a_leetcode_solution_may_test_itself(check):
    source = programs.correct("leetcode-909") + "\nif __name__ == '__main__':\n    print('ok')\n"
    assert check(source, "--tests", 3, problem="leetcode-909")["verdict"] == "passed"


def test_a_class_alone_in_another_language_is_explained(check):
    report = check("class Solution { public: };", name="a.cpp", problem="leetcode-909")
    assert "add a main function" in report["stderr"]


def test_a_source_file_in_utf16(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(programs.correct("nptel-snakes-1"), encoding="utf-16")
    assert rollwork("check", "--problem", "nptel-snakes-1", "--tests", 3, "a.py")[0] == 0


def test_a_closed_pipe_does_not_hide_a_failure(start, tmp_path):
    (tmp_path / "a.py").write_text("print('x')")
    with start("check", "--problem", "nptel-snakes-1", "a.py") as process:
        process.stdout.close()
        assert process.wait() == 1

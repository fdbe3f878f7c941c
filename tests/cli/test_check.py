import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from rollwork.checking.runner import Job
from rollwork.cli.host import local_host
from rollwork.problems.judges import AOJ
from rollwork.session.links import Link, decode
from tests.support import programs
from tests.support.runners import wait_for
from tests.support.styles import COUNT

SOLUTIONS = {
    "a.c": """#include <stdio.h>
int main(void) { int a, b, up = 0, down = 0;
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  while (scanf("%d:%d,", &a, &b) == 2) b < a ? down++ : up++;
  printf("%d %d", down, up); return 0; }""",
    "a.cpp": """#include <cstdio>
int main() { int a, b, up = 0, down = 0;
  while (std::scanf("%d:%d,", &a, &b) == 2) (b < a ? down : up)++;
  std::printf("%d %d", down, up); }""",
    "a.js": """const pairs = require("fs").readFileSync(0, "utf8").split(",");
const up = pairs.map((pair) => pair.split(":")).filter(([a, b]) => +a < +b).length;
process.stdout.write(`${pairs.length - up} ${up}`);""",
    "any name.java": """import java.util.*; public class Solution {
  public static void main(String[] x) { int up = 0, down = 0;
  Scanner in = new Scanner(System.in).useDelimiter("\\\\D+");
  while (in.hasNextInt()) if (in.nextInt() > in.nextInt()) down++; else up++;
  System.out.print(down + " " + up); } }""",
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
    keys = "verdict", "tests", "input", "expected", "got", "mistake", "condition", "line", "link"
    assert [report[key] for key in keys] == ["passed", 20, *[None] * 7]


@pytest.mark.compilers
@pytest.mark.parametrize("name", SOLUTIONS)
def test_each_language_is_run_by_its_suffix(check, name):
    assert check(SOLUTIONS[name], "--tests", 4, name=name)["verdict"] == "passed"


@pytest.mark.compilers
def test_a_compiled_solutions_failure_is_shrunk_and_named(check):
    report = check(SOLUTIONS["a.c"].replace("b < a", "a < b"), name="a.c")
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


@pytest.mark.parametrize(
    ("solution", "signals"),
    [
        (["a.py"], [signal.SIGTERM]),
        (["a.py"], [signal.SIGQUIT]),
        (["a.py"], [signal.SIGINT] * 30),
        (["--", "sh", "-c", f"timeout 600 '{sys.executable}' a.py; true"], [signal.SIGINT] * 30),
        (["--", "sh", "-c", f"setsid '{sys.executable}' a.py & sleep 600"], [signal.SIGHUP]),
    ],
)
def test_an_interruption_leaves_no_process_behind(start, tmp_path, solution, signals):
    (tmp_path / "a.py").write_text(HEARTBEAT % str(tmp_path / "beats"))
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with start("check", "--problem", "nptel-snakes-1", *solution, env={"TMPDIR": scratch}) as check:
        while not (tmp_path / "beats").exists():
            assert check.poll() is None
            time.sleep(0.02)
        for number in signals:
            check.send_signal(number)
            time.sleep(0.002)
        assert check.communicate() == (b"", b"")
    assert check.returncode in (130, -signal.SIGINT)  # which a shell shows as 130 too
    assert has_stopped_beating(tmp_path / "beats")
    assert not list(scratch.iterdir())


def test_a_test_that_is_stopped_takes_a_solution_under_timeout_with_it(tmp_path):
    beats = tmp_path / "beats"
    beat = f"while true; do echo >> '{beats}'; seq 99; sleep 0.01; done"
    with local_host(AOJ) as host:
        runner = host.process_for_each(["sh", "-c", 'timeout 600 sh -c "$0"; true', beat])
        (outcome,) = wait_for(runner.run([Job("", 60, 100)]))
        assert outcome.failure == "output-limit"
        assert has_stopped_beating(beats)


def test_a_test_has_a_limit_of_processor_time_in_case_the_checker_is_killed():
    with local_host(AOJ) as host:
        runner = host.process_for_each(["sh", "-c", "sleep 0.5; ulimit -t"])
        (outcome,) = wait_for(runner.run([Job("", 60, 100)]))
    assert 60 < int(outcome.stdout) <= 60 * os.cpu_count() + 2


def test_a_compiler_setting_with_an_open_quote_is_explained(rollwork, tmp_path):
    (tmp_path / "a.c").write_text(SOLUTIONS["a.c"])
    status, _, said = rollwork("check", "--problem", "nptel-snakes-1", "a.c", env={"CC": '"gcc'})
    assert status == 2
    assert said == "rollwork: cannot read $CC as a command: No closing quotation\n"


def test_windows_line_ends_are_not_shown_as_control_characters(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(r"import os; os.write(2, b'one\r\ntwo\r\n'); os._exit(3)")
    said = rollwork("check", "--problem", "nptel-snakes-1", "a.py")[1]
    assert "Messages:\n    one\n    two\n" in said


def test_a_solution_cannot_steer_the_terminal(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(COUNT + "print('\\x1b[2J' + count(input()))")
    output = rollwork("check", "--problem", "nptel-snakes-1", "a.py")[1]
    assert "<U+001B>[2J" in output
    assert "\x1b" not in output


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


def test_a_file_in_no_known_language_is_told_to_give_its_command(rollwork, tmp_path):
    (tmp_path / "a.zig").write_text("puts 1")
    status, output, error = rollwork("check", "--problem", "nptel-snakes-1", "a.zig")
    assert (status, output) == (2, "")
    assert re.fullmatch(r"a\.zig: expected .*\.js file.* after --\n", error)


def test_a_source_file_in_utf16(rollwork, tmp_path):
    (tmp_path / "a.py").write_text(programs.correct("nptel-snakes-1"), encoding="utf-16")
    assert rollwork("check", "--problem", "nptel-snakes-1", "--tests", 3, "a.py")[0] == 0


def test_a_closed_pipe_does_not_hide_a_failure(start, tmp_path):
    (tmp_path / "a.py").write_text("print('x')")
    with start("check", "--problem", "nptel-snakes-1", "a.py") as process:
        process.stdout.close()
        assert process.wait() == 1


def test_each_test_has_a_clean_folder_and_the_callers_is_untouched(check, tmp_path):
    (tmp_path / "output.txt").write_text("mine")
    littering = "import os\nassert not os.listdir()\nopen('output.txt', 'w').write('x')\n"
    report = check(littering + programs.correct("nptel-snakes-1"), "--tests", 8)
    assert report["verdict"] == "passed"
    assert (tmp_path / "output.txt").read_text() == "mine"


@pytest.mark.compilers
def test_a_program_compiled_in_the_callers_folder_runs_as_a_command(rollwork, tmp_path):
    (tmp_path / "a.c").write_text(SOLUTIONS["a.c"])
    subprocess.run(["cc", "-DONLINE_JUDGE", "a.c"], cwd=tmp_path, check=True)
    output = rollwork("check", "--problem", "nptel-snakes-1", "--tests", 3, "--", "./a.out")[1]
    assert output.startswith("Passed"), output


def test_a_failure_ends_with_a_link_to_its_input(rollwork, check):
    report = check("input()\nprint(1 / 0)")
    assert decode(report["link"].removeprefix("#")) == Link("nptel-snakes-1", "1:2\n")
    output = rollwork("check", "--problem", "nptel-snakes-1", "a.py")[1]
    assert output.startswith("Runtime error on test 1, at line 2\n")
    assert output.endswith(f"\n{report['link']}\n")


def test_a_missing_final_newline_on_uva_is_explained(check):
    source = "import sys\nprint = lambda top: tops.append(str(top))\ntops = []\n"
    source += programs.correct("uva-10409") + "\nsys.stdout.write('\\n'.join(tops))"
    report = check(source, problem="uva-10409")
    assert report["verdict"] == "presentation"
    assert "no newline, and the judge does not accept that" in report["notes"][0]


def test_korean_in_a_cp949_source_survives(rollwork, tmp_path):
    (tmp_path / "a.py").write_bytes("1 / 0  # 뱀과 사다리를 센다\n".encode("cp949"))
    assert "뱀과 사다리를 센다" in rollwork("check", "--problem", "nptel-snakes-1", "a.py")[1]


@pytest.fixture
def homework(tmp_path):
    swapped = programs.with_mistake("nptel-snakes-1", "swapped")
    files = {
        "ada.py": programs.correct("nptel-snakes-1"),
        "bo/main.py": swapped,
        "cy.py": swapped,
        "di.py": "\n1 / 0",
        "ed.py": "not text \0 at all",
        "notes.txt": "",
        ".git/hook.py": "",
    }
    for name, text in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(text)
    return "check", "--problem", "nptel-snakes-1", "--tests", 5


def test_a_folder_gives_a_table_with_the_commonest_cause_first(rollwork, homework):
    status, output, error = rollwork(*homework, "class")
    swapped, crashed, unread, passed, total = output.split("\n\n")
    assert re.fullmatch(r"Wrong answer: .*\(2\)\n +class/bo/main.py +on 1:2\n.*cy.py.*", swapped)
    assert re.fullmatch(
        r"Runtime error: It fails almost everywhere \(1\)\n +class/di.py +line 2, on 1:2", crashed
    )
    assert unread.split()[:4] == ["Not", "checked", "(1)", "class/ed.py"]
    assert passed.split() == ["Passed", "(1)", "class/ada.py"]
    assert (status, total, "class/ed.py" in error) == (1, "1 of 5 passed.\n", True)


def test_several_files_give_a_json_object_on_each_line(rollwork, homework):
    output = rollwork(*homework, "--json", "class/ada.py", "class/di.py")[1]
    reports = map(json.loads, output.splitlines())
    assert [(each["file"], each["verdict"]) for each in reports] == [
        ("class/ada.py", "passed"),
        ("class/di.py", "runtime-error"),
    ]
    assert rollwork(*homework, "class/ada.py", "class/nobody.py")[:2] == (2, "")


def test_a_python_file_can_import_its_neighbour(rollwork, tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/counting.py").write_text(programs.correct("nptel-snakes-1"))
    (tmp_path / "work/main.py").write_text("import counting")
    _, output, _ = rollwork("check", "--problem", "nptel-snakes-1", "--tests", 9, "work/main.py")
    assert output.startswith("Passed"), output
    assert len(list((tmp_path / "work").iterdir())) == 2


@pytest.mark.compilers
def test_a_harmless_index_and_an_unopened_file_are_not_blamed(rollwork, tmp_path):
    (tmp_path / "a.c").write_text(
        "#include <stdio.h>\n"
        "int spare[2], from, to, snakes, ladders, ignored;\n"
        "int main() {\n"
        '  if (fopen("input.txt", "r")) freopen("output.txt", "w", stdout);\n'
        '  while (scanf("%d:%d,", &from, &to) == 2) {\n'
        "    ignored = spare[from];\n"
        "    if (from == 99) return 0;\n"
        "    if (to < from) snakes++; else ladders++;\n"
        "  }\n"
        '  printf("%d %d", snakes, ladders);\n'
        "}\n"
    )
    report = json.loads(rollwork("check", "--problem", "nptel-snakes-1", "--json", "a.c")[1])
    assert (report["verdict"], report["got"], report["line"]) == ("wrong-answer", "", 7)
    assert not {4, 6} & set(report["lines"])

"""`Check.java`, run as a user runs it, and the line that they paste back."""

import os
import re
import subprocess
import textwrap
import zlib
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rollwork
from rollwork.languages.base import Solution
from rollwork.languages.java import checker_file as making
from rollwork.languages.java.result import read_result
from rollwork.languages.java.result_line import DAMAGED, ResultError, unpacked
from rollwork.problems.catalogue import PROBLEMS
from rollwork.tasks.built_in import built_in
from tests.support.runners import reported, wait_for

pytestmark = pytest.mark.compilers

NPTEL = PROBLEMS["nptel-snakes-1"]
RIGHT = """\
public class Main { // 뱀 "\\\\u000a" \\
  static int up, down;
  public static void main(String[] x) throws Exception {
    for (String pair : new java.util.Scanner(System.in).nextLine().split(", ")) {
      int from = Integer.parseInt(pair.split(":")[0]), to = Integer.parseInt(pair.split(":")[1]);
      if (to < from) down++; else up++;
    }
    System.out.println(down + " " + up);
  }
}
"""
SWAPPED = RIGHT.replace("to < from", "to > from")
NEVER_REFUSES_OPPOSITES = """\
import java.io.*;
class Main { public static void main(String[] x) throws IOException {
  BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  StringBuilder out = new StringBuilder("Problem 2 by team x\\n");
  for (String line; (line = in.readLine()) != null; ) {
    int top = line.charAt(0) - '0', front = line.charAt(2) - '0', east = 0, north = 0, was;
    String faces = "top = " + top + "  front = " + front + "\\n";
    if (top == front) { out.append("\\nInvalid initial orientation:     " + faces); continue; }
    out.append("\\nInitial orientation:             " + faces + "Moves: " + line.substring(4));
    String ring = new String[] {"23542", "14631", "12651", "15621", "13641", "24532"}[top - 1];
    int right = ring.charAt(ring.indexOf('0' + front) + 1) - '0';
    for (char move : line.toCharArray()) {
      was = top;
      if (move == 'N') { top = front; front = 7 - was; north++; }
      if (move == 'S') { top = 7 - front; front = was; north--; }
      if (move == 'E') { top = 7 - right; right = was; east++; }
      if (move == 'W') { top = right; right = 7 - was; east--; }
    }
    out.append("\\nFinal orientation and position:  top = " + top + "  front = " + front
        + "  x =" + wide(east) + "  y =" + wide(north) + "\\n");
  }
  System.out.println(out + "End of problem 2 by team x");
}
static String wide(int n) { return ("    " + n).substring(("" + n).length()); } }
"""
PLAYS_THE_ZERO = """\
class Main { public static void main(String[] x) {
  for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNext(); ) {
    int top = 1, north = 2, west = 3;
    for (int left = in.nextInt(); left > 0; left--) {
      int was = top, way = in.next().charAt(0);
      if (way == 'n') { top = 7 - north; north = was; }
      if (way == 's') { top = north; north = 7 - was; }
      if (way == 'w') { top = 7 - west; west = was; }
      if (way == 'e') { top = west; west = 7 - was; }
    }
    System.out.println(top);
  }
} }
"""


RELEASED_FIELDS = ["nptel-snakes-1 5f1c09aa 77d2c3b0", "742", "3fe", "1c2d", "9a0b", "", ""]
"""As the `Check.java` of 0d65134 lists them, with checksums in place of outputs."""


def line_of(fields):
    return f"ROLLWORK[{b64encode(zlib.compress(chr(0).join(fields).encode())).decode()}]"


def console_of(problem, source, folder):
    (folder / "Check.java").write_text(
        wait_for(making.checker_file(built_in(problem.id), Solution(problem, source, "Main.java"))),
        encoding="ascii",
    )
    command = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Check.java"]
    return subprocess.check_output(command, cwd=folder, text=True, env=os.environ | {"LC_ALL": "C"})


@pytest.fixture(scope="module", autouse=True)
def fewer_tests():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(making, "_SMALL_TESTS", 200)
        patch.setattr(making, "_VARIED_TESTS", 100)
        patch.setattr(making, "DEFAULT_TESTS", 140)
        yield


@pytest.fixture
def check(tmp_path):
    return lambda source, problem=NPTEL: read(
        console_of(problem, source, tmp_path), source, problem
    )


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    return console_of(NPTEL, SWAPPED, tmp_path_factory.mktemp("java"))


def read(pasted, source=SWAPPED, problem=NPTEL):
    solution = Solution(problem, source, "Main.java")
    return reported(wait_for(read_result(built_in(problem.id), solution, pasted)), problem)


def test_a_right_solution_of_any_name_and_length_passes_and_leaves_the_folder_alone(
    check, tmp_path
):
    writing = RIGHT.replace("    for", '    new java.io.FileWriter("output.txt").close(); for')
    report = check(writing.replace("Main", "뱀") + "//" + "뱀" * 30_000 + "\n" * 10_000)
    assert (report.verdict, report.tests > 200) == ("passed", True)
    assert "ends with a newline" in report.notes[1]
    assert [file.name for file in tmp_path.iterdir()] == ["Check.java"]


def test_a_short_line_gives_the_smallest_failure_and_its_mistake(console):
    report = read(console)
    assert (report.verdict, report.mistake_id) == ("wrong-answer", "swapped")
    assert (len(report.input), report.expected) == (4, rollwork.solve(report.input))
    assert report.got == report.expected[::-1] + "\n"
    assert len(console.splitlines()[-1]) <= 2_500


def test_it_says_its_verdict_and_failing_input_in_words(console):
    report = read(console)
    assert f"Wrong answer on test {report.tests}\n\nInput:\n    {report.input}" in console
    assert f"Expected:\n    {report.expected}\n\nGot:\n    {report.got}" in console


def test_a_second_bug_on_tests_that_fail_anyway_leaves_the_mistake_unnamed(check):
    report = check(SWAPPED.replace("(down +", "((down > 9 && down != up ? 99 : down) +"))
    assert (report.verdict, len(report.input), report.mistake) == ("wrong-answer", 4, None)


def test_a_mistake_whose_numbers_depend_on_the_program_is_named(check):
    report = check(NEVER_REFUSES_OPPOSITES, PROBLEMS["zoj-1208"])
    assert "opposite" in report.mistake_id
    assert re.match(r"It fails only when .*opposite.*: (\d+) of \1 such", report.condition)
    top, front = map(int, report.result.extent.nearest_passing.split()[:2])
    assert top + front != 7


def test_debug_prints_leave_the_counterexample_and_its_mistake_as_they_were(check, console):
    noisy = SWAPPED.replace("up++;", 'up++; System.out.println("at " + pair);')
    report, quiet = check(noisy), read(console)
    assert (report.input, report.result.run.answer, report.mistake_id) == (
        quiet.input,
        quiet.got,
        "swapped",
    )
    assert report.result.run.prints == f"at {report.input}"
    assert "prints more than the answer" in report.notes[0]


def test_a_right_answer_after_a_prompt_fails_for_the_prompt_alone(check):
    report = check(RIGHT.replace("    for", '    System.out.print("0 0\\nPairs? "); for'))
    assert (report.verdict, report.got) == ("wrong-answer", f"0 0\nPairs? {report.expected}\n")
    assert "took the end of the output" in report.notes[0]
    assert "Apart from them, the answer was right" in report.notes[0]
    assert (report.mistake, report.condition) == (None, None)


def test_a_surplus_line_that_a_known_mistake_explains_is_no_debug_print(check):
    report = check(PLAYS_THE_ZERO, PROBLEMS["uva-10409"])
    assert (report.mistake_id, report.result.run.prints) == ("zero-played", "")


def test_an_endless_loop_ends_the_run_and_gives_its_line(check, monkeypatch):
    monkeypatch.setattr(making, "SLOWDOWN", 1)
    report = check(RIGHT.replace("else up++;", "else up++; while (up + down > 2);"))
    assert (report.verdict, report.line, report.input.count(":")) == ("time-limit", 6, 3)
    assert report.condition is None


def test_a_compile_error_quotes_the_users_own_line(check):
    report = check(RIGHT.replace("else up++;", "else System.exit(none);"))
    assert (report.verdict, report.line) == ("compile-error", 6)
    assert "else System.exit(none);" in report.stderr


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: f"$ java Check.java\nROLLWORK[old]\n{text}\nProcess finished [0]\n",
        lambda text: "  \r\n".join(textwrap.wrap(text, 7)),
        lambda text: text.replace("[", "[\x1b[0m"),
    ],
)
def test_the_line_is_found_however_a_console_shows_it(console, dress):
    assert read(dress(console)) == read(console)


def test_a_line_cut_anywhere_or_changed_anywhere_is_called_damaged(console):
    line = console.splitlines()[-1]
    for at in range(len("ROLLWORK["), len(line) - 3):
        for pasted in line[:at], line[:at] + line[at + 1 :]:
            with pytest.raises(ResultError) as refusal:
                unpacked(pasted)
            assert refusal.value.args == (DAMAGED,)
    with pytest.raises(ResultError, match="cut short"):
        read(line[20:])


def test_a_stale_or_foreign_line_is_refused_with_the_reason(console, monkeypatch):
    assert read(console, SWAPPED.replace("\n", "\r\n") + "\n").verdict == "wrong-answer"
    with pytest.raises(ResultError, match="other code"):
        read(console, RIGHT)
    with pytest.raises(ResultError, match="another problem: NPTEL"):
        read(console, problem=PROBLEMS["zoj-1208"])
    with pytest.raises(ResultError, match="another version"):
        read(line_of(RELEASED_FIELDS))
    with pytest.raises(ResultError, match="no result here"):
        read("4 6")
    monkeypatch.setattr(making, "_SMALL_TESTS", 5)
    with pytest.raises(ResultError, match="another version"):
        read(console)


def test_a_pasted_javac_error_has_a_line_only_if_it_is_the_solutions():
    own = read("src/Main.java:12: error: ';' expected\n1 error")
    assert (own.verdict, own.line) == ("compile-error", 12)
    ours = read("Check.java:99: error: cannot find symbol")
    assert (ours.verdict, ours.line, "JDK 11" in ours.notes[0]) == ("compile-error", None, True)


@settings(max_examples=40)
@given(at=st.integers(1, 21), value=st.sampled_from(["", "0", "-1", "99999", "x", "=", "1\0" * 9]))
def test_a_failures_line_with_senseless_fields_never_passes(console, at, value):
    fields = unpacked(console)
    fields[at] = value
    try:
        verdict = read(line_of(fields)).verdict
    except ResultError as refusal:
        verdict = refusal.args[0]
    assert verdict in ("wrong-answer", DAMAGED)

"""Recording C, C++, Java and JavaScript, on the command line."""

from functools import cache
from pathlib import Path

import pytest

from rollwork.checking.recording import InScope, name_of
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.native.macros import expanded
from rollwork.problems.catalogue import PROBLEMS
from tests.support.runners import wait_for

pytestmark = pytest.mark.compilers

FOLDER = Path(__file__).with_name("recorded")
INPUTS = {
    "habits.c": "2 5 6",
    "habits.cpp": "2 4 NSS",
    "Habits.java": "2 5 6",
    "habits.js": "2 5 6",
}


def record(name, source, *inputs, problem="boj-14499", most_lines=1000):
    async def run():
        language, solution = by_suffix(name).id, Solution(PROBLEMS[problem], source, name)
        with local_host(solution.problem.judge) as host:
            runner = await host.load(language, solution)
            recorder = await by_suffix(name).recorder(solution, runner, host)
            return recorder and (recorder.outline, await recorder.record(inputs, most_lines, 10**6))

    return wait_for(run())


@cache
def habits(name):
    source = (FOLDER / name).read_text(encoding="utf-8")
    outline, (run,) = record(name, source, INPUTS[name])

    def line_with(text):
        (number,) = (n for n, line in enumerate(source.split("\n"), 1) if text in line)
        return number

    return outline, run, line_with


@pytest.mark.parametrize(
    ("name", "text", "variable", "value", "stores"),
    [
        ("habits.c", "int unread", "unread", "{?, ?, ?}", ["queue"]),
        ("habits.c", "Die die", "dx", "{0, 1, -1}", ["die"]),
        ("habits.c", "&map[i]", "i", "1", ["map[1][2]"]),
        ("habits.c", "queue[rear++]", "queue", "{7, 0, 0, 0}", ["rear", "queue[0]"]),
        ("habits.c", "SWAP(die", "kept", "1", ["kept", "die.face[0]", "die.face[2]"]),
        ("habits.c", "void turn", "row", "{6, 0, 6, 0, 0, …}", ["row[0]"]),
        ("habits.c", "name(&die)", "die", 'Die {face = {3, 2, 1}, name = "red"}', []),
        ("habits.c", "= 9", "first", "node {square = 9, next = NULL}", None),
        ("habits.cpp", "cin >>", "칸", "?", ["n", "row[1]", "word"]),
        ("habits.cpp", "turn(gear)", "gear", "{'S', 'N', 'S'}", []),
        ("habits.cpp", "rotate(", "row", "{4, 0, 0}", ["row"]),
        ("habits.cpp", "waiting.push", "waiting", "{{2, 5}}", ["waiting"]),
        ("habits.cpp", "[square, rolls]", "rolls", "5", ["square", "rolls"]),
        ("habits.cpp", "seen[word]", "seen", "{'NSS': {2, true}}", ["seen['NSS']"]),
        ("habits.cpp", "Die::roll", "top", "3", ["top", "sides[1]"]),
        ("habits.cpp", "roll([", "dice", "{Die {top = 3, sides = {2, 1}}}", []),
        ("habits.cpp", "*cells", "cells", "{8, 9}", ["cells"]),
        ("habits.cpp", "each++", "row", "{5, 0, 0}", ["each"]),
        ("Habits.java", "n--", "dx", "[0, 1, -1]", ["n"]),
        ("Habits.java", "rotate(", "gears", "[['S', 'N', 'S']]", ["gears[0]"]),
        ("Habits.java", "seen.put", "seen", "{'N'=2}", ["seen['N']"]),
        ("Habits.java", "void roll", "top", "5", ["top"]),
        ("Habits.java", "default ->", "die", "Die {faces=[4, 5], top=5}", []),
        ("Habits.java", "text.append", "text", '"SNS"', ["text"]),
        ("Habits.java", "String pole1", "pole1", '"N"', ["pole1"]),
        ("Habits.java", "n = 0;", "n", "0", ["n"]),
        ("habits.js", "...rest", "rest", "[5, 6]", ["n", "rest"]),
        ("habits.js", "let gear", "unset", "undefined", ["gear"]),
        ("habits.js", "unshift", "gear", "['S', 'S', 'N']", ["gear"]),
        ("habits.js", "seen.set", "seen", "{'N' => 1.5}", ["seen"]),
        ("habits.js", "new Die", "place", "{row: 11}", ["die"]),
        ("habits.js", "굴리기", "this", "Die {faces: [5, 6]}", ["this.faces[0]", "this.faces[1]"]),
        ("habits.js", "return n", "i", "2", []),
    ],
)
def test_a_line_shows_its_variables_and_the_places_that_it_stored_to(
    name, text, variable, value, stores
):
    _, run, line_with = habits(name)
    moment = max(m for m, line in enumerate(run.lines) if line.number == line_with(text))
    assert InScope(run, moment)[variable] == value
    assert stores in (None, list(map(name_of, run.lines[moment].stores)))


@pytest.mark.parametrize(
    ("name", "output", "never_run"),
    [
        ("habits.c", "4\n", ["case 1", "time = 1", "break"]),
        ("habits.cpp", "2\n", ['"never"']),
        ("Habits.java", "SNS\n", ["case 1"]),
        ("habits.js", "SSN\n", ["case 1", "splice", "break", '"never"']),
    ],
)
def test_only_lines_that_did_not_run_are_missing(name, output, never_run):
    outline, run, line_with = habits(name)
    assert (run.output, run.prints, run.is_cut) == (output, output, False)
    assert outline.runnable - {line.number for line in run.lines} == set(map(line_with, never_run))


def test_a_header_is_recorded_at_each_test_and_a_call_before_the_line_that_makes_it():
    outline, run, line_with = habits("habits.c")
    numbers = [line.number for line in run.lines]
    loop, call = line_with("    rep("), line_with("int twice")
    assert [n for n in numbers if n in (loop, loop + 1)] == [loop, loop + 1] * 2 + [loop]
    assert numbers[-8:-1] == [call] * 3 + [call + 1] * 3 + [line_with("printf")]
    assert [line.printed for line in run.lines[-3:-1]] == [0, 2]
    assert outline.loops[loop] == loop + 1
    assert outline.statements[line_with("time = 2")].under == line_with("case 2")


def test_a_loop_that_is_broken_out_of_is_not_tested_again():
    _, run, line_with = habits("habits.cpp")
    loop = line_with("auto &each")
    assert [line.number - loop for line in run.lines[-8:-2]] == [0, 1, 2, 0, 1, 4]


def test_a_crash_and_a_hang_are_recorded_as_far_as_they_go():
    source = """const n = +require("fs").readFileSync(0, "utf8");
        let turns = 0;
        while (n) turns++;
        [][0].face;"""
    _, (crash, hang) = record("a.js", source, "0", "1", most_lines=50)
    assert [line.number for line in crash.lines] == [1, 2, 3, 4]
    assert (crash.output, crash.is_cut, hang.output, hang.is_cut) == (None, False, None, True)
    assert (len(hang.lines), hang.value(":turns", 49)) == (50, 48)


def test_a_variable_that_would_use_up_the_recording_is_given_up():
    source = """const graph = Array.from({ length: 100 }, () => Array(5).fill(1e12));
        for (let edge = 0; edge < 500; edge++) graph[edge % 100][edge % 5] = 1e12 + edge;
        console.log("done");"""
    _, (run,) = record("a.js", source, "")
    assert (run.output, run.at((":graph", 1, 1), 2)) == ("done\n", 10**12 + 1)
    assert InScope(run, len(run.lines) - 1)["graph"] == "…"


def test_lines_that_an_exit_leaves_unfinished_have_still_run():
    source = """#include <stdlib.h>
        int finish() {
            exit(0);
        }
        int main() {
            if (finish())
                return 1;
        }"""
    _, (run,) = record("a.c", source, "")
    assert [line.number for line in run.lines] == [5, 2, 3, 6]


def test_a_stream_is_told_from_a_number_by_its_type_and_not_by_its_name():
    source = """#include <bits/stdc++.h>
        int main() {
            int a = 0, b = 0, by = 1, guess = 8;
            std::string line = "5 6";
            std::istringstream words(line);
            words >> a;
            std::stringstream(line) >> b;
            a = guess >> by;
        }"""
    _, (run,) = record("a.cpp", source, "")
    stores = {line.number: list(map(name_of, line.stores)) for line in run.lines}
    assert [stores[number] for number in (6, 7, 8)] == [["a"], ["b"], ["a"]]


def test_a_program_that_does_otherwise_when_it_is_rewritten_has_no_recording():
    assert record("a.js", "function f() {}\nconsole.log(String(f))", "")[1] == []


def test_a_program_that_cannot_be_rewritten_has_no_recorder():
    assert record("a.js", "const rw_enter = 1", "") is None


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            "int snakesAndLadders(int **board, int n, int *widths) {\nreturn board[1][0];\n}",
        ),
        ("a.js", "var snakesAndLadders = function (board) {\nreturn board[1][0]\n}"),
        (
            "a.java",
            "class Solution { public int snakesAndLadders(int[][] board) {\nreturn board[1][0];}}",
        ),
    ],
)
def test_a_method_for_leetcode_is_recorded(name, source):
    _, (run,) = record(name, source, "[[-1,-1],\n[3,-1]]\n", problem="leetcode-909")
    assert (run.output, run.lines[-1].number) == ("3\n", 2)
    assert InScope(run, len(run.lines) - 1)["board"][1:-1] in (
        "[-1, -1], [3, -1]",
        "{-1, -1}, {3, -1}",
    )


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.c",
            """#include <stdio.h>
            #include <stdlib.h>
            int main() { FILE *out = fopen(getenv("OUTPUT_PATH"), "w");
            puts("debug"); fprintf(out, "3"); fclose(out);
            return 0; }""",
        ),
        (
            "a.js",
            """const fs = require("fs");
            const out = fs.createWriteStream(process.env.OUTPUT_PATH);
            console.log("debug");
            out.write("3");
            out.end();""",
        ),
    ],
)
def test_an_answer_in_hackerranks_file_is_kept_apart_from_what_is_printed(name, source):
    _, (run,) = record(name, source, "", problem="hackerrank-quickest-way-up")
    assert (run.output, run.prints, run.lines[-1].number) == ("3", "debug\n3", 5)


def test_macros_are_written_out_on_their_own_lines():
    start = (
        '#define N -1\n#define say(...) \\\n f("N", __VA_ARGS__)\n#ifdef A\n#define B 1\n#endif\n'
    )
    assert expanded(f"{start}say(-N,\n g(1, B)); /* N\n */ x") == (
        f'{start}f("N",  - -1,  g(1, B))\n;  \n x'
    )


def test_a_macro_may_choose_another_and_join_words():
    start = (
        "#define third(a, b, c, ...) c\n#define one(n) f(n)\n#define two(i, n) g(i##_end, n)\n"
        "#define rep(...) third(__VA_ARGS__, two, one)(__VA_ARGS__)\n"
    )
    assert expanded(f"{start}rep(3) rep(i, 3)") == f"{start}f(3) g(i_end, 3)"

"""Python solutions on this machine. tests/browser/test_sandbox.py has them in the page."""

import ast
import os
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.result import not_compiled
from rollwork.checking.runner import Job, Outcome
from rollwork.cli.host import local_host
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import recognise
from rollwork.languages.python import LANGUAGE, sandbox
from rollwork.languages.shared_state import SharedState
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from tests.support import programs
from tests.support.python_faults import NEEDS_VERSION, READINGS, TOLD, leetcode
from tests.support.runners import FunctionRunner, check, reported, wait_for
from tests.support.styles import STYLES

LEETCODE = PROBLEMS["leetcode-909"]


def checked(source, problem_id="nptel-snakes-1", tests=12):
    problem = PROBLEMS[problem_id]
    with local_host(problem.judge) as host:
        try:
            runner = LANGUAGE.command(Solution(problem, source, "a.py"), host)
        except CompileError as error:
            return reported(not_compiled(error.outcome), problem)
        return check(problem, runner, tests=tests)


def run(source, text="1:2, 5:3\n", seconds=20):
    problem = PROBLEMS["nptel-snakes-1"]
    with local_host(problem.judge) as host:
        runner = LANGUAGE.command(Solution(problem, source, "풀이 (1).py"), host)
        return wait_for(runner.run([Job(text, seconds, 1000)]))[0]


@pytest.mark.parametrize("style", STYLES)
def test_correct_solutions_pass(style):
    report = checked(STYLES[style])
    assert report.verdict == "passed", report


@pytest.mark.parametrize("told", TOLD.values(), ids=TOLD)
def test_what_is_said_of_a_program(told):
    report = checked(told.source, told.problem, tests=40)
    assert (report.verdict, report.line, report.unstable) == (told.verdict, told.line, False)
    assert told.shown in "\n".join([report.stderr, *report.notes])


@pytest.mark.parametrize(("source", "said"), NEEDS_VERSION.values(), ids=NEEDS_VERSION)
def test_dependence_on_pythons_version_is_said(source, said):
    assert said in " ".join(checked(source).notes)


@pytest.mark.parametrize(
    "source",
    [
        "x = 1\nwhile x: pass",
        "x = 1\nsum(range(10**15))",
        "import threading\ndef f(): exec('while True: pass')\nthreading.Thread(target=f).start()",
    ],
)
def test_a_run_that_never_ends_gives_its_line(source):
    outcome = run(source, seconds=0.4)
    assert (outcome.failure, outcome.line) == ("time-limit", 2)


def test_a_signal_gives_its_line():
    outcome = run("import os\nos.abort()")
    assert (outcome.failure, outcome.line) == ("runtime-error", 2)
    assert "signal" in outcome.stderr


@pytest.mark.parametrize(("source", "error", "failed_reading"), READINGS)
def test_only_a_failure_to_read_is_called_one(source, error, failed_reading):
    outcome = run(source)
    assert (outcome.error, outcome.failed_reading) == (error, failed_reading)


@pytest.mark.parametrize("source", ["print(x", "raw_inptu()", "# raw_input()\nx ="])
def test_a_slip_in_python_3_is_not_called_python_2(source):
    report = checked(source)
    assert report.verdict != "passed"
    assert not any("Python 2" in note for note in report.notes)


def test_swea_is_not_said_to_refuse_a_comment():
    source = "# import sys; open('input.txt')\nT = int(input())"
    assert not any("refuses" in note for note in checked(source, "swea-4013").notes)


def test_without_fork_each_test_gets_an_interpreter(monkeypatch):
    monkeypatch.delattr(os, "fork")
    assert run(STYLES["input and print"]).stdout == "1 1\n"
    outcome = run("import sys; print('noise', file=sys.stderr)\nint(input())")
    assert (outcome.error, outcome.line, outcome.failed_reading) == ("ValueError", 2, True)
    assert outcome.stderr.startswith("noise\nTraceback")
    assert outcome.stderr.endswith("'1:2, 5:3'\n")


def test_an_input_that_fails_alone_is_not_blamed_on_state():
    report = checked(leetcode("return solve(board) + (len(board) == 3)"), LEETCODE.id, tests=60)
    assert report.verdict == "wrong-answer"
    assert not any("alone" in note for note in report.notes)


def one_process(answer):
    """A class whose `answer` gets the right result and the sizes of the boards before it."""

    def solve(text):
        sizes, printed = [], ""
        for line in text.splitlines():
            printed += f"{answer(int(read_as(LEETCODE, line).output), sizes)}\n"
            sizes.append(line.count("["))
        return Outcome(printed)

    return SharedState(LEETCODE, FunctionRunner(solve))


@given(st.integers(1, 12))
def test_a_failure_that_needs_earlier_tests_says_so_and_names_no_mistake(calls):
    runner = one_process(lambda right, sizes: right + (len(sizes) >= calls))
    report = check(LEETCODE, runner, tests=40)
    assert (report.verdict, report.unstable, report.mistake) == ("wrong-answer", False, None)
    assert report.notes[0].startswith("This input passes alone")
    assert int(report.got) == int(report.expected) + 1


def test_tests_that_are_only_slow_together_do_not_time_out():
    def solve(text):
        lines = text.splitlines()
        printed = "".join(read_as(LEETCODE, line).output for line in lines[:3])
        return Outcome(printed, failure="time-limit" if len(lines) > 3 else None)

    report = check(LEETCODE, SharedState(LEETCODE, FunctionRunner(solve)), tests=40)
    assert (report.verdict, report.tests) == ("passed", 40)


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_pasted_python_is_recognised(problem_id):
    assert recognise(programs.correct(problem_id)) is LANGUAGE


def test_the_sandbox_imports_only_what_the_worker_is_given():
    imported = {
        node.module
        for path in Path(sandbox.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and not node.module.startswith(sandbox.__name__)
    }
    ours = {name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names}
    assert ours == {"rollwork.checking.runner"}

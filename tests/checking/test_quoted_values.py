"""A cause that quotes values comes with the input that has them, wherever it is passed on."""

import re

import pytest

from rollwork.checking.findings import Blame, Findings
from rollwork.checking.pipeline import last
from rollwork.checking.progress import Budget
from rollwork.checking.result import Result, Run
from rollwork.checking.wording import findings
from rollwork.classroom.feedback import sheet
from rollwork.classroom.spreadsheet import as_csv
from rollwork.classroom.submissions import Submission
from rollwork.classroom.table import Row
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.catalogue import LANGUAGES
from rollwork.languages.checks import check_solution
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import tr, verbatim
from rollwork.session.check.report import report
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.runners import wait_for

PYTHON = LANGUAGES["python"]
SEEN_ON = "85 38 64 82 46 45"
FOUND = Findings((Blame(1, verbatim("It becomes 46, but should be 82.")),), seen_on=SEEN_ON)
ROW = Row(
    Submission("a.py", PYTHON, "x = 1"),
    Result("wrong-answer", 1, Run("0 0 0 0 1 0\n", "1\n", "0\n"), findings=FOUND),
)


@pytest.mark.parametrize(
    "passed_on",
    [
        lambda: report(tr("Wrong answer"), "Dice", PYTHON, "x = 1", ROW.result),
        lambda: sheet(ROW, "a.py", "Dice"),
        lambda: as_csv([ROW]).decode(),
    ],
    ids=["report", "sheet", "csv"],
)
def test_the_input_goes_with_the_sentence(passed_on):
    assert SEEN_ON in passed_on()


def checked(old, new, only=None):
    problem = PROBLEMS["boj-14891"]
    solution = Solution(problem, programs.correct(problem.id).replace(old, new), "a.py")
    task, budget = built_in(problem.id), Budget(tests=30, seconds_for_condition=0)
    with local_host(problem.judge) as host:
        return wait_for(last(check_solution(task, PYTHON, solution, host, budget, only=only)))


@pytest.mark.parametrize("only", [None, "00000001\n" + "00000000\n" * 3 + "1\n1 1\n"])
def test_values_that_the_failing_input_lacks_are_in_the_one_that_is_given_with_them(only):
    result = checked("rotate(way)", "rotate(2 * way)", only)
    teeth = re.findall("[01]{8}", findings(result)[0])
    gears = (result.findings.seen_on or result.run.input).split()[:4]
    assert teeth and all(any(each in gear * 2 for gear in gears) for each in teeth)


def test_a_crash_at_a_line_is_not_told_that_no_line_stands_out():
    result = checked("number - 1", "number")
    assert (result.verdict, bool(result.lines)) == ("runtime-error", True)
    assert not any("No line" in each for each in findings(result))

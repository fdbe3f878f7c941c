"""A class while it is checked: the order of the work, and what one bad solution costs."""

import asyncio

import pytest

from rollwork.checking.progress import Budget
from rollwork.checking.task import ProblemError, UnjudgedError
from rollwork.classroom.submissions import Submission
from rollwork.languages.catalogue import LANGUAGES
from rollwork.languages.workers import UnavailableError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import verbatim
from rollwork.session import classroom
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.classroom import Classroom
from tests.support import programs
from tests.support.runners import program_runner, wait_for

PROBLEM = PROBLEMS["nptel-snakes-1"]
RIGHT, SWAPPED = programs.correct(PROBLEM.id), programs.with_mistake(PROBLEM.id, "swapped")
UNKNOWN = "print('9 9 9')"
FAULTS = {
    "bug": KeyError(),
    "offline": UnavailableError(verbatim("No compiler.")),
    "odd output": UnjudgedError(verbatim("The checker crashed.")),
    "bad problem": ProblemError(verbatim("The reference crashed.")),
}


class Workshop:
    def __init__(self):
        self.loaded, self.hangs, self.is_hanging = [], True, asyncio.Event()

    async def load(self, language, solution, role=""):
        self.loaded.append(source := solution.source)
        if source in FAULTS:
            raise FAULTS[source]
        if source == "hang" and self.hangs:
            self.is_hanging.set()
            await asyncio.Event().wait()
        return program_runner(PROBLEM, RIGHT if source == "hang" else source)


@pytest.fixture(autouse=True)
def _few_tests(monkeypatch):
    monkeypatch.setattr(classroom, "_BUDGET", Budget(20))


def class_of(*sources):
    workshop, faults = Workshop(), []
    room, python = Classroom(workshop, faults.append), LANGUAGES["python"]._replace(recorder=None)
    room.take((Submission(f"{n}.py", python, each) for n, each in enumerate(sources)), PROBLEM)
    return room, workshop, faults


def verdicts(room):
    return [row.verdict for row in room.rows]


def test_all_get_verdicts_first_and_only_one_without_a_cause_is_run_again():
    room, workshop, _ = class_of(UNKNOWN, SWAPPED, RIGHT)
    wait_for(room.run())
    assert workshop.loaded == [UNKNOWN, SWAPPED, RIGHT, UNKNOWN]
    assert [bool(row.cause) for row in room.rows] == [True, True, False]
    assert not room.can_continue


def test_a_fault_of_ours_a_missing_runtime_or_an_unjudged_output_costs_its_own_row():
    room, _, faults = class_of("bug", "offline", "odd output", RIGHT)
    wait_for(room.run())
    assert verdicts(room) == [*["not-checked"] * 3, "passed"]
    assert (faults, room.rows[1].reason) == ([FAULTS["bug"]], "No compiler.")


def test_a_check_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(classroom, "_MOST_SECONDS", 0.01)
    room, _, _ = class_of("hang")
    wait_for(room.run())
    assert (room.state, "still being checked" in room.rows[0].reason) == ("idle", True)


def test_a_fault_of_the_problems_stops_the_class_and_blames_nobody():
    room, _, _ = class_of("bad problem", RIGHT)
    wait_for(room.run())
    assert verdicts(room) == ["not-checked", "not-checked"]
    assert "The reference crashed." in room.status


def test_what_was_done_before_a_stop_is_not_done_again():
    room, workshop, _ = class_of(SWAPPED, "hang", RIGHT)

    async def stop_when_it_hangs():
        task = asyncio.ensure_future(room.run())
        await workshop.is_hanging.wait()
        task.cancel()
        room.stop()
        await asyncio.wait([task])

    wait_for(stop_when_it_hangs())
    assert verdicts(room) == ["wrong-answer", "not-checked", "not-checked"]
    assert room.can_continue
    workshop.hangs = False
    wait_for(room.run())
    assert verdicts(room) == ["wrong-answer", "passed", "passed"]
    assert workshop.loaded.count(SWAPPED) == 1


def test_a_class_that_is_dropped_before_its_problems_files_arrive_is_for_those_files():
    room, workshop, _ = class_of("print(7)")
    room.take([row.submission for row in room.rows], problem := ProblemFromFiles("own-1"))

    async def check_and_then_load():
        running = asyncio.ensure_future(room.run())
        await asyncio.sleep(0)
        problem.expect_files()
        problem.take({"sample_1.in": "1", "sample_1.out": "7"}, workshop)
        await running

    wait_for(check_and_then_load())
    assert (verdicts(room), room.is_for(problem)) == (["passed"], True)

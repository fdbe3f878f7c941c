"""A problem that is known only by its files."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking import wording
from rollwork.checking.pipeline import last
from rollwork.checking.progress import Budget
from rollwork.checking.runner import Outcome
from rollwork.checking.task import ProblemError, UnansweredError
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.checks import check_solution
from rollwork.languages.python import LANGUAGE
from rollwork.tasks import programs
from rollwork.tasks.draws import SIMPLER
from rollwork.tasks.files import metadata_of, problem_of, tidied
from rollwork.tasks.from_files import FileTask
from tests.support.file_problems import (
    CHECKERS,
    GENERATORS,
    LARGEST,
    REFERENCE,
    SKIPS_THE_THIRD,
    TESTLIB,
    changed,
)
from tests.support.runners import wait_for

compiled = pytest.mark.compilers


def checked(files, source=REFERENCE, tests=40, **options):
    async def run():
        problem = problem_of("ours", files)
        with local_host(problem.judge) as host:
            task, solution = FileTask(problem, host), Solution(problem, source, "a.py")
            results = check_solution(task, LANGUAGE, solution, host, Budget(tests), **options)
            return await last(results)

    return wait_for(run())


def with_generator(name):
    return changed(LARGEST, "generator.py") | {name: GENERATORS[name], "testlib.h": TESTLIB}


@pytest.fixture(autouse=True)
def fewer_fresh_starts(monkeypatch):
    monkeypatch.setattr("rollwork.tasks.from_files._FRESH_STARTS", 40)


def test_a_right_solution_passes_and_a_space_may_stand_for_a_line_break():
    twice = changed(LARGEST, "sample_1.out", correct_py=REFERENCE + "print(1)")
    result = checked(twice, REFERENCE.replace(")))\n", ")), 1)\n"))
    assert wording.notes(result) == ["All 40 tests passed. That is evidence, not proof."]


@pytest.mark.parametrize("name", ["generator.py", pytest.param("generator.cpp", marks=compiled)])
def test_a_failure_is_shrunk_through_the_generators_draws(name):
    result = checked(with_generator(name), SKIPS_THE_THIRD, tests=200)
    assert result.run[:3] == ("3\n0 0 1\n", "1\n", "0\n")
    assert (result.run.size, result.lines, result.extent.condition) == ("smallest", [], None)


@pytest.mark.parametrize("name", ["generator.js", pytest.param("generator.java", marks=compiled)])
def test_where_no_draws_are_seen_the_smallest_of_many_failures_is_taken(name):
    result = checked(with_generator(name), "print(9 if input() != '2' else 7)")
    assert result.verdict == "wrong-answer"
    assert result.run.input.startswith("1\n")


def test_an_input_that_only_replayed_draws_give_is_not_shown_if_the_validator_refuses_it():
    rarely_zero = GENERATORS["generator.py"].replace("999", "10**9")
    files = changed(
        LARGEST, generator_py=rarely_zero, validator_py="input(); assert '0' not in input().split()"
    )
    assert checked(files, SKIPS_THE_THIRD, tests=200).run.input == "3\n1 1 2\n"


def test_samples_come_first_then_fixed_tests_and_a_single_generators_input_is_run_too():
    files = changed(
        LARGEST, "generator.py", additional_1_in="1\n5\n", singlegen_py="print('1\\n8')"
    )
    assert [checked(files, f"print({n})").tests for n in (0, 7)] == [1, 2]
    late = checked(files, "input(); print(min(7, max(map(int, input().split()))))")
    assert (late.tests, late.run.input) == (3, "1\n8\n")


def test_with_samples_alone_a_pass_says_how_little_it_shows():
    result = checked(changed(LARGEST, "correct.py", "generator.py"), "print(7)")
    assert (result.verdict, result.tests) == ("passed", 1)
    assert "That shows little" in wording.notes(result)[0]


@pytest.mark.parametrize("name", ["checker.py", pytest.param("checker.c", marks=compiled)])
def test_a_checker_takes_any_right_answer_and_says_what_is_wrong_with_another(name):
    files = LARGEST | {name: CHECKERS[name]}
    assert checked(files, REFERENCE.replace("max", "min"), tests=10).verdict == "passed"
    result = checked(files, "print(1000)")
    assert (result.verdict, result.run.input) == ("wrong-answer", "1\n0\n")
    assert "1000 is not one of the numbers" in wording.notes(result)[0]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            changed(LARGEST, correct_py="input()\n1 // 0"),
            "`correct.py` crashed at line 2. Traceback",
        ),
        (changed(LARGEST, correct_py="print("), "`correct.py` does not compile."),
        (changed(LARGEST, correct_py="print(4)"), "does not print the answer in `sample_1.out`"),
        (changed(LARGEST, generator_py="\n[][0]"), "`generator.py` crashed. Traceback"),
        (changed(LARGEST, generator_py="pass"), "`generator.py` printed nothing."),
        (
            changed(LARGEST, generator_py="while 1: print('9' * 9999)"),
            "`generator.py` printed more than",
        ),
        (
            changed(LARGEST, generator_py="print('2\\n1')"),
            "makes an input that `validator.py` refuses. n is 2",
        ),
        (
            changed(LARGEST, generator_py="import os; print(1, os.getpid(), sep='\\n')"),
            "two different inputs",
        ),
        (
            changed(LARGEST, testcase_txt="3\n1\n"),
            "`validator.py` refuses the input in `testcase.txt`.",
        ),
        (
            changed(LARGEST, "generator.py", generator_cpp=GENERATORS["generator.cpp"]),
            "includes `testlib.h`",
        ),
        (changed(LARGEST, checker_py="1 // 0", sample_1_out="4"), "`checker.py` crashed."),
        (changed(LARGEST, metadata_yaml="title: a\nauthors: [b"), "line 2 is not valid YAML"),
        (changed(LARGEST, metadata_yaml="timeLimitMs: soon"), "should be a number"),
        (changed(LARGEST, metadata_yaml="isSpecialJudge: true"), "several right answers"),
        ({"correct.py": REFERENCE}, "no inputs to test with"),
        ({"generator.py": "print(1)"}, "no reference solution"),
        ({"correct.rs": "", "generator.py": "print(1)"}, "cannot run: `correct.rs`"),
    ],
)
def test_a_fault_in_the_problem_names_its_file_and_is_no_verdict(files, said):
    with pytest.raises(ProblemError) as fault:
        checked(files)
    assert said in f"{fault.value.sentence} {fault.value.said}"


def test_a_generator_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(programs, "LEAST_SECONDS", 0.3)
    with pytest.raises(ProblemError, match=r"`generator\.py` was still running after 0\.3 s"):
        checked({"correct.py": REFERENCE, "generator.py": "while True: pass"})


def test_a_generator_with_few_inputs_ends_the_tests_and_the_pass_says_so():
    files = {
        "correct.py": "print(input())",
        "generator.py": "import random; print(random.randrange(3))",
    }
    result = checked(files, "print(input())", tests=500)
    assert result[:2] == ("passed", 3)
    assert "only a few different inputs" in wording.notes(result)[1]


@pytest.mark.parametrize("kept", ["3\n0 0 1\n", "3\n1 2 3\n"])
def test_an_earlier_counterexample_that_still_fails_is_shrunk_through_the_generator(kept):
    result = checked(changed(LARGEST, "validator.py"), SKIPS_THE_THIRD, first=[kept])
    assert (result.tests, result.run.input, wording.notes(result)) == (0, "3\n0 0 1\n", [])


def test_an_input_that_nothing_vouches_for_stays_if_it_is_the_smallest_and_is_doubted():
    from_zero = "input(); print(max(0, *map(int, input().split())))"
    result = checked(changed(LARGEST, "validator.py"), from_zero, first=["1\n-5\n"])
    assert result.run.input == "1\n-5\n"
    assert "has no validator" in wording.notes(result)[0]


def test_a_failure_on_an_input_that_the_validator_refuses_gives_its_complaint():
    complaint, _ = wording.notes(checked(LARGEST, "print(0)", only="2\n1 2 3\n"))
    assert "n is 2, with 3 items" in complaint


def test_a_solution_that_still_has_its_bug_is_shrunk_without_running_the_generator_again():
    async def run():
        problem, ran = problem_of("ours", LARGEST), []
        with local_host(problem.judge) as host:
            task, solution = FileTask(problem, host), Solution(problem, SKIPS_THE_THIRD, "a.py")
            check = partial(check_solution, task, LANGUAGE, solution, host, Budget(40))
            kept = (await last(check(first=["3\n1 2 3\n"]))).run.input
            task.generators[0].run = lambda *asked: ran.append(asked)
            return kept, (await last(check(first=[kept]))).run.input, ran

    assert wait_for(run()) == ("3\n0 0 1\n", "3\n0 0 1\n", [])


@pytest.mark.parametrize("delay", [0, 1])
def test_a_time_limit_that_the_reference_misses_too_is_put_in_doubt(delay):
    slow = f"import time\ntime.sleep({delay})\n{REFERENCE}"
    files = changed(LARGEST, "generator.py", correct_py=slow, metadata_yaml="timeLimitMs: 400")

    async def run():
        problem = problem_of("ours", files)
        with local_host(problem.judge) as host:
            task = FileTask(problem, host).for_language("python")
            (test,) = [each async for each in task.tests(0)]
            await task.answer([test])
            return await task.why_wrong(test, Outcome("", failure="time-limit"))

    assert ("either" in (wait_for(run()) or "")) == bool(delay)


def test_larger_inputs_are_given_up_at_the_first_that_hangs(tmp_path):
    files = changed(LARGEST, "validator.py", metadata_yaml="timeLimitMs: 100")
    log = tmp_path / "hangs"
    source = f"if input() != '0':\n  open({str(log)!r}, 'a').write('.')\n  while 1: pass"
    result = checked(files | {"correct.py": "print(7)"}, source, first=["0\n"])
    assert result.run.input == "0\n"
    assert log.read_text() in (".", "..")  # They are run in batches.


@pytest.mark.parametrize(
    ("files", "kind", "said"),
    [
        (LARGEST, UnansweredError, "validator refuses this input"),
        (changed(LARGEST, "validator.py"), UnansweredError, "line 2. Your input may not be one"),
        (changed(LARGEST, validator_py="pass"), ProblemError, "`correct.py` crashed at line 2."),
    ],
)
def test_the_users_input_is_the_problems_fault_only_if_its_validator_takes_it(files, kind, said):
    with pytest.raises(ProblemError, match=said) as fault:
        checked(files, only="2\nx\n")
    assert fault.type is kind


def test_only_a_web_address_becomes_a_link():
    assert metadata_of("externalLink: 'javascript:alert(1)'\ntitle: 12")[:2] == ("12", "")


@given(st.text(" \t\r\n1a", max_size=12))
def test_tidying_keeps_the_words_and_is_done_once(text):
    assert tidied(text).split() == text.split()
    assert tidied(tidied(text)) == tidied(text)


@given(st.lists(st.integers(0, 50), max_size=12).map(tuple), st.integers(0, 14))
def test_every_change_of_draws_makes_them_fewer_or_smaller(draws, start):
    for simpler in SIMPLER:
        for _, less in simpler(draws, start):
            assert (len(less), sum(less)) < (len(draws), sum(draws))
            assert min(less, default=0) >= 0


def test_a_time_limit_of_0_is_one_that_is_not_known():
    assert metadata_of("timeLimitMs: 0") == metadata_of("") != metadata_of("timeLimitMs: 500")

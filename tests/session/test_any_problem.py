"""Problems from files in the session: finding one, keeping its files, and sharing its programs."""

import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.pacing import sliced
from rollwork.checking.runner import Job, Outcome
from rollwork.checking.task import ProblemError
from rollwork.languages.base import Solution
from rollwork.session.any_problem.fields import PARTS, STARTER, Field, names_in_a_problem
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.any_problem.programs import KeptPrograms
from rollwork.session.any_problem.search import MOST_SHOWN, Search
from rollwork.session.check.checker import Checker
from rollwork.session.problem_ids import is_an_addition
from rollwork.site.collection import pack
from rollwork.tasks import packed
from rollwork.tasks.collection import Collection
from rollwork.tasks.files import FileProblem, problem_of
from rollwork.tasks.from_files import FileTask
from tests.support.file_problems import LARGEST, REFERENCE, write_collection
from tests.support.runners import wait_for
from tests.support.tabs import Tab

SEARCH = Search(
    [
        ["boj-1000", "A+B", 1, ""],
        ["boj-1208", "부분수열의 합 2", 1, ""],
        ["boj-4991", "새 로봇 청소기", 0, ""],
        ["boj-14503", "로봇 청소기", 1, ""],
        ["boj-21450", "Gears of 1000", 1, ""],
        ["koi-2020-1-high-1", "햄버거", 1, "https://koi.example/2020/1/"],
    ]
)


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("14503", ["boj-14503"]),
        ("[백준] １４５０３번", ["boj-14503"]),
        ("BOJ14503", ["boj-14503"]),
        ("https://www.acmicpc.net/problem/1000?x=1", ["boj-1000"]),
        ("boj.kr/14891", ["boj-14891"]),
        ("로봇청소기", ["boj-14503", "boj-4991"]),
        ("a + b", ["boj-1000"]),
        ("1000", ["boj-1000", "boj-21450"]),
        ("1208", ["zoj-1208", "boj-1208"]),
        ("koi 2020 high", ["koi-2020-1-high-1"]),
        ("https://koi.example/2020/1", ["koi-2020-1-high-1"]),
        ("99999", ["boj-99999"]),
        ("nothing like it", []),
        ("", []),
    ],
)
def test_the_search_finds_what_people_type(query, ids):
    assert [found.id for found in SEARCH.find(query)] == ids


def test_built_in_problems_come_first_and_the_rest_say_what_they_lack():
    *built_in, last = SEARCH.find("gears")
    assert ({found.kind for found in built_in}, last.id) == ({"built-in"}, "boj-21450")
    assert [SEARCH.find(query)[0].kind for query in ("4991", "99999")] == ["needs-files", "missing"]


@given(st.text())
def test_any_text_can_be_searched_for(query):
    ids = [found.id for found in SEARCH.find(query)]
    assert len(set(ids)) == len(ids) <= 2 * MOST_SHOWN


def test_a_collection_is_packed_less_its_built_in_problems_and_its_links(tmp_path):
    clone = write_collection(tmp_path / "clone")
    (tmp_path / "private").write_text("private")
    (clone / "testcase/boj/7/sample_9.in").symlink_to(tmp_path / "private")
    site = pack(Collection(clone))
    index = json.loads(site.files[packed.INDEX])
    assert [(id, can) for id, _, can, _ in index] == [
        ("boj-7", 1),
        ("boj-10", 0),
        ("koi-2020-high-1", 1),
    ]
    files = json.loads(site.files[packed.shard_of("boj-7", site.shards)])["boj-7"]
    assert files == LARGEST | {"sample_1.in": "2\n4 7\n"}
    assert {"testlib.h", "testlib-LICENSE.txt", "LICENSE.txt"} < set(site.files)


def test_an_input_that_no_problem_reads_stays_for_the_one_that_is_then_found():
    tab = Tab()
    tab.session.replace("hello world")
    tab.session.pick("boj-14503")
    assert (tab.text, tab.session.input.error) == ("hello world", None)
    assert (tab.reload().session.input.choice, tab.text) == ("boj-14503", "hello world")
    tab.session.pick("zoj-1208")
    assert tab.session.input.document
    tab.session.pick("boj-14503")
    assert tab.text == "hello world"


def fields_of(tab):
    files = ProblemFiles(tab.session, "own-1")
    return files, {part.id: Field(part, files) for part in PARTS}


def test_pasted_files_last_through_a_reload_and_no_edit_loses_one():
    tab, in_cpp = Tab(), "#include <iostream>\nint main() { std::cout << 1; }\n"
    files, fields = fields_of(tab)
    assert (fields["generator"].text, files.texts) == (STARTER, {})
    fields["reference"].edit(REFERENCE)
    fields["reference"].edit(in_cpp)
    fields["validator"].edit("assert input()")
    fields["validator"].edit("")
    files, _ = fields_of(tab.reload())
    assert files.texts == {"correct.cpp": in_cpp}
    for entry in reversed(files.versions):
        if entry.text[1:] in (REFERENCE, "assert input()"):
            files.restore(entry.id)
    assert set(fields_of(tab.reload())[0].texts.values()) == {in_cpp, REFERENCE, "assert input()"}


def test_a_large_folder_displaces_nothing():
    tab = Tab()
    tab.session.replace("6:14" + ", 6:14" * 300)
    tab.store.room = sum(map(len, tab.store.values())) + 1000
    files, _ = fields_of(tab)
    files.take({"correct.py": REFERENCE, "testcase_1": "1 " * 700})
    assert "a reload would lose some files" in tab.said[-1]
    assert set(files.texts) == {"correct.py", "testcase_1"}
    assert (len(tab.reload().recent), set(fields_of(tab)[0].texts)) == (1, {"correct.py"})


def test_files_under_everyday_names_are_taken_only_where_there_is_no_doubt():
    named = names_in_a_problem(["sol.cpp", "gen.py", "notes.md"], has_reference=False)
    assert named == {"sol.cpp": "correct_sol.cpp", "gen.py": "generator_gen.py"}
    assert names_in_a_problem(["a.py", "b.py"], has_reference=False) == {}


def test_any_file_with_a_part_but_the_reference_joins_the_open_problem():
    names = ["1.in", "1.out", "big.in.txt", "a.in.2", "util.h", "Gen.java", "validator.cpp"]
    assert list(filter(is_an_addition, [*names, "correct.py", "sol.cpp", "main.c"])) == names


def test_a_slip_in_the_metadata_does_not_take_the_reference_away():
    problem = ProblemFromFiles("own-1")
    problem.take(LARGEST | {"metadata.yaml": "title: ["}, OneWorker())
    assert "not valid YAML" in problem.fault.sentence
    assert [file.name for file in problem.files.references] == ["correct.py"]
    problem.take({"metadata.yaml": "title: A", "correct.rs": ""}, OneWorker())
    assert (problem.name, "correct.rs" in problem.fault.sentence) == ("A", True)


SAMPLES_ALONE = {"sample_1.in": "1", "sample_1.out": "7"}


def checker_for(id):
    tab = Tab()
    tab.session.pick(id)
    return tab, Checker(tab.session)


def test_a_check_with_only_a_reference_points_to_the_generator_that_is_on_offer():
    _, checker = checker_for("own-1")
    checker.code.replace("7")
    checker.code.problem.take({"correct.py": REFERENCE}, OneWorker())
    wait_for(checker.run("check", OneWorker(), lambda: None))
    assert "It fits as it is" in checker.status
    assert "fault" not in checker.status


def test_a_check_that_begins_before_the_files_are_asked_for_is_not_out_of_date():
    _, checker = checker_for("own-1")
    checker.code.replace("7")

    async def check_and_then_load():
        running = asyncio.ensure_future(checker.run("check", OneWorker(), lambda: None))
        await asyncio.sleep(0)
        checker.code.problem.expect_files()
        checker.code.problem.take(SAMPLES_ALONE, OneWorker())
        await running

    wait_for(check_and_then_load())
    assert (checker.checked.result.verdict, checker.is_outdated) == ("passed", False)


def test_an_input_that_nothing_could_answer_is_not_kept_to_be_called_illegal():
    tab, checker = checker_for("own-1")
    checker.code.problem.take(SAMPLES_ALONE, OneWorker())
    tab.session.replace("5")
    checker.keep_own_input()
    assert (checker.kept.all(), "Only a reference" in tab.said[-1]) == ([], True)


class OneWorker:
    """As in the page: a role runs whatever was last loaded in it, and one request at a time."""

    slowdown, why_slower, batch = 1, "", 9

    def __init__(self):
        self.loads, self.is_busy = [], False

    async def load(self, language, solution, role=""):
        self.loads.append(solution.source)
        return self

    async def run(self, jobs):
        assert not self.is_busy
        self.is_busy = True
        try:
            await asyncio.sleep(0)
        finally:
            self.is_busy = False
        return [self.outcome(job.input) for job in jobs]

    def outcome(self, input):
        return Outcome(self.loads[-1])


def test_programs_are_loaded_once_and_two_versions_never_answer_for_each_other():
    worker = OneWorker()
    kept = KeptPrograms(worker, lambda status: None)

    async def outputs():
        programs = (Solution(FileProblem("p"), text, "a.py") for text in ("old", "old", "new"))
        runners = [await kept.load("python", each, "reference") for each in programs]
        assert worker.loads == ["old", "new"]
        runs = await asyncio.gather(*(runner.run([Job("", 1, 9)]) for runner in runners))
        return [outcome.stdout for (outcome,) in runs]

    assert wait_for(outputs()) == ["old", "old", "new"]


def test_after_a_stop_or_a_fault_the_next_check_meets_the_same_seeds():
    class FailsOnSeed5(OneWorker):
        def outcome(self, input):
            seed = input.split()[0]
            return Outcome(seed, failure="runtime-error" if seed == "5" else None)

    task = FileTask(problem_of("p", {"correct.py": "", "generator.py": ""}), FailsOnSeed5())

    async def inputs(count):
        return [test.input async for test in sliced(task.tests(0), 0, count)]

    async def stopped_and_begun_again():
        stopped = asyncio.ensure_future(inputs(4))
        await asyncio.sleep(0)
        stopped.cancel()
        await asyncio.wait([stopped])
        assert await inputs(4) == ["1\n", "2\n", "3\n", "4\n"]
        for _ in range(2):
            with pytest.raises(ProblemError, match="crashed"):
                await inputs(9)

    wait_for(stopped_and_begun_again())


def test_two_checks_at_once_do_not_take_each_others_tests_for_repeats():
    class PrintsItsSeed(OneWorker):
        async def load(self, language, solution, role=""):
            runner = PrintsItsSeed()
            runner.loads = [role]
            return runner

        async def run(self, jobs):
            await asyncio.sleep(0)
            return [Outcome(f"{self.loads} {job.input.split()[0]}") for job in jobs]

    files = {"correct.py": ""} | {f"generator{n}.py": "" for n in range(8)}
    task = FileTask(problem_of("p", files), PrintsItsSeed())

    async def count():
        return len([test async for test in sliced(task.tests(0), 0, 900)])

    async def both():
        return await asyncio.gather(count(), count())

    assert wait_for(both()) == [900, 900]

"""C, C++ and JavaScript on the command line."""

import resource

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.checking.runner import Job, Outcome
from rollwork.cli.host import local_host
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.catalogue import by_suffix, recognise
from rollwork.languages.events import Event, taken_out
from rollwork.languages.javascript.source import script_of
from rollwork.languages.scanning import code_only
from rollwork.problems.kits import KITS
from tests.support import judged_programs as programs
from tests.support.judged_programs import ADDERS, FAULTS, INPUT, LEETCODE, PLAIN
from tests.support.runners import verdict_of, wait_for

pytestmark = pytest.mark.compilers


@pytest.fixture(scope="module", autouse=True)
def large_stack():
    """As `rollwork check` arranges it."""
    before = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (2**28, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_STACK, before)


def with_runner(name, problem_id, source, use):
    problem = KITS[problem_id].problem
    with local_host(problem.judge) as host:
        try:
            runner = by_suffix(name).command(Solution(problem, source, name), host)
        except CompileError as error:
            return error.outcome
        return wait_for(use(runner))


def run(name, problem_id, source, seconds=20):
    async def once(runner):
        return (await runner.run([Job(INPUT, seconds, 100_000)]))[0]

    return with_runner(name, problem_id, source, once)


def check_leetcode(suffix, source):
    kit = KITS[LEETCODE]
    return with_runner(
        f"a.{suffix}", LEETCODE, source, lambda runner: verdict_of(kit.problem, runner, tests=20)
    )


@pytest.mark.parametrize("title", ADDERS)
def test_what_judges_accept_runs(title):
    outcome = run(programs.file_name(title), PLAIN, ADDERS[title])
    assert (outcome.stdout, outcome.failure) == ("12\n", None), outcome.stderr


@pytest.mark.parametrize("name", programs.TO_OUTPUT_PATH)
def test_output_path_is_judged_and_prints_are_shown(name):
    outcome = run(name, programs.HACKERRANK, programs.TO_OUTPUT_PATH[name])
    assert (outcome.stdout, outcome.stderr) == ("12\n", "hm\n")


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_told_with_its_line(name):
    fault = FAULTS[name]
    seconds = 1.5 if fault.failure == "time-limit" else 20
    programs.assert_is_told(run(name, PLAIN, fault.source, seconds), fault)


@pytest.mark.parametrize("suffix", ["c", "cpp", "js"])
def test_a_leetcode_solution_needs_no_main(suffix):
    assert check_leetcode(suffix, programs.leetcode(suffix)).verdict == "passed"


@pytest.mark.parametrize(("use", "missing"), programs.LEETCODES_LIBRARIES.items())
def test_leetcodes_libraries_are_there_or_are_named(use, missing):
    source = use + programs.leetcode("js")
    job = Job("[[-1,-1],[-1,3]]\n", 20, 99)
    (outcome,) = with_runner("a.js", LEETCODE, source, lambda runner: runner.run([job]))
    assert outcome.stdout == ("" if missing else "1\n"), outcome.stderr
    assert not missing or f"`{missing}`, from a library that LeetCode has" in outcome.notes[0]


def test_an_es_module_passes():
    kit, source = KITS["nptel-snakes-1"], programs.ES_MODULE
    report = with_runner(
        "a.js", kit.problem.id, source, lambda runner: verdict_of(kit.problem, runner, tests=3)
    )
    assert report.verdict == "passed"


def test_leetcode_keeps_globals_from_one_test_to_the_next():
    report = check_leetcode("c", programs.keeping_state("c"))
    assert report.verdict == "wrong-answer"
    assert "passes alone" in report.notes[0]


@pytest.mark.parametrize("suffix", ["c", "cpp", "js"])
def test_pasted_code_is_recognised(suffix):
    first = next(source for title, source in ADDERS.items() if title.endswith(f".{suffix}"))
    assert recognise(first) is recognise(programs.leetcode(suffix)) is by_suffix(f"a.{suffix}")


CODE = st.lists(
    st.sampled_from(
        [*"\"'`\\\n(){}; ", "//", "/*", "*/", "while(", "for (", "import a from 'b'", "export "]
    )
).map("".join)


@given(CODE)
def test_hiding_comments_and_strings_moves_nothing(source):
    for was, now in zip(source, code_only(source), strict=True):
        assert now == was or (now == " " and was != "\n")


@given(CODE)
def test_preparing_javascript_moves_no_line(source):
    script = script_of(Solution(KITS[PLAIN].problem, f"{source}\nLAST", "a.js"))
    assert script.partition("LAST")[0].count("\n") == source.count("\n") + 1


def test_a_loop_in_a_string_is_left_alone():
    source = """console.log("while (x)", `for (;;) {`, 'a"b'.split(/"/).length) // while ("""
    assert run("a.js", PLAIN, source).stdout == "while (x) for (;;) { 2\n"


@given(st.lists(st.text(st.characters(exclude_characters="\x1e")), min_size=1))
def test_events_are_taken_out_and_the_solutions_messages_stay_whole(parts):
    outcome, events = taken_out(Outcome("", "\x1eat 7 here\n".join(parts)))
    assert outcome.stderr == "".join(parts)
    assert events.get("at", []) == [Event(7, "here")] * (len(parts) - 1)

"""Python solutions in the worker behave as on a judge, and none can spoil the next check."""

import pytest
from playwright.sync_api import expect

from rollwork.problems.catalogue import PROBLEMS
from tests.browser.conftest import watched
from tests.support import programs
from tests.support.python_faults import NEEDS_VERSION, READINGS, TOLD
from tests.support.runtimes import Runtimes
from tests.support.styles import STYLES

PLAIN, INPUT = "nptel-snakes-1", "1:2, 5:3\n"
RIGHT = STYLES["input and print"]


@pytest.fixture(scope="module")
def runtimes(browser, origin, address):
    """One page for all: each run must leave it fit for more."""
    with watched(browser, origin) as app:
        yield Runtimes(app.page, address)


def run(runtimes, source, seconds=20):
    outcome = runtimes.run("a.py", PLAIN, source, INPUT, seconds=seconds)
    assert runtimes.run("a.py", PLAIN, RIGHT, INPUT).stdout == "1 1\n"
    return outcome


@pytest.mark.parametrize("style", STYLES)
def test_correct_solutions_pass(runtimes, style):
    report = runtimes.check("a.py", PLAIN, STYLES[style], tests=12)
    assert report.verdict == "passed", report


@pytest.mark.parametrize("told", TOLD.values(), ids=TOLD)
def test_what_is_said_of_a_program(runtimes, told):
    report = runtimes.check("a.py", told.problem, told.source, tests=40)
    assert (report.verdict, report.line) == (told.verdict, told.line), report
    assert told.shown in "\n".join([report.stderr, *report.notes])


@pytest.mark.parametrize(("source", "said"), NEEDS_VERSION.values(), ids=NEEDS_VERSION)
def test_dependence_on_pythons_version_is_said(runtimes, source, said):
    report = runtimes.check("a.py", PLAIN, source, tests=3)
    assert report.verdict == "passed"
    assert said in " ".join(report.notes)


@pytest.mark.parametrize(("source", "error", "failed_reading"), READINGS)
def test_only_a_failure_to_read_is_called_one(runtimes, source, error, failed_reading):
    outcome = run(runtimes, source)
    assert (outcome.error, outcome.failed_reading) == (error, failed_reading)


@pytest.mark.parametrize(
    ("source", "failure", "shown"),
    [
        ("while True:\n try: print('x' * 99)\n except: pass", "output-limit", "xxx"),
        (
            "while True:\n try:\n  while True:\n   try: print('x' * 99)\n   except: pass\n"
            " except BaseException: pass",
            "output-limit",
            "xxx",
        ),
        ("import os\ntry: os._exit(3)\nexcept: pass", "runtime-error", "status 3"),
        ("try: 1 / 0\nexcept:\n    [][0]", "runtime-error", "line 3, in <module>"),
        ("import json\ndef f():\n    json.loads('x')\nf()", "runtime-error", "line 3, in f"),
        ("import sys\nsys.exit(3)", "runtime-error", "status 3"),
        ("def f(): f()\nf()", "runtime-error", "RecursionError"),
        (
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()",
            "runtime-error",
            "RecursionError: maximum",
        ),
        ("a = []\nwhile True: a.append([0] * 10**7)", "runtime-error", "MemoryError"),
    ],
)
def test_faulty_solutions_are_told_and_survived(runtimes, source, failure, shown):
    outcome = run(runtimes, source)
    assert outcome.failure == failure
    assert shown in outcome.stdout + outcome.stderr
    assert "rollwork/" not in outcome.stderr


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("x = 1\nwhile x: pass", 2),
        ("import time\ntime.sleep(0.01)\ndef f():\n    while True: pass\nf()", 4),
        ("sum(range(10**15))", None),
    ],
)
def test_an_endless_run_is_stopped_and_survived(runtimes, source, line):
    outcome = run(runtimes, source, seconds=0.4)
    assert (outcome.failure, outcome.line, outcome.is_costly) == ("time-limit", line, not line)


def test_a_failure_that_takes_the_worker_down_is_shrunk(runtimes):
    source = (
        "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return max(map(f, [n]))\n"
        + RIGHT.replace("input()", "line if ',' not in (line := input()) else f(0)")
    )
    report = runtimes.check("a.py", PLAIN, source)
    assert (report.verdict, report.input.count(":")) == ("runtime-error", 2)
    assert "deeper than the browser's stack" in report.stderr


PROBES = [
    "import js; js.fetch('ADDRESS')",
    "import js; js.indexedDB.databases()",
    "from pyodide.code import run_js; run_js('fetch(`ADDRESS`)')",
    "from pyodide.ffi import to_js; to_js([]).constructor.constructor('fetch(`ADDRESS`)')()",
    "import pyodide_js; pyodide_js.loadPackage('ADDRESS/a-1-py3-none-any.whl')",
]


def probes_that_work(runtimes, address):
    """Those that got to the test's own server, or, if they name no address, ran to their end."""
    asked, working = [], []

    def answer(route):
        asked.append(route.request.url)
        route.fulfill(body="")

    runtimes.page.context.route(f"{address}probe/**", answer)
    for at, probe in enumerate(PROBES):
        outcome = run(runtimes, probe.replace("ADDRESS", f"{address}probe/{at}"))
        if "ADDRESS" not in probe and outcome.failure is None:
            working.append(probe)
    runtimes.page.wait_for_timeout(1000)
    return {*working, *(PROBES[int(url.partition("probe/")[2][0])] for url in asked)}


def test_the_worker_has_no_network_and_no_storage(runtimes, address):
    assert probes_that_work(runtimes, address) == set()


def test_every_probe_works_in_a_worker_that_gives_up_nothing(visitor, address):
    def unguarded(route):
        response = route.fetch()
        script = response.text().replace("jsglobals: {},", "").replace("surrender();", "")
        route.fulfill(response=response, body=script)

    page = visitor(errors_expected=True).page
    page.context.route("**/python-worker.js", unguarded)
    assert probes_that_work(Runtimes(page, address), address) == set(PROBES)


def test_stop_ends_a_run_while_the_page_stays_usable(checker):
    checker.paste("6:14, 22:7")
    checker.begin_check("sum(range(10**15))")
    expect(checker["body"]).to_contain_text("Test 1 of 500")
    checker["#last"].click()
    assert checker.step == 2
    checker["#stop"].click()
    assert checker.verdict() == "stopped"
    assert checker.check(RIGHT) == "passed"


def test_what_a_solution_says_stays_text(checker):
    assert checker.check("print('<img src=x>')\nraise Exception('<img src=y>')") == "runtime-error"
    expect(checker["#result"]).to_contain_text("<img src=y>")
    assert checker["#result img"].count() == 0


@pytest.mark.parametrize("problem_id", list(PROBLEMS)[:4])
def test_known_mistakes_are_named(runtimes, problem_id):
    for program in programs.mistaken(problem_id):
        report = runtimes.check("a.py", problem_id, program.source)
        assert (report.input, report.mistake_id) == (program.smallest, program.name)

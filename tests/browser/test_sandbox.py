"""Solutions in the worker behave as on a judge, and none can spoil the next check."""

import pytest
from playwright.sync_api import expect

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS
from tests.support import programs
from tests.support.styles import STYLES

INPUT = "6:14, 22:7"


@pytest.fixture
def app(checker):
    checker.paste(INPUT)
    return checker


def assert_all_is_well(app, source):
    assert (app.input, app["#code"].input_value()) == (INPUT, source)
    assert app.check(STYLES["input and print"]) == "passed"


@pytest.mark.parametrize("style", STYLES)
def test_correct_solutions_pass(app, style):
    assert app.check(STYLES[style]) == "passed", app["#result"].inner_text()


@pytest.mark.parametrize(
    ("source", "verdict", "shown"),
    [
        ("while True: pass", "time-limit", "WebAssembly"),
        ("sum(range(10**15))", "time-limit", "restarted"),
        ("while True:\n try: print('x' * 99)\n except: pass", "output-limit", "xxx"),
        (
            "while True:\n try:\n  while True:\n   try: print('x' * 99)\n   except: pass\n"
            " except BaseException: pass",
            "output-limit",
            "xxx",
        ),
        ("import os\ntry: os._exit(3)\nexcept: pass", "runtime-error", "status 3"),
        ("try: 1 / 0\nexcept:\n    [][0]", "runtime-error", "line 3, in <module>"),
        ("def f(:", "compile-error", "line 1"),
        ("import json\ndef f():\n    json.loads('x')\nf()", "runtime-error", "line 3, in f"),
        ("import sys\nsys.exit(3)", "runtime-error", "status 3"),
        ("input(); input()", "runtime-error", "EOFError"),
        ("def f(): f()\nf()", "runtime-error", "RecursionError"),
        (
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()",
            "runtime-error",
            "Recursion",
        ),
        (
            "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return max(map(f, [n]))\nf(0)",
            "runtime-error",
            "RecursionError",
        ),
        ("a = []\nwhile True: a.append([0] * 10**7)", "runtime-error", "MemoryError"),
        ("import random\nprint(random.random())", "wrong-answer", "different answers"),
        ("print('<img src=x>')\nraise Exception('<img src=y>')", "runtime-error", "<img src=y>"),
    ],
)
def test_faulty_solutions_are_told_and_survived(app, source, verdict, shown):
    assert app.check(source) == verdict
    expect(app["#result"]).to_contain_text(shown)
    assert "rollwork/" not in app["#result"].inner_text()
    assert app["#result img"].count() == 0
    assert_all_is_well(app, source)


def test_stop_ends_a_run_while_the_page_stays_usable(app):
    app.begin_check(source := "sum(range(10**15))")
    expect(app["#check-progress"]).to_have_text("Test 1 of 500")
    app["#last"].click()
    assert app.step == 2
    app["#stop"].click()
    assert app.verdict() == "stopped"
    assert_all_is_well(app, source)


@pytest.mark.parametrize(
    "attempt",
    [
        "import js; js.fetch('ADDRESS')",
        "import js; js.indexedDB.databases()",
        "from pyodide.code import run_js; run_js('fetch(`ADDRESS`)')",
        "from pyodide.ffi import to_js; to_js([]).constructor.constructor('fetch(`ADDRESS`)')()",
        "import pyodide_js; pyodide_js.loadPackage('ADDRESS-1-py3-none-any.whl'); raise OSError",
    ],
)
def test_the_worker_has_no_network_and_no_storage(app, address, attempt):
    asked = []
    app.page.context.on("request", lambda request: asked.append(request.url))
    assert app.check(attempt.replace("ADDRESS", f"{address}probe"), "#run") == "runtime-error"
    assert app.check(STYLES["input and print"]) == "passed"
    assert not [url for url in asked if "probe" in url]


@pytest.mark.parametrize("problem_id", ["leetcode-909", "hackerrank-quickest-way-up"])
def test_solutions_as_their_sites_take_them(app, problem_id):
    app.example(problem_id)
    assert app.check(programs.correct(problem_id)) == "passed"


@pytest.mark.parametrize("problem_id", list(PROBLEMS)[:4])
def test_known_mistakes_are_named_in_the_page(app, problem_id):
    sentences = {mistake.id: mistake.sentence for mistake in KITS[problem_id].mistakes}
    app.example(problem_id)
    for program in programs.mistaken(problem_id):
        app.check(program.source)
        assert app.text("#counterexample") == program.smallest
        assert app.text("#mistake") == sentences[program.name]

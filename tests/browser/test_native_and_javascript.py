"""C, C++ and JavaScript in the page, and the download of the compiler."""

import re

import pytest

from rollwork.site import npm
from tests.browser.conftest import watched
from tests.support import judged_programs as programs
from tests.support.judged_programs import ADDERS, FAULTS, INPUT, LEETCODE, PLAIN, SOLUTIONS, STDIO
from tests.support.page import PATIENCE, RECORD_STATUSES
from tests.support.runtimes import Runtimes
from tests.support.site import route_cdn

pytestmark = pytest.mark.usefixtures("site_with_compiler")


@pytest.fixture(scope="module")
def runtimes(browser, origin, address, site_with_compiler):
    """One page for all: each run must leave it fit for more."""
    with watched(browser, origin) as app:
        yield Runtimes(app.page, address)


@pytest.mark.parametrize("title", ADDERS)
def test_what_judges_accept_runs(runtimes, title):
    outcome = runtimes.run(programs.file_name(title), PLAIN, ADDERS[title], INPUT, INPUT)
    assert (outcome.stdout, outcome.failure) == ("12\n", None), outcome.stderr


@pytest.mark.parametrize("name", programs.TO_OUTPUT_PATH)
def test_output_path_is_judged_and_prints_are_shown(runtimes, name):
    outcome = runtimes.run(name, programs.HACKERRANK, programs.TO_OUTPUT_PATH[name], INPUT)
    assert (outcome.stdout, outcome.stderr) == ("12\n", "hm\n")


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_told_with_its_line(runtimes, name):
    fault = FAULTS[name]
    seconds = 0.3 if fault.failure == "time-limit" else 20
    programs.assert_is_told(runtimes.run(name, PLAIN, fault.source, INPUT, seconds=seconds), fault)


def test_an_index_outside_a_vector_is_told_with_its_line(runtimes):
    outcome = runtimes.run("a.cpp", PLAIN, "int main() { std::vector<int> v(2);\nv[2] = 1; }", "")
    assert (outcome.failure, outcome.line) == (None, 2)


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("a.c", "#define LONG long\nLONG long a; int main() {}", "32 bits"),
        ("a.c", STDIO + 'int main() { size_t n; scanf("%lu", &n); }', "%lld"),
        ("a.cpp", "int main() { try { throw 1; } catch (int) {} }", "`catch` does not work"),
        ("a.js", "function f() { f(); } f()", "deeper than a browser"),
        ("a.js", 'require("crypto").randomInt(3)', "crypto.randomInt"),
        ("a.js", 'eval("1")', "eval"),
    ],
)
def test_where_the_page_differs_from_a_judge_the_user_is_not_blamed(runtimes, name, source, said):
    outcome = runtimes.run(name, PLAIN, source, INPUT)
    assert outcome.may_be_runtime_fault
    assert said in " ".join(outcome.notes)


def test_an_es_module_passes(runtimes):
    assert runtimes.check("a.js", "nptel-snakes-1", programs.ES_MODULE, 5).verdict == "passed"


@pytest.mark.parametrize(("use", "missing"), programs.LEETCODES_LIBRARIES.items())
def test_leetcodes_libraries_are_there_or_are_named(runtimes, use, missing):
    report = runtimes.check("a.js", LEETCODE, use + programs.leetcode("js"), 3)
    assert report.verdict == ("runtime-error" if missing else "passed"), report.stderr
    assert not missing or f"`{missing}`, from a library that LeetCode has" in report.notes[0]


def test_javascript_prints_values_as_node_does(runtimes):
    assert runtimes.run("a.js", PLAIN, "console.log([1], -0)", "").stdout == "[ 1 ] -0\n"


@pytest.mark.parametrize("suffix", ["c", "cpp", "js"])
def test_a_leetcode_solution_needs_no_main(runtimes, suffix):
    report = runtimes.check(f"a.{suffix}", LEETCODE, programs.leetcode(suffix), 20)
    assert report.verdict == "passed"
    assert len(report.notes) == 1


@pytest.mark.parametrize("suffix", ["cpp", "js"])
def test_leetcode_keeps_globals_and_needs_an_integer(runtimes, suffix):
    report = runtimes.check(f"a.{suffix}", LEETCODE, programs.keeping_state(suffix), 20)
    assert "passes alone" in report.notes[0]
    report = runtimes.check(f"a.{suffix}", LEETCODE, programs.of_the_wrong_type(suffix), 20)
    assert report.verdict == {"cpp": "compile-error", "js": "runtime-error"}[suffix]
    assert "needs an" in " ".join([report.stderr, *report.notes])


@pytest.mark.parametrize(
    ("source", "failure"),
    [
        ("const f = (n) => (n ? f(n - 1) + f(n - 1) : 1); f(99)", "time-limit"),
        ("const queue = [1]; for (const n of queue) queue.push(n)", "runtime-error"),
    ],
)
def test_javascript_that_cannot_be_stopped_from_inside_costs_one_run(runtimes, source, failure):
    seconds = 0.1 if failure == "time-limit" else 60
    assert runtimes.run("a.js", PLAIN, source, "", seconds=seconds).failure == failure
    assert runtimes.run("a.js", PLAIN, "console.log(1)", "").stdout == "1\n"


@pytest.mark.parametrize(
    "attempt",
    [
        "fetch('ADDRESS')",
        "import('ADDRESS')",
        "(() => {}).constructor('import(`ADDRESS`)')()",
        "indexedDB.databases()",
        "caches.keys()",
    ],
)
def test_javascript_has_no_network_and_no_storage(runtimes, address, attempt):
    asked = []
    runtimes.page.context.on("request", lambda request: asked.append(request.url))
    assert runtimes.run("a.js", PLAIN, attempt.replace("ADDRESS", f"{address}probe"), "").failure
    assert not [url for url in asked if "probe" in url]


def open_checker(app, address):
    app.open(address)["#problem"].select_option(PLAIN)
    app.open_checker()


def test_the_compiler_is_fetched_when_needed_survives_a_break_and_is_kept(
    visitor, origin, folders, site_with_compiler
):
    (whole,) = site_with_compiler.glob("compiler-*")
    asked = []
    folders["once"] = site_with_compiler
    app = visitor(service_workers="allow", errors_expected=True)
    context, address = app.page.context, f"{origin}/once/"
    context.on("request", lambda request: asked.append(request.url))
    open_checker(app, address)
    app.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=PATIENCE)
    assert app.check(SOLUTIONS["javascript"], name="a.js") == "passed"
    app["#code-language"].select_option("c")
    assert not [url for url in asked if whole.name in url]

    half = (whole / "llvm-resources.tar.gzip").read_bytes()[:100_000]
    context.route("**/llvm-resources.tar.gzip", lambda route: route.fulfill(body=half), times=1)
    app.page.evaluate(RECORD_STATUSES)
    faulty = FAULTS["syntax.c"]
    assert app.check(faulty.source, name="a.c") == "stopped"
    assert "try again" in app.text("#check-status")
    assert any(re.search(r"\d of \d+ MB", text) for text in app.page.evaluate("statuses"))
    asked.clear()
    assert app.check(faulty.source, name="a.c") == "compile-error"
    assert app["#verdict"].get_attribute("data-line") == str(faulty.line)
    assert app.text("#editor [data-mark=fault]").strip() == "return x;"
    assert not [url for url in asked if "llvm.core" in url or ".pch" in url]

    del folders["once"]
    context.set_offline(True)
    open_checker(app, address)
    assert app.check(SOLUTIONS["c"], name="a.c") == "passed"


def test_the_checkout_runs_javascript_and_says_that_it_has_no_compiler(visitor, origin):
    app = visitor(also_from=[npm.CDN])
    route_cdn(app.page.context)
    runtimes = Runtimes(app.page, f"{origin}/course/checkout/")
    assert runtimes.run("a.js", PLAIN, "console.log(1)", "").stdout == "1\n"
    assert "no C or C++ compiler" in runtimes.run("a.c", PLAIN, SOLUTIONS["c"], "").unavailable

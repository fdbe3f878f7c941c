"""Java in the page, and the download of its runtime."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from rollwork.checking.runner import Job
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.java.command import JvmRunner
from rollwork.languages.java.recorder import rewrite
from rollwork.problems.catalogue import PROBLEMS
from rollwork.site import java, npm
from rollwork.site.build import build
from tests.browser.conftest import watched
from tests.support.java_programs import (
    COUNTS_CALLS,
    FAILURES,
    HOLDS_EVERY_KIND,
    NEWER,
    OUTPUTS,
    PROGRAM,
    ROLLS,
    ROLLS_PROBLEM,
    ROLLS_SLIP,
    line_of,
)
from tests.support.page import PATIENCE, RECORD_STATUSES, wait_for_releases
from tests.support.runners import wait_for
from tests.support.runtimes import Runtimes

pytestmark = pytest.mark.usefixtures("site_with_java")

HACKERRANK = "hackerrank-quickest-way-up"
# Each trial is the calls to make, `@`, and their input. `radix` is beyond the stand-in.
SCANS = """\
import java.util.*;
class Main { public static void main(String[] x) throws Exception {
  for (String trial : new String(System.in.readAllBytes()).split("#")) {
    String[] parts = trial.split("@", 2);
    Scanner in = new Scanner(new java.io.ByteArrayInputStream(parts[1].getBytes()));
    for (char call : parts[0].toCharArray()) {
      try {
        if (call == 'c') in.close();
        else System.out.println(call == 'i' ? in.nextInt() : call == 'l' ? (Object) in.nextLong()
          : call == 'n' ? in.next() : call == 'L' ? in.nextLine() : call == 'h' ? in.hasNext()
          : call == 'I' ? in.hasNextInt() : in.hasNextLine());
      } catch (RuntimeException e) { System.out.println(e); }
    }
    // radix
  }
} }
"""


@pytest.fixture(scope="module")
def runtimes(browser, origin, address, site_with_java):
    """One page for all: each run must leave it fit for more."""
    with watched(browser, origin) as app:
        yield Runtimes(app.page, address)


@pytest.fixture
def run(runtimes):
    return lambda *words, **how: runtimes.run("mine.java", HACKERRANK, PROGRAM, *words, **how)


def in_main(statements, before=""):
    return (
        f"{before}\npublic class Main {{ public static void main(String[] x) {{ {statements} }} }}"
    )


@pytest.mark.parametrize("word", OUTPUTS)
def test_every_run_is_as_in_a_jvm_of_its_own(run, word):
    outcome = run(word, word)
    assert (outcome.stdout, outcome.failure) == (OUTPUTS[word], None), outcome.stderr


@pytest.mark.parametrize(("word", "failure", "error"), FAILURES)
def test_a_failure_has_its_line(run, word, failure, error):
    outcome, line = run(word, seconds=0.3 if word == "loop" else 20), line_of(f'"{word}"')
    assert (outcome.failure, outcome.error, outcome.line) == (failure, error, line)
    assert f"(mine.java:{line})" in outcome.stderr
    assert "rollwork" not in outcome.stderr.lower()
    assert any("Check.java" in note for note in outcome.notes) == (word in ("hoard", "loop"))


def test_recursion_that_a_judge_allows_is_not_blamed_on_the_user(run):
    outcome = run("deep")
    assert (outcome.error, outcome.line) == ("java.lang.StackOverflowError", line_of("int down"))
    assert outcome.may_be_runtime_fault and "Check.java" in outcome.notes[0]


def test_what_the_runtime_lacks_is_not_blamed_on_the_user(run):
    outcome = run("byte")
    assert outcome.error == "java.lang.UnsatisfiedLinkError"
    assert outcome.may_be_runtime_fault and "Check.java" in outcome.notes[0]


def test_opening_input_txt_is_explained(run):
    assert "no file “input.txt”" in run("file").notes[0]


def test_reading_past_the_end_is_told_as_scanners_own_crash(run):
    outcome = run("")
    assert outcome.failed_reading
    assert "NoSuchElementException\n  at java.util.Scanner.next\n" in outcome.stderr


def test_the_quick_scanner_answers_as_the_real_one_does(runtimes):
    rng = Random(1)
    pieces = (
        *["7", "-12", " ", " ", "\n", "\n"] * 4,
        *["x", "-", "+", "\r", "\t", "0", "뱀", ",", "2147483648"],
    )
    trials = "#".join(
        "".join([*rng.choices("ilnLhIH", k=5), "cn@", *rng.choices(pieces, k=size % 10)])
        for size in range(200)
    )
    trials += f"#{'in' * 1500}@{'123 abc ' * 1500}"
    quick, real = (
        runtimes.run("a.java", HACKERRANK, source, trials)
        for source in (SCANS, SCANS.replace("// radix", "if (x == null) in.radix();"))
    )
    assert (quick.stdout, quick.failure) == (real.stdout, None)
    assert "InputMismatchException" in real.stdout


def test_a_solution_that_takes_the_worker_down_costs_one_test(runtimes):
    stuck = (
        "if (new java.util.Scanner(System.in).nextInt() == 1) new java.util.Random().ints().sum();"
    )
    source = in_main(f'{stuck} System.out.print("on");')
    assert runtimes.run("a.java", HACKERRANK, source, "1", seconds=0.1).failure == "time-limit"
    assert runtimes.run("a.java", HACKERRANK, source, "2").stdout == "on"


def test_large_static_arrays_do_not_add_up(runtimes):
    source = in_main(
        "System.out.print(++Big.A[0]);", "class Big { static final int[] A = new int[5_000_000]; }"
    )
    assert runtimes.run("a.java", HACKERRANK, source, *[""] * 10).stdout == "1"


def test_a_leetcode_class_keeps_its_static_fields(runtimes):
    outcome = runtimes.run("a.java", "leetcode-909", COUNTS_CALLS, *["[[-1,-1],[4,-1]]\n"] * 2)
    assert outcome.stdout == "214\n"
    assert "static fields keep their values" in outcome.notes[0]


@pytest.mark.parametrize(
    ("source", "line", "said", "noted"),
    [
        (in_main("int a = 없음;"), 2, "variable 없음", ""),
        (in_main("", "import java.utill.*;"), 1, "java.utill does not exist", ""),
        (in_main("new JButton();", "import javax.swing.*;"), 2, "JButton", "lacks parts"),
        (in_main("new JButton();", "import javax.swing.JButton;"), 1, "javax.swing", "lacks parts"),
        (NEWER["main"], 2, "no class has a method", "JDK 25"),
        ("\nvoid main() { IO.println(1); }", 2, "implicitly declared", "JDK 25"),
    ],
)
def test_a_compile_error_has_its_line_and_says_if_it_may_be_the_pages(
    runtimes, source, line, said, noted
):
    outcome = runtimes.run("a.java", HACKERRANK, source, "")
    assert (outcome.failure, outcome.line) == ("compile-error", line)
    assert said in outcome.stderr
    assert [noted in note for note in outcome.notes] == [True] * bool(noted)


@pytest.mark.compilers
def test_a_recording_is_the_same_as_on_a_jdk(runtimes):
    problem = PROBLEMS[ROLLS_PROBLEM]
    with local_host(problem.judge) as host:
        twin = wait_for(rewrite(Solution(problem, HOLDS_EVERY_KIND, "a.java"), host)).source
        runner = JvmRunner(Solution(problem, twin, "a.java"), host)
        (on_a_jdk,) = wait_for(runner.run([Job("", 20, 100_000)]))
    assert "[true,false]" in on_a_jdk.stdout
    but_for_a_char = on_a_jdk.stdout.replace('".mark":"x"', r'".mark":["\u2026",null]')
    assert runtimes.run("a.java", ROLLS_PROBLEM, twin, "").stdout == but_for_a_char


def open_java(app, address):
    app.open(address).example(ROLLS_PROBLEM)
    app["#tab-check"].click()
    app["#code-language:enabled"].wait_for(timeout=PATIENCE)
    app["#code-language"].select_option("java")


def test_java_is_fetched_when_needed_survives_a_break_and_works_offline(
    visitor, origin, folders, site_with_java
):
    asked, folders["with-java"] = [], site_with_java
    app = visitor(service_workers="allow", errors_expected=True)
    context, address = app.page.context, f"{origin}/with-java/"
    context.on("request", lambda request: asked.append(request.url))
    open_java(app, address)
    wait_for_releases(app, 1)
    expect(app["#download-checker"]).to_be_visible()
    assert not [url for url in asked if java.folder_name() in url]

    part = (java.folder() / "jdk23.jar.gzip").read_bytes()[:100_000]
    context.route("**/jdk23.jar.gzip", lambda route: route.fulfill(body=part), times=1)
    app.page.evaluate(RECORD_STATUSES)
    assert app.check(ROLLS, name="Main.java") == "stopped"
    assert "try again" in app.text("#check-status")
    assert any(re.search(r"\d of \d\.\d MB", text) for text in app.page.evaluate("statuses"))
    asked.clear()
    assert app.check(ROLLS.replace("int top", "in top"), name="Main.java") == "compile-error"
    assert app.text("#editor [data-mark=fault]").strip() == "in top = 주사위[0];"
    assert not [url for url in asked if "compiler.wasm.gzip" in url]

    assert app.check(ROLLS.replace(*ROLLS_SLIP), name="Main.java") == "wrong-answer"
    assert "주사위[5]" in app.text("#finding")

    del folders["with-java"]
    context.set_offline(True)
    open_java(app, address)
    assert app.check(ROLLS, "#run", "Main.java") == "passed"


def test_the_download_is_at_most_10_mb_and_the_site_shows_its_licences(site_with_java):
    files = (site_with_java / java.folder_name()).iterdir()
    assert sum(path.stat().st_size for path in files) <= 10_000_000
    texts = (site_with_java / java.LICENCES).read_text(encoding="utf-8")
    assert "GNU AFFERO GENERAL PUBLIC LICENSE" in texts and "CLASSPATH" in texts
    version = npm.locked()[java.PACKAGE_NAME]["version"]
    assert f"tracejvm/v/{version}" in (site_with_java / "licenses/README.txt").read_text("utf-8")
    assert 'href="licenses/README.txt">' in (site_with_java / "index.html").read_text("utf-8")


def test_a_site_without_java_offers_the_file_alone(visitor, origin, folders, tmp_path):
    build(tmp_path, with_java=False)
    assert not [*tmp_path.glob("java-*"), *tmp_path.glob("licenses/tracejvm*")]
    assert "TraceJVM" not in (tmp_path / "licenses/README.txt").read_text(encoding="utf-8")
    folders["without-java"] = tmp_path
    open_java(app := visitor(), f"{origin}/without-java/")
    expect(app["#download-checker"]).to_have_class("primary")
    expect(app["#check"]).to_be_hidden()

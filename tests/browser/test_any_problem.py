"""Problems from files: found in the site's collection, or brought by the user."""

import zipfile

import pytest
from playwright.sync_api import expect

from rollwork.cli.main import main
from rollwork.site import npm
from tests.browser.conftest import watched
from tests.support import file_problems
from tests.support.command_line import checked
from tests.support.file_problems import CHECKERS, LARGEST, REFERENCE, SKIPS_THE_THIRD, changed
from tests.support.page import PATIENCE, wait_for_releases
from tests.support.site import serving

ALL_CACHED = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    clone = file_problems.write_collection(tmp_path_factory.mktemp("clone"))
    folder = tmp_path_factory.mktemp("site")
    assert main(["build", str(folder), "--collection", str(clone), "--without-java"]) == 0
    with serving({"any": folder}) as origin:
        yield origin


@pytest.fixture(scope="module")
def app(browser, site):
    """One page for most of these, as each of a problem's programs starts a worker."""
    with watched(browser, site) as app:
        app.page.set_default_timeout(PATIENCE)
        yield app.open(f"{site}/any/")


def says(app, selector, text):
    expect(app[selector]).to_contain_text(text, timeout=PATIENCE)


def find(app, query, id):
    app["#problem-search"].fill(query)
    app[f"[data-id={id}][aria-selected=true]"].wait_for()
    app.page.keyboard.press("Enter")
    expect(app["#problem"]).to_have_value(id)
    app["#files-form"].wait_for()


def open_files(app, files):
    chosen = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in files.items()
    ]
    app["#problem-files"].set_input_files(chosen)


def violations(app):
    app.page.evaluate((npm.packages() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = app.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]


def test_nothing_of_the_collection_is_fetched_until_it_is_needed(browser, site):
    with watched(browser, site) as app:
        fetched = []
        app.page.on("request", lambda request: fetched.append(request.url))
        app.open(f"{site}/any/").open_checker()
        assert not [u for u in fetched if "collection-" in u or "any_problem" in u or "yaml" in u]
        app.page.evaluate("location.hash = 'problem=boj-7'")
        says(app, "#problem-title", "Baekjoon 7 <b>The largest</b>")
        assert [url.rpartition("/")[2] for url in fetched if "collection-" in url] == ["0.json"]


def test_a_problem_is_found_answered_checked_and_stepped_through(app):
    find(app, "LARGEST 7", "boj-7")
    says(app, "#problem-facts", "Files by Rollwork")
    assert app["#problem-facts a"].first.get_attribute("href") == "https://judge.example/7"
    licence = app.page.request.get(app["#problem-facts a"].last.get_attribute("href"))
    assert licence.text() == "The collection's licence"
    expect(app["#output"]).to_have_text("7")
    app["#tab-answer"].click()
    app.paste("2\n5 9 11")
    says(app, "#messages", "n is 2, with 3 items")
    assert app.text("#output") == "11\n"

    app.open_checker()
    app.begin_check("while True: pass")
    app["#stop"].click()
    assert app.check(SKIPS_THE_THIRD) == "wrong-answer"
    assert app["#outputs pre"].all_text_contents() == ["3\n0 0 1\n", "1", "0"]
    app["#line-forward"].click()
    says(app, "#variables", "[0, 0, 1]")
    app["#problem-search"].fill("ge")
    app["#found-1"].wait_for()
    assert violations(app) == []
    assert app.check(REFERENCE) == "passed"
    expect(app["#outputs"]).to_be_hidden()


def test_a_problem_that_cannot_be_run_or_is_not_here_says_so_and_takes_a_reference(app):
    find(app, "in rust", "boj-10")
    says(app, "#problem-fault", "correct.rs")
    expect(app["#reference-text"]).to_be_visible()
    find(app, "https://www.acmicpc.net/problem/99999", "boj-99999")
    says(app, "#problem-status", "does not have this problem")
    open_files(app, LARGEST)
    says(app, "#problem-title", "Baekjoon 99999 <b>The largest</b>")


def test_a_fault_in_the_files_is_no_verdict(app):
    open_files(app, changed(LARGEST, correct_py="input()\nprint(7 // (int(input()[0]) == 4))"))
    app.open_checker()
    assert app.check(REFERENCE) == "stopped"
    says(app, "#check-status", "correct.py crashed at line 2")
    says(app, "#problem-fault", "ZeroDivisionError")


def test_testlib_and_a_checker_run_under_the_pages_compiler(app):
    files = changed(
        LARGEST,
        "generator.py",
        generator_cpp=file_problems.GENERATORS["generator.cpp"],
        checker_c=CHECKERS["checker.c"],
    )
    open_files(app, files)
    app.open_checker()
    assert app.check("input()\nitems = input().split()\nprint(items[0] if len(items) < 3 else -1)")
    assert app.text("#counterexample") == "3\n0 0 0\n"
    says(app, "#result", "-1 is not one of the numbers")


def test_a_teacher_with_only_a_reference_builds_a_problem_that_lasts(app, tmp_path):
    app["#bring-problem"].click()
    says(app, "#problem-status", "Bring a reference solution and a generator")
    app["#reference-text"].fill(REFERENCE)
    says(app, "#preview", "The reference prints")
    app["#tab-answer"].click()
    app.paste("3\n1 42 5")
    says(app, "#output", "42")
    starter = app["#generator-text"].input_value()
    app["#generator-text"].fill(starter.replace("randint(1, 20)", "randint(700, 700)"))
    expect(app["#preview pre"].nth(1)).to_have_text("700", timeout=PATIENCE)
    assert violations(app) == []
    app["#generator-text"].fill(starter.replace("1, 8", "1, eight"))
    says(app, "#preview-fault", "eight")
    app["#generator-text"].fill(starter + "\n")

    id = app["#problem"].input_value()
    app.reload()
    app["#files-form > summary"].click()
    expect(app["#generator-text"]).to_have_value(starter + "\n")
    with app.page.expect_download() as started:
        app["#save-problem"].click()
    zipfile.ZipFile(started.value.path()).extractall(tmp_path)
    (tmp_path / "solution.py").write_text(SKIPS_THE_THIRD)
    assert checked(tmp_path, id, "solution.py")["verdict"] == "wrong-answer"

    app["#bring-problem"].click()
    expect(app["#reference-text"]).to_have_value("")
    app["#problem-folder"].set_input_files(tmp_path / id)
    expect(app["#reference-text"]).to_be_hidden()
    says(app, "#problem-facts", "Your files")


def test_only_the_problems_that_were_opened_are_kept_offline(browser, site):
    with watched(browser, site, service_workers="allow", errors_expected=True) as app:
        app.open(f"{site}/any/#problem=boj-7")
        says(app, "#problem-title", "The largest")
        wait_for_releases(app, 1)
        kept = app.page.evaluate(ALL_CACHED)
        assert [url.rpartition("/")[2] for url in kept if "/collection-" in url] == ["0.json"]
        app.page.context.set_offline(True)
        says(app.reload(), "#problem-title", "The largest")

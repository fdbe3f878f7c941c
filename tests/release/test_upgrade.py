"""From each earlier release to this one: what it stored, a tab left open, and its commands."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest
from playwright.sync_api import expect

from rollwork.site.sources import ROOT, cache_folder
from tests.support import commands, programs
from tests.support.judged_programs import PLAIN, SOLUTIONS
from tests.support.page import LAUNCH, PATIENCE, App, wait_for_releases
from tests.support.site import serving

RELEASES = ["c929a5e", "0d65134"]
COMMANDS = {"c929a5e": commands.IN_THE_USERS_FOLDER, "0d65134": commands.IN_A_CLEAN_FOLDER}
BUILD = "document.querySelector('[name=rollwork-build]').content"
CHECK = "check", "--problem", "nptel-snakes-1", "--tests", "4", "--json"


def rollwork(checkout, folder, *arguments):
    env = {**os.environ, "PYTHONPATH": str(checkout / "py"), "ROLLWORK_CACHE": str(cache_folder())}
    command = [sys.executable, "-m", "rollwork", *arguments]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def checkout_of(tmp_path_factory):
    @cache
    def checkout_of(commit):
        folder = tmp_path_factory.mktemp(commit)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        return folder

    return checkout_of


@pytest.fixture(scope="module")
def build_of(checkout_of):
    @cache
    def build_of(commit):
        built = rollwork(checkout_of(commit), checkout_of(commit), "build", "site")
        assert built.returncode == 0, built.stderr
        return checkout_of(commit) / "site"

    return build_of


@pytest.mark.parametrize(("commit", "title"), [(c, t) for c in RELEASES for t in COMMANDS[c]])
def test_a_command_that_passed_then_passes_now(checkout_of, tmp_path, commit, title):
    place, command = COMMANDS[commit][title]
    commands.write_project(tmp_path)
    before = commands.contents(tmp_path)
    now = rollwork(ROOT, tmp_path / place, *CHECK, "--", *command)
    assert commands.contents(tmp_path) == before
    then = rollwork(checkout_of(commit), tmp_path / place, *CHECK, "--", *command)
    assert (then.returncode, now.returncode) == (0, 0), (then, now)


@pytest.mark.parametrize(("commit", "source"), [*((c, "a.py") for c in RELEASES), ("0d65134", ".")])
def test_a_failure_has_every_key_that_it_had(checkout_of, tmp_path, commit, source):
    (tmp_path / "a.py").write_text(programs.with_mistake("nptel-snakes-1", "swapped"))
    runs = [rollwork(each, tmp_path, *CHECK, source) for each in (checkout_of(commit), ROOT)]
    assert [run.returncode for run in runs] == [1, 1]
    then, now = (json.loads(run.stdout) for run in runs)
    documented = "verdict", "input", "expected", "got", "mistake", "link", "file"
    for key in then.keys() & documented:
        assert now[key] == then[key], key
    assert then.keys() & {"tests", "condition", "line"} <= now.keys()


@pytest.mark.parametrize("commit", RELEASES)
def test_drafts_links_and_an_open_tab_survive(playwright, built_site, build_of, commit):
    folders = {"rollwork": build_of(commit)}
    code = programs.correct("nptel-snakes-1")
    with serving(folders) as origin, playwright.chromium.launch(**LAUNCH) as browser:
        context, address = browser.new_context(), origin.replace("127.0.0.1", "localhost")
        old = App(context.new_page()).open(f"{address}/rollwork/")
        old.paste("3 1 S S")
        old["#share"].click()
        old.page.wait_for_url("**/#v=*")
        link = old.page.url
        old.paste("6:14, 22:7")
        old.open_checker()
        old["#code"].fill(code)
        wait_for_releases(old, 1)

        folders["rollwork"] = built_site
        new = App(context.new_page()).open(f"{address}/rollwork/")
        wait_for_releases(new, 2)
        assert new.input == "6:14, 22:7"
        new.open_checker()
        expect(new["#code"]).to_have_value(code)
        new.choose_recent("3 1 S S")
        assert new.input == "3 1 S S"

        old["#tab-odds"].click()
        expect(old["#odds-fewest"]).to_have_text("16")
        old.paste("2:9, 30:4")

        del folders["rollwork"]
        context.set_offline(True)
        new.reload().choose_recent("2:9, 30:4")
        assert new.input == "2:9, 30:4"
        new.choose_recent("6:14, 22:7")
        assert new.text("#output") == "1 1"
        new.page.goto(link)
        expect(new["#input"]).to_have_value("3 1 S S")


def test_what_0d65134_added_survives(playwright, built_site, build_of):
    """Code in a second language, a pasted output, the page's language and a link to a search."""
    folders = {"rollwork": build_of("0d65134")}
    board, code = "1 1\n2 88\n94 3\n", SOLUTIONS["javascript"]
    with serving(folders) as origin, playwright.chromium.launch(**LAUNCH) as browser:
        context, address = browser.new_context(), origin.replace("127.0.0.1", "localhost")
        old = App(context.new_page()).open(f"{address}/rollwork/")
        old["#problem"].select_option(PLAIN)
        old.paste(board)
        old["#view"].select_option("search")
        old["#share"].click()
        old.page.wait_for_url("**/#v=2*")
        link = old.page.url
        old.open_checker()
        old.choose_file("#code-file", code, "a.js")
        expect(old["#code"]).to_have_value(code)
        old["#other-language"].check()
        old["#my-output"].fill("41")
        asked = old.text("#other-input")
        old["#locale"].select_option("ko")
        expect(old["html"]).to_have_attribute("lang", "ko")
        wait_for_releases(old, 1)

        folders["rollwork"] = built_site
        new = App(context.new_page()).open(f"{address}/rollwork/")
        wait_for_releases(new, 2)
        new.reload()
        assert new.page.evaluate(BUILD) != old.page.evaluate(BUILD)
        expect(new["html"]).to_have_attribute("lang", "ko")
        assert (new.input, new["#problem"].input_value()) == (board, PLAIN)
        new.open_checker()
        expect(new["#code"]).to_have_value(code)
        expect(new["#code-language"]).to_have_value("javascript")
        new["#other-language"].check()
        new["#my-output:enabled"].wait_for(timeout=PATIENCE)
        expect(new["#my-output"]).to_have_value("41")
        assert new.text("#other-input") == asked

        linked = App(context.new_page()).open(link)
        assert (linked.input, linked["#view"].input_value()) == (board, "search")

"""From a build of each earlier release to this one, with drafts stored and a tab left open."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rollwork.site.sources import ROOT, cache_folder
from tests.support import programs
from tests.support.page import LAUNCH, App, wait_for_releases
from tests.support.site import serving

RELEASES = ["c929a5e"]


def build_of(commit, folder):
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    env = {**os.environ, "PYTHONPATH": "py", "ROLLWORK_CACHE": str(cache_folder())}
    command = [sys.executable, "-m", "rollwork", "build", "site"]
    subprocess.run(command, cwd=folder, env=env, check=True)
    return folder / "site"


@pytest.mark.parametrize("commit", RELEASES)
def test_drafts_links_and_an_open_tab_survive(playwright, built_site, tmp_path, commit):
    folders = {"rollwork": build_of(commit, tmp_path)}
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
        assert new.reload().input == "2:9, 30:4"
        new.choose_recent("6:14, 22:7")
        assert new.text("#output") == "1 1"
        new.page.goto(link)
        expect(new["#input"]).to_have_value("3 1 S S")

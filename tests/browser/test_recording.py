"""Stepping through C, C++ and JavaScript in the page, and the parsers that this needs."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from rollwork.languages.catalogue import by_suffix
from rollwork.site import npm
from tests.support.page import PATIENCE, wait_for_releases
from tests.support.site import route_cdn

FOLDER = Path(__file__).parents[1] / "languages" / "recorded"
WRONG = "const faces = [4, 2] // 주사위 🎲\nconsole.log(faces[0])\n"


def run(app, source, language):
    """Once, on an input for which the program's answer is wrong."""
    app["#problem"].select_option("aoj-itp1-11-a")
    app.paste("2 5 6 1 3 7\nNSS\n")
    app["#code"].fill(source)
    app["#code-language"].select_option(language)
    app["#run"].click()
    assert app.verdict() == "wrong-answer"
    app["#stop:disabled"].wait_for(timeout=PATIENCE)


def last_variables(app, source, language="javascript"):
    run(app, source, language)
    expect(app["#walkthrough"]).to_be_visible()
    app["#moment"].press("End")
    names, values = (app[f"#variables {tag}"].all_text_contents() for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


@pytest.mark.parametrize(
    ("name", "variables", "never_run"),
    [
        ("habits.c", {"first": "node {square = 9, next = NULL}", "unread": "{?, ?, ?}"}, "case 1"),
        ("habits.cpp", {"waiting": "{{2, 5}}", "cells": "{8, 9}", "word": '"6"'}, "never"),
        ("habits.js", {"gear": "['S', 'S', 'N']", "seen": "{'N' => 1.5}"}, "case 1"),
    ],
)
def test_variables_and_lines_never_run_are_shown(
    site_with_compiler, checker, name, variables, never_run
):
    shown = last_variables(checker, (FOLDER / name).read_text(encoding="utf-8"), by_suffix(name).id)
    assert {variable: shown.get(variable) for variable in variables} == variables
    expect(checker["#editor [data-mark~=never-run]"].first).to_contain_text(never_run)


def test_a_grammar_is_fetched_when_it_is_needed_and_then_works_offline(
    visitor, origin, folders, built_site
):
    folders["parsers"] = built_site
    app, fetched = visitor(service_workers="allow"), []
    app.page.context.on("request", lambda request: fetched.append(request.url))
    wait_for_releases(app.open(f"{origin}/parsers/"), 1)
    app.open_checker()
    assert not [address for address in fetched if "tree-sitter" in address]
    assert last_variables(app, WRONG) == {"faces": "[4, 2]"}
    assert not [address for address in fetched if "tree-sitter-c" in address]

    del folders["parsers"]
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.page.context.set_offline(True)
    app.reload().open_checker()
    assert last_variables(app, WRONG.replace("4", "8")) == {"faces": "[8, 2]"}


def test_the_checkout_records_too_and_keeps_the_verdict_if_it_cannot_fetch_a_grammar(
    visitor, origin
):
    app = visitor(also_from=[npm.CDN], errors_expected=True)
    route_cdn(app.page.context)
    app.page.context.route("**/tree-sitter-javascript.wasm", lambda route: route.abort(), times=1)
    app.open(f"{origin}/course/checkout/").open_checker()
    run(app, WRONG, "javascript")
    expect(app["#walkthrough"]).to_be_hidden()
    assert last_variables(app, WRONG) == {"faces": "[4, 2]"}

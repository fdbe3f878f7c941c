"""Nothing is lost: Recent, share links and the address bar."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rollwork.problems.catalogue import PROBLEMS
from rollwork.session.links import Link, encode
from tests.support.page import PATIENCE

VERSION_1 = json.loads((Path(__file__).parents[1] / "session" / "version-1.json").read_text())
REFUSE = "() => { throw new DOMException('no', 'SecurityError'); }"


def test_recent_holds_each_input_until_it_is_deleted(app):
    for text in "3 1 S S", "6:14", "my <b>notes":
        app.paste(text)
    assert app.reload().input == "my <b>notes"
    app["#problem"].select_option("zoj-1208")
    assert app.input == "my <b>notes"
    expect(app["#messages"]).to_contain_text('found "my"')
    app.choose_recent("3 1 S S")
    app["#problem"].select_option("boj-14891")
    assert app.input == PROBLEMS["boj-14891"].examples[0].text
    app["#problem"].select_option("nptel-snakes-1")
    assert app.reload().input == "6:14"
    expect(app["#problem"]).to_have_value("nptel-snakes-1")
    expect(app["#recent option:not([value=''])"]).to_have_count(3)
    app.choose_recent("my <b>notes")
    assert app.input == "my <b>notes"
    app["#forget"].click()
    expect(app["#recent option:not([value=''])"]).to_have_count(2)
    app["#forget-all"].click()
    expect(app.reload()["#recent"]).to_be_disabled()


def test_a_first_paste_takes_the_place_of_the_example(app):
    expect(app["#origin"]).to_contain_text("example")
    app.paste_at_caret("#input", "1 2 N")
    assert app.input == "1 2 N"
    expect(app["#origin"]).to_be_hidden()
    app.paste_at_caret("#input", " E W")
    assert app.input == "1 2 N E W"


def test_a_key_in_an_older_tab_costs_nothing_that_a_newer_one_wrote(app, address):
    app.paste("1 2 N")
    newer = type(app)(app.page.context.new_page()).open(address)
    newer["#input"].press("End")
    newer.page.keyboard.type(" E E")
    app["#input"].press("End")
    app.page.keyboard.type(" S")
    expect(newer["#recent"]).to_contain_text("1 2 N S")
    app.reload().choose_recent("1 2 N E E")
    assert app.input == "1 2 N E E"


def test_a_link_opens_at_its_step_and_spares_the_draft(visitor, address):
    sender = visitor().open(address)
    sender.paste("1 2 N\n4 6 E W S")
    sender["#case-forward"].click()
    sender["#timeline"].fill("2")
    sender["#share"].click()
    expect(sender["#toast"]).to_contain_text("Copied a link")
    link = sender.clipboard()
    assert link == sender.page.url

    app = visitor().open(address)
    app.paste("3 1 S")
    app.page.goto(link)
    expect(app["#input"]).to_have_value("1 2 N\n4 6 E W S")
    assert (app.reload()["#case"].input_value(), app.step) == ("2", 2)
    app["#way-back"].click()
    assert (app.input, app.page.url) == ("3 1 S", address)
    app.page.go_back()
    expect(app["#input"]).to_have_value("1 2 N\n4 6 E W S")
    app.press("Roll north")
    assert app.page.url == address
    app.choose_recent("3 1 S")
    assert app.input == "3 1 S"


def test_back_leaves_a_link_and_an_address_can_name_a_problem(app, address):
    app.paste("3 1 S")
    app.page.goto(f"{address}#{encode(Link('auto', '6:14'))}")
    expect(app["#input"]).to_have_value("6:14")
    app.page.go_back()
    expect(app["#input"]).to_have_value("3 1 S")
    app.page.goto(f"{address}#problem=boj-14891")
    expect(app["#problem"]).to_have_value("boj-14891")
    assert app.input == PROBLEMS["boj-14891"].examples[0].text


def test_version_1_links_and_drafts_open(visitor, address):
    app = visitor()
    stored = json.dumps(VERSION_1["storage"]).replace(":/rollwork/", ":/course/rollwork/")
    app.page.add_init_script(f"Object.assign(localStorage, {stored})")
    assert app.open(address).input == "6:99\n6, 1\n"
    app.open_checker()
    expect(app["#code"]).to_have_value('print("Yes")\n')
    app.page.goto(f"{address}#{VERSION_1['link']}")
    expect(app["#caption"]).to_contain_text("Roll west")


def test_bad_links_are_explained_and_change_nothing(app, address):
    before = app.input
    for fragment, message in [
        (VERSION_1["link"][:-5], "cut short"),
        (encode(Link("auto", " " * 11_000_000)), "more than 10 MB"),
        (encode(Link("zoj-9999", "1 2 N")), "does not have"),
        ("v=1&problem=<img src=x>", "damaged"),
    ]:
        app.page.goto(f"{address}#{fragment}")
        expect(app["#messages [data-level=error]"]).to_contain_text(message)
        assert app.input == before


@pytest.mark.parametrize(
    "script",
    [
        f"Storage.prototype.setItem = {REFUSE}",
        "for (const name of ['localStorage', 'indexedDB'])"
        f"  Object.defineProperty(window, name, {{configurable: true, get: {REFUSE}}})",
    ],
    ids=["full", "blocked"],
)
def test_the_page_works_without_storage(visitor, address, script):
    app = visitor()
    app.page.add_init_script(script)
    app.open(address).choose_file("#input-file", "6:14", "board.txt")
    expect(app["#toast"]).to_contain_text("Opened board.txt")
    assert app.text("#output") == "0 1"
    expect(app["#toast"]).to_contain_text("blocked or full")


def test_examples_and_random_inputs_do_not_cost_the_draft(app):
    app.paste("3 1 S S")
    app.paste("6:14")
    app.example("zoj-1208", 1)
    app["#random"].click()
    expect(app["#origin"]).to_have_text("Random")
    random_input = app.input
    assert app.reload().input == random_input
    app.choose_recent("3 1 S S")
    assert app.input == "3 1 S S"


def test_an_edit_of_a_link_that_is_taken_back_is_saved(visitor, address):
    app = visitor().open(f"{address}#{encode(Link('zoj-1208', '1 2 E'))}")
    for key in "End", "x", "Backspace":
        app["#input"].press(key)
    assert app.reload().input == "1 2 E"


def test_an_input_method_cannot_cut_an_input_down_to_its_preview(app):
    text = "1 2 N\n" * 3500
    app.paste(text)
    app["#input"].press("Home")
    session = app.page.context.new_cdp_session(app.page)
    session.send("Input.imeSetComposition", {"text": "ㄱ", "selectionStart": 1, "selectionEnd": 1})
    expect(app["#toast"]).to_contain_text("cannot be edited")
    app.page.keyboard.press("Control+a")
    app.page.keyboard.press("Control+c")
    assert app.clipboard() == text


def test_a_reload_opens_the_same_tabs_and_storage_is_asked_to_last(visitor, address):
    app = visitor()
    app.page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    assert app.open(address).page.evaluate("asked") == 0
    app.paste("6:14")
    app.paste("6:15")
    app["#tab-odds"].click()
    app.open_checker()
    app["#other-language"].check()
    assert app.page.evaluate("asked") == 1
    app.reload()
    expect(app["#other-input"]).not_to_be_empty(timeout=PATIENCE)
    expect(app["#my-output"]).to_be_visible()
    expect(app["#odds-fewest"]).not_to_be_empty()

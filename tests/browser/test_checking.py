"""The panel that checks a solution."""

from playwright.sync_api import expect

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters.python import STARTERS
from tests.support import programs
from tests.support.runners import program_runner


def test_from_a_counterexample_to_the_stage_to_a_pass(checker):
    app = checker
    app.example("zoj-1208")
    assert app.check(programs.with_mistake("zoj-1208", "mirror-image")) == "wrong-answer"
    assert (app.text("#expected mark"), app.text("#got mark")) == ("4", "3")
    app["#watch"].click()
    assert (app.input, app.step) == ("1 2 E\n", 1)
    for side, top in enumerate("43"):
        expect(app["#stage [data-face=top]"].nth(side)).to_have_attribute("data-pips", top)
    app["#showing-close"].click()
    expect(app["#stage svg"]).to_have_count(1)
    app["#copy-counterexample"].click()
    expect(app["#toast"]).to_have_text("Copied the input.")
    assert app.check(programs.correct("zoj-1208")) == "passed"
    expect(app["#result"]).to_contain_text("All 500 tests passed. That is evidence, not proof.")
    assert (app.text("#counterexample"), app.text("#mistake")) == ("", "")
    expect(app["#outdated"]).to_be_hidden()
    app["#code"].press("#")
    expect(app["#outdated"]).to_be_visible()


def test_a_mistyped_input_is_checked_as_the_problem_that_it_resembles(checker):
    checker.example("zoj-1208")
    checker.paste("00100000\n" * 4 + "1\n5 1\n")
    assert checker.check(programs.correct("boj-14891")) == "passed"


def test_a_presentation_error_shows_its_whitespace(checker):
    checker.paste("6:14")
    assert checker.check("input(); print(0, '', 1)", "#run") == "presentation"
    assert checker.text("#got") == "0··1"


def test_other_languages_are_sent_to_the_command_line(checker):
    checker.paste("6:14")
    assert checker.check("#include <iostream>\nint main() {}") == "compile-error"
    expect(checker["#result code"]).to_have_text(
        "rollwork check --problem nptel-snakes-1 solution.cpp"
    )


def test_comparing_outputs_from_elsewhere(checker):
    app = checker
    app.paste("6:14, 2:9")
    app["#elsewhere summary"].click()
    app["#my-output"].fill("1 1")
    app["#compare"].click()
    assert app.verdict() == "wrong-answer"
    expect(app["#mistake"]).to_contain_text("compared as text")
    expect(app["#result"]).to_contain_text("may be the cause")

    app.example("boj-14891")
    app["#reveal"].click()
    expect(app["#revealing"]).to_be_visible()
    run = program_runner(
        PROBLEMS["boj-14891"], programs.with_mistake("boj-14891", "same-way")
    ).solve
    for number, text in enumerate(app["#revealing pre"].all_text_contents()):
        app["#compare-revealing"].click()
        expect(app[f"#revealing-{number}"]).to_be_focused()
        app[f"#revealing-{number}"].fill(run(text))
    app.example("zoj-1208")
    app.example("boj-14891")
    app["#compare-revealing"].click()
    expect(app["#mistake"]).to_contain_text("the same way")


def test_the_editor_indents_undoes_lets_go_and_keeps_a_draft_per_problem(app):
    app.paste("6:14")
    app.open_checker()
    code, keyboard = app["#code"], app.page.keyboard
    expect(code).to_have_value(STARTERS["nptel-snakes-1"])
    code.fill("")
    keyboard.type("if secret:\npass")
    expect(code).to_have_value("if secret:\n    pass")
    expect(app["#editor .token.keyword"]).to_have_count(2)
    keyboard.press("Tab")
    keyboard.press("Control+z")
    expect(code).to_have_value("if secret:\n    pass")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(app["#check"]).to_be_focused()
    app["#starter"].click()
    code.press("Control+z")
    expect(code).to_have_value("if secret:\n    pass")
    app["#starter"].click()
    app["#toast button"].click()
    app.example("zoj-1208")
    expect(code).to_have_value(STARTERS["zoj-1208"])
    app["#bring-over"].click()
    expect(code).to_have_value("if secret:\n    pass")
    app["#starter"].click()
    app.paste("6:14")
    app.reload().open_checker()
    expect(code).to_have_value("if secret:\n    pass")
    assert app["#verdict"].get_attribute("data-verdict") is None

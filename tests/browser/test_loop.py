"""From the first wrong answer to a pass, and passing a result on."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support import programs
from tests.support.page import PATIENCE

EAST_ROLL = (Path(__file__).parents[1] / "faults/east-roll.py").read_text(encoding="utf-8")
CARET_LINE = "area => area.value.slice(0, area.selectionStart).split('\\n').length"


def fail_at_line_14(app):
    app.example("boj-14499")
    assert app.check(EAST_ROLL) == "wrong-answer"


def test_the_code_has_the_room_and_the_cause_stands_under_its_line(checker):
    app = checker
    fail_at_line_14(app)
    assert app["#editor"].bounding_box()["height"] >= 300
    for selector in "#verdict", "#line-note", "#counterexample", "#stage svg", "[data-wrong]":
        expect(app[selector]).to_be_in_viewport(ratio=1)
    expect(app["#legend span"]).to_be_visible()
    expect(app["#transport #line-forward"]).to_be_visible()
    line, note, after = (
        app[each].bounding_box()
        for each in ("[data-mark~=fault]", "#line-note", ".pce-line >> nth=14")
    )
    assert line["y"] < note["y"] < note["y"] + note["height"] <= after["y"] + 1
    app.page.mouse.click(after["x"] + 200, after["y"] + after["height"] / 2)
    assert app["#code"].evaluate(CARET_LINE) == 15
    expect(app["#foot-note"]).to_contain_text("line 14", ignore_case=True)
    foot, legend = app["#foot-note"].bounding_box(), app["#legend span"].bounding_box()
    assert foot["y"] + foot["height"] <= legend["y"] + 1


def test_a_phone_shows_the_wrong_lines_code_and_not_its_indentation(visitor, address):
    app = visitor(viewport={"width": 375, "height": 667}, reduced_motion="reduce").open(address)
    app.open_checker()
    app.example("boj-14499")
    app.check(EAST_ROLL.replace("    ", " " * 16))
    line = app["[data-mark~=fault]"]
    expect(line).to_contain_text("dice[0], dice[2]")
    expect(line.locator(".token").first).to_be_in_viewport(ratio=1)


def test_present_shows_a_mistake_with_its_line(checker):
    fail_at_line_14(checker)
    checker["#present"].click()
    expect(checker["#lesson"]).to_contain_text("dice[5] = e, a, c, g")
    expect(checker["#stage [data-face=top]"]).to_have_count(2)
    checker["#present"].click()
    expect(checker["#lesson"]).to_be_hidden()


def test_a_counterexample_is_kept_until_ctrl_enter_finds_it_fixed(app):
    app.open_checker()
    fail_at_line_14(app)
    app.reload()
    expect(app["#kept [data-result]"]).to_have_attribute("data-result", "failed", timeout=PATIENCE)
    app["#code"].fill(mended := EAST_ROLL.replace("e, a, c, g", "e, a, g, c"))
    app["#code"].press("Control+Enter")
    assert (app.verdict(), app.text("#news")) == ("passed", "1 fixed")
    expect(app["#code"]).to_be_focused()
    expect(app["#code"]).to_have_value(mended)
    expect(app["#problem [value=boj-14499]"]).to_contain_text("✓")
    app["#kept [data-result=passed] [name=drop]"].click()
    expect(app["#kept li"]).to_have_count(0)


def test_code_for_another_problem_is_checked_as_that_one_at_a_press(checker):
    checker.example("zoj-1208")
    checker.check(programs.correct("boj-14891"))
    expect(checker["#offer"]).to_contain_text("14891")
    checker["#meant-for"].click()
    assert checker.verdict() == "passed"


def test_a_link_with_code_waits_for_check_and_a_phone_then_shows_the_cause(
    checker, visitor, address
):
    fail_at_line_14(checker)
    checker["#copy-report"].click()
    expect(checker["#toast"]).to_contain_text("Markdown")
    assert "```python\ndice[0], dice[2]" in checker.clipboard()
    checker["#share-code"].click()
    expect(checker["#toast"]).to_contain_text("Your code is in it")
    link = checker.clipboard()
    assert link == checker.page.url
    reader = visitor(viewport={"width": 390, "height": 664}, reduced_motion="reduce").open(address)
    reader.paste("6:14")
    reader.open_checker()
    reader["#code"].fill("mine = 1")
    stored = reader.page.evaluate("({...localStorage})")
    reader.page.goto(link)
    expect(reader["#code"]).to_have_value(EAST_ROLL)
    assert reader.input == checker.text("#counterexample")
    assert reader["#verdict"].get_attribute("data-verdict") is None
    reader["#check"].click()
    expect(reader["#line-note"]).to_be_in_viewport(ratio=1, timeout=PATIENCE)
    expect(reader["#verdict"]).to_be_in_viewport(ratio=1)
    assert reader.page.evaluate("({...localStorage})") == stored
    reader["#leave-demonstration"].click()
    expect(reader["#code"]).to_have_value("mine = 1")
    assert (reader.input, "code=" in reader.page.url) == ("6:14", False)

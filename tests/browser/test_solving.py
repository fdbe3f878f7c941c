"""The main job: input in, the judge's output out."""

import json
from pathlib import Path

from playwright.sync_api import expect

from rollwork import solve
from rollwork.problems.catalogue import PROBLEMS

CASES = Path(__file__).parents[1] / "problems" / "cases"
GEARS = "00100000\n01000000\n00000000\n00000000\n1\n"


def test_a_first_visit_shows_the_die_sample_all_in_view(app):
    assert app.text("#output") == solve(PROBLEMS["zoj-1208"].examples[0].text)
    for selector in "#input", "#output", "#stage svg", "#play", "#hand":
        expect(app[selector]).to_be_in_viewport(ratio=1)


def test_every_problem_is_detected_solved_drawn_and_explained(app):
    app["#tab-rules"].click()
    for problem in PROBLEMS.values():
        case = json.loads((CASES / f"{problem.id}.jsonl").read_text().splitlines()[1])
        app.paste(case["input"])
        assert app.text("#output") == case["output"]
        assert app.text("#problem option[value=auto]") == f"Auto: {problem.name}"
        assert app.text("#panel-rules h2") == problem.name
        assert (app["#stage svg"].count(), app.step) == (1, 0)
        app["#last"].click()
        app.example(problem.id, 1)
        assert app.text("#output") == solve(problem.examples[1].text)


def test_clicking_an_error_puts_the_caret_on_it(app):
    app.paste("Example 🎲\n" + GEARS + "5 1\n")
    error = app["#messages [data-level=error]"]
    expect(error).to_have_text("line 7, column 1: there is no gear 5; gears are numbered 1 to 4")
    assert app.text("#output") == ""
    error.click()
    assert app["#input"].evaluate("e => e.value.slice(e.selectionStart)") == "5 1\n"
    expect(app["#input"]).to_be_focused()


def test_a_half_typed_line_keeps_the_picture_and_its_error_waits(app):
    app.paste("1 2 N\n")
    at_once = app["#input"].evaluate(
        """() => {
          const area = document.querySelector('#input');
          area.dispatchEvent(new InputEvent('beforeinput', {data: '3', inputType: 'insertText'}));
          area.value += '3';
          area.dispatchEvent(new InputEvent('input'));
          return document.querySelector('#messages').textContent;
        }"""
    )
    assert at_once == ""
    expect(app["#messages [data-level=error]"]).to_contain_text("line 2")
    expect(app["#stage svg"]).to_have_css("opacity", "0.35")
    app.page.keyboard.type(" 1 E W")
    assert (app["#case"].input_value(), app.step, app.text("#messages")) == ("2", 2, "")


def test_files_are_opened_dropped_or_refused_without_loss(app):
    with app.page.expect_file_chooser() as opening:
        app["#open"].click()
    content = "예제 입력 1\r\n6:14\r\n".encode("utf-16")
    opening.value.set_files({"name": "<img src=x>.txt", "mimeType": "", "buffer": content})
    expect(app["#output"]).to_have_text("0 1")
    expect(app["#messages [data-level=note]"]).to_contain_text("skipped the heading")
    expect(app["#toast"]).to_have_text("Opened <img src=x>.txt.")
    transfer = app.page.evaluate_handle(
        "() => { const t = new DataTransfer(); t.items.add(new File(['9:2'], 'a')); return t; }"
    )
    app["#input"].dispatch_event("drop", {"dataTransfer": transfer})
    expect(app["#output"]).to_have_text("1 0")
    app.choose_file("#input-file", b" " * 10_000_001, "big.txt")
    expect(app["#messages [data-level=error]"]).to_contain_text("larger than 10 MB")
    assert app.input == "9:2"


def test_clear_and_random_can_be_undone(app):
    app.paste("6:14")
    app["#clear"].click()
    assert (app.input, app.text("#output"), app.text("#messages")) == ("", "", "")
    app.page.keyboard.press("Control+z")
    assert app.input == "6:14"
    assert app["#examples option"].count() == len(PROBLEMS["nptel-snakes-1"].examples) + 3
    app["#examples"].select_option("max")
    expect(app["#timeline"]).to_have_attribute("max", "30")
    app["#random"].click()
    assert app.text("#output") == solve(app.input, "nptel-snakes-1")
    app["#undo"].click()
    app["#undo"].click()
    assert app.input == "6:14"
    app.page.keyboard.press("Control+Shift+z")
    assert app.input.count(":") == 30


def test_a_huge_paste_over_a_selection_keeps_what_follows_it(app):
    app.paste("1 2 N\n😀😀\n3 1 S\n")
    app["#input"].evaluate("area => { area.focus(); area.setSelectionRange(6, 11); }")
    app.page.keyboard.insert_text("1 2 N E\n" * 20_000)
    assert app.download("#download") == solve("1 2 N\n" + "1 2 N E\n" * 20_000 + "3 1 S\n")


def test_a_huge_input_is_previewed_and_its_whole_output_can_be_had(app):
    text = "1 2 N E\n" * 99_999 + "3 1 S\n"
    app.paste(text)
    expect(app["#preview-note"]).to_contain_text("100,000 lines")
    expect(app["#output-note"]).to_contain_text("The first 2,000")
    assert len(app.input) < 10_000
    assert app.text("#output") == "".join(solve(text).splitlines(keepends=True)[:2000])
    assert app.download("#download") == solve(text)
    app["#case"].fill("100000")
    expect(app["#caption"]).to_contain_text("3 on top")
    app["#input"].press("x")
    expect(app["#toast"]).to_contain_text("cannot be edited")
    app.paste("6:14")
    expect(app["#preview-note"]).to_be_hidden()
    app["#copy"].click()
    expect(app["#toast"]).to_have_text("Copied the output.")
    assert app.clipboard() == "0 1"


def test_many_lines_inserted_at_once_are_solved_once(app):
    app["#input"].evaluate("e => { e.edits = 0; e.addEventListener('input', () => e.edits++); }")
    text = "1 2 N\n" * 50
    app.paste(text)
    assert (app.input, app.text("#output")) == (text, solve(text))
    assert app["#input"].evaluate("e => e.edits") <= 1


def test_a_problems_number_is_no_error_and_one_click_from_its_example(app):
    app.paste("14891")
    expect(app["#messages [data-level]"]).to_have_attribute("data-level", "note")
    assert "column" not in app.text("#messages")
    app["#messages [data-problem=boj-14891]"].click()
    expect(app["#stage [data-gear]"]).to_have_count(4)
    assert app.text("#messages") == app.text("#toast") == ""


def test_input_that_fits_several_problems_is_one_click_from_each(app):
    app.paste("1 1\n1 5\n6 3\n")
    expect(app["#messages [data-level=error]"]).to_contain_text("ZOJ 1208 Roll the Die!, Baek")
    app["#messages [data-problem=boj-16928]"].click()
    expect(app["#problem"]).to_have_value("boj-16928")
    assert app.text("#output") == solve(app.input, "boj-16928")
    app.paste("6:14")
    app["#messages [data-problem=nptel-snakes-1]"].click()
    assert app.text("#output") == "0 1"


def test_markup_in_the_input_stays_text(app):
    app.paste("<b>Sample</b><img src=x>\n1 2 N")
    expect(app["#messages"]).to_contain_text("<b>Sample</b>")
    app.paste("1 2 <img/src=x>")
    expect(app["#messages"]).to_contain_text('"<"')
    assert app["main b:text('Sample'), main img:not(#loading img)"].count() == 0


def test_a_note_names_its_problem_by_title_and_not_by_id(app):
    app.paste("6:14, 22:7\n6, 7, 4\n")
    expect(app["#messages"]).to_contain_text(f"(read as {PROBLEMS['nptel-snakes-2'].name})")

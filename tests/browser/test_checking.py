"""The panel that checks a solution."""

import subprocess

import pytest
from playwright.sync_api import expect

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters import starter
from tests.support import programs
from tests.support.page import PATIENCE
from tests.support.runners import program_runner

MIRRORED = programs.with_mistake("zoj-1208", "mirror-image")


def test_from_a_counterexample_to_the_stage_to_a_pass(checker):
    app = checker
    app.paste("3 1 S S")
    assert app.check(MIRRORED) == "wrong-answer"
    assert (app.text("#expected mark"), app.text("#got mark")) == ("4", "3")
    app["#show-failing"].click()
    assert (app.input, app.text("#counterexample"), app.step) == ("3 1 S S", "1 2 E\n", 1)
    for selector in "#editor", "#check", "#verdict", "#stage svg", "#play":
        expect(app[selector]).to_be_in_viewport(ratio=1)
    expect(app["#output"]).to_be_hidden()
    for side, top in enumerate("43"):
        expect(app["#stage [data-face=top]"].nth(side)).to_have_attribute("data-pips", top)
    app["#showing-close"].click()
    expect(app["#stage [data-face=top]"]).to_have_count(1)
    app["#copy-counterexample"].click()
    expect(app["#toast"]).to_have_text("Copied the input.")
    app["#use-counterexample"].click()
    assert app.input == "1 2 E\n"
    assert app.check(programs.correct("zoj-1208")) == "passed"
    expect(app["#result"]).to_contain_text("All 500 tests passed. That is evidence, not proof.")
    assert (app.text("#counterexample"), app.text("#mistake")) == ("", "")
    expect(app["#outdated"]).to_be_hidden()
    app["#code"].press("#")
    expect(app["#outdated"]).to_be_visible()
    assert app["#verdict"].get_attribute("data-verdict") is None


def test_a_link_and_a_picture_of_a_comparison_keep_both_runs(checker, visitor):
    checker.paste("3 1 S S")
    checker.check(MIRRORED)
    assert checker.download("#save-picture").count('data-face="top"') == 2
    checker["#share"].click()
    expect(checker["#toast"]).to_contain_text("Copied a link")
    reader = visitor().open(checker.clipboard())
    expect(reader["#stage [data-face=top]"]).to_have_count(2)


def test_the_demonstration_catches_a_bug_and_leaves_the_users_code_and_input(checker):
    checker.paste("6:14")
    checker["#code"].fill("mine = 1")
    checker["#demonstrate"].click()
    expect(checker["#mistake"]).to_contain_text("after turning", timeout=60_000)
    expect(checker["#stage [data-gear]"]).to_have_count(8)
    checker["#leave-demonstration"].click()
    expect(checker["#code"]).to_have_value("mine = 1")
    assert (checker.input, checker.text("#mistake")) == ("6:14", "")


def test_the_picker_names_the_demonstration_until_a_problem_is_picked(checker):
    picked = checker["#problem option:checked"]
    checker.paste("6:14")
    checker["#code"].fill("mine = 2")
    checker["#demonstrate"].click()
    expect(picked).to_have_text(f"Demo: {PROBLEMS['boj-14891'].name}")
    checker["#tab-answer"].click()
    expect(picked).to_contain_text("Auto: NPTEL")
    checker["#tab-check"].click()
    expect(picked).to_contain_text("Demo: ")
    checker["#problem"].select_option(label=checker.text("#auto"))
    expect(checker["#code"]).to_have_value("mine = 2")
    expect(picked).to_contain_text("Auto: NPTEL")


def test_the_demonstration_shows_its_code_its_mistake_and_its_line_at_once(checker):
    checker["#demonstrate"].click()
    expect(checker["#mistake"]).to_contain_text("after turning", timeout=60_000)
    checker["#stop:disabled"].wait_for(timeout=PATIENCE)
    assert checker["#editor"].bounding_box()["height"] >= 300
    for selector in "#mistake", "#expected-title", "#line-note":
        expect(checker[selector]).to_be_in_viewport(ratio=1)
    checker["#leave-demonstration"].click()


def test_a_crash_shows_its_traceback_and_its_line(checker):
    checker.paste("6:14")
    assert checker.check("input()\nprint([][0])") == "runtime-error"
    expect(checker["#traceback"]).to_contain_text("IndexError")
    expect(checker["#verdict"]).to_have_attribute("data-line", "2")
    expect(checker["#editor [data-mark~=fault]"]).to_contain_text("print")
    expect(checker["#result"]).not_to_contain_text("meant for")
    checker.check("n = int(input())")
    expect(checker["#result"]).to_contain_text("Is it meant for")


def test_a_run_on_ones_own_input_is_out_of_date_once_that_changes(checker):
    checker.paste("6:14")
    assert checker.check("input(); print(0, 1)", "#run") == "passed"
    checker.paste("14:6")
    expect(checker["#outdated"]).to_be_visible()


def test_a_mistyped_input_is_checked_as_the_problem_that_it_resembles(checker):
    checker.example("zoj-1208")
    checker.paste("00100000\n" * 4 + "1\n5 1\n")
    assert checker.check(programs.correct("boj-14891")) == "passed"


def test_a_presentation_error_shows_its_whitespace(checker):
    checker.paste("6:14")
    assert checker.check("input(); print(0, '', 1)", "#run") == "presentation"
    assert checker.text("#got") == "0··1"


def test_pasted_code_sets_its_language_and_each_language_keeps_its_own(checker):
    app, program = checker, "#include <iostream>\nint main() {\n  std::cout << 1;\n}\n"
    app.example("uva-10409")
    app.paste_at_caret("#code", program)
    expect(app["#code-language"]).to_have_value("cpp")
    app["#code-language"].select_option("java")
    expect(app["#code"]).to_have_value(starter("uva-10409", "java"))
    app["#code-language"].select_option("cpp")
    expect(app["#code"]).to_have_value(program)
    app["#code-language"].select_option("python")


def test_any_other_language_is_judged_by_pasted_outputs_across_a_reload(app):
    source = programs.with_mistake("boj-14891", "same-way")
    run = program_runner(PROBLEMS["boj-14891"], source).solve
    app.example("boj-14891")
    app.open_checker()
    app["#other-language"].check()
    for number in range(12):
        if number == 1:
            app.reload()
        app["#my-output:enabled"].wait_for(timeout=PATIENCE)
        if app.text("#mistake"):
            break
        asked = app.text("#other-input")
        app["#my-output"].fill(run(asked))
        app["#compare"].click()
        expect(app["#verdict"]).not_to_have_attribute("data-verdict", "running")
        assert app["#verdict"].get_attribute("data-verdict") != "passed"
    assert "the same way" in app.text("#mistake")
    assert number > 1, "one output is not enough to name a cause"
    app["#my-output"].fill("other")
    expect(app["#outdated"]).to_be_visible()


def test_the_editor_indents_undoes_lets_go_and_keeps_a_draft_per_problem(app):
    app.paste("6:14")
    app.open_checker()
    code, keyboard = app["#code"], app.page.keyboard
    expect(code).to_have_value(starter("nptel-snakes-1", "python"))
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
    expect(code).to_have_value(starter("zoj-1208", "python"))
    app["#bring-over"].click()
    expect(code).to_have_value("if secret:\n    pass")
    app["#starter"].click()
    app.paste("6:14")
    app.reload().open_checker()
    expect(code).to_have_value("if secret:\n    pass")
    assert app["#verdict"].get_attribute("data-verdict") is None


def test_ones_own_python_can_be_stepped_through_from_the_line_at_fault(checker):
    source = (
        "die = input().split()\n"
        "ways = {'N': '152304', 'S': '402351', 'E': '310542', 'W': '215034'}\n"
        "for move in input():\n"
        "    die = [die[int(side)] for side in ways[move]]\n"
        "print(die[0])\n"
    )
    checker.example("aoj-itp1-11-a")
    assert checker.check(source) == "wrong-answer"
    expect(checker["#verdict"]).to_have_attribute("data-line", "2")
    expect(checker["#condition"]).to_contain_text("west")
    expect(checker["#variables"]).to_contain_text("die")
    checker["#line-back"].click()
    expect(checker["#editor [data-mark~=now]"]).to_contain_text("for move")


def test_a_counterexample_comes_before_the_notes_on_debug_prints(checker):
    checker.example("aoj-itp1-11-a")
    source = "die = input().split()\nprint('die', die)\nprint(die[0])\n"
    assert checker.check(source) == "wrong-answer"
    note = checker["#result p"].filter(has_text="prints more than the answer")
    assert checker["#counterexample"].bounding_box()["y"] < note.bounding_box()["y"]


@pytest.mark.parametrize(
    ("source", "line", "before"),
    [
        ("die = input().split()\nprint(die[6])\n", 2, 1),
        ("def top(die):\n    n = 6\n    return die[n]\nprint(top(input().split()))\n", 3, 2),
        ("top = lambda: die[6]\ndie = input().split()\nprint(top())\n", 3, 2),
    ],
)
def test_stepping_through_a_crash_ends_at_the_line_that_crashed(checker, source, line, before):
    checker.example("aoj-itp1-11-a")
    assert checker.check(source) == "runtime-error"
    expect(checker["#moment-line"]).to_have_text(f"Crashed at line {line}")
    checker["#line-back"].click()
    expect(checker["#moment-line"]).to_have_text(f"After line {before}")


@pytest.mark.compilers
def test_java_is_checked_by_a_saved_file_and_a_pasted_line(checker, tmp_path):
    checker.paste("6:14")
    source = 'class Main { public static void main(String[] a) { System.out.print("0 1"); } }'
    checker.choose_file("#code-file", source, "Main.java")
    expect(checker["#code-language"]).to_have_value("java")
    (tmp_path / "Check.java").write_text(checker.download("#download-checker"), encoding="utf-8")
    printed = subprocess.check_output(["java", "Check.java"], cwd=tmp_path, text=True)
    checker["#checker-result"].fill(printed[: len(printed) // 2])
    assert checker.verdict() == "stopped"
    checker["#checker-result"].fill(printed)
    expect(checker["#verdict"]).to_have_attribute("data-verdict", "wrong-answer")
    expect(checker["#counterexample"]).not_to_be_empty()
    checker["#code-language"].select_option("python")

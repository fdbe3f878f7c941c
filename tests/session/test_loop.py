"""From one check to the next: kept inputs, another problem, and passing a result on."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rollwork.checking.findings import Blame, Findings
from rollwork.checking.progress import Budget
from rollwork.checking.result import Rerun, Result, Run
from rollwork.checking.runner import Outcome
from rollwork.languages.catalogue import LANGUAGES
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import tr, verbatim
from rollwork.session.check import checker as checker_module
from rollwork.session.check.checker import Checker
from rollwork.session.check.kept import MOST, Kept, news
from rollwork.session.check.line_notes import line_notes
from rollwork.session.check.report import report
from rollwork.session.check.sharing import link_to_code
from rollwork.session.links import Link, LinkError, decode, encode
from tests.session.test_checker import InProcess, checker_with
from tests.support import programs
from tests.support.runners import wait_for
from tests.support.tabs import Tab

MIRRORED = programs.with_mistake("zoj-1208", "mirror-image")
VERSION_3 = json.loads((Path(__file__).parent / "version-3.json").read_text())


@pytest.fixture(autouse=True)
def short_checks(monkeypatch):
    monkeypatch.setattr(checker_module, "_BUDGET", Budget(tests=20, seconds_for_condition=0))


def check(checker, source=None):
    if source:
        checker.code.replace(source)
    checker.follow()
    checker.begin()
    wait_for(checker.run("check", InProcess(), lambda: None))
    return checker.checked


def test_a_counterexample_outlasts_a_reload_until_it_is_fixed_and_the_problem_is_ticked():
    tab, checker = checker_with("3 1 S")
    assert check(checker, MIRRORED).news is None
    checker = Checker(tab.reload().session)
    assert checker.kept.all() == [("1 2 E\n", "failed")]
    assert (check(checker).news, tab.session.progress.passed) == ("1 still fails", set())
    assert check(checker, programs.correct("zoj-1208")).news == "1 fixed"
    assert tab.reload().session.progress.passed == {"zoj-1208"}
    tab.session.replace("6:14")
    assert Checker(tab.session).kept.all() == []


@pytest.mark.parametrize(
    ("changes", "counterexample", "said"),
    [
        (["failed passed", "failed failed"], "other", "1 fixed, 1 still fails, 1 new"),
        (["failed failed", "failed failed", "passed passed"], "0", "2 still fail"),
        (["passed failed", " failed"], "0", "1 fails again, 1 new"),
        (["passed passed", " passed", " illegal"], None, "2 kept inputs pass"),
        ([" illegal"], "other", None),
    ],
)
def test_the_news(changes, counterexample, said):
    pairs = [(str(at), *change.split(" ")) for at, change in enumerate(changes)]
    result = Result("wrong-answer", run=Run(counterexample, "", ""))
    result = result if counterexample else Result("passed")
    result = result._replace(reruns=tuple(Rerun(input, now) for input, _, now in pairs))
    assert news([Kept(input, was) for input, was, _ in pairs], result) == said


def test_ones_own_input_is_kept_as_the_judge_would_write_it_and_can_be_dropped():
    _, checker = checker_with("3  1 S\r\n")
    checker.keep_own_input()
    checker.keep_own_input()
    assert checker.kept.all() == [("3 1 S\n", "")]
    checker.kept.drop("3 1 S\n")
    assert checker.kept.all() == []


def test_room_is_made_at_the_cost_of_an_input_that_passes():
    _, checker = checker_with("3 1 S")
    for at in range(MOST + 1):
        checker.kept.add(Kept(str(at), "passed" if at == 3 else "failed"))
    assert [int(each.input) for each in checker.kept.all()] == [0, 1, 2, *range(4, MOST + 1)]


def test_deleting_everything_takes_the_kept_inputs_too_and_can_be_undone():
    tab, checker = checker_with("3 1 S")
    checker.keep_own_input()
    tab.session.delete_everything()
    assert not any("3 1 S" in value for key, value in tab.store.items() if ":kept:" in key)
    tab.session.notices.shown[-1].action()
    assert Checker(tab.reload().session).kept.all() == [("3 1 S\n", "")]


@pytest.mark.parametrize("meant", ["boj-14891", "aoj-itp1-11-c", "leetcode-909"])
def test_code_for_another_problem_is_offered_that_problem_and_leaves_nothing_kept(meant):
    tab, checker = checker_with("3 1 S")
    source = programs.correct(meant)
    assert check(checker, source).meant_for is PROBLEMS[meant]
    assert checker.kept.all() == []
    checker.move_to(PROBLEMS[meant])
    assert (tab.session.input.problem.id, checker.code.text) == (meant, source)


@pytest.mark.parametrize("meant", ["boj-14891", "boj-23288", "leetcode-909"])
def test_code_with_a_bug_that_fails_its_own_examples_is_still_offered_its_problem(meant):
    _, checker = checker_with("3 1 S")
    offer = check(checker, programs.mistaken(meant)[0].source).offer
    assert offer.problem is PROBLEMS[meant]
    assert "small tests" in offer.why
    checker.move_to(offer.problem)
    checked = check(checker)
    assert (checked.offer, checked.result.verdict) == (None, "wrong-answer")


def test_a_program_that_always_prints_an_examples_answer_is_offered_nothing():
    _, checker = checker_with("3 1 S")
    for problem in PROBLEMS.values():
        answer = checker_module.built_in(problem.id).example_outputs[0]
        if len(answer) < 6:
            assert check(checker, f"print({answer!r}, end='')").meant_for is None


def test_a_version_3_link_opens_and_is_refused_if_it_is_cut_anywhere():
    link = VERSION_3["link"]
    assert decode(link) == Link("zoj-1208", "1 2 E\n", language="python", code="print('주사위')\n")
    for end in range(2, len(link)):
        with pytest.raises(LinkError, match="cut short"):
            decode(link[:end])


def test_kept_inputs_and_ticks_open_as_they_were_first_stored():
    tab = Tab()
    tab.store.update(VERSION_3["storage"])
    session = tab.reload().session
    session.replace("3 1 S")
    assert Checker(session).kept.all() == [("1 2 E\n", "passed")]
    assert session.progress.passed == {"zoj-1208"}


def test_a_link_holds_the_failing_input_and_leaves_the_address_with_its_code():
    tab, checker = checker_with("3 1 S")
    check(checker, MIRRORED)
    link, said = link_to_code(checker)
    assert "Your code is in it" in said
    fragment = tab.address.share_code(link)
    assert decode(fragment) == Link("zoj-1208", "1 2 E\n", language="python", code=MIRRORED)
    assert tab.address.current()[1] == fragment
    checker.code.edit(MIRRORED + "#")
    checker.follow()
    assert tab.address.current()[1] == ""


def test_a_guests_code_is_checked_but_stores_and_displaces_nothing():
    tab, checker = checker_with("3 1 S")
    checker.code.replace("mine = 1")
    checker.keep_own_input()
    stored = dict(tab.store)
    tab.go(encode(Link("zoj-1208", "1 2 E\n", language="python", code=MIRRORED)))
    link = tab.address.take_for_checker()
    checker.show_guest(tr("A link"), PROBLEMS["zoj-1208"], link.language, link.code, link.text)
    assert (checker.code.text, checker.checked) == (MIRRORED, None)
    assert check(checker).result.reruns == (("1 2 E\n", "failed"),)
    assert dict(tab.store) == stored
    checker.code.dismiss_guest()
    assert checker.code.text == "mine = 1"


def test_the_report_keeps_the_users_text_from_becoming_markup():
    blame = Blame(2, verbatim("Line 2 sets `a[i*2]` to *b*."))
    run = Run("1 2\n", "3\n", "```\n", size="smallest")
    result = Result("wrong-answer", 1, run, findings=Findings((blame,)))
    source = "secret = 1\n  a[i*2] = b\n"
    assert report(tr("Wrong answer"), "A_B", LANGUAGES["python"], source, result) == (
        "**Wrong answer: A\\_B, in Python**\n\n"
        "Line 2 sets `a[i*2]` to \\*b\\*.\n\n"
        "Line 2\n\n```python\na[i*2] = b\n```\n\n"
        "Smallest failing input\n\n```\n1 2\n```\n\n"
        "Expected\n\n```\n3\n```\n\n"
        "Its output\n\n````\n```\n````\n"
    )


@pytest.mark.parametrize(
    "title", ["a`<img src=x>", "``[a](b)`", "`a``<b>`", "a\n# b", "`a\n\n<b>`", "&lt;", "`a` `<b>"]
)
def test_a_problems_title_cannot_break_out_of_the_reports_heading(title):
    text = report(tr("Passed"), title, LANGUAGES["python"], "", Result("compile-error"))
    (inline,) = (token for token in MarkdownIt().parse(text) if token.type == "inline")
    words = [each for each in inline.children if not each.type.startswith("strong")]
    assert {each.type for each in words} <= {"text", "code_inline"}
    said = "".join(each.content for each in words).replace("`", "").split()
    assert said == f"Passed: {title}, in Python".replace("`", "").split()


def test_a_crash_has_its_error_beside_its_line_and_a_stopped_run_has_nothing():
    run, stderr = Run("", "", ""), "Traceback\n  x = a[9]\nIndexError: out of range\n"
    crash = Outcome("", stderr, "runtime-error", "IndexError", line=4)
    assert line_notes(Result("runtime-error", 1, run, crash)) == [(4, "IndexError: out of range")]
    assert line_notes(Result("time-limit", 1, run, Outcome("", "", "time-limit", line=4))) == []

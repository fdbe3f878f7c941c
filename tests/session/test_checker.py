"""A check's result, and what it does to the stage."""

import pytest

from rollwork import solve
from rollwork.session.check.checker import Checker
from tests.support import programs
from tests.support.runners import catching_crashes, program_runner, wait_for
from tests.support.tabs import Tab


def checker_with(text):
    tab = Tab()
    tab.session.replace(text)
    tab.session.mode = "check"
    return tab, Checker(tab.session)


class InProcess:
    async def load(self, language, solution, role=""):
        return catching_crashes(program_runner(solution.problem, solution.source))


def test_a_failure_goes_on_the_stage_until_the_problem_changes_and_ages_with_its_code():
    tab, checker = checker_with("3 1 S")
    checker.code.replace(programs.with_mistake("zoj-1208", "mirror-image"))
    wait_for(checker.run("check", InProcess(), lambda: None))
    assert (tab.text, len(tab.player.traces), checker.is_outdated) == ("3 1 S", 2, False)
    assert checker.checked.result.extent.condition
    checker.code.edit(checker.code.text + "#")
    assert checker.is_outdated
    tab.session.replace("6:14")
    assert checker.follow()
    assert (checker.checked, tab.player.temporary_view) == (None, None)


def test_what_both_runs_do_alike_is_said_once():
    tab, checker = checker_with("3 1 S")
    checker.code.replace(programs.with_mistake("zoj-1208", "north-south"))
    wait_for(checker.run("check", InProcess(), lambda: None))
    tab.player.go_to(1)
    assert len(tab.player.captions) == 2
    tab.player.go_to(0)
    assert [each.partition(":")[0] for each in tab.player.captions] == ["Both runs"]


def test_a_pasted_output_is_kept_but_judged_only_once_it_is_compared():
    tab, checker = checker_with("6:14")
    wait_for(checker.compare())
    checker.other.paste("junk")
    checker.other.paste("")
    after_reload = Checker(tab.reload().session)
    wait_for(after_reload.compare())
    assert after_reload.checked is None
    after_reload.other.paste("junk")
    after_reload = Checker(tab.reload().session)
    wait_for(after_reload.compare())
    assert (after_reload.checked, after_reload.other.output) == (None, "junk")
    after_reload.other.submit()
    wait_for(after_reload.compare())
    assert after_reload.checked.result.verdict == "wrong-answer"
    after_reload.other.paste("")
    assert after_reload.is_outdated


def compared(checker, output):
    checker.other.paste(output)
    checker.other.submit()
    wait_for(checker.compare())


def reloaded(tab):
    checker = Checker(tab.reload().session)
    wait_for(checker.compare())
    return checker, checker.other


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("has_changed", [True, False])
def test_a_right_output_after_a_wrong_one_asks_whether_the_program_has_changed(
    has_changed, reloads
):
    tab, checker = checker_with("6:14")
    other = checker.other
    wait_for(checker.compare())
    failing = other.input
    compared(checker, " ".join(solve(failing).split()[::-1]))
    assert (checker.checked.result.verdict, other.is_asking) == ("wrong-answer", False)
    checker.begin()
    compared(checker, solve(other.input))
    checker, other = reloaded(tab) if reloads else (checker, other)
    assert (checker.checked, other.is_asking, other.has_failed) == (None, True, True)
    other.program_has_changed() if has_changed else other.program_is_the_same()
    wait_for(checker.compare())
    checker, other = reloaded(tab) if reloads else (checker, other)
    if has_changed:
        assert (checker.checked, other.input) == (None, failing)
        compared(checker, solve(failing))
        assert (checker.checked, other.is_asking) == (None, False)
        assert other.advice.startswith("It matches on 2 inputs")
    else:
        assert checker.checked.result.run.input == failing

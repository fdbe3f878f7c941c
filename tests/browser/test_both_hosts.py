"""The page and the command line share one pipeline, so a solution gets the same result in both."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.command_line import checked
from tests.support.native_programs import fault_file


def source_of(name):
    return fault_file(name).read_text(encoding="utf-8")


def on_the_command_line(problem_id, name):
    with TemporaryDirectory() as folder:
        Path(folder, name).write_text(source_of(name), encoding="utf-8")
        return checked(folder, problem_id, name)


def in_the_page(app, problem_id, name):
    app["#problem"].select_option(problem_id)
    return app.check(source_of(name), name=name)


@pytest.mark.parametrize(
    "name",
    ["east-roll.py", "west-roll.js", pytest.param("south-roll.cpp", marks=pytest.mark.compilers)],
)
def test_a_wrong_solution_gets_the_same_result(checker, site_with_compiler, name):
    said = on_the_command_line("boj-14499", name)
    assert said["verdict"] == in_the_page(checker, "boj-14499", name) == "wrong-answer"
    assert checker.text("#verdict").endswith(f"on test {said['tests']}")
    assert checker.text("#counterexample") == said["input"]
    assert checker.text("#mistake") == (said["mistake"] or "")
    assert checker.text("#condition") == (said["condition"] or "")
    lines = checker["#verdict"].get_attribute("data-lines")
    assert list(map(int, lines.split())) == said["lines"]


@pytest.mark.parametrize("name", ["es-module.js", "on-linux.py"])
def test_a_solution_that_leans_on_the_judges_system_passes(checker, name):
    said = on_the_command_line("nptel-snakes-1", name)
    assert said["verdict"] == in_the_page(checker, "nptel-snakes-1", name) == "passed"


def test_a_solution_that_only_some_pythons_run_is_told_so(checker):
    said = on_the_command_line("nptel-snakes-1", "lazy-annotation.py")
    assert in_the_page(checker, "nptel-snakes-1", "lazy-annotation.py") == "passed"
    assert "3.14" in checker.text("#result")
    assert "3.14" in " ".join(said["notes"])

"""A debug print never hides the bug, and never passes."""

from random import Random

import pytest

from rollwork import solve
from rollwork.checking.learning_prints import plain_filter
from rollwork.checking.prints import PICKS
from rollwork.checking.runner import Outcome
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.document import read_as
from rollwork.tasks.built_in import built_in
from tests.checking.test_prints_of_any_shape import PLACES, with_prints
from tests.support import programs
from tests.support.runners import FunctionRunner, check, program_runner

MUST_GO = "Your program prints more than the answer"
CANNOT_TELL = "Rollwork cannot tell which are meant as the answer"
NOISES = {
    "a list first": lambda text, out: f"{list(text[:4])}\n{out}",
    "a label last": lambda text, out: f"{out.rstrip()}\ndone: {len(text)}\n",
    "a bare number first": lambda text, out: f"{len(text)}\n{out}",
    "a bare number last": lambda text, out: f"{out.rstrip()}\n{len(text)}\n",
    "a prompt": lambda text, out: f"Enter the input: {out}",
    "a number before each line": lambda text, out: "".join(
        f"{len(text)}\n{line}" for line in out.splitlines(keepends=True)
    ),
    "on some inputs": lambda text, out: "here!\n" * (len(text) % 3 == 0) + out,
}


def mistaken(problem_id, name):
    return program_runner(PROBLEMS[problem_id], programs.with_mistake(problem_id, name)).solve


def findings(problem_id, solution, **options):
    return check(PROBLEMS[problem_id], FunctionRunner(solution), explained=True, **options)


def prints_in(report):
    return report.result.run.prints


@pytest.mark.parametrize(
    ("problem_id", "name", "kinds"),
    [
        ("uva-10409", "die-carried", list(NOISES)),
        ("boj-14499", "bottom-printed", ["a bare number last", "a prompt"]),
        ("aoj-itp1-11-c", "mirror-image", ["a list first", "a prompt"]),
        ("nptel-snakes-1", "compared-as-text", ["a bare number first", "a prompt"]),
    ],
)
def test_a_print_changes_neither_the_counterexample_nor_the_cause(problem_id, name, kinds):
    solution = mistaken(problem_id, name)
    quiet = findings(problem_id, solution)
    assert quiet.mistake_id == name
    assert quiet.condition
    for kind in kinds:
        noise = NOISES[kind]
        noisy = findings(problem_id, lambda text, noise=noise: noise(text, solution(text)))
        for field in "verdict", "tests", "input", "mistake_id", "condition":
            assert getattr(noisy, field) == getattr(quiet, field), kind
        assert noisy.result.extent == quiet.result.extent, kind
        assert noisy.result.run.answer.strip() == quiet.got.strip(), kind
        if kind != "on some inputs":
            assert prints_in(noisy).strip(), kind
            assert noisy.got == noise(noisy.input, quiet.got), kind
            assert noisy.notes[0].startswith(MUST_GO), kind


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_a_right_answer_among_prints_fails_and_is_told_why(problem_id):
    def solution(text):
        return "[1, 2]\n" + solve(text, problem_id)

    report = findings(problem_id, solution, tests=30)
    assert (report.verdict, report.tests, prints_in(report)) == ("wrong-answer", 1, "[1, 2]\n")
    assert report.got == solution(report.input)
    (note,) = report.notes
    assert note.startswith(MUST_GO)
    assert note.endswith("Apart from them, the answer was right in all 30 tests.")
    assert (report.mistake, report.condition) == (None, None)


def test_a_guess_at_where_the_answer_stands_is_stated():
    report = findings("boj-14891", lambda text: f"7\n{solve(text, 'boj-14891')}")
    assert "took the end of the output as your answer" in report.notes[0]


def test_prints_that_flood_a_large_test_are_not_the_counterexample():
    class Flooding(FunctionRunner):
        async def run(self, jobs):
            outcomes = await super().run(jobs)
            flood = Outcome("step\n", failure="output-limit")
            return [flood if len(j.input) > 400 else o for j, o in zip(jobs, outcomes, strict=True)]

    report = check(
        PROBLEMS["boj-14891"], Flooding(lambda text: "step\n" + solve(text, "boj-14891"))
    )
    assert (report.verdict, prints_in(report)) == ("wrong-answer", "step\n")
    assert "all 500" not in report.notes[0]


@pytest.mark.parametrize(
    ("problem_id", "spoil"),
    [
        ("nptel-snakes-2", lambda out: out.replace("No", "Nope")),
        ("boj-14499", lambda out: out.replace("0\n", "None\n")),
        ("uva-11459", lambda out: out.replace("player 2", "Player #2")),
        ("zoj-1208", lambda out: out.replace("End of", "End  off")),
        ("boj-14499", lambda out: out + "0\n" * ("3" in out)),
        ("boj-14891", lambda out: "1\n2\n"),
    ],
)
def test_a_wrong_line_of_the_answer_is_not_called_a_print(problem_id, spoil):
    report = findings(problem_id, lambda text: spoil(solve(text, problem_id)))
    assert (report.verdict, prints_in(report), report.mistake) == ("wrong-answer", "", None)
    assert MUST_GO not in " ".join(report.notes)


def test_lines_that_a_wrong_edge_of_the_map_adds_are_not_called_prints():
    def padded(text):
        """On a map with more columns than rows, it walks on over rows of zeros."""
        (rows, columns, *rest), *lines = (line.split() for line in text.splitlines())
        more = [["0"] * int(columns)] * max(0, int(columns) - int(rows))
        head = [str(int(rows) + len(more)), columns, *rest]
        return "\n".join(map(" ".join, [head, *lines[:-1], *more, lines[-1]]))

    report = findings("boj-14499", lambda text: solve(padded(text), "boj-14499"))
    assert (prints_in(report), report.result.cautions.prints) == ("", None)
    assert "more columns than rows" in report.condition


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("x + dx, y + dy, t", "x + dx, y, t"), ("[(0, 1), (0, -1),", "[(0, 1), (0, 1),")],
)
def test_lines_that_a_wrong_step_adds_are_not_called_prints(right, wrong):
    problem = PROBLEMS["boj-14499"]
    report = check(
        problem, program_runner(problem, programs.correct(problem.id).replace(right, wrong))
    )
    assert (report.verdict, report.result.cautions.prints) == ("wrong-answer", None)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("right", "wrong"),
    [("x + dx, y + dy, t", "x + dx, y, t"), *programs.edits("boj-14499", "bottom-printed")],
)
def test_a_bare_zero_beside_a_bug_is_asked_to_go_and_never_taken_for_the_answer(
    right, wrong, place
):
    problem = PROBLEMS["boj-14499"]
    quiet = program_runner(problem, programs.correct(problem.id).replace(right, wrong)).solve
    result = check(problem, FunctionRunner(with_prints(quiet, "a zero", place))).result
    assert result.cautions.prints
    assert not result.can_have_cause or result.run.answer == quiet(result.run.input)


def test_a_print_in_a_branch_that_only_shrinking_reaches_is_not_the_counterexample():
    wrong = mistaken("uva-10409", "die-carried")
    report = findings("uva-10409", lambda text: "8 " * (len(text) % 4 == 1) + wrong(text))
    assert report.mistake_id == "die-carried"


def test_a_wrong_answer_after_a_print_of_the_right_one_is_still_wrong():
    wrong = mistaken("boj-14891", "one-side")
    report = findings("boj-14891", lambda text: f"score = {solve(text)}{wrong(text)}")
    assert report.mistake_id == "one-side"


def test_one_run_tells_prints_from_the_answer_too():
    right = findings("nptel-snakes-2", lambda _: "at 100\nYes", only="1:100\n1\n")
    wrong = findings("nptel-snakes-2", lambda _: "at 1\nNo", only="1:100\n1\n")
    assert (right.verdict, right.got) == ("wrong-answer", "at 100\nYes")
    assert right.notes[0].endswith("the answer was right in 1 test.")
    assert (wrong.verdict, wrong.result.run.answer, prints_in(wrong)) == (
        "wrong-answer",
        "No",
        "at 1\n",
    )


def with_rows_of_the_map(text, answers):
    rows = "".join(text.splitlines(keepends=True)[1:-1])
    return "".join(rows + answer for answer in answers.splitlines(keepends=True))


def test_printed_rows_that_look_like_answers_on_a_narrow_map_accuse_nobody():
    report = findings(
        "boj-14499", lambda text: with_rows_of_the_map(text, solve(text, "boj-14499"))
    )
    assert (report.verdict, report.mistakes, report.condition) == ("wrong-answer", [], None)
    assert CANNOT_TELL in report.notes[0]


def test_a_bug_beside_such_rows_is_shown_on_an_input_where_the_answer_is_wrong():
    wrong = mistaken("boj-14499", "cell-not-cleared")
    report = findings("boj-14499", lambda text: with_rows_of_the_map(text, wrong(text)))
    assert wrong(report.input) == report.result.run.answer != report.expected
    assert report.mistake_id == "cell-not-cleared"


@pytest.mark.parametrize("problem_id", ["boj-14499", "boj-14891"])
def test_bare_numbers_at_irregular_points_are_asked_to_go_and_get_no_cause(problem_id):
    def solution(text):
        rng, lines = Random(text), solve(text, problem_id).splitlines(keepends=True)
        noise = lambda: f"{rng.randrange(10)}\n" * rng.randrange(3)  # noqa: E731
        return "".join(noise() + line + noise() for line in lines)

    report = findings(problem_id, solution)
    assert (report.mistakes, report.condition, len(report.notes)) == ([], None, 1)
    assert CANNOT_TELL in report.notes[0]


def test_prints_in_place_of_an_answer_are_said_to_be_no_answer():
    def solution(text):
        answers = solve(text, "boj-14499") if text.split()[-1] != "2" else ""
        return f"command {text.split()[-1]} to 0\n{answers}"

    report = findings("boj-14499", solution)
    assert (report.result.run.answer, report.input.split()[-1]) == ("", "2")
    assert "printed no answer" in report.notes[0]


def test_splitting_loses_nothing_and_ignores_the_expected_values():
    rng, plain = Random(0), plain_filter(built_in("boj-14499"))
    pieces = ["1\n", "23\n", "-4\n", "x = 5\n", "[6]\n", "\n", "7 8\n", "go: "]
    for _ in range(2_000):
        placed = plain._replace(place=rng.choice([plain.place, *PICKS]))
        got, lines = "".join(rng.choices(pieces, k=rng.randrange(7))), rng.randrange(4)
        answer, prints = parts = placed.split("1\n" * lines, got)
        assert sorted("".join((answer + prints).split())) == sorted("".join(got.split()))
        assert placed.split("23\n" * lines, got) == parts


def test_a_list_of_moves_is_part_of_the_answer_whatever_its_length():
    problem = PROBLEMS["zoj-1208"]
    refused, rolled = (read_as(problem, text).output for text in ("1 1 E\n", "1 2 E\n"))
    assert plain_filter(built_in(problem.id)).split(refused, rolled) == (rolled, "")


def test_a_line_that_is_the_bug_itself_is_not_taken_for_a_print():
    """A forgotten `else` prints -1 after every answer, and so is right only where that is -1."""
    problem = PROBLEMS["hackerrank-quickest-way-up"]

    def forgetful(text):
        answers = solve(text, problem.id).split()
        return "".join("-1\n" if answer == "-1" else f"{answer}\n-1\n" for answer in answers)

    report = check(problem, FunctionRunner(forgetful))
    assert (report.tests, prints_in(report), report.got) == (1, "", report.expected + "-1\n")

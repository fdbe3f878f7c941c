"""The table, and what is saved of it."""

import io
import zipfile
from html.parser import HTMLParser
from itertools import islice

import pytest

from rollwork.checking import pipeline
from rollwork.checking.progress import Budget
from rollwork.checking.result import Cautions, Mistakes, Prints, Result, Run
from rollwork.checking.runner import Outcome
from rollwork.checking.task import Mistake
from rollwork.classroom import feedback
from rollwork.classroom.checks import cause_of, with_tests_kept
from rollwork.classroom.spreadsheet import as_csv, as_text
from rollwork.classroom.submissions import NO_SOURCE, Submission
from rollwork.classroom.table import Row, grouped
from rollwork.languages.catalogue import LANGUAGES
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import verbatim
from rollwork.tasks.built_in import built_in
from tests.support import programs
from tests.support.classes import table_in
from tests.support.runners import program_runner, wait_for


def wrong(file, input, mistake="", *, answer="", alone=True, source=""):
    sentence = verbatim(mistake if alone else f"partly {mistake}")
    shown = (Mistake(mistake, 0, sentence, verbatim("Look.")),) if mistake else ()
    run, mistakes = Run(input, "1\n", answer), Mistakes(shown, bool(mistake) and alone)
    result = Result("wrong-answer", 1, run, Outcome(answer), mistakes=mistakes)
    return Row(Submission(file, LANGUAGES["python"], source), result)


def test_the_commonest_cause_comes_first_with_the_shortest_input_that_shows_it():
    rows = [
        *(Row(Submission(f"right{n}"), Result("passed")) for n in range(4)),
        Row(Submission("notes", reason=NO_SOURCE)),
        wrong("a", "1", "rare"),
        wrong("b", "123", "common"),
        wrong("c", "12", "common"),
        wrong("d", "1", "common", alone=False),
    ]
    groups = grouped(rows)
    assert [(group.kind, group.cause, len(group.rows)) for group in groups] == [
        ("wrong-answer", "partly common", 3),
        ("wrong-answer", "rare", 1),
        ("passed", None, 4),
        ("other", None, 1),
    ]
    assert groups[0].example.file == "c"


def test_prints_that_cannot_be_told_from_the_answer_are_a_cause_of_their_own():
    row = wrong("a", "1")
    noisy = row._replace(result=row.result._replace(cautions=Cautions(Prints(None))))
    assert [group.cause for group in grouped([noisy, row])] == [
        "It prints more lines than the answer has, perhaps for debugging.",
        None,
    ]


def test_a_pass_that_shows_little_or_that_the_judge_would_refuse_says_so():
    objected = Cautions(objections=(verbatim("Call the class Main."),))
    cautions = Cautions(has_few_tests=True), Cautions(repeats_itself=True), objected, Cautions()
    rows = [Row(Submission("a"), Result("passed", 1, cautions=each)) for each in cautions]
    refused, sound, few, repeated = table_in(as_csv(rows))
    assert "shows little" in few["cause"]
    assert "only a few different inputs" in repeated["cause"]
    assert (refused["notes"], sound["notes"], sound["cause"]) == ("Call the class Main.", "", "")


def test_a_row_has_the_line_that_names_its_error_even_if_that_is_a_plain_error():
    crash = Outcome("", "Error: no such face\n    at roll (solution.js:3)\n", "runtime-error")
    row = Row(Submission("a.js"), Result("runtime-error", 1, Run("", "", ""), crash))
    assert row.error == "Error: no such face"


def test_nothing_more_is_run_once_a_mistake_explains_everything():
    problem, phases = PROBLEMS["nptel-snakes-1"], set()

    def cause(source):
        runner, progress = program_runner(problem, source), lambda phase, _: phases.add(phase)
        results = pipeline.check(built_in(problem.id), runner, Budget(20), progress=progress)
        return Row(Submission("a.py"), wait_for(cause_of(results))).cause

    assert cause(programs.with_mistake(problem.id, "swapped"))
    assert "explaining" not in phases
    assert cause("print('9 9 9')") == "It fails almost everywhere."
    assert "explaining" in phases


def test_each_solution_gets_the_same_tests_which_are_made_once():
    task = built_in("boj-14499")
    keeping = with_tests_kept(task)
    first, second, third = (list(islice(keeping.tests(0), count)) for count in (40, 80, 80))
    assert [test.input for test in second] == [test.input for test in islice(task.tests(0), 80)]
    assert (first, second) == (third[:40], third)


@pytest.mark.parametrize(
    "value",
    [
        *("=1+1", "+A1", "-1", "@SUM(A1)", " =A1", "\t=A1", "＝A1", "#N/A", "'a"),
        *("007", "1:2", "1e5", "3/4", "(5)", "50%", "TRUE", "Mar 3", "1 PM", "3월 1일", "1 2\n3"),
    ],
)
def test_what_a_spreadsheet_would_run_or_rewrite_stays_text(value):
    assert as_text(value) == f"'{value}"


@pytest.mark.parametrize("value", ["", "Yes", "20231234_홍길동.py", "山田\u3000太郎/may.c", "C++"])
def test_other_text_is_left_alone(value):
    assert as_text(value) == value


def test_any_output_keeps_to_its_own_cell():
    rows = [
        wrong('=a,"b".py', "1:2\n3\n", answer='x",\r\0\ud800'),
        wrong("c", "1", answer="y" * 99_999),
    ]
    first, second = table_in(as_csv(rows))
    assert (first["file"], first["input"]) == ('\'=a,"b".py', "'1:2\n3")
    assert first["got"] == 'x",<U+000D><U+0000><U+D800>'
    assert second["got"] == "y" * 16_000 + "…"


def test_each_sheet_has_one_students_work_and_all_of_it_is_text():
    attack = "</pre></li><script>alert(1)</script><img src=x>"
    rows = [
        wrong(f"class/{attack}.py", attack, attack, answer=attack, source=f"a\n{attack}\n"),
        wrong("class/홍길동/main.py", "1"),
        Row(Submission("class/notes.txt", reason=NO_SOURCE)),
    ]
    archive = zipfile.ZipFile(io.BytesIO(feedback.as_zip(rows, attack, "en")))
    everyone, first, second = archive.namelist()
    assert (everyone, second) == ("all.html", "2 홍길동 - main.py.html")
    assert not set(first) & set('<>/\\:"')
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), texts.append
    parser.feed(archive.read(first).decode())
    assert not {"script", "img"} & set(tags)
    assert "".join(texts).count(attack) == 7
    assert "홍길동" not in "".join(texts)
    assert archive.read(everyone).count(b"<article>") == 2

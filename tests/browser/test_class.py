"""A whole class in the page."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from rollwork.site import npm
from tests.browser.conftest import watched
from tests.support import programs
from tests.support.classes import check_class, table_in, zipped
from tests.support.commands import write_files
from tests.support.file_problems import REFERENCE
from tests.support.page import PATIENCE

PROBLEM = "nptel-snakes-1"
RIGHT, SWAPPED = programs.correct(PROBLEM), programs.with_mistake(PROBLEM, "swapped")
MARK = "# 학생이 직접 쓴 주석입니다\n"
EXPORT = {
    "과제/김철수/main.py": (MARK + SWAPPED).encode("cp949"),
    "과제/박민준/main.py": "import os\nos._exit(3)\n",
    "과제/이영희.zip": zipped({"=cmd.py": SWAPPED}),
    "과제/최수진/main.py": RIGHT,
    "과제/한지우/Main.kt": "",
    "과제/한지우/보고서.pdf": "",
    "__MACOSX/과제/._main.py": "",
}
VERDICTS = [
    ("class.zip/과제/김철수/main.py", "wrong-answer"),
    ("class.zip/과제/이영희.zip/=cmd.py", "wrong-answer"),
    ("class.zip/과제/박민준/main.py", "runtime-error"),
    ("class.zip/과제/한지우/Main.kt", "not-checked"),
    ("class.zip/과제/최수진/main.py", "passed"),
    ("class.zip/과제/한지우/보고서.pdf", "not-checked"),
]


@pytest.fixture(scope="module")
def teacher(browser, origin, address):
    with watched(browser, origin, reduced_motion="reduce") as app:
        app.open(address).example(PROBLEM)
        yield app


@pytest.fixture(scope="module")
def checked(teacher):
    check_class(teacher, {"class.zip": zipped(EXPORT, "cp949")})
    return teacher


def verdicts(app):
    rows = app["#class-table [data-file]"]
    return [
        tuple(r) for r in rows.evaluate_all("r => r.map(({dataset: d}) => [d.file, d.verdict])")
    ]


def test_an_export_is_grouped_by_cause_and_saved(checked):
    assert verdicts(checked) == VERDICTS
    assert checked.text("#class-summary") == "1 of 5 passed"
    assert checked["#class-table pre"].first.text_content() == "1:2\n"
    expect(checked["[data-file$='Main.kt']"]).to_contain_text("Kotlin")
    table = table_in(checked.download("#class-csv").encode())
    assert [(row["file"], row["verdict"]) for row in table] == VERDICTS
    with checked.page.expect_download() as started:
        checked["#class-feedback"].click()
    sheets = zipfile.ZipFile(io.BytesIO(started.value.path().read_bytes()))
    assert MARK.strip() in sheets.read("1 김철수 - main.py.html").decode()


def test_a_row_opens_and_a_group_is_presented_without_names_and_nothing_is_stored(checked):
    checked["[data-file*='김철수'] button"].click()
    expect(checked["#code"]).to_have_value(MARK + SWAPPED, timeout=PATIENCE)
    assert checked.verdict() == "wrong-answer"
    checked["#tab-class"].click()
    checked["#class-table [data-does=present]"].first.click()
    expect(checked["body"]).to_have_attribute("data-presenting", "")
    expect(checked["#stage"]).to_have_attribute("data-runs", "2")
    assert not {"김철수", "이영희"} & set(checked["body"].inner_text().replace("/", " ").split())
    checked.page.keyboard.press("Escape")
    expect(checked["#class-table"]).to_be_visible()
    stored = checked.page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
    assert not [text for text in ("김철수", "주석", "input(") if text in stored]


def test_axe_finds_nothing_in_the_table_and_it_fits_a_phone(checked):
    checked.page.evaluate((npm.packages() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    for scheme, width in ("dark", 320), ("light", 1280):
        checked.page.emulate_media(color_scheme=scheme)
        checked.page.set_viewport_size({"width": width, "height": 720})
        violations = checked.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [(v["id"], v["nodes"][0]["html"][:200]) for v in violations] == []
        assert checked.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_dropped_folder_is_stopped_at_a_solution_that_hangs(teacher, tmp_path):
    write_files(tmp_path / "hw", {"a.py": "def", "b/b.py": "sum(range(10**12))", ".git/c.py": ""})
    teacher["#tab-class"].click()
    teacher["#class-intake"].wait_for(timeout=PATIENCE)
    before, devtools = teacher.input, teacher.page.context.new_cdp_session(teacher.page)
    data = {"items": [], "files": [str(tmp_path / "hw")], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "drop":
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 600, "y": 300, "data": data})
    teacher["[data-file='hw/b/b.py'][aria-busy]"].wait_for(timeout=PATIENCE)
    teacher["#class-stop"].click()
    expect(teacher["#class-continue"]).to_be_visible()
    assert verdicts(teacher) == [("hw/a.py", "compile-error"), ("hw/b/b.py", "not-checked")]
    teacher.page.keyboard.press("3")  # It would roll on the stage, if that were in view.
    assert teacher.input == before


def test_the_same_class_is_checked_again_for_a_problem_from_files(teacher):
    files = {"a.js": "console.log(7)", "b.py": REFERENCE}
    check_class(teacher, {name: text.encode() for name, text in files.items()})
    assert teacher.text("#class-summary") == "0 of 2 passed"
    problem = {"correct.py": REFERENCE, "sample_1.in": "2\n4 9\n", "sample_1.out": "9"}
    teacher["#problem-files"].set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in problem.items()]
    )
    teacher["#tab-class"].click()
    teacher["#class-again"].click()
    teacher["[data-file='b.py'][data-verdict=passed]"].wait_for(timeout=PATIENCE)
    assert verdicts(teacher) == [("a.js", "wrong-answer"), ("b.py", "passed")]
    teacher["[data-file='a.js'] button"].click()
    expect(teacher["#code"]).to_have_value(files["a.js"], timeout=PATIENCE)

"""Nothing that looks like a solution is passed over in silence."""

import json
import os
from pathlib import Path

import pytest

from rollwork.cli.folders import submissions_at
from tests.support import programs
from tests.support.classes import table_in, zipped
from tests.support.commands import RIGHT, write_files
from tests.support.unsupported_programs import UNSUPPORTED

CHECK = "check", "--problem", "nptel-snakes-1", "--tests", 3


def test_what_cannot_be_checked_is_listed_with_its_reason_and_does_not_pass(rollwork, tmp_path):
    files = {
        "ada.py": RIGHT,
        "bo.kt": "",
        "cy.py.txt": RIGHT,
        "di.js": UNSUPPORTED["TypeScript"][0],
    }
    write_files(tmp_path / "class", files | {"notes.txt": ""})
    (tmp_path / "class/ed.py").symlink_to("gone.py")
    reasons = {"bo.kt": "Kotlin", "cy.py.txt": "`.py`", "di.js": "TypeScript", "ed.py": "gone.py"}

    status, table, _ = rollwork(*CHECK, "class")
    assert (status, table.splitlines()[0]) == (1, "Not checked (4)")
    assert table.endswith("1 of 5 passed.\n")
    for row, (name, reason) in zip(table.splitlines()[1:], reasons.items(), strict=False):
        assert row.split()[0] == f"class/{name}"
        assert reason in row.partition(name)[2]

    passed, *rest = map(json.loads, rollwork(*CHECK, "--json", "class")[1].splitlines())
    assert (passed["verdict"], passed["not_checked"]) == ("passed", None)
    for report, reason in zip(rest, reasons.values(), strict=True):
        assert report["verdict"] is None
        assert reason in report["not_checked"]


def test_links_to_folders_are_followed_but_not_round_in_a_circle(tmp_path):
    write_files(tmp_path, {"elsewhere/a.py": "", "class/venv/b.py": ""})
    for name, target in {
        "ada": "../elsewhere",
        "up": "..",
        "bo": "gone",
        "loop.c": "loop.c",
    }.items():
        (tmp_path / "class" / name).symlink_to(target)
    os.mkfifo(tmp_path / "class/pipe.py")
    found = submissions_at([tmp_path / "class"])
    assert {Path(each.file).name: bool(each.reason) for each in found} == {
        "a.py": False,
        **dict.fromkeys(("bo", "loop.c", "pipe.py"), True),
    }


@pytest.mark.parametrize(
    ("name", "language"), [("a.kt", "Kotlin"), ("a.txt", "Go"), ("Main.java", "C#")]
)
def test_a_file_in_another_language_is_told_to_give_its_command(rollwork, tmp_path, name, language):
    (tmp_path / name).write_text(UNSUPPORTED[language][0])
    status, output, error = rollwork(*CHECK, name)
    assert (status, output) == (2, "")
    assert error.startswith(f"{name}: this is {language}, ")
    assert "after --, such as: -- " in error


def test_a_zip_is_a_source_and_the_table_is_saved_the_same_beside_json(rollwork, tmp_path):
    swapped = programs.with_mistake("nptel-snakes-1", "swapped")
    files = {"김철수/a.py": RIGHT, "이영희.zip": zipped({"b.py": swapped}), "보고서.pdf": ""}
    (tmp_path / "class.zip").write_bytes(zipped(files, "cp949"))
    status, table, _ = rollwork(*CHECK, "--csv", "table.csv", "class.zip")
    assert (status, table.splitlines()[-1]) == (1, "1 of 2 passed.")
    saved = (tmp_path / "table.csv").read_bytes()
    assert [(row["file"], row["verdict"], row["input"]) for row in table_in(saved)] == [
        ("class.zip/이영희.zip/b.py", "wrong-answer", "'1:2"),
        ("class.zip/김철수/a.py", "passed", ""),
        ("class.zip/보고서.pdf", "not-checked", ""),
    ]
    rollwork(*CHECK, "--csv", "table.csv", "--json", "class.zip")
    assert (tmp_path / "table.csv").read_bytes() == saved


def test_a_solution_is_never_overwritten_by_the_table_and_a_bad_zip_is_refused(rollwork, tmp_path):
    write_files(tmp_path, {"a.py": RIGHT, "b.py": RIGHT, "c.zip": "no zip"})
    status, _, error = rollwork(*CHECK, "--csv", "a.py", "b.py")
    assert (status, "overwrite" in error, (tmp_path / "a.py").read_text()) == (2, True, RIGHT)
    assert rollwork(*CHECK, "c.zip") == (2, "", "c.zip: The zip is damaged. Download it again.\n")

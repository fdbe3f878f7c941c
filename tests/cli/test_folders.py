"""Nothing that looks like a solution is passed over in silence."""

import json
import os

import pytest

from rollwork.cli.folders import files_in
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
    found = files_in([tmp_path / "class"])
    assert {path.name: bool(reason) for path, reason in found.items()} == {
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

"""`check -- COMMAND`: what works in the user's folder works, and their files stay as they are."""

import pytest

from rollwork.checking.runner import Job
from rollwork.cli import originals
from rollwork.cli.console import CommandError
from rollwork.cli.host import local_host
from rollwork.cli.user_command import runner_for
from rollwork.problems.judges import AOJ
from tests.support import commands
from tests.support.commands import PYTHON, contents, write_files
from tests.support.runners import wait_for

EARLIER = commands.IN_THE_USERS_FOLDER | commands.IN_A_CLEAN_FOLDER


@pytest.fixture
def work(tmp_path):
    write_files(tmp_path, {"my work/notes.txt": "mine\n", "other/kept.txt": "theirs\n"})
    return tmp_path / "my work"


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(folder, *command, inputs=("1\n", "2\n", "3\n")):
        """All in one copy, so that each test meets what the one before has left."""
        monkeypatch.chdir(folder)
        monkeypatch.setenv("PWD", str(folder))
        before = contents(tmp_path)
        with local_host(AOJ) as host:
            host.cores = 1
            outcomes = wait_for(runner_for(command, host).run([Job(i, 60, 999) for i in inputs]))
        assert contents(tmp_path) == before
        return [outcome.stdout + outcome.stderr for outcome in outcomes]

    return run


@pytest.mark.parametrize("title", EARLIER)
def test_a_command_that_works_in_the_folder_works(run, work, title):
    commands.write_project(work)
    place, command = EARLIER[title]
    assert run(work / place, *command, inputs=["1:2\n", "5:3\n"]) == ["0 1", "1 0"]


@pytest.mark.parametrize(
    "spoil",
    [
        "cat >> notes.txt",
        "rm -r notes.txt deep .cache",
        "chmod 0 notes.txt deep",
        "mv deep gone; cat > deep",
        'rm -r deep; ln -s "$OTHER" deep',
        "cat > new.txt; cat > ../new.txt",
    ],
)
def test_each_test_finds_the_folder_as_the_user_has_it(run, work, monkeypatch, spoil):
    write_files(work, {"deep/kept.txt": "deep\n", ".cache/a/b": "cached\n"})
    monkeypatch.setenv("OTHER", str(work.parent / "other"))
    look = "cat notes.txt deep/kept.txt .cache/a/b; ls . .."
    listing = ".:\ndeep\nnotes.txt\n\n..:\nmy work\nother\n"
    assert run(work, "sh", "-c", f"{look}; {spoil}") == [f"mine\ndeep\ncached\n{listing}"] * 3


def test_what_is_built_is_built_once(run, work):
    make = "run: made\n\tcat > scratch; cat made scratch\nmade:\n\techo built | tee made >&2\n"
    write_files(work, {"Makefile": make})
    assert run(work, "make", "-s") == ["built\n1\nbuilt\n", "built\n2\n", "built\n3\n"]


@pytest.mark.parametrize(
    ("target", "through", "was"),
    [
        ("notes.txt", "link", "mine"),
        ("{work}/notes.txt", "link", "mine"),
        ("{work}", "link/notes.txt", "mine"),
        ("../other/kept.txt", "link", "theirs"),
        ("{work}/../other", "link/kept.txt", "theirs"),
    ],
)
def test_a_link_leads_to_a_copy(run, work, target, through, was):
    (work / "link").symlink_to(target.format(work=work))
    (work / "broken").symlink_to(work / "nowhere")
    script = f"cat >> {through}; cat {through}; echo > broken"
    assert run(work, "sh", "-c", script) == [f"{was}\n{n}\n" for n in (1, 2, 3)]


@pytest.mark.parametrize("entered_as", ["my work", "shortcut"])
def test_a_full_path_into_the_folder_leads_to_the_copy(run, work, monkeypatch, entered_as):
    (work.parent / "shortcut").symlink_to(work)
    folder = work.parent / entered_as
    monkeypatch.setenv("NOTES", str(folder / "notes.txt"))
    files = {
        "run.sh": f"cd '{folder}'; echo script >> notes.txt",
        "a.py": f"open('{folder}/notes.txt', 'a').write('source ')",
    }
    write_files(work, files)
    script = f"sh run.sh; '{PYTHON}' a.py; cat >> \"$NOTES\"; cat '{folder}/notes.txt'"
    assert run(folder, "sh", "-c", script) == [f"mine\nscript\nsource {n}\n" for n in (1, 2, 3)]


def test_a_solution_may_keep_a_log_under_a_full_path(work, monkeypatch):
    source = f"for name in '{work}/my notes', '{work}/log': open(name, 'a').write('.')"
    write_files(work, {"a.py": source, "my notes": "mine"})
    monkeypatch.chdir(work)
    with local_host(AOJ) as host:
        wait_for(runner_for([PYTHON, "a.py"], host).run([Job("", 60, 9)]))
    assert (work / "my notes").read_text() == "mine"
    assert (work / "log").read_text().startswith(".")


@pytest.mark.parametrize(
    ("script", "first"), [("run.sh", ""), ("src/run.sh", ""), ("src/run.sh", "cd src")]
)
def test_what_a_script_names_above_the_folder_is_copied_too(run, work, script, first):
    kept = "../" * bool(first) + "../other/kept.txt"
    write_files(work, {script: f"{first}\ncat >> {kept}; cat {kept}"})
    assert run(work, "sh", script) == [f"theirs\n{n}\n" for n in (1, 2, 3)]


def test_a_message_names_the_users_own_file(run, work):
    write_files(work, {"a.py": "1 / 0"})
    assert f'File "{work}/a.py", line 1' in run(work, PYTHON, "a.py", inputs=[""])[0]


def test_too_many_files_are_refused(run, work, monkeypatch):
    monkeypatch.setattr(originals, "MOST_FILES", 5)
    write_files(work, {f"deep/{n}": "" for n in range(5)})
    with pytest.raises(CommandError, match="over 5 files"):
        run(work, "true")


def test_a_folder_that_is_too_large_is_refused_with_the_limits(rollwork, tmp_path):
    with (tmp_path / "film.mp4").open("wb") as file:
        file.truncate(originals.MOST_BYTES + 1)
    status, output, error = rollwork("check", "--problem", "nptel-snakes-1", "--", "true")
    assert (status, output) == (2, "")
    assert error.startswith(f"{tmp_path}: a command runs in a private copy")
    assert "20,000 files or 500 MB" in error

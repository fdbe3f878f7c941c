"""The measuring on published programs, tried on programs of our own."""

import json
import re
import subprocess

import pytest

from rollwork.problems.catalogue import PROBLEMS
from tools.published.asking import up_to_the_lines, whole_check
from tools.published.clones import UnavailableError, source_of
from tools.published.logic_lines import code_only, logic_lines
from tools.published.main import main
from tools.published.planting import SLIPS_EACH, plant
from tools.published.programs import Program, half_of, listed
from tools.published.quick_verdict import quick_verdict, stored_cases
from tools.published.samples import Sample, read_samples
from tools.published.scores import OF_BUGS, OF_SLIPS, surprises, table
from tools.published.slips import possible_slips

PROBLEM = "aoj-itp1-11-a"
REPOSITORY = "rollwork/examples"
DICE = """\
faces = input().split()
for letter in input():
    if letter == "N":
        order = [1, 5, 2, 3, 0, 4]
    elif letter == "S":
        order = [4, 0, 2, 3, 5, 1]
    elif letter == "E":
        order = [3, 1, 0, 5, 4, 2]
    else:
        order = [2, 1, 5, 0, 4, 3]
    faces = [faces[index] for index in order]
print(faces[0])
"""
BUGGY = DICE.replace("print(faces[0])", "print(faces[5])")

NATIVE = """\
#include <vector>
int main() {
    int n, from, to;
    std::vector<int> jump(101);
    for (int i = 0; i < 15; i++) {
        scanf("%d %d", &from, &to);
        jump[from] = to;
    }
    /* if (n < 7)
       n = n + 1; */
    if (n <= 100) puts("a < b + 1");
}
"""


@pytest.fixture
def programs(tmp_path):
    """A right and a wrong program, at two commits of one path under `tmp_path / "origin"`."""
    folder = tmp_path / "origin" / REPOSITORY
    folder.mkdir(parents=True)

    def git(*arguments):
        who = "-c", "user.name=Rollwork", "-c", "user.email=", "-c", "commit.gpgsign=false"
        return subprocess.check_output(["git", *who, *arguments], cwd=folder, text=True).strip()

    def commit(source):
        (folder / "주사위 1.py").write_bytes(source.replace("\n", "\r\n").encode())
        git("add", ".")
        git("commit", "-qm", "Roll")
        return REPOSITORY, git("rev-parse", "HEAD"), "주사위 1.py", PROBLEM, "tuning"

    git("init", "-q")
    wrong = Program(*commit(BUGGY), "bug", "It prints the bottom face.", (12,))
    return Program(*commit(DICE), "slips"), wrong


def test_the_list_is_split_by_repository_and_labels_just_its_bugs():
    programs = listed()
    assert len({program.id for program in programs}) == len(programs) > 0
    for program in programs:
        assert program.half == half_of(program.repository)
        assert program.problem in PROBLEMS
        assert re.fullmatch("[0-9a-f]{40}", program.commit)
        assert bool(program.bug) == bool(program.lines) == (program.use == "bug")


def test_a_missing_repository_is_cloned_and_read_at_the_listed_commit(programs, tmp_path):
    origin, clones = str(tmp_path / "origin"), tmp_path / "clones"
    assert [source_of(program, clones, origin) for program in programs] == [DICE, BUGGY]
    for gone in {"repository": "rollwork/deleted"}, {"path": "renamed.py"}:
        with pytest.raises(UnavailableError):
            source_of(programs[0]._replace(**gone), clones, origin)


def test_no_slip_is_made_in_reading_declarations_comments_or_strings():
    assert [index + 1 for index in logic_lines(code_only(NATIVE, "cpp"))] == [4, 11]
    changed = {slip.text.strip() for slip in possible_slips(NATIVE, "cpp") if slip.line == 11}
    assert 'if (n < 100) puts("a < b + 1");' in changed
    assert all(text.endswith('puts("a < b + 1");') for text in changed)


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("index", "d[0] = d[3];", "d[0] = d[0];"),
        ("index", "g[i] = g[i + 1];", "g[i] = g[i];"),
        ("swap", "cell = map[x][y];", "cell = map[y][x];"),
        ("swap", "roll(top, d[2]);", "roll(d[2], top);"),
        ("table", "int dx[] = {0, -1, 1};", "int dx[] = {0, 1, 1};"),
        ("comparison", "if (x >= n || y < 0) return;", "if (x > n || y < 0) return;"),
        ("bound", "for (i = 1; i <= 6; i++)", "for (i = 1; i <= 5; i++)"),
        ("sign", "turn(next, -way);", "turn(next, way);"),
        ("sign", "x += dx;", "x -= dx;"),
        ("variable", "x = nx + ny;", "x = ny + ny;"),
        ("argument", "turn(2, way);", "turn(3, way);"),
    ],
)
def test_each_kind_of_slip_is_made(kind, before, after):
    assert (kind, 1, after) in possible_slips(before, "c")


def test_planting_is_seeded_and_keeps_wrong_answers_on_lines_of_their_own(programs):
    slips = plant(programs[0], DICE)
    assert slips == plant(programs[0], DICE)
    assert len({slip.line for slip in slips}) == len({slip.kind for slip in slips}) == SLIPS_EACH
    sources = DICE, *(slip.made_in(DICE) for slip in slips)
    verdicts = [quick_verdict(PROBLEM, "python", each, stored_cases(PROBLEM)) for each in sources]
    assert verdicts == ["passed", *["wrong-answer"] * SLIPS_EACH]


def test_the_short_check_says_what_the_command_says(tmp_path):
    file = tmp_path / "slip.py"
    file.write_text(DICE.replace("[3, 1, 0, 5, 4, 2]", "[3, 1, 0, 5, 4, 0]"))
    short, whole = up_to_the_lines(file, PROBLEM), whole_check(file, PROBLEM)
    assert short["lines"]
    assert all(short[key] == whole[key] for key in ("verdict", "input", "lines", "mistakes"))


def test_silence_counts_against_finding_the_line_but_is_not_pointing_the_wrong_way():
    slip = Sample("a.py", PROBLEM, "python", "dice", "slip", [7])
    answers = [(slip, {"lines": lines}) for lines in ([7, 2], [2, 7], [9], [10], [])]
    assert "| all | 5 | 1 (20%) | 2 (40%) | 2 (40%) |" in table("", answers, OF_SLIPS)
    assert "| dice | 5 | 3 (60%) | 4 (80%) |" in table("", answers, OF_BUGS)


def test_a_false_alarm_and_a_broken_check_are_reported():
    right = Sample("a.py", PROBLEM, "python", "dice", "correct", [])
    answers = {"verdict": "passed"}, {"verdict": "time-limit"}, {"error": "Oops"}
    assert list(surprises([(right, said) for said in answers])) == [
        "a.py (correct): time-limit",
        "a.py: the check broke down: Oops",
    ]


def test_a_half_is_gathered_measured_and_resumed(programs, tmp_path, capsys):
    source_of(programs[0], tmp_path / "clones", str(tmp_path / "origin"))
    (tmp_path / "list").write_text("\n".join(json.dumps(each._asdict()) for each in programs))
    places = [f"--{name}={tmp_path / name}" for name in ("list", "clones", "folder")]

    def run(*arguments):
        main(["tuning", *arguments, "--jobs=1", *places])
        return capsys.readouterr()

    with pytest.raises(SystemExit, match="gather"):
        run("bugs")
    run("gather")
    half = tmp_path / "folder" / "tuning"
    roles = [sample.role for sample in read_samples(half / "index.jsonl")]
    assert roles == ["correct", *["slip"] * SLIPS_EACH, "bug"]

    first, second = run("bugs"), run("bugs")
    assert "1 of 1 pass or fail as listed" in first.out
    assert (first.out, bool(first.err), second.err) == (second.out, True, "")
    sheet = (half / "bugs.md").read_text(encoding="utf-8")
    assert "It prints the bottom face." in sheet
    assert '- verdict: "wrong-answer"' in sheet

    assert "1 of 1 pass or fail as listed" in run("slips", "--only=slip1").out

"""Problems from a folder, from single files and from a collection, on the command line."""

import json
import subprocess

import pytest

from tests.support import file_problems as ours


@pytest.fixture
def collection(tmp_path):
    ours.write(tmp_path, {"right.py": ours.REFERENCE, "wrong.py": "print(input())"})
    return ours.write_collection(tmp_path / "clone")


@pytest.mark.parametrize(
    "naming",
    [
        "--problem clone/testcase/boj/7",
        "--problem boj-7 --collection clone",
        "--reference clone/testcase/boj/7/correct.py --generator clone/testcase/boj/7/generator.py",
    ],
)
def test_each_way_to_name_a_problem_gives_the_same_counterexample(rollwork, collection, naming):
    status, said, _ = rollwork("check", *naming.split(), "--json", "wrong.py")
    result = json.loads(said)
    assert (status, result["input"], result["expected"], result["got"]) == (
        1,
        "1\n0\n",
        "0\n",
        "1\n",
    )
    assert (result["lines"], result["mistakes"], result["link"], result["notes"]) == (
        [],
        [],
        None,
        [],
    )


@pytest.mark.compilers
def test_a_folder_in_a_clone_finds_testlib_and_serves_several_solutions(rollwork, collection):
    folder = "clone/testcase/koi/2020/high/1"
    status, said, _ = rollwork("check", "--problem", folder, "--tests", 9, "right.py", "wrong.py")
    assert (status, said.splitlines()[-1]) == (1, "1 of 2 passed.")


def test_a_fault_that_shows_only_at_the_second_solution_leaves_the_output_empty(rollwork, tmp_path):
    """The first fails on the sample, and so never meets the generator."""
    files = ours.changed(
        ours.LARGEST, "validator.py", singlegen_py="raise SystemExit(1)", sample_2_in="1\n5\n"
    )
    ours.write(tmp_path / "problem", ours.changed(files, "generator.py"))
    ours.write(tmp_path, {"a.py": "print(0)", "b.py": ours.REFERENCE})
    status, said, complaint = rollwork("check", "--problem", "problem", "--json", "a.py", "b.py")
    assert (status, said, "singlegen.py" in complaint) == (2, "", True)
    assert rollwork("check", "--problem", "problem", "a.py")[0] == 1


def test_the_other_commands_know_a_collection_and_a_built_in_problem_wins(rollwork, collection):
    where = "--collection", "clone"
    listed = [line.split(None, 1) for line in rollwork("problems", *where)[1].splitlines()]
    assert [id for id, _ in listed[-3:]] == ["boj-7", "boj-10", "koi-2020-high-1"]
    assert (dict(listed)["boj-7"], dict(listed)["boj-14891"]) == (
        "<b>The largest</b>",
        "Baekjoon 14891 Gears",
    )
    made = rollwork("generate", "--problem", "boj-7", "--seed", 3, *where)[1]
    answer = rollwork("solve", "--problem", "boj-7", *where, stdin=made.encode())[1]
    assert int(answer) == max(map(int, made.split()[1:]))
    status, said, complaint = rollwork("solve", "--problem", "boj-7", *where, stdin=b"2\n1\n")
    assert (status, said, "n is 2, with 1 items" in complaint) == (2, "", True)


@pytest.mark.parametrize("seed", [-1, 2**32 - 1])
def test_a_generator_gets_a_seed_that_fits_an_int(rollwork, tmp_path, seed):
    files = {"correct.py": "print(1)", "generator.py": "import sys; print(sys.argv[1])"}
    ours.write(tmp_path / "echo", files)
    assert rollwork("generate", "--problem", "echo", f"--seed={seed}")[1] == f"{2**31 - 1}\n"


def test_what_compilers_and_editors_leave_in_the_folder_is_ignored(rollwork, collection):
    left = (
        "a.out correct generator.exe ._sample_1.in .sample_1.in.swp sample_1.in.bak testcases.zip"
    )
    ours.write(collection / "testcase/boj/7", dict.fromkeys(left.split(), "\x7fELF\0\0\1"))
    assert rollwork("check", "--problem", "clone/testcase/boj/7", "--tests", 3, "right.py")[0] == 0


def test_a_git_address_is_cloned(rollwork, collection, tmp_path):
    for command in "init", "add .", "-c user.name=a -c user.email=a@example.org commit -m all":
        subprocess.run(["git", *command.split()], cwd=collection, check=True, capture_output=True)
    cache = {"ROLLWORK_CACHE": str(tmp_path / "cache")}
    assert "boj-7" in rollwork("problems", "--collection", collection.as_uri(), env=cache)[1]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--problem boj-7", "or --collection"),
        ("--problem boj-8 --collection clone", "no problem 'boj-8' in the collection"),
        ("--problem boj-10 --collection clone", "cannot run: `correct.rs`"),
        ("--reference right.py", "expected either --problem, or --reference and --generator"),
        ("--reference right.py --generator missing.py", "missing.py: No such file"),
        ("--reference right.py --generator right.py", "problem's files. `right.py` crashed."),
    ],
)
def test_a_problem_that_cannot_be_checked_says_why_and_gives_no_verdict(
    rollwork, collection, options, said
):
    status, verdict, complaint = rollwork("check", *options.split(), "right.py")
    assert (status, verdict) == (2, "")
    assert said in complaint


def test_a_checker_that_crashes_on_one_output_leaves_the_rest_of_a_class_checked(
    rollwork, tmp_path
):
    checker = "import sys; sys.exit(int(open(sys.argv[2]).read()) != 7)"
    ours.write(tmp_path / "problem", ours.LARGEST | {"checker.py": checker})
    ours.write(tmp_path, {"a.py": "print('hello')", "b.py": ours.REFERENCE})
    command = "check", "--problem", "problem", "--tests", 3, "--json", "a.py", "b.py"
    odd, right = map(json.loads, rollwork(*command)[1].splitlines())
    assert odd["not_checked"].startswith("`checker.py` crashed. It was judging this solution")
    assert right["verdict"] == "passed"
    ours.write(tmp_path / "problem", {"sample_1.out": "seven", "checker.py": "1 // 0"})
    assert rollwork(*command)[:2] == (2, "")

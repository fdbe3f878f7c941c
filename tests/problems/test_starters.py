"""Each starter is run with a last step added, which prints the input that it has left unread.

A language's starters are compiled together, as one each would take a minute.
"""

import subprocess
import sys

import pytest

from rollwork.checking.runner import Job
from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS
from rollwork.problems.starters import starter
from tests.support.runners import wait_for

READING = [name for name, problem in PROBLEMS.items() if not problem.judge.method]
BEYOND = "777"


def run(*command, stdin="", folder=None):
    result = subprocess.run(command, input=stdin, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


def least(name):
    return PROBLEMS[name].format.write(next(iter(KITS[name].generator.edge_cases())))


def python(folder):
    rest = "\nimport sys; print('left', *globals().get('numbers', ()), sys.stdin.read())"
    return [
        [sys.executable, "-S", "-c", f"import os; os.environ['OUTPUT_PATH'] = 'out'\n{code}{rest}"]
        for code in (starter(name, "python") for name in READING)
    ]


def javascript(folder):
    rest = "console.log('left', ...(typeof lines == 'undefined' ? words : lines).slice(at))"
    return [["node", "-e", starter(name, "javascript") + rest] for name in READING]


def native(folder, language, compiler):
    rest = 'printf("left "); for (int c; (c = getchar()) != EOF;) putchar(c); return 0;'
    mains = [starter(name, language).replace("return 0;", rest) for name in READING]
    calls = "".join(f"if (count == {n + 1}) main{n}();" for n in range(len(mains)))
    source = "".join(main.replace("main(", f"main{n}(") for n, main in enumerate(mains))
    (folder / f"all.{language}").write_text(source + f"int main(int count, char **_) {{{calls}}}")
    run(compiler, f"all.{language}", "-o", "all", folder=folder)
    return [[folder / "all", *"x" * n] for n in range(len(mains))]


def java(folder):
    rest = 'System.out.print("left "); in.forEachRemaining(System.out::println);}}'
    files = []
    for n, name in enumerate(READING):
        (folder / f"p{n}").mkdir()
        files.append(f"p{n}/{PROBLEMS[name].judge.java_class}")
        code = starter(name, "java").removesuffix("}\n}\n")
        (folder / f"{files[-1]}.java").write_text(f"package p{n};{code}{rest}")
    run("javac", "-J-XX:TieredStopAtLevel=1", *(f"{file}.java" for file in files), folder=folder)
    return [["java", "-XX:TieredStopAtLevel=1", "-cp", ".", file] for file in files]


@pytest.mark.parametrize(
    "commands",
    [
        python,
        javascript,
        pytest.param(lambda at: native(at, "c", "cc"), id="c", marks=pytest.mark.compilers),
        pytest.param(lambda at: native(at, "cpp", "g++"), id="cpp", marks=pytest.mark.compilers),
        pytest.param(java, marks=pytest.mark.compilers),
    ],
)
def test_a_starter_reads_all_of_the_least_and_largest_input_and_no_more(commands, tmp_path):
    for name, command in zip(READING, commands(tmp_path), strict=True):
        largest = KITS[name].generate(1, largest=True)
        # A format without a layout may go on until the input ends.
        beyond = [BEYOND] if PROBLEMS[name].format.layout.parts else []
        for text in least(name), largest if len(largest) < 200_000 else KITS[name].generate(1):
            output = run(*command, stdin=text + "".join(beyond), folder=tmp_path)
            assert output.split() == ["left", *beyond], name


@pytest.mark.parametrize(
    ("name", "file_name"),
    [
        pytest.param(name, f"Solution.{suffix}", marks=[pytest.mark.compilers] * is_compiled)
        for name in PROBLEMS
        for suffix, is_compiled in {"py": 0, "js": 0, "c": 1, "cpp": 1, "java": 1}.items()
        if not (is_compiled and name in READING)
    ],
)
def test_a_starter_does_not_crash_when_it_is_run_as_its_judge_would(name, file_name):
    """The compiled ones that read their input are left to the test above, which is quicker."""
    problem, language = PROBLEMS[name], by_suffix(file_name)
    jobs = [Job(text, 20, 100_000) for text in (least(name), problem.examples[0].text)]
    with local_host(problem.judge) as host:
        runner = language.command(Solution(problem, starter(name, language.id), file_name), host)
        for job in jobs:
            (outcome,) = wait_for(runner.run([job]))
            assert (outcome.failure, outcome.stderr) == (None, "")

"""A problem as files, in testcase.ac's layout."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rollwork.checking.task import ProblemError
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.unsupported import unsupported_by_suffix
from rollwork.problems.judges import BAEKJOON, Judge
from rollwork.sentences import listed, tr, verbatim

METADATA = "metadata.yaml"
TESTLIB = "testlib.h"

_ANY_JUDGE = Judge(tr("The judge"), java_class="")
_HEADERS = ".h", ".hpp"
_PROGRAMS = "correct", "generator", "singlegen", "validator.", "checker."
_INPUT = re.compile(r".+\.in(\.txt|\.\d\w*)?|testcase([^.]*|.*\.txt)")
_ANSWER = re.compile(r".+\.out(\.txt|\.\d\w*)?")
_LONGEST_LIMIT = 60


class File(NamedTuple):
    name: str
    text: str


class Metadata(NamedTuple):
    """All of it is someone else's text."""

    title: str = ""
    link: str = ""
    """The statement's address, if it is one that a browser may safely follow."""
    seconds: float | None = None
    authors: Mapping[str, str] = {}
    """By file."""
    has_several_answers: bool = False
    is_output_only: bool = False


class FileProblem(NamedTuple):
    id: str
    metadata: Metadata = Metadata()
    references: Sequence[File] = ()
    """The first that compiles is used."""
    generators: Sequence[File] = ()
    single_generators: Sequence[File] = ()
    """Each prints one fixed input."""
    inputs: Sequence[File] = ()
    """The samples first."""
    answers: Mapping[str, File] = {}
    """By the name of their input or single generator."""
    validator: File | None = None
    checker: File | None = None
    headers: Mapping[str, str] = {}

    @property
    def judge(self) -> Judge:
        return BAEKJOON if self.id.startswith("boj-") else _ANY_JUDGE


def wanted(names: Collection[str]) -> list[str]:
    """The files that have a part in a problem. A working folder also holds what compilers and
    editors leave, which must be neither read nor taken for a test."""

    def has_a_part(name: str) -> bool:
        if name.startswith(_PROGRAMS) and _is_code(name):
            return True
        is_answer = _ANSWER.fullmatch(name) and (name != "a.out" or "a.in" in names)
        return bool(is_answer) or is_input(name) or name == METADATA or name.endswith(_HEADERS)

    return [name for name in names if not name.startswith(".") and has_a_part(name)]


def problem_of(id: str, files: Mapping[str, str]) -> FileProblem:
    """`files` has the texts of one folder by their names, and `testlib.h` if there is one."""
    every = [File(name, files[name]) for name in sorted(files, key=in_natural_order)]

    def programs(start: str) -> list[File]:
        return [file for file in every if file.name.startswith(start) and by_suffix(file.name)]

    inputs = [File(name, tidied(text)) for name, text in every if is_input(name)]
    singles = programs("singlegen")
    named = {
        file.name: file.name.replace(".in", ".out", 1) for file in inputs if ".in" in file.name
    }
    named |= {file.name: f"{file.name}.out" for file in singles}
    problem = FileProblem(
        id,
        metadata_of(files.get(METADATA, "")),
        programs("correct"),
        programs("generator"),
        singles,
        sorted(inputs, key=lambda file: not file.name.startswith("sample")),
        {given: File(name, files[name]) for given, name in named.items() if name in files},
        next(iter(programs("validator.")), None),
        next(iter(programs("checker.")), None),
        {name: text for name, text in every if name.endswith(_HEADERS)},
    )
    foreign = [name for name in files if name.startswith("correct") and _is_code(name)]
    if foreign and not problem.references and not problem.answers:
        raise ProblemError(
            tr(
                "The only reference is in a language that Rollwork cannot run: {files}. Bring one "
                "in Python, C, C++, Java or JavaScript.",
                files=listed(verbatim(f"`{name}`") for name in foreign),
            )
        )
    return problem


def metadata_of(text: str) -> Metadata:
    if not text.strip():
        return Metadata()
    import yaml  # Here, as the page fetches it only for a problem that has this file.

    try:
        fields: Any = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 1
        message = tr(
            "`{file}` cannot be read: line {line} is not valid YAML.", file=METADATA, line=line
        )
        raise ProblemError(message) from None
    if not isinstance(fields, dict):
        raise ProblemError(tr("`{file}` should hold lines such as `title: A+B`.", file=METADATA))
    limit, authors = fields.get("timeLimitMs"), fields.get("authors")
    # The collection has 0 where the limit is not known.
    if limit is not None and (type(limit) not in (int, float) or not limit >= 0):
        message = tr("In `{file}`, `timeLimitMs` should be a number above 0.", file=METADATA)
        raise ProblemError(message)
    link = _text(fields.get("externalLink"))
    return Metadata(
        _text(fields.get("title")),
        link if re.match("https?://", link) else "",
        min(limit / 1000, _LONGEST_LIMIT) if limit else None,
        {_text(k): _text(v) for k, v in authors.items()} if isinstance(authors, dict) else {},
        fields.get("isSpecialJudge") is True,
        fields.get("outputOnly") is True,
    )


def tidied(input: str) -> str:
    """As a judge sends it: Unix line ends, no trailing spaces, and one final newline."""
    return re.sub(r"[ \t\r]+\n", "\n", input.removeprefix("\ufeff") + "\n").rstrip("\n") + "\n"


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def is_input(name: str) -> bool:
    return bool(_INPUT.fullmatch(name)) and not _ANSWER.fullmatch(name)


def _is_code(name: str) -> bool:
    return bool(by_suffix(name) or unsupported_by_suffix(name))


def in_natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name)

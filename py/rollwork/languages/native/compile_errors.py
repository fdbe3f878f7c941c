"""A compiler's refusal, with its line and what a learner needs to know besides."""

import re
from collections.abc import Iterator

from rollwork.checking.runner import Outcome
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.native.source import Unit
from rollwork.languages.scanning import code_only, line_at
from rollwork.sentences import Sentence, tr

_ERROR = re.compile(r"^(\S*?):(\d+):(?:\d+:)? (?:fatal )?error\b", re.M)
_COMPLAINT = re.compile(r"^.*(?:error: |undefined reference).*|^ +\"_\w+\", referenced", re.M)
_INCLUDE = r"#\s*include\s*[<\"]((?i:{})\.h)[>\"]"
_TURBO = _INCLUDE.format("iostream|fstream|iomanip")
_WINDOWS_HEADER = _INCLUDE.format("conio|windows|stdafx|pch|tchar|intrin|crtdbg|io|process")
_SECURE = (
    r"\b((?:[fs]?scanf|[fs]?printf|strn?cpy|strn?cat|strtok|mem(?:cpy|move)|f(?:re)?open|gets)_s)\b"
)
_WINDOWS_NAME = (
    r"\b(__int(?:8|16|32|64)|_?getche?|_?itoa|_?strrev|_?stricmp|_countof|__m(?:ax|in)"
    r"|_tmain|Sleep)\b"
)
_UTHASH = r"\b(UT_hash_handle|uthash\.h|HASH_(?:ADD|FIND)\w*)\b"


def compile_error(
    solution: Solution, unit: Unit, said: str, doubt: Sentence | None = None
) -> CompileError:
    """`doubt` says that the compiler may be at fault, and is told if nothing else explains it."""
    said = said.replace(f"./{unit.name}", unit.name)
    said = re.sub(rf"^In file included from {unit.root}:\d+:\n", "", said, flags=re.M)
    errors = _ERROR.findall(said)
    line = next((int(number) for file, number in errors if file == unit.name), None)
    if line is None and (inside := re.search(rf"{unit.name}:(\d+):.*(required|requested)", said)):
        line = int(inside[1])
    note = doubt
    if known := min(_known_causes(unit, said), default=None):
        line, note = known
    elif unit.is_harnessed and errors and errors[0][0] == unit.root:
        note = tr(
            "LeetCode calls `{method}` with the board, and needs an `int` back. Keep the name and "
            "the parameters as they are in its starting code.",
            method=solution.problem.judge.method,
        )
    said = said.replace(unit.name, solution.file_name)
    return CompileError(Outcome("", said, line=line, notes=(note,) if note else ()))


def _known_causes(unit: Unit, said: str) -> Iterator[tuple[int, Sentence]]:
    """Only a name that the compiler complains of counts: an `#ifdef` may hide the others."""
    code, complaints = code_only(unit.source), "\n".join(_COMPLAINT.findall(said))

    def uses(pattern: str) -> Iterator[tuple[int, str]]:
        for found in re.finditer(pattern, unit.source):
            is_named = re.search(rf"(?<![a-z]){re.escape(found[1])}\b", complaints)
            if is_named and code[found.start()] != " ":
                yield line_at(code, found.start()), found[1]

    for line, header in uses(_TURBO):
        note = tr(
            "`{header}` belongs to old compilers such as Turbo C++, and judges do not have it. In "
            "standard C++, write `#include <iostream>` and `using namespace std;`.",
            header=header,
        )
        yield line, note
    for line, header in uses(_WINDOWS_HEADER):
        note = tr(
            "This code is written for a Windows compiler such as Visual C++. The judge runs Linux "
            "and has no `{header}`, so remove that line and whatever needs it.",
            header=header,
        )
        yield line, note
    for line, name in uses(_SECURE):
        note = tr(
            "This code is written for Visual C++. The judge’s compiler has no `{name}`, so use "
            "`{standard}`, which takes other arguments in some cases.",
            name=name,
            standard=name.removesuffix("_s"),
        )
        yield line, note
    for line, name in uses(_WINDOWS_NAME):
        note = tr(
            "This code is written for a Windows compiler such as Visual C++. The judge’s compiler "
            "has no `{name}`, so use standard C or C++ in its place.",
            name=name,
        )
        yield line, note
    for line, _ in uses(_UTHASH) if unit.is_harnessed else ():
        note = tr(
            "LeetCode provides the library uthash, but it is missing here, so this may not be your "
            "mistake. To check this code, install `uthash.h` and use Rollwork’s command line."
        )
        yield line, note

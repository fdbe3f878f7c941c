"""From a C or C++ solution to the files that a compiler is given."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from rollwork.checking.runner import Outcome
from rollwork.languages.base import CompileError, Solution
from rollwork.languages.scanning import code_only, line_at
from rollwork.sentences import Sentence, tr

Suffix = Literal["c", "cpp"]

HERE = Path(__file__).parent

_MAIN = re.compile(r"\bmain\s*\(")
_VOID_MAIN = re.compile(r"\bvoid\s+main\s*\(\s*(?:void\s*)?(\))?")
_UNTYPED_MAIN = re.compile(r"(?:\A|[;}]|^[ \t]*#.*$)\s*(?=main\s*\()", re.M)
_TURBO = re.compile(r"#\s*include\s*<((?:iostream|fstream|iomanip|conio)\.h)>")
_ERROR = re.compile(r"^(\S*?):(\d+):(?:\d+:)? (?:fatal )?error\b", re.M)


class Unit(NamedTuple):
    """The solution keeps a file to itself, so that every message has the user's own lines."""

    suffix: Suffix
    source: str
    before: str = ""
    after: str = ""
    is_harnessed: bool = False

    @property
    def name(self) -> str:
        return f"solution.{self.suffix}"

    @property
    def root(self) -> str:
        """The file to compile."""
        return f"judge.{self.suffix}"

    def files(self) -> dict[str, str]:
        root = f'{self.before}\n#include "{self.name}"\n{self.after}\n'
        return {self.name: self.source, self.root: root}


def unit_of(solution: Solution, suffix: Suffix) -> Unit:
    source = re.sub(r"\r\n?", "\n", solution.source.removeprefix("\ufeff"))
    code = code_only(source)
    if suffix == "cpp" and (untyped := _UNTYPED_MAIN.search(code)):  # Only GCC lets that pass.
        source = f"{source[: untyped.end()]}int {source[untyped.end() :]}"
    judge = solution.problem.judge
    before = "".join(f"#define {macro} 1\n" for macro in judge.macros)
    after = ""
    is_as_posed = rf"\bSolution\b[\s\S]*\b{judge.method}\b|\b{judge.method}\s*\(\s*int\s*\*\s*\*"
    if judge.method and (re.search(is_as_posed, code) or not _MAIN.search(code)):
        harness = (HERE / "leetcode.h").read_text(encoding="utf-8")
        start, _, after = harness.replace("METHOD", judge.method).partition("/* The solution. */")
        return Unit(suffix, source, before + start, after, is_harnessed=True)
    if void := _VOID_MAIN.search(code):
        # As it stands, its exit status would be whatever was left in a register.
        before += "#define main rollwork_main\n"
        call = "rollwork_main()" if void[1] else "rollwork_main(count, words)"
        after = f"#undef main\nint main(int count, char **words) {{ {call}; return 0; }}"
    return Unit(suffix, source, before, after)


def compile_error(solution: Solution, unit: Unit, said: str, *notes: Sentence) -> CompileError:
    said = said.replace(f"./{unit.name}", unit.name)
    said = re.sub(rf"^In file included from {unit.root}:\d+:\n", "", said, flags=re.M)
    errors = _ERROR.findall(said)
    line = next((int(number) for file, number in errors if file == unit.name), None)
    if line is None and (inside := re.search(rf"{unit.name}:(\d+):.*(required|requested)", said)):
        line = int(inside[1])
    code = code_only(unit.source)
    if (turbo := _TURBO.search(code)) and turbo[1] in said:
        line = line_at(code, turbo.start())
        note = tr(
            "`{header}` belongs to old compilers such as Turbo C++, and judges do not have it. In "
            "standard C++, write `#include <iostream>` and `using namespace std;`.",
            header=turbo[1],
        )
        notes = (*notes, note)
    elif unit.is_harnessed and errors and errors[0][0] == unit.root:
        method = solution.problem.judge.method
        note = tr("LeetCode calls `{method}` with a board, and needs an `int`.", method=method)
        notes = (*notes, note)
    said = said.replace(unit.name, solution.file_name)
    return CompileError(Outcome("", said, line=line, notes=notes))

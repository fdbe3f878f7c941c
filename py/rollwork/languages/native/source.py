"""From a C or C++ solution to the files that a compiler is given."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from rollwork.languages.base import Solution
from rollwork.languages.native.subscripts import INPUT_CHECK, with_input_checked
from rollwork.languages.scanning import code_only

Suffix = Literal["c", "cpp"]

HERE = Path(__file__).parent

_MAIN = re.compile(r"\bmain\s*\(")
_VOID_MAIN = re.compile(r"\bvoid\s+main\s*\(\s*(?:void\s*)?(\))?")
_UNTYPED_MAIN = re.compile(r"(?:\A|[;}]|^[ \t]*#.*$)\s*(?=main\s*\()", re.M)


class Unit(NamedTuple):
    """The solution keeps a file to itself, so that every message has the user's own lines."""

    suffix: Suffix
    source: str
    before: str = ""
    after: str = ""
    is_harnessed: bool = False
    written: str | None = None
    """The source before any rewriting that it can do without, if there has been some."""
    headers: tuple[tuple[str, str], ...] = ()
    is_light: bool = False

    def rewritten(self, source: str) -> "Unit":
        if source == self.source:
            return self
        return self._replace(source=source, written=self.written or self.source)

    def as_written(self) -> "Unit":
        """Our rewriting must neither cause a compile error nor show in one."""
        return self._replace(source=self.written or self.source, written=None)

    @property
    def name(self) -> str:
        return f"solution.{self.suffix}"

    @property
    def root(self) -> str:
        """The file to compile."""
        return f"judge.{self.suffix}"

    def files(self) -> dict[str, str]:
        root = f'{self.before}\n#include "{self.name}"\n{self.after}\n'
        return {**dict(self.headers), self.name: self.source, self.root: root}


def unit_of(solution: Solution, suffix: Suffix) -> Unit:
    source = re.sub(r"\r\n?", "\n", solution.source.removeprefix("\ufeff"))
    code = code_only(source)
    if suffix == "cpp" and (untyped := _UNTYPED_MAIN.search(code)):  # Only GCC lets that pass.
        source = f"{source[: untyped.end()]}int {source[untyped.end() :]}"
    judge = solution.problem.judge
    before = "".join(f"#define {macro} 1\n" for macro in judge.macros)
    after, headers = "", tuple((name, _lightened(text)) for name, text in solution.headers.items())
    if solution.is_light:
        return Unit(suffix, source, before + solution.prelude, headers=headers, is_light=True)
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
    unit = Unit(suffix, source, before + INPUT_CHECK, after, headers=headers)
    return unit.rewritten(with_input_checked(source))


def _lightened(header: str) -> str:
    """The page's compiler would write out all 16 MB of testlib's buffer, and seem to hang."""
    return header.replace("__testlib_format_buffer[16777216]", "__testlib_format_buffer[1048576]")

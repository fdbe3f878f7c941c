"""From a JavaScript solution to the script that Node and the page both run.

The script's value is a function of `require`, `module`, `exports`, `__filename` and `__dirname`,
as a module's is. It expects a global function `$tick(line)`. Every line keeps its number.
"""

import re
from pathlib import Path

from rollwork.languages.base import Solution
from rollwork.languages.scanning import closing, code_only, line_at

HERE = Path(__file__).parent

_PARAMETERS = "require, module, exports, __filename, __dirname"
_IMPORT = re.compile(r"""^[ \t]*import\b\s*([\w$\s,*{}]+?)\s*from\s*(['"].*?['"])""", re.M)
_EXPORT = re.compile(r"^[ \t]*export\s+(?:default\b)?", re.M)
_LOOP = re.compile(r"(?<![.\w$])(while|for)\s*\(")
_BODY = re.compile(r"\s*\{")


def lines_of(solution: Solution) -> list[str]:
    return re.split(r"\r\n?|[\n\u2028\u2029]", solution.source.removeprefix("\ufeff"))


def method_of(solution: Solution) -> str:
    """The function for the harness to call, unless the solution is a whole program instead."""
    method, code = solution.problem.judge.method, code_only(solution.source)
    return method if method in code or not re.search(r"\b(?:require|process)\b", code) else ""


def script_of(solution: Solution) -> str:
    source = re.sub(r"\A#!.*", "", "\n".join(lines_of(solution)))
    source, imports = _IMPORT.subn(_as_require, source)
    source = _with_ticks(_EXPORT.sub(lambda found: "\n" * found[0].count("\n"), source))
    if method := method_of(solution):
        harness = (HERE / "leetcode.js").read_text(encoding="utf-8").replace("METHOD", method)
        found = f'typeof {method} === "function" ? {method} : undefined'
        module = f"function ({_PARAMETERS}) {{{source}\n;return {found}}}"
        # The harness comes second, so that it moves no line.
        return f"[{module},\n{harness}].reduce((module, harness) => harness(module))"
    # A module that imports may also await at its top level.
    return f"({'async ' * bool(imports)}function ({_PARAMETERS}) {{{source}\n}})"


def _as_require(found: re.Match[str]) -> str:
    names = re.sub(r"\bas\b", ":", re.sub(r"\*\s*as\b", "", found[1]))
    each = re.findall(r"\{[^}]*\}|[\w$]+", " ".join(names.split()))
    bindings = ", ".join(f"{name} = require({found[2]})" for name in each)
    return f"const {bindings};" + "\n" * found[0].count("\n")


def _with_ticks(source: str) -> str:
    """Each turn of a loop tells its line, since nothing outside can ask a busy script for it."""
    code = code_only(source)
    ticks = []
    for loop in _LOOP.finditer(code):
        tick = f"$tick({line_at(code, loop.start())})"
        if loop[1] == "while":
            ticks.append((loop.end(), f"{tick},"))
        elif (end := closing(code, loop.end() - 1)) and (body := _BODY.match(code, end + 1)):
            ticks.append((body.end(), f"{tick};"))
    for position, tick in sorted(ticks, reverse=True):
        source = source[:position] + tick + source[position:]
    return source

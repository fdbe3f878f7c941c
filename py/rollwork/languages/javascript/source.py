"""From a JavaScript solution to the script that Node and the page both run.

The script's value is a function of `require`, `module`, `exports`, `__filename` and `__dirname`,
as a module's is. It expects a global function `$tick(line)`. Every line keeps its number.
"""

import re
from pathlib import Path

from rollwork.languages.base import Solution
from rollwork.languages.javascript.es_modules import as_function_body
from rollwork.languages.scanning import closing, code_only, line_at

HERE = Path(__file__).parent

_PARAMETERS = "require, module, exports, __filename, __dirname"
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
    around, source, is_module = as_function_body(source)
    source = _with_ticks(source)
    method = method_of(solution)
    if method:
        source += f'\n;return typeof {method} === "function" ? {method} : undefined'
    # A module may await at its top level, and may declare a `require` or `__dirname` of its own.
    awaits = "async " * (not method and bool(re.search(r"\bawait\b", code_only(source))))
    strict = '"use strict";' * (is_module and not method)
    script = f"function ({_PARAMETERS}) {{{around}return ({awaits}() => {{{strict}{source}\n}})()}}"
    if not method:
        return f"({script})"
    harness = (HERE / "leetcode.js").read_text(encoding="utf-8").replace("METHOD", method)
    # The harness comes second, so that it moves no line.
    return f"[{script},\n{harness}].reduce((module, harness) => harness(module))"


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

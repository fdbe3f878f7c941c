"""Generators, validators and checkers in C and C++, most of which use testlib."""

import re

from rollwork.languages.base import Solution
from rollwork.languages.native.source import HERE
from rollwork.languages.scanning import code_only
from rollwork.languages.tools import MOST_DRAWS

_MAIN = re.compile(
    r"\bmain\s*\(\s*(?:void\s*)?(?:(\))|\w+\s+(\w+)\s*,[^)]*?(\w+)\s*(?:\[\s*\]\s*)?\))\s*\{"
)
_DRAWING = {
    "int next(int n) {": "return (int) rollwork_draw(n, natural(n)); } int natural(int n) {",
    "long long next(long long n) {": (
        "return rollwork_draw(n, natural(n)); } long long natural(long long n) {"
    ),
    "double next() {": (
        "const long long n = 1LL << 53; return (double) rollwork_draw(n, natural() * n) / n; } "
        "double natural() {"
    ),
}
"""All that testlib's `rnd` gives is made by these three. In another version of it that lacks them,
no draws are seen."""


def with_draws_seen(testlib: str) -> str:
    for head, body in _DRAWING.items():
        testlib = testlib.replace(f"    {head}", f"    {head} {body}", 1)
    return testlib


def as_tool(program: Solution) -> Solution:
    """Every line keeps its number."""
    source, headers = program.source, dict(program.headers)
    if main := _MAIN.search(code_only(source)):
        start = "rollwork_read_request();"
        if not main[1]:
            start += (
                f"{main[2]} = rollwork_count; {main[3]} = (__typeof__({main[3]})) rollwork_words;"
            )
        source = source[: main.end()] + start + source[main.end() :]
    if testlib := headers.get("testlib.h"):
        headers["testlib.h"] = with_draws_seen(testlib)
    prelude = (HERE / "tool.h").read_text(encoding="utf-8").replace("MOST_DRAWS", str(MOST_DRAWS))
    return program._replace(source=source, headers=headers, prelude=prelude)

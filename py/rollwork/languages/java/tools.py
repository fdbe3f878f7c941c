"""Generators in Java."""

import re

from rollwork.languages.base import Solution
from rollwork.languages.scanning import code_only

_MAIN = re.compile(r"\bvoid\s+main\s*\(\s*(final\s)?[^)]*?(\w+)\s*(?:\[\s*\]\s*)?\)[^{;]*\{")


def as_tool(program: Solution) -> Solution:
    """It gets its arguments, but no files, and its draws are not seen."""
    source = program.source
    if not (main := _MAIN.search(code_only(source))):
        return program
    given = f'String[] {main[2]} = new java.util.Scanner(System.in).nextLine().split(" ");'
    head = f"{source[: main.start(2)]}rollwork${source[main.end(2) : main.end()]}"
    return program._replace(source=head + given + source[main.end() :])

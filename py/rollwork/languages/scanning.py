"""Finding things in source that has C's comments and strings."""

import re

_NOT_CODE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`"""
    r"""|(?<=\()/(?:\\.|[^/\\\n])+/"""  # JavaScript's split(/'/)
)


def code_only(source: str) -> str:
    """The source with spaces in place of comments and strings. Everything keeps its position."""
    return _NOT_CODE.sub(lambda found: re.sub(r".", " ", found[0]), source)


def line_at(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def closing(code: str, opening: int) -> int | None:
    """The position of the parenthesis that closes the one at `opening`."""
    depth = 0
    for found in re.compile(r"[()]").finditer(code, opening):
        depth += 1 if found[0] == "(" else -1
        if not depth:
            return found.start()
    return None

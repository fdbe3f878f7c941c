"""The lines of a program in which a slip may be planted: its rules, not its reading of input."""

import re
from itertools import takewhile

from rollwork.languages.base import LanguageId

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_NOT_CODE_IN_PYTHON = re.compile(rf"""\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|#.*|{_STRING}""")
_NOT_CODE = re.compile(
    rf"/\*[\s\S]*?\*/|//.*|`[^`]*`|{_STRING}"
    r"|(?<=\w)<[\w ,:<>\[\]]*>(?= *[\w(\[&;])"  # The arguments of a type: vector<int>.
)
_READS = re.compile(
    r"\b(cin|scanf|gets|fgets|getchar|getline|stdin|\w*input\w*|read\w*|nextToken|parseInt|split)\b"
    r"|\.next\w*\(|\.charAt\(\w+\) *- |Scanner|Reader|Tokenizer",
    re.IGNORECASE,
)
_IS_NO_RULE = re.compile(
    r"\s*(#|(import|from|package|using|typedef|def|class|case|global)\b)"
    r"|.*\b(sync_with_stdio|tie|setrecursionlimit|require|exit|[cm]alloc|free)\("
    r"|\s*((public|private|static|const) )*(int|char|bool|boolean|long|void|function)\b[^=]*$"
)
_LOOP = re.compile(r"\s*(for|while|rep)\b", re.IGNORECASE)
_PUTS_AWAY = re.compile(r"\s*[\w.]+(\[.*\] *=[^=]|(\[.*\])?\.(append|add|put|push\w*)\()")
_NOTHING = re.compile(r"[\s{}]*$")


def code_only(source: str, language: LanguageId) -> list[str]:
    """Its lines, with comments and strings blanked out and every column kept."""
    pattern = _NOT_CODE_IN_PYTHON if language == "python" else _NOT_CODE
    return pattern.sub(lambda found: re.sub(r".", " ", found[0]), source).split("\n")


def logic_lines(code: list[str]) -> list[int]:
    """Indexes into what `code_only` gave."""
    filled = [index for index, line in enumerate(code) if not _NOTHING.match(line)]
    lines = [code[index] for index in filled]
    return [
        index
        for place, index in enumerate(filled)
        if not _IS_NO_RULE.match(code[index]) and not _takes_in_input(lines, place)
    ]


def _takes_in_input(lines: list[str], place: int) -> bool:
    """It reads, or is a loop around reading, or puts away what the line before it read."""
    line = lines[place]
    related = [line]
    if _LOOP.match(line):
        related += takewhile(lambda inner: _indent(inner) > _indent(line), lines[place + 1 :])
    elif place and _PUTS_AWAY.match(line):
        related.append(lines[place - 1])
    return any(map(_READS.search, related))


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())

"""The one-line slips that could be made in a program, by kind. Many will not compile or will
change nothing: `planting` finds out."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rollwork.languages.base import LanguageId
from tools.published.logic_lines import code_only, logic_lines

Edit = tuple[int, int, str]
"""The columns from and to, and what replaces them."""

_NEARBY = 8
"""A wrong index or variable is one that the author wrote in so many lines before."""

_KEYWORDS = (
    "if|elif|else|for|while|switch|return|in|and|or|not|new|this|self|true|false|True|False|None"
    "|null|break|continue|int|char|long|bool|boolean|void|auto|let|var|const|static|cout|endl|std"
)
_TYPES = r"int|char|long|bool|boolean|double|auto|let|var|const|new|for|[A-Z][a-z]\w+"
_NAME = rf"\b(?!(?:{_KEYWORDS})\b)[^\W\d]\w*\b"
_NUMBER = r"(?<![\w.])\d+(?![\w.])"
_ITEM = r"-?[\w.]+(?:\[[\w +-]+\])*"
_VARIABLE = re.compile(rf"(\.|->)?({_NAME})(?! *[(.])((?:\[[^][]*\])*)")
_DECLARED = re.compile(rf"\b(?:{_TYPES})(?:\[\])*[ *&]+$")
_SIZED = re.compile(r"\b(int|char|long|bool|boolean)\b[\w ,*\[\]]*$")
_COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
_COMPARISONS |= {"===": "!==", "!==": "===", "&&": "||", "||": "&&", "and": "or", "or": "and"}


class Slip(NamedTuple):
    kind: str
    line: int
    text: str
    """What the line becomes."""

    def made_in(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.text
        return "\n".join(lines)


def _index(line: str, nearby: str) -> Iterator[Edit]:
    used = sorted(set(re.findall(r"\[(\d)\]", nearby)))
    for found in re.finditer(r"(?<=[\w\]]\[)\d(?=\])", line):
        if not _SIZED.search(line[: found.start()]):
            yield from ((*found.span(), other) for other in used)
    for found in re.finditer(r"(?<=\w) *[+-] *1(?=\])", line):
        yield *found.span(), ""


def _swap(line: str, nearby: str) -> Iterator[Edit]:
    pairs = r"(?<=\[)(?=(([\w +-]+)(\]\[)([\w +-]+))\])"
    items = rf"(?<![\w.\]-])(?=(({_ITEM})(, *)({_ITEM})) *(?:[,)\]}};=]|$))"
    for found in (*re.finditer(pairs, line), *re.finditer(items, line)):
        yield *found.span(1), found[4] + found[3] + found[2]


def _table(line: str, nearby: str) -> Iterator[Edit]:
    for table in re.finditer(r"(?<!\w)[\[({] *-?\d+(?: *, *-?\d+)+ *[\])}]", line):
        entries = list(re.finditer(r"-?\d+", table[0]))
        for entry in entries:
            start, end = (table.start() + column for column in entry.span())
            yield from ((start, end, other) for other in sorted({each[0] for each in entries}))


def _comparison(line: str, nearby: str) -> Iterator[Edit]:
    for found in re.finditer(r"[-<>=!&|]+|\b(?:and|or)\b", line):
        if found[0] in _COMPARISONS:
            yield *found.span(), _COMPARISONS[found[0]]


def _bound(line: str, nearby: str) -> Iterator[Edit]:
    before = r"(?:(?<![<>-])[<>]=?|[=!]=|%|\brange\((?:[^()]*,)?|\bfor *\([\w ]+=) *"
    for found in re.finditer(rf"{before}({_NUMBER})", line):
        yield from _off_by_one(found)
    for found in re.finditer(rf"{before}{_NAME}( *[+-] *1\b)", line):
        yield *found.span(1), ""


def _sign(line: str, nearby: str) -> Iterator[Edit]:
    # A loop that counts the wrong way hangs or crashes, and gives no answer at all.
    for found in re.finditer(r"\+\+|--|[+-](?!>)", line):
        if len(found[0]) == 2 and re.match(r"\s*for\b", line):
            continue
        is_unary = len(found[0]) == 1 and not re.search(r"[\w)\]] *$", line[: found.start()])
        yield *found.span(), "" if is_unary else found[0].translate(str.maketrans("+-", "-+"))


def _variable(line: str, nearby: str) -> Iterator[Edit]:
    def shape(use: re.Match[str]) -> tuple[bool, int, bool]:
        """It stands in for the type."""
        is_container = re.search(rf"\b{use[2]}[\[.]", nearby) is not None
        return bool(use[1]), use[3].count("["), is_container

    others = {(use[2], shape(use)) for use in _VARIABLE.finditer(nearby)}
    for found in _VARIABLE.finditer(line):
        if not _DECLARED.search(line[: found.start()]):
            alike = [name for name, other in others if other == shape(found)]
            yield from ((*found.span(2), name) for name in sorted(alike))


def _argument(line: str, nearby: str) -> Iterator[Edit]:
    for call in re.finditer(rf"(?!range|print){_NAME}\(([^()]+)\)", line):
        start, end = call.span(1)
        for found in re.compile(rf"(?<=[(, ])({_NUMBER})").finditer(line, start, end):
            yield from _off_by_one(found)
        for found in re.compile(r"(?<=\w) *(?:[+-]|\* *-) *1 *(?=,|$)").finditer(line, start, end):
            yield *found.span(), ""
        yield from (edit for edit in _variable(line, nearby) if start <= edit[0] < end)


def _off_by_one(found: re.Match[str]) -> Iterator[Edit]:
    number = int(found[1])
    return ((*found.span(1), str(other)) for other in (number - 1, number + 1) if other >= 0)


KINDS: dict[str, Callable[[str, str], Iterator[Edit]]] = {
    "index": _index,
    "swap": _swap,
    "table": _table,
    "comparison": _comparison,
    "bound": _bound,
    "sign": _sign,
    "variable": _variable,
    "argument": _argument,
}


def possible_slips(source: str, language: LanguageId) -> Iterator[Slip]:
    lines, code = source.split("\n"), code_only(source, language)
    logic = logic_lines(code)
    for index in logic:
        line = lines[index]
        nearby = "\n".join(code[other] for other in logic if 0 <= index - other <= _NEARBY)
        for kind, edits in KINDS.items():
            for start, end, text in edits(code[index], nearby):
                if text != line[start:end]:
                    yield Slip(kind, index + 1, line[:start] + text + line[end:])

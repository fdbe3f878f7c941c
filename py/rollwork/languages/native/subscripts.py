"""Expressions such as `map[x][y]` in a solution's source, and whether each is written to.

A compiler's check of an index gives a line and a column, but not whether it was a read or a write.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rollwork.languages.scanning import closing, code_only

_NAME = re.compile(r"(?<![\w.])(?:::)?[^\W\d]\w*(?:(?:\.|->|::)\w+)*\s*(?=\[)")
_NEXT_PART = re.compile(r"\s*(\[)|\.\w+")
_WRITTEN_BEFORE = re.compile(
    r"(?:\+\+|--|\brollwork_input\(|\bcin\b[^;]*>>|scanf\s*\([^;)]*,\s*&?"
    r"|\bswap\s*\((?:[^;()]*,)?)\s*$"
)
_WRITTEN_AFTER = re.compile(
    r"\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)"
    r"|(?:(?<=\.push)|(?<=_back)|(?<=_front)|(?<=\.insert)|(?<=\.emplace)|(?<=\.clear))\s*\("
)
_READING = re.compile(r"(?:[;{})]|\belse)\s*(?:std::)?(scanf|cin)\b([^;{}]*)(?=;)")
"""A whole statement. One in a condition may meet the end of the input, and then writes nothing."""
_TARGET = {"scanf": (r",\s*(&\s*)$", r"\s*[,)]"), "cin": (r">>\s*()$", r"\s*(?:>>|,|$)")}
_SIDE_EFFECT = re.compile(r"\+\+|--|=|\w\s*\(|\n")

INPUT_CHECK = """#ifdef __cplusplus
template <class Item> static inline void rollwork_input(Item) {}
#else
static __inline__ void rollwork_input(_Bool item) {}
#endif
"""


class Subscript(NamedTuple):
    text: str
    is_written: bool


def subscripts_in(line: str, column: int | None = None) -> list[Subscript]:
    """With a column, which counts bytes from 1, only the innermost one that covers it."""
    code = code_only(line)
    spans = list(_spans(code))
    if column is not None:
        at = len(line.encode(errors="replace")[: column - 1].decode(errors="ignore"))
        spans = [(start, end) for start, end in spans if start <= at < end][-1:]
    return [
        Subscript(
            re.sub(r" ::|^::", "", line[start:end]),  # The page puts that before `map`.
            bool(_WRITTEN_BEFORE.search(code[:start]) or _WRITTEN_AFTER.match(code, end)),
        )
        for start, end in spans
    ]


def with_input_checked(source: str) -> str:
    """Compilers let `&a[n]` and `cin >> a[n]` go one past the end, where an array that is too small
    first overflows. So each such item is also read, by `INPUT_CHECK`. Lines stay in place."""
    for statement in reversed(list(_READING.finditer(code_only(source)))):
        (before, after), code, offset = _TARGET[statement[1]], statement[2], statement.start(2)
        last = len(code)
        for start, end in reversed(list(_spans(code))):
            sign = re.search(before, code[:start])
            is_target = sign and end <= last and re.match(after, code[end:])
            if sign and is_target and not _SIDE_EFFECT.search(code[start:end]):
                last, item = sign.start(1), source[offset + start : offset + end]
                checked = f"(rollwork_input({item}), {source[offset + last : offset + end]})"
                source = source[: offset + last] + checked + source[offset + end :]
    return source


def with_counting_checked(source: str) -> str:
    """Clang lets `a[n]++;` go one past the end too, but not `a[n] += 1;`."""
    code = code_only(source)
    for start, end in sorted(_spans(code), key=lambda span: -span[1]):
        step = re.compile(r"[ \t]*([-+])\1(?=\s*;)").match(code, end)
        if step and _starts_statement(code[:start].rstrip()):
            source = f"{source[:end]} {step[1]}= 1{source[step.end() :]}"
    return source


def _starts_statement(before: str) -> bool:
    """After `)` it may, but not after a cast."""
    heads = re.finditer(r"\b(?:if|for|while)\s*\(", before)
    return before.endswith((";", "{", "}", "else")) or any(
        closing(before, head.end() - 1) == len(before) - 1 for head in heads
    )


def _spans(code: str) -> Iterator[tuple[int, int]]:
    """In the order of their starts, so an inner one comes after the one that holds it."""
    for name in _NAME.finditer(code):
        end: int | None = name.end()
        while end and (part := _NEXT_PART.match(code, end)):
            end = _after_brackets(code, part.start(1)) if part[1] else part.end()
        if end:
            yield name.start(), end


def _after_brackets(code: str, opening: int) -> int | None:
    depth = 0
    for bracket in re.compile(r"[][]").finditer(code, opening):
        depth += 1 if bracket[0] == "[" else -1
        if not depth:
            return bracket.end()
    return None

"""Giving `long` the 64 bits that it has on a judge. In WebAssembly it has 32."""

import re

from rollwork.languages.scanning import code_only

_TYPE = re.compile(r"\b(?:(?:long|int|signed|unsigned|double|const|volatile)\b[ \t]*)+")
_WIDER = {
    r"(?<![\w.])(?<![\d.][eE][-+])(?:0[xXbB][\da-fA-F']+|\d[\d']*)[uU]?(l)[uU]?\b": "ll",
    r"(?<![\w.])(?<![\d.][eE][-+])(?:0[xXbB][\da-fA-F']+|\d[\d']*)[uU]?(L)[uU]?\b": "LL",
    r"\bU?(L)ONG_M(?:AX|IN)\b": "LL",
    r"\b(?:ato|strtou?|stou?|__builtin_(?:popcount|clz|ctz|ffs|parity))(l)(?=\s*\()": "ll",
    r"\b(l)(?:abs|round|rint)(?=\s*\()": "ll",
}
_FORMAT = re.compile(r"%%|%[-+ #\d*.]*(l)[diuxXo]")


def with_wide_long(source: str) -> str:
    """`long long` in its place, with its literals, limits, functions and formats to match."""
    code = code_only(source)
    if re.search(r"#\s*define\s+long\b", code):
        return source
    edits = [
        (found.span(1), wider)
        for pattern, wider in _WIDER.items()
        for found in re.finditer(pattern, code)
    ]
    for found in _TYPE.finditer(code):
        if (words := found[0].split()).count("long") == 1 and "double" not in words:
            start = code.index("long", found.start())
            edits.append(((start, start), "long "))
    edits += [
        (found.span(1), "ll")
        for found in _FORMAT.finditer(source)
        if found[1] and code[found.start()] == " "
    ]
    for (start, end), text in sorted(edits, reverse=True):
        source = source[:start] + text + source[end:]
    return source

"""Writing out a solution's own macros, since a parser cannot see the loop in `rep(i, n)`."""

import re
from collections import Counter
from typing import NamedTuple

from rollwork.languages.scanning import closing, code_only

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)(\([^)]*\))?((?:\\\n|.)*)", re.M)
_WORD = re.compile(r"\b[^\W\d]\w*")
_OPENING = re.compile(r"\s*\(")
_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|//.*|/\*[\s\S]*?\*/""")


class _Macro(NamedTuple):
    parameters: list[str] | None
    body: str


def expanded(source: str) -> str:
    """Lines keep their numbers. Macros that depend on an `#if`, or quote with `#`, are left."""
    source = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), source)
    directives = list(_DIRECTIVE.finditer(source))
    mentions = Counter(each[2] for each in directives if each[1] in ("define", "undef"))
    macros: dict[str, _Macro] = {}
    pieces, done, depth = list[str](), 0, 0
    for found in directives:
        word, name, parameters, body = found.groups()
        pieces += _expand(source[done : found.start()], macros), found[0]
        done = found.end()
        depth += word.startswith("if") - (word == "endif")
        body = body.replace("\\\n", " ").strip()
        is_plain = "#" not in code_only(body).replace("##", "") and name not in _WORD.findall(body)
        if word == "define" and not depth and mentions[name] == 1 and is_plain:
            names = None if parameters is None else _WORD.findall(parameters)
            if names is not None and "..." in parameters:
                names.append("__VA_ARGS__")
            macros[name] = _Macro(names, body)
    return "".join(pieces) + _expand(source[done:], macros)


def _expand(text: str, macros: dict[str, _Macro]) -> str:
    code = code_only(text)
    pieces, done = list[str](), 0
    for word in _WORD.finditer(code):
        if word.start() < done or word[0] not in macros:
            continue
        parameters, body = macros[word[0]]
        end = word.end()
        if parameters is not None:
            opening = _OPENING.match(code, end)
            if not opening or (last := closing(code, opening.end() - 1)) is None:
                continue
            end = last + 1
            given = _arguments(text[opening.end() : last], len(parameters))
            values = {
                name: _expand(value.replace("\n", " ").strip(), macros)
                for name, value in zip(parameters, given, strict=False)
            }
            body = re.sub(r"\s*##\s*", "", _substituted(body, values))
        others = {name: macro for name, macro in macros.items() if name != word[0]}
        body = _expand(body, others)
        if body in others and _OPENING.match(code, end):  # It has chosen the macro to be called.
            rest = _expand(body + "\n" * text.count("\n", word.start(), end) + text[end:], macros)
            return "".join(pieces) + text[done : word.start()] + rest
        # Without a space, `-N` and `#define N -1` would make `--1`.
        gap = " " * (body[:1] in "+-&*")
        pieces += text[done : word.start()], gap, body, "\n" * text.count("\n", word.start(), end)
        done = end
    return "".join(pieces) + text[done:]


def _substituted(body: str, values: dict[str, str]) -> str:
    for word in reversed(list(_WORD.finditer(code_only(body)))):
        if word[0] in values:
            value = values[word[0]]
            body = f"{body[: word.start()]}{' ' * (value[:1] in '+-&*')}{value}{body[word.end() :]}"
    return body


def _arguments(text: str, count: int) -> list[str]:
    """The last takes all that is left, as `...` does."""
    arguments, start, depth = list[str](), 0, 0
    for position, letter in enumerate(code_only(text)):
        depth += (letter == "(") - (letter == ")")
        if letter == "," and not depth and len(arguments) < count - 1:
            arguments.append(text[start:position])
            start = position + 1
    return [*arguments, text[start:], ""]

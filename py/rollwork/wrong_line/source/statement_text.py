"""Taking a statement's text apart, whatever its language.

All five languages write `map[x][y] == 0 && d < 4` much alike. So the text is cut at the words and
signs in which they differ, and each piece that is left is parsed as a Python expression. A piece
that does not parse is looked into for smaller ones. Nothing here is ever executed.
"""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_TOKEN = re.compile(
    r"""\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|[=!]==|(?:<<|>>|//|[-+*/%&|^<>=!:])="""
    r"|&&|\|\||\+\+|--|->|=>|<<|>>|//|\*\*|::|\S"
)
_IN_PYTHON = {
    "&&": "and",
    "||": "or",
    "!": "not",
    "===": "==",
    "!==": "!=",
    "->": ".",
    "::": ".",
    "/": "//",
    "true": "True",
    "false": "False",
    "null": "None",
    "++": "",
    "--": "",
    "new": "",
    "from": "from_",
}
_BREAKS = {";", "?", ":", "=>", "if", "elif", "else", "while", "for", "switch", "case", "return"}
_OPERATORS = {"and", "or", "not", "in", "is"}
_ASSIGNMENT = re.compile(r"(?:<<|>>|//|[-+*/%&|^:])?=")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_MOST_TOKENS = 600
_DEEPEST = 20


class Group(NamedTuple):
    """What stands between a pair of brackets."""

    bracket: str
    items: "list[Token]"


class Word(NamedTuple):
    text: str
    row: int
    """Counted from the statement's first."""


Token = Word | Group


class Piece(NamedTuple):
    node: ast.expr
    sign: str = ""
    """The assignment that follows it, such as "=" or "+=", if it is stored to."""


def tokens_of(text: str) -> list[Token]:
    stack, row = [Group("", [])], 0
    for word in _TOKEN.findall(text)[:_MOST_TOKENS]:
        if word == "\n":
            row += 1
        elif word in _CLOSING and len(stack) < _DEEPEST:
            stack[-1].items.append(group := Group(word, []))
            stack.append(group)
        elif word == _CLOSING.get(stack[-1].bracket):
            stack.pop()
        elif word := _IN_PYTHON.get(word, word):
            stack[-1].items.append(Word(word, row))
    return stack[0].items


def pieces_of(tokens: Sequence[Token]) -> Iterator[Piece]:
    follows_assignment = False
    for run, ending in _runs(tokens):
        sign = ending if _ASSIGNMENT.fullmatch(ending) else ""
        listed = _between_commas(run)
        for index, item in enumerate(listed):
            # In `int a = 1, b = 2`, the run `1, b` ends one declaration and starts the next.
            is_stored = not follows_assignment or index == len(listed) - 1
            if node := _parsed(item):
                yield Piece(node, sign if is_stored else "")
            else:
                groups = (token for token in item if isinstance(token, Group))
                yield from (piece for group in groups for piece in pieces_of(group.items))
        follows_assignment = bool(sign)


def row_of_entry(text: str, name: str, keys: Sequence[int | str]) -> int | None:
    """Where an entry of a table is written, if the statement writes that table out."""
    tokens = tokens_of(text)
    words = [token.text if isinstance(token, Word) else "" for token in tokens]
    if name not in words or "=" not in words[(at := words.index(name)) :]:
        return None
    entry = _between_commas(tokens[words.index("=", at) + 1 :])[0]
    row = None
    for key in keys:
        groups = [token for token in entry if isinstance(token, Group) and token.items]
        items = _between_commas(groups[-1].items) if groups else []
        labelled = [item for item in items if _label(item) == str(key).strip(".'")]
        if labelled:
            entry = labelled[0]
        elif isinstance(key, int) and 1 < len(items) > key >= 0:
            entry = items[key]
        else:
            break
        row = _first_row(entry)
    return row


def _label(item: Sequence[Token]) -> str | None:
    match item:
        case [Word(label), Word(":"), *_]:
            return label.strip("\"'")
    return None


def _first_row(tokens: Sequence[Token]) -> int:
    return next((t.row if isinstance(t, Word) else _first_row(t.items) for t in tokens), 0)


def _runs(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], str]]:
    """Each with the word that ends it. Two operands in a row, as in `int x`, are parted too."""
    run: list[Token] = []
    for token in tokens:
        if isinstance(token, Word) and (token.text in _BREAKS or _ASSIGNMENT.fullmatch(token.text)):
            yield run, token.text
            run = []
            continue
        opens = token.bracket == "{" if isinstance(token, Group) else _is_operand(token)
        if run and opens and _is_operand(run[-1]):
            yield run, ""
            run = []
        run.append(token)
    yield run, ""


def _is_operand(token: Token) -> bool:
    if isinstance(token, Group):
        return True
    return token.text not in _OPERATORS and (token.text[0].isalnum() or token.text[0] in "_\"'")


def _between_commas(tokens: Sequence[Token]) -> list[list[Token]]:
    items: list[list[Token]] = [[]]
    for token in tokens:
        if isinstance(token, Word) and token.text == ",":
            items.append([])
        else:
            items[-1].append(token)
    return items


def _written(tokens: Sequence[Token]) -> str:
    return " ".join(
        t.text if isinstance(t, Word) else t.bracket + _written(t.items) + _CLOSING[t.bracket]
        for t in tokens
    )


def _parsed(tokens: Sequence[Token]) -> ast.expr | None:
    # C's `&x` and `*p` stand for the same place as far as reading and storing go.
    text = re.sub(r"(^|[(,] ?)[&*] ", r"\1", _written(tokens))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None

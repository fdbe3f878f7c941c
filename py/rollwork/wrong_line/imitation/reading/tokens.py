"""The words and signs of C, C++, Java and JavaScript, with macros written out."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from rollwork.wrong_line.imitation.effort import count

_TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|\#(?:\\\n|.)*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`"""
    r"|(?:(?<=\()|(?<== ))/(?:\\.|[^/\n()*\\])+/g?"
    r"|\d+(?:'\d{3})+|\d+(?:\.\d*)?e[-+]?\d+|\d+\.\d*|[\w$]+"
    r"|\.\.\.|[=!]==|(?:<<|>>|&&|\|\||\?\?|[-+*/%&|^<>=!])=|&&|\|\||\?\?|\?\.(?!\d)"
    r"|\+\+|--|->|=>|<<|\*\*|::|\S"
)
_MACRO = re.compile(r"# *define +(\w+)(?:\(([^)]*)\))?(.*)", re.DOTALL)
_OTHER_WORDS = {"and": "&&", "or": "||", "xor": "^", "not": "!"}
_MOST_TOKENS = 12_000

Found = TypeVar("Found")


class Token(NamedTuple):
    text: str
    line: int


Macros = dict[str, tuple[list[str] | None, list[Token]]]


class Tokens:
    """`>>` comes as two, since it may close two lists of types."""

    def __init__(self, source: str, line: int = 1) -> None:
        self._all: list[Token] = []
        for token in _expanded(list(_split(source, line)), {}):
            if len(self._all) > _MOST_TOKENS:
                raise ValueError("The source is too long.")
            self._all.append(token)
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        return self._all[self.at + ahead].text if self.at + ahead < len(self._all) else ""

    @property
    def line(self) -> int:
        return self._all[min(self.at, len(self._all) - 1)].line

    @property
    def starts_a_line(self) -> bool:
        return self.line != self._all[self.at - 1].line

    def take(self) -> str:
        count(1)
        self.at += 1
        return self._all[self.at - 1].text

    def skip(self, *texts: str) -> bool:
        is_there = self.peek() in texts
        self.at += is_there
        return is_there

    def expect(self, text: str) -> None:
        if not self.skip(text):
            raise ValueError(f"Line {self.line} has {self.peek()} in place of {text}.")

    def name(self) -> str:
        if not is_name(self.peek()):
            raise ValueError(f"Line {self.line} has {self.peek()} in place of a name.")
        return self.take()

    def listed(self, read: Callable[[], Found], closing: str) -> list[Found]:
        found = []
        while not self.skip(closing):
            found.append(read())
            if self.peek() != closing:
                self.expect(",")
        return found

    def attempt(self, read: Callable[[], Found]) -> Found | None:
        start = self.at
        try:
            return read()
        except ValueError:
            self.at = start
            return None

    def after_brackets(self) -> str:
        """What follows the round brackets that open here."""
        return self._all[_closing(self._all, self.at) + 1].text

    def after_operand(self) -> str:
        return self.after_brackets() if self.peek() == "(" else self.peek(1)


def is_name(text: str) -> bool:
    return text.replace("$", "_").isidentifier()


def _split(source: str, line: int) -> Iterator[Token]:
    last = 0
    for found in _TOKEN.finditer(source):
        line, last = line + source.count("\n", last, found.start()), found.start()
        if not found[0].startswith(("//", "/*")):
            yield Token(_OTHER_WORDS.get(found[0], found[0]), line)


def _expanded(tokens: Sequence[Token], macros: Macros) -> Iterator[Token]:
    at = 0
    while at < len(tokens):
        token, at = tokens[at], at + 1
        if found := _MACRO.match(token.text):
            names = None if found[2] is None else re.findall(r"\w+", found[2])
            macros[found[1]] = names, list(_split(found[3].replace("\\\n", " "), token.line))
        elif re.match("# *if", token.text):  # Such lines are mostly for the author's own machine.
            is_kept = "ifndef" in token.text and "ONLINE_JUDGE" not in token.text
            while not is_kept and not re.match("# *e", tokens[at].text):
                at += 1
        elif token.text in macros:
            names, body = macros[token.text]
            given: dict[str, list[Token]] = {}
            if names is not None:
                end = _closing(tokens, at)
                given = dict(zip(names, _arguments(tokens[at + 1 : end]), strict=False))
                at = end + 1
            count(len(macros) + sum(len(given.get(old.text, [old])) for old in body))
            written = [new for old in body for new in given.get(old.text, [old])]
            others = {name: macro for name, macro in macros.items() if name != token.text}
            yield from _expanded([each._replace(line=token.line) for each in written], others)
        elif not token.text.startswith("#"):
            yield token


def _closing(tokens: Sequence[Token], at: int) -> int:
    depth = 0
    while depth := depth + (tokens[at].text == "(") - (tokens[at].text == ")"):
        at += 1
    return at


def _arguments(tokens: Sequence[Token]) -> list[list[Token]]:
    arguments: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token.text in ("(", "{")) - (token.text in (")", "}"))
        if token.text == "," and not depth:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments

"""A source's syntax tree, the same in both hosts, whose parsers are both tree-sitter."""

import re
from collections.abc import Container, Iterator, Sequence

from rollwork.languages.base import LanguageId, SyntaxRow, Workshop

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class NotUnderstoodError(Exception):
    """A recording with a part of the program left out would mislead, so there is none."""


class Node:
    __slots__ = "children", "end", "field", "kind", "start", "tree"

    def __init__(self, tree: "Tree", kind: str, field: str, start: int, end: int) -> None:
        """`field` is what its parent calls it, such as `condition`."""
        self.tree, self.kind, self.field, self.start, self.end = tree, kind, field, start, end
        self.children: list[Node] = []

    @property
    def text(self) -> str:
        return self.tree.source[self.start : self.end]

    @property
    def line(self) -> int:
        return self.tree.source.count("\n", 0, self.start) + 1

    @property
    def last_line(self) -> int:
        return self.line + self.text.rstrip().count("\n")

    def get(self, *fields: str) -> "Node | None":
        return next((child for child in self.children if child.field in fields), None)

    def all(self, *fields: str) -> "list[Node]":
        return [child for child in self.children if child.field in fields]

    def part(self, *fields: str) -> "Node":
        """One that the grammar promises, unless the parser has had to guess."""
        if (child := self.get(*fields)) is None:
            raise NotUnderstoodError
        return child

    def walk(self, stop_at: Container[str] = ()) -> "Iterator[Node]":
        """Itself and all inside it, in order, but for what is inside nodes of certain kinds."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            if node is self or node.kind not in stop_at:
                waiting += reversed(node.children)


class Tree:
    """`source` has spaces in place of comments, so that code can be put after any statement."""

    def __init__(self, source: str, rows: Sequence[SyntaxRow]) -> None:
        letters = list(source)
        path: list[Node] = []
        for kind, field, start, end, depth in rows:
            if kind.endswith("comment"):
                letters[start:end] = re.sub(r".", " ", source[start:end])
                continue
            path[depth:] = [node := Node(self, kind, field, start, end)]
            if depth:
                path[depth - 1].children.append(node)
        self.source, self.root = "".join(letters), path[0]


def plain(source: str) -> str:
    return re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))


async def parse(workshop: Workshop, language: LanguageId, source: str) -> Tree:
    # One parser counts bytes and the other UTF-16 units. In ASCII both count characters.
    ascii_only = _NOT_ASCII.sub(lambda found: " " if found[0].isspace() else "_", source)
    if not (rows := await workshop.parse(language, ascii_only + "\n")):
        raise NotUnderstoodError
    return Tree(source + "\n", rows)

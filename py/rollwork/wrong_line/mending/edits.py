"""The small edits that could be made in a program's tree, each with how likely it is a priori."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.libraries.typed_values import Char

_MISTAKEN_FOR = {
    "<": "<= > !=",
    "<=": "< >= ==",
    ">": ">= < !=",
    ">=": "> <= ==",
    "&&": "||",
    "||": "&&",
    "==": "!= >= <=",
    "!=": "==",
    "===": "!== >= <=",
    "!==": "===",
    "in": "not_in",
    "not in": "in",
    "+": "- *",
    "-": "+",
    "*": "+",
    "/": "%",
    "//": "%",
    "%": "/",
    "<<": ">>",
    ">>": "<<",
    "&": "|",
    "|": "&",
}
_INDICES = range(8)
_NEARBY = 14
_MOST_NAMES, _MOST_UNREAD = 10, 4
_LONGEST_TABLE = 12


class Slot(NamedTuple):
    """Where a node hangs in the tree."""

    parent: e.Node
    holder: Any
    """The parent, or one of its lists."""
    key: str | int

    @property
    def node(self) -> Any:
        key = self.key
        return getattr(self.holder, key) if isinstance(key, str) else self.holder[key]

    def put(self, node: e.Node) -> None:
        if isinstance(self.key, str):
            setattr(self.holder, self.key, node)
        else:
            self.holder[self.key] = node


class Edit(NamedTuple):
    line: int
    weight: float
    changes: Sequence[tuple[Slot, e.Node]]

    @contextmanager
    def made(self) -> Iterator[None]:
        before = [(slot, slot.node) for slot, _ in self.changes]
        try:
            for slot, node in self.changes:
                slot.put(node)
            yield
        finally:
            for slot, node in before:
                slot.put(node)


Options = Iterator[tuple[float, e.Node]]


class Edits:
    def __init__(self, tree: s.Block) -> None:
        self._slots: dict[int, list[Slot]] = defaultdict(list)
        self._uses: dict[tuple[type, str], list[tuple[int, Any]]] = defaultdict(list)
        """The names and words that are written in each kind of place, with their lines."""
        self._depths: dict[str, int] = defaultdict(int)
        slots = list(_slots_in(tree))
        for slot in slots:
            node, depth = slot.node, 0
            while isinstance(node, e.Item):
                node, depth = node.holder, depth + 1
            if isinstance(node, e.Name | e.Member):
                self._depths[node.name] = max(self._depths[node.name], depth)
        stored = {id(each) for slot in slots if slot.key == "target" for each in _names(slot.node)}
        names = [slot.node for slot in slots if isinstance(slot.node, e.Name)]
        read = {each.name for each in names if id(each) not in stored}
        self._unread = list(dict.fromkeys(n.name for n in names if n.line and n.name not in read))
        """One of these may be what another name was written for."""
        for slot in slots:
            self._slots[slot.node.line].append(slot)
            if (word := _word(slot.node)) is not None:
                self._uses[self._kind(slot)].append((slot.node.line, word))

    @property
    def lines(self) -> list[int]:
        return [line for line in self._slots if line]

    def on(self, line: int) -> Iterator[Edit]:
        for slot in self._slots.get(line, ()):
            for weight, node in self._options(slot):
                yield Edit(line, weight * (1 + 2 * _is_repeated(slot)), [(slot, node)])
            yield from _exchanges(slot)

    def _kind(self, slot: Slot) -> tuple[type, str]:
        node = slot.node
        if isinstance(node, e.Constant):
            return type(node.held), ""
        return type(node), "call" if slot.key == "function" else str(self._depths[node.name])

    def _alike(self, slot: Slot) -> list[Any]:
        """What is written in such places nearby, the nearest first."""
        line, word = slot.node.line, _word(slot.node)
        uses = sorted(self._uses[self._kind(slot)], key=lambda use: abs(use[0] - line))
        words = dict.fromkeys(other for at, other in uses if at and other != word)
        near = {other for at, other in uses if abs(at - line) <= _NEARBY}
        return [w for at, w in enumerate(words) if w in near or at < 3][: 2 * _MOST_NAMES]

    def _unlike(self, slot: Slot) -> list[str]:
        """A name's uses need not show what kind of value it holds."""
        kind, line = self._kind(slot), slot.node.line
        others = (k for k in self._uses if k[0] is kind[0] and k[1] not in (kind[1], "call"))
        uses = (use for other in others for use in self._uses[other])
        return list(dict.fromkeys(name for at, name in uses if 0 <= line - at <= _NEARBY // 2))

    def _options(self, slot: Slot) -> Options:
        node = slot.node
        if isinstance(slot.parent, s.Declare) and slot.key == "target":
            return
        if isinstance(node, e.Constant):
            yield from ((weight, e.Constant(0, held)) for weight, held in self._values(slot))
        elif isinstance(node, e.Name | e.Member):
            for at, name in enumerate(self._alike(slot)):
                weight = (0.1 if slot.key == "function" else 0.5) / (1 + at / 4)
                yield weight, replace(node, name=name)
            if isinstance(node, e.Name) and slot.key not in ("function", "target"):
                yield from (
                    (0.5, e.Name(0, name)) for name in self._unread[:_MOST_UNREAD] if name != "_"
                )
            if slot.key != "function":
                weight = 0.1 if isinstance(slot.parent, e.Call) else 0.02
                yield from ((weight, replace(node, name=name)) for name in self._unlike(slot))
        elif isinstance(node, e.Binary | e.Logic | e.Update):
            for at, sign in enumerate(_MISTAKEN_FOR.get(node.sign, "").split()):
                yield 0.15 if at else 2, replace(node, sign=sign.replace("_", " "))
        elif isinstance(node, e.Unary):
            yield 1, node.operand
        elif isinstance(node, s.Jump):
            yield 0.5, s.Jump(0, "break" if node.way == "continue" else "continue")
        if isinstance(node, e.Item) and isinstance(row := node.holder, e.Item):
            yield 1, e.Item(0, e.Item(0, row.holder, node.key), row.key)
        is_store = isinstance(node, s.Do) and isinstance(node.expression, e.Assign | e.Update)
        if is_store or isinstance(node, s.Jump):
            yield 0.1, s.Block(0, [])
        if isinstance(node, e.Name | e.Item | e.Member | e.Binary | e.Call):
            yield from self._left_out(slot)

    def _left_out(self, slot: Slot) -> Options:
        """What an author may have forgotten to do to a value."""
        node = slot.node
        if slot.key == "test":
            yield 0.1, e.Unary(0, "!", node)
        is_value = slot.key not in ("test", "target", "holder", "function", "expression")
        is_number = not isinstance(node, e.Name) or not self._depths[node.name]
        if is_value and is_number and not isinstance(slot.parent, e.Logic):
            weight = 0.4 if isinstance(node, e.Name) else 0.12
            yield from ((weight, e.Binary(0, sign, node, e.Constant(0, 1))) for sign in "+-")
            yield weight * (0.3 if slot.key == "key" else 1), e.Unary(0, "-", node)

    def _values(self, slot: Slot) -> Iterator[tuple[float, Any]]:
        held = slot.node.held
        if isinstance(held, bool):
            yield 1, not held
        elif type(held) is int:
            weights = dict.fromkeys(_INDICES if slot.key == "key" else (), 0.7)
            if isinstance(slot.parent, e.Listing):
                others = (each.held for each in slot.holder if isinstance(each, e.Constant))
                weights |= dict.fromkeys((*range(-1, 7), *others), 0.4)
            weights |= {held + 1: 1, held - 1: 1, -held: 1}
            yield from ((weight, other) for other, weight in weights.items() if other != held)
        elif _word(slot.node) is not None:
            yield from ((0.3, other) for other in self._alike(slot)[:_MOST_NAMES])
            if isinstance(held, str) and held.isalnum() and len(held) <= _LONGEST_TABLE:
                yield from ((0.4, other) for other in _respelled(held))


def _names(target: e.Node) -> list[e.Node]:
    """Those that a store to it gives a value."""
    return [*target.items] if isinstance(target, e.Listing) else [target]


def _is_repeated(slot: Slot) -> bool:
    """As in `Point(x, x)`."""
    if not isinstance(slot.node, e.Name | e.Member) or not isinstance(slot.holder, list):
        return False
    return [_word(each) for each in slot.holder].count(slot.node.name) > 1


def _respelled(word: str) -> list[str]:
    """With two letters exchanged, or one in the place of another."""
    found = []
    for a, b in combinations(range(len(word)), 2):
        for first, second in (b, a), (a, a), (b, b):
            found.append(word[:a] + word[first] + word[a + 1 : b] + word[second] + word[b + 1 :])
    return [other for other in dict.fromkeys(found) if other != word]


def _word(node: e.Node) -> Any:
    if isinstance(node, e.Name | e.Member):
        return node.name
    return node.held if isinstance(node, e.Constant) and isinstance(node.held, str | Char) else None


def _slots_in(tree: e.Node) -> Iterator[Slot]:
    """Without recursion, as a long sum or chain of `else if` makes a deep tree."""
    waiting = list(_slots_of(tree))[::-1]
    while waiting:
        yield (slot := waiting.pop())
        waiting += list(_slots_of(slot.node))[::-1]


def _slots_of(node: e.Node) -> Iterator[Slot]:
    for field in fields(node):
        value = getattr(node, field.name)
        slots = [Slot(node, node, field.name)]
        if isinstance(value, list):
            slots = [Slot(node, value, at) for at in range(len(value))]
        yield from (slot for slot in slots if isinstance(slot.node, e.Node))


def _exchanges(slot: Slot) -> Iterator[Edit]:
    """Of two items in a list, of two parameters, or of two statements in a row."""
    node = slot.node
    items: list[Any] | None = node.items if isinstance(node, e.Listing | e.Call) else None
    items = node.parts if isinstance(node, e.Special) else items
    items = node.parameters if isinstance(node, s.Definition) else items
    if items and len(items) <= _LONGEST_TABLE:
        places = [Slot(node, items, at) for at in range(len(items))]
        neighbours = list(pairwise(range(len(items))))
        for a, b in combinations(range(len(items)), 2):
            changes = [(places[a], items[b]), (places[b], items[a])]
            yield Edit(items[a].line, 1 if (a, b) in neighbours else 0.08, changes)
    if isinstance(slot.parent, s.Block) and isinstance(slot.key, int) and slot.key:
        earlier = slot._replace(key=slot.key - 1)
        if isinstance(node, s.Do | s.If) and isinstance(earlier.node, s.Do | s.If):
            yield Edit(node.line, 0.05, [(slot, earlier.node), (earlier, node)])

"""What the numbers in a rewritten program stand for.

point     a place in the source at which the program prints a record
label     the number of a variable's name, such as `main:dice`
slot      where a call keeps a variable. Those in scope at a point have the first slots
key       an index that is only known as the program runs: the `i` of `dice[i] = 0`
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from rollwork.checking.recording import Outline, Statement
from rollwork.languages.recording.syntax import Node


class Key(NamedTuple):
    number: int


Place = tuple[str, *tuple[int | str | Key, ...]]
"""A `recording.Path` whose keys may not be known yet."""


class Point(NamedTuple):
    line: int
    function: str
    stores: tuple[Place, ...] = ()
    is_header: bool = False
    """Of a loop or a function. Any other point is one with those before it on its line."""
    unless_after: frozenset[int] = frozenset()
    """A loop's last test is recorded below the loop, where these `break`s also arrive."""


class Declared(NamedTuple):
    name: str
    has_value: bool = True
    declaration: Node | None = None
    declarator: Node | None = None
    is_hoisted: bool = False
    """Whether it was given its slot at the start of its function, as a `var` is."""


@dataclass
class Function:
    """The file's top level is function 0, with no name. A class has a name and no number."""

    number: int | None
    name: str
    slots: int = 0
    borrowed: dict[str, "Variable"] = field(default_factory=dict)
    """Its class's fields and outer functions' variables that it uses. They count as its own."""

    @property
    def frame(self) -> str:
        """What the rewritten function calls its slots."""
        return f"rw_frame{self.number}"


class Variable(NamedTuple):
    declared: Declared
    function: Function
    slot: int
    lender: Function | None = None
    """Whose it is, if it is borrowed."""

    @property
    def full_name(self) -> str:
        return f"{self.function.name}:{self.declared.name}"


class Scope:
    def __init__(self, function: Function, outer: "Scope | None" = None) -> None:
        self.function, self.outer = function, outer
        self.variables: dict[str, Variable] = {}
        self.live: int = outer.live if outer and outer.function is function else 0
        """How many slots are in use."""

    def declare(self, declared: Declared, lender: Function | None = None) -> Variable:
        known = self.variables.get(declared.name)
        if known is None or known.lender:
            known = Variable(declared, self.function, self.live, lender)
            self.variables[declared.name] = known
            self.live += 1
            self.function.slots = max(self.function.slots, self.live)
        return known

    def find(self, name: str) -> Variable | None:
        return self.variables.get(name) or (self.outer.find(name) if self.outer else None)

    def use(self, name: str) -> Variable | None:
        variable = self.find(name)
        if variable and variable.lender:
            variable.function.borrowed[name] = variable
        return variable


class Plan:
    def __init__(self) -> None:
        self.points: list[Point] = []
        self.labels: dict[str, int] = {}
        self.functions = [Function(0, "")]
        self.keys = 0
        self.beginnings: dict[int, int] = {}
        """Keys that only say that a line has begun, each with the point that it may not reach."""
        self.statements: dict[int, Statement] = {}
        self.loops: dict[int, int] = {}
        self.branches: set[int] = set()
        self.returns: set[int] = set()

    def label(self, variable: Variable) -> int:
        return self.labels.setdefault(variable.full_name, len(self.labels))

    def add_statement(
        self, line: int, reads: Iterable[str], sets: Iterable[str], under: int, text: str
    ) -> None:
        before = self.statements.get(line, Statement(frozenset(), frozenset(), under))
        text = "; ".join(filter(None, (before.text, text.strip().rstrip(";").rstrip())))
        self.statements[line] = Statement(
            before.reads.union(reads), before.sets.union(sets), before.under, text
        )

    @property
    def outline(self) -> Outline:
        lines = (point.line for point in self.points)
        branches, returns, runnable = map(frozenset, (self.branches, self.returns, lines))
        return Outline(self.statements, self.loops, branches, returns, runnable)

"""Putting code that reports into a solution. It only inserts, so every line keeps its place.

What is inserted calls these, which each language has its own code for:

    bind    a variable now has a slot
    note    a point is reached: print the variables that have changed
    pass    the same, in the middle of a condition, whose value it hands on
    key     print an index, and hand it on
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from rollwork.languages.recording.effects import Effects
from rollwork.languages.recording.plan import Declared, Function, Key, Plan, Point, Scope, Variable
from rollwork.languages.recording.syntax import Node, Tree


class Writer(ABC):
    """The insertions into one source, and the words of its language for them."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.plan = tree, Plan()
        self.top = Scope(self.plan.functions[0])
        self.own_functions: set[str] = set()
        self._insertions: list[tuple[int, str]] = []

    @abstractmethod
    def binding(self, variable: Variable) -> str:
        """An expression that gives a variable its slot, or nothing if it cannot be shown."""

    @abstractmethod
    def passing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        """What goes round a value so that the bindings and the point come after it."""

    def testing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        """Likewise round a condition, of which only the truth is handed on."""
        before, after = self.passing(scope, point, bindings)
        return f"{before}(", f") ? 1 : 0{after}"

    def call(self, function: Function, name: str) -> str:
        """The start of a call, up to its first argument."""
        return f"{function.frame}.{name}("

    def noting_after(self, scope: Scope, point: str) -> tuple[str, str]:
        """What goes round a `return` so that the point comes after its value is worked out."""
        return "try { ", f" }} finally {{ {self.note(scope, point)}}}"

    def rebound(self, effects: Effects) -> Iterable[Variable]:
        """The variables whose slots no longer show them."""
        return ()

    def is_wide(self, effects: Effects) -> bool:
        """Whether large variables are worth comparing after it."""
        return effects.reaches_inside

    def insert(self, position: int, text: str) -> int:
        """What is inserted at one position keeps its order. Gives a number for `extend`."""
        self._insertions.append((position, text))
        return len(self._insertions) - 1

    def extend(self, insertion: int, text: str) -> None:
        position, start = self._insertions[insertion]
        self._insertions[insertion] = position, start + text

    def wrap(self, node: Node, before: str, after: str) -> None:
        self.insert(node.start, before)
        self.insert(node.end, after)

    def rewritten(self) -> str:
        pieces, done = list[str](), 0
        for position, text in sorted(self._insertions, key=lambda insertion: insertion[0]):
            pieces += self.tree.source[done:position], text
            done = position
        return "".join(pieces) + self.tree.source[done:]

    def effects(self, scope: Scope, *nodes: Node) -> Effects:
        def watch(index: Node) -> Key:
            self.plan.keys += 1
            self.wrap(index, f"{self.call(scope.function, 'key')}{-self.plan.keys}, (", "))")
            return Key(-self.plan.keys)

        effects = Effects(scope, self.own_functions, watch)
        for node in nodes:
            effects.add(node)
        return effects

    def declare(self, scope: Scope, names: Iterable[Declared], effects: Effects) -> list[Variable]:
        variables = []
        for declared in names:
            known = scope.find(declared.name) if declared.is_hoisted else None
            variables.append(variable := known or scope.declare(declared))
            if declared.has_value:
                effects.sets.add(declared.name)
                effects.stores.append((variable.full_name,))
        return variables

    def point(
        self,
        line: int,
        scope: Scope,
        effects: Effects,
        is_header: bool = False,
        unless_after: Iterable[int] = (),
    ) -> str:
        """Adds one. Gives the arguments of `note`: its number, the slots in use, and `is_wide`."""
        stores = tuple(dict.fromkeys(effects.stores))
        point = Point(line, scope.function.name, stores, is_header, frozenset(unless_after))
        self.plan.points.append(point)
        return f"{len(self.plan.points) - 1}, {scope.live}, {int(self.is_wide(effects))}"

    def beginning(self, scope: Scope, effects: Effects) -> str:
        """What goes before the statement whose point was added last."""
        if not effects.may_not_end:
            return ""
        self.plan.keys += 1
        self.plan.beginnings[-self.plan.keys] = len(self.plan.points) - 1
        return f"{self.call(scope.function, 'key')}{-self.plan.keys}, 0); "

    def bindings(self, variables: Iterable[Variable], effects: Effects | None = None) -> list[str]:
        variables = *variables, *(self.rebound(effects) if effects else ())
        return list(dict.fromkeys(filter(None, map(self.binding, variables))))

    def note(self, scope: Scope, point: str, bindings: Iterable[str] = ()) -> str:
        return statements([*bindings, f"{self.call(scope.function, 'note')}{point})"])


def statements(expressions: Iterable[str]) -> str:
    return "".join(f"{expression}; " for expression in expressions)

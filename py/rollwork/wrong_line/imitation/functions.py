"""The functions, classes and objects that an imitated program makes."""

from collections.abc import Sequence
from typing import Any, Protocol

from rollwork.wrong_line.imitation.effort import Opaque, count
from rollwork.wrong_line.imitation.world import Scope, World

_DEEPEST = 70
_STEPS_IN_A_CALL = 3


class Runnable(Protocol):
    def run(self, scope: Scope) -> object: ...


class Form(Protocol):
    """A function as it is written."""

    @property
    def parameters(self) -> Sequence[Any]: ...

    @property
    def body(self) -> Runnable: ...


class Function(Opaque):
    __slots__ = "forms", "kind", "scope", "this"

    def __init__(self, forms: Sequence[Form], scope: Scope, this: Any = None) -> None:
        """Its forms differ in how many arguments they take."""
        self.forms, self.scope, self.this = forms, scope, this
        self.kind: Kind | None = None

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.call(arguments, named)[0]

    def call(self, arguments: Sequence[Any], named: dict[str, Any]) -> tuple[Any, Form, Scope]:
        """Its result, the form that was run, and its variables at the end."""
        world, form = self.scope.world, self.forms[-1]
        if len(self.forms) > 1:
            form = next((f for f in self.forms if len(f.parameters) == len(arguments)), form)
        count(len(form.parameters) + len(arguments))
        scope = Scope(world, self.scope)
        if self.this is not None:
            scope["this"] = self.this
            if world.dialect.declares_by_storing:
                arguments = [self.this, *arguments]
        for at, parameter in enumerate(form.parameters):
            if parameter.takes_the_rest:
                parameter.give(scope, list(arguments[at:]))
            elif at < len(arguments):
                parameter.give(scope, arguments[at])
            elif parameter.name in named:
                parameter.give(scope, named[parameter.name])
            else:
                parameter.run(scope)
        if world.depth > _DEEPEST:
            raise RecursionError
        world.steps -= _STEPS_IN_A_CALL
        world.depth += 1
        try:
            ending = form.body.run(scope)
        finally:
            world.depth -= 1
        return ending[0] if isinstance(ending, tuple) else None, form, scope

    def as_kind(self) -> "Kind":
        """In JavaScript, any function can make objects."""
        if self.kind is None:
            self.kind = Kind(self.scope, [])
            self.kind.methods["constructor"] = self
        return self.kind


class Kind(Opaque):
    """A class or a struct."""

    def __init__(self, scope: Scope, fields: Sequence[Runnable]) -> None:
        self.scope, self.fields, self.methods = scope, fields, Record(scope.world)

    def __call__(self, *arguments: Any, **named: Any) -> "Record":
        record = self.blank()
        if "constructor" in self.methods:
            record.member("constructor")(*arguments, **named)
        return record

    def blank(self) -> "Record":
        record = Record(self.scope.world, self)
        record.world.spend(len(self.fields))
        for field in self.fields:
            field.run(record)
        return record


class Record(Scope):
    """An object, whether the program's or a library's."""

    __slots__ = ("kind",)

    def __init__(self, world: World, kind: Kind | None = None, /, **fields: Any) -> None:
        super().__init__(world, kind.scope if kind else None)
        self.kind = kind
        self.update(fields)

    def __bool__(self) -> bool:
        return True

    def __missing__(self, name: str) -> Any:
        return self.member(name) if self.has(name) else super().__missing__(name)

    def __eq__(self, other: object) -> bool:
        if self.has("__eq__"):
            return bool(self.member("__eq__")(other))
        is_own = self.has("operator==") or "operator==" in self.world.globals
        return bool(self.operated("==", other)) if is_own else self is other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: object) -> bool:
        is_python = self.has("__lt__")
        return bool(self.member("__lt__")(other) if is_python else self.operated("<", other))

    def operated(self, sign: str, other: object) -> Any:
        """By an operator that a C++ program defines, in the class or outside it."""
        if self.has(name := f"operator{sign}"):
            return self.member(name)(other)
        return self.world.globals[name](self, other)

    def has(self, name: str) -> bool:
        return name in self or bool(self.kind and name in self.kind.methods)

    def member(self, name: str) -> Any:
        if not self.has(name):
            raise AttributeError(name)
        found = self.kind.methods[name] if self.kind and name not in self else self[name]
        if not isinstance(found, Function):
            return found
        scope = self if self.world.dialect.has_bare_fields else found.scope
        return Function(found.forms, scope, self)

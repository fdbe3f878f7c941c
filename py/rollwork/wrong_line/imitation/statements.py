"""The statements of an imitated program."""

from dataclasses import dataclass, field
from typing import Any

from rollwork.wrong_line.imitation.effort import StoppedError, count, weigh
from rollwork.wrong_line.imitation.expressions import (
    Assign,
    Expression,
    Listing,
    Name,
    Node,
    Spread,
    values_of,
)
from rollwork.wrong_line.imitation.functions import Function, Kind
from rollwork.wrong_line.imitation.libraries import typed_values
from rollwork.wrong_line.imitation.world import FAULTS, Scope, Type

Ending = str | tuple[Any] | None
"""How a statement is left: by "break", "continue outer" and so on, or with what is returned."""


class Statement(Node):
    __slots__ = ()

    def run(self, scope: Scope) -> Ending:
        raise NotImplementedError


@dataclass(slots=True, eq=False)
class Block(Statement):
    body: list[Statement]

    def run(self, scope: Scope) -> Ending:
        world = scope.world
        world.steps -= 1
        if world.steps < 0:
            raise StoppedError
        for statement in self.body:
            world.steps -= 1
            if ending := statement.run(scope):
                return ending
        return None


@dataclass(slots=True, eq=False)
class Label(Statement):
    way: str
    """The ending that leads here, such as "goto done"."""

    def run(self, scope: Scope) -> Ending:
        return None


@dataclass(slots=True, eq=False)
class LabelledBlock(Block):
    def run(self, scope: Scope) -> Ending:
        starts: dict[str, int] = {
            each.way: at for at, each in enumerate(self.body) if isinstance(each, Label)
        }
        ending = Block.run(self, scope)
        while isinstance(ending, str) and ending in starts:
            ending = Block(0, self.body[starts[ending] :]).run(scope)
        count(len(self.body))
        return ending


@dataclass(slots=True, eq=False)
class Do(Statement):
    expression: Expression

    def run(self, scope: Scope) -> Ending:
        self.expression.value(scope)
        return None


@dataclass(slots=True, eq=False)
class Declare(Statement):
    """A variable or a parameter."""

    target: Expression
    type: Type | None = None
    source: Expression | None = None
    sizes: list[Expression] = field(default_factory=list)
    arguments: list[Expression] | None = None
    is_reference: bool = False

    @property
    def name(self) -> str:
        return self.target.name if isinstance(self.target, Name) else ""

    @property
    def takes_the_rest(self) -> bool:
        return type(self.target) is Spread

    def run(self, scope: Scope) -> Ending:
        value = self.source.value(scope) if self.source else None
        if self.type and self.sizes:
            value = typed_values.array(self.type, values_of(self.sizes, scope), value, scope)
        elif self.type and not self.source:
            value = typed_values.made(self.type, values_of(self.arguments or [], scope), scope)
        self.give(scope, value)
        return None

    def give(self, scope: Scope, value: Any) -> None:
        if self.type:
            value = typed_values.converted(self.type, value, scope)
        _bind(self.target, scope, value)

    def hand_back(self, scope: Scope, holder: Any, key: Any) -> None:
        """A number that was taken by reference has been worked on as a copy."""
        if isinstance(value := scope.get(self.name), int):
            scope.world.dialect.put(holder, key, value)


def _bind(target: Expression, scope: Scope, value: Any) -> None:
    if isinstance(target, Name):
        scope[target.name] = value
    elif isinstance(target, Spread):
        _bind(target.inner, scope, value)
    elif isinstance(target, Listing):
        for inner, item in target.paired(scope, value):
            _bind(inner, scope, item)
    elif isinstance(target, Assign):
        _bind(target.target, scope, target.source.value(scope) if value is None else value)
    else:
        target.store(scope, value)


@dataclass(slots=True, eq=False)
class If(Statement):
    test: Expression
    one: Block
    other: Statement | None

    def run(self, scope: Scope) -> Ending:
        if self.test.value(scope):
            return self.one.run(scope)
        return self.other.run(scope) if self.other else None


@dataclass(slots=True, eq=False)
class While(Statement):
    test: Expression
    body: Block
    step: Expression | None = None
    tests_first: bool = True
    otherwise: Block | None = None
    label: str = ""

    def run(self, scope: Scope) -> Ending:
        goes_on = not self.tests_first or self.test.value(scope)
        while goes_on:
            if (ending := self.body.run(scope)) and ending not in (
                "continue",
                f"continue {self.label}",
            ):
                return None if ending in ("break", f"break {self.label}") else ending
            if self.step:
                self.step.value(scope)
            goes_on = self.test.value(scope)
        return self.otherwise.run(scope) if self.otherwise else None


@dataclass(slots=True, eq=False)
class ForEach(Statement):
    variable: Declare
    source: Expression
    body: Block
    otherwise: Block | None = None
    label: str = ""

    def run(self, scope: Scope) -> Ending:
        source = self.source.value(scope)
        for at, item in enumerate(scope.world.dialect.items(source)):
            self.variable.give(scope, item)
            ending = self.body.run(scope)
            if self.variable.is_reference and isinstance(source, list):
                self.variable.hand_back(scope, source, at)
            if ending and ending not in ("continue", f"continue {self.label}"):
                return None if ending in ("break", f"break {self.label}") else ending
        return self.otherwise.run(scope) if self.otherwise else None


@dataclass(slots=True, eq=False)
class Case(Node):
    labels: list[Expression]
    """Empty for the default."""
    body: Block


@dataclass(slots=True, eq=False)
class Switch(Statement):
    subject: Expression
    cases: list[Case]

    def run(self, scope: Scope) -> Ending:
        subject, cases = self.subject.value(scope), self.cases
        weigh((subject,))
        starts = [at for at, case in enumerate(cases) if subject in values_of(case.labels, scope)]
        starts += (at for at, case in enumerate(cases) if not case.labels)
        for case in cases[starts[0] :] if starts else ():
            if ending := case.body.run(scope):
                return None if ending == "break" else ending
        return None


@dataclass(slots=True, eq=False)
class Jump(Statement):
    way: str

    def run(self, scope: Scope) -> Ending:
        return self.way


@dataclass(slots=True, eq=False)
class Return(Statement):
    source: Expression | None

    def run(self, scope: Scope) -> Ending:
        return (self.source.value(scope) if self.source else None,)


@dataclass(slots=True, eq=False)
class Try(Statement):
    body: Block
    handler: Block

    def run(self, scope: Scope) -> Ending:
        try:
            return self.body.run(scope)
        except FAULTS:
            return self.handler.run(scope)


@dataclass(slots=True, eq=False)
class Share(Statement):
    names: tuple[str, ...]

    def run(self, scope: Scope) -> Ending:
        scope.shared += self.names
        return None


@dataclass(slots=True, eq=False)
class Definition(Expression):
    parameters: list[Declare]
    body: Block

    def value(self, scope: Scope) -> Any:
        return Function([self], scope)


@dataclass(slots=True, eq=False)
class Define(Statement):
    name: str
    definition: Definition

    def run(self, scope: Scope) -> Ending:
        self.add_to(scope, scope)
        return None

    def add_to(self, holder: Scope, scope: Scope) -> None:
        known = holder.get(self.name) if scope.world.dialect.has_bare_fields else None
        forms = known.forms if isinstance(known, Function) else ()
        holder[self.name] = Function([*forms, self.definition], scope)


@dataclass(slots=True, eq=False)
class Class(Statement):
    name: str
    members: list[Statement]
    base: str = ""

    def run(self, scope: Scope) -> Ending:
        base: Kind = scope[self.base] if self.base else Kind(scope, [])
        fields = [*base.fields, *(each for each in self.members if type(each) is not Define)]
        outer, scope = scope, Scope(scope.world, scope) if self.base else scope
        outer[self.name] = kind = Kind(scope, fields)
        if self.base:
            scope[" base"] = base
            kind.methods.update(base.methods)
        for member in self.members:
            if isinstance(member, Define):
                member.add_to(kind.methods, scope)
        return None

"""The expressions of an imitated program. An edit is made by changing a node's field."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rollwork.wrong_line.imitation.effort import call, count, weigh
from rollwork.wrong_line.imitation.functions import Function
from rollwork.wrong_line.imitation.world import Scope


@dataclass(slots=True, eq=False)
class Node:
    line: int


class Expression(Node):
    __slots__ = ()

    def value(self, scope: Scope) -> Any:
        raise NotImplementedError

    def place(self, scope: Scope) -> tuple[Any, Any]:
        """What holds it, and under which key."""
        raise TypeError("It cannot be stored to.")

    def store(self, scope: Scope, value: Any) -> None:
        holder, key = self.place(scope)
        scope.world.dialect.put(holder, key, value)


@dataclass(slots=True, eq=False)
class Constant(Expression):
    held: Any

    def value(self, scope: Scope) -> Any:
        return self.held


@dataclass(slots=True, eq=False)
class Name(Expression):
    name: str

    def value(self, scope: Scope) -> Any:
        return scope[self.name]

    def place(self, scope: Scope) -> tuple[Any, Any]:
        name = self.name
        if scope.world.dialect.declares_by_storing and name not in scope.shared:
            return scope, name
        while name not in scope and scope.outer is not None:
            scope = scope.outer
        return scope, name


@dataclass(slots=True, eq=False)
class Item(Expression):
    holder: Expression
    key: Expression

    def value(self, scope: Scope) -> Any:
        holder, key = self.holder.value(scope), self.key.value(scope)
        if type(key) is int and type(holder) is list and 0 <= key < len(holder):
            return holder[key]  # Nearly always, so it is first.
        return scope.world.dialect.item(holder, key)

    def place(self, scope: Scope) -> tuple[Any, Any]:
        return self.holder.value(scope), self.key.value(scope)


@dataclass(slots=True, eq=False)
class Member(Expression):
    holder: Expression
    name: str

    def value(self, scope: Scope) -> Any:
        return scope.world.dialect.member(self.holder.value(scope), self.name)

    def place(self, scope: Scope) -> tuple[Any, Any]:
        return self.holder.value(scope), self.name


@dataclass(slots=True, eq=False)
class Unary(Expression):
    sign: str
    operand: Expression

    def value(self, scope: Scope) -> Any:
        value = self.operand.value(scope)
        if self.sign == "!":
            return not value
        return scope.world.dialect.operators[f"{self.sign}x"](value)


@dataclass(slots=True, eq=False)
class Binary(Expression):
    sign: str
    left: Expression
    right: Expression

    def value(self, scope: Scope) -> Any:
        left, right = self.left.value(scope), self.right.value(scope)
        if type(left) is int and type(right) is int:
            return scope.world.dialect.on_integers[self.sign](left, right)
        _weigh_operands(self.sign, left, right)
        result = scope.world.dialect.operators[self.sign](left, right)
        return result if type(result) is bool else scope.world.made(result)


@dataclass(slots=True, eq=False)
class Logic(Expression):
    sign: str
    left: Expression
    right: Expression

    def value(self, scope: Scope) -> Any:
        left = self.left.value(scope)
        if self.sign == "&&":
            return left and self.right.value(scope)
        if self.sign == "||":
            return left or self.right.value(scope)
        return self.right.value(scope) if left is None or self.sign == "," else left


@dataclass(slots=True, eq=False)
class Choice(Expression):
    test: Expression
    one: Expression
    other: Expression

    def value(self, scope: Scope) -> Any:
        return (self.one if self.test.value(scope) else self.other).value(scope)


@dataclass(slots=True, eq=False)
class Assign(Expression):
    target: Expression
    source: Expression

    def value(self, scope: Scope) -> Any:
        dialect = scope.world.dialect
        if type(self.target) is Item and not dialect.declares_by_storing:
            holder, key = self.target.place(scope)  # Only Python works out the value first.
            dialect.put(holder, key, value := self.source.value(scope))
        else:
            self.target.store(scope, value := self.source.value(scope))
        return value


@dataclass(slots=True, eq=False)
class Update(Expression):
    """`a += b`, and `a++`, which gives the old value."""

    sign: str
    target: Expression
    amount: Expression
    gives_old: bool = False

    def value(self, scope: Scope) -> Any:
        dialect, (holder, key) = scope.world.dialect, self.target.place(scope)
        old = holder[key] if isinstance(self.target, Name) else dialect.item(holder, key)
        amount = self.amount.value(scope)
        if type(old) is int and type(amount) is int:
            new = dialect.on_integers[self.sign](old, amount)
        else:
            weigh((amount,) if self.sign == "+" and isinstance(old, list) else (old, amount))
            rule = dialect.operators.get(f"{self.sign}=") or dialect.operators[self.sign]
            new = scope.world.made(rule(old, amount))
        dialect.put(holder, key, new)
        return old if self.gives_old else new


@dataclass(slots=True, eq=False)
class Spread(Expression):
    inner: Expression


@dataclass(slots=True, eq=False)
class Listing(Expression):
    """Items between brackets, or names to unpack into."""

    make: Callable[[list[Any]], Any]
    items: list[Expression]
    fields: tuple[str, ...] = ()
    """Those of an object that is unpacked."""

    def value(self, scope: Scope) -> Any:
        values = values_of(self.items, scope)
        if self.make is not list and self.make is not tuple:
            weigh(values)
        return self.make(values)

    def store(self, scope: Scope, value: Any) -> None:
        for target, item in self.paired(scope, value):
            target.store(scope, item)

    def paired(self, scope: Scope, value: Any) -> Iterator[tuple[Expression, Any]]:
        dialect = scope.world.dialect
        values = [dialect.member(value, f) for f in self.fields] or list(dialect.items(value))
        count(len(values))
        if self.items and isinstance(last := self.items[-1], Spread):
            yield last.inner, values[len(self.items) - 1 :]
            yield from zip(self.items[:-1], values, strict=False)
        elif dialect.declares_by_storing:
            yield from zip(self.items, values, strict=True)
        else:
            yield from zip(self.items, values + [None] * len(self.items), strict=False)


@dataclass(slots=True, eq=False)
class Call(Expression):
    function: Expression
    items: list[Expression]
    keywords: tuple[str, ...] = ()
    """The names of the last arguments."""

    def value(self, scope: Scope) -> Any:
        function, arguments = self.function.value(scope), values_of(self.items, scope)
        named = {name: arguments.pop() for name in reversed(self.keywords)} if self.keywords else {}
        if type(function) is not Function:
            return scope.world.made(call(function, arguments, named))
        result, form, inner = function.call(arguments, named)
        for parameter, item in zip(form.parameters, self.items, strict=False):
            if parameter.is_reference and isinstance(item, Name | Item | Member):
                parameter.hand_back(inner, *item.place(scope))
        return result


@dataclass(slots=True, eq=False)
class Special(Expression):
    """What only one language has. Its rule works out the parts that it needs."""

    rule: Callable[..., Any]
    parts: list[Expression]

    def value(self, scope: Scope) -> Any:
        return self.rule(scope, *self.parts)


def _weigh_operands(sign: str, left: Any, right: Any) -> None:
    if sign in ("in", "not in") and isinstance(right, dict | set):
        weigh((left,))
    elif sign not in ("is", "is not"):
        weigh((left, right))


def values_of(items: list[Expression], scope: Scope) -> list[Any]:
    values: list[Any] = []
    for item in items:
        if type(item) is Spread:
            values += scope.world.dialect.items(item.inner.value(scope))
            count(len(values))
        else:
            values.append(item.value(scope))
    return values

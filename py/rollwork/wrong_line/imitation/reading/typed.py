"""Reading C, C++ and Java. Java's static members become globals."""

from functools import partial
from operator import gt
from typing import Any

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.libraries import typed_values
from rollwork.wrong_line.imitation.libraries.java import METHOD
from rollwork.wrong_line.imitation.libraries.native import address, extract, fill_grid, initialise
from rollwork.wrong_line.imitation.reading.braces import Grammar, unescaped
from rollwork.wrong_line.imitation.reading.tokens import is_name
from rollwork.wrong_line.imitation.world import Scope, Type

_MODIFIERS = (
    "public",
    "private",
    "protected",
    "static",
    "final",
    "const",
    "constexpr",
    "inline",
    "register",
    "explicit",
)
_NUMBERS = "int", "long", "short", "unsigned", "signed", "char", "double", "float", "bool", "byte"
_GENERICS = "static_cast", "get", "greater", "numeric_limits"
_MADE_BY_NAME = "vector", "pair", "string", "deque", "queue", "array", "tuple"
_REFERENCE = " &"
"""It ends the name of a reference to a number, which is kept as a pointer."""


class Typed(Grammar):
    def __init__(self, source: str, *, is_java: bool) -> None:
        super().__init__(source)
        self._is_java = is_java
        self._aliases = {"float": Type("double")}
        self._classes: list[s.Statement] = []
        self._has_own_swap = False
        self._statics: list[s.Statement] = []
        self._result: Type | None = None
        """What the function that is being read returns."""

    def program(self) -> s.Block:
        body = super().program().body
        statics = sorted(self._statics, key=lambda each: not isinstance(each, s.Define))
        return s.Block(0, [*self._classes, *body, *statics])

    def statement(self) -> s.Statement:
        tokens, line = self.tokens, self.tokens.line
        if not self._is_java and tokens.peek(1) == ":" and is_name(tokens.peek()):
            name, _ = tokens.take(), tokens.take()
            return s.Label(0, f"goto {name}")
        if tokens.skip("goto"):
            name, _ = tokens.take(), tokens.take()
            return s.Jump(line, f"goto {name}")
        return super().statement()

    def returned(self, value: e.Expression) -> e.Expression:
        if self._result and isinstance(value, e.Listing):
            return e.Special(0, partial(_converted, self._result), [value])
        return value

    def declaration(self) -> s.Statement | None:
        tokens, line = self.tokens, self.tokens.line
        if tokens.peek() == "using" and tokens.peek(2) == "=":
            _, name, _ = tokens.take(), tokens.name(), tokens.take()
            self._aliases[name] = self._type()
        elif tokens.skip("using", "import", "package"):
            self._skip_statement()
        elif tokens.skip("template"):
            while tokens.take() != ">":
                pass
            return self.declaration()
        elif tokens.skip("typedef"):
            type = self._class() or self._type()
            self._aliases[tokens.name()] = type
        elif tokens.peek(1) == "::" and tokens.peek() == tokens.peek(2):
            kind, tokens.at = self._kind(tokens.peek()), tokens.at + 3
            kind.members.append(s.Define(line, "constructor", self._function()))
        elif (
            not self._is_java
            and (tokens.peek(1), tokens.peek(2)) == ("(", "*")
            and (tokens.peek() == "void" or self._is_type(tokens.peek()))
        ):
            return self._function_pointer()
        elif (defined := self._class()) is None:
            found = tokens.attempt(self._type_before_a_name)
            if not found and tokens.peek() == "main":
                found = Type("int")
            return self._declared(line, found) if found else None
        elif not self._is_java and tokens.peek() != ";":
            return self._declared(line, defined)
        return s.Block(0, [])

    def each(self) -> tuple[s.Declare, e.Expression]:
        variable = self._variable(self._type())
        self.tokens.expect(":")
        return variable, self.expression()

    def string(self, line: int, quoted: str) -> e.Expression:
        text = unescaped(quoted[1:-1])
        while self.tokens.peek().startswith('"'):
            text += unescaped(self.tokens.take()[1:-1])
        return e.Constant(line, typed_values.Char(ord(text)) if quoted[0] == "'" else text)

    def binary(self, line: int, sign: str, left: e.Expression, right: e.Expression) -> e.Expression:
        is_input = isinstance(left, e.Name) and left.name == "cin"
        if sign == ">>" and (is_input or (isinstance(left, e.Special) and left.rule is extract)):
            return e.Special(line, extract, [left, right])
        if sign in ("&&", "||"):  # Their result is 0 or 1.
            right = (
                right if isinstance(right, e.Binary) else e.Unary(0, "!", e.Unary(0, "!", right))
            )
        return super().binary(line, sign, left, right)

    def operand(self) -> e.Expression | None:
        tokens, line = self.tokens, self.tokens.line
        if tokens.peek() == "std" and tokens.peek(1) == "::":
            tokens.at += 2
        if tokens.skip("::"):
            return e.Member(line, e.Special(0, _globals, []), tokens.name())
        if tokens.skip("{"):
            return e.Listing(line, typed_values.Braces, tokens.listed(self.expression, "}"))
        if self._is_java and tokens.after_operand() == "->":
            return self._lambda(line)
        if self._is_java and tokens.peek(1) == "." and self._aliases.get(tokens.peek()):
            tokens.at += 2  # The constants of an enumeration are globals.
        if self._is_java and is_name(tokens.peek()) and tokens.peek(1) == "(":
            return e.Name(line, tokens.take() + METHOD)
        if (name := self.named(line, tokens.peek())).name.endswith(_REFERENCE):
            tokens.take()
            return e.Item(line, name, e.Constant(0, 0))
        if (tokens.peek(), tokens.peek(1), tokens.peek(2)) == ("fill", "(", "&"):
            return self._fill(line)
        if tokens.skip("&"):
            return e.Special(line, address, [self.unary()])
        if tokens.skip("*"):
            return e.Item(line, self.unary(), e.Constant(0, 0))
        if tokens.skip("sizeof"):
            type = tokens.attempt(self._cast)
            measured = e.Special(0, partial(_made, type), []) if type else self.unary()
            return e.Call(line, e.Name(0, "sizeof"), [measured])
        if tokens.peek() == "(" and (type := tokens.attempt(self._cast)):
            return e.Special(line, partial(_converted, type), [self.unary()])
        if tokens.skip("new") or self._starts_a_value_of_a_type():
            return self._new(line)
        if tokens.peek() == "[":
            tokens.at += next(ahead for ahead in range(12) if tokens.peek(ahead) == "]") + 1
            return self._function()
        if tokens.peek() in _GENERICS and tokens.peek(1) == "<":
            return self._generic(line)
        is_swap = tokens.peek() == "swap" and not self._has_own_swap
        if (is_swap or tokens.peek() == "tie") and not self._is_java and tokens.peek(1) == "(":
            return self._swap_or_tie(line)
        return None

    def _generic(self, line: int) -> e.Expression:
        tokens = self.tokens
        name, _ = tokens.take(), tokens.take()
        types = tokens.listed(self._type, ">")
        limit = tokens.name() if tokens.skip("::") else ""
        tokens.expect("(")
        values = tokens.listed(self.expression, ")")
        if limit:
            return e.Name(line, f"{'INT' if types[0].name == 'int' else 'LLONG'}_{limit.upper()}")
        if name == "get":
            return e.Item(line, values[0], e.Constant(line, int(types[0].name)))
        if name == "greater":
            return e.Constant(0, gt)
        return e.Special(line, partial(_converted, types[0]), values)

    def _fill(self, line: int) -> e.Expression:
        self.tokens.at += 2
        arguments = self.tokens.listed(self.expression, ")")
        match arguments[0]:
            case e.Special(parts=[e.Item(holder=e.Item(holder=grid))]):
                return e.Special(line, partial(fill_grid, grid), arguments)
        return e.Call(line, e.Name(line, "fill"), arguments)

    def _function_pointer(self) -> s.Declare:
        """As in `void (*moves[4])(int)`."""
        tokens = self.tokens
        tokens.at += 3
        variable = self._variable(Type("auto"))
        tokens.expect(")")
        self._skip_parameters()
        variable.source = self.expression() if tokens.skip("=") else None
        return variable

    def _skip_parameters(self) -> None:
        while self.tokens.take() != ")":
            pass

    def _lambda(self, line: int) -> s.Definition:
        """Java's."""
        tokens = self.tokens
        with self.block(is_inner=False):
            names = tokens.listed(tokens.name, ")") if tokens.skip("(") else [tokens.name()]
            tokens.expect("->")
            parameters = [s.Declare(line, self.declared(name)) for name in names]
            return s.Definition(line, parameters, self.result())

    def _starts_a_value_of_a_type(self) -> bool:
        name, following = self.tokens.peek(), self.tokens.peek(1)
        if self._is_java or self.named(0, name).name != name:
            return False
        is_generic = name in _MADE_BY_NAME and following == "<"
        return is_generic or (self._is_type(name) and following in ("(", "{"))

    def _is_type(self, name: str) -> bool:
        classes = (each.name for each in self._classes if isinstance(each, s.Class))
        return name in (*_NUMBERS, "size_t", "string", "struct", *self._aliases, *classes)

    def _swap_or_tie(self, line: int) -> e.Expression:
        name, _ = self.tokens.take(), self.tokens.take()
        targets = e.Listing(line, list, self.tokens.listed(self.expression, ")"))
        if name == "tie":
            return targets
        return e.Assign(line, targets, e.Listing(0, list, targets.items[::-1]))

    def _new(self, line: int) -> e.Expression:
        tokens, type = self.tokens, self._type()
        type, sizes = self._sizes(type)
        if tokens.peek() == "{":
            return e.Special(line, partial(_converted, type), [self.unary()])
        if sizes:
            return e.Special(line, partial(_array, type), sizes)
        arguments = tokens.listed(self.expression, ")") if tokens.skip("(") else []
        return e.Special(line, partial(_made, type), arguments)

    def _cast(self) -> Type:
        self.tokens.expect("(")
        if not self._is_type(self.tokens.peek()):
            raise ValueError("It is no cast.")
        type = self._shared(self._type())
        self.tokens.expect(")")
        return type

    def _skip_statement(self) -> None:
        while self.tokens.peek() != ";":
            self.tokens.take()

    def _modifiers(self) -> set[str]:
        tokens, found = self.tokens, set()
        while tokens.peek() in (*_MODIFIERS, "@"):
            found.add(word := tokens.take())
            tokens.at += word == "@" or tokens.peek() == ":"
        return found

    def _type(self) -> Type:
        tokens = self.tokens
        self._modifiers()
        tokens.skip("struct", "enum")
        name = tokens.take() if tokens.peek().isdecimal() else tokens.name()
        while tokens.skip("::", ".") or (name in _NUMBERS and tokens.peek() in _NUMBERS):
            name = tokens.name()
        inner = tokens.listed(self._type_argument, ">") if tokens.skip("<") else []
        type = self._aliases.get(name) or Type(name, tuple(inner))
        while tokens.peek() == "[" and tokens.peek(1) == "]":
            tokens.at += 2
            type = Type("[]", (type,))
        self._modifiers()
        return type

    def _type_argument(self) -> Type:
        type = self._shared(self._type())
        if self.tokens.peek() == "(":
            self._skip_parameters()
        return type

    def _type_before_a_name(self) -> Type:
        tokens, type, ahead = self.tokens, self._type(), 0
        while tokens.peek(ahead) in ("*", "&", "**"):
            ahead += 1
        if not is_name(tokens.peek(ahead)) and (type.name, tokens.peek(ahead)) != ("auto", "["):
            raise ValueError("It is no declaration.")
        return type

    def _shared(self, type: Type) -> Type:
        while self.tokens.skip("*", "&", "**"):
            type = type._replace(is_shared=True)
        return type

    def _sizes(self, type: Type) -> tuple[Type, list[e.Expression]]:
        sizes: list[e.Expression] = []
        while self.tokens.skip("["):
            sizes += self.tokens.listed(self.expression, "]") or [e.Constant(0, None)]
            type = Type("[]", (type,))
        return type, sizes

    def _declared(self, line: int, type: Type) -> s.Statement:
        tokens, start = self.tokens, self.tokens.at
        self._shared(type)
        name = tokens.take()
        while name.startswith("operator") and (tokens.peek() != "(" or name == "operator"):
            name += tokens.take()
        self._has_own_swap |= name == "swap"
        if tokens.skip("::"):
            self._kind(name).members.append(s.Define(line, tokens.name(), self._function(type)))
            return s.Block(0, [])
        if tokens.peek() == "(":
            first, following = tokens.peek(1), tokens.after_brackets()
            if following in ("{", "throws", "const"):
                return s.Define(line, name + METHOD * self._is_java, self._function(type))
            if first in (")", "void", "const", "struct", *_MADE_BY_NAME) or self._is_type(first):
                self._skip_statement()
                return s.Block(0, [])
        tokens.at = start
        found: list[s.Statement] = [self._local(type)]
        while tokens.skip(","):
            found.append(self._local(type))
        return found[0] if len(found) == 1 else s.Block(0, found)

    def _local(self, type: Type) -> s.Declare:
        written, variable = self.tokens.peek(1), self._variable(type)
        is_number = variable.is_reference and type.name in _NUMBERS
        if not is_number or not isinstance(variable.source, e.Name | e.Item | e.Member):
            return variable
        self._blocks[-1][written] = name = variable.name + _REFERENCE
        pointer = e.Special(0, address, [variable.source])
        return s.Declare(variable.line, e.Name(0, name), source=pointer)

    def _kind(self, name: str) -> s.Class:
        return next(c for c in self._classes if isinstance(c, s.Class) and c.name == name)

    def _variable(self, type: Type) -> s.Declare:
        tokens, line, is_reference = self.tokens, self.tokens.line, self.tokens.peek() == "&"
        type = self._shared(type)
        target: e.Expression
        if tokens.skip("["):
            target = e.Listing(line, list, [*map(self.declared, tokens.listed(tokens.name, "]"))])
        else:
            target = self.declared(tokens.name() if is_name(tokens.peek()) else "")
        type, sizes = self._sizes(type)
        source = self.expression() if tokens.skip("=") or tokens.peek() == "{" else None
        arguments = tokens.listed(self.expression, ")") if tokens.skip("(") else None
        if self._is_java:
            return s.Declare(line, target, type, source)
        return s.Declare(line, target, type, source, sizes, arguments, is_reference)

    def _function(self, result: Type | None = None) -> s.Definition:
        tokens, line, first = self.tokens, self.tokens.line, list[s.Statement]()
        with self.block(is_inner=False):
            parameters = []
            if tokens.skip("("):
                parameters = tokens.listed(lambda: self._variable(self._type()), ")")
            while tokens.peek() != "{":
                if (
                    tokens.take() in (":", ",")
                    and not self._is_java
                    and tokens.peek(1) in ("(", "{")
                ):
                    first.append(self._initialiser())
            outer, self._result = self._result, result
            body, self._result = self.braced(), outer
            body.body[:0] = first
            return s.Definition(line, [each for each in parameters if each.name], body)

    def _initialiser(self) -> s.Statement:
        tokens, line = self.tokens, self.tokens.line
        field = e.Member(line, e.Name(0, "this"), tokens.name())
        values = tokens.listed(self.expression, ")") if tokens.skip("(") else [self.unary()]
        return s.Do(line, e.Special(line, partial(initialise, field), values))

    def _class(self) -> Type | None:
        tokens, start = self.tokens, self.tokens.at
        self._modifiers()
        word = tokens.take()
        tokens.at += word == "enum" and tokens.peek() == "class"
        ahead = int(tokens.peek() != "{")
        is_defined = tokens.peek(ahead) in ("{", "implements")
        if word not in ("class", "struct", "enum") or not is_defined:
            tokens.at = start
            return None
        name = tokens.name() if ahead else f"class {start}"
        self.namespaces.add(name)
        while tokens.take() != "{":
            pass
        if word == "enum":
            self._enumeration()
            self._aliases[name] = Type("int")
            return Type("int")
        self._classes.append(kind := s.Class(tokens.line, name, []))
        with self.block(is_inner=False):
            while not tokens.skip("}"):
                is_static, line = "static" in self._modifiers(), tokens.line
                if tokens.skip("~"):  # A destructor is never run.
                    tokens.take()
                    self._function()
                elif tokens.peek() == name and tokens.peek(1) == "(":
                    tokens.take()
                    if tokens.after_brackets() not in (";", "="):
                        kind.members.append(s.Define(line, "constructor", self._function()))
                    else:
                        self._skip_statement()
                else:
                    (self._statics if is_static else kind.members).append(self.statement())
        return Type(name)

    def _enumeration(self) -> None:
        value: e.Expression = e.Constant(0, 0)
        for each in self.tokens.listed(lambda: self._variable(Type("int")), "}"):
            each.source = each.source or value
            value = e.Binary(0, "+", each.target, e.Constant(0, 1))
            self._classes.append(each)


def _globals(scope: Scope) -> Scope:
    return scope.world.globals


def _made(type: Type, scope: Scope, *arguments: e.Expression) -> Any:
    return typed_values.made(type, e.values_of(list(arguments), scope), scope)


def _array(type: Type, scope: Scope, *sizes: e.Expression) -> Any:
    return typed_values.array(type, e.values_of(list(sizes), scope), None, scope)


def _converted(type: Type, scope: Scope, value: e.Expression) -> Any:
    return typed_values.converted(type, value.value(scope), scope)

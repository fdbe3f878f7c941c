"""The grammar that C, C++, Java and JavaScript share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.reading.tokens import Tokens, is_name

_LEVELS = (
    "|| ??",
    "&&",
    "|",
    "^",
    "&",
    "== != === !==",
    "< <= > >= in",
    "<< >>",
    "+ -",
    "* / %",
    "**",
)
_LEVEL_OF = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs.split()}
_UPDATE = re.compile(r"(<<|>>|[-+*/%&|^])=")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0"}


class Grammar:
    def __init__(self, source: str) -> None:
        self.tokens = Tokens(source)
        self._blocks: list[dict[str, str]] = [{}]
        self._is_inner = False
        self.namespaces: set[str] = set()
        """Names whose members are kept as globals."""

    def program(self) -> s.Block:
        return self.statements("")

    def declaration(self) -> s.Statement | None:
        """Of variables, a function or a class, if one starts here."""
        raise NotImplementedError

    def each(self) -> tuple[s.Declare, e.Expression]:
        """The header of a loop over a collection."""
        raise NotImplementedError

    def operand(self) -> e.Expression | None:
        """One that only this language has, if one starts here."""
        raise NotImplementedError

    def string(self, line: int, quoted: str) -> e.Expression:
        return e.Constant(line, unescaped(quoted[1:-1]))

    def returned(self, value: e.Expression) -> e.Expression:
        return value

    def binary(self, line: int, sign: str, left: e.Expression, right: e.Expression) -> e.Expression:
        return (e.Logic if sign in ("&&", "||", "??") else e.Binary)(line, sign, left, right)

    @contextmanager
    def block(self, *, is_inner: bool = True) -> Iterator[None]:
        """A function's variables are all kept together, so one that hides another is renamed."""
        was_inner, self._is_inner = self._is_inner, is_inner
        self._blocks.append({})
        try:
            yield
        finally:
            self._blocks.pop()
            self._is_inner = was_inner

    def declared(self, name: str) -> e.Name:
        hides = self._is_inner and any(name in block for block in self._blocks[:-1])
        self._blocks[-1][name] = f"{name} {len(self._blocks)}" if hides else name
        return self.named(self.tokens.line, name)

    def named(self, line: int, name: str) -> e.Name:
        return e.Name(line, next((b[name] for b in reversed(self._blocks) if name in b), name))

    def statements(self, *endings: str) -> s.Block:
        body = []
        while self.tokens.peek() not in endings:
            body.append(self.statement())
        make = s.LabelledBlock if any(type(each) is s.Label for each in body) else s.Block
        return make(0, sorted(body, key=lambda each: not isinstance(each, s.Define)))

    def braced(self) -> s.Block:
        self.tokens.expect("{")
        block = self.statements("}")
        self.tokens.take()
        return block

    def result(self) -> s.Block:
        """What follows the arrow of a short function."""
        if self.tokens.peek() == "{":
            return self.braced()
        return s.Block(0, [s.Return(self.tokens.line, self.expression())])

    def body(self) -> s.Block:
        with self.block():
            return self.braced() if self.tokens.peek() == "{" else s.Block(0, [self.statement()])

    def statement(self) -> s.Statement:
        tokens, line = self.tokens, self.tokens.line
        if tokens.peek() == "{":
            return self.body()
        if tokens.skip(";"):
            return s.Block(0, [])
        if tokens.peek(1) == ":" and tokens.peek(2) in ("for", "while", "do"):
            label, _ = tokens.take(), tokens.take()
            return _labelled(label, self.statement())
        if tokens.skip("if"):
            test, one = self._test(), self.body()
            return s.If(line, test, one, self.body() if tokens.skip("else") else None)
        if tokens.skip("while"):
            return s.While(line, self._test(), self.body())
        if tokens.skip("for"):
            with self.block():
                return self._for(line)
        if tokens.skip("switch"):
            return self._switch(line)
        if tokens.skip("try"):
            return self._try(line)
        statement = self._simple(line)
        tokens.skip(";")
        return statement

    def _simple(self, line: int) -> s.Statement:
        tokens = self.tokens
        if tokens.skip("do"):
            body = self.body()
            tokens.expect("while")
            return s.While(line, self._test(), body, tests_first=False)
        if tokens.peek() in ("break", "continue"):
            way = tokens.take()
            has_label = is_name(tokens.peek()) and not tokens.starts_a_line
            return s.Jump(line, f"{way} {tokens.take()}" if has_label else way)
        if tokens.skip("return"):
            is_bare = tokens.peek() in (";", "}") or tokens.starts_a_line
            return s.Return(line, None if is_bare else self.returned(self.sequence()))
        if tokens.skip("throw"):
            self.sequence()
            return s.Do(line, e.Expression(line))
        return self.declaration() or s.Do(line, self.sequence())

    def _try(self, line: int) -> s.Statement:
        tokens, handlers = self.tokens, []
        opened = self.statements(")").body if tokens.skip("(") else []
        tokens.skip(")")
        body = s.Block(0, [*opened, self.body()])
        while tokens.skip("catch"):
            while tokens.peek() != "{":
                tokens.take()
            handlers.append(self.body())
        last = [self.body()] if tokens.skip("finally") else []
        return s.Block(0, [s.Try(line, body, handlers[0]) if handlers else body, *last])

    def _test(self) -> e.Expression:
        self.tokens.expect("(")
        test = self.sequence()
        self.tokens.expect(")")
        return test

    def _for(self, line: int) -> s.Statement:
        tokens = self.tokens
        tokens.skip("await")
        tokens.expect("(")
        if header := tokens.attempt(self.each):
            tokens.expect(")")
            return s.ForEach(line, *header, self.body())
        start = self.statement()
        test = e.Constant(0, True) if tokens.peek() == ";" else self.sequence()
        tokens.expect(";")
        step = None if tokens.peek() == ")" else self.sequence()
        tokens.expect(")")
        return s.Block(0, [start, s.While(line, test, self.body(), step)])

    def _switch(self, line: int) -> s.Statement:
        tokens, subject, cases = self.tokens, self._test(), []
        tokens.expect("{")
        while not tokens.skip("}"):
            at, labels = tokens.line, []
            if tokens.take() == "case":
                labels.append(self._label())
                while tokens.skip(","):
                    labels.append(self._label())
            falls_through = tokens.take() == ":"
            body = self.statements("case", "default", "}")
            body.body += [] if falls_through else [s.Jump(0, "break")]
            cases.append(s.Case(at, labels, body))
        return s.Switch(line, subject, cases)

    def _label(self) -> e.Expression:
        """An arrow after it belongs to the `case`."""
        if not self.tokens.skip("-"):
            return self._plain()
        return e.Unary(self.tokens.line, "-", self._plain())

    def sequence(self) -> e.Expression:
        found = self.expression()
        while self.tokens.skip(","):
            found = e.Logic(found.line, ",", found, self.expression())
        return found

    def expression(self) -> e.Expression:
        tokens = self.tokens
        if tokens.skip("..."):
            return e.Spread(tokens.line, self.expression())
        left, line = self._operation(0), tokens.line
        if tokens.skip("?"):
            one = self.expression()
            tokens.expect(":")
            return e.Choice(line, left, one, self.expression())
        if tokens.skip("="):
            return e.Assign(line, left, self.expression())
        if tokens.peek() in ("&&=", "||=", "??="):
            return e.Logic(line, tokens.take()[:2], left, e.Assign(line, left, self.expression()))
        if _UPDATE.fullmatch(tokens.peek()):
            return e.Update(line, tokens.take()[:-1], left, self.expression())
        return left

    def _operation(self, least: int) -> e.Expression:
        tokens, left = self.tokens, self.unary()
        while True:
            line, is_shift = tokens.line, tokens.peek() == tokens.peek(1) == ">"
            sign = ">>" if is_shift else tokens.peek()
            if (level := _LEVEL_OF.get(sign, -1)) < least:
                return left
            tokens.at += 1 + is_shift
            tokens.at += is_shift and tokens.peek() == ">"
            left = self.binary(line, sign, left, self._operation(level + 1))

    def unary(self) -> e.Expression:
        tokens, line = self.tokens, self.tokens.line
        if tokens.peek() in ("++", "--"):
            return e.Update(line, tokens.take()[0], self.unary(), e.Constant(0, 1))
        if tokens.peek() not in ("-", "+", "!", "~"):
            return self._suffixed(self.operand() or self._plain())
        sign, operand = tokens.take(), self.unary()
        if sign == "-" and isinstance(operand, e.Constant) and type(operand.held) is int:
            return e.Constant(line, -operand.held)
        return e.Unary(line, sign, operand)

    def _suffixed(self, found: e.Expression) -> e.Expression:
        tokens = self.tokens
        while True:
            line = tokens.line
            if tokens.skip("("):
                found = e.Call(line, found, tokens.listed(self.expression, ")"))
            elif tokens.skip("["):
                found = e.Item(line, found, self.sequence())
                tokens.expect("]")
            elif tokens.skip(".", "->"):
                found = e.Member(line, found, tokens.name())
            elif tokens.skip("?."):
                found = e.Logic(0, "??", found, e.Constant(0, ()))
                if is_name(tokens.peek()):
                    found = e.Member(line, found, tokens.name())
            elif tokens.peek() in ("++", "--") and not tokens.starts_a_line:
                found = e.Update(line, tokens.take()[0], found, e.Constant(0, 1), gives_old=True)
            else:
                return found

    def _plain(self) -> e.Expression:
        tokens, line, text = self.tokens, self.tokens.line, self.tokens.peek()
        if text == "(":
            return self._test()
        if text[0] in "\"'`":
            return self.string(line, tokens.take())
        if text[0].isdecimal():
            return e.Constant(line, _number(tokens.take()))
        if tokens.skip("true", "false"):
            return e.Constant(line, text == "true")
        name = tokens.name()
        while tokens.skip("::"):
            if name[0].isupper() and name not in self.namespaces:
                return e.Member(line, self.named(line, name), tokens.name())
            name = tokens.name()
        return self.named(line, name)


def _labelled(label: str, statement: s.Statement) -> s.Statement:
    loop = statement.body[-1] if isinstance(statement, s.Block) else statement
    if isinstance(loop, s.While | s.ForEach):
        loop.label = label
    return statement


def unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), text)


def _number(text: str) -> int | float:
    if re.fullmatch(r"[\d.]+(e[-+]?\d+)?", text) and not text.isdecimal():
        return int(value) if (value := float(text)).is_integer() and "." not in text else value
    digits = text.rstrip("lLuU").replace("'", "")
    return int(digits, 8 if re.match(r"0\d", digits) else 0)

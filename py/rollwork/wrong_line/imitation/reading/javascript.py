"""Reading JavaScript."""

import re

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.libraries.javascript import (
    construct,
    keys_and_values,
    keys_of,
    record,
)
from rollwork.wrong_line.imitation.libraries.javascript_methods import text
from rollwork.wrong_line.imitation.reading.braces import Grammar, unescaped
from rollwork.wrong_line.imitation.reading.tokens import Tokens

_PLAIN_PATTERN = re.compile(r"/((?:\\[snr]|[ ,]|\[(?:\\[snr]|[ ,])+\])[+?]?(?:\\n)?)/g?")


class JavaScript(Grammar):
    def declaration(self) -> s.Statement | None:
        tokens, line = self.tokens, self.tokens.line
        tokens.at += tokens.peek() == "async" and tokens.peek(1) == "function"
        if tokens.skip("function"):
            return s.Define(line, tokens.name(), self._function())
        if tokens.skip("class"):
            return self._class(line)
        if tokens.peek() not in ("let", "const", "var"):
            return None
        is_var, found = tokens.take() == "var", list[s.Statement]()
        while not found or tokens.skip(","):
            found.append(self._variable(is_var=is_var))
        return found[0] if len(found) == 1 else s.Block(0, found)

    def each(self) -> tuple[s.Declare, e.Expression]:
        tokens = self.tokens
        is_new = tokens.skip("let", "const")
        tokens.skip("var")
        variable = s.Declare(tokens.line, self._pattern(is_var=not is_new))
        if tokens.skip("in"):
            return variable, e.Call(0, e.Constant(0, keys_of), [self.expression()])
        tokens.expect("of")
        return variable, self.expression()

    def operand(self) -> e.Expression | None:
        tokens, line = self.tokens, self.tokens.line
        if tokens.skip("function"):
            tokens.at += tokens.peek() != "("
            return self._function()
        if tokens.after_operand() == "=>":
            return self._function()
        if tokens.skip("["):
            return e.Listing(line, list, tokens.listed(self.expression, "]"))
        if tokens.skip("{"):
            entries = tokens.listed(self._entry, "}")
            return e.Special(line, record, [part for entry in entries for part in entry])
        if tokens.skip("void", "async"):
            return self.unary()
        if tokens.skip("new"):
            maker = self.named(line, tokens.name())
            arguments = tokens.listed(self.expression, ")") if tokens.skip("(") else []
            return e.Special(line, construct, [maker, *arguments])
        if found := _PLAIN_PATTERN.fullmatch(tokens.peek()):
            tokens.take()
            return e.Constant(line, re.compile(found[1]))
        return None

    def string(self, line: int, quoted: str) -> e.Expression:
        if quoted[0] != "`":
            return super().string(line, quoted)
        outer, parts = self.tokens, list[e.Expression]()
        for at, part in enumerate(re.split(r"\$\{([^}]*)\}", quoted[1:-1])):
            if at % 2:
                self.tokens = Tokens(part + ";", line)
            parts.append(self.expression() if at % 2 else e.Constant(line, unescaped(part)))
        self.tokens = outer
        return e.Listing(line, lambda values: "".join(map(text, values)), parts)

    def _field(self) -> tuple[str, e.Expression]:
        name = self.tokens.name()
        return name, self._pattern(is_var=False) if self.tokens.skip(":") else self.declared(name)

    def _variable(self, *, is_var: bool = False) -> s.Declare:
        line, target = self.tokens.line, self._pattern(is_var=is_var)
        return s.Declare(line, target, source=self.expression() if self.tokens.skip("=") else None)

    def _pattern(self, *, is_var: bool) -> e.Expression:
        tokens, line = self.tokens, self.tokens.line
        if tokens.skip("..."):
            return e.Spread(line, self._pattern(is_var=is_var))
        if tokens.skip("["):
            return e.Listing(line, list, tokens.listed(lambda: self._pattern(is_var=is_var), "]"))
        if tokens.skip("{"):
            names, targets = zip(*tokens.listed(self._field, "}"), strict=True)
            return e.Listing(line, list, list(targets), names)
        if tokens.peek() == ",":
            return e.Name(0, " unused")
        return self.named(line, tokens.name()) if is_var else self.declared(tokens.name())

    def _function(self) -> s.Definition:
        tokens, line = self.tokens, self.tokens.line
        with self.block(is_inner=False):
            is_listed = tokens.skip("(")
            parameters = tokens.listed(self._variable, ")") if is_listed else [self._variable()]
            tokens.skip("=>")
            return s.Definition(line, parameters, self.result())

    def _entry(self) -> tuple[e.Expression, ...]:
        tokens, line = self.tokens, self.tokens.line
        if tokens.skip("..."):
            return (e.Spread(0, e.Call(0, e.Constant(0, keys_and_values), [self.expression()])),)
        key = tokens.take().strip("\"'")
        if tokens.skip(":"):
            return e.Constant(0, key), self.expression()
        return e.Constant(0, key), self._function() if tokens.peek() == "(" else self.named(
            line, key
        )

    def _class(self, line: int) -> s.Class:
        tokens, members = self.tokens, list[s.Statement]()
        name = tokens.name()
        tokens.expect("{")
        with self.block(is_inner=False):
            while not tokens.skip("}"):
                if tokens.peek(1) == "(":
                    members.append(s.Define(tokens.line, tokens.name(), self._function()))
                elif not tokens.skip(";"):
                    members.append(self._variable())
        return s.Class(line, name, members)

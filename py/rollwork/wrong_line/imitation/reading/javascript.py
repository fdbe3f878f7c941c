"""Reading JavaScript."""

import re

from rollwork.wrong_line.imitation import expressions as e
from rollwork.wrong_line.imitation import statements as s
from rollwork.wrong_line.imitation.libraries.javascript import (
    construct,
    delete,
    keys_and_values,
    keys_of,
    record,
    type_of,
)
from rollwork.wrong_line.imitation.libraries.javascript_methods import Pattern, text
from rollwork.wrong_line.imitation.reading.braces import Grammar, unescaped
from rollwork.wrong_line.imitation.reading.tokens import Tokens

_LETTER = r"(?:\\[sSnrtdw]|[\w ,])"
_RUN = rf"(?:\^|-\?)?(?:{_LETTER}|\[\^?(?:{_LETTER}|-)+\])(?:\$|[+?]?(?:\\n)?)"
_PLAIN_PATTERN = re.compile(rf"/({_RUN}(?:\|{_RUN}){{0,3}})/(g?)")
"""One that cannot take long to match."""
_PRIVATE = re.compile(r"(?<=[.\s])#(?=[a-zA-Z_])")


class JavaScript(Grammar):
    def __init__(self, source: str) -> None:
        super().__init__(_PRIVATE.sub("$", source))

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
            return e.Listing(line, list, tokens.listed(self._item, "]"))
        if tokens.peek() == "{" and (targets := tokens.attempt(self._assigned_fields)):
            return targets
        if tokens.skip("{"):
            entries = tokens.listed(self._entry, "}")
            return e.Special(line, record, [part for entry in entries for part in entry])
        if tokens.skip("void", "async", "await"):
            return self.unary()
        if tokens.skip("typeof"):
            return e.Special(line, type_of, [self.unary()])
        if tokens.skip("delete"):
            return e.Special(line, delete, [self.unary()])
        if tokens.skip("new"):
            maker = self.named(line, tokens.name())
            arguments = tokens.listed(self.expression, ")") if tokens.skip("(") else []
            return e.Special(line, construct, [maker, *arguments])
        if found := _PLAIN_PATTERN.fullmatch(tokens.peek()):
            tokens.take()
            compiled = re.compile(found[1].replace("$", r"\Z"))
            return e.Constant(line, Pattern(compiled, is_global=bool(found[2])))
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

    def _item(self) -> e.Expression:
        return e.Name(0, "undefined") if self.tokens.peek() == "," else self.expression()

    def _assigned_fields(self) -> e.Expression | None:
        targets = self._pattern(is_var=True)
        self.tokens.expect("=")
        self.tokens.at -= 1
        return targets

    def _field(self, *, is_var: bool) -> tuple[str, e.Expression]:
        name = self.tokens.peek()
        self.tokens.at += 2 * (self.tokens.peek(1) == ":")
        return name, self._with_default(is_var=is_var)

    def _with_default(self, *, is_var: bool) -> e.Expression:
        target = self._pattern(is_var=is_var)
        return e.Assign(0, target, self.expression()) if self.tokens.skip("=") else target

    def _variable(self, *, is_var: bool = False) -> s.Declare:
        line, target = self.tokens.line, self._pattern(is_var=is_var)
        return s.Declare(line, target, source=self.expression() if self.tokens.skip("=") else None)

    def _pattern(self, *, is_var: bool) -> e.Expression:
        tokens, line = self.tokens, self.tokens.line
        if tokens.skip("..."):
            return e.Spread(line, self._pattern(is_var=is_var))
        if tokens.skip("["):
            items = tokens.listed(lambda: self._with_default(is_var=is_var), "]")
            return e.Listing(line, list, items)
        if tokens.skip("{"):
            fields = tokens.listed(lambda: self._field(is_var=is_var), "}")
            names, targets = zip(*fields, strict=True)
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
        if tokens.skip("["):
            (computed,) = tokens.listed(self.expression, "]")
            tokens.expect(":")
            return computed, self.expression()
        key = tokens.take().strip("\"'")
        if tokens.skip(":"):
            return e.Constant(0, key), self.expression()
        return e.Constant(0, key), self._function() if tokens.peek() == "(" else self.named(
            line, key
        )

    def _class(self, line: int) -> s.Statement:
        tokens, members, statics = self.tokens, list[s.Statement](), list[s.Statement]()
        name = tokens.name()
        tokens.expect("{")
        with self.block(is_inner=False):
            while not tokens.skip("}"):
                if tokens.skip("static"):
                    statics.append(self._static(name))
                elif tokens.peek() == "get" and tokens.peek(2) == "(":
                    getter = f"{tokens.take()} {tokens.name()}"
                    members.append(s.Define(tokens.line, getter, self._function()))
                elif tokens.peek(1) == "(":
                    members.append(s.Define(tokens.line, tokens.name(), self._function()))
                elif not tokens.skip(";"):
                    members.append(self._variable())
        kind = s.Class(line, name, members)
        return s.Block(0, [kind, *statics]) if statics else kind

    def _static(self, kind: str) -> s.Statement:
        line = self.tokens.line
        target = e.Member(line, e.Name(0, kind), self.tokens.name())
        value = self.expression() if self.tokens.skip("=") else self._function()
        return s.Do(line, e.Assign(line, target, value))

"""Rewriting Java for `languages.recording`. What is inserted calls `RollworkFrame.java`."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from rollwork.languages.base import Solution, Workshop
from rollwork.languages.recording.effects import CLASSES, FUNCTIONS, Effects
from rollwork.languages.recording.notation import Notation
from rollwork.languages.recording.plan import Declared, Function, Scope, Variable
from rollwork.languages.recording.recorder import Rewritten, with_limits
from rollwork.languages.recording.rewriter import Around, Rewriter
from rollwork.languages.recording.syntax import Node, NotUnderstoodError, Tree, parse, plain
from rollwork.languages.recording.writer import statements

_NOTATION = Notation("[{}]", "null", "{}={}", "{}={}")
_OUT = "RollworkFrame.out"
_MAIN = (
    "class RollworkMain {{ public static void main(String[] words) throws Exception {{ "
    f"{_OUT}.println(new {{}}().{{}}(RollworkFrame.board())); }}}} }}}}"
)


async def rewrite(solution: Solution, workshop: Workshop) -> Rewritten:
    tree, judge = await parse(workshop, "java", plain(solution.source)), solution.problem.judge
    rewriter = _JavaRewriter(tree)
    for node in tree.root.children:
        if node.kind == "ERROR":
            raise NotUnderstoodError
        if node.kind in CLASSES:
            rewriter.definition(node, rewriter.top)
    # A solution may close this, and records must still come through.
    source = re.sub(r"(?<![\w.])(?<!static )System\s*\.\s*out\b", _OUT, rewriter.rewritten())
    if judge.output_variable:  # Once that file is written to, standard output is dropped.
        writer = rf'new\s+FileWriter\s*\(\s*System\.getenv\(\s*"{judge.output_variable}"\s*\)\s*\)'
        source = re.sub(writer, f"new java.io.OutputStreamWriter({_OUT})", source)
    if owner := rewriter.owners.get(judge.method):  # What a method prints is dropped too.
        source = re.sub(rf"\b({judge.method}|main)(?=\s*\()", r"rw_\1", source)
        source += "\n" + _MAIN.format(owner, f"rw_{judge.method}")
    frame = Path(__file__).with_name("RollworkFrame.java").read_text(encoding="utf-8")
    return Rewritten(f"{source}\n{with_limits(frame, rewriter.plan)}", rewriter.plan, _NOTATION)


class _JavaRewriter(Rewriter):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.owners: dict[str, str] = {}
        """The class of each method."""
        for node in tree.root.walk():
            if node.kind == "method_declaration":
                self.own_functions.add(node.part("name").text)
            elif node.kind == "field_declaration" and _is_static(node):
                for declared in self.declared(node, self.top):
                    self.top.declare(declared)

    def definition(self, node: Node, scope: Scope) -> None:
        body = node if node.kind == "class_body" else node.get("body")
        if body and node.kind in CLASSES:
            self._class(node, body, scope)
        elif body and body.kind in ("block", "constructor_body"):
            self._function(node, body, scope)

    def _class(self, node: Node, body: Node, outer: Scope) -> None:
        name = found.text if (found := node.get("name")) else f"class {node.line}"
        scope = Scope(Function(None, name), outer)
        members = [
            member
            for child in body.children
            for member in (child.children if child.kind == "enum_body_declarations" else [child])
        ]
        for member in members:
            if member.kind == "field_declaration" and not _is_static(member):
                effects = self.effects(scope)
                self.declare(scope, self.declared(member, scope), effects)
                self.plan.add_statement(member.line, (), effects.sets, 0, member.text)
        for member in members:
            if member.kind == "field_declaration" and _is_static(member) and found:
                self._static(member, found.text)
            elif member.kind in FUNCTIONS or member.kind in CLASSES:
                self.definition(member, scope)
            elif member.kind == "static_initializer":
                self._function(member, member.children[0], scope)

    def _static(self, node: Node, owner: str) -> None:
        effects = self.effects(self.top)
        variables = self.declare(self.top, self.declared(node, self.top), effects)
        effects.reads.update(
            n.text for n in node.walk() if n.kind == "identifier" and n.field != "name"
        )
        self.plan.add_statement(node.line, effects.reads, effects.sets, 0, node.text)
        code = statements(self._field(each, f"{owner}.class, null") for each in variables)
        if effects.sets:
            code += self.note(self.top, self.point(node.line, self.top, effects))
        self.insert(node.end, f" static {{ {code}}}")

    def _function(self, node: Node, body: Node, outer: Scope) -> None:
        header, name = node, f"lambda {node.line}"
        if named := node.get("name"):
            header = node if named.line == node.line else node.get("type") or named
            name = f"{outer.function.name}.{named.text}"
            self.owners.setdefault(named.text, outer.function.name)
        listed = (found.children or [found]) if (found := node.get("parameters")) else []
        parameters = [Declared(_name_in(each)) for each in listed if each.text.strip("( )")]
        if any(each.kind == "this" for each in body.walk(CLASSES)):
            parameters.append(Declared("this"))
        scope, point = self.function(header, name, parameters, body, outer)
        first = [c for c in body.children[:1] if c.kind == "explicit_constructor_invocation"]
        start = self.insert(first[0].end if first else body.start + 1, "")
        self.sequence(body.children[len(first) :], Around(scope).inside())
        function = scope.function
        made = f"new RollworkFrame({function.number}, {function.slots})"
        entry = f" final RollworkFrame {function.frame} = {made}; try {{ "
        self.extend(start, entry + self.entering(scope, point))
        self.insert(body.end - 1, f" }} finally {{ {function.frame}.leave(); }} ")

    def declared(self, node: Node, scope: Scope) -> list[Declared]:
        if node.kind == "enhanced_for_statement":
            return [Declared(node.part("name").text)]
        return [
            Declared(each.part("name").text, bool(each.get("value")), node)
            for each in node.all("declarator")
        ]

    def call(self, function: Function, name: str) -> str:
        return f"{function.frame if function.number else 'RollworkFrame.statics'}.{name}("

    def binding(self, variable: Variable) -> str:
        lender, name = variable.lender, variable.declared.name
        if lender and lender.number is None:
            owner = lender.name
            return "" if " " in owner else self._field(variable, f"{owner}.class, {owner}.this")
        if not (variable.declared.has_value or lender):  # Java refuses to read it yet.
            return ""
        label = self.plan.label(variable)
        return f"{self.call(variable.function, 'bind')}{variable.slot}, {label}, {name})"

    def _field(self, variable: Variable, owner: str) -> str:
        name, label = json.dumps(variable.declared.name), self.plan.label(variable)
        return f"{self.call(variable.function, 'field')}{variable.slot}, {label}, {owner}, {name})"

    def rebound(self, effects: Effects) -> Iterable[Variable]:
        """Java has no address of a local variable, so a slot holds its value."""
        return (
            variable._replace(declared=variable.declared._replace(has_value=True))
            for variable, is_sure in effects.assigned
            if variable.function.number and not variable.lender
            if is_sure or variable.declared.has_value
        )

    def passing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        after = f"new Object[] {{{', '.join(bindings)}}}" if bindings else "null"
        return f"{self.call(scope.function, 'pass')}{point}, ", f", {after})"

    def testing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        """In this form Java still knows that `n` has a value after `more && (n = next()) > 0`."""
        note = "true".join(self.passing(scope, point, bindings))
        return "(", f") ? {note} || true : {note} && false"


def _is_static(member: Node) -> bool:
    first = member.children[0]
    return first.kind == "modifiers" and "static" in first.text.split()


def _name_in(parameter: Node) -> str:
    names = (node for node in parameter.walk() if node.field == "name")
    return [parameter, *names][-1].text

"""Rewriting JavaScript for `languages.recording`. What is inserted calls `recording.js`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from rollwork.languages.base import Solution, Workshop
from rollwork.languages.recording.effects import CLASSES, FUNCTIONS, NAMES, targets_in
from rollwork.languages.recording.notation import Notation
from rollwork.languages.recording.plan import Declared, Scope, Variable
from rollwork.languages.recording.recorder import Rewritten, with_limits
from rollwork.languages.recording.rewriter import DECLARATIONS, Around, Rewriter
from rollwork.languages.recording.syntax import Node, NotUnderstoodError, Tree, parse, plain
from rollwork.languages.recording.writer import statements

_NOTATION = Notation("[{}]", "null", "{}: {}", "{} => {}", has_characters=False)
_PRINTING = (
    "({ write: (text) => process.stdout.write(text), end(text = '') { this.write(text); } })"
)


async def rewrite(solution: Solution, workshop: Workshop) -> Rewritten:
    source = re.sub(r"\A#!.*", "", plain(solution.source))
    rewriter = _JavaScriptRewriter(await parse(workshop, "javascript", source))
    rewriter.file()
    source = rewriter.rewritten()
    if variable := solution.problem.judge.output_variable:
        # Once that file is written to, standard output is dropped, records and all.
        stream = rf"[\w$]+\.createWriteStream\(\s*process\.env\.{variable}\s*\)"
        source = re.sub(stream, _PRINTING, source)
    frames = Path(__file__).with_name("recording.js").read_text(encoding="utf-8")
    return Rewritten(f"{source}\n;{with_limits(frames, rewriter.plan)}", rewriter.plan, _NOTATION)


class _JavaScriptRewriter(Rewriter):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self._names: dict[Node, str] = {}
        """Of functions, which may get theirs from what they are assigned to."""
        for node in tree.root.walk():
            name, value = node.get("name", "key", "left"), node.get("value", "right") or node
            if name and value.kind in FUNCTIONS:
                self._names[value] = name.text.replace(":", " ")
        self.own_functions = set(self._names.values())

    def file(self) -> None:
        root = self.tree.root
        if any(node.kind == "ERROR" for node in root.walk()):
            raise NotUnderstoodError
        first, body = _past_directives(root, 0)
        start = self.insert(first, "")
        hoisted = [self.top.declare(each) for each in (*_vars_in(root), *_undeclared(root))]
        self.sequence(body, Around(self.top))
        # That is `require`, whose name a module may take for itself.
        entry = "const rw_enter = rw_recorder(arguments[0]), rw_frame0 = rw_enter(0); "
        self.extend(start, f"{'; ' * bool(first)}{entry}{statements(self.bindings(hoisted))}")

    def definition(self, node: Node, scope: Scope) -> None:
        body = node.get("body") or node
        is_block = body.kind == "statement_block"
        if node.kind in FUNCTIONS and (is_block or node in self._names):
            self._function(node, body, scope)
            return
        # As in Python, a short function that is only an argument is part of its line.
        for inner in body.walk(FUNCTIONS | CLASSES) if body.kind not in FUNCTIONS else [body]:
            if inner.kind in FUNCTIONS:
                self.definition(inner, scope)

    def _function(self, node: Node, body: Node, outer: Scope) -> None:
        listed = found.children if (found := node.get("parameters")) else node.all("parameter")
        parameters = [each for one in listed for each in _names_in(one)]
        if any(each.kind == "this" for each in body.walk()):
            parameters.append(Declared("this"))
        name = self._names.get(node, f"function {node.line}")
        scope, point = self.function(node, name, parameters, body, outer)
        for declared in _vars_in(body):
            scope.declare(declared)
        frame = scope.function.frame
        entry = f" const {frame} = rw_enter({scope.function.number}); try {{ "
        leaving = f" }} finally {{ {frame}.leave(); }} "
        if body.kind == "statement_block":
            first, inside = _past_directives(body, body.start + 1)
            start = self.insert(first, f";{entry}")
            self.sequence(inside, Around(scope).inside())
            self.extend(start, self.entering(scope, point))
            self.insert(body.end - 1, leaving)
            return
        start = self.insert(body.start, f"{{{entry}")
        effects, _ = self.declaring(body, Around(scope))
        self.plan.returns.add(body.line)
        before, after = self.noting_after(scope, self.point(body.line, scope, effects))
        self.extend(start, f"{self.entering(scope, point)}{before}return (")
        self.insert(body.end, f"){after}{leaving}}}")

    def opening(self, nodes: Sequence[Node], scope: Scope) -> None:
        for node in nodes:
            if node.kind == "lexical_declaration":
                for declared in self.declared(node, scope):
                    scope.declare(declared)

    def declared(self, node: Node, scope: Scope) -> list[Declared]:
        is_var = (node.get("kind") or node).text.startswith("var")
        if node.kind not in DECLARATIONS:
            names = _names_in(node.part("left")) if node.get("kind") else ()
            return [name._replace(is_hoisted=is_var) for name in names]
        return [
            name._replace(has_value=bool(each.get("value")), is_hoisted=is_var)
            for each in node.children
            if each.kind == "variable_declarator"
            for name in _names_in(each.part("name"))
        ]

    def binding(self, variable: Variable) -> str:
        label, name = self.plan.label(variable), variable.declared.name
        if variable.declared.declaration is self.tree.root:
            name = f"globalThis.{name}"
        return f"{self.call(variable.function, 'bind')}{variable.slot}, {label}, () => {name})"

    def passing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        first = "".join(f"{each}, " for each in bindings)
        return f"{self.call(scope.function, 'pass')}{point}, ({first}", "))"


def _past_directives(block: Node, start: int) -> tuple[int, list[Node]]:
    """`"use strict"` must stay first."""
    nodes = block.children
    if nodes and nodes[0].kind == "expression_statement" and nodes[0].children[0].kind == "string":
        return nodes[0].end, nodes[1:]
    return start, nodes


def _names_in(pattern: Node) -> Iterator[Declared]:
    return (Declared(each.text) for each in targets_in(pattern) if each.kind in NAMES)


def _vars_in(body: Node) -> Iterator[Declared]:
    """A `var` belongs to its whole function."""
    for node in body.walk(FUNCTIONS):
        if node.kind == "variable_declaration":
            for each in node.children:
                yield from _names_in(each.part("name"))
        elif node.kind == "for_in_statement" and (kind := node.get("kind")) and kind.text == "var":
            yield from _names_in(node.part("left"))


def _undeclared(root: Node) -> Iterator[Declared]:
    """Names that are assigned to and never declared, which makes them globals."""
    assigned, declared = dict[str, None](), set[str]()
    for node in root.walk():
        for pattern in (
            node.children if node.kind == "formal_parameters" else node.all("name", "parameter")
        ):
            declared.update(each.name for each in _names_in(pattern))
        if node.kind in ("assignment_expression", "for_in_statement"):
            names = [each.name for each in _names_in(node.part("left"))]
            if node.get("kind"):
                declared.update(names)
            assigned.update(dict.fromkeys(names))
    return (Declared(name, True, root) for name in assigned if name not in declared)

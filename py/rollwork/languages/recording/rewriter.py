"""Where the points go in the statements that C, C++, Java and JavaScript share."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rollwork.languages.recording.effects import CLASSES, FUNCTIONS, NAMES, Effects, kinds
from rollwork.languages.recording.plan import Declared, Function, Scope, Variable
from rollwork.languages.recording.syntax import Node, NotUnderstoodError
from rollwork.languages.recording.writer import Writer, statements

BLOCKS = kinds("compound_statement block statement_block constructor_body")
DECLARATIONS = kinds(
    "declaration local_variable_declaration lexical_declaration variable_declaration"
)
_LEAVING = kinds(
    "return_statement break_statement continue_statement goto_statement throw_statement"
)
_EACH_LOOPS = kinds("for_range_loop enhanced_for_statement for_in_statement")
_CASES = kinds("case_statement switch_case switch_default switch_block_statement_group switch_rule")
_ALWAYS = "true", "1"


class Around(NamedTuple):
    """What a statement is inside."""

    scope: Scope
    under: int = 0
    breaks: tuple[list[int], ...] = ()
    """For each loop or `switch`, the points of the `break`s that may leave it."""

    def inside(self, under: int | None = None) -> "Around":
        scope = Scope(self.scope.function, self.scope)
        return Around(scope, self.under if under is None else under, self.breaks)


class Rewriter(Writer):
    @abstractmethod
    def declared(self, node: Node, scope: Scope) -> list[Declared]:
        """The variables of a declaration, or of a loop over items."""

    @abstractmethod
    def definition(self, node: Node, scope: Scope) -> None:
        """Rewrites a function or a class."""

    def opening(self, nodes: Sequence[Node], scope: Scope) -> None:
        """A chance to declare what can be named before its declaration."""

    def forgetting(self, variables: Iterable[Variable]) -> list[str]:
        """Expressions that mark new variables as having no value yet."""
        return []

    def preceding(self, scope: Scope, effects: Effects) -> str:
        """What must run before a statement."""
        return ""

    def function(
        self, header: Node, name: str, parameters: list[Declared], body: Node, outer: Scope
    ) -> tuple[Scope, str]:
        """Starts a function. Gives its scope, and the point at which it is entered."""
        if any(node.kind == "ERROR" for node in body.walk()):
            raise NotUnderstoodError
        self.plan.functions.append(function := Function(len(self.plan.functions), name))
        scope = Scope(function, outer)
        effects = self.effects(scope)
        effects.reaches_inside = True
        self.declare(scope, parameters, effects)
        for each in dict.fromkeys(node.text for node in body.walk() if node.kind in NAMES):
            if each not in scope.variables and (seen := outer.find(each)) and seen.function.name:
                scope.declare(seen.declared, seen.lender or seen.function)
        self._describe(header, body.start, Around(scope), effects)
        return scope, self.point(header.line, scope, effects, is_header=True)

    def entering(self, scope: Scope, point: str) -> str:
        """The start of a function, once its body has shown what it borrows."""
        used = scope.function.borrowed
        own = (v for name, v in scope.variables.items() if not v.lender or name in used)
        return self.note(scope, point, self.bindings(own))

    def sequence(self, nodes: Sequence[Node], around: Around) -> None:
        self.opening(nodes, around.scope)
        for node in nodes:
            self.statement(node, around)

    def statement(self, node: Node, around: Around) -> None:
        if node.kind in BLOCKS:
            self.sequence(node.children, around.inside())
        elif node.kind in DECLARATIONS or _is_expression(node):
            self._simple(node, around)
        elif node.kind in _LEAVING:
            self._leaving(node, around)
        elif node.kind == "if_statement":
            self._if(node, around.inside())
        elif node.kind in ("switch_statement", "switch_expression"):
            self._switch(node, around.inside()._replace(breaks=(*around.breaks, [])))
        elif node.kind in ("while_statement", "for_statement"):
            self._tested_loop(node, around.inside())
        elif node.kind in _EACH_LOOPS or node.kind == "do_statement":
            self._other_loop(node, around)
        elif node.kind in FUNCTIONS or node.kind in CLASSES:
            self.definition(node, around.scope)
        else:  # A label, a `try`, an `#ifdef`: what matters is the statements in it.
            inner = around.inside() if node.kind.startswith("preproc") else around
            for child in node.children:
                if child.kind != "resource_specification":
                    self.statement(child, inner)

    def _describe(self, node: Node, end: int, around: Around, effects: Effects) -> None:
        """Adds the text from a node's start to the outline, and rewrites what is defined in it."""
        text = self.tree.source[node.start : end]
        for definition in reversed(effects.definitions):
            if (body := definition.get("body")) and body.kind in BLOCKS and body.end <= end:
                text = f"{text[: body.start - node.start]}{{}}{text[body.end - node.start :]}"
        self.plan.add_statement(node.line, effects.reads, effects.sets, around.under, text)
        for definition in effects.definitions:
            self.definition(definition, around.scope)

    def declaring(self, node: Node, around: Around) -> tuple[Effects, list[Variable]]:
        """Takes in a declaration or an expression."""
        effects = self.effects(around.scope)
        variables = self._take(node, around.scope, effects)
        self._describe(node, node.end, around, effects)
        return effects, variables

    def _take(self, node: Node, scope: Scope, effects: Effects) -> list[Variable]:
        names = self.declared(node, scope) if node.kind.endswith("declaration") else []
        variables = self.declare(scope, names, effects)
        effects.add(node)
        effects.reads -= {each.name for each in names}
        return variables

    def _simple(self, node: Node, around: Around) -> None:
        scope, before = around.scope, self.insert(node.start, "")
        earlier = Scope(scope.function, scope)
        effects, variables = self.declaring(node, around)
        self.extend(before, self.preceding(earlier, effects))
        bindings = [*self.forgetting(variables), *self.bindings(variables, effects)]
        if node.kind in DECLARATIONS and not effects.sets:
            self.insert(node.end, f"; {statements(bindings)}")
        else:
            point = self.point(node.line, scope, effects)
            if node.field != "declaration":  # It may be after `export`.
                self.extend(before, self.beginning(scope, effects))
            self.insert(node.end, f"; {self.note(scope, point, bindings)}")

    def _leaving(self, node: Node, around: Around) -> None:
        scope, before = around.scope, self.insert(node.start, "")
        is_jump = node.kind not in ("return_statement", "throw_statement")
        effects = self.effects(scope, *(() if is_jump else node.children))
        self._describe(node, node.end, around, effects)
        if node.kind == "return_statement" and node.children:
            self.plan.returns.add(node.line)
        if node.kind == "break_statement":
            for breaks in around.breaks if node.children else around.breaks[-1:]:
                breaks.append(len(self.plan.points))
        point = self.point(node.line, scope, effects)
        if effects.reaches_inside or effects.assigned:
            start, end = self.noting_after(scope, point)
            self.extend(
                before, self.preceding(scope, effects) + self.beginning(scope, effects) + start
            )
            self.insert(node.end, end)
        else:
            self.extend(before, self.note(scope, point))

    def _body(self, node: Node, around: Around, start: str = "") -> None:
        self.insert(node.start, f"{{ {start}")
        self.sequence([node], around)
        self.insert(node.end, " }")

    def _header(self, node: Node, end: int, around: Around, is_loop: bool = False) -> str:
        """Puts a point after the condition. If there is none that can hold it, gives the note."""
        scope, condition = around.scope, node.get("condition", "value")
        starts = node.all("initializer", "init")
        if condition and condition.kind in ("parenthesized_expression", "condition_clause"):
            starts += [each for first in condition.all("initializer") for each in first.children]
            condition = condition.children[-1]
        self.opening(starts, scope)
        effects = self.effects(scope)
        variables = [variable for start in starts for variable in self._take(start, scope, effects)]
        if condition and condition.kind in DECLARATIONS:
            raise NotUnderstoodError
        has_test = condition and condition.text.strip("; ") not in ("", *_ALWAYS * is_loop)
        for each in *([condition] if condition else ()), *node.all("update", "increment"):
            effects.add(each)
        place = node if node.kind != "do_statement" else node.part("condition")
        self._describe(place, end, around, effects)
        point = self.point(place.line, scope, effects, is_header=is_loop)
        bindings = self.bindings(variables, effects)
        if not is_loop:
            self.insert(node.start, self.beginning(scope, effects))
        if not (condition and has_test):  # Java must see that `while (true)` never ends.
            return self.note(scope, point, bindings)
        round_it = self.passing if "switch" in node.kind else self.testing
        self.wrap(condition, *round_it(scope, point, bindings))
        return ""

    def _if(self, node: Node, around: Around) -> None:
        self._header(node, node.part("condition").end, around)
        self.plan.branches.add(node.line)
        for branch in node.all("consequence", "alternative"):
            body = branch.children[0] if branch.kind == "else_clause" else branch
            self._body(body, around.inside(node.line))

    def _switch(self, node: Node, around: Around) -> None:
        self._header(node, node.part("body").start, around)
        self.plan.branches.add(node.line)
        scope, cases = around.scope, node.part("body").children
        self.opening([each for case in cases for each in case.children], scope)
        for case in cases:
            body = [c for c in case.children if c.field != "value" and c.kind != "switch_label"]
            if case.kind not in _CASES:
                self.statement(case, around._replace(under=node.line))
            elif body:
                effects = self.effects(scope, *(c for c in case.children if c not in body))
                self._describe(case, body[0].start, around._replace(under=node.line), effects)
                self.plan.branches.add(case.line)
                note = self.note(scope, self.point(case.line, scope, effects))
                if case.kind == "switch_rule":
                    self._body(body[0], around.inside(case.line), note)
                    continue
                self.insert(body[0].start, note)
                for each in body:
                    self.statement(each, around._replace(under=case.line))

    def _tested_loop(self, node: Node, around: Around) -> None:
        body = node.part("body")
        note = self._header(node, body.start, around, is_loop=True)
        self._loop_body(node, around, note)

    def _other_loop(self, node: Node, around: Around) -> None:
        """These have no condition at their top, so each pass has a point, and so has the end."""
        inner, body = around.inside(), node.part("body")
        effects = self.effects(inner.scope, *node.all("right", "value"))
        names = self.declared(node, inner.scope) if node.kind in _EACH_LOOPS else []
        if not names and (target := node.get("left")):
            effects.store(target)
        variables = self.declare(inner.scope, names, effects)
        self._describe(node, body.start, around, effects)
        point = self.point(node.line, inner.scope, effects, is_header=True)
        breaks = self._loop_body(
            node, inner, self.note(inner.scope, point, self.bindings(variables))
        )
        if node.kind == "do_statement":
            self.plan.branches.add(node.part("condition").line)
            if self._header(node, node.end, inner._replace(under=node.line), is_loop=True):
                self.plan.points.pop()  # Its condition is `true`, and nothing may follow it.
                return
        nothing = self.effects(around.scope)
        end = self.point(node.line, around.scope, nothing, is_header=True, unless_after=breaks)
        self.insert(node.end, f"; {self.note(around.scope, end)}")

    def _loop_body(self, node: Node, around: Around, start: str) -> list[int]:
        self.plan.loops[node.line] = max(node.last_line, self.plan.loops.get(node.line, 0))
        breaks: list[int] = []
        inner = around.inside(node.line)._replace(breaks=(*around.breaks, breaks))
        self._body(node.part("body"), inner, start)
        return breaks


def _is_expression(node: Node) -> bool:
    """To Java's grammar, a `switch` with a semicolon after it is one too."""
    return node.kind == "expression_statement" and any(
        "switch" not in c.kind for c in node.children
    )

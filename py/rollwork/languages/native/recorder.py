"""Rewriting C and C++ for `languages.recording`. What is inserted calls `recording.h`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from rollwork.languages.base import LanguageId, Solution, Workshop
from rollwork.languages.native.declarators import chain, is_marked, levels, variables_of
from rollwork.languages.native.macros import expanded
from rollwork.languages.native.shapes import Shapes
from rollwork.languages.recording.effects import CLASSES, FUNCTIONS, Effects
from rollwork.languages.recording.notation import Notation
from rollwork.languages.recording.plan import Declared, Function, Scope, Variable
from rollwork.languages.recording.recorder import Rewritten, with_limits
from rollwork.languages.recording.rewriter import Around, Rewriter
from rollwork.languages.recording.syntax import Node, NotUnderstoodError, Tree, parse, plain
from rollwork.languages.recording.writer import statements
from rollwork.languages.scanning import code_only

_HERE = Path(__file__).parent
_ALLOCATING = "malloc", "calloc", "realloc", "free"
_NOT_USES = "qualified_identifier", "lambda_capture_specifier", "enumerator"
_FILE_NAME = r'(?:std::)?getenv\s*\(\s*"{}"\s*\)'


async def rewrite(language: LanguageId, solution: Solution, workshop: Workshop) -> Rewritten:
    is_cpp, source = language == "cpp", expanded(plain(solution.source))
    # Old programs leave out the type, and a variable in a register has no address.
    source = re.sub(r"(?m)(^[ \t]*#.*\n\s*|[;}]\s*|\A\s*)(?=main\s*\()", r"\1int ", source)
    source = re.sub(r"\bregister\s", " ", source)
    rewriter = _NativeRewriter(await parse(workshop, language, source), is_cpp)
    rewriter.file(rewriter.tree.root)
    if is_cpp:
        rewriter.qualify_globals()
    source, ending = rewriter.rewritten(), ""
    for name in set(_ALLOCATING) - rewriter.own_functions:
        source = re.sub(rf"(?<![\w.>])(?:std::)?{name}(?=\s*\()", f"rw_{name}", source)
    if variable := solution.problem.judge.output_variable:
        source = _printing(source, _FILE_NAME.format(variable))
    if not is_cpp:
        ending = "#define malloc rw_malloc\n"  # For the board that LeetCode's harness makes.
    elif re.search(r"\bcout\b", code_only(source)):
        ending = "RW_AT_START(rw_cout, rw_flush = [] { std::cout.flush(); };)\n"
    names = ("recording.h", "recording_cpp.h")[: 1 + is_cpp]
    start = "".join((_HERE / name).read_text(encoding="utf-8") for name in names)
    notation = Notation("{{{}}}", "nullptr" if is_cpp else "NULL", "{} = {}", "{}: {}")
    return Rewritten(
        f"{with_limits(start, rewriter.plan)}{source}\n{ending}", rewriter.plan, notation
    )


def _printing(source: str, file_name: str) -> str:
    """Once a judge's output file is written to, standard output is dropped, records and all."""
    stream = r"ofstream \1; static_cast<std::ostream &>(\1).rdbuf(std::cout.rdbuf())"
    source = re.sub(rf"ofstream\s+(\w+)\s*\(\s*{file_name}\s*\)", stream, source)
    source, count = re.subn(rf'fopen\s*\(\s*{file_name}\s*,\s*"\w+"\s*\)', "stdout", source)
    return re.sub(r"\bfclose\b", "fflush", source) if count else source


class _NativeRewriter(Rewriter):
    def __init__(self, tree: Tree, is_cpp: bool) -> None:
        super().__init__(tree)
        self._is_cpp, self._shapes = is_cpp, Shapes(tree, is_cpp)
        self._classes: dict[str, Scope] = {}
        for node in tree.root.walk():
            if node.kind == "function_definition":
                self.own_functions.add(chain(node.part("declarator"))[-1].text.rpartition(":")[2])

    def file(self, node: Node) -> None:
        for child in node.children:
            if child.kind == "ERROR" and "{" in child.text:
                raise NotUnderstoodError
            if child.kind == "declaration" and node.kind != "template_declaration":
                self._global(child)
            elif child.kind in FUNCTIONS or child.kind in CLASSES:
                self.definition(child, self.top)
            else:
                self.file(child)
            if not self._is_cpp and node is self.tree.root:
                self.insert(self._after(child), self._shapes.struct_function(child))

    def qualify_globals(self) -> None:
        """The page has all of the library in scope, and would compile twice to find out that a
        global called `map` must be written `::map`."""
        names = [node for node in self.tree.root.walk(_NOT_USES) if node.kind == "identifier"]
        declared = Counter(node.text for node in names if node.field == "declarator")
        declared.update(label.partition(":")[2] for label in self.plan.labels if label[0] != ":")
        for node in names:
            variable = self.top.variables.get(node.text) if node.field != "declarator" else None
            if (
                variable
                and declared[node.text] == 1
                and self._shapes.is_outermost(variable.declared)
            ):
                self.insert(node.start, " ::")

    def _after(self, node: Node) -> int:
        """A struct's node ends before its semicolon."""
        return self.tree.source.find(";", node.end) + 1 if node.kind in CLASSES else node.end

    def _global(self, node: Node) -> None:
        if not self._is_cpp:
            self.insert(node.end, self._shapes.struct_function(node))
        effects, variables = self.declaring(node, Around(self.top))
        code = statements(self.bindings(variables))
        if code and effects.sets:
            number = self.point(node.line, self.top, effects).partition(",")[0]
            code += self.note(self.top, f"{number}, -1, 1")
        if code and not is_marked(node, "extern"):
            self.insert(node.end, f" RW_AT_START(rw_start{node.start}, {code})")

    def definition(self, node: Node, scope: Scope) -> None:
        if not (body := node.get("body")):
            return
        if node.kind in CLASSES:
            self._class(node, body, scope)
        elif body.kind != "compound_statement":
            raise NotUnderstoodError
        elif not is_marked(node, "constexpr", "consteval"):
            self._function(node, body, scope)

    def _class(self, node: Node, body: Node, outer: Scope) -> None:
        if not self._is_cpp:
            return
        name = found.text if (found := node.get("name")) else "struct"
        self._classes[name] = scope = Scope(Function(None, name), outer)
        for member in body.children:
            if member.kind == "field_declaration" and not is_marked(member, "static"):
                names = [
                    scope.declare(each).declared.name for each in self._shapes.fields_of(member)
                ]
                if member.get("default_value"):
                    self.plan.add_statement(member.line, (), names, 0, member.text)
        for inner in body.walk(FUNCTIONS | CLASSES):
            if inner.kind == "function_definition" or inner.kind in CLASSES:
                self.definition(inner, scope)
        if fields := self._shapes.fields(name, body, ""):
            self.insert(body.end - 1, f" public: void rw_fields() const {{ {fields}}} ")

    def _function(self, node: Node, body: Node, outer: Scope) -> None:
        nodes = chain(found) if (found := node.get("declarator")) else [node]
        name = f"lambda {node.line}"
        if node.kind == "function_definition":
            owner, _, name = nodes[-1].text.rpartition("::")
            outer = self._classes.get(owner, outer)
            if outer.function.number is None:
                name = f"{outer.function.name}.{name}"
        if "~" in name:  # What holds its object may be half destroyed.
            return
        has_error = any(each.kind == "ERROR" for each in body.walk())
        if (
            has_error
            and name != "main"
            and len(re.findall(rf"\b{re.escape(name)}\b", self.tree.source)) == 1
        ):
            return  # Contest templates hold much that is hard to parse, and is never called.
        listed = found.children if (found := _parameters(node)) else []
        parameters = [each for one in listed for each in variables_of(one, lambda _: False)]
        if any(each.kind == "this" for each in body.walk(FUNCTIONS | CLASSES)):
            parameters.append(Declared("this"))
        scope, point = self.function(node, name.replace(":", "."), parameters, body, outer)
        start = self.insert(body.start + 1, "")
        self.sequence(body.children, Around(scope).inside())
        function = scope.function
        frame = f" RW_ENTER({function.frame}, {function.number}, {function.slots + 1}); "
        self.extend(start, frame + self.entering(scope, point))

    def declared(self, node: Node, scope: Scope) -> list[Declared]:
        def is_value(word: str) -> bool:
            return word[0].isdigit() or word in self._shapes.constants or bool(scope.find(word))

        return list(variables_of(node, is_value))

    def binding(self, variable: Variable) -> str:
        declared = variable.declared
        # A lambda can use a constant without capturing it, but cannot take its address.
        is_captured = variable.lender and variable.lender.number is not None
        if is_captured and declared.declaration and declared.declarator:
            is_constant = is_marked(declared.declaration, "const", "constexpr")
            if is_constant and not re.search(r"[&[]", declared.declarator.text.partition("=")[0]):
                return ""
        name = "(*this)" if declared.name == "this" else declared.name
        if self._is_cpp and not variable.function.number and self._shapes.is_outermost(declared):
            name = f"::{name}"  # The library may have a `map` too.
        if not (shape := self._shapes.of(declared, name)):
            return ""
        label = self.plan.label(variable)
        return f"{self.call(variable.function, 'bind')}{variable.slot}, {label}, {shape})"

    def forgetting(self, variables: Iterable[Variable]) -> list[str]:
        return [
            f"RW_FORGET({name}, {name}{'[0]' * len(levels(declarator).partition('*')[0])})"
            for name, has_value, declaration, declarator, _ in (each.declared for each in variables)
            if declaration and declarator and not has_value
            if not is_marked(declaration, "static", "extern", "const", "thread_local")
        ]

    def call(self, function: Function, name: str) -> str:
        return f"rw_{name}({function.frame}, "

    def passing(self, scope: Scope, point: str, bindings: Sequence[str]) -> tuple[str, str]:
        first = "".join(f"{each}, " for each in (self._trimming(scope), *bindings))
        return f"{self.call(scope.function, 'pass')}{point}, ({first}", "))"

    def noting_after(self, scope: Scope, point: str) -> tuple[str, str]:
        return f"{{ RW_NOTE_AFTER({scope.function.frame}, {point}); ", " }"

    def preceding(self, scope: Scope, effects: Effects) -> str:
        return f"{self._trimming(scope)}; " if effects.reaches_inside else ""

    def _trimming(self, scope: Scope) -> str:
        """A function that is called now must not look at variables that have been destroyed."""
        return f"{self.call(scope.function, 'trim')}{scope.live})"

    def is_wide(self, effects: Effects) -> bool:
        return effects.reaches_inside or not all(
            _is_a_number(variable.declared) and not variable.lender
            for variable, _ in effects.assigned
        )


def _parameters(function: Node) -> Node | None:
    declarator = function.get("declarator")
    lists = (node.get("parameters") for node in (chain(declarator) if declarator else ()))
    return next(filter(None, lists), declarator and declarator.get("parameters"))


def _is_a_number(declared: Declared) -> bool:
    declaration, declarator = declared.declaration, declared.declarator
    if not (declaration and declarator and (kind := declaration.get("type"))):
        return False
    is_bare = all(node.kind in ("init_declarator", "identifier") for node in chain(declarator))
    return is_bare and kind.kind in ("primitive_type", "sized_type_specifier")

"""Telling `recording.h` how a variable is laid out: its arrays and pointers, and what they hold.

C has no other way to know, and no template of C++ takes an array such as `int map[n][m]`.
"""

import json
import re
from collections.abc import Iterator

from rollwork.languages.native.declarators import chain, is_marked, levels, variables_of
from rollwork.languages.recording.plan import Declared
from rollwork.languages.recording.syntax import Node, Tree

_MOST_LEVELS = 4
_NUMBERS = "primitive_type", "sized_type_specifier", "enum_specifier"


class Shapes:
    def __init__(self, tree: Tree, is_cpp: bool) -> None:
        self._tree, self._is_cpp = tree, is_cpp
        self._typedefs: dict[str, tuple[Node, str]] = {}
        self._structs: dict[str, str] = {}
        """In C, the function that shows each struct that has been defined so far."""
        self.constants = set(re.findall(r"#\s*define\s+(\w+)\s+[(\d]", tree.source))
        for node in tree.root.walk():
            if node.kind == "enumerator":
                self.constants.add(node.part("name").text)
            elif node.kind == "type_definition" and not is_cpp:
                for each in node.all("declarator"):
                    self._typedefs[chain(each)[-1].text] = node.part("type"), levels(each)

    def is_outermost(self, declared: Declared) -> bool:
        return declared.declaration in self._tree.root.children

    def of(self, declared: Declared, name: str) -> str:
        """The last arguments of `rw_bind` and `rw_field`, or nothing if it cannot be shown."""
        kind = declared.declaration and declared.declaration.get("type")
        steps = levels(declared.declarator) if declared.declarator else ""
        for _ in range(_MOST_LEVELS):
            if kind and kind.text in self._typedefs:
                kind, more = self._typedefs[kind.text]
                steps += more
        if declared.declaration and "parameter" in declared.declaration.kind:
            is_reference = declared.declarator and "&" in declared.declarator.text
            steps = steps if is_reference else re.sub(r"^\[", "*", steps)
        struct = self._structs.get(_tag(kind)) if kind else None
        if "*" in steps and kind:
            is_known = struct or kind.kind in _NUMBERS or self._is_cpp
            if not is_known or kind.text in ("void", "FILE"):
                return ""
        if len(steps) > _MOST_LEVELS:
            return ""
        words = [f"RW_PLACE({name})", struct or f"RW_SHOW({name}{'[0]' * len(steps)})"]
        words.append(str(len(steps)))
        for depth, step in enumerate(steps):
            is_one = step == "*" and depth == len(steps) - 1 and self._points_to_one(declared)
            macro = "RW_ARRAY" if step == "[" else "RW_ONE" if is_one else "RW_MANY"
            words.append(f"{macro}({name}{'[0]' * depth})")
        return ", ".join(words)

    def _points_to_one(self, declared: Declared) -> bool:
        """As the `a` of `swap(int *a, int *b)` does, though it may point into an array."""
        name, source = re.escape(declared.name), self._tree.source
        start = declared.declarator.end if declared.declarator else 0
        use = re.compile(rf"\b{name}\s*(?:(\[|\+)|->)|(?<![\w\])] )(?<![\w\])])\*{name}\b")
        if first := use.search(source, start):
            return not first[1]
        member = declared.declaration
        if not member or member.kind != "field_declaration":
            return False
        return member.part("type").kind not in _NUMBERS  # It is the `next` of a linked list.

    def fields_of(self, member: Node) -> Iterator[Declared]:
        if not any(child.kind == "bitfield_clause" for child in member.children):
            yield from variables_of(member, lambda _: False)

    def fields(self, name: str, body: Node, owner: str) -> str:
        """Statements that show a struct. `owner` goes before each field's name."""
        shapes = {
            field.name: self.of(field, owner + field.name)
            for member in body.children
            if member.kind == "field_declaration" and not is_marked(member, "static")
            for field in self.fields_of(member)
        }
        shown = "".join(f"rw_field({_quoted(f'.{n}')}, {s}); " for n, s in shapes.items() if s)
        return shown and f"rw_open({_quoted(name)}, '{{'); {shown}rw_close('}}'); "

    def struct_function(self, node: Node) -> str:
        """In C, the function that shows the struct which a top-level statement defines, if any."""
        struct = node if node.kind == "struct_specifier" else node.get("type")
        if not struct or struct.kind != "struct_specifier" or not (body := struct.get("body")):
            return ""
        if _tag(struct) in self._structs or node.kind == "function_definition":
            return ""
        if tag := struct.get("name"):
            name, example = tag.text, f"struct {tag.text}"
        elif declarator := node.get("declarator"):
            name = chain(declarator)[-1].text
            example = f"(*({name} *)0)" if node.kind == "type_definition" else name
            example += "[0]" * len(levels(declarator))
        else:
            return ""
        self._structs[_tag(struct)] = function = f"rw_struct{struct.start}"
        fields = self.fields(name, body, "rw_it->")
        it = f"const __typeof__({example}) *rw_it = rw_at"
        return f" static void {function}(const void *rw_at) {{ {it}; {fields or 'rw_other(0); '}}}"


def _tag(kind: Node) -> str:
    name = kind.get("name") if kind.kind == "struct_specifier" else None
    return name.text if name else str(kind.start)


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)

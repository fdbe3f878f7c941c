"""What a declaration in C or C++ declares."""

import re
from collections.abc import Callable, Iterator

from rollwork.languages.recording.plan import Declared
from rollwork.languages.recording.syntax import Node

_NAMES = "identifier", "field_identifier", "type_identifier"
_LEVELS = {"array_declarator": "[", "pointer_declarator": "*"}


def chain(declarator: Node) -> list[Node]:
    """From the whole of `*rows[4] = {0}` inwards, to the name."""
    nodes = [declarator]
    while (node := nodes[-1]).kind.endswith("_declarator") and node.children:
        if node.kind == "structured_binding_declarator":
            break
        nodes.append(node.get("declarator") or node.children[-1])
    return nodes


def levels(declarator: Node) -> str:
    """A `[` for each array and a `*` for each pointer, in the order that subscripts meet them."""
    return "".join(_LEVELS.get(node.kind, "") for node in reversed(chain(declarator)))


def variables_of(declaration: Node, is_value: Callable[[str], bool]) -> Iterator[Declared]:
    """`is_value` tells a variable from a type, and so `vector<int> row(n)` from a prototype."""
    for declarator in declaration.all("declarator"):
        nodes = chain(declarator)
        has_value = declarator.kind == "init_declarator" or declaration.kind != "declaration"
        if called := next((node for node in nodes if node.kind == "function_declarator"), None):
            first = re.search(r"\w+", called.part("parameters").text)
            if not (first and is_value(first[0])):
                continue
            has_value = True
        if any(node.kind == "variadic_declarator" for node in nodes):
            continue
        name = nodes[-1]
        for each in name.children if name.kind == "structured_binding_declarator" else [name]:
            if each.kind in _NAMES:
                yield Declared(each.text, has_value, declaration, declarator)


def is_marked(declaration: Node, *words: str) -> bool:
    """With `static`, say."""
    return any(child.text in words for child in declaration.children if not child.field)

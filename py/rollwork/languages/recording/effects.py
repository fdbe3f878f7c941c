"""What an expression reads and stores to, as far as its text shows, in any of the four grammars."""

import re
from collections.abc import Callable, Container, Iterator

from rollwork.languages.recording.plan import Key, Place, Scope, Variable
from rollwork.languages.recording.syntax import Node


def kinds(names: str) -> frozenset[str]:
    return frozenset(names.split())


FUNCTIONS = kinds(
    "function_definition lambda_expression method_declaration constructor_declaration "
    "function_declaration function_expression arrow_function method_definition "
    "generator_function generator_function_declaration"
)
CLASSES = kinds(
    "struct_specifier class_specifier class_declaration enum_declaration record_declaration "
    "interface_declaration class_body class"
)
NAMES = kinds("identifier this shorthand_property_identifier shorthand_property_identifier_pattern")
CALLS = kinds("call_expression method_invocation new_expression object_creation_expression")

_ASSIGNMENTS = kinds("assignment_expression augmented_assignment_expression")
_SUBSCRIPTS = kinds("subscript_expression array_access")
_MEMBERS = kinds("field_expression field_access member_expression")
_PATTERNS = kinds("array_pattern object_pattern rest_pattern")
_CHOICES = kinds("conditional_expression ternary_expression switch_expression")
_CHANGE_THEIR_OBJECT = kinds(
    "push push_back push_front emplace emplace_back emplace_front pop pop_back pop_front insert "
    "erase clear assign resize swap fill add addAll addFirst addLast offer offerFirst offerLast "
    "poll pollFirst pollLast remove removeFirst removeLast append delete deleteCharAt setCharAt "
    "setLength reverse sort set put putIfAbsent merge shift unshift splice copyWithin enqueue "
    "dequeue flip reset"
)
_CHANGE_ARGUMENTS = {
    **dict.fromkeys(
        kinds("rotate reverse sort fill fill_n iota memset memcpy memmove strcpy gets fgets"),
        slice(1),
    ),
    **dict.fromkeys(kinds("copy copy_n arraycopy"), slice(2, 3)),
    **dict.fromkeys(kinds("scanf scanf_s getline"), slice(1, None)),
    **dict.fromkeys(kinds("sscanf fscanf"), slice(2, None)),
    **dict.fromkeys(kinds("swap iter_swap"), slice(2)),
    "tie": slice(None),
}
_LIBRARIES = kinds("Arrays Collections System Object")
_ITERATORS = kinds("begin end rbegin rend data")
_UNDECLARED_STREAM = re.compile(r"(?:std::)?(?:cin$|i?stringstream\b)")


class Effects:
    """Of one statement, or one header."""

    def __init__(self, scope: Scope, own: Container[str], watch: Callable[[Node], Key]) -> None:
        """`own` has the names of the solution's functions. `watch` makes an index report itself."""
        self._scope, self._own, self._watch = scope, own, watch
        self.reads: set[str] = set()
        self.sets: set[str] = set()
        self.stores: list[Place] = []
        self.assigned: list[tuple[Variable, bool]] = []
        """Whole variables, each with whether it is sure to have a value afterwards."""
        self.reaches_inside = False
        """Whether it may change more than those: it calls something, or stores to an item."""
        self.may_not_end = False
        """Whether the program may end inside it: it calls `exit`, or a function of its own."""
        self.definitions: list[Node] = []
        """The functions and classes that are written inside it."""

    def add(self, node: Node, is_sure: bool = True) -> None:
        """`is_sure` is whether it is evaluated whenever the statement is."""
        if node.kind in FUNCTIONS or node.kind in CLASSES:
            self.definitions.append(node)
            self.reads.update(each.text for each in node.walk() if each.kind in NAMES)
            return
        if node.kind in NAMES:
            self.reads.add(node.text)
            self._scope.use(node.text)
        operator = found.text if (found := node.get("operator")) else ""
        rest = [child for child in node.children if child.field not in ("field", "name")]
        is_plain = node.kind in _ASSIGNMENTS and operator in ("", "=")
        is_choice = node.kind in _CHOICES or operator in ("&&", "||", "??")
        for child in rest:
            if not (is_plain and child.field == "left" and child.kind in NAMES):
                self.add(child, is_sure and (not is_choice or child is rest[0]))
        if node.kind in _ASSIGNMENTS:
            self.store(node.part("left"), is_sure, is_read=not is_plain)
        elif node.kind == "update_expression":
            self.store(next(c for c in rest if c.field != "operator"), is_sure, is_read=True)
        elif operator == ">>" and _is_from_stream(node, self._scope):
            self.store(node.part("right"), is_sure)
        elif node.kind in CALLS:
            self.reaches_inside = True
            name = _parts_of_call(node)[1]
            self.may_not_end |= name == "exit" or name in self._own
            for target in self._changed_by(node):
                self._store_inside(target, is_sure)

    def store(self, target: Node, is_sure: bool = True, is_read: bool = False) -> None:
        for each in targets_in(target):
            self._store_inside(each, is_sure)
            if each.kind in NAMES and (variable := self._scope.use(each.text)):
                self.sets.add(each.text)
                self.assigned.append((variable, is_sure or is_read))
            else:
                self.reaches_inside = True

    def _store_inside(self, target: Node, is_sure: bool) -> None:
        # A store that may not happen is kept if it has a key, which is only printed if it does.
        place = self._place(target)
        if place and (is_sure or any(isinstance(key, Key) for key in place[1:])):
            self.stores.append(place)

    def _changed_by(self, call: Node) -> list[Node]:
        owner, name, arguments = _parts_of_call(call)
        if name in self._own and name != "swap":
            return []
        if owner is None:
            return arguments[_CHANGE_ARGUMENTS.get(name, slice(0))]
        if owner.text.rpartition(".")[2] in _LIBRARIES:
            changes = name in _CHANGE_THEIR_OBJECT or name in _CHANGE_ARGUMENTS
            return (arguments[2:3] if name == "arraycopy" else arguments[:1]) if changes else []
        return [call if _is_item(call) else owner] if name in _CHANGE_THEIR_OBJECT else []

    def _place(self, node: Node) -> Place | None:
        """That which a target names, or an address or iterator points into."""
        if node.kind in NAMES:
            variable = self._scope.use(node.text)
            return variable and (variable.full_name,)
        if node.kind in _SUBSCRIPTS:
            index = node.part("index", "indices")
            return self._item(
                node.children[0], index.children[0] if index.field == "indices" else index
            )
        if node.kind in _MEMBERS:
            owner, member = node.children[0], node.children[-1]
            if place := self._place(owner):
                return *place, f".{member.text}"
            is_class = owner.kind == "identifier" and owner.text[0].isupper()
            return self._place(member) if is_class else None
        if node.kind in CALLS:
            receiver, name, arguments = _parts_of_call(node)
            if receiver and _is_item(node):
                return self._item(receiver, arguments[0])
            inner = receiver or next(iter(arguments), None)
            return self._place(inner) if inner and name in _ITERATORS else None
        if node.kind in ("parenthesized_expression", "pointer_expression", "cast_expression"):
            return self._place(node.children[-1])
        return self._place(node.children[0]) if node.kind == "binary_expression" else None

    def _item(self, holder: Node, index: Node) -> Place | None:
        if not (place := self._place(holder)) or index.kind == "initializer_list":
            return place
        return *place, int(index.text) if index.text.isdecimal() else self._watch(index)


def targets_in(pattern: Node) -> Iterator[Node]:
    """The `a` and `b[0]` of `[a, b[0] = 1] = …`."""
    if pattern.kind in _PATTERNS:
        for child in pattern.children:
            yield from targets_in(child)
    elif pattern.kind.endswith("_pattern") and (inner := pattern.get("left", "value")):
        yield from targets_in(inner)
    else:
        yield pattern


def _parts_of_call(call: Node) -> tuple[Node | None, str, list[Node]]:
    arguments = found.children if (found := call.get("arguments")) else []
    if call.kind == "method_invocation":
        return call.get("object"), call.part("name").text, arguments
    if (function := call.get("function")) is None:
        return None, "", arguments
    if function.kind in _MEMBERS:
        return function.children[0], function.children[-1].text, arguments
    return None, function.text.removeprefix("std::"), arguments


def _is_item(call: Node) -> bool:
    """Whether its first argument is an index, as in `row.at(i)` and Java's `row.set(i, 0)`."""
    _, name, arguments = _parts_of_call(call)
    is_java = call.kind == "method_invocation"
    return bool(arguments) and name in (("get", "set", "put") if is_java else ("at",))


def _is_from_stream(shift: Node, scope: Scope) -> bool:
    """`cin >> n`, and not `bits >> n`."""
    while shift.kind == "binary_expression":
        shift = shift.part("left")
    if not (variable := scope.find(shift.text)):
        return bool(_UNDECLARED_STREAM.match(shift.text))
    declaration, declarator = variable.declared.declaration, variable.declared.declarator
    kind = declaration.get("type") if declaration else None
    telling = declarator if kind and kind.text == "auto" else kind
    return telling is not None and "stream" in telling.text

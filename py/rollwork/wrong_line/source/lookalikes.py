"""The names that an author may have meant where another is written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rollwork.checking.recording import Data, Outline, Recording, children

_MOST = 9
_DEEPEST = 3


class Lookalikes:
    """Variables, or fields, that hold the same kind of value, and are written nearby."""

    def __init__(self, outline: Outline, runs: Sequence[Recording]) -> None:
        self._kinds: dict[str, str] = {}
        for run in runs[:3]:
            for variable, moments in run.changed_at.items():
                for moment in moments[len(moments) // 2], moments[0]:
                    data = run.value(variable, moment)
                    for name, kind in _kinds(variable.partition(":")[2], data):
                        self._kinds.setdefault(name, kind)
        self._lines: dict[str, list[int]] = defaultdict(list)
        for line, statement in outline.statements.items():
            for name in sorted(statement.reads | statement.sets):
                self._lines[name].append(line)

    def of(self, line: int, name: str) -> list[str]:
        if not (kind := self._kinds.get(name)):
            return []

        def distance(other: str) -> int:
            # What is not declared yet is less likely to be meant.
            lines = self._lines.get(other, [line])
            return min(line - each if each <= line else 3 * (each - line) for each in lines)

        others = [other for other, its in self._kinds.items() if its == kind and other != name]
        return sorted(others, key=distance)[:_MOST]


def _kinds(name: str, data: Data) -> Iterator[tuple[str, str]]:
    if kind := _kind(data, 0):
        yield name, kind
    for key, item in children(data):
        if not str(key).startswith("."):
            break
        yield str(key), "." + _kind(item, 0)


def _kind(data: Data, depth: int) -> str:
    if not isinstance(data, list):
        return "" if data is None else "word" if isinstance(data, str) else "number"
    if not data or data[1] is None:
        return ""
    first = next((item for _, item in children(data)), 0)
    return f"[{_kind(first, depth + 1) if depth < _DEEPEST else ''}]"

"""What is true of a solution in all its runs: which lines decide whether which others run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial

from rollwork.checking.recording import Outline, Path, Recording, Statement
from rollwork.wrong_line.source.lookalikes import Lookalikes
from rollwork.wrong_line.source.statement_text import row_of_entry
from rollwork.wrong_line.source.statements import Parsed

_NOTHING = Statement(frozenset(), frozenset())


def bare(variable: str) -> str:
    return variable.partition(":")[2]


class Program:
    def __init__(self, outline: Outline, runs: Sequence[Recording]) -> None:
        self.outline = outline
        self.choices = outline.branches | outline.loops.keys()
        self.function_of = {line.number: line.function for run in runs for line in run.lines}
        """For the lines that ran."""
        self._changed: dict[int, set[str]] = defaultdict(set)
        for run in runs:
            for variable, moments in run.changed_at.items():
                name = bare(variable)
                for moment in moments[1:]:
                    if (line := run.lines[moment]).call == run.lines[moment - 1].call:
                        self._changed[line.number].add(name)
        self.parsed = cache(self._parsed)
        self.controllers = cache(self._controllers)
        self.deciders = cache(self._deciders)
        self.changers = cache(self._changers)
        self._lookalikes = Lookalikes(outline, runs)
        self.row_of_entry = cache(self._row_of_entry)
        self.locals: dict[str, set[str]] = defaultdict(set)
        for number, function in self.function_of.items():
            self.locals[function] |= self.statement(number).sets

    def statement(self, line: int) -> Statement:
        return self.outline.statements.get(line, _NOTHING)

    def declaration(self, name: str) -> int | None:
        return min((n for n, s in self.outline.statements.items() if name in s.sets), default=None)

    def above(self, line: int) -> Iterator[int]:
        """The branches and loops that it lies under, innermost first."""
        while 0 < (under := self.statement(line).under) < line:
            yield (line := under)

    def loop_around(self, line: int) -> int | None:
        loops = self.outline.loops.items()
        return max((first for first, last in loops if first <= line <= last), default=None)

    def _parsed(self, line: int) -> Parsed:
        return Parsed(
            self.statement(line), line in self.outline.branches, partial(self._lookalikes.of, line)
        )

    def _function(self, line: int) -> str:
        """A line that never ran is in the function of a branch that did."""
        known = (self.function_of.get(each) for each in (line, *self.above(line)))
        return next((function for function in known if function is not None), "?")

    def _controllers(self, line: int) -> list[int]:
        """The branches that it lies under, and those before it that can jump past it."""
        found = dict.fromkeys(self.above(line))
        for other in self.outline.statements:
            if other >= line or not (jump := self.parsed(other).jump):
                continue
            deciding = [each for each in (other, *self.above(other)) if each in self.choices]
            loop = self.loop_around(other) if jump in ("break", "continue") else None
            if loop is not None:
                is_past = line <= self.outline.loops[loop]
                deciding = [each for each in deciding if each > loop]
            else:
                is_past = jump != "break" and self._function(other) == self._function(line)
            found |= dict.fromkeys(deciding if is_past else ())
        return list(found)

    def _changers(self, name: str) -> list[int]:
        lines = self.outline.statements
        return [n for n in lines if name in self.parsed(n).may_change or name in self._changed[n]]

    def _deciders(self, name: str) -> set[int]:
        """The branches and loops on which it depends whether a variable is changed."""
        waiting, seen = list(self.changers(name)), set(self.changers(name))
        found = self.choices & seen
        for line in waiting:
            found |= set(self.controllers(line))
            function = self._function(line).replace("::", ".").rpartition(".")[2]
            callers = {n for n in self.outline.statements if function in self.parsed(n).calls}
            found |= self.choices & callers
            waiting += callers - seen
            seen |= callers
        return set(found)

    def _row_of_entry(self, line: int, path: Path) -> int | None:
        name, keys = bare(path[0]), list(path[1:])
        if keys and str(keys[0]).startswith("."):
            name = str(keys.pop(0))[1:]
        return row_of_entry(self.statement(line).text, name, keys)

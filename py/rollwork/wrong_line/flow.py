"""Why each moment of a run came about: the stores that it read, and the branches that led to it.

A *moment* is the index of a recorded line. The entry to a function stands for the line that made
the call, as that is where the arguments are worked out.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from rollwork.checking.recording import Data, Path, Recording, items_of
from rollwork.wrong_line.source.expressions import Scope, item_of, key_in
from rollwork.wrong_line.source.program import Program, bare
from rollwork.wrong_line.source.statements import Access
from rollwork.wrong_line.writes import Keys, Write, changes_to

_MOST_WRITERS = 8
_FARTHEST_WRITE = 400
_FARTHEST_CALL = 40


class Cause(NamedTuple):
    moment: int
    """-1 for a value that was there before the first line ran."""
    link: Literal["value", "choice", "omission"]
    """It gave a value, or chose to come here, or could have led to another value being stored."""
    path: Path | None = None


class Flow:
    def __init__(self, program: Program, run: Recording) -> None:
        self.program, self.run = program, run
        self.moments_of: dict[int, list[int]] = defaultdict(list)
        self.entry: dict[int, int] = {}
        self.exit = {line.call: moment for moment, line in enumerate(run.lines)}
        self.next_line: dict[int, int] = {}
        """After each moment, within its call."""
        self.site: dict[int, int] = {}
        """For the entry to a function, the moment of the line that called it."""
        self.callees: dict[int, list[int]] = defaultdict(list)
        latest: dict[int, int] = {}
        waiting: list[int] = []
        for moment, line in enumerate(run.lines):
            self.moments_of[line.number].append(moment)
            if (previous := latest.get(line.call)) is None:
                self.entry[line.call] = moment
                waiting.append(moment)
            else:
                self.next_line[previous] = line.number
                while waiting and waiting[-1] > previous:
                    self.site[entry := waiting.pop()] = moment
                    self.callees[moment].append(entry)
            latest[line.call] = moment
        self.causes, self.writes = cache(self._causes), cache(self._writes)
        self._copied = cache(self._find_copied)
        self.reads, self._variable = cache(self._reads), cache(self._find_variable)

    def line(self, moment: int) -> int:
        return self.run.lines[self.site.get(moment, moment)].number

    def scope(self, moment: int) -> Scope:
        """The values that a line finds. A `for` counts on before it makes its test."""
        moment = self.site.get(moment, moment)
        line, callees = self.run.lines[moment], self.callees.get(moment)
        parsed = self.program.parsed(line.number)
        if not parsed.text.startswith("for"):
            return self.scope_after((callees or [moment])[-1] - 1, line.function)
        now, before = (self.scope_after(each, line.function) for each in (moment, moment - 1))

        def value(name: str) -> Data:
            # By the time that the last test is recorded, the counter may have ceased to be.
            if now(name) == [] and isinstance(last := before(name), int):
                return last + (-1 if "--" in parsed.text or "-=" in parsed.text else 1)
            return now(name)

        return value

    def scope_after(self, moment: int, function: str) -> Scope:
        known: dict[str, Data] = {}

        def value(name: str) -> Data:
            if name not in known:
                if (data := self.run.value(f"{function}:{name}", moment)) == []:
                    data = self.run.at(self._variable(name, function), moment)
                known[name] = data
            return known[name]

        return value

    def path(self, access: Access, function: str, scope: Scope) -> Path:
        """As far as its keys can be worked out."""
        path, data = self._variable(access.name, function), scope(access.name)
        for each in access.keys:
            if (key := key_in(data, value := each(scope))) is None:
                break
            path, data = (*path, key), item_of(data, value)
        return path

    def sources(self, path: Path, moment: int) -> Iterator[Cause]:
        """What made a place hold what a moment finds there."""
        writes, keys = self.writes(path[0]), path[1:]
        call = self.run.lines[min(moment, len(self.run.lines) - 1)].call
        end = bisect_left(writes, (moment,))
        found: dict[int, None] = {}
        done: set[Keys] = set()
        for at, written, replaces in reversed(writes[max(0, end - _FARTHEST_WRITE) : end]):
            if written[: len(keys)] != keys[: len(written)] or written in done:
                continue
            if not written and at >= 0 and self._is_of_another_call(path[0], at, call):
                continue
            is_whole = replaces and len(written) <= len(keys)
            if is_whole or len(found) < _MOST_WRITERS:
                found[at] = None
            if is_whole:
                break
            if replaces:
                done.add(written)
        if len(found) > _MOST_WRITERS and (first := bisect_left(writes, (min(found) + 1,))) < end:
            found[writes[first].moment] = None  # A queue's first item is the cause of all others.
        yield from (Cause(at, "value", path) for at in found)
        if keys and len(found) == 1 and (copied := self._copied(path, *found)):
            yield from (cause for cause in self.sources(*copied) if cause.link == "value")
        since = min(found, default=-1)
        for line in self.program.deciders(bare(path[0])):
            moments = self.moments_of.get(line, ())
            if (index := bisect_left(moments, moment)) and moments[index - 1] > since:
                yield Cause(moments[index - 1], "omission", path)

    def _find_copied(self, path: Path, moment: int) -> tuple[Path, int] | None:
        """Where an item lay just before, if its whole holder was handed over at this moment."""
        if moment <= 0 or Write(moment, (), True) not in self.writes(path[0]):
            return None
        holder = self.run.value(path[0], moment)
        for variable in self.run.changed_at:
            if variable != path[0] and self.run.value(variable, moment - 1) == holder:
                return (variable, *path[1:]), moment
        return None

    def choices(self, moment: int) -> Iterator[Cause]:
        """The branches that let a line run, and the call that it is in."""
        number, _, call, *_ = self.run.lines[moment]
        for line in self.program.controllers(number):
            moments = self.moments_of.get(line, [])
            end = bisect_left(moments, moment)
            earlier = reversed(moments[max(0, end - _FARTHEST_CALL) : end])
            if (
                at := next((m for m in earlier if self.run.lines[m].call == call), None)
            ) is not None:
                yield Cause(at, "choice")
        if self.entry[call] in self.site:
            yield Cause(self.entry[call], "choice")

    def _causes(self, moment: int) -> list[Cause]:
        site = self.site.get(moment, moment)
        callees = self.callees.get(site, [])
        start = min([site, *callees])
        found = [cause for path in self.reads(site) for cause in self._found(path, start, site)]
        for entry in callees if moment == site else ():
            last = self.exit[self.run.lines[entry].call]
            if self.run.lines[last].number in self.program.outline.returns:
                found.append(Cause(last, "value"))
        return [*found, *self.choices(site)]

    def _found(self, path: Path, start: int, site: int) -> Iterator[Cause]:
        # Just before a call's entry, it is still the caller's variables that count.
        return self.sources(path, site if start == site or len(path) == 1 else start)

    def _reads(self, moment: int) -> list[Path]:
        line, scope = self.run.lines[moment], self.scope(moment)
        accesses = self.program.parsed(line.number).reads
        return list(dict.fromkeys(self.path(each, line.function, scope) for each in accesses))

    def _find_variable(self, name: str, function: str) -> Path:
        own, recorded = f"{function}:{name}", self.run.changed_at
        if own in recorded and name in self.program.locals[function]:
            return (own,)
        if f":{name}" in recorded:
            return (f":{name}",)
        # A method of C++ or Java names its object's fields bare.
        for variable, moments in recorded.items() if own in recorded else ():
            items = items_of(self.run.value(variable, moments[len(moments) // 2]))
            if isinstance(items, dict) and f".{name}" in items:
                return variable, f".{name}"
        return (next((variable for variable in recorded if bare(variable) == name), f":{name}"),)

    def _is_of_another_call(self, variable: str, moment: int, call: int) -> bool:
        """Whether a write was to the variable of a deeper call, which has since ended."""
        line, ours = self.run.lines[moment], self.run.lines[self.entry[call]].function
        is_local = bool(ours) and variable.startswith(f"{ours}:")
        return is_local and line.function == ours and line.call != call

    def _writes(self, variable: str) -> list[Write]:
        name, program = bare(variable), self.program
        found = set(changes_to(variable, self.run, program))
        for number in program.changers(name):
            function = program.function_of.get(number, "")
            is_ours = self._variable(name, function) == (variable,)
            for moment in self.moments_of.get(number, ()) if is_ours else ():
                found.update(self._stores(variable, moment))
        return sorted(found, key=lambda write: (write.moment, -len(write.keys), write.replaces))

    def _stores(self, variable: str, moment: int) -> Iterator[Write]:
        """Those that may have left the value as it was."""
        line, name = self.run.lines[moment], bare(variable)
        parsed = self.program.parsed(line.number)
        for path in line.stores:
            if path[0] == variable:
                yield Write(moment, path[1:], True)
        if line.number in self.program.outline.branches:
            return  # What shares its line need not have run.
        if name in parsed.sets and (variable in line.changes or not line.stores):
            yield Write(moment, (), True)
        if name in parsed.grows and variable not in self.run.changed_at:
            yield Write(moment, (), False)
        for access in () if line.stores else parsed.stores:
            if access.name == name and access.keys:
                keys = self.path(access, line.function, self.scope(moment))[1:]
                yield Write(moment, keys, len(keys) == len(access.keys))

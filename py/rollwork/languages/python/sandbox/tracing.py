"""Watching a run line by line, and noting the variables that each line changes."""

import sys
from os import lseek, pread
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from rollwork.languages.python.sandbox.stopping import Ending
from rollwork.languages.python.sandbox.values import Copier

MOST_VALUES = 400_000
MOST_PRINTED = 20_000
_GONE: list[object] = []
_UNSEEN = object()


class Watch(NamedTuple):
    """What to record of a solution."""

    statements: list[int]
    """For each line, the first line of its statement."""
    short_loops: list[int]
    """Lines that hold a loop and its body, and so may really run twice in a row."""
    globals: list[str]
    most_lines: int


class _Call:
    def __init__(self, frame: FrameType, number: int) -> None:
        self.frame, self.number, self.line = frame, number, 0
        code = frame.f_code
        self.scope = "" if code.co_name == "<module>" else code.co_qualname


class Tracer:
    """An `Observer`. It gives "lines", "prints" and "is_cut", as `recording` reads them."""

    def __init__(self, file_name: str, watch: Watch) -> None:
        self._file_name, self._watch = file_name, watch
        self._lines: list[list[object]] = []
        self._found: dict[str, object] = {"lines": self._lines, "prints": "", "is_cut": False}
        self._calls: dict[FrameType, _Call] = {}
        self._open: dict[CodeType, list[_Call]] = {}
        self._globals: dict[str, object] = {}
        self._copies: dict[str, dict[str, object]] = {"": {}}
        self._count = self._values = 0
        self._prints, self._written = "", {1: 0, 2: 0}

    def __enter__(self) -> object:
        self._streams = sys.stdout, sys.stderr
        if threading := sys.modules.get("threading"):
            threading.settrace(self._on_call)
        sys.settrace(self._on_call)
        return self._found

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)
        if (threading := sys.modules.get("threading")) and threading.active_count() == 1:
            threading.settrace(None)
        self._take_prints()
        if self._lines:
            self._lines[-1][-1] = len(self._prints)
        for held in self._calls, self._open, self._copies:
            if not threading or threading.active_count() == 1:
                held.clear()

    def _on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != self._file_name or self._found["is_cut"]:
            return None
        if code.co_name == "<module>":
            self._globals = frame.f_globals
        elif code.co_name.startswith("<") or not code.co_flags & 1:  # a lambda, or a class's body
            return None
        self._count += 1
        call = self._calls[frame] = _Call(frame, self._count)
        if call.scope:
            self._open.setdefault(code, []).append(call)
            self._note(call, self._statement(frame))
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        if (call := self._calls.get(frame)) is None:
            return None
        if event == "line":
            line = self._statement(frame)
            if call.line and (line != call.line or line in self._watch.short_loops):
                self._note(call, call.line)
            call.line = line
        elif event == "return":
            if call.line:
                self._note(call, call.line)
            del self._calls[frame]
            if call.scope:
                self._open[frame.f_code].remove(call)
        return self._on_line

    def _statement(self, frame: FrameType) -> int:
        line, statements = frame.f_lineno or 0, self._watch.statements
        return statements[line] if line < len(statements) else line

    def _note(self, call: _Call, line: int) -> None:
        if len(self._lines) >= self._watch.most_lines or self._values > MOST_VALUES:
            self._found["is_cut"] = True
            raise Ending
        changes: dict[str, object] = {}
        known = self._globals
        self._compare("", {n: known[n] for n in self._watch.globals if n in known}, changes)
        # A caller's list may be changed by the function that it was handed to.
        for code, calls in self._open.items():
            if calls or self._copies.get(code.co_qualname):
                self._compare(code.co_qualname, calls[-1].frame.f_locals if calls else {}, changes)
        self._take_prints()
        self._lines.append([line, call.scope, call.number, changes, len(self._prints)])

    def _compare(
        self, scope: str, variables: dict[str, object], changes: dict[str, object]
    ) -> None:
        copies = self._copies.setdefault(scope, {})
        for name, value in variables.items():
            copy = copies.get(name, _UNSEEN)
            try:
                if copy is value or copy == value:
                    continue
            except Exception:  # An array's `==` gives no plain answer.
                pass
            if callable(value) or isinstance(value, ModuleType):
                copies[name] = value
                continue
            copier = Copier()
            copies[name], changes[f"{scope}:{name}"] = copier.copy(value)
            self._values += copier.values
        if len(copies) > len(variables):
            for name in copies.keys() - variables.keys():
                del copies[name]
                changes[f"{scope}:{name}"] = _GONE

    def _take_prints(self) -> None:
        for stream, (file, start) in zip(self._streams, self._written.items(), strict=True):
            try:
                stream.flush()
                if (end := lseek(file, 0, 1)) > start and len(self._prints) < MOST_PRINTED:
                    self._written[file] = end
                    text = pread(file, min(end - start, MOST_PRINTED), start)
                    self._prints += text.decode(errors="replace")
                    self._found["prints"] = self._prints
            except (OSError, ValueError):  # The solution has closed it.
                pass

"""A judge's Linux, as a solution sees it in a browser or on any system."""

import builtins
import io
import os
import re
import sys
from contextlib import ExitStack
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

_STANDARD_INPUT = re.compile(r"(?:\.?/)?dev/stdin|/dev/fd/0|/proc/self/fd/0")
_UNAME = SimpleNamespace(
    **dict.fromkeys(("system", "sysname"), "Linux"),
    **dict.fromkeys(("node", "nodename"), "judge"),
    release="6",
    version="1",
    machine="x86_64",
)


def pretend_linux(source: str) -> ExitStack:
    """Until what it gives is closed. A solution that never asks pays nothing."""
    undo = ExitStack()
    if re.search(r"\b(?:platform|uname|os\.name)\b", source):
        _show(sys, undo, platform="linux")
        _show(os, undo, name="posix", uname=lambda: _UNAME)
        _show(
            import_module("platform"),
            undo,
            system=lambda: "Linux",
            platform=lambda *_, **__: "Linux-6-x86_64",
            uname=lambda: _UNAME,
        )
    if _STANDARD_INPUT.search(source):
        _open_standard_input_as_a_pipe(undo)
    return undo


def _show(module: ModuleType, undo: ExitStack, **values: object) -> None:
    """Only to the solution's own code. The library must know where it really runs."""
    plain, frame_at = ModuleType.__getattribute__, sys._getframe

    class Disguised(ModuleType):
        # Not properties, which Python 3.14 passes over once a line has run twice.
        def __getattribute__(self, name: str) -> object:
            if name in values and frame_at(1).f_globals.get("__name__") == "__main__":
                return values[name]
            return plain(self, name)

    undo.callback(setattr, module, "__class__", type(module))
    module.__class__ = Disguised


def _open_standard_input_as_a_pipe(undo: ExitStack) -> None:
    """Ours is a file, which would begin again each time that it is opened by name."""
    plain, duplicate = builtins.open, os.dup

    def opened(file: Any, *args: Any, **options: Any) -> object:
        is_input = isinstance(file, str | os.PathLike) and _STANDARD_INPUT.fullmatch(str(file))
        return plain(duplicate(0) if is_input else file, *args, **options)

    for module in builtins, io:
        undo.callback(setattr, module, "open", plain)
        vars(module)["open"] = opened

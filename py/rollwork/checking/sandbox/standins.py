"""Stand-ins for what judges' solutions use and WebAssembly lacks or cannot survive."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, NoReturn

DEEPEST_RECURSION = 100_000
"""Endless recursion must fail in a moment, where a limit of 10**9 would eat the memory first."""


class AbruptExit(SystemExit):
    """`os._exit`: no `atexit` functions run and nothing is flushed."""


def _exit(status: int) -> NoReturn:
    raise AbruptExit(status)


def _run_at_once(thread: threading.Thread) -> None:
    """There are no threads. Solutions start one for its larger stack, and then only wait."""
    try:
        thread.run()
    except AbruptExit:
        raise
    except SystemExit:
        pass


def _resource() -> ModuleType:
    module = ModuleType("resource")
    vars(module).update(
        RLIM_INFINITY=-1,
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        getrlimit=lambda resource: (-1, -1),
        setrlimit=lambda resource, limits: None,
    )
    return module


@contextmanager
def standing_in() -> Iterator[None]:
    set_depth = sys.setrecursionlimit
    replacements: list[tuple[Any, str, Any]] = [
        (os, "_exit", _exit),
        (sys, "setrecursionlimit", lambda limit: set_depth(min(limit, DEEPEST_RECURSION))),
        (sys, "argv", ["solution.py"]),
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", _run_at_once),
        (threading.Thread, "join", lambda thread, timeout=None: None),
    ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    for owner, name, value in replacements:
        setattr(owner, name, value)
    with suppress(ImportError):
        __import__("resource")
    sys.modules.setdefault("resource", _resource())
    try:
        yield
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)

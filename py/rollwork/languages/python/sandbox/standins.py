"""Stand-ins for what judges' solutions use and WebAssembly lacks or cannot survive."""

import builtins
import functools
import importlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, NoReturn

from rollwork.languages.python.sandbox.stopping import ENDING, Ending, ending

DEEPEST_RECURSION = 100_000
"""Endless recursion must fail in a moment, where a limit of 10**9 would eat the memory first."""
_OUR_FRAMES = 40
"""They lie under the solution's, and are not to count against its recursion limit."""


class AbruptExit(Ending, SystemExit):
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


def _submit_at_once(
    pool: ThreadPoolExecutor, work: Callable[..., object], /, *args: object, **options: object
) -> Future[object]:
    future: Future[object] = Future()
    try:
        future.set_result(work(*args, **options))
    except Exception as error:
        future.set_exception(error)
    return future


@functools.cache
def _cache_in_python() -> object:
    """The library's fallback for `lru_cache`. Recursion through the C version uses the browser's
    own stack, which is good for a few hundred calls only."""
    in_c = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    try:
        return importlib.import_module("functools")._lru_cache_wrapper
    finally:
        sys.modules.update(in_c)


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
    get_depth, set_depth = sys.getrecursionlimit, sys.setrecursionlimit
    replacements: list[tuple[Any, str, Any]] = [
        (os, "_exit", _exit),
        (sys, "setrecursionlimit", lambda n: set_depth(min(n, DEEPEST_RECURSION) + _OUR_FRAMES)),
        (sys, "getrecursionlimit", lambda: get_depth() - _OUR_FRAMES),
        (functools, "_lru_cache_wrapper", _cache_in_python()),
        (ThreadPoolExecutor, "submit", _submit_at_once),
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
    vars(builtins)[ENDING] = ending
    try:
        yield
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)

"""What LeetCode puts round a `class Solution`."""

import array
import functools
import sys
from collections.abc import Callable
from json import loads
from types import CodeType

MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
    "typing",
)
"""In this order: `pow` is the built-in and not `math.pow`, and `bisect` ends up as the module."""


class _Array(array.array):  # type: ignore[type-arg]
    """Serves a solution that takes `array` for the class, and one that takes it for the module."""

    array = array.array


@functools.cache
def prelude() -> CodeType:
    stars = "".join(f"from {module} import *\n" for module in MODULES)
    return compile(f"{stars}import {', '.join(MODULES)}", "<LeetCode>", "exec")


def call_for_each_line(code: CodeType, method: str, namespace: dict[str, object]) -> None:
    """Only what the method returns is judged, so what the solution prints goes to stderr."""
    judged, sys.stdout = sys.stdout, sys.stderr
    arguments = [loads(line.rpartition("=")[2]) for line in sys.stdin if line.strip()]
    exec(prelude(), namespace)
    namespace["array"] = _Array
    exec(code, namespace)
    for argument in arguments:
        result = _bound(namespace.get("Solution"), method)(argument)
        if not isinstance(result, int):
            raise TypeError(f"{method} returned {result!r:.80}, but LeetCode needs an int")
        judged.write(f"{result}\n")
        judged.flush()


def _bound(solution: object, method: str) -> Callable[[object], object]:
    if not callable(solution) or not hasattr(solution, method):
        raise SystemExit(f"LeetCode needs a class Solution with a method {method}.")
    bound: Callable[[object], object] = getattr(solution(), method)
    return bound

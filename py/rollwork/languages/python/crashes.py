"""A Python solution's errors, told with its own lines only.

This file is also run on its own, to give a solution its site's harness in another process:
`python crashes.py SOLUTION BEFORE AFTER`. So it imports nothing from Rollwork.
"""

import sys
from types import CodeType

_MOST_FRAMES = 6


def compiled(source: str | bytes, name: str) -> CodeType | str:
    """The code, or the message of the syntax error."""
    import traceback
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))


def describe(error: BaseException, name: str, source: str) -> str:
    """A traceback of the innermost calls in the file `name`."""
    import traceback

    lines = source.split("\n")
    calls = dict.fromkeys(
        (number, frame.f_code.co_name)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == name and number and number <= len(lines)
    )
    text = "Traceback (most recent call last):\n" if calls else ""
    for number, function in list(calls)[-_MOST_FRAMES:]:
        text += f'  File "{name}", line {number}, in {function}\n    {lines[number - 1].strip()}\n'
    return text + "".join(traceback.format_exception_only(error))[:1000]


def _run_harnessed(path: str, before: str, after: str) -> None:
    with open(path, "rb") as file:  # noqa: PTH123 (importing pathlib would slow every test)
        source = file.read()
    namespace = {"__name__": "__main__"}
    try:
        for code in before, compile(source, path, "exec"), after:
            exec(code, namespace)
    except Exception as error:
        sys.exit(describe(error, path, source.decode(errors="replace")).rstrip())


if __name__ == "__main__":
    _run_harnessed(*sys.argv[1:])
